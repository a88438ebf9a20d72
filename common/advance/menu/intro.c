/* The intro: an emerald falls to the island, searchlights come on, and each character is named in turn.
 * Original: CreateIntroAnimation. */
#include "advance/effect/beam.h"
#include "advance/shell/pictures.h"
#include "advance/shell/shell.h"

enum {
	BEAM_PRIORITY = 0x2000,
	PRIORITY = 0x2100,
	STAR_PRIORITY = 0x2120,
	SPARK_PRIORITY = 0x6800,
	LETTER_PRIORITY = 0x6820
};
enum { SPARKS = 16, SPARK_LIFE = 47, MOST_LETTERS = 9 };
enum { EMERALD_ANIM = 774, SPARK_ANIM = 775, SHADOW_ANIM = 769, PORTRAIT_ANIM = 722, LETTER_ANIM = 770 };
enum phase { FALLING, LANDED, NAMING };
enum exit { STAYS, SKIPPED, OVER };

struct fall {
	int32_t y;
	int16_t speed, time;
};

struct spark {
	struct adv_sprite sprite;
	struct fall source;
	int32_t y;
	int16_t life;
};

struct screen {
	struct adv_fade fade;
	int16_t time;
	uint8_t phase, exit, character, sparks_gone;
	struct adv_sprite star; /* the emerald, or a character */
	struct fall emerald;
	struct spark spark[SPARKS];
};

static const struct cast {
	uint16_t priority, slot;
	uint8_t x, y, order, poses_at;
	uint8_t name_x, name_y, letters;
	uint8_t scroll_x, scroll_y;
	int8_t drift_x, drift_y; /* eighths of a pixel */
	uint16_t letter_slot[MOST_LETTERS];
} cast[CHARACTER_COUNT] = {
	{ 0x2210, 162, 180, 130, 15, 190, 20, 112, 6, 64, 0, -1, 1, { 322, 346, 378, 402, 418, 442 } },
	{ 0x2280, 4, 48, 108, 12, 190, 92, 90, 6, 224, 96, 1, -1, { 802, 826, 858, 874, 898, 930 } },
	{ 0x2230,
	  4,
	  48,
	  130,
	  15,
	  235,
	  88,
	  112,
	  9,
	  224,
	  16,
	  0,
	  1,
	  { 802, 818, 834, 858, 882, 906, 930, 946, 962 } },
	{ 0x2230, 162, 180, 108, 6, 165, 28, 90, 4, 48, 80, -1, -1, { 322, 362, 402, 442 } },
};

static const struct fall from_the_top = { .y = Q8(-36), .speed = Q8(2.25) };

/* The two strands take turns in the list. */
static void add_sparks(struct game_state *g, const struct game_data *d, struct screen *s, unsigned strand)
{
	for (unsigned i = 0; i < SPARKS / 2; i++) {
		struct spark *spark = &s->spark[2 * i + strand];
		*spark = (struct spark){ .source = from_the_top, .y = from_the_top.y };
		spark->life = spark->source.time = (int16_t)(strand ? 6 * i : SPARK_LIFE - 6 * i);
		adv_screen_add_parts(g, SPARK_PRIORITY + 2 * i + strand, 1);
		adv_screen_sprite(g, d, &spark->sprite,
		                  (struct adv_placing){ SPARK_ANIM, strand, .slot = 31 + 64 * strand + 4 * i,
		                                        .order = i % 2 ? 0 : 6, .priority = 1 });
	}
}

static void enter(struct game_state *g, const struct game_data *d)
{
	static const struct adv_plane planes[] = {
		{ .bank = 1, .block = 29, .priority = 2, .deep = true, .tall = true },
		{ .bank = 2, .block = 27, .priority = 3, .deep = true },
		{ .block = 24, .deep = true, .tall = true }
	};
	adv_fonts_open(g);
	adv_screen_begin(g, PRIORITY);
	struct screen *s = ADV_SCREEN(struct screen, g);
	adv_display_open(g, planes, COUNT_OF(planes));
	g->shell.display.layers = GBA_LAYER_SPRITES;
	adv_screen_add_parts(g, STAR_PRIORITY, 1);
	adv_screen_sprite(g, d, &s->star,
	                  (struct adv_placing){ EMERALD_ANIM, .x = GBA_WIDTH / 2, .slot = 1, .order = 3,
	                                        .priority = 1 });
	s->emerald = from_the_top;
	add_sparks(g, d, s, 0);
	s->fade = (struct adv_fade){ .speed = 128, .window = 1, .from_black = true };
	adv_fade_step(&s->fade, &g->video.effects);
	adv_sound(g, d, ADV_SONG_INTRO);
}

/* It slows to a hover, and then drops. */
static void fall(struct fall *f, int floor)
{
	enum { HOVERS = 90, DROPS = 233 };
	if (f->time < HOVERS || f->time > DROPS)
		f->y = min32(f->y + f->speed, q8_from_px(floor));
	if (f->time < HOVERS)
		f->speed = (int16_t)max32(f->speed - 6, 0);
	if (f->time == DROPS)
		f->speed = Q8(1.25);
}

static void step_spark(struct game_state *g, const struct game_data *d, struct spark *spark, bool second)
{
	spark->source.time++;
	fall(&spark->source, second ? 212 : 180);
	if (spark->life == 0) {
		adv_sprite_rewind(&spark->sprite);
		spark->life = SPARK_LIFE;
		spark->y = spark->source.y;
	}
	spark->y -= adv_fine_sin(d, second ? 6 * spark->life : (256 - 6 * spark->life) & 255) / 24;
	int aside = adv_fine_sin(d, 12 * spark->life + 32 * spark->source.time) / 650;
	spark->life--;
	adv_sprite_step(g, d, &spark->sprite);
	adv_show_at(g, &spark->sprite, GBA_WIDTH / 2 + (second ? -aside : aside), q8_to_px(spark->y));
}

static void show_emerald(struct game_state *g, const struct game_data *d, struct screen *s)
{
	fall(&s->emerald, 180);
	s->star.look.y = (int16_t)q8_to_px(s->emerald.y);
	adv_step_and_show(g, d, &s->star);
	for (int i = s->sparks_gone; i < SPARKS; i++)
		step_spark(g, d, &s->spark[i], i % 2);
}

static void light_island(struct game_state *g, const struct game_data *d, unsigned fortieths)
{
	for (size_t i = 0; i < 32; i++) {
		unsigned full = adv_half_at(g, d, ADV_TABLE_INTROPICTURES, 2 * i), colour = 0;
		for (int shift = 0; shift < 15; shift += 5)
			colour |= (full >> shift & 31) * fortieths / 40 << shift;
		g->video.bg_colours[i] = (uint16_t)colour;
	}
}

static void direct_fall(struct game_state *g, const struct game_data *d, struct screen *s)
{
	enum { LIGHTS_UP = 152, TILTS = 182, LAST = 320 };
	static const struct {
		int16_t time;
		uint8_t plane, scenic;
	} loads[] = { { 1, 1, ADV_SCENIC_INTRO_SKY },
		      { 2, 0, ADV_SCENIC_ISLAND },
		      { 3, 2, ADV_SCENIC_FOREGROUND },
		      { 310, 0, ADV_SCENIC_SECOND_ISLAND } };
	struct adv_plane *plane = g->shell.display.plane;
	if (s->time >= LIGHTS_UP)
		light_island(g, d, (unsigned)min32((s->time - LIGHTS_UP) / 2, 40));
	if (s->time >= TILTS) {
		plane[0].y = (int16_t)min32(plane[0].y + 2, 100);
		plane[2].y = (int16_t)max32(plane[0].y - 80, 0);
	}
	plane[1].y += 10;
	if (s->time == 0)
		add_sparks(g, d, s, 1);
	for (size_t i = 0; i < COUNT_OF(loads); i++) {
		if (loads[i].time != s->time)
			continue;
		g->shell.display.layers |= 1U << loads[i].plane;
		adv_scenic_load(g, d, loads[i].plane, loads[i].scenic);
	}
	if (s->time++ < LAST) {
		adv_fade_step(&s->fade, &g->video.effects);
		return;
	}
	s->time = 1;
	s->phase = LANDED;
}

enum { BEAMS_COME_ON = 225, LANDED_FRAMES = 506 };

static void switch_beams_on(struct game_state *g)
{
	struct gba_effects *effects = &g->video.effects;
	adv_screen_add_parts(g, BEAM_PRIORITY, 2);
	for (int i = 0; i < 2; i++) {
		effects->window[i].on = true;
		effects->window[i].shows = GBA_LAYER_BACKGROUNDS | GBA_LAYER_SPRITES;
	}
	effects->outside_shows = GBA_LAYER_ALL;
	adv_fade_plainly(g, GBA_EFFECT_DARKEN, GBA_LAYER_BACKGROUNDS | GBA_LAYER_SPRITES, GBA_LAYER_ALL, 8);
}

/* They sweep to the right again and again, and widen at first. */
static void sweep_beams(struct game_state *g, const struct game_data *d, int time)
{
	int angle = time ? 6 * (24 - time % 25) : 0, spread = 6 + min32(time, 63) / 6;
	for (int i = 0; i < 2; i++)
		adv_beam_shine(g, d, i, GBA_WIDTH / 2, 250, spread,
		               (angle + (time && i ? 880 : 0)) % ADV_TURN);
}

static void begin_naming(struct game_state *g, const struct game_data *d, struct screen *s,
                         unsigned character)
{
	const struct cast *c = &cast[character];
	adv_tasks_remove_between(g, PRIORITY + 1, LETTER_PRIORITY);
	adv_screen_add_parts(g, c->priority, 1);
	adv_screen_add_parts(g, LETTER_PRIORITY, c->letters);
	s->phase = NAMING;
	s->character = (uint8_t)character;
	s->time = 0;
	s->fade = (struct adv_fade){ .window = 1, .from_black = true };
	adv_screen_sprite(g, d, &s->star,
	                  (struct adv_placing){ SHADOW_ANIM, character, c->x, c->y, .slot = c->slot,
	                                        .order = c->order, .flags = ADV_BLENDED });
	for (unsigned i = 0; i < c->letters; i++) {
		struct adv_sprite *letter = &s->spark[i].sprite;
		adv_screen_sprite(g, d, letter,
		                  (struct adv_placing){ LETTER_ANIM + character, i, c->name_x + 280,
		                                        c->name_y, .slot = c->letter_slot[i], .order = 6,
		                                        .flags = ADV_BLENDED, .waits = true });
		letter->keeps_palette = character >= CHARACTER_KNUCKLES;
		adv_sprite_step(g, d, letter);
	}
}

static void leave_island(struct game_state *g, const struct game_data *d, struct screen *s)
{
	struct adv_display *display = &g->shell.display;
	adv_screen_remove_parts(g, BEAM_PRIORITY, 2);
	display->lines_use = ADV_LINES_UNUSED;
	adv_end_effect(&g->video.effects);
	adv_display_show(g, ADV_BG0 | ADV_BG1 | GBA_LAYER_SPRITES);
	display->plane[0].tall = false;
	display->plane[1] = (struct adv_plane){ .block = 24, .priority = 3, .deep = true };
	begin_naming(g, d, s, CHARACTER_SONIC);
}

static void direct_landing(struct game_state *g, const struct game_data *d, struct screen *s)
{
	enum { DUSK_FALLS = 60, DUSK = 120 };
	int time = s->time++;
	s->sparks_gone = (uint8_t)min32(2 + time / 4, SPARKS);
	adv_tasks_remove_between(g, SPARK_PRIORITY, SPARK_PRIORITY + s->sparks_gone - 1U);
	if (time == DUSK_FALLS)
		s->fade = (struct adv_fade){ .speed = 64, .window = 1 };
	g->shell.display.plane[1].y += 10;
	if (s->time == LANDED_FRAMES)
		leave_island(g, d, s);
	else if (s->time == BEAMS_COME_ON)
		switch_beams_on(g);
	else if (time >= DUSK_FALLS && time < DUSK)
		adv_fade_step(&s->fade, &g->video.effects);
}

enum { REVEALED = 30, WHITENS = 353, NAMING_FRAMES = 414 };

static void direct_naming(struct game_state *g, const struct game_data *d, struct screen *s)
{
	enum { FLASH_ENDS = 42, STEPS_TWICE_UNTIL = 362 };
	struct gba_effects *effects = &g->video.effects;
	int time = s->time++;
	if (time == 1) {
		adv_scenic_load(g, d, 1, ADV_SCENIC_NAME_BACK + (unsigned)s->character);
		adv_scenic_load(g, d, 0, ADV_SCENIC_NAME_FRONT + (unsigned)s->character);
	}
	if (time == REVEALED)
		s->fade = (struct adv_fade){ .speed = 256, .window = 1, .from_black = true, .white = true };
	if (time < FLASH_ENDS)
		adv_fade_show(&s->fade, effects);
	else if (time < STEPS_TWICE_UNTIL)
		adv_fade_step(&s->fade, effects);
	if (s->time == WHITENS)
		s->fade = (struct adv_fade){ .speed = 384, .window = 1, .white = true };
	if (s->time >= WHITENS)
		adv_fade_step(&s->fade, effects);
	if (s->time < NAMING_FRAMES)
		return;
	if (s->character == CHARACTER_AMY) {
		s->exit = OVER;
		return;
	}
	begin_naming(g, d, s, s->character + 1U);
	adv_fade_show(&s->fade, effects);
	adv_show(g, &s->star);
}

static void show_character(struct game_state *g, const struct game_data *d, struct screen *s, int time)
{
	const struct cast *c = &cast[s->character];
	bool is_amy = s->character == CHARACTER_AMY, restless = s->character == CHARACTER_KNUCKLES;
	if ((is_amy && time > 410) || (s->character == CHARACTER_SONIC && time == 0))
		return;
	if (time == REVEALED || time == c->poses_at)
		adv_sprite_play(&s->star, PORTRAIT_ANIM, 2U * s->character + (time > REVEALED));
	if (time > WHITENS - is_amy)
		s->star.look.flags = 0;
	if (restless && time > WHITENS)
		adv_sprite_step(g, d, &s->star);
	if (restless || time == REVEALED || time >= c->poses_at)
		adv_sprite_step(g, d, &s->star);
	adv_show(g, &s->star);
}

static void show_name(struct game_state *g, const struct game_data *d, struct screen *s, int time)
{
	enum { FIRST_LETTER = 90, NEXT_LETTER = 15, SPEED = 16 };
	const struct cast *c = &cast[s->character];
	for (int i = 0; i < c->letters && time >= FIRST_LETTER + NEXT_LETTER * i; i++) {
		struct adv_sprite *letter = &s->spark[i].sprite;
		if (s->character == CHARACTER_AMY && time >= 410)
			return;
		if (time + 1 == WHITENS)
			letter->look.flags = letter->keeps_palette = false;
		letter->look.x = (int16_t)max32(letter->look.x - SPEED, c->name_x);
		adv_step_and_show(g, d, letter);
	}
}

static void step_naming(struct game_state *g, const struct game_data *d, struct screen *s)
{
	const struct cast *c = &cast[s->character];
	int time = s->time;
	g->shell.display.plane[0].x = (int16_t)(c->scroll_x + (c->drift_x * (time + 1) >> 3));
	g->shell.display.plane[0].y = (int16_t)(c->scroll_y + (c->drift_y * (time + 1) >> 3));
	if (s->exit == STAYS)
		direct_naming(g, d, s);
	if (s->time < time)
		return;
	show_character(g, d, s, time);
	show_name(g, d, s, time);
}

static void step(struct game_state *g, const struct game_data *d)
{
	struct screen *s = ADV_SCREEN(struct screen, g);
	if (s->exit != STAYS) {
		if (s->exit == SKIPPED)
			adv_sound_stop(g, d, ADV_SONG_INTRO);
		adv_screen_abandon(g, d, ADV_MODE_TITLE, s->exit == SKIPPED);
		return;
	}
	if (g->pressed & (BUTTON_A | BUTTON_B | BUTTON_START))
		s->exit = SKIPPED;
	if (s->phase == NAMING) {
		step_naming(g, d, s);
		return;
	}
	if (s->phase == FALLING)
		s->emerald.time = s->time;
	else if (s->time >= BEAMS_COME_ON)
		sweep_beams(g, d, s->time - BEAMS_COME_ON);
	if (s->exit == STAYS && s->phase == FALLING)
		direct_fall(g, d, s);
	else if (s->exit == STAYS)
		direct_landing(g, d, s);
	if (s->phase != NAMING && s->time > 0)
		show_emerald(g, d, s);
}

const struct adv_mode adv_intro_mode = { .enter = enter, .step = step };
