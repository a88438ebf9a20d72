/* The pause sign, the one task that runs while the game is paused. */
#include "advance/engine/mode.h"
#include "advance/save/save.h"
#include "advance/screen/pair.h"
#include "advance/screen/screens.h"

extern const struct adv_kind adv_pause_kind;

enum { PRIORITY = 0xFFFE, ORDER = 1, WORD_ANIM = 718, WORD_TILES = 20, PLATE_ANIM = 720, PLATE_TILES = 48 };
enum { OFFER_ANIM = 810, OFFER_TILES = 64, WIDE_PLATE_ANIM = 809, WIDE_PLATE_TILES = 96, TURN_FRAMES = 60 };
enum phase { STOPPING, PAUSED }; /* and in a time attack, up to TURN_FRAMES more */

void adv_pause_create(struct game_state *g, const struct game_data *d)
{
	struct adv_task *t = adv_task_add(g, &adv_pause_kind, PRIORITY);
	struct adv_sprite *word = &t->sprite, *plate = adv_pair_second(t);
	t->runs_paused = true;
	bool wide = g->setup.time_attack;
	adv_pair_init(g, plate, wide ? WIDE_PLATE_TILES : PLATE_TILES, wide ? WIDE_PLATE_ANIM : PLATE_ANIM, 0,
	              ORDER);
	adv_pair_init(g, word, wide ? OFFER_TILES : WORD_TILES, WORD_ANIM, 0, ORDER);
	adv_sprite_step(g, d, plate);
	adv_sprite_step(g, d, word);
}

static void stop(struct game_state *g, const struct game_data *d)
{
	for (unsigned player = 0; player < MP2K_PLAYERS; player++)
		if (player != adv_audio_player_of(&d->audio, ADV_SONG_PAUSE))
			adv_audio_stop_player(&g->audio, player);
	adv_sound(g, d, ADV_SONG_PAUSE);
	g->paused = g->video.scenery.paused = true;
}

/* The word takes turns with an offer to give up. */
static void turn_word(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (++t->phase < PAUSED + TURN_FRAMES)
		return;
	bool offers = t->sprite.anim == WORD_ANIM;
	t->phase = PAUSED;
	adv_sprite_play(&t->sprite, offers ? OFFER_ANIM : WORD_ANIM,
	                offers ? adv_english(&g->shell.save) : 0);
	adv_sprite_step(g, d, &t->sprite);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (t->phase == STOPPING) {
		stop(g, d);
		t->phase = PAUSED;
	} else if (g->pressed & BUTTON_START) {
		g->paused = g->video.scenery.paused = false;
		adv_audio_continue_all(&g->audio);
		adv_task_remove(g, t);
	} else if (g->setup.time_attack && adv_swap_buttons(g, g->pressed) & BUTTON_A) {
		g->paused = g->video.scenery.paused = false;
		adv_sound(g, d, ADV_SONG_MENU_SELECT);
		adv_mode_report(g, d, ADV_EVENT_GIVEN_UP);
	} else {
		if (g->setup.time_attack)
			turn_word(g, d, t);
		adv_pair_place(t, GBA_WIDTH / 2, GBA_HEIGHT / 2, g->video.effects.fade > 0 ? ADV_BLENDED : 0);
		adv_video_show(&g->video, &t->sprite.look);
		adv_video_show(&g->video, &adv_pair_second(t)->look);
	}
}

const struct adv_kind adv_pause_kind = {
	.name = "pause", .step = step, .drop = adv_pair_drop, .heap_size = 100
};
