/* romextract on a damaged cartridge. The head of the input picks one kind of file, and a level or an
 * animation. */
#include "fuzz.h"

#include "advance/data/level.h"
#include "advance/extract/extract.h"
#include "damage.h"

enum { KIND, PICK, HEAD = PICK + 2, ANIMATIONS = 1024, MOST_METATILES = 4000 };

static void ignore(void *context, const struct error *err)
{
	(void)context, (void)err;
}

/* The largest level that loads has a thousand million pixels: no fault, but minutes of work. */
static bool has_huge_level(const struct damaged *c, uint32_t levels)
{
	bool huge = false;
	for (unsigned i = 0; i < ADV_LEVEL_COUNT; i++) {
		struct adv_level level;
		struct error unused;
		if ((levels && !(levels >> i & 1)) ||
		    !adv_level_load(&level, &c->rom, &c->tables, i, &unused))
			continue;
		huge |= level.collision.map_width * level.collision.map_height > MOST_METATILES;
		for (const struct adv_tilemap *t = level.layer; t < level.layer + ADV_LAYER_COUNT; t++)
			huge |= t->map_width * t->map_height > MOST_METATILES;
		adv_level_free(&level);
	}
	return huge;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	if (size < HEAD)
		return 0;
	const struct damaged *c = damaged_cartridge(data + HEAD, size - HEAD);
	unsigned pick = le16(data + PICK);
	bool everything = pick == UINT16_MAX; /* slow, but it alone takes the sheets, the UI and the menus */
	char anim[8];
	snprintf(anim, sizeof anim, "%u", pick % ANIMATIONS);
	struct extract_request request = {
		.dir = fuzz_folder(),
		.kinds = 1U << data[KIND] % EXTRACT_KINDS,
		.levels = everything ? 0 : 1U << pick % ADV_LEVEL_COUNT,
		.anims = (const char *[]){ anim },
		.anim_count = !everything,
		.damaged = ignore,
		.failed = ignore,
	};
	if (!has_huge_level(c, request.levels))
		adv_extract(&c->rom, &c->tables, &request);
	return 0;
}
