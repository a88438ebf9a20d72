/* The layouts of the special stages, each as a table and as a map. */
#include <stdlib.h>

#include "advance/extract/icons.h"
#include "advance/special/special.h"

enum { THINGS = ADV_THING_SPARK + 1 };
/* The map has the tube from above, and below that from the side. Its length is drawn at a quarter. */
enum { STRIP = 320, MARGIN = 64, SHRINK = 4, LONGEST = 1 << 17 };
enum { GROUND = 1, EDGE, GATE };

static const char *name_of(unsigned is)
{
	static const char *const names[THINGS] = { "ring",        "glint",       "trick-ring",  "prize-ring",
		                                   "brake-pad",   "dash-pad",    "throw-pad-1", "throw-pad-2",
		                                   "throw-pad-3", "throw-pad-4", "continue",    "bomb",
		                                   "blast",       "spark" };
	if (is < THINGS)
		return names[is];
	return is == ADV_SPECIAL_GOAL ? "goal" : is == ADV_SPECIAL_CHECKPOINT ? "checkpoint" : "unknown";
}

static size_t count_rows(const struct game_data *d, unsigned stage)
{
	size_t count = 1;
	while (adv_special_row_at(d, stage, count - 1).is != ADV_SPECIAL_GOAL)
		count++;
	return count;
}

static void write_table(struct output *out, const struct game_data *d, unsigned stage)
{
	FILE *stream = output_open(out);
	if (!stream)
		return;
	fputs("stage\tkind\tname\tx\ty\tz\trings\n", stream);
	for (size_t i = 0, count = count_rows(d, stage); i < count; i++) {
		struct adv_special_row row = adv_special_row_at(d, stage, i);
		bool is_goal = row.is == ADV_SPECIAL_GOAL;
		fprintf(stream, "%u\t%u\t%s\t%d\t%d\t%d\t", stage + 1, row.is, name_of(row.is), row.at.x,
		        row.at.y, row.at.z);
		if (is_goal || row.is == ADV_SPECIAL_CHECKPOINT)
			fprintf(stream, "%u\n", adv_special_target(d, stage, is_goal));
		else
			fputs("-\n", stream);
	}
	output_close(out);
}

static int column_of(struct adv_special_row row)
{
	return MARGIN + clamp32(row.at.z, 0, LONGEST) / SHRINK;
}

static void draw_map(struct image *map, const struct game_data *d, unsigned stage, const struct cutout *icons)
{
	canvas_set_palette(map, (const uint16_t[]){ 0, 0x1C62, 0x4210, 0x7FFF }, GATE + 1);
	memset(map->pixels, GROUND, (size_t)map->width * map->height);
	memset(map->pixels + (size_t)map->width * STRIP, EDGE, map->width);
	for (size_t i = count_rows(d, stage); i-- > 0;) {
		struct adv_special_row row = adv_special_row_at(d, stage, i);
		int column = min32(column_of(row), (int)map->width - 1);
		if (row.is < THINGS && icons[row.is].pixels) {
			cutout_draw(map, &icons[row.is], column, STRIP / 2 + row.at.x, canvas_rgba);
			cutout_draw(map, &icons[row.is], column, STRIP + STRIP / 2 - row.at.y, canvas_rgba);
		}
		for (size_t y = 0; y < map->height && row.is >= ADV_SPECIAL_CHECKPOINT; y++)
			map->pixels[y * map->width + (size_t)column] = GATE;
	}
}

static void write_map(struct output *out, unsigned stage)
{
	struct extractor *x = extractor_of(out);
	const struct game_data *d = x->game;
	struct cutout icons[THINGS];
	struct image map;
	int width = column_of(adv_special_row_at(d, stage, count_rows(d, stage) - 1)) + MARGIN;
	if (!extraction_canvas(&map, &x->files, (size_t)width, (size_t)2 * STRIP))
		return;
	for (size_t is = 0; is < THINGS; is++)
		icons[is] = icon_cut_variant(x, (uint16_t)adv_special_number(d, ADV_SPECIAL_ANIMS + 4 * is),
		                             (uint8_t)adv_special_number(d, ADV_SPECIAL_ANIMS + 4 * is + 2));
	draw_map(&map, d, stage, icons);
	output_image(out, &map);
	for (size_t is = 0; is < THINGS; is++)
		free(icons[is].pixels);
	free(map.pixels);
}

void extract_special_stages(struct extractor *x)
{
	struct output out;
	if (!x->game || !x->game->screens->has_special_stages)
		return;
	for (unsigned stage = 0; stage < ADV_SPECIAL_STAGES; stage++) {
		if (extract_wants(x, EXTRACT_OBJECTS) &&
		    output_file_name(&out, &x->files, "special/%u/objects.tsv", stage + 1))
			write_table(&out, x->game, stage);
		if (extract_wants(x, EXTRACT_MAP) &&
		    output_file_name(&out, &x->files, "special/%u/stage.png", stage + 1))
			write_map(&out, stage);
	}
}
