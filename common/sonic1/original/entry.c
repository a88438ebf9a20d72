#include "sonic1/original/entry.h"

#include "md/console.h"
#include "sonic1/original/monitor.h"

enum { CLASSIC_SPECIAL = -1 }; /* the zone of a special stage, in the list of acts */

/* The zone and act bytes of each act, by its place in the order of play. */
static const struct level {
	int zone, act;
} levels[] = {
#define ACT(name, title, zone, act) { zone, act },
#include "sonic1/tables/acts.def"
#undef ACT
};

enum { OVERSEAS_60_HZ = 0x80, TITLE_MODE = 0x04, TITLE_VBLANK_JOB = 0x04 };
enum { TITLE_X = 80 }; /* the title scrolls from the first act's start, which a run may have moved */
enum { SPECIAL_STAGE_ITEM = 19, TITLE_FADE_FRAMES = 22, MOST_FRAMES_TO_TITLE = 3600 };

static bool is_special(const struct run_setup *setup)
{
	return levels[setup->level].zone == CLASSIC_SPECIAL;
}

bool s1_entry_move_start(const struct emulator *e, const struct s1_landmarks *marks,
                         const struct run_setup *setup, struct error *err)
{
	if (!setup->has_start)
		return true;
	if (is_special(setup))
		return error_set(err, "a special stage takes no start directive");
	struct level level = levels[setup->level];
	uint32_t entry = marks->starts + 4 * (4 * level.zone + level.act);
	emulator_write(e, entry, 2, (uint16_t)setup->start_x);
	emulator_write(e, entry + 2, 2, (uint16_t)setup->start_y);
	return true;
}

static bool step(const struct emulator *e, unsigned buttons, struct error *err)
{
	uint8_t requests[S1_RAM_SOUND_QUEUE_SIZE];
	emulator_hold(e, buttons);
	s1_monitor_interrupt(e);
	return s1_monitor_run(e, requests, err);
}

static bool reach_title(const struct emulator *e, struct error *err)
{
	for (int frame = 0; frame < MOST_FRAMES_TO_TITLE; frame++) {
		if (emulator_read(e, S1_RAM_MODE, 1) == TITLE_MODE &&
		    emulator_read(e, S1_RAM_VBLANK_JOB, 1) == TITLE_VBLANK_JOB)
			return true;
		if (!step(e, 0, err))
			return false;
	}
	return error_set(err, "the game has not reached its title screen in %d frames", MOST_FRAMES_TO_TITLE);
}

static bool choose_special_stage(const struct emulator *e, struct error *err)
{
	emulator_write(e, S1_RAM_SELECT_CHEAT, 1, 1);
	if (!step(e, MD_A | MD_START, err) || !step(e, 0, err))
		return false;
	emulator_write(e, S1_RAM_SELECT_CHEAT, 1, 0);
	emulator_write(e, S1_RAM_SELECT_ITEM, 2, SPECIAL_STAGE_ITEM);
	return true;
}

static bool start_from_title(const struct emulator *e, const struct run_setup *setup, struct error *err)
{
	if (!reach_title(e, err))
		return false;
	emulator_write(e, S1_RAM_SLOTS + S1_RAM_SLOT_X, 2, TITLE_X);
	if ((is_special(setup) && !choose_special_stage(e, err)) || !step(e, MD_START, err))
		return false;

	struct level level = levels[setup->level];
	if (is_special(setup))
		emulator_write(e, S1_RAM_NEXT_SPECIAL, 1, level.act);
	else
		emulator_write(e, S1_RAM_LEVEL, 2, level.zone << 8 | level.act);
	emulator_write(e, S1_RAM_LIVES, 1, setup->lives);
	emulator_write(e, S1_RAM_SCORE, 4, setup->score / 10);
	emulator_write(e, S1_RAM_CONTINUES, 1, setup->continues);
	for (int frame = 0; frame < TITLE_FADE_FRAMES; frame++)
		if (!step(e, 0, err))
			return false;
	return true;
}

bool s1_entry_enter(const struct emulator *e, const struct run_setup *setup, struct error *err)
{
	uint8_t requests[S1_RAM_SOUND_QUEUE_SIZE];
	if (!s1_monitor_run(e, requests, err))
		return false;
	emulator_write(e, S1_RAM_REGION, 1, OVERSEAS_60_HZ);
	if (!setup->from_power_on && !start_from_title(e, setup, err))
		return false;
	emulator_write(e, S1_RAM_RANDOM, 4, setup->seed);
	emulator_write(e, S1_RAM_VBLANKS, 4, setup->vblanks);
	return true;
}
