#include "advance/original/driver.h"

#include "io/soundfiles.h"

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
enum { FIRST_TONE_REGISTER = 0x04000060, TONE_REGISTERS_END = 0x040000A0 };

static uint32_t driver_field(const struct driver_log *sound, uint32_t offset)
{
	return emulator_read(sound->emulator, DRIVER_POINTER, 4) + offset;
}

static uint32_t block_size(const struct driver_log *sound)
{
	uint32_t size = emulator_read(sound->emulator, driver_field(sound, DRIVER_BLOCK_SIZE), 4);
	return size < RING_SIZE ? size : RING_SIZE;
}

/* What the menus leave in the driver depends on how long they took and what they played. */
static void forget_menus(const struct driver_log *sound)
{
	uint32_t tones = emulator_read(sound->emulator, driver_field(sound, DRIVER_TONE_CHANNELS), 4);
	emulator_write(sound->emulator, driver_field(sound, DRIVER_TONE_CLOCK), 1, 0);
	emulator_write(sound->emulator, tones + LOADED_WAVE, 4, 0);
	emulator_write(sound->emulator, PANNING_REGISTER, 1, ALL_CENTRED);
}

static void before_mix(void *context)
{
	struct driver_log *sound = context;
	if (sound->act->phase != ACT_PLAYING)
		return;
	if (sound->mixes == 0 && sound->act->request.pins)
		forget_menus(sound);
	sound->mixes++;
	uint32_t left = emulator_read(sound->emulator, driver_field(sound, DRIVER_BLOCKS_LEFT), 1);
	uint32_t blocks = emulator_read(sound->emulator, driver_field(sound, DRIVER_RING_BLOCKS), 1);
	sound->block =
		driver_field(sound, DRIVER_RING) + (left > 1 ? (blocks + 1 - left) * block_size(sound) : 0);
}

static void after_mix(void *context)
{
	struct driver_log *sound = context;
	uint32_t size = block_size(sound);
	for (uint32_t fifo = 0; fifo < 2 && sound->block && sound->act->request.mix; fifo++)
		for (uint32_t i = 0; i < size; i++)
			putc((int)emulator_read(sound->emulator, sound->block + fifo * RING_SIZE + i, 1),
			     sound->act->request.mix);
	sound->block = 0;
}

static void on_register(void *context, uint32_t address, uint8_t value)
{
	struct driver_log *sound = context;
	if (sound->act->phase == ACT_PLAYING && sound->mixes > 0 && address >= FIRST_TONE_REGISTER &&
	    address < TONE_REGISTERS_END)
		sound_print_tone(sound->act->request.tones, sound->mixes, address - FIRST_TONE_REGISTER,
		                 value);
}

void adv_driver_log_attach(struct driver_log *sound, const struct act *act)
{
	const struct emulator *emulator = act->emulator;
	*sound = (struct driver_log){ .act = act, .emulator = emulator };
	emulator_add_hook(emulator, act->marks->mixer.site, before_mix, sound);
	emulator_add_hook(emulator, act->marks->mixer.site + THUMB_CALL_SIZE, after_mix, sound);
	if (act->request.tones)
		emulator->backend->watch_registers(emulator->machine, on_register, sound);
}
