/* What follows the Egg X. The player runs from the collapsing base into a white light, and the results lead
 * to the ending. Or, if the Moon is open, Sonic runs to the cliff's edge, changes, and flies after Eggman.
 * Original: Task_Strc10_803891C and Task_8038554. */
#include "advance/engine/mode.h"
#include "advance/player/rules.h"
#include "advance/screen/screens.h"
#include "advance/zone/x_zone/egg_x.h"

enum { PRIORITY = 0x1FFF, LAST_SWEPT = 0x2FFE, FADE_FRAMES = 128, FRAMES_A_SHADE = 8 };
enum { WAITING, RUNNING, FADING, BRAKING, GAZING, COUNTING, CHANGING, FLYING, FLOWN };

enum { COLLAPSE_WAIT = 120, COLLAPSE_END = Q8(3072), BLAST_PERIOD = 4, CHASE_GAP = 48 };
enum { FIRST_CHASE_PERIOD = 32, CHASE_HASTE = 2, LAST_CHASE_PERIOD = 4 };

enum { DEPARTURE_WAIT = 420, CLIFF = Q8(3680), BEHIND = 96, BRAKE_FRAMES = 12, GAZE_FRAMES = 60 };
enum { POSE_CHANGING = 50, POSE_FLYING = 51, POSE_GAZING = 52, POSE_WAVING = 61, STAY_AWAKE = 60 };
enum { CHANGE_LIFT = Q8(16), LEAPS = 26, DROPS = 32, FLARES = 34, CHANGE_FRAMES = 154, BOB_SPEED = 16 };
enum { LEAP_PULL = Q8(-1.5), DROP_PULL = Q8(4), FLIGHT_PULL = Q8(0.5), OUT_OF_SIGHT = Q8(3872) };
enum { FLIGHT_FRAMES = 120, FLOWN_FRAMES = 180, FOLLOWER_STOP = Q8(3632), FOLLOWER_SLOW = Q8(0.5) };
enum { FOLLOWING, STOPPING, SETTLING, STANDING };

enum { FLARE_ANIM = 398, FLARE_VARIANT = 1, FLARE_TILES = 56, FLARE_ORDER = 17, FLARE_FRAMES = 15 };
enum { SPECK_X = 3828, SPECK_Y = 288, SPECK_FRAMES = 600, SPECK_SCALE = 4096 };

struct collapse {
	uint16_t time, age;
	uint8_t chase_time, chase_period;
};

struct departure {
	uint16_t time;
	int16_t speed, level;
	uint8_t follower;
};

/* The flare of the change, or someone far off on the way to the Moon. */
struct prop {
	int16_t age, pace;
};

extern const struct adv_kind adv_collapse_kind, adv_departure_kind, adv_change_flare_kind, adv_speck_kind;

/* True once the leader has waited and landed, and is made to run. */
static bool sets_off(struct game_state *g, const struct game_data *d, uint16_t *time)
{
	if (*time != 0) {
		--*time;
		return false;
	}
	if (g->player[0].flags & ADV_IN_AIR)
		return false;
	g->player[0].held = BUTTON_RIGHT;
	g->camera.right = (int16_t)adv_level_of(g, d)->collision.width;
	return true;
}

static void begin_fading(struct gba_effects *effects)
{
	effects->window[0] = (struct gba_window){ true, GBA_LAYER_ALL, 0, 0, GBA_WIDTH, GBA_HEIGHT };
	effects->window[1].on = false;
	effects->window[1].shows = effects->upper = GBA_LAYER_ALL;
	effects->effect = GBA_EFFECT_BRIGHTEN;
	effects->lower = effects->fade = 0;
}

/* True once all is white, and the act's objects are gone. */
static bool fades_out(struct game_state *g, uint16_t *time)
{
	if (++*time <= FADE_FRAMES) {
		g->video.effects.fade = (uint8_t)(*time / FRAMES_A_SHADE);
		return false;
	}
	adv_tasks_remove_between(g, ADV_PRIORITY_OBJECT, LAST_SWEPT);
	return true;
}

void adv_collapse_add(struct game_state *g)
{
	*ADV_STATE(struct collapse, adv_task_add(g, &adv_collapse_kind, PRIORITY)) =
		(struct collapse){ .time = COLLAPSE_WAIT, .chase_period = FIRST_CHASE_PERIOD };
}

/* The draws keep their sign, so most of the blasts that are meant for the screen lie left of it or above. */
static void blast(struct game_state *g, const struct game_data *d, struct collapse *collapse)
{
	const struct adv_player *p = &g->player[0];
	if (++collapse->age % BLAST_PERIOD == 0) {
		int x = g->camera.x + (int32_t)adv_random(g) % GBA_WIDTH;
		int y = g->camera.y + (int32_t)adv_random(g) % GBA_HEIGHT;
		adv_vehicle_burst(g, d, x, y);
	}
	if (++collapse->chase_time >= collapse->chase_period) {
		collapse->chase_time = 0;
		collapse->chase_period =
			(uint8_t)max32(collapse->chase_period - CHASE_HASTE, LAST_CHASE_PERIOD);
		adv_vehicle_burst(g, d, adv_player_px(p) - CHASE_GAP, adv_player_py(p));
	}
}

static void step_collapse(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct collapse *collapse = ADV_STATE(struct collapse, t);
	struct adv_player *p = &g->player[0];
	blast(g, d, collapse);
	if (t->phase == WAITING) {
		t->phase = sets_off(g, d, &collapse->time) ? RUNNING : WAITING;
	} else if (t->phase == RUNNING) {
		if (p->x >= COLLAPSE_END) {
			begin_fading(&g->video.effects);
			t->phase = FADING;
		}
	} else if (!fades_out(g, &collapse->time)) {
		g->camera.shift_x = (int16_t) - (collapse->time / 2);
	} else {
		p->vx = p->vy = p->speed = 0;
		p->held = 0;
		p->flags |= ADV_HIDDEN;
		adv_results_create(g, d, g->stage.rings, g->stage.clock);
		adv_task_remove(g, t);
		g->video.effects.upper &= ~GBA_LAYER_SPRITES;
	}
}

void adv_departure_add(struct game_state *g)
{
	ADV_STATE(struct departure, adv_task_add(g, &adv_departure_kind, PRIORITY))->time = DEPARTURE_WAIT;
}

static void add_speck(struct game_state *g, unsigned anim, unsigned tiles, int pace)
{
	struct adv_task *t = adv_task_add(g, &adv_speck_kind, ADV_PART_PRIORITY);
	ADV_STATE(struct prop, t)->pace = (int16_t)pace;
	adv_sprite_init(g, &t->sprite, tiles, anim, 0, ADV_WEAPON_ORDER);
	t->sprite.look.flags = ADV_AFFINE;
	t->sprite.look.matrix = ADV_BOSS_MATRIX;
}

static void step_speck(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct prop *speck = ADV_STATE(struct prop, t);
	q8 way = ++speck->age * speck->pace;
	int16_t scale = (int16_t)((SPECK_SCALE - speck->age) >> 4);
	adv_sprite_step(g, d, &t->sprite);
	adv_show_posed(g, d, &t->sprite, SPECK_X + q8_to_px(-2 * way), SPECK_Y + q8_to_px(way),
	               (struct adv_pose_matrix){ 0, scale, scale });
	if (speck->age == SPECK_FRAMES)
		adv_task_remove(g, t);
}

static void step_flare(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	adv_sprite_place(g, &t->sprite, adv_player_px(&g->player[0]), adv_player_py(&g->player[0]));
	adv_step_and_show(g, d, &t->sprite);
	if (++ADV_STATE(struct prop, t)->age == FLARE_FRAMES)
		adv_task_remove(g, t);
}

static void go_on(struct adv_task *t, struct departure *departure, int phase, unsigned frames)
{
	t->phase = (uint8_t)phase;
	departure->time = (uint16_t)frames;
}

static void change(struct game_state *g, const struct game_data *d, struct adv_task *t,
                   struct departure *departure)
{
	struct adv_player *p = &g->player[0];
	int time = ++departure->time;
	if (time == FLARES)
		adv_sprite_init(g, &adv_task_add(g, &adv_change_flare_kind, ADV_PART_PRIORITY)->sprite,
		                FLARE_TILES, FLARE_ANIM, FLARE_VARIANT, FLARE_ORDER);
	if (time == CHANGE_FRAMES) {
		p->pose = POSE_FLYING;
		departure->speed = Q8(1);
		go_on(t, departure, FLYING, FLIGHT_FRAMES);
	} else if (time >= FLARES) {
		p->y = q8_from_px(departure->level +
		                  (adv_fine_sin(d, (time - FLARES + 1) * BOB_SPEED) >> 11));
	} else if (time >= LEAPS) {
		departure->speed = (int16_t)(departure->speed + (time >= DROPS ? DROP_PULL : LEAP_PULL));
		p->y += departure->speed;
		departure->level = (int16_t)adv_player_py(p);
	}
}

static void fly(struct game_state *g, struct adv_task *t, struct departure *departure)
{
	enum { SONIC_ANIM = 732, SONIC_TILES = 16, SONIC_PACE = 6 };
	struct adv_player *p = &g->player[0];
	if (p->x <= OUT_OF_SIGHT) {
		departure->speed += FLIGHT_PULL;
		p->x += departure->speed;
	} else {
		p->flags |= ADV_HIDDEN;
	}
	if (--departure->time == 0) {
		add_speck(g, SONIC_ANIM, SONIC_TILES, SONIC_PACE);
		go_on(t, departure, FLOWN, FLOWN_FRAMES);
	}
}

static void reach_cliff(struct game_state *g, const struct game_data *d, struct adv_task *t,
                        struct departure *departure)
{
	enum { EGGMAN_ANIM = 731, EGGMAN_TILES = 4, EGGMAN_PACE = 4 };
	struct adv_player *p = &g->player[0];
	const struct adv_camera *c = &g->camera;
	if (t->phase == WAITING && sets_off(g, d, &departure->time)) {
		t->phase = RUNNING;
	} else if (t->phase == RUNNING && p->x >= CLIFF) {
		p->held = BUTTON_LEFT;
		add_speck(g, EGGMAN_ANIM, EGGMAN_TILES, EGGMAN_PACE);
		adv_arena_add(g, (struct adv_area){ (int16_t)(adv_player_px(p) - BEHIND), c->top, c->right,
		                                    c->bottom });
		go_on(t, departure, BRAKING, BRAKE_FRAMES);
	} else if (t->phase == BRAKING && --departure->time == 0) {
		p->held = 0;
		p->pose = POSE_GAZING;
		p->flags |= ADV_HELD;
		go_on(t, departure, GAZING, GAZE_FRAMES);
	} else if (t->phase == GAZING && --departure->time == 0) {
		go_on(t, departure, COUNTING, adv_results_create(g, d, g->stage.rings, g->stage.clock));
	} else if (t->phase == COUNTING) {
		p->idle_delay = STAY_AWAKE;
		if (--departure->time == 0) {
			p->pose = POSE_CHANGING;
			p->y -= CHANGE_LIFT;
			t->phase = CHANGING;
		}
	}
}

/* Tails stops short of the edge, and waves Sonic off. */
static void see_off(struct adv_player *p, struct departure *departure, bool leaving)
{
	if (leaving) {
		p->pose = POSE_WAVING;
	} else if (departure->follower == FOLLOWING && p->x >= FOLLOWER_STOP) {
		p->flags |= ADV_NO_CONTROL;
		p->pressed = 0;
		p->held = BUTTON_LEFT;
		departure->follower = STOPPING;
	} else if (departure->follower == STOPPING && p->speed <= FOLLOWER_SLOW) {
		p->held = 0;
		departure->follower = SETTLING;
	} else if (departure->follower >= SETTLING) {
		if (departure->follower == SETTLING && p->pose == ADV_POSE_IDLE) {
			p->flags |= ADV_HELD;
			departure->follower = STANDING;
		}
		p->idle_delay = ADV_IDLE_DELAY;
	}
}

static void step_departure(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct departure *departure = ADV_STATE(struct departure, t);
	if (t->phase == CHANGING) {
		change(g, d, t, departure);
	} else if (t->phase == FLYING) {
		fly(g, t, departure);
	} else if (t->phase == FLOWN) {
		if (--departure->time == 0) {
			begin_fading(&g->video.effects);
			t->phase = FADING;
		}
	} else if (t->phase != FADING) {
		reach_cliff(g, d, t, departure);
	} else if (fades_out(g, &departure->time)) {
		adv_task_remove(g, t);
		adv_mode_report(g, d, ADV_EVENT_RESULTS_SHOWN);
		return;
	}
	if (g->player_count == 2)
		see_off(&g->player[1], departure, t->phase >= CHANGING || t->phase == FADING);
}

const struct adv_kind adv_collapse_kind = { .name = "collapse", .step = step_collapse, .heap_size = 16 };
const struct adv_kind adv_departure_kind = { .name = "departure", .step = step_departure, .heap_size = 16 };
const struct adv_kind adv_change_flare_kind = { .name = "change-flare", .step = step_flare, .heap_size = 72 };
const struct adv_kind adv_speck_kind = { .name = "speck", .step = step_speck, .heap_size = 100 };
