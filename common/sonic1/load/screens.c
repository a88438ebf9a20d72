/* A screen's tilemap is banked like art, and goes to the tile slots at which the console has its plane. */
#include "sonic1/load/screens.h"

#include "md/bytes.h"
#include "md/codec/codec.h"
#include "sonic1/engine/art.h"
#include "sonic1/load/bank.h"
#include "sonic1/tables/tables.h"

enum { COLUMNS = 64, ROWS = 32, CELL_BYTES = 2, MOST_CELLS = 2 * COLUMNS * ROWS };

static const struct {
	enum s1_cue_name cue;
	enum s1_asset art;
	uint16_t slot;
} streams[] = {
	{ CUE_SEGA, ART_SEGA, 0 },
	{ CUE_TEAM, ART_HIDDEN_CREDITS, 0 },
	{ CUE_TEAM, ART_CREDITS, TILES_TEAM },
	{ CUE_TITLE_SPRITES, ART_EMBLEM, TILES_EMBLEM },
	{ CUE_TITLE_SPRITES, ART_TITLE_SONIC, TILES_TITLE_SONIC },
	{ CUE_TITLE_SPRITES, ART_TITLE_MARK, TILES_TRADEMARK },
	{ CUE_TITLE_PLANES, ART_TITLE_SCENERY, 0 },
	{ CUE_CONTINUE, ART_CONTINUE, TILES_CONTINUE },
	{ CUE_CONTINUE, ART_SMALL_SONIC, TILES_SMALL_SONIC },
	{ CUE_CREDITS, ART_CREDITS, TILES_CREDITS },
};

struct area {
	unsigned column, row, columns, rows;
};

struct cells {
	uint8_t bytes[MOST_CELLS * CELL_BYTES];
	uint16_t added; /* to each */
};

static bool decode(struct game_data *d, enum s1_asset asset, codec_decoder *decoder, uint8_t *out,
                   size_t room)
{
	struct decoded got;
	struct error ignored;
	memset(out, 0, room);
	if (d->at[asset] &&
	    !md_decode_at(decoder, &d->rom, "screen", d->at[asset], out, room, &got, &ignored))
		d->at[asset] = 0;
	return d->at[asset];
}

static bool read_cells(struct cells *cells, struct game_data *d, enum s1_asset asset, unsigned added)
{
	cells->added = (uint16_t)added;
	return decode(d, asset, enigma_decode, cells->bytes, sizeof cells->bytes);
}

static uint8_t *add_plane(struct game_data *d, enum s1_cue_name cue, unsigned slot)
{
	return s1_bank_blank(d, &d->cues[cue], slot, S1_PLANE_TILES);
}

/* Fills an area with the cells from `first` on. */
static void paste(uint8_t *plane, struct area area, const struct cells *cells, size_t first)
{
	const uint8_t *from = cells->bytes + first * CELL_BYTES;
	for (size_t row = area.row; plane && row < area.row + area.rows; row++)
		for (size_t column = area.column; column < area.column + area.columns;
		     column++, from += CELL_BYTES)
			put_be16(plane + (row * COLUMNS + column) * CELL_BYTES,
			         (uint16_t)(be16(from) + cells->added));
}

static void load_title_planes(struct game_data *d, struct cells *cells)
{
	static const struct area light = { 8, 10, 24, 8 }, screen = { 0, 0, 40, 28 },
				 emblem = { 3, 4, 34, 22 };
	if (read_cells(cells, d, CELLS_SEGA, 0)) {
		paste(add_plane(d, CUE_SEGA, TILES_BACK_PLANE), light, cells, 0);
		paste(add_plane(d, CUE_SEGA, TILES_FRONT_PLANE), screen, cells,
		      (size_t)light.columns * light.rows);
	}
	if (read_cells(cells, d, CELLS_HIDDEN_CREDITS, 0))
		paste(add_plane(d, CUE_TEAM, TILES_FRONT_PLANE), screen, cells, 0);
	if (read_cells(cells, d, CELLS_EMBLEM, 0))
		paste(add_plane(d, CUE_TITLE_PLANES, TILES_FRONT_PLANE), emblem, cells, 0);
}

/* Each is a chequerboard of one drawing. The first has a second drawing between, and the birds have the other
 * squares. */
static void load_animal_planes(struct game_data *d, const struct cells *cells)
{
	enum { PLANES = 7, FIRST_BIRD = 4, FIRST_SLOT = 0x280, SIDE = 8, ACROSS = COLUMNS / SIDE };
	for (unsigned number = 0; number < PLANES; number++) {
		uint8_t *plane = add_plane(d, CUE_MAZE_PLANES, FIRST_SLOT + number * S1_PLANE_TILES);
		for (unsigned i = 0; i < ACROSS * ROWS / SIDE; i++) {
			unsigned column = i % ACROSS, row = i / ACROSS;
			bool has_animal = (column + row) % 2 == (number >= FIRST_BIRD);
			if (has_animal || !number)
				paste(plane, (struct area){ column * SIDE, row * SIDE, SIDE, SIDE }, cells,
				      has_animal ? (size_t)(number + 1) * SIDE * SIDE : 0);
		}
	}
}

static void load_maze_planes(struct game_data *d, struct cells *cells)
{
	enum { CLOUD_CELL = 2 << MD_CELL_LINE_SHIFT, ANIMAL_CELL = CLOUD_CELL + 0x51 };
	static const struct area whole = { 0, 0, COLUMNS, ROWS };
	if (read_cells(cells, d, CELLS_MAZE_ANIMALS, ANIMAL_CELL))
		load_animal_planes(d, cells);
	if (!read_cells(cells, d, CELLS_MAZE_CLOUDS, CLOUD_CELL))
		return;
	paste(add_plane(d, CUE_MAZE_PLANES, TILES_FRONT_PLANE), whole, cells, 0);
	paste(add_plane(d, CUE_MAZE_PLANES, TILES_FRONT_PLANE + S1_PLANE_TILES), whole, cells, 0);
	paste(add_plane(d, CUE_MAZE_PLANES, TILES_BACK_PLANE), whole, cells, (size_t)COLUMNS * ROWS);
}

static void load_art(struct game_data *d, const struct classic_source *source)
{
	enum { FLOWER_TILES = 128, FONT_TILES = 41 };
	static const enum s1_cue_name whole_cues[] = { CUE_MAZE, CUE_ENDING, CUE_EPILOGUE };
	struct error ignored;
	for (size_t i = 0; i < COUNT_OF(streams); i++) {
		uint32_t *at = &d->at[streams[i].art];
		if (*at && !s1_bank_nemesis(d, &d->cues[streams[i].cue], *at, streams[i].slot, &ignored))
			*at = 0;
	}
	for (size_t i = 0; i < COUNT_OF(whole_cues); i++)
		(void)s1_bank_cue(d, source, whole_cues[i], S1_CUE_ROOM, &ignored);
	(void)s1_bank_cue(d, source, CUE_MAZE_RESULTS, S1_CUE_LENGTH, &ignored);

	struct s1_cue *title = &d->cues[CUE_TITLE_SPRITES], flowers = { 0 };
	if (d->tile[ART_SELECT_FONT])
		title->art[title->count++] =
			(struct s1_art){ d->tile[ART_SELECT_FONT], FONT_TILES, TILES_SELECT_FONT };
	uint8_t *bytes = s1_bank_blank(d, &flowers, 0, FLOWER_TILES);
	if (bytes &&
	    decode(d, ART_ENDING_FLOWERS, kosinski_decode, bytes, (size_t)FLOWER_TILES * S1_TILE_BYTES))
		d->tile[ART_ENDING_FLOWERS] = flowers.art[0].first;
}

static bool load_maze(struct s1_maze_plan *plan, const struct classic_source *source, size_t number,
                      struct error *err)
{
	size_t at;
	struct decoded got;
	const uint8_t *start = classic_entry(source, S1_TABLE_SPECIALSTARTS, 4 * number, 4, err);
	if (!start)
		return false;
	plan->start_x = (int16_t)be16(start);
	plan->start_y = (int16_t)be16(start + 2);
	return classic_follow_pointer(source, S1_TABLE_SPECIALLAYOUTS, 4 * number, &at, err) &&
	       md_decode_at(enigma_decode, source->rom, "layout", at, plan->blocks, sizeof plan->blocks, &got,
	                    err);
}

bool s1_load_screens(struct game_data *d, const struct classic_source *source)
{
	struct cells cells;
	struct error err;
	load_art(d, source);
	load_title_planes(d, &cells);
	load_maze_planes(d, &cells);
	for (unsigned number = 0; number < S1_PALETTES; number++)
		if (!classic_palette_read(&d->palettes[number], source, number, &err))
			d->palettes[number] = (struct classic_palette){ 0 };
	for (unsigned number = 0; number < S1_MAZES; number++) {
		if (load_maze(&d->mazes[number], source, number, &err))
			continue;
		(void)error_prefix(&err, "act 8-%u", number + 1);
		d->mazes[number].damage = strdup(err.text);
		if (!d->mazes[number].damage)
			return false;
	}
	return true;
}
