/* Measures stereo WAV files, which it reads with libsndfile alone. */
#include <math.h>
#include <sndfile.h>
#include <stdio.h>
#include <stdlib.h>

#include "soundtool.h"

enum { MAX_FRAMES = 1 << 20, WINDOWS = 12, WINDOWS_A_SECOND = 8, AUDIBLE = 150 };

static short sound[MAX_FRAMES][2];

static bool load(const char *path, SF_INFO *info, SF_INSTRUMENT *instrument, struct error *err)
{
	SNDFILE *file = sf_open(path, SFM_READ, info);
	bool ok = file && info->channels == 2 && info->frames <= MAX_FRAMES &&
	          sf_readf_short(file, sound[0], info->frames) == info->frames;
	if (ok)
		sf_command(file, SFC_GET_INSTRUMENT, instrument, sizeof *instrument);
	sf_close(file);
	return ok || error_set(err, "%s: not a short stereo sound", path);
}

/* The root mean square between about 30 and 1,000 Hz. Outside that mGBA's resampler has its own slopes. */
static double level(int from, int count, int side)
{
	double mean = 0, low = 0, lower = 0, sum = 0;
	for (int i = 0; i < from + count; i++) {
		mean += (sound[i][side] - mean) / 240;
		low += (sound[i][side] - mean - low) / 6;
		lower += (low - lower) / 6;
		sum += i < from ? 0 : lower * lower;
	}
	return sqrt(sum / count);
}

static double unlikeness(int from, int count, int lag)
{
	double sum = 0;
	for (int i = from; i < from + count; i++) {
		double gap = sound[i][0] + sound[i][1] - sound[i + lag][0] - sound[i + lag][1];
		sum += gap * gap;
	}
	return sum;
}

/* The first lag at which the sound is much like itself, as in the YIN method; 0 if there is none. */
static double period(int from, int count)
{
	double total = 0, before = 0, now = unlikeness(from, count, 1);
	for (int lag = 1; lag < count; lag++) {
		double after = unlikeness(from, count, lag + 1);
		total += now;
		if (now * lag < 0.3 * total && now <= before && now < after)
			return lag + (before - after) / (2 * (before + after - 2 * now));
		before = now;
		now = after;
	}
	return 0;
}

/* Counted from where the sound begins, each line has a window's number, pitch, left level and right level. */
bool measure_tone(char **args, struct error *err)
{
	SF_INFO info = { 0 };
	SF_INSTRUMENT instrument;
	if (!load(args[0], &info, &instrument, err))
		return false;
	int start = 0, size = info.samplerate / WINDOWS_A_SECOND;
	while (start < info.frames && start < MAX_FRAMES / 2 &&
	       abs(sound[start][0] - sound[0][0]) + abs(sound[start][1] - sound[0][1]) < AUDIBLE)
		start++;
	for (int i = 0, from = start; i < WINDOWS; i++, from += size) {
		double left = level(from, size, 0), right = level(from, size, 1);
		double frames = left + right > AUDIBLE ? period(from + size / 2, size / 6) : 0;
		printf("%d %.1f %.0f %.0f\n", i, frames > 0 ? info.samplerate / frames : 0, left, right);
	}
	return true;
}

/* Prints the loop, then how far the step across its seam is from the step that the sound takes into the
 * loop's start by itself, then the level there. */
bool measure_seam(char **args, struct error *err)
{
	SF_INFO info = { 0 };
	SF_INSTRUMENT instrument = { 0 };
	if (!load(args[0], &info, &instrument, err))
		return false;
	int start = (int)instrument.loops[0].start, end = (int)instrument.loops[0].end;
	if (instrument.loop_count != 1 || start < 1 || end > info.frames || end <= start)
		return error_set(err, "%s: has no loop", args[0]);
	int gap = abs(sound[end - 1][0] - sound[start - 1][0]) + abs(sound[end - 1][1] - sound[start - 1][1]);
	printf("%d %d %d %.0f\n", start, end, gap, level(start, 1000, 0));
	return true;
}
