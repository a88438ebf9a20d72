#include "advance/extract/sheet.h"

#include <stdlib.h>

#include "base/fixed.h"

enum { WIDEST = 2048, FEW_CELLS = 8 };

bool sheet_plan(struct sheet *sheet, const struct sheet_part *part, size_t parts, struct error *err)
{
	*sheet = (struct sheet){ .part = part, .parts = parts, .anchor_x = INT16_MIN, .anchor_y = INT16_MIN };
	int right = INT16_MIN;
	int below = INT16_MIN;
	bool blanks = false;
	for (size_t p = 0; p < parts; p++) {
		const struct adv_art *art = &part[p].art;
		for (size_t i = 0; i < art->cel_count; i++, sheet->cells++) {
			const struct adv_cel *cel = &art->cel[i];
			sheet->anchor_x = max32(sheet->anchor_x, cel->anchor_x);
			sheet->anchor_y = max32(sheet->anchor_y, cel->anchor_y);
			right = max32(right, cel->width - cel->anchor_x);
			below = max32(below, cel->height - cel->anchor_y);
		}
		for (size_t i = 0; i < art->step_count; i++)
			blanks |= art->step[i].op == ADV_OP_SHOW &&
			          art->step[i].arg[ADV_SHOW_CEL] == ADV_NO_FRAME;
	}
	sheet->cells += blanks && sheet->cells;
	sheet->cell_width = max32(sheet->anchor_x + right, 1);
	sheet->cell_height = max32(sheet->anchor_y + below, 1);
	sheet->columns = clamp32(WIDEST / sheet->cell_width, 1, max32(sheet->cells, 1));
	if (parts == 1)
		sheet->columns = min32(sheet->columns, FEW_CELLS);
	if ((int64_t)sheet->cell_width * sheet->cell_height * sheet->cells > SHEET_MAX_PIXELS)
		return error_set(err, "%d frames of %d x %d pixels are too many for a sheet", sheet->cells,
		                 sheet->cell_width, sheet->cell_height);
	return true;
}

void sheet_place(const struct sheet *sheet, int index, const struct adv_cel *cel, int *left, int *top)
{
	*left = index % sheet->columns * sheet->cell_width + sheet->anchor_x - cel->anchor_x;
	*top = index / sheet->columns * sheet->cell_height + sheet->anchor_y - cel->anchor_y;
}

static int sheet_height(const struct sheet *sheet)
{
	return (sheet->cells + sheet->columns - 1) / sheet->columns * sheet->cell_height;
}

static void write_picture(struct output *out, const struct sheet *sheet)
{
	struct image canvas;
	if (!extraction_canvas(&canvas, out->x, (size_t)sheet->columns * (size_t)sheet->cell_width,
	                       (size_t)sheet_height(sheet)))
		return;
	struct adv_swatch swatch = { 0 };
	int index = 0;
	for (size_t p = 0; p < sheet->parts; p++) {
		for (size_t i = 0; i < sheet->part[p].art.cel_count; i++) {
			const struct adv_cel *cel = &sheet->part[p].art.cel[i];
			int left;
			int top;
			sheet_place(sheet, index++, cel, &left, &top);
			canvas_cel(&canvas, left, top, cel,
			           adv_swatch_add(&swatch, cel, extractor_of(out)->palettes));
		}
	}
	canvas_set_palette(&canvas, swatch.colour, swatch.rows * ADV_BANK);
	output_image(out, &canvas);
	free(canvas.pixels);
}

/* The JSON as it grows: an entry of `frames` for each show, and a tag for each variant. */
struct timeline {
	const struct sheet *sheet;
	json_t *frames, *tags, *slices;
	json_t *tag;
	json_t *keys[ADV_HITBOX_SLOTS];       /* of each box's slice */
	const int32_t *box[ADV_HITBOX_SLOTS]; /* left, top, right, bottom; NULL while it is off */
	bool box_changed[ADV_HITBOX_SLOTS];
	json_t *sounds;
};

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
	for (int slot = 0; slot < ADV_HITBOX_SLOTS; slot++) {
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
		json_t *bounds = box ? rectangle(t->sheet->anchor_x + box[0], t->sheet->anchor_y + box[1],
		                                 box[2] - box[0], box[3] - box[1])
		                     : rectangle(0, 0, 0, 0);
		json_array_append_new(t->keys[slot],
		                      json_pack("{si so}", "frame", next_frame(t), "bounds", bounds));
	}
	return boxes;
}

static void add_frame(struct timeline *t, int cell, int32_t ticks)
{
	const struct sheet *s = t->sheet;
	json_t *boxes = add_boxes(t);
	json_t *frame = json_pack(
		"{so so sb sb so s{si si} si si so}", "filename", json_sprintf("%d", next_frame(t)), "frame",
		rectangle(cell % s->columns * s->cell_width, cell / s->columns * s->cell_height,
	                  s->cell_width, s->cell_height),
		"rotated", false, "trimmed", false, "spriteSourceSize",
		rectangle(0, 0, s->cell_width, s->cell_height), "sourceSize", "w", s->cell_width, "h",
		s->cell_height, "duration", sheet_milliseconds(ticks), "ticks", ticks, "hitboxes", boxes);
	if (t->sounds)
		json_object_set_new(frame, "sounds", t->sounds);
	t->sounds = NULL;
	json_array_append_new(t->frames, frame);
}

static void set_box(struct timeline *t, int32_t slot, const int32_t *box)
{
	if (box && !box[0] && !box[1] && !box[2] && !box[3])
		box = NULL;
	t->box_changed[slot] |= box || t->box[slot];
	t->box[slot] = box;
}

static void start_tag(struct timeline *t, const struct sheet_part *part, int32_t variant)
{
	t->tag = json_pack("{so si si ss si}", "name", json_sprintf("%s/%d", part->name.text, variant),
	                   "from", next_frame(t), "to", 0, "direction", "forward", "loop", next_frame(t));
	for (int slot = 0; slot < ADV_HITBOX_SLOTS; slot++)
		set_box(t, slot, NULL);
}

static void end_tag(struct timeline *t, const struct adv_step *last)
{
	json_object_set_new(t->tag, "to", json_integer(next_frame(t) - 1));
	if (last->op != ADV_OP_JUMP) {
		json_object_del(t->tag, "loop");
		json_object_set_new(t->tag, "repeat", json_string("1"));
	}
	if (last->op == ADV_OP_SWITCH)
		json_object_set_new(t->tag, "next",
		                    json_pack("{si si}", "animation", last->arg[0], "variant", last->arg[1]));
	if (json_integer_value(json_object_get(t->tag, "from")) < next_frame(t))
		json_array_append(t->tags, t->tag);
	json_decref(t->tag);
	json_decref(t->sounds);
	t->tag = t->sounds = NULL;
}

static void add_step(struct timeline *t, const struct sheet_part *part, int first_cell,
                     const struct adv_step *step)
{
	const int32_t *arg = step->arg;
	switch (step->op) {
	case ADV_STEP_VARIANT: start_tag(t, part, arg[0]); break;
	case ADV_STEP_LOOP: json_object_set_new(t->tag, "loop", json_integer(next_frame(t))); break;
	case ADV_OP_HITBOX: set_box(t, arg[0], arg + 1); break;
	case ADV_OP_SOUND:
		t->sounds = t->sounds ? t->sounds : json_array();
		json_array_append_new(t->sounds, json_integer(arg[0]));
		break;
	case ADV_OP_SHOW:
		add_frame(t,
		          arg[ADV_SHOW_CEL] == ADV_NO_FRAME ? t->sheet->cells - 1
		                                            : first_cell + arg[ADV_SHOW_CEL],
		          arg[ADV_SHOW_DELAY]);
		break;
	case ADV_OP_JUMP:
	case ADV_OP_END:
	case ADV_OP_SWITCH: end_tag(t, step); break;
	default: break;
	}
}

static json_t *describe(const struct sheet *s, const char *name)
{
	struct timeline t = {
		.sheet = s, .frames = json_array(), .tags = json_array(), .slices = json_array()
	};
	json_array_append_new(add_slice(&t, json_string("anchor")),
	                      json_pack("{si so s{si si}}", "frame", 0, "bounds",
	                                rectangle(0, 0, s->cell_width, s->cell_height), "pivot", "x",
	                                s->anchor_x, "y", s->anchor_y));
	int first_cell = 0;
	for (const struct sheet_part *part = s->part; part < s->part + s->parts; part++) {
		for (size_t i = 0; i < part->art.step_count; i++)
			add_step(&t, part, first_cell, &part->art.step[i]);
		first_cell += (int)part->art.cel_count;
	}
	return json_pack("{so s{ss ss ss+ ss s{si si} ss so so}}", "frames", t.frames, "meta", "app",
	                 "romextract", "version", ONSOKU_VERSION, "image", name, ".png", "format", "I8",
	                 "size", "w", s->columns * s->cell_width, "h", sheet_height(s), "scale", "1",
	                 "frameTags", t.tags, "slices", t.slices);
}

void sheet_write(struct extractor *x, const struct sheet *sheet, const char *folder, const char *name)
{
	struct output out;
	if (sheet->cells && output_file_name(&out, &x->files, "%s/%s.png", folder, name))
		write_picture(&out, sheet);
	if (sheet->cells && output_file_name(&out, &x->files, "%s/%s.json", folder, name))
		output_json(&out, describe(sheet, name));
}
