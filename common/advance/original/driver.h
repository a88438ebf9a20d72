/* Takes down what the original's sound driver does: its mix, and its stores to the tone channels' registers.
 */
#ifndef ADVANCE_ORIGINAL_DRIVER_H
#define ADVANCE_ORIGINAL_DRIVER_H

#include "advance/original/act.h"

struct driver_log {
	const struct act *act; /* it records while this is ACT_PLAYING */
	const struct emulator *emulator;
	uint32_t mixes; /* begun so far */
	uint32_t block; /* where the mix in hand goes, or 0 */
};

void adv_driver_log_attach(struct driver_log *sound, const struct act *act);

#endif
