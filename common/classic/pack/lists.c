/* Layouts, and lists of objects and of rings. A changed one is written over the old if it fits and no other
 * act uses that. Otherwise the table moves to the image's end with all its lists, as a word reaches only 32
 * KiB. Sonic 3 has pointers, so there only the list moves, or its neighbours make room. */
#include <stdlib.h>

#include "classic/pack/packer.h"
#include "classic/pack/shelf.h"
#include "md/codec/codec.h"
#include "scan/directory.h"

enum { OBJECT_SIZE = 6, MOST_CONVEYORS = 16, RING_SIZE = 4, SONIC1_ENDING = 6, REACH = 0x8000 };

/* It ends a list of objects. The game also needs one before each, where it stops when the camera goes left.
 */
static const uint8_t list_end[OBJECT_SIZE] = { 0xFF, 0xFF };

struct family {
	const char *name;
	unsigned table;
	size_t words_per_act, words_read; /* the game reads only the first of an act's words */
	size_t at, act_words, word_count;
	const struct classic_lists *lists;
	struct classic_packer *p;
	struct slice list[CLASSIC_MAX_LISTS]; /* as the base has them */
	bool is_waiting[CLASSIC_MAX_LISTS];   /* for room */
	bool some_wait;
};

bool classic_change_list(struct classic_packer *p, struct classic_lists *lists, size_t word,
                         struct slice edited)
{
	struct encoded *list = &lists->changed[word];
	free(list->bytes);
	if (!codec_make_room(list, edited.len, p->err))
		return false;
	memcpy(list->bytes, edited.bytes, edited.len);
	list->len = edited.len;
	return true;
}

static bool is_game(const struct family *f, enum classic_generation generation)
{
	return f->p->base.game->generation == generation;
}

static bool is_played(const struct family *f, size_t act)
{
	const struct classic_assets *game = f->p->game->assets;
	struct error absent;
	for (size_t i = 0; i < game->act_count; i++)
		if (classic_act_index(f->p, game->acts[i].place) == act)
			return !game->has_act || game->has_act(&f->p->base, game->acts[i].place, &absent);
	return is_game(f, CLASSIC_SONIC1) &&
	       act - classic_act_index(f->p, (struct classic_place){ SONIC1_ENDING, 0 }) < 2;
}

static bool is_read(const struct family *f, size_t word)
{
	return word >= f->act_words ||
	       (word % f->words_per_act < f->words_read && is_played(f, word / f->words_per_act));
}

/* A damaged one gets a length that no ROM holds. */
static size_t later_layout_len(const struct family *f, const struct rom *rom, size_t at)
{
	enum { SIZES = 8, HEAD = SIZES + 4 * CLASSIC_MAX_ROWS, OFFSET_BITS = 0x7FFF };
	struct decoded got;
	if (is_game(f, CLASSIC_SONIC2))
		return md_decode_at(kosinski_decode, rom, f->name, at, f->p->scratch[0],
		                    CLASSIC_LARGEST_PIECE, &got, f->p->err)
		               ? got.used
		               : ROM_MAX_SIZE;
	size_t len = HEAD;
	for (size_t row = SIZES; row < HEAD && rom_holds(rom, at, HEAD); row += 2) {
		size_t offset = be16(rom->bytes + at + row) & OFFSET_BITS, plane = row % 4;
		size_t end = offset + be16(rom->bytes + at + plane);
		if (offset && (row - SIZES) / 4 < be16(rom->bytes + at + 4 + plane) && end > len)
			len = end;
	}
	return len;
}

static size_t rings_len(const struct rom *rom, size_t at)
{
	size_t len = 0;
	while (rom_holds(rom, at + len, 2) && be16(rom->bytes + at + len) <= INT16_MAX)
		len += RING_SIZE;
	return len + 2;
}

static size_t list_len(const struct family *f, const struct rom *rom, size_t word, size_t at)
{
	const uint8_t *bytes = rom->bytes + at;
	if (f->table == CLASSIC_TABLE_LAYOUTS)
		return is_game(f, CLASSIC_SONIC1) ? 2 + (bytes[0] + 1U) * (bytes[1] + 1U)
		                                  : later_layout_len(f, rom, at);
	if (f->table != CLASSIC_TABLE_OBJECTS)
		return rings_len(rom, at);
	if (word >= f->act_words) /* a conveyor's platforms, after their number less one */
		return 2 + (be16(bytes) + 1U) * OBJECT_SIZE;
	size_t len = 0;
	while (rom_holds(rom, at + len, 2) && be16(bytes + len) != be16(list_end))
		len += OBJECT_SIZE;
	return len + OBJECT_SIZE;
}

/* The words of the conveyors follow those of the acts, up to the end mark before the first list. */
static size_t count_conveyors(const struct family *f, const struct rom *rom)
{
	size_t count = 0;
	for (; is_game(f, CLASSIC_SONIC1) && f->table == CLASSIC_TABLE_OBJECTS && count < MOST_CONVEYORS;
	     count++) {
		size_t at = f->at + 2 * (f->act_words + count);
		if (!rom_holds(rom, at, 2) || be16(rom->bytes + at) == be16(list_end))
			break;
		for (size_t word = 0; word < f->act_words; word++)
			if (f->list[word].bytes == rom->bytes + at)
				return count;
	}
	return count;
}

/* A word that the game never reads may lead anywhere, and then gets an empty list. */
static bool find_list(struct classic_packer *p, struct family *f, size_t word)
{
	static const uint8_t one_blank_chunk[3];
	const struct rom *rom = p->base.rom;
	size_t at;
	bool found = is_game(f, CLASSIC_SONIC3)
	                     ? classic_follow_pointer(&p->base, f->table, 4 * word, &at, p->err)
	                     : classic_follow_offset(&p->base, f->table, 2 * word, &at, p->err);
	if (found && rom_slice(rom, f->name, at, 2, &f->list[word], p->err) &&
	    rom_slice(rom, f->name, at, list_len(f, rom, word, at), &f->list[word], p->err) &&
	    (at != f->at || is_read(f, word)))
		return true;
	if (f->table != CLASSIC_TABLE_LAYOUTS)
		f->list[word] = (struct slice){ list_end, sizeof list_end };
	else
		f->list[word] = (struct slice){ one_blank_chunk, sizeof one_blank_chunk };
	return !is_read(f, word);
}

static bool find_lists(struct classic_packer *p, struct family *f)
{
	const struct table *table = &p->base.tables->row[f->table];
	f->at = table->at;
	f->act_words = table->count * f->words_per_act;
	if (f->act_words > CLASSIC_MAX_LISTS - MOST_CONVEYORS)
		return error_set(p->err, "%s: the table has too many entries to pack", f->name);
	for (size_t word = 0; word < f->act_words; word++)
		if (!find_list(p, f, word))
			return false;
	f->word_count = f->act_words + count_conveyors(f, p->base.rom);
	for (size_t word = f->act_words; word < f->word_count; word++)
		if (!find_list(p, f, word))
			return false;
	return true;
}

static bool fits_in_place(const struct family *f, size_t word)
{
	for (size_t other = 0; other < f->word_count; other++)
		if (other != word && is_read(f, other) && f->list[other].bytes == f->list[word].bytes)
			return false;
	return f->lists->changed[word].len <= f->list[word].len;
}

static struct slice new_list(const struct family *f, size_t word)
{
	const struct encoded *changed = &f->lists->changed[word];
	return changed->bytes ? (struct slice){ changed->bytes, changed->len } : f->list[word];
}

/* The first word whose list is the same. */
static size_t first_alike(const struct family *f, size_t word)
{
	struct slice list = new_list(f, word);
	size_t first = 0;
	while (new_list(f, first).len != list.len ||
	       memcmp(new_list(f, first).bytes, list.bytes, list.len) != 0)
		first++;
	return first;
}

/* Lists go after the table while a word reaches them, and then before it. Returns false if neither will do.
 * `*before` is the room that those before it take. */
static bool place_lists(const struct family *f, long offset[CLASSIC_MAX_LISTS], size_t *before, size_t *after)
{
	size_t mark = f->table == CLASSIC_TABLE_OBJECTS ? sizeof list_end : 0;
	*before = 0;
	*after = 2 * f->word_count;
	for (size_t word = 0; word < f->word_count; word++) {
		size_t first = first_alike(f, word), room = mark + (new_list(f, word).len + 1) / 2 * 2;
		if (first < word) {
			offset[word] = offset[first];
		} else if (*after + mark < REACH) {
			offset[word] = (long)(*after + mark);
			*after += room;
		} else {
			*before += room;
			offset[word] = (long)mark - (long)*before;
		}
	}
	/* Sonic 2 takes a layout's word to have no sign. */
	return *before <= (is_game(f, CLASSIC_SONIC2) && f->table == CLASSIC_TABLE_LAYOUTS ? 0 : REACH);
}

static bool move_table(struct classic_packer *p, const struct family *f)
{
	long offset[CLASSIC_MAX_LISTS];
	size_t before, after;
	if (!place_lists(f, offset, &before, &after))
		return error_set(p->err, "the %s of all acts take %zu bytes, and the game can reach about %d",
		                 f->name, before + after, 2 * REACH);
	size_t at = builder_append(&p->image, NULL, before + after) + before;
	if (p->image.full)
		return true; /* classic_finish_image says so */
	uint8_t *table = p->image.bytes + at;
	for (size_t word = 0; word < f->word_count; word++) {
		put_be16(table + 2 * word, (uint16_t)offset[word]);
		memcpy(table + offset[word], new_list(f, word).bytes, new_list(f, word).len);
		if (f->table == CLASSIC_TABLE_OBJECTS)
			memcpy(table + offset[word] - sizeof list_end, list_end, sizeof list_end);
	}
	p->moved.row[f->table].at = at;
	return classic_repoint_code(p, f->at, at) > 0 || directory_gave(&p->moved) ||
	       error_set(p->err,
	                 "the %s must move, but no instruction of the base loads their address, 0x%06zX",
	                 f->name, f->at);
}

static struct classic_shelved shelved(const struct family *f, size_t word)
{
	size_t pointer = f->at + 4 * word;
	return (struct classic_shelved){
		.pointer = pointer,
		.was_at = be32(f->p->base.rom->bytes + pointer),
		.was_len = f->list[word].len,
		.list = new_list(f, word),
		.mark = { list_end, f->table == CLASSIC_TABLE_OBJECTS ? sizeof list_end : 0 },
		.is_waiting = f->is_waiting[word],
	};
}

/* One that finds no room waits, and leaves the reason in p->err. */
static void move_list(struct classic_packer *p, struct family *f, size_t word)
{
	const struct classic_shelved item = shelved(f, word);
	if (!classic_move_list(p, &item)) {
		(void)error_prefix(p->err, "entry %zu of the %s", word, f->name);
		f->is_waiting[word] = f->some_wait = true;
	}
}

enum { FAMILIES = 3 };

static bool make_room(struct classic_packer *p, struct family *const families[FAMILIES],
                      const struct error *why)
{
	struct classic_shelved items[FAMILIES * CLASSIC_MAX_LISTS];
	size_t count = 0;
	for (size_t i = 0; i < FAMILIES; i++) {
		struct family *f = families[i];
		if (!find_lists(p, f))
			return false;
		for (size_t word = 0; word < f->word_count; word++) {
			items[count] = shelved(f, word);
			size_t at = items[count].was_at;
			count += at < p->base.rom->size && f->list[word].bytes == p->base.rom->bytes + at;
		}
	}
	*p->err = *why;
	return classic_close_up_lists(p, items, count);
}

static bool write_family(struct classic_packer *p, struct family *f)
{
	size_t changed = 0, fitting = 0;
	for (size_t word = 0; word < CLASSIC_MAX_LISTS; word++)
		changed += f->lists->changed[word].bytes != NULL;
	if (changed == 0)
		return true;
	if (!find_lists(p, f))
		return false;
	for (size_t word = 0; word < f->word_count; word++)
		fitting += f->lists->changed[word].bytes && fits_in_place(f, word);
	if (fitting < changed && !is_game(f, CLASSIC_SONIC3))
		return move_table(p, f);
	for (size_t word = 0; word < f->word_count; word++) {
		const struct encoded *list = &f->lists->changed[word];
		if (list->bytes && fits_in_place(f, word))
			memcpy(p->image.bytes + (f->list[word].bytes - p->base.rom->bytes), list->bytes,
			       list->len);
		else if (list->bytes)
			move_list(p, f, word);
	}
	return true;
}

bool classic_write_lists(struct classic_packer *p)
{
	bool is_first = p->base.game->generation == CLASSIC_SONIC1;
	struct family layouts = { "layouts", CLASSIC_TABLE_LAYOUTS, is_first ? SONIC1_LAYOUT_WORDS : 1,
		                  2,         .lists = &p->layouts,  .p = p };
	struct family objects = { "objects", CLASSIC_TABLE_OBJECTS, is_first ? SONIC1_OBJECT_WORDS : 1,
		                  1,         .lists = &p->objects,  .p = p };
	struct family rings = { "rings", p->game->rings_table, 1, 1, .lists = &p->rings, .p = p };
	struct family *const families[FAMILIES] = { &layouts, &objects, &rings };
	struct error why = { 0 };
	bool some_wait = false;
	for (size_t i = 0; i < FAMILIES; i++) {
		if (!write_family(p, families[i]))
			return false;
		if (families[i]->some_wait)
			why = *p->err;
		some_wait |= families[i]->some_wait;
	}
	return !some_wait || make_room(p, families, &why);
}
