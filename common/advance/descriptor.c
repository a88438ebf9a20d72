/* Sonic Advance as the tools see it. */
#include "advance/audio/music.h"
#include "advance/data/names.h"
#include "advance/draw/view.h"
#include "advance/extract/extract.h"
#include "advance/fields.h"
#include "advance/original/original.h"
#include "advance/pack/pack.h"
#include "advance/route/judge.h"
#include "advance/route/moves.h"
#include "advance/save/save.h"
#include "advance/state.h"
#include "game/boost.h"

static const char *const characters[CHARACTER_COUNT] = { "sonic", "tails", "knuckles", "amy" };

static const struct button_use button_uses[] = { { "a", "jump" }, { "b", "attack" }, { 0 } };

static const struct game_assets assets = { .extract = adv_extract, .list_objects = adv_list_objects };

static const struct game_packing packing = { .views = adv_folder_views, .pack = adv_pack };

static const struct game_rules rules = {
	.state_size = sizeof(struct game_state),
	.load = adv_load,
	.unload = adv_unload,
	.copy = adv_copy,
	.has_act = adv_has_act,
	.start = adv_start,
	.step = adv_step,
	.end_text = adv_end_text,
	.progress = adv_progress,
	.dump = adv_dump,
	.tasks = adv_tasks,
	.gaps = adv_gaps,
	.save_writes = adv_save_writes,
	.update_save = adv_update_save,
	.save_is_sound = adv_flash_is_sound,
};

static const struct game_drawing drawing = {
	.max_width = ADV_VIEW_WIDTH,
	.max_height = ADV_VIEW_HEIGHT,
	.view_new = adv_view_new,
	.view_free = adv_view_free,
	.draw = adv_draw,
	.describe = adv_describe,
	.draw_overlays = adv_draw_overlays,
	.draw_ghost = adv_draw_ghost,
};

static const struct game_mixing mixing = {
	.create = adv_mixer_create,
	.destroy = adv_mixer_destroy,
	.copy = adv_mixer_copy,
	.set_volumes = adv_mixer_set_volumes,
	.feed = adv_mixer_feed,
	.finish = adv_mixer_finish,
	.pick_up = adv_mixer_pick_up,
};

static const struct game_search search = {
	.time_limit = ADV_TIME_LIMIT,
	.skip_button = BUTTON_DOWN,
	.pause_button = BUTTON_START,
	.judge_size = adv_route_judge_size,
	.judge_new = adv_route_judge_new,
	.judge_free = adv_route_judge_free,
	.assess = adv_route_assess,
	.onward = adv_route_onward,
	.move = adv_route_move,
	.can_dash = adv_route_can_dash,
	.dash = adv_route_dash,
};

static void borrow_boost(struct game_data *data, const struct boost_media *media)
{
	data->boost = media;
}

static const struct game_boost boost = { .borrow = borrow_boost };

const struct game adv_game = {
	.id = "advance",
	.name = "Sonic Advance",
	.console = &gba_console,
	.sample = "sample.gba",
	.button_uses = button_uses,
	.acts = adv_level_names,
	.act_count = ADV_LEVEL_COUNT,
	.run_act_count = ADV_ACT_COUNT,
	.choices = { .characters = characters,
	             .character_count = CHARACTER_COUNT,
	             .follower = "tails",
	             .most_lives = UINT8_MAX,
	             .most_continues = UINT8_MAX,
	             .most_emeralds = ADV_EMERALDS,
	             .most_rings = 999,
	             .has_options = true,
	             .has_power_on = true,
	             .has_time_attack = true,
	             .special_stages = ADV_SPECIAL_STAGES,
	             .save_size = ADV_FLASH_SIZE,
	             .most_score = INT32_MAX,
	             .extras = EXTRA_BOOST | EXTRA_BOOST_GAUGE | EXTRA_ASSISTS },
	.dump = { .fields = adv_fields, .count = DUMP_FIELD_COUNT, .default_count = DUMP_TASKS + 1 },
	.tables = &adv_game_tables,
	.recognises = adv_recognises,
	.assets = &assets,
	.packing = &packing,
	.original = &adv_original,
	.baking = &adv_baking,
	.music = &adv_music,
	.rules = &rules,
	.drawing = &drawing,
	.mixing = &mixing,
	.search = &search,
	.boost = &boost,
};
