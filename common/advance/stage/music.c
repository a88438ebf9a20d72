#include "advance/stage/music.h"
#include "advance/engine/table.h"
#include "advance/engine/task.h"

enum { PRIORITY = 0x4000, FADED_TRACKS = 8, QUIET = 4, FADE_PERIOD = 4 };

extern const struct adv_kind adv_music_kind;

void adv_music_start(struct game_state *g)
{
	g->music = (struct adv_music){ 0 };
	adv_task_add(g, &adv_music_kind, PRIORITY);
}

static void fade_in(struct game_state *g, const struct game_data *d, unsigned song)
{
	adv_sound(g, d, song);
	adv_audio_prepare(&g->audio, ADV_AUDIO_MUSIC);
	adv_audio_volume(&g->audio, ADV_AUDIO_MUSIC, FADED_TRACKS, QUIET);
	adv_audio_fade_in(&g->audio, ADV_AUDIO_MUSIC, FADE_PERIOD);
	if (g->player[0].powers & ADV_SPEED_SHOES)
		adv_audio_tempo(&g->audio, ADV_AUDIO_MUSIC, Q8(2));
}

static bool is_on(const struct game_state *g, const struct game_data *d, unsigned song)
{
	return adv_audio_holds(&g->audio, &d->audio, ADV_AUDIO_MUSIC, song);
}

/* One thing a frame, the most pressing first. */
static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	(void)t;
	struct adv_music *music = &g->music;
	if (music->left_alone || g->player[0].flags & ADV_DEAD)
		return;
	bool playing = adv_audio_playing(&g->audio, ADV_AUDIO_MUSIC);
	bool invincible = g->player[0].powers & ADV_INVINCIBLE;
	int act_song = adv_table_number(g, d, ADV_TABLE_LEVELSONGS, g->stage.level);

	if (playing && is_on(g, d, ADV_SONG_DROWNING)) {
		music->wants_invincible = music->wants_extra_life = false;
	} else if (music->wants_drowning) {
		music->wants_drowning = false;
		adv_sound(g, d, ADV_SONG_DROWNING);
	} else if (!invincible && playing && is_on(g, d, ADV_SONG_INVINCIBLE)) {
		adv_sound_stop(g, d, ADV_SONG_INVINCIBLE);
	} else if (music->wants_invincible) {
		music->wants_invincible = false;
		adv_sound(g, d, ADV_SONG_INVINCIBLE);
	} else if (invincible && !is_on(g, d, ADV_SONG_INVINCIBLE) && !is_on(g, d, ADV_SONG_EXTRA_LIFE)) {
		fade_in(g, d, ADV_SONG_INVINCIBLE);
	} else if (music->wants_extra_life) {
		music->wants_extra_life = false;
		adv_sound(g, d, ADV_SONG_EXTRA_LIFE);
	} else if (music->boss == ADV_BOSS_MUSIC_START) {
		music->boss = ADV_BOSS_MUSIC_ON;
		adv_sound(g, d, music->boss_song);
	} else if (music->boss == ADV_BOSS_MUSIC_END) {
		music->boss = ADV_BOSS_MUSIC_NONE;
		music->left_alone = !music->act_goes_on;
		adv_sound_stop(g, d, music->boss_song);
		if (act_song >= 0)
			fade_in(g, d, act_song);
	} else if (!playing && act_song >= 0) {
		fade_in(g, d, music->boss == ADV_BOSS_MUSIC_ON ? music->boss_song : act_song);
	}
}

const struct adv_kind adv_music_kind = { .name = "music", .step = step };
