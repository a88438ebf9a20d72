/* The loaders of levels, sprites and the HUD, on a damaged cartridge. */
#include "fuzz.h"

#include "advance/data/level.h"
#include "advance/data/sprites.h"
#include "advance/data/ui.h"
#include "damage.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	if (size < 1)
		return 0;
	const struct damaged *c = damaged_cartridge(data + 1, size - 1);
	struct error err;
	struct adv_level level;
	struct adv_sprites sprites;
	struct adv_ui ui;
	if (adv_level_load(&level, &c->rom, &c->tables, data[0] % 18, &err))
		adv_level_free(&level);
	if (data[0] >= 128 && adv_sprites_load(&sprites, &c->rom, &c->tables, &err))
		adv_sprites_free(&sprites);
	adv_ui_load(&ui, &c->rom, &c->tables, &err);
	return 0;
}
