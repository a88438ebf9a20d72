/* What the bosses share: their entrances, their hits, their wrecks and the capsule after them. */
#ifndef ADVANCE_BOSS_BOSS_H
#define ADVANCE_BOSS_BOSS_H

#include "advance/effect/effects.h"
#include "advance/enemy/enemy.h"
#include "advance/engine/table.h"

/* Once a fight has begun: the boss's weak spot and then the capsule's switch, which takes no hits. */
static inline bool adv_boss_aim(const struct game_state *g, int *x, int *y, int *hits_left)
{
	*x = g->boss.goal.x;
	*y = g->boss.goal.y;
	*hits_left = g->boss.goal.hits_left;
	return g->boss.goal.known;
}

static inline void adv_boss_set_goal(struct game_state *g, int x, int y, int hits_left)
{
	g->boss.goal = (struct adv_boss_goal){ true, (uint8_t)hits_left, (int16_t)x, (int16_t)y, 0 };
}

/* For a boss's `drop`: frees its pilot's tiles, and leaves nothing to aim at. */
static inline void adv_boss_drop(struct game_state *g, struct adv_sprite *pilot)
{
	adv_sprite_release(g, pilot);
	g->boss.goal.known = false;
}

/* On easy difficulty a boss starts with so many hits taken. */
enum { ADV_EASY_HEAD_START = 2 };

/* In the order of the ROM's table, where they follow the levels' songs. */
enum adv_boss_song {
	ADV_BOSS_FIGHT_SONG,
	ADV_BOSS_ENTRY_SONG,
	ADV_MECHA_KNUCKLES_SONG,
	ADV_EGG_SNAKE_SONG,
	ADV_EGG_WRECKER_SONG,
	ADV_EGG_DRILLSTER_SONG,
	ADV_EGG_X_SONG,
};

static inline void adv_boss_play(struct game_state *g, const struct game_data *d, enum adv_boss_song song)
{
	int number = adv_table_number(g, d, ADV_TABLE_LEVELSONGS, ADV_LEVEL_COUNT + song);
	if (number < 0)
		return;
	g->music.boss = ADV_BOSS_MUSIC_START;
	g->music.boss_song = (uint16_t)number;
	g->music.act_goes_on = song == ADV_EGG_WRECKER_SONG || song == ADV_EGG_DRILLSTER_SONG;
}

/* Closes the camera's sides in on the screen as it stands. */
static inline void adv_boss_lock_screen(struct game_state *g)
{
	g->camera.left = g->camera.x;
	g->camera.right = (int16_t)(g->camera.x + GBA_WIDTH);
}

/* Stops a player and takes the pad away. */
static inline void adv_boss_hold(struct adv_player *p)
{
	p->speed = 0;
	p->held = 0;
	p->flags |= ADV_NO_CONTROL;
}

/* The scale of adv_fine_sin, as a shift. */
enum { ADV_FINE_BITS = 14 };

/* The matrix that the hammer, its arm and the capsule share. */
enum { ADV_BOSS_MATRIX = 16 };

/* Shows an affine sprite with its anchor at a place in the act. */
static inline void adv_show_posed(struct game_state *g, const struct game_data *d, struct adv_sprite *s,
                                  int x, int y, struct adv_pose_matrix pose)
{
	adv_sprite_place(g, s, x, y);
	adv_sprite_transform(g, d, s, pose);
	adv_show(g, s);
}

/* Moves the camera's top and bottom bounds to these, a pixel a frame. Original: CreatePreBossCameraPan. */
void adv_pan_add(struct game_state *g, int top, int bottom);
/* The same for all four bounds, of which the right one is set at once. Original: Bosses_SetCamBounds. */
void adv_arena_add(struct game_state *g, struct adv_area arena);

struct adv_quake {
	int16_t size, decay; /* 8.8 pixels, and what it loses in a frame */
	uint16_t speed;      /* of its wave, in steps of a turn */
	uint16_t frames;     /* 0 lets it die away */
	bool across, down, random;
};
/* Egg Rocket's, which takes four seconds to die away. */
#define ADV_RUMBLE                                                                                           \
	((struct adv_quake){                                                                                 \
		.size = Q8(8), .decay = 8, .speed = 16, .across = true, .down = true, .random = true })
/* Original: CreateScreenShake. */
void adv_quake_start(struct game_state *g, struct adv_quake quake);
/* The commonest, up and down for half a second. */
void adv_quake_add(struct game_state *g);

/* What came of a meeting; the greater counts. */
enum adv_outcome { ADV_NO_HIT, ADV_PLAYER_HIT, ADV_BOSS_HIT };
/* For a boss whose body only an attack in the air can hit, and whose two hitboxes both hurt.
 * Original: Coll_Player_Bosses_2_6. */
enum adv_outcome adv_boss_meets_jumpers(struct game_state *g, const struct game_data *d,
                                        const struct adv_sprite *s, int x, int y);
/* For one whose body any attack can hit. Original: Coll_Player_Boss. */
enum adv_outcome adv_boss_meets_player(struct game_state *g, const struct game_data *d,
                                       const struct adv_sprite *s, int x, int y, struct adv_player *p);
enum adv_outcome adv_boss_meets_players(struct game_state *g, const struct game_data *d,
                                        const struct adv_sprite *s, int x, int y);
/* Whether a living player's body touches the sprite's second hitbox. */
static inline bool adv_armour_touches(const struct adv_sprite *s, int x, int y, const struct adv_player *p)
{
	return s->has_hitbox[ADV_HITBOX_ATTACK] && !(p->flags & ADV_DEAD) &&
	       adv_body_touches(p, adv_rect_at(s->hitbox[ADV_HITBOX_ATTACK], x, y));
}
/* Bounces a player off the boss that they have hit. */
void adv_boss_repel(struct adv_player *p);
/* Makes the body a window through which all is white. While the leader is dead the registers are left to the
 * screens that follow. */
void adv_boss_flash(struct game_state *g, struct adv_sprite *body, bool on);
/* The registers' part in that. */
void adv_boss_whiten(struct gba_effects *effects, bool on);

struct adv_sprite *adv_explosion_add(struct game_state *g, q8 x, q8 y);
/* A bolt and an explosion from a wreck that stands at (x, y). */
void adv_wreck_burst(struct game_state *g, const struct game_data *d, int x, int y);
/* The same from 32 pixels lower, with a bolt that falls by `gravity`. */
void adv_wreck_burst_at(struct game_state *g, const struct game_data *d, int x, int y, int gravity);
/* A burst's two halves: a bolt thrown up from (x, y), and an explosion somewhere above there. */
void adv_bolt_add(struct game_state *g, const struct game_data *d, int x, int y, int gravity, unsigned order);
void adv_blast_add(struct game_state *g, int x, int y);
/* One of the table's bolts on a flight of the caller's; NULL if the table is missing. */
struct adv_sprite *adv_bolt_throw(struct game_state *g, const struct game_data *d, uint32_t which,
                                  struct adv_debris bolt, unsigned order);
/* A large piece that is tossed off and falls through the ground. */
struct adv_scrap {
	int16_t x, y;
	uint16_t anim;
	uint8_t tiles;
	int8_t vx;     /* pixels */
	uint16_t spin; /* the way that it flies */
	bool mirrored;
	uint8_t variant;
	bool dropped; /* and not tossed up */
};
void adv_scrap_add(struct game_state *g, const struct game_data *d, struct adv_scrap scrap);

/* Eggman's flight from his wreck. Original: CreatePostBossEggMobile. */
struct adv_task *adv_escape_add(struct game_state *g, int x, int y);
/* Original: CreateBossCapsule. */
void adv_capsule_add(struct game_state *g, int x, int y);
/* Lets the animals out of the capsule that stands at (x, y). */
void adv_captives_add(struct game_state *g, int x, int y);
/* Walks a player away from the capsule to strike a pose, and then starts the results. */
void adv_victory_add(struct game_state *g, struct adv_player *p);

#endif
