#include "entry.h"

enum {
	TITLE_WITH_MUSIC = 1,
	START_SIZE = 4,
	CHARACTERS_SETTLE = 80, /* frames until the character select takes buttons */
	CHARACTERS_TURN = 20,   /* frames that it takes to turn to the next one, with some to spare */
};

/* The cheat at the character select that lets Tails follow; it ends on Sonic again. */
static const uint16_t follower_code[] = { BUTTON_UP, BUTTON_RIGHT, BUTTON_DOWN, BUTTON_RIGHT,
	                                  BUTTON_L,  BUTTON_RIGHT, BUTTON_R,    BUTTON_RIGHT };

static void skip_to_title(struct act *act)
{
	const struct adv_landmarks *m = act->marks;
	for (uint32_t at = ADV_SAVE_LANGUAGE; at < m->swap_offset - 1; at++)
		console_write(act->console, m->save + at, 1, ADV_LANGUAGE_ENGLISH);
	*console_r0(act->console) = TITLE_WITH_MUSIC;
	console_jump(act->console, m->title_screen);
}

static void on_first_screen(void *context)
{
	struct act *act = context;
	act->saw_logo = true;
	if (act->entry == ACT_BY_SHORTCUT && act->phase == ACT_IN_MENUS)
		skip_to_title(act);
}

/* A movie can come back from the character select, and then a demo may start an act. */
static void on_title(void *context)
{
	struct act *act = context;
	if (act->phase < ACT_BEING_MADE)
		act->phase = ACT_IN_MENUS;
}

static void on_characters(void *context)
{
	struct act *act = context;
	if (act->phase != ACT_IN_MENUS)
		return;
	act->phase = ACT_AT_CHARACTERS;
	if (act->entry == ACT_BY_SHORTCUT)
		*console_r0(act->console) = act->setup.character;
	act->characters_frame = act->menu_frames;
}

void entry_hear_song(struct act *act)
{
	if (act->phase == ACT_AT_CHARACTERS && (act->held & BUTTON_A) &&
	    act->menu_frames != act->characters_frame)
		act->phase = ACT_CHOSEN;
}

static unsigned choose_by_hand(const struct act *act, uint32_t frame)
{
	if (frame < CHARACTERS_SETTLE || frame % CHARACTERS_TURN != 0)
		return 0;
	size_t press = (frame - CHARACTERS_SETTLE) / CHARACTERS_TURN;
	if (act->setup.follower)
		return press < COUNT_OF(follower_code) ? follower_code[press] : BUTTON_A;
	return press < act->setup.character ? BUTTON_RIGHT : BUTTON_A;
}

unsigned entry_buttons(struct act *act)
{
	uint32_t frame = act->menu_frames++;
	if (act->phase >= ACT_CHOSEN || act->entry == ACT_BY_MOVIE)
		return 0;
	if (act->phase == ACT_AT_CHARACTERS && act->entry == ACT_BY_MENUS)
		return choose_by_hand(act, frame - act->characters_frame);
	/* Each screen on the way heeds one of the two. */
	return frame % 2 == 1 ? BUTTON_A | BUTTON_START : 0;
}

static void on_new_game(void *context)
{
	struct act *act = context;
	const struct adv_landmarks *m = act->marks;
	if (act->entry != ACT_BY_SHORTCUT || act->phase != ACT_CHOSEN)
		return;
	console_write(act->console, m->level, 1, act->setup.level);
	console_write(act->console, m->rng, 4, act->setup.seed);
	console_write(act->console, m->has_follower, 1, act->setup.follower);
}

static struct run_setup read_setup(const struct act *act)
{
	const struct adv_landmarks *m = act->marks;
	struct run_setup setup = {
		.level = (uint8_t)console_read(act->console, m->level, 1),
		.character = (uint8_t)console_read(act->console, m->character, 1),
		.seed = console_read(act->console, m->rng, 4),
		.score = console_read(act->console, m->score, 4),
		.lives = (uint8_t)console_read(act->console, m->lives, 1),
		.continues = (uint8_t)console_read(act->console, m->continues, 1),
	};
	setup.follower = setup.character == CHARACTER_SONIC && console_read(act->console, m->has_follower, 1);
	return setup;
}

static void on_act_start(void *context)
{
	struct act *act = context;
	const struct adv_landmarks *m = act->marks;
	if (act->phase != ACT_AT_CHARACTERS && act->phase != ACT_CHOSEN)
		return;
	act->phase = ACT_BEING_MADE;
	if (act->entry != ACT_BY_SHORTCUT) {
		act->setup = read_setup(act);
		return;
	}
	console_write(act->console, m->lives, 1, act->setup.lives);
	console_write(act->console, m->score, 4, act->setup.score);
	console_write(act->console, m->continues, 1, act->setup.continues);
	if (act->setup.has_start) {
		uint32_t start = m->starts + START_SIZE * act->setup.level;
		console_write(act->console, start, 2, (uint16_t)act->setup.start_x);
		console_write(act->console, start + 2, 2, (uint16_t)act->setup.start_y);
	}
}

void entry_attach(struct act *act)
{
	const struct adv_landmarks *m = act->marks;
	console_add_hook(act->console, m->logo_screen, on_first_screen, act);
	if (m->language_screen != m->logo_screen)
		console_add_hook(act->console, m->language_screen, on_first_screen, act);
	console_add_hook(act->console, m->title_screen, on_title, act);
	console_add_hook(act->console, m->character_screen, on_characters, act);
	console_add_hook(act->console, m->new_game, on_new_game, act);
	console_add_hook(act->console, m->start_act, on_act_start, act);
}
