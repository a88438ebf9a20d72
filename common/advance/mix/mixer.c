/* The whole sound driver, run on the requests that each of the game's frames leaves. */
#include "advance/game.h"

#include <stdlib.h>
#include <string.h>

#include "advance/extra/media.h"
#include "advance/state.h"
#include "base/pcm.h"
#include "gba/sound/synth.h"

/* A song is taken up no further in than this: about 18 minutes. */
enum { MOST_FRAMES_TO_CATCH_UP = 1 << 16 };
enum { PAIRS_A_FRAME = 804 }; /* near enough, to take up the boost's sound */

struct game_mixer {
	const struct game_data *data;
	struct mp2k_bank bank;
	uint32_t frame; /* of the last state, as its audio counts them */
	struct mp2k driver;
	struct mp2k_ring ring; /* the driver's own bytes, which the volumes leave alone */
	struct mp2k_synth synth;
	uint16_t boost_age; /* of the last state's newest burst */
	bool boost_plays;   /* in this frame */
	size_t boost_at;    /* pairs into its sound */
};

struct game_mixer *adv_mixer_create(const struct game_data *data)
{
	struct game_mixer *mixer = calloc(1, sizeof *mixer);
	if (!mixer)
		return NULL;
	mixer->data = data;
	mixer->bank = data->audio.bank;
	mixer->bank.mode = mp2k_find_mode(mixer->bank.rom, mixer->bank.players_at);
	mp2k_init(&mixer->driver, &mixer->bank);
	mp2k_synth_init(&mixer->synth, GAME_SOUND_RATE);
	return mixer;
}

void adv_mixer_destroy(struct game_mixer *mixer)
{
	free(mixer);
}

void adv_mixer_copy(struct game_mixer *to, const struct game_mixer *from)
{
	uint16_t volume[MP2K_SOURCES];
	memcpy(volume, to->synth.volume, sizeof volume);
	*to = *from;
	memcpy(to->synth.volume, volume, sizeof volume);
}

void adv_mixer_set_volumes(struct game_mixer *mixer, unsigned music, unsigned effects)
{
	for (unsigned i = 0; i < MP2K_SOURCES; i++) {
		unsigned volume = i / MP2K_TRACKS == ADV_AUDIO_MUSIC ? music : effects;
		volume = volume < GAME_SOUND_FULL_VOLUME ? volume : GAME_SOUND_FULL_VOLUME;
		mixer->synth.volume[i] = (uint16_t)(volume * MP2K_FULL_VOLUME / GAME_SOUND_FULL_VOLUME);
	}
}

/* The boost has a voice of its own beside the driver's. It rests whenever the burst does not age: in a pause.
 */
static void follow_boost(struct game_mixer *mixer, const struct game_state *state, bool follows)
{
	uint16_t age = state->boost.wake.burst[0].age;
	mixer->boost_plays = age != 0 && (follows ? age != mixer->boost_age : !state->paused);
	if (mixer->boost_plays && (age == 1 || !follows))
		mixer->boost_at = (size_t)(age - 1) * PAIRS_A_FRAME;
	mixer->boost_age = age;
}

static void add_boost(struct game_mixer *mixer, float *pairs, size_t count)
{
	const struct boost_media *borrowed = mixer->data->boost;
	const struct boost_sound *sound = borrowed ? &borrowed->sound : adv_boost_sound();
	float volume =
		(float)mixer->synth.volume[(size_t)ADV_AUDIO_EFFECTS_1 * MP2K_TRACKS] / MP2K_FULL_VOLUME;
	if (borrowed) /* the DS's full scale is that of the driver's bytes */
		volume *= -INT8_MIN * MP2K_BYTE_GAIN;
	for (size_t i = 0; i < count && mixer->boost_at < sound->pair_count; i++, mixer->boost_at++)
		for (size_t side = 0; side < 2; side++)
			pairs[2 * i + side] += volume * sound->samples[2 * mixer->boost_at + side];
}

static void run_driver(struct game_mixer *mixer, unsigned op, bool heard, game_sound_listener *listen,
                       void *context)
{
	struct mp2k *d = &mixer->driver;
	float pairs[2 * GAME_SOUND_MAX_RUN_SAMPLES];
	int16_t samples[2 * GAME_SOUND_MAX_RUN_SAMPLES];
	size_t earlier_writes = d->write_count;

	if (op == ADV_AUDIO_MIX)
		mp2k_frame(d, mixer->bank.rom);
	else
		d->stroke_count = 0;
	mp2k_mix(&mixer->ring, d, mixer->bank.rom, NULL);
	size_t count = heard ? mp2k_synth_frame(&mixer->synth, NULL, d, mixer->bank.rom, pairs) : 0;
	if (!heard)
		mp2k_synth_skip(&mixer->synth, d);
	if (mixer->boost_plays)
		add_boost(mixer, pairs, count);
	if (listen) {
		pcm_to_16_bits(samples, pairs, 2 * count);
		listen(context, &(struct game_sound_run){
					.right = { (uint8_t *)mixer->ring.side[MP2K_RIGHT] + mixer->ring.at,
		                                   d->mode.frame_samples },
					.left = { (uint8_t *)mixer->ring.side[MP2K_LEFT] + mixer->ring.at,
		                                  d->mode.frame_samples },
					.writes = { (uint8_t *)d->write, d->write_count * sizeof *d->write },
					.earlier_writes = earlier_writes,
					.samples = samples,
					.sample_count = count,
				});
	}
	d->write_count = 0;
}

static void clear_rings(struct game_mixer *mixer)
{
	mixer->ring = mixer->synth.ring = (struct mp2k_ring){ 0 };
}

static void reset(struct game_mixer *mixer)
{
	mp2k_init(&mixer->driver, &mixer->bank);
	mixer->driver.registers[PSG_PANNING] = UINT8_MAX; /* as the menus leave it */
	psg_init(&mixer->synth.psg);
	clear_rings(mixer);
}

/* Runs one player's song, alone and unheard, up to where the game has it. */
static void catch_up(struct game_mixer *mixer, unsigned slot, const struct adv_audio_player *wanted)
{
	struct mp2k *d = &mixer->driver;
	const struct mp2k_transport *t = &wanted->transport;
	uint32_t frames = wanted->progress / MP2K_NORMAL_SPEED % MOST_FRAMES_TO_CATCH_UP;

	mp2k_start(d, &mixer->bank, slot, wanted->song);
	for (; frames > 0; frames--, d->write_count = 0) {
		mp2k_frame(d, mixer->bank.rom);
		mp2k_synth_skip(&mixer->synth, d);
	}
	mp2k_request(d, slot, MP2K_PREPARE, 0, 0);
	mp2k_request(d, slot, MP2K_SPEED, 0, t->speed);
	if (t->fade_period) {
		mp2k_request(d, slot, t->fade_op, 0, t->fade_period);
		mp2k_request(d, slot, MP2K_VOLUME, MP2K_TRACKS, (uint16_t)(4 * t->fade_level));
		d->player[slot].transport.fade_level = t->fade_level;
	}
	/* Held still while the other players catch up. */
	if (t->paused)
		mp2k_request(d, slot, MP2K_STOP, 0, 0);
	d->player[slot].transport.paused = true;
}

void adv_mixer_pick_up(struct game_mixer *mixer, const struct game_state *state)
{
	const struct adv_audio *audio = &state->audio;
	reset(mixer);
	/* The music comes last, so that its notes do not age while the effects catch up. */
	for (unsigned slot = MP2K_PLAYERS; slot-- > 0;)
		if (audio->player[slot].transport.has_tracks || audio->player[slot].transport.tick == 0)
			catch_up(mixer, slot, &audio->player[slot]);
	for (unsigned slot = 0; slot < MP2K_PLAYERS; slot++)
		mixer->driver.player[slot].transport.paused = audio->player[slot].transport.paused;
	mixer->boost_age = state->boost.wake.burst[0].age;
	mixer->boost_at = (size_t)mixer->boost_age * PAIRS_A_FRAME;
	mixer->frame = audio->frame;
}

static void obey(struct game_mixer *mixer, struct adv_audio_request request)
{
	if (request.op == MP2K_START || request.op == ADV_AUDIO_START_LISTED)
		mp2k_start(&mixer->driver, &mixer->bank, request.player, request.value);
	else if (request.op == ADV_AUDIO_FLUSH)
		clear_rings(mixer);
	else
		mp2k_request(&mixer->driver, request.player, request.op, request.tracks, request.value);
}

void adv_mixer_feed(struct game_mixer *mixer, const struct game_state *state, game_sound_listener *listen,
                    void *context)
{
	const struct adv_audio *audio = &state->audio;
	bool follows = audio->frame == 0 || (audio->frame == mixer->frame + 1 && !audio->overflowed);

	if (audio->frame == 0)
		reset(mixer);
	if (!follows)
		adv_mixer_pick_up(mixer, state);
	follow_boost(mixer, state, follows);
	for (unsigned i = 0; i < audio->request_count; i++) {
		unsigned op = audio->request[i].op;
		if (op == ADV_AUDIO_MIX || op == ADV_AUDIO_MISSED_MIX)
			run_driver(mixer, op, i == 0, listen, context);
		else if (follows)
			obey(mixer, audio->request[i]);
	}
	mixer->frame = audio->frame;
}

void adv_mixer_finish(struct game_mixer *mixer, game_sound_listener *listen, void *context)
{
	run_driver(mixer, ADV_AUDIO_MIX, false, listen, context);
}
