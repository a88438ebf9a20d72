/* Packs what was painted on the sheets in sheets/, sprites/ and labelled/. */
#include <stdlib.h>

#include "classic/pack/packer.h"
#include "io/retouch.h"
#include "md/codec/codec.h"
#include "md/console.h"

static void extract(void *packer, const struct extract_request *request)
{
	const struct classic_packer *p = packer;
	classic_extract(p->game->assets, p->base.rom, p->base.tables, request);
}

static bool recolour(void *packer, const uint16_t *colours, const unsigned *row,
                     const struct sheet_recolouring *recolouring)
{
	(void)row;
	return classic_recolour(packer, colours, recolouring);
}

static bool can_part(void *packer, size_t mappings)
{
	return classic_character_of(packer, mappings);
}

static bool is_release(void *packer)
{
	const struct classic_source *base = &((const struct classic_packer *)packer)->base;
	return rom_holds(base->rom, 0, MD_HEADER_END) &&
	       release_by_checksum(&base->game->releases, base->rom,
	                           (const char *)base->rom->bytes + MD_HEADER_SERIAL, NULL);
}

/* The stream is decoded once more to learn how much room it has. */
static bool store(void *packer, const struct origin_store *stream, struct slice tiles, struct error *err)
{
	struct classic_packer *p = packer;
	struct decoded old;
	if (!md_decode_at(stream->decoder, p->base.rom, "art", stream->at, p->scratch[0],
	                  sizeof p->scratch[0], &old, err))
		return false;
	const struct classic_part part = { CLASSIC_PART_TILES,
		                           stream->decoder == nemesis_decode ? CLASSIC_NEMESIS
		                                                             : CLASSIC_MODULED,
		                           stream->at,
		                           old.used,
		                           0,
		                           old.len };
	return classic_change_piece(&(struct classic_edit){ .p = p, .dir = p->dir },
	                            (struct classic_piece){ &part, "tile", MD_TILE_BYTES, true },
	                            (struct slice){ p->scratch[0], old.len }, tiles);
}

bool classic_pack_sheets(struct classic_packer *p)
{
	static const char *const folders[] = { "sheets", "sprites", "labelled", NULL };
	size_t count = 0;
	struct spills spills = { 0 };
	const struct retouch job = {
		.dir = p->dir,
		.folders = folders,
		.advice = "a character's frame can grow on its sheet in sheets/, and one that is made of a "
			  "zone's tiles is painted in that zone's tiles.png",
		.palette = classic_sheet_palette(p, NULL),
		.high_half_first = true,
		.base = p->base.rom,
		.image = p->image.bytes,
		.spills = &spills,
		.context = p,
		.extract = extract,
		.recolour = recolour,
		.can_part = can_part,
		.is_release = is_release,
		.store = store,
	};
	bool ok = retouch_sheets(&job, &count, p->err) && classic_grow_frames(p, &spills);
	spills_free(&spills);
	return ok;
}
