#include "sonic1/original/entry.h"

#include <assert.h>

#include "classic/level/level.h"
#include "md/console.h"
#include "sonic1/original/ram.h"

enum { OVERSEAS_60_HZ = 0x80, SPECIAL_STAGE_ITEM = 19, TITLE_FADE_FRAMES = 22 };
enum { TITLE_X = 80 }; /* the title scrolls from the first act's start, which a run may have moved */

static const struct act {
	const char *name;
	int zone;
	unsigned act;
} acts[] = {
#define ACT(name, title, zone, act) { name, zone, act },
#include "sonic1/tables/acts.def"
#undef ACT
};

struct s1_entry_level s1_entry_level(const struct run_setup *setup)
{
	const struct act *act = &acts[setup->level];
	return (struct s1_entry_level){ act->zone == CLASSIC_SPECIAL, (unsigned)act->zone, act->act };
}

const char *s1_entry_act_name(uint32_t level)
{
	for (size_t i = 0; i < COUNT_OF(acts); i++)
		if (acts[i].zone == (int)(level >> 8) && acts[i].act == (level & UINT8_MAX))
			return acts[i].name;
	return "?";
}

static void add(struct s1_entry *entry, struct s1_entry_step step)
{
	assert(entry->count < COUNT_OF(entry->step));
	entry->step[entry->count++] = step;
}

static void store(struct s1_entry *entry, uint32_t address, uint32_t size, uint32_t value)
{
	add(entry, (struct s1_entry_step){ S1_ENTRY_WRITE, address, value, size });
}

static void hold(struct s1_entry *entry, uint32_t buttons, uint32_t frames)
{
	add(entry, (struct s1_entry_step){ .action = S1_ENTRY_HOLD, .value = buttons, .count = frames });
}

static void choose_special_stage(struct s1_entry *entry)
{
	store(entry, S1_RAM_SELECT_CHEAT, 1, 1);
	hold(entry, MD_A | MD_START, 1);
	hold(entry, 0, 1);
	store(entry, S1_RAM_SELECT_CHEAT, 1, 0);
	store(entry, S1_RAM_SELECT_ITEM, 2, SPECIAL_STAGE_ITEM);
}

static void start_from_title(struct s1_entry *entry, const struct run_setup *setup)
{
	struct s1_entry_level level = s1_entry_level(setup);
	add(entry, (struct s1_entry_step){ .action = S1_ENTRY_AWAIT_TITLE });
	store(entry, S1_RAM_SLOTS + S1_RAM_SLOT_X, 2, TITLE_X);
	if (level.is_special)
		choose_special_stage(entry);
	hold(entry, MD_START, 1);
	if (level.is_special)
		store(entry, S1_RAM_NEXT_SPECIAL, 1, level.act);
	else
		store(entry, S1_RAM_LEVEL, 2, level.zone << 8 | level.act);
	store(entry, S1_RAM_LIVES, 1, setup->lives);
	store(entry, S1_RAM_SCORE, 4, setup->score / 10);
	store(entry, S1_RAM_CONTINUES, 1, setup->continues);
	if (setup->emeralds)
		store(entry, S1_RAM_EMERALDS, 1, setup->emeralds);
	for (unsigned colour = 1; colour < setup->emeralds; colour++)
		store(entry, S1_RAM_EMERALDS + 1 + colour, 1, colour);
	hold(entry, 0, TITLE_FADE_FRAMES);
}

struct s1_entry s1_entry_plan(const struct run_setup *setup)
{
	struct s1_entry entry = { 0 };
	store(&entry, S1_RAM_REGION, 1, OVERSEAS_60_HZ);
	if (!setup->from_power_on)
		start_from_title(&entry, setup);
	store(&entry, S1_RAM_RANDOM, 4, setup->seed);
	store(&entry, S1_RAM_VBLANKS, 4, setup->vblanks);
	return entry;
}
