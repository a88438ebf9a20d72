/* Holds the game's model of the players to the whole driver, and tries the mixer's own features. */
#include <stdlib.h>
#include <string.h>

#include "advance/game.h"
#include "advance/state.h"
#include "gba/sound/driver.h"
#include "soundtool.h"

enum { FRAMES = 60000, TUNE = 12 };

static struct game_data data;
static struct game_state state;

static bool load(const char *path, struct error *err)
{
	adv_audio_init(&state.audio);
	return open_bank(path, &data.rom, &data.tables, err) &&
	       adv_audio_load(&data.audio, &data.rom, &data.tables, err);
}

static unsigned pick(unsigned count)
{
	return (adv_random(&state) >> 8) % count;
}

static void ask_at_random(struct adv_audio *audio)
{
	unsigned player = pick(MP2K_PLAYERS), song = pick((unsigned)data.audio.bank.song_count + 2);
	switch (pick(400)) {
	case 0: adv_audio_stop_player(audio, player); break;
	case 1: adv_audio_continue_all(audio); break;
	case 2: adv_audio_fade_out(audio, player, pick(4)); break;
	case 3: adv_audio_fade_in(audio, player, pick(4)); break;
	case 4: adv_audio_tempo(audio, player, 64 + pick(1024)); break;
	case 5: adv_audio_prepare(audio, player); break;
	case 6: adv_audio_stop(audio, &data.audio, audio->player[player].song); break;
	case 7: adv_audio_continue(audio, player); break;
	case 8: adv_audio_start_or_change(audio, &data.audio, song); break;
	default:
		if (!adv_audio_playing(audio, player) && !pick(4))
			adv_audio_start_on(audio, &data.audio, player, song);
	}
}

static void replay(struct mp2k *driver, const struct adv_audio *audio)
{
	for (const struct adv_audio_request *r = audio->request; r < audio->request + audio->request_count;
	     r++) {
		if (r->op == ADV_AUDIO_MIX)
			mp2k_frame(driver, &data.rom);
		else if (r->op == MP2K_START)
			mp2k_start(driver, &data.audio.bank, r->player, r->value);
		else
			mp2k_request(driver, r->player, r->op, r->tracks, r->value);
	}
}

/* Prints how often a song was seen to end. */
bool check_model(char **args, struct error *err)
{
	static struct mp2k driver;
	unsigned ends = 0;
	if (!load(args[0], err))
		return false;
	mp2k_init(&driver, &data.audio.bank);
	for (unsigned frame = 0; frame < FRAMES; frame++) {
		bool was_playing = adv_audio_playing(&state.audio, 0);
		adv_audio_begin_frame(&state.audio, &data.audio);
		ends += was_playing && !adv_audio_playing(&state.audio, 0);
		ask_at_random(&state.audio);
		replay(&driver, &state.audio);
		for (unsigned i = 0; i < MP2K_PLAYERS; i++)
			if (adv_audio_playing(&state.audio, i) !=
			    mp2k_is_playing(&driver.player[i].transport))
				return error_set(err, "frame %u: player %u, song %u", frame, i,
				                 state.audio.player[i].song);
	}
	printf("%u\n", ends);
	return true;
}

/* Sums over what a mixer gave. */
struct heard {
	unsigned long samples, bytes;
};

static void add_up(void *context, const struct game_sound_run *run)
{
	struct heard *heard = context;
	for (size_t i = 0; i < 2 * run->sample_count; i++)
		heard->samples += (unsigned long)abs(run->samples[i]);
	for (size_t i = 0; i < run->left.len; i++)
		heard->bytes = heard->bytes * 31 + run->left.bytes[i];
}

static struct heard play(struct game_mixer *mixer, struct adv_audio from, unsigned frames)
{
	struct heard heard = { 0 };
	for (state.audio = from; frames > 0; frames--) {
		adv_audio_begin_frame(&state.audio, &data.audio);
		if (state.audio.frame == 1)
			adv_audio_start(&state.audio, &data.audio, TUNE);
		adv_mixer_feed(mixer, &state, add_up, &heard);
	}
	return heard;
}

bool check_mixer(char **args, struct error *err)
{
	if (!load(args[0], err))
		return false;
	struct game_mixer *mixer = adv_mixer_create(&data), *saved = adv_mixer_create(&data);
	play(mixer, state.audio, 300);
	struct adv_audio then = state.audio;
	adv_mixer_copy(saved, mixer);
	struct heard first = play(mixer, then, 100), jumped = play(mixer, then, 100);

	adv_mixer_copy(mixer, saved);
	struct heard again = play(mixer, then, 100);
	printf("a copy plays %s\n", memcmp(&first, &again, sizeof first) == 0 ? "the same" : "otherwise");
	printf("after a jump: %lu%%\n", (100 * jumped.samples + first.samples / 2) / first.samples);
	for (unsigned music = 0; music <= GAME_SOUND_FULL_VOLUME; music += 50) {
		adv_mixer_set_volumes(mixer, music, 0);
		adv_mixer_copy(mixer, saved);
		struct heard heard = play(mixer, then, 100);
		printf("music at %u: %lu0%%, %s bytes\n", music,
		       (10 * heard.samples + first.samples / 2) / first.samples,
		       heard.bytes == first.bytes ? "the same" : "other");
	}
	adv_mixer_destroy(mixer);
	adv_mixer_destroy(saved);
	return true;
}
