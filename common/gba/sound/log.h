/* Writes to the tone channels' registers, in the form that all our tools print. */
#ifndef GBA_SOUND_LOG_H
#define GBA_SOUND_LOG_H

#include <stdio.h>

#include "gba/sound/driver.h"

/* A line each: how many runs of the driver have begun, the low byte of the address, and the value. */
static inline void mp2k_log_writes(FILE *out, unsigned long run, const struct mp2k_write *writes, size_t count)
{
	for (size_t i = 0; i < count; i++)
		fprintf(out, "%lu\t%02x\t%02x\n", run, PSG_ADDRESS + writes[i].reg, writes[i].value);
}

#endif
