/* Turns the display list into the console's sprites, in the original's order and within its limits. */
#include <string.h>

#include "advance/draw/view.h"

enum { ORDERS = 32, UNSET_MATRIX = 0x200, RING_REACH = 16 };

static void append(struct game_view *view, const struct gba_sprite *piece, unsigned order)
{
	view->orders[view->piece_count] = (uint8_t)min32((int32_t)order, ORDERS - 1);
	view->pieces[view->piece_count++] = *piece;
}

/* The console keeps 9 bits of x and 8 of y. */
static void wrap(struct gba_sprite *piece)
{
	piece->x = (int16_t)(((piece->x + 256) & 511) - 256);
	piece->y &= 255;
	piece->wrapped = piece->y + (piece->height << piece->doubled) > GBA_OAM_LINES;
	if (piece->wrapped)
		piece->y -= GBA_OAM_LINES;
}

/* `piece` has its place, size, tile, palette, priority and flips; the rest comes from `look`. */
static void add(struct game_view *view, const struct adv_video *video, const struct adv_look *look,
                struct gba_sprite piece)
{
	if (view->piece_count >= (view->is_console ? ADV_CONSOLE_PIECES : ADV_MAX_PIECES))
		return;
	if (view->marks_layers)
		piece.palette = (uint8_t)adv_layer_of(look);
	piece.mode |= (look->flags & ADV_BLENDED ? GBA_SPRITE_TRANSLUCENT : 0) |
	              (look->flags & ADV_WINDOW ? GBA_SPRITE_WINDOW : 0);
	piece.affine = look->flags & ADV_AFFINE;
	piece.doubled = piece.affine && look->flags & ADV_DOUBLE_SIZE;
	unsigned matrix = look->matrix % ADV_MATRICES;
	for (int i = 0; piece.affine && i < 4; i++)
		piece.matrix[i] = (int16_t)(video->matrices_set >> matrix & 1 ? video->matrix[matrix][i]
		                                                              : UNSET_MATRIX);
	if (view->is_console)
		wrap(&piece);
	append(view, &piece, look->order);
}

void adv_draw_piece(struct game_view *view, const struct adv_video *video, const struct adv_look *look)
{
	struct gba_sprite piece = { .x = look->x,
		                    .y = look->y,
		                    .tile = look->tile,
		                    .palette = look->palette % 16,
		                    .priority = look->priority % 4,
		                    .flip_x = look->flags & ADV_FLIP_X,
		                    .flip_y = look->flags & ADV_FLIP_Y };
	gba_sprite_size(look->frame / 4, look->frame, &piece.width, &piece.height);
	add(view, video, look, piece);
}

/* From the three OAM halfwords that the ROM has for it, placed within its frame. A tile past the last
 * carries into the priority. */
static struct gba_sprite read_piece(const uint8_t *bytes, const struct adv_look *look)
{
	unsigned a = le16(bytes), b = le16(bytes + 2),
		 c = ((le16(bytes + 4) + (look->palette << 12U)) | look->priority % 4U << 10) + look->tile;
	if (a >> 13 & 1)
		c += le16(bytes + 4) % GBA_TILE_SLOTS;
	struct gba_sprite piece = { .x = b & 511,
		                    .y = a & 255,
		                    .tile = c % GBA_TILE_SLOTS,
		                    .palette = c >> 12 & 15,
		                    .priority = c >> 10 & 3,
		                    .mode = a >> 10 & 3,
		                    .deep = a >> 13 & 1,
		                    .flip_x = b >> 12 & 1,
		                    .flip_y = b >> 13 & 1 };
	gba_sprite_size(a >> 14, b >> 14, &piece.width, &piece.height);
	return piece;
}

/* Original: DisplaySprite. */
void adv_draw_frame(struct game_view *view, const struct adv_video *video, const struct adv_look *look)
{
	const struct adv_frame *frame = adv_frame_of(&view->data->sprites, look->anim, look->frame);
	if (!frame || look->tile >= GBA_TILE_SLOTS)
		return;
	bool affine = look->flags & ADV_AFFINE, flip_x = look->flags & ADV_FLIP_X,
	     flip_y = look->flags & ADV_FLIP_Y;
	int x = look->x, y = look->y, width = frame->width, height = frame->height;
	if (!affine) {
		x -= flip_x ? width - frame->anchor_x : frame->anchor_x;
		y -= flip_y ? height - frame->anchor_y : frame->anchor_y;
	} else if (look->flags & ADV_DOUBLE_SIZE) {
		x -= width / 2;
		y -= height / 2;
		width *= 2;
		height *= 2;
	}
	if (x + width < 0 || x > view->picture.width || y + height < 0 || y > view->picture.height)
		return;

	flip_x = !affine && flip_x != (frame->flip & 1);
	flip_y = !affine && flip_y != (frame->flip >> 1 & 1);
	for (size_t i = 0; i < frame->piece_count && i < ADV_CONSOLE_PIECES; i++) {
		struct gba_sprite piece = read_piece(frame->pieces + i * ADV_PIECE_BYTES, look);
		piece.x = (int16_t)(x + (flip_x ? width - piece.width - piece.x : piece.x));
		piece.y = (int16_t)(y + (flip_y ? height - piece.height - piece.y : piece.y));
		piece.flip_x ^= flip_x;
		piece.flip_y ^= flip_y;
		add(view, video, look, piece);
	}
}

/* QUIRK(ring-edge): only the regions under the screen are searched, so a ring that reaches in from the
 * next one is not drawn. Other views look further. Original: the end of Task_RingsMgrMain. */
static void draw_rings(struct game_view *view, const struct game_state *g, struct adv_look look)
{
	const struct adv_entities *rings = &view->data->level[g->video.scenery.level].list[ADV_LIST_RINGS];
	const struct game_picture *picture = &view->picture;
	int left = look.x + picture->left - g->video.scenery.x,
	    top = look.y + picture->top - g->video.scenery.y;
	int reach = view->is_console ? 0 : RING_REACH;
	for (int y = (top - reach) >> 8; y * ADV_REGION_PX < top + picture->height + reach; y++) {
		for (int x = (left - reach) >> 8; x * ADV_REGION_PX < left + picture->width + reach; x++) {
			struct adv_region region = adv_region_at(rings, (unsigned)x, (unsigned)y);
			for (unsigned i = region.first; i < region.first + region.count; i++) {
				look.x = (int16_t)(rings->entity[i].x - left);
				look.y = (int16_t)(rings->entity[i].y - top);
				if (!adv_ring_is_taken(&g->rings, i))
					adv_draw_frame(view, &g->video, &look);
			}
		}
	}
}

/* By order, and within one order as they were asked for. */
static void sort(struct game_view *view)
{
	size_t next[ORDERS + 1] = { 0 };
	for (size_t i = 0; i < view->piece_count; i++)
		next[view->orders[i] + 1]++;
	for (int order = 1; order < ORDERS; order++)
		next[order] += next[order - 1];
	for (size_t i = 0; i < view->piece_count; i++)
		view->sorted[next[view->orders[i]]++] = view->pieces[i];
}

static void draw_look(struct game_view *view, const struct game_state *g, struct adv_look look)
{
	if (look.flags & ADV_CUT_OFF && view->is_console)
		return;
	switch (look.type) {
	case ADV_SHOWN_RINGS: draw_rings(view, g, look); break;
	case ADV_SHOWN_HUD: adv_draw_hud(view, &g->video, look.palette); break;
	case ADV_SHOWN_TEXT: adv_draw_text(view, &g->video, look); break;
	default:
		adv_place_look(view, &g->video, &look);
		(look.type == ADV_SHOWN_PIECE ? adv_draw_piece : adv_draw_frame)(view, &g->video, &look);
	}
}

void adv_draw_sprites(struct game_view *view, const struct game_state *g, struct gba_scene *scene)
{
	const struct adv_video *video = &g->video;
	view->piece_count = 0;
	view->shows_hud = false;
	/* What is shown during a pause lies in front of all that the pause holds. */
	for (size_t i = video->held_count; i < video->shown_count; i++)
		draw_look(view, g, video->shown[i]);
	if (video->held_count)
		memset(view->orders, 0, view->piece_count);
	for (size_t i = 0; i < video->held_count; i++)
		draw_look(view, g, video->shown[i]);
	sort(view);

	scene->sprite_tiles = (struct gba_tiles){ view->data->rom.bytes, video->tiles };
	scene->sprites = view->sorted;
	scene->sprite_count = view->piece_count;
	scene->line_cycles = view->is_console ? GBA_LINE_CYCLES : 0;
}
