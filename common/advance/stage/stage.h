/* An act as a whole: how it starts and ends, its clock, and the counters that outlast it. */
#ifndef ADVANCE_STAGE_STAGE_H
#define ADVANCE_STAGE_STAGE_H

#include <stdbool.h>
#include <stdint.h>

struct game_state;
struct game_data;

enum { ADV_TIME_LIMIT = 10 * 60 * 60, ADV_BUILT_ACTS = 2 };

struct adv_stage {
	uint32_t ticks;     /* frames since the act began, lost lives and title cards included: gStageTime */
	uint32_t clock;     /* what the HUD shows: gCourseTime */
	uint32_t lap_clock; /* what a checkpoint saves: gCheckpointTime */
	int32_t score;
	uint16_t rings;
	uint8_t level, lives;
	int8_t continues;
	uint8_t checkpoint;  /* the number of the last one passed: gBossIndex */
	uint8_t next_animal; /* gTrappedAnimalVariant */
	bool clock_stopped;  /* STAGE_FLAG__ACT_START */
	bool pause_barred;
	bool spawning_stopped; /* and rings neither drawn nor taken: STAGE_FLAG__2 */
};

/* Starts a new game in the act `level`: three lives and no score. Original: ApplyGameStageSettings. */
void adv_stage_new_game(struct game_state *g, const struct game_data *d);
/* Makes the act `level` from its start. Original: GameStageStart. */
void adv_stage_begin(struct game_state *g, const struct game_data *d);
/* Removes every task and makes the act again from the last checkpoint. Original: CreateGameStage. */
void adv_stage_restart(struct game_state *g, const struct game_data *d);
/* Goes on to the next act, or ends the run if that one is not built. Original: GoToNextLevel. */
void adv_stage_next(struct game_state *g, const struct game_data *d);
/* Takes a life, then restarts or shows the time over or game over screen. */
void adv_stage_lose_life(struct game_state *g, const struct game_data *d);

/* Each gives a life at its threshold. Original: INCREMENT_RINGS, INCREMENT_SCORE. */
void adv_add_rings(struct game_state *g, int count);
void adv_add_score(struct game_state *g, int points);
/* The same without the jingle; true if it gave a life. */
bool adv_add_score_quietly(struct game_state *g, int points);
void adv_add_life(struct game_state *g);

#endif
