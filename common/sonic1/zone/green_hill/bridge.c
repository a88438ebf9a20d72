/* A bridge of logs that sags under Sonic: the original's Bridge. The middle log runs it. */
#include "sonic1/engine/art.h"
#include "sonic1/player/solid.h"

enum { NEW, LOG = 5 };
enum { LOG_WIDTH = 16, TOP = 8, FULL_SAG = 0x40, SAG_STEP = 4, TABLE_ROW = 16 };

static void build(struct game_state *g, struct s1_object *o)
{
	o->phase = PLATFORM_EMPTY;
	o->home_y = o->y;
	s1_set_level_look(o, &(struct s1_look){ SPRITES_BRIDGE, TILES_BRIDGE | PALETTE_2, 128, 3 });
	int x = o->x - o->subtype / 2 * LOG_WIDTH;
	for (int i = 1; i < o->subtype && i < S1_MAX_PARTS; i++, x += LOG_WIDTH) {
		struct s1_object *log = s1_spawn(g, S1_BRIDGE, x, o->y);
		if (!log)
			return;
		if (x == o->x) {
			s1_add_part(g, &o->bridge.logs, o);
			x += LOG_WIDTH;
			log->x = (int16_t)x;
		}
		log->phase = LOG;
		s1_set_level_look(
			log, &(struct s1_look){ SPRITES_BRIDGE, TILES_BRIDGE | PALETTE_2, LOG_WIDTH / 2, 3 });
		s1_add_part(g, &o->bridge.logs, log);
	}
}

/* One table gives the trodden log's depth, the other each log's share of it on either side. */
static void bend(struct game_state *g, const struct game_data *d, const struct s1_object *o)
{
	int count = o->bridge.logs.count, trodden = o->bridge.trodden;
	unsigned depth = s1_byte(d, TABLE_BRIDGE_DEPTHS, count * TABLE_ROW + trodden);
	unsigned sag = (uint16_t)classic_sin(&d->trig, o->bridge.sag);
	for (int i = 0; i < count; i++) {
		int place = i <= trodden ? trodden % TABLE_ROW * TABLE_ROW + i
		                         : (count - 1 - trodden) * TABLE_ROW + count - 1 - i;
		unsigned share = s1_byte(d, TABLE_BRIDGE_CURVES, place) + 1U;
		g->objects[o->bridge.logs.slot[i]].y =
			(int16_t)(o->home_y + (int)(share * depth * sag >> 16));
	}
}

void s1_run_bridge(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == LOG) {
		s1_show(g, o);
		return;
	}
	if (o->phase == NEW)
		build(g, o);
	int width = o->bridge.logs.count * LOG_WIDTH, left = (width + LOG_WIDTH) / 2;
	if (o->phase == PLATFORM_EMPTY) {
		if (s1_along(g, o, left, width) >= 0)
			s1_catch_at(g, o, o->y - TOP);
		if (o->bridge.sag) {
			o->bridge.sag -= SAG_STEP;
			bend(g, d, o);
		}
	} else {
		int along = s1_keep_rider(g, o, left, width);
		if (along >= 0) {
			o->bridge.trodden = (uint8_t)(along / LOG_WIDTH);
			if (o->bridge.sag != FULL_SAG)
				o->bridge.sag += SAG_STEP;
			bend(g, d, o);
			const struct s1_object *log = &g->objects[o->bridge.logs.slot[o->bridge.trodden]];
			s1_sonic(g)->y = (int16_t)(log->y - TOP - s1_sonic(g)->y_radius);
		}
	}
	s1_show(g, o);
	if (s1_out_of_range(g, o->x))
		s1_delete_with_parts(g, o, o->bridge.logs);
}
