#include "gba/sound/timing.h"

#include <string.h>

/* Looking back costs a walk from the start, so after this many jumps only every power of two is checked. */
enum { CHECKED_JUMPS = 32 };
enum { LOOPS_TO_MEET = 4 };

/* All that decides where a track goes next. Once it repeats, the track is in its loop. */
struct position {
	struct mp2k_cursor cursor;
	uint8_t memory[MP2K_MEMORY_SIZE];
};

struct walker {
	const struct rom *rom;
	struct position now;
	uint32_t tick, commands, since_wait;
};

static bool same_position(const struct position *a, const struct position *b)
{
	return a->cursor.at == b->cursor.at && a->cursor.depth == b->cursor.depth &&
	       a->cursor.repeats == b->cursor.repeats &&
	       !memcmp(a->cursor.caller, b->cursor.caller, sizeof a->cursor.caller) &&
	       !memcmp(a->memory, b->memory, sizeof a->memory);
}

/* Returns whether the command was a jump of some kind. */
static bool advance(struct walker *w, struct mp2k_command *command)
{
	mp2k_decode(w->rom, &w->now.cursor, command);
	w->commands++;
	if (++w->since_wait > MP2K_MAX_COMMANDS_A_TICK)
		command->code = MP2K_CODE_END;
	if (command->code == MP2K_CODE_WAIT && command->ticks) {
		w->tick += command->ticks;
		w->since_wait = 0;
	}
	return mp2k_follow(&w->now.cursor, command, w->now.memory);
}

static bool may_close_loop(const struct walker *w, const struct mp2k_command *command)
{
	return command->has_target && command->target == w->now.cursor.at &&
	       command->code != MP2K_CODE_CALL && !(command->code == MP2K_CODE_REPEAT && command->arg[0]);
}

/* Whether the track stood where `w` stands before, and if so in which tick. */
static bool stood_here_before(const struct walker *w, uint32_t start, uint32_t *tick, uint32_t *work)
{
	struct walker past = { .rom = w->rom, .now.cursor.at = start };
	struct mp2k_command command;
	while (past.commands < w->commands && !same_position(&past.now, &w->now))
		advance(&past, &command);
	*tick = past.tick;
	*work += past.commands;
	return past.commands < w->commands;
}

struct mp2k_track_timing mp2k_walk_track(const struct rom *rom, uint32_t at, mp2k_visitor *visit,
                                         void *context)
{
	struct mp2k_track_timing timing = { .end = MP2K_NEVER };
	struct walker w = { .rom = rom, .now.cursor.at = at };
	unsigned jumps = 0;

	while (w.commands + timing.commands < MP2K_MAX_TRACK_COMMANDS) {
		struct mp2k_command command;
		uint32_t tick = w.tick, before;
		if (!advance(&w, &command)) {
			if (visit)
				visit(context, tick, &command);
			if (command.code == MP2K_CODE_END) {
				timing.end = tick;
				break;
			}
		} else if (may_close_loop(&w, &command) &&
		           (jumps++ < CHECKED_JUMPS || (jumps & (jumps - 1)) == 0) &&
		           stood_here_before(&w, at, &before, &timing.commands) && before < tick) {
			timing.loop_start = before;
			timing.loop_ticks = tick - before;
			break;
		}
	}
	timing.commands += w.commands;
	return timing;
}

void mp2k_walk_ticks(const struct rom *rom, uint32_t at, uint32_t ticks, mp2k_visitor *visit, void *context)
{
	struct walker w = { .rom = rom, .now.cursor.at = at };
	struct mp2k_command command = { 0 };
	while (w.tick < ticks && command.code != MP2K_CODE_END && w.commands < MP2K_MAX_TRACK_COMMANDS) {
		uint32_t tick = w.tick;
		if (!advance(&w, &command))
			visit(context, tick, &command);
	}
}

/* Loops of different lengths meet again at their least common multiple. Where that is far off, as beside a
 * track that idles in a short loop of its own, the longer one stands for both. */
static uint32_t common_loop(uint32_t a, uint32_t b)
{
	uint32_t longer = a > b ? a : b, shorter = a > b ? b : a;
	for (uint32_t times = 1; shorter && times <= LOOPS_TO_MEET && longer < UINT32_MAX / 4 / times;
	     times++)
		if (longer * times % shorter == 0)
			return longer * times;
	return longer;
}

struct mp2k_track_timing mp2k_time_song(const struct rom *rom, const struct mp2k_song *song)
{
	struct mp2k_track_timing all = { 0 };
	for (unsigned i = 0; i < song->track_count; i++) {
		struct mp2k_track_timing track = mp2k_walk_track(rom, song->track[i], NULL, NULL);
		uint32_t settled = track.end == MP2K_NEVER ? track.loop_start : track.end;
		all.end = track.end > all.end ? track.end : all.end;
		all.loop_start = settled > all.loop_start ? settled : all.loop_start;
		all.loop_ticks = common_loop(all.loop_ticks, track.loop_ticks);
		all.commands += track.commands;
	}
	if (!all.loop_ticks)
		all.loop_start = 0;
	return all;
}
