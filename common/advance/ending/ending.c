/* The ending after the X Zone: the hero falls from space, and the plane comes to the rescue. */
#include "advance/ending/sky.h"

enum part { FALL, SWOOP, LEVELLING, FLIGHT, BIRDS, PORTRAIT, FAREWELL, PARTS };
static const uint16_t lengths[PARTS] = { 400, 280, 16, 400, 200, 240, 700 };

/* Rows of the table, which has a pose for each character in each, and then offsets into it. */
enum { FALLING, FACE, STEERING, WAVING, CAUGHT, RIDING = 7, READY, CROUCHING, LEAPING, LAST_FACE = 13 };
enum { LEAP_OFFSETS = 0xB0, FLOCK = 0xC0 };
enum { PLANE_SPEED = 0x780, CLIMB = Q8(8), WAVE_LENGTH = 64, ACTOR_TASKS = 9, FADE_SPEED = 128 };

struct ending {
	struct adv_actor hero, crew[2], clouds[ADV_CLOUDS];
	struct adv_sprite bird, face, cheers[ADV_CHEERS];
	struct adv_streaks streaks;
	struct adv_fade fade;
	int16_t time, leap_x, scale;
	uint8_t part, wave_at;
	int8_t wave[WAVE_LENGTH];
};

static void pose(struct game_state *g, const struct game_data *d, struct adv_sprite *s, size_t row)
{
	adv_actor_pose(g, d, s, ADV_TABLE_ENDINGS, row);
}

static int offset_at(struct game_state *g, const struct game_data *d, size_t at)
{
	return (int8_t)adv_byte_at(g, d, ADV_TABLE_ENDINGS, at);
}

static void enter(struct game_state *g, const struct game_data *d)
{
	enum { BIRD_ANIM = 788 };
	adv_tasks_remove_between(g, 0, UINT16_MAX);
	adv_screen_save(g);
	adv_sky_open(g, ACTOR_TASKS, 0);
	struct ending *s = ADV_SCREEN(struct ending, g);
	adv_actor_add(g, d, &s->hero,
	              (struct adv_placing){ .x = 120, .y = 80, .slot = 1, .order = 6, .waits = true });
	pose(g, d, &s->hero.sprite, FALLING);
	adv_sprite_step(g, d, &s->hero.sprite);
	adv_actor_add(g, d, &s->crew[0],
	              (struct adv_placing){ .x = 300, .y = 108, .slot = 1000, .order = 9, .waits = true });
	pose(g, d, &s->crew[0].sprite, STEERING);
	adv_sprite_step(g, d, &s->crew[0].sprite);
	adv_actor_add(g, d, &s->crew[1],
	              (struct adv_placing){ ADV_PLANE_ANIM, 0, 300, 108, .slot = 93, .order = 12 });
	adv_screen_sprite(g, d, &s->bird,
	                  (struct adv_placing){ BIRD_ANIM, .slot = 74, .order = 15, .priority = 1 });
	adv_screen_sprite(g, d, &s->face,
	                  (struct adv_placing){
				  .x = 120, .y = 80, .slot = 513, .order = 3, .priority = 1, .waits = true });
	pose(g, d, &s->face, FACE);
	adv_sprite_step(g, d, &s->face);
	adv_streaks_add(g, d, &s->streaks, 78);
	adv_cheers_add(g, d, s->cheers, (const uint16_t[]){ 213, 282, 321 }, true);
	s->fade = (struct adv_fade){ .speed = FADE_SPEED, .window = 1, .from_black = true, .white = true };
	adv_fade_show(&s->fade, &g->video.effects);
	adv_sky_load(g, d);
	adv_sound(g, d, ADV_SONG_ENDING);
}

enum { CLOUDS_COME = 180, CLOUDS_GO = 360, CLOUDS_RETURN = 208 };

static void add_clouds(struct game_state *g, const struct game_data *d, struct adv_actor *clouds)
{
	enum { FIRST_ANIM = 790, BELOW = 200 };
	static const struct {
		uint16_t slot;
		int16_t x, vx, vy;
	} starts[ADV_CLOUDS] = { { 372, 60, 128, -960 },
		                 { 382, 0, 64, -1024 },
		                 { 403, 120, 256, -896 },
		                 { 433, 180, 192, -1152 } };
	adv_screen_add_parts(g, ADV_ACTOR_PRIORITY, ADV_CLOUDS);
	for (unsigned i = 0; i < ADV_CLOUDS; i++) {
		adv_actor_add(g, d, &clouds[i],
		              (struct adv_placing){ FIRST_ANIM + i, 0, starts[i].x, BELOW,
		                                    .slot = starts[i].slot, .order = 19 - i, .waits = true });
		clouds[i].vx = starts[i].vx;
		clouds[i].vy = starts[i].vy;
	}
}

static int32_t brought_back(int32_t at, int32_t limit)
{
	return at > limit ? at - Q8(300) : at;
}

/* They rush up past the fall, and then down past the climb. */
static void move_cloud(struct game_state *g, const struct game_data *d, struct ending *s, int i)
{
	static const int16_t drifts[ADV_CLOUDS] = { 128, 320, 256, 192 };
	struct adv_actor *c = &s->clouds[i];
	if (s->part == SWOOP && s->time == CLOUDS_RETURN) {
		c->x = q8_from_px(-30 * (i + 1));
		c->y = q8_from_px(-30 * (ADV_CLOUDS - i));
		c->vx = drifts[i];
		c->vy = 0;
	}
	if (s->part == LEVELLING || (s->part == SWOOP && s->time >= CLOUDS_RETURN)) {
		c->x = brought_back(c->x + CLIMB + c->vx, Q8(272));
		c->y = brought_back(c->y + CLIMB, Q8(172));
	} else if (s->part == FALL && s->time < CLOUDS_GO) {
		c->y += c->vy;
		if (c->y < Q8(-16)) {
			c->y = Q8(172);
			c->x = brought_back(c->x + 200 * c->vx, Q8(272));
		}
	} else if (c->y >= Q8(-16)) {
		c->y += c->vy;
	} else {
		return;
	}
	adv_actor_show(g, d, c);
}

/* Towards the viewer, and out of sight. */
static void leap(struct game_state *g, const struct game_data *d, struct ending *s, int frames)
{
	enum { GRAVITY = 30, SEEN_FOR = 60, FIRST_SCALE = 179, GROWTH = 4, LAST_SCALE = 384 };
	struct adv_sprite *sprite = &s->hero.sprite;
	int nudge = 0;
	if (frames == 0) {
		pose(g, d, sprite, LEAPING);
		s->scale = FIRST_SCALE;
		s->leap_x = sprite->look.x;
		nudge = -offset_at(g, d, LEAP_OFFSETS + 2 * (size_t)g->setup.character);
	} else if (frames == 1) {
		nudge = offset_at(g, d, LEAP_OFFSETS + 2 * (size_t)(CHARACTER_COUNT + g->setup.character));
	}
	s->hero.vy += GRAVITY;
	s->hero.y += s->hero.vy;
	s->leap_x = (int16_t)(s->leap_x + nudge +
	                      (frames ? adv_fine_sin(d, (frames * 12 + 32) % 1024) >> 12 : 0));
	s->scale = (int16_t)min32(s->scale + GROWTH, LAST_SCALE);
	sprite->look.x = s->leap_x;
	sprite->look.y = (int16_t)(q8_to_px(s->hero.y) + nudge);
	sprite->look.flags = ADV_AFFINE | ADV_DOUBLE_SIZE;
	sprite->look.matrix = 1;
	adv_sprite_transform(g, d, sprite, (struct adv_pose_matrix){ 0, s->scale, s->scale });
	if (frames <= SEEN_FOR)
		adv_step_and_show(g, d, sprite);
	else
		adv_sprite_step(g, d, sprite);
}

enum { CLIMBS_AFTER = 20, SETTLES = 300, SEAT_X = -20 };

static void move_hero(struct game_state *g, const struct game_data *d, struct ending *s)
{
	enum { CROUCHES = 240, LEAPS = 300 };
	struct adv_actor *hero = &s->hero;
	int time = s->time;
	if (s->part == SWOOP) {
		if (time == 15 || time == 20 || time == 30)
			pose(g, d, &hero->sprite, CAUGHT + (size_t)(time / 10 - 1));
		if (time > CLIMBS_AFTER) {
			hero->y = max32(hero->y - CLIMB, Q8(-64));
			hero->x = max32(hero->x - PLANE_SPEED, 0);
		}
	} else if (s->part == LEVELLING) {
		hero->x += PLANE_SPEED + (time ? 0 : Q8(SEAT_X));
		hero->y += CLIMB;
	} else if (s->part == FAREWELL && time >= LEAPS) {
		leap(g, d, s, time - LEAPS);
		return;
	} else if (s->part > LEVELLING) {
		if (s->part == FLIGHT && time == SETTLES)
			pose(g, d, &hero->sprite, RIDING);
		if (s->part == FAREWELL && (time == 1 || time == CROUCHES))
			pose(g, d, &hero->sprite, time == 1 ? READY : CROUCHING);
		if (s->part == FAREWELL && time == CROUCHES)
			hero->vy = Q8(-4);
		/* Among the birds he bobs a frame behind the plane. */
		bool lags = s->part == BIRDS ? time > 0 : s->part == PORTRAIT && time == 0;
		hero->y += adv_bob(d, lags ? time + 255 : time);
	}
	adv_actor_show(g, d, hero);
}

static void fly(struct game_state *g, const struct game_data *d, const struct ending *s, struct adv_actor *a)
{
	if (s->part == SWOOP) {
		a->x = max32(a->x - PLANE_SPEED, 0);
		if (s->time > CLIMBS_AFTER)
			a->y = max32(a->y - CLIMB, Q8(-30));
	} else if (s->part == LEVELLING) {
		a->x += PLANE_SPEED;
		a->y += CLIMB;
	} else {
		a->y += adv_bob(d, s->time);
	}
	adv_actor_show(g, d, a);
}

static void show_birds(struct game_state *g, const struct game_data *d, struct ending *s)
{
	enum { COUNT = 8, ARRIVE = 60, FROM_X = 248 };
	s->wave_at = (s->wave_at + 1) % WAVE_LENGTH;
	if (s->part < BIRDS)
		return;
	s->wave[s->wave_at] = (int8_t)(adv_fine_sin(d, s->time % WAVE_LENGTH * 8) >> 10);
	adv_sprite_step(g, d, &s->bird);
	int x = FROM_X - (s->part == BIRDS ? min32(s->time, ARRIVE) : ARRIVE);
	for (size_t i = 0; i < COUNT; i++)
		adv_show_at(g, &s->bird, x + offset_at(g, d, FLOCK + 2 * i),
		            GBA_HEIGHT / 2 + offset_at(g, d, FLOCK + 2 * i + 1) +
		                    s->wave[(s->wave_at + 8 * i) % WAVE_LENGTH]);
}

static void show_face(struct game_state *g, const struct game_data *d, struct ending *s)
{
	enum { RETURNS = 360 };
	if (s->part == PORTRAIT)
		adv_sprite_rewind(&s->face);
	else if (s->part != FAREWELL || s->time < RETURNS)
		return;
	else if (s->time == RETURNS)
		pose(g, d, &s->face, LAST_FACE);
	adv_step_and_show(g, d, &s->face);
}

static void step(struct game_state *g, const struct game_data *d)
{
	enum { FADES = 670, LAST_FADE_SPEED = 192, STREAKS = 15, STREAK_Y = 140 };
	struct ending *s = ADV_SCREEN(struct ending, g);
	if (s->part == FALL)
		adv_fade_step(&s->fade, &g->video.effects);
	if (++s->time > lengths[s->part]) {
		s->time = 0;
		if (++s->part == PARTS) {
			adv_screen_abandon(g, d, ADV_MODE_CREDITS, 0);
			return;
		}
		if (s->part == SWOOP)
			adv_screen_remove_parts(g, ADV_ACTOR_PRIORITY, 1);
	}
	if (s->part == FALL && s->time == CLOUDS_COME)
		add_clouds(g, d, s->clouds);
	if (s->part == FAREWELL && s->time == FADES)
		s->fade = (struct adv_fade){ .speed = LAST_FADE_SPEED, .window = 1 };
	if (s->part == FAREWELL && s->time >= FADES)
		adv_fade_step(&s->fade, &g->video.effects);

	move_hero(g, d, s);
	if ((s->part == FLIGHT && s->time == SETTLES) || (s->part == PORTRAIT && s->time == 1))
		pose(g, d, &s->crew[0].sprite, s->part == FLIGHT ? WAVING : STEERING);
	if (s->part == FALL) {
		adv_sprite_step(g, d, &s->crew[1].sprite);
		g->shell.display.plane[0].y = (int16_t)(s->time / 2);
		adv_streaks_step(g, d, &s->streaks, STREAKS, STREAK_Y, -16);
	} else {
		fly(g, d, s, &s->crew[0]);
		fly(g, d, s, &s->crew[1]);
	}
	show_birds(g, d, s);
	show_face(g, d, s);
	if (s->part == FAREWELL)
		adv_cheers_rise(g, d, s->cheers, s->time);
	if (s->part >= FLIGHT)
		adv_clouds_drift(g, d, s->clouds);
	else if (s->part > FALL || s->time >= CLOUDS_COME)
		for (int i = 0; i < ADV_CLOUDS; i++)
			move_cloud(g, d, s, i);
}

const struct adv_mode adv_ending_mode = { .enter = enter, .step = step };
