/* Sonic's animation. Walking, rolling and pushing go by his speed: the original's Sonic_Animate. */
#include "sonic1/player/player.h"

/* In place of a script's duration. */
enum { PACED = 0x80, PACED_ROLL = 0xFE, PACED_WALK = 0xFF };
enum { RUN_SPEED = 0x600, WALK_FRAMES = 6, RUN_FRAMES = 4 };

static int script_of(const struct game_data *d, unsigned anim)
{
	return s1_word(d, SCRIPTS_SONIC, (int)anim * 2);
}

static void step(const struct game_data *d, struct s1_object *s, unsigned anim, int duration)
{
	s->anim_timer = (int8_t)duration;
	int frame = s1_script_step(d, s, SCRIPTS_SONIC, script_of(d, anim));
	if (frame >= 0)
		s->frame = (uint8_t)frame;
}

static int short_of(int speed, int limit)
{
	return speed < limit ? limit - speed : 0;
}

static void step_paced(const struct game_data *d, struct s1_object *s, unsigned pace)
{
	int speed = abs(s->ground_speed);
	bool fast = speed >= RUN_SPEED;
	unsigned flips = s->status & BODY_FLIP_X;
	if (pace == PACED_ROLL) {
		step(d, s, fast ? ANIM_FAST_ROLL : ANIM_ROLL, short_of(speed, 0x400) >> 8);
	} else if (pace != PACED_WALK || s->status & BODY_PUSHING) {
		step(d, s, ANIM_PUSH, short_of(speed, 0x800) >> 6);
	} else {
		/* There are frames for four eighths of a turn; the other four are those upside down. */
		unsigned eighth = (uint8_t)((flips ? s->angle : ~s->angle) + 0x10) >> 5;
		if (eighth >= 4)
			flips ^= RENDER_FLIPS;
		step(d, s, fast ? ANIM_RUN : ANIM_WALK, short_of(speed, 0x800) >> 8);
		s->frame += eighth % 4 * (fast ? RUN_FRAMES : WALK_FRAMES);
	}
	s1_set_flips(s, flips);
}

void s1_sonic_animate(struct game_state *g, const struct game_data *d)
{
	struct s1_object *s = s1_sonic(g);
	s1_notice_anim(s);
	unsigned duration = s1_byte(d, SCRIPTS_SONIC, script_of(d, s->anim));
	if (duration < PACED)
		s1_set_flips(s, s->status & BODY_FLIP_X);
	if (--s->anim_timer < 0) {
		if (duration < PACED)
			step(d, s, s->anim, (int)duration);
		else
			step_paced(d, s, duration);
	}
	g->stage.sonic_frame = s->frame;
}
