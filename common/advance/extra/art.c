/* Our own aura and burst. Each is a formula for how brightly a point glows, from 0 to 1. */
#include <math.h>
#include <pthread.h>

#include "advance/extra/media.h"

enum { SIDE = 64, SHADES = 16, AURA_FRAMES = 8, BURST_FRAMES = 14 };

/* From deep blue through cyan to white. */
#define SHADE(r, g, b) ((r) | (g) << 5 | (b) << 10)
static const uint16_t colours[SHADES] = {
	0,
	SHADE(0, 1, 10),
	SHADE(0, 2, 14),
	SHADE(0, 3, 18),
	SHADE(0, 5, 22),
	SHADE(0, 8, 26),
	SHADE(1, 11, 29),
	SHADE(2, 14, 31),
	SHADE(4, 17, 31),
	SHADE(6, 20, 31),
	SHADE(9, 23, 31),
	SHADE(13, 26, 31),
	SHADE(17, 28, 31),
	SHADE(22, 30, 31),
	SHADE(27, 31, 31),
	SHADE(31, 31, 31),
};

/* (x, y) is from the centre, and `time` runs from 0 toward 1 over the animation. */
typedef double glow_formula(double x, double y, double time);

struct cel {
	struct boost_piece piece;
	uint8_t pixels[SIDE * SIDE];
};

static struct cel aura_cels[AURA_FRAMES], burst_cels[BURST_FRAMES];
static struct boost_frame aura_frames[AURA_FRAMES], burst_frames[BURST_FRAMES];

/* 1 at a distance of 0, down to 0 at `reach` on either side. */
static double ridge(double distance, double reach)
{
	return fmax(0, 1 - fabs(distance) / reach);
}

/* A bow wave round Sonic's front, whose sides stream back in tongues. */
static double aura_glow(double x, double y, double time)
{
	const double radius = 22, length = 38;
	double along = fmax(x, 0) / length;
	double inside = radius - (x < 0 ? hypot(x, y) : fabs(y) + 5 * along * along);
	double shell = inside < 2 ? ridge(inside - 2, 3.5) : pow(ridge(inside - 2, 14), 2);
	double strength = 0.95 - 0.75 * (x + radius) / (radius + length);
	double lane = floor(y / 3);
	double tongue = 0.5 + 0.5 * sin(2 * M_PI * (x / 40 - time) + lane * lane * 2.4 + lane);
	double streaks = inside > 0 ? 0.3 * tongue * tongue * ridge(x - 14, 26) : 0;
	return (shell * strength * (1 - 1.6 * along * (1 - tongue)) + streaks) * fmin(1, 4 * (1 - along));
}

/* Two upright rings that swell, thin out and drift back, and a flash where they began. */
static double burst_glow(double x, double y, double time)
{
	double swell = 1 - (1 - time) * (1 - time);
	double glow = ridge(hypot(x, y), 22) * fmax(0, 1.4 - 5 * time);
	for (int ring = 0; ring < 2; ring++) {
		double height = (16 + 30 * swell) / (1 + 0.6 * ring), back = ring * (8 + 16 * swell);
		double from_rim = hypot((x - back) * 2.6, y) - height;
		glow += ridge(from_rim, 11 - 6 * time) * (1.25 - time);
	}
	return glow;
}

static void make_frames(struct boost_frame *frames, struct cel *cels, int count, glow_formula *glow,
                        int centre_x, int centre_y)
{
	for (int i = 0; i < count; i++) {
		struct cel *cel = &cels[i];
		for (int y = 0; y < SIDE; y++) {
			for (int x = 0; x < SIDE; x++) {
				double shade = SHADES * glow(x + 0.5 - centre_x, y + 0.5 - centre_y,
				                             (double)i / count);
				cel->pixels[y * SIDE + x] = (uint8_t)fmin(fmax(shade, 0), SHADES - 1);
			}
		}
		cel->piece = (struct boost_piece){ .width = SIDE, .height = SIDE, .pixels = cel->pixels };
		frames[i] = (struct boost_frame){ centre_x, centre_y, 1, colours, &cel->piece, 1 };
	}
}

static void make_art(void)
{
	make_frames(aura_frames, aura_cels, AURA_FRAMES, aura_glow, 26, SIDE / 2);
	make_frames(burst_frames, burst_cels, BURST_FRAMES, burst_glow, 24, SIDE);
}

const struct boost_art *adv_boost_art(void)
{
	static pthread_once_t once = PTHREAD_ONCE_INIT;
	static const struct boost_art art = { .aura = { aura_frames, AURA_FRAMES, 0 },
		                              .burst = { burst_frames, BURST_FRAMES, BURST_FRAMES } };
	pthread_once(&once, make_art);
	return &art;
}
