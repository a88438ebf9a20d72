/* A block that tosses whoever lands on it, and wobbles. Original: Task_BounceBlock. */
#include "advance/engine/table.h"
#include "advance/object/object.h"

enum { TILES = 12, SPEED = Q8(5) };
enum { WOBBLE_FRAMES = 30, WOBBLE_STEP = 90, WOBBLE_PX = 16 };

struct block {
	uint8_t wobble_left; /* frames */
	uint16_t turn;
};

extern const struct adv_kind adv_bounce_block_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	int anim = adv_table_number(g, d, ADV_TABLE_BOUNCEANIMS, g->stage.level);
	if (anim < 0)
		return;
	adv_sprite_step(g, d, &adv_object_add(g, &adv_bounce_block_kind, place, TILES, anim, 0)->sprite);
}

static bool toss(struct game_state *g, const struct game_data *d, const struct adv_task *t,
                 struct adv_player *p)
{
	if (!(adv_object_block(g, d, t, p) & ADV_MET_TOP))
		return false;
	p->flags &= ~(ADV_CURLED | ADV_ROLL_JUMP);
	adv_launch(g, d, p, -SPEED, ADV_POSE_TUMBLE);
	if (p->character == CHARACTER_AMY)
		p->flags |= ADV_HAMMER_JUMPING;
	if (p->held & (BUTTON_LEFT | BUTTON_RIGHT))
		adv_player_set(p, ADV_FACES_LEFT, p->held & BUTTON_LEFT);
	return true;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct block *block = ADV_STATE(struct block, t);
	bool wobbling = block->wobble_left;
	int y = t->place.y + (wobbling ? adv_fine_sin(d, block->turn) * WOBBLE_PX / Q8(64) : 0);
	bool tossed = false;
	for (int i = 0; i < g->player_count; i++)
		tossed |= toss(g, d, t, &g->player[i]);
	if (tossed) {
		*block = (struct block){ .wobble_left = WOBBLE_FRAMES };
		adv_sound(g, d, ADV_SONG_SPRING);
	}
	if (adv_out_of_range(g, t->place.x, y)) {
		adv_task_despawn(g, t);
		return;
	}
	adv_sprite_place(g, &t->sprite, t->place.x, y);
	if (wobbling) {
		block->turn += WOBBLE_STEP;
		block->wobble_left--;
		adv_sprite_step(g, d, &t->sprite);
	}
	adv_show(g, &t->sprite);
}

const struct adv_kind adv_bounce_block_kind = {
	.name = "bounce-block", .spawn = spawn, .step = step, .heap_size = 68
};
