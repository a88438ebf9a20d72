/* A ledge that falls apart tile by tile once it has been stood on. A first data byte other than 0 mirrors
 * it. Original: platform_crumbling.c. */
#include "advance/engine/table.h"
#include "advance/object/object.h"

enum { WAITING, LOOSE, CRUMBLING };
enum { COLUMNS = 8, TILES = 32, TILE_PX = 8, LOOSE_FRAMES = 30 };

struct ledge {
	int16_t time;
};

extern const struct adv_kind adv_crumbling_platform_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	int anim = adv_table_number(g, d, ADV_TABLE_CRUMBLEANIMS, g->stage.level);
	if (anim < 0)
		return;
	struct adv_sprite *s =
		&adv_object_add(g, &adv_crumbling_platform_kind, place, TILES, anim, 0)->sprite;
	adv_sprite_set_flag(s, ADV_FLIP_X, place->data[0]);
	adv_sprite_step(g, d, s);
}

/* The last tile goes first, and then one a frame. */
static int fallen(int tile, int time)
{
	int frames = max32(time - (TILES - 1 - tile), 0);
	return (int16_t)q8_mul(frames * ADV_GRAVITY, frames);
}

static void show_tiles(struct game_state *g, const struct game_data *d, const struct adv_sprite *s, int time)
{
	struct adv_look look = adv_loose_tile_look(d, s);
	for (int i = 0; i < TILES && s->look.y + fallen(i, time) <= ADV_VIEW_HEIGHT; i++, look.tile++) {
		int x = i % COLUMNS * TILE_PX;
		int y = s->look.y + i / COLUMNS * TILE_PX + fallen(i, time);
		if (s->look.y + fallen(i, time) > GBA_HEIGHT)
			look.flags |= ADV_CUT_OFF;
		look.x = (int16_t)(s->look.x + (look.flags & ADV_FLIP_X ? -x - TILE_PX : x));
		look.y = (int16_t)y;
		adv_video_show_piece(&g->video, look, ADV_FORM(0, 0));
	}
}

static void crumble(struct game_state *g, const struct game_data *d, struct adv_task *t, int time)
{
	if (time <= TILES)
		adv_object_stand_on(g, d, t, false);
	if (adv_out_of_range(g, t->place.x, g->camera.y)) {
		adv_task_despawn(g, t);
		return;
	}
	if (time == TILES)
		adv_solid_give_way(g, t);
	adv_sprite_place(g, &t->sprite, t->place.x, t->place.y);
	if (time < TILES || t->sprite.look.y + fallen(0, time) <= GBA_HEIGHT)
		show_tiles(g, d, &t->sprite, time);
	else if (time > TILES)
		adv_task_despawn(g, t);
	else /* QUIRK(ledge-never-returns): one that is below the screen as it gives way is gone for good. */
		adv_task_remove(g, t);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct ledge *ledge = ADV_STATE(struct ledge, t);
	if (t->phase == CRUMBLING) {
		crumble(g, d, t, ++ledge->time);
		return;
	}
	bool trodden = adv_object_stand_on(g, d, t, t->phase == WAITING);
	if (t->phase == WAITING) {
		t->phase = trodden ? LOOSE : WAITING;
	} else if (ledge->time++ > LOOSE_FRAMES) {
		t->phase = CRUMBLING;
		ledge->time = 0;
		adv_sound(g, d, ADV_SONG_CRUMBLE);
	}
	if (adv_object_stays(g, t))
		adv_show(g, &t->sprite);
}

const struct adv_kind adv_crumbling_platform_kind = {
	.name = "crumbling-platform", .spawn = spawn, .step = step, .heap_size = 64
};
