#include "view_sizes.h"

static struct view_size widescreen(int height)
{
	return (struct view_size){ height * 16 / 9, height };
}

int view_sizes(const struct game *game, struct view_size sizes[VIEW_SIZES_MAX])
{
	struct view_size screen = { game->console->width, game->console->height };
	struct view_size most = { game->drawing->max_width, game->drawing->max_height };
	const struct view_size wanted[VIEW_SIZES_MAX] = { screen, widescreen(screen.height),
		                                          widescreen(screen.height + screen.height / 8),
		                                          most };
	int count = 0;
	for (const struct view_size *size = wanted; size < wanted + VIEW_SIZES_MAX; size++) {
		bool fits = size->width <= most.width && size->height <= most.height;
		if (fits && (count == 0 || size->width > sizes[count - 1].width))
			sizes[count++] = *size;
	}
	return count;
}
