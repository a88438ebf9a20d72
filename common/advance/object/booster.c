/* Wheels in the ground that shoot a player along it, to the left if the second data byte is not 0.
 * Original: Task_Booster. */
#include "advance/object/object.h"
#include "advance/player/player.h"

enum { LEVEL = 31, SLOPING_LEFT, SLOPING_RIGHT, ON_WALL = 47, STEEP_RIGHT = 100, STEEP_LEFT };
enum { FAST_ENOUGH = Q8(9), SPEED = Q8(12) };

static const struct {
	uint8_t number;
	uint16_t anim;
	uint8_t variant, tiles;
} looks[] = {
	{ LEVEL, 471, 0, 8 },   { SLOPING_LEFT, 471, 2, 12 }, { SLOPING_RIGHT, 471, 1, 12 },
	{ ON_WALL, 472, 0, 8 }, { STEEP_RIGHT, 571, 0, 12 },  { STEEP_LEFT, 570, 0, 12 },
};

extern const struct adv_kind adv_booster_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	size_t i = 0;
	while (i < COUNT_OF(looks) - 1 && looks[i].number != place->number)
		i++;
	struct adv_task *t =
		adv_object_add(g, &adv_booster_kind, place, looks[i].tiles, looks[i].anim, looks[i].variant);
	adv_sprite_set_flag(&t->sprite, ADV_FLIP_X, place->data[1]);
}

static void boost(struct game_state *g, const struct game_data *d, struct adv_player *p, bool left)
{
	adv_player_cancel_moves(g, d, p);
	adv_sound(g, d, ADV_SONG_BOOSTER);
	if (p->pose < ADV_POSE_BALL || p->pose > ADV_POSE_SPIN_DASH_REV)
		p->pose = ADV_POSE_WALK;
	adv_player_set(p, ADV_FACES_LEFT, left);
	if (adv_forward(p, p->speed) < FAST_ENOUGH)
		p->speed = p->vx = (int16_t)adv_forward(p, SPEED);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_rect wheels = adv_rect_at(t->sprite.hitbox[ADV_HITBOX_BODY], t->place.x, t->place.y);
	for (int i = 0; i < g->player_count; i++) {
		struct adv_player *p = &g->player[i];
		if (!(p->flags & (ADV_DEAD | ADV_IN_AIR)) &&
		    adv_rects_touch(wheels, adv_player_outline(p, ADV_SIDE_GAP, -1)))
			boost(g, d, p, t->place.data[1]);
	}
	if (adv_object_stays(g, t))
		adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_booster_kind = { .name = "booster", .spawn = spawn, .step = step, .heap_size = 64 };
