/* Sonic 1 as the tools see it. */
#include "md/console.h"
#include "sonic1/assets.h"
#include "sonic1/bake/bake.h"
#include "sonic1/draw/draw.h"
#include "sonic1/fields.h"
#include "sonic1/game.h"
#include "sonic1/mix/mix.h"
#include "sonic1/music.h"
#include "sonic1/original/original.h"
#include "sonic1/pack.h"
#include "sonic1/route/search.h"
#include "sonic1/rules.h"
#include "sonic1/tables/tables.h"

static const struct game_act acts[] = {
#define ACT(name, title, zone, act) { name, title },
#include "sonic1/tables/acts.def"
#undef ACT
};

const struct game s1_game = {
	.id = "sonic1",
	.name = "Sonic 1",
	.console = &md_console,
	.sample = "sample.md",
	.acts = acts,
	.act_count = COUNT_OF(acts),
	.run_act_count = COUNT_OF(acts),
	.choices = { .most_lives = 99,
	             .most_continues = UINT8_MAX,
	             .most_emeralds = 6,
	             .most_score = 9999990,
	             .score_step = 10,
	             .has_lag = true,
	             .has_power_on = true,
	             .extras = EXTRA_ASSISTS },
	.dump = { .fields = s1_fields, .count = S1_DUMP_FIELD_COUNT, .default_count = S1_DUMP_OBJECTS + 1 },
	.tables = &s1_game_tables,
	.recognises = s1_recognises,
	.assets = &s1_assets,
	.packing = &s1_packing,
	.music = &s1_music,
	.original = &s1_original,
	.baking = &s1_baking,
	.rules = &s1_rules,
	.drawing = &s1_drawing,
	.mixing = &s1_mixing,
	.search = &s1_search,
};
