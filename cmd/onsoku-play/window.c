#include "window.h"

#include "base/fixed.h"
#include "crt.h"
#include "lcd.h"

enum { ICON_SIDE = 128 };

/* No larger than the desktop has room for. */
static SDL_Point window_size(const struct window *w, const int *value)
{
	SDL_Rect room;
	int width = value[SETTING_WIDTH], height = value[SETTING_HEIGHT], scale = value[SETTING_SCALE];
	if (SDL_GetDisplayUsableBounds(w->frame ? SDL_GetWindowDisplayIndex(w->frame) : 0, &room) != 0)
		room.w = room.h = INT16_MAX;
	if (value[SETTING_WINDOW_WIDTH] && value[SETTING_WINDOW_HEIGHT])
		return (SDL_Point){ clamp32(value[SETTING_WINDOW_WIDTH], width, room.w),
			            clamp32(value[SETTING_WINDOW_HEIGHT], height, room.h) };
	scale = max32(1, min32(scale, min32(room.w / width, room.h / height)));
	return (SDL_Point){ width * scale, height * scale };
}

static bool open_frame(struct window *w, const int *value)
{
	SDL_Point size = window_size(w, value);
	w->frame = SDL_CreateWindow("Onsoku", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
	                            SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
	SDL_StopTextInput(); /* or an input method would take the keys */
	SDL_Surface *icon = w->frame ? shape_icon(ICON_SIDE) : NULL;
	if (icon)
		SDL_SetWindowIcon(w->frame, icon);
	SDL_FreeSurface(icon);
	return w->frame != NULL;
}

static void drop_picture(struct window *w)
{
	if (w->texture)
		SDL_DestroyTexture(w->texture);
	w->texture = NULL;
}

void window_forget_texture(struct window *w)
{
	drop_picture(w);
	canvas_forget(&w->canvas);
}

static void close_renderer(struct window *w)
{
	window_forget_texture(w);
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
	if (reshaped || now[SETTING_SCALE] != old[SETTING_SCALE]) {
		w->asked = window_size(w, now);
		SDL_SetWindowMinimumSize(w->frame, now[SETTING_WIDTH], now[SETTING_HEIGHT]);
		SDL_SetWindowSize(w->frame, w->asked.x, w->asked.y);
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

void window_note_size(const struct window *w, struct settings *settings)
{
	SDL_Point size;
	if (!w->frame || SDL_GetWindowFlags(w->frame) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED) ||
	    w->applied[SETTING_FULLSCREEN])
		return;
	SDL_GetWindowSize(w->frame, &size.x, &size.y);
	if (size.x == w->asked.x && size.y == w->asked.y)
		return;
	settings->value[SETTING_WINDOW_WIDTH] = size.x;
	settings->value[SETTING_WINDOW_HEIGHT] = size.y;
}

SDL_FPoint window_to_canvas(const struct window *w, int x, int y)
{
	SDL_Point size;
	SDL_GetWindowSize(w->frame, &size.x, &size.y);
	return (SDL_FPoint){ (float)x * w->canvas.width / (float)size.x,
		             (float)y * w->canvas.height / (float)size.y };
}

static SDL_Rect place_picture(const struct window *w, const struct game_picture *picture,
                              const struct box *part)
{
	float unit = w->canvas.unit;
	SDL_Rect room = { 0 }, place;
	SDL_GetRendererOutputSize(w->renderer, &room.w, &room.h);
	if (part)
		room = (SDL_Rect){ (int)(part->x * unit), (int)(part->y * unit), (int)(part->w * unit),
			           (int)(part->h * unit) };
	int scale = min32(room.w / picture->width, room.h / picture->height);
	if (w->applied[SETTING_SCALING] == SCALING_WHOLE && scale > 0 && !part) {
		place.w = picture->width * scale;
		place.h = picture->height * scale;
	} else {
		place.w = min32(room.w, room.h * picture->width / picture->height);
		place.h = min32(room.h, room.w * picture->height / picture->width);
	}
	place.x = room.x + (room.w - place.w) / 2;
	place.y = room.y + (room.h - place.h) / 2;
	return place;
}

static bool is_whole(const struct game_picture *picture, SDL_Rect place)
{
	return place.h % picture->height == 0 && place.w == picture->width * (place.h / picture->height);
}

/* How many of the texture's pixels each of the picture's is wide. At a scale that is not whole, a grid would
 * beat against the monitor's own; the television keeps its lines, which are soft enough. */
static int grid_scale(const struct window *w, const struct game_picture *picture, SDL_Rect place)
{
	int filter = w->applied[SETTING_FILTER];
	bool shows = filter == FILTER_CRT || (filter != FILTER_NONE && is_whole(picture, place));
	return shows ? clamp32(place.h / picture->height, 1, LCD_MAX_SCALE) : 1;
}

/* With a grid, the texture's lower half holds the same rows as they show in the gaps. */
static bool fill_texture(struct window *w, const struct game_picture *picture, int scale, bool has_grille)
{
	void *texels;
	int pitch, filter = w->applied[SETTING_FILTER];
	SDL_Point size = { picture->width * scale, picture->height * (scale > 1 ? 2 : 1) }, old = { 0 };
	SDL_QueryTexture(w->texture, NULL, NULL, &old.x, &old.y);
	if (old.x != size.x || old.y != size.y) {
		drop_picture(w);
		w->texture = SDL_CreateTexture(w->renderer, SDL_PIXELFORMAT_RGB888,
		                               SDL_TEXTUREACCESS_STREAMING, size.x, size.y);
	}
	if (SDL_LockTexture(w->texture, NULL, &texels, &pitch) != 0)
		return false;
	if (filter == FILTER_NONE)
		SDL_ConvertPixels(picture->width, picture->height, SDL_PIXELFORMAT_RGBA32, picture->pixels,
		                  picture->width * (int)sizeof *picture->pixels, SDL_PIXELFORMAT_RGB888,
		                  texels, pitch);
	for (ptrdiff_t y = 0; filter != FILTER_NONE && y < picture->height; y++) {
		uint32_t *row = (void *)((char *)texels + y * pitch);
		uint32_t *gap = scale > 1 ? (void *)((char *)texels + (picture->height + y) * pitch) : NULL;
		const uint32_t *from = picture->pixels + y * picture->width;
		if (filter == FILTER_CRT)
			crt_widen(row, from, picture->width, scale, has_grille && scale > 2);
		else
			lcd_widen(row, from, picture->width, scale, filter == FILTER_LCD);
		if (gap && filter == FILTER_CRT)
			crt_darken(gap, row, size.x);
		else if (gap)
			lcd_darken(gap, row, size.x, scale);
	}
	SDL_UnlockTexture(w->texture);
	return true;
}

void window_begin(struct window *w, uint32_t colour)
{
	SDL_SetRenderDrawColor(w->renderer, (Uint8)colour, (Uint8)(colour >> 8), (Uint8)(colour >> 16),
	                       SDL_ALPHA_OPAQUE);
	SDL_RenderClear(w->renderer);
	canvas_begin(&w->canvas, w->renderer);
}

struct box window_put_picture(struct window *w, const struct game_picture *picture, const struct box *room)
{
	SDL_Rect place = place_picture(w, picture, room);
	float unit = w->canvas.unit;
	struct box box = { (float)place.x / unit, (float)place.y / unit, (float)place.w / unit,
		           (float)place.h / unit };
	int scale = grid_scale(w, picture, place), width = picture->width * scale, rows = picture->height;
	int gap = w->applied[SETTING_FILTER] == FILTER_CRT ? (scale + 1) / 3 : 1;
	if (!fill_texture(w, picture, scale, is_whole(picture, place)))
		return box;
	SDL_RenderCopy(w->renderer, w->texture, &(SDL_Rect){ 0, 0, width, rows }, &place);
	for (int y = 0; scale > 1 && y < rows; y++)
		SDL_RenderCopy(
			w->renderer, w->texture, &(SDL_Rect){ 0, rows + y, width, 1 },
			&(SDL_Rect){ place.x, place.y + (y + 1) * place.h / rows - gap, place.w, gap });
	return box;
}

void window_show(struct window *w)
{
	SDL_RenderPresent(w->renderer);
}
