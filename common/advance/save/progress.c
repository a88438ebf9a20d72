#include "advance/save/progress.h"

#include "advance/data/names.h"

enum { X_ZONE = 12 };

bool adv_progress_load(struct game_state *g, const struct game_data *d, const struct run_setup *setup)
{
	struct adv_save *save = &g->shell.save;
	struct slice flash =
		setup->save ? (struct slice){ setup->save->bytes, setup->save->len } : (struct slice){ 0 };
	bool found = adv_save_load(save, flash, d->sprites.count != ADV_USA_ANIMS);
	if (setup->from_power_on)
		return found;
	if (setup->easy)
		adv_set_option(save, ADV_OPTION_EASY, true);
	if (setup->no_time_limit)
		adv_set_option(save, ADV_OPTION_NO_TIME_LIMIT, true);
	if (setup->emeralds)
		adv_set_option(save, ADV_OPTION_EMERALDS, (1U << setup->emeralds) - 1);
	for (unsigned i = 0; i < CHARACTER_COUNT && setup->unlocked; i++)
		adv_note_cleared(save, i, ADV_CLEARED_ALL);
	return found;
}

/* Once the Moon is cleared, a game that is begun in the X Zone has the plain ending again. */
bool adv_moon_is_open(const struct game_state *g)
{
	const struct adv_save *save = &g->shell.save;
	for (unsigned i = 0; i < CHARACTER_COUNT; i++)
		if (adv_acts_cleared(save, i) < ADV_CLEARED_ALL)
			return false;
	return g->setup.character == CHARACTER_SONIC &&
	       adv_option(save, ADV_OPTION_EMERALDS) == ADV_ALL_EMERALDS &&
	       (adv_acts_cleared(save, CHARACTER_SONIC) != ADV_CLEARED_MOON ||
	        g->shell.first_level != X_ZONE);
}

void adv_progress_apply(struct game_state *g)
{
	const struct adv_save *save = &g->shell.save;
	if (!adv_keeps_shell(g) && g->frame > 0)
		return;
	g->setup.easy = adv_option(save, ADV_OPTION_EASY) && !g->setup.time_attack && !g->demo;
	g->setup.no_time_limit = adv_option(save, ADV_OPTION_NO_TIME_LIMIT) && !g->setup.time_attack;
	g->held = (uint16_t)adv_swap_buttons(g, g->held);
	g->swapped = adv_option(save, ADV_OPTION_SWAPPED) && !g->demo;
	g->held = (uint16_t)adv_swap_buttons(g, g->held);
	g->stage.emeralds = adv_option(save, ADV_OPTION_EMERALDS);
	g->stage.moon_is_open = adv_moon_is_open(g);
}

void adv_progress_clear_act(struct game_state *g, unsigned rings)
{
	struct adv_save *save = &g->shell.save;
	if (!adv_keeps_shell(g))
		return;
	put_le32(save->record + ADV_RECORD_RINGS, le32(save->record + ADV_RECORD_RINGS) + rings);
	if (g->setup.time_attack)
		return;
	bool to_moon = g->stage.level == X_ZONE && g->stage.moon_is_open;
	adv_note_cleared(save, g->setup.character, to_moon ? ADV_CLEARED_TO_MOON : g->stage.level + 1U);
}

void adv_progress_store(struct game_state *g)
{
	adv_audio_shut_off(&g->audio);
	if (adv_keeps_shell(g))
		adv_save_write(&g->shell.save);
}
