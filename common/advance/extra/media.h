/* Our own pictures and sound for the boost, for a player who has no ROM to borrow them from. */
#ifndef ADVANCE_EXTRA_MEDIA_H
#define ADVANCE_EXTRA_MEDIA_H

#include "game/boost.h"

/* Each is made at its first use, by any thread, and never changes. */
const struct boost_art *adv_boost_art(void);
const struct boost_sound *adv_boost_sound(void);

#endif
