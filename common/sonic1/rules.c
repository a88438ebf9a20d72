/* Sonic 1's rules as the tools see them. */
#include "sonic1/rules.h"

#include <zlib.h>

#include "sonic1/engine/counters.h"
#include "sonic1/engine/object.h"
#include "sonic1/fields.h"
#include "sonic1/load/asset_list.h"
#include "sonic1/load/assets.h"
#include "sonic1/load/load.h"
#include "sonic1/mode/act.h"

enum { FIRST_TABLE_GAP = 256 };
_Static_assert(FIRST_TABLE_GAP + ASSET_COUNT <= GAME_MAX_GAP_KINDS, "each table needs a number");

static const char *const kind_names[256] = {
#define KIND(name, number, function) [number] = #function,
#include "sonic1/state/kinds.def"
#undef KIND
};

static bool has_act(const struct game_data *d, unsigned level)
{
	return level < S1_PLAYED_ACTS && !d->acts[level].damage;
}

static bool start(struct game_state *g, const struct game_data *d, const struct run_setup *setup,
                  struct error *err)
{
	if (setup->from_power_on)
		return error_set(err, "from power-on: Sonic 1's title screen is not built");
	if (setup->level >= S1_PLAYED_ACTS)
		return error_set(err, "act: Sonic 1's special stages are not built");
	const struct s1_act *act = &d->acts[setup->level];
	if (act->damage)
		return error_set(err, "%s", act->damage);
	memset(g, 0, sizeof *g);
	g->loaded_act = g->start_act = setup->level;
	g->zone = act->zone;
	g->act = act->act;
	g->has_start = setup->has_start;
	g->start_x = setup->start_x;
	g->start_y = setup->start_y;
	g->lives = setup->lives;
	g->continues = setup->continues;
	g->score = setup->score / 10;
	g->extras = setup->extras;
	s1_begin_game(g, d);
	g->random = setup->seed;
	g->vblanks = setup->vblanks;
	return true;
}

static enum game_end step(struct game_state *g, const struct game_data *d, unsigned input)
{
	if (g->end)
		return g->end;
	g->sounds[0] = g->sounds[1] = g->gap_count = 0;
	/* A step has room for only a few. */
	for (; g->next_asset < ASSET_COUNT && g->gap_count < GAME_MAX_GAPS; g->next_asset++)
		if (s1_lacks_asset(d, g->next_asset, g->zone))
			s1_report_gap(g, FIRST_TABLE_GAP + g->next_asset, 0, 0);
	g->steps++;
	g->keys = (uint8_t)RUN_BUTTONS(input);
	g->pad = (struct s1_pad){ g->keys, g->keys & ~g->pad.held };
	s1_vertical_blank(g, d);
	g->blank_effect = g->sounds[1];
	g->sounds[1] = 0;
	g->vblanks++;
	g->end = (uint8_t)s1_work(g, d);
	g->lag = (uint16_t)RUN_LAG(input);
	g->vblanks += g->lag;
	return g->end;
}

static const char *end_text(enum game_end end)
{
	switch (end) {
	case GAME_END_SPECIAL_STAGE: return "the game goes to a special stage, which is not built";
	case GAME_END_GAME_OVER: return "the game is over, and returns to the Sega screen";
	default: return "the game goes on to a zone or a screen that is not built";
	}
}

static struct game_progress progress(const struct game_state *g)
{
	const struct s1_object *s = &g->objects[SLOT_SONIC];
	return (struct game_progress){
		.level = g->loaded_act,
		.clock = s1_clock_frames(g->clock),
		.x = s->x,
		.y = s->y,
		.rings = g->rings,
		.clock_stopped = !g->clock_runs,
		.paused = g->scene == SCENE_PAUSE,
		.dead = s->phase >= SONIC_DYING,
		.cleared = g->stage.cleared,
		.ended = g->end,
	};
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
	for (unsigned slot = 0; slot < SLOT_COUNT; slot++)
		if (g->objects[slot].kind)
			list[count++] =
				(struct game_task){ (uint16_t)slot, kind_name(g->objects[slot].kind) };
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
