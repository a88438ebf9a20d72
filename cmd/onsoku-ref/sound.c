#include "sound.h"

#include <inttypes.h>

/* The driver's work area. */
enum {
	DRIVER_POINTER = 0x03007FF0,
	DRIVER_BLOCKS_LEFT = 0x04, /* until the sound DMA starts its ring again */
	DRIVER_RING_BLOCKS = 0x0B,
	DRIVER_BLOCK_SIZE = 0x10,
	DRIVER_RING = 0x350,
	RING_SIZE = 1584, /* FIFO B's ring follows FIFO A's */
};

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

static void before_mix(void *context)
{
	struct sound *sound = context;
	if (*sound->phase != ACT_PLAYING)
		return;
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
	for (uint32_t fifo = 0; fifo < 2 && sound->block && sound->mix.stream; fifo++)
		for (uint32_t i = 0; i < size; i++)
			putc((int)console_read(sound->console, sound->block + fifo * RING_SIZE + i, 1),
			     sound->mix.stream);
	sound->block = 0;
}

static void on_register(void *context, uint32_t address, uint8_t value)
{
	struct sound *sound = context;
	if (*sound->phase == ACT_PLAYING && address >= FIRST_TONE_REGISTER && address < TONE_REGISTERS_END)
		fprintf(sound->tones.stream, "%" PRIu32 "\t%02x\t%02x\n", sound->mixes, (uint8_t)address,
		        value);
}

static bool open_file(struct outfile *file, const char *path, struct error *err)
{
	return !path || outfile_open(file, path, err) || error_prefix(err, "%s", path);
}

bool sound_open(struct sound *sound, const struct adv_landmarks *marks, struct error *err)
{
	const struct options *o = sound->options;
	if (!open_file(&sound->mix, o->mix, err) || !open_file(&sound->tones, o->tones, err) ||
	    !open_file(&sound->audio, o->audio, err))
		return false;
	console_add_hook(sound->console, marks->mixer.site, before_mix, sound);
	console_add_hook(sound->console, marks->mixer.site + THUMB_CALL_SIZE, after_mix, sound);
	if (o->tones)
		console_watch_registers(sound->console, on_register, sound);
	if (!o->audio)
		return true;
	console_listen(sound->console);
	SF_INFO form = { .samplerate = CONSOLE_AUDIO_RATE,
		         .channels = 2,
		         .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16 };
	sound->wav = sf_open_fd(fileno(sound->audio.stream), SFM_WRITE, &form, SF_FALSE);
	return sound->wav || error_set(err, "%s: %s", o->audio, sf_strerror(NULL));
}

bool sound_after_refresh(struct sound *sound, struct error *err)
{
	if (!sound->wav)
		return true;
	int16_t pairs[2 * AUDIO_PAIRS];
	sf_count_t count = (sf_count_t)console_audio(sound->console, pairs, AUDIO_PAIRS);
	return sound->mixes == 0 || sf_writef_short(sound->wav, pairs, count) == count ||
	       error_set(err, "%s: %s", sound->options->audio, sf_strerror(sound->wav));
}

static bool close_file(struct outfile *file, const char *path, bool keep, struct error *err)
{
	if (!file->stream)
		return keep;
	if (keep)
		return outfile_commit(file, err) || error_prefix(err, "%s", path);
	outfile_discard(file);
	return false;
}

bool sound_close(struct sound *sound, bool keep, struct error *err)
{
	if (sound->wav)
		sf_close(sound->wav);
	keep = close_file(&sound->mix, sound->options->mix, keep, err);
	keep = close_file(&sound->tones, sound->options->tones, keep, err);
	return close_file(&sound->audio, sound->options->audio, keep, err);
}
