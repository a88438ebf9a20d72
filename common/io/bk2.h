/* BizHawk's .bk2, as tasvideos.org/Bizhawk/BK2Format and BizHawk's Bk2Controller describe it. */
#ifndef IO_BK2_H
#define IO_BK2_H

#include "io/movie.h"

/* What a column of the input log holds, beside the bits of the console's buttons. */
enum { BK2_IGNORED = 1 << 13, BK2_POWER = 1 << 14, BK2_AXIS = 1 << 15 };

struct bk2_control {
	const char *name; /* with a # in front where it begins a group */
	uint16_t holds;
	char letter;
};

/* What BizHawk's core for one console writes. */
struct bk2_system {
	const char *platform, *core;
	const struct console *console;
	const struct bk2_control *controls; /* in the order of its log */
	size_t control_count;
	bool has_other_buttons; /* of more pads or larger ones, which are passed over */
	const char *settings;   /* SyncSettings.json */
};

struct bk2_origin {
	bool by_bizhawk, by_other_core;
};

/* As struct movie_format has them. */
bool bk2_claims(struct slice file);
bool bk2_read(struct movie *movie, struct bk2_origin *origin, const struct bk2_system *system,
              struct slice file, struct error *err);
bool bk2_write(FILE *out, const struct bk2_system *system, const struct keys *input, const struct rom *rom,
               struct error *err);

#endif
