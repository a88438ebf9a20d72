/* A spring on a block that swings to and fro. Original: moving_spring.c. */
#include "advance/object/object.h"
#include "advance/player/player.h"
#include "advance/stage/act.h"

enum { RESTING, RECOILING };
enum { TILES = 28, SPEED = Q8(-7.5), RECOIL_FRAMES = 12 };

struct spring {
	uint8_t rest; /* of its two variants */
	uint8_t time;
};

struct look {
	uint16_t anim;
	uint8_t rest;
};

extern const struct adv_kind adv_moving_spring_kind;

static struct look look_in(enum adv_zone_number zone)
{
	switch (zone) {
	case ADV_ZONE_ICE_MOUNTAIN: return (struct look){ 526, 1 };
	case ADV_ZONE_EGG_ROCKET: return (struct look){ 582, 1 };
	default: return (struct look){ 540, 0 };
	}
}

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct look look = look_in(adv_zone_of(g));
	struct adv_task *t = adv_object_add(g, &adv_moving_spring_kind, place, TILES, look.anim, look.rest);
	ADV_STATE(struct spring, t)->rest = look.rest;
	adv_sprite_step(g, d, &t->sprite);
}

/* It fires a frame after the player has landed on it. */
static bool fire(struct game_state *g, const struct game_data *d, struct adv_task *t, int x, int y,
                 struct adv_player *p)
{
	bool hammered = adv_solid_hammered(t, x, y, p);
	if (!hammered && !adv_stands_on(t, p))
		return false;
	adv_player_cancel_moves(g, d, p);
	p->flags |= ADV_IN_AIR;
	p->pose = ADV_POSE_TWIRL;
	adv_sprite_rewind(&p->body);
	p->vy = adv_spring_speed(SPEED, hammered && !(p->flags & ADV_ON_OBJECT));
	adv_sound(g, d, ADV_SONG_SPRING);
	return true;
}

static void block(struct game_state *g, const struct game_data *d, struct adv_task *t, int x, int y,
                  struct adv_player *p)
{
	q8 was_x = p->x;
	adv_solid_shove(g, d, t, x, y, p, 0);
	unsigned met = adv_solid_block(g, d, t, x, y, p);
	if (p->pose == ADV_POSE_TWIRL)
		p->x = was_x;
	if (met & (ADV_MET_BOTTOM | ADV_MET_LEFT | ADV_MET_RIGHT) && adv_leader_climbs(g)) {
		adv_player_cancel_moves(g, d, p);
		p->pose = ADV_POSE_BALL;
		p->flags |= ADV_CURLED | ADV_IN_AIR;
	}
	/* This ends a push against anything else too, however far away. */
	if (p->flags & ADV_PUSHING && !(met & ADV_MET_PUSHING)) {
		adv_player_cancel_moves(g, d, p);
		p->pose = ADV_POSE_WALK;
	}
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct spring *spring = ADV_STATE(struct spring, t);
	struct adv_swing swing = adv_swing_of(g, d, &t->place);
	int x = t->place.x + q8_to_px(swing.x);
	int y = t->place.y + q8_to_px(swing.y);
	bool recoiled = t->phase == RECOILING;
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (p->flags & ADV_DEAD)
			continue;
		if (fire(g, d, t, x, y, p)) {
			t->phase = RECOILING;
			t->sprite.variant = !spring->rest;
			spring->time = 0;
		}
		block(g, d, t, x, y, p);
	}
	if (recoiled && ++spring->time > RECOIL_FRAMES) {
		t->phase = RESTING;
		t->sprite.variant = spring->rest;
	}
	if (adv_object_stays_at(g, t, x, y))
		adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_moving_spring_kind = {
	.name = "moving-spring", .spawn = spawn, .step = step, .heap_size = 80
};
