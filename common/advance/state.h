/* The game's two halves, what changes and what was loaded, and the small things that every rule asks. */
#ifndef ADVANCE_STATE_H
#define ADVANCE_STATE_H

#include "advance/audio/audio.h"
#include "advance/data/level.h"
#include "advance/data/rules.h"
#include "advance/data/ui.h"
#include "advance/game.h"
#include "advance/state/boost.h"
#include "advance/state/boss.h"
#include "advance/state/camera.h"
#include "advance/state/effects.h"
#include "advance/state/lost_rings.h"
#include "advance/state/music.h"
#include "advance/state/objects.h"
#include "advance/state/player.h"
#include "advance/state/pools.h"
#include "advance/state/rings.h"
#include "advance/state/screens.h"
#include "advance/state/shell.h"
#include "advance/state/spawner.h"
#include "advance/state/stage.h"
#include "advance/state/tasks.h"
#include "advance/state/video.h"
#include "advance/state/water.h"
#include "gba/screen.h"

enum { ADV_HISTORY = 32 };

struct game_state {
	uint32_t frame, rng;
	uint16_t held, pressed; /* the pad as a player reads it, where A jumps; each has their own copy */
	uint16_t history[ADV_HISTORY]; /* the pad while the leader has control; see adv_held_ago */
	uint16_t pad;                  /* the pad itself, which differs in a demo or with `swapped` */
	bool swapped, demo;
	uint8_t history_at;
	uint8_t player_count;
	uint8_t mode; /* enum adv_mode_name */
	uint8_t end;  /* enum game_end: a task sets it to end the run with this frame */
	bool paused;  /* from the next frame on, only tasks with runs_paused run */
	struct run_setup setup;
	struct adv_player player[2];
	struct adv_stage stage;
	struct adv_camera camera;
	struct adv_water water;
	struct adv_music music;
	struct adv_rings rings;
	struct adv_spawner spawner;
	struct adv_objects objects;
	struct adv_items items;
	struct adv_effects effects;
	struct adv_boss boss;
	struct adv_boost boost;
	struct adv_screens screens;
	struct adv_audio audio;
	struct adv_video video;
	struct adv_tasks tasks; /* these three are last, for adv_copy */
	struct adv_pools pools;
	struct adv_shell shell; /* see adv_keeps_shell */
};

struct game_data {
	struct rom rom;
	struct table_map tables;
	struct adv_rules rules;
	struct adv_sprites sprites;
	struct adv_ui ui;
	struct adv_audio_data audio;
	struct adv_screen_data *screens;
	struct adv_level level[ADV_ACT_COUNT];
	struct error *level_fault[ADV_ACT_COUNT]; /* why an act can't be played, or NULL */
	const struct boost_media *boost;          /* from another game's ROM, or NULL for our own */
};

static inline const struct adv_level *adv_level_of(const struct game_state *g, const struct game_data *d)
{
	return &d->level[g->stage.level];
}

/* A run that stays in the acts reads its shell only as it starts, and its snapshots leave that out. */
static inline bool adv_keeps_shell(const struct game_state *g)
{
	return g->setup.through || g->setup.time_attack || g->setup.special;
}

/* Exchanges A and B if the options say so. That turns the pad into what a player reads, and back. */
static inline unsigned adv_swap_buttons(const struct game_state *g, unsigned buttons)
{
	bool one = !(buttons & BUTTON_A) != !(buttons & BUTTON_B);
	return g->swapped && one ? buttons ^ (BUTTON_A | BUTTON_B) : buttons;
}

/* Gravity is reversed for both players at once. */
static inline bool adv_upside_down(const struct game_state *g)
{
	return g->player[0].upside_down;
}

static inline void adv_set_gravity(struct game_state *g, bool upside_down)
{
	g->player[0].upside_down = g->player[1].upside_down = upside_down;
}

static inline uint8_t adv_task_slot(const struct game_state *g, const struct adv_task *t)
{
	return (uint8_t)(t - g->tasks.slot);
}

/* Original: PseudoRandom32. */
static inline uint32_t adv_random(struct game_state *g)
{
	g->rng = g->rng * 0x196225 + 0x3C6EF35F;
	return g->rng;
}

/* 1,024 steps a turn. The first two are scaled to 16,384, the last two to 256. */
static inline int adv_fine_sin(const struct game_data *d, int turn)
{
	return d->rules.sine[turn & (ADV_TURN - 1)];
}

static inline int adv_fine_cos(const struct game_data *d, int turn)
{
	return d->rules.sine[(turn & (ADV_TURN - 1)) + ADV_TURN / 4];
}

static inline int adv_sin(const struct game_data *d, int turn)
{
	return adv_fine_sin(d, turn) >> 6;
}

static inline int adv_cos(const struct game_data *d, int turn)
{
	return adv_fine_cos(d, turn) >> 6;
}

static inline void adv_sound(struct game_state *g, const struct game_data *d, unsigned song)
{
	adv_audio_start(&g->audio, &d->audio, song);
}

static inline void adv_sound_stop(struct game_state *g, const struct game_data *d, unsigned song)
{
	adv_audio_stop(&g->audio, &d->audio, song);
}

static inline unsigned adv_held_ago(const struct game_state *g, unsigned frames)
{
	return g->history[(g->history_at - frames) % ADV_HISTORY];
}

/* Puts a sprite's anchor at a place in the act. */
static inline void adv_sprite_place(const struct game_state *g, struct adv_sprite *s, int x, int y)
{
	s->look.x = (int16_t)(x - g->camera.x);
	s->look.y = (int16_t)(y - g->camera.y);
}

/* A matrix that is free for this frame. */
static inline uint8_t adv_next_matrix(struct game_state *g)
{
	return g->video.next_matrix++ % ADV_MATRICES;
}

/* Whether a place in the act is too far from the screen for an object to stay. Original:
 * IS_OUT_OF_CAM_RANGE. */
static inline bool adv_out_of_range(const struct game_state *g, int x, int y)
{
	int screen_y = (int16_t)(y - g->camera.y);
	return (uint16_t)(x - g->camera.x + ADV_SPAWN_MARGIN) > GBA_WIDTH + 2 * ADV_SPAWN_MARGIN ||
	       screen_y < -ADV_SPAWN_MARGIN || screen_y > GBA_HEIGHT + ADV_SPAWN_MARGIN;
}

#endif
