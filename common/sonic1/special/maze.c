/* The blocks of a special stage, and what they do when Sonic meets them. */
#include "sonic1/special/maze.h"

#include "sonic1/engine/counters.h"

enum effect_kind {
	EFFECT_NONE,
	EFFECT_RING,
	EFFECT_BUMPER,
	EFFECT_LIFE,
	EFFECT_REVERSE,
	EFFECT_EMERALD,
	EFFECT_GEM
};
enum { GHOSTS_UNSEEN, GHOSTS_PASSED, GHOSTS_SWITCHED };
enum {
	RINGS_FOR_CONTINUE = 50,
	CONTINUE_PAID = 1,
	BUMPER_SPEED = 0x700,
	SWITCH_FRAMES = 30,
	SLOW_SPIN = 0x40
};

/* Each goes round `frames` blocks that lie `stride` apart. */
static const struct effect {
	uint8_t first, frames, stride, steps;
	int8_t duration;
} effects[] = {
	[EFFECT_RING] = { BLOCK_RING_SPARKLE, 4, 1, 4, 5 },
	[EFFECT_BUMPER] = { BLOCK_BUMPER_HIT, 2, 1, 4, 7 },
	[EFFECT_LIFE] = { BLOCK_SPARKLE, 4, 1, 4, 5 },
	[EFFECT_REVERSE] = { BLOCK_REVERSE, 2, BLOCK_REVERSE_LIT - BLOCK_REVERSE, 4, 7 },
	[EFFECT_EMERALD] = { BLOCK_SPARKLE, 4, 1, 4, 5 },
	[EFFECT_GEM] = { BLOCK_GEM_HIT, 4, 1, 8, 1 },
};

static void set_block(struct s1_maze *maze, unsigned square, unsigned block)
{
	int index = s1_maze_index(square);
	if (index >= 0)
		maze->blocks[index] = (uint8_t)block;
}

static void start_effect(struct s1_maze *maze, enum effect_kind kind, unsigned square, unsigned leaves)
{
	for (struct s1_maze_effect *e = maze->effects; e < maze->effects + S1_MAZE_EFFECTS; e++) {
		if (!e->kind) {
			*e = (struct s1_maze_effect){ .kind = kind,
				                      .leaves = (uint8_t)leaves,
				                      .square = (uint16_t)square };
			return;
		}
	}
}

static void end_stage(struct game_state *g)
{
	s1_sonic(g)->phase = MAZE_SONIC_LEAVING;
	s1_play_effect(g, SOUND_GOAL);
}

void s1_animate_maze(struct game_state *g)
{
	struct s1_maze *maze = &g->maze;
	maze->age++;
	for (struct s1_maze_effect *e = maze->effects; e < maze->effects + S1_MAZE_EFFECTS; e++) {
		if (!e->kind || --e->timer >= 0)
			continue;
		const struct effect *effect = &effects[e->kind];
		e->timer = effect->duration;
		if (e->step < effect->steps) {
			set_block(maze, e->square,
			          effect->first + e->step++ % effect->frames * effect->stride);
			continue;
		}
		set_block(maze, e->square, e->leaves);
		if (e->kind == EFFECT_EMERALD)
			end_stage(g);
		e->kind = EFFECT_NONE;
	}
}

static void take_ring(struct game_state *g, unsigned square)
{
	start_effect(&g->maze, EFFECT_RING, square, BLOCK_NONE);
	s1_play_effect(g, s1_add_rings(g, 1));
	if (g->rings < RINGS_FOR_CONTINUE || g->ring_lives & CONTINUE_PAID)
		return;
	g->ring_lives |= CONTINUE_PAID;
	g->continues++;
	s1_play_song(g, SOUND_CONTINUE);
}

static void take_emerald(struct game_state *g, unsigned square, unsigned colour)
{
	start_effect(&g->maze, EFFECT_EMERALD, square, BLOCK_NONE);
	g->maze.won = true;
	if (g->emeralds.count < S1_EMERALDS)
		g->emeralds.colours[g->emeralds.count++] = (uint8_t)colour;
	s1_play_effect(g, SONG_EMERALD);
}

/* They turn solid once he has gone through one of them and then a switch, and is clear of both. */
static void follow_ghosts(struct s1_maze *maze, unsigned block)
{
	if (block == BLOCK_GHOST) {
		maze->ghosts = GHOSTS_PASSED;
	} else if (block == BLOCK_GHOST_SWITCH && maze->ghosts == GHOSTS_PASSED) {
		maze->ghosts = GHOSTS_SWITCHED;
	} else if (block == BLOCK_NONE) {
		for (size_t i = 0; maze->ghosts == GHOSTS_SWITCHED && i < sizeof maze->blocks; i++)
			if (maze->blocks[i] == BLOCK_GHOST)
				maze->blocks[i] = BLOCK_PEPPERMINT;
		maze->ghosts = GHOSTS_UNSEEN;
	}
}

void s1_take_maze_item(struct game_state *g, unsigned square)
{
	unsigned block = s1_block_at(&g->maze, square);
	if (block == BLOCK_RING) {
		take_ring(g, square);
	} else if (block == BLOCK_EXTRA_LIFE) {
		start_effect(&g->maze, EFFECT_LIFE, square, BLOCK_NONE);
		s1_add_life(g);
		s1_play_song(g, SONG_EXTRA_LIFE);
	} else if (s1_block_is_emerald(block)) {
		take_emerald(g, square, block - BLOCK_EMERALD);
	} else {
		follow_ghosts(&g->maze, block);
	}
}

static void bounce(struct game_state *g, const struct game_data *d, unsigned square)
{
	struct s1_object *s = s1_sonic(g);
	struct s1_point middle = s1_square_middle(square);
	uint8_t angle = classic_direction(&d->trig, (int16_t)(middle.x - s->x), (int16_t)(middle.y - s->y));
	s1_set_speed(s, classic_cos(&d->trig, angle) * -BUMPER_SPEED >> 8,
	             classic_sin(&d->trig, angle) * -BUMPER_SPEED >> 8);
	s->status |= BODY_IN_AIR;
	start_effect(&g->maze, EFFECT_BUMPER, square, BLOCK_BUMPER);
	s1_play_effect(g, SOUND_BUMPER);
}

/* A block that has changed the speed turns into the other kind. */
static void change_speed(struct s1_maze *maze, unsigned square, bool faster)
{
	if (faster != !!(maze->spin & SLOW_SPIN))
		return;
	maze->spin = (int16_t)(faster ? maze->spin * 2 : maze->spin / 2);
	set_block(maze, square, faster ? BLOCK_SLOW_DOWN : BLOCK_SPEED_UP);
}

void s1_hit_maze_block(struct game_state *g, const struct game_data *d, unsigned square)
{
	struct s1_maze *maze = &g->maze;
	unsigned block = s1_block_at(maze, square);
	if (block == BLOCK_BUMPER) {
		bounce(g, d, square);
	} else if (block == BLOCK_GOAL) {
		end_stage(g);
	} else if ((block == BLOCK_SPEED_UP || block == BLOCK_SLOW_DOWN) && !maze->speed_wait) {
		maze->speed_wait = SWITCH_FRAMES;
		change_speed(maze, square, block == BLOCK_SPEED_UP);
		s1_play_effect(g, SOUND_ITEM);
	} else if (block == BLOCK_REVERSE && !maze->reverse_wait) {
		maze->reverse_wait = SWITCH_FRAMES;
		maze->spin = (int16_t)-maze->spin;
		start_effect(maze, EFFECT_REVERSE, square, BLOCK_REVERSE);
		s1_play_effect(g, SOUND_ITEM);
	} else if (block >= BLOCK_GEM && block <= BLOCK_LAST_GEM) {
		start_effect(maze, EFFECT_GEM, square, block == BLOCK_LAST_GEM ? BLOCK_NONE : block + 1);
		s1_play_effect(g, SOUND_GLASS);
	}
}
