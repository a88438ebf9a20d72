#include "gba/sound/solo.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "gba/sound/synth.h"
#include "gba/sound/timing.h"

enum {
	SETTLING_FRAMES = 8, /* for the high-pass filter, after the last note */
	LONGEST_TAIL = 600,
	SEAM_HERTZ = 200, /* the seam is smoothed over 5 ms on each side */
};

void mp2k_start_solo(struct mp2k *d, const struct mp2k_bank *bank, unsigned song)
{
	struct mp2k_song header;
	struct error ignored;
	mp2k_init(d, bank);
	if (mp2k_read_song(bank, song, &header, &ignored))
		d->player[0].setup = mp2k_player_setup(bank, header.player);
	mp2k_start(d, bank, 0, song);
}

/* Each lap of the ring leaves reverb / 128 of the echo; it is gone below one step of 256. */
static uint32_t tail_frames(const struct mp2k_mode *mode)
{
	unsigned lap = MP2K_RING_SIZE / mode->frame_samples;
	double laps = mode->reverb ? ceil(8 / log2(128.0 / mode->reverb)) : 0;
	return SETTLING_FRAMES + (uint32_t)fmin(laps * lap, LONGEST_TAIL);
}

struct mp2k_survey mp2k_survey(const struct mp2k_bank *bank, unsigned song, unsigned loops, uint32_t limit)
{
	struct mp2k_survey survey = { MP2K_GOES_ON, limit, { UINT32_MAX, UINT32_MAX, UINT32_MAX }, { 0 } };
	struct mp2k_song header;
	struct error ignored;
	struct mp2k d;
	const struct mp2k_transport *t = &d.player[0].transport;

	mp2k_read_song(bank, song, &header, &ignored);
	struct mp2k_track_timing timing = mp2k_time_song(bank->rom, &header);
	mp2k_start_solo(&d, bank, song);
	for (uint32_t frame = 0, heard = 0, passes = 0; frame < limit && survey.fate == MP2K_GOES_ON;
	     frame++) {
		mp2k_frame(&d, bank->rom);
		d.write_count = 0;
		bool silent = mp2k_is_silent(&d);
		heard = silent ? heard : frame + 1;
		if (timing.loop_ticks && t->tick > timing.loop_start + (uint64_t)passes * timing.loop_ticks) {
			if (passes < COUNT_OF(survey.pass))
				survey.pass[passes] = frame;
			if (passes++ == loops && loops) {
				survey.fate = MP2K_LOOPS;
				survey.length = frame;
			}
		} else if ((t->paused || t->rate == 0) && silent) {
			survey.fate = MP2K_ENDS;
			survey.length = heard + tail_frames(&d.mode);
		} else if (t->rate == 0 && !t->paused) {
			survey.fate = MP2K_STALLS;
			survey.length = frame;
		}
	}
	survey.trouble = d.trouble;
	return survey;
}

struct studio {
	struct mp2k driver;
	struct mp2k_synth synth;
	struct mp2k_clean clean;
	float seam[2 * (STEPS_MAX_RATE / SEAM_HERTZ)][2]; /* the sound on both sides of the loop's start */
};

/* No two passes of a loop are quite alike: notes begin on frames, and the tone channels keep their phase. So
 * around the loop's end the sound glides into a copy of that around its start. */
static void smooth_seam(struct studio *s, const struct mp2k_recipe *recipe, uint64_t at, float *pairs,
                        size_t count)
{
	uint64_t reach = recipe->rate / SEAM_HERTZ;
	uint64_t from_start = at + reach - recipe->loop_start, from_end = at + reach - recipe->loop_end;
	if (from_start + count >= 2 * reach + count && from_end + count >= 2 * reach + count)
		return;
	for (size_t i = 0; i < count; i++, from_start++, from_end++) {
		if (from_start < 2 * reach)
			memcpy(s->seam[from_start], pairs + 2 * i, sizeof *s->seam);
		if (from_end >= 2 * reach)
			continue;
		float share = (float)(from_end < reach ? from_end + 1 : 2 * reach - from_end) / (float)reach;
		for (size_t side = 0; side < 2; side++)
			pairs[2 * i + side] =
				pairs[2 * i + side] * (1 - share) + s->seam[from_end][side] * share;
	}
}

static void fade_out(const struct mp2k_recipe *recipe, uint64_t at, float *pairs, size_t count)
{
	if (at + count + recipe->fade <= recipe->length)
		return;
	float slope = 1 / (float)recipe->fade;
	for (size_t i = 0; i < count; i++) {
		float gain = (float)(int64_t)(recipe->length - at - i) * slope;
		pairs[2 * i] *= gain < 1 ? gain : 1;
		pairs[2 * i + 1] *= gain < 1 ? gain : 1;
	}
}

bool mp2k_render(const struct mp2k_bank *bank, unsigned song, const struct mp2k_recipe *recipe,
                 mp2k_listener *listen, void *context, struct error *err)
{
	struct studio *s = calloc(1, sizeof *s);
	if (!s)
		return error_from_errno(err);
	mp2k_start_solo(&s->driver, bank, song);
	mp2k_synth_init(&s->synth, recipe->rate);
	for (unsigned i = 0; i < MP2K_TRACKS; i++)
		s->synth.volume[i] = recipe->tracks >> i & 1 ? MP2K_FULL_VOLUME : 0;

	bool ok = true;
	for (uint64_t at = 0; ok && at < recipe->length;) {
		float pairs[2 * STEPS_MAX_FRAME];
		int16_t rounded[2 * STEPS_MAX_FRAME];
		mp2k_frame(&s->driver, bank->rom);
		size_t count = mp2k_synth_frame(&s->synth, recipe->clean ? &s->clean : NULL, &s->driver,
		                                bank->rom, pairs);
		s->driver.write_count = 0;
		count = count < recipe->length - at ? count : (size_t)(recipe->length - at);
		if (recipe->loop_start != recipe->loop_end)
			smooth_seam(s, recipe, at, pairs, count);
		fade_out(recipe, at, pairs, count);
		mp2k_to_16_bits(rounded, pairs, 2 * count);
		ok = listen(context, rounded, count, err);
		at += count;
	}
	free(s);
	return ok;
}
