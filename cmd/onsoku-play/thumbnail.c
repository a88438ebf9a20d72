#include "thumbnail.h"

#include <stdlib.h>

enum { CLOCK_SHOWN = 150 }; /* frames */

void thumbnail_free(struct thumbnail *t)
{
	free(t->pixels);
	t->pixels = NULL;
}

void thumbnail_of_run(struct thumbnail *t, const struct timeline *run)
{
	const struct game_drawing *drawing = run->game->drawing;
	const struct console *console = run->game->console;
	struct game_view *view = drawing->view_new(run->data, console->width, console->height, false);
	thumbnail_free(t);
	if (!view)
		return;
	const struct game_picture *picture = drawing->draw(view, run->state);
	size_t size = (size_t)picture->width * (size_t)picture->height * sizeof *t->pixels;
	*t = (struct thumbnail){ malloc(size), picture->width, picture->height };
	if (t->pixels)
		memcpy(t->pixels, picture->pixels, size);
	drawing->view_free(view);
}

void thumbnail_of_act(struct thumbnail *t, const struct cartridge *c, const struct run_setup *setup)
{
	struct error unused;
	struct timeline *run = timeline_new(c, &(struct keys){ .setup = *setup }, &unused);
	thumbnail_free(t);
	if (!run)
		return;
	timeline_wait_for_clock(run, CLOCK_SHOWN);
	thumbnail_of_run(t, run);
	timeline_free(run);
}
