/* Sonic runs home through Green Hill, where six emeralds make the flowers grow: the original's GM_Ending. */
#include "sonic1/engine/art.h"
#include "sonic1/hud/hud.h"
#include "sonic1/mode/act.h"
#include "sonic1/player/player.h"
#include "sonic1/stage/camera.h"
#include "sonic1/stage/motions.h"

enum { RUNNING_LEFT, TURNING_BACK, STOPPED, POSING };
enum { FIRST_SPEED = -0x800, TURN_X = 144, STOP_X = 160, STANDING_FRAME = 3 };

void s1_begin_ending(struct game_state *g, const struct game_data *d)
{
	(void)d;
	s1_play_effect(g, SOUND_STOP);
	s1_enter(g, SCENE_BEFORE_ENDING);
}

void s1_scene_before_ending(struct game_state *g, const struct game_data *d)
{
	if (!s1_fade_out(g))
		return;
	g->zone = S1_ZONE_ENDING;
	g->act = g->emeralds.count < S1_EMERALDS;
	if (!s1_choose_act(g, d))
		return;
	s1_clear_act(g, d);
	s1_load_cue(g, d, CUE_ENDING);
	s1_reset_hud(g, d);
	s1_place_camera(g, d);
	s1_fill_planes(g, d);
	s1_load_palette(g->video.goal_colours, d, COLOURS_SONIC);
	s1_play_song(g, SONG_ENDING);
	/* QUIRK(ending-debug): here A turns debug mode on without the cheat. */
	s1_refuse_debug_mode(g);

	struct s1_object *s = s1_put(g, SLOT_SONIC, S1_SONIC);
	s->status = BODY_FLIP_X;
	s->ground_speed = FIRST_SPEED;
	g->stage.input_locked = true;
	g->input = (struct s1_pad){ .held = MD_LEFT };
	s1_put(g, SLOT_HUD, S1_HUD);
	s1_start_objects(g, d);
	g->rings = g->ring_lives = 0;
	g->clock = (struct s1_clock){ 0 };
	g->clock_runs = false;
	s1_enter(g, SCENE_ENDING_DELAY);
}

void s1_scene_ending_delay(struct game_state *g, const struct game_data *d)
{
	(void)d;
	s1_enter_from(g, SCENE_ENDING_FADE_IN, 0);
}

void s1_scene_ending_fade_in(struct game_state *g, const struct game_data *d)
{
	(void)d;
	if (s1_fade_in(g))
		s1_enter_or_pause(g, SCENE_ENDING);
}

static void stop(struct game_state *g, struct s1_object *s)
{
	g->stage.input_locked = false;
	g->input = (struct s1_pad){ 0 };
	g->stage.hold = HOLD_NO_MOVES | HOLD_NO_TOUCH;
	s->ground_speed = 0;
	s->frame = STANDING_FRAME;
	s->anim = s->last_anim = ANIM_WAIT;
	s->anim_timer = 3;
}

static void steer_sonic(struct game_state *g)
{
	struct s1_object *s = s1_sonic(g);
	uint8_t *step = &g->stage.ending_step;
	if (*step == RUNNING_LEFT && (uint16_t)s->x < TURN_X) {
		*step = TURNING_BACK;
		s1_sonic_run_off(g);
	} else if (*step == TURNING_BACK && (uint16_t)s->x >= STOP_X) {
		*step = STOPPED;
		stop(g, s);
	} else if (*step == STOPPED) {
		*step = POSING;
		s->x = STOP_X;
		s->kind = S1_ENDING_SONIC;
		s->phase = s->action = 0;
	}
}

static void play(struct game_state *g, const struct game_data *d)
{
	g->act_frames++;
	steer_sonic(g);
	s1_run_objects(g, d);
	s1_move_camera(g, d);
	s1_list_sprites(g);
	s1_spawn_nearby(g, d);
	s1_run_motions(g);
}

/* Sonic's object starts and ends the flash with the flag that restarts an act. */
static bool take_signal(struct game_state *g)
{
	bool given = g->restart;
	g->restart = false;
	return given;
}

void s1_scene_ending(struct game_state *g, const struct game_data *d)
{
	play(g, d);
	s1_zone(g)->cycle_colours(g, d);
	if (g->mode != MODE_ENDING) {
		g->mode = MODE_CREDITS;
		s1_play_effect(g, SONG_CREDITS);
		g->demo.credit = 0;
		s1_begin_credits(g, d);
		return;
	}
	s1_begin_slow_fade(g);
	s1_enter_or_pause(g, take_signal(g) ? SCENE_FLASH : SCENE_ENDING);
}

void s1_scene_flash(struct game_state *g, const struct game_data *d)
{
	play(g, d);
	if (s1_slow_fade_due(g))
		s1_fade_to_white(&g->video);
	if (!take_signal(g)) {
		s1_enter_or_pause(g, SCENE_FLASH);
		return;
	}
	g->stage.layout = 1; /* with the flowers */
	s1_fill_foreground(g, d);
	s1_load_palette(g->video.goal_colours, d, COLOURS_ENDING);
	s1_enter_from(g, SCENE_AFTER_FLASH, S1_WHITE);
}

void s1_scene_after_flash(struct game_state *g, const struct game_data *d)
{
	(void)d;
	if (s1_white_in(g))
		s1_enter_or_pause(g, SCENE_ENDING);
}
