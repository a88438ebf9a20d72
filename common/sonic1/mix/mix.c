/* The driver runs in the vertical blank before each frame's work, so it hears a request one frame later. */
#include "sonic1/mix/mix.h"

#include <math.h>

#include "md/music/mix.h"
#include "sonic1/engine/sound.h"
#include "sonic1/engine/zone.h"
#include "sonic1/tables/tables.h"

/* The driver keeps the processor in a loop while the Z80 sings. */
enum { CHANT_REFRESHES = 133 };

struct playback {
	struct smps driver;
	struct md_mixer chips;
	uint32_t steps; /* of the last state */
	unsigned effect_channels;
	unsigned standstill; /* refreshes until the game goes on */
	bool paused;
};

struct game_mixer {
	struct smps_bank *bank; /* NULL if the ROM has no driver that we know: then all is silence */
	struct playback now;
	unsigned music_volume, effect_volume;
	struct smps_frame frame;
	float pairs[2 * GAME_SOUND_MAX_RUN_SAMPLES];
	int16_t samples[2 * GAME_SOUND_MAX_RUN_SAMPLES];
};

static const char *no_title(unsigned id)
{
	(void)id;
	return NULL;
}

static void power_on(struct game_mixer *m)
{
	md_mixer_init(&m->now.chips, &(struct md_mixer_settings){ .rate = GAME_SOUND_RATE });
	m->now.effect_channels = m->now.standstill = 0;
	m->now.paused = false;
	if (m->bank) {
		smps_reset(&m->now.driver, m->bank, false, &m->frame);
		smps_feed(&m->now.chips, m->bank, &m->frame);
	}
}

static struct game_mixer *create(const struct game_data *d)
{
	struct game_mixer *m = calloc(1, sizeof *m);
	if (!m)
		return NULL;
	struct smps_game game = { &smps_sonic1, s1_game_tables.names, s1_game_tables.count, no_title };
	struct error ignored;
	m->bank = smps_open(&game, &d->rom, &d->tables, &ignored);
	m->music_volume = m->effect_volume = GAME_SOUND_FULL_VOLUME;
	power_on(m);
	return m;
}

static void destroy(struct game_mixer *m)
{
	if (m)
		free(m->bank);
	free(m);
}

static void copy(struct game_mixer *to, const struct game_mixer *from)
{
	to->now = from->now;
}

static void set_volumes(struct game_mixer *m, unsigned music, unsigned effects)
{
	m->music_volume = music;
	m->effect_volume = effects;
}

static unsigned higher_volume(const struct game_mixer *m)
{
	return m->music_volume > m->effect_volume ? m->music_volume : m->effect_volume;
}

/* The whole mix gets the higher volume, so this turns down only the channels that have the lower. */
static void balance(struct game_mixer *m)
{
	float whole = fmaxf((float)higher_volume(m), 1);
	m->now.effect_channels = smps_effect_channels(&m->now.driver, &m->frame, m->now.effect_channels);
	md_mixer_set_gain(&m->now.chips, ~m->now.effect_channels, (float)m->music_volume / whole);
	md_mixer_set_gain(&m->now.chips, m->now.effect_channels, (float)m->effect_volume / whole);
}

static void take_requests(struct game_mixer *m, const struct game_state *g)
{
	bool paused = g->scene == SCENE_PAUSE;
	m->now.steps = g->steps;
	if (!m->bank)
		return;
	for (unsigned slot = 0; slot < COUNT_OF(g->sounds); slot++)
		if (g->sounds[slot])
			smps_queue(&m->now.driver, m->bank, (enum smps_slot)slot, g->sounds[slot]);
	if (paused != m->now.paused)
		smps_pause(&m->now.driver, m->bank, paused);
	m->now.paused = paused;
}

/* The song that goes with the state, or 0. */
static unsigned song_of(const struct game_state *g)
{
	if (g->objects[SLOT_RESULTS].kind || g->mode == MODE_SEGA)
		return 0;
	if (g->demo.kind == DEMO_CREDITS || g->mode == MODE_CREDITS)
		return SONG_CREDITS;
	switch (g->needs) {
	case S1_FOR_TITLE: return 0;
	case S1_FOR_MAZE: return SONG_SPECIAL_STAGE;
	case S1_FOR_CONTINUE: return SONG_CONTINUE;
	case S1_ZONE_ENDING: return SONG_ENDING;
	default: break;
	}
	if (g->stage.arena_locked && !g->stage.boss)
		return SONG_BOSS;
	return g->invincible ? SONG_INVINCIBLE : s1_zone_song(g);
}

/* The state does not tell how far its song has come, so that starts again. */
static void pick_up(struct game_mixer *m, const struct game_state *g)
{
	power_on(m);
	if (m->bank && song_of(g))
		smps_queue(&m->now.driver, m->bank, SMPS_SLOT_MUSIC, song_of(g));
	take_requests(m, g);
}

static void sound_refresh(struct game_mixer *m, game_sound_listener *listen, void *context)
{
	size_t count;
	if (m->bank) {
		smps_step(&m->now.driver, m->bank, &m->frame, NULL);
		smps_feed(&m->now.chips, m->bank, &m->frame);
		balance(m);
		count = smps_mix(&m->now.chips, m->bank, m->pairs);
	} else {
		count = md_mixer_frame(&m->now.chips, NULL, m->pairs);
	}

	float gain = (float)INT16_MAX * (float)higher_volume(m) / GAME_SOUND_FULL_VOLUME;
	for (size_t i = 0; i < 2 * count; i++)
		m->samples[i] = (int16_t)(fminf(fmaxf(m->pairs[i], -1), 1) * gain);
	if (listen)
		listen(context, &(struct game_sound_run){ .samples = m->samples, .sample_count = count });
}

static bool linger(struct game_mixer *m, game_sound_listener *listen, void *context)
{
	if (!m->now.standstill)
		return false;
	m->now.standstill--;
	sound_refresh(m, listen, context);
	return true;
}

static void feed(struct game_mixer *m, const struct game_state *g, game_sound_listener *listen, void *context)
{
	if (g->steps != m->now.steps + 1)
		pick_up(m, g);
	if (!g->steps)
		return;
	while (linger(m, NULL, NULL))
		;
	if (m->bank && g->blank_effect)
		smps_queue(&m->now.driver, m->bank, SMPS_SLOT_EFFECT, g->blank_effect);
	sound_refresh(m, listen, context);
	take_requests(m, g);
	if (g->scene == SCENE_SEGA && !g->scene_frames)
		m->now.standstill = CHANT_REFRESHES;
}

/* A run with no samples holds only what the Game Boy Advance's driver gives. */
static void finish(struct game_mixer *m, game_sound_listener *listen, void *context)
{
	(void)m;
	(void)listen;
	(void)context;
}

const struct game_mixing s1_mixing = {
	.create = create,
	.destroy = destroy,
	.copy = copy,
	.set_volumes = set_volumes,
	.feed = feed,
	.linger = linger,
	.finish = finish,
	.pick_up = pick_up,
};
