#include "advance/original/follow.h"

#include "advance/fields.h"
#include "advance/original/entry.h"
#include "advance/original/memory.h"
#include "advance/original/pins.h"
#include "advance/original/screens.h"
#include "advance/reset.h"

enum { PLAYER_X = 0x00, PLAYER_Y = 0x04, PLAYER_VX = 0x08, PLAYER_VY = 0x0A, PLAYER_SPEED = 0x0C };
enum { PLAYER_FLAGS = 0x10, PLAYER_ANGLE = 0x14, PLAYER_LAYER = 0x27 };
enum { PLAYER_STATE = 0x40, PLAYER_ANIM = 0x42, PLAYER_VARIANT = 0x44 };

enum {
	KEY_REGISTER = 0x04000130,
	NO_COPIES_PENDING = 0xFF,
	MAX_REFRESHES_A_FRAME = 600,
	MAX_MENU_FRAMES = 6000,
};

static int32_t get_signed(const struct act *act, uint32_t address, unsigned size)
{
	uint32_t sign = 1u << (8 * size - 1);
	return (int32_t)((emulator_read(act->emulator, address, size) ^ sign) - sign);
}

/* Fills five fields from `motion` on: x, y, vx, vy and speed. */
static void read_character(const struct act *act, uint32_t at, int32_t *motion, int32_t *flags,
                           int32_t *state)
{
	motion[0] = get(act, at + PLAYER_X, 4);
	motion[1] = get(act, at + PLAYER_Y, 4);
	motion[2] = get_signed(act, at + PLAYER_VX, 2);
	motion[3] = get_signed(act, at + PLAYER_VY, 2);
	motion[4] = get_signed(act, at + PLAYER_SPEED, 2);
	*flags = get(act, at + PLAYER_FLAGS, 4);
	*state = get_signed(act, at + PLAYER_STATE, 1);
}

static int32_t read_tasks(const struct act *act, struct original_task tasks[GAME_MAX_TASKS])
{
	int32_t count = 0;
	uint32_t task = first_task(act);
	for (uint32_t next; count < GAME_MAX_TASKS && (next = get(act, task + TASK_NEXT, 2)) != 0;
	     task = IWRAM + next)
		tasks[count++] = (struct original_task){ (uint16_t)get(act, task + TASK_PRIORITY, 2),
			                                 get(act, task + TASK_ROUTINE, 4) & ~1u };
	return count;
}

void adv_follow_read_state(const struct act *act, struct original_frame *frame)
{
	const struct adv_landmarks *m = act->marks;
	int32_t *value = frame->row.value;
	value[DUMP_KEYS] = get(act, m->held_buttons, 2);
	read_character(act, m->player, &value[DUMP_X], &value[DUMP_FLAGS], &value[DUMP_STATE]);
	if (get(act, m->has_follower, 1))
		read_character(act, m->follower, &value[DUMP_X2], &value[DUMP_FLAGS2], &value[DUMP_STATE2]);
	value[DUMP_ANGLE] = get(act, m->player + PLAYER_ANGLE, 1);
	value[DUMP_ANIM] = get(act, m->player + PLAYER_ANIM, 2);
	value[DUMP_VARIANT] = get(act, m->player + PLAYER_VARIANT, 2);
	value[DUMP_LAYER] = get(act, m->player + PLAYER_LAYER, 1);
	value[DUMP_CAMX] = get_signed(act, m->camera, 2);
	value[DUMP_CAMY] = get_signed(act, m->camera + 2, 2);
	value[DUMP_RINGS] = get(act, m->rings, 2);
	value[DUMP_LIVES] = get(act, m->lives, 1);
	value[DUMP_SCORE] = get(act, m->score, 4);
	value[DUMP_TIME] = get(act, m->clock, 4);
	value[DUMP_RNG] = get(act, m->rng, 4);
	value[DUMP_ACT] = get(act, m->level, 1);
	value[DUMP_TASKS] = read_tasks(act, frame->tasks);
	frame->task_count = (size_t)value[DUMP_TASKS];
	frame->held = (unsigned)value[DUMP_KEYS];
	adv_fields_set_scene(&frame->row, adv_screens_scene(act));
	original_read_watches(&act->request, frame);
}

/* The flag counts from the first frame's end. */
static bool heeds_reset(const struct act *act)
{
	enum { RESET_BARRED = 0x8000 };
	return act->frames_begun == 1 || !(get(act, act->marks->engine_flags, 4) & RESET_BARRED);
}

/* The vertical blank's interrupt resets the game, as it would before this frame could read the buttons. */
static void await_reset(struct act *act)
{
	act->reset = ACT_RESET_AWAITED;
	emulator_jump(act->emulator, act->marks->await_blank.site);
}

static void before_reading_buttons(void *context)
{
	struct act *act = context;
	bool restarted = act->reset == ACT_RESET_DONE;
	act->reset = restarted ? ACT_JUST_RESET : ACT_NO_RESET;
	if (restarted && act->request.mode != ORIGINAL_BY_MOVIE)
		return;
	act->in_frame = true;
	if (act->phase < ACT_PLAYING) {
		act->held = adv_entry_buttons(act);
		act->waited = 0;
	} else if (act->phase == ACT_PLAYING && act->request.next_buttons(act->request.context, &act->held)) {
		act->running.row = (struct dump_row){ .value[DUMP_FRAME] = (int32_t)++act->frames_begun };
	} else {
		act->phase = ACT_OVER;
		act->held = 0;
	}
	if (act->request.mode != ORIGINAL_BY_MOVIE)
		emulator_hold(act->emulator, act->held);
	if (act->request.mode != ORIGINAL_BY_MOVIE && act->setup.through && adv_holds_reset(act->held) &&
	    heeds_reset(act))
		await_reset(act);
}

/* The vertical blank's interrupt looks at the buttons too, and would reset before the last picture. */
static void after_reading_buttons(void *context)
{
	struct act *act = context;
	if (act->request.mode != ORIGINAL_BY_MOVIE)
		emulator_hold(act->emulator, 0);
	else if (act->reset == ACT_JUST_RESET)
		act->held = ADV_RESET_BUTTONS;
	else if (act->setup.through) /* the emulator's register is only as fresh as the game's last read */
		act->held = ~emulator_read(act->emulator, KEY_REGISTER, 2) & GBA_ALL_BUTTONS;
}

static const char *why_ended(const struct act *act)
{
	enum adv_scene scene = adv_screens_scene(act);
	if (act->in_link_play)
		return "the game leaves for link play or the Tiny Chao Garden";
	if (act->setup.through || scene == (act->setup.special ? ADV_SCENE_SPECIAL : ADV_SCENE_ACT))
		return NULL;
	if (scene == ADV_SCENE_ACT)
		return "the game leaves for the act";
	if (scene == ADV_SCENE_LOBBY)
		return "the game leaves for the lobby of time attack";
	return scene == ADV_SCENE_LOGO ? "the game is over"
	                               : "the game leaves for a special stage or an ending";
}

/* A frame that ends the run ends on another screen, with that screen's tasks, so it has no row. */
static void finish_frame(struct act *act, uint32_t refreshes)
{
	act->end = why_ended(act);
	if (!act->end) {
		adv_follow_read_state(act, &act->running);
		if (act->setup.through)
			act->running.row.value[DUMP_KEYS] = (int32_t)(act->running.held = act->held);
		if (act->checkpoint && adv_screens_scene(act) == ADV_SCENE_ACT) {
			emulator_write(act->emulator, act->marks->player + ADV_PLAYER_CHECKPOINT, 4,
			               act->checkpoint);
			act->checkpoint = 0;
		}
		act->running.row.value[DUMP_LAG] = (int32_t)refreshes - 1;
		act->finished = act->running;
		act->has_finished = true;
		if (!act->setup.through && adv_holds_reset((unsigned)act->running.row.value[DUMP_KEYS]))
			act->end = "a+b+select+start resets the game";
	}
	if (act->end)
		act->phase = ACT_OVER;
	act->waited = 0;
}

static void after_tasks(void *context)
{
	struct act *act = context;
	uint32_t now = emulator_refreshes(act->emulator);
	act->in_frame = false;
	/* The main loop comes here even when unfinished copies have made it skip the frame. */
	if (get(act, act->marks->copies_pending, 1) != NO_COPIES_PENDING)
		return;
	if (act->phase == ACT_BEING_MADE) {
		act->phase = ACT_PLAYING;
		if (act->request.mode == ORIGINAL_BY_SHORTCUT && act->setup.rings)
			emulator_write(act->emulator, act->marks->rings, 2, act->setup.rings);
		if (act->request.pins)
			adv_pins_at_start(act);
	} else if (act->phase == ACT_PLAYING) {
		finish_frame(act, now - act->last_refresh);
		if (act->request.pins && !act->end)
			adv_pins_after_frame(act);
	}
	act->last_refresh = now;
}

static void after_blank_begins(void *context)
{
	struct act *act = context;
	if (act->has_finished) {
		act->showing = act->finished;
		act->has_showing = true;
		act->has_finished = false;
	}
}

/* A movie resets the game by itself, before the last frame's picture. */
static void on_start_up(void *context)
{
	struct act *act = context;
	if (act->frames_begun == 0 || !act->setup.through)
		return;
	act->reset = ACT_RESET_DONE;
	if (act->request.mode == ORIGINAL_BY_MOVIE)
		after_blank_begins(act);
	else
		emulator_hold(act->emulator, 0);
}

static void on_song(void *context)
{
	struct act *act = context;
	int32_t *count = &act->running.row.value[DUMP_SONGS];
	adv_screens_hear_song(act, *emulator_argument(act->emulator));
	if (act->phase < ACT_PLAYING)
		adv_entry_hear_song(act);
	else if (*count < DUMP_MAX_SONGS)
		act->running.row.songs[(*count)++] = (uint16_t)*emulator_argument(act->emulator);
}

void adv_follow_attach(struct act *act)
{
	const struct adv_landmarks *m = act->marks;
	emulator_add_hook(act->emulator, m->read_buttons.site, before_reading_buttons, act);
	emulator_add_hook(act->emulator, m->read_buttons.site + THUMB_CALL_SIZE, after_reading_buttons, act);
	emulator_add_hook(act->emulator, m->run_tasks.site + THUMB_CALL_SIZE, after_tasks, act);
	emulator_add_hook(act->emulator, m->await_blank.site + THUMB_CALL_SIZE, after_blank_begins, act);
	emulator_add_hook(act->emulator, m->main, on_start_up, act);
	emulator_add_hook(act->emulator, m->start_song, on_song, act);
	if (act->request.pins)
		adv_pins_attach(act);
	adv_screens_attach(act);
	adv_entry_attach(act);
}

bool adv_follow_refresh(struct act *act, struct original_frame **shown, struct error *err)
{
	*shown = NULL;
	if (!emulator_refresh(act->emulator, err))
		return error_prefix(err, "frame %u", act->frames_begun);
	if (act->has_showing) {
		act->showing.row.value[DUMP_TORN] =
			emulator_torn(act->emulator) ||
			get(act, act->marks->copies_pending, 1) != NO_COPIES_PENDING;
		act->has_showing = false;
		*shown = &act->showing;
	}
	if (act->request.mode != ORIGINAL_BY_MOVIE && act->menu_frames > MAX_MENU_FRAMES)
		return error_set(err, "the menus do not lead to an act");
	return ++act->waited <= MAX_REFRESHES_A_FRAME ||
	       error_set(err, "frame %u: the game has hung", act->frames_begun);
}
