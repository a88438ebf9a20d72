/* How long a song lasts and where it loops, in ticks, from its commands alone. Each track is followed by
 * itself, with the driver's shared memory as at power-on. */
#ifndef GBA_SOUND_TIMING_H
#define GBA_SOUND_TIMING_H

#include "gba/sound/score.h"

#define MP2K_NEVER UINT32_MAX

/* A track that has neither ended nor come round after this many commands is taken to go on for ever. */
enum { MP2K_MAX_TRACK_COMMANDS = 1 << 18 };

struct mp2k_tempo {
	uint32_t tick;
	uint16_t beats_a_minute;
	uint32_t order; /* settles a tie: the later wins */
};

struct mp2k_track_timing {
	uint32_t end;                    /* the tick in which it ends, or MP2K_NEVER */
	uint32_t loop_start, loop_ticks; /* both 0 if it ends or no loop was found */
	uint32_t commands;               /* read to learn this */
};

/* Called with each command that is not a jump of some kind, in playing order. */
typedef void mp2k_visitor(void *context, uint32_t tick, const struct mp2k_command *command);

/* Follows a track to its end, or until it has been once through its loop. `visit` may be NULL. */
struct mp2k_track_timing mp2k_walk_track(const struct rom *rom, uint32_t at, mp2k_visitor *visit,
                                         void *context);

/* Follows a track through its first `ticks` ticks, round its loop as often as that takes. */
void mp2k_walk_ticks(const struct rom *rom, uint32_t at, uint32_t ticks, mp2k_visitor *visit, void *context);

/* The same for a song: it ends with its last track, and comes round when all its tracks do. */
struct mp2k_track_timing mp2k_time_song(const struct rom *rom, const struct mp2k_song *song);

#endif
