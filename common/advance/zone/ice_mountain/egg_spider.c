/* The Egg Spider crawls along the ceiling of a flooded cave, and shakes icicles loose wherever it stops. Once
 * it is beaten the water drains. Original: boss_4_egg_spider.c. */
#include "advance/boss/boss.h"
#include "advance/screen/fade.h"
#include "advance/stage/counters.h"
#include "advance/stage/water.h"
#include "advance/zone/ice_mountain/icicle.h"

enum {
	LURKING,
	ENTERING,
	SETTLING,
	LAUGHING,
	GLOATING,
	RESTING,
	CRAWLING,
	BRACING,
	SHAKING,
	SINKING,
	BURNING
};
enum { BODY_CRAWLING, BODY_SHAKING, BODY_STILL }; /* variants */
enum { PILOT_STEADY, PILOT_LAUGHING, PILOT_HIT };
enum {
	BODY_ANIM = 628,
	BODY_TILES = 64,
	BODY_ORDER = 22,
	PILOT_ANIM = 629,
	PILOT_TILES = 8,
	WRECK_ANIM = 626
};
enum { ARENA_WIDTH = 320, ARENA_HEIGHT = 192, CAMERA_RISE = 96, TINTER_PRIORITY = 0xFFFD };
enum { START_X = Q8(48), CEILING = Q8(16), FIRST_STOP = Q8(-120), SPEED = Q8(1) };
enum { LURK_FRAMES = 120, POSE_FRAMES = 60, PAUSE_FRAMES = 30, SHAKE_FRAMES = 120, REST_FRAMES = 120 };
enum { FLASH_FRAMES = 120, FLICKER = 2, POINTS = 1000 };
enum { DRILL_ANIM = 627, SINK_GRAVITY = 2, WRECK_HEIGHT = 56, SINKS_FOR = 120, BURNS_UNTIL = 300 };
enum { BURST_PERIOD = 8, BURST_DEPTH = 32, BOLT_GRAVITY = 5, POD_DEPTH = 40 };
/* Its table: frames between icicles by hits, its stops, and the pilot's height by the body's first piece. */
enum { ICICLE_PERIODS = 0, STOPS = 9, STOP_COUNT = 9, PILOT_HEIGHTS = 18, PILOT_HEIGHT_COUNT = 6 };
/* Knuckles' animations. */
enum { ANIM_KNUCKLES_BALL = 207, ANIM_KNUCKLES_FALL = 209, ANIM_KNUCKLES_FLOAT = 269 };

extern const struct adv_kind adv_egg_spider_kind, adv_water_tinter_kind;

static int figure(struct game_state *g, const struct game_data *d, size_t index)
{
	return (int16_t)adv_table_number(g, d, ADV_TABLE_EGGSPIDER, index);
}

static void begin(struct adv_task *t, struct adv_spider *spider, uint8_t phase, uint16_t time)
{
	t->phase = phase;
	spider->time = time;
}

/* A Knuckles who floats is made to dive. */
static void hold_leader(struct adv_player *p)
{
	adv_boss_hold(p);
	if (p->character == CHARACTER_KNUCKLES &&
	    (p->anim == ANIM_KNUCKLES_FLOAT || p->anim == ANIM_KNUCKLES_BALL))
		p->held = BUTTON_DOWN;
}

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_spider *spider = &g->boss.spider;
	if (!adv_table(g, d, ADV_TABLE_EGGSPIDER))
		return;
	struct adv_task *t = adv_task_place(g, &adv_egg_spider_kind, ADV_PRIORITY_OBJECT, place);
	adv_task_add(g, &adv_water_tinter_kind, TINTER_PRIORITY);
	*spider = (struct adv_spider){ .x = START_X,
		                       .y = CEILING,
		                       .time = LURK_FRAMES,
		                       .hits = g->setup.easy ? ADV_EASY_HEAD_START : 0 };
	adv_sprite_init(g, &t->sprite, BODY_TILES, BODY_ANIM, BODY_STILL, BODY_ORDER);
	adv_sprite_init(g, &spider->pilot, PILOT_TILES, PILOT_ANIM, PILOT_STEADY, BODY_ORDER - 1);
	adv_arena_add(g, (struct adv_area){ (int16_t)(place->x - ARENA_WIDTH), place->y, place->x,
	                                    (int16_t)(place->y + ARENA_HEIGHT) });
	hold_leader(&g->player[0]);
	g->items.meet_ceilings = true;
}

static int pilot_height(struct game_state *g, const struct game_data *d, const struct adv_sprite *body)
{
	const struct adv_frame *frame = adv_frame_of(&d->sprites, body->look.anim, body->look.frame);
	if (body->anim != BODY_ANIM || !frame || frame->first_piece >= PILOT_HEIGHT_COUNT)
		return 0;
	return figure(g, d, PILOT_HEIGHTS + frame->first_piece);
}

static void show(struct game_state *g, const struct game_data *d, struct adv_task *t, int x, int y)
{
	struct adv_spider *spider = &g->boss.spider;
	if (spider->flash_time != 0 && --spider->flash_time != 0 && !(spider->flash_time & FLICKER))
		adv_boss_flash(g, &t->sprite, true);
	adv_sprite_place(g, &t->sprite, x, y);
	adv_step_and_show(g, d, &t->sprite);
	adv_sprite_place(g, &spider->pilot, x, y - pilot_height(g, d, &t->sprite));
	adv_step_and_show(g, d, &spider->pilot);
}

static void lurk(struct game_state *g, const struct game_data *d, struct adv_task *t,
                 struct adv_spider *spider)
{
	struct adv_player *p = &g->player[0];
	if (--spider->time == 0) {
		adv_boss_play(g, d, ADV_BOSS_FIGHT_SONG);
		t->sprite.variant = BODY_CRAWLING;
		spider->vx = -SPEED;
		t->phase = ENTERING;
	}
	if (p->anim == ANIM_KNUCKLES_FALL && p->variant == 2)
		p->held = 0;
}

static void enter(struct game_state *g, struct adv_task *t, struct adv_spider *spider)
{
	if (spider->x <= FIRST_STOP) {
		t->sprite.variant = BODY_STILL;
		spider->vx = 0;
		begin(t, spider, SETTLING, POSE_FRAMES);
	}
	if (g->camera.shift_y != -CAMERA_RISE)
		g->camera.shift_y--;
}

static void introduce(struct game_state *g, const struct game_data *d, struct adv_task *t,
                      struct adv_spider *spider)
{
	struct adv_player *p = &g->player[0];
	if (t->phase == LURKING) {
		lurk(g, d, t, spider);
	} else if (t->phase == ENTERING) {
		enter(g, t, spider);
	} else if (t->phase == SETTLING && --spider->time == 0) {
		spider->pilot.variant = PILOT_LAUGHING;
		t->phase = LAUGHING;
	} else if (t->phase == LAUGHING && spider->pilot.ended) {
		spider->pilot.variant = PILOT_STEADY;
		begin(t, spider, GLOATING, POSE_FRAMES);
	} else if (t->phase == GLOATING && --spider->time == 0) {
		g->camera.shift_y = 0;
		p->flags &= ~ADV_NO_CONTROL;
		p->held |= BUTTON_A | BUTTON_B;
		begin(t, spider, RESTING, PAUSE_FRAMES);
	}
}

static void choose_stop(struct game_state *g, const struct game_data *d, struct adv_task *t,
                        struct adv_spider *spider)
{
	size_t stop = adv_random(g) % STOP_COUNT;
	spider->stop = q8_from_px(figure(g, d, STOPS + stop));
	if (spider->stop == spider->x)
		spider->stop = q8_from_px(figure(g, d, STOPS + (stop + (STOP_COUNT + 1) / 2) % STOP_COUNT));
	spider->vx = spider->x <= spider->stop ? SPEED : -SPEED;
	t->sprite.variant = BODY_CRAWLING;
	t->phase = CRAWLING;
}

static void crawl(struct adv_task *t, struct adv_spider *spider)
{
	if (spider->vx > 0 ? spider->x <= spider->stop : spider->x >= spider->stop)
		return;
	spider->x = spider->stop;
	spider->vx = 0;
	t->sprite.variant = BODY_STILL;
	begin(t, spider, BRACING, PAUSE_FRAMES);
}

static void start_shaking(struct game_state *g, struct adv_task *t, struct adv_spider *spider)
{
	t->sprite.variant = BODY_SHAKING;
	begin(t, spider, SHAKING, SHAKE_FRAMES);
	if (!(g->player[0].flags & ADV_DEAD))
		adv_quake_start(g, (struct adv_quake){ .size = Q8(4),
		                                       .speed = ADV_TURN / 4,
		                                       .frames = SHAKE_FRAMES,
		                                       .down = true });
}

static void shake(struct game_state *g, const struct game_data *d, struct adv_task *t,
                  struct adv_spider *spider)
{
	int period = figure(g, d, ICICLE_PERIODS + spider->hits);
	if (--spider->time == 0) {
		t->sprite.variant = BODY_STILL;
		spider->rest = REST_FRAMES;
		begin(t, spider, RESTING, PAUSE_FRAMES);
	} else if ((period == 0 || spider->time % period == 0) && !(g->player[0].flags & ADV_DEAD)) {
		adv_icicle_add(g, &t->place);
		adv_sound(g, d, ADV_SONG_IMPACT);
	}
}

static void decide(struct game_state *g, const struct game_data *d, struct adv_task *t,
                   struct adv_spider *spider)
{
	if (spider->rest != 0)
		spider->rest--;
	if (t->phase == CRAWLING)
		crawl(t, spider);
	else if (t->phase == SHAKING)
		shake(g, d, t, spider);
	else if (--spider->time != 0)
		return;
	else if (t->phase == RESTING)
		choose_stop(g, d, t, spider);
	else if (spider->rest != 0)
		begin(t, spider, RESTING, PAUSE_FRAMES);
	else
		start_shaking(g, t, spider);
}

static void burst_now_and_then(struct game_state *g, const struct game_data *d, int x, int y)
{
	if (g->boss.spider.time % BURST_PERIOD == 0)
		adv_wreck_burst_at(g, d, x, y + BURST_DEPTH, BOLT_GRAVITY);
}

static void sink(struct game_state *g, const struct game_data *d, struct adv_task *t, int x)
{
	struct adv_spider *spider = &g->boss.spider;
	spider->vy += SINK_GRAVITY;
	spider->y += spider->vy;
	int y = t->place.y + q8_to_px(spider->y);
	if (spider->time++ > SINKS_FOR && adv_room_below(g, d, x, y + WRECK_HEIGHT, ADV_LAYER_BACK) < 0)
		t->phase = BURNING;
	adv_boss_flash(g, &t->sprite, false);
	burst_now_and_then(g, d, x, y);
	show(g, d, t, x, y);
}

static void burn(struct game_state *g, const struct game_data *d, struct adv_task *t, int x, int y)
{
	struct gba_effects *effects = &g->video.effects;
	if (g->boss.spider.time++ > BURNS_UNTIL) {
		adv_escape_add(g, x, y + POD_DEPTH);
		adv_capsule_add(g, x, y);
		g->music.boss = ADV_BOSS_MUSIC_END;
		adv_task_remove(g, t);
		return;
	}
	burst_now_and_then(g, d, x, y);
	effects->outside_shows = effects->sprite_window_shows = 0;
	adv_end_effect(effects);
	show(g, d, t, x, y);
}

static void shed_drills(struct game_state *g, const struct game_data *d, int x, int y)
{
	enum { SPIN = ADV_TURN / 8, SIDE = 16 };
	static const struct adv_scrap drills[] = {
		{ .tiles = 16, .vx = -1, .spin = SPIN },
		{ .x = SIDE, .y = SIDE, .variant = 1, .tiles = 12, .vx = -4, .spin = SPIN },
		{ .x = -SIDE, .y = SIDE, .variant = 1, .tiles = 12, .vx = 4, .spin = ADV_TURN - SPIN },
	};
	for (size_t i = 0; i < COUNT_OF(drills); i++) {
		struct adv_scrap drill = drills[i];
		drill.x = (int16_t)(drill.x + x);
		drill.y = (int16_t)(drill.y + y);
		drill.anim = DRILL_ANIM;
		drill.dropped = true;
		adv_scrap_add(g, d, drill);
	}
}

static void wreck(struct game_state *g, const struct game_data *d, struct adv_task *t, int x, int y)
{
	struct adv_spider *spider = &g->boss.spider;
	struct adv_camera *camera = &g->camera;
	int16_t top = camera->top, bottom = camera->bottom;
	spider->vx = 0;
	spider->flash_time = 0;
	begin(t, spider, SINKING, 0);
	adv_sound(g, d, ADV_SONG_EXPLOSION);
	t->sprite.anim = WRECK_ANIM;
	t->sprite.variant = 0;
	shed_drills(g, d, x, y);

	adv_boss_lock_screen(g);
	adv_pan_add(g, bottom - GBA_HEIGHT, bottom);
	camera->top = top;
	camera->bottom = bottom;
	g->water.target += GBA_HEIGHT;
	adv_add_score_quietly(g, POINTS);
	adv_boss_set_goal(g, camera->x + GBA_WIDTH / 2, bottom - ARENA_HEIGHT / 3, 0);
	sink(g, d, t, x);
}

static void meet_players(struct game_state *g, const struct game_data *d, struct adv_task *t, int x, int y)
{
	struct adv_spider *spider = &g->boss.spider;
	enum adv_outcome outcome = adv_boss_meets_players(g, d, &t->sprite, x, y);
	if (outcome == ADV_NO_HIT)
		return;
	spider->pilot.variant = outcome == ADV_BOSS_HIT ? PILOT_HIT : PILOT_LAUGHING;
	spider->pilot.ended = false;
	if (outcome == ADV_BOSS_HIT) {
		spider->hits++;
		spider->flash_time = FLASH_FRAMES;
		adv_sound(g, d, ADV_SONG_BOSS_HIT);
	}
}

static void fight(struct game_state *g, const struct game_data *d, struct adv_task *t, int x, int y)
{
	struct adv_spider *spider = &g->boss.spider;
	adv_boss_flash(g, &t->sprite, false);
	if (spider->flash_time == 0)
		meet_players(g, d, t, x, y);
	if (spider->hits >= ADV_SPIDER_HITS) {
		wreck(g, d, t, x, y);
		return;
	}
	adv_boss_set_goal(g, x, y + BURST_DEPTH, ADV_SPIDER_HITS - spider->hits);
	if (spider->pilot.variant != PILOT_STEADY && spider->pilot.ended)
		adv_sprite_play(&spider->pilot, PILOT_ANIM, PILOT_STEADY);
	show(g, d, t, x, y);
	decide(g, d, t, spider);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_spider *spider = &g->boss.spider;
	spider->x += spider->vx;
	int x = t->place.x + q8_to_px(spider->x), y = t->place.y + q8_to_px(spider->y);
	if (t->phase < RESTING) {
		show(g, d, t, x, y);
		introduce(g, d, t, spider);
	} else if (t->phase < SINKING) {
		fight(g, d, t, x, y);
	} else if (t->phase == SINKING) {
		sink(g, d, t, x);
	} else {
		burn(g, d, t, x, y);
	}
}

static void drop(struct game_state *g, struct adv_task *t)
{
	(void)t;
	adv_sprite_release(g, &g->boss.spider.pilot);
}

/* The boss and the capsule load colours that the water must follow. */
static void step_tinter(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	(void)d;
	(void)t;
	adv_water_take_colours(g);
}

const struct adv_kind adv_egg_spider_kind = {
	.name = "egg-spider", .spawn = spawn, .step = step, .drop = drop, .of_enemy = true, .heap_size = 144
};
const struct adv_kind adv_water_tinter_kind = { .name = "water-tinter", .step = step_tinter };
