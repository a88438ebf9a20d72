#include "sound.h"

/* The driver's work area. */
enum {
	DRIVER_POINTER = 0x03007FF0,
	DRIVER_BLOCKS_LEFT = 0x04, /* until the sound DMA starts its ring again */
	DRIVER_TONE_CLOCK = 0x0A,  /* every 15th frame the tone envelopes take two steps */
	DRIVER_RING_BLOCKS = 0x0B,
	DRIVER_BLOCK_SIZE = 0x10,
	DRIVER_TONE_CHANNELS = 0x1C,
	DRIVER_RING = 0x350,
	RING_SIZE = 1584, /* FIFO B's ring follows FIFO A's */
};

enum { LOADED_WAVE = 2 * 0x40 + 0x28, PANNING_REGISTER = 0x04000081, ALL_CENTRED = 0xFF };
enum { FIRST_TONE_REGISTER = 0x04000060, TONE_REGISTERS_END = 0x040000A0, AUDIO_PAIRS = 2048 };

static uint32_t driver_field(const struct sound *sound, uint32_t offset)
{
	return console_read(sound->console, DRIVER_POINTER, 4) + offset;
}

static uint32_t block_size(const struct sound *sound)
{
	uint32_t size = console_read(sound->console, driver_field(sound, DRIVER_BLOCK_SIZE), 4);
	return size < RING_SIZE ? size : RING_SIZE;
}

/* What the menus leave in the driver depends on how long they took and what they played. */
static void forget_menus(const struct sound *sound)
{
	uint32_t tones = console_read(sound->console, driver_field(sound, DRIVER_TONE_CHANNELS), 4);
	console_write(sound->console, driver_field(sound, DRIVER_TONE_CLOCK), 1, 0);
	console_write(sound->console, tones + LOADED_WAVE, 4, 0);
	console_write(sound->console, PANNING_REGISTER, 1, ALL_CENTRED);
}

static void before_mix(void *context)
{
	struct sound *sound = context;
	if (*sound->phase != ACT_PLAYING)
		return;
	if (sound->mixes == 0 && sound->options->pins)
		forget_menus(sound);
	sound->mixes++;
	uint32_t left = console_read(sound->console, driver_field(sound, DRIVER_BLOCKS_LEFT), 1);
	uint32_t blocks = console_read(sound->console, driver_field(sound, DRIVER_RING_BLOCKS), 1);
	sound->block =
		driver_field(sound, DRIVER_RING) + (left > 1 ? (blocks + 1 - left) * block_size(sound) : 0);
}

static void after_mix(void *context)
{
	struct sound *sound = context;
	uint32_t size = block_size(sound);
	for (uint32_t fifo = 0; fifo < 2 && sound->block && sound->files.mix.stream; fifo++)
		for (uint32_t i = 0; i < size; i++)
			putc((int)console_read(sound->console, sound->block + fifo * RING_SIZE + i, 1),
			     sound->files.mix.stream);
	sound->block = 0;
}

static void on_register(void *context, uint32_t address, uint8_t value)
{
	struct sound *sound = context;
	if (*sound->phase == ACT_PLAYING && sound->mixes > 0 && address >= FIRST_TONE_REGISTER &&
	    address < TONE_REGISTERS_END)
		sound_print_tone(sound->files.tones.stream, sound->mixes, address - FIRST_TONE_REGISTER,
		                 value);
}

bool sound_open(struct sound *sound, const struct adv_landmarks *marks, struct error *err)
{
	const struct options *o = sound->options;
	sound->files =
		(struct sound_files){ .audio_path = o->audio, .mix_path = o->mix, .tones_path = o->tones };
	if (!sound_files_open(&sound->files, CONSOLE_AUDIO_RATE, err))
		return false;
	console_add_hook(sound->console, marks->mixer.site, before_mix, sound);
	console_add_hook(sound->console, marks->mixer.site + THUMB_CALL_SIZE, after_mix, sound);
	if (o->tones)
		console_watch_registers(sound->console, on_register, sound);
	if (o->audio)
		console_listen(sound->console);
	return true;
}

bool sound_after_refresh(struct sound *sound, struct error *err)
{
	if (!sound->files.audio)
		return true;
	int16_t pairs[2 * AUDIO_PAIRS];
	size_t count = console_audio(sound->console, pairs, AUDIO_PAIRS);
	return sound->mixes == 0 || sound_files_put_audio(&sound->files, pairs, count, err);
}

bool sound_close(struct sound *sound, bool keep, struct error *err)
{
	return sound_files_close(&sound->files, keep, err);
}
