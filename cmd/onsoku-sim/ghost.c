#include "ghost.h"

#include <stdlib.h>
#include <string.h>

#include "base/paths.h"

bool ghost_open(struct ghost *ghost, const char *path, const struct cartridge *c, struct error *err)
{
	*ghost = (struct ghost){ .name = input_name(path), .state = malloc(c->game->rules->state_size) };
	if (!ghost->state)
		return error_set(err, "out of memory");
	return (keys_open(&ghost->keys, c->game, path, err) &&
	        c->game->rules->start(ghost->state, c->data, &ghost->keys.setup, err)) ||
	       error_prefix(err, "%s", ghost->name);
}

bool ghost_step(struct ghost *ghost, const struct cartridge *c, struct error *err)
{
	unsigned buttons;
	enum read_result got = ghost->ended ? READ_END : keys_next(&ghost->keys, &buttons, err);
	if (got == READ_FAILED)
		return error_prefix(err, "%s", ghost->name);
	ghost->ended =
		got == READ_END || c->game->rules->step(ghost->state, c->data, buttons) != GAME_GOES_ON;
	return true;
}

void ghost_close(struct ghost *ghost)
{
	keys_close(&ghost->keys);
	free(ghost->state);
}
