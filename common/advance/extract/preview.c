/* A preview of each script. */
#include "advance/extract/sheet.h"
#include "io/previews.h"

struct showing {
	const struct adv_art *art;
	struct adv_swatch *swatch;
	struct slice palettes;
	const struct adv_step *script;
	struct cursor {
		const struct adv_step *step;
		size_t frame; /* the first from that step on */
	} * next;
};

static int show_frame(struct image *canvas, int x, int y, const void *showing, size_t frame)
{
	const struct showing *s = showing;
	struct cursor *next = s->next;
	if (frame < next->frame)
		*next = (struct cursor){ s->script, 0 };
	while (next->frame <= frame)
		next->frame += next->step++->op == ADV_OP_SHOW;
	const struct adv_step *step = next->step - 1;
	if (step->arg[ADV_SHOW_CEL] != ADV_NO_FRAME) {
		const struct adv_cel *cel = &s->art->cel[step->arg[ADV_SHOW_CEL]];
		canvas_cel(canvas, x - cel->anchor_x, y - cel->anchor_y, cel,
		           adv_swatch_add(s->swatch, cel, s->palettes));
	}
	return sheet_milliseconds(step->arg[ADV_SHOW_DELAY]);
}

static void write_scripts(struct extractor *x, const struct sheet *sheet)
{
	const struct adv_art *art = &sheet->part->art;
	struct adv_swatch swatch = { 0 };
	struct image colours = { 0 };
	for (size_t i = 0; i < art->cel_count; i++)
		adv_swatch_add(&swatch, &art->cel[i], x->palettes);
	canvas_set_palette(&colours, swatch.colour, swatch.rows * ADV_BANK);

	const struct adv_step *last = art->step + art->step_count;
	for (const struct adv_step *script = art->step, *end; script < last; script = end) {
		size_t frames = 0, loop = 0;
		for (end = script + 1; end < last && end->op != ADV_STEP_VARIANT; end++) {
			loop = end->op == ADV_STEP_LOOP ? frames : loop;
			frames += end->op == ADV_OP_SHOW;
		}
		char name[NAME_MAX];
		snprintf(name, sizeof name, "%s-%d", sheet->part->name.text, script->arg[0]);
		previews_write(&x->files,
		               &(struct preview){ &sheet->grid, &colours, frames,
		                                  end[-1].op == ADV_OP_JUMP ? loop : frames, show_frame,
		                                  &(struct showing){ art, &swatch, x->palettes, script,
		                                                     &(struct cursor){ script, 0 } } },
		               name);
	}
}

bool sheet_write_previews(struct extractor *x, const struct sheet *sheet, struct error *err)
{
	const struct adv_art *art = &sheet->part->art;
	size_t shows = 0;
	for (size_t i = 0; i < art->step_count; i++)
		shows += art->step[i].op == ADV_OP_SHOW;
	if (!previews_fit(&sheet->grid, shows, err))
		return false;
	write_scripts(x, sheet);
	return true;
}
