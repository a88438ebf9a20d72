/* A disc with a pole in its middle. A player who runs into the pole swings round it while the disc sinks,
 * and is flung off at the bottom. Original: Task_CarouselIdle. */
#include "advance/object/marble.h"
#include "advance/object/screw.h"

enum { WAITING, SINKING, SUNK };
enum { DISC_ANIM = 487, DISC_TILES = 60, POLE_ANIM = 583, POLE_TILES = 10, SINKING_SAG = 2, BODY_ORDER = 16 };
enum { POLE_REACH = 8, POLE_TOP = 48, POLE_BOTTOM = 12, POSE_SWINGING = 33, SWING_SPEED = Q8(7.5) };
enum { FULLY_TURNED = 3943000, FLING_DIVISOR = 3, LONGEST_WAIT = 300 };

struct carousel {
	struct adv_sprite pole;
	struct adv_screw screw;
	uint16_t time, wait; /* `wait` counts the leader's frames at the bottom */
	bool rides[2];
	bool came_rightward;
};

extern const struct adv_kind adv_carousel_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_task *t = adv_object_add(g, &adv_carousel_kind, place, DISC_TILES, DISC_ANIM, 0);
	struct adv_sprite *pole = &ADV_STATE(struct carousel, t)->pole;
	adv_sprite_init(g, pole, POLE_TILES, POLE_ANIM, 0, ADV_OBJECT_ORDER);
	adv_sprite_step(g, d, &t->sprite);
	adv_sprite_step(g, d, pole);
}

static struct adv_rect grip_at(int x, int y)
{
	return (struct adv_rect){ x - POLE_REACH, y - POLE_TOP, x + POLE_REACH, y + POLE_BOTTOM };
}

static struct adv_rect grip(const struct adv_place *place)
{
	return grip_at(place->x, place->y);
}

static void take_on(struct game_state *g, const struct game_data *d, struct carousel *carousel,
                    struct adv_player *p)
{
	carousel->rides[p->index] = true;
	adv_player_cancel_moves(g, d, p);
	p->vx = 0;
	p->speed = p->speed > 0 ? SWING_SPEED : -SWING_SPEED;
	p->held = p->pressed = 0;
	p->pose = POSE_SWINGING;
	p->flags |= ADV_HELD;
	p->powers |= ADV_ON_RAIL;
}

static void wait_for(struct game_state *g, const struct game_data *d, struct adv_task *t,
                     struct adv_player *p)
{
	struct carousel *carousel = ADV_STATE(struct carousel, t);
	if (p->flags & ADV_DEAD || (p->index == 0 && adv_leader_climbs(g)))
		return;
	adv_solid_ledge(g, d, t, t->place.x, t->place.y, p);
	if (!adv_player_within(p, grip(&t->place)))
		return;
	carousel->screw = adv_screw_start(p);
	carousel->came_rightward = p->speed > 0;
	take_on(g, d, carousel, p);
	adv_sound(g, d, ADV_SONG_CAROUSEL_A);
	t->phase = SINKING;
}

/* The disc is at `y`. */
static void carry(struct game_state *g, const struct game_data *d, struct adv_task *t, int y,
                  struct adv_player *p)
{
	struct carousel *carousel = ADV_STATE(struct carousel, t);
	bool at_bottom = carousel->screw.turned >= FULLY_TURNED;
	if (!carousel->rides[p->index]) {
		if (adv_solid_ledge(g, d, t, t->place.x, y, p))
			p->y = q8_from_px(y);
		else if (!adv_sprite_touches(&t->sprite, t->place.x, y, p))
			p->flags &= ~ADV_ON_OBJECT;
		if (!at_bottom && adv_player_within(p, grip_at(t->place.x, y)))
			take_on(g, d, carousel, p);
	} else if (!(p->flags & ADV_DEAD)) {
		p->x = q8_from_px(t->place.x);
		p->y = q8_from_px(y);
		if (at_bottom)
			p->speed = p->vx = (int16_t)(adv_screw_fling(&carousel->screw) / FLING_DIVISOR);
	}
}

static void fling(struct game_state *g, const struct game_data *d, struct adv_task *t, struct adv_player *p)
{
	struct carousel *carousel = ADV_STATE(struct carousel, t);
	if (p->held & ADV_SIDEWAYS)
		p->speed = (int16_t)(p->held & BUTTON_LEFT ? -abs(p->speed) : abs(p->speed));
	else if (!carousel->came_rightward)
		p->speed = (int16_t)-p->speed;
	p->vx = p->speed;
	p->x = q8_from_px(t->place.x);
	adv_launch(g, d, p, 0, ADV_POSE_WALK);
	adv_marble_release(p);
	p->flags |= ADV_CURLED | ADV_ROLL_JUMP;
	p->body.look.order = BODY_ORDER; /* the swing took the player behind the pole and back */
	carousel->wait = LONGEST_WAIT;
	t->phase = SUNK;
}

static void try_let_go(struct game_state *g, const struct game_data *d, struct adv_task *t,
                       struct adv_player *p)
{
	struct carousel *carousel = ADV_STATE(struct carousel, t);
	bool dead = p->flags & ADV_DEAD;
	bool at_bottom = carousel->screw.turned >= FULLY_TURNED;
	if (!dead && !(carousel->rides[p->index] && at_bottom))
		return;
	if (at_bottom)
		carousel->screw.turned = FULLY_TURNED;
	carousel->wait += p->index == 0;
	if (dead) {
		p->flags &= ~ADV_HELD;
		if (carousel->wait > LONGEST_WAIT)
			t->phase = SUNK;
	} else if (carousel->wait >= LONGEST_WAIT || p->held & ADV_SIDEWAYS) {
		fling(g, d, t, p);
	}
}

/* The whirr comes higher and more often as it gains speed. */
static void whirr(struct game_state *g, const struct game_data *d, struct carousel *carousel)
{
	static const uint8_t periods[] = { 25, 16, 8 };
	unsigned pitch = (carousel->screw.speed >= Q8(50)) + (carousel->screw.speed >= Q8(75));
	if (++carousel->time % periods[pitch] == 0)
		adv_sound(g, d, ADV_SONG_CAROUSEL_A + pitch);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct carousel *carousel = ADV_STATE(struct carousel, t);
	unsigned phase = t->phase;
	int y = t->place.y + q8_to_px(adv_screw_depth(&carousel->screw));
	int sag = phase == SINKING ? SINKING_SAG : 0;
	for (int i = 0; i < g->player_count; i++) {
		if (phase == SINKING)
			carry(g, d, t, y, &g->player[i]);
		else if (phase == SUNK)
			adv_solid_ledge(g, d, t, t->place.x, y, &g->player[i]);
	}
	if (!adv_object_stays_at(g, t, t->place.x, y + sag))
		return;
	for (int i = 0; i < g->player_count && phase == WAITING; i++)
		wait_for(g, d, t, &g->player[i]);
	if (phase == SINKING) {
		adv_screw_turn(&carousel->screw, FULLY_TURNED, &t->sprite);
		for (int i = 0; i < g->player_count; i++)
			try_let_go(g, d, t, &g->player[i]);
		whirr(g, d, carousel);
		adv_sprite_step(g, d, &t->sprite);
	}
	adv_sprite_place(g, &carousel->pole, t->place.x, y + 2 * sag);
	adv_show(g, &t->sprite);
	adv_show(g, &carousel->pole);
}

static void drop(struct game_state *g, struct adv_task *t)
{
	adv_sprite_release(g, &ADV_STATE(struct carousel, t)->pole);
}

const struct adv_kind adv_carousel_kind = {
	.name = "carousel", .spawn = spawn, .step = step, .drop = drop, .area = grip, .heap_size = 124
};
