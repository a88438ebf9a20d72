/* Our own sound for the boost: a thump that drops in pitch, under a rush of air. */
#include <math.h>
#include <pthread.h>

#include "advance/extra/media.h"
#include "advance/game.h"
#include "base/random.h"

enum { PAIRS = GAME_SOUND_RATE * 3 / 4 };

static float samples[2 * PAIRS];

/* A state-variable filter. */
struct band_pass {
	double low, band;
};

static double filter(struct band_pass *f, double input, double hertz)
{
	const double damping = 0.5;
	double pace = 2 * sin(M_PI * hertz / GAME_SOUND_RATE);
	f->low += pace * f->band;
	f->band += pace * (input - f->low - damping * f->band);
	return f->band;
}

static void make_sound(void)
{
	const double length = (double)PAIRS / GAME_SOUND_RATE;
	struct random noise = random_seeded(1);
	struct band_pass sides[2] = { 0 };
	double turns = 0;
	for (size_t i = 0; i < PAIRS; i++) {
		double t = (double)i / GAME_SOUND_RATE;
		double envelope = fmin(t / 0.004, 1) * (1 - t / length);
		double hertz = 500 + 3600 * (1 - exp(-t / 0.02)) * exp(-t / 0.2);
		turns += (55 + 220 * exp(-t / 0.04)) / GAME_SOUND_RATE;
		double thump = 0.22 * sin(2 * M_PI * turns) * exp(-t / 0.11);
		for (size_t side = 0; side < 2; side++) {
			double hiss = random_below(&noise, 65536) / 32768.0 - 1;
			double air = 0.17 * filter(&sides[side], hiss, hertz);
			samples[2 * i + side] = (float)((thump + air) * envelope);
		}
	}
}

const struct boost_sound *adv_boost_sound(void)
{
	static pthread_once_t once = PTHREAD_ONCE_INIT;
	static const struct boost_sound sound = { samples, PAIRS };
	pthread_once(&once, make_sound);
	return &sound;
}
