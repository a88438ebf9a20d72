/* An emulated console, as a game's `original` part sees it. The back ends are in onsoku-ref. */
#ifndef GAME_EMULATOR_H
#define GAME_EMULATOR_H

#include "game/console.h"

enum { EMULATOR_AUDIO_RATE = 48000 };

struct machine; /* each back end completes this type for itself */

typedef void emulator_hook(void *context);
typedef void emulator_watch(void *context, uint32_t address, uint8_t value);

struct emulator_backend {
	const struct console *console;

	/* Powers on, on a copy of the ROM. `save` is the cartridge's save, or empty. One machine can be open
	 * at a time. */
	struct machine *(*open)(const struct rom *rom, struct slice save, struct error *err);
	void (*close)(struct machine *machine);

	/* Runs to the start of the next vertical blank. Fails once the program has crashed. */
	bool (*refresh)(struct machine *machine, struct error *err);
	uint32_t (*refreshes)(const struct machine *machine);
	void (*hold)(struct machine *machine, unsigned buttons);

	/* Drawing is off at first. It changes nothing that the program can see. */
	void (*draw)(struct machine *machine, bool on);
	/* Of the last refresh: its picture as io/rgb.h takes it, the dump's checksum of that, and whether
	 * video memory changed while it was drawn. */
	const uint32_t *(*picture)(const struct machine *machine);
	uint32_t (*checksum)(const struct machine *machine);
	bool (*torn)(const struct machine *machine);

	/* Sound is off unless `listen` is called before the first refresh. `audio` then takes what has been
	 * made since its last call, as pairs of left and right, and returns how many pairs. Both may be
	 * NULL. */
	void (*listen)(struct machine *machine);
	size_t (*audio)(struct machine *machine, int16_t *pairs, size_t max_pairs);

	/* These take no time on the console. `size` is 1, 2 or 4; a write may go to the ROM. */
	uint32_t (*read)(const struct machine *machine, uint32_t address, unsigned size);
	void (*write)(struct machine *machine, uint32_t address, unsigned size, uint32_t value);
	/* The cartridge's save memory as it is now; NULL in a back end that keeps none. */
	struct slice (*save)(const struct machine *machine);

	/* The tool calls none of the rest, so a back end has only those that its console's games use. */

	bool (*is_drawing)(const struct machine *machine);
	/* Spares their work. They are then never busy, so the program's timing changes. */
	void (*drop_sound_chips)(struct machine *machine);
	/* The next picture leaves so many rows from the top as the last one had them. */
	void (*keep_rows)(struct machine *machine, int count);
	/* A hook is called before the instruction at its address, and takes no time on the console. */
	void (*add_hook)(struct machine *machine, uint32_t address, emulator_hook *hook, void *context);
	/* For hooks: the register that holds a routine's first argument or its result, and a jump in place of
	 * the hooked instruction. */
	uint32_t *(*argument)(struct machine *machine);
	void (*jump)(struct machine *machine, uint32_t address);
	/* Optional, for hooks too. */
	uint32_t (*stack_pointer)(struct machine *machine);
	/* Spares the work of a loop that only polls the hardware, given its closing branch. Timing stays
	 * exact. */
	void (*skip_spin)(struct machine *machine, uint32_t branch);
	/* Calls `watch` with each byte that the processor writes to a hardware register. */
	void (*watch_registers)(struct machine *machine, emulator_watch *watch, void *context);
	/* Where the program stops the DMA that writes a word for each line, and does so by line
	 * `latest`, the picture is drawn as if it had stopped on `line`. */
	void (*pin_stall)(struct machine *machine, int line, int latest);
};

struct emulator {
	const struct emulator_backend *backend;
	struct machine *machine;
};

static inline bool emulator_refresh(const struct emulator *e, struct error *err)
{
	return e->backend->refresh(e->machine, err);
}

static inline uint32_t emulator_refreshes(const struct emulator *e)
{
	return e->backend->refreshes(e->machine);
}

static inline void emulator_hold(const struct emulator *e, unsigned buttons)
{
	e->backend->hold(e->machine, buttons);
}

static inline void emulator_draw(const struct emulator *e, bool on)
{
	e->backend->draw(e->machine, on);
}

static inline bool emulator_torn(const struct emulator *e)
{
	return e->backend->torn(e->machine);
}

static inline uint32_t emulator_read(const struct emulator *e, uint32_t address, unsigned size)
{
	return e->backend->read(e->machine, address, size);
}

static inline void emulator_write(const struct emulator *e, uint32_t address, unsigned size, uint32_t value)
{
	e->backend->write(e->machine, address, size, value);
}

static inline void emulator_add_hook(const struct emulator *e, uint32_t address, emulator_hook *hook,
                                     void *context)
{
	e->backend->add_hook(e->machine, address, hook, context);
}

static inline uint32_t *emulator_argument(const struct emulator *e)
{
	return e->backend->argument(e->machine);
}

static inline void emulator_jump(const struct emulator *e, uint32_t address)
{
	e->backend->jump(e->machine, address);
}

#endif
