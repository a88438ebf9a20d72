/* Stands in for common/games.c, and adds two games on a console with another screen, rate and buttons. A ROM
 * that says "WALK" is a dot that walks, with no sound and no characters. Any other is a game with no
 * pictures. */
#include <stdlib.h>

#include "advance/game.h"

enum { MARK_SIZE = 4, WIDTH = 320, HEIGHT = 224, MOST_WIDTH = 400 };
enum { PAD_LEFT = 0x04, PAD_RIGHT = 0x08, PAD_C = 0x20, PAD_A = 0x40 };

struct game_data {
	int pace;
};
struct game_state {
	unsigned level;
	int frame, x;
};
struct game_view {
	struct game_picture picture;
	uint32_t pixels[MOST_WIDTH * HEIGHT];
};

static enum rom_likeness likeness(struct slice head, uint64_t size)
{
	(void)size;
	return head.len >= MARK_SIZE && memcmp(head.bytes, "WAL", MARK_SIZE - 1) == 0 ? ROM_CERTAIN
	                                                                              : ROM_UNLIKE;
}

static bool find(struct table_scan *scan, const struct rom *rom, enum table_search search, struct error *err)
{
	(void)scan, (void)rom, (void)search, (void)err;
	return true;
}

static bool is_walk(const struct rom *rom, const struct table_map *tables, struct error *err)
{
	(void)tables;
	return memcmp(rom->bytes, "WALK", MARK_SIZE) == 0 || error_set(err, "this is not Walk");
}

static struct game_data *load(const struct rom *rom, const struct table_map *tables, struct error *err)
{
	static struct game_data data = { .pace = 2 };
	(void)rom, (void)tables, (void)err;
	return &data;
}

static bool has_act(const struct game_data *data, unsigned level)
{
	(void)data, (void)level;
	return true;
}

static bool start(struct game_state *state, const struct game_data *data, const struct run_setup *setup,
                  struct error *err)
{
	(void)data, (void)err;
	*state = (struct game_state){ .level = setup->level };
	return true;
}

static enum game_end step(struct game_state *state, const struct game_data *data, unsigned buttons)
{
	state->frame++;
	state->x += buttons & PAD_RIGHT ? data->pace : 0;
	return GAME_GOES_ON;
}

static struct game_progress progress(const struct game_state *state)
{
	return (struct game_progress){ .level = state->level, .clock = state->frame, .x = state->x };
}

static void dump(const struct game_state *state, struct dump_row *row)
{
	*row = (struct dump_row){ .value = { state->frame, state->x } };
}

static struct game_view *view_new(const struct game_data *data, int width, int height, bool follows)
{
	struct game_view *view = calloc(1, sizeof *view);
	(void)data, (void)follows;
	if (view)
		view->picture =
			(struct game_picture){ .width = width, .height = height, .pixels = view->pixels };
	return view;
}

static void view_free(struct game_view *view)
{
	free(view);
}

static struct game_picture *draw(struct game_view *view, const struct game_state *state)
{
	memset(view->pixels, 0, sizeof view->pixels);
	view->pixels[state->x % WIDTH] = UINT32_MAX;
	return &view->picture;
}

static const struct console_button buttons[] = {
	{ "left", PAD_LEFT }, { "right", PAD_RIGHT }, { "c", PAD_C }, { "a", PAD_A }
};
static const struct console console = { .name = "Walk Box",
	                                .rom_name = "a Walk Box ROM",
	                                .ending = ".walk",
	                                .buttons = buttons,
	                                .button_count = COUNT_OF(buttons),
	                                .width = WIDTH,
	                                .height = HEIGHT,
	                                .rate = { 60, 1 },
	                                .header_end = MARK_SIZE,
	                                .likeness = likeness };

static const struct game_act acts[] = { { "9-1", "lane" }, { "9-2", "road" }, { "9-3", "track" } };
static const struct dump_field fields[] = { { .name = "frame" }, { .name = "x" } };
static const struct game_tables tables = { .find = find };
static const struct game_rules rules = { .state_size = sizeof(struct game_state),
	                                 .load = load,
	                                 .has_act = has_act,
	                                 .start = start,
	                                 .step = step,
	                                 .progress = progress,
	                                 .dump = dump };
static const struct game_drawing drawing = { .max_width = MOST_WIDTH,
	                                     .max_height = HEIGHT,
	                                     .view_new = view_new,
	                                     .view_free = view_free,
	                                     .draw = draw };
static const struct game walk = { .id = "walk",
	                          .name = "Walk",
	                          .console = &console,
	                          .acts = acts,
	                          .act_count = COUNT_OF(acts),
	                          .run_act_count = COUNT_OF(acts),
	                          .choices = { .most_lives = 3 },
	                          .dump = { fields, COUNT_OF(fields), COUNT_OF(fields) },
	                          .tables = &tables,
	                          .recognises = is_walk,
	                          .rules = &rules,
	                          .drawing = &drawing };
static const struct game wall = {
	.id = "wall", .name = "Wall", .console = &console, .tables = &tables, .rules = &rules
};

const struct game *const games[] = { &adv_game, &walk, &wall, NULL };
