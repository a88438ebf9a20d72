#include "advance/extract/sheet.h"

#include <stdlib.h>

#include "base/fixed.h"

enum { FEW_CELLS = 8 };

_Static_assert((int)ADV_HITBOX_SLOTS <= (int)SHEET_BOX_SLOTS, "a timeline holds every hitbox");

bool sheet_plan(struct sheet *sheet, const struct sheet_part *part, size_t parts, struct error *err)
{
	*sheet = (struct sheet){ .part = part,
		                 .parts = parts,
		                 .grid = { .anchor_x = INT16_MIN, .anchor_y = INT16_MIN } };
	int right = INT16_MIN;
	int below = INT16_MIN;
	bool blanks = false;
	for (size_t p = 0; p < parts; p++) {
		const struct adv_art *art = &part[p].art;
		for (size_t i = 0; i < art->cel_count; i++, sheet->grid.cells++) {
			const struct adv_cel *cel = &art->cel[i];
			sheet->grid.anchor_x = max32(sheet->grid.anchor_x, cel->anchor_x);
			sheet->grid.anchor_y = max32(sheet->grid.anchor_y, cel->anchor_y);
			right = max32(right, cel->width - cel->anchor_x);
			below = max32(below, cel->height - cel->anchor_y);
		}
		for (size_t i = 0; i < art->step_count; i++)
			blanks |= art->step[i].op == ADV_OP_SHOW &&
			          art->step[i].arg[ADV_SHOW_CEL] == ADV_NO_FRAME;
	}
	sheet->grid.cells += blanks && sheet->grid.cells;
	sheet->grid.cell_width = max32(sheet->grid.anchor_x + right, 1);
	sheet->grid.cell_height = max32(sheet->grid.anchor_y + below, 1);
	return sheet_grid_arrange(&sheet->grid, parts == 1 ? FEW_CELLS : INT_MAX, err);
}

void sheet_place(const struct sheet *sheet, int index, const struct adv_cel *cel, int *left, int *top)
{
	sheet_grid_anchor(&sheet->grid, index, left, top);
	*left -= cel->anchor_x;
	*top -= cel->anchor_y;
}

static void write_picture(struct output *out, const struct sheet *sheet)
{
	struct image canvas;
	if (!extraction_canvas(&canvas, out->x, (size_t)sheet_grid_width(&sheet->grid),
	                       (size_t)sheet_grid_height(&sheet->grid)))
		return;
	const struct origin_map *origins = origins_of_picture(canvas.width, canvas.height);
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
			canvas_note_origins(
				origins,
				sheet_grid_cell(&sheet->grid, left + cel->anchor_x, top + cel->anchor_y), cel,
				extractor_of(out)->palettes);
		}
	}
	canvas_set_palette(&canvas, swatch.colour, swatch.rows * ADV_BANK);
	output_image(out, &canvas);
	free(canvas.pixels);
}

static void add_step(struct timeline *t, const struct sheet_part *part, int first_cell,
                     const struct adv_step *step)
{
	const int32_t *arg = step->arg;
	switch (step->op) {
	case ADV_STEP_VARIANT: timeline_start_tag(t, json_sprintf("%s/%d", part->name.text, arg[0])); break;
	case ADV_STEP_LOOP: timeline_mark_loop(t); break;
	case ADV_OP_HITBOX: timeline_set_box(t, arg[0], arg + 1); break;
	case ADV_OP_SOUND: timeline_add_sound(t, arg[0]); break;
	case ADV_OP_SHOW:
		timeline_add_frame(t,
		                   arg[ADV_SHOW_CEL] == ADV_NO_FRAME ? t->grid->cells - 1
		                                                     : first_cell + arg[ADV_SHOW_CEL],
		                   arg[ADV_SHOW_DELAY], sheet_milliseconds(arg[ADV_SHOW_DELAY]));
		break;
	case ADV_OP_JUMP: timeline_end_tag(t, true, NULL); break;
	case ADV_OP_END: timeline_end_tag(t, false, NULL); break;
	case ADV_OP_SWITCH:
		timeline_end_tag(t, false, json_pack("{si si}", "animation", arg[0], "variant", arg[1]));
		break;
	default: break;
	}
}

static json_t *describe(const struct sheet *s, const char *name)
{
	struct timeline t;
	timeline_begin(&t, &s->grid);
	int first_cell = 0;
	for (const struct sheet_part *part = s->part; part < s->part + s->parts; part++) {
		for (size_t i = 0; i < part->art.step_count; i++)
			add_step(&t, part, first_cell, &part->art.step[i]);
		first_cell += (int)part->art.cel_count;
	}
	return timeline_end(&t, name);
}

void sheet_write(struct extractor *x, const struct sheet *sheet, const char *folder, const char *name)
{
	struct output out;
	if (sheet->grid.cells && output_file_name(&out, &x->files, "%s/%s.png", folder, name))
		write_picture(&out, sheet);
	if (sheet->grid.cells && output_file_name(&out, &x->files, "%s/%s.json", folder, name))
		output_json(&out, describe(sheet, name));
}
