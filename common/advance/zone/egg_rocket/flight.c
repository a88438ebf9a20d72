/* The launch, and a stage falling away. After each the clock counts five minutes down.
 * Original: egg_rocket_transitions.c. */
#include "advance/boss/boss.h"
#include "advance/zone/egg_rocket/rocket.h"

enum { IGNITING, LIFTING_OFF };
enum { LOOKING_DOWN, CRACKING, HANGING, FALLING, LOOKING_UP };
enum { PRIORITY = 0x4000, COUNTDOWN = 5 * 60 * 60, ROCKET_LEFT = 1058, FOOT_SLACK = 4 };
enum { FIRST_STAGE_TOP = 5568, SECOND_STAGE_TOP = 3264 };
enum { IGNITION_FRAMES = 60, LIFT_OFF_FRAMES = 300, JOLT_FRAMES = 10, HANG_FRAMES = 41, BLAST_PERIOD = 16 };
enum { CRACK_SPEED = Q8(0.0625), CRACK_WIDTH = Q8(8), FALL_SPEED = Q8(2), SKY_READY = 258 };
enum { BOLTS = 3, BOLT_HEIGHT = 32, BOLT_SPREAD = 256, BOLT_LIFE = 256 };

struct launch {
	uint16_t time;
};

struct separation {
	int16_t seam;
	uint16_t gap; /* 8.8 pixels */
	uint16_t time;
};

extern const struct adv_kind adv_launch_kind, adv_separation_kind;

static void count_down(struct game_state *g)
{
	if (g->setup.time_attack)
		return;
	g->stage.counts_down = true;
	g->stage.clock = COUNTDOWN;
}

static int rocket_bottom(const struct game_state *g)
{
	return g->stage.checkpoint == ADV_ROCKET_ONE_STAGE_GONE ? FIRST_STAGE_TOP : SECOND_STAGE_TOP;
}

void adv_rocket_resume(struct game_state *g)
{
	struct adv_scenery *scenery = &g->video.scenery;
	if (g->stage.checkpoint == ADV_ROCKET_ON_PAD)
		return;
	count_down(g);
	g->camera.left = ROCKET_LEFT;
	if (g->stage.checkpoint != ADV_ROCKET_LAUNCHED)
		g->camera.bottom = (int16_t)rocket_bottom(g);
	scenery->sky.rows = ADV_ROCKET_SCREEN_ROWS;
	scenery->rocket.bound_for_space = g->stage.checkpoint >= ADV_ROCKET_TWO_STAGES_GONE;
	scenery->rocket.rushing = !scenery->rocket.bound_for_space;
}

bool adv_rocket_checkpoint_reached(const struct adv_task *t, const struct adv_player *p)
{
	if (t->place.data[0] == ADV_ROCKET_LAUNCHED)
		return adv_player_px(p) > t->place.x;
	return adv_player_py(p) + p->half_height < t->place.y + FOOT_SLACK;
}

static void jolt(struct game_state *g)
{
	struct adv_quake quake = ADV_RUMBLE;
	quake.frames = JOLT_FRAMES;
	quake.across = quake.random = false;
	adv_quake_start(g, quake);
}

void adv_rocket_checkpoint_passed(struct game_state *g)
{
	unsigned number = g->stage.checkpoint;
	if (number == ADV_ROCKET_ON_PAD || number > ADV_ROCKET_TWO_STAGES_GONE)
		return;
	adv_boss_hold(&g->player[0]);
	g->player[0].vx = 0;
	if (number == ADV_ROCKET_LAUNCHED) {
		ADV_STATE(struct launch, adv_task_add(g, &adv_launch_kind, PRIORITY))->time = IGNITION_FRAMES;
		jolt(g);
		g->camera.left = ROCKET_LEFT;
		return;
	}
	int seam = rocket_bottom(g) - 1;
	ADV_STATE(struct separation, adv_task_add(g, &adv_separation_kind, PRIORITY))->seam = (int16_t)seam;
	g->camera.bottom = (int16_t)(seam + GBA_HEIGHT);
	if (!g->setup.time_attack)
		g->stage.clock_stopped = g->stage.interlude = true;
}

static void finish(struct game_state *g, struct adv_task *t)
{
	g->player[0].flags &= ~ADV_NO_CONTROL;
	g->player[0].held = 0;
	adv_task_remove(g, t);
}

static void step_launch(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct launch *launch = ADV_STATE(struct launch, t);
	if (t->phase == LIFTING_OFF && launch->time % BLAST_PERIOD == 0)
		adv_sound(g, d, ADV_SONG_EXPLOSION);
	if (--launch->time != 0)
		return;
	if (t->phase == LIFTING_OFF) {
		count_down(g);
		finish(g, t);
		return;
	}
	struct adv_quake quake = ADV_RUMBLE;
	quake.across = false;
	adv_quake_start(g, quake);
	launch->time = LIFT_OFF_FRAMES;
	t->phase = LIFTING_OFF;
}

/* From above the screen: slow ones behind the rocket, and fast ones in front of everything. */
static void rain_bolts(struct game_state *g, const struct game_data *d)
{
	static const struct {
		int16_t speed;
		uint8_t priority, order;
	} depths[] = { { Q8(1), 3, 31 }, { Q8(2), 0, 16 } };
	for (size_t i = 0; i < COUNT_OF(depths) * BOLTS; i++) {
		int speed = depths[i / BOLTS].speed;
		uint32_t which = adv_random(g);
		int x = g->camera.x + (int)(adv_random(g) % BOLT_SPREAD);
		int turn = (int)(adv_random(g) % (ADV_TURN / 2));
		struct adv_debris bolt = { .x = q8_from_px(x),
			                   .y = q8_from_px(g->camera.y - BOLT_HEIGHT),
			                   .vx = (int16_t)(-adv_fine_cos(d, turn) * speed >> ADV_FINE_BITS),
			                   .vy = (int16_t)(adv_fine_sin(d, turn) * speed >> ADV_FINE_BITS),
			                   .gravity = ADV_ENEMY_GRAVITY,
			                   .life = BOLT_LIFE };
		struct adv_sprite *s = adv_bolt_throw(g, d, which, bolt, depths[i / BOLTS].order);
		if (s)
			s->look.priority = depths[i / BOLTS].priority;
	}
}

static void blast_now_and_then(struct game_state *g, const struct game_data *d, struct separation *separation)
{
	if (separation->time++ % BLAST_PERIOD != 0)
		return;
	rain_bolts(g, d);
	adv_sound(g, d, ADV_SONG_EXPLOSION);
}

/* The console can scroll only one background line by line, so the planet stops drifting. */
static void tear(struct game_state *g, bool on, int seam, int gap)
{
	g->video.scenery.tear = (struct adv_tear){ on, (int16_t)seam, (int16_t)gap };
	g->video.scenery.rocket.planet_drifts = false;
}

static void look_up(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct separation *separation = ADV_STATE(struct separation, t);
	bool done = g->camera.y <= separation->seam - GBA_HEIGHT;
	g->camera.shift_y--;
	blast_now_and_then(g, d, separation);
	tear(g, !done, separation->seam, ADV_VIEW_HEIGHT);
	if (!done)
		return;
	g->camera.shift_y = 0;
	g->stage.interlude = false;
	if (g->stage.checkpoint > ADV_ROCKET_LAUNCHED) {
		g->camera.bottom = (int16_t)rocket_bottom(g);
		g->stage.clock_stopped = false;
		count_down(g);
	}
	g->video.scenery.rocket.rushing = false;
	finish(g, t);
}

/* The second stage waits for the sky to be where it can leave the sunset. */
static void crack(struct game_state *g, struct adv_task *t, struct separation *separation)
{
	separation->gap += CRACK_SPEED;
	bool is_first = g->stage.checkpoint == ADV_ROCKET_ONE_STAGE_GONE;
	if (separation->gap < CRACK_WIDTH || (!is_first && adv_rocket_rush(g) != SKY_READY))
		return;
	g->video.scenery.rocket.bound_for_space |= g->stage.checkpoint == ADV_ROCKET_TWO_STAGES_GONE;
	t->phase = HANGING;
}

static void hang(struct game_state *g, struct adv_task *t, struct separation *separation)
{
	separation->gap += CRACK_SPEED;
	if (separation->time++ < HANG_FRAMES)
		return;
	adv_quake_start(g, ADV_RUMBLE);
	separation->time = 0;
	t->phase = FALLING;
}

static void look_down(struct game_state *g, const struct game_data *d, struct adv_task *t, int seam)
{
	if (++g->camera.shift_y < seam + GBA_HEIGHT / 2)
		return;
	rain_bolts(g, d);
	jolt(g);
	adv_sound(g, d, ADV_SONG_CRUMBLE);
	t->phase = CRACKING;
}

/* From the crack on, each phase has its first frame in the last of the one before. */
static void step_separation(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct separation *separation = ADV_STATE(struct separation, t);
	int seam = separation->seam - g->camera.y;
	if (t->phase == LOOKING_DOWN) {
		look_down(g, d, t, seam);
		return;
	}
	if (t->phase == CRACKING)
		crack(g, t, separation);
	if (t->phase == HANGING)
		hang(g, t, separation);
	if (t->phase == FALLING) {
		separation->gap += FALL_SPEED;
		blast_now_and_then(g, d, separation);
	}
	int gap = q8_to_px(separation->gap);
	if (t->phase == FALLING && seam + gap > GBA_HEIGHT)
		t->phase = LOOKING_UP;
	if (t->phase == LOOKING_UP)
		look_up(g, d, t);
	else
		tear(g, seam + gap / 2 > 0 && seam + gap < GBA_HEIGHT, separation->seam, gap);
}

const struct adv_kind adv_launch_kind = { .name = "launch", .step = step_launch, .heap_size = 16 };
const struct adv_kind adv_separation_kind = { .name = "separation",
	                                      .step = step_separation,
	                                      .heap_size = 16 };
