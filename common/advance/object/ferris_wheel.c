/* One platform of a wheel, on an arm that turns about its place by the act's clock. The first data byte says
 * where on the wheel it starts, and the second how fast it goes. The longer of its two lengths is the arm's,
 * and chooses the direction. Original: Task_FerrisWheel. */
#include "advance/engine/table.h"
#include "advance/object/object.h"
#include "advance/stage/act.h"

enum { TILES = 18, HUB_ANIM = 530, HUB_TILE = 385, LINK_ANIM = 531, LINK_TILE = 389, ARM_PARTS = 3 };
enum { START_POINTS = 16, ARM_BITS = 11 }; /* the arm is measured in 2,048ths of a pixel */
enum { BALL_HEIGHT = 15, STANDING_HEIGHT = 20, SAG_STEPS = 16, SAG_SCALE = 2500 };

struct wheel {
	struct adv_look hub, link;
	int32_t arm_x, arm_y;
	bool ridden[2];
	uint8_t sag;
};

extern const struct adv_kind adv_ferris_wheel_kind;

static struct adv_look first_frame(struct game_state *g, const struct game_data *d, unsigned tile,
                                   unsigned anim)
{
	struct adv_sprite s;
	adv_sprite_init_at(&s, tile, anim, 0, ADV_OBJECT_ORDER);
	adv_sprite_step(g, d, &s);
	return s.look;
}

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	int anim = adv_table_number(g, d, ADV_TABLE_WHEELANIMS, g->stage.level);
	if (anim < 0)
		return;
	struct adv_task *t = adv_object_add(g, &adv_ferris_wheel_kind, place, TILES, (unsigned)anim, 0);
	struct wheel *wheel = ADV_STATE(struct wheel, t);
	adv_sprite_step(g, d, &t->sprite);
	wheel->hub = first_frame(g, d, HUB_TILE, HUB_ANIM);
	wheel->link = first_frame(g, d, LINK_TILE, LINK_ANIM);
}

static void turn_arm(const struct game_state *g, const struct game_data *d, struct wheel *wheel,
                     const struct adv_place *place)
{
	int speed = (int8_t)place->data[1] * (place->data[2] > place->data[3] ? 1 : -1);
	uint32_t half_steps = (uint32_t)speed * g->stage.ticks;
	int turn = (int)(half_steps / 2 % ADV_TURN) + place->data[0] % START_POINTS * ADV_TURN / START_POINTS;
	int length = max32(place->data[2], place->data[3]);
	wheel->arm_x = adv_fine_sin(d, turn) * length;
	wheel->arm_y = adv_fine_cos(d, turn) * length;
}

/* Sets a player against the platform at (x, y); true if they ride it. */
static bool meet(struct game_state *g, const struct game_data *d, struct adv_task *t, int x, int y,
                 struct adv_player *p)
{
	struct wheel *wheel = ADV_STATE(struct wheel, t);
	if (p->flags & ADV_DEAD)
		return false;
	adv_solid_ledge(g, d, t, x, y, p);
	bool rides = adv_stands_on(t, p);
	wheel->sag = (uint8_t)clamp32(wheel->sag + (rides ? 1 : -1), 0, SAG_STEPS);
	if (rides)
		p->y = q8_from_px(y -
		                  (p->flags & (ADV_REVVING | ADV_CURLED) ? BALL_HEIGHT : STANDING_HEIGHT));
	return rides;
}

static void show_part(struct game_state *g, struct adv_look look, int x, int y)
{
	struct adv_sprite s = { .look = look };
	adv_sprite_place(g, &s, x, y);
	adv_show(g, &s);
}

static void show_arm(struct game_state *g, const struct wheel *wheel, int x, int y)
{
	show_part(g, wheel->hub, x, y);
	for (int i = 1; i < ARM_PARTS; i++)
		show_part(g, wheel->link, x + (wheel->arm_x / ARM_PARTS * i >> ARM_BITS),
		          y + (wheel->arm_y / ARM_PARTS * i >> ARM_BITS));
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct wheel *wheel = ADV_STATE(struct wheel, t);
	int32_t before = wheel->arm_x;
	turn_arm(g, d, wheel, &t->place);
	int x = t->place.x + (wheel->arm_x >> ARM_BITS);
	int y = t->place.y + (wheel->arm_y >> ARM_BITS);
	/* The odd frames make up for the rounding down. */
	q8 moved = ((wheel->arm_x - before) >> (ARM_BITS - 8)) + (q8)(g->stage.ticks % 2);
	for (int i = 0; i < g->player_count; i++) {
		if (wheel->ridden[i])
			g->player[i].x += moved;
		wheel->ridden[i] = meet(g, d, t, x, y, &g->player[i]);
	}
	if (adv_out_of_range(g, x, y) && adv_task_despawn_if_far(g, t))
		return;
	int sag = adv_fine_sin(d, wheel->sag * (ADV_TURN / 4 / SAG_STEPS)) / SAG_SCALE;
	show_part(g, t->sprite.look, x, y + sag);
	adv_sprite_place(g, &t->sprite, x, y);
	if (!adv_act_of(g)->objects->ferris_wheel.bare)
		show_arm(g, wheel, t->place.x, t->place.y);
}

const struct adv_kind adv_ferris_wheel_kind = {
	.name = "ferris-wheel", .spawn = spawn, .step = step, .heap_size = 184
};
