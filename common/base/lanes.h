/* Vectors of 16 bytes, which the compiler turns into SSE2, NEON or plain code. */
#ifndef BASE_LANES_H
#define BASE_LANES_H

#include <stdint.h>
#include <string.h>

enum { LANES = 8, FLOAT_LANES = 4 };

typedef int16_t lanes __attribute__((vector_size(16)));
typedef uint16_t unsigned_lanes __attribute__((vector_size(16)));
typedef float float_lanes __attribute__((vector_size(16)));

static inline lanes lanes_load(const void *from)
{
	lanes v;
	memcpy(&v, from, sizeof v);
	return v;
}

static inline void lanes_store(void *to, lanes v)
{
	memcpy(to, &v, sizeof v);
}

static inline lanes lanes_of(int value)
{
	return (lanes){ 0 } + (int16_t)value;
}

/* It wraps, so the lanes past a row's end may hold anything. */
static inline lanes lanes_add(lanes a, lanes b)
{
	return (lanes)((unsigned_lanes)a + (unsigned_lanes)b);
}

/* Written lane by lane, since that is the form in which compilers see their own minimum and maximum. */
static inline lanes lanes_clamp(lanes v, int16_t low, int16_t high)
{
	int16_t lane[LANES];
	lanes_store(lane, v);
	for (int i = 0; i < LANES; i++) {
		int16_t raised = lane[i] < low ? low : lane[i];
		lane[i] = raised > high ? high : raised;
	}
	return lanes_load(lane);
}

static inline float_lanes floats_load(const float *from)
{
	float_lanes v;
	memcpy(&v, from, sizeof v);
	return v;
}

static inline void floats_store(float *to, float_lanes v)
{
	memcpy(to, &v, sizeof v);
}

#endif
