#include "advance/original/follow.h"

#include "advance/fields.h"
#include "advance/original/entry.h"
#include "advance/original/screens.h"
#include "advance/reset.h"
#include "advance/state/shell.h"

enum { PLAYER_X = 0x00, PLAYER_Y = 0x04, PLAYER_VX = 0x08, PLAYER_VY = 0x0A, PLAYER_SPEED = 0x0C };
enum { PLAYER_FLAGS = 0x10, PLAYER_ANGLE = 0x14, PLAYER_LAYER = 0x27 };
enum { PLAYER_STATE = 0x40, PLAYER_ANIM = 0x42, PLAYER_VARIANT = 0x44 };
enum { TASK_NEXT = 0x04, TASK_DATA = 0x06, TASK_ROUTINE = 0x08, TASK_PRIORITY = 0x10 };
enum { HUD_FLASH_COUNTER = 0x48, HUD_FLASH_PINNED = 1 };
enum { SKY_STALL_PINNED = 16, SKY_STALL_LATEST = 40 }; /* lines; see QUIRK(sky-stalls) */

enum {
	IWRAM = 0x03000000, /* a task's links are offsets into it */
	KEY_REGISTER = 0x04000130,
	NO_COPIES_PENDING = 0xFF,
	MAX_REFRESHES_A_FRAME = 600,
	MAX_MENU_FRAMES = 6000,
};

static int32_t get(const struct act *act, uint32_t address, unsigned size)
{
	return (int32_t)emulator_read(act->emulator, address, size);
}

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

static uint32_t first_task(const struct act *act)
{
	return IWRAM + get(act, get(act, act->marks->task_list, 4) + TASK_NEXT, 2);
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

/* The Egg Drillster is known by the offset from its place at which it waits. */
static void pin_drillster(const struct act *act)
{
	enum { X_ZONE = 12, OFFSET = 0x6C, WAITING_X = 0xC020, WAITING_Y = -0x2800, POSITION = 0x80 };
	if (get(act, act->marks->level, 1) != X_ZONE || adv_screens_scene(act) != ADV_SCENE_ACT)
		return;
	uint32_t task = first_task(act);
	for (int i = 0; i < GAME_MAX_TASKS && task != IWRAM;
	     i++, task = IWRAM + get(act, task + TASK_NEXT, 2)) {
		uint32_t data = IWRAM + get(act, task + TASK_DATA, 2);
		if (get(act, data + OFFSET, 4) == WAITING_X && get(act, data + OFFSET + 4, 4) == WAITING_Y &&
		    get(act, task + TASK_PRIORITY, 2) == 0x2000)
			emulator_write(act->emulator, data + POSITION, 4, 0);
	}
}

/* Clears the bytes `from` to `to` in the data of each task that has the priority, among the first `count`. */
static void clear_in_tasks(const struct act *act, int count, int priority, uint32_t from, uint32_t to)
{
	uint32_t task = first_task(act);
	for (int i = 0; i < count && task != IWRAM; i++, task = IWRAM + get(act, task + TASK_NEXT, 2))
		for (uint32_t at = from; at < to && get(act, task + TASK_PRIORITY, 2) == priority; at += 4)
			emulator_write(act->emulator, IWRAM + get(act, task + TASK_DATA, 2) + at, 4, 0);
}

/* The HUD's font is the first in a task that keeps them all, and is not set until the title card has gone. */
static void pin_font(const struct act *act)
{
	enum { FONTS_PRIORITY = 0x1800, FONT_SIZE = 12 };
	clear_in_tasks(act, GAME_MAX_TASKS, FONTS_PRIORITY, 0, FONT_SIZE);
}

/* The way into a special stage never sets the clock by which its welcome blinks. That is its last task. */
static void pin_welcome(struct act *act)
{
	enum { WELCOME = 3, CLOCK = 0x30 };
	if (act->flight_parts != WELCOME)
		return;
	act->flight_parts = 0;
	uint32_t task = first_task(act);
	for (int i = 1; i < act->running.row.value[DUMP_TASKS]; i++)
		task = IWRAM + get(act, task + TASK_NEXT, 2);
	emulator_write(act->emulator, IWRAM + get(act, task + TASK_DATA, 2) + CLOCK, 4, 1);
}

/* The ending's actors begin with what the act has left in their memory, which places its first streaks. */
static void pin_ending(struct act *act)
{
	enum { ACTOR_PRIORITY = 0x2120, PLACES = 0x50, PLACES_END = 0x15C };
	if (!act->ending_made)
		return;
	act->ending_made = false;
	clear_in_tasks(act, act->running.row.value[DUMP_TASKS], ACTOR_PRIORITY, PLACES, PLACES_END);
}

/* Nor are the counters set by which a zero flashes in a special stage, and a lost ring. Such a ring is of no
 * row of the layout, and is new while it has its first speed. */
static void pin_special_stage(const struct act *act)
{
	enum { HUD_PRIORITY = 0x1180, AGE = 0x4C };
	enum { THING_PRIORITY = 0x1500, SPEED = 0x56, FIRST_SPEED = 0x800, ROW = 0x68, BLINK = 0x6C };
	if (adv_screens_scene(act) != ADV_SCENE_SPECIAL)
		return;
	uint32_t task = first_task(act);
	for (int i = 0; i < act->running.row.value[DUMP_TASKS];
	     i++, task = IWRAM + get(act, task + TASK_NEXT, 2)) {
		uint32_t data = IWRAM + get(act, task + TASK_DATA, 2);
		if (get(act, task + TASK_PRIORITY, 2) == HUD_PRIORITY && get(act, data + AGE, 2) == 0)
			emulator_write(act->emulator, data + HUD_FLASH_COUNTER, 2, 0);
		if (get(act, task + TASK_PRIORITY, 2) == THING_PRIORITY &&
		    get(act, data + ROW, 2) == UINT16_MAX && get(act, data + SPEED, 2) == FIRST_SPEED)
			emulator_write(act->emulator, data + BLINK, 1, 0);
	}
}

/* The entry of a name does not set its counts of how long each direction has been held. */
static void pin_name(struct act *act)
{
	enum { NAME_PRIORITY = 0x2000, COUNTS = 0x58, COUNTS_END = 0x68 };
	if (!act->name_made)
		return;
	act->name_made = false;
	clear_in_tasks(act, act->running.row.value[DUMP_TASKS], NAME_PRIORITY, COUNTS, COUNTS_END);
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
			pin_font(act);
	} else if (act->phase == ACT_PLAYING) {
		finish_frame(act, now - act->last_refresh);
		if (act->request.pins && !act->end) {
			pin_drillster(act);
			pin_welcome(act);
			pin_ending(act);
			pin_name(act);
			pin_special_stage(act);
		}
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

static void pin_hud(void *context)
{
	struct act *act = context;
	uint32_t hud = IWRAM + get(act, *emulator_argument(act->emulator) + TASK_DATA, 2);
	emulator_write(act->emulator, hud + HUD_FLASH_COUNTER, 2, HUD_FLASH_PINNED);
}

static void pin_leon(void *context)
{
	enum { TONGUE_HITBOX = 0x3C, REST = 0x4E };
	struct act *act = context;
	uint32_t leon = IWRAM + get(act, *emulator_argument(act->emulator) + TASK_DATA, 2);
	emulator_write(act->emulator, leon + REST, 2, 0);
	emulator_write(act->emulator, leon + TONGUE_HITBOX, 4, UINT32_MAX); /* off */
}

/* A booster tests its hitbox once before its animation has set it. */
static void pin_booster(void *context)
{
	enum { PLAYING_VARIANT = 0x2D, NONE = 0xFF, HITBOX = 0x38 };
	struct act *act = context;
	uint32_t booster = IWRAM + get(act, *emulator_argument(act->emulator) + TASK_DATA, 2);
	if (get(act, booster + PLAYING_VARIANT, 1) == NONE)
		emulator_write(act->emulator, booster + HITBOX, 4, 0);
}

static void pin_bridge(void *context)
{
	enum { FLICKER_COUNTER = 0x5E };
	struct act *act = context;
	emulator_write(act->emulator, IWRAM + *emulator_argument(act->emulator) + FLICKER_COUNTER, 2, 0);
}

static void pin_boulder(void *context)
{
	enum { ANGLE = 8 }; /* bytes into the stack */
	const struct emulator *e = ((struct act *)context)->emulator;
	emulator_write(e, e->backend->stack_pointer(e->machine) + ANGLE, 1, 0);
}

static void pin_boss_seed(void *context)
{
	struct act *act = context;
	emulator_write(act->emulator, act->marks->rng, 4, act->frames_begun);
}

/* The game programs a whole sector from its record's address, so the memory that follows the record goes into
 * the save, and is never read. This gives it a copy that blank bytes follow, in memory that it does not use.
 */
static void pin_sector(void *context)
{
	enum { SOURCE = 1, SPARE_MEMORY = 0x0203A000, SECTOR_SIZE = 0x1000 };
	struct act *act = context;
	uint32_t *arguments = emulator_argument(act->emulator);
	for (uint32_t at = 0; at < SECTOR_SIZE; at += 4)
		emulator_write(act->emulator, SPARE_MEMORY + at, 4,
		               at < ADV_RECORD_SIZE ? (uint32_t)get(act, arguments[SOURCE] + at, 4)
		                                    : UINT32_MAX);
	arguments[SOURCE] = SPARE_MEMORY;
}

/* A special stage waits for the tune of a trick to end, and lag would bring that sooner. So the songs there
 * stand still in the extra mixes of a frame that lags. */
static void pin_song_pace(void *context)
{
	enum { DRIVER_POINTER = 0x03007FF0, SEQUENCER = 0x20 };
	struct act *act = context;
	bool holds = act->in_frame && adv_screens_scene(act) == ADV_SCENE_SPECIAL;
	if (holds == (act->sequencer != 0))
		return;
	uint32_t at = get(act, DRIVER_POINTER, 4) + SEQUENCER, was = get(act, at, 4);
	emulator_write(act->emulator, at, 4, act->sequencer);
	act->sequencer = was;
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
	if (act->request.pins) {
		emulator_add_hook(act->emulator, m->hud_made, pin_hud, act);
		if (m->save_programmed)
			emulator_add_hook(act->emulator, m->save_programmed, pin_sector, act);
		emulator_add_hook(act->emulator, m->mix, pin_song_pace, act);
		if (m->leon_made)
			emulator_add_hook(act->emulator, m->leon_made, pin_leon, act);
		if (m->booster_steps)
			emulator_add_hook(act->emulator, m->booster_steps, pin_booster, act);
		if (m->bridge_begun)
			emulator_add_hook(act->emulator, m->bridge_begun, pin_bridge, act);
		if (m->boulder_senses)
			emulator_add_hook(act->emulator, m->boulder_senses, pin_boulder, act);
		if (m->boss_seeded)
			emulator_add_hook(act->emulator, m->boss_seeded, pin_boss_seed, act);
		act->emulator->backend->pin_stall(act->emulator->machine, SKY_STALL_PINNED, SKY_STALL_LATEST);
	}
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
