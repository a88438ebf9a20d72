/* An act's settings: all that differs from one act to the next and is not read from the ROM. Each zone has
 * its rows in zone/NAME/acts.c; see docs/adding-a-zone.md. */
#ifndef ADVANCE_STAGE_ACT_H
#define ADVANCE_STAGE_ACT_H

#include "advance/state.h"
#include "gba/video/compositor.h"

/* clang-format off */
enum adv_act_number {
	ADV_ACT_1_1, ADV_ACT_1_2, ADV_ACT_2_1, ADV_ACT_2_2, ADV_ACT_3_1, ADV_ACT_3_2, ADV_ACT_4_1,
	ADV_ACT_4_2, ADV_ACT_5_1, ADV_ACT_5_2, ADV_ACT_6_1, ADV_ACT_6_2, ADV_ACT_7_1, ADV_ACT_7_2,
	ADV_NO_ACT,
};
/* clang-format on */
_Static_assert((int)ADV_NO_ACT == (int)ADV_ACT_COUNT, "each act has a number");

/* clang-format off */
enum adv_zone_number {
	ADV_ZONE_NEO_GREEN_HILL, ADV_ZONE_SECRET_BASE, ADV_ZONE_CASINO_PARADISE, ADV_ZONE_ICE_MOUNTAIN,
	ADV_ZONE_ANGEL_ISLAND, ADV_ZONE_EGG_ROCKET, ADV_ZONE_X,
};
/* clang-format on */

/* The game counts two acts to a zone, so Cosmic Angel belongs to Egg Rocket. */
static inline enum adv_zone_number adv_zone_of(const struct game_state *g)
{
	return (enum adv_zone_number)(g->stage.level / 2);
}

enum { ADV_MAX_PALETTE_CYCLES = 11 };

enum { ADV_TURNED_SIDE = 256 };

/* `line` is of the console's screen, and a taller view asks for up to 24 below it too, and as many above if
 * the background is endless. */
typedef struct gba_scroll adv_line_scroll(int line, int camera_x, const struct adv_scenery *scenery);

/* Whether the leader has set off a checkpoint or a goal. */
typedef bool adv_trigger(const struct adv_task *t, const struct adv_player *p);

/* The ends of pipes: those that lie flat, then those that stand upright. */
struct adv_pipe_settings {
	struct adv_pipe_art {
		uint16_t anim;
		uint8_t variant, tiles;
	} entrance[2], exit[2];
	bool entrance_upside_down; /* an upright one opens the other way than its place says */
};

/* How the kinds that several zones place look and act in one of them. */
struct adv_object_settings {
	struct {
		uint16_t anim; /* of the splash */
		uint16_t song; /* as it takes a player, or 0 */
	} slide;
	struct {
		bool is_stone;
	} bowl;
	struct {
		bool centres; /* it draws the player to its middle */
	} marble_pipe;
	struct {
		bool is_small; /* and then its spikes are always on top */
	} spiked_platform;
	struct {
		uint16_t anim;  /* of the splash */
		int16_t weight; /* added to a player's downward speed in each frame */
		/* Optional: in place of the step of one that is of water. */
		void (*step)(struct game_state *g, const struct game_data *d, struct adv_task *t);
	} waterfall;
	struct {
		uint16_t anim;
		adv_trigger *reached;
		void (*passed)(struct game_state *g); /* optional: what it sets off in place of being seen */
	} checkpoint;
	struct {
		uint16_t anim;
		adv_trigger *reached; /* with NULL no goal spawns */
		bool catches;         /* it holds the leader in silence, and there is no run past it */
		uint16_t
			free_time; /* if not 0, the time bonus goes by the frames in all lives beyond these */
	} goal;
	struct {
		bool is_snow;
	} moving_floor;
	struct {
		uint16_t anim; /* of the handle */
	} zip_line;
	struct adv_pipe_settings pipe;
	struct {
		bool bare; /* its hub and arms are not drawn */
	} ferris_wheel;
	struct {
		bool is_steel;
	} trampoline;
};

/* Only `objects` and `next` must be set. */
struct adv_act {
	bool plays_whole; /* tools offer it, and the act before it leads on to it */
	/* How the two backgrounds start each life. The sky is always on; with no size it is 32 tiles square.
	 */
	struct adv_scroll sky, veil;
	bool veil_is_sky; /* the veil shows the sky's tilemap, and not its own */
	/* Runs after each move of the camera, and may change `video.scenery` and `video.effects`. */
	void (*scroll)(struct game_state *g, const struct game_data *d);
	/* The scroll of single lines of the sky and of the veil, where they do not move as one. */
	adv_line_scroll *background, *veil_line;
	/* Changes the effects of single lines, which all start as `video.effects`. False if it changed none.
	 */
	bool (*line_effects)(const struct game_state *g, const struct game_data *d,
	                     struct gba_effects lines[GBA_HEIGHT]);
	/* Paints `scenery.turned.picture` into a clear square of ADV_TURNED_SIDE pixels. */
	void (*paint_turned)(const struct game_data *d, unsigned picture, uint8_t *pixels);
	/* As on the Moon: there is no front plane, the back one is BG0, the sky BG1 and the turned picture
	 * BG2. */
	bool has_turned;
	bool windows_in_world; /* a larger view keeps the windows where they are in the act, and does not
	                          stretch them */
	/* If `speed` is set, the ground rolls to the left under the whole act, and repeats from `start` on.
	 */
	struct {
		int16_t speed, start, period;
	} treadmill;
	/* If set, this task moves the leader, who has no follower, starts with so many rings and earns no
	 * life by them. */
	const struct adv_kind *own_leader;
	uint8_t first_rings;
	uint8_t ring_gravity; /* of loose rings, if it is not the usual one */
	void (*after_title_card)(struct game_state *g, const struct game_data *d);
	/* Animations that load the scenery's colours, in the order of their tasks. */
	struct {
		uint16_t anim;
		uint8_t variant;
	} palette_cycles[ADV_MAX_PALETTE_CYCLES];
	int16_t water_level; /* 0 for no water */
	/* Adds the act's own tasks at the start of each life, after the palette cycles. */
	void (*start_events)(struct game_state *g, const struct game_data *d);
	int16_t boss_arena; /* pixels at the act's right end that stay shut until the boss opens them */
	const struct adv_object_settings *objects;
	enum adv_act_number next;
};

/* Never NULL: an act that no zone has a row for is bare terrain. `level` is below ADV_ACT_COUNT. */
const struct adv_act *adv_act_at(unsigned level);

static inline const struct adv_act *adv_act_of(const struct game_state *g)
{
	return adv_act_at(g->stage.level);
}

/* Which part of the terrain lies under `x` now. */
static inline int adv_ground_x(const struct game_state *g, int x)
{
	const struct adv_act *act = adv_act_of(g);
	if (act->treadmill.speed == 0)
		return x;
	int64_t past = x + (int64_t)g->stage.ticks * act->treadmill.speed - act->treadmill.start;
	return (int)(past < 0 ? past : past % act->treadmill.period) + act->treadmill.start;
}

#endif
