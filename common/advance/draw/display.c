#include "advance/draw/display.h"

#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "gba/video/colour.h"

enum { TILE = 8, SIDE = ADV_MAP_SIDE * TILE, ROW_BYTES = 2 * ADV_MAP_SIDE };

struct adv_display_canvas {
	struct gba_compositor *compositor;
	uint8_t memory[ADV_BG_MEMORY];
	uint8_t pixels[ADV_PLANES][SIDE * SIDE]; /* each plane as it lies on the screen */
	struct gba_affine sheet[ADV_PLANES];
	uint32_t picture[GBA_WIDTH * GBA_HEIGHT];
};

struct adv_display_canvas *adv_display_canvas_new(void)
{
	struct adv_display_canvas *canvas = calloc(1, sizeof *canvas);
	if (canvas && (canvas->compositor = gba_compositor_new(GBA_WIDTH, GBA_HEIGHT)))
		return canvas;
	free(canvas);
	return NULL;
}

void adv_display_canvas_free(struct adv_display_canvas *canvas)
{
	if (canvas)
		gba_compositor_free(canvas->compositor);
	free(canvas);
}

static void put(uint8_t *memory, ptrdiff_t at, unsigned value)
{
	if (at >= 0 && at + 2 <= ADV_BG_MEMORY)
		put_le16(memory + at, (uint16_t)value);
}

/* Original: sub_80039E4, for a frame that is not flipped. */
static void write_frame(uint8_t *memory, const struct game_data *d, const struct adv_write *w)
{
	const struct adv_frame *frame = adv_frame_of(&d->sprites, w->from >> 16, w->from & UINT16_MAX);
	for (size_t i = 0; i < frame->piece_count; i++) {
		const uint8_t *oam = frame->pieces + i * ADV_PIECE_BYTES;
		uint8_t width, height;
		gba_sprite_size(le16(oam) >> 14, le16(oam + 2) >> 14, &width, &height);
		int column = ((le16(oam + 2) & 511) + (-frame->anchor_x & -16)) >> 3;
		int row = (oam[0] + (-frame->anchor_y & -TILE)) >> 3;
		unsigned cell = w->first_tile + (le16(oam + 4) & ~(ADV_CELL_FLIP_X | ADV_CELL_FLIP_Y));
		for (int y = row; y < row + height / TILE; y++)
			for (int x = column; x < column + width / TILE; x++)
				put(memory, w->to + (ptrdiff_t)y * ROW_BYTES + (ptrdiff_t)x * 2, cell++);
	}
}

static void write_row(uint8_t *memory, const struct rom *rom, const struct adv_write *w, size_t row)
{
	unsigned flips = w->kind > ADV_WRITE_FLIPPED ? w->kind - ADV_WRITE_FLIPPED : 0;
	size_t from = w->from + (flips & ADV_FLIP_Y ? w->rows - 1 - row : row) * w->from_step;
	size_t to = w->to + row * w->to_step;
	if (w->kind == ADV_WRITE_FILL || w->kind == ADV_WRITE_COUNT) {
		for (size_t i = 0; i < w->length; i += 2)
			put(memory, (ptrdiff_t)(to + i),
			    (unsigned)(from + (w->kind == ADV_WRITE_COUNT ? i / 2 : 0)));
	} else if (to < ADV_BG_MEMORY && rom_holds(rom, from, w->length)) {
		if (!flips)
			memcpy(memory + to, rom->bytes + from,
			       (size_t)min32(w->length, ADV_BG_MEMORY - (int)to));
		for (size_t i = 0; flips && i < w->length; i += 2)
			put(memory, (ptrdiff_t)(to + i),
			    le16(rom->bytes + from + (flips & ADV_FLIP_X ? w->length - 2 - i : i)) ^
			            flips * ADV_CELL_FLIP_X);
	}
}

static void fill_memory(uint8_t *memory, const struct game_data *d, const struct adv_display *display)
{
	memset(memory, 0, ADV_BG_MEMORY);
	for (const struct adv_write *w = display->write; w < display->write + display->write_count; w++) {
		if (w->kind == ADV_WRITE_FRAME)
			write_frame(memory, d, w);
		for (size_t row = 0; w->kind != ADV_WRITE_FRAME && row < w->rows; row++)
			write_row(memory, &d->rom, w, row);
	}
}

/* One row of a cell's tile, as indices of colours. */
static void paint_dots(uint8_t to[TILE], const uint8_t *memory, const struct adv_plane *p, unsigned cell,
                       unsigned y)
{
	size_t row = (cell & ADV_CELL_TILE) * TILE + (cell & ADV_CELL_FLIP_Y ? ~y : y) % TILE;
	size_t at = (size_t)p->bank * ADV_TILE_BANK + (row * TILE >> !p->deep);
	unsigned flip = cell & ADV_CELL_FLIP_X ? TILE - 1 : 0, bank = cell >> ADV_CELL_BANK_SHIFT << 4;
	if (at >= ADV_BG_MEMORY) {
		memset(to, 0, TILE);
	} else if (p->deep && !flip) {
		memcpy(to, memory + at, TILE);
	} else if (p->deep) {
		for (unsigned x = 0; x < TILE; x++)
			to[x ^ flip] = memory[at + x];
	} else {
		uint32_t pens = le32(memory + at);
		for (unsigned x = 0; x < TILE; x++, pens >>= 4)
			to[x ^ flip] = (uint8_t)(pens & 15 ? bank | (pens & 15) : 0);
	}
}

static void paint_line(uint8_t *to, const uint8_t *memory, const struct adv_plane *p, unsigned left,
                       unsigned y)
{
	uint8_t line[GBA_WIDTH + TILE];
	y %= SIDE << p->tall;
	for (unsigned i = 0; i < sizeof line; i += TILE) {
		unsigned x = (left + i) & ((SIDE << p->wide) - 1);
		size_t block = p->block + x / SIDE + (y / SIDE << p->wide);
		size_t at = block * ADV_MAP_BLOCK + y % SIDE / TILE * ROW_BYTES + x % SIDE / TILE * 2;
		paint_dots(line + i, memory, p, le16(memory + at % ADV_BG_MEMORY), y);
	}
	memcpy(to, line + left % TILE, GBA_WIDTH);
}

static struct gba_affine paint_plane(uint8_t *pixels, const uint8_t *memory,
                                     const struct adv_display *display, unsigned number)
{
	const struct adv_plane *p = &display->plane[number];
	if (p->scaled) {
		const uint8_t *map = memory + (size_t)p->block * ADV_MAP_BLOCK;
		for (unsigned y = 0; y < SIDE; y++)
			for (unsigned x = 0; x < SIDE; x += TILE)
				paint_dots(&pixels[y * SIDE + x], memory, p,
				           map[y / TILE * ADV_MAP_SIDE + x / TILE], y);
		return (struct gba_affine){ .pixels = pixels,
			                    .side = SIDE,
			                    .matrix = { display->zoom.step, 0, 0, display->zoom.step },
			                    .x = display->zoom.x,
			                    .y = display->zoom.y };
	}
	bool by_line = display->lines_use == ADV_LINES_SCROLL && display->lines_plane == number;
	for (int y = 0; y < GBA_HEIGHT; y++)
		paint_line(pixels + (ptrdiff_t)y * SIDE, memory, p,
		           (unsigned)(by_line ? display->lines[y][0] : p->x),
		           (unsigned)(y + (by_line ? display->lines[y][1] : p->y)));
	return (struct gba_affine){ .pixels = pixels, .side = SIDE, .matrix = { 256, 0, 0, 256 } };
}

static void shape_beams(struct gba_effects *lines, const struct game_state *g)
{
	for (int y = 0; y < GBA_HEIGHT; y++) {
		lines[y] = g->video.effects;
		for (int i = 0; i < 2; i++) {
			lines[y].window[i].left = (uint8_t)(g->shell.display.lines[y][i] >> 8);
			lines[y].window[i].right = (uint8_t)g->shell.display.lines[y][i];
		}
	}
}

/* Sprites are laid out as for a view that is the console's screen. */
static void add_sprites(struct game_view *view, const struct game_state *g, struct gba_scene *scene)
{
	struct game_picture whole = view->picture;
	view->is_console = true;
	view->picture.width = GBA_WIDTH;
	view->picture.height = GBA_HEIGHT;
	view->picture.left = g->video.scenery.x;
	view->picture.top = g->video.scenery.y;
	view->framing = (struct adv_framing){ .visible = { 0, 0, GBA_WIDTH, GBA_HEIGHT } };
	adv_draw_sprites(view, g, scene);
	view->picture = whole;
}

void adv_draw_display(struct game_view *view, const struct game_state *g)
{
	struct adv_display_canvas *canvas = view->display;
	const struct adv_display *display = &g->shell.display;
	struct gba_scene scene = { .background_colours = g->video.bg_colours,
		                   .sprite_colours = g->video.sprite_colours,
		                   .effects = g->video.effects };
	fill_memory(canvas->memory, view->data, display);
	for (unsigned i = 0; i < ADV_PLANES; i++) {
		if (!(display->layers >> i & 1))
			continue;
		canvas->sheet[i] = paint_plane(canvas->pixels[i], canvas->memory, display, i);
		scene.backgrounds[i] = (struct gba_background){ .affine = &canvas->sheet[i],
			                                        .priority = display->plane[i].priority };
	}
	if (display->lines_use == ADV_LINES_BEAMS) {
		shape_beams(view->line_effects, g);
		scene.line_effects = view->line_effects;
	}
	add_sprites(view, g, &scene);
	if (!(display->layers & GBA_LAYER_SPRITES))
		scene.sprite_count = 0;
	gba_compose(canvas->compositor, &scene, canvas->picture);

	struct game_picture *picture = &view->picture;
	for (int i = 0; i < picture->width * picture->height; i++)
		picture->pixels[i] = COLOUR_OPAQUE;
	uint32_t *corner = picture->pixels + (ptrdiff_t)(picture->height - GBA_HEIGHT) / 2 * picture->width +
	                   (picture->width - GBA_WIDTH) / 2;
	for (ptrdiff_t y = 0; y < GBA_HEIGHT; y++)
		memcpy(corner + y * picture->width, canvas->picture + y * GBA_WIDTH,
		       GBA_WIDTH * sizeof *corner);
}
