/* Cuts a level into metatiles and writes its folder. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "advance/data/tilemap.h"
#include "output.h"
#include "placeholder.h"
#include "tileset.h"

/* The picture `flow` holds the frames of the animated tiles, one below the other. */
enum { FLOW_FRAMES = 4, FLOW_DELAY = 5, MAX_BACKGROUND_TILES = 512, SETTINGS = 4 };

struct level {
	char folder[NAME_BYTES];
	int columns, rows;
	struct tileset tiles;
	uint16_t metatile[ADV_MAX_METATILES][ADV_METATILE_CELLS];
	int metatile_count;
};

static json_t *objects;

static void put(const struct call *call)
{
	if (!objects)
		script_fail("there is no level here");
	json_t *settings = json_array();
	for (int i = 0; i < SETTINGS && 3 + i < call->count; i++) {
		char name[] = { 'd', 'a', 't', 'a', (char)('0' + i), '\0' };
		json_array_append_new(settings,
		                      json_pack("{ss si}", "name", name, "value", arg_int(call, 3 + i)));
	}
	json_array_append_new(objects,
	                      json_pack("{ss si si so}", "name", arg_text(call, 0), "x", arg_int(call, 1),
	                                "y", arg_int(call, 2), "properties", settings));
}

static const char *path_in(const struct level *level, const char *name)
{
	static char path[2 * NAME_BYTES];
	snprintf(path, sizeof path, "%s/%s", level->folder, name);
	return path;
}

static int metatile_at(struct level *level, const struct plane *plane, int column, int row)
{
	uint16_t cells[ADV_METATILE_CELLS];
	for (int i = 0; i < ADV_METATILE_CELLS; i++) {
		struct tile tile = tile_cut(plane, column * ADV_METATILE_TILES + i % ADV_METATILE_TILES,
		                            row * ADV_METATILE_TILES + i / ADV_METATILE_TILES);
		cells[i] = tileset_cell(&level->tiles, &tile);
	}
	for (int i = 0; i < level->metatile_count; i++)
		if (!memcmp(level->metatile[i], cells, sizeof cells))
			return i;
	if (level->metatile_count == ADV_MAX_METATILES)
		script_fail("the level needs more than %d metatiles", ADV_MAX_METATILES);
	memcpy(level->metatile[level->metatile_count], cells, sizeof cells);
	return level->metatile_count++;
}

static json_t *tile_layer(struct level *level, const struct plane *plane, const char *name)
{
	json_t *data = json_array();
	for (int row = 0; row < level->rows; row++)
		for (int column = 0; column < level->columns; column++)
			json_array_append_new(data, json_integer(1 + metatile_at(level, plane, column, row)));
	return json_pack("{ss ss so}", "type", "tilelayer", "name", name, "data", data);
}

static void save_map(struct level *level, const struct plane planes[PLANES])
{
	json_t *back = tile_layer(level, &planes[BACK], "back");
	json_t *front = tile_layer(level, &planes[FRONT], "front");
	json_t *map = json_pack("{si si s[{ss si}] s[oo{ss so}]}", "width", level->columns, "height",
	                        level->rows, "tilesets", "name", "metatiles", "firstgid", 1, "layers", back,
	                        front, "type", "objectgroup", "objects", objects);
	objects = NULL;
	struct outfile file = output_open("%s", path_in(level, "map.tmj"));
	if (json_dumpf(map, file.stream, JSON_COMPACT) != 0)
		script_fail("can't write the map");
	output_commit(&file);
	json_decref(map);
}

static void write_cell(FILE *out, uint16_t cell, int column, int columns)
{
	fprintf(out, "%04X%c", cell, column + 1 < columns ? ' ' : '\n');
}

/* The first frame's tiles must come first in the set, and the other frames' last. Returns a frame's count. */
static int add_flow(struct tileset *set, int frame)
{
	const struct plane flow = { .picture = *picture_named("flow") };
	int columns = flow.picture.width / TILE;
	int count = columns * (flow.picture.height / TILE / FLOW_FRAMES);
	for (int i = frame * count; i < (frame + 1) * count; i++) {
		struct tile tile = tile_cut(&flow, i % columns, i / columns);
		if (frame > 0)
			set->tile[set->count++] = tile;
		else if ((tileset_cell(set, &tile) & ADV_CELL_TILE) != i)
			script_fail("the tiles of the picture flow must all differ");
	}
	return count;
}

static void save_tiles(struct level *level, int animated)
{
	struct tileset *set = &level->tiles;
	int room = ADV_MAX_TILES - animated * (FLOW_FRAMES - 1);
	if (set->count > room)
		script_fail("the level needs %d tiles, but has room for %d", set->count, room);
	/* Blank tiles fill the set, so that the console takes as long to load it as one of the game's: a
	 * refresh, in which the sound goes on. */
	set->count = room;
	struct outfile file = output_open("%s", path_in(level, "collision.txt"));
	tileset_write_collision(set, file.stream);
	output_commit(&file);

	file = output_open("%s", path_in(level, "metatiles.txt"));
	fprintf(file.stream, "tiles %d\nanimated %d %d %d\n", set->count, animated, FLOW_FRAMES, FLOW_DELAY);
	for (int i = 0; i < level->metatile_count; i++) {
		fprintf(file.stream, "metatile %d\n", i);
		for (int j = 0; j < ADV_METATILE_CELLS; j++)
			write_cell(file.stream, level->metatile[i][j], j % ADV_METATILE_TILES,
			           ADV_METATILE_TILES);
	}
	output_commit(&file);
	for (int frame = 1; frame < FLOW_FRAMES; frame++)
		add_flow(set, frame);
	tileset_save(set, path_in(level, "tiles.png"));
}

static void save_picture(const struct level *level, const char *name, const char *cells, const char *tiles)
{
	const struct plane view = { .picture = *picture_named(name) };
	int columns = view.picture.width / TILE;
	int rows = view.picture.height / TILE;
	struct tileset *set = script_alloc(sizeof *set);
	struct outfile file = output_open("%s", path_in(level, cells));
	fprintf(file.stream, "size %d %d\n", columns, rows);
	for (int i = 0; i < columns * rows; i++) {
		struct tile tile = tile_cut(&view, i % columns, i / columns);
		write_cell(file.stream, tileset_cell(set, &tile), i % columns, columns);
	}
	output_commit(&file);
	if (set->count > MAX_BACKGROUND_TILES)
		script_fail("the background needs %d tiles, but has room for %d", set->count,
		            MAX_BACKGROUND_TILES);
	tileset_save(set, path_in(level, tiles));
	free(set);
}

static void build_level(const struct call *call)
{
	struct level *level = script_alloc(sizeof *level);
	struct plane planes[PLANES];
	snprintf(level->folder, sizeof level->folder, "levels/%02d-%s", arg_int(call, 0), arg_text(call, 1));
	level->columns = arg_within(call, 2, 1, ADV_MAX_LEVEL_PX / ADV_METATILE_PX);
	level->rows = arg_within(call, 3, 1, ADV_MAX_LEVEL_PX / ADV_METATILE_PX);
	objects = json_array();
	terrain_build(planes, level->columns * ADV_METATILE_PX, level->rows * ADV_METATILE_PX, call->body);
	int animated = add_flow(&level->tiles, 0);
	save_map(level, planes);
	save_tiles(level, animated);
	save_picture(level, arg_text(call, 4), "background.txt", "background-tiles.png");
	palette_save(path_in(level, "palette.gpl"), SCENERY_ROW, 16);
	terrain_free(planes);
	free(level);
}

static void build_tilemap(const struct call *call)
{
	struct level *level = script_alloc(sizeof *level);
	snprintf(level->folder, sizeof level->folder, "tilemaps/%02d-%s", arg_int(call, 0),
	         arg_text(call, 1));
	save_picture(level, arg_text(call, 1), "cells.txt", "tiles.png");
	palette_save(path_in(level, "palette.gpl"), SCENERY_ROW, 16);
	free(level);
}

/* placeholder-tilemap number name columns rows tiles banks */
static void build_placeholder_tilemap(const struct call *call)
{
	enum { FIRST_ROW = 16, SHEET_COLUMNS = 32, BANK_SHIFT = 12 };
	int columns = arg_within(call, 2, 1, 64), rows = arg_within(call, 3, 1, 64);
	int count = arg_within(call, 4, 1, 256), banks = arg_within(call, 5, 1, 16);
	int seed = arg_int(call, 0);
	bool deep = adv_tilemap_empty((unsigned)seed).deep;
	struct level *level = script_alloc(sizeof *level);
	snprintf(level->folder, sizeof level->folder, "tilemaps/%02d-%s", seed, arg_text(call, 1));

	struct outfile file = output_open("%s", path_in(level, "cells.txt"));
	fprintf(file.stream, "size %d %d\ntiles %d\n", columns, rows, count);
	for (int i = 0; i < columns * rows; i++) {
		int tile = (i + i / columns * 3 + seed) % count;
		write_cell(file.stream, (uint16_t)(tile | (deep ? 0 : tile % banks << BANK_SHIFT)),
		           i % columns, columns);
	}
	output_commit(&file);

	struct canvas tile = canvas_new(TILE, TILE);
	struct canvas sheet =
		canvas_new(SHEET_COLUMNS * TILE, (count + SHEET_COLUMNS - 1) / SHEET_COLUMNS * TILE);
	for (int i = 0; i < count; i++) {
		placeholder_paint(&tile, seed + i);
		for (int at = 0; at < TILE * TILE; at++)
			tile.pixels[at] += tile.pixels[at] ? i % banks * ROW_COLOURS : 0;
		canvas_copy(&sheet, i % SHEET_COLUMNS * TILE, i / SHEET_COLUMNS * TILE, &tile, 0, 0, TILE,
		            TILE);
	}
	canvas_save(&sheet, path_in(level, "tiles.png"), FIRST_ROW, banks);
	palette_save(path_in(level, "palette.gpl"), FIRST_ROW, banks);
	free(sheet.pixels);
	free(tile.pixels);
	free(level);
}

const struct command level_commands[] = {
	{ "level", build_level },
	{ "tilemap", build_tilemap },
	{ "placeholder-tilemap", build_placeholder_tilemap },
	{ "put", put },
	{ NULL, NULL },
};
