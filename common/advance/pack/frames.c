/* Cuts an animation's frames out of its picture. */
#include <stdlib.h>
#include <string.h>

#include "advance/data/tilemap.h"
#include "advance/pack/animation.h"
#include "advance/pack/picture.h"
#include "advance/pack/pieces.h"
#include "base/fixed.h"
#include "io/edits.h"
#include "io/source.h"

enum { REACH = 16 }; /* how far from a frame's rectangle its paint may lie, in pixels */

static bool give_tiles(struct animation_draft *d, size_t index, const struct adv_art *old, size_t *used,
                       struct error *err)
{
	struct adv_cel *cel = &d->cel[index];
	if (cel->with != ADV_NO_FRAME) {
		cel->tiles = d->cel[cel->with].tiles;
		cel->tile_count = d->cel[cel->with].tile_count;
		return true;
	}
	unsigned count =
		d->source[index].tiles < 0 ? adv_cel_tiles_used(cel) : (unsigned)d->source[index].tiles;
	size_t len = count * adv_tile_bytes(cel->deep);
	if (len > (size_t)ADV_MAX_TILES * ADV_TILE_BYTES || len > sizeof d->tiles - *used)
		return error_set(err, "too many tiles: %u, where a frame may have %d and an animation %zu",
		                 count, ADV_MAX_TILES, sizeof d->tiles / ADV_TILE_BYTES);
	cel->tile_count = (uint16_t)count;
	cel->tiles = memset(d->tiles + *used, 0, len);
	if (index < old->cel_count && count && !d->source[index].is_cut_anew &&
	    old->cel[index].tile_count == count && old->cel[index].deep == cel->deep)
		memcpy(d->tiles + *used, old->cel[index].tiles, len);
	*used += len;
	return true;
}

/* A new piece may reach into the next frame. */
static void clear_beyond(uint8_t *tile, struct adv_spot spot, struct pieces_area area, bool deep)
{
	uint8_t pixel[SHEET_TILE_PIXELS];
	for (int i = 0; i < SHEET_TILE_PIXELS; i++) {
		int x = spot.x + i % 8 * spot.step_x, y = spot.y + i / 8 * spot.step_y;
		bool is_own = x >= area.left && x < area.right && y >= area.top && y < area.bottom;
		pixel[i] = is_own ? adv_tile_pixel(tile, (unsigned)i, deep) : 0;
	}
	picture_store_tile(tile, pixel, deep);
}

static bool cut_tiles(struct animation_draft *d, size_t index, struct tile_sheet *picture, unsigned bank,
                      struct error *err)
{
	const struct adv_cel *cel = &d->cel[index];
	int32_t left = d->source[index].x;
	int32_t top = d->source[index].y;
	uint8_t *tiles = d->tiles + (cel->tiles - d->tiles);
	for (const struct adv_piece *piece = cel->piece; piece < cel->piece + cel->piece_count; piece++) {
		for (unsigned i = 0; i < adv_piece_tiles(piece) && piece->tile + i < cel->tile_count; i++) {
			struct adv_spot spot = adv_cel_spot(cel, piece, i);
			spot.x += left;
			spot.y += top;
			uint8_t *tile = tiles + spot.tile * adv_tile_bytes(cel->deep);
			if (!picture_tile(picture, spot, bank, cel->deep, tile, err))
				return false;
			if (d->source[index].is_cut_anew)
				clear_beyond(tile, spot, d->source[index].area, cel->deep);
		}
	}
	return true;
}

static void unscale(const struct animation_draft *d, struct tile_sheet *picture)
{
	size_t width = 0, height = 0;
	for (size_t i = 0; i < d->art.cel_count; i++) {
		size_t right = (size_t)d->source[i].x + d->cel[i].width,
		       bottom = (size_t)d->source[i].y + d->cel[i].height;
		width = right > width ? right : width;
		height = bottom > height ? bottom : height;
	}
	tile_sheet_unscale(picture, width, height);
}

static void finish_picture(struct animation_draft *d, const struct tile_sheet *picture,
                           const struct adv_swatch *swatch)
{
	struct sheet_recolouring recolouring = { 0 };
	tile_sheet_finish(picture, &recolouring);
	for (size_t i = 0; i < (size_t)swatch->rows * ADV_BANK; i++) {
		size_t at = (size_t)swatch->row[i / ADV_BANK] * ADV_BANK + i % ADV_BANK;
		if (recolouring.is_set[i] && at < COUNT_OF(d->recoloured)) {
			d->recoloured[at].is_set = true;
			d->recoloured[at].colour = recolouring.colour[i];
		}
	}
}

/* For each pixel, how far it is from the nearest frame's rectangle and which frame that is. */
struct claim {
	uint16_t frame;
	uint8_t nearness; /* REACH + 1 inside, and 0 out of reach */
};

static void stake_claim(struct claim *claims, const struct image *image, struct pieces_area own, size_t frame)
{
	for (int y = max32(own.top - REACH, 0); y < min32(own.bottom + REACH, (int)image->height); y++) {
		for (int x = max32(own.left - REACH, 0); x < min32(own.right + REACH, (int)image->width);
		     x++) {
			int far = max32(max32(max32(own.left - x, x + 1 - own.right),
			                      max32(own.top - y, y + 1 - own.bottom)),
			                0);
			struct claim *claim = &claims[(size_t)y * image->width + (size_t)x];
			if (REACH + 1 - far > claim->nearness)
				*claim = (struct claim){ (uint16_t)frame, (uint8_t)(REACH + 1 - far) };
		}
	}
}

/* Widens each frame's area to the paint beside it. */
static bool take_in_paint(struct animation_draft *d, const struct tile_sheet *picture, struct error *err)
{
	const struct image *image = &picture->image;
	struct claim *claims = calloc((size_t)image->width * image->height, sizeof *claims);
	if (!claims)
		return error_from_errno(err);
	for (size_t i = 0; i < d->art.cel_count; i++)
		stake_claim(claims, image, d->source[i].area, i);
	bool has_lost = false;
	for (int y = 0; y < (int)image->height; y++) {
		for (int x = 0; x < (int)image->width; x++) {
			struct claim claim = claims[(size_t)y * image->width + (size_t)x];
			struct pieces_area *area = &d->source[claim.frame].area;
			if (claim.nearness > REACH || tile_sheet_is_clear(picture, x, y, 1, 1))
				continue;
			if (claim.nearness)
				*area = pieces_area_with(*area, x, y);
			else if (!has_lost)
				edits_remark("%s: the paint at (%u, %u) is more than %d pixels from every "
				             "frame, and is not packed",
				             picture->path, (unsigned)x * picture->scale,
				             (unsigned)y * picture->scale, REACH);
			has_lost |= !claim.nearness;
		}
	}
	free(claims);
	return true;
}

static bool place_frames(struct animation_draft *d, const struct tile_sheet *picture, struct error *err)
{
	for (size_t i = 0; i < d->art.cel_count; i++) {
		struct pieces_area area = { d->source[i].x, d->source[i].y, d->source[i].x + d->cel[i].width,
			                    d->source[i].y + d->cel[i].height };
		if ((uint32_t)area.right > picture->image.width ||
		    (uint32_t)area.bottom > picture->image.height)
			return error_set(err, "%s: frame %zu lies outside the picture", picture->path, i);
		d->source[i].area = area;
		d->source[i].is_cut_anew = false;
	}
	return true;
}

bool animation_shares_tiles(const struct animation_draft *d, size_t index)
{
	for (size_t i = index + 1; i < d->art.cel_count; i++)
		if (d->cel[i].with == (int)index)
			return true;
	return d->cel[index].with != ADV_NO_FRAME;
}

/* A frame keeps the pieces that its text gives, unless an edited picture has paint outside them. */
static bool give_pieces(struct animation_draft *d, size_t index, const struct tile_sheet *picture,
                        bool is_edited, struct error *err)
{
	struct adv_cel *cel = &d->cel[index];
	struct animation_source *from = &d->source[index];
	unsigned had = cel->piece_count, room = d->room ? d->room : ADV_MAX_TILES;
	bool is_filled = !had && from->tiles < 0 && cel->with == ADV_NO_FRAME;
	if (is_filled && !pieces_fill(cel, err))
		return false;
	if (!(is_filled && adv_cel_tiles_used(cel) > room && !animation_shares_tiles(d, index)) &&
	    (!is_edited || pieces_hold_paint(cel, from->x, from->y, picture, from->area)))
		return true;
	if (animation_shares_tiles(d, index))
		return error_set(err, "it has paint outside its pieces, and shares its tiles with another "
		                      "frame; give it more pieces");
	from->is_cut_anew = true;
	from->tiles = -1;
	if (!pieces_fit(cel, &from->x, &from->y, picture, from->area, room, err))
		return false;
	if (adv_cel_tiles_used(cel) <= room)
		edits_remark(
			"%s: frame %zu was cut anew, into %u piece%s of %u tiles%s", picture->path, index,
			cel->piece_count, cel->piece_count == 1 ? "" : "s", adv_cel_tiles_used(cel),
			had == 1 && cel->piece_count > 1 ? "; if the game rotates it, they will come apart"
							 : "");
	return true;
}

static bool cut_frames(struct animation_draft *d, const char *stem, const struct adv_art *old,
                       const struct tile_sheet *picture, struct error *err)
{
	bool is_edited = edits_is_changed(picture->path);
	if (!place_frames(d, picture, err) || (is_edited && !take_in_paint(d, picture, err)))
		return false;
	size_t used = 0;
	for (size_t i = 0; i < d->art.cel_count; i++) {
		if (!give_pieces(d, i, picture, is_edited, err) || !give_tiles(d, i, old, &used, err))
			return error_prefix(err, "%s.txt: frame %zu", stem, i);
		unsigned tiles = (unsigned)d->cel[i].tile_count << d->cel[i].deep;
		if (d->room && tiles > d->room)
			return error_set(
				err,
				"%s: frame %zu, at (%u, %u), needs %u tiles, where the game has room for %u",
				picture->path, i, (unsigned)d->source[i].area.left * picture->scale,
				(unsigned)d->source[i].area.top * picture->scale, tiles, d->room);
	}
	return true;
}

bool animation_read_picture(struct animation_draft *d, const char *stem, const struct adv_art *old,
                            struct slice palettes, struct error *err)
{
	struct adv_swatch swatch = { 0 };
	for (size_t i = 0; i < d->art.cel_count; i++)
		adv_swatch_add(&swatch, &d->cel[i], palettes);
	char path[PATH_MAX];
	struct tile_sheet picture;
	source_exists(path, stem, ".png");
	if (!picture_open(&picture, path, swatch.colour, swatch.rows * ADV_BANK, d->palettes_are_untouched,
	                  SHEET_OF_SPRITES, err))
		return false;
	unscale(d, &picture);
	bool ok = cut_frames(d, stem, old, &picture, err);
	for (size_t i = 0; ok && i < d->art.cel_count; i++)
		ok = cut_tiles(d, i, &picture, adv_swatch_add(&swatch, &d->cel[i], palettes), err);
	if (ok)
		finish_picture(d, &picture, &swatch);
	tile_sheet_close(&picture);
	return ok;
}
