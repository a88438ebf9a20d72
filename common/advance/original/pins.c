#include "advance/original/pins.h"

#include "advance/fields.h"
#include "advance/original/memory.h"
#include "advance/original/screens.h"
#include "advance/state/shell.h"

enum { HUD_FLASH_COUNTER = 0x48, HUD_FLASH_PINNED = 1 };
enum { SKY_STALL_PINNED = 16, SKY_STALL_LATEST = 40 }; /* lines; see QUIRK(sky-stalls) */

static uint32_t task_data(const struct act *act, uint32_t task)
{
	return IWRAM + get(act, task + TASK_DATA, 2);
}

/* The Egg Drillster is known by the offset from its place at which it waits. */
static void pin_drillster(const struct act *act)
{
	enum { X_ZONE = 12, OFFSET = 0x6C, WAITING_X = 0xC020, WAITING_Y = -0x2800, POSITION = 0x80 };
	if (get(act, act->marks->level, 1) != X_ZONE || adv_screens_scene(act) != ADV_SCENE_ACT)
		return;
	uint32_t task = first_task(act);
	for (int i = 0; i < GAME_MAX_TASKS && task != IWRAM; i++, task = next_task(act, task)) {
		uint32_t data = task_data(act, task);
		if (get(act, data + OFFSET, 4) == WAITING_X && get(act, data + OFFSET + 4, 4) == WAITING_Y &&
		    get(act, task + TASK_PRIORITY, 2) == 0x2000)
			emulator_write(act->emulator, data + POSITION, 4, 0);
	}
}

/* Clears the bytes `from` to `to` in the data of each task that has the priority, among the first `count`. */
static void clear_in_tasks(const struct act *act, int count, int priority, uint32_t from, uint32_t to)
{
	uint32_t task = first_task(act);
	for (int i = 0; i < count && task != IWRAM; i++, task = next_task(act, task))
		for (uint32_t at = from; at < to && get(act, task + TASK_PRIORITY, 2) == priority; at += 4)
			emulator_write(act->emulator, task_data(act, task) + at, 4, 0);
}

/* The HUD's font is the first in a task that keeps them all, and is not set until the title card has gone. */
void adv_pins_at_start(const struct act *act)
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
		task = next_task(act, task);
	emulator_write(act->emulator, task_data(act, task) + CLOCK, 4, 1);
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
	for (int i = 0; i < act->running.row.value[DUMP_TASKS]; i++, task = next_task(act, task)) {
		uint32_t data = task_data(act, task);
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

void adv_pins_after_frame(struct act *act)
{
	pin_drillster(act);
	pin_welcome(act);
	pin_ending(act);
	pin_name(act);
	pin_special_stage(act);
}

static void pin_hud(void *context)
{
	struct act *act = context;
	uint32_t hud = task_data(act, *emulator_argument(act->emulator));
	emulator_write(act->emulator, hud + HUD_FLASH_COUNTER, 2, HUD_FLASH_PINNED);
}

static void pin_leon(void *context)
{
	enum { TONGUE_HITBOX = 0x3C, REST = 0x4E };
	struct act *act = context;
	uint32_t leon = task_data(act, *emulator_argument(act->emulator));
	emulator_write(act->emulator, leon + REST, 2, 0);
	emulator_write(act->emulator, leon + TONGUE_HITBOX, 4, UINT32_MAX); /* off */
}

/* A booster tests its hitbox once before its animation has set it. */
static void pin_booster(void *context)
{
	enum { PLAYING_VARIANT = 0x2D, NONE = 0xFF, HITBOX = 0x38 };
	struct act *act = context;
	uint32_t booster = task_data(act, *emulator_argument(act->emulator));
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

void adv_pins_attach(struct act *act)
{
	const struct adv_landmarks *m = act->marks;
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
