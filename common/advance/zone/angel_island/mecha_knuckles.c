/* Mecha Knuckles fights as the real one does: he glides, spin dashes and punches, and blocks an attack on the
 * ground while he stands. Half way through he loses his shell and takes to missiles. When he has burst,
 * Eggman is found waiting to the right, and leaves the capsule. Original: Task_MechaKnucklesInit. */
#include "advance/zone/angel_island/mecha_knuckles.h"

#include <stdlib.h>

#include "advance/boss/eggman.h"
#include "advance/object/object.h"
#include "advance/stage/counters.h"

/* clang-format off */
enum move {
	DORMANT, CLOSING_IN, STIRRING, WAKING, STARING,
	STANDING, JUMPING, GLIDING, DROPPING, LANDING, BLOCKING, REVVING, ROLLING,
	WINDING_UP, PUNCHING, AIMING, FIRING, THROWN, DOWNED,
	WRECKED, BURNING, BURSTING, POD_WAITING, POD_TURNING, POD_LEAVING,
	MOVES, GO_ON = MOVES
};
/* clang-format on */

enum { BODY_TILES = 64, PILOT_TILES = 30, ORDER = 20, EXPLOSION_ORDER = 19 };
enum { PILOT_GLARING = 3, PILOT_FLEEING = 6, PILOT_TURNING = 9, POSE_STARTLED = 39 };
enum { START_X = 208, START_Y = -32, TRIGGER_X = 32, WALL_GAP = 12, STEP_DOWN = 10, PRONE = 6 };
enum { POD_X = 272, POD_Y = -100, POD_MARGIN = 32 };
enum { HITS = 8, BLINK_FRAMES = 32, POINTS = 1000 };
enum { CLOSE = 32, NEAR = 80, OVERSHOOT = 32, GLIDE_SINK = Q8(0.5), GLIDE_LIFT = 24, MUZZLE_HEIGHT = Q8(6) };
enum { SMOKE_PERIOD = 8, SMOKE_SPREAD = Q8(32) };
/* The bits of a random number that his choices read. */
enum { REV_BIT = 0x100, WAIT_BIT = 0x1000, MISSILE_BITS = 0x3000 };

/* Which way a move faces, and which way its speeds count. */
enum aim { AS_BEFORE, AT_LEADER, AT_MIDDLE };

/* How each move begins. `anim` is with his shell and without; 0 keeps what is playing. */
static const struct start {
	uint16_t anim[2];
	uint8_t variant, half_height, frames, aim;
	int16_t vx, vy;
	uint8_t ax, ay;
	bool aloft;
} starts[MOVES] = {
	[DORMANT] = { .anim = { 631 }, .half_height = ADV_STANDING },
	[CLOSING_IN] = { .half_height = ADV_STANDING },
	[STIRRING] = { .half_height = ADV_STANDING },
	[WAKING] = { .anim = { 631 }, .variant = 1, .half_height = ADV_STANDING },
	[STARING] = { .anim = { 632 }, .half_height = ADV_STANDING },
	[STANDING] = { .anim = { 632, 644 }, .half_height = ADV_STANDING, .frames = 90, .aim = AT_LEADER },
	[JUMPING] = { .anim = { 636, 648 },
	              .half_height = ADV_BALL,
	              .aim = AT_LEADER,
	              .vy = -ADV_JUMP_SPEED,
	              .ay = ADV_GRAVITY,
	              .aloft = true },
	[GLIDING] = { .anim = { 638, 650 },
	              .half_height = PRONE,
	              .aim = AT_LEADER,
	              .vx = Q8(3),
	              .vy = Q8(1.5),
	              .ax = 3,
	              .aloft = true },
	[DROPPING] = { .anim = { 640, 652 }, .half_height = ADV_STANDING, .ay = ADV_GRAVITY, .aloft = true },
	[LANDING] = { .anim = { 640, 652 }, .variant = 1, .half_height = ADV_STANDING },
	[BLOCKING] = { .anim = { 642, 654 }, .half_height = ADV_STANDING, .aim = AT_LEADER },
	[REVVING] = { .anim = { 637, 649 }, .half_height = ADV_BALL, .frames = 60, .aim = AT_MIDDLE },
	[ROLLING] = { .anim = { 636, 648 }, .half_height = ADV_BALL, .aim = AT_MIDDLE, .vx = Q8(4.5) },
	[WINDING_UP] = { .anim = { 643, 643 }, .half_height = ADV_STANDING, .aim = AT_LEADER },
	[PUNCHING] = { .anim = { 643, 643 }, .variant = 1, .half_height = ADV_STANDING, .aim = AT_LEADER },
	[AIMING] = { .anim = { 655, 655 }, .half_height = ADV_STANDING, .aim = AT_LEADER },
	[FIRING] = { .anim = { 655, 655 },
	             .variant = 1,
	             .half_height = ADV_STANDING,
	             .aim = AT_LEADER,
	             .vx = Q8(-4.5),
	             .ax = 96 },
	[THROWN] = { .anim = { 634, 646 },
	             .half_height = ADV_BALL,
	             .aim = AT_LEADER,
	             .vx = Q8(-1.5),
	             .vy = Q8(-3),
	             .ay = ADV_GRAVITY,
	             .aloft = true },
	[DOWNED] = { .anim = { 635, 646 }, .half_height = ADV_BALL },
	[WRECKED] = { .anim = { 657, 657 },
	              .half_height = ADV_BALL,
	              .aim = AT_LEADER,
	              .vx = Q8(-1.5),
	              .vy = Q8(-3),
	              .ay = ADV_GRAVITY / 2,
	              .aloft = true },
	[BURNING] = { .anim = { 657, 657 }, .variant = 1, .half_height = ADV_BALL, .frames = 120 },
	[BURSTING] = { .anim = { 657, 657 }, .variant = 1, .half_height = ADV_STANDING },
	[POD_WAITING] = { .anim = { ADV_POD_ANIM, ADV_POD_ANIM } },
	[POD_TURNING] = { .anim = { ADV_POD_ANIM, ADV_POD_ANIM }, .variant = 1 },
	[POD_LEAVING] = { .anim = { ADV_POD_ANIM, ADV_POD_ANIM }, .vx = Q8(4) },
};

extern const struct adv_kind adv_mecha_knuckles_kind;

static q8 exact_x(const struct game_state *g, const struct adv_task *t)
{
	return q8_from_px(t->place.x) + g->boss.mecha.x;
}

static q8 exact_y(const struct game_state *g, const struct adv_task *t)
{
	return q8_from_px(t->place.y) + g->boss.mecha.y;
}

static int x_of(const struct game_state *g, const struct adv_task *t)
{
	return q8_to_px(exact_x(g, t));
}

static int y_of(const struct game_state *g, const struct adv_task *t)
{
	return q8_to_px(exact_y(g, t));
}

static int leader_offset(const struct game_state *g, const struct adv_task *t)
{
	return adv_player_px(&g->player[0]) - x_of(g, t);
}

static bool is_losing_shell(const struct adv_mecha *mecha)
{
	return mecha->hits_left == mecha->unmasked_at;
}

static void take_stance(struct game_state *g, struct adv_task *t, const struct start *start)
{
	struct adv_mecha *mecha = &g->boss.mecha;
	struct adv_sprite *s = &t->sprite;
	if (start->aim != AS_BEFORE)
		adv_face_right(t, start->aim == AT_LEADER ? leader_offset(g, t) > 0
		                                          : mecha->x < Q8(GBA_WIDTH / 2));
	int way = start->aim == AS_BEFORE ? 1 : adv_ahead(t, 1);
	mecha->vx = (int16_t)(way * start->vx);
	mecha->ax = (int16_t)(way * start->ax);
	mecha->vy = start->vy;
	mecha->ay = start->ay;
	mecha->y += q8_from_px(start->half_height - mecha->half_height);
	mecha->half_height = start->half_height;
	mecha->time = start->frames;
	mecha->grounded &= !start->aloft;

	unsigned anim = start->anim[mecha->unmasked];
	if (anim && (s->anim != anim || s->variant != start->variant)) {
		adv_sprite_play(s, anim, start->variant);
		s->ended = s->has_hitbox[ADV_HITBOX_BODY] = s->has_hitbox[ADV_HITBOX_ATTACK] = false;
	}
}

static void shut_arena(struct game_state *g, const struct adv_task *t)
{
	g->camera.right = (int16_t)(t->place.x + GBA_WIDTH);
	g->camera.top = g->camera.y;
	g->camera.bottom = (int16_t)(g->camera.y + GBA_HEIGHT);
}

static void stop_leader(struct game_state *g)
{
	struct adv_player *p = &g->player[0];
	g->camera.left = g->camera.x;
	adv_take_control(p);
	p->flags &= ~ADV_FACES_LEFT;
	p->speed = p->vx = p->vy = 0;
}

static void fire(struct game_state *g, const struct game_data *d, const struct adv_task *t)
{
	adv_missile_add(g, exact_x(g, t), exact_y(g, t) - MUZZLE_HEIGHT, adv_faces_right(t));
	adv_sound(g, d, ADV_SONG_UPDRAFT);
	adv_quake_start(
		g, (struct adv_quake){ .size = Q8(2), .decay = 16, .speed = ADV_TURN / 4, .down = true });
	adv_quake_start(
		g, (struct adv_quake){ .size = Q8(4), .decay = 16, .speed = ADV_TURN / 8, .across = true });
}

static void pose_eggman(struct game_state *g, struct adv_task *t, unsigned variant)
{
	adv_face_right(t, variant == PILOT_FLEEING);
	adv_sprite_play(&g->boss.mecha.pilot, ADV_PILOT_ANIM, variant);
}

static void begin(struct game_state *g, const struct game_data *d, struct adv_task *t, enum move move)
{
	struct adv_mecha *mecha = &g->boss.mecha;
	t->phase = (uint8_t)move;
	take_stance(g, t, &starts[move]);
	switch (move) {
	case DORMANT: shut_arena(g, t); break;
	case CLOSING_IN: stop_leader(g); break;
	case STARING:
		g->player[0].pose = POSE_STARTLED;
		g->player[0].flags |= ADV_POSED;
		adv_boss_play(g, d, ADV_BOSS_ENTRY_SONG);
		break;
	case JUMPING: adv_sound(g, d, ADV_SONG_JUMP); break;
	case REVVING: adv_sound(g, d, ADV_SONG_SPIN); break;
	case ROLLING: adv_sound(g, d, ADV_SONG_SPIN_DASH); break;
	case FIRING: fire(g, d, t); break;
	case THROWN: mecha->ay >>= is_losing_shell(mecha); break;
	case DOWNED:
		if (is_losing_shell(mecha)) {
			mecha->unmasked = true;
			adv_boss_play(g, d, ADV_MECHA_KNUCKLES_SONG);
		}
		break;
	case WRECKED: adv_add_score_quietly(g, POINTS); break;
	case POD_WAITING:
		mecha->x = Q8(POD_X);
		mecha->y = Q8(POD_Y);
		g->camera.right = (int16_t)adv_level_of(g, d)->collision.width;
		pose_eggman(g, t, PILOT_GLARING);
		break;
	case POD_TURNING: pose_eggman(g, t, PILOT_TURNING); break;
	case POD_LEAVING: pose_eggman(g, t, PILOT_FLEEING); break;
	default: break;
	}
}

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_task *t = adv_task_place(g, &adv_mecha_knuckles_kind, ADV_PRIORITY_OBJECT, place);
	int8_t hits = HITS - (g->setup.easy ? ADV_EASY_HEAD_START : 0);
	g->boss.mecha = (struct adv_mecha){
		.x = Q8(START_X), .y = Q8(START_Y), .hits_left = hits, .unmasked_at = (uint8_t)(hits / 2)
	};
	adv_sprite_init(g, &t->sprite, BODY_TILES, 0, 0, ORDER);
	adv_sprite_init(g, &g->boss.mecha.pilot, PILOT_TILES, ADV_PILOT_ANIM, 0, ORDER);
	begin(g, d, t, DORMANT);
	g->items.meet_ceilings = true;
}

static enum move choose_attack(struct game_state *g, const struct adv_task *t)
{
	int distance = abs(leader_offset(g, t));
	bool aloft = g->player[0].flags & ADV_IN_AIR;
	uint32_t random = adv_random(g);
	enum move charge = random & REV_BIT ? REVVING : JUMPING;
	if (g->boss.mecha.unmasked) {
		if (distance >= NEAR)
			return random & MISSILE_BITS ? AIMING : charge;
		return aloft ? JUMPING : charge;
	}
	if (distance < CLOSE)
		return aloft ? JUMPING : WINDING_UP;
	return distance < NEAR && random & WAIT_BIT ? STANDING : charge;
}

static q8 scatter(struct game_state *g)
{
	return (q8)((adv_random(g) >> 8) % SMOKE_SPREAD) - SMOKE_SPREAD / 2;
}

/* True in the frames that make an explosion. */
static bool smoke(struct game_state *g, const struct adv_task *t)
{
	if (g->stage.ticks % SMOKE_PERIOD != 0)
		return false;
	q8 x = exact_x(g, t) + scatter(g);
	q8 y = exact_y(g, t) + scatter(g);
	adv_explosion_add(g, x, y)->look.order = EXPLOSION_ORDER;
	return true;
}

static void level_camera(struct game_state *g, const struct adv_task *t)
{
	struct adv_camera *c = &g->camera;
	c->bottom = (int16_t)(c->bottom + clamp32(t->place.y - c->bottom, -1, 1));
	c->top = (int16_t)(c->top + clamp32(t->place.y - GBA_HEIGHT - c->top, -1, 1));
}

static enum move enter(struct game_state *g, const struct adv_task *t)
{
	struct adv_player *p = &g->player[0];
	struct adv_camera *c = &g->camera;
	switch (t->phase) {
	case DORMANT:
		c->left = c->x;
		level_camera(g, t);
		return adv_player_px(p) >= t->place.x + TRIGGER_X ? CLOSING_IN : GO_ON;
	case CLOSING_IN:
		c->left += c->left < t->place.x;
		level_camera(g, t);
		return c->left >= t->place.x && c->bottom <= t->place.y ? STIRRING : GO_ON;
	case STIRRING: return WAKING;
	case WAKING: return t->sprite.ended ? STARING : GO_ON;
	default:
		if (!p->body.ended)
			return GO_ON;
		adv_return_control(p);
		p->flags &= ~ADV_POSED;
		p->pose = ADV_POSE_IDLE;
		return STANDING;
	}
}

/* He drops at a wall, or once he has passed the leader. */
static enum move glide(struct game_state *g, const struct adv_task *t)
{
	struct adv_mecha *mecha = &g->boss.mecha;
	mecha->vy = (int16_t)(mecha->vy + (mecha->vy < GLIDE_SINK ? GLIDE_LIFT : -GLIDE_LIFT));
	return mecha->at_wall || adv_ahead(t, leader_offset(g, t)) < -OVERSHOOT ? DROPPING : GO_ON;
}

static enum move fight(struct game_state *g, const struct adv_task *t)
{
	struct adv_mecha *mecha = &g->boss.mecha;
	if ((t->phase == THROWN || t->phase == DOWNED) && is_losing_shell(mecha))
		smoke(g, t);
	switch (t->phase) {
	case STANDING: return mecha->time-- == 0 ? choose_attack(g, t) : GO_ON;
	case JUMPING: return mecha->vy >= 0 ? GLIDING : GO_ON;
	case GLIDING: return glide(g, t);
	case DROPPING: return mecha->grounded ? LANDING : GO_ON;
	case REVVING: return mecha->time-- == 0 ? ROLLING : GO_ON;
	case ROLLING: return mecha->at_wall ? STANDING : GO_ON;
	case WINDING_UP: return t->sprite.ended ? PUNCHING : GO_ON;
	case AIMING: return t->sprite.ended ? FIRING : GO_ON;
	case THROWN: return mecha->grounded ? DOWNED : GO_ON;
	default: return t->sprite.ended ? choose_attack(g, t) : GO_ON;
	}
}

static enum move burn(struct game_state *g, const struct adv_task *t)
{
	struct adv_mecha *mecha = &g->boss.mecha;
	bool exploded = smoke(g, t);
	if (t->phase == WRECKED) {
		if (mecha->at_wall)
			mecha->vx = (int16_t)-mecha->vx;
		return mecha->grounded ? BURNING : GO_ON;
	}
	if (t->phase == BURNING)
		return mecha->time-- == 0 ? BURSTING : GO_ON;
	if (!exploded)
		return GO_ON;
	adv_mecha_parts_add(g, exact_x(g, t), exact_y(g, t));
	return POD_WAITING;
}

/* The screen creeps to the act's end, where Eggman drops the capsule. */
static enum move flee(struct game_state *g, const struct game_data *d, const struct adv_task *t)
{
	struct adv_camera *c = &g->camera;
	int last_left = c->right - GBA_WIDTH;
	c->left = (int16_t)max32(c->left + (c->left < last_left), c->x);
	if (t->phase == POD_WAITING)
		return c->left >= last_left && x_of(g, t) + POD_MARGIN <= c->x + GBA_WIDTH ? POD_TURNING
		                                                                           : GO_ON;
	if (t->phase == POD_LEAVING || !t->sprite.ended)
		return GO_ON;
	adv_capsule_add(g, x_of(g, t), y_of(g, t));
	adv_boss_play(g, d, ADV_MECHA_KNUCKLES_SONG);
	g->music.boss = ADV_BOSS_MUSIC_END;
	return POD_LEAVING;
}

static enum move think(struct game_state *g, const struct game_data *d, const struct adv_task *t)
{
	if (t->phase < STANDING)
		return enter(g, t);
	if (t->phase < WRECKED)
		return fight(g, t);
	return t->phase < POD_WAITING ? burn(g, t) : flee(g, d, t);
}

/* The recoil of a shot ends at rest. */
static void travel(struct adv_mecha *mecha, bool recoils)
{
	mecha->x += mecha->vx;
	mecha->y += mecha->vy;
	int vx = mecha->vx + mecha->ax;
	if (recoils && (vx < 0) != (mecha->vx < 0))
		vx = mecha->ax = 0;
	mecha->vx = (int16_t)vx;
	mecha->vy = (int16_t)(mecha->vy + mecha->ay);
}

static void keep_in_arena(struct game_state *g, const struct game_data *d, const struct adv_task *t)
{
	struct adv_mecha *mecha = &g->boss.mecha;
	int outside = q8_to_px(mecha->x) - clamp32(q8_to_px(mecha->x), WALL_GAP, GBA_WIDTH - WALL_GAP);
	mecha->x -= q8_from_px(outside);
	mecha->at_wall = outside != 0;

	const struct adv_level *level = adv_level_of(g, d);
	int x = x_of(g, t);
	int y = y_of(g, t);
	int below = adv_terrain_sense(level, x, y + mecha->half_height, ADV_LAYER_BACK, ADV_DOWN, NULL);
	mecha->grounded = starts[t->phase].aloft ? below < 0 : below <= STEP_DOWN;
	if (mecha->grounded)
		mecha->y += q8_from_px(below);
	if (mecha->vy < 0) {
		int above = adv_terrain_sense(level, x, y - mecha->half_height, ADV_LAYER_BACK, ADV_UP, NULL);
		mecha->y -= q8_from_px(min32(above, 0));
	}
}

static bool hurts_players(struct game_state *g, const struct game_data *d, const struct adv_task *t)
{
	bool touched = false;
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (adv_armour_touches(&t->sprite, x_of(g, t), y_of(g, t), p)) {
			adv_enemy_hits(g, d, p);
			touched = true;
		}
	}
	return touched;
}

/* Each player whose attack lands bounces off. Returns the first of them, or NULL. */
static struct adv_player *striker(struct game_state *g, const struct adv_task *t)
{
	struct adv_rect body = adv_rect_at(t->sprite.hitbox[ADV_HITBOX_BODY], x_of(g, t), y_of(g, t));
	struct adv_player *first = NULL;
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (t->sprite.has_hitbox[ADV_HITBOX_BODY] && !(p->flags & ADV_DEAD) &&
		    adv_attack_touches(p, body)) {
			adv_boss_repel(p);
			first = first ? first : p;
		}
	}
	return first;
}

/* Returns the move that follows, which is `next` unless he is struck. */
static enum move meet_players(struct game_state *g, const struct game_data *d, const struct adv_task *t,
                              enum move next)
{
	struct adv_mecha *mecha = &g->boss.mecha;
	struct adv_player *p = hurts_players(g, d, t) || mecha->blink_time > 0 ? NULL : striker(g, t);
	if (!p || (t->phase == BLOCKING && !(p->flags & ADV_IN_AIR)))
		return next;
	if (t->phase == STANDING && !(p->flags & ADV_IN_AIR)) {
		p->vx = (int16_t)-p->vx;
		p->speed = (int16_t)-p->speed;
		return BLOCKING;
	}
	mecha->blink_time = BLINK_FRAMES;
	return --mecha->hits_left > 0 ? THROWN : WRECKED;
}

/* He blinks by turning into a window that changes nothing, and the time runs only once he is up again. While
 * the leader is dead he stays as he was, seen or unseen. */
static void blink(struct game_state *g, struct adv_task *t, enum move coming)
{
	struct adv_mecha *mecha = &g->boss.mecha;
	bool unseen = mecha->blink_time > 0 && !(g->stage.ticks & 2);
	if (mecha->blink_time > 0 && coming != THROWN && coming != DOWNED)
		mecha->blink_time--;
	if (!unseen || g->player[0].flags & ADV_DEAD)
		return;
	struct gba_effects *effects = &g->video.effects;
	adv_sprite_set_flag(&t->sprite, ADV_WINDOW, true);
	effects->sprite_window_on = true;
	effects->sprite_window_shows = effects->outside_shows = GBA_LAYER_ALL;
}

static void show(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_sprite *pilot = &g->boss.mecha.pilot;
	adv_sprite_place(g, &t->sprite, x_of(g, t), y_of(g, t));
	adv_step_and_show(g, d, &t->sprite);
	if (t->phase < POD_WAITING)
		return;
	adv_sprite_place(g, pilot, x_of(g, t), y_of(g, t));
	adv_step_and_show(g, d, pilot);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_mecha *mecha = &g->boss.mecha;
	if (!(g->player[0].flags & ADV_DEAD)) {
		adv_sprite_set_flag(&t->sprite, ADV_WINDOW, false);
		g->video.effects.sprite_window_on = false;
	}
	enum move next = think(g, d, t);
	if (t->phase == POD_LEAVING && x_of(g, t) >= g->camera.right + POD_MARGIN) {
		adv_task_remove(g, t);
		return;
	}
	travel(mecha, t->phase == FIRING);
	if (t->phase < POD_WAITING)
		keep_in_arena(g, d, t);
	next = meet_players(g, d, t, next);
	blink(g, t, next == GO_ON ? t->phase : next);
	show(g, d, t);
	if (next != GO_ON)
		begin(g, d, t, next);
	if (t->phase != DORMANT && t->phase < POD_LEAVING)
		adv_boss_set_goal(g, x_of(g, t), y_of(g, t), max32(mecha->hits_left, 0));
}

static void drop(struct game_state *g, struct adv_task *t)
{
	adv_sprite_release(g, &g->boss.mecha.pilot);
	if (t->phase != POD_LEAVING)
		g->boss.goal.known = false;
}

const struct adv_kind adv_mecha_knuckles_kind = { .name = "mecha-knuckles",
	                                          .spawn = spawn,
	                                          .step = step,
	                                          .drop = drop,
	                                          .of_enemy = true,
	                                          .heap_size = 156 };
