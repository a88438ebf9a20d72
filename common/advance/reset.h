/* The four buttons that reset the game when they are held together. */
#ifndef ADVANCE_RESET_H
#define ADVANCE_RESET_H

#include "gba/console.h"

enum { ADV_RESET_BUTTONS = BUTTON_A | BUTTON_B | BUTTON_SELECT | BUTTON_START };

static inline bool adv_holds_reset(unsigned buttons)
{
	return (buttons & ADV_RESET_BUTTONS) == ADV_RESET_BUTTONS;
}

#endif
