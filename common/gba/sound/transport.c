#include "gba/sound/transport.h"

enum { FADE_STRIDE = 4 };

bool mp2k_transport_yields(const struct mp2k_transport *t, unsigned priority)
{
	return priority >= t->priority || !(t->fresh || mp2k_is_playing(t));
}

void mp2k_transport_start(struct mp2k_transport *t, uint32_t header, unsigned priority, bool has_tracks)
{
	*t = (struct mp2k_transport){
		.header = header,
		.speed = MP2K_NORMAL_SPEED,
		.fade_level = MP2K_FULL_LEVEL,
		.priority = (uint8_t)priority,
		.fresh = has_tracks,
	};
	mp2k_set_tempo(t, MP2K_TEMPO_PER_TICK);
}

static void begin_fade(struct mp2k_transport *t, enum mp2k_op op, uint16_t period)
{
	t->fade_op = (uint8_t)op;
	t->fade_period = t->fade_wait = period;
	t->fade_level = op == MP2K_FADE_IN ? 0 : MP2K_FULL_LEVEL;
	if (op == MP2K_FADE_IN)
		t->paused = false;
}

void mp2k_transport_obey(struct mp2k_transport *t, enum mp2k_op op, uint16_t value)
{
	switch (op) {
	case MP2K_STOP: t->paused = true; break;
	case MP2K_CONTINUE: t->paused = false; break;
	case MP2K_PREPARE: t->fresh = false; break;
	case MP2K_FADE_OUT:
	case MP2K_FADE_IN: begin_fade(t, op, value); break;
	case MP2K_SPEED:
		t->speed = value;
		mp2k_set_tempo(t, t->tempo);
		break;
	default: break;
	}
}

enum mp2k_fade_step mp2k_transport_fade(struct mp2k_transport *t)
{
	if (--t->fade_wait)
		return MP2K_FADE_WAITS;
	t->fade_wait = t->fade_period;
	if (t->fade_op == MP2K_FADE_IN) {
		t->fade_level += FADE_STRIDE;
		if (t->fade_level == MP2K_FULL_LEVEL)
			t->fade_period = 0;
		return MP2K_FADE_MOVED;
	}
	t->fade_level -= FADE_STRIDE;
	if (t->fade_level > 0)
		return MP2K_FADE_MOVED;
	t->fade_period = 0;
	t->paused = true;
	t->has_tracks = t->fresh = false;
	return MP2K_FADE_ENDED;
}
