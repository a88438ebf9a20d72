#include "classic/extract/scenery.h"

#include <stdlib.h>
#include <string.h>

#include "base/fixed.h"

static bool draw_scene(struct setting *setting, const struct act_files *f)
{
	struct classic_level *level = extraction_allocate(f->x, sizeof *level);
	if (!level)
		return false;
	*level = *f->level;
	struct act_files changed = *f;
	changed.level = level;
	struct error unused;
	bool ok = true;
	if (setting->scene.load(level, f->source, &unused)) {
		memcpy(setting->palette, level->palette, sizeof setting->palette);
		ok = setting->scene.is_tint || act_draw_chunks(&setting->chunks, &changed);
	}
	free(level);
	return ok;
}

/* The commonest on a line of the backdrop. */
static uint8_t plain_colour(const struct scenery *s, const struct classic_area *from, size_t line)
{
	size_t count[UINT8_MAX + 1] = { 0 }, px = classic_chunk_px(s->level);
	uint8_t best = 0;
	for (size_t column = from->left; column < (size_t)from->left + from->width; column++) {
		const uint8_t *pixels =
			scenery_plane(s, CLASSIC_BACKGROUND, column, from->top * px + line).pixels;
		for (size_t x = 0; x < px; x++)
			if (++count[pixels[x]] > count[best])
				best = pixels[x];
	}
	return best;
}

static void fit_backdrop(const struct scenery *s, struct setting *setting)
{
	const struct classic_layout *back = &s->level->layout[CLASSIC_BACKGROUND];
	struct classic_area *from = &setting->scene.backdrop;
	if (from->width == CLASSIC_MAX_COLUMNS)
		*from = (struct classic_area){ 0, 0, (uint16_t)back->width, (uint16_t)back->height };
	if (setting->scene.repeat >= from->height)
		setting->scene.repeat = 0;
	if (!setting->scene.has_horizon || !from->height || !s->setting[s->count - 1].chunks.pixels)
		return;
	memset(setting->above, plain_colour(s, from, 0), sizeof setting->above);
	memset(setting->below, plain_colour(s, from, from->height * classic_chunk_px(s->level) - 1),
	       sizeof setting->below);
}

bool scenery_open(struct scenery *s, const struct act_files *f)
{
	const struct classic_level *level = f->level;
	*s = (struct scenery){ .level = level };
	for (size_t i = 0; i < f->game->scene_count && s->count < SCENERY_MAX_SCENES - 1; i++) {
		const struct classic_scene *scene = &f->game->scenes[i];
		if (scene->place.zone != level->place.zone || scene->place.act != level->place.act)
			continue;
		struct setting *setting = &s->setting[s->count++];
		setting->scene = *scene;
		memcpy(setting->palette, level->palette, sizeof setting->palette);
		if (scene->load && !f->x->request->list && !draw_scene(setting, f))
			return false;
	}
	struct setting *own = &s->setting[s->count++];
	own->scene = (struct classic_scene){ .area = { CLASSIC_EVERYWHERE, CLASSIC_EVERYWHERE },
		                             .backdrop = CLASSIC_EVERYWHERE };
	memcpy(own->palette, level->palette, sizeof own->palette);
	if (!act_draw_chunks(&own->chunks, f))
		return false;
	for (size_t i = 0; i < s->count; i++)
		fit_backdrop(s, &s->setting[i]);
	return true;
}

void scenery_close(struct scenery *s)
{
	while (s->count)
		free(s->setting[--s->count].chunks.pixels);
}

static size_t setting_at(const struct scenery *s, enum classic_plane plane, size_t column, size_t row)
{
	size_t i = 0;
	for (; i < s->count - 1; i++) {
		const struct classic_area *area = &s->setting[i].scene.area[plane];
		if (column - area->left < area->width && row - area->top < area->height)
			break;
	}
	return i;
}

static struct scenery_row row_of(const struct scenery *s, size_t setting, uint8_t placed, size_t y)
{
	size_t px = classic_chunk_px(s->level);
	if (s->setting[setting].scene.is_unseen)
		placed = 0;
	const uint8_t *pixels = s->setting[setting].chunks.pixels;
	if (!pixels && !s->setting[setting].scene.is_tint)
		setting = s->count - 1;
	if (!pixels)
		pixels = s->setting[s->count - 1].chunks.pixels;
	return (struct scenery_row){ pixels + (classic_chunk_of(s->level, placed) * px + y % px) * px,
		                     setting };
}

struct scenery_row scenery_plane(const struct scenery *s, enum classic_plane plane, size_t column, size_t y)
{
	size_t row = y / classic_chunk_px(s->level);
	return row_of(s, setting_at(s, plane, column, row), s->level->layout[plane].chunk[row][column], y);
}

struct scenery_row scenery_front(const struct scenery *s, size_t column, size_t y)
{
	size_t row = y / classic_chunk_px(s->level), setting = setting_at(s, CLASSIC_FOREGROUND, column, row);
	const struct classic_scene *scene = &s->setting[setting].scene;
	if (scene->copied_from.column) {
		column = column - scene->area[CLASSIC_FOREGROUND].left + scene->copied_from.column;
		row = row - scene->area[CLASSIC_FOREGROUND].top + scene->copied_from.row;
	}
	bool is_inside = column < CLASSIC_MAX_COLUMNS && row < CLASSIC_MAX_ROWS;
	return row_of(s, setting, is_inside ? s->level->layout[CLASSIC_FOREGROUND].chunk[row][column] : 0, y);
}

size_t scenery_columns(const struct scenery *s)
{
	const struct classic_layout *layout = &s->level->layout[CLASSIC_FOREGROUND];
	for (size_t column = layout->width - 1; column > 0; column--)
		for (size_t row = 0; row < layout->height; row++)
			if (!s->setting[setting_at(s, CLASSIC_FOREGROUND, column, row)].scene.is_margin)
				return column + 1;
	return 1;
}

size_t scenery_rows(const struct scenery *s)
{
	const struct classic_layout *layout = &s->level->layout[CLASSIC_FOREGROUND];
	for (size_t row = layout->height - 1; row > 0; row--)
		for (size_t column = 0; column < layout->width; column++)
			if (!s->setting[setting_at(s, CLASSIC_FOREGROUND, column, row)].scene.is_margin)
				return row + 1;
	return 1;
}

const struct setting *scenery_setting(const struct scenery *s, size_t x, size_t y)
{
	size_t px = classic_chunk_px(s->level);
	return &s->setting[setting_at(s, CLASSIC_FOREGROUND, x / px, y / px)];
}

static struct scenery_row row_with_horizon(const struct scenery *s, size_t setting, size_t column, int y)
{
	const struct classic_scene *scene = &s->setting[setting].scene;
	const struct classic_area *from = &scene->backdrop;
	int px = (int)classic_chunk_px(s->level), height = from->height * px;
	int lowest = (int)s->level->layout[CLASSIC_FOREGROUND].height * px - height;
	y -= scene->top ? scene->top : max32(min32(s->level->start.y - height / 2, lowest), 0);
	if (y >= height && scene->repeat)
		y = scene->repeat * px + (y - height) % (height - scene->repeat * px);
	if (y < 0 || y >= height)
		return (struct scenery_row){ y < 0 ? s->setting[setting].above : s->setting[setting].below,
			                     s->count - 1 };
	return scenery_plane(s, CLASSIC_BACKGROUND, from->left + column % from->width,
	                     (size_t)(from->top * px + y));
}

static struct scenery_row row_behind(const struct scenery *s, size_t setting, size_t column, size_t y)
{
	size_t row = y / classic_chunk_px(s->level);
	const struct classic_scene *scene = &s->setting[setting].scene;
	const struct classic_area *from = &scene->backdrop;
	if (!from->width || !from->height)
		return row_of(s, setting, 0, y);
	if (scene->has_horizon)
		return row_with_horizon(s, setting, column, (int)y);
	row -= scene->area[CLASSIC_FOREGROUND].top;
	if (row >= from->height)
		row = scene->repeat + (row - scene->repeat) % (size_t)(from->height - scene->repeat);
	size_t px = classic_chunk_px(s->level);
	return scenery_plane(s, CLASSIC_BACKGROUND, from->left + column % from->width,
	                     (from->top + row) * px + y % px);
}

struct scenery_row scenery_backdrop(const struct scenery *s, size_t column, size_t y,
                                    uint8_t room[SCENERY_MAX_CHUNK_PX])
{
	size_t px = classic_chunk_px(s->level), setting = setting_at(s, CLASSIC_FOREGROUND, column, y / px);
	const struct classic_scene *scene = &s->setting[setting].scene;
	size_t shift = scene->shift % px;
	column += 2U * scene->backdrop.width - scene->shift / px;
	struct scenery_row row = row_behind(s, setting, column, y);
	const uint8_t *before = shift ? row_behind(s, setting, column - 1, y).pixels : NULL;
	if (before && row.pixels) {
		memcpy(room, before + px - shift, shift);
		memcpy(room + shift, row.pixels, px - shift);
		row.pixels = room;
	}
	if (scene->is_tint)
		row.setting = setting;
	return row;
}
