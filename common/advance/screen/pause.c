/* The pause sign, the one task that runs while the game is paused. */
#include "advance/screen/pair.h"
#include "advance/screen/screens.h"

extern const struct adv_kind adv_pause_kind;

enum { PRIORITY = 0xFFFE, ORDER = 1, WORD_ANIM = 718, WORD_TILES = 20, PLATE_ANIM = 720, PLATE_TILES = 48 };
enum phase { STOPPING, PAUSED };

void adv_pause_create(struct game_state *g, const struct game_data *d)
{
	struct adv_task *t = adv_task_add(g, &adv_pause_kind, PRIORITY);
	struct adv_sprite *word = &t->sprite, *plate = adv_pair_second(t);
	t->runs_paused = true;
	adv_pair_init(g, plate, PLATE_TILES, PLATE_ANIM, 0, ORDER);
	adv_pair_init(g, word, WORD_TILES, WORD_ANIM, 0, ORDER);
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

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (t->phase == STOPPING) {
		stop(g, d);
		t->phase = PAUSED;
	} else if (g->pressed & BUTTON_START) {
		g->paused = g->video.scenery.paused = false;
		adv_audio_continue_all(&g->audio);
		adv_task_remove(g, t);
	} else {
		adv_pair_place(t, GBA_WIDTH / 2, GBA_HEIGHT / 2, g->video.effects.fade > 0 ? ADV_BLENDED : 0);
		adv_video_show(&g->video, &t->sprite.look);
		adv_video_show(&g->video, &adv_pair_second(t)->look);
	}
}

const struct adv_kind adv_pause_kind = {
	.name = "pause", .step = step, .drop = adv_pair_drop, .heap_size = 100
};
