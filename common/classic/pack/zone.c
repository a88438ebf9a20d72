/* A zone's text files: its blocks, its chunks and the shape of each block. */
#include <stdlib.h>

#include "classic/pack/packer.h"
#include "io/source.h"
#include "io/sourcetext.h"

enum { MOST_BLOCKS = CLASSIC_MOST_BLOCKS, BLOCK_WORDS = 4 };

struct reader {
	const struct classic_packing *game;
	const struct classic_level *before;
	struct classic_level *level;
	bool seen[CLASSIC_MAX_BLOCKS];
	int32_t tiles, chunk;
	unsigned rows_left; /* of that chunk */
};

static bool read_words(struct text *text, size_t first, uint16_t *words, size_t count)
{
	if (text->count != first + count)
		return error_set(text->err, "has %zu words of hex digits, not %zu", text->count - first,
		                 count);
	for (size_t i = 0; i < count; i++) {
		const char *word = text->word[first + i];
		if (strlen(word) > 4 || word[strspn(word, "0123456789abcdefABCDEF")])
			return error_set(text->err, "\"%.40s\" is not a word of four hex digits", word);
		words[i] = (uint16_t)strtoul(word, NULL, 16);
	}
	return true;
}

/* The number of a block or a chunk, of which a base may already have more than fit the original game. */
static bool read_number(struct reader *r, struct text *text, size_t index, unsigned low, unsigned most,
                        unsigned in_base, int32_t *number)
{
	if (text->count <= index)
		return error_set(text->err, "%s needs its number", text->word[0]);
	if (!text_number(text, index, (int32_t)low, (int32_t)(most > in_base ? most : in_base) - 1, number))
		return false;
	if (r->seen[*number])
		return error_set(text->err, "number %d is given twice", *number);
	r->seen[*number] = true;
	return true;
}

static bool read_block(struct text *text, void *context)
{
	struct reader *r = context;
	int32_t block;
	if (text_is(text, "tiles"))
		return text_numbers(text, 1, 0, MD_TILES, &r->tiles);
	if (!text_is(text, "block"))
		return text_unknown(text);
	if (!read_number(r, text, 1, 0, MOST_BLOCKS, r->before->block_count, &block))
		return false;
	for (; r->level->block_count <= (unsigned)block; r->level->block_count++)
		if (r->level->generation == CLASSIC_SONIC1) /* its list may run on into the next zone's */
			r->level->shape_of[0][r->level->block_count] = 0;
	return read_words(text, 2, r->level->blocks[block], BLOCK_WORDS);
}

static bool chunk_is_whole(const struct reader *r, struct error *err)
{
	return !r->rows_left || error_set(err, "chunk %d has %u rows, not %u", r->chunk,
	                                  r->level->chunk_side - r->rows_left, r->level->chunk_side);
}

static bool read_chunk_row(struct reader *r, struct text *text)
{
	size_t side = r->level->chunk_side;
	if (!r->rows_left)
		return error_set(text->err, "a line such as \"chunk 1\" must come before each %zu rows",
		                 side);
	size_t first = ((size_t)r->chunk * side + side - r->rows_left--) * side;
	if (!read_words(text, 0, r->level->chunks + first, side))
		return false;
	for (size_t i = first; i < first + side; i++) {
		unsigned block = classic_cell_of(r->level, r->level->chunks[i]).block;
		if (block >= r->level->block_count &&
		    block != classic_cell_of(r->before, r->before->chunks[i]).block)
			return error_set(text->err, "%04x names block %u, but the zone's last is %u",
			                 r->level->chunks[i], block, r->level->block_count - 1);
	}
	return true;
}

static bool read_chunk(struct text *text, void *context)
{
	struct reader *r = context;
	if (!text_is(text, "chunk"))
		return read_chunk_row(r, text);
	if (!chunk_is_whole(r, text->err) ||
	    !read_number(r, text, 1, r->level->generation == CLASSIC_SONIC1, r->game->most_chunks,
	                 r->before->chunk_count, &r->chunk))
		return false;
	if (r->level->chunk_count <= (unsigned)r->chunk)
		r->level->chunk_count = (unsigned)r->chunk + 1;
	r->rows_left = r->level->chunk_side;
	return text->count == 2 || error_set(text->err, "a chunk's rows start on the next line");
}

/* The later games store the shapes of all blocks that they have room for. */
static unsigned count_shaped(const struct classic_level *level)
{
	return level->generation == CLASSIC_SONIC1 ? level->block_count : MOST_BLOCKS;
}

static bool read_shape_of_block(struct text *text, void *context)
{
	struct reader *r = context;
	int32_t block, shape;
	if (text->count != 1 + r->level->path_count)
		return error_set(text->err, "has %zu numbers, not a block's and its %s", text->count,
		                 r->level->path_count > 1 ? "shape on each path" : "shape's");
	if (!read_number(r, text, 0, 0, count_shaped(r->level), 0, &block))
		return false;
	for (size_t path = 0; path < r->level->path_count; path++) {
		if (!text_number(text, 1 + path, 0, CLASSIC_SHAPES - 1, &shape))
			return false;
		r->level->shape_of[path][block] = (uint8_t)shape;
	}
	return true;
}

static bool read_files(const struct classic_edit *e, unsigned *tiles)
{
	const struct reader fresh = { .game = e->p->game, .before = e->before, .level = e->edited };
	struct error *err = e->p->err;
	char path[PATH_MAX];

	struct reader r = fresh;
	if (source_exists(path, e->dir, "/blocks.txt") && !classic_read_text(path, read_block, &r, err))
		return false;
	*tiles = (unsigned)r.tiles;

	r = fresh;
	if (source_exists(path, e->dir, "/chunks.txt") && !classic_read_text(path, read_chunk, &r, err))
		return false;
	if (!chunk_is_whole(&r, err))
		return error_prefix(err, "%s", path);

	r = fresh;
	if (!source_exists(path, e->dir, "/collision.txt"))
		return true;
	for (size_t i = 0; i < e->edited->path_count; i++) /* it lists only those with a shape */
		memset(e->edited->shape_of[i], 0, count_shaped(e->edited));
	return classic_read_text(path, read_shape_of_block, &r, err);
}

static struct slice as_stored(uint8_t *out, const void *words, size_t size)
{
	for (size_t at = 0; at < size; at += 2) {
		uint16_t word;
		memcpy(&word, (const uint8_t *)words + at, sizeof word);
		put_be16(out + at, word);
	}
	return (struct slice){ out, size };
}

static struct slice stored_blocks(uint8_t *out, const struct classic_level *level)
{
	return as_stored(out, level->blocks, level->block_count * sizeof *level->blocks);
}

static size_t chunk_bytes(const struct classic_level *level)
{
	return sizeof *level->chunks * level->chunk_side * level->chunk_side;
}

static struct slice stored_chunks(uint8_t *out, const struct classic_level *level)
{
	return as_stored(out, level->chunks, level->chunk_count * chunk_bytes(level));
}

/* Sonic 3's zones have a word for each block, one path after the other. Those of Sonic & Knuckles have a byte
 * for each path in turn. */
static bool change_both_paths(const struct classic_edit *e, const struct classic_part *part)
{
	const uint8_t *before = e->p->base.rom->bytes + part->at;
	uint8_t *edited = memcpy(e->p->scratch[0], before, part->size);
	bool has_words = part->size > 2 * (size_t)MOST_BLOCKS;
	for (size_t path = 0; path < 2; path++)
		for (size_t block = 0; block < MOST_BLOCKS; block++)
			edited[2 * block + (has_words ? 1 + path * part->size / 2 : path)] =
				e->edited->shape_of[path][block];
	return classic_change_piece(e, (struct classic_piece){ part, "the collision list's byte", 1, false },
	                            (struct slice){ before, part->size },
	                            (struct slice){ edited, part->size });
}

/* What Sonic 1 reads past the last block is kept too. */
static bool change_path(const struct classic_edit *e, const struct classic_part *part, size_t path)
{
	size_t len = e->before->generation == CLASSIC_SONIC1 ? CLASSIC_MAX_BLOCKS : MOST_BLOCKS;
	len = part->size > len ? part->size : len;
	return classic_change_piece(e, (struct classic_piece){ part, "the shape of block", 1, false },
	                            (struct slice){ e->before->shape_of[path], len },
	                            (struct slice){ e->edited->shape_of[path], len });
}

static bool change_shapes(const struct classic_edit *e)
{
	const struct classic_part *part = e->before->parts;
	while (part->role !=
	       CLASSIC_PART_COLLISION) /* an act that loads has one, and in Sonic 2 another after it */
		part++;
	if (e->before->generation == CLASSIC_SONIC3)
		return change_both_paths(e, part);
	if (e->before->generation == CLASSIC_SONIC1)
		return change_path(e, part, 0);
	if (part[0].at == part[1].at &&
	    memcmp(e->edited->shape_of[0], e->edited->shape_of[1], MOST_BLOCKS) != 0)
		return error_set(
			e->p->err,
			"%s/collision.txt: this zone has one list for both paths, so they must be the same",
			e->dir);
	return change_path(e, part, 0) && change_path(e, part + 1, 1);
}

bool classic_pack_zone(const struct classic_edit *e)
{
	uint8_t *before = e->p->scratch[0], *edited = e->p->scratch[1];
	unsigned tiles;
	if (!read_files(e, &tiles) || !classic_paint_shapes(e) || !classic_read_tiles(e, &tiles))
		return false;
	for (size_t act = 0; act < COUNT_OF(e->act_dir); act++)
		if (e->act_dir[act] &&
		    !classic_cut_pictures(e, e->act_dir[act], e->p->game->assets->acts[act].place, &tiles))
			return false;
	*e->chunk_count = e->edited->chunk_count;
	return classic_change_parts(e, CLASSIC_PART_BLOCKS, "block", sizeof(uint16_t[BLOCK_WORDS]),
	                            stored_blocks(before, e->before), stored_blocks(edited, e->edited)) &&
	       classic_change_parts(e, CLASSIC_PART_CHUNKS, "chunk", chunk_bytes(e->before),
	                            stored_chunks(before, e->before), stored_chunks(edited, e->edited)) &&
	       change_shapes(e) &&
	       classic_change_parts(
		       e, CLASSIC_PART_TILES, "tile", MD_TILE_BYTES,
		       (struct slice){ e->before->vram, (size_t)e->before->tile_count * MD_TILE_BYTES },
		       (struct slice){ e->edited->vram, (size_t)tiles * MD_TILE_BYTES });
}
