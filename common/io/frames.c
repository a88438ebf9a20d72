#include "io/frames.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool take_frame(const char **text, uint32_t *frame)
{
	const char *at = *text + strspn(*text, " ");
	char *end;
	unsigned long long number = strtoull(at, &end, 10);
	*text = end + strspn(end, " ");
	*frame = (uint32_t)number;
	return isdigit((unsigned char)*at) && number >= 1 && number <= INT32_MAX;
}

bool frames_parse(struct frames *frames, const char *list, struct error *err)
{
	for (const char *at = list;; at++) {
		const char *item = at;
		struct frames_range range;
		bool ok = take_frame(&at, &range.first);
		range.last = range.first;
		if (ok && *at == '-') {
			at++;
			ok = take_frame(&at, &range.last) && range.last >= range.first;
		}
		if (!ok || (*at && *at != ','))
			return error_set(err, "'%.*s' is not a frame from 1 up, or a range such as 20-30",
			                 (int)strcspn(item, ","), item);
		if (frames->count == FRAMES_MAX_RANGES)
			return error_set(err, "more than %d frames and ranges", FRAMES_MAX_RANGES);
		frames->ranges[frames->count++] = range;
		if (range.last > frames->last)
			frames->last = range.last;
		if (!*at)
			return true;
	}
}

bool frames_has(const struct frames *frames, uint32_t frame)
{
	for (size_t i = 0; frame <= frames->last && i < frames->count; i++)
		if (frame >= frames->ranges[i].first && frame <= frames->ranges[i].last)
			return true;
	return false;
}

bool frames_is_one(const struct frames *frames)
{
	return frames->count == 1 && frames->ranges[0].first == frames->last;
}

bool frames_png_path(char *path, size_t size, const char *name, const struct frames *frames, uint32_t frame,
                     struct error *err)
{
	const char *ending = strrchr(name, '.');
	bool is_png = ending && strcasecmp(ending, ".png") == 0;
	int len;
	if (strcmp(name, "-") == 0 || (is_png && frames_is_one(frames)))
		len = snprintf(path, size, "%s", name);
	else if (is_png)
		len = snprintf(path, size, "%.*s-%0*" PRIu32 "%s", (int)(ending - name), name,
		               snprintf(NULL, 0, "%" PRIu32, frames->last), frame, ending);
	else
		len = snprintf(path, size, "%s%" PRIu32 ".png", name, frame);
	return (size_t)len < size || error_set(err, "the name is too long");
}
