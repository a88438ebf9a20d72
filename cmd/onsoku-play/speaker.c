#include "speaker.h"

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
	if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0 ||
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

void speaker_hear(void *context, const struct game_sound_run *run)
{
	struct speaker *s = context;
	if (!s->device || run->sample_count == 0)
		return;
	SDL_LockAudioDevice(s->device);
	queue_put(&s->queue, run->samples, run->sample_count);
	SDL_UnlockAudioDevice(s->device);
}

void speaker_hush(struct speaker *s)
{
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
