/* The sound driver's state: plain data, so that a snapshot is a copy. Only md/smps/ looks inside. */
#ifndef MD_SMPS_STATE_H
#define MD_SMPS_STATE_H

#include <stdint.h>

struct smps {
	uint8_t queue[4];
};

#endif
