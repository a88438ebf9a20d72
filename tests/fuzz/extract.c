/* romextract on a damaged cartridge. The head of the input picks one kind of file, and a level or an
 * animation. */
#include "fuzz.h"

#include "advance/data/level.h"
#include "advance/extract/extract.h"
#include "damage.h"

enum { KIND, PICK, HEAD = PICK + 2, ANIMATIONS = 1024 };

static void ignore(void *context, const struct error *err)
{
	(void)context, (void)err;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	if (size < HEAD)
		return 0;
	const struct cartridge *c = damaged_cartridge(data + HEAD, size - HEAD);
	unsigned pick = le16(data + PICK);
	bool everything = pick == UINT16_MAX; /* slow, but it alone takes the sheets, the UI and the menus */
	char anim[8];
	snprintf(anim, sizeof anim, "%u", pick % ANIMATIONS);
	struct adv_extract_request request = {
		.dir = fuzz_folder(),
		.kinds = 1U << data[KIND] % ADV_EXTRACT_KINDS,
		.levels = everything ? 0 : 1U << pick % ADV_LEVEL_COUNT,
		.anims = (const char *[]){ anim },
		.anim_count = !everything,
		.damaged = ignore,
		.failed = ignore,
	};
	adv_extract(&c->rom, &c->tables, &request);
	return 0;
}
