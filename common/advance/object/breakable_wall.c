/* A wall that any attack knocks to pieces. A first data byte other than 0 mirrors it.
 * Original: breakable_wall.c. */
#include "advance/engine/table.h"
#include "advance/extra/boost.h"
#include "advance/object/object.h"

enum { STANDING, FALLING };
enum { COLUMNS = 4, ROWS = 8, TILE_PX = 8, ORDER = 15 };
enum { COLUMN_DELAY = 10, ROW_DELAY = 2, HOP = Q8(-2), SLOWEST = Q8(1) };

struct wall {
	int16_t time, vx;
};

extern const struct adv_kind adv_breakable_wall_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	int anim = adv_table_number(g, d, ADV_TABLE_WALLANIMS, g->stage.level);
	if (anim < 0)
		return;
	struct adv_sprite *s =
		&adv_object_add(g, &adv_breakable_wall_kind, place, COLUMNS * ROWS, anim, 0)->sprite;
	s->look.order = ORDER;
	adv_sprite_set_flag(s, ADV_FLIP_X, place->data[0]);
	adv_sprite_step(g, d, s);
}

static bool breaks(const struct adv_task *t, const struct adv_player *p)
{
	struct adv_rect wall = adv_rect_at(t->sprite.hitbox[ADV_HITBOX_BODY], t->place.x, t->place.y);
	return t->sprite.has_hitbox[ADV_HITBOX_BODY] && !(p->flags & ADV_DEAD) && adv_is_attacking(p) &&
	       (adv_attack_touches(p, wall) ||
	        adv_rects_touch(wall, adv_player_outline(p, ADV_SIDE_GAP, -1)));
}

static void knock_down(struct game_state *g, const struct game_data *d, struct adv_task *t,
                       struct adv_player *p)
{
	if (p->flags & ADV_IN_AIR)
		adv_rebound(p);
	if (p->boosting)
		adv_boost_hit(g);
	adv_sound(g, d, ADV_SONG_CRUMBLE);
	int vx = p->vx >> 1;
	if (vx == 0)
		vx = t->place.x < adv_player_px(p) ? -SLOWEST : SLOWEST;
	ADV_STATE(struct wall, t)->vx = (int16_t)vx;
	t->phase = FALLING;
}

/* The tiles fly off from the bottom up, starting on the side that was struck. False once the top tile of that
 * side has fallen below the screen. */
static bool show_tiles(struct game_state *g, const struct game_data *d, const struct adv_sprite *s,
                       const struct wall *wall)
{
	bool mirrored = s->look.flags & ADV_FLIP_X;
	struct adv_look whole = adv_loose_tile_look(d, s);
	for (int i = 0; i < COLUMNS * ROWS; i++) {
		int row = i / COLUMNS;
		int column = i % COLUMNS;
		int rank = wall->vx >= 0 ? column : COLUMNS - 1 - column;
		int frames = max32(wall->time - rank * COLUMN_DELAY - (ROWS - 1 - row) * ROW_DELAY, 0);
		int top = whole.y + (int16_t)q8_mul(frames, frames * ADV_GRAVITY + HOP);
		struct adv_look look = whole;
		if (frames > 0 && top > GBA_HEIGHT) {
			if (row == 0 && rank == 0)
				return false;
			look.flags |= ADV_CUT_OFF;
		}
		look.tile += row * COLUMNS + (mirrored ? COLUMNS - 1 - column : column);
		look.x = (int16_t)(whole.x + (column - mirrored * COLUMNS) * TILE_PX +
		                   q8_mul(frames, wall->vx));
		look.y = (int16_t)(top + row * TILE_PX);
		adv_video_show_piece(&g->video, look, ADV_FORM(0, 0));
	}
	return true;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (t->phase == FALLING) {
		struct wall *wall = ADV_STATE(struct wall, t);
		wall->time++;
		adv_sprite_place(g, &t->sprite, t->place.x, t->place.y);
		if (adv_out_of_range(g, t->place.x, g->camera.y) || !show_tiles(g, d, &t->sprite, wall))
			adv_task_despawn(g, t);
		return;
	}
	for (struct adv_player *p = g->player; p < g->player + g->player_count && t->phase == STANDING; p++) {
		if (breaks(t, p))
			knock_down(g, d, t, p);
		else
			adv_solid_wall(g, d, t, t->place.x, t->place.y, p);
	}
	if (adv_object_stays(g, t))
		adv_show(g, &t->sprite);
}

const struct adv_kind adv_breakable_wall_kind = {
	.name = "breakable-wall", .spawn = spawn, .step = step, .heap_size = 68
};
