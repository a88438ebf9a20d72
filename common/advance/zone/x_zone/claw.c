/* The Egg X's claw. It aims at the player and shoots out on an arm of links. If it catches him, it shakes his
 * rings out and throws him down. Original: Task_8039A64. */
#include <stdlib.h>

#include "advance/player/player.h"
#include "advance/ring/rings.h"
#include "advance/stage/aim.h"
#include "advance/zone/x_zone/egg_x.h"
#include "gba/bios.h"

enum {
	EMERGING,
	AIMING,
	SHOOTING,
	SNAPPING,
	RETRACTING,
	LEVELLING,
	STOWING,
	GRIPPING,
	HAULING,
	SHAKING,
	FALLING
};
enum { ANIM = 689, TILES = 64, RELAXED = 0, SPREAD = 1, CLENCHED = 2, FRONT_ORDER = 15, SOUND_SHOOT = 179 };
enum { SHOULDER = 26, STOWED_REACH = Q8(14), AIM_REACH = Q8(-20), SHAKE_REACH = Q8(-36), OVERSHOOT = Q8(16) };
enum { EMERGE_FRAMES = 17, SLOW = Q8(1), MIDDLING = Q8(2), FAST = Q8(6), TURN_SPEED = 6, STEEPEST = 224 };
enum { SHAKE_SPEED = 16, SHAKES = 5, RINGS_A_SHAKE = 5, THROW_VX = Q8(2), THROW_VY = Q8(-5.875) };
enum { LINK_ORDER = 24, LINK_SPACING = 16, LINK_OFFSET = 8, LINK_SHOWS_FROM = Q8(8) };
enum { FALL_FRAMES = 80, FALL_STAGGER = 4, GRAVITY = 32, FOOT = 8 };

/* The claw, or a link. */
struct limb {
	q8 target;     /* the reach at which the shot ends */
	q8 y;          /* while falling */
	int16_t speed; /* of the reach, or of the fall */
	int16_t turn, spin;
	uint16_t time;
	uint8_t links; /* how many the claw has let out, or which of them this is */
};

extern const struct adv_kind adv_egg_x_claw_kind, adv_claw_link_kind;

static struct adv_task *add(struct game_state *g, const struct adv_kind *kind, unsigned priority, bool right)
{
	struct adv_task *t = adv_task_add(g, kind, priority);
	if (kind == &adv_egg_x_claw_kind)
		adv_sprite_init(g, &t->sprite, TILES, ANIM, RELAXED, ADV_WEAPON_ORDER);
	else
		adv_sprite_init(g, &t->sprite, ADV_BOMB_TILES, ADV_BOMB_ANIM, 0, LINK_ORDER);
	t->sprite.look.flags = ADV_AFFINE;
	t->sprite.look.matrix = ADV_BOSS_MATRIX;
	adv_face_right(t, right);
	return t;
}

void adv_claw_add(struct game_state *g, const struct adv_task *body)
{
	struct adv_task *t = add(g, &adv_egg_x_claw_kind, ADV_PART_PRIORITY, adv_faces_right(body));
	*ADV_STATE(struct limb, t) = (struct limb){ .speed = -MIDDLING, .time = EMERGE_FRAMES };
	g->boss.x_zone.egg_x.claw = (struct adv_claw){ .reach = STOWED_REACH };
}

static void show(struct game_state *g, const struct game_data *d, struct adv_task *t, int turn)
{
	adv_sprite_step(g, d, &t->sprite);
	struct adv_pose_matrix pose = { (uint16_t)-adv_ahead(t, turn), (int16_t)-adv_ahead(t, Q8(1)), Q8(1) };
	adv_show_posed(g, d, &t->sprite, t->place.x, t->place.y, pose);
}

/* Puts the task's place on the arm, and shows it there. */
static void show_on_arm(struct game_state *g, const struct game_data *d, struct adv_task *t, q8 reach)
{
	const struct adv_claw *claw = &g->boss.x_zone.egg_x.claw;
	int way = adv_faces_right(t) ? ADV_TURN / 2 - claw->shown_turn : claw->shown_turn;
	t->place.x = (int16_t)(claw->x + q8_to_px(q8_mul(adv_cos(d, way), reach)));
	t->place.y = (int16_t)(claw->y + q8_to_px(q8_mul(adv_sin(d, way), reach)));
	show(g, d, t, claw->shown_turn);
}

static void break_off(struct game_state *g, struct adv_task *t, struct limb *limb, int frames)
{
	t->phase = FALLING;
	*limb = (struct limb){ .y = q8_from_px(t->place.y),
		               .turn = g->boss.x_zone.egg_x.claw.shown_turn,
		               .time = (uint16_t)frames };
}

static void fall(struct game_state *g, const struct game_data *d, struct adv_task *t, struct limb *limb)
{
	limb->speed += GRAVITY;
	limb->y += limb->speed;
	t->place.y = (int16_t)q8_to_px(limb->y);
	int room = adv_room_below(g, d, t->place.x, t->place.y + FOOT, ADV_LAYER_BACK);
	if (room < 0) {
		limb->y += q8_from_px(room);
		limb->speed = adv_bounced(limb->speed);
	}
	show(g, d, t, limb->turn);
	if (--limb->time == 0) {
		adv_explosion_add(g, q8_from_px(t->place.x), q8_from_px(t->place.y));
		adv_task_remove(g, t);
	}
}

/* The draw keeps its sign, so more than half of all aims take the first of these times. */
static int draw_aim_frames(struct game_state *g)
{
	int draw = (int32_t)adv_random(g) % 100;
	if (draw <= 35)
		return 180;
	if (draw <= 70)
		return 60;
	return draw <= 90 ? 18 : 300;
}

static void aim(struct game_state *g, const struct game_data *d, struct adv_task *t, struct limb *limb)
{
	const struct adv_claw *claw = &g->boss.x_zone.egg_x.claw;
	int dx = abs(claw->x - adv_player_px(&g->player[0]));
	int dy = claw->y - adv_player_py(&g->player[0]);
	int wanted = (adv_angle_of(dx, dy) + ADV_TURN / 2) % ADV_TURN - ADV_TURN / 2;
	wanted = clamp32(wanted, -STEEPEST, STEEPEST);
	limb->turn = (int16_t)(limb->turn + clamp32(wanted - limb->turn, -TURN_SPEED, TURN_SPEED));
	if (--limb->time != 0)
		return;
	uint32_t square = ((uint32_t)dx * (uint32_t)dx + (uint32_t)dy * (uint32_t)dy) << 8;
	limb->target = -(q8)gba_sqrt(square) * 16 - OVERSHOOT;
	limb->speed = -FAST;
	t->phase = SHOOTING;
	t->sprite.look.order = FRONT_ORDER;
	adv_sprite_play(&t->sprite, ANIM, SPREAD);
	adv_sound(g, d, SOUND_SHOOT);
}

static void hold(const struct adv_task *t, const struct limb *limb, struct adv_player *p)
{
	p->x = q8_from_px(t->place.x);
	p->y = q8_from_px(t->place.y);
	p->angle = (uint8_t)(-adv_ahead(t, limb->turn) >> 2);
}

/* It hurts the follower, and a leader with no rings, but catches neither. */
static bool catches(struct game_state *g, const struct game_data *d, const struct adv_task *t)
{
	struct adv_rect box = adv_rect_at(t->sprite.hitbox[ADV_HITBOX_BODY], t->place.x, t->place.y);
	bool caught = false;
	for (int i = g->player_count - 1; i >= 0 && t->sprite.has_hitbox[ADV_HITBOX_BODY]; i--) {
		struct adv_player *p = &g->player[i];
		bool immune =
			p->blink_time || p->invincible_time || p->boosting || g->setup.extras & EXTRA_NO_HARM;
		if (p->flags & ADV_DEAD || !adv_body_touches(p, box) || (i == 0 && immune))
			continue;
		adv_vehicle_react(&g->boss.x_zone.egg_x.vehicle, ADV_EGG_X_GLOATING);
		caught = i == 0 && g->stage.rings != 0;
		if (!caught)
			adv_enemy_hits(g, d, p);
	}
	return caught;
}

static void shoot(struct game_state *g, const struct game_data *d, struct adv_task *t, struct limb *limb)
{
	struct adv_player *p = &g->player[0];
	q8 reach = g->boss.x_zone.egg_x.claw.reach;
	bool caught = catches(g, d, t);
	uint8_t links = (uint8_t)(q8_to_px(AIM_REACH - reach) / LINK_SPACING + 1);
	if (limb->links < links) {
		limb->links = links;
		ADV_STATE(struct limb, add(g, &adv_claw_link_kind, ADV_PART_PRIORITY + 1, adv_faces_right(t)))
			->links = links;
	}
	if (!caught && reach > limb->target)
		return;
	t->phase = caught ? GRIPPING : SNAPPING;
	limb->speed = 0;
	adv_sprite_play(&t->sprite, ANIM, CLENCHED);
	if (!caught)
		return;
	adv_player_cancel_moves(g, d, p);
	hold(t, limb, p);
	p->vx = p->vy = p->speed = 0;
	p->held = p->pressed = 0;
	p->flags |= ADV_NO_CONTROL | ADV_HELD | ADV_POSED | ADV_JUMPED;
	p->pose = ADV_POSE_CARRIED_TURNED;
}

static void shake(struct game_state *g, const struct game_data *d, struct adv_task *t, struct limb *limb)
{
	struct adv_player *p = &g->player[0];
	limb->turn = (int16_t)(limb->turn + limb->spin);
	if (limb->turn < 0) {
		if (limb->spin < 0 && g->stage.rings != 0 && !(g->setup.extras & EXTRA_KEEP_RINGS))
			adv_scatter_rings(g, d, min32(g->stage.rings, RINGS_A_SHAKE));
		limb->spin = SHAKE_SPEED;
	}
	if (limb->turn < ADV_TURN / 4)
		return;
	limb->spin = -SHAKE_SPEED;
	g->boss.x_zone.egg_x.claw.shaken = ++limb->time >= SHAKES - 1;
	if (limb->time == SHAKES) {
		p->angle = 0;
		p->flags &= ~(ADV_NO_CONTROL | ADV_HELD | ADV_POSED);
		adv_knock_back(p, -adv_ahead(t, THROW_VX), THROW_VY);
		t->phase = LEVELLING;
	}
}

static void haul_in(struct game_state *g, const struct game_data *d, struct adv_task *t, struct limb *limb)
{
	struct adv_claw *claw = &g->boss.x_zone.egg_x.claw;
	hold(t, limb, &g->player[0]);
	if (t->phase == GRIPPING && t->sprite.ended) {
		limb->speed = FAST;
		t->phase = HAULING;
	} else if (t->phase == HAULING && claw->reach >= SHAKE_REACH) {
		claw->reach = SHAKE_REACH;
		limb->speed = 0;
		limb->spin = SHAKE_SPEED;
		t->phase = SHAKING;
	} else if (t->phase == SHAKING) {
		shake(g, d, t, limb);
	}
}

static void put_away(struct game_state *g, struct adv_task *t, struct limb *limb)
{
	struct adv_claw *claw = &g->boss.x_zone.egg_x.claw;
	if (t->phase == SNAPPING && t->sprite.ended) {
		limb->speed = MIDDLING;
		t->phase = RETRACTING;
	} else if (t->phase == RETRACTING && claw->reach >= AIM_REACH) {
		claw->reach = AIM_REACH;
		limb->speed = 0;
		t->sprite.look.order = ADV_WEAPON_ORDER;
		adv_sprite_play(&t->sprite, ANIM, RELAXED);
		t->phase = LEVELLING;
	} else if (t->phase == LEVELLING && limb->turn != 0) {
		limb->turn = (int16_t)(limb->turn - clamp32(limb->turn, -TURN_SPEED, TURN_SPEED));
	} else if (t->phase == LEVELLING) {
		limb->speed = SLOW;
		claw->stowing = true;
		t->sprite.look.order = ADV_WEAPON_ORDER;
		t->phase = STOWING;
	} else if (t->phase == STOWING && claw->reach >= STOWED_REACH) {
		claw->stowed = true;
		adv_task_remove(g, t);
	}
}

static void step_claw(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	const struct adv_vehicle *v = &g->boss.x_zone.egg_x.vehicle;
	struct adv_claw *claw = &g->boss.x_zone.egg_x.claw;
	struct limb *limb = ADV_STATE(struct limb, t);
	if (t->phase == FALLING) {
		fall(g, d, t, limb);
		return;
	}
	if (!v->beaten) {
		claw->x = (int16_t)(v->at_x + adv_ahead(t, SHOULDER));
		claw->y = v->at_y;
	}
	claw->reach += limb->speed;
	claw->shown_turn = limb->turn;
	show_on_arm(g, d, t, claw->reach);
	if (v->beaten) {
		t->sprite.look.order = ADV_WEAPON_ORDER;
		break_off(g, t, limb, FALL_FRAMES);
	} else if (t->phase <= AIMING) {
		adv_egg_x_harm(g, d, &t->sprite, t->place.x, t->place.y);
		if (t->phase == AIMING) {
			aim(g, d, t, limb);
		} else if (--limb->time == 0) {
			*limb = (struct limb){ .time = (uint16_t)draw_aim_frames(g) };
			t->phase = AIMING;
		}
	} else if (t->phase == SHOOTING) {
		shoot(g, d, t, limb);
	} else if (t->phase <= STOWING) {
		put_away(g, t, limb);
	} else {
		haul_in(g, d, t, limb);
	}
}

static void step_link(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	const struct adv_egg_x *egg_x = &g->boss.x_zone.egg_x;
	struct limb *link = ADV_STATE(struct limb, t);
	if (t->phase == FALLING) {
		fall(g, d, t, link);
		return;
	}
	q8 reach = egg_x->claw.reach + q8_from_px(link->links * LINK_SPACING + LINK_OFFSET);
	show_on_arm(g, d, t, reach);
	if (reach > LINK_SHOWS_FROM || egg_x->claw.stowing)
		adv_task_remove(g, t);
	else if (egg_x->vehicle.beaten)
		break_off(g, t, link, FALL_FRAMES - link->links * FALL_STAGGER);
}

const struct adv_kind adv_egg_x_claw_kind = {
	.name = "egg-x-claw", .step = step_claw, .of_enemy = true, .heap_size = 100
};
const struct adv_kind adv_claw_link_kind = {
	.name = "claw-link", .step = step_link, .of_enemy = true, .heap_size = 100
};
