/* The smallest game that the tools run: a dot that runs right to a goal, on a console of its own. Its ROM is
 * "TINY" and the goal's x in two bytes. This file also stands in for common/games.c. */
#include "advance/game.h"

enum { MARK_SIZE = 4, ROM_SIZE = 6, RUN = 1, STOP = 2 };

struct game_data {
	int goal;
};
struct game_state {
	int frame, x, speed, goal;
};

static enum rom_likeness likeness(struct slice head, uint64_t size)
{
	(void)size;
	return head.len >= MARK_SIZE && memcmp(head.bytes, "TINY", MARK_SIZE) == 0 ? ROM_CERTAIN : ROM_UNLIKE;
}

static bool find(struct table_scan *scan, const struct rom *rom, enum table_search search, struct error *err)
{
	(void)rom, (void)search, (void)err;
	scan->tables.row[0] = (struct table){ MARK_SIZE, 1, "header" };
	return true;
}

static struct game_data *load(const struct rom *rom, const struct table_map *tables, struct error *err)
{
	static struct game_data data;
	struct slice goal;
	if (!rom_slice(rom, "goal", tables->row[0].at, 2, &goal, err))
		return NULL;
	data.goal = le16(goal.bytes);
	return &data;
}

static bool start(struct game_state *state, const struct game_data *data, const struct run_setup *setup,
                  struct error *err)
{
	(void)err;
	*state = (struct game_state){ .x = setup->start_x, .goal = data->goal };
	return true;
}

static enum game_end step(struct game_state *state, const struct game_data *data, unsigned buttons)
{
	if (state->x >= data->goal)
		return GAME_END_GAME_OVER;
	state->frame++;
	state->speed = buttons & STOP ? 0 : state->speed + (buttons == RUN);
	state->x += state->speed;
	return GAME_GOES_ON;
}

static const char *end_text(enum game_end end)
{
	return end == GAME_GOES_ON ? "the dot runs" : "the dot has arrived";
}

static struct game_progress progress(const struct game_state *state)
{
	return (struct game_progress){ .clock = state->frame,
		                       .x = state->x,
		                       .cleared = state->x >= state->goal };
}

static void dump(const struct game_state *state, struct dump_row *row)
{
	*row = (struct dump_row){ .value = { state->frame, state->x, state->speed } };
}

static const struct console_button buttons[] = { { "run", RUN }, { "stop", STOP } };
static const struct console console = { .name = "Tiny Box",
	                                .rom_name = "a Tiny Box ROM",
	                                .buttons = buttons,
	                                .button_count = COUNT_OF(buttons),
	                                .header_end = ROM_SIZE,
	                                .likeness = likeness };

static const struct game_act acts[] = { { "9-1", "straight" } };
static const struct dump_field fields[] = { { .name = "frame" }, { .name = "x" }, { .name = "speed" } };
static const struct game_tables tables = { .names = (const char *const[]){ "goal" },
	                                   .count = 1,
	                                   .find = find };
static const struct game_rules rules = { .state_size = sizeof(struct game_state),
	                                 .load = load,
	                                 .start = start,
	                                 .step = step,
	                                 .end_text = end_text,
	                                 .progress = progress,
	                                 .dump = dump };
static const struct game_search search = { .time_limit = 600 };
static const struct game tiny = { .id = "tiny",
	                          .name = "Tiny Run",
	                          .console = &console,
	                          .acts = acts,
	                          .act_count = 1,
	                          .run_act_count = 1,
	                          .dump = { fields, COUNT_OF(fields), COUNT_OF(fields) },
	                          .tables = &tables,
	                          .rules = &rules,
	                          .search = &search };

const struct game *const games[] = { &adv_game, &tiny, NULL };
