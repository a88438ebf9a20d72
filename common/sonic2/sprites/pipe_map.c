#include "sonic2/sprites/pipe_map.h"

#include <stdlib.h>

#include "base/fixed.h"
#include "classic/extract/screens.h"
#include "classic/sprites/sprite.h"
#include "classic/sprites/trace.h"
#include "io/paint.h"
#include "sonic2/tables/tables.h"

/* The picture is cut open straight above the floor, and has a margin for what lies on the cut. */
enum { STEP_PX = 24, ANGLE_PX = 3, MARGIN = 48, HEIGHT = 256 * ANGLE_PX + 2 * MARGIN, BAND_HEIGHT = 32 };
enum { MIDDLE = HEIGHT / 2, WALL = 64 * ANGLE_PX, RIM = 24, LANE = 16, LANE_WIDTH = 16, HOOP_WIDTH = 4 };
enum { HOOP_STEPS = 4, LAST_STEPS = 8, MOST_SEGMENTS = 256, MOST_STEPS = 24 * MOST_SEGMENTS };
enum { ARCH_RINGS = 7, ARCH_GAP = 16 /* of angle */, ARCH_HUE = 2 /* of its cycle of four */, QUOTAS = 4 };
/* The objects, and their frames at the distance that fits this scale. */
enum { KIND_EMERALD = 0x59, KIND_RING = 0x60, KIND_BOMB, RING_FRAME = 8, BOMB_FRAME = 7, EMERALD_FRAME = 9 };
/* In the stage's own line of the palette. The arch and the emerald borrow the ring's three shades. */
enum { STAGE_LINE = 3 * MD_LINE_COLOURS, FLOOR = STAGE_LINE + 3, TRIM, BENT_TRIM, BENT_FLOOR };
enum { SKY = 7 }; /* the colour at the top of the background */
enum { SHADES = STAGE_LINE + 11, SHADE_COUNT = 3, WHITE = MD_COLOUR_BITS, LABEL_SIZE = 48, TEXT_SCALE = 2 };

struct map {
	struct extraction *x;
	const struct classic_source *source;
	const struct pipe *pipe;
	struct tracer *tracer;
	struct trace trace;
	struct sprite sprite;
	uint8_t vram[MD_TILES * MD_TILE_BYTES];
	uint16_t colours[MD_COLOURS];
	struct cutout ring, bomb, emerald, arch;
	int steps;
	uint8_t bend[MOST_STEPS];
};

/* Row `entry` of the table `shades` replaces the ring's colours, if the ROM has it. Table 0 is none. */
static struct cutout portray(struct map *m, unsigned kind, size_t frame, unsigned shades, size_t entry)
{
	struct sprite *s = &m->sprite;
	struct error unused;
	size_t code;
	memset(&m->trace, 0, sizeof m->trace);
	if (classic_follow_pointer(m->source, S2_TABLE_OBJECTCODE, 4 * ((size_t)kind - 1), &code, &unused))
		trace_routine(m->tracer, (uint32_t)code, (struct trace_object){ kind, 0 }, 0, 0, &m->trace);
	if (!m->trace.looks)
		return (struct cutout){ 0 };
	sprite_clear(s, m->source);
	s->mappings = m->trace.look->mappings;
	s->art = m->trace.look->art;
	memcpy(s->palette, m->colours, sizeof m->colours);
	const size_t size = (size_t)2 * SHADE_COUNT;
	const uint8_t *words = shades ? classic_entry(m->source, shades, size * entry, size, &unused) : NULL;
	for (size_t i = 0; words && i < SHADE_COUNT; i++)
		s->palette[SHADES + i] = be16(words + 2 * i);
	return sprite_cut_from_vram(m->x, s, m->vram, frame);
}

static bool load_art(struct map *m, struct error *err)
{
	unsigned number = m->pipe->number;
	if (!classic_palette_load(m->colours, m->source, PIPE_PALETTE, err) ||
	    !classic_palette_load(m->colours, m->source, PIPE_FIRST_STAGE_PALETTE + number, err) ||
	    !classic_cue_load(m->vram, m->source, PIPE_CUE, err) ||
	    !classic_cue_load(m->vram, m->source, PIPE_BOMB_CUE, err))
		return false;
	m->ring = portray(m, KIND_RING, RING_FRAME, 0, 0);
	m->bomb = portray(m, KIND_BOMB, BOMB_FRAME, 0, 0);
	m->emerald = portray(m, KIND_EMERALD, EMERALD_FRAME, S2_TABLE_EMERALDCOLOURS, number);
	m->arch = portray(m, KIND_RING, RING_FRAME, S2_TABLE_ARCHCOLOURS, ARCH_HUE);
	return true;
}

/* The track goes on past the emerald, but nobody gets there. */
static void lay_track(struct map *m)
{
	const struct pipe *pipe = m->pipe;
	for (size_t i = 0; i < 2 * pipe->segments && i < (size_t)2 * MOST_SEGMENTS; i++) {
		struct pipe_stretch stretch = pipe_shape_of(pipe, i / 2)->stretch[i % 2];
		while (stretch.steps-- > 0 && m->steps < MOST_STEPS)
			m->bend[m->steps++] = (uint8_t)stretch.bend;
	}
	const struct pipe_object *last = pipe->objects ? &pipe->object[pipe->objects - 1] : NULL;
	if (last && last->kind == PIPE_EMERALD && last->step >= 0)
		m->steps = min32(m->steps, last->step + LAST_STEPS);
}

/* The player's left is up. */
static int row_of(int angle)
{
	return MARGIN + ANGLE_PX * ((PIPE_FLOOR_ANGLE + 128 - angle) & UINT8_MAX);
}

/* The game has pictures of the pipe only in perspective, so this is a drawing of its rims, lanes and hoops.
 */
static unsigned colour_at(const struct map *m, int x, int y)
{
	int out = y < MIDDLE ? MIDDLE - 1 - y : y - MIDDLE;
	bool is_trim = out >= WALL - RIM || (out >= LANE && out < LANE + LANE_WIDTH) ||
	               x % (HOOP_STEPS * STEP_PX) < HOOP_WIDTH;
	if (out >= WALL)
		return SKY;
	if (m->bend[x / STEP_PX] == PIPE_STRAIGHT)
		return is_trim ? TRIM : FLOOR;
	return is_trim ? BENT_TRIM : BENT_FLOOR;
}

static void put_text(struct cutout *band, int x, int y, const char *text)
{
	enum { WIDTH = LABEL_SIZE * PAINT_CELL_WIDTH };
	if (y >= band->top + band->height || y + TEXT_SCALE * PAINT_CELL_HEIGHT <= band->top)
		return;
	uint32_t dots[WIDTH * PAINT_CELL_HEIGHT] = { 0 };
	struct paint_surface surface = paint_surface_of(dots, WIDTH, PAINT_CELL_HEIGHT);
	int width = TEXT_SCALE * min32(paint_text(&surface, 0, 0, PAINT_WHITE, text), WIDTH);
	for (int v = max32(band->top - y, 0);
	     v < min32(band->top + band->height - y, TEXT_SCALE * PAINT_CELL_HEIGHT); v++)
		for (int u = max32(-x, 0); u < min32(band->width - x, width); u++)
			if (dots[v / TEXT_SCALE * WIDTH + u / TEXT_SCALE])
				band->pixels[(y + v - band->top) * band->width + x + u] = WHITE;
}

/* The rings that the stage asks for at its check of that number, which end at `x`. */
static void put_quota(const struct map *m, struct cutout *band, int x, size_t check)
{
	struct error unused;
	size_t at = (size_t)QUOTAS * m->pipe->number + check;
	const uint8_t *lone = classic_entry(m->source, S2_TABLE_LONEQUOTAS, at, 1, &unused),
		      *pair = classic_entry(m->source, S2_TABLE_PAIRQUOTAS, at, 1, &unused);
	if (check >= QUOTAS || !lone || !pair)
		return;
	char text[LABEL_SIZE];
	snprintf(text, sizeof text, "%u rings alone, %u with Tails", *lone, *pair);
	put_text(band, x - TEXT_SCALE * paint_text_width(text), PAINT_CELL_HEIGHT / 2, text);
}

/* The arch spans the open half. A white line under it shows where the rings are counted. */
static void put_checkpoint(const struct map *m, struct cutout *band, int x)
{
	for (int y = max32(band->top, MIDDLE - WALL); y < min32(band->top + band->height, MIDDLE + WALL); y++)
		for (int u = max32(x - HOOP_WIDTH / 2, 0); u < min32(x + HOOP_WIDTH / 2, band->width); u++)
			band->pixels[(y - band->top) * band->width + u] = WHITE;
	for (int i = 0; i < ARCH_RINGS; i++)
		cutout_paste(band, &m->arch, x, row_of(128 + ARCH_GAP * (i + 1)));
}

static void paint_band(const void *map, struct cutout *band)
{
	static const char *const bends[] = { "straight", "turn", "rise", "drop" };
	const struct map *m = map;
	uint16_t *to = band->pixels;
	for (int y = band->top; y < band->top + band->height; y++)
		for (int x = 0; x < band->width; x++)
			*to++ = m->colours[colour_at(m, x, y)] & MD_COLOUR_BITS;
	for (int step = 0; step < m->steps; step++)
		if (step == 0 || m->bend[step] != m->bend[step - 1])
			put_text(band, step * STEP_PX + HOOP_WIDTH, HEIGHT - TEXT_SCALE * PAINT_CELL_HEIGHT,
			         bends[m->bend[step]]);
	size_t checks = 0;
	for (const struct pipe_object *o = m->pipe->object; o < m->pipe->object + m->pipe->objects; o++) {
		int x = o->step * STEP_PX;
		if (o->step < 0)
			continue;
		if (o->kind == PIPE_CHECKPOINT)
			put_checkpoint(m, band, x);
		else if (o->kind == PIPE_EMERALD)
			cutout_paste(band, &m->emerald, x, MIDDLE);
		else
			cutout_paste(band, o->kind == PIPE_RING ? &m->ring : &m->bomb, x, row_of(o->angle));
		if (o->kind == PIPE_CHECKPOINT || o->kind == PIPE_EMERALD)
			put_quota(m, band, x, checks++);
	}
}

void pipe_write_map(struct extraction *x, const struct classic_source *source, const struct pipe *pipe,
                    const char *folder)
{
	struct output out;
	struct error err;
	struct map *m = extraction_allocate(x, sizeof *m);
	if (!m)
		return;
	m->x = x;
	m->source = source;
	m->pipe = pipe;
	lay_track(m);
	if (m->steps && output_file_name(&out, x, "%s/act-objects.png", folder)) {
		m->tracer = tracer_make(source->rom, CLASSIC_SONIC2);
		if (!m->tracer)
			extraction_failed(x, NULL, &(struct error){ "out of memory" });
		else if (!load_art(m, &err))
			classic_special_damaged(x, pipe->number, &err);
		else
			cutout_write_bands(&out, m->steps * STEP_PX, HEIGHT, BAND_HEIGHT, paint_band, m,
			                   md_colour_rgba);
	}
	free(m->ring.pixels);
	free(m->bomb.pixels);
	free(m->emerald.pixels);
	free(m->arch.pixels);
	free(m->tracer);
	free(m);
}
