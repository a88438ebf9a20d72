/* An act's layouts, objects and rings, as each game stores them. */
#include <stdlib.h>

#include "classic/pack/packer.h"
#include "md/codec/codec.h"

enum { OBJECT_SIZE = 6, RING_SIZE = 4, END_MARK = 0xFFFF };

static size_t index_of(const struct classic_edit *e)
{
	return classic_act_index(e->p, e->before->place);
}

static bool is_same(struct slice a, struct slice b)
{
	return a.len == b.len && memcmp(a.bytes, b.bytes, a.len) == 0;
}

static bool note_first_layout(const struct classic_edit *e, enum classic_plane plane)
{
	const struct classic_layout *layout = &e->edited->layout[plane];
	uint8_t *bytes = e->p->scratch[0];
	if (memcmp(layout, &e->before->layout[plane], sizeof *layout) == 0)
		return true;
	bytes[0] = (uint8_t)(layout->width - 1);
	bytes[1] = (uint8_t)(layout->height - 1);
	for (size_t y = 0; y < layout->height; y++)
		memcpy(bytes + 2 + y * layout->width, layout->chunk[y], layout->width);
	return classic_change_list(e->p, &e->p->layouts, SONIC1_LAYOUT_WORDS * index_of(e) + plane,
	                           (struct slice){ bytes, 2 + (size_t)layout->width * layout->height });
}

/* Sonic 2's two planes take turns, a whole row at a time. */
static struct slice woven(uint8_t *out, const struct classic_packing *game, const struct classic_level *level)
{
	size_t rows = (size_t)CLASSIC_PLANES * game->rows;
	for (size_t row = 0; row < rows; row++)
		memcpy(out + row * game->columns,
		       level->layout[row % CLASSIC_PLANES].chunk[row / CLASSIC_PLANES], game->columns);
	return (struct slice){ out, rows * game->columns };
}

static bool note_second_layouts(const struct classic_edit *e)
{
	struct slice edited = woven(e->p->scratch[1], e->p->game, e->edited);
	struct encoded packed = { 0 };
	if (is_same(woven(e->p->scratch[0], e->p->game, e->before), edited))
		return true;
	bool ok = kosinski_encode(edited, &packed, e->p->err) &&
	          classic_change_list(e->p, &e->p->layouts, index_of(e),
	                              (struct slice){ packed.bytes, packed.len });
	free(packed.bytes);
	return ok;
}

/* Sonic 3 has the planes' widths and heights, then each row's address in work RAM for each plane, then the
 * rows. */
static bool note_third_layouts(const struct classic_edit *e)
{
	enum { SIZES = 8, HEAD = SIZES + 4 * CLASSIC_MAX_ROWS, ROOM = 0x1000, IN_RAM = 0x8000 };
	const struct classic_layout *layout = e->edited->layout;
	uint8_t *bytes = memset(e->p->scratch[0], 0, HEAD);
	size_t len = HEAD;
	if (memcmp(layout, e->before->layout, sizeof e->before->layout) == 0)
		return true;
	for (size_t plane = 0; plane < CLASSIC_PLANES; plane++) {
		put_be16(bytes + 2 * plane, (uint16_t)layout[plane].width);
		put_be16(bytes + 4 + 2 * plane, (uint16_t)layout[plane].height);
		for (size_t y = 0; y < layout[plane].height; y++, len += layout[plane].width) {
			put_be16(bytes + SIZES + 4 * y + 2 * plane, (uint16_t)(IN_RAM + len));
			memcpy(bytes + len, layout[plane].chunk[y], layout[plane].width);
		}
	}
	if (len > ROOM)
		return error_set(e->p->err, "the two layouts have %zu chunks, and the game has room for %d",
		                 len - HEAD, ROOM - HEAD);
	return classic_change_list(e->p, &e->p->layouts, index_of(e), (struct slice){ bytes, len });
}

bool classic_note_layouts(const struct classic_edit *e)
{
	switch (e->before->generation) {
	case CLASSIC_SONIC1:
		return note_first_layout(e, CLASSIC_FOREGROUND) && note_first_layout(e, CLASSIC_BACKGROUND);
	case CLASSIC_SONIC2: return note_second_layouts(e);
	default: return note_third_layouts(e);
	}
}

static struct slice stored_objects(uint8_t *out, const struct classic_level *level)
{
	bool is_first = level->generation == CLASSIC_SONIC1;
	uint8_t *entry = out;
	for (const struct classic_object *o = level->objects; o < level->objects + level->object_count; o++) {
		int flips = o->flip_y << 1 | o->flip_x,
		    flags = is_first ? flips << 2 : o->marked << 3 | flips << 1;
		put_be16(entry, o->x);
		put_be16(entry + 2, (uint16_t)((flags | o->spare) << 12 | o->y));
		entry[4] = (uint8_t)((is_first ? o->marked << 7 : 0) | o->kind);
		entry[5] = o->subtype;
		entry += OBJECT_SIZE;
	}
	put_be16(entry, END_MARK);
	put_be32(entry + 2, 0);
	return (struct slice){ out, (size_t)(entry - out) + OBJECT_SIZE };
}

/* The game walks the list as the camera moves, so it goes from left to right. Equals keep their order. */
static void sort_objects(struct classic_level *level)
{
	for (size_t i = 1; i < level->object_count; i++) {
		struct classic_object object = level->objects[i];
		size_t to = i;
		for (; to > 0 && level->objects[to - 1].x > object.x; to--)
			level->objects[to] = level->objects[to - 1];
		level->objects[to] = object;
	}
}

static size_t count_remembered(const struct classic_level *level)
{
	size_t count = 0;
	for (size_t i = 0; i < level->object_count; i++)
		count += level->objects[i].marked;
	return count;
}

static bool fits(const struct classic_edit *e, const char *what, size_t count, size_t in_base, unsigned most)
{
	return count <= most || count <= in_base ||
	       error_set(e->p->err, "the act has %zu %s, and the game has room for %u", count, what, most);
}

bool classic_note_objects(const struct classic_edit *e)
{
	const struct classic_packing *game = e->p->game;
	if (is_same(stored_objects(e->p->scratch[0], e->before), stored_objects(e->p->scratch[1], e->edited)))
		return true;
	if (!fits(e, "objects", e->edited->object_count, e->before->object_count, game->most_objects))
		return false;
	size_t remembered = count_remembered(e->edited);
	if (remembered > game->most_remembered && remembered > count_remembered(e->before))
		return error_set(e->p->err,
		                 "%zu objects have the property remember; the game can remember %u",
		                 remembered, game->most_remembered);
	sort_objects(e->edited);
	size_t words = e->before->generation == CLASSIC_SONIC1 ? SONIC1_OBJECT_WORDS : 1;
	return classic_change_list(e->p, &e->p->objects, words * index_of(e),
	                           stored_objects(e->p->scratch[1], e->edited));
}

/* How many rings from the first make a row or a column that is one entry in Sonic 2. */
static size_t count_in_line(const struct classic_point *ring, size_t left, bool down)
{
	enum { SPACING = 24, LONGEST = 8 };
	size_t count = 1;
	while (count < left && count < LONGEST && ring[count].x == ring->x + (down ? 0 : count * SPACING) &&
	       ring[count].y == ring->y + (down ? count * SPACING : 0))
		count++;
	return count;
}

static uint8_t *put_ring_lines(uint8_t *entry, const struct classic_level *level)
{
	for (size_t i = 0, count; i < level->ring_count; i += count, entry += RING_SIZE) {
		const struct classic_point *ring = &level->rings[i];
		bool down = count_in_line(ring, level->ring_count - i, true) > 1;
		count = count_in_line(ring, level->ring_count - i, down);
		put_be16(entry, ring->x);
		put_be16(entry + 2, (uint16_t)((size_t)down << 15 | (count - 1) << 12 | ring->y));
	}
	return entry;
}

static int compare_rings(const void *a, const void *b)
{
	const struct classic_point *first = a, *second = b;
	return first->x != second->x ? first->x - second->x : first->y - second->y;
}

/* Sonic 3 needs them from left to right, after an entry that is no ring. */
static uint8_t *put_single_rings(uint8_t *entry, struct classic_level *level)
{
	qsort(level->rings, level->ring_count, sizeof *level->rings, compare_rings);
	put_be32(entry, 0);
	for (size_t i = 0; i < level->ring_count; i++) {
		entry += RING_SIZE;
		put_be16(entry, level->rings[i].x);
		put_be16(entry + 2, level->rings[i].y);
	}
	return entry + RING_SIZE;
}

bool classic_note_rings(const struct classic_edit *e)
{
	struct classic_level *level = e->edited;
	uint8_t *bytes = e->p->scratch[0];
	if (!e->p->game->rings_table ||
	    (level->ring_count == e->before->ring_count &&
	     memcmp(level->rings, e->before->rings, level->ring_count * sizeof *level->rings) == 0))
		return true;
	if (!fits(e, "rings", level->ring_count, e->before->ring_count, e->p->game->most_rings))
		return false;
	uint8_t *end = level->generation == CLASSIC_SONIC2 ? put_ring_lines(bytes, level)
	                                                   : put_single_rings(bytes, level);
	put_be16(end, END_MARK);
	return classic_change_list(e->p, &e->p->rings, index_of(e),
	                           (struct slice){ bytes, (size_t)(end - bytes) + 2 });
}
