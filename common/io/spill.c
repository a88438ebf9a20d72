#include "io/spill.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

struct spill_path {
	struct spill_path *earlier;
	char text[];
};

bool spills_add(struct spills *spills, struct spill_pixel pixel, struct error *err)
{
	if (!spills->paths || strcmp(spills->paths->text, pixel.path) != 0) {
		size_t size = strlen(pixel.path) + 1;
		struct spill_path *path = malloc(sizeof *path + size);
		if (!path)
			return error_from_errno(err);
		path->earlier = spills->paths;
		memcpy(path->text, pixel.path, size);
		spills->paths = path;
	}
	struct spill_pixel *more = array_make_room(spills->pixel, spills->count, &spills->room, sizeof *more);
	if (!more)
		return error_from_errno(err);
	pixel.path = spills->paths->text;
	spills->pixel = more;
	spills->pixel[spills->count++] = pixel;
	return true;
}

static int by_frame(const void *first, const void *second)
{
	const struct origin_frame *a = first, *b = second;
	return a->set != b->set ? (a->set > b->set) - (a->set < b->set) : (int)a->number - (int)b->number;
}

static int by_place(const void *first, const void *second)
{
	const struct spill_pixel *a = first, *b = second;
	if (by_frame(a, b) != 0)
		return by_frame(a, b);
	return a->y != b->y ? a->y - b->y : a->x - b->x;
}

bool spills_sort(struct spills *spills, struct error *err)
{
	if (spills->count)
		qsort(spills->pixel, spills->count, sizeof *spills->pixel, by_place);
	for (size_t i = 1; i < spills->count; i++) {
		const struct spill_pixel *a = &spills->pixel[i - 1], *b = &spills->pixel[i];
		if (by_place(a, b) == 0 && a->value != b->value)
			return error_set(
				err,
				"%s: pixel (%d, %d): its frame is also shown at (%d, %d) of %s, where it "
				"was painted in another colour",
				b->path, b->file_x, b->file_y, a->file_x, a->file_y, a->path);
	}
	return true;
}

static struct spill spill_from(const struct spills *spills, size_t first)
{
	struct spill spill = { spills->pixel + first, 0 };
	while (first + spill.count < spills->count && by_frame(spill.pixel, spill.pixel + spill.count) == 0)
		spill.count++;
	return spill;
}

bool spills_next(const struct spills *spills, struct spill *spill)
{
	size_t first = spill->pixel ? (size_t)(spill->pixel - spills->pixel) + spill->count : 0;
	if (first == spills->count)
		return false;
	*spill = spill_from(spills, first);
	return true;
}

struct spill spills_find(const struct spills *spills, struct origin_frame frame)
{
	const struct spill_pixel *found =
		spills->count ? bsearch(&frame, spills->pixel, spills->count, sizeof *found, by_frame) : NULL;
	if (!found)
		return (struct spill){ 0 };
	while (found > spills->pixel && by_frame(found - 1, &frame) == 0)
		found--;
	return spill_from(spills, (size_t)(found - spills->pixel));
}

void spills_free(struct spills *spills)
{
	for (struct spill_path *path = spills->paths, *earlier; path; path = earlier) {
		earlier = path->earlier;
		free(path);
	}
	free(spills->pixel);
	*spills = (struct spills){ 0 };
}

bool spill_refuse(struct spill spill, unsigned needed, const char *room, unsigned limit, struct error *err)
{
	return error_set(err, "%s: with the paint at (%d, %d), its frame needs %u tiles, where %s %u",
	                 spill.pixel->path, spill.pixel->file_x, spill.pixel->file_y, needed, room, limit);
}
