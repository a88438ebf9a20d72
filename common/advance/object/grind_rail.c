/* The two ends of a rail, which only a leading Sonic or Amy can grind, and the sparks. The grinding itself
 * is in player/rail.c. Original: grind_rail.c, Task_GrindEffect. */
#include "advance/object/object.h"
#include "advance/player/player.h"

enum { START = 19, END_PRIORITY = 0x900 };
enum { SLOWEST_START = Q8(0.5), LEAP_SPEED = Q8(7) };
enum { SPARKS_ANIM = 749, SPARKS_TILES = 16, SPARKS_ORDER = 8, SPARKS_PRIORITY = 0x2001 };
enum { GRIND_ANIM = 44, SPARKING_VARIANT = 1 };

extern const struct adv_kind adv_grind_rail_kind, adv_sparks_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	adv_task_place(g, &adv_grind_rail_kind, place->number == START ? ADV_PRIORITY_OBJECT : END_PRIORITY,
	               place);
}

static unsigned song_of(const struct adv_player *p)
{
	return p->character == CHARACTER_AMY ? ADV_SONG_AMY_GRIND : ADV_SONG_GRIND;
}

static void set_grinding(struct adv_player *p, bool on)
{
	adv_player_set(p, ADV_GRINDING, on);
	p->powers = (uint8_t)(on ? p->powers | ADV_ON_RAIL : p->powers & ~ADV_ON_RAIL);
	p->layer ^= ADV_LAYER_BACK;
	p->body.look.priority = on ? 1 : 2;
}

static void get_on(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (p->flags & ADV_GRINDING || p->vy < 0 || p->vx <= 0)
		return;
	p->vx = (int16_t)max32(p->vx, SLOWEST_START);
	set_grinding(p, true);
	adv_sound(g, d, song_of(p));
	struct adv_task *sparks = adv_task_add(g, &adv_sparks_kind, SPARKS_PRIORITY);
	adv_sprite_init(g, &sparks->sprite, SPARKS_TILES, SPARKS_ANIM, 0, SPARKS_ORDER);
}

/* The jump button in the first half of the end gives a higher leap than riding into the second does. */
static void get_off(struct game_state *g, const struct game_data *d, const struct adv_place *place,
                    struct adv_player *p)
{
	bool late = adv_player_px(p) > place->x + adv_place_length(place, 2) / 2;
	if (!(p->flags & ADV_GRINDING) || !(late || g->held & BUTTON_A))
		return;
	adv_sound_stop(g, d, song_of(p));
	adv_sound(g, d, ADV_SONG_JUMP);
	adv_player_cancel_moves(g, d, p);
	set_grinding(p, false);
	p->flags |= ADV_IN_AIR;
	p->vy = late ? -ADV_JUMP_SPEED : -LEAP_SPEED;
	p->pose = late ? ADV_POSE_TWIRL : ADV_POSE_RAIL_LEAP;
	if (!late)
		p->body.variant = 0;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_player *p = &g->player[0];
	/* QUIRK(rail-stays): for Tails and Knuckles a rail's ends never leave the task list. */
	if (p->character == CHARACTER_TAILS || p->character == CHARACTER_KNUCKLES || p->flags & ADV_DEAD)
		return;
	if (adv_player_within(p, adv_place_area(&t->place))) {
		if (t->place.number == START)
			get_on(g, d, p);
		else
			get_off(g, d, &t->place, p);
	}
	adv_task_despawn_if_far(g, t);
}

static void step_sparks(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	const struct adv_player *p = &g->player[0];
	if (!(p->flags & ADV_GRINDING)) {
		adv_task_remove(g, t);
	} else if (p->anim == GRIND_ANIM && p->variant == SPARKING_VARIANT) {
		adv_sprite_place(g, &t->sprite, adv_player_px(p), adv_player_py(p) + p->half_height);
		adv_sprite_set_flag(&t->sprite, ADV_FLIP_X, !(p->flags & ADV_FACES_LEFT));
		adv_step_and_show(g, d, &t->sprite);
	}
}

const struct adv_kind adv_grind_rail_kind = {
	.name = "grind-rail", .spawn = spawn, .step = step, .area = adv_place_area, .heap_size = 12
};
const struct adv_kind adv_sparks_kind = { .name = "sparks", .step = step_sparks, .heap_size = 48 };
