/* The Egg Press hops at the leader on a spring, faster with each hit. From the fourth hit on, every fourth
 * hop leaves the screen and lands so hard that it hurts whoever is on the ground. Original:
 * CreateEntity_EggPress. */
#include "advance/boss/boss.h"
#include "advance/stage/counters.h"

enum {
	WAITING,
	DROPPING_IN,
	TAUNTING,
	CROUCHING,
	HOPPING,
	LANDING,
	STANDING,
	SOARING,
	STUCK,
	FALLING,
	BURNING
};
enum { BODY_ANIM = 620, BODY_TILES = 54, BODY_ORDER = 21, BODY_STILL = 0, BODY_BOUNCING, BODY_SQUASHED };
enum { PILOT_ANIM = 618, PILOT_TILES = 8, PILOT_CALM = 0, PILOT_GLOATING, PILOT_HIT };
enum { WRECK_ANIM = 621, SPRING_ANIM = 619, FOOT_ANIM = 617, SCRAP_TILES = 8, SCRAP_SPEED = 4 };
enum { SPRING_SPIN = 128, FOOT_SPIN = 384, FOOT_DEPTH = 32, AMY_LEAP_ANIM = 374 };

enum { ARENA_WIDTH = 300, ARENA_FLOOR = 16, ENTRY_X = -60, ENTRY_Y = -144, GRAVITY = 32, BODY_HEIGHT = 48 };
enum { WAIT_FRAMES = 121, TAUNT_FRAMES = 120, STAND_FRAMES = 30, STUCK_FRAMES = 60 };
enum { HOP = Q8(-4.5), HOP_FRAMES = 72, SOAR = Q8(-10), AIMS_ABOVE = Q8(-200), HOPS_A_ROUND = 4 };
enum { HITS_TO_ANGER = 4, HITS = 8, FLASH_FRAMES = 32, FLASH_ENDS = 16 };
enum { POINTS = 1000, WRECK_TOSS = Q8(-2), WRECK_DEPTH = 16, WRECK_SEAT = 46, POD_HEIGHT = 4 };
enum { BURST_PERIOD = 8, BURN_UNTIL = 241 };

/* The table has the seat's height for each of the body's pictures, and then the pace after each hit. */
enum { SEATS = 6, PIECES_A_PICTURE = 5, NORMAL_PACE = 10, TABLE_SIZE = 16 };

extern const struct adv_kind adv_egg_press_kind;

static int figure(struct game_state *g, const struct game_data *d, unsigned index)
{
	int number = index < TABLE_SIZE ? adv_table_number(g, d, ADV_TABLE_EGGPRESS, index) : -1;
	return number < 0 ? 0 : (int16_t)number;
}

static int pace(struct game_state *g, const struct game_data *d)
{
	return figure(g, d, SEATS + g->boss.press.hits);
}

static int x_of(const struct game_state *g, const struct adv_task *t)
{
	return (int16_t)(t->place.x + q8_to_px(g->boss.press.x));
}

static int y_of(const struct game_state *g, const struct adv_task *t)
{
	return (int16_t)(t->place.y + q8_to_px(g->boss.press.y));
}

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_task *t = adv_task_place(g, &adv_egg_press_kind, ADV_PRIORITY_OBJECT, place);
	struct adv_press *press = &g->boss.press;
	*press = (struct adv_press){ .x = Q8(ENTRY_X),
		                     .y = Q8(ENTRY_Y),
		                     .gravity = GRAVITY,
		                     .hits = g->setup.easy ? ADV_EASY_HEAD_START : 0 };
	adv_sprite_init(g, &t->sprite, BODY_TILES, BODY_ANIM, BODY_BOUNCING, BODY_ORDER);
	adv_sprite_init(g, &press->pilot, PILOT_TILES, PILOT_ANIM, PILOT_CALM, BODY_ORDER + 1);
	int bottom = place->y + ARENA_FLOOR;
	adv_arena_add(g, (struct adv_area){ (int16_t)(place->x - ARENA_WIDTH), (int16_t)(bottom - GBA_HEIGHT),
	                                    place->x, (int16_t)bottom });
	adv_boss_play(g, d, ADV_BOSS_FIGHT_SONG);
	adv_boss_set_goal(g, place->x + ENTRY_X, place->y - BODY_HEIGHT, HITS - press->hits);
}

static void animate(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	adv_sprite_step(g, d, &t->sprite);
	adv_sprite_step(g, d, &g->boss.press.pilot);
}

static int seat_height(struct game_state *g, const struct game_data *d, const struct adv_sprite *body)
{
	if (body->anim != BODY_ANIM)
		return -WRECK_SEAT;
	const struct adv_frame *frame = adv_frame_of(&d->sprites, body->look.anim, body->look.frame);
	return frame ? figure(g, d, frame->first_piece / PIECES_A_PICTURE) : 0;
}

static void show_at(struct game_state *g, struct adv_task *t, int x, int y, int seat)
{
	adv_sprite_place(g, &t->sprite, x, y);
	adv_sprite_place(g, &g->boss.press.pilot, x, y - seat);
	adv_show(g, &t->sprite);
	adv_show(g, &g->boss.press.pilot);
}

static void show(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	show_at(g, t, x_of(g, t), y_of(g, t), seat_height(g, d, &t->sprite));
}

static void begin(struct adv_task *t, uint8_t phase, unsigned variant)
{
	t->phase = phase;
	adv_sprite_play(&t->sprite, BODY_ANIM, variant);
}

static void set_mood(struct adv_press *press, uint8_t variant)
{
	press->pilot.variant = variant;
	press->pilot.ended = false;
}

static void calm_down(struct adv_press *press)
{
	if (press->pilot.variant != PILOT_CALM && press->pilot.ended)
		adv_sprite_play(&press->pilot, PILOT_ANIM, PILOT_CALM);
}

/* The figures come from the table, so any sum may wrap. */
static q8 sum(q8 a, q8 b)
{
	return (q8)((uint32_t)a + (uint32_t)b);
}

/* Moves it through the air; true as it meets the ground. */
static bool fly(struct game_state *g, const struct game_data *d)
{
	struct adv_press *press = &g->boss.press;
	press->vy = sum(press->vy, press->gravity);
	press->x = sum(press->x, press->vx);
	press->y = sum(press->y, press->vy);
	if (press->y < 0)
		return false;
	press->y = 0;
	adv_sound(g, d, ADV_SONG_IMPACT);
	return true;
}

static void drop_in(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	bool landed = g->boss.press.y == 0;
	if (landed) {
		animate(g, d, t);
	} else if (fly(g, d)) {
		adv_sprite_rewind(&t->sprite);
		animate(g, d, t);
	}
	show(g, d, t);
	if (landed && t->sprite.ended) {
		begin(t, TAUNTING, BODY_STILL);
		g->boss.press.time = TAUNT_FRAMES;
	}
}

/* The clock stands while he laughs. */
static void taunt(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_press *press = &g->boss.press;
	if (press->pilot.variant != PILOT_CALM) {
		calm_down(press);
	} else if (--press->time == TAUNT_FRAMES / 2) {
		adv_sprite_play(&press->pilot, PILOT_ANIM, PILOT_GLOATING);
	} else if (press->time == 0) {
		begin(t, CROUCHING, BODY_BOUNCING);
		adv_sprite_rewind(&press->pilot);
	}
	animate(g, d, t);
	show(g, d, t);
}

static void smoulder(struct game_state *g, const struct game_data *d, struct adv_task *t, int x, int y)
{
	if (++g->boss.press.time % BURST_PERIOD == 0)
		adv_wreck_burst_at(g, d, x, y, ADV_ENEMY_GRAVITY);
	int seat = seat_height(g, d, &t->sprite);
	animate(g, d, t);
	show_at(g, t, x, y, seat);
}

static void fall(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_press *press = &g->boss.press;
	press->vy = (int16_t)(press->vy + ADV_ENEMY_GRAVITY);
	press->y = sum(press->y, press->vy);
	int x = x_of(g, t);
	int y = y_of(g, t);
	int room = adv_room_below(g, d, x, y + WRECK_DEPTH, ADV_LAYER_BACK);
	if (room < 0) {
		press->y = sum(press->y, q8_from_px(room));
		press->vy = adv_bounced(press->vy);
		if (press->vy > Q8(-1)) {
			press->vy = 0;
			t->phase = BURNING;
		}
	}
	adv_boss_flash(g, &t->sprite, false);
	smoulder(g, d, t, x, y);
}

static void shed(struct game_state *g, const struct game_data *d, const struct adv_task *t, unsigned anim,
                 int depth, unsigned spin)
{
	adv_scrap_add(g, d,
	              (struct adv_scrap){ .x = (int16_t)x_of(g, t),
	                                  .y = (int16_t)(y_of(g, t) + depth),
	                                  .anim = (uint16_t)anim,
	                                  .tiles = SCRAP_TILES,
	                                  .vx = (int8_t)adv_ahead(t, SCRAP_SPEED),
	                                  .spin = (uint16_t)spin,
	                                  .mirrored = adv_faces_right(t) });
}

static void wreck(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_press *press = &g->boss.press;
	press->y = sum(press->y, Q8(-BODY_HEIGHT));
	press->vy = WRECK_TOSS;
	press->time = 0;
	adv_sound(g, d, ADV_SONG_EXPLOSION);
	adv_sprite_play(&t->sprite, WRECK_ANIM, 0);
	shed(g, d, t, SPRING_ANIM, 0, SPRING_SPIN);
	shed(g, d, t, FOOT_ANIM, FOOT_DEPTH, FOOT_SPIN);
	g->camera.left = g->camera.x;
	g->camera.right = (int16_t)(g->camera.x + GBA_WIDTH);
	adv_add_score_quietly(g, POINTS);
	adv_boss_set_goal(g, g->camera.x + GBA_WIDTH / 2, t->place.y - BODY_HEIGHT, 0);
	fall(g, d, t);
	t->phase = FALLING;
}

static void burn(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	int x = x_of(g, t);
	int y = y_of(g, t);
	if (g->boss.press.time < BURN_UNTIL) {
		smoulder(g, d, t, x, y);
		return;
	}
	adv_escape_add(g, x, y - POD_HEIGHT);
	adv_capsule_add(g, x, y);
	g->music.boss = ADV_BOSS_MUSIC_END;
	adv_task_remove(g, t);
}

static void meet_players(struct game_state *g, const struct game_data *d, const struct adv_task *t)
{
	struct adv_press *press = &g->boss.press;
	enum adv_outcome outcome = adv_boss_meets_jumpers(g, d, &t->sprite, x_of(g, t), y_of(g, t));
	if (outcome == ADV_PLAYER_HIT)
		set_mood(press, PILOT_GLOATING);
	if (outcome != ADV_BOSS_HIT)
		return;
	if (++press->hits == HITS_TO_ANGER)
		press->hops = 1;
	press->flash_time = FLASH_FRAMES;
	set_mood(press, PILOT_HIT);
	adv_sound(g, d, ADV_SONG_BOSS_HIT);
}

/* What every frame of the fight does; false if that has ended it. In the air both animations stand still. */
static bool fight(struct game_state *g, const struct game_data *d, struct adv_task *t, bool grounded)
{
	struct adv_press *press = &g->boss.press;
	if (press->flash_time == 0)
		meet_players(g, d, t);
	if (press->hits == HITS) {
		wreck(g, d, t);
		return false;
	}
	calm_down(press);
	if (grounded)
		animate(g, d, t);
	press->flash_time -= press->flash_time > 0;
	adv_boss_flash(g, &t->sprite, press->flash_time > FLASH_ENDS && !(press->flash_time & 2));
	show(g, d, t);
	adv_boss_set_goal(g, x_of(g, t), y_of(g, t) - BODY_HEIGHT, HITS - press->hits);
	return true;
}

static void take_off(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_press *press = &g->boss.press;
	if (press->hops % HOPS_A_ROUND == 1) {
		press->vx = 0;
		press->vy = SOAR;
		press->gravity = GRAVITY;
		t->phase = SOARING;
	} else {
		int64_t tenths = pace(g, d);
		press->vx =
			(q8)((g->player[0].x - q8_from_px(x_of(g, t))) / HOP_FRAMES * tenths) / NORMAL_PACE;
		press->vy = (q8)(HOP * tenths) / NORMAL_PACE;
		press->gravity = (q8)(GRAVITY * tenths * tenths) / (NORMAL_PACE * NORMAL_PACE);
		adv_face_right(t, press->vx >= 0);
		adv_sprite_set_flag(&press->pilot, ADV_FLIP_X, press->vx >= 0);
		t->phase = HOPPING;
	}
	press->hops += press->hops != 0;
}

static void hop(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (fly(g, d)) {
		begin(t, LANDING, BODY_BOUNCING);
		animate(g, d, t);
	}
	fight(g, d, t, false);
}

/* Sliding on the belly counts, though the game has those who slide in the air. */
static bool is_on_ground(const struct adv_player *p)
{
	return !(p->flags & ADV_IN_AIR) || p->pose == ADV_POSE_GLIDE_SLIDE ||
	       (p->flags & ADV_HOPPING && (p->anim != AMY_LEAP_ANIM || p->variant != 0));
}

/* A follower who is on the ground gets the leader hurt, wherever the leader is. */
static void slam(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	begin(t, STUCK, BODY_SQUASHED);
	g->boss.press.time = STUCK_FRAMES;
	adv_quake_add(g);
	if (is_on_ground(&g->player[0]) || (g->player_count == 2 && !(g->player[1].flags & ADV_IN_AIR))) {
		adv_enemy_hits(g, d, &g->player[0]);
		set_mood(&g->boss.press, PILOT_GLOATING);
	}
}

static void soar(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (fly(g, d))
		slam(g, d, t);
	else if (g->boss.press.y < AIMS_ABOVE)
		g->boss.press.x = g->player[0].x - q8_from_px(t->place.x);
	fight(g, d, t, false);
}

/* With a pace of 0 it stands for 65,536 frames, as the original's division gives 0. */
static void stand_up(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	int tenths = pace(g, d);
	g->boss.press.time = (uint16_t)(tenths ? STAND_FRAMES * NORMAL_PACE / tenths : 0);
	begin(t, STANDING, BODY_STILL);
}

static void wait_on_ground(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (!fight(g, d, t, true))
		return;
	if (t->phase == STANDING) {
		if (--g->boss.press.time == 0)
			begin(t, CROUCHING, BODY_BOUNCING);
	} else if (t->sprite.ended) {
		if (t->phase == CROUCHING)
			take_off(g, d, t);
		else if (t->phase == LANDING)
			stand_up(g, d, t);
		else
			begin(t, STANDING, BODY_STILL);
	}
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (t->phase == WAITING && g->boss.press.time++ == WAIT_FRAMES) {
		animate(g, d, t);
		show_at(g, t, x_of(g, t), y_of(g, t), 0);
		t->phase = DROPPING_IN;
	}
	switch (t->phase) {
	case WAITING: break;
	case DROPPING_IN: drop_in(g, d, t); break;
	case TAUNTING: taunt(g, d, t); break;
	case HOPPING: hop(g, d, t); break;
	case SOARING: soar(g, d, t); break;
	case FALLING: fall(g, d, t); break;
	case BURNING: burn(g, d, t); break;
	default: wait_on_ground(g, d, t); break;
	}
}

static void drop(struct game_state *g, struct adv_task *t)
{
	adv_boss_flash(g, &t->sprite, false);
	adv_boss_drop(g, &g->boss.press.pilot);
}

const struct adv_kind adv_egg_press_kind = {
	.name = "egg-press", .spawn = spawn, .step = step, .drop = drop, .of_enemy = true, .heap_size = 180
};
