#include "speaker.h"

#include "notice.h"

enum { RETRY_TICKS = 60 };

static void SDLCALL fill(void *queue, Uint8 *bytes, int len)
{
	queue_get(queue, (void *)bytes, (size_t)len / (2 * sizeof(int16_t)));
}

bool speaker_open(struct speaker *s, struct error *err)
{
	SDL_AudioSpec wanted = { .freq = GAME_SOUND_RATE,
		                 .format = AUDIO_S16SYS,
		                 .channels = 2,
		                 .samples = QUEUE_DEVICE_BUFFER,
		                 .callback = fill,
		                 .userdata = &s->queue };
	queue_init(&s->queue);
	if ((!SDL_WasInit(SDL_INIT_AUDIO) && SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) ||
	    !(s->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0)))
		return error_set(err, "playing without sound: %s", SDL_GetError());
	SDL_PauseAudioDevice(s->device, 0);
	return true;
}

void speaker_close(struct speaker *s)
{
	if (s->device)
		SDL_CloseAudioDevice(s->device);
	s->device = 0;
}

void speaker_handle(struct speaker *s, const SDL_AudioDeviceEvent *event)
{
	if (event->iscapture)
		return;
	if (event->type == SDL_AUDIODEVICEREMOVED && s->device && event->which == s->device) {
		speaker_close(s);
		s->is_lost = true;
		notice_say("The sound device has gone");
	}
	s->retry_in = s->device ? 0 : 1;
}

/* The driver starts afresh, since a sound server that went away took its connection along. */
void speaker_tick(struct speaker *s)
{
	struct error unused;
	if (s->retry_in == 0 || --s->retry_in > 0)
		return;
	SDL_QuitSubSystem(SDL_INIT_AUDIO);
	if (speaker_open(s, &unused))
		notice_say("The sound is back");
	else if (s->is_lost)
		s->retry_in = RETRY_TICKS;
	SDL_FlushEvents(SDL_AUDIODEVICEADDED, SDL_AUDIODEVICEREMOVED);
}

static void put(struct speaker *s, const int16_t *samples, size_t pairs)
{
	if (!s->device || pairs == 0)
		return;
	SDL_LockAudioDevice(s->device);
	queue_put(&s->queue, samples, pairs);
	SDL_UnlockAudioDevice(s->device);
}

void speaker_hear(void *context, const struct game_sound_run *run)
{
	struct speaker *s = context;
	if (s->uses_tape && run->sample_count > 0)
		tape_put(&s->tape, run->samples, run->sample_count);
	else
		put(s, run->samples, run->sample_count);
}

void speaker_play_tape(struct speaker *s, int speed, int slowdown)
{
	int16_t out[GAME_SOUND_MAX_RUN_SAMPLES][2];
	put(s, (const int16_t *)out,
	    speed > 1 ? tape_take_fast(&s->tape, (size_t)speed, out)
	              : tape_take_slow(&s->tape, (size_t)slowdown, out));
}

void speaker_hush(struct speaker *s)
{
	s->tape.count = s->tape.place = 0;
	if (!s->device)
		return;
	SDL_LockAudioDevice(s->device);
	queue_break(&s->queue);
	SDL_UnlockAudioDevice(s->device);
}

double speaker_stretch(struct speaker *s)
{
	if (!s->device)
		return 0;
	SDL_LockAudioDevice(s->device);
	double stretch = queue_stretch(&s->queue);
	SDL_UnlockAudioDevice(s->device);
	return stretch;
}
