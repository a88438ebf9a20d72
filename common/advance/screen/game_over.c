/* GAME OVER slides in, then folds away or turns into CONTINUE?. One task has the words, one the fade. */
#include "advance/screen/game_over.h"

#include "advance/engine/mode.h"
#include "advance/save/progress.h"
#include "advance/screen/fade.h"
#include "advance/screen/pair.h"
#include "advance/screen/screens.h"
#include "advance/screen/text.h"

extern const struct adv_kind adv_game_over_kind, adv_game_over_fade_kind;

enum { SLIDES = 60, ARRIVES = 90, RESTS_UNTIL = 120, TURNED = 136, OPENED = 152, GONE = 248 };
enum { FOLD_FRAMES = 16, NARROWEST = 10 };
enum { START_X = GBA_WIDTH + 64, REST_X = 128, WORDS_Y = 60 };
enum words_phase { ARRIVING, TURNING, WAITING, ENDING };
enum fade_phase { CLEAR, DIMMING, DIM, DARKENING, DONE };

enum font { BAND, DIGITS, OK, FONTS };
struct fader {
	struct adv_fade fade;
	uint16_t slot[FONTS];
};

static void load_fonts(struct game_state *g, const struct game_data *d, uint16_t slot[FONTS], bool used)
{
	enum { DIGIT_TILES = 40, TILES = 16 };
	slot[BAND] = (uint16_t)adv_tiles_alloc(g, TILES);
	if (!used)
		slot[OK] = (uint16_t)adv_tiles_alloc(g, TILES);
	slot[DIGITS] = (uint16_t)adv_tiles_alloc(g, DIGIT_TILES);
	if (used)
		slot[OK] = (uint16_t)adv_tiles_alloc(g, TILES);
	adv_copies_rewind_pool(&g->video);
	adv_font_load(g, d, ADV_FONT_LABELS, ADV_GRAPHIC_COUNTDOWN, DIGIT_TILES, slot[DIGITS]);
	adv_font_load(g, d, ADV_FONT_OK, ADV_GRAPHIC_OK, TILES, slot[OK]);
	adv_font_load(g, d, ADV_FONT_ACROSS, ADV_GRAPHIC_DARK_BAND, TILES, slot[BAND]);
	adv_graphic_load_colours(g, d, ADV_GRAPHIC_DARK_BAND, ADV_TEXT_PALETTE, 16);
}

void adv_game_over_create(struct game_state *g, const struct game_data *d, bool offers_continue)
{
	struct gba_effects *effects = &g->video.effects;
	g->video.scenery.held = true;
	adv_end_effect(effects);
	effects->window[0].right = effects->window[1].right = 0;
	g->screens.over.words_time = g->screens.over.fade_time = 0;
	g->screens.over.offers_continue = offers_continue;
	g->screens.over.accepted = false;
	adv_sound(g, d, ADV_SONG_GAME_OVER);

	struct adv_task *words = adv_task_add(g, &adv_game_over_kind, ADV_PRIORITY_OBJECT);
	adv_pair_init(g, &words->sprite, ADV_OVER_TILES, ADV_OVER_ANIM, ADV_WORD_GAME, 0);
	adv_pair_init(g, adv_pair_second(words), ADV_OVER_TILES, ADV_OVER_ANIM, ADV_WORD_OVER, 0);
	if (offers_continue)
		adv_continue_add_band(g);
	struct fader *fader =
		ADV_STATE(struct fader, adv_task_add(g, &adv_game_over_fade_kind, ADV_PRIORITY_OBJECT));
	fader->fade = (struct adv_fade){ .speed = offers_continue ? 64 : 96, .window = 1 };
	if (offers_continue)
		adv_continue_add_countdown(g);
	load_fonts(g, d, fader->slot, offers_continue);
}

/* Turns the words about an upright axis; `scale` is 256 when they face the screen. */
static void narrow(struct game_state *g, const struct game_data *d, struct adv_task *t, int scale, int gap)
{
	struct adv_sprite *halves[] = { &t->sprite, adv_pair_second(t) };
	adv_pair_place(t, REST_X - 1, WORDS_Y, ADV_BLENDED | ADV_AFFINE);
	halves[1]->look.x = (int16_t)(halves[1]->look.x + gap);
	for (int i = 0; i < 2; i++) {
		halves[i]->look.matrix = adv_next_matrix(g);
		adv_sprite_transform(g, d, halves[i],
		                     (struct adv_pose_matrix){ .scale_x = (int16_t)max32(scale, NARROWEST),
		                                               .scale_y = 256 });
	}
}

static int facing(const struct game_data *d, int frames)
{
	return adv_cos(d, frames * (ADV_TURN / 4 / FOLD_FRAMES));
}

static void arrive(struct game_state *g, const struct game_data *d, struct adv_task *t, int time)
{
	int moved = (START_X - GBA_WIDTH / 2) * max32(time - SLIDES, 0) / (ARRIVES - SLIDES);
	bool translucent = time + 1 < SLIDES || time + 1 == RESTS_UNTIL;
	adv_pair_place(t, time < ARRIVES ? START_X - moved : REST_X, WORDS_Y, translucent ? ADV_BLENDED : 0);
	adv_pair_play(g, d, t);
	if (time + 1 == RESTS_UNTIL)
		t->phase = g->screens.over.offers_continue ? TURNING : WAITING;
}

static void turn(struct game_state *g, const struct game_data *d, struct adv_task *t, int time)
{
	if (time < TURNED)
		narrow(g, d, t, facing(d, time - RESTS_UNTIL), 0);
	else
		narrow(g, d, t, facing(d, OPENED - time) + 1, 1);
	adv_pair_play(g, d, t);
	if (time + 1 == TURNED) {
		t->sprite.variant = ADV_WORD_CONTI;
		adv_pair_second(t)->variant = ADV_WORD_NUE;
	} else if (time + 1 == OPENED) {
		t->phase = WAITING;
	}
}

static void wait_and_fold(struct game_state *g, const struct game_data *d, struct adv_task *t, int time)
{
	int left = (g->screens.over.offers_continue ? ADV_OFFER_GONE : GONE) - (time + 1);
	adv_pair_place(t, REST_X, WORDS_Y, ADV_BLENDED);
	if (left < 2 * FOLD_FRAMES)
		narrow(g, d, t, facing(d, left + 2 * FOLD_FRAMES), 0);
	if (left >= FOLD_FRAMES)
		adv_pair_play(g, d, t);
	if (left > 0)
		return;
	if (g->screens.over.offers_continue) {
		adv_audio_shut_off(&g->audio);
		/* QUIRK(sky-stalls): the next frame runs while this one is on the screen, and stops all DMA
		 * to write the save. */
		g->video.scenery.stalls = true;
	}
	t->phase = ENDING;
}

static void black_out(struct gba_effects *effects)
{
	effects->effect = GBA_EFFECT_DARKEN;
	effects->upper = GBA_LAYER_ALL;
	effects->lower = 0;
	effects->fade = 16;
}

/* Original: Task_8056AC8. */
static void end(struct game_state *g, const struct game_data *d)
{
	black_out(&g->video.effects);
	if (adv_audio_playing(&g->audio, adv_audio_player_of(&d->audio, ADV_SONG_GAME_OVER)))
		return;
	adv_progress_store(g);
	adv_close_windows(&g->video.effects);
	adv_mode_report(g, d, g->screens.over.accepted ? ADV_EVENT_CONTINUED : ADV_EVENT_GIVEN_UP);
}

static void step_words(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	switch (t->phase) {
	case ARRIVING: arrive(g, d, t, g->screens.over.words_time++); break;
	case TURNING: turn(g, d, t, g->screens.over.words_time++); break;
	case WAITING: wait_and_fold(g, d, t, g->screens.over.words_time++); break;
	default: end(g, d);
	}
}

static void drop_words(struct game_state *g, struct adv_task *t)
{
	adv_pair_drop(g, t);
	black_out(&g->video.effects);
}

static void step_fade(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	(void)d;
	enum { FADE_GONE = 409 };
	struct adv_fade *fade = &ADV_STATE(struct fader, t)->fade;
	struct gba_effects *effects = &g->video.effects;
	bool offers = g->screens.over.offers_continue;
	const int ends[] = { RESTS_UNTIL, OPENED, ADV_OFFER_RUNS_OUT, offers ? ADV_OFFER_GONE : FADE_GONE };
	if (t->phase == DONE) {
		adv_task_remove(g, t);
		return;
	}
	if (t->phase == DIM)
		adv_fade_show(fade, effects);
	else if (t->phase != CLEAR)
		adv_fade_step(fade, effects);
	if (++g->screens.over.fade_time < ends[t->phase])
		return;
	if (t->phase == CLEAR)
		adv_close_windows(effects);
	t->phase = t->phase == CLEAR && !offers ? DARKENING : t->phase + 1;
}

static void drop_fade(struct game_state *g, struct adv_task *t)
{
	for (int i = 0; i < FONTS; i++)
		adv_tiles_free(&g->video, ADV_STATE(struct fader, t)->slot[i]);
}

const struct adv_kind adv_game_over_kind = {
	.name = "game over", .step = step_words, .drop = drop_words, .heap_size = 132
};
const struct adv_kind adv_game_over_fade_kind = {
	.name = "game over fade", .step = step_fade, .drop = drop_fade, .heap_size = 28
};
