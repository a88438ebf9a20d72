/* The window: its size, and a picture scaled and filtered into it. */
#ifndef WINDOW_H
#define WINDOW_H

#include "canvas.h"
#include "settings.h"

struct window {
	SDL_Window *frame;
	SDL_Renderer *renderer;
	SDL_Texture *texture;
	struct canvas canvas;
	SDL_Point asked;            /* the size that it was last given */
	int applied[SETTING_COUNT]; /* the settings that all this was made for */
	char title[256];
};

/* Opens the window, or changes it to fit the settings. Closing is safe after a failure. */
bool window_apply(struct window *w, const struct settings *settings, struct error *err);
void window_close(struct window *w);
/* After the renderer has lost it, and the canvas's too. */
void window_forget_texture(struct window *w);

void window_set_title(struct window *w, const char *title);
/* Puts a size that the player has dragged it to in the settings. */
void window_note_size(const struct window *w, struct settings *settings);
/* From a place of the mouse. */
SDL_FPoint window_to_canvas(const struct window *w, int x, int y);

/* A new image is begun, gets the game's picture and whatever is drawn on the canvas, and is shown. */
void window_begin(struct window *w, uint32_t colour);
/* As large as fits in `room`; or with NULL, in the whole window as the settings say. Gives its place. */
struct box window_put_picture(struct window *w, const struct game_picture *picture, const struct box *room);
void window_show(struct window *w);

#endif
