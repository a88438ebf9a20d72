#include "classic/sprites/slot.h"

#include "classic/sprites/frames.h"

static const struct span {
	int offset, size;
} spans[][SLOT_FIELDS] = {
	[CLASSIC_SONIC1] = { { 0, 1 }, { 0x04, 4 }, { 0x02, 2 }, { 0x28, 1 }, { 0x30, 1 } },
	[CLASSIC_SONIC2] = { { 0, 1 }, { 0x04, 4 }, { 0x02, 2 }, { 0x28, 1 } },
	[CLASSIC_SONIC3] = { { 0, 4 }, { 0x0C, 4 }, { 0x0A, 2 }, { 0x2C, 1 } },
};

/* With this render flag, from Sonic 2 on, a slot holds a list of further frames. */
enum { SEVERAL_FRAMES = 0x40 };
static const struct {
	int frame, flags, priority;
} bytes[] = {
	[CLASSIC_SONIC1] = { 0x1A, -1, 0x18 },
	[CLASSIC_SONIC2] = { 0x1A, 0x01, 0x18 },
	[CLASSIC_SONIC3] = { 0x22, 0x04, 0x08 },
};

const struct slot slot_fresh = { .field[SLOT_SUBTYPE] = { 0, UINT32_MAX } };

/* The field that holds a byte, and the byte's shift in it; SLOT_FIELDS if there is none. */
static enum slot_field field_at(enum classic_generation generation, int offset, int *shift)
{
	enum slot_field field = SLOT_KIND;
	for (; field < SLOT_FIELDS; field++) {
		const struct span *span = &spans[generation][field];
		*shift = 8 * (span->offset + span->size - 1 - offset);
		if (offset >= span->offset && *shift >= 0)
			break;
	}
	return field;
}

static void copy_byte(struct known *to, int to_shift, struct known from, int from_shift)
{
	uint32_t keep = ~(0xFFU << to_shift);
	to->value = (to->value & keep) | (from.value >> from_shift & 0xFF) << to_shift;
	to->mask = (to->mask & keep) | (from.mask >> from_shift & 0xFF) << to_shift;
}

struct known slot_read(const struct slot *slot, enum classic_generation generation, int offset, unsigned size)
{
	struct known value = { 0 };
	for (int i = 0, shift; i < (int)size; i++) {
		enum slot_field field = field_at(generation, offset + i, &shift);
		if (field < SLOT_FIELDS)
			copy_byte(&value, 8 * ((int)size - 1 - i), slot->field[field], shift);
	}
	return value;
}

/* Sonic 3 keeps a word: the offset of the list that the sprite joins. */
static void note_depth(struct slot *slot, enum classic_generation generation, unsigned size,
                       struct known value)
{
	enum { LIST_SIZE = 0x80, LISTS = 8 };
	bool is_word = generation == CLASSIC_SONIC3;
	uint32_t bits = is_word ? UINT16_MAX : UINT8_MAX;
	if (size == 1U + is_word && (value.mask & bits) == bits)
		slot->depth = (uint8_t)(1 + (value.value & bits) / (is_word ? LIST_SIZE : 1) % LISTS);
}

void slot_write(struct slot *slot, enum classic_generation generation, int offset, unsigned size,
                struct known value)
{
	if (offset == bytes[generation].frame)
		slot->frames |= frame_bit(size == 1 && known_whole(value) ? value.value : OTHER_FRAMES);
	if (offset == bytes[generation].priority)
		note_depth(slot, generation, size, value);
	if (offset == bytes[generation].flags && size == 1 && value.value & SEVERAL_FRAMES)
		slot->frames = UINT64_MAX;
	for (int i = 0, shift; i < (int)size; i++) {
		enum slot_field field = field_at(generation, offset + i, &shift);
		if (field == SLOT_FIELDS)
			continue;
		struct known *to = &slot->field[field];
		if (field == SLOT_KIND && (int)size != spans[generation][field].size) {
			*to = (struct known){ 0 }; /* this is no slot, or it is being cleared */
			continue;
		}
		copy_byte(to, shift, value, 8 * ((int)size - 1 - i));
		if (spans[generation][field].size < 4)
			to->mask |= UINT32_MAX << 8 * spans[generation][field].size;
	}
	slot->field[SLOT_ART].value &= ~(uint32_t)MD_CELL_PRIORITY; /* it does not change the picture */
	slot->field[SLOT_MAPPINGS].value &= PARTIAL_BUS; /* some tables keep a frame in the top byte */
}
