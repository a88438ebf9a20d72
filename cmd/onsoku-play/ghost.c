#include "ghost.h"

bool ghost_name(struct ghost *ghost, const struct loaded_rom *rom, const char *path, struct error *err)
{
	struct timeline *run = timeline_load(&rom->cartridge, path, err);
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

const struct game_state *ghost_beside(struct ghost *ghost, const struct loaded_rom *rom,
                                      const struct timeline *run)
{
	unsigned level = timeline_progress(run).level;
	if (!ghost->is_named && ghost->level != (int)level + 1) {
		ghost_close(ghost);
		ghost->level = (int)level + 1;
		ghost->run = record_load(rom, record_class_of(run, false));
		if (!ghost->run)
			ghost->run = record_load(rom, record_class_of(run, true));
	}
	size_t ours = run->clock_start[level], theirs = ghost->run ? ghost->run->clock_start[level] : 0;
	if (!theirs)
		return NULL;
	timeline_seek(ghost->run, ours && run->frame >= ours ? theirs + run->frame - ours : theirs - 1);
	return ghost->run->state;
}
