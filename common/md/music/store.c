#include "md/music/store.h"

#include <stdlib.h>

#include "md/bytes.h"
#include "md/codec/codec.h"
#include "md/padding.h"
#include "md/save_switch.h"

enum { SONIC1_LARGEST_SONG = INT16_MAX, SONIC1_HURRIED_SONGS = 8 };
enum { SONIC2_POINTERS = SMPS_LIST_POINTER + 1 };
/* A shorter gap between two songs' bytes holds voices or phrases that are never played. */
enum { LARGEST_GAP = 512 };
enum { LARGEST_CARTRIDGE = 4 << 20 };
enum { IS_FREE = 1, IS_KEPT = 2 };

struct store {
	struct builder *image;
	const struct smps_bank *bank;
	const struct score *scores;
	struct smps_source source; /* with the Z80's memory as it is to be */
	uint8_t *marks;            /* for each byte of the image */
	size_t first, end;         /* the banks that may take a song */
	uint32_t taken_pointers;   /* Sonic 2: a bit for each at the start of the new bank */
	size_t switch_at;          /* Sonic 3: of the code that lets it grow, or 0 */
	struct error *err;
};

static bool store_sonic1(struct builder *image, const struct smps_bank *bank, unsigned id,
                         const struct score *score, struct error *err)
{
	const struct smps_layout *layout = &bank->source.at;
	size_t index = smps_song_index(bank, id), size = score_size(score);
	size_t at = size > SONIC1_LARGEST_SONG ? 0 : builder_append(image, NULL, size);
	if (!at)
		return error_set(err, "the song takes %zu bytes, but the driver reaches only %d", size,
		                 SONIC1_LARGEST_SONG);
	builder_align(image);
	put_be32(image->bytes + layout->songs + 4 * index, (uint32_t)at);
	if (index < SONIC1_HURRIED_SONGS && rom_holds(bank->rom, layout->hurried_tempos + index, 1))
		image->bytes[layout->hurried_tempos + index] = score->hurried_tempo;
	return score_assemble(score, image->bytes + at, 0, err);
}

/* The smallest run of free bytes that holds `size` within one bank. */
static bool take_room(const struct store *s, size_t size, size_t *at)
{
	size_t best = SIZE_MAX, largest = 0;
	for (size_t start = s->first, end; start < s->end; start = end + (end == start)) {
		for (end = start;
		     end < s->end && s->marks[end] == IS_FREE && (end == start || end % Z80_WINDOW);)
			end++;
		largest = end - start > largest ? end - start : largest;
		if (end - start >= size && end - start < best) {
			best = end - start;
			*at = start;
		}
	}
	if (size > Z80_WINDOW)
		return error_set(s->err, "the song takes %zu bytes, but the driver reaches only %d", size,
		                 Z80_WINDOW);
	if (best == SIZE_MAX)
		return error_set(s->err, "the song takes %zu bytes, but the most room left for it is %zu; %s",
		                 size, largest,
		                 s->bank->dialect->version == SMPS_SONIC2
		                         ? "the new songs share one bank of 32768"
		                         : "each song that is replaced gives up its room");
	memset(s->marks + *at, IS_KEPT, size);
	return true;
}

static size_t next_bank(size_t at)
{
	return at + (Z80_WINDOW - at % Z80_WINDOW) % Z80_WINDOW;
}

static bool names_any_bank(const struct store *s)
{
	return s->source.at.is_knuckles || s->source.at.has_wide_banks;
}

static uint16_t z80_address(size_t at)
{
	return (uint16_t)(Z80_WINDOW + at % Z80_WINDOW);
}

static uint8_t *z80_byte(struct store *s, size_t address)
{
	return &s->source.z80[address % Z80_RAM_SIZE];
}

/* A compressed song may lie anywhere, so it makes way for the pointers. */
static bool carry_packed_song(const struct store *s, unsigned index, size_t pointer)
{
	uint8_t *bytes = s->image->bytes; /* where its tempo may have been changed */
	size_t from = smps_packed_song_at(s->bank, index), to = 0;
	if (!s->bank->unpacked[index].is_whole)
		return true;
	size_t size = 2 + (size_t)le16(bytes + from);
	if (!take_room(s, size, &to))
		return error_prefix(s->err, "the base's song %02X", index + s->bank->dialect->first_song);
	memcpy(bytes + to, bytes + from, size);
	put_le16(s->image->bytes + s->first + 2 * pointer, z80_address(to));
	return true;
}

/* Whether one of Sonic 2's songs stays in the first bank. */
static bool stays(struct store *s, unsigned index)
{
	return !s->scores[index + s->bank->dialect->first_song].path &&
	       !(*z80_byte(s, s->source.at.songs + index) & SMPS_LIST_SECOND_BANK);
}

static void carry_plain_songs(struct store *s)
{
	const struct smps_bank *bank = s->bank;
	size_t old = s->source.at.song_window[0];
	for (unsigned index = 0; index < bank->dialect->song_count; index++) {
		struct smps_head head;
		struct error damaged;
		unsigned pointer = *z80_byte(s, s->source.at.songs + index) & SMPS_LIST_POINTER;
		if (!stays(s, index))
			continue;
		s->taken_pointers |= 1U << pointer;
		if (!smps_read_head(bank, index + bank->dialect->first_song, &head, &damaged))
			continue;
		put_le16(s->image->bytes + s->first + (size_t)2 * pointer, (uint16_t)head.at);
		smps_mark_song(&head, s->marks, IS_KEPT);
	}
	for (size_t i = 0; i < Z80_WINDOW; i++) {
		bool is_kept = old + i < bank->rom->size && s->marks[old + i],
		     is_pointer = i / 2 < SONIC2_POINTERS;
		s->marks[s->first + i] = is_kept || is_pointer ? IS_KEPT : IS_FREE;
		if (is_kept)
			s->image->bytes[s->first + i] = s->image->bytes[old + i];
		if (is_kept && is_pointer)
			s->taken_pointers |= 1U << i / 2;
	}
}

/* Sonic 2's driver knows two banks. The second is full, and the first has one song among other data. So the
 * first moves to the end of the ROM, where it has all of a bank. */
static bool make_room_in_sonic2(struct store *s)
{
	builder_put(s->image, NULL, s->end - s->image->size);
	if (s->image->full)
		return error_set(s->err, "the ROM has no room for another bank of songs");
	for (unsigned bit = 0; bit < SMPS_BANK_BITS; bit++)
		*z80_byte(s, s->source.at.first_window_code + bit) =
			s->first / Z80_WINDOW >> bit & 1 ? SMPS_SENDS_ONE : SMPS_SENDS_ZERO;
	carry_plain_songs(s);
	for (unsigned index = 0; index < s->bank->dialect->song_count; index++)
		if (stays(s, index) &&
		    !carry_packed_song(s, index,
		                       *z80_byte(s, s->source.at.songs + index) & SMPS_LIST_POINTER))
			return false;
	return true;
}

/* There is the room of the songs that are replaced, and padding. */
static void make_room_in_sonic3(const struct store *s)
{
	memset(s->marks, 0, s->image->size);
	for (unsigned id = 0; id < SMPS_IDS; id++) {
		struct smps_head head;
		struct error damaged;
		if (smps_kind_of(s->bank, id) == SMPS_SONG && smps_read_head(s->bank, id, &head, &damaged))
			smps_mark_song(&head, s->marks, s->scores[id].path ? IS_FREE : IS_KEPT);
	}
	if (s->switch_at)
		memset(s->marks + s->switch_at, IS_KEPT, MD_SAVE_SWITCH_SIZE);
	for (size_t at = s->first, last = 0; at < s->end; at++) {
		if (s->marks[at] && s->marks[last] == IS_FREE && at - last <= LARGEST_GAP)
			memset(s->marks + last, IS_FREE, at - last);
		last = s->marks[at] ? at : last;
	}
	for (struct md_padding padding = { s->first, 0 }; md_next_padding(s->image, &padding);)
		for (size_t at = padding.at; at < padding.at + padding.len; at++)
			s->marks[at] |= IS_FREE;
	memset(s->marks + s->source.driver.at, IS_KEPT, s->source.driver.size); /* it may end with padding */
}

static bool list_in_sonic2(struct store *s, unsigned id, size_t at)
{
	unsigned index = smps_song_index(s->bank, id), pointer = 0;
	uint8_t *listed = z80_byte(s, s->source.at.songs + index);
	while (pointer < SONIC2_POINTERS && s->taken_pointers >> pointer & 1)
		pointer++;
	if (pointer == SONIC2_POINTERS)
		return error_set(s->err, "the base's first bank of songs has no room for another pointer");
	s->taken_pointers |= 1U << pointer;
	put_le16(s->image->bytes + s->first + (size_t)2 * pointer, z80_address(at));
	*listed = (uint8_t)((*listed & SMPS_LIST_DRAGS_AT_50_HZ) | SMPS_LIST_PLAIN | pointer);
	*z80_byte(s, s->source.at.hurried_tempos + index) = s->scores[id].hurried_tempo;
	return true;
}

static void list_in_sonic3(struct store *s, unsigned id, size_t at)
{
	size_t index = smps_song_index(s->bank, id), bank = at / Z80_WINDOW;
	*z80_byte(s, s->source.at.songs + 2 * index) = (uint8_t)z80_address(at);
	*z80_byte(s, s->source.at.songs + 2 * index + 1) = (uint8_t)(z80_address(at) >> 8);
	*z80_byte(s, s->source.at.song_banks + index) =
		(uint8_t)(names_any_bank(s) ? bank : bank - SMPS_SONIC3_FIRST_BANK);
}

static bool write_song(struct store *s, unsigned id, size_t at)
{
	if (!score_assemble(&s->scores[id], s->image->bytes + at, z80_address(at), s->err))
		return false;
	if (s->bank->dialect->version == SMPS_SONIC2)
		return list_in_sonic2(s, id, at);
	list_in_sonic3(s, id, at);
	return true;
}

/* It is filled as padding is, so that a later pack finds what is left of it. */
static bool add_bank(struct store *s)
{
	size_t at = next_bank(s->image->size < MD_ABOVE_SAVES ? MD_ABOVE_SAVES : s->image->size);
	if (at + Z80_WINDOW > LARGEST_CARTRIDGE)
		return false;
	s->end = at + Z80_WINDOW;
	builder_put(s->image, NULL, s->end - s->image->size);
	memset(s->image->bytes + at, UINT8_MAX, Z80_WINDOW);
	memset(s->marks + at, IS_FREE, Z80_WINDOW);
	return true;
}

/* The largest goes first. */
static bool plan_places(struct store *s, size_t places[SMPS_IDS])
{
	size_t sizes[SMPS_IDS];
	for (unsigned id = 0; id < SMPS_IDS; id++)
		sizes[id] = s->scores[id].path ? score_size(&s->scores[id]) : 0;
	for (;;) {
		unsigned next = 0;
		for (unsigned id = 0; id < SMPS_IDS; id++)
			next = sizes[id] > sizes[next] ? id : next;
		if (!sizes[next])
			return true;
		if (take_room(s, sizes[next], &places[next]))
			sizes[next] = 0;
		else if (!s->source.at.has_wide_banks || !s->switch_at || sizes[next] > Z80_WINDOW ||
		         !add_bank(s))
			return error_prefix(s->err, "%s", s->scores[next].path);
	}
}

/* Sonic 3's driver sends four bits of a song's bank, and then five that are fixed. In the same bytes, a loop
 * sends eight, and leaves the registers as they were left. */
static bool widen_banks(struct store *s)
{
	static const uint8_t narrow[] = { 0x77, 0x1F, 0x77, 0x1F, 0x77, 0x1F, 0x77, 0xAF,
		                          0x16, 0x01, 0x72, 0x77, 0x77, 0x77, 0x77 };
	/* ld d,8; again: ld (hl),a; rra; dec d; jr nz,again; inc d; xor a; ld (hl),a; and then nop */
	static const uint8_t wide[sizeof narrow] = {
		0x16, 8, 0x77, 0x1F, 0x15, 0x20, 0xFB, 0x14, 0xAF, 0x77
	};
	for (uint8_t *code = s->source.z80; code + sizeof narrow <= s->source.z80 + s->source.driver.len;
	     code++) {
		if (memcmp(code, narrow, sizeof narrow) == 0) {
			memcpy(code, wide, sizeof wide);
			s->source.at.has_wide_banks = true;
		}
	}
	for (unsigned index = 0; s->source.at.has_wide_banks && index < s->bank->dialect->song_count;
	     index++) {
		uint8_t *number = z80_byte(s, s->source.at.song_banks + index);
		*number = SMPS_SONIC3_FIRST_BANK + *number % SMPS_SONIC3_FIRST_BANK;
	}
	return s->source.at.has_wide_banks;
}

/* Sonic 3's code is changed only for songs that do not fit otherwise. */
static bool plan_in_sonic3(struct store *s, size_t places[SMPS_IDS])
{
	make_room_in_sonic3(s);
	if (plan_places(s, places))
		return true;
	if (names_any_bank(s) || !md_can_add_save_switch(s->image) || !widen_banks(s))
		return false;
	make_room_in_sonic3(s);
	if (!take_room(s, MD_SAVE_SWITCH_SIZE + 1, &s->switch_at))
		return error_set(s->err, "the ROM has no room left for the code that would let it grow");
	s->switch_at += s->switch_at % 2;
	md_add_save_switch(s->image, s->switch_at);
	return plan_places(s, places);
}

/* The game stops before it has used the last byte of Sonic 2's count, so that is one more than the stream. */
static bool save_part(const struct store *s, const struct smps_part *part)
{
	const uint8_t *plain = s->source.z80 + part->z80_at;
	bool is_counted = s->bank->dialect->version == SMPS_SONIC2;
	size_t count_at = is_counted ? smps_driver_count_at(s->bank->rom) : 0;
	struct encoded packed;
	if (memcmp(plain, s->bank->source.z80 + part->z80_at, part->len) == 0)
		return true;
	if (s->source.is_plain) {
		memcpy(s->image->bytes + part->at, plain, part->len);
		return true;
	}
	if (is_counted && !count_at)
		return error_set(s->err, "the base has no code that loads the sound driver");
	codec_encoder *encode = is_counted ? saxman_bare_encode : kosinski_encode;
	if (!encode((struct slice){ plain, part->len }, &packed, s->err))
		return false;
	size_t size = packed.len + is_counted, room = part->size;
	if (size <= room) {
		memset(s->image->bytes + part->at, 0, room);
		memcpy(s->image->bytes + part->at, packed.bytes, packed.len);
	}
	free(packed.bytes);
	if (is_counted)
		put_be16(s->image->bytes + count_at, (uint16_t)size);
	return size <= room ||
	       error_set(s->err, "the sound driver with its new list takes %zu bytes, but has room for %zu",
	                 size, room);
}

static bool store_in_banks(struct store *s, const char *first_path)
{
	size_t places[SMPS_IDS] = { 0 };
	bool is_sonic2 = s->bank->dialect->version == SMPS_SONIC2;
	if (is_sonic2 && !make_room_in_sonic2(s))
		return error_prefix(s->err, "%s", first_path);
	if (is_sonic2 ? !plan_places(s, places) : !plan_in_sonic3(s, places))
		return false;
	for (unsigned id = 0; id < SMPS_IDS; id++)
		if (s->scores[id].path && !write_song(s, id, places[id]))
			return error_prefix(s->err, "%s", s->scores[id].path);
	return (save_part(s, &s->source.driver) && save_part(s, &s->source.tables)) ||
	       error_prefix(s->err, "%s", first_path);
}

static void choose_banks(struct store *s)
{
	size_t size = s->image->size;
	if (s->bank->dialect->version == SMPS_SONIC2) {
		s->first = next_bank(size);
		s->end = s->first + Z80_WINDOW;
		return;
	}
	bool names_any = names_any_bank(s);
	s->switch_at = s->source.at.has_wide_banks ? md_find_save_switch(s->image) : 0;
	s->first = (size_t)Z80_WINDOW * (names_any ? 1 : SMPS_SONIC3_FIRST_BANK);
	s->end = names_any ? (size_t)Z80_WINDOW * (UINT8_MAX + 1) : 2 * s->first;
	s->end = s->end < size ? s->end : size;
}

bool smps_store(struct builder *image, const struct smps_bank *bank, const struct score scores[SMPS_IDS],
                struct error *err)
{
	struct store s = { image, bank, scores, bank->source, .err = err };
	const char *first_path = NULL;
	for (unsigned id = 0; id < SMPS_IDS; id++) {
		if (!scores[id].path)
			continue;
		if (bank->dialect->version == SMPS_SONIC1 && !store_sonic1(image, bank, id, &scores[id], err))
			return error_prefix(err, "%s", scores[id].path);
		first_path = first_path ? first_path : scores[id].path;
	}
	if (bank->dialect->version == SMPS_SONIC1 || !first_path)
		return true;
	choose_banks(&s);
	s.marks = calloc(image->size + LARGEST_CARTRIDGE, 1);
	bool ok = (s.marks || error_from_errno(err)) && store_in_banks(&s, first_path);
	free(s.marks);
	return ok;
}
