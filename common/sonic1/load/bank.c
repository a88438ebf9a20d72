#include "sonic1/load/bank.h"

#include <string.h>

#include "md/codec/codec.h"

uint8_t *s1_bank_blank(struct game_data *d, struct s1_cue *cue, unsigned slot, unsigned tiles)
{
	if (tiles > S1_BANK_TILES - d->bank_size)
		return NULL;
	uint8_t *bytes = (uint8_t *)(d->bank + d->bank_size);
	cue->art[cue->count++] = (struct s1_art){ (uint16_t)d->bank_size, (uint16_t)tiles, (uint16_t)slot };
	d->bank_size += tiles;
	return memset(bytes, 0, (size_t)tiles * S1_TILE_BYTES);
}

static const struct s1_art *find_stream(const struct game_data *d, size_t at)
{
	for (const struct s1_cue *cue = d->cues; at && cue < d->cues + CUE_COUNT; cue++)
		for (unsigned i = 0; i < cue->count; i++)
			if (cue->sources[i] == at)
				return &cue->art[i];
	return NULL;
}

static bool decode_stream(struct game_data *d, struct s1_art *art, size_t at, struct error *err)
{
	struct decoded got;
	if (!md_decode_at(nemesis_decode, &d->rom, "art", at, (uint8_t *)(d->bank + d->bank_size),
	                  (S1_BANK_TILES - d->bank_size) * S1_TILE_BYTES, &got, err))
		return false;
	art->first = (uint16_t)d->bank_size;
	art->count = (uint16_t)(nemesis_decoded_len((struct slice){ d->rom.bytes + at, d->rom.size - at }) /
	                        S1_TILE_BYTES);
	d->bank_size += art->count;
	return true;
}

bool s1_bank_nemesis(struct game_data *d, struct s1_cue *cue, size_t at, unsigned slot, struct error *err)
{
	const struct s1_art *known = find_stream(d, at);
	struct s1_art *art = &cue->art[cue->count];
	if (known)
		*art = *known;
	else if (!decode_stream(d, art, at, err))
		return false;
	art->slot = (uint16_t)slot;
	cue->sources[cue->count++] = (uint32_t)at;
	return true;
}

bool s1_bank_cue(struct game_data *d, const struct classic_source *source, unsigned number, unsigned room,
                 struct error *err)
{
	struct classic_cue cue;
	if (!classic_cue_read(&cue, source, number, err))
		return false;
	if (cue.count > room)
		return error_set(err, "load cue: the game's queue holds only %u entries", room);
	d->cues[number].count = 0;
	for (size_t i = 0; i < cue.count; i++)
		if (!s1_bank_nemesis(d, &d->cues[number], cue.entry[i].at, cue.entry[i].tile, err))
			return false;
	return true;
}
