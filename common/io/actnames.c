#include "io/actnames.h"

#include <string.h>

bool act_is_past_zone(const struct game_act *acts, size_t count, const char *name, struct error *err)
{
	size_t zone_len = strcspn(name, "-");
	const char *last = NULL;
	for (size_t i = 0; name[zone_len] && i < count; i++)
		if (strncmp(acts[i].name, name, zone_len + 1) == 0)
			last = acts[i].name;
	if (last)
		error_set(err, "there is no act %.20s: the last act of zone %.*s is %s", name, (int)zone_len,
		          name, last);
	return last;
}
