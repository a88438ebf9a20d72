/* The sound test: a loudspeaker that throbs, and Amy, who dances while a song plays.
 * Original: CreateSoundTest. */
#include "advance/shell/shell.h"

enum { PART_PRIORITY = 0x2020, NUMBER_PRIORITY = 0x2040, PARTS = 5 };
enum {
	TRACKS = 39,
	TRACKS_AFTER_MOON = 42,
	ARROW_INSETS = 2 * TRACKS_AFTER_MOON
}; /* the last is in the table */
enum { WAVE_ANIM = 853, STAND_ANIM, DANCE_ANIM, KISS_ANIM };
enum { SIGNS_ANIM = 870, HEADLINE_ANIM, HINT_ANIM = 873, FRAME_ANIM, STAGE_ANIM, SPEAKER_ANIM };
enum { DIGIT_SLOT = 420, DIGIT_PALETTE = 15, SPEAKER_X = 76, SPEAKER_Y = 92, AT_REST = 4 };
enum { GREETING_FRAMES = 120, KISS_FRAMES = 120, QUIET_FRAMES = 10 };
enum mood { WAVING, STANDING, DANCING, KISSING };
enum { FRAME, HINT, HEADLINE, STAGE, FIXTURES };

struct screen {
	struct adv_sprite amy, speaker, arrow, status, fixture[FIXTURES];
	struct adv_fade fade;
	uint32_t time;
	uint16_t throb; /* 1,024 to a beat */
	uint8_t track, mood, kiss_left;
	uint8_t busy;      /* a bit for each of the driver's players */
	uint8_t stop_wait; /* frames until B counts again */
	bool playing, closed;
};

static void load_sprites(struct game_state *g, const struct game_data *d, struct screen *s)
{
	static const struct adv_placing fixtures[FIXTURES] = {
		{ FRAME_ANIM, .slot = 304, .order = 5, .priority = 2 },
		{ HINT_ANIM, 0, 26, 136, .slot = 400, .order = 5, .priority = 2 },
		{ HEADLINE_ANIM, 0, 17, 24, .slot = 230, .order = 2, .priority = 2 },
		{ STAGE_ANIM, 0, 180, 144, .slot = 284, .order = 4, .priority = 2 },
	};
	adv_screen_sprite(g, d, &s->amy, (struct adv_placing){ DANCE_ANIM, .slot = 1, .priority = 2 });
	adv_screen_sprite(g, d, &s->speaker,
	                  (struct adv_placing){ SPEAKER_ANIM, .slot = 100, .order = 18, .priority = 3,
	                                        .flags = ADV_AFFINE | ADV_DOUBLE_SIZE });
	adv_screen_sprite(g, d, &s->arrow, (struct adv_placing){ SIGNS_ANIM, 2, .slot = 228 });
	adv_screen_sprite(
		g, d, &s->status,
		(struct adv_placing){ SIGNS_ANIM, 0, 98, 136, .slot = 258, .order = 4, .priority = 2 });
	for (int i = 0; i < FIXTURES; i++)
		adv_screen_sprite(g, d, &s->fixture[i], fixtures[i]);
}

static void silence(struct game_state *g)
{
	for (unsigned player = 0; player < MP2K_PLAYERS; player++)
		adv_audio_fade_out(&g->audio, player, 1);
}

static void enter(struct game_state *g, const struct game_data *d)
{
	enum { PATTERN_GRAPHIC = 61, PATTERN_TILES = 64, FIRST_DIGIT_TILE = 32, DIGIT_TILES = 20 };
	adv_fonts_open(g);
	adv_display_open(g, &(struct adv_plane){ .bank = 1, .block = 30, .priority = 3 }, 1);
	adv_screen_begin(g, ADV_PRIORITY_SCREEN);
	adv_screen_add_parts(g, PART_PRIORITY, PARTS);
	adv_screen_add_parts(g, NUMBER_PRIORITY, 1);
	struct screen *s = ADV_SCREEN(struct screen, g);
	load_sprites(g, d, s);
	silence(g);
	s->fade = (struct adv_fade){ .speed = 256, .window = 1, .from_black = true };
	adv_fade_show(&s->fade, &g->video.effects);
	adv_plane_load_graphic(g, d, 0, PATTERN_GRAPHIC, PATTERN_TILES);
	adv_picture_load(g, d, 0, ADV_TABLE_SOUNDTESTMAP, (struct adv_picture){ .map_size = ADV_MAP_BLOCK });
	adv_graphic_load_tiles(g, d, ADV_GRAPHIC_LETTERS, FIRST_DIGIT_TILE, DIGIT_TILES, DIGIT_SLOT);
	adv_graphic_load_colours(g, d, ADV_GRAPHIC_LETTERS, DIGIT_PALETTE, 16);
}

static void choose_track(struct game_state *g, struct screen *s)
{
	unsigned count = g->shell.save.record[ADV_RECORD_MOON_CLEARED] ? TRACKS_AFTER_MOON : TRACKS;
	if (g->shell.repeated & (BUTTON_LEFT | BUTTON_RIGHT))
		s->track = (uint8_t)((s->track + (g->shell.repeated & BUTTON_LEFT ? count - 1 : 1)) % count);
}

/* Amy blows a kiss when a song ends. */
static void listen(struct game_state *g, struct screen *s)
{
	enum { HEEDS_AFTER = 100 };
	unsigned busy = 0;
	for (unsigned player = 0; player < MP2K_PLAYERS; player++)
		busy |= (unsigned)g->audio.player[player].transport.has_tracks << player;
	if (s->busy & ~busy && s->time > HEEDS_AFTER && s->fade.from_black) {
		s->mood = KISSING;
		s->kiss_left = KISS_FRAMES;
	}
	s->busy = (uint8_t)busy;
}

/* The original fades the third player of effects where it means the second. */
static void stop(struct game_state *g, struct screen *s)
{
	for (unsigned player = 0; player < MP2K_PLAYERS; player++)
		if (s->busy >> player & 1)
			adv_audio_fade_out(&g->audio,
			                   player == ADV_AUDIO_EFFECTS_2 ? ADV_AUDIO_EFFECTS_3 : player, 1);
	s->stop_wait = QUIET_FRAMES;
}

static void say_goodbye(struct game_state *g, const struct game_data *d, struct screen *s)
{
	adv_sound(g, d, ADV_SONG_MENU_BACK);
	adv_fade_turn_back(&s->fade);
	s->fade.speed = 192;
	s->mood = WAVING;
}

static void obey(struct game_state *g, const struct game_data *d, struct screen *s)
{
	unsigned pressed = adv_pad_pressed(g) & (BUTTON_A | BUTTON_B);
	if (adv_fade_step(&s->fade, &g->video.effects) && pressed == BUTTON_A && s->time <= GREETING_FRAMES) {
		s->time = GREETING_FRAMES + 1;
		adv_sprite_replay(g, d, &s->amy, DANCE_ANIM, 0);
	}
	bool open = s->fade.from_black, ready = open && s->time > GREETING_FRAMES;
	if (ready && pressed == BUTTON_A) {
		silence(g);
		adv_sound(g, d, adv_half_at(g, d, ADV_TABLE_SOUNDTEST, 2 * (size_t)s->track));
		s->mood = DANCING;
	} else {
		listen(g, s);
	}
	s->playing = ready && s->busy;
	if (s->playing)
		s->mood = DANCING;

	if (s->stop_wait > 0)
		s->stop_wait--;
	else if (s->playing && pressed & BUTTON_B)
		stop(g, s);
	else if (ready && pressed == BUTTON_B)
		say_goodbye(g, d, s);
}

/* She dances on either side in turn, and crosses in between. */
static int dance(struct screen *s)
{
	enum { SIDE_FRAMES = 120, HALF = 125, STEP = 16 };
	uint32_t beat = s->time % (2 * HALF);
	s->amy.variant = beat % HALF >= SIDE_FRAMES;
	if (s->amy.variant)
		return 0;
	adv_sprite_set_flag(&s->amy, ADV_FLIP_X, beat >= HALF);
	return beat >= HALF ? STEP : -STEP;
}

static void show_amy(struct game_state *g, const struct game_data *d, struct screen *s)
{
	bool greets = s->time < GREETING_FRAMES;
	bool comes_to_rest =
		greets ? s->time == GREETING_FRAMES - 1 : s->mood == KISSING && --s->kiss_left == 0;
	int aside = 0;
	if (comes_to_rest) {
		s->mood = STANDING;
		adv_sprite_play(&s->amy, STAND_ANIM, 0);
	} else {
		s->amy.anim = greets ? WAVE_ANIM : WAVE_ANIM + s->mood;
	}
	if (s->amy.anim == DANCE_ANIM) {
		aside = dance(s);
	} else {
		s->amy.variant = 0;
		adv_sprite_set_flag(&s->amy, ADV_FLIP_X, false);
	}
	adv_sprite_step(g, d, &s->amy);
	adv_show_at(g, &s->amy, 180 + aside, 120);
}

/* It is four quarters, and finishes its swell or its dip when the song stops. */
static void show_speaker(struct game_state *g, const struct game_data *d, struct screen *s)
{
	enum { SPEED = 16, HALF_BEAT = 512, BEAT = 1024 };
	static const uint8_t matrices[] = { 7, 8, 9, 27 };
	unsigned next = s->throb + SPEED;
	if (s->playing)
		s->throb = next % BEAT;
	else if (s->throb != AT_REST)
		s->throb =
			(uint16_t)((s->throb < HALF_BEAT ? next > HALF_BEAT : next >= BEAT) ? AT_REST : next);
	int16_t scale = (int16_t)(256 + (d->rules.sine[s->throb] >> 8));
	for (unsigned i = 0; i < COUNT_OF(matrices); i++) {
		s->speaker.look.x = SPEAKER_X;
		s->speaker.look.y = SPEAKER_Y;
		s->speaker.look.matrix = matrices[i];
		adv_sprite_transform(g, d, &s->speaker,
		                     (struct adv_pose_matrix){ (uint16_t)(256 * i), scale, scale });
		adv_show(g, &s->speaker);
	}
}

static void show_controls(struct game_state *g, const struct game_data *d, struct screen *s)
{
	int inset = (int)adv_byte_at(g, d, ADV_TABLE_SOUNDTEST, ARROW_INSETS + s->time / 8 % 8);
	s->arrow.look.flags = 0;
	adv_show_at(g, &s->arrow, 102 + inset, 93);
	s->arrow.look.flags = ADV_FLIP_X;
	adv_show_at(g, &s->arrow, 52 - inset, 93);
	adv_sprite_replay(g, d, &s->status, SIGNS_ANIM, !s->playing);
	adv_show(g, &s->status);
	for (int i = 0; i < STAGE; i++)
		adv_show(g, &s->fixture[i]);
	adv_show_mirrored(g, &s->fixture[STAGE]);

	unsigned number = s->track + 1U;
	struct adv_pen pen = { 69,         82,           ADV_GRAPHIC_LETTERS, DIGIT_SLOT, DIGIT_PALETTE,
		               .order = 8, .solid = true };
	if (number >= 10)
		adv_pen_repeat(g, d, pen, number / 10, 1);
	pen.x += number >= 10 ? 10 : 5;
	adv_pen_put(g, d, &pen, number % 10);
}

static void step(struct game_state *g, const struct game_data *d)
{
	struct screen *s = ADV_SCREEN(struct screen, g);
	struct adv_plane *pattern = &g->shell.display.plane[0];
	if (s->closed) {
		adv_fade_end(g);
		adv_screen_leave(g, d, ADV_MODE_OPTIONS, 0);
		return;
	}
	s->closed = !s->fade.from_black && s->fade.progress >= ADV_FADE_DONE;
	if (s->closed) {
		adv_screen_remove_parts(g, PART_PRIORITY, PARTS);
		adv_screen_remove_parts(g, NUMBER_PRIORITY, 1);
		return;
	}
	pattern->x = pattern->y = (uint8_t)(pattern->x + 1);
	choose_track(g, s);
	if (++s->time == 2)
		for (unsigned player = 0; player < MP2K_PLAYERS; player++)
			adv_audio_continue(&g->audio, player);
	obey(g, d, s);
	show_amy(g, d, s);
	show_speaker(g, d, s);
	show_controls(g, d, s);
}

const struct adv_mode adv_sound_test_mode = { .enter = enter, .step = step };
