/* Random play in a special stage of Sonic Advance. Blind presses would seldom meet anything in the tube, so
 * this plays the game as it goes, and steers at the things ahead. */
#include "advance/special/special.h"
#include "randplay.h"

enum { PAD = BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN };
enum { FRAMES_IN_ACT = 60, PRESS_FRAMES = 2 };
enum gesture { AIM, AIM_AT_RING, COAST, DIVE, MASH, SPIN, PAUSE };

struct hands {
	struct random *dice;
	enum gesture gesture;
	unsigned held;
	int frames, trick_chance;
};

static unsigned towards(int32_t from, int to, unsigned less, unsigned more)
{
	enum { NEAR = 6 };
	int way = to - q8_to_px(from);
	return way < -NEAR ? less : way > NEAR ? more : 0;
}

static unsigned aim(struct game_state *g, const struct game_data *d, bool at_ring)
{
	enum { LEAD = 96 };
	const struct adv_special *s = adv_special_of(g);
	struct adv_special_row row = adv_special_row_at(d, s->number, 0);
	for (size_t i = 1; row.is != ADV_SPECIAL_GOAL && (row.at.z < q8_to_px(s->rider.at.z) + LEAD ||
	                                                  at_ring != (row.is == ADV_THING_RING));
	     i++)
		row = adv_special_row_at(d, s->number, i);
	/* At the rider's depth, a thing is seen at about 5/8 of its distance from the middle. */
	return towards(s->rider.at.x, row.at.x * 5 / 8, BUTTON_LEFT, BUTTON_RIGHT) |
	       towards(s->rider.at.y, row.at.y * 5 / 8, BUTTON_DOWN, BUTTON_UP);
}

static void choose(struct hands *h, bool is_paused)
{
	static const uint8_t gestures[] = { AIM,   AIM,  AIM,  AIM_AT_RING, AIM_AT_RING, COAST,
		                            COAST, DIVE, DIVE, MASH,        MASH,        SPIN };
	bool pauses = h->gesture != PAUSE && dice_percent(h->dice, is_paused ? 70 : 2);
	h->gesture = pauses ? PAUSE : gestures[dice_between(h->dice, 0, COUNT_OF(gestures) - 1)];
	h->frames = h->gesture >= SPIN ? PRESS_FRAMES : dice_between(h->dice, 4, 40);
	h->held = dice_roll(h->dice) & (PAD | BUTTON_A | BUTTON_B);
}

static unsigned buttons_for(struct hands *h, struct game_state *g, const struct game_data *d)
{
	bool rides = g->mode == ADV_MODE_SPECIAL_RIDE;
	if (h->frames-- == 0)
		choose(h, g->paused);
	if (rides && adv_special_of(g)->rider.trick_time && dice_percent(h->dice, h->trick_chance))
		return BUTTON_B;
	switch (h->gesture) {
	case AIM:
	case AIM_AT_RING: return rides ? aim(g, d, h->gesture == AIM_AT_RING) : 0;
	case DIVE: return (h->held & PAD) | BUTTON_A;
	case MASH: return h->held;
	case SPIN: return BUTTON_B;
	case PAUSE: return BUTTON_START;
	default: return 0;
	}
}

bool special_play(struct keys *run, struct cartridge *c, struct random *dice, struct error *err)
{
	static struct game_state g;
	struct hands h = { dice, .trick_chance = dice_between(dice, 0, 3) * 10 };
	run->setup.through = true;
	run->setup.emeralds = (uint8_t)dice_between(dice, 0, ADV_SPECIAL_STAGES);
	if (!cartridge_load(c, err) || !adv_start(&g, c->data, &run->setup, err))
		return false;
	size_t frame = 0;
	for (int in_act = 0; frame < run->count && in_act < FRAMES_IN_ACT; in_act += adv_in_act(&g)) {
		run->frames[frame] = buttons_for(&h, &g, c->data);
		adv_step(&g, c->data, run->frames[frame++]);
	}
	run->count = frame;
	return true;
}
