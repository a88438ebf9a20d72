/* A character's frame grows to take in paint beside its tiles. The character's mappings, dynamic load cues
 * and tiles then move to the end of the ROM. */
#include <stdlib.h>

#include "classic/pack/outline.h"
#include "classic/pack/packer.h"
#include "classic/sprites/sprite.h"
#include "io/edits.h"
#include "scan/directory.h"

enum { LONGEST_RUN = 16, RUN_LENGTH_SHIFT = 12, RUN_FIRST_TILE = 0xFFF };
enum { MOST_TILES = RUN_FIRST_TILE + 1, DMA_BANK = 0x20000 /* no transfer crosses its end */ };
enum { LONGEST_ENTRY = 8, ATTRIBUTES = MD_CELL_PRIORITY | MD_CELL_LINE };

/* What a table of offsets leads to for each frame: pieces, or runs of tiles. */
struct frame_lists {
	size_t at, entry_size;
	struct frame_list {
		uint8_t entries[MAX_PIECES * LONGEST_ENTRY];
		size_t count;
	} list[MAX_FRAMES];
};

struct grower {
	struct classic_packer *p;
	const struct classic_character *who; /* NULL for a sprite that cannot grow */
	bool is_first_game;
	struct rom image; /* with what was painted on the old tiles */
	struct sprite sprite;
	struct frame_lists mappings, cues;
	size_t frames, tile_count;
	uint8_t tiles[MOST_TILES][MD_TILE_BYTES];
	struct outline_paint paint;
	struct outline added, afresh, around;
	unsigned grown, largest; /* frames, and the tiles of one */
	const char *path;        /* of the last sheet that made one grow */
};

static size_t head_size(const struct grower *g)
{
	return g->is_first_game ? 1 : 2;
}

static size_t first_of_run(const struct frame_list *runs, size_t index)
{
	return be16(runs->entries + 2 * index) & RUN_FIRST_TILE;
}

static size_t end_of_run(const struct frame_list *runs, size_t index)
{
	return first_of_run(runs, index) + (be16(runs->entries + 2 * index) >> RUN_LENGTH_SHIFT) + 1;
}

static bool read_lists(const struct grower *g, struct frame_lists *lists, unsigned table, size_t entry_size)
{
	const struct rom *rom = g->p->base.rom;
	lists->at = g->p->base.tables->row[table].at;
	lists->entry_size = entry_size;
	for (size_t i = 0; i < g->frames; i++) {
		struct frame_list *list = &lists->list[i];
		size_t at = offsets_target(rom, lists->at, i);
		struct slice bytes;
		if (!rom_slice(rom, "a frame", at, head_size(g), &bytes, g->p->err))
			return false;
		list->count = g->is_first_game ? *bytes.bytes : be16(bytes.bytes);
		if (at == lists->at) /* a gap in the table */
			list->count = 0;
		if (list->count > MAX_PIECES)
			return error_set(g->p->err, "the frame at 0x%06zX has more than %d parts", at,
			                 MAX_PIECES);
		if (!rom_slice(rom, "a frame", at + head_size(g), list->count * entry_size, &bytes,
		               g->p->err))
			return false;
		memcpy(list->entries, bytes.bytes, bytes.len);
	}
	return true;
}

static bool read_character(struct grower *g)
{
	const struct table *row = g->p->base.tables->row;
	struct slice tiles;
	sprite_clear(&g->sprite, &g->p->base);
	g->sprite.rom = &g->image;
	g->sprite.mappings = (uint32_t)row[g->who->mappings].at;
	g->sprite.dynamic = (struct dynamic_cues){ (uint32_t)row[g->who->cues].at,
		                                   (uint32_t)row[g->who->tiles].at, CUES_PLAYER, 0 };
	g->frames = offsets_count(&g->image, g->sprite.mappings, MAX_FRAMES);
	if (!read_lists(g, &g->mappings, g->who->mappings, g->is_first_game ? 5 : LONGEST_ENTRY) ||
	    !read_lists(g, &g->cues, g->who->cues, 2))
		return false;
	g->tile_count = 0;
	for (const struct frame_list *list = g->cues.list; list < g->cues.list + g->frames; list++)
		for (size_t i = 0; i < list->count; i++)
			g->tile_count =
				end_of_run(list, i) > g->tile_count ? end_of_run(list, i) : g->tile_count;
	if (g->tile_count > MOST_TILES)
		return error_set(g->p->err, "the character has more than %d tiles", MOST_TILES);
	if (!rom_slice(&g->image, "the character's tiles", g->sprite.dynamic.tiles,
	               g->tile_count * MD_TILE_BYTES, &tiles, g->p->err))
		return false;
	memcpy(g->tiles, tiles.bytes, tiles.len);
	return true;
}

static bool lay_paint(struct grower *g, struct spill spill)
{
	for (const struct spill_pixel *dot = spill.pixel; dot < spill.pixel + spill.count; dot++) {
		int x = dot->x + OUTLINE_REACH, y = dot->y + OUTLINE_REACH;
		if ((unsigned)x >= OUTLINE_SIDE || (unsigned)y >= OUTLINE_SIDE)
			return error_set(g->p->err,
			                 "%s: the paint at (%d, %d) is outside its frame's tiles, and more "
			                 "than %d pixels from "
			                 "the object's position",
			                 dot->path, dot->file_x, dot->file_y, OUTLINE_REACH);
		g->paint.pixel[y][x] = dot->value;
	}
	return true;
}

/* With two players, Sonic 2 draws with tiles that are twice as high. */
static unsigned piece_height(const struct grower *g)
{
	return g->who && !g->is_first_game ? 2 : 1;
}

static void put_piece(const struct grower *g, struct frame_list *list, struct piece piece)
{
	uint8_t *entry = list->entries + list->count++ * g->mappings.entry_size;
	entry[0] = (uint8_t)piece.y;
	entry[1] = (uint8_t)((piece.width - 1) << 2 | (piece.height - 1));
	put_be16(entry + 2, piece.word);
	if (g->is_first_game) {
		entry[4] = (uint8_t)piece.x;
		return;
	}
	put_be16(entry + 4, (uint16_t)(piece.word - (piece.word & MD_CELL_TILE) / 2));
	put_be16(entry + 6, (uint16_t)piece.x);
}

/* `word` is added to those of the outline's pieces. */
static void add_outline(struct grower *g, size_t frame, const struct outline *outline, unsigned word)
{
	struct frame_list *runs = &g->cues.list[frame];
	for (size_t i = 0; i < outline->pieces; i++) {
		struct piece piece = outline->piece[i];
		piece.word = (uint16_t)(piece.word + word);
		put_piece(g, &g->mappings.list[frame], piece);
	}
	for (size_t done = 0; done < outline->tiles; done += LONGEST_RUN) {
		size_t len = outline->tiles - done < LONGEST_RUN ? outline->tiles - done : LONGEST_RUN;
		put_be16(runs->entries + 2 * runs->count++,
		         (uint16_t)((len - 1) << RUN_LENGTH_SHIFT | (g->tile_count + done)));
	}
	memcpy(g->tiles[g->tile_count], outline->tile, outline->tiles * sizeof *outline->tile);
	g->tile_count += outline->tiles;
}

static bool cut_new_paint(struct grower *g, struct spill spill)
{
	memset(&g->paint, 0, sizeof g->paint);
	if (!lay_paint(g, spill))
		return false;
	outline_cut(&g->added, &g->paint, piece_height(g));
	return true;
}

/* The old pieces may hug the paint more closely than new ones do. */
static const struct outline *cut_whole_frame(struct grower *g, struct spill spill, const struct frame *old)
{
	struct image canvas = { .width = OUTLINE_SIDE,
		                .height = OUTLINE_SIDE,
		                .pixels = (uint8_t *)&g->paint };
	sprite_draw(&canvas, OUTLINE_REACH, OUTLINE_REACH, &g->sprite, spill.pixel->frame.number, 0);
	for (size_t i = 0; i < sizeof g->paint; i++)
		canvas.pixels[i] %= MD_LINE_COLOURS;
	lay_paint(g, spill);
	outline_cut(&g->afresh, &g->paint, piece_height(g));
	outline_cut_around(&g->around, &g->paint, piece_height(g), old);
	return g->around.tiles < g->afresh.tiles ? &g->around : &g->afresh;
}

static bool covers_tiles(struct spill spill)
{
	for (size_t i = 0; i < spill.count; i++)
		if (spill.pixel[i].covers_tile)
			return true;
	return false;
}

/* The others close up in their order, so that each run stays whole. */
static void drop_unused_tiles(struct grower *g)
{
	bool is_used[MOST_TILES] = { 0 };
	uint16_t moved[MOST_TILES] = { 0 };
	for (const struct frame_list *list = g->cues.list; list < g->cues.list + g->frames; list++)
		for (size_t i = 0; i < list->count; i++)
			for (size_t tile = first_of_run(list, i); tile < end_of_run(list, i); tile++)
				is_used[tile] = true;
	size_t kept = 0;
	for (size_t tile = 0; tile < g->tile_count; tile++) {
		moved[tile] = (uint16_t)kept;
		if (is_used[tile])
			memmove(g->tiles[kept++], g->tiles[tile], sizeof *g->tiles);
	}
	g->tile_count = kept;
	for (struct frame_list *list = g->cues.list; list < g->cues.list + g->frames; list++)
		for (size_t i = 0; i < list->count; i++)
			put_be16(list->entries + 2 * i,
			         (uint16_t)((be16(list->entries + 2 * i) & ~RUN_FIRST_TILE) |
			                    moved[first_of_run(list, i)]));
}

/* The old pieces stay if there is room for the new ones beside them. Otherwise all of the frame is cut anew.
 */
static bool grow_frame(struct grower *g, struct spill spill)
{
	size_t number = spill.pixel->frame.number;
	const uint8_t *loaded[MAX_FRAME_TILES];
	struct frame old;
	if (number >= g->frames ||
	    !frame_read(&old, &g->image, g->sprite.generation, g->sprite.mappings, number))
		return error_set(g->p->err, "%s: frame %zu is damaged in the base", spill.pixel->path,
		                 number);
	if (!cut_new_paint(g, spill))
		return false;
	unsigned had = (unsigned)frame_dynamic_tiles(loaded, &g->image, g->sprite.generation,
	                                             &g->sprite.dynamic, number);
	unsigned room = had > g->who->room ? had : g->who->room;
	bool keeps = had && !covers_tiles(spill) && (g->is_first_game || had % 2 == 0) &&
	             had + g->added.tiles <= room && old.pieces + g->added.pieces <= MAX_PIECES &&
	             g->cues.list[number].count + g->added.tiles <= MAX_PIECES;
	const struct outline *outline = keeps ? &g->added : cut_whole_frame(g, spill, &old);
	if (outline->tiles > room || outline->pieces > MAX_PIECES)
		return spill_refuse(spill, outline->tiles, "the game has room for", room, g->p->err);
	if (!keeps)
		g->mappings.list[number].count = g->cues.list[number].count = had = 0;
	if (g->tile_count + outline->tiles > g->who->most_tiles)
		drop_unused_tiles(g);
	if (g->tile_count + outline->tiles > g->who->most_tiles)
		return error_set(
			g->p->err,
			"%s: with the paint at (%d, %d), the character needs %zu tiles in all, where %u fit",
			spill.pixel->path, spill.pixel->file_x, spill.pixel->file_y,
			g->tile_count + outline->tiles, g->who->most_tiles);
	add_outline(g, number, outline, had + (old.pieces ? old.piece->word & ATTRIBUTES : 0U));
	g->grown++;
	g->largest = had + outline->tiles > g->largest ? had + outline->tiles : g->largest;
	g->path = spill.pixel->path;
	return true;
}

/* Sonic 2's first screen has its own list of Sonic's tiles, and so keeps the old ones. */
static bool move_table(const struct grower *g, unsigned table, size_t at)
{
	struct classic_packer *p = g->p;
	size_t from = p->base.tables->row[table].at;
	p->moved.row[table].at = at;
	bool is_added = table == g->who->tiles && !g->is_first_game;
	size_t uses = is_added ? classic_repoint_sums(p, from, at) : classic_repoint_fields(p, from, at);
	return uses > 0 || directory_gave(&p->moved) ||
	       error_set(p->err,
	                 "the table %s must move, but no instruction of the base loads its address, 0x%06zX",
	                 p->base.game->rows.row[table].name, from);
}

static bool store_lists(const struct grower *g, const struct frame_lists *lists, unsigned table)
{
	struct builder *image = &g->p->image;
	size_t at = builder_append(image, NULL, 2 * g->frames);
	for (size_t i = 0; i < g->frames; i++) {
		const struct frame_list *list = &lists->list[i];
		const uint8_t head[] = { 0, (uint8_t)list->count };
		if (image->size - at > INT16_MAX)
			return error_set(g->p->err, "the table %s has grown past %d bytes",
			                 g->p->base.game->rows.row[table].name, INT16_MAX);
		put_be16(image->bytes + at + 2 * i, (uint16_t)(image->size - at));
		builder_put(image, head + sizeof head - head_size(g), head_size(g));
		builder_put(image, list->entries, list->count * lists->entry_size);
	}
	return move_table(g, table, at);
}

/* Sonic 2 sends the tiles straight from the ROM. */
static bool store_character(struct grower *g)
{
	struct builder *image = &g->p->image;
	size_t len = g->tile_count * MD_TILE_BYTES, left = DMA_BANK - builder_align(image) % DMA_BANK;
	edits_remark("%s: %u frame%s took new tiles; the largest has %u, and %u fit", g->path, g->grown,
	             g->grown == 1 ? "" : "s", g->largest,
	             g->largest > g->who->room ? g->largest : g->who->room);
	g->grown = g->largest = 0;
	if (!g->is_first_game && len > left)
		builder_put(image, NULL, left);
	if (g->p->moved.row[g->who->tiles].count < g->tile_count)
		g->p->moved.row[g->who->tiles].count = g->tile_count;
	return move_table(g, g->who->tiles, builder_append(image, g->tiles, len)) &&
	       store_lists(g, &g->mappings, g->who->mappings) && store_lists(g, &g->cues, g->who->cues);
}

static bool refuse(struct grower *g, struct spill spill)
{
	struct frame frame;
	unsigned had = 0;
	frame_read(&frame, &g->image, g->p->base.game->generation, spill.pixel->frame.set,
	           spill.pixel->frame.number);
	for (size_t i = 0; i < frame.pieces; i++)
		had += (unsigned)frame.piece[i].width * frame.piece[i].height;
	return cut_new_paint(g, spill) &&
	       spill_refuse(spill, had + g->added.tiles, "this sprite cannot grow beyond", had, g->p->err);
}

const struct classic_character *classic_character_of(const struct classic_packer *p, size_t mappings)
{
	const struct table *row = p->base.tables->row;
	for (size_t i = 0; i < p->game->character_count; i++) {
		const struct classic_character *who = &p->game->characters[i];
		if (row[who->mappings].how && row[who->mappings].at == mappings && row[who->cues].how &&
		    row[who->tiles].how)
			return who;
	}
	return NULL;
}

static bool grow_frames(struct grower *g, const struct spills *spills)
{
	for (struct spill spill = { 0 }; spills_next(spills, &spill);) {
		const struct classic_character *who = classic_character_of(g->p, spill.pixel->frame.set);
		bool is_another = who != g->who;
		if (is_another && g->who && !store_character(g))
			return error_prefix(g->p->err, "%s", g->p->dir);
		g->who = who;
		if (!who)
			return refuse(g, spill);
		if (is_another && !read_character(g))
			return error_prefix(g->p->err, "%s: the base", spill.pixel->path);
		if (!grow_frame(g, spill))
			return false;
	}
	return !g->who || store_character(g) || error_prefix(g->p->err, "%s", g->p->dir);
}

bool classic_grow_frames(struct classic_packer *p, const struct spills *spills)
{
	if (!spills->count)
		return true;
	struct grower *g = calloc(1, sizeof *g);
	if (!g)
		return error_from_errno(p->err);
	g->p = p;
	g->image = builder_rom(&p->image);
	g->is_first_game = p->base.game->generation == CLASSIC_SONIC1;
	bool ok = grow_frames(g, spills);
	free(g);
	return ok;
}
