#include "io/repeats.h"

#include <stdlib.h>

#include "base/array.h"

static bool append(struct repeats *r, struct repeats_line line, struct error *err)
{
	if (r->count == REPEATS_MAX_LINES)
		return error_set(err, "a repeat holds more than %d lines", REPEATS_MAX_LINES);
	struct repeats_line *grown = array_make_room(r->lines, r->count, &r->capacity, sizeof *grown);
	if (!grown)
		return error_from_errno(err);
	r->lines = grown;
	r->lines[r->count++] = line;
	return true;
}

/* The sum stops just above the longest run, so that no product of it overflows. */
static void count_frames(struct repeats_group *group, uint64_t frames)
{
	const uint64_t too_many = (uint64_t)INT32_MAX + 1;
	group->frames = group->frames + frames < too_many ? group->frames + frames : too_many;
}

bool repeats_begin(struct repeats *r, uint32_t times, unsigned long line_number, struct error *err)
{
	if (r->depth == REPEATS_MAX_DEPTH)
		return error_set(err, "repeats are nested more than %d deep", REPEATS_MAX_DEPTH);
	r->open[r->depth++] = (struct repeats_group){ .start = (uint32_t)r->count,
		                                      .times = times,
		                                      .line_number = line_number };
	return true;
}

bool repeats_add(struct repeats *r, uint32_t frames, uint32_t input, struct error *err)
{
	count_frames(&r->open[r->depth - 1], frames);
	return frames == 0 || append(r, (struct repeats_line){ .frames = frames, .input = input }, err);
}

bool repeats_end(struct repeats *r, uint64_t *frames, struct error *err)
{
	if (r->depth == 0)
		return error_set(err, "end has no repeat before it");
	const struct repeats_group *group = &r->open[--r->depth];
	*frames = group->frames * group->times;
	if (r->depth > 0)
		count_frames(&r->open[r->depth - 1], *frames);
	if (*frames > 0)
		return append(r, (struct repeats_line){ .start = group->start, .times = group->times }, err);
	r->count = group->start; /* playing it would take time and give nothing */
	return true;
}

bool repeats_next(struct repeats *r, uint32_t *frames, uint32_t *input)
{
	while (r->next < r->count) {
		struct repeats_line *line = &r->lines[r->next++];
		if (line->frames) {
			*frames = line->frames;
			*input = line->input;
			return true;
		}
		line->played = (line->played + 1) % line->times;
		if (line->played)
			r->next = line->start;
	}
	r->count = r->next = 0;
	return false;
}

void repeats_free(struct repeats *r)
{
	free(r->lines);
	*r = (struct repeats){ 0 };
}
