#include "reload.h"

#include "base/fixed.h"
#include "notice.h"
#include "scan/borrow.h"

enum { CARD_GONE = 90 }; /* frames of the act's clock, by which the title card has left */

/* The same input, at the same frame. */
static struct timeline *replay_again(const struct timeline *old, const struct cartridge *c, struct error *err)
{
	struct timeline *run = timeline_new(c, &(struct keys){ .setup = old->keys.setup }, err);
	if (run && !timeline_splice(run, 0, 0, old->keys.frames, old->keys.count, err)) {
		timeline_free(run);
		return NULL;
	}
	if (run)
		timeline_seek(run, old->frame);
	return run;
}

/* The same input could lead elsewhere in the new level, so a new run begins at the player's place. Where
 * there is no such place, as in a special stage, the run begins as the old one did. */
static struct timeline *stand_again(const struct timeline *old, const struct cartridge *c, struct error *err)
{
	struct game_progress now = timeline_progress(old);
	struct run_setup setup = old->keys.setup;
	setup.level = (uint8_t)now.level;
	setup.from_power_on = false;
	setup.has_start = true;
	setup.start_x = (int16_t)clamp32(now.x, 0, INT16_MAX);
	setup.start_y = (int16_t)clamp32(now.y, 0, INT16_MAX);
	bool stands = now.clock > 0 && !now.dead && !now.cleared && now.level < c->game->run_act_count;
	struct timeline *run = stands ? timeline_new(c, &(struct keys){ .setup = setup }, err) : NULL;
	if (!run)
		run = timeline_new(c, &(struct keys){ .setup = old->keys.setup }, err);
	if (run)
		timeline_wait_for_clock(run, CARD_GONE);
	return run;
}

static bool swap_in(struct app *app, struct loaded_rom *rom, struct error *err)
{
	struct session *s = &app->session;
	const struct cartridge *c = &rom->cartridge;
	struct run_setup again = s->again;
	bool was_replaying = s->replaying, was_editing = s->roll.is_open,
	     was_unsaved = roll_is_unsaved(&s->roll);
	struct markers markers = s->roll.edits.markers;
	struct timeline *run = NULL;
	if (c->game != s->run->game)
		error_write(err, "%s: it is now a folder of %s; open it again", c->name, c->game->name);
	else
		run = was_replaying ? replay_again(s->run, c, err) : stand_again(s->run, c, err);
	if (!run) {
		loaded_rom_close(rom);
		return false;
	}
	app_drop_view(app);
	borrow_boost_for(&rom->cartridge, app->boost);
	if (!session_insert(s, rom, run, err))
		return false;
	s->again = again;
	s->replaying = was_replaying;
	app_apply(app);
	if (was_editing && !session_edit(s, err))
		return false;
	if (was_editing)
		roll_carry_on(&s->roll, &markers, was_unsaved);
	return true;
}

void reload_tick(struct app *app)
{
	struct loaded_rom *rom;
	struct error err;
	if (!app->workshop || !workshop_tick(app->workshop, &rom, &err))
		return;
	if (rom && swap_in(app, rom, &err))
		notice_say("The folder is loaded again");
	else
		notice_fault(&err);
}
