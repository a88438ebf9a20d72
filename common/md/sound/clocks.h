/* The clocks that a console's sound runs by. */
#ifndef MD_SOUND_CLOCKS_H
#define MD_SOUND_CLOCKS_H

#include "md/console.h"

enum { MD_PAL_MASTER_CLOCK = 53203424, MD_PAL_REFRESH_CYCLES = 313 * 3420 };
enum { MD_FM_DIVIDER = 7, MD_PSG_DIVIDER = 15 };

/* The master clock in Hz as `refreshes`, and its cycles in a frame as `seconds`. */
static inline struct console_rate md_rate(bool is_50_hz)
{
	if (is_50_hz)
		return (struct console_rate){ MD_PAL_MASTER_CLOCK, MD_PAL_REFRESH_CYCLES };
	return (struct console_rate){ MD_MASTER_CLOCK, MD_REFRESH_CYCLES };
}

#endif
