/* The mode in which an act is played: how the act starts and ends, and its clock. */
#include "advance/stage/act.h"
#include "advance/boss/boss.h"
#include "advance/effect/effects.h"
#include "advance/engine/copies.h"
#include "advance/engine/mode.h"
#include "advance/engine/table.h"
#include "advance/extra/boost.h"
#include "advance/mode/demo.h"
#include "advance/player/player.h"
#include "advance/ring/rings.h"
#include "advance/save/progress.h"
#include "advance/screen/screens.h"
#include "advance/stage/camera.h"
#include "advance/stage/music.h"
#include "advance/stage/scenery.h"
#include "advance/stage/spawn.h"
#include "advance/stage/water.h"

enum { CLOCK_PRIORITY = 0xFF00, FIRST_LIVES = 3 };

extern const struct adv_kind adv_clock_kind;

static void start_players(struct game_state *g)
{
	struct adv_player *leader = &g->player[0];
	if (g->stage.clock >= ADV_TIME_LIMIT)
		leader->restart_time = 0;
	g->stage.clock = g->stage.lap_clock = leader->restart_time;

	if (adv_act_of(g)->own_leader) {
		g->player_count = 1;
		g->stage.rings = adv_act_of(g)->first_rings;
	}
	adv_player_start(g, leader);
	adv_boost_reset(g);
	adv_brake_dust_start(g);
	adv_lost_rings_start(g);
	if (g->demo)
		adv_demo_start_tape(g);
	if (g->player_count == 2)
		adv_player_start(g, &g->player[1]);
}

static void apply_settings(struct game_state *g, const struct game_data *d)
{
	const struct adv_act *act = adv_act_of(g);
	for (size_t i = 0; i < ADV_MAX_PALETTE_CYCLES && act->palette_cycles[i].anim; i++)
		adv_palette_cycle_create(g, act->palette_cycles[i].anim, act->palette_cycles[i].variant);
	adv_water_start(g, d, act->water_level);
	g->camera.right = (int16_t)(g->camera.right - act->boss_arena);
	if (act->start_events)
		act->start_events(g, d);
}

/* Makes the act from the last checkpoint. Original: CreateGameStage. */
static void make(struct game_state *g, const struct game_data *d)
{
	struct adv_stage *stage = &g->stage;
	adv_progress_apply(g);
	g->shell.display.write_count = 0;
	stage->special_seen = false;
	adv_task_add(g, &adv_clock_kind, CLOCK_PRIORITY);
	stage->clock_stopped = stage->pause_barred = true;
	stage->spawning_stopped = stage->counts_down = stage->interlude = stage->won = false;
	g->boss.goal.lead = 0;
	g->effects.glints = 0;

	adv_music_start(g);
	adv_title_card_create(g, d);
	start_players(g);
	adv_camera_start(g, d);
	adv_rings_start(g);
	adv_spawner_start(g);
	apply_settings(g, d);
	int song = adv_table_number(g, d, ADV_TABLE_LEVELSONGS, stage->level);
	if (song >= 0)
		adv_sound(g, d, song);
	adv_audio_expect_loading(&g->audio);
	g->video.line_list ^= 1; /* loading takes the original one more turn of its main loop */
}

static void clear(struct game_state *g)
{
	adv_tasks_remove_all(g);
	adv_copies_drop(&g->video);
}

static void restart(struct game_state *g, const struct game_data *d)
{
	clear(g);
	make(g, d);
}

/* Makes the act from its start. Original: GameStageStart. */
static void begin(struct game_state *g, const struct game_data *d)
{
	struct adv_stage *stage = &g->stage;
	const struct adv_level *level = adv_level_of(g, d);
	bool moved = g->setup.has_start && stage->level == g->setup.level;
	stage->ticks = stage->clock = 0;
	stage->rings = stage->checkpoint = stage->next_animal = 0;
	for (int i = 0; i < g->player_count; i++) {
		struct adv_player *p = &g->player[i];
		p->restart_x = (int16_t)(moved ? g->setup.start_x : level->start_x);
		p->restart_y = (int16_t)(moved ? g->setup.start_y : level->start_y);
		p->restart_time = 0;
	}
	make(g, d);
}

/* Original: ApplyGameStageSettings. */
static void new_game(struct game_state *g, const struct game_data *d)
{
	g->stage.score = 0;
	g->stage.lives = FIRST_LIVES;
	g->screens.card.level = g->stage.level;
	begin(g, d);
}

static void enter_from_menus(struct game_state *g, const struct game_data *d)
{
	if (!adv_has_act(d, g->stage.level)) {
		g->end = GAME_END_NOT_BUILT;
		return;
	}
	g->player_count = g->setup.follower && g->setup.character == CHARACTER_SONIC ? 2 : 1;
	g->player[0].character = g->setup.character;
	new_game(g, d);
}

static void enter_demo(struct game_state *g, const struct game_data *d)
{
	adv_demo_prepare(g, d);
	enter_from_menus(g, d);
}

/* The act is made at the special spring, and the checkpoint and the clock are then as they were. */
static void come_back(struct game_state *g, const struct game_data *d)
{
	enum { BESIDE_SPRING = 16 };
	struct adv_player *leader = &g->player[0];
	uint32_t clock = g->stage.clock;
	leader->restart_x -= BESIDE_SPRING;
	leader->restart_y -= BESIDE_SPRING;
	make(g, d);
	leader->restart_x = g->shell.return_x;
	leader->restart_y = g->shell.return_y;
	g->stage.special_seen = true;
	g->stage.clock = clock;
}

static void leave(struct game_state *g, const struct game_data *d)
{
	clear(g);
	g->audio.off = false;
	adv_mode_enter(g, d, g->setup.time_attack ? ADV_MODE_LOBBY : ADV_MODE_LOGOS);
}

static void note_best_score(struct game_state *g)
{
	uint8_t *best = g->shell.save.record + ADV_RECORD_BEST_SCORE;
	if (adv_keeps_shell(g) && (uint32_t)g->stage.score > le32(best))
		put_le32(best, (uint32_t)g->stage.score);
}

/* Original: GoToNextLevel. */
static void next_act(struct game_state *g, const struct game_data *d)
{
	unsigned next = adv_act_of(g)->next;
	clear(g);
	adv_progress_store(g);
	if (g->setup.time_attack) {
		leave(g, d);
		return;
	}
	if (next >= ADV_ACT_COUNT || !adv_act_at(next)->plays_whole || d->level_fault[next]) {
		g->end = GAME_END_NOT_BUILT;
		return;
	}
	g->stage.level = (uint8_t)next;
	begin(g, d);
}

static void lose_life(struct game_state *g, const struct game_data *d)
{
	struct adv_stage *stage = &g->stage;
	bool out_of_time = !g->setup.no_time_limit && adv_time_is_up(stage);
	stage->pause_barred = true;
	if (!out_of_time)
		stage->rings = 0;
	if (g->setup.time_attack) {
		leave(g, d);
	} else if (!(g->setup.extras & EXTRA_ENDLESS_LIVES) && --stage->lives == 0) {
		bool can_continue = stage->continues > 0;
		/* QUIRK(clock-after-death): the title card starts the clock even for one who died under it.
		 */
		stage->clock_stopped = true;
		if (can_continue)
			stage->continues--;
		else if (out_of_time)
			note_best_score(g);
		adv_game_over_create(g, d, can_continue);
	} else if (out_of_time) {
		adv_time_over_create(g);
	} else {
		restart(g, d);
	}
}

static void handle(struct game_state *g, const struct game_data *d, enum adv_event event)
{
	switch (event) {
	case ADV_EVENT_LIFE_LOST: lose_life(g, d); break;
	case ADV_EVENT_TIME_OVER_SHOWN: restart(g, d); break;
	case ADV_EVENT_CONTINUED:
		clear(g);
		new_game(g, d);
		break;
	case ADV_EVENT_GIVEN_UP: leave(g, d); break;
	case ADV_EVENT_RESULTS_SHOWN: next_act(g, d); break;
	}
}

static void step_clock(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	(void)t;
	struct adv_stage *stage = &g->stage;
	if (g->pressed & BUTTON_START && !stage->pause_barred && !g->demo)
		adv_pause_create(g, d);
	stage->ticks++;
	g->player[0].was_upside_down = g->player[1].was_upside_down = adv_upside_down(g);
	if (stage->clock_stopped)
		return;
	stage->lap_clock++;
	stage->clock = stage->counts_down ? stage->clock - 1 : stage->clock + 1;
	if (!adv_time_is_up(stage))
		return;

	struct adv_player *p = &g->player[0];
	stage->clock_stopped = true;
	if (g->setup.no_time_limit)
		return;
	if (stage->counts_down)
		adv_quake_start(g, ADV_RUMBLE);
	p->powers = 0;
	p->vy = (int16_t)-adv_jump_speed(p);
	p->flags |= ADV_DEAD;
	adv_sound(g, d, ADV_SONG_TIME_UP);
}

static void drop_clock(struct game_state *g, struct adv_task *t)
{
	(void)t;
	adv_audio_stop_all(&g->audio);
}

const struct adv_kind adv_clock_kind = { .name = "clock", .step = step_clock, .drop = drop_clock };

const struct adv_mode adv_act_mode = { .enter = begin, .handle = handle };
const struct adv_mode adv_new_game_mode = { .enter = enter_from_menus };
const struct adv_mode adv_demo_mode = { .enter = enter_demo };
const struct adv_mode adv_back_in_act_mode = { .enter = come_back };
