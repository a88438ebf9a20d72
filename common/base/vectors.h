/* Vectors of 16 bytes, which the compiler turns into SSE2, NEON or plain code. */
#ifndef BASE_VECTORS_H
#define BASE_VECTORS_H

#include <stdint.h>
#include <string.h>

enum { SHORT_LANES = 8, FLOAT_LANES = 4 };

typedef int16_t short_lanes __attribute__((vector_size(16)));
typedef uint16_t unsigned_short_lanes __attribute__((vector_size(16)));
typedef float float_lanes __attribute__((vector_size(16)));

static inline short_lanes shorts_load(const void *from)
{
	short_lanes v;
	memcpy(&v, from, sizeof v);
	return v;
}

static inline void shorts_store(void *to, short_lanes v)
{
	memcpy(to, &v, sizeof v);
}

static inline short_lanes shorts_of(int value)
{
	return (short_lanes){ 0 } + (int16_t)value;
}

/* It wraps, so the lanes past a row's end may hold anything. */
static inline short_lanes shorts_add(short_lanes a, short_lanes b)
{
	return (short_lanes)((unsigned_short_lanes)a + (unsigned_short_lanes)b);
}

/* Written lane by lane, since that is the form in which compilers see their own minimum and maximum. */
static inline short_lanes shorts_clamp(short_lanes v, int16_t low, int16_t high)
{
	int16_t lane[SHORT_LANES];
	shorts_store(lane, v);
	for (int i = 0; i < SHORT_LANES; i++) {
		int16_t raised = lane[i] < low ? low : lane[i];
		lane[i] = raised > high ? high : raised;
	}
	return shorts_load(lane);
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
