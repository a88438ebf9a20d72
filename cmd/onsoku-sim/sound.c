#include "sound.h"

#include "base/cli.h"

bool sound_open(struct sound *sound, const struct options *o, const struct cartridge *c, struct film *film,
                struct error *err)
{
	sound->film = film;
	if (!o->audio && !o->mix && !o->tones && !(film->feed && c->game->mixing))
		return true;
	sound->mixing = c->game->mixing;
	if (!cartridge_offers(c, sound->mixing, "sound of a run", err))
		return false;
	sound->files =
		(struct sound_files){ .audio_path = o->audio, .mix_path = o->mix, .tones_path = o->tones };
	sound->mixer = sound->mixing->create(c->data);
	return sound->mixer ? sound_files_open(&sound->files, GAME_SOUND_RATE, err)
	                    : error_set(err, "out of memory");
}

static void hear(void *context, const struct game_sound_run *run)
{
	struct sound *sound = context;
	FILE *mix = sound->files.mix.stream, *tones = sound->files.tones.stream;

	for (size_t i = 0; tones && i < run->writes.len / 2; i++)
		sound_print_tone(tones, sound->runs + (i >= run->earlier_writes), run->writes.bytes[2 * i],
		                 run->writes.bytes[2 * i + 1]);
	if (sound->runs++ == 0 && (mix || tones) && !run->right.len)
		cli_warn("this game's sound driver gives nothing for -x or -W; -a writes its sound");
	if (mix) {
		fwrite(run->right.bytes, 1, run->right.len, mix);
		fwrite(run->left.bytes, 1, run->left.len, mix);
	}
	if (run->sample_count && sound->film->feed)
		film_put_sound(sound->film, run->samples, run->sample_count);
	if (run->sample_count &&
	    !sound_files_put_audio(&sound->files, run->samples, run->sample_count, sound->err))
		sound->failed = true;
}

bool sound_take(struct sound *sound, const struct game_state *state, struct error *err)
{
	sound->err = err;
	if (sound->mixer)
		sound->mixing->feed(sound->mixer, state, hear, sound);
	return !sound->failed;
}

bool sound_lingers(struct sound *sound)
{
	return sound->mixer && sound->mixing->linger && sound->mixing->linger(sound->mixer, hear, sound);
}

void sound_finish(struct sound *sound)
{
	if (sound->mixer)
		sound->mixing->finish(sound->mixer, hear, sound);
}

bool sound_close(struct sound *sound, bool keep, struct error *err)
{
	if (sound->mixer)
		sound->mixing->destroy(sound->mixer);
	return sound_files_close(&sound->files, keep, err);
}
