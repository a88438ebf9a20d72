#include "ghost.h"

#include <stdlib.h>
#include <string.h>

bool ghost_open(struct ghost *ghost, const char *path, const struct game_data *data, struct error *err)
{
	*ghost = (struct ghost){ .name = strcmp(path, "-") == 0 ? "standard input" : path,
		                 .state = malloc(game_state_size()) };
	if (!ghost->state)
		return error_set(err, "out of memory");
	return (keys_open(&ghost->keys, path, err) &&
	        game_start(ghost->state, data, &ghost->keys.setup, err)) ||
	       error_prefix(err, "%s", ghost->name);
}

bool ghost_step(struct ghost *ghost, const struct game_data *data, struct error *err)
{
	unsigned buttons;
	enum read_result got = ghost->ended ? READ_END : keys_next(&ghost->keys, &buttons, err);
	if (got == READ_FAILED)
		return error_prefix(err, "%s", ghost->name);
	ghost->ended = got == READ_END || game_step(ghost->state, data, buttons) != GAME_GOES_ON;
	return true;
}

void ghost_close(struct ghost *ghost)
{
	keys_close(&ghost->keys);
	free(ghost->state);
}
