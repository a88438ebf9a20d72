/* The eight pipes that slide into the Egg Ball's arena, and out again after the fight.
 * Original: Task_PipeExtend. */
#include "advance/object/object.h"
#include "advance/zone/casino_paradise/egg_ball.h"

enum { STOWED, OUT };
enum { PRIORITY = 0x2200, ANIM = 593, TILES = 28, ORDER = 14, SECOND_ART_ORDER = 18 };
enum { PIPES = 8, SOLID_PIPES = 2, SECOND_ART = 2 }; /* the last is a bit of a pipe's number */
enum { ROW_BYTES = 8, FLIP_X = 1 << 10, FLIP_Y = 1 << 11, BEHIND_PLANES = 1 << 12 };
enum { STOWED_FRAMES = 90, LEAVING_BITS = 4 };

struct pipe {
	int16_t x, y;          /* from where it is in the fight */
	int8_t stow_x, stow_y; /* the same before and after */
	uint8_t time;
	bool solid;
};

extern const struct adv_kind adv_egg_ball_pipe_kind;

static void set_flips_and_priority(struct adv_sprite *s, unsigned flags)
{
	adv_sprite_set_flag(s, ADV_FLIP_X, flags & FLIP_X);
	adv_sprite_set_flag(s, ADV_FLIP_Y, flags & FLIP_Y);
	s->look.priority += (flags & BEHIND_PLANES) != 0;
}

/* The first pipe of each art owns the tiles that the rest show. */
void adv_ball_pipes_add(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	const uint8_t *table = adv_table(g, d, ADV_TABLE_EGGBALL);
	unsigned tile[2] = { 0 };
	for (size_t i = 0; table && i < PIPES; i++) {
		const uint8_t *row = table + ADV_BALL_PIPES + i * ROW_BYTES;
		int8_t x = (int8_t)table[ADV_BALL_STOWS + 2 * i],
		       y = (int8_t)table[ADV_BALL_STOWS + 2 * i + 1];
		struct adv_task *t = adv_task_add(g, &adv_egg_ball_pipe_kind, PRIORITY);
		t->place.x = (int16_t)(place->x + le16(row));
		t->place.y = (int16_t)(place->y + le16(row + 2));
		*ADV_STATE(struct pipe, t) = (struct pipe){ x, y, x, y, .solid = i < SOLID_PIPES };

		bool second = i & SECOND_ART;
		unsigned order = second ? SECOND_ART_ORDER : ORDER;
		if (i == 0 || i == SECOND_ART)
			adv_sprite_init(g, &t->sprite, TILES, ANIM, row[4], order);
		else
			adv_sprite_init_at(&t->sprite, tile[second], ANIM, row[4], order);
		tile[second] = t->sprite.look.tile;
		set_flips_and_priority(&t->sprite, le16(row + 6));
	}
}

/* False once it is stowed again. */
static bool slide(const struct game_state *g, struct pipe *pipe)
{
	if (g->boss.egg_ball.hits < ADV_BALL_HITS) {
		pipe->x = (int16_t)(pipe->x - clamp32(pipe->x, -1, 1));
		pipe->y = (int16_t)(pipe->y - clamp32(pipe->y, -1, 1));
		return true;
	}
	pipe->x = (int16_t)(pipe->x + (pipe->stow_x >> LEAVING_BITS));
	pipe->y = (int16_t)(pipe->y + (pipe->stow_y >> LEAVING_BITS));
	return pipe->x != pipe->stow_x || pipe->y != pipe->stow_y;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct pipe *pipe = ADV_STATE(struct pipe, t);
	if (t->phase == STOWED) {
		t->phase = ++pipe->time == STOWED_FRAMES ? OUT : STOWED;
		return;
	}
	if (!slide(g, pipe)) {
		adv_task_remove(g, t);
		return;
	}
	int x = (int16_t)(t->place.x + pipe->x), y = (int16_t)(t->place.y + pipe->y);
	for (int i = 0; i < g->player_count && pipe->solid; i++)
		adv_solid_block(g, d, t, x, y, &g->player[i]);
	adv_sprite_place(g, &t->sprite, x, y);
	adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_egg_ball_pipe_kind = { .name = "egg-ball-pipe", .step = step, .heap_size = 76 };
