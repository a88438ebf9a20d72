#include "md/music/tempo.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "md/bytes.h"
#include "md/codec/codec.h"
#include "md/music/clock.h"
#include "md/music/formats.h"

enum { TEMPO_IN_HEAD = 5, WHOLE = UINT8_MAX + 1 };

static double beats_of(enum smps_tempo mode, unsigned tempo)
{
	double share = mode == TEMPO_SKIPS_EVERY_NTH ? 1 - 1.0 / (tempo ? tempo : WHOLE)
	               : mode == TEMPO_CARRY_PLAYS   ? (double)tempo / WHOLE
	                                             : 1 - (double)tempo / WHOLE;
	return share * SMPS_FRAMES_A_SECOND * 60 / SMPS_MIDI_TICKS_PER_BEAT;
}

/* The song's own wins a tie, and one that would stop it is never chosen. */
static uint8_t nearest_tempo(enum smps_tempo mode, double beats, uint8_t best)
{
	for (unsigned tempo = 0; tempo < WHOLE; tempo++)
		if (beats_of(mode, tempo) > 0 &&
		    fabs(beats_of(mode, tempo) - beats) < fabs(beats_of(mode, best) - beats))
			best = (uint8_t)tempo;
	return best;
}

static bool decodes_to(const struct builder *image, size_t at, const uint8_t *wanted, struct decoded *got)
{
	uint8_t bytes[SMPS_UNPACKED_SIZE] = { 0 };
	struct rom rom = builder_rom(image);
	struct error ignored;
	return md_decode_at(saxman_decode, &rom, "song", at, bytes, sizeof bytes, got, &ignored) &&
	       memcmp(bytes, wanted, got->len) == 0;
}

/* So early in a compressed song the tempo mostly stands as it is. If a match repeats it, all is compressed
 * again. */
static bool set_in_packed(struct builder *image, const struct smps_bank *bank, unsigned index, uint8_t tempo,
                          struct error *err)
{
	size_t at = smps_packed_song_at(bank, index), room = 2 + (size_t)le16(image->bytes + at);
	struct smps_unpacked song = bank->unpacked[index];
	struct decoded got = { 0 };
	song.bytes[TEMPO_IN_HEAD] = tempo;
	size_t literal = 3 + TEMPO_IN_HEAD; /* after the size and a byte of flags */
	if (literal >= room)
		return error_set(err, "the base's song is damaged");
	uint8_t old = image->bytes[at + literal];
	decodes_to(image, at, song.bytes, &got);
	size_t len = got.len;
	image->bytes[at + literal] = tempo;
	if (decodes_to(image, at, song.bytes, &got) && got.len == len)
		return true;
	image->bytes[at + literal] = old;
	struct encoded packed;
	if (!saxman_encode((struct slice){ song.bytes, len }, &packed, err))
		return false;
	if (packed.len <= room)
		memcpy(image->bytes + at, packed.bytes, packed.len);
	free(packed.bytes);
	return packed.len <= room ||
	       error_set(err, "at this tempo the song is compressed to %zu bytes, but has room for %zu",
	                 packed.len, room);
}

bool smps_set_tempo(struct builder *image, const struct smps_bank *bank, unsigned id, double *beats,
                    struct error *err)
{
	enum smps_tempo mode = bank->dialect->tempo;
	struct smps_head head;
	if (!smps_read_head(bank, id, &head, err))
		return error_prefix(err, "the base's song %02X", id);
	uint8_t tempo = nearest_tempo(mode, *beats, head.tempo);
	*beats = beats_of(mode, tempo);
	if (head.view.unpacked)
		return set_in_packed(image, bank, smps_song_index(bank, id), tempo, err);
	bool is_banked = bank->dialect->version != SMPS_SONIC1;
	size_t at = (size_t)head.at + TEMPO_IN_HEAD + (is_banked ? (size_t)head.view.window - Z80_WINDOW : 0);
	if ((is_banked && head.at < Z80_WINDOW) || !rom_holds(bank->rom, at, 1))
		return error_set(err, "the base's song %02X is damaged", id);
	image->bytes[at] = tempo;
	return true;
}
