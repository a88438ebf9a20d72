/* Sheets of tiles, and the sprites that are cut into them. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "../placeholder.h"
#include "base/fixed.h"
#include "cartridge.h"
#include "md/codec/codec.h"

enum {
	MAX_SHEETS = 128,
	MAX_FRAMES = 128,
	MAX_PIECES = 32,
	PIECE_BYTES = 5,
	PIECE_TILES = 4,
	MAX_ROOM = 4096
};
enum { EASEL = 256, ANCHOR = EASEL / 2, RUNNER_ROOM = 23, LONGEST_RUN = 16 };

static struct sheet {
	const char *name;
	bool plain;
	int line, room, first, count;
	uint8_t (*tile)[PACKED_TILE];
} sheets[MAX_SHEETS], *sheet;
static size_t sheet_count;

static struct frame {
	uint8_t piece[MAX_PIECES][PIECE_BYTES];
	int count;
	int first_tile, tiles; /* of a runner, whose frames are each loaded when they are shown */
} frames[MAX_FRAMES], *frame;
static int frame_count;
static bool is_runner;

struct box {
	int left, top, right, bottom; /* the last two are outside it */
};

uint8_t nearest_colour(int line, int row, int index, int *distance)
{
	const uint8_t *wanted = palette_colour(row, index % ROW_COLOURS);
	int best = 0, least = INT_MAX;
	if (!index)
		return 0;
	if (row == FIRST_LINE + line)
		return index % ROW_COLOURS;
	for (int i = 1; i < ROW_COLOURS; i++) {
		const uint8_t *rgb = palette_colour(FIRST_LINE + line, i);
		int error = 0;
		for (int channel = 0; channel < 3; channel++)
			error += (rgb[channel] - wanted[channel]) * (rgb[channel] - wanted[channel]);
		if (error < least) {
			least = error;
			best = i;
		}
	}
	*distance += least;
	return (uint8_t)best;
}

void pack_tile(uint8_t packed[PACKED_TILE], const uint8_t pixels[TILE_PIXELS])
{
	for (size_t i = 0; i < PACKED_TILE; i++)
		packed[i] = (uint8_t)(pixels[2 * i] << 4 | pixels[2 * i + 1]);
}

static void open_sheet(const struct call *call, bool plain)
{
	for (sheet = sheets; sheet < sheets + sheet_count && strcmp(sheet->name, arg_text(call, 0)) != 0;)
		sheet++;
	if (sheet == sheets + MAX_SHEETS)
		script_fail("too many sheets");
	sheet_count += sheet == sheets + sheet_count;
	free(sheet->tile);
	*sheet = (struct sheet){ .name = arg_text(call, 0),
		                 .plain = plain,
		                 .line = arg_within(call, 1, 0, LINES - 1),
		                 .room = arg_within(call, 2, 1, MAX_ROOM),
		                 .first = rounded(arg_or(call, 3, 0)) };
	sheet->tile = script_alloc((size_t)(sheet->room + PIECE_TILES * PIECE_TILES) * PACKED_TILE);
}

static void packed_sheet(const struct call *call)
{
	open_sheet(call, false);
}

static void plain_sheet(const struct call *call)
{
	open_sheet(call, true);
}

static struct sheet *current_sheet(void)
{
	if (!sheet)
		script_fail("there is no sheet");
	return sheet;
}

static void check_room(void)
{
	if (sheet->count > sheet->room)
		script_fail("the sheet %s has room for only %d tiles", sheet->name, sheet->room);
}

static void cut_tile(const struct canvas *canvas, int left, int top)
{
	uint8_t pixels[TILE_PIXELS];
	int ignored = 0;
	for (int i = 0; i < TILE_PIXELS; i++) {
		int x = left + i % TILE, y = top + i / TILE;
		int pixel = x < canvas->width && y < canvas->height ? *canvas_at(canvas, x, y) : 0;
		pixels[i] = nearest_colour(current_sheet()->line, palette_row(), pixel, &ignored);
	}
	pack_tile(sheet->tile[sheet->count++], pixels);
}

/* tiles columns rows: row by row, and placeholders if there is no block. */
static void tiles(const struct call *call)
{
	int columns = arg_within(call, 0, 1, MAX_ROOM), rows = arg_within(call, 1, 1, MAX_ROOM / columns);
	struct canvas canvas = canvas_new(columns * TILE, rows * TILE);
	if (call->body.first) {
		draw_on(&canvas, 0, 0, call->body);
	} else {
		placeholder_paint(&canvas, (int)sheet_count);
		palette_use(
			(const char *[]){ "line-0", "line-1", "line-2", "line-3" }[current_sheet()->line]);
	}
	for (int i = 0; i < columns * rows; i++) {
		cut_tile(&canvas, i % columns * TILE, i / columns * TILE);
		check_room();
	}
	free(canvas.pixels);
}

static void add_piece(int x, int y, int columns, int rows, int cell)
{
	if (!frame || frame->count == MAX_PIECES)
		script_fail("a piece belongs in a frame, which has at most %d", MAX_PIECES);
	const uint8_t piece[] = { (uint8_t)y, (uint8_t)((columns - 1) << 2 | (rows - 1)),
		                  (uint8_t)(cell >> 8), (uint8_t)cell, (uint8_t)x };
	memcpy(frame->piece[frame->count++], piece, PIECE_BYTES);
}

/* Tiles that the sheet has already are used again. */
static void cut_piece(const struct canvas *easel, int left, int top, int columns, int rows)
{
	int new = current_sheet()->count, count = columns *rows, at = is_runner ? new : 0;
	for (int i = 0; i < count; i++)
		cut_tile(easel, left + i / rows * TILE, top + i % rows * TILE);
	while (memcmp(sheet->tile[at], sheet->tile[new], (size_t)count * PACKED_TILE) != 0)
		at++;
	sheet->count = max32(new, at + count);
	check_room();
	add_piece(left - ANCHOR, top - ANCHOR, columns, rows,
	          is_runner ? at - frame->first_tile : sheet->first + at);
}

static struct box painted(const struct canvas *easel, int top, int bottom)
{
	struct box box = { EASEL, EASEL, 0, 0 };
	for (int y = top; y < bottom; y++)
		for (int x = 0; x < EASEL; x++)
			if (*canvas_at(easel, x, y))
				box = (struct box){ min32(box.left, x), min32(box.top, y),
					            max32(box.right, x + 1), y + 1 };
	return box;
}

static int tiles_in(int pixels)
{
	return (pixels + TILE - 1) / TILE;
}

/* In strips of so many rows of tiles, each as narrow as what is painted in it. */
static void cut_drawing(struct block block, int strip)
{
	struct canvas easel = canvas_new(EASEL, EASEL);
	draw_on(&easel, ANCHOR, ANCHOR, block);
	struct box all = painted(&easel, 0, EASEL);
	for (int top = all.top; top < all.bottom; top += strip * TILE) {
		int bottom = min32(top + strip * TILE, all.bottom);
		struct box box = painted(&easel, top, bottom);
		for (int left = box.left; left < box.right; left += PIECE_TILES * TILE)
			cut_piece(&easel, left, top, min32(tiles_in(box.right - left), PIECE_TILES),
			          tiles_in(bottom - top));
	}
	free(easel.pixels);
}

static void part(const struct call *call)
{
	cut_drawing(call->body, PIECE_TILES);
}

/* cells x y columns rows tile: a piece of tiles that the game writes, such as the clock's. */
static void cells(const struct call *call)
{
	add_piece(arg_int(call, 0), arg_int(call, 1), arg_within(call, 2, 1, PIECE_TILES),
	          arg_within(call, 3, 1, PIECE_TILES), arg_int(call, 4));
}

static void add_frame(const struct call *call)
{
	if (frame_count == MAX_FRAMES)
		script_fail("a sprite has at most %d frames", MAX_FRAMES);
	frame = &frames[frame_count++];
	*frame = (struct frame){ .first_tile = current_sheet()->count };
	cut_drawing(call->body, is_runner ? 1 : 2);
	frame->tiles = sheet->count - frame->first_tile;
	if (is_runner && frame->tiles > RUNNER_ROOM)
		script_fail("the frame takes %d tiles, but the player has %d", frame->tiles, RUNNER_ROOM);
	frame = NULL;
}

static void write_loads(const char *name)
{
	table_begin(name, false);
	builder_put(&cartridge, NULL, 2 * (size_t)frame_count);
	for (int i = 0; i < frame_count; i++) {
		aim_index((size_t)i);
		add_byte((frames[i].tiles + LONGEST_RUN - 1) / LONGEST_RUN);
		for (int done = 0; done < frames[i].tiles; done += LONGEST_RUN)
			add_word((min32(frames[i].tiles - done, LONGEST_RUN) - 1) << 12 |
			         (frames[i].first_tile + done));
	}
	table_end();
}

/* sprites name [table of loads] */
static void sprites(const struct call *call)
{
	frame_count = 0;
	is_runner = call->count > 1;
	script_run(call->body);
	table_begin(arg_text(call, 0), false);
	builder_put(&cartridge, NULL, 2 * (size_t)frame_count);
	for (int i = 0; i < frame_count; i++) {
		aim_index((size_t)i);
		add_byte(frames[i].count);
		builder_put(&cartridge, frames[i].piece, (size_t)frames[i].count * PIECE_BYTES);
	}
	table_end();
	if (is_runner)
		write_loads(arg_text(call, 1));
}

/* A plain sheet, and one with nothing drawn, are as long as their room. */
void sheets_finish(void)
{
	for (struct sheet *s = sheets; s < sheets + sheet_count; s++) {
		size_t len = (size_t)(s->plain || !s->count ? s->room : s->count) * PACKED_TILE;
		if (s->plain)
			table_of(s->name, false, s->tile, len);
		else
			table_encoded(s->name, nemesis_encode, s->tile, len);
	}
}

const struct command sheet_commands[] = {
	{ "sheet", packed_sheet }, { "plain-sheet", plain_sheet },
	{ "tiles", tiles },        { "sprites", sprites },
	{ "frame", add_frame },    { "part", part },
	{ "cells", cells },        { NULL, NULL },
};
