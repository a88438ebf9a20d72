/* The act under way: its clock, and the counters that outlast it. */
#ifndef ADVANCE_STATE_STAGE_H
#define ADVANCE_STATE_STAGE_H

#include <stdbool.h>
#include <stdint.h>

enum { ADV_TIME_LIMIT = 10 * 60 * 60, ADV_EMERALDS = 7, ADV_ALL_EMERALDS = (1 << ADV_EMERALDS) - 1 };

struct adv_stage {
	uint32_t ticks;     /* frames since the act began, lost lives and title cards included: gStageTime */
	uint32_t clock;     /* what the HUD shows: gCourseTime */
	uint32_t lap_clock; /* what a checkpoint saves: gCheckpointTime */
	int32_t score;
	uint16_t rings;
	uint8_t level, lives;
	int8_t continues;
	uint8_t emeralds;    /* a bit each */
	uint8_t checkpoint;  /* the number of the last one passed: gBossIndex */
	uint8_t next_animal; /* gTrappedAnimalVariant */
	bool clock_stopped;  /* STAGE_FLAG__ACT_START */
	bool counts_down;    /* STAGE_FLAG__TIMER_REVERSED */
	bool interlude;      /* the clock has stopped for a scene in the middle of the act */
	bool pause_barred;
	bool demo_broken_off;
	bool special_seen;     /* the act's special spring is now a plain one */
	bool won;              /* the Moon's fight */
	bool moon_is_open;     /* the Egg X's defeat leads there, and not to the ending */
	bool spawning_stopped; /* and rings neither drawn nor taken: STAGE_FLAG__2 */
};

/* Frames until the time is up. */
static inline int32_t adv_time_left(const struct adv_stage *stage)
{
	return stage->counts_down ? (int32_t)stage->clock : ADV_TIME_LIMIT - (int32_t)stage->clock;
}

/* A clock that counts up shows its limit for a frame first. */
static inline bool adv_time_is_up(const struct adv_stage *stage)
{
	return adv_time_left(stage) < (stage->counts_down ? 1 : 0);
}

#endif
