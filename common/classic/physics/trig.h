/* Sines and arctangents, from a game's own tables. */
#ifndef CLASSIC_PHYSICS_TRIG_H
#define CLASSIC_PHYSICS_TRIG_H

#include <stdint.h>
#include <stdlib.h>

struct classic_trig {
	int16_t sine[256 + 64];      /* 256 is one; the last quarter turn serves the cosine */
	uint8_t arctangent[256 + 1]; /* of 0 to 1, in 256ths */
};

static inline int classic_sin(const struct classic_trig *trig, uint8_t angle)
{
	return trig->sine[angle];
}

static inline int classic_cos(const struct classic_trig *trig, uint8_t angle)
{
	return trig->sine[angle + 64];
}

/* 0 points right and 0x40 down, which is also the direction of standing still. */
static inline uint8_t classic_direction(const struct classic_trig *trig, int x, int y)
{
	unsigned across = (unsigned)abs(x), down = (unsigned)abs(y);
	if (!across && !down)
		return 0x40;
	int angle = down < across || !down ? trig->arctangent[down * 256 / across]
	                                   : 0x40 - trig->arctangent[across * 256 / down];
	if (x < 0)
		angle = 0x80 - angle;
	return (uint8_t)(y < 0 ? -angle : angle);
}

#endif
