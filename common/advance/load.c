/* Reads everything that the game needs from a ROM, once. */
#include <stdlib.h>

#include "advance/data/names.h"
#include "advance/data/screens.h"
#include "advance/state.h"

/* An act that is missing or damaged costs only the runs that start in it. */
static bool load_acts(struct game_data *d, struct error *err)
{
	for (unsigned i = 0; i < ADV_ACT_COUNT; i++) {
		struct error fault;
		if (adv_level_is_blank(&d->rom, &d->tables, i))
			error_set(&fault, "act %s: this cartridge does not have it", adv_level_act(i));
		else if (adv_level_load(&d->level[i], &d->rom, &d->tables, i, &fault))
			continue;
		d->level_fault[i] = malloc(sizeof fault);
		if (!d->level_fault[i])
			return error_from_errno(err);
		*d->level_fault[i] = fault;
	}
	return true;
}

static bool load_screens(struct game_data *d, struct error *err)
{
	d->screens = adv_screen_data_load(&d->rom, &d->tables, &d->rules);
	return d->screens || error_from_errno(err);
}

static bool load_parts(struct game_data *d, struct error *err)
{
	return adv_rules_load(&d->rules, &d->rom, &d->tables, err) &&
	       adv_sprites_load(&d->sprites, &d->rom, &d->tables, err) &&
	       adv_ui_load(&d->ui, &d->rom, &d->tables, err) &&
	       adv_audio_load(&d->audio, &d->rom, &d->tables, err) && load_acts(d, err) &&
	       load_screens(d, err);
}

struct game_data *adv_load(const struct rom *rom, const struct table_map *tables, struct error *err)
{
	struct game_data *d = calloc(1, sizeof *d);
	if (!d) {
		error_from_errno(err);
		return NULL;
	}
	d->rom = *rom;
	d->tables = *tables;
	if (load_parts(d, err))
		return d;
	adv_unload(d);
	return NULL;
}

void adv_unload(struct game_data *data)
{
	if (!data)
		return;
	for (unsigned i = 0; i < ADV_ACT_COUNT; i++) {
		adv_level_free(&data->level[i]);
		free(data->level_fault[i]);
	}
	free(data->screens);
	adv_audio_unload(&data->audio);
	adv_sprites_free(&data->sprites);
	free(data);
}
