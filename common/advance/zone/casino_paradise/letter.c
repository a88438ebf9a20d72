/* A block with a letter on it, which comes and goes. Its data bytes are the letter, the pace, and how many
 * frames it runs behind the act's clock. Original: Task_SegaSonicLetter. */
#include "advance/object/object.h"

enum { LETTER, PACE, DELAY };                 /* data bytes */
enum { FADING, COMING, GONE, LIT, VARIANTS }; /* of each letter */
enum { ANIM = 492, TILES = 16, PACES = 4, LONGEST_PERIOD = 500, PERIOD_STEP = 100 };
enum { COMING_FRAMES = 58, CHANGING_FRAMES = 161 }; /* it is lit for half of the rest, and gone for half */

extern const struct adv_kind adv_letter_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	unsigned variant = place->data[LETTER] * VARIANTS + FADING;
	adv_sprite_step(g, d, &adv_object_add(g, &adv_letter_kind, place, TILES, ANIM, variant)->sprite);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (!adv_object_stays(g, t))
		return;
	int period = LONGEST_PERIOD - t->place.data[PACE] % PACES * PERIOD_STEP;
	int steady = (period - CHANGING_FRAMES) / 2;
	const int start[VARIANTS] = { [COMING] = 0,
		                      [LIT] = COMING_FRAMES,
		                      [FADING] = COMING_FRAMES + steady,
		                      [GONE] = period - steady };
	int time = (int32_t)(g->stage.ticks - t->place.data[DELAY]) % period;
	for (unsigned i = 0; i < VARIANTS; i++)
		if (time == start[i])
			adv_sprite_play(&t->sprite, ANIM, t->place.data[LETTER] * VARIANTS + i);

	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (time < 0 || time >= start[GONE]) {
			if (adv_sprite_touches(&t->sprite, t->place.x, t->place.y, p))
				p->flags &= ~ADV_ON_OBJECT;
		} else if (time != start[COMING] && time != start[FADING]) {
			adv_object_block(g, d, t, p);
		}
	}
	adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_letter_kind = { .name = "letter", .spawn = spawn, .step = step, .heap_size = 68 };
