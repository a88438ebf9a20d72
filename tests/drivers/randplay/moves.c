#include "randplay.h"

enum {
	SIDEWAYS = BUTTON_LEFT | BUTTON_RIGHT,
	UPRIGHT = BUTTON_UP | BUTTON_DOWN,
	RESET = BUTTON_A | BUTTON_B | BUTTON_SELECT | BUTTON_START,
	CARD_SKIPPABLE = 36, /* from this frame on a press ends the title card, */
	CARD_LEAVING = 11,   /* which then takes this long */
};

struct hands {
	uint32_t *frames;
	size_t left;
	unsigned heading;
	struct random *dice;
};

static int roll(struct hands *h, int low, int high)
{
	return dice_between(h->dice, low, high);
}

/* Holds the buttons for a time between the two bounds. */
static void hold(struct hands *h, unsigned buttons, int shortest, int longest)
{
	if ((buttons & RESET) == RESET)
		buttons &= ~BUTTON_SELECT;
	for (int frames = roll(h, shortest, longest); frames > 0 && h->left > 0; frames--, h->left--)
		*h->frames++ = (uint16_t)buttons;
}

/* Mostly onward, sometimes back or nowhere. */
static unsigned lean(struct hands *h)
{
	int chance = roll(h, 1, 10);
	if (chance <= 7)
		return h->heading;
	return chance <= 9 ? 0 : h->heading ^ SIDEWAYS;
}

static void run(struct hands *h)
{
	hold(h, h->heading, 15, 140);
}

static void turn(struct hands *h)
{
	h->heading ^= SIDEWAYS;
	hold(h, h->heading, 5, 70);
}

static void brake(struct hands *h)
{
	hold(h, h->heading, 30, 90);
	hold(h, h->heading ^ SIDEWAYS, 3, 30);
}

static void nudge(struct hands *h)
{
	for (int steps = roll(h, 1, 5); steps > 0; steps--) {
		hold(h, lean(h), 1, 8);
		hold(h, 0, 2, 14);
	}
}

static void rest(struct hands *h)
{
	hold(h, 0, 5, dice_percent(h->dice, 6) ? 600 : 50);
}

static void take_off(struct hands *h)
{
	unsigned way = lean(h);
	hold(h, way | BUTTON_A, 1, 26);
	hold(h, way, 1, 10);
}

static void jump(struct hands *h)
{
	take_off(h);
	hold(h, lean(h), 5, 45);
}

/* The insta-shield, a flight or a glide, by character; and then a climb, if there was a wall. */
static void second_jump(struct hands *h)
{
	take_off(h);
	for (int turns = roll(h, 1, 3); turns > 0; turns--)
		hold(h, lean(h) | BUTTON_A, 2, 60);
	if (dice_percent(h->dice, 40))
		hold(h, dice_percent(h->dice, 75) ? BUTTON_UP : BUTTON_DOWN, 10, 110);
}

static void flap(struct hands *h)
{
	take_off(h);
	unsigned way = lean(h);
	for (int beats = roll(h, 2, dice_percent(h->dice, 15) ? 60 : 12); beats > 0; beats--) {
		hold(h, way | BUTTON_A, 1, 4);
		hold(h, way, 2, 14);
	}
}

static void air_attack(struct hands *h)
{
	take_off(h);
	hold(h, BUTTON_B | (dice_percent(h->dice, 40) ? BUTTON_DOWN : lean(h)), 1, 8);
	hold(h, lean(h), 5, 40);
}

static void air_dash(struct hands *h)
{
	unsigned way = dice_percent(h->dice, 80) ? h->heading : h->heading ^ SIDEWAYS;
	hold(h, BUTTON_A, 4, 18);
	hold(h, way, 1, 4);
	hold(h, 0, 1, 4);
	hold(h, way, 3, 35);
}

static void stop(struct hands *h)
{
	hold(h, 0, 0, 45);
}

static void spin_dash(struct hands *h)
{
	stop(h);
	hold(h, BUTTON_DOWN, 2, 12);
	for (int revs = roll(h, 1, dice_percent(h->dice, 20) ? 24 : 5); revs > 0; revs--) {
		hold(h, BUTTON_DOWN | BUTTON_A, 1, 2);
		hold(h, BUTTON_DOWN, 1, 4);
	}
	hold(h, lean(h), 10, 90);
}

static void curl(struct hands *h)
{
	hold(h, h->heading, 20, 70);
	hold(h, BUTTON_DOWN, 2, 50);
}

static void attack(struct hands *h)
{
	if (dice_percent(h->dice, 60))
		stop(h);
	for (int blows = roll(h, 1, 5); blows > 0; blows--) {
		hold(h, BUTTON_B, 1, 4);
		hold(h, 0, 2, 22);
	}
	if (dice_percent(h->dice, 35))
		hold(h, BUTTON_A, 1, 15);
}

/* Amy's hammer jump, dash and slide. */
static void crouch_attack(struct hands *h)
{
	stop(h);
	hold(h, BUTTON_DOWN, 1, 12);
	hold(h, BUTTON_DOWN | (dice_percent(h->dice, 50) ? BUTTON_A : BUTTON_B), 1, 6);
	hold(h, lean(h), 2, 20);
	hold(h, dice_percent(h->dice, 50) ? BUTTON_B : 0, 1, 20);
}

static void look(struct hands *h)
{
	stop(h);
	hold(h, dice_percent(h->dice, 50) ? BUTTON_UP : BUTTON_DOWN, 4, dice_percent(h->dice, 30) ? 220 : 40);
}

static void pause_game(struct hands *h)
{
	hold(h, lean(h) | BUTTON_START, 1, 3);
	hold(h, dice_roll(h->dice) & (SIDEWAYS | BUTTON_A | BUTTON_B), 2, 20);
	hold(h, lean(h) | BUTTON_START, 1, 3);
	hold(h, lean(h), 1, 5);
}

static void mash(struct hands *h)
{
	int longest = roll(h, 1, 10);
	for (int presses = roll(h, 4, 24); presses > 0; presses--) {
		unsigned buttons = dice_roll(h->dice) & GBA_ALL_BUTTONS & ~BUTTON_START;
		hold(h, dice_percent(h->dice, 60) ? (buttons & ~SIDEWAYS) | h->heading : buttons, 1, longest);
	}
}

static void oppose(struct hands *h)
{
	static const uint16_t clashes[] = {
		SIDEWAYS, SIDEWAYS, UPRIGHT, SIDEWAYS | UPRIGHT, SIDEWAYS | BUTTON_DOWN, SIDEWAYS | BUTTON_UP
	};
	unsigned clash = clashes[roll(h, 0, COUNT_OF(clashes) - 1)];
	for (int presses = roll(h, 1, 4); presses > 0; presses--) {
		hold(h, clash, 1, 30);
		hold(h, clash | (dice_roll(h->dice) & (BUTTON_A | BUTTON_B)), 0, 12);
	}
}

/* How often each style makes each move, in the order of enum style. */
static const struct {
	void (*make)(struct hands *h);
	uint8_t weight[STYLE_FIGHTING + 1];
} moves[] = {
	{ run, { 40, 10, 6, 14, 6 } },       { turn, { 7, 8, 4, 6, 14 } },
	{ brake, { 4, 3, 1, 2, 1 } },        { nudge, { 4, 5, 1, 2, 5 } },
	{ rest, { 4, 3, 1, 2, 3 } },         { jump, { 24, 12, 4, 10, 36 } },
	{ second_jump, { 6, 10, 2, 5, 8 } }, { flap, { 2, 5, 1, 2, 2 } },
	{ air_attack, { 3, 8, 2, 3, 12 } },  { air_dash, { 3, 5, 1, 3, 3 } },
	{ spin_dash, { 7, 8, 2, 4, 3 } },    { curl, { 5, 5, 1, 3, 1 } },
	{ attack, { 4, 10, 2, 4, 6 } },      { crouch_attack, { 2, 6, 1, 3, 3 } },
	{ look, { 2, 3, 1, 1, 1 } },         { pause_game, { 1, 1, 1, 1, 1 } },
	{ mash, { 0, 3, 60, 4, 2 } },        { oppose, { 0, 2, 4, 40, 1 } },
};

static void make_any_move(struct hands *h, enum style style)
{
	int total = 0;
	for (size_t i = 0; i < COUNT_OF(moves); i++)
		total += moves[i].weight[style];
	size_t move = 0;
	for (int pick = roll(h, 1, total); pick > moves[move].weight[style]; move++)
		pick -= moves[move].weight[style];
	moves[move].make(h);
}

void moves_play(uint32_t *frames, size_t count, enum style style, unsigned heading, struct random *dice)
{
	struct hands h = { frames, count, heading, dice };
	if (dice_percent(dice, 90) || style == STYLE_FIGHTING) {
		hold(&h, 0, CARD_SKIPPABLE, CARD_SKIPPABLE + 8);
		hold(&h, heading, 1, 1);
		hold(&h, 0, CARD_LEAVING, 2 * CARD_LEAVING);
	}
	if (style == STYLE_FIGHTING)
		hold(&h, heading, 215, 250);
	else if (dice_percent(dice, 60))
		hold(&h, heading, 10, 90);
	while (h.left > 0) {
		make_any_move(&h, style);
		/* An act runs to the right. */
		if (dice_percent(dice, style == STYLE_FIGHTING ? 25 : 12))
			h.heading = BUTTON_RIGHT;
	}
}
