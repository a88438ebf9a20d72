/* The end of an act, and the run past it. Several stand above one another, so that one is always in range.
 * The first data byte shows the sign; a goal whose second is 0 is for races only. Original: stage_goal.c. */
#include "advance/object/object.h"
#include "advance/object/settings.h"
#include "advance/player/player.h"
#include "advance/screen/screens.h"

enum { WAITING, FINISHING, PASSED };
enum { STILL, SPINNING }; /* variants */
enum { TILES = 36 };
enum { POSE_VICTORY_RUN = 28, VICTORY_SPEED = Q8(2.25), FASTEST = Q8(4.5), CAMERA_RISE = 56 };
enum { VICTORY_AT = 31, RESULTS_AFTER = 120 };

struct goal {
	uint32_t time;
};

extern const struct adv_kind adv_goal_kind, adv_victory_run_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	const struct adv_object_settings *settings = adv_act_of(g)->objects;
	if (place->data[1] && settings->goal.reached)
		adv_sprite_step(
			g, d,
			&adv_object_add(g, &adv_goal_kind, place, TILES, settings->goal.anim, STILL)->sprite);
}

bool adv_goal_run_past(const struct adv_task *t, const struct adv_player *p)
{
	return adv_player_px(p) > t->place.x;
}

static uint32_t time_taken(const struct game_state *g)
{
	uint32_t free_time = adv_act_of(g)->objects->goal.free_time;
	if (free_time == 0)
		return g->stage.clock;
	return g->stage.lap_clock > free_time ? g->stage.lap_clock - free_time : 0;
}

/* Runs the leader on; true when it is time for the results. */
static bool finish(struct game_state *g, const struct game_data *d, struct goal *goal, struct adv_player *p)
{
	if (adv_act_of(g)->objects->goal.catches) {
		p->flags |= ADV_HELD;
		adv_sound_stop(g, d, ADV_SONG_TAILS_FLY);
		return goal->time++ > RESULTS_AFTER;
	}
	p->flags |= ADV_NO_CONTROL;
	p->held = BUTTON_RIGHT;
	p->speed = (int16_t)min32(p->speed, FASTEST);
	if (g->camera.shift_y > -CAMERA_RISE)
		g->camera.shift_y--;
	if (goal->time == VICTORY_AT)
		adv_task_add(g, &adv_victory_run_kind, ADV_PRIORITY_OBJECT);
	return goal->time++ > RESULTS_AFTER && p->pose == POSE_VICTORY_RUN;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_player *p = &g->player[0];
	if (t->phase == WAITING && adv_act_of(g)->objects->goal.reached(t, p)) {
		t->sprite.variant = SPINNING;
		t->phase = g->stage.spawning_stopped ? PASSED : FINISHING;
		if (t->phase == FINISHING) {
			g->stage.clock_stopped = g->stage.spawning_stopped = true;
			if (!adv_act_of(g)->objects->goal.catches)
				adv_sound(g, d, ADV_SONG_GOAL);
		}
	}
	if (t->phase == FINISHING && finish(g, d, ADV_STATE(struct goal, t), p)) {
		adv_task_remove(g, t);
		adv_results_create(g, d, g->stage.rings, time_taken(g));
		return;
	}
	if ((t->phase == WAITING && adv_task_despawn_if_far(g, t)) || !t->place.data[0])
		return;
	adv_sprite_place(g, &t->sprite, t->place.x, t->place.y);
	if (t->phase != WAITING)
		adv_sprite_step(g, d, &t->sprite);
	adv_show(g, &t->sprite);
}

/* Waits for the leader to be running on the ground. Original: Task_ShowResults. */
static void step_victory_run(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_player *p = &g->player[0];
	if (p->flags & ADV_IN_AIR || p->speed < VICTORY_SPEED)
		return;
	adv_player_land(g, d, p);
	p->pose = POSE_VICTORY_RUN;
	p->flags |= ADV_POSED;
	adv_task_remove(g, t);
}

const struct adv_kind adv_goal_kind = { .name = "goal", .spawn = spawn, .step = step, .heap_size = 64 };
const struct adv_kind adv_victory_run_kind = { .name = "victory-run", .step = step_victory_run };
