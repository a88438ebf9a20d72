#include "backends.h"

#include "mgba.h"
#include "retro.h"

static const struct emulator_backend *const backends[] = {
	&mgba_backend,
	&retro_backend,
};

bool emulator_open(struct emulator *emulator, const struct console *console, const struct rom *rom,
                   struct slice save, struct error *err)
{
	for (size_t i = 0; i < COUNT_OF(backends); i++) {
		if (backends[i]->console == console) {
			*emulator = (struct emulator){ backends[i], backends[i]->open(rom, save, err) };
			return emulator->machine != NULL;
		}
	}
	return error_set(err, "this is %s, for which onsoku has no emulator", console->rom_name);
}

void emulator_close(struct emulator *emulator)
{
	if (emulator->machine)
		emulator->backend->close(emulator->machine);
	emulator->machine = NULL;
}
