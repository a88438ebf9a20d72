#include "window.h"

#include "base/fixed.h"
#include "lcd.h"

/* No larger than the desktop has room for. */
static SDL_Point window_size(const struct window *w, const int *value)
{
	SDL_Rect room;
	int width = value[SETTING_WIDTH], height = value[SETTING_HEIGHT], scale = value[SETTING_SCALE];
	if (SDL_GetDisplayUsableBounds(w->frame ? SDL_GetWindowDisplayIndex(w->frame) : 0, &room) == 0)
		scale = max32(1, min32(scale, min32(room.w / width, room.h / height)));
	return (SDL_Point){ width * scale, height * scale };
}

static bool open_frame(struct window *w, const int *value)
{
	SDL_Point size = window_size(w, value);
	w->frame = SDL_CreateWindow("Onsoku", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
	                            SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
	SDL_StopTextInput(); /* or an input method would take the keys */
	return w->frame != NULL;
}

void window_forget_textures(struct window *w)
{
	if (w->picture)
		SDL_DestroyTexture(w->picture);
	if (w->mask)
		SDL_DestroyTexture(w->mask);
	w->picture = w->mask = NULL;
}

static void close_renderer(struct window *w)
{
	window_forget_textures(w);
	if (w->renderer)
		SDL_DestroyRenderer(w->renderer);
	w->renderer = NULL;
}

bool window_apply(struct window *w, const struct settings *settings, struct error *err)
{
	const int *now = settings->value, *old = w->applied;
	if (!w->frame && !open_frame(w, now))
		return error_set(err, "can't open a window: %s", SDL_GetError());
	if (!w->renderer || now[SETTING_VSYNC] != old[SETTING_VSYNC]) {
		close_renderer(w);
		w->renderer =
			SDL_CreateRenderer(w->frame, -1, now[SETTING_VSYNC] ? SDL_RENDERER_PRESENTVSYNC : 0);
		if (!w->renderer)
			return error_set(err, "can't draw in the window: %s", SDL_GetError());
	}
	bool reshaped =
		now[SETTING_WIDTH] != old[SETTING_WIDTH] || now[SETTING_HEIGHT] != old[SETTING_HEIGHT];
	if (reshaped || now[SETTING_FILTER] != old[SETTING_FILTER])
		window_forget_textures(w);
	if (reshaped || now[SETTING_SCALE] != old[SETTING_SCALE]) {
		SDL_Point size = window_size(w, now);
		SDL_SetWindowMinimumSize(w->frame, now[SETTING_WIDTH], now[SETTING_HEIGHT]);
		SDL_SetWindowSize(w->frame, size.x, size.y);
	}
	if (now[SETTING_FULLSCREEN] != old[SETTING_FULLSCREEN]) {
		SDL_SetWindowFullscreen(w->frame,
		                        now[SETTING_FULLSCREEN] ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
		SDL_ShowCursor(now[SETTING_FULLSCREEN] ? SDL_DISABLE : SDL_ENABLE);
	}
	SDL_ShowWindow(w->frame);
	memcpy(w->applied, now, sizeof w->applied);
	return true;
}

void window_close(struct window *w)
{
	close_renderer(w);
	if (w->frame)
		SDL_DestroyWindow(w->frame);
	w->frame = NULL;
}

void window_set_title(struct window *w, const char *title)
{
	if (strcmp(title, w->title) == 0)
		return;
	snprintf(w->title, sizeof w->title, "%s", title);
	SDL_SetWindowTitle(w->frame, w->title);
}

static SDL_Rect place_picture(const struct window *w, const struct game_picture *picture)
{
	SDL_Rect room = { 0 }, place;
	SDL_GetRendererOutputSize(w->renderer, &room.w, &room.h);
	int scale = min32(room.w / picture->width, room.h / picture->height);
	if (w->applied[SETTING_SCALING] == SCALING_WHOLE && scale > 0) {
		place.w = picture->width * scale;
		place.h = picture->height * scale;
	} else {
		place.w = min32(room.w, room.h * picture->width / picture->height);
		place.h = min32(room.h, room.w * picture->height / picture->width);
	}
	place.x = (room.w - place.w) / 2;
	place.y = (room.h - place.h) / 2;
	return place;
}

/* The mask covers one row of the picture. */
static void make_mask(struct window *w, int width, int scale)
{
	void *pixels;
	int pitch;
	if (w->mask)
		SDL_DestroyTexture(w->mask);
	w->mask = SDL_CreateTexture(w->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING,
	                            width * scale, scale);
	w->mask_scale = scale;
	if (!w->mask || SDL_LockTexture(w->mask, NULL, &pixels, &pitch) != 0)
		return;
	for (int y = 0; y < scale; y++) {
		uint32_t *row = (uint32_t *)pixels + (size_t)y * (size_t)pitch / sizeof *row;
		for (int x = 0; x < width * scale; x++)
			row[x] = x < scale ? lcd_mask(x, y, scale, w->applied[SETTING_FILTER] == FILTER_LCD)
			                   : row[x - scale];
	}
	SDL_UnlockTexture(w->mask);
	SDL_SetTextureBlendMode(w->mask, SDL_BLENDMODE_MOD);
}

/* At a scale that is not whole, a grid would beat against the monitor's own. */
static void lay_mask(struct window *w, const struct game_picture *picture, SDL_Rect place)
{
	int scale = place.h / picture->height;
	if (scale < 2 || place.h != picture->height * scale || place.w != picture->width * scale)
		return;
	if (!w->mask || w->mask_scale != scale)
		make_mask(w, picture->width, scale);
	for (int y = 0; y < picture->height; y++)
		SDL_RenderCopy(w->renderer, w->mask, NULL,
		               &(SDL_Rect){ place.x, place.y + y * scale, place.w, scale });
}

void window_show(struct window *w, const struct game_picture *picture)
{
	const uint32_t *pixels = picture->pixels;
	SDL_Rect place = place_picture(w, picture);
	if (w->applied[SETTING_FILTER] == FILTER_LCD) {
		lcd_tint(w->tinted, pixels, (size_t)picture->width * (size_t)picture->height);
		pixels = w->tinted;
	}
	if (!w->picture)
		w->picture = SDL_CreateTexture(w->renderer, SDL_PIXELFORMAT_RGB888,
		                               SDL_TEXTUREACCESS_STREAMING, picture->width, picture->height);
	void *texels;
	int pitch;
	if (SDL_LockTexture(w->picture, NULL, &texels, &pitch) != 0)
		return;
	SDL_ConvertPixels(picture->width, picture->height, SDL_PIXELFORMAT_RGBA32, pixels,
	                  picture->width * (int)sizeof *pixels, SDL_PIXELFORMAT_RGB888, texels, pitch);
	SDL_UnlockTexture(w->picture);
	SDL_RenderClear(w->renderer);
	SDL_RenderCopy(w->renderer, w->picture, NULL, &place);
	if (w->applied[SETTING_FILTER] != FILTER_NONE)
		lay_mask(w, picture, place);
	SDL_RenderPresent(w->renderer);
}
