#include "sonic1/original/image.h"

#include <stdlib.h>

#include "md/bytes.h"
#include "md/console.h"
#include "sonic1/original/entry.h"

enum { HEADER_ROM_END = 0x1A4, LARGEST_ROM = 4 << 20, ACTS_A_ZONE = 4, START_SIZE = 4 };

static void put_word(struct builder *image, size_t at, uint32_t word)
{
	image->bytes[at] = (uint8_t)(word >> 8);
	image->bytes[at + 1] = (uint8_t)word;
}

static bool move_start(struct builder *image, const struct s1_landmarks *marks, const struct run_setup *setup,
                       struct error *err)
{
	struct s1_entry_level level = s1_entry_level(setup);
	if (level.is_special)
		return error_set(err, "a special stage takes no start directive");
	size_t entry = marks->starts + (size_t)START_SIZE * (ACTS_A_ZONE * level.zone + level.act);
	if (entry + START_SIZE > image->size)
		return error_set(err, "its table of starts lies past its end");
	put_word(image, entry, (uint16_t)setup->start_x);
	put_word(image, entry + 2, (uint16_t)setup->start_y);
	return true;
}

bool s1_image_begin(struct builder *image, const struct rom *rom, const struct s1_landmarks *marks,
                    const struct run_setup *setup, struct error *err)
{
	*image = (struct builder){ .bytes = malloc(ROM_MAX_SIZE) }; /* only the pages in use take memory */
	if (!image->bytes)
		return error_from_errno(err);
	builder_put(image, rom->bytes, rom->size);
	put_word(image, marks->deferral + 2, 0); /* no line is above line 0 */
	return !setup->has_start || move_start(image, marks, setup, err);
}

bool s1_image_finish(struct builder *image, struct error *err)
{
	size_t size = builder_align(image);
	if (image->full || size > LARGEST_ROM)
		return error_set(err, "with what is added to it, it would not fit the console's %d MiB",
		                 LARGEST_ROM >> 20);
	put_word(image, HEADER_ROM_END, (uint32_t)(size - 1) >> 16);
	put_word(image, HEADER_ROM_END + 2, (uint32_t)(size - 1));
	uint32_t sum = 0;
	for (size_t at = MD_HEADER_END; at < size; at += 2)
		sum += be16(image->bytes + at);
	put_word(image, MD_HEADER_CHECKSUM, sum);
	return true;
}
