#include "classic/extract/tide.h"

#include "md/console.h"

bool tide_covers(const struct classic_assets *game, const struct classic_level *level, int x, int y)
{
	if (!level->has_water)
		return false;
	int px = (int)classic_chunk_px(level), surface = level->water_y;
	int camera_x = x / px * px + px / 2 - MD_WIDTH / 2;
	for (size_t i = 0; i < game->tide_count; i++) {
		const struct classic_tide *tide = &game->tides[i];
		if (tide->place.zone == level->place.zone && tide->place.act == level->place.act &&
		    camera_x >= tide->camera_x && (!tide->above || y < tide->above))
			surface = tide->y;
	}
	return y >= surface;
}
