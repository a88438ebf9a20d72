/* Hashes a few numbers of a state, for a struct route_verdict. */
#ifndef ROUTE_HASH_H
#define ROUTE_HASH_H

#include "base/bytes.h"
#include "base/random.h"

static inline uint32_t route_hash(const int32_t *values, size_t count)
{
	uint64_t sum = 0;
#pragma GCC unroll 16
	for (size_t i = 0; i < count; i++)
		sum = (sum + (uint32_t)values[i]) * 0x9E3779B97F4A7C15U;
	return (uint32_t)random_mix(sum);
}

#define ROUTE_HASH(...)                                                                                      \
	route_hash((const int32_t[]){ __VA_ARGS__ }, COUNT_OF(((const int32_t[]){ __VA_ARGS__ })))

#endif
