#include "advance/original/original.h"

#include <stdlib.h>

#include "advance/original/bake.h"
#include "advance/original/driver.h"
#include "advance/original/entry.h"
#include "advance/original/follow.h"

enum { START_UP_SIZE = 0x400 };

struct original {
	const struct rom *rom;
	struct adv_landmarks marks;
	struct act act;
	struct driver_log sound;
};

static struct original *open_original(const struct rom *rom, struct error *err)
{
	struct original *o = calloc(1, sizeof *o);
	if (!o) {
		error_from_errno(err);
		return NULL;
	}
	o->rom = rom;
	if (adv_landmarks_find(&o->marks, rom, err))
		return o;
	free(o);
	return NULL;
}

static void close_original(struct original *o)
{
	free(o);
}

static bool is_baked(const struct original *o)
{
	return !o->marks.key_read;
}

static void list_landmarks(const struct original *o, FILE *out)
{
	adv_landmarks_list(&o->marks, out);
}

/* A two-game pack starts with a menu of its own, and its start-up code does not name our game's. */
static bool boots_into_game(const struct original *o)
{
	for (size_t at = 0; at < START_UP_SIZE && rom_holds(o->rom, at, 4); at += 4)
		if (le32(o->rom->bytes + at) == (o->marks.main | 1))
			return true;
	return false;
}

/* With a song in place of the game's set-up, the main loop has no task to run and only mixes. */
static void start_song(void *context)
{
	struct act *act = context;
	act->phase = ACT_PLAYING;
	*emulator_argument(act->emulator) = act->request.song;
	emulator_jump(act->emulator, act->marks->start_song);
}

static bool start(struct original *o, const struct original_request *request, struct error *err)
{
	const struct emulator *emulator = request->emulator;
	enum original_mode mode = request->mode;
	o->act = (struct act){
		.request = *request, .emulator = emulator, .marks = &o->marks, .setup = request->setup
	};
	if (mode == ORIGINAL_UNTOUCHED)
		return true;
	if (request->setup.special && !o->marks.special_stage)
		return error_set(err, "cannot find the game's code for the special stages");
	if (request->setup.special)
		o->act.setup.level = adv_act_of_special(request->setup.special);
	if (request->setup.from_power_on && mode != ORIGINAL_SONG)
		o->act.phase = ACT_PLAYING;
	else if (mode == ORIGINAL_BY_MENUS && !adv_entry_menus_reach(&request->setup, err))
		return false;

	if ((mode == ORIGINAL_BY_SHORTCUT || mode == ORIGINAL_SONG) && !boots_into_game(o))
		emulator_jump(emulator, o->marks.main);
	if (!request->exhaustive && o->marks.blank_spin)
		emulator->backend->skip_spin(emulator->machine, o->marks.blank_spin);
	adv_driver_log_attach(&o->sound, &o->act);
	if (mode == ORIGINAL_SONG)
		emulator_add_hook(emulator, o->marks.set_up_game, start_song, &o->act);
	else
		adv_follow_attach(&o->act);
	return true;
}

static bool refresh(struct original *o, struct original_frame **shown, struct error *err)
{
	return adv_follow_refresh(&o->act, shown, err);
}

static struct original_status status(const struct original *o)
{
	const struct act *act = &o->act;
	return (struct original_status){
		.entered = act->phase >= ACT_BEING_MADE,
		.over = act->phase == ACT_OVER,
		.done = act->phase == ACT_OVER && !act->has_finished && !act->has_showing,
		.end = act->end,
		.frames_begun = act->frames_begun,
		.held = act->reset >= ACT_RESET_DONE ? 0 : act->held,
		.awaits_reset = act->reset == ACT_RESET_AWAITED,
		.setup = act->setup,
		.driver_runs = o->sound.mixes,
		.driver_busy = o->sound.block != 0,
	};
}

static void read_state(const struct original *o, struct original_frame *frame)
{
	adv_follow_read_state(&o->act, frame);
}

static bool check_settings(const struct original *o, struct error *err)
{
	return adv_entry_check_settings(&o->act, err);
}

static bool bake(struct rom *baked, const struct rom *rom, const struct original *o, const struct keys *run,
                 struct error *err)
{
	return adv_bake(baked, rom, &o->marks, run, err);
}

const struct game_original adv_original = {
	.open = open_original,
	.close = close_original,
	.is_baked = is_baked,
	.list_landmarks = list_landmarks,
	.start = start,
	.refresh = refresh,
	.status = status,
	.read_state = read_state,
	.check_settings = check_settings,
};

const struct game_baking adv_baking = { .bake = bake };
