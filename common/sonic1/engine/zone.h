/* What sets a zone apart, beside its data and its objects. */
#ifndef SONIC1_ENGINE_ZONE_H
#define SONIC1_ENGINE_ZONE_H

#include "sonic1/engine/object.h"

typedef void s1_rule(struct game_state *g, const struct game_data *d);

/* Every member but `backgrounds` may be left out. */
struct s1_zone {
	const struct s1_background *backgrounds[2]; /* of REV00 and REV01 */
	const struct s1_background *revised_first_act;
	bool (*prepare)(struct game_data *d); /* adds what it derives from the ROM; false with no memory */
	s1_rule *before_objects;              /* in each frame */
	s1_rule *events;                      /* moves the camera's edges and starts the boss */
	s1_rule *cycle_colours;
	s1_rule *animate_tiles; /* during a vertical blank */
	bool has_loops;
};

/* sonic1/registry.c defines it. */
extern const struct s1_zone *const s1_zones[S1_ZONE_COUNT];

static inline const struct s1_zone *s1_zone_numbered(unsigned zone)
{
	return s1_zones[zone < S1_ZONE_COUNT ? zone : 0];
}

/* QUIRK(next-zone-early): the results name the next zone while the old one is still shown, so its rules run
 * for a frame. */
static inline const struct s1_zone *s1_zone(const struct game_state *g)
{
	return s1_zone_numbered(g->zone);
}

/* The zone whose name and music an act has. */
static inline uint8_t s1_named_zone(const struct game_state *g)
{
	return s1_in_act(g, S1_ZONE_LABYRINTH, S1_SCRAP_BRAIN_3) ? S1_ZONE_SCRAP_BRAIN : g->zone;
}

static inline enum s1_sound s1_zone_song(const struct game_state *g)
{
	return (enum s1_sound)(SONG_GREEN_HILL + s1_named_zone(g));
}

/* Goes on to another act with no results. */
static inline void s1_leave_for(struct game_state *g, enum s1_zone_number zone, unsigned act)
{
	g->checkpoint.number = 0;
	g->restart = true;
	g->stage.cleared = true;
	g->zone = (uint8_t)zone;
	g->act = (uint8_t)act;
}

#endif
