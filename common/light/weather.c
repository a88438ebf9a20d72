/* Rain and snow. Nothing is remembered: the act is divided into plots, each of which lets one drop fall after
 * another, so the frame's number tells where every drop is. */
#include <math.h>

#include "light/stage.h"

enum {
	ROOF_REACH = 112, /* ground this far above a drop's start shelters it */
	PROBE_STEP = 6,   /* less than the thinnest floor */
	SPLASH_FRAMES = 10,
	ONE = 256,
};

/* Speeds are in 256ths of a pixel a frame, and the slant in 256ths of a pixel for each that it falls. */
struct fall {
	int plot_width, plot_height;
	int drop; /* how far one falls */
	int speed, slant;
	int streak; /* its length, or 0 for a flake */
	float strength;
	bool is_far; /* it falls behind the terrain, and passes at half the camera's speed */
};

/* clang-format off */
static const struct fall falls[][2] = {
	[LIGHT_RAIN] =  { { 11, 40, 120, 4 * ONE, -44, 6, 0.26F, true },  { 13, 40, 120, 6 * ONE, -44, 11, 0.62F, false } },
	[LIGHT_STORM] = { { 8, 36, 130, 6 * ONE, -110, 8, 0.28F, true },  { 9, 36, 130, 8 * ONE, -110, 15, 0.6F, false } },
	[LIGHT_SNOW] =  { { 16, 20, 96, ONE * 3 / 8, -50, 0, 0.6F, true }, { 22, 26, 96, ONE * 3 / 4, -70, 0, 0.95F, false } },
};
/* clang-format on */

struct shower {
	struct light *l;
	const struct fall *fall;
	int left, top; /* of the picture, among the plots */
	rgb colour;
};

static void blend(const struct shower *s, int x, int y, float share)
{
	const struct light *l = s->l;
	x -= s->left;
	y -= s->top;
	if (x < 0 || x >= l->picture->width || y < 0 || y >= l->picture->height || !l->lines[y].outdoors)
		return;
	int at = y * l->picture->width + x;
	unsigned layer = l->layers.layer[at];
	if (layer == GAME_LAYER_SCREEN || (s->fall->is_far && layer != GAME_LAYER_BACKGROUND))
		return;
	rgb lamp = l->lamps[y / LIGHT_CELL * l->columns + x / LIGHT_CELL];
	uint32_t *pixel = &l->picture->pixels[at];
	*pixel = rgb_to_pixel(rgb_mix(rgb_of_pixel(*pixel), s->colour + lamp * 0.8F, share));
}

static bool stops_at(const struct shower *s, int x, int y, int down)
{
	const struct game_layers *layers = &s->l->layers;
	return y + down - s->top >= layers->water_line ||
	       layers->is_solid(layers, x + down * s->fall->slant / ONE, y + down);
}

/* How far a drop from (x, y) gets, if that is no more than `most`. It is negative under a roof. */
static int landing(const struct shower *s, int x, int y, int most)
{
	for (int down = -ROOF_REACH; !s->fall->is_far && down < most + PROBE_STEP; down += PROBE_STEP) {
		if (!stops_at(s, x, y, down))
			continue;
		while (down > 0 && stops_at(s, x, y, down - 1))
			down--;
		return down > 0 ? down : -1;
	}
	return INT16_MAX;
}

/* Two droplets leap away from a spreading ring. */
static void splash(const struct shower *s, int x, int y, int age)
{
	float share = 0.85F * (1 - (float)age / SPLASH_FRAMES);
	int out = 1 + age / 2, up = age * (SPLASH_FRAMES - age) / 6;
	for (int side = -1; side <= 1; side += 2) {
		blend(s, x + side * out, y - 1 - up, share);
		blend(s, x + side * (out + 1) / 2, y - 1, share);
		blend(s, x + side * (out + 1), y, share / 2);
	}
}

static void draw_drop(const struct shower *s, int x, int y, int down, int lands, float strength)
{
	const struct fall *f = s->fall;
	for (int i = 0; i < f->streak; i++)
		if (down - i >= 0 && down - i < min32(lands, f->drop))
			blend(s, x + (down - i) * f->slant / ONE, y + down - i,
			      strength * (1 - (float)i / (float)f->streak));
	int age = (down - lands) * ONE / f->speed;
	if (lands < f->drop && down >= lands && age < SPLASH_FRAMES)
		splash(s, x + lands * f->slant / ONE, y + lands, age);
}

/* A flake sways, and melts where it lands. */
static void draw_flake(const struct shower *s, int x, int y, int down, int lands, uint32_t chance)
{
	enum { FADE = 12 };
	const struct fall *f = s->fall;
	float share =
		f->strength * light_ramp((float)min32(down, min32(f->drop, lands + FADE) - down), 0, FADE);
	down = min32(down, lands - 1);
	x += down * f->slant / ONE + (int)lroundf(4 * sinf((float)(down + (int)(chance >> 24)) / 11));
	y += down;
	blend(s, x, y, share);
	if (f->is_far)
		return;
	float around = share * (chance >> 20 & 3 ? 0.35F : 0.8F);
	blend(s, x - 1, y, around);
	blend(s, x + 1, y, around);
	blend(s, x, y - 1, around);
	blend(s, x, y + 1, around);
}

static void draw_plot(const struct shower *s, int column, int row)
{
	enum { SPARE = 16 };
	const struct fall *f = s->fall;
	const struct game_picture *picture = s->l->picture;
	uint32_t frames = (uint32_t)(f->drop * ONE / f->speed + SPLASH_FRAMES);
	uint32_t time = s->l->frame + light_hash(column, row, 4) % frames;
	uint32_t chance = light_hash(column, row, 5 + time / frames * 2 + f->is_far);
	int x = column * f->plot_width + (int)(chance % (uint32_t)f->plot_width);
	int y = row * f->plot_height + (int)((chance >> 8) % (uint32_t)f->plot_height);
	int down = (int)(time % frames) * f->speed / ONE;
	if (y + down < s->top - SPARE || y > s->top + picture->height)
		return;
	int lands = landing(s, x, y, min32(down, f->drop));
	if (lands < 0)
		return;
	if (f->streak)
		draw_drop(s, x, y, down, lands, f->strength * (0.55F + (float)(chance >> 24) / 560));
	else
		draw_flake(s, x, y, down, lands, chance);
}

static void draw_fall(struct light *l, const struct fall *f)
{
	const struct game_picture *picture = l->picture;
	rgb light = l->mood.ambient + l->mood.direct;
	struct shower s = { l, f, picture->left >> f->is_far, picture->top >> f->is_far,
		            rgb_mix(light, rgb_grey(1), f->streak ? 0.4F : 0.5F) };
	int right = s.left + picture->width - f->drop * f->slant / ONE;
	for (int row = (s.top - f->drop) / f->plot_height - 2; row * f->plot_height < s.top + picture->height;
	     row++)
		for (int column = s.left / f->plot_width - 2; column * f->plot_width < right + f->plot_width;
		     column++)
			draw_plot(&s, column, row);
}

void light_add_weather(struct light *l)
{
	enum light_weather weather = l->choice.weather;
	if (weather == LIGHT_CLEAR || weather == LIGHT_FOG || !l->layers.outlook.bottom)
		return;
	draw_fall(l, &falls[weather][0]);
	draw_fall(l, &falls[weather][1]);
}
