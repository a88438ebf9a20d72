#include "classic/sprites/scripts.h"

enum { RESTART = 0xFF, GO_BACK = 0xFE, SWITCH = 0xFD, LOWEST_COMMAND = 0xF9, PLAYER_COMMANDS = 0xFC };
enum { LONE_RESTART = 0xFC, LONE_JUMP = 0xF8, LONE_CALL = 0xF4, NEGATIVE = 0x80 };

/* A character's speed sets the pace of some scripts. These are the ticks at a slow walk. */
enum { WALKING = 0xFF, ROLLING = 0xFE, PUSHING = 0xFD, WALK_TICKS = 8, ROLL_TICKS = 4, PUSH_TICKS = 32 };

static uint16_t ticks_of(enum script_form form, uint8_t delay)
{
	if (form == SCRIPT_PLAYER && delay >= NEGATIVE) {
		if (delay == PUSHING)
			return PUSH_TICKS;
		return delay == WALKING ? WALK_TICKS : ROLL_TICKS;
	}
	return delay > NEGATIVE ? 1 : delay + 1; /* the timer runs until it is negative */
}

static bool read_command(struct script *script, enum script_form form, const uint8_t *command)
{
	if (form >= SCRIPT_LONE) {
		if (*command == LONE_RESTART)
			script->loop = 0;
		return *command == LONE_RESTART ||
		       (form != SCRIPT_HASTENING && (*command == LONE_JUMP || *command == LONE_CALL));
	}
	if (*command == RESTART)
		script->loop = 0;
	else if (*command == GO_BACK && command[1] && command[1] <= script->shows)
		script->loop = (int)script->shows - command[1];
	else if (*command == SWITCH)
		script->next = command[1];
	return *command >= LOWEST_COMMAND;
}

bool script_read(struct script *script, const struct rom *rom, enum classic_generation generation,
                 enum script_form form, size_t at, size_t frames)
{
	script->shows = 0;
	script->loop = script->next = SCRIPT_NONE;
	if (form == SCRIPT_UNSURE || !rom_holds(rom, at, 1))
		return false;
	bool pairs = form == SCRIPT_PAIRS;
	bool flips = form == SCRIPT_TABLE && generation == CLASSIC_SONIC1;
	uint8_t delay = rom->bytes[at];
	if (form == SCRIPT_HASTENING && !delay)
		return false;
	for (at += form == SCRIPT_HASTENING ? 2 : !pairs; rom_holds(rom, at, 2); at += 1 + pairs) {
		const uint8_t *p = rom->bytes + at;
		if (*p >= (form == SCRIPT_PLAYER ? PLAYER_COMMANDS : NEGATIVE))
			return script->shows && read_command(script, form, p);
		struct show show = { flips ? *p & 0x1F : *p, flips ? *p >> 5 : 0,
			             ticks_of(form, pairs ? p[1] : delay) };
		if (show.frame >= frames || script->shows == SCRIPT_MAX_SHOWS)
			return false;
		script->show[script->shows++] = show;
	}
	return false;
}
