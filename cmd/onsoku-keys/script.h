/* An input file of any game, held so that it can be edited and written again with its comments. */
#ifndef KEYS_SCRIPT_H
#define KEYS_SCRIPT_H

#include "io/keys.h"

enum { SCRIPT_MAX_REMARK_BYTES = 64 << 20, SCRIPT_MAX_GAMES = 8 };

/* It starts as zeros. */
struct script {
	struct keys keys; /* the frames, in the bits of script_game(); the setup is not used */
	struct remark {
		size_t frame; /* how many come before it */
		enum keys_remark kind;
		char *text;
	} * remarks;
	size_t remark_count, remark_capacity, remark_bytes;
	size_t head_count;                         /* the remarks up to the last directive */
	unsigned suits;                            /* a bit for each of `games` that takes the directives */
	struct run_setup setups[SCRIPT_MAX_GAMES]; /* as each of those reads them */
};

/* No ROM says which game a file is for, so files are read as those of a game that has every button. */
const struct game *script_game(void);

bool script_load(struct script *script, const char *path, struct error *err);
void script_free(struct script *script);

/* The place in `games` of the first that both files can be for. */
bool script_common_game(const struct script *a, const struct script *b, unsigned *game, struct error *err);

/* Both add to the end of `to`. Frames count from 0 here, and bring their comments. */
bool script_add_head(struct script *to, const struct script *from, struct error *err);
bool script_add_frames(struct script *to, const struct script *from, size_t first, size_t end,
                       struct error *err);

void script_write(FILE *out, const struct script *script, bool line_a_frame);

#endif
