#include "advance/original/landmarks.h"

#include "gba/rom.h"
#include <inttypes.h>

enum {
	IWRAM = 0x03000000,
	DISPLAY_STATUS = 0x04000004,
	KEY_REGISTER = 0x04000130,
	RNG_MULTIPLIER = 0x196225,
	CODE_SPAN = 1 << 20, /* the game's code lies within this distance of its main routine */
	MAX_MAINS = 16,
	BRANCH_IF_NOT_ZERO_BACK = 0xD180,
	LOAD_BYTE = 0x7800,
	LOAD_CONSTANT_TO_R0 = 0x4800,
	LOAD_HALF_AT_R0_TO_R1 = 0x8801,
};

/* Places in the lists of a routine's calls and of its constants. */
enum { MAIN_SET_UP = 1, MAIN_LOOP, MAIN_CALLS };
enum { LOOP_MIX, LOOP_READ_BUTTONS, LOOP_RUN_TASKS = 3, LOOP_AWAIT_BLANK };
enum { LOOP_ENGINE_FLAGS, LOOP_COPIES_PENDING = 2 };
enum { INPUT_HELD = 3, TASKS_LIST = 1, SPAWN_STARTS = 1 };
enum {
	SET_UP_STAGE_FLAGS = 4,
	SET_UP_HAS_FOLLOWER = 6,
	SET_UP_ACT_TASK = 9,
	SET_UP_PLAYER,
	SET_UP_FOLLOWER,
	SET_UP_CAMERA
};
enum { SET_UP_CONTINUES = 15, SET_UP_GAME_MODE, SET_UP_SCREEN_CALLS = 4 };
enum { NEW_GAME_SCORE, NEW_GAME_LIVES, NEW_GAME_LEVEL = 3, NEW_GAME_SAVE = 6 };
enum { START_RINGS = 2, START_CHARACTER = 5 };

struct search {
	const struct rom *rom;
	struct adv_landmarks *marks;
	struct error *err;
};

static bool missing(const struct search *s, const char *what)
{
	return error_set(s->err, "cannot find the game's code for %s", what);
}

typedef bool routine_test(const struct search *s, const struct thumb_routine *routine);

static bool find_routine(const struct search *s, routine_test *fits, struct thumb_routine *routine)
{
	uint32_t main = s->marks->main;
	for (uint32_t at = main - ROM_BASE < CODE_SPAN ? ROM_BASE : main; at < main + CODE_SPAN; at += 4)
		if (thumb_outline(s->rom, at, routine) && fits(s, routine))
			return true;
	return false;
}

static bool is_main_loop(const struct rom *rom, uint32_t entry, struct thumb_routine *loop)
{
	return thumb_outline(rom, entry, loop) && loop->call_count > LOOP_AWAIT_BLANK &&
	       loop->load_count > LOOP_COPIES_PENDING && loop->load[loop->load_count - 1] == DISPLAY_STATUS;
}

static uint32_t find_key_read(const struct rom *rom, const struct thumb_routine *input)
{
	for (uint32_t at = input->entry; at < input->end; at += 2)
		if ((thumb_at(rom, at) & 0xFF00) == LOAD_CONSTANT_TO_R0 &&
		    thumb_at(rom, at + 2) == LOAD_HALF_AT_R0_TO_R1)
			return at;
	return 0;
}

/* It clears five bytes, and steps to the second by 3 and to the third by -2. */
static uint32_t find_bridge_start(const struct search *s)
{
	enum { CLEAR_R3 = 0x2300, STORE_R3_AT_R1 = 0x700B, ADD_3_TO_R2 = 0x3203, TAKE_2_FROM_R2 = 0x3A02 };
	for (uint32_t at = s->marks->main; at < s->marks->main + CODE_SPAN; at += 2)
		if (thumb_at(s->rom, at) == CLEAR_R3 && thumb_at(s->rom, at + 2) == STORE_R3_AT_R1 &&
		    thumb_at(s->rom, at + 4) == ADD_3_TO_R2 && thumb_at(s->rom, at + 10) == TAKE_2_FROM_R2)
			return at;
	return 0;
}

static bool follow_main_loop(const struct search *s, uint32_t entry)
{
	struct adv_landmarks *m = s->marks;
	struct thumb_routine loop, input, tasks, mix, song;
	if (!is_main_loop(s->rom, entry, &loop))
		return missing(s, "the main loop");
	m->mix = loop.call[LOOP_MIX].target;
	m->read_buttons = loop.call[LOOP_READ_BUTTONS];
	m->run_tasks = loop.call[LOOP_RUN_TASKS];
	m->await_blank = loop.call[LOOP_AWAIT_BLANK];
	m->engine_flags = loop.load[LOOP_ENGINE_FLAGS];
	m->copies_pending = loop.load[LOOP_COPIES_PENDING];
	for (uint32_t at = m->await_blank.site; at < loop.end && !m->blank_spin; at += 2)
		if ((thumb_at(s->rom, at) & 0xFF80) == BRANCH_IF_NOT_ZERO_BACK)
			m->blank_spin = at;

	if (!thumb_outline(s->rom, m->read_buttons.target, &input) || input.load_count <= INPUT_HELD)
		return missing(s, "reading the buttons");
	m->held_buttons = input.load[INPUT_HELD];
	if (thumb_loads(&input, KEY_REGISTER))
		m->key_read = find_key_read(s->rom, &input);
	if (!thumb_outline(s->rom, m->run_tasks.target, &tasks) || tasks.load_count <= TASKS_LIST)
		return missing(s, "the task list");
	m->task_list = tasks.load[TASKS_LIST];
	if (!thumb_outline(s->rom, m->mix, &mix) || mix.call_count != 1 ||
	    !thumb_outline(s->rom, (mix.end + 3) & ~3u, &song) || song.call_count != 1)
		return missing(s, "the sound driver");
	m->mixer = mix.call[0];
	m->start_song = song.entry;
	return true;
}

/* It clears the main variables, looks for a save, and ends with a choice of first screens: the logo if
 * the flash memory is missing, the language screen, the title, or the logo. */
static bool follow_set_up(const struct search *s)
{
	struct adv_landmarks *m = s->marks;
	struct thumb_routine r;
	if (!thumb_outline(s->rom, m->set_up_game, &r) || r.load_count <= SET_UP_GAME_MODE ||
	    r.call_count <= SET_UP_SCREEN_CALLS)
		return missing(s, "its start-up");
	m->stage_flags = r.load[SET_UP_STAGE_FLAGS];
	m->has_follower = r.load[SET_UP_HAS_FOLLOWER];
	m->act_task = r.load[SET_UP_ACT_TASK];
	m->player = r.load[SET_UP_PLAYER];
	m->follower = r.load[SET_UP_FOLLOWER];
	m->camera = r.load[SET_UP_CAMERA];
	m->continues = r.load[SET_UP_CONTINUES];
	m->game_mode = r.load[SET_UP_GAME_MODE];
	m->look_for_save = r.call[0].target;
	m->first_screen_calls[0] = r.call[r.call_count - 4].site;
	m->first_screen_calls[1] = r.call[r.call_count - 3].site;
	m->first_screen_calls[2] = r.call[r.call_count - 1].site;
	m->language_screen = r.call[r.call_count - 3].target;
	m->title_screen = r.call[r.call_count - 2].target;
	m->logo_screen = r.call[r.call_count - 1].target;
	return true;
}

static bool starts_an_act(const struct search *s, const struct thumb_routine *r)
{
	return r->entry != s->marks->set_up_game && r->call_count > 0 && r->load_count > START_CHARACTER &&
	       thumb_loads(r, s->marks->has_follower) && thumb_loads(r, s->marks->player) &&
	       thumb_loads(r, s->marks->follower);
}

static bool starts_a_game(const struct search *s, const struct thumb_routine *r)
{
	return r->call_count == 2 && r->call[1].target == s->marks->start_act &&
	       r->load_count > NEW_GAME_SAVE;
}

static bool follow_act_start(const struct search *s)
{
	struct adv_landmarks *m = s->marks;
	struct thumb_routine act, game, wrapper, spawn;
	if (!find_routine(s, starts_an_act, &act) || !thumb_outline(s->rom, act.call[0].target, &wrapper) ||
	    !thumb_outline(s->rom, wrapper.call[0].target, &spawn) ||
	    !rom_is_pointer(s->rom, spawn.load[SPAWN_STARTS]))
		return missing(s, "starting an act");
	m->start_act = act.entry;
	m->rings = act.load[START_RINGS];
	m->character = act.load[START_CHARACTER];
	m->clock = act.load[act.load_count - 1];
	m->starts = spawn.load[SPAWN_STARTS];

	if (!find_routine(s, starts_a_game, &game))
		return missing(s, "starting a game");
	m->new_game = game.entry;
	m->game_made = game.call[1].site + THUMB_CALL_SIZE;

	m->score = game.load[NEW_GAME_SCORE];
	m->lives = game.load[NEW_GAME_LIVES];
	m->level = game.load[NEW_GAME_LEVEL];
	m->save = game.load[NEW_GAME_SAVE];

	/* The swap is fetched as the argument of the first call. */
	unsigned fetch = thumb_at(s->rom, game.call[0].site - 2);
	m->swap_offset = fetch >> 6 & 31;
	return ((fetch & 0xF800) == LOAD_BYTE && m->swap_offset > ADV_SAVE_LANGUAGE + 1) ||
	       missing(s, "the save's settings");
}

/* The character select starts by sending the follower away. It is too long for an outline. */
static bool find_character_screen(const struct search *s)
{
	struct adv_landmarks *m = s->marks;
	for (uint32_t at = m->set_up_game + 4; at < m->main + CODE_SPAN; at += 4) {
		struct thumb_routine r = { 0 };
		thumb_outline(s->rom, at, &r);
		if (r.load[0] == m->has_follower) {
			m->character_screen = at;
			return true;
		}
	}
	return missing(s, "the character select");
}

static bool makes_the_hud(const struct search *s, const struct thumb_routine *r)
{
	enum { FIRST_FIELD = 0x40, COLONS = 0x20 };
	(void)s;
	return r->call_count == 3 && r->load_count == 3 && r->load[1] == IWRAM + FIRST_FIELD &&
	       r->load[2] == IWRAM + COLONS;
}

/* Most uses of the generator keep its address just before its multiplier: Boyer and Moore's majority vote. */
static bool find_rng(const struct search *s)
{
	unsigned lead = 0;
	for (size_t at = s->marks->main - ROM_BASE;
	     at < s->marks->main - ROM_BASE + CODE_SPAN && rom_holds(s->rom, at, 8); at += 4) {
		uint32_t word = le32(s->rom->bytes + at);
		if (le32(s->rom->bytes + at + 4) != RNG_MULTIPLIER || word >> 24 != IWRAM >> 24)
			continue;
		if (lead == 0)
			s->marks->rng = word;
		lead = word == s->marks->rng ? lead + 1 : lead - 1;
	}
	return lead > 0 || missing(s, "random numbers");
}

/* It passes the stack's third word for the ground's angle, and compares the distance that comes back with 5.
 */
static uint32_t find_boulder_sensor(const struct search *s)
{
	enum { POINT_R4_AT_THIRD_WORD = 0xAC02, COMPARE_R4_WITH_5 = 0x2C05, DISTANCE = 18 };
	for (uint32_t at = s->marks->main; at < s->marks->main + CODE_SPAN; at += 2)
		if (thumb_at(s->rom, at) == POINT_R4_AT_THIRD_WORD &&
		    thumb_at(s->rom, at + DISTANCE) == COMPARE_R4_WITH_5)
			return at;
	return 0;
}

/* The Egg Ball copies one variable to the generator, and then makes its task. */
static uint32_t find_boss_seeding(const struct search *s)
{
	enum {
		LOAD_CONSTANT_TO_R1 = 0x4900,
		LOAD_R0 = 0x6800,
		STORE_R0_AT_R1 = 0x6008,
		SET_PRIORITY = 0x2284
	};
	for (uint32_t at = s->marks->main; at < s->marks->main + CODE_SPAN; at += 2) {
		unsigned op = thumb_at(s->rom, at);
		if ((op & 0xFF00) != LOAD_CONSTANT_TO_R1 || thumb_at(s->rom, at + 4) != LOAD_R0 ||
		    thumb_at(s->rom, at + 6) != STORE_R0_AT_R1 || thumb_at(s->rom, at + 10) != SET_PRIORITY)
			continue;
		uint32_t literal = thumb_literal_place(at, op);
		if ((thumb_at(s->rom, literal) | (uint32_t)thumb_at(s->rom, literal + 2) << 16) ==
		    s->marks->rng)
			return at + 8;
	}
	return 0;
}

/* It asks whether this is the fifth zone, and then makes a task of 80 bytes. */
static uint32_t find_leon_making(const struct search *s)
{
	enum { COMPARE_R0_WITH_4 = 0x2804, SET_R1_TO_80 = 0x2150, TO_SIZE = 18, TO_RESULT = 30 };
	for (uint32_t at = s->marks->main; at < s->marks->main + CODE_SPAN; at += 2)
		if (thumb_at(s->rom, at) == COMPARE_R0_WITH_4 &&
		    thumb_at(s->rom, at + TO_SIZE) == SET_R1_TO_80)
			return at + TO_RESULT;
	return 0;
}

/* It takes six words of the stack, and keeps its state in the last and its entity in the one before. */
static uint32_t find_booster_step(const struct search *s)
{
	enum {
		TAKE_6_WORDS = 0xB086,
		KEEP_STATE = 0x9005,
		KEEP_ENTITY = 0x9104,
		FETCH_STATE = 0x9B05,
		TO_TASK = 6
	};
	for (uint32_t at = s->marks->main; at < s->marks->main + CODE_SPAN; at += 2)
		if (thumb_at(s->rom, at) == TAKE_6_WORDS && thumb_at(s->rom, at + 14) == KEEP_STATE &&
		    thumb_at(s->rom, at + 26) == KEEP_ENTITY && thumb_at(s->rom, at + 28) == FETCH_STATE)
			return at + TO_TASK;
	return 0;
}

/* It begins by removing every task, and sets up one tall plane. So does the intro, which has more. */
static uint32_t find_special_stage(const struct search *s)
{
	enum { EVERY_PRIORITY = 0xFFFF, TALL_PLANE = 0x9D86, INTRO_PLANE = 0x1B8B };
	for (uint32_t at = s->marks->character_screen; at < s->marks->main + CODE_SPAN; at += 4) {
		struct thumb_routine r = { 0 };
		thumb_outline(s->rom, at, &r);
		if (r.load[0] == EVERY_PRIORITY && thumb_loads(&r, TALL_PLANE) &&
		    !thumb_loads(&r, INTRO_PLANE))
			return at;
	}
	return 0;
}

/* The routine that writes a save follows the one that looks for it, and ends by programming a sector. */
static uint32_t find_save_programming(const struct search *s)
{
	enum { LONGEST_POOL = 32 };
	struct thumb_routine look, write;
	if (!thumb_outline(s->rom, s->marks->look_for_save, &look))
		return 0;
	for (uint32_t at = (look.end + 3) & ~3u; at < look.end + LONGEST_POOL; at += 4)
		if (thumb_outline(s->rom, at, &write) && write.call_count > 0 &&
		    thumb_loads(&write, s->marks->save))
			return write.call[write.call_count - 1].site;
	return 0;
}

static bool follow_main(const struct search *s, const struct thumb_routine *main)
{
	struct thumb_routine hud;
	*s->marks =
		(struct adv_landmarks){ .main = main->entry, .set_up_game = main->call[MAIN_SET_UP].target };
	if (!follow_main_loop(s, main->call[MAIN_LOOP].target) || !follow_set_up(s) || !follow_act_start(s) ||
	    !find_character_screen(s) || !find_rng(s))
		return false;
	if (!find_routine(s, makes_the_hud, &hud))
		return missing(s, "the HUD");
	s->marks->boulder_senses = find_boulder_sensor(s);
	s->marks->bridge_begun = find_bridge_start(s);
	s->marks->booster_steps = find_booster_step(s);
	s->marks->leon_made = find_leon_making(s);
	s->marks->hud_made = hud.call[0].site + THUMB_CALL_SIZE;
	s->marks->add_task = hud.call[0].target;
	s->marks->special_stage = find_special_stage(s);
	s->marks->save_programmed = find_save_programming(s);
	s->marks->boss_seeded = find_boss_seeding(s);
	return true;
}

bool adv_landmarks_find(struct adv_landmarks *marks, const struct rom *rom, struct error *err)
{
	const struct search s = { rom, marks, err };
	struct thumb_routine main, loop;
	int tried = 0;
	error_set(err, "holds none of Sonic Advance's code");
	/* A two-game pack, or a program that the game sends over the cable, has a second main loop. */
	for (uint32_t at = ROM_BASE; at - ROM_BASE < rom->size && tried < MAX_MAINS; at += 4) {
		if (!thumb_outline(rom, at, &main) || main.call_count != MAIN_CALLS || main.load_count != 0 ||
		    !is_main_loop(rom, main.call[MAIN_LOOP].target, &loop))
			continue;
		struct error later;
		if (follow_main(tried++ ? &(struct search){ rom, marks, &later } : &s, &main))
			return true;
	}
	return false;
}

void adv_landmarks_list(const struct adv_landmarks *m, FILE *out)
{
#define SHOW(field) fprintf(out, "%s\t0x%08" PRIx32 "\n", #field, m->field)
	SHOW(main);
	SHOW(set_up_game);
	SHOW(title_screen);
	SHOW(character_screen);
	SHOW(new_game);
	SHOW(start_act);
	SHOW(mix);
	SHOW(start_song);
	SHOW(starts);
	SHOW(stage_flags);
	SHOW(task_list);
	SHOW(held_buttons);
	SHOW(player);
	SHOW(follower);
	SHOW(camera);
	SHOW(level);
	SHOW(character);
	SHOW(rings);
	SHOW(lives);
	SHOW(score);
	SHOW(continues);
	SHOW(clock);
	SHOW(rng);
	SHOW(save);
#undef SHOW
}
