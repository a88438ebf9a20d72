/* Sonic's frame, from his first to the end of a life: the original's SonicPlayer. */
#include "sonic1/engine/art.h"
#include "sonic1/player/player.h"

static const struct s1_look look = { SPRITES_SONIC, TILES_SONIC, 24, 2 };

void s1_sonic_run_off(struct game_state *g)
{
	g->stage.input_locked = true;
	g->input = (struct s1_pad){ .held = MD_RIGHT };
}

void s1_sonic_seize(struct game_state *g, struct s1_object *holder, unsigned hold)
{
	struct s1_object *s = s1_sonic(g);
	g->stage.hold = (uint8_t)hold;
	s->anim = ANIM_ROLL;
	s->ground_speed = 0x800;
	s->vx = s->vy = 0;
	s->status = (uint8_t)((s->status | BODY_IN_AIR) & ~BODY_PUSHING);
	holder->status &= ~BODY_PUSHING;
}

static void count_down_power_ups(struct game_state *g, struct s1_object *s)
{
	if (!s->sonic.flashing || s->sonic.flashing-- & 4)
		s1_show(g, s);
	if (g->invincible && s->sonic.invincible && !--s->sonic.invincible) {
		if (!g->stage.arena_locked && g->air >= S1_LOW_AIR)
			s1_play_song(g, s1_zone_song(g));
		g->invincible = false;
	}
	if (g->speed_shoes && s->sonic.speed_shoes && !--s->sonic.speed_shoes) {
		g->speed_shoes = false;
		g->stage.pace = PACE_USUAL;
		s1_play_song(g, SOUND_SLOW_DOWN);
	}
}

static void leave_trail(struct game_state *g, const struct s1_object *s)
{
	int16_t *place = g->trail[g->stage.trail_head++ % S1_TRAIL_LENGTH];
	place[0] = s->x;
	place[1] = s->y;
}

/* He goes behind a loop at its top, or by coming to it from the right. */
static bool is_behind_loop(const struct s1_object *s)
{
	enum { ENTRANCE = 44, EXIT = 224 };
	uint8_t x = (uint8_t)s->x;
	if (x < ENTRANCE || x >= EXIT)
		return x >= EXIT;
	return s->angle <= CLASSIC_HALF_TURN && (s->angle || s->render & RENDER_BEHIND);
}

static void follow_loops_and_tunnels(struct game_state *g, const struct game_data *d, struct s1_object *s)
{
	enum { LOOP, GROUND_LOOP, FIRST_TUNNEL, SECOND_TUNNEL, ROW_BYTES };
	uint8_t chunks[ROW_BYTES];
	for (int i = 0; i < ROW_BYTES; i++)
		chunks[i] = s1_byte(d, TABLE_LOOP_CHUNKS, s1_act(g, d)->zone * ROW_BYTES + i);
	unsigned chunk = classic_chunk_at(s1_terrain(g, d), 0, s->x, s->y);
	if (chunk == chunks[FIRST_TUNNEL] || chunk == chunks[SECOND_TUNNEL]) {
		s1_sonic_roll(g);
		return;
	}
	bool in_loop = chunk == chunks[LOOP] || (chunk == chunks[GROUND_LOOP] && !(s->status & BODY_IN_AIR));
	if (in_loop && is_behind_loop(s))
		s->render |= RENDER_BEHIND;
	else
		s->render &= ~RENDER_BEHIND;
}

static void act(struct game_state *g, const struct game_data *d, struct s1_object *s)
{
	if (!g->stage.input_locked)
		g->input = g->pad;
	if (!(g->stage.hold & HOLD_NO_MOVES))
		s1_sonic_move(g, d);
	count_down_power_ups(g, s);
	leave_trail(g, s);
	if (g->zone == S1_ZONE_LABYRINTH)
		s1_sonic_meet_water(g, d);
	memcpy(s->sonic.foot_angles, g->stage.sensor_angles, sizeof s->sonic.foot_angles);
	if (g->stage.in_current && s->anim == ANIM_WALK)
		s->anim = s->last_anim;
	s1_sonic_animate(g, d);
	if (!(g->stage.hold & HOLD_NO_TOUCH))
		s1_sonic_touch(g, d);
	if (s1_zone(g)->has_loops && d->at[TABLE_LOOP_CHUNKS])
		follow_loops_and_tunnels(g, d, s);
}

static void lose_life(struct game_state *g, const struct game_data *d, struct s1_object *s)
{
	enum { RESTART_FRAMES = 60, GAME_WORD = 0, TIME_WORD = 2 };
	s->vy = -CLASSIC_GRAVITY;
	s->phase = SONIC_GONE;
	g->clock_runs = false;
	g->hud_changes |= HUD_LIVES;
	if (!(g->extras & EXTRA_ENDLESS_LIVES))
		g->lives--;
	if (!g->lives)
		g->time_over = false;
	if (g->lives && !g->time_over) {
		s->timer = RESTART_FRAMES;
		return;
	}

	struct s1_object *words = &g->objects[SLOT_CARD];
	words[0].kind = words[1].kind = S1_GAME_OVER;
	if (g->time_over)
		words[0].frame = TIME_WORD;
	words[1].frame = (g->time_over ? TIME_WORD : GAME_WORD) + 1;
	s1_play_song(g, SONG_GAME_OVER);
	s1_queue_art(g, d, CUE_GAME_OVER);
}

void s1_run_sonic(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { GONE_DEPTH = 256 };
	switch (o->phase) {
	case SONIC_NEW:
		o->phase = SONIC_ACTIVE;
		o->x_radius = 9;
		o->y_radius = 19;
		s1_set_level_look(o, &look);
		act(g, d, o);
		return;
	case SONIC_ACTIVE: act(g, d, o); return;
	case SONIC_HURT: s1_sonic_fall_hurt(g, d); break;
	case SONIC_DYING:
		if ((uint16_t)o->y > (uint16_t)(g->stage.camera.bounds.bottom + GONE_DEPTH))
			lose_life(g, d, o);
		classic_fall(&o->body, CLASSIC_GRAVITY);
		break;
	default:
		if (o->timer && !--o->timer)
			g->restart = true;
		return;
	}
	leave_trail(g, o);
	s1_sonic_animate(g, d);
	s1_show(g, o);
}
