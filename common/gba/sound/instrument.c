#include "gba/sound/instrument.h"

#include <zlib.h>

#include "gba/rom.h"
#include "gba/sound/psg.h"
#include "gba/sound/timing.h"

static bool has_sound(const struct rom *rom, const struct mp2k_voice *voice)
{
	struct mp2k_sample sample;
	uint32_t at = voice->source - ROM_BASE;
	switch (voice->type & ~MP2K_VOICE_FIXED) {
	case 0:
	case MP2K_VOICE_REVERSED:
		return at % 4 == 0 && mp2k_read_sample(rom, at, &sample) && sample.pitch > 0;
	case 1 + PSG_SQUARE_1:
	case 1 + PSG_SQUARE_2: return voice->source < 4;
	case 1 + PSG_WAVE: return rom_holds(rom, at, MP2K_WAVE_SIZE);
	case 1 + PSG_NOISE: return voice->source < 2;
	default: return false;
	}
}

bool mp2k_valid_member(const struct rom *rom, const struct mp2k_voice *voice, unsigned key,
                       struct mp2k_voice *member)
{
	if (!mp2k_resolve_voice(rom, voice, key, member) || !has_sound(rom, member))
		return false;
	return !(voice->type & MP2K_VOICE_SPLIT) ||
	       rom->bytes[voice->key_map - ROM_BASE + key] < MP2K_GROUP_SLOTS;
}

bool mp2k_voice_is_valid(const struct rom *rom, const struct mp2k_voice *voice)
{
	if (voice->type != MP2K_VOICE_SPLIT && voice->type != MP2K_VOICE_DRUMS)
		return has_sound(rom, voice);
	struct mp2k_voice member;
	for (unsigned key = 0; key < MP2K_KEYS; key++)
		if (mp2k_valid_member(rom, voice, key, &member))
			return true;
	return false;
}

struct digester {
	const struct rom *rom;
	struct mp2k_digests *digests;
	uint32_t voices, crc;
	bool seen[UINT8_MAX + 1];
};

static void fold(struct digester *d, const uint32_t *values, size_t count)
{
	d->crc = (uint32_t)crc32_z(d->crc, (const Bytef *)values, count * sizeof *values);
}

#define FOLD(d, ...) fold(d, (const uint32_t[]){ __VA_ARGS__ }, COUNT_OF(((const uint32_t[]){ __VA_ARGS__ })))

static void fold_source(struct digester *d, const struct mp2k_voice *voice)
{
	unsigned tone = voice->type & MP2K_VOICE_TONE;
	uint32_t at = voice->source - ROM_BASE;
	struct mp2k_sample sample;

	if (tone == 1 + PSG_WAVE) {
		d->crc = (uint32_t)crc32(d->crc, d->rom->bytes + at, MP2K_WAVE_SIZE);
	} else if (tone) {
		FOLD(d, voice->source);
	} else if (mp2k_read_sample(d->rom, at, &sample)) {
		size_t slot = at / 4 % COUNT_OF(d->digests->sample);
		if (d->digests->sample[slot].at != sample.data) {
			d->digests->sample[slot].at = sample.data;
			d->digests->sample[slot].crc =
				(uint32_t)crc32(0, d->rom->bytes + sample.data, sample.length + 1);
		}
		FOLD(d, d->digests->sample[slot].crc, sample.pitch,
		     sample.loops ? sample.loop_start : UINT32_MAX);
	}
}

static void fold_instrument(struct digester *d, unsigned program)
{
	struct mp2k_voice voice, m;
	if (d->seen[program] || !mp2k_read_voice(d->rom, d->voices + program * MP2K_VOICE_SIZE, &voice))
		return;
	d->seen[program] = true;
	for (unsigned key = 0; key < (mp2k_is_group(&voice) ? MP2K_KEYS : 1); key++) {
		if (!mp2k_valid_member(d->rom, &voice, key, &m))
			continue;
		FOLD(d, key, voice.type, m.type, m.key, m.length, m.pan_or_sweep, m.key_map);
		fold_source(d, &m);
	}
}

static void fold_command(void *digester, uint32_t tick, const struct mp2k_command *c)
{
	if (c->code == MP2K_CODE_WAIT)
		return;
	/* A note's length can be split between its code and a third argument in several ways. */
	FOLD(digester, tick, c->code, c->ticks + c->arg[2], c->arg_count < 2 ? c->arg_count : 2, c->arg[0],
	     c->arg[1]);
	if (c->code == MP2K_CODE_VOICE)
		fold_instrument(digester, c->arg[0]);
}

uint32_t mp2k_song_digest(const struct rom *rom, const struct mp2k_song *song, struct mp2k_digests *digests)
{
	struct digester d = { .rom = rom, .digests = digests, .voices = song->voices };
	FOLD(&d, song->player, song->track_count, song->priority,
	     song->reverb & MP2K_SETS_REVERB ? song->reverb : 0);
	for (unsigned i = 0; i < song->track_count; i++) {
		struct mp2k_track_timing timing = mp2k_walk_track(rom, song->track[i], fold_command, &d);
		FOLD(&d, timing.end, timing.loop_start, timing.loop_ticks);
	}
	return d.crc;
}
