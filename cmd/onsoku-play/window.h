/* The window: its size, and a picture scaled and filtered into it. */
#ifndef WINDOW_H
#define WINDOW_H

#include "settings.h"

struct window {
	SDL_Window *frame;
	SDL_Renderer *renderer;
	SDL_Texture *texture;
	int applied[SETTING_COUNT]; /* the settings that all this was made for */
	char title[256];
};

/* Opens the window, or changes it to fit the settings. Closing is safe after a failure. */
bool window_apply(struct window *w, const struct settings *settings, struct error *err);
void window_close(struct window *w);
/* After the renderer has lost it. */
void window_forget_texture(struct window *w);

void window_set_title(struct window *w, const char *title);
/* The picture has the size that the settings give. */
void window_show(struct window *w, const struct game_picture *picture);

#endif
