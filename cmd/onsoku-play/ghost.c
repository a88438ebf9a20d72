#include "ghost.h"

bool ghost_name(struct ghost *ghost, const struct medium *c, const char *path, struct error *err)
{
	struct timeline *run = timeline_load(c->cartridge.data, path, err);
	if (!run)
		return false;
	timeline_seek(run, run->keys.count); /* to learn when its clocks start */
	ghost_close(ghost);
	*ghost = (struct ghost){ .run = run, .is_named = true };
	return true;
}

void ghost_renew(struct ghost *ghost)
{
	if (!ghost->is_named)
		ghost_close(ghost);
}

void ghost_close(struct ghost *ghost)
{
	timeline_free(ghost->run);
	*ghost = (struct ghost){ 0 };
}

const struct game_state *ghost_beside(struct ghost *ghost, const struct medium *c, const struct timeline *run)
{
	unsigned level = adv_progress(run->state).level;
	if (!ghost->is_named && ghost->level != (int)level + 1) {
		ghost_close(ghost);
		ghost->level = (int)level + 1;
		ghost->run = record_load(c, record_class_of(run, false));
		if (!ghost->run)
			ghost->run = record_load(c, record_class_of(run, true));
	}
	size_t ours = run->clock_start[level], theirs = ghost->run ? ghost->run->clock_start[level] : 0;
	if (!theirs)
		return NULL;
	timeline_seek(ghost->run, ours && run->frame >= ours ? theirs + run->frame - ours : theirs - 1);
	return ghost->run->state;
}
