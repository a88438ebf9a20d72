#include "advance/engine/display.h"

#include <string.h>

#include "advance/engine/table.h"
#include "base/fixed.h"

enum { TILE_BYTES = 32, CLEAR_SCALED_CELLS = 0xFFFF };

static bool is_one_run(const struct adv_write *w)
{
	return w->rows == 1 && w->kind != ADV_WRITE_FRAME;
}

static bool hides(const struct adv_write *later, const struct adv_write *earlier)
{
	if (later->to == earlier->to && later->length == earlier->length && later->rows == earlier->rows &&
	    later->to_step == earlier->to_step &&
	    (later->kind == ADV_WRITE_FRAME) == (earlier->kind == ADV_WRITE_FRAME))
		return true;
	return is_one_run(later) && earlier->to >= later->to &&
	       earlier->to + (earlier->rows - 1) * earlier->to_step + earlier->length <=
	               later->to + later->length;
}

/* A full list loses its oldest write, which is from many screens ago. */
static void note(struct adv_display *display, struct adv_write write)
{
	size_t kept = 0;
	for (size_t i = display->write_count == ADV_MAX_WRITES; i < display->write_count; i++)
		if (!hides(&write, &display->write[i]))
			display->write[kept++] = display->write[i];
	display->write[kept] = write;
	display->write_count = (uint8_t)(kept + 1);
}

static void note_late(struct adv_display *display, struct adv_write write)
{
	if (display->late_count < ADV_MAX_LATE_WRITES)
		display->late[display->late_count++] = write;
}

static void copy(struct game_state *g, const struct game_data *d, const uint8_t *from, unsigned to,
                 size_t length)
{
	if (length > 0)
		note(&g->shell.display,
		     (struct adv_write){ .from = (uint32_t)(from - d->rom.bytes),
		                         .to = (uint16_t)to,
		                         .length = (uint16_t)(length < UINT16_MAX ? length : UINT16_MAX),
		                         .rows = 1 });
}

static void fill(struct adv_display *display, unsigned at, unsigned length, unsigned value)
{
	note(display, (struct adv_write){ .from = value,
	                                  .to = (uint16_t)at,
	                                  .length = (uint16_t)length,
	                                  .rows = 1,
	                                  .kind = ADV_WRITE_FILL });
}

void adv_display_show(struct game_state *g, unsigned layers)
{
	struct gba_effects *effects = &g->video.effects;
	g->shell.display.layers = (uint8_t)layers;
	effects->window[0].on = effects->window[1].on = effects->sprite_window_on = false;
	for (int i = 0; i < ADV_PLANES; i++)
		g->shell.display.plane[i].scaled = false;
}

void adv_display_open(struct game_state *g, const struct adv_plane *planes, size_t count)
{
	adv_display_show(g, GBA_LAYER_SPRITES | ((1U << count) - 1));
	memcpy(g->shell.display.plane, planes, count * sizeof *planes);
}

void adv_picture_load(struct game_state *g, const struct game_data *d, unsigned plane,
                      enum adv_table_id table, struct adv_picture picture)
{
	const struct adv_plane *p = &g->shell.display.plane[plane];
	const uint8_t *bytes = adv_table(g, d, table);
	if (!bytes)
		return;
	copy(g, d, bytes + picture.tiles, p->bank * ADV_TILE_BANK, picture.tiles_size);
	copy(g, d, bytes + picture.map, p->block * ADV_MAP_BLOCK, picture.map_size);
	for (size_t i = 0; i < picture.colours_size / 2; i++)
		g->video.bg_colours[i] = le16(bytes + picture.colours + 2 * i);
}

void adv_backdrop_load_colours(struct game_state *g, const struct game_data *d, unsigned backdrop)
{
	const struct adv_tilemap *t = adv_backdrop(d->screens, backdrop);
	for (size_t i = 0; i < t->colour_count; i++)
		g->video.bg_colours[t->first_colour + i] = le16(t->palette + 2 * i);
}

void adv_backdrop_load_tiles(struct game_state *g, const struct game_data *d, unsigned plane,
                             unsigned backdrop)
{
	const struct adv_tilemap *t = adv_backdrop(d->screens, backdrop);
	copy(g, d, t->tiles, g->shell.display.plane[plane].bank * ADV_TILE_BANK, t->tiles_size);
}

/* Columns from ADV_MAP_SIDE on lie in a wide map's second block. */
void adv_backdrop_place(struct game_state *g, const struct game_data *d, unsigned plane, unsigned backdrop,
                        struct adv_patch patch)
{
	const struct adv_tilemap *t = adv_backdrop(d->screens, backdrop);
	const struct adv_plane *p = &g->shell.display.plane[plane];
	unsigned cell = p->scaled ? 1 : 2;
	unsigned to = (p->block + patch.column / ADV_MAP_SIDE) * ADV_MAP_BLOCK +
	              (patch.row * ADV_MAP_SIDE + patch.column % ADV_MAP_SIDE) * cell;
	if (t->width && t->height)
		note_late(&g->shell.display,
		          (struct adv_write){ .from = (uint32_t)(t->cells - d->rom.bytes),
		                              .to = (uint16_t)to,
		                              .length = (uint16_t)(patch.width * cell),
		                              .from_step = (uint16_t)(t->width * cell),
		                              .to_step = (uint16_t)(ADV_MAP_SIDE * cell),
		                              .rows = patch.height,
		                              .kind = (uint8_t)(patch.flips ? ADV_WRITE_FLIPPED + patch.flips
		                                                            : ADV_WRITE_COPY) });
}

void adv_backdrop_load(struct game_state *g, const struct game_data *d, unsigned plane, unsigned backdrop,
                       struct adv_patch patch)
{
	adv_backdrop_load_colours(g, d, backdrop);
	adv_backdrop_load_tiles(g, d, plane, backdrop);
	adv_backdrop_place(g, d, plane, backdrop, patch);
}

static void place_frame(struct adv_display *display, struct adv_plane *p, const struct adv_frame *frame,
                        uint32_t number, unsigned first_tile)
{
	p->x = (int16_t)(frame->anchor_x % 16);
	p->y = (int16_t)(frame->anchor_y % 8);
	note_late(display, (struct adv_write){ .from = number,
	                                       .to = (uint16_t)(p->block * ADV_MAP_BLOCK),
	                                       .length = ADV_MAP_BLOCK,
	                                       .rows = 1,
	                                       .kind = ADV_WRITE_FRAME,
	                                       .first_tile = (uint16_t)first_tile });
}

/* Original: sub_80036E0, sub_8003914. */
void adv_plane_show_frame(struct game_state *g, const struct game_data *d, unsigned plane, unsigned anim,
                          unsigned variant, unsigned first_tile)
{
	struct adv_plane *p = &g->shell.display.plane[plane];
	const struct adv_script *script = adv_script_of(&d->sprites, anim, variant);
	for (const struct adv_command *c = script->command; c < script->command + script->count; c++) {
		if (c->op == ADV_OP_TILES)
			copy(g, d, d->rom.bytes + c->as.tiles.at,
			     p->bank * ADV_TILE_BANK + first_tile * TILE_BYTES,
			     (size_t)c->as.tiles.count * TILE_BYTES << c->as.tiles.deep);
		for (size_t i = 0; c->op == ADV_OP_PALETTE && i < c->as.palette.count; i++)
			g->video.bg_colours[c->as.palette.first + i] =
				le16(d->rom.bytes + c->as.palette.at + 2 * i);
		if (c->op != ADV_OP_SHOW)
			continue;
		const struct adv_frame *frame = adv_frame_of(&d->sprites, anim, c->as.show.frame);
		if (frame)
			place_frame(&g->shell.display, p, frame, anim << 16 | (uint32_t)c->as.show.frame,
			            first_tile);
		return;
	}
}

void adv_plane_load_graphic(struct game_state *g, const struct game_data *d, unsigned plane, unsigned graphic,
                            unsigned tiles)
{
	copy(g, d, d->rom.bytes + d->ui.graphic[graphic].tiles_at,
	     g->shell.display.plane[plane].bank * ADV_TILE_BANK + TILE_BYTES, (size_t)tiles * TILE_BYTES);
	adv_plane_load_colours(g, d, graphic, 0, ADV_FULL_COLOUR);
}

void adv_plane_load_colours(struct game_state *g, const struct game_data *d, unsigned graphic, unsigned row,
                            unsigned level)
{
	const uint8_t *colours = d->rom.bytes + d->ui.graphic[graphic].palette_at;
	for (size_t i = 0; i < 16; i++) {
		unsigned dimmed = 0;
		for (unsigned shift = 0; shift < 15; shift += 5)
			dimmed |= (le16(colours + 2 * i) >> shift & 31) * level / ADV_FULL_COLOUR << shift;
		g->video.bg_colours[16 * (size_t)row + i] = (uint16_t)dimmed;
	}
}

static void write_patch(struct game_state *g, unsigned plane, struct adv_patch patch, struct adv_write write)
{
	write.to = (uint16_t)(g->shell.display.plane[plane].block * ADV_MAP_BLOCK +
	                      2 * (patch.row * ADV_MAP_SIDE + patch.column));
	write.to_step = 2 * ADV_MAP_SIDE;
	write.length = 2 * patch.width;
	write.rows = patch.height;
	note(&g->shell.display, write);
}

void adv_plane_copy_cells(struct game_state *g, const struct game_data *d, unsigned plane,
                          enum adv_table_id table, size_t at, struct adv_patch patch)
{
	const uint8_t *bytes = adv_table(g, d, table);
	if (bytes)
		write_patch(g, plane, patch,
		            (struct adv_write){ .from = (uint32_t)(bytes + at - d->rom.bytes),
		                                .from_step = 2 * ADV_MAP_SIDE });
}

void adv_plane_count_cells(struct game_state *g, unsigned plane, unsigned first_cell, unsigned sheet_width,
                           struct adv_patch patch)
{
	write_patch(g, plane, patch,
	            (struct adv_write){ .from = first_cell,
	                                .from_step = (uint16_t)sheet_width,
	                                .kind = ADV_WRITE_COUNT });
}

void adv_plane_cover(struct game_state *g, const struct game_data *d, unsigned plane, unsigned graphic)
{
	const struct adv_plane *p = &g->shell.display.plane[plane];
	copy(g, d, d->rom.bytes + d->ui.graphic[graphic].tiles_at, p->bank * ADV_TILE_BANK + TILE_BYTES,
	     TILE_BYTES);
	fill(&g->shell.display, p->block * ADV_MAP_BLOCK, ADV_MAP_BLOCK, 1);
}

void adv_display_zero(struct game_state *g, unsigned at, unsigned length)
{
	fill(&g->shell.display, at, length, 0);
}

void adv_display_clear(struct game_state *g, unsigned planes, unsigned rows)
{
	for (int i = 0; i < ADV_PLANES; i++)
		if (planes >> i & 1)
			g->shell.display.rows_to_clear[i] = (uint8_t)rows;
}

void adv_display_scroll_lines(struct game_state *g, unsigned plane, int top, int bottom, int x, int y)
{
	struct adv_display *display = &g->shell.display;
	display->lines_use = ADV_LINES_SCROLL;
	display->lines_plane = (uint8_t)plane;
	for (int line = max32(top, 0); line < min32(bottom, GBA_HEIGHT); line++) {
		display->lines[line][0] = (int16_t)x;
		display->lines[line][1] = (int16_t)y;
	}
}

void adv_display_end_frame(struct adv_display *display)
{
	for (int i = 0; i < ADV_PLANES; i++) {
		const struct adv_plane *p = &display->plane[i];
		unsigned cells = display->rows_to_clear[i] * ADV_MAP_SIDE;
		if (cells > 0)
			fill(display, p->block * ADV_MAP_BLOCK, p->scaled ? cells : 2 * cells << p->tall,
			     p->scaled ? CLEAR_SCALED_CELLS : 0);
		display->rows_to_clear[i] = 0;
	}
	for (size_t i = 0; i < display->late_count; i++)
		note(display, display->late[i]);
	display->late_count = 0;
}
