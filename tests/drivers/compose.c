/* Tests the compositor on scenes of its own.
 *   compose paths SEED COUNT     short cuts give the same bytes as going pixel by pixel
 *   compose shapes SEED COUNT    layers and sprites land where a plain model puts them
 *   compose CASE                 prints the colours of a small fixed scene; see `cases` */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "gba/video/colour.h"
#include "gba/video/compositor.h"

enum { MAX_SIDE = 100, MAX_SPRITES = 24, MAP_SIDE = 16 };

static uint32_t seed;
static uint8_t tile_bytes[(GBA_TILE_SLOTS + 1) * GBA_TILE_BYTES];
static uint32_t offsets[GBA_TILE_SLOTS];
static uint16_t colours[2][GBA_COLOURS], maps[GBA_BACKGROUNDS][MAP_SIDE * MAP_SIDE];
static struct gba_scroll lines[GBA_BACKGROUNDS][MAX_SIDE];
static struct gba_affine affines[GBA_BACKGROUNDS];
static struct gba_effects line_effects[MAX_SIDE];
static struct gba_sprite sprites[MAX_SPRITES];
static uint32_t got[MAX_SIDE * MAX_SIDE], narrow[MAX_SIDE * MAX_SIDE], wanted[MAX_SIDE * MAX_SIDE];

static int below(int limit)
{
	seed = seed * 1664525 + 1013904223;
	return (int)((seed >> 8) % (uint32_t)limit);
}

static struct gba_scene empty_scene(void)
{
	return (struct gba_scene){ .background_colours = colours[0],
		                   .sprite_colours = colours[1],
		                   .sprite_tiles = { tile_bytes, offsets },
		                   .sprites = sprites };
}

static void random_art(void)
{
	for (size_t i = 0; i < sizeof tile_bytes; i++)
		tile_bytes[i] = (uint8_t)(below(2) * below(16) | below(2) * below(16) << 4 |
		                          (i / GBA_TILE_BYTES % 4 ? 0 : 0x11));
	for (uint32_t i = 0; i < GBA_TILE_SLOTS; i++)
		offsets[i] = below(8) ? (i + 1) * GBA_TILE_BYTES : 0;
	for (int i = 0; i < 2 * GBA_COLOURS; i++)
		colours[i % 2][i / 2] = (uint16_t)below(1 << 16);
}

static struct gba_background random_background(int n)
{
	for (int i = 0; i < MAP_SIDE * MAP_SIDE; i++)
		maps[n][i] = (uint16_t)(below(2) ? maps[n][i] : below(1 << 16));
	for (int y = 0; y < MAX_SIDE; y++)
		lines[n][y] = y && below(4) ? (struct gba_scroll){ lines[n][y - 1].x, lines[n][y - 1].y + 1,
			                                           false, !below(9) }
		                            : (struct gba_scroll){ below(300) - 150, below(300) - 150,
			                                           below(2), false };
	affines[n] = (struct gba_affine){ tile_bytes, 1 + below(128), .x = below(20000) - 5000,
		                          .y = below(20000) - 5000 };
	for (int i = 0; i < 4; i++)
		affines[n].matrix[i] = (int16_t)(below(800) - 400);
	return (struct gba_background){ .map = below(4) ? maps[n] : NULL,
		                        .columns = 1 + below(2) * below(MAP_SIDE),
		                        .rows = 1 + below(MAP_SIDE),
		                        .tiles = { tile_bytes, offsets },
		                        .lines = lines[n],
		                        .priority = below(4),
		                        .affine = below(6) ? NULL : &affines[n] };
}

static struct gba_sprite random_sprite(bool with_effects)
{
	struct gba_sprite s = { .x = below(240) - 135,
		                .y = below(180) - 80,
		                .tile = below(GBA_TILE_SLOTS),
		                .palette = below(16),
		                .priority = below(4),
		                .flip_x = below(2),
		                .flip_y = below(2),
		                .mode = with_effects && !below(3) ? below(3) : 0,
		                .affine = !below(3) };
	gba_sprite_size(below(3), below(4), &s.width, &s.height);
	s.doubled = s.affine && below(2);
	for (int i = 0; i < 4; i++)
		s.matrix[i] = (int16_t)(below(800) - 400);
	return s;
}

static uint8_t random_layers(void)
{
	return below(3) ? GBA_LAYER_ALL - below(2) * GBA_SHOW_EFFECT : below(64);
}

static struct gba_effects random_effects(void)
{
	struct gba_effects e = { .sprite_window_on = !below(4),
		                 .sprite_window_shows = random_layers(),
		                 .outside_shows = random_layers(),
		                 .effect = below(4),
		                 .upper = random_layers(),
		                 .lower = below(2) * random_layers(),
		                 .upper_weight = below(20),
		                 .lower_weight = below(20),
		                 .fade = below(20) };
	if (!below(4)) {
		e.upper_weight = 16;
		e.lower_weight = 0;
	}
	for (int i = 0; i < 2; i++)
		e.window[i] = (struct gba_window){ !below(3),
			                           random_layers(),
			                           below(2) * below(50),
			                           below(50),
			                           MAX_SIDE - below(2) * below(60),
			                           below(MAX_SIDE) };
	return e;
}

static int pen_of(int slot, int x, int y)
{
	uint32_t offset = offsets[slot % GBA_TILE_SLOTS];
	return offset ? tile_bytes[offset + y * 4 + x / 2] >> x % 2 * 4 & 15 : 0;
}

static int affine_index(const struct gba_affine *a, int x, int y)
{
	int u = (a->x + a->matrix[0] * x + a->matrix[1] * y) >> 8,
	    v = (a->y + a->matrix[2] * x + a->matrix[3] * y) >> 8;
	return u >= 0 && u < a->side && v >= 0 && v < a->side ? a->pixels[v * a->side + u] : 0;
}

static int background_index(const struct gba_background *b, int x, int y)
{
	if (b->affine)
		return affine_index(b->affine, x, y);
	if (!b->map || b->lines[y].hidden)
		return 0;
	int width = b->columns * 8, height = b->rows * 8;
	int u = (b->lines[y].x + x + 100 * width) % (2 * width), v = (b->lines[y].y + 100 * height) % height;
	u = u >= width && b->lines[y].mirrored ? 2 * width - 1 - u : u % width;
	int entry = b->map[v / 8 * b->columns + u / 8];
	int pen = pen_of(entry, entry & 0x400 ? 7 - u % 8 : u % 8, entry & 0x800 ? 7 - v % 8 : v % 8);
	return pen ? entry >> 12 << 4 | pen : 0;
}

/* -1 outside the sprite. */
static int sprite_pen(const struct gba_sprite *s, int x, int y)
{
	int box_width = s->width << s->doubled, box_height = s->height << s->doubled;
	x -= s->x;
	y -= s->y;
	int u = s->flip_x ? s->width - 1 - x : x, v = s->flip_y ? s->height - 1 - y : y;
	if (s->affine) {
		u = ((s->matrix[0] * (x - box_width / 2) + s->matrix[1] * (y - box_height / 2)) >> 8) +
		    s->width / 2;
		v = ((s->matrix[2] * (x - box_width / 2) + s->matrix[3] * (y - box_height / 2)) >> 8) +
		    s->height / 2;
	}
	if (x < 0 || x >= box_width || y < 0 || y >= box_height || u < 0 || u >= s->width || v < 0 ||
	    v >= s->height)
		return -1;
	return pen_of(s->tile + v / 8 * (s->width / 8) + u / 8, u % 8, v % 8);
}

static uint32_t model(const struct gba_scene *scene, int x, int y)
{
	int below_split = scene->split.background_colours && y >= scene->split.line;
	const uint16_t *of_backgrounds = colours[below_split], *of_sprites = colours[!below_split];
	int priority = 4, colour = of_backgrounds[0];
	for (const struct gba_sprite *s = sprites; s < sprites + scene->sprite_count; s++) {
		int pen = s->priority < priority ? sprite_pen(s, x, y) : -1;
		if (pen > 0)
			colour = of_sprites[s->palette * 16 + pen];
		if (pen > 0 || (pen == 0 && priority < 4))
			priority = s->priority;
	}
	for (const struct gba_background *b = scene->backgrounds; b < scene->backgrounds + GBA_BACKGROUNDS;
	     b++) {
		if (b->priority < priority && background_index(b, x, y)) {
			colour = of_backgrounds[background_index(b, x, y)];
			priority = b->priority;
		}
	}
	return colour_from_15_bits((uint32_t)colour);
}

static bool agrees(bool with_effects)
{
	int width = 1 + below(MAX_SIDE), height = 1 + below(MAX_SIDE);
	struct gba_compositor *compositor = gba_compositor_new(width, height);
	struct gba_scene scene = empty_scene();
	if (!compositor)
		return false;
	for (int picture = 0; picture < 2; picture++) { /* the first must leave no trace in the second */
		for (int i = 0; i < GBA_BACKGROUNDS; i++)
			scene.backgrounds[i] = random_background(i);
		scene.sprite_count = (size_t)below(MAX_SPRITES);
		for (size_t i = 0; i < scene.sprite_count; i++)
			sprites[i] = random_sprite(with_effects);
		if (with_effects)
			scene.effects = random_effects();
		for (int y = 0; with_effects && y < height; y++)
			line_effects[y] = y && below(4) ? line_effects[y - 1] : random_effects();
		scene.line_effects = with_effects && below(2) ? line_effects : NULL;
		scene.split =
			(struct gba_split){ below(MAX_SIDE) - 10, below(2) ? colours[1] : NULL, colours[0] };
		gba_compose(compositor, &scene, got);
	}
	scene.method = GBA_SIXTEEN_AT_A_TIME;
	gba_compose(compositor, &scene, narrow);
	scene.method = GBA_PIXEL_BY_PIXEL;
	if (with_effects)
		gba_compose(compositor, &scene, wanted);
	for (int i = 0; !with_effects && i < width * height; i++)
		wanted[i] = model(&scene, i % width, i / width);
	gba_compositor_free(compositor);
	size_t size = sizeof *got * width * height;
	return memcmp(got, wanted, size) == 0 && memcmp(narrow, wanted, size) == 0;
}

/* A grey background with a solid 8 x 8 sprite of another grey at x = 0, and one more at 8 if asked for. */
static const struct fixed_case {
	const char *name;
	struct gba_effects effects;
	uint8_t second_mode;
	int line_cycles;
} cases[] = {
	{ "plain", .line_cycles = 9 },
	{ "cycles", .line_cycles = 8 },
	{ "darken", .effects = { .effect = GBA_EFFECT_DARKEN, .upper = GBA_LAYER_ALL, .fade = 5 } },
	{ "brighten", .effects = { .effect = GBA_EFFECT_BRIGHTEN, .upper = GBA_LAYER_SPRITES, .fade = 5 } },
	{ "mix", .effects = { .effect = GBA_EFFECT_MIX,
	                      .upper = GBA_LAYER_SPRITES,
	                      .lower = 1,
	                      .upper_weight = 8,
	                      .lower_weight = 4 } },
	{ "above-fade", .second_mode = GBA_SPRITE_TRANSLUCENT,
	  .effects = { .effect = GBA_EFFECT_DARKEN,
	               .upper = GBA_LAYER_ALL,
	               .lower = GBA_LAYER_ALL,
	               .upper_weight = 16,
	               .fade = 16 } },
	{ "sprite-window", .second_mode = GBA_SPRITE_WINDOW,
	  .effects = { .sprite_window_on = true,
	               .sprite_window_shows = GBA_LAYER_ALL,
	               .outside_shows = 0x1F,
	               .effect = GBA_EFFECT_BRIGHTEN,
	               .upper = GBA_LAYER_ALL,
	               .fade = 16 } },
	{ "window",
	  .effects = { .window = { { true, GBA_LAYER_SPRITES, 8, 0, 24, 1 } }, .outside_shows = 1 } },
};

/* Prints the colour under the first sprite, under the second, and beside them. */
static int print_case(const struct fixed_case *c)
{
	struct gba_scene scene = empty_scene();
	memset(tile_bytes, 0x11, sizeof tile_bytes);
	offsets[0] = GBA_TILE_BYTES;
	colours[0][1] = 10 * 0x421;
	colours[1][1] = 21 * 0x421;
	sprites[0] = (struct gba_sprite){ .width = 8, .height = 8 };
	sprites[1] = (struct gba_sprite){ .x = 8, .width = 8, .height = 8, .mode = c->second_mode };
	scene.sprite_count = 2;
	scene.backgrounds[0] =
		(struct gba_background){ maps[0], 1, 1, { tile_bytes, offsets }, lines[0], 1, NULL };
	scene.effects = c->effects;
	scene.line_cycles = c->line_cycles;
	struct gba_compositor *compositor = gba_compositor_new(24, 1);
	if (!compositor)
		return 1;
	gba_compose(compositor, &scene, got);
	gba_compositor_free(compositor);
	for (int x = 0; x < 24; x += 8)
		printf("%02x%02x%02x%c", got[x] & 255, got[x] >> 8 & 255, got[x] >> 16 & 255,
		       x < 16 ? ' ' : '\n');
	return 0;
}

int main(int argc, char *argv[])
{
	for (size_t i = 0; argc == 2 && i < COUNT_OF(cases); i++)
		if (strcmp(argv[1], cases[i].name) == 0)
			return print_case(&cases[i]);
	if (argc != 4)
		return 2;
	seed = (uint32_t)strtoul(argv[2], NULL, 10);
	random_art();
	long count = strtol(argv[3], NULL, 10);
	for (long i = 0; i < count; i++) {
		if (!agrees(strcmp(argv[1], "paths") == 0)) {
			printf("scene %ld differs\n", i);
			return 1;
		}
	}
	printf("%ld scenes agree\n", count);
	return 0;
}
