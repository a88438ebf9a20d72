/* Sonic 1's rules as the tools see them. */
#include "sonic1/rules.h"

#include <zlib.h>

#include "sonic1/engine/art.h"
#include "sonic1/engine/counters.h"
#include "sonic1/engine/object.h"
#include "sonic1/fields.h"
#include "sonic1/load/asset_list.h"
#include "sonic1/load/assets.h"
#include "sonic1/load/load.h"
#include "sonic1/mode/entry.h"
#include "sonic1/mode/scene.h"
#include "sonic1/special/maze.h"

enum { FIRST_TABLE_GAP = 256 };
_Static_assert(FIRST_TABLE_GAP + ASSET_COUNT <= GAME_MAX_GAP_KINDS, "each table needs a number");

static const char *const kind_names[256] = {
#define KIND(name, number, function) [number] = #function,
#include "sonic1/state/kinds.def"
#undef KIND
};

static const char *damage(const struct game_data *d, unsigned level)
{
	return level < S1_PLAYED_ACTS ? d->acts[level].damage : d->mazes[level - S1_PLAYED_ACTS].damage;
}

static bool has_act(const struct game_data *d, unsigned level)
{
	return level < S1_PLAYED_ACTS + S1_MAZES && !damage(d, level);
}

static bool start(struct game_state *g, const struct game_data *d, const struct run_setup *setup,
                  struct error *err)
{
	if (!setup->from_power_on && damage(d, setup->level))
		return error_set(err, "%s", damage(d, setup->level));
	if (setup->has_start && setup->level >= S1_PLAYED_ACTS)
		return error_set(err, "start: a special stage has only its own start");
	s1_start_run(g, d, setup);
	return true;
}

/* A step has room for only a few. */
static void report_lacking_assets(struct game_state *g, const struct game_data *d)
{
	for (; g->next_asset < ASSET_COUNT && g->gap_count < GAME_MAX_GAPS; g->next_asset++)
		if (s1_lacks_asset(d, g->next_asset, g->needs))
			s1_report_gap(g, FIRST_TABLE_GAP + g->next_asset, 0, 0);
}

static enum game_end step(struct game_state *g, const struct game_data *d, unsigned input)
{
	if (g->end)
		return g->end;
	g->gap_count = 0;
	g->steps++;
	if (g->mode == MODE_SEGA && !g->through) {
		g->sounds[0] = g->sounds[1] = g->blank_effect = 0;
		return g->end = GAME_END_GAME_OVER;
	}
	report_lacking_assets(g, d);
	g->keys = (uint8_t)RUN_BUTTONS(input);
	s1_run_frame(g, d, g->keys);
	g->lag = (uint16_t)RUN_LAG(input);
	g->vblanks += g->lag;
	return g->end;
}

static const char *end_text(enum game_end end)
{
	switch (end) {
	case S1_END_ART_QUEUE:
		return "the graphics queue is full, so the original hangs or damages its memory";
	case GAME_END_GAME_OVER: return "the game is over, and returns to the Sega screen";
	case GAME_END_DEBUG_MODE: return "A is held, so the game turns on its debug mode, which is not built";
	default: return "the game goes on to an act that is missing or damaged in this ROM";
	}
}

/* Its place in the list of acts. The ending counts as the last zone's. */
static unsigned level_of(const struct game_state *g)
{
	if (g->needs == S1_FOR_MAZE)
		return S1_PLAYED_ACTS + g->maze.number;
	return g->loaded_act < S1_PLAYED_ACTS ? g->loaded_act : S1_PLAYED_ACTS - 1;
}

static struct game_progress progress(const struct game_state *g)
{
	const struct s1_object *s = &g->objects[SLOT_SONIC];
	struct game_progress now = {
		.level = level_of(g),
		.clock = s1_clock_frames(g->clock),
		.x = s->x,
		.y = s->y,
		.rings = g->rings,
		.clock_stopped = !g->clock_runs,
		.paused = g->scene == SCENE_PAUSE,
		.dead = s->kind == S1_SONIC && s->phase >= SONIC_DYING,
		.cleared = g->stage.cleared,
		.ended = g->end,
	};
	if (g->needs == S1_FOR_MAZE) {
		now.clock = g->maze.clock;
		now.clock_stopped = g->scene == SCENE_MAZE_FADE_IN || !s1_maze_is_open(g);
		now.cleared = g->maze.won;
	}
	return now;
}

static void dump(const struct game_state *g, struct dump_row *row)
{
	const struct s1_object *s = &g->objects[SLOT_SONIC];
	int32_t *value = row->value;
	uint8_t kinds[SLOT_COUNT];
	value[S1_DUMP_OBJECTS] = value[S1_DUMP_SONGS] = 0;
	for (unsigned slot = 0; slot < SLOT_COUNT; slot++) {
		kinds[slot] = g->objects[slot].kind;
		value[S1_DUMP_OBJECTS] += kinds[slot] != S1_FREE;
	}
	for (size_t i = 0; i < COUNT_OF(g->sounds); i++)
		if (g->sounds[i])
			row->songs[value[S1_DUMP_SONGS]++] = g->sounds[i];
	value[DUMP_FRAME] = (int32_t)g->steps;
	value[S1_DUMP_KEYS] = g->keys;
	value[S1_DUMP_X] = s->x * 256 + s->x_fraction;
	value[S1_DUMP_Y] = s->y * 256 + s->y_fraction;
	value[S1_DUMP_VX] = s->vx;
	value[S1_DUMP_VY] = s->vy;
	value[S1_DUMP_SPEED] = s->ground_speed;
	value[S1_DUMP_ANGLE] = s->angle;
	value[S1_DUMP_FLAGS] = s->status;
	value[S1_DUMP_STATE] = s->phase * 2;
	value[S1_DUMP_ANIM] = s->anim;
	value[S1_DUMP_CAMX] = g->stage.camera.view.x;
	value[S1_DUMP_CAMY] = g->stage.camera.view.y;
	value[S1_DUMP_RINGS] = g->rings;
	value[S1_DUMP_LIVES] = g->lives;
	value[S1_DUMP_SCORE] = (int32_t)g->score * 10;
	value[S1_DUMP_TIME] = (int32_t)s1_clock_frames(g->clock);
	value[S1_DUMP_RNG] = (int32_t)g->random;
	value[S1_DUMP_MODE] = g->mode;
	value[S1_DUMP_LEVEL] = g->zone << 8 | g->act;
	value[S1_DUMP_SLOTS] = (int32_t)crc32_z(0, kinds, sizeof kinds);
	value[S1_DUMP_VBLANKS] = (int32_t)g->vblanks;
	value[S1_DUMP_LAG] = g->lag;
}

static const char *kind_name(unsigned kind)
{
	return kind_names[kind] ? kind_names[kind] : "unused object";
}

static size_t tasks(const struct game_state *g, struct game_task list[GAME_MAX_TASKS])
{
	size_t count = 0;
	for (unsigned slot = 0; slot < SLOT_COUNT; slot++) {
		const struct s1_object *o = &g->objects[slot];
		if (o->kind)
			list[count++] = (struct game_task){ (uint16_t)slot, kind_name(o->kind), o->x, o->y,
				                            o->phase };
	}
	return count;
}

static size_t gaps(const struct game_state *g, struct game_gap list[GAME_MAX_GAPS])
{
	for (size_t i = 0; i < g->gap_count; i++) {
		const struct s1_gap *gap = &g->gaps[i];
		bool is_table = gap->kind >= FIRST_TABLE_GAP;
		const char *name =
			is_table ? s1_asset_name(gap->kind - FIRST_TABLE_GAP) : kind_name(gap->kind);
		list[i] = (struct game_gap){
			.kind = gap->kind, .name = name, .x = gap->x, .y = gap->y, .is_table = is_table
		};
	}
	return g->gap_count;
}

const struct game_rules s1_rules = {
	.state_size = sizeof(struct game_state),
	.load = s1_load,
	.unload = s1_unload,
	.has_act = has_act,
	.start = start,
	.step = step,
	.end_text = end_text,
	.progress = progress,
	.dump = dump,
	.tasks = tasks,
	.gaps = gaps,
};
