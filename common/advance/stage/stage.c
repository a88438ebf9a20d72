#include "advance/stage/stage.h"

#include "advance/effect/effects.h"
#include "advance/item/items.h"

enum { CLOCK_PRIORITY = 0xFF00, FIRST_LIVES = 3, RINGS_A_LIFE = 100, SCORE_A_LIFE = 50000 };
enum { ANIM_WATER_CYCLE = 814, ANIM_FALLS_CYCLE = 815, ANIM_SEA_CYCLE = 820 };
enum { BOSS_ARENA = 768 }; /* pixels at the end of act 1-2 that the boss opens */

extern const struct adv_kind adv_clock_kind;

static void start_players(struct game_state *g)
{
	struct adv_player *leader = &g->player[0];
	if (g->stage.clock >= ADV_TIME_LIMIT)
		leader->restart_time = 0;
	g->stage.clock = g->stage.lap_clock = leader->restart_time;

	adv_player_start(g, leader);
	adv_boost_reset(g);
	adv_brake_dust_start(g);
	adv_lost_rings_start(g);
	if (g->player_count == 2)
		adv_player_start(g, &g->player[1]);
}

static void dress_first_zone(struct game_state *g)
{
	adv_palette_cycle_create(g, ANIM_WATER_CYCLE, 0);
	adv_palette_cycle_create(g, ANIM_FALLS_CYCLE, 0);
	if (g->stage.level == 0)
		return;
	adv_palette_cycle_create(g, ANIM_SEA_CYCLE, 1);
	adv_palette_cycle_create(g, ANIM_SEA_CYCLE, 0);
	g->camera.right -= BOSS_ARENA;
}

void adv_stage_restart(struct game_state *g, const struct game_data *d)
{
	struct adv_stage *stage = &g->stage;
	adv_tasks_remove_all(g);
	adv_task_add(g, &adv_clock_kind, CLOCK_PRIORITY);
	stage->clock_stopped = stage->pause_barred = true;
	stage->spawning_stopped = false;
	g->effects.glints = 0;

	adv_music_start(g);
	adv_title_card_create(g, d);
	start_players(g);
	adv_camera_start(g, d);
	adv_rings_start(g);
	adv_spawner_start(g);
	if (stage->level < ADV_BUILT_ACTS)
		dress_first_zone(g);
	adv_sound(g, d, d->rules.song[stage->level]);
	adv_audio_expect_loading(&g->audio);
}

void adv_stage_begin(struct game_state *g, const struct game_data *d)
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
	adv_stage_restart(g, d);
}

void adv_stage_new_game(struct game_state *g, const struct game_data *d)
{
	g->stage.score = 0;
	g->stage.lives = FIRST_LIVES;
	g->screens.card.level = g->stage.level;
	adv_stage_begin(g, d);
}

void adv_stage_next(struct game_state *g, const struct game_data *d)
{
	unsigned next = g->stage.level + 1;
	adv_tasks_remove_all(g);
	adv_audio_shut_off(&g->audio);
	if (next >= ADV_BUILT_ACTS || d->level_fault[next]) {
		g->end = GAME_END_NOT_BUILT;
		return;
	}
	g->stage.level = (uint8_t)next;
	adv_stage_begin(g, d);
}

void adv_stage_lose_life(struct game_state *g, const struct game_data *d)
{
	struct adv_stage *stage = &g->stage;
	bool out_of_time = stage->clock > ADV_TIME_LIMIT;
	stage->pause_barred = true;
	if (!out_of_time)
		stage->rings = 0;
	if (!(g->setup.extras & EXTRA_ENDLESS_LIVES) && --stage->lives == 0) {
		bool can_continue = stage->continues > 0;
		/* QUIRK(clock-after-death): the title card starts the clock even for one who died under it.
		 */
		stage->clock_stopped = true;
		if (can_continue)
			stage->continues--;
		adv_game_over_create(g, d, can_continue);
	} else if (out_of_time) {
		adv_time_over_create(g);
	} else {
		adv_stage_restart(g, d);
	}
}

void adv_add_life(struct game_state *g)
{
	g->stage.lives++; /* QUIRK(lives-wrap): 255 lives and one more make none */
	g->music.wants_extra_life = true;
}

void adv_add_rings(struct game_state *g, int count)
{
	int before = g->stage.rings;
	adv_boost_refill(g, count * ADV_BOOST_FROM_RING);
	g->stage.rings = (uint16_t)(before + count);
	if (g->stage.rings / RINGS_A_LIFE != before / RINGS_A_LIFE)
		adv_add_life(g);
}

bool adv_add_score_quietly(struct game_state *g, int points)
{
	int32_t before = g->stage.score;
	g->stage.score = (int32_t)((uint32_t)before + (uint32_t)points);
	bool earned = g->stage.score / SCORE_A_LIFE != before / SCORE_A_LIFE;
	g->stage.lives += earned;
	return earned;
}

void adv_add_score(struct game_state *g, int points)
{
	if (adv_add_score_quietly(g, points))
		g->music.wants_extra_life = true;
}

static void step_clock(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	(void)t;
	struct adv_stage *stage = &g->stage;
	if (g->pressed & BUTTON_START && !stage->pause_barred)
		adv_pause_create(g, d);
	stage->ticks++;
	if (stage->clock_stopped)
		return;
	stage->lap_clock++;
	if (++stage->clock <= ADV_TIME_LIMIT)
		return;

	struct adv_player *p = &g->player[0];
	stage->clock_stopped = true;
	p->powers = 0;
	p->vy = -ADV_JUMP_SPEED;
	p->flags |= ADV_DEAD;
	adv_sound(g, d, ADV_SONG_TIME_UP);
}

static void drop_clock(struct game_state *g, struct adv_task *t)
{
	(void)t;
	adv_audio_stop_all(&g->audio);
}

const struct adv_kind adv_clock_kind = { .name = "clock", .step = step_clock, .drop = drop_clock };
