#include "terrain.h"

#include <stdlib.h>
#include <string.h>

#include "base/fixed.h"

enum { BOTH = PLANES };

static struct plane *planes;
static int chosen;
static enum matter pouring;

static bool on_map(int x, int y)
{
	if (!planes)
		script_fail("there is no level here");
	return x >= 0 && y >= 0 && x < planes->matter.width && y < planes->matter.height;
}

/* Ground in both planes is seen only in the back one, so it does not cover the player's feet. */
static void pour(int x, int y)
{
	for (int i = 0; i < PLANES && on_map(x, y); i++) {
		uint8_t *matter = canvas_at(&planes[i].matter, x, y);
		if ((chosen == i || chosen == BOTH) && (*matter == AIR || pouring == AIR))
			*matter = pouring == EARTH && i == FRONT ? HARD : pouring;
	}
}

static void set_angle(int x, int y, uint8_t angle)
{
	for (int i = 0; i < PLANES && on_map(x, y); i++)
		if (chosen == i || chosen == BOTH)
			*canvas_at(&planes[i].angles, x / TILE, y / TILE) = angle;
}

static void plane(const struct call *call)
{
	chosen = arg_choice(call, 0, (const char *const[]){ "back", "front", "both", NULL });
	if (on_map(0, 0))
		draw_switch(&planes[chosen % PLANES].picture);
}

static void matter(const struct call *call)
{
	pouring = arg_choice(call, 0, (const char *const[]){ "air", "earth", "hard", "ledge", NULL });
}

/* How far the surface has dropped, `along` a stretch. */
static number drop_at(number along, int length, int drop, bool curved)
{
	return curved ? (ONE - cosine(along * 180 / length)) * drop / 2 : along * drop / length;
}

static void ground(const struct call *call)
{
	int left = arg_int(call, 0);
	int top = arg_int(call, 1);
	int length = arg_within(call, 2, 1, INT16_MAX);
	int drop = arg_int(call, 3);
	int depth = arg_int(call, 4);
	bool curved = arg_choice(call, 5, (const char *const[]){ "straight", "curved", NULL });
	uint8_t angle = 0;
	for (int i = 0; i < length; i++) {
		if (drop && i % TILE == 0)
			angle = angle_of(TILE * ONE, drop_at((i + TILE) * ONE, length, drop, curved) -
			                                     drop_at(i * ONE, length, drop, curved));
		int surface = top + rounded(drop_at(i * ONE + ONE / 2, length, drop, curved));
		for (int y = surface; y < surface + depth && on_map(left + i, y); y++)
			pour(left + i, y);
		set_angle(left + i, pouring == AIR ? surface + depth : surface, angle);
	}
}

/* A quarter of a circle to run inside: a band, or with no thickness all of the square's corner. */
static void bend(const struct call *call)
{
	int centre_x = arg_int(call, 0);
	int centre_y = arg_int(call, 1);
	int radius = arg_int(call, 2);
	int across = arg_within(call, 3, -1, 1);
	int down = arg_within(call, 4, -1, 1);
	int thickness = arg_int(call, 5);
	int inner = 2 * radius; /* in half pixels, to measure to a pixel's centre */
	int outer = thickness ? inner + 2 * thickness : 2 * inner;
	for (int j = 0; j < radius + max32(thickness, 1); j++) {
		for (int i = 0; i < radius + max32(thickness, 1); i++) {
			int x = across > 0 ? centre_x + i : centre_x - 1 - i;
			int y = down > 0 ? centre_y + j : centre_y - 1 - j;
			int square = (2 * i + 1) * (2 * i + 1) + (2 * j + 1) * (2 * j + 1);
			if (square < inner * inner || square > outer * outer)
				continue;
			if (thickness || (i < radius && j < radius))
				pour(x, y);
			number dx = (i / TILE * TILE + TILE / 2) * across * ONE;
			number dy = (j / TILE * TILE + TILE / 2) * down * ONE;
			if (square < (inner + 4) * (inner + 4))
				set_angle(x, y, angle_of(dy, -dx));
		}
	}
}

static bool is_earth(const struct canvas *matter, int x, int y)
{
	return x < 0 || x >= matter->width || y >= matter->height || *canvas_at(matter, x, y) == EARTH;
}

/* Earth is `turf` as far down as that picture has paint, then `rock`, with `rim` along walls and ceilings. */
static void paint_earth(struct plane *plane)
{
	const struct canvas *turf = picture_named("turf");
	const struct canvas *rock = picture_named("rock");
	const struct canvas *rim = picture_named("rim");
	const struct canvas *matter = &plane->matter;
	int *depth = script_alloc((size_t)matter->width * sizeof *depth);
	for (int y = 0; y < matter->height; y++) {
		for (int x = 0; x < matter->width; x++) {
			if (*canvas_at(matter, x, y) != EARTH) {
				depth[x] = 0;
				continue;
			}
			uint8_t colour = depth[x] < turf->height ? canvas_pattern(turf, x, depth[x]) : 0;
			for (int i = 1; !colour && i <= rim->width; i++)
				if (!is_earth(matter, x - i, y) || !is_earth(matter, x + i, y) ||
				    !is_earth(matter, x, y + i))
					colour = *canvas_at(rim, i - 1, 0);
			*canvas_at(&plane->picture, x, y) = colour ? colour : canvas_pattern(rock, x, y);
			depth[x]++;
		}
	}
	free(depth);
}

/* With the angle of level ground, a cliff's top would fold a runner on its face over the edge. */
static void blunt_edges(struct plane *plane)
{
	const struct canvas *matter = &plane->matter;
	for (int y = 0; y < matter->height; y += TILE) {
		for (int x = TILE; x < matter->width - TILE; x += TILE) {
			uint8_t *angle = canvas_at(&plane->angles, x / TILE, y / TILE);
			const uint8_t *foot = canvas_at(matter, x, y + TILE - 1);
			if (*angle == 0 && *canvas_at(matter, x, y) == EARTH && (!foot[-1] || !foot[TILE]))
				*angle = NO_ANGLE;
		}
	}
}

void terrain_build(struct plane built[PLANES], int width, int height, struct block block)
{
	for (int i = 0; i < PLANES; i++) {
		built[i] = (struct plane){ canvas_new(width, height), canvas_new(width, height),
			                   canvas_new(width / TILE, height / TILE) };
		memset(built[i].angles.pixels, NO_ANGLE, (size_t)(width / TILE) * (size_t)(height / TILE));
	}
	planes = built;
	chosen = BACK;
	pouring = EARTH;
	draw_on(&built[BACK].picture, 0, 0, block);
	blunt_edges(&built[BACK]);
	paint_earth(&built[BACK]);
	planes = NULL;
}

void terrain_free(struct plane built[PLANES])
{
	for (int i = 0; i < PLANES; i++) {
		free(built[i].picture.pixels);
		free(built[i].matter.pixels);
		free(built[i].angles.pixels);
	}
}

const struct command terrain_commands[] = {
	{ "plane", plane }, { "matter", matter }, { "ground", ground }, { "bend", bend }, { NULL, NULL },
};
