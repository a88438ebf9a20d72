/* Zones, their acts and their lists of art. A slot that the sources leave empty repeats the first act. */
#include <stdlib.h>
#include <string.h>

#include "cartridge.h"
#include "cut.h"
#include "sonic1/level/kinds.h"
#include "sonic1/level/load.h"

enum { ZONES = 7, ACTS = ZONES * S1_ACTS_IN_ZONE, KINDS = 0x80, MAX_OBJECTS = 512, CUES = 32, PATHS = 16 };
enum { FIRST_ZONE_CUE = 4, FIRST_ZONE_PALETTE = 4, USUAL_LOOK = 96 };
enum { PLAIN, LOOP, TUNNEL, NO_CHUNK = 0x7F };

static struct act {
	int zone, columns, rows, background;
	int start[2], bounds[4];
	uint8_t layout[S1_LAYOUT_ROWS][S1_LAYOUT_COLUMNS];
	struct object {
		int x, y, kind, subtype, flags;
	} object[MAX_OBJECTS];
	int object_count;
} acts[ACTS], *act, *first_act;

static struct zone {
	const char *tiles;
	uint8_t special[2][2]; /* two chunks that are loops, and two that are tunnels */
} zones[ZONES], *zone;

static struct cue {
	const char *art[16];
	int slot[16], count;
} cues[CUES];

static uint8_t roles[S1_LAYOUT_ROWS][S1_LAYOUT_COLUMNS];
static uint16_t *stamps;
static bool stamped[S1_LAYOUT_ROWS][S1_LAYOUT_COLUMNS];

static struct act *current(void)
{
	if (!act)
		script_fail("there is no act here");
	return act;
}

static int arg_kind(const struct call *call)
{
	if (arg_is_number(call, 0))
		return arg_within(call, 0, 1, KINDS - 1);
	for (int kind = 0; kind < KINDS; kind++)
		if (s1_kind_names[kind] && !strcmp(s1_kind_names[kind], arg_text(call, 0)))
			return kind;
	script_fail("no kind is named %s", arg_text(call, 0));
}

/* put kind x y [subtype [flags]]: the game needs them in the order of x. */
static void put(const struct call *call)
{
	struct object new = { arg_int(call, 1), arg_int(call, 2), arg_kind(call), rounded(arg_or(call, 3, 0)),
		              rounded(arg_or(call, 4, 0)) };
	if (current()->object_count == MAX_OBJECTS)
		script_fail("an act has at most %d objects", MAX_OBJECTS);
	int i = act->object_count++;
	for (; i > 0 && act->object[i - 1].x > new.x; i--)
		act->object[i] = act->object[i - 1];
	act->object[i] = new;
}

static void start(const struct call *call)
{
	for (int i = 0; i < 2; i++)
		current()->start[i] = arg_int(call, i);
}

static void bounds(const struct call *call)
{
	for (int i = 0; i < 4; i++)
		current()->bounds[i] = arg_int(call, i);
}

static int arg_x(const struct call *call, int i)
{
	return arg_within(call, i, 0, current()->columns * CHUNK - 1);
}

static int arg_y(const struct call *call, int i)
{
	return arg_within(call, i, 0, current()->rows * CHUNK - 1);
}

/* chunk loop|tunnel x y */
static void chunk(const struct call *call)
{
	roles[arg_y(call, 2) / CHUNK][arg_x(call, 1) / CHUNK] =
		(uint8_t)arg_choice(call, 0, (const char *const[]){ "plain", "loop", "tunnel", NULL });
}

/* stamp x y cell: shows a tile that the game animates. */
static void stamp(const struct call *call)
{
	int x = arg_x(call, 0), y = arg_y(call, 1);
	stamps[y / TILE * (act->columns * CHUNK / TILE) + x / TILE] = (uint16_t)arg_int(call, 2);
	stamped[y / CHUNK][x / CHUNK] = true;
}

/* The back of a loop is the chunk after it, and has the front plane's ground. */
static int cut_special(struct cutting from, const struct plane planes[PLANES], int column, int row)
{
	int role = roles[row][column], index = cut_chunk(&from, column, row, true);
	uint8_t *listed = zone->special[role - LOOP];
	if (role == LOOP) {
		from.ground = &planes[FRONT];
		cut_chunk(&from, column, row, true);
		index |= LOOP_CHUNK;
	}
	if (listed[1] != NO_CHUNK)
		script_fail("a zone has at most two loops and two tunnels");
	listed[listed[0] != NO_CHUNK] = (uint8_t)index;
	return index;
}

/* act number columns rows background */
static void build_act(const struct call *call)
{
	struct plane planes[PLANES];
	const struct canvas *background = picture_named(arg_text(call, 3));
	if (!zone || act || background->width != CHUNK || background->height != CHUNK)
		script_fail("an act belongs in a zone, and its background is %d by %d", CHUNK, CHUNK);
	act = &acts[(zone - zones) * S1_ACTS_IN_ZONE + arg_within(call, 0, 1, S1_ACTS_IN_ZONE) - 1];
	first_act = first_act ? first_act : act;
	*act = (struct act){ .zone = (int)(zone - zones),
		             .columns = arg_within(call, 1, 2, S1_LAYOUT_COLUMNS),
		             .rows = arg_within(call, 2, 1, S1_LAYOUT_ROWS),
		             .background =
		                     cut_chunk(&(struct cutting){ .picture = background }, 0, 0, false) };
	int width = act->columns * CHUNK, height = act->rows * CHUNK;
	memset(roles, PLAIN, sizeof roles);
	memset(stamped, false, sizeof stamped);
	stamps = script_alloc((size_t)(width / TILE) * (size_t)(height / TILE) * sizeof *stamps);
	terrain_build(planes, width, height, call->body);
	for (int row = 0; row < act->rows; row++) {
		for (int column = 0; column < act->columns; column++) {
			struct cutting from = { &planes[BACK].picture, &planes[FRONT].picture, &planes[BACK],
				                stamped[row][column] ? stamps : NULL };
			act->layout[row][column] =
				(uint8_t)(roles[row][column] ? cut_special(from, planes, column, row)
			                                     : cut_chunk(&from, column, row, false));
		}
	}
	terrain_free(planes);
	free(stamps);
	act = NULL;
}

/* zone number tiles room */
static void build_zone(const struct call *call)
{
	zone = &zones[arg_within(call, 0, 0, ZONES - 1)];
	zone->tiles = arg_text(call, 1);
	memset(zone->special, NO_CHUNK, sizeof zone->special);
	cut_begin(arg_within(call, 2, 1, 0x600));
	script_run(call->body);
	cut_end((int)(zone - zones), zone->tiles);
	zone = NULL;
}

static void next_block(const struct call *call)
{
	if (!zone || act)
		script_fail("next-block belongs in a zone, between its acts");
	cut_skip_blocks(arg_int(call, 0));
}

/* cue number [sheet slot]... */
static void cue(const struct call *call)
{
	struct cue *list = &cues[arg_within(call, 0, 0, CUES - 1)];
	if (call->count / 2 > (int)COUNT_OF(list->art))
		script_fail("a cue has at most %zu sheets", COUNT_OF(list->art));
	list->count = call->count / 2;
	for (int i = 0; i < list->count; i++) {
		list->art[i] = arg_text(call, 1 + 2 * i);
		list->slot[i] = arg_within(call, 2 + 2 * i, 0, 0x7FF);
	}
}

static void write_cues(void)
{
	table_begin("loadcues", false);
	builder_put(&cartridge, NULL, 2 * (size_t)CUES);
	for (size_t i = 0; i < CUES; i++) {
		aim_index(i);
		add_word(cues[i].count - 1);
		for (int j = 0; j < cues[i].count; j++) {
			add_address(cues[i].art[j], 0);
			add_word(cues[i].slot[j] * PACKED_TILE);
		}
	}
	table_end();
}

static int zone_in_slot(int slot)
{
	return zones[slot].tiles ? slot : first_act->zone;
}

static void write_zones(void)
{
	table_begin("levelheaders", true);
	for (int slot = 0; slot < ZONES; slot++) {
		int given = zone_in_slot(slot);
		add_address(zones[given].tiles, FIRST_ZONE_CUE + 2 * given);
		add_address(numbered("blocks", given), FIRST_ZONE_CUE + 2 * given + 1);
		add_address(numbered("chunks", given), 0);
		add_word(0);
		add_word((FIRST_ZONE_PALETTE + given) * 0x101);
	}
	table_end();
	size_t scenery = table_find(zones[zone_in_slot(0)].tiles)->at; /* the title shows the first zone's */
	struct table_entry *title = table_begin("ART_TITLE_SCENERY", false);
	table_end();
	title->at = scenery;
	table_begin("collision", true);
	for (int slot = 0; slot < ZONES - 1; slot++) /* the ending has none */
		add_address(numbered("shapes", zone_in_slot(slot)), 0);
	table_end();
	table_begin("loops", true);
	for (int slot = 0; slot < ZONES; slot++)
		builder_put(&cartridge, zones[zone_in_slot(slot)].special, sizeof zones->special);
	table_end();
}

static const struct act *act_in_slot(size_t slot)
{
	return acts[slot].columns ? &acts[slot] : first_act;
}

static void write_layouts(void)
{
	table_begin("layouts", false);
	builder_put(&cartridge, NULL, 6 * (size_t)ACTS);
	for (size_t slot = 0; slot < ACTS; slot++) {
		const struct act *a = act_in_slot(slot);
		aim_index(3 * slot);
		add_word((a->columns - 1) << 8 | (a->rows - 1));
		for (int row = 0; row < a->rows; row++)
			builder_put(&cartridge, a->layout[row], (size_t)a->columns);
		builder_align(&cartridge);
		aim_index(3 * slot + 1);
		aim_index(3 * slot + 2);
		add_word((S1_LAYOUT_COLUMNS - 1) << 8 | (S1_LAYOUT_ROWS - 1));
		for (int i = 0; i < S1_LAYOUT_ROWS * S1_LAYOUT_COLUMNS; i++)
			add_byte(a->background);
	}
	table_end();
}

static void end_list(void)
{
	add_word(UINT16_MAX);
	builder_put(&cartridge, NULL, 4);
}

/* After the acts, the index leads to the lists of the platforms that travel together: the tables `path N`. */
static void write_objects(void)
{
	enum { FLIPS = 3, REMEMBERED = 4 };
	table_begin("objects", false);
	builder_put(&cartridge, NULL, 4 * (size_t)ACTS + 2 * (size_t)PATHS);
	for (size_t i = 0; i < PATHS; i++)
		aim_index(2 * (size_t)ACTS + i);
	builder_put(&cartridge, NULL, 8); /* such a list has at least one entry */
	for (size_t slot = 0; slot < ACTS; slot++)
		aim_index(2 * slot + 1);
	end_list();
	for (size_t slot = 0; slot < ACTS; slot++) {
		const struct act *a = &acts[slot];
		aim_index(2 * slot);
		for (const struct object *o = a->object; o < a->object + a->object_count; o++) {
			add_word(o->x);
			add_word((o->flags & FLIPS) << 14 | o->y);
			add_byte(o->kind | (o->flags & REMEMBERED ? KINDS : 0));
			add_byte(o->subtype);
		}
		end_list();
	}
	for (int i = 0; i < PATHS; i++) {
		const struct table_entry *path = table_find(numbered("path", i));
		if (path) {
			aim_index(2 * (size_t)ACTS + (size_t)i);
			builder_put(&cartridge, cartridge.bytes + path->at, path->len);
		}
	}
	table_end();
}

static void write_places(void)
{
	table_begin("starts", true);
	for (size_t i = 0; i < 2 * (size_t)ACTS; i++)
		add_word(act_in_slot(i / 2)->start[i % 2]);
	table_end();
	table_begin("bounds", true);
	for (size_t slot = 0; slot < ACTS; slot++) {
		add_word(0);
		for (int i = 0; i < 4; i++)
			add_word(act_in_slot(slot)->bounds[i]);
		add_word(USUAL_LOOK);
	}
	table_end();
}

void zones_finish(void)
{
	if (!first_act)
		script_fail("the cartridge has no act");
	cut_finish();
	write_cues();
	write_zones();
	write_layouts();
	write_objects();
	write_places();
}

const struct command zone_commands[] = {
	{ "zone", build_zone },       { "act", build_act }, { "put", put },     { "start", start },
	{ "bounds", bounds },         { "chunk", chunk },   { "stamp", stamp }, { "cue", cue },
	{ "next-block", next_block }, { NULL, NULL },
};
