/* A frame is cut anew to take in what a sheet has painted beside its tiles. */
#include <stdlib.h>
#include <string.h>

#include "advance/extract/canvas.h"
#include "advance/pack/animation.h"
#include "advance/pack/picture.h"
#include "base/fixed.h"
#include "io/edits.h"

/* As the sheet shows it, from the frame's top left corner. */
static void place_of(const struct adv_cel *cel, const struct spill_pixel *dot, int *x, int *y)
{
	*x = cel->flip & ADV_ART_FLIP_X ? cel->width - 1 - dot->x : dot->x;
	*y = cel->flip & ADV_ART_FLIP_Y ? cel->height - 1 - dot->y : dot->y;
}

/* Draws the frame with its new paint, and gives the place of its corner. */
static bool draw(struct image *canvas, int32_t *left, int32_t *top, const struct adv_cel *cel,
                 struct spill spill, struct error *err)
{
	struct pieces_area area = { 0, 0, cel->width, cel->height };
	int x, y;
	for (size_t i = 0; i < spill.count; i++) {
		place_of(cel, &spill.pixel[i], &x, &y);
		area = pieces_area_with(area, x, y);
	}
	*left = -area.left;
	*top = -area.top;
	*canvas = (struct image){ .width = (uint32_t)(area.right - area.left),
		                  .height = (uint32_t)(area.bottom - area.top),
		                  .format = IMAGE_INDEXED };
	canvas->pixels = calloc(canvas->width, canvas->height);
	if (!canvas->pixels)
		return error_from_errno(err);
	canvas_cel(canvas, *left, *top, cel, 0);
	for (size_t i = 0; i < spill.count; i++) {
		place_of(cel, &spill.pixel[i], &x, &y);
		canvas->pixels[(size_t)(*top + y) * canvas->width + (size_t)(*left + x)] =
			spill.pixel[i].value;
	}
	return true;
}

static void take_tiles(uint8_t *tiles, const struct adv_cel *cel, const struct tile_sheet *picture, int left,
                       int top)
{
	for (const struct adv_piece *piece = cel->piece; piece < cel->piece + cel->piece_count; piece++) {
		for (unsigned i = 0; i < adv_piece_tiles(piece); i++) {
			struct adv_spot spot = adv_cel_spot(cel, piece, i);
			uint8_t pixel[SHEET_TILE_PIXELS];
			for (int at = 0; at < SHEET_TILE_PIXELS; at++)
				pixel[at] = (uint8_t)max32(
					tile_sheet_shade(picture, left + spot.x + at % 8 * spot.step_x,
				                         top + spot.y + at / 8 * spot.step_y),
					0);
			picture_store_tile(tiles + spot.tile * adv_tile_bytes(false), pixel, false);
		}
	}
}

static bool grow_cel(struct animation_draft *d, struct adv_cel *cel, struct spill spill, unsigned room,
                     size_t *used, struct error *err)
{
	struct tile_sheet picture = { .in_order = true, .scale = 1 };
	int32_t left, top;
	if (!draw(&picture.image, &left, &top, cel, spill, err))
		return false;
	const struct pieces_area all = { 0, 0, (int)picture.image.width, (int)picture.image.height };
	bool ok = pieces_fit(cel, &left, &top, &picture, all, room, err) ||
	          error_prefix(err, "%s: the frame with paint at (%d, %d)", spill.pixel->path,
	                       spill.pixel->file_x, spill.pixel->file_y);
	unsigned count = adv_cel_tiles_used(cel);
	size_t len = count * adv_tile_bytes(false);
	if (ok && (count > room || len > sizeof d->tiles - *used))
		ok = spill_refuse(spill, count, "the game has room for", room, err);
	if (ok) {
		take_tiles(d->tiles + *used, cel, &picture, left, top);
		cel->tiles = d->tiles + *used;
		cel->tile_count = (uint16_t)count;
		*used += len;
	}
	free(picture.image.pixels);
	return ok;
}

struct spill animation_spill_of(const struct adv_cel *cel, const struct animation_spills *from)
{
	if (!cel->tile_count || cel->deep)
		return (struct spill){ 0 };
	return spills_find(from->spills, (struct origin_frame){ (uint32_t)(cel->tiles - from->base), 0 });
}

bool animation_grow(struct animation_draft *d, const struct adv_art *old, const struct animation_spills *from,
                    struct error *err)
{
	size_t used = 0;
	d->art = (struct adv_art){ d->cel, d->step, old->cel_count, old->step_count };
	if (old->step_count > COUNT_OF(d->step))
		return error_set(err, "animation %zu has more than %zu steps", from->anim, COUNT_OF(d->step));
	memcpy(d->cel, old->cel, old->cel_count * sizeof *d->cel);
	memcpy(d->step, old->step, old->step_count * sizeof *d->step);
	for (size_t i = 0; i < old->cel_count; i++) {
		struct adv_cel *cel = &d->cel[i];
		struct spill spill = animation_spill_of(cel, from);
		if (!spill.count)
			continue;
		if (animation_shares_tiles(d, i))
			return error_set(err,
			                 "%s: the paint at (%d, %d) is outside the tiles that its frame "
			                 "shares with another; give it "
			                 "more pieces in the text of animation %zu",
			                 spill.pixel->path, spill.pixel->file_x, spill.pixel->file_y,
			                 from->anim);
		unsigned had = cel->piece_count;
		cel->tiles = from->image + (cel->tiles - from->base);
		if (!grow_cel(d, cel, spill, from->room, &used, err))
			return false;
		edits_remark("%s: frame %zu of animation %zu was cut anew, and has %u tiles; %u fit%s",
		             spill.pixel->path, i, from->anim, cel->tile_count, from->room,
		             had == 1 && cel->piece_count > 1
		                     ? "; if the game rotates it, its pieces will come apart"
		                     : "");
	}
	return true;
}
