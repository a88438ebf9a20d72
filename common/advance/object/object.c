#include "advance/object/object.h"
#include "advance/player/player.h"

enum { RESTING, RECOILING };

struct adv_task *adv_object_add(struct game_state *g, const struct adv_kind *kind,
                                const struct adv_place *place, unsigned tiles, unsigned anim,
                                unsigned variant)
{
	struct adv_task *t = adv_task_place(g, kind, ADV_PRIORITY_OBJECT, place);
	adv_sprite_init(g, &t->sprite, tiles, anim, variant, ADV_OBJECT_ORDER);
	return t;
}

void adv_ornament_step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (adv_object_stays(g, t))
		adv_step_and_show(g, d, &t->sprite);
}

struct adv_look adv_loose_tile_look(const struct game_data *d, const struct adv_sprite *s)
{
	const struct adv_frame *frame = adv_frame_of(&d->sprites, s->look.anim, s->look.frame);
	struct adv_look look = s->look;
	look.palette = frame && frame->piece_count ? (uint8_t)(le16(frame->pieces + 4) >> 12) : 0;
	return look;
}

void adv_object_recoil(struct game_state *g, const struct game_data *d, struct adv_task *t, bool fired,
                       unsigned rest)
{
	if (!adv_object_stays(g, t))
		return;
	if (t->phase == RESTING) {
		t->phase = fired ? RECOILING : RESTING;
	} else if (!adv_sprite_step(g, d, &t->sprite)) {
		t->phase = RESTING;
		t->sprite.variant = (uint8_t)rest;
		adv_sprite_step(g, d, &t->sprite);
	}
	adv_show(g, &t->sprite);
}

bool adv_object_stand_on(struct game_state *g, const struct game_data *d, const struct adv_task *t,
                         bool first_only)
{
	unsigned met = 0;
	for (int i = 0; i < g->player_count && !(met && first_only); i++)
		met |= adv_solid_ledge(g, d, t, t->place.x, t->place.y, &g->player[i]);
	return met;
}

int adv_object_sag(const struct game_state *g, const struct game_data *d, const struct adv_task *t,
                   uint8_t *steps)
{
	enum { STEPS = 16 };
	bool loaded = false;
	for (int i = 0; i < g->player_count; i++)
		loaded |= adv_stands_on(t, &g->player[i]);
	*steps = (uint8_t)clamp32(*steps + (loaded ? 1 : -1), 0, STEPS);
	return adv_fine_sin(d, *steps * (ADV_TURN / 4 / STEPS)) >> 12;
}

struct adv_look adv_prop_add(struct game_state *g, const struct game_data *d, unsigned tiles, unsigned anim,
                             unsigned variant, unsigned order)
{
	struct adv_sprite s;
	adv_sprite_init(g, &s, tiles, anim, variant, order);
	adv_sprite_step(g, d, &s);
	return s.look;
}

void adv_prop_show(struct game_state *g, struct adv_look look, int x, int y)
{
	struct adv_sprite s = { .look = look };
	adv_sprite_place(g, &s, x, y);
	adv_show(g, &s);
}

void adv_roll_up(struct adv_player *p)
{
	p->flags |= ADV_CURLED;
	p->pose = ADV_POSE_BALL;
	adv_player_resize(p, ADV_BALL);
}

void adv_launch(struct game_state *g, const struct game_data *d, struct adv_player *p, int vy, int pose)
{
	adv_player_cancel_moves(g, d, p);
	p->flags = (p->flags & ~ADV_ON_OBJECT) | ADV_IN_AIR;
	p->vy = (int16_t)vy;
	p->pose = (int8_t)pose;
	adv_player_resize(p, ADV_STANDING);
}

void adv_keep_off_wall(const struct game_state *g, const struct game_data *d, struct adv_player *p,
                       enum adv_way side, int gap)
{
	int room = adv_terrain_sense_near(adv_level_of(g, d), adv_player_px(p) + adv_way_dx(side) * gap,
	                                  adv_player_py(p), p->layer, side, NULL);
	if (room < 0)
		p->x += q8_from_px(adv_way_dx(side) * room);
}

void adv_take_control(struct adv_player *p)
{
	p->flags |= ADV_NO_CONTROL;
	p->held = p->pressed = 0;
}

/* Both buttons count as held, so that one that is down already makes no jump or attack. */
void adv_return_control(struct adv_player *p)
{
	p->flags &= ~ADV_NO_CONTROL;
	p->held |= BUTTON_A | BUTTON_B;
}
