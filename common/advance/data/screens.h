/* What the screens outside the acts need of the ROM beside their plain tables. Whatever is missing or damaged
 * is left empty, and costs only the screen that shows it. */
#ifndef ADVANCE_DATA_SCREENS_H
#define ADVANCE_DATA_SCREENS_H

#include "advance/data/names.h"
#include "advance/data/rules.h"
#include "advance/data/sprites.h"
#include "advance/data/tilemap.h"
#include "advance/scenes.h"

/* Entries of the tilemap table. */
enum adv_backdrop {
	ADV_BACKDROP_SPACE = 54,
	ADV_BACKDROP_TUBE = 55, /* 16 frames */
	ADV_BACKDROP_LOGO = 73, /* Japanese, then English */
	ADV_BACKDROP_TITLE = 75,
	ADV_BACKDROP_SEGA = 86,
	ADV_BACKDROP_SONIC_TEAM = 87,
	ADV_BACKDROP_LANGUAGE = 89,
	ADV_BACKDROPS_END
};

enum { ADV_DEMOS = 4, ADV_DEMO_FRAMES = 2048 };

enum { ADV_SPECIAL_ROW_SIZE = 12, ADV_SPECIAL_MOST_ROWS = 328, ADV_SPECIAL_GOAL = 0xFFFF };

struct adv_screen_data {
	struct adv_tilemap backdrop[ADV_BACKDROPS_END - ADV_BACKDROP_SPACE];
	bool has_special_stages;
	const uint8_t *layout[ADV_SPECIAL_STAGES]; /* in the ROM; each has a goal among its rows */
	bool has_demo[ADV_DEMOS];
	uint8_t demo[ADV_DEMOS][2 * ADV_DEMO_FRAMES]; /* each frame's buttons */
};

/* The caller frees it. NULL if there is no memory. */
struct adv_screen_data *adv_screen_data_load(const struct rom *rom, const struct table_map *tables,
                                             const struct adv_rules *rules);

static inline const struct adv_tilemap *adv_backdrop(const struct adv_screen_data *data, unsigned number)
{
	return &data->backdrop[number - ADV_BACKDROP_SPACE];
}

static inline bool adv_has_title(const struct adv_screen_data *data)
{
	return adv_backdrop(data, ADV_BACKDROP_TITLE)->width > 0;
}

/* Takes the European release's number of an animation from 880 up, which is lower in the others. */
static inline unsigned adv_late_anim(const struct adv_sprites *sprites, unsigned european)
{
	return european - (sprites->count == ADV_USA_ANIMS ? ADV_EUROPE_ANIMS - ADV_USA_ANIMS : 0);
}

#endif
