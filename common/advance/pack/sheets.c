/* Packs what was painted on the sheets in sheets/ and labelled/. */
#include "advance/extract/extract.h"
#include "advance/pack/packer.h"
#include "advance/pack/picture.h"
#include "io/edits.h"
#include "io/retouch.h"

static void extract(void *packer, const struct extract_request *request)
{
	const struct packer *p = packer;
	adv_extract(p->base, &p->tables, request);
}

static bool recolour(void *packer, const uint16_t *colours, const unsigned *row,
                     const struct sheet_recolouring *recolouring)
{
	struct packer *p = packer;
	struct adv_sprites sprites;
	struct error unused; /* the sheet was drawn from them */
	(void)colours;
	if (!adv_sprites_load(&sprites, p->base, &p->tables, &unused))
		return false;
	size_t count = adv_sprite_palettes(p->base, &sprites).len / 2;
	for (size_t i = 0; i < SHEET_COLOURS; i++) {
		size_t at = (size_t)row[i / ADV_BANK] * ADV_BANK + i % ADV_BANK;
		if (recolouring->is_set[i] && at < count)
			put_le16(p->image.bytes + sprites.part[ADV_SPRITE_PALETTES] + 2 * at,
			         recolouring->colour[i]);
	}
	adv_sprites_free(&sprites);
	return true;
}

bool pack_sheets(struct packer *p, struct error *err)
{
	static const char *const folders[] = { "sheets", "labelled", NULL };
	char palettes[PATH_MAX];
	source_exists_misnamed(palettes, p->dir, "/sprites/palettes.gpl");
	const struct retouch job = {
		.dir = p->dir,
		.folders = folders,
		.advice = "a frame of 16 colours can grow in sheets/ or sprites/",
		.palette = picture_palette(NULL, 0, edits_is_untouched(palettes)),
		.base = p->base,
		.image = p->image.bytes,
		.spills = &p->spills,
		.context = p,
		.extract = extract,
		.recolour = recolour,
	};
	return !p->base || retouch_sheets(&job, &p->entries, err);
}
