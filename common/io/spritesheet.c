#include "io/spritesheet.h"

#include "base/fixed.h"

enum { WIDEST = 2048 };

bool sheet_grid_arrange(struct sheet_grid *grid, int most_columns, struct error *err)
{
	grid->columns = clamp32(WIDEST / grid->cell_width, 1, clamp32(grid->cells, 1, most_columns));
	if ((int64_t)grid->cell_width * grid->cell_height * grid->cells > SHEET_MAX_PIXELS)
		return error_set(err, "%d frames of %d x %d pixels are too many for a sheet", grid->cells,
		                 grid->cell_width, grid->cell_height);
	return true;
}

int sheet_grid_width(const struct sheet_grid *grid)
{
	return grid->columns * grid->cell_width;
}

int sheet_grid_height(const struct sheet_grid *grid)
{
	return (grid->cells + grid->columns - 1) / grid->columns * grid->cell_height;
}

struct origin_cell sheet_grid_cell(const struct sheet_grid *grid, int x, int y)
{
	return (struct origin_cell){
		x - grid->anchor_x, y - grid->anchor_y, grid->cell_width, grid->cell_height, { x, y, 1, 1 }
	};
}

void sheet_grid_anchor(const struct sheet_grid *grid, int cell, int *x, int *y)
{
	*x = cell % grid->columns * grid->cell_width + grid->anchor_x;
	*y = cell / grid->columns * grid->cell_height + grid->anchor_y;
}

static json_t *rectangle(int x, int y, int width, int height)
{
	return json_pack("{si si si si}", "x", x, "y", y, "w", width, "h", height);
}

static int next_frame(const struct timeline *t)
{
	return (int)json_array_size(t->frames);
}

static json_t *add_slice(struct timeline *t, json_t *name)
{
	json_t *keys = json_array();
	json_array_append_new(t->slices,
	                      json_pack("{so ss so}", "name", name, "color", "#0000ffff", "keys", keys));
	return json_object_get(json_array_get(t->slices, json_array_size(t->slices) - 1), "keys");
}

static json_t *add_boxes(struct timeline *t)
{
	json_t *boxes = json_array();
	for (int slot = 0; slot < SHEET_BOX_SLOTS; slot++) {
		const int32_t *box = t->box[slot];
		if (box)
			json_array_append_new(boxes,
			                      json_pack("{si si si si si}", "slot", slot, "left", box[0],
			                                "top", box[1], "right", box[2], "bottom", box[3]));
		if (!t->box_changed[slot])
			continue;
		t->box_changed[slot] = false;
		if (!t->keys[slot])
			t->keys[slot] = add_slice(t, json_sprintf("hitbox%d", slot));
		json_t *bounds = box ? rectangle(t->grid->anchor_x + box[0], t->grid->anchor_y + box[1],
		                                 box[2] - box[0], box[3] - box[1])
		                     : rectangle(0, 0, 0, 0);
		json_array_append_new(t->keys[slot],
		                      json_pack("{si so}", "frame", next_frame(t), "bounds", bounds));
	}
	return boxes;
}

void timeline_add_frame(struct timeline *t, int cell, int32_t ticks, int milliseconds)
{
	const struct sheet_grid *s = t->grid;
	json_t *boxes = add_boxes(t);
	json_t *frame = json_pack(
		"{so so sb sb so s{si si} si si so}", "filename", json_sprintf("%d", next_frame(t)), "frame",
		rectangle(cell % s->columns * s->cell_width, cell / s->columns * s->cell_height,
	                  s->cell_width, s->cell_height),
		"rotated", false, "trimmed", false, "spriteSourceSize",
		rectangle(0, 0, s->cell_width, s->cell_height), "sourceSize", "w", s->cell_width, "h",
		s->cell_height, "duration", milliseconds, "ticks", ticks, "hitboxes", boxes);
	if (t->sounds)
		json_object_set_new(frame, "sounds", t->sounds);
	t->sounds = NULL;
	json_array_append_new(t->frames, frame);
}

void timeline_set_box(struct timeline *t, int32_t slot, const int32_t *box)
{
	if (box && !box[0] && !box[1] && !box[2] && !box[3])
		box = NULL;
	t->box_changed[slot] |= box || t->box[slot];
	t->box[slot] = box;
}

void timeline_start_tag(struct timeline *t, json_t *name)
{
	t->tag = json_pack("{so si si ss si}", "name", name, "from", next_frame(t), "to", 0, "direction",
	                   "forward", "loop", next_frame(t));
	for (int slot = 0; slot < SHEET_BOX_SLOTS; slot++)
		timeline_set_box(t, slot, NULL);
}

void timeline_end_tag(struct timeline *t, bool loops, json_t *next)
{
	json_object_set_new(t->tag, "to", json_integer(next_frame(t) - 1));
	if (!loops) {
		json_object_del(t->tag, "loop");
		json_object_set_new(t->tag, "repeat", json_string("1"));
	}
	if (next)
		json_object_set_new(t->tag, "next", next);
	if (json_integer_value(json_object_get(t->tag, "from")) < next_frame(t))
		json_array_append(t->tags, t->tag);
	json_decref(t->tag);
	json_decref(t->sounds);
	t->tag = t->sounds = NULL;
}

void timeline_mark_loop(struct timeline *t)
{
	json_object_set_new(t->tag, "loop", json_integer(next_frame(t)));
}

void timeline_add_sound(struct timeline *t, int32_t sound)
{
	t->sounds = t->sounds ? t->sounds : json_array();
	json_array_append_new(t->sounds, json_integer(sound));
}

void timeline_begin(struct timeline *t, const struct sheet_grid *grid)
{
	*t = (struct timeline){
		.grid = grid, .frames = json_array(), .tags = json_array(), .slices = json_array()
	};
	json_array_append_new(add_slice(t, json_string("anchor")),
	                      json_pack("{si so s{si si}}", "frame", 0, "bounds",
	                                rectangle(0, 0, grid->cell_width, grid->cell_height), "pivot", "x",
	                                grid->anchor_x, "y", grid->anchor_y));
}

json_t *timeline_end(struct timeline *t, const char *name)
{
	return json_pack("{so s{ss ss ss+ ss s{si si} ss so so}}", "frames", t->frames, "meta", "app",
	                 "romextract", "version", ONSOKU_VERSION, "image", name, ".png", "format", "I8",
	                 "size", "w", sheet_grid_width(t->grid), "h", sheet_grid_height(t->grid), "scale",
	                 "1", "frameTags", t->tags, "slices", t->slices);
}
