#include "cut.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "cartridge.h"
#include "md/bytes.h"
#include "md/codec/codec.h"

enum { BLOCK = 16, CHUNK_BLOCKS = CHUNK / BLOCK, MOST_CHUNKS = 0x53, MOST_BLOCKS = 0x300, SHAPES = 256 };
enum {
	FLIP_X = 0x800,
	FLIP_Y = 0x1000,
	LINE_SHIFT = 13,
	IN_FRONT = 0x8000,
	SOLID_TOP = 0x2000,
	SOLID_SIDES = 0x4000
};
enum { MOST_PAINTED = 8192, SLOTS = 4 * MOST_PAINTED };

/* Records of one size, each kept once. The first is all zeros. */
struct pool {
	const char *what;
	size_t size;
	int room, count;
	uint8_t *records;
	uint16_t slot[SLOTS]; /* a hash table of their numbers plus one */
};

struct stored_block {
	uint8_t cells[8], shape;
};

struct shape {
	int8_t heights[BLOCK], widths[BLOCK];
	uint8_t angle;
};

static struct pool painted, tiles, blocks, chunks, shapes;
static uint16_t cell_of_painted[MOST_PAINTED];

static uint8_t *record(const struct pool *pool, int index)
{
	return pool->records + (size_t)index * pool->size;
}

static uint16_t *pool_slot(struct pool *pool, const void *wanted)
{
	size_t i = crc32_z(0, wanted, pool->size) % SLOTS;
	while (pool->slot[i] && memcmp(record(pool, pool->slot[i] - 1), wanted, pool->size) != 0)
		i = (i + 1) % SLOTS;
	return &pool->slot[i];
}

static int pool_append(struct pool *pool, const void *new)
{
	if (pool->count == pool->room)
		script_fail("the zone needs more than %d %s", pool->room, pool->what);
	memcpy(record(pool, pool->count), new, pool->size);
	return pool->count++;
}

static int pool_add(struct pool *pool, const void *new)
{
	uint16_t *slot = pool_slot(pool, new);
	if (!*slot)
		*slot = (uint16_t)(pool_append(pool, new) + 1);
	return *slot - 1;
}

static void pool_start(struct pool *pool, const char *what, size_t size, int room)
{
	free(pool->records);
	*pool = (struct pool){ what, size, room, 1, script_alloc(size * (size_t)room), { 0 } };
	*pool_slot(pool, pool->records) = 1;
}

void cut_begin(int tile_room)
{
	pool_start(&painted, "painted tiles", TILE_PIXELS, MOST_PAINTED);
	pool_start(&tiles, "tiles", PACKED_TILE, tile_room);
	pool_start(&blocks, "blocks", sizeof(struct stored_block), MOST_BLOCKS);
	pool_start(&chunks, "chunks", 2 * (size_t)CHUNK_BLOCKS * CHUNK_BLOCKS, MOST_CHUNKS);
	if (!shapes.records)
		pool_start(&shapes, "shapes", sizeof(struct shape), SHAPES);
}

/* A tile takes the line of colours that suits it best, and may be another one flipped. */
static int match_tile(const uint8_t pixels[TILE_PIXELS])
{
	uint8_t best[TILE_PIXELS] = { 0 }, tried[TILE_PIXELS], packed[PACKED_TILE];
	int least = INT_MAX, cell = 0;
	for (int line = LINES - 1; line > 0; line--) {
		int distance = 0;
		for (int i = 0; i < TILE_PIXELS; i++)
			tried[i] = nearest_colour(line, SCENERY_ROW + pixels[i] / ROW_COLOURS, pixels[i],
			                          &distance);
		if (distance < least) {
			least = distance;
			cell = line << LINE_SHIFT;
			memcpy(best, tried, sizeof best);
		}
	}
	for (int flips = 3;; flips--) {
		for (int i = 0; i < TILE_PIXELS; i++)
			tried[i] =
				best[i ^ (flips & 1 ? TILE - 1 : 0) ^ (flips & 2 ? TILE_PIXELS - TILE : 0)];
		pack_tile(packed, tried);
		if (!flips || *pool_slot(&tiles, packed))
			return cell | flips * FLIP_X | pool_add(&tiles, packed);
	}
}

static int cut_tile(const struct cutting *from, int left, int top)
{
	static const uint8_t clear[TILE];
	uint8_t pixels[TILE][TILE];
	int priority = 0, known = painted.count;
	size_t place = (size_t)(top / TILE) * (size_t)(from->picture->width / TILE) + (size_t)(left / TILE);
	if (from->stamps && from->stamps[place])
		return from->stamps[place];
	for (int y = 0; y < TILE; y++) {
		memcpy(pixels[y], canvas_at(from->picture, left, top + y), TILE);
		const uint8_t *front = from->front ? canvas_at(from->front, left, top + y) : clear;
		if (memcmp(front, clear, TILE) == 0)
			continue;
		priority = IN_FRONT;
		for (int x = 0; x < TILE; x++)
			pixels[y][x] = front[x] ? front[x] : pixels[y][x];
	}
	int index = pool_add(&painted, pixels);
	if (index == known)
		cell_of_painted[index] = (uint16_t)match_tile(record(&painted, index));
	return cell_of_painted[index] | priority;
}

/* The mean of its tiles' angles. */
static uint8_t block_angle(const struct plane *ground, int left, int top)
{
	int first = 0, sum = 0, count = 0;
	for (int i = 0; i < 4; i++) {
		int angle = *canvas_at(&ground->angles, left / TILE + i % 2, top / TILE + i / 2);
		if (angle == NO_ANGLE)
			continue;
		first = count++ ? first : angle;
		sum += (int8_t)(angle - first);
	}
	return count ? (uint8_t)(first + sum / count) & ~1 : NO_ANGLE;
}

/* Returns how it is solid. A height counts from the bottom and a width from the right, or else is negative.
 */
static int cut_shape(struct shape *shape, const struct plane *ground, int left, int top)
{
	static const uint8_t air[BLOCK];
	int solidity = 0, filled = 0;
	for (int y = 0; y < BLOCK; y++) {
		const uint8_t *row = canvas_at(&ground->matter, left, top + y);
		for (int x = memcmp(row, air, BLOCK) == 0 ? BLOCK : 0; x < BLOCK; x++) {
			if (row[x] == AIR)
				continue;
			solidity |= row[x] == LEDGE ? SOLID_TOP : SOLID_TOP | SOLID_SIDES;
			shape->heights[x] += *canvas_at(&ground->matter, left + x, top + BLOCK - 1) ? 1 : -1;
			shape->widths[y] += row[BLOCK - 1] ? 1 : -1;
			filled++;
		}
	}
	if (filled)
		shape->angle = block_angle(ground, left, top);
	if (filled == BLOCK * BLOCK && !shape->angle)
		shape->angle = NO_ANGLE;
	return solidity;
}

static int cut_block(const struct cutting *from, int left, int top)
{
	struct stored_block block;
	struct shape shape = { 0 };
	int solidity = from->ground ? cut_shape(&shape, from->ground, left, top) : 0;
	block.shape = (uint8_t)pool_add(&shapes, &shape);
	for (size_t i = 0; i < 4; i++)
		put_be16(block.cells + 2 * i,
		         (uint16_t)cut_tile(from, left + (int)i % 2 * TILE, top + (int)i / 2 * TILE));
	return solidity | pool_add(&blocks, &block);
}

static bool is_blank(const struct canvas *canvas, int column, int row)
{
	static const uint8_t blank[CHUNK];
	for (int y = 0; canvas && y < CHUNK; y++)
		if (memcmp(canvas_at(canvas, column * CHUNK, row * CHUNK + y), blank, CHUNK) != 0)
			return false;
	return true;
}

int cut_chunk(const struct cutting *from, int column, int row, bool apart)
{
	uint8_t cells[CHUNK_BLOCKS * CHUNK_BLOCKS][2];
	if (!apart && !from->stamps && is_blank(from->picture, column, row) &&
	    is_blank(from->front, column, row) &&
	    is_blank(from->ground ? &from->ground->matter : NULL, column, row))
		return 0;
	for (int i = 0; i < CHUNK_BLOCKS * CHUNK_BLOCKS; i++)
		put_be16(cells[i], (uint16_t)cut_block(from, column * CHUNK + i % CHUNK_BLOCKS * BLOCK,
		                                       row * CHUNK + i / CHUNK_BLOCKS * BLOCK));
	return apart ? pool_append(&chunks, cells) : pool_add(&chunks, cells);
}

void cut_skip_blocks(int number)
{
	if (number < blocks.count || number > blocks.room)
		script_fail("the zone has %d blocks already, and room for %d", blocks.count, blocks.room);
	blocks.count = number;
}

/* One field of each record, followed by zeros up to `count` of them. */
static uint8_t *column_of(const struct pool *pool, size_t offset, size_t size, int count)
{
	uint8_t *column = script_alloc(size * (size_t)count);
	for (int i = 0; i < pool->count; i++)
		memcpy(column + (size_t)i * size, record(pool, i) + offset, size);
	return column;
}

static void write_column(const char *name, const struct pool *pool, size_t offset, size_t size)
{
	uint8_t *column = column_of(pool, offset, size, pool->room);
	table_of(name, true, column, size * (size_t)pool->room);
	free(column);
}

void cut_end(int zone, const char *tiles_name)
{
	uint8_t *cells = column_of(&blocks, 0, 8, blocks.count);
	table_encoded(tiles_name, nemesis_encode, tiles.records, (size_t)tiles.count * tiles.size);
	table_encoded(numbered("blocks", zone), enigma_encode, cells, 8 * (size_t)blocks.count);
	table_encoded(numbered("chunks", zone), kosinski_encode, record(&chunks, 1),
	              (size_t)(chunks.count - 1) * chunks.size);
	write_column(numbered("shapes", zone), &blocks, offsetof(struct stored_block, shape), 1);
	free(cells);
}

void cut_finish(void)
{
	write_column("heights", &shapes, offsetof(struct shape, heights), BLOCK);
	write_column("widths", &shapes, offsetof(struct shape, widths), BLOCK);
	write_column("angles", &shapes, offsetof(struct shape, angle), 1);
}
