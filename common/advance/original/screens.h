/* Tells which screen the original is on. */
#ifndef ADVANCE_ORIGINAL_SCREENS_H
#define ADVANCE_ORIGINAL_SCREENS_H

#include "advance/original/act.h"

void adv_screens_attach(struct act *act);
/* For the screens whose routines are landmarks. */
void adv_screens_note(struct act *act, enum adv_scene scene);
void adv_screens_hear_song(struct act *act, unsigned song);
enum adv_scene adv_screens_scene(const struct act *act);

#endif
