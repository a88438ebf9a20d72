/* What the keys, a controller and the mouse do in the piano roll. */
#ifndef ROLL_INPUT_H
#define ROLL_INPUT_H

#include "app.h"

void roll_input_toggle(struct app *app);
/* Both are false for a press that is not the roll's. */
bool roll_input_key(struct app *app, const SDL_Keysym *key);
bool roll_input_action(struct app *app, enum action action);

/* `place` is on the canvas. Notches count downwards. */
void roll_input_click(struct app *app, SDL_FPoint place, bool is_right);
void roll_input_move(struct app *app, SDL_FPoint place);
void roll_input_scroll(struct app *app, int notches);
/* Once for each tick of the clock: it keeps unsaved work, and looks ahead. */
void roll_input_tick(struct app *app);

#endif
