#include "io/oldsheet.h"

#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>

#include "base/guard.h"
#include "io/nearest.h"

enum { LONGEST_SIDE = 1 << 14, MOST_JSON_BYTES = 16 << 20 };

static json_t *load_description(const char *picture)
{
	char path[2 * PATH_MAX];
	struct stat status;
	struct error unused;
	snprintf(path, sizeof path, "%.*s.json", (int)(ending_in_path(picture) - picture), picture);
	if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size > MOST_JSON_BYTES)
		return NULL;
	FILE *in = infile_open(path, &unused);
	json_t *root = in ? json_loadf(in, 0, NULL) : NULL;
	infile_close(in);
	return root;
}

static bool is_side(json_int_t pixels)
{
	return pixels > 0 && pixels <= LONGEST_SIDE;
}

/* The first tag holds every frame once, and the first slice has the anchor. Returns the frames, or 0. */
static size_t read_grid(struct sheet_grid *grid, json_t *root)
{
	json_int_t width, height, last, cell_width, cell_height, x, y;
	if (json_unpack(root, "{s{s{sIsI} s[{sI}] s[{s[{s{sIsI} s{sIsI}}]}]}}", "meta", "size", "w", &width,
	                "h", &height, "frameTags", "to", &last, "slices", "keys", "bounds", "w", &cell_width,
	                "h", &cell_height, "pivot", "x", &x, "y", &y) != 0 ||
	    !is_side(width) || !is_side(height) || !is_side(cell_width) || !is_side(cell_height) || x < 0 ||
	    x > cell_width || y < 0 || y > cell_height || width % cell_width || height % cell_height)
		return 0;
	int columns = (int)(width / cell_width);
	*grid = (struct sheet_grid){
		(int)cell_width, (int)cell_height, (int)x,
		(int)y,          columns,          columns * (int)(height / cell_height)
	};
	return last >= 0 && last < OLD_SHEET_MAX_FRAMES && last < grid->cells ? (size_t)last + 1 : 0;
}

void old_sheet_describe(struct old_sheet *sheet, const char *path, struct sheet_palette palette)
{
	const struct sheet_grid *grid = &sheet->grid;
	json_t *root = load_description(path);
	size_t frames = read_grid(&sheet->grid, root);
	json_decref(root);
	palette.count = 0; /* only what is clear matters */
	struct tile_sheet file;
	struct error unused;
	if (!frames || !tile_sheet_open(&file, path, palette, SHEET_OF_SPRITES, &unused))
		return;
	int scale = (int)file.image.width / sheet_grid_width(grid);
	if (scale && (int)file.image.width == scale * sheet_grid_width(grid) &&
	    (int64_t)file.image.height == (int64_t)scale * sheet_grid_height(grid))
		sheet->frames = frames;
	int width = scale * grid->cell_width, height = scale * grid->cell_height;
	for (int i = 0; i < (int)sheet->frames; i++)
		sheet->is_blank[i] = tile_sheet_is_clear(&file, i % grid->columns * width,
		                                         i / grid->columns * height, width, height);
	tile_sheet_close(&file);
}

bool old_sheet_is(const struct old_sheet *sheet, const struct image *picture)
{
	return image_sum(picture) == sheet->sum;
}
