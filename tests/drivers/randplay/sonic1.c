/* Sonic 1 takes the same moves, on the Mega Drive's buttons. */
#include <inttypes.h>
#include <stdlib.h>

#include "classic/level/level.h"
#include "md/console.h"
#include "randplay.h"
#include "sonic1/level/load.h"
#include "sonic1/original/entry.h"
#include "sonic1/state/state.h"

enum { TITLE_CARD_FRAMES = 157, ABOVE_OBJECT = 40, LOWEST_BELOW_BOUND = 200, EXTRA_LIFE_SCORE = 50000 };
enum { MOST_TRIES = 20, LOADING_FRAMES = 300 };

/* Just before each zone's boss, where fills_art_queue is false. */
static const struct classic_point arenas[S1_ZONE_COUNT] = {
	[S1_ZONE_GREEN_HILL] = { 0x29A0, 0x390 },  [S1_ZONE_LABYRINTH] = { 0x1D30, 0x590 },
	[S1_ZONE_MARBLE] = { 0x1910, 0x280 },      [S1_ZONE_STAR_LIGHT] = { 0x20A0, 0x280 },
	[S1_ZONE_SPRING_YARD] = { 0x2CA0, 0x540 }, [S1_ZONE_SCRAP_BRAIN] = { 0x21E0, 0x590 },
};

/* The original loses a life at once below the act's first bottom edge. */
static void choose_start(struct run_setup *setup, const struct classic_level *level, struct random *dice)
{
	for (int tries = 0; level->object_count > 0 && tries < MOST_TRIES && !setup->has_start; tries++) {
		const struct classic_object *near =
			&level->objects[dice_between(dice, 0, (int)level->object_count - 1)];
		int x = near->x + dice_between(dice, -96, 32);
		int y = near->y - ABOVE_OBJECT;
		if (x < 32 || y < 0 || y > level->bounds.bottom + LOWEST_BELOW_BOUND)
			continue;
		setup->has_start = true;
		setup->start_x = (int16_t)x;
		setup->start_y = (int16_t)y;
	}
}

/* A start past the place where a boss's tiles are asked for can do so, and that damages the original's
 * memory. */
static bool fills_art_queue(const struct run_setup *setup, const struct cartridge *c)
{
	static struct game_state g;
	struct error ignored;
	bool started = c->game->rules->start(&g, c->data, setup, &ignored);
	for (int frame = 0; started && frame < LOADING_FRAMES; frame++)
		if (c->game->rules->step(&g, c->data, 0) == S1_END_ART_QUEUE)
			return true;
	return false;
}

static unsigned translate(unsigned buttons, unsigned jump)
{
	static const unsigned pairs[][2] = { { BUTTON_UP, MD_UP },       { BUTTON_DOWN, MD_DOWN },
		                             { BUTTON_LEFT, MD_LEFT },   { BUTTON_RIGHT, MD_RIGHT },
		                             { BUTTON_START, MD_START }, { BUTTON_B, MD_B } };
	unsigned held = buttons & BUTTON_A ? jump : 0;
	for (size_t i = 0; i < COUNT_OF(pairs); i++)
		held |= buttons & pairs[i][0] ? pairs[i][1] : 0;
	return held;
}

static void choose_frames(struct keys *run, enum style style, struct random *dice)
{
	size_t card = run->count < TITLE_CARD_FRAMES ? run->count : TITLE_CARD_FRAMES;
	unsigned jump = dice_percent(dice, 50) ? MD_A : MD_C;
	int lag_chance = dice_percent(dice, 30) ? dice_between(dice, 1, 10) : 0;
	moves_play(run->frames + card, run->count - card, style, BUTTON_RIGHT, dice);
	for (size_t i = card; i < run->count; i++) {
		unsigned lag = dice_percent(dice, lag_chance) ? (unsigned)dice_between(dice, 1, 3) : 0;
		run->frames[i] = translate(run->frames[i], jump) | lag << RUN_LAG_SHIFT;
	}
}

bool sonic1_play(struct keys *run, struct cartridge *c, enum style style, struct random *dice,
                 struct error *err)
{
	struct run_setup *setup = &run->setup;
	struct s1_entry_level act = s1_entry_level(setup);
	setup->seed = dice_roll(dice);
	setup->vblanks = dice_roll(dice) % (1U << 20);
	setup->lives = (uint8_t)(dice_percent(dice, 10) ? 1 : dice_between(dice, 3, 99));
	if (dice_percent(dice, 15))
		setup->score = (uint32_t)(EXTRA_LIFE_SCORE - 100 * dice_between(dice, 1, 4));
	choose_frames(run, style, dice);
	setup->through = true;
	if (dice_percent(dice, 50))
		setup->continues = (uint8_t)dice_between(dice, 1, 3);
	if (dice_percent(dice, 30))
		setup->emeralds = (uint8_t)dice_between(dice, 1, 6);
	if (style == STYLE_FIGHTING && !act.is_special) {
		setup->has_start = true;
		setup->start_x = (int16_t)arenas[act.zone].x;
		setup->start_y = (int16_t)arenas[act.zone].y;
	}
	if (setup->has_start || act.is_special)
		return true;

	struct classic_level *level = malloc(sizeof *level);
	struct classic_place place = { (uint8_t)act.zone, (uint8_t)act.act };
	bool ok = level ? cartridge_load(c, err) && s1_level_load(level, &c->rom, &c->scan.tables, place, err)
	                : error_from_errno(err);
	for (int tries = 0; ok && tries < MOST_TRIES && !setup->has_start; tries++) {
		choose_start(setup, level, dice);
		setup->has_start &= !fills_art_queue(setup, c);
	}
	free(level);
	return ok;
}
