/* chiptool: tests of the Mega Drive's sound chips, alone and beside other people's.
 *   chiptool WHO MODEL FEATURE SEED SAMPLES     seeded writes
 *   chiptool WHO MODEL FILE.vgm LOOPS SAMPLES   a song's writes, up to so many samples
 *   chiptool gme|gme-quiet FILE SECONDS
 *   chiptool probe NAME [NUMBER ...]            see probe.c
 * MODEL is ym2612 or ym3438. WHO is `ours`, `plain` (ours without wide vectors) or `nuked`, which print the
 * CRC-32 of the samples, or `both`, which compares ours with Nuked-OPN2's. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/bytes.h"
#include "peer.h"
#include "probe.h"

enum { LONGEST_RUN = 1000 };

static unsigned long number(const char *text)
{
	return strtoul(text, NULL, 0);
}

/* Each run is a burst of writes and the samples up to the next. */
static void play_ours(const struct script *script, enum ym_model model, bool plain, int16_t *left,
                      int16_t *right)
{
	struct ym2612 chip;
	ym2612_init(&chip, model);
	chip.plain = plain;
	for (size_t at = 0, count; at < script->count; at += count) {
		const struct cue *cue = script->cue + at;
		struct ym_write writes[LONGEST_RUN];
		uint8_t dac[LONGEST_RUN];
		size_t write_count = 0;

		for (count = 0; count < LONGEST_RUN && at + count < script->count; count++, cue++) {
			if (cue->reg && write_count < count)
				break;
			if (cue->reg)
				writes[write_count++] = (struct ym_write){ cue->part, cue->reg, cue->value };
			dac[count] = cue->dac;
		}
		ym2612_play(&chip, writes, write_count, dac, left + at, right + at, count);
	}
}

static unsigned long checksum(const int16_t *samples, size_t count)
{
	unsigned long crc = 0;
	for (size_t at = 0; at < count;) {
		uint8_t bytes[2 * LONGEST_RUN];
		unsigned filled = 0;
		for (; filled < sizeof bytes && at < count; filled += 2)
			put_le16(bytes + filled, (uint16_t)samples[at++]);
		crc = crc32(crc, bytes, filled);
	}
	return crc;
}

static bool report(const int16_t *ours, const int16_t *theirs, size_t count)
{
	size_t differing = 0, first = 0, moving = 0;
	for (size_t i = count; i-- > 0;) {
		moving += i > 0 && theirs[i] != theirs[i - 1];
		if (ours[i] != theirs[i] || ours[count + i] != theirs[count + i]) {
			differing++;
			first = i;
		}
	}
	printf("%zu samples, %zu moving, %zu differ", count, moving, differing);
	if (differing)
		printf(", the first at %zu", first);
	putchar('\n');
	return differing == 0;
}

static bool play(const char *who, enum ym_model model, const struct script *script)
{
	size_t count = script->count;
	int16_t *ours = calloc(4 * count + 1, sizeof *ours);
	if (!ours)
		return false;
	int16_t *theirs = ours + 2 * count;
	bool plain = strcmp(who, "plain") == 0;
	bool only_ours = plain || strcmp(who, "ours") == 0, only_theirs = strcmp(who, "nuked") == 0;

	if (!only_theirs)
		play_ours(script, model, plain, ours, ours + count);
	bool ok = only_ours || peer_play_nuked(script, model, theirs, theirs + count);
	if (ok && (only_ours || only_theirs))
		printf("%08lx\n", checksum(only_ours ? ours : theirs, 2 * count));
	else if (ok)
		ok = report(ours, theirs, count);
	free(ours);
	return ok;
}

static bool compare(char *argv[])
{
	struct script script = { 0 };
	size_t samples = number(argv[5]);
	bool ok = strchr(argv[3], '.') ? script_from_vgm(&script, argv[3], (unsigned)number(argv[4]))
	                               : script_random(&script, argv[3], number(argv[4]), samples);
	if (script.count > samples)
		script.count = samples;
	if (!ok)
		fprintf(stderr, "chiptool: %s: is no feature, and no VGM file that can be read\n", argv[3]);
	if (ok && script.count) {
		/* The peer takes a write during the sample before, and the first has none before it. */
		memmove(script.cue + 1, script.cue, (script.count - 1) * sizeof *script.cue);
		script.cue[0] = (struct cue){ .dac = YM_DAC_CENTRE };
		ok = play(argv[1], strcmp(argv[2], "ym3438") == 0 ? YM_INTEGRATED : YM_DISCRETE, &script);
	}
	free(script.cue);
	return ok;
}

int main(int argc, char *argv[])
{
	if (argc >= 3 && strcmp(argv[1], "probe") == 0)
		return !probe(argv[2], argv + 3);
	if (argc == 4 && strncmp(argv[1], "gme", 3) == 0)
		return !peer_play_gme(argv[2], (unsigned)number(argv[3]), strcmp(argv[1], "gme") == 0);
	if (argc == 6)
		return !compare(argv);
	fputs("chiptool: see tests/drivers/chiptool/main.c for the usage\n", stderr);
	return 2;
}
