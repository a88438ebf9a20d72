/* Animation scripts and the random generator. */
#include "sonic1/engine/object.h"

int s1_script_step(const struct game_data *d, struct s1_object *o, enum s1_asset scripts, int script)
{
	int steps = script + 1; /* after the duration */
	unsigned code = s1_byte(d, scripts, steps + o->anim_step);
	if (code >= SCRIPT_CODES) {
		uint8_t argument = s1_byte(d, scripts, steps + o->anim_step + 1);
		switch (code) {
		case SCRIPT_LOOP: o->anim_step = 0; break;
		case SCRIPT_BACK: o->anim_step -= argument; break;
		case SCRIPT_SWITCH: o->anim = argument; return -1;
		case SCRIPT_NEXT_PHASE: o->phase++; return -1;
		case SCRIPT_FIRST_ACTION: o->anim_step = o->action = 0; return -1;
		case SCRIPT_NEXT_ACTION: o->action++; return -1;
		default: return -1;
		}
	}
	return s1_byte(d, scripts, steps + o->anim_step++);
}

void s1_animate(const struct game_data *d, struct s1_object *o, enum s1_asset scripts)
{
	enum { FRAME_BITS = 5 }; /* the flips lie above them */
	s1_notice_anim(o);
	if (--o->anim_timer >= 0)
		return;
	int script = s1_word(d, scripts, o->anim * 2);
	o->anim_timer = (int8_t)s1_byte(d, scripts, script);
	int frame = s1_script_step(d, o, scripts, script);
	if (frame < 0)
		return;
	o->frame = (uint8_t)(frame % (1 << FRAME_BITS));
	s1_set_flips(o, o->status ^ (unsigned)frame >> FRAME_BITS);
}

uint16_t s1_random(struct game_state *g)
{
	enum { FIRST_SEED = 0x2A6D365A, MULTIPLIER = 41 };
	uint32_t product = (g->random ? g->random : FIRST_SEED) * (uint32_t)MULTIPLIER;
	uint16_t number = (uint16_t)(product + (product >> 16));
	g->random = (uint32_t)number << 16 | (product & 0xFFFF);
	return number;
}
