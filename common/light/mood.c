/* The colours of each time of day, and what weather and a roof do to them. */
#include <math.h>

#include "light/stage.h"

enum { DAY_FRAMES = 8 * 60 * 60, STROKE_FRAMES = 7 * 60, FLASH_FRAMES = 28 };

/* clang-format off */
static const struct light_mood dawn = {
	.zenith = RGB(66, 92, 176), .middle = RGB(190, 150, 200), .horizon = RGB(255, 208, 160),
	.cloud_lit = RGB(255, 214, 196), .cloud_shade = RGB(150, 128, 184),
	.ambient = RGB(160, 152, 192), .direct = RGB(140, 100, 62), .halo = RGB(140, 96, 50),
	.orb = { .x = 0.3F, .y = 0.66F, .sun = 1 },
	.stars = 0.2F, .cloud_cover = 0.34F, .dark = 0.3F, .pale = 0.1F, .haze = 0.18F, .mist = 0.04F,
};
static const struct light_mood day = {
	.zenith = RGB(24, 104, 232), .middle = RGB(76, 168, 250), .horizon = RGB(184, 230, 255),
	.cloud_lit = RGB(255, 255, 255), .cloud_shade = RGB(180, 208, 244),
	.ambient = RGB(200, 208, 224), .direct = RGB(108, 94, 62), .halo = RGB(84, 76, 50),
	.orb = { .x = 0.62F, .y = 0.22F, .sun = 1 },
	.cloud_cover = 0.3F, .haze = 0.12F,
};
static const struct light_mood dusk = {
	.zenith = RGB(46, 38, 116), .middle = RGB(190, 80, 124), .horizon = RGB(255, 160, 64),
	.cloud_lit = RGB(255, 164, 108), .cloud_shade = RGB(108, 58, 120),
	.ambient = RGB(146, 120, 160), .direct = RGB(190, 100, 24), .halo = RGB(180, 96, 28),
	.orb = { .x = 0.76F, .y = 0.68F, .sun = 1 },
	.stars = 0.3F, .cloud_cover = 0.36F, .dark = 0.45F, .pale = 0.12F, .haze = 0.2F,
};
static const struct light_mood night = {
	.zenith = RGB(4, 6, 28), .middle = RGB(12, 22, 64), .horizon = RGB(36, 58, 112),
	.cloud_lit = RGB(76, 94, 146), .cloud_shade = RGB(20, 28, 66),
	.ambient = RGB(82, 98, 154), .direct = RGB(58, 72, 92), .halo = RGB(38, 50, 76),
	.orb = { .x = 0.7F, .y = 0.3F, .moon = 1 },
	.stars = 1, .cloud_cover = 0.26F, .dark = 1, .pale = 0.36F, .haze = 0.16F,
};

/* The cycle. The sun gives way to the moon, and the moon to the sun, while neither shows. */
static const struct moment {
	float share; /* of the day */
	const struct light_mood *mood;
	struct light_orb orb;
} moments[] = {
	{ 0.00F, &dawn,  { 0.20F, 0.70F, 1, 0 } },
	{ 0.12F, &day,   { 0.34F, 0.30F, 1, 0 } },
	{ 0.26F, &day,   { 0.52F, 0.18F, 1, 0 } },
	{ 0.40F, &day,   { 0.68F, 0.32F, 1, 0 } },
	{ 0.50F, &dusk,  { 0.78F, 0.66F, 1, 0 } },
	{ 0.55F, &dusk,  { 0.82F, 1.05F, 0, 0 } },
	{ 0.61F, &night, { 0.26F, 0.80F, 0, 0 } },
	{ 0.65F, &night, { 0.32F, 0.50F, 0, 1 } },
	{ 0.76F, &night, { 0.54F, 0.24F, 0, 1 } },
	{ 0.87F, &night, { 0.76F, 0.50F, 0, 1 } },
	{ 0.90F, &night, { 0.80F, 0.80F, 0, 0 } },
	{ 0.96F, &dawn,  { 0.16F, 1.05F, 0, 0 } },
	{ 1.00F, &dawn,  { 0.20F, 0.70F, 1, 0 } },
};

static const struct climate {
	float overcast; /* how much of the orb and of the sky's colour it hides */
	float sky;      /* how bright the clouds are then */
	float ground;   /* and the light under them */
	float haze, mist, wet, frost;
} climates[] = {
	[LIGHT_CLEAR] = { .sky = 1, .ground = 1 },
	[LIGHT_RAIN] =  { 0.72F, 0.80F, 0.88F, 0.20F, 0.05F, 1, 0 },
	[LIGHT_STORM] = { 0.88F, 0.52F, 0.76F, 0.28F, 0.06F, 1, 0 },
	[LIGHT_SNOW] =  { 0.80F, 1.10F, 0.97F, 0.30F, 0.08F, 0, 1 },
	[LIGHT_FOG] =   { 0.52F, 1.16F, 0.96F, 0.40F, 0.27F, 0, 0 },
};
/* clang-format on */

static float between(float from, float to, float share)
{
	return from + (to - from) * share;
}

static struct light_mood on_the_way(const struct moment *from, const struct moment *to, float share)
{
	const struct light_mood *a = from->mood, *b = to->mood;
#define COLOUR(field) .field = rgb_mix(a->field, b->field, share)
#define NUMBER(field) .field = between(a->field, b->field, share)
#define OF_ORB(field) .field = between(from->orb.field, to->orb.field, share)
	return (struct light_mood){ COLOUR(zenith),
		                    COLOUR(middle),
		                    COLOUR(horizon),
		                    COLOUR(cloud_lit),
		                    COLOUR(cloud_shade),
		                    COLOUR(ambient),
		                    COLOUR(direct),
		                    COLOUR(halo),
		                    .orb = { OF_ORB(x), OF_ORB(y), OF_ORB(sun), OF_ORB(moon) },
		                    NUMBER(stars),
		                    NUMBER(cloud_cover),
		                    NUMBER(dark),
		                    NUMBER(pale),
		                    NUMBER(haze),
		                    NUMBER(mist) };
#undef COLOUR
#undef NUMBER
#undef OF_ORB
}

static struct light_mood mood_at(enum light_time time, uint32_t frame)
{
	static const struct light_mood *const fixed[] = { &day, &dawn, &day, &dusk, &night };
	if (time != LIGHT_CYCLE)
		return *fixed[time];
	float share = (float)(frame % DAY_FRAMES) / DAY_FRAMES;
	const struct moment *from = moments;
	while (from[1].share <= share)
		from++;
	struct light_mood mood = on_the_way(from, from + 1, light_ramp(share, from->share, from[1].share));
	mood.halo *= mood.orb.sun + mood.orb.moon;
	return mood;
}

static rgb greyed(rgb colour, const struct climate *c)
{
	static const rgb slate = { 0.84F, 1.01F, 1.28F, 0 };
	return rgb_mix(colour, slate * rgb_luma(colour), c->overcast * 0.9F) * c->sky;
}

static void cloud_over(struct light_mood *m, const struct climate *c, float outdoors)
{
	struct climate open = *c;
	open.sky = between(c->sky, 1.05F, m->dark * 0.7F); /* a night is dark enough */
	m->zenith = greyed(rgb_mix(m->zenith, m->middle, c->overcast / 2), &open);
	m->middle = greyed(m->middle, &open);
	m->horizon = greyed(m->horizon, &open);
	m->cloud_lit = greyed(rgb_mix(m->cloud_lit, m->middle, c->overcast * 0.55F), &open);
	m->cloud_shade = greyed(rgb_mix(m->cloud_shade, m->zenith, c->overcast * 0.6F), &open);
	m->ambient = (m->ambient + m->direct * c->overcast * 0.25F) * between(c->ground, 1, m->dark * 0.8F);
	m->direct *= 1 - c->overcast * 0.7F;
	m->halo *= 1 - c->overcast * 0.75F;
	m->orb.sun *= light_ramp(c->overcast, 0.7F, 0);
	m->orb.moon *= light_ramp(c->overcast, 0.85F, 0);
	m->stars *= light_ramp(c->overcast, 0.6F, 0);
	m->cloud_cover += c->overcast * 0.5F;
	m->dark = between(m->dark, 1, (1 - c->ground) * 1.4F);
	m->pale += c->overcast * 0.16F * (1 - m->dark);
	m->haze += c->haze;
	m->mist += c->mist * between(0.45F, 1, outdoors);
	m->wet = c->wet * outdoors;
	m->frost = c->frost * outdoors;
}

/* One stroke in each stretch of time, which flares twice. */
static void add_lightning(struct light_mood *m, uint32_t frame, float outdoors)
{
	static const rgb glare = RGB(200, 208, 255);
	m->bolt = light_hash((int)(frame / STROKE_FRAMES), 0, 1);
	uint32_t age = frame % STROKE_FRAMES - m->bolt % (STROKE_FRAMES - FLASH_FRAMES);
	if (age >= FLASH_FRAMES)
		return;
	float first = light_ramp((float)age, 10, 0),
	      second = age < 9 ? 0 : light_ramp((float)age, FLASH_FRAMES, 4);
	m->flash = fmaxf(first, second * 0.8F) * outdoors;
	m->zenith = rgb_mix(m->zenith, glare, m->flash * 0.3F);
	m->middle = rgb_mix(m->middle, glare, m->flash * 0.4F);
	m->horizon = rgb_mix(m->horizon, glare, m->flash * 0.4F);
	m->cloud_lit = rgb_mix(m->cloud_lit, glare, m->flash * 0.7F);
	m->direct += glare * m->flash * 0.5F;
}

/* Indoors keeps a hint of the hour, and never gets as dark as the night. */
static void roof_over(struct light_mood *m, float shelter)
{
	static const rgb room = RGB(196, 190, 190), lamp = RGB(70, 62, 48), dust = RGB(24, 28, 44);
	m->ambient = rgb_mix(m->ambient, room, shelter * 0.36F);
	m->direct = rgb_mix(m->direct, lamp, shelter * 0.6F);
	m->horizon = rgb_mix(m->horizon, dust + m->horizon * 0.2F, shelter);
	m->halo *= 1 - shelter;
	m->haze *= 1 - shelter * 0.7F;
	m->pale *= 1 - shelter / 2;
	m->dark = between(m->dark, fmaxf(m->dark * 0.85F, 0.35F), shelter);
}

void light_set_mood(struct light *l)
{
	struct light_mood *m = &l->mood;
	*m = mood_at(l->choice.time, l->frame);
	cloud_over(m, &climates[l->choice.weather], 1 - l->shelter);
	if (l->choice.weather == LIGHT_STORM && !l->choice.no_flashes)
		add_lightning(m, l->frame, 1 - l->shelter);
	roof_over(m, l->shelter);
	l->orb_x = (int)(m->orb.x * (float)l->picture->width);
	l->orb_y = (int)(m->orb.y * (float)l->sky_height);
}
