/* A ship that swings on a chain. A player can stand on it, and on the hook that it hangs from.
 * Original: Task_ShipSwing. */
#include "advance/object/object.h"

enum { PRIORITY = 0x7000, SHIP_ANIM = 491, SHIP_TILES = 30, SHIP_ORDER = 4 };
enum { HOOK_ANIM = 490, HOOK_TILES = 9, LINK_ANIM = 489, LINK_TILES = 1, LINKS = 5 };
enum { HALF_PERIOD = 128, SWING_LAG = 252, LINK_PERCENT = 110, LINK_BITS = 10 };
enum { ABOVE_HOOK = 4, DECK_HEIGHT = 5, LEAVE_FRAMES = 5 };

struct rider {
	int16_t ship_x;  /* when they last stood on it */
	uint8_t leaving; /* frames until they can land on it again */
	bool on_ship : 1, on_hook : 1;
};

struct ship {
	struct adv_sprite hook; /* its second solid */
	struct adv_look link;
	struct rider rider[2];
};

extern const struct adv_kind adv_pirate_ship_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_task *t = adv_task_place(g, &adv_pirate_ship_kind, PRIORITY, place);
	struct ship *ship = ADV_STATE(struct ship, t);
	adv_sprite_init(g, &t->sprite, SHIP_TILES, SHIP_ANIM, 0, SHIP_ORDER);
	adv_sprite_init(g, &ship->hook, HOOK_TILES, HOOK_ANIM, 0, ADV_OBJECT_ORDER);
	adv_sprite_step(g, d, &t->sprite);
	adv_sprite_step(g, d, &ship->hook);
	ship->link = adv_prop_add(g, d, LINK_TILES, LINK_ANIM, 0, ADV_OBJECT_ORDER);
}

/* From one link to the next, in 1,024ths of a pixel. The ship passes lower one way than the other. */
static struct adv_swing link_of(const struct game_state *g, const struct game_data *d)
{
	int time = (int)(g->stage.ticks % (2 * HALF_PERIOD));
	bool back = time > HALF_PERIOD;
	int phase = (back ? 2 * HALF_PERIOD - time : time) * (ADV_TURN / 2 / HALF_PERIOD);
	int sag = adv_fine_sin(d, phase) >> 8;
	int turn = (adv_fine_sin(d, phase - SWING_LAG) >> 7) * 2;
	return (struct adv_swing){ adv_fine_sin(d, turn) * LINK_PERCENT / 100,
		                   (adv_fine_cos(d, turn) + (back ? sag : -sag)) * LINK_PERCENT / 100 };
}

static void step_off(struct adv_player *p)
{
	p->flags &= ~(ADV_ON_OBJECT | ADV_PUSHING);
}

static void meet_hook(struct game_state *g, const struct game_data *d, struct adv_task *t,
                      struct adv_player *p)
{
	struct ship *ship = ADV_STATE(struct ship, t);
	struct rider *rider = &ship->rider[p->index];
	if (p->y >= q8_from_px(t->place.y - ABOVE_HOOK))
		return;
	bool stands = adv_solid_second_ledge(g, d, t, t->place.x, t->place.y, p);
	if (rider->on_hook && !stands)
		step_off(p);
	rider->on_hook = stands;
}

static void meet_ship(struct game_state *g, const struct game_data *d, struct adv_task *t, int x, int y,
                      struct adv_player *p)
{
	struct rider *rider = &ADV_STATE(struct ship, t)->rider[p->index];
	if (rider->leaving) {
		rider->leaving--;
		return;
	}
	bool stands = adv_solid_ledge(g, d, t, x, y, p);
	if (rider->on_ship && stands) {
		p->x += q8_from_px(x - rider->ship_x);
		p->y = q8_from_px(y - DECK_HEIGHT);
	} else if (rider->on_ship) {
		rider->leaving = LEAVE_FRAMES;
		step_off(p);
	}
	rider->on_ship = stands;
	rider->ship_x = (int16_t)x;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct ship *ship = ADV_STATE(struct ship, t);
	if (adv_task_despawn_if_far(g, t))
		return;
	adv_sprite_place(g, &ship->hook, t->place.x, t->place.y);
	adv_show(g, &ship->hook);

	struct adv_swing way = link_of(g, d);
	int x = 0, y = 0;
	for (int i = 1; i <= LINKS; i++) {
		x = t->place.x + (i * way.x >> LINK_BITS);
		y = t->place.y + (i * way.y >> LINK_BITS);
		ship->link.order = i == LINKS ? SHIP_ORDER - 1 : ADV_OBJECT_ORDER;
		adv_prop_show(g, ship->link, x, y);
	}
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (p->flags & ADV_DEAD)
			continue;
		meet_hook(g, d, t, p);
		meet_ship(g, d, t, x, y, p);
	}
	adv_sprite_place(g, &t->sprite, x, y);
	adv_show_mirrored(g, &t->sprite);
}

static void drop(struct game_state *g, struct adv_task *t)
{
	struct ship *ship = ADV_STATE(struct ship, t);
	adv_sprite_release(g, &ship->hook);
	adv_tiles_free(&g->video, ship->link.tile);
}

const struct adv_kind adv_pirate_ship_kind = { .name = "pirate-ship",
	                                       .spawn = spawn,
	                                       .step = step,
	                                       .drop = drop,
	                                       .heap_size = 168,
	                                       .second_floor_shift = 96 };
