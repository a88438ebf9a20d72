/* A zone's text files: its blocks, its chunks and the shape of each block. */
#include <stdlib.h>

#include "io/source.h"
#include "io/sourcetext.h"
#include "sonic1/pack/packer.h"

/* The game's room for them in its work RAM. Chunk 0 takes none. */
enum { MOST_BLOCKS = 0x300, MOST_CHUNKS = 1 + 0x52 };
enum { BLOCK_WORDS = 4, CHUNK_SIDE = 16, CHUNK_WORDS = CHUNK_SIDE * CHUNK_SIDE };

struct reader {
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
		r->level->shape_of[0][r->level->block_count] = 0;
	return read_words(text, 2, r->level->blocks[block], BLOCK_WORDS);
}

static bool chunk_is_whole(const struct reader *r, struct error *err)
{
	return !r->rows_left || error_set(err, "chunk %d has %u rows, not %d", r->chunk,
	                                  CHUNK_SIDE - r->rows_left, CHUNK_SIDE);
}

static bool read_chunk_row(struct reader *r, struct text *text)
{
	if (!r->rows_left)
		return error_set(text->err, "a line such as \"chunk 1\" must come before each %d rows",
		                 CHUNK_SIDE);
	size_t first = (size_t)r->chunk * CHUNK_WORDS + (size_t)(CHUNK_SIDE - r->rows_left--) * CHUNK_SIDE;
	if (!read_words(text, 0, r->level->chunks + first, CHUNK_SIDE))
		return false;
	for (size_t i = first; i < first + CHUNK_SIDE; i++) {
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
	    !read_number(r, text, 1, 1, MOST_CHUNKS, r->before->chunk_count, &r->chunk))
		return false;
	if (r->level->chunk_count <= (unsigned)r->chunk)
		r->level->chunk_count = (unsigned)r->chunk + 1;
	r->rows_left = CHUNK_SIDE;
	return text->count == 2 || error_set(text->err, "a chunk's rows start on the next line");
}

static bool read_shape_of_block(struct text *text, void *context)
{
	struct reader *r = context;
	int32_t block, shape;
	if (text->count != 2)
		return error_set(text->err, "has %zu numbers, not a block's and its shape's", text->count);
	if (!read_number(r, text, 0, 0, r->level->block_count, 0, &block) ||
	    !text_number(text, 1, 0, CLASSIC_SHAPES - 1, &shape))
		return false;
	r->level->shape_of[0][block] = (uint8_t)shape;
	return true;
}

static bool read_files(const struct s1_edit *e, unsigned *tiles)
{
	const struct reader fresh = { .before = e->before, .level = e->edited };
	struct error *err = e->p->err;
	char path[PATH_MAX];

	struct reader r = fresh;
	if (source_exists(path, e->dir, "/blocks.txt") && !s1_read_text(path, read_block, &r, err))
		return false;
	*tiles = (unsigned)r.tiles;

	r = fresh;
	if (source_exists(path, e->dir, "/chunks.txt") && !s1_read_text(path, read_chunk, &r, err))
		return false;
	if (!chunk_is_whole(&r, err))
		return error_prefix(err, "%s", path);

	r = fresh;
	if (!source_exists(path, e->dir, "/collision.txt"))
		return true;
	memset(e->edited->shape_of[0], 0, e->edited->block_count); /* it lists only those with a shape */
	return s1_read_text(path, read_shape_of_block, &r, err);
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

static struct slice stored_chunks(uint8_t *out, const struct classic_level *level)
{
	return as_stored(out, level->chunks + CHUNK_WORDS,
	                 (size_t)(level->chunk_count - 1) * CHUNK_WORDS * 2);
}

/* What the game reads past the last block is kept too. */
static struct slice stored_shapes(const struct classic_level *level)
{
	return (struct slice){ level->shape_of[0], CLASSIC_MAX_BLOCKS };
}

static struct s1_piece piece_of(const struct s1_edit *e, enum classic_role role, const char *unit_name,
                                size_t unit)
{
	const struct classic_part *part = e->before->parts;
	while (part->role != role) /* an act that loads has one */
		part++;
	return (struct s1_piece){ part, unit_name, unit };
}

bool s1_pack_zone(const struct s1_edit *e)
{
	uint8_t *before = e->p->scratch[0], *edited = e->p->scratch[1];
	unsigned tiles;
	if (!read_files(e, &tiles))
		return false;
	e->p->chunk_count[e->before->place.zone] = e->edited->chunk_count;
	return s1_change_piece(e, piece_of(e, CLASSIC_PART_BLOCKS, "block", sizeof(uint16_t[BLOCK_WORDS])),
	                       stored_blocks(before, e->before), stored_blocks(edited, e->edited)) &&
	       s1_change_piece(e, piece_of(e, CLASSIC_PART_CHUNKS, "chunk", sizeof(uint16_t[CHUNK_WORDS])),
	                       stored_chunks(before, e->before), stored_chunks(edited, e->edited)) &&
	       s1_change_piece(e, piece_of(e, CLASSIC_PART_COLLISION, "the shape of block", 1),
	                       stored_shapes(e->before), stored_shapes(e->edited)) &&
	       s1_pack_tiles(e, tiles);
}
