/* An item box. Its icon rises when it is broken, and gives the prize at the top. Original: Task_ItemBoxMain.
 */
#include "advance/effect/effects.h"
#include "advance/enemy/enemy.h"
#include "advance/extra/boost.h"
#include "advance/item/items.h"
#include "advance/object/solid.h"
#include "advance/stage/counters.h"

enum { RESTING, JOLTED, BROKEN };
enum { ANIM = 705, TILES = 16, ORDER = 18, ICON_ANIM = 706, ICON_TILES = 4 };
enum { JOLT = Q8(-1), RISE_FRAMES = 60, HOLD_FRAMES = 30 };

/* The numbers in an act's list. Higher ones belong to multiplayer and give nothing. */
enum prize { LIFE, SHIELD, MAGNET, INVINCIBILITY, SPEED_SHOES, SOME_RINGS, FIVE_RINGS, TEN_RINGS };

static const uint8_t some_rings[] = { 1, 5, 10, 20, 30, 40 };

struct box {
	struct adv_sprite icon;
	int16_t offset, vy; /* down from its place */
	uint8_t age;
};

extern const struct adv_kind adv_item_box_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	if (place->number == LIFE && g->setup.time_attack)
		return;
	struct adv_task *t = adv_task_place(g, &adv_item_box_kind, ADV_PRIORITY_OBJECT, place);
	struct adv_sprite *icon = &ADV_STATE(struct box, t)->icon;
	adv_sprite_init(g, &t->sprite, TILES, ANIM, 0, ORDER);
	adv_sprite_step(g, d, &t->sprite);
	/* The icons begin with a life for each character. */
	unsigned variant =
		place->number == LIFE ? g->player[0].character : place->number + ADV_CHARACTERS - 1;
	adv_sprite_init(g, icon, ICON_TILES, ICON_ANIM, variant, ORDER + 1);
	adv_sprite_step(g, d, icon);
}

static void give_rings(struct game_state *g, const struct game_data *d, int count)
{
	adv_add_rings(g, count);
	adv_sound(g, d, ADV_SONG_RING);
}

static void give(struct game_state *g, const struct game_data *d, enum prize prize)
{
	switch (prize) {
	case LIFE: adv_add_life(g); break;
	case SHIELD: adv_give_shield(g, d, ADV_SHIELD); break;
	case MAGNET: adv_give_shield(g, d, ADV_MAGNET); break;
	case INVINCIBILITY: adv_give_invincibility(g); break;
	case SPEED_SHOES: adv_give_speed_shoes(g); break;
	case SOME_RINGS: give_rings(g, d, some_rings[adv_random(g) % COUNT_OF(some_rings)]); break;
	case FIVE_RINGS: give_rings(g, d, 5); break;
	case TEN_RINGS: give_rings(g, d, 10); break;
	}
}

static void step_broken(struct game_state *g, const struct game_data *d, struct adv_task *t, struct box *box)
{
	if (++box->age > RISE_FRAMES + HOLD_FRAMES) {
		adv_task_remove(g, t);
		return;
	}
	if (box->age == RISE_FRAMES)
		give(g, d, t->place.number);
	adv_sprite_place(g, &box->icon, t->place.x, t->place.y + box->offset - min32(box->age, RISE_FRAMES));
	adv_show(g, &box->icon);
}

static void fall(const struct game_state *g, const struct game_data *d, struct adv_task *t, struct box *box)
{
	box->offset = (int16_t)(box->offset + q8_to_px(box->vy));
	box->vy = (int16_t)(box->vy + ADV_ENEMY_GRAVITY);
	int room = adv_room_below(g, d, t->place.x, t->place.y + box->offset, ADV_LAYER_BACK);
	if (room < 0) {
		box->offset = (int16_t)(box->offset + room);
		t->phase = RESTING;
	}
}

/* Only the leader can break or jolt it. Returns enum adv_met bits; the top means broken, not stood on. */
static unsigned meet_players(struct game_state *g, const struct game_data *d, struct adv_task *t, int y)
{
	struct adv_player *p = &g->player[0];
	if (p->flags & ADV_HELD)
		return 0;
	if (g->player_count == 2)
		adv_solid_block(g, d, t, t->place.x, y, &g->player[1]);
	if (p->boosting &&
	    adv_attack_touches(p, adv_rect_at(t->sprite.hitbox[ADV_HITBOX_BODY], t->place.x, y)))
		return ADV_MET_STRUCK;
	if (adv_is_attacking(p) && !adv_stands_on(t, p))
		return adv_solid_item_box(g, d, t, t->place.x, y, p);
	return adv_solid_block(g, d, t, t->place.x, y, p) & ADV_MET_BOTTOM;
}

static void break_open(struct game_state *g, const struct game_data *d, struct adv_task *t, int y)
{
	if (adv_stands_on(t, &g->player[1]))
		g->player[1].flags &= ~ADV_PUSHING;
	adv_solid_give_way(g, t);
	if (g->player[0].boosting)
		adv_boost_hit(g);
	adv_sound(g, d, ADV_SONG_ITEM_BOX);
	adv_cloud_add(g, t->place.x, y);
	t->phase = BROKEN;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct box *box = ADV_STATE(struct box, t);
	if (t->phase == BROKEN) {
		step_broken(g, d, t, box);
		return;
	}
	if (t->phase == JOLTED)
		fall(g, d, t, box);
	int x = t->place.x;
	int y = t->place.y + box->offset;
	unsigned met = meet_players(g, d, t, y);
	if (met & ADV_MET_BOTTOM) {
		box->vy = JOLT;
		t->phase = JOLTED;
	} else if (met & (ADV_MET_TOP | ADV_MET_STRUCK)) {
		break_open(g, d, t, y);
		return;
	}
	/* Above the screen the original counts the offset twice. */
	if (adv_out_of_range(g, x, y < g->camera.y ? y + box->offset : y) && adv_task_despawn_if_far(g, t))
		return;
	adv_sprite_place(g, &t->sprite, x, y);
	adv_sprite_place(g, &box->icon, x, y);
	adv_show(g, &t->sprite);
	adv_show(g, &box->icon);
}

static void drop(struct game_state *g, struct adv_task *t)
{
	adv_sprite_release(g, &ADV_STATE(struct box, t)->icon);
}

const struct adv_kind adv_item_box_kind = {
	.name = "item-box", .spawn = spawn, .step = step, .drop = drop, .heap_size = 116
};
