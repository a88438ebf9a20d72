/* The ending after the Moon: its results over the night sky, the search by plane, and three pictures. */
#include "advance/ending/sky.h"
#include "advance/save/progress.h"
#include "advance/screen/screens.h"
#include "advance/shell/pictures.h"

enum part { NIGHT, DAYS_LATER, SEARCH, FIRST_ART, SECOND_ART, DAWN, FAREWELL, PARTS };
enum { FADE_SPEED = 128, FADE_FRAMES = ADV_FADE_DONE / FADE_SPEED, ART_FRAMES = 400 };
enum { TWINKLE_ANIM = 731, STAR_ANIM, ART_ANIM, LAST_ART_ANIM, PLANE_FRONT_ANIM };
/* The results remove their parts by priority, so the idle ones here have another. */
enum { IDLE_PRIORITY = ADV_ACTOR_PRIORITY - 1, ACTOR_TASKS = 9 };

struct moon_ending {
	struct adv_actor star, pilot, plane, clouds[ADV_CLOUDS];
	struct adv_sprite twinkle, card, cheers[ADV_CHEERS];
	struct adv_fade fade;
	int16_t time, results_end;
	uint8_t part;
};

static void enter(struct game_state *g, const struct game_data *d)
{
	enum { PILOT_ANIM = 805, ENGLISH_CARD = 783, JAPANESE_CARD = 786, BEFORE_RESULTS = 60 };
	static const struct adv_plane planes[] = {
		{ .block = 5, .priority = 3, .deep = true, .tall = true },
		{ .bank = 1, .block = 30, .priority = 2, .deep = true, .tall = true },
		{ .bank = 2, .block = 27, .priority = 1, .deep = true, .tall = true }
	};
	adv_note_cleared(&g->shell.save, 0, ADV_CLEARED_MOON);
	g->shell.save.record[ADV_RECORD_MOON_CLEARED] = 1;
	g->stage.moon_is_open = adv_moon_is_open(g); /* the results linger if this has closed it */
	adv_screen_save(g);
	adv_tasks_remove_between(g, 0, UINT16_MAX);
	adv_fonts_open(g);
	adv_screen_begin(g, ADV_SKY_PRIORITY);
	adv_screen_add_parts(g, IDLE_PRIORITY, ACTOR_TASKS);
	adv_display_open(g, planes, COUNT_OF(planes));
	struct moon_ending *s = ADV_SCREEN(struct moon_ending, g);
	adv_actor_add(g, d, &s->star,
	              (struct adv_placing){ STAR_ANIM, 0, 160, -32, .slot = 299, .order = 3, .waits = true });
	adv_actor_add(g, d, &s->pilot,
	              (struct adv_placing){ PILOT_ANIM, 1, 120, 90, .slot = 34, .order = 3, .waits = true });
	s->pilot.sprite.look.priority = 0;
	adv_actor_add(
		g, d, &s->plane,
		(struct adv_placing){ ADV_PLANE_ANIM, 0, 120, 90, .slot = 43, .order = 6, .waits = true });
	adv_screen_sprite(
		g, d, &s->twinkle,
		(struct adv_placing){ TWINKLE_ANIM, .slot = 1, .order = 15, .priority = 2, .waits = true });
	adv_clouds_add(g, d, s->clouds, 771, 12, 192);
	adv_screen_sprite(g, d, &s->card,
	                  (struct adv_placing){ adv_english(&g->shell.save) ? ENGLISH_CARD : JAPANESE_CARD, 0,
	                                        120, 80, .slot = 5, .flags = ADV_BLENDED, .waits = true });
	s->results_end = BEFORE_RESULTS;
	s->fade = (struct adv_fade){ .speed = FADE_SPEED, .window = 1, .from_black = true, .white = true };
	adv_fade_show(&s->fade, &g->video.effects);
	adv_scenic_load(g, d, 0, ADV_SCENIC_NIGHT_BACK);
	adv_scenic_load(g, d, 2, ADV_SCENIC_NIGHT_FRONT);
	adv_scenic_load(g, d, 1, ADV_SCENIC_NIGHT_MIDDLE);
}

static void show_night(struct game_state *g, const struct game_data *d, struct moon_ending *s)
{
	enum { TWINKLE_FRAMES = 16, PANS_AFTER = 59 };
	static const struct {
		uint8_t turn, x, y;
	} stars[] = { { 0, 105, 17 }, { 1, 47, 95 }, { 1, 213, 69 }, { 2, 168, 95 } };
	static const uint8_t speeds[] = { 85, 96, 192 }, ends[] = { 71, 80, 160 };
	int since = s->time - s->results_end;
	if (since > 0 && since < 3 * TWINKLE_FRAMES) {
		if (since % TWINKLE_FRAMES == 0)
			adv_sprite_rewind(&s->twinkle);
		adv_sprite_step(g, d, &s->twinkle);
		for (size_t i = 0; i < COUNT_OF(stars); i++)
			if (stars[i].turn == since / TWINKLE_FRAMES)
				adv_show_at(g, &s->twinkle, stars[i].x, stars[i].y);
	}
	for (size_t i = 0; i < COUNT_OF(speeds) && since > PANS_AFTER; i++)
		g->shell.display.plane[i].y =
			(int16_t)min32(q8_to_px(speeds[i] * (since - PANS_AFTER)), ends[i]);
}

enum { DIVES = 600, DIVED = 663, COMES_BACK = 700 };

static void show_flying(struct game_state *g, const struct game_data *d, struct adv_actor *a, int time)
{
	if (time < DIVES)
		a->y += adv_bob(d, time) >> 1;
	else if (time < DIVED)
		a->y += adv_fine_sin(d, (time - DIVES) * 4) / 26;
	adv_actor_show(g, d, a);
}

static void move_plane(struct game_state *g, const struct game_data *d, struct adv_actor *plane, int time)
{
	int since = time - COMES_BACK;
	if (time < DIVED) {
		show_flying(g, d, plane, time);
	} else if (since == -1) {
		plane->x = plane->y = Q8(180);
		plane->sprite.look.flags = ADV_AFFINE | ADV_DOUBLE_SIZE;
		plane->sprite.look.matrix = 11;
		adv_sprite_replay(g, d, &plane->sprite, PLANE_FRONT_ANIM, 0);
	} else if (since >= 0) {
		int speed = adv_fine_sin(d, (255 - since) * 4);
		int16_t scale = (int16_t)(384 - 3 * since);
		plane->x += speed / 18;
		plane->y += speed / 36;
		plane->sprite.look.x = (int16_t)q8_to_px(plane->x);
		plane->sprite.look.y = (int16_t)q8_to_px(plane->y);
		adv_sprite_transform(g, d, &plane->sprite,
		                     (struct adv_pose_matrix){ (uint16_t)(1023 - 2 * since), scale, scale });
		adv_show_at(g, &plane->sprite, plane->sprite.look.x, plane->sprite.look.y);
	}
}

static void show_search(struct game_state *g, const struct game_data *d, struct moon_ending *s)
{
	enum { STAR_FALLS = 180, LOOKING_ANIM = 191, LOOKS = 120, SEES = 480 };
	if (s->time == 1) {
		adv_copies_rewind_pool(&g->video);
		adv_sky_load(g, d);
	}
	if (s->time > 0)
		g->shell.display.plane[0].y = ADV_SKY_BOTTOM;
	if (s->time > STAR_FALLS) {
		s->star.x = max32(s->star.x - 96, Q8(-64));
		s->star.y = min32(s->star.y + 48, Q8(32));
		adv_actor_show(g, d, &s->star);
	}
	if (s->time == LOOKS || s->time == SEES)
		adv_sprite_play(&s->pilot.sprite, LOOKING_ANIM, s->time == SEES);
	if (s->time == DIVED)
		s->pilot.x = Q8(140);
	show_flying(g, d, &s->pilot, s->time);
	move_plane(g, d, &s->plane, s->time);
	adv_clouds_drift(g, d, s->clouds);
}

/* The third picture's colours turn from those of one graphic to those of the next, in eighths. */
static void brighten(struct game_state *g, const struct game_data *d, int eighths)
{
	enum { GRAPHIC = 63, FIRST = 2, COUNT = 14, PALETTE = 14, CHANNEL = 31 };
	uint8_t colours[2 * COUNT];
	for (size_t i = 0; i < COUNT; i++) {
		unsigned from = le16(d->rom.bytes + d->ui.graphic[GRAPHIC].palette_at + 2 * (FIRST + i));
		unsigned to = le16(d->rom.bytes + d->ui.graphic[GRAPHIC + 1].palette_at + 2 * (FIRST + i)),
			 mixed = 0;
		for (unsigned shift = 0; shift < 15; shift += 5) {
			int a = (int)(from >> shift & CHANNEL), b = (int)(to >> shift & CHANNEL);
			mixed |= (unsigned)(a + (b - a) * eighths / 8) << shift;
		}
		put_le16(colours + 2 * i, (uint16_t)mixed);
	}
	adv_video_load_colours(&g->video, PALETTE * 16 + FIRST, colours, COUNT);
}

static void begin_part(struct game_state *g, const struct game_data *d, struct moon_ending *s)
{
	enum { SEARCH_TASKS = 7, ART_SLOT = 311, CLEARED_ROWS = 20 };
	if (s->part == DAYS_LATER) {
		adv_screen_remove_parts(g, IDLE_PRIORITY, 1);
		return;
	}
	if (s->part == FAREWELL) {
		adv_screen_add_parts(g, IDLE_PRIORITY, ADV_CHEERS);
		adv_cheers_add(g, d, s->cheers, (const uint16_t[]){ 771, 841, 881 }, false);
	} else {
		s->fade = (struct adv_fade){ .speed = FADE_SPEED, .window = 1, .from_black = true };
	}
	if (s->part == SEARCH) {
		adv_display_open(g,
		                 &(struct adv_plane){ .block = 27,
		                                      .priority = 3,
		                                      .deep = true,
		                                      .tall = true,
		                                      .y = g->shell.display.plane[0].y },
		                 1);
		return;
	}
	if (s->part == FIRST_ART) {
		adv_screen_remove_parts(g, IDLE_PRIORITY, SEARCH_TASKS);
		adv_display_clear(g, ADV_BG0, CLEARED_ROWS);
		g->shell.display.plane[0].y = 0;
	}
	bool late = s->part >= DAWN;
	adv_screen_sprite(g, d, &s->card,
	                  (struct adv_placing){ late ? LAST_ART_ANIM : ART_ANIM, (s->part - FIRST_ART) % 2,
	                                        120, 80, .slot = ART_SLOT, .order = late ? 15 : 0,
	                                        .priority = late ? 2 : 0, .waits = true });
}

static int length_of(const struct moon_ending *s)
{
	enum { NIGHT_FRAMES = 540, CARD_FRAMES = 600, SEARCH_FRAMES = 822 };
	switch (s->part) {
	case NIGHT: return s->results_end + NIGHT_FRAMES + FADE_FRAMES;
	case DAYS_LATER: return CARD_FRAMES + FADE_FRAMES;
	case SEARCH: return SEARCH_FRAMES;
	default: return ART_FRAMES;
	}
}

static void step(struct game_state *g, const struct game_data *d)
{
	enum { FONTS_COME = 25, RESULTS_COME = 30, DAWNS = 180, DAWN_STEP = 16, CHEERS_AHEAD = 330 };
	struct moon_ending *s = ADV_SCREEN(struct moon_ending, g);
	s->time++;
	if (s->part == NIGHT && s->time == FONTS_COME)
		adv_hud_load_fonts(g, d);
	if (s->part == NIGHT && s->time == RESULTS_COME)
		s->results_end = (int16_t)adv_results_create(g, d, g->stage.rings, g->stage.clock);
	if (s->part == NIGHT && s->time == s->results_end)
		adv_sound(g, d, ADV_SONG_EXTRA_ENDING);
	if (s->part == DAWN && s->time >= DAWNS && s->time <= DAWNS + 8 * DAWN_STEP)
		brighten(g, d, (s->time - DAWNS) / DAWN_STEP);
	if (s->time > length_of(s)) {
		s->time = 0;
		if (++s->part == PARTS) {
			adv_screen_abandon(g, d, ADV_MODE_CREDITS, 0);
			return;
		}
		begin_part(g, d, s);
		if (s->part == SEARCH || s->part == FAREWELL)
			adv_fade_step(&s->fade, &g->video.effects);
	} else if (s->part != DAYS_LATER) {
		if (s->part != DAWN && s->time == length_of(s) - FADE_FRAMES)
			s->fade = (struct adv_fade){ .speed = FADE_SPEED, .window = 1 };
		adv_fade_step(&s->fade, &g->video.effects);
	}
	if (s->part == NIGHT)
		show_night(g, d, s);
	else if (s->part == SEARCH)
		show_search(g, d, s);
	else if (s->part != DAYS_LATER || s->time < length_of(s) - FADE_FRAMES)
		adv_step_and_show(g, d, &s->card);
	if (s->part == FAREWELL && s->time > 0)
		adv_cheers_rise(g, d, s->cheers, s->time + CHEERS_AHEAD);
}

const struct adv_mode adv_moon_ending_mode = { .enter = enter, .step = step };
