#include "sonic1/original/image.h"

#include <stdlib.h>

#include "md/bytes.h"
#include "md/checksum.h"
#include "sonic1/original/entry.h"

enum { ACTS_A_ZONE = 4, START_SIZE = 4 };

static bool move_start(struct builder *image, const struct s1_landmarks *marks, const struct run_setup *setup,
                       struct error *err)
{
	struct s1_entry_level level = s1_entry_level(setup);
	if (level.is_special)
		return error_set(err, "a special stage takes no start directive");
	size_t entry = marks->starts + (size_t)START_SIZE * (ACTS_A_ZONE * level.zone + level.act);
	if (entry + START_SIZE > image->size)
		return error_set(err, "its table of starts lies past its end");
	put_be16(image->bytes + entry, (uint16_t)setup->start_x);
	put_be16(image->bytes + entry + 2, (uint16_t)setup->start_y);
	return true;
}

bool s1_image_begin(struct builder *image, const struct rom *rom, const struct s1_landmarks *marks,
                    const struct run_setup *setup, struct error *err)
{
	*image = (struct builder){ .bytes = malloc(ROM_MAX_SIZE) }; /* only the pages in use take memory */
	if (!image->bytes)
		return error_from_errno(err);
	builder_put(image, rom->bytes, rom->size);
	put_be16(image->bytes + marks->deferral + 2, 0); /* no line is above line 0 */
	return !setup->has_start || move_start(image, marks, setup, err);
}

bool s1_image_finish(struct builder *image, struct error *err)
{
	builder_align(image);
	if (!md_mend_size(image, err))
		return false;
	md_mend_checksum(image);
	return true;
}
