#include "advance/original/entry.h"

#include "advance/original/screens.h"

enum {
	TITLE_WITH_MUSIC = 1,
	START_SIZE = 4,
	MOVIE_LEAD_IN = 360,    /* idle frames: more than the BIOS's intro, which some emulators show first */
	CHARACTERS_SETTLE = 80, /* frames until the character select takes buttons */
	CHARACTERS_TURN = 20,   /* frames that it takes to turn to the next one, with some to spare */
};

/* The cheat at the character select that lets Tails follow; it ends on Sonic again. */
static const uint16_t follower_code[] = { BUTTON_UP, BUTTON_RIGHT, BUTTON_DOWN, BUTTON_RIGHT,
	                                  BUTTON_L,  BUTTON_RIGHT, BUTTON_R,    BUTTON_RIGHT };

static void skip_to_title(struct act *act)
{
	const struct adv_landmarks *m = act->marks;
	for (uint32_t at = ADV_SAVE_LANGUAGE;
	     at < m->swap_offset - 1 && !emulator_read(act->emulator, m->save, 4); at++)
		emulator_write(act->emulator, m->save + at, 1, ADV_LANGUAGE_ENGLISH);
	*emulator_argument(act->emulator) = TITLE_WITH_MUSIC;
	emulator_jump(act->emulator, m->title_screen);
}

static void on_logo(void *context)
{
	struct act *act = context;
	adv_screens_note(act, ADV_SCENE_LOGO);
	if (act->request.mode == ORIGINAL_BY_SHORTCUT && act->phase == ACT_IN_MENUS)
		skip_to_title(act);
}

static void on_language(void *context)
{
	on_logo(context);
	adv_screens_note(context, ADV_SCENE_LANGUAGE);
}

/* A movie can come back from the character select, and then a demo may start an act. */
static void on_title(void *context)
{
	struct act *act = context;
	adv_screens_note(act, ADV_SCENE_TITLE);
	if (act->phase < ACT_BEING_MADE)
		act->phase = ACT_IN_MENUS;
}

static void on_characters(void *context)
{
	struct act *act = context;
	adv_screens_note(act, ADV_SCENE_SELECT);
	if (act->phase != ACT_IN_MENUS)
		return;
	act->phase = ACT_AT_CHARACTERS;
	act->characters_frame = act->menu_frames;
	if (act->request.mode != ORIGINAL_BY_SHORTCUT)
		return;
	*emulator_argument(act->emulator) = act->setup.character;
	for (uint32_t i = 0; i < COUNT_OF(act->saved_progress); i++) {
		uint32_t at = act->marks->save + ADV_SAVE_ACTS_CLEARED + 4 * i;
		act->saved_progress[i] = emulator_read(act->emulator, at, 4);
		emulator_write(act->emulator, at, 4, 0);
	}
}

void adv_entry_hear_song(struct act *act)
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

unsigned adv_entry_buttons(struct act *act)
{
	uint32_t frame = act->menu_frames++;
	if (act->phase >= ACT_CHOSEN || act->request.mode == ORIGINAL_BY_MOVIE)
		return 0;
	if (act->request.mode == ORIGINAL_BY_MENUS && frame < MOVIE_LEAD_IN)
		return 0;
	if (act->phase == ACT_AT_CHARACTERS && act->request.mode == ORIGINAL_BY_MENUS)
		return choose_by_hand(act, frame - act->characters_frame);
	/* Each screen on the way heeds one of the two. */
	return frame % 2 == 1 ? BUTTON_A | BUTTON_START : 0;
}

static void on_new_game(void *context)
{
	struct act *act = context;
	const struct adv_landmarks *m = act->marks;
	if (act->request.mode != ORIGINAL_BY_SHORTCUT || act->phase != ACT_CHOSEN)
		return;
	emulator_write(act->emulator, m->level, 1, act->setup.level);
	emulator_write(act->emulator, m->rng, 4, act->setup.seed);
	emulator_write(act->emulator, m->has_follower, 1, act->setup.follower);
	emulator_write(act->emulator, m->game_mode, 1, act->setup.time_attack);
	if (act->setup.easy)
		emulator_write(act->emulator, m->save + ADV_SAVE_DIFFICULTY, 1, true);
	if (act->setup.no_time_limit)
		emulator_write(act->emulator, adv_save_time_limit(m), 1, true);
	if (act->setup.emeralds)
		emulator_write(act->emulator, adv_save_emeralds(m), 1, (1u << act->setup.emeralds) - 1);
	for (uint32_t i = 0; i < CHARACTER_COUNT; i++) {
		uint32_t cleared = act->saved_progress[i / 2] >> i % 2 * 16 & UINT16_MAX;
		emulator_write(act->emulator, m->save + ADV_SAVE_ACTS_CLEARED + 2 * i, 2,
		               act->setup.unlocked && cleared < ADV_ACTS_TO_THE_MOON ? ADV_ACTS_TO_THE_MOON
		                                                                     : cleared);
	}
}

/* Calls the way into the special stage, as the spring would. */
static void on_game_made(void *context)
{
	enum { LINK_REGISTER = 14 };
	struct act *act = context;
	if (act->phase != ACT_BEING_MADE || !act->setup.special || act->checkpoint)
		return;
	act->checkpoint = emulator_read(act->emulator, act->marks->player + ADV_PLAYER_CHECKPOINT, 4);
	emulator_write(act->emulator, act->marks->stage_flags, 2,
	               0); /* the title card has barred the pause */
	emulator_argument(act->emulator)[LINK_REGISTER] = act->marks->game_made | 1;
	emulator_jump(act->emulator, act->marks->special_stage);
}

static struct run_setup read_setup(const struct act *act)
{
	const struct adv_landmarks *m = act->marks;
	struct run_setup setup = {
		.level = (uint8_t)emulator_read(act->emulator, m->level, 1),
		.character = (uint8_t)emulator_read(act->emulator, m->character, 1),
		.seed = emulator_read(act->emulator, m->rng, 4),
		.score = emulator_read(act->emulator, m->score, 4),
		.lives = (uint8_t)emulator_read(act->emulator, m->lives, 1),
		.continues = (uint8_t)emulator_read(act->emulator, m->continues, 1),
		.easy = emulator_read(act->emulator, m->save + ADV_SAVE_DIFFICULTY, 1) != 0,
		.no_time_limit = emulator_read(act->emulator, adv_save_time_limit(m), 1) != 0,
	};
	setup.follower =
		setup.character == CHARACTER_SONIC && emulator_read(act->emulator, m->has_follower, 1);
	return setup;
}

/* A sprite whose copy is lost would show the tiles that the menus left. */
static void pin_sprite_tiles(const struct act *act)
{
	enum { SPRITE_TILES = 0x06010000, SPRITE_TILES_END = 0x06018000 };
	for (uint32_t at = SPRITE_TILES; at < SPRITE_TILES_END; at += 4)
		emulator_write(act->emulator, at, 4, 0);
}

static void on_act_start(void *context)
{
	struct act *act = context;
	const struct adv_landmarks *m = act->marks;
	if (act->phase != ACT_AT_CHARACTERS && act->phase != ACT_CHOSEN)
		return;
	act->phase = ACT_BEING_MADE;
	if (act->request.pins)
		pin_sprite_tiles(act);
	if (act->request.mode != ORIGINAL_BY_SHORTCUT) {
		act->setup = read_setup(act);
		return;
	}
	emulator_write(act->emulator, m->lives, 1, act->setup.lives);
	emulator_write(act->emulator, m->score, 4, act->setup.score);
	emulator_write(act->emulator, m->continues, 1, act->setup.continues);
	if (act->setup.has_start) {
		uint32_t start = m->starts + START_SIZE * act->setup.level;
		emulator_write(act->emulator, start, 2, (uint16_t)act->setup.start_x);
		emulator_write(act->emulator, start + 2, 2, (uint16_t)act->setup.start_y);
	}
}

void adv_entry_attach(struct act *act)
{
	const struct adv_landmarks *m = act->marks;
	emulator_add_hook(act->emulator, m->logo_screen, on_logo, act);
	if (m->language_screen != m->logo_screen)
		emulator_add_hook(act->emulator, m->language_screen, on_language, act);
	emulator_add_hook(act->emulator, m->title_screen, on_title, act);
	emulator_add_hook(act->emulator, m->character_screen, on_characters, act);
	emulator_add_hook(act->emulator, m->new_game, on_new_game, act);
	if (act->setup.special)
		emulator_add_hook(act->emulator, m->game_made, on_game_made, act);
	emulator_add_hook(act->emulator, m->start_act, on_act_start, act);
}

bool adv_entry_menus_reach(const struct run_setup *setup, struct error *err)
{
	const struct run_setup fresh = RUN_SETUP_DEFAULT;
	const char *beyond = NULL;
	if (setup->level != fresh.level)
		beyond = "begin in another act than 1-1";
	else if (setup->has_start)
		beyond = "choose a start position";
	else if (setup->lives != fresh.lives || setup->score != fresh.score ||
	         setup->continues != fresh.continues)
		beyond = "set lives, score or continues";
	else if (setup->rings || setup->emeralds)
		beyond = "set rings or emeralds";
	else if (setup->time_attack || setup->special)
		beyond = "skip to a time attack or a special stage";
	else if (setup->save)
		beyond = "load one";
	else if (setup->unlocked)
		beyond = "unlock the acts";
	else if (setup->easy || setup->no_time_limit)
		return error_set(err, "a movie of a run does not visit the options; bake the run instead");
	return !beyond ||
	       error_set(err, "a movie starts at power-on with no save, where the menus cannot %s", beyond);
}

bool adv_entry_check_settings(const struct act *act, struct error *err)
{
	const struct adv_landmarks *m = act->marks;
	const struct {
		uint32_t address;
		const char *what;
	} settings[] = {
		{ m->game_mode, "is not a one-player game" },
		{ m->save + m->swap_offset, "swaps the buttons" },
	};
	for (size_t i = 0; i < COUNT_OF(settings); i++)
		if (emulator_read(act->emulator, settings[i].address, 1) != 0)
			return error_set(err, "the movie %s, which a .keys file cannot say",
			                 settings[i].what);
	return true;
}
