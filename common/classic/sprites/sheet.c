/* A sprite's files: its sheet, the sheet's JSON, and a preview of each animation. */
#include <stdlib.h>
#include <string.h>

#include "base/fixed.h"
#include "classic/sprites/tails.h"
#include "io/oldsheet.h"
#include "io/previews.h"

enum { MOST_COLUMNS = 16, FLIPS = 4 };

/* A cell for each frame in order, then one for each flipped frame that a script shows. */
struct sheet {
	const struct sprite *sprite;
	struct sheet_grid grid;
	int cell[FLIPS][MAX_FRAMES]; /* 0 for a flipped frame that has none */
};

/* A refresh takes 16.688 ms on a console at 60 Hz. */
static int milliseconds(int ticks)
{
	return (ticks * 16688 + 500) / 1000;
}

static bool plan(struct sheet *sheet, const struct sprite_survey *survey, struct error *err)
{
	const struct sprite *sprite = sheet->sprite;
	int cells = 0;
	unsigned flips = 0;
	for (; cells < (int)sprite->frames; cells++)
		sheet->cell[0][cells] = cells;
	for (size_t a = 0; a < sprite->animations; a++) {
		const struct script *script = &sprite->animation[a].script;
		for (const struct show *show = script->show; show < script->show + script->shows; show++) {
			flips |= show->flip;
			if (show->flip && !sheet->cell[show->flip][show->frame])
				sheet->cell[show->flip][show->frame] = cells++;
		}
	}
	int left = -survey->left;
	int above = -survey->top;
	int right = survey->right;
	int below = survey->bottom;
	if (flips & SCRIPT_FLIP_X)
		left = right = max32(left, right);
	if (flips & SCRIPT_FLIP_Y)
		above = below = max32(above, below);
	sheet->grid =
		(struct sheet_grid){ max32(left + right, 1), max32(above + below, 1), left, above, 0, cells };
	return sheet_grid_arrange(&sheet->grid, MOST_COLUMNS, err);
}

static void set_palette(struct image *canvas, const struct sprite *sprite)
{
	canvas->colours = sprite->guest_frames ? SPRITE_COLOURS : MD_COLOURS;
	for (size_t i = 0; i < canvas->colours; i++)
		md_colour_rgba(canvas->palette[i], sprite->palette[i]);
	canvas->palette[0][3] = 0;
}

static bool begin_picture(struct image *canvas, struct extraction *x, const struct sheet *sheet)
{
	if (!extraction_canvas(canvas, x, (size_t)sheet_grid_width(&sheet->grid),
	                       (size_t)sheet_grid_height(&sheet->grid)))
		return false;
	set_palette(canvas, sheet->sprite);
	return true;
}

static void draw_cells(struct image *canvas, const struct origin_map *origins, const struct sheet *sheet)
{
	for (unsigned flip = 0; flip < FLIPS; flip++) {
		for (size_t frame = 0; frame < sheet->sprite->frames; frame++) {
			int x;
			int y;
			sheet_grid_anchor(&sheet->grid, sheet->cell[flip][frame], &x, &y);
			if (flip && !sheet->cell[flip][frame])
				continue;
			sprite_draw(canvas, x, y, sheet->sprite, frame, flip);
			sprite_note_origins(origins, sheet_grid_cell(&sheet->grid, x, y), sheet->sprite,
			                    frame, flip);
		}
	}
}

static void write_picture(struct output *out, const struct sheet *sheet)
{
	struct image canvas;
	if (!begin_picture(&canvas, out->x, sheet))
		return;
	draw_cells(&canvas, origins_of_picture(canvas.width, canvas.height), sheet);
	output_image(out, &canvas);
	free(canvas.pixels);
}

/* The sprite hides the frames that the old sheet does not have. */
static void try_old_sheet(struct extraction *x, const struct sprite *sprite, const struct old_sheet *old)
{
	struct sheet sheet = { .sprite = sprite };
	struct sprite_survey survey;
	struct error unused;
	sprite_survey(&survey, sprite);
	const struct sheet_grid *least = &sheet.grid, *grid = &old->grid;
	if (!plan(&sheet, &survey, &unused) || least->cells > grid->cells ||
	    least->anchor_x > grid->anchor_x || least->anchor_y > grid->anchor_y ||
	    least->cell_width - least->anchor_x > grid->cell_width - grid->anchor_x ||
	    least->cell_height - least->anchor_y > grid->cell_height - grid->anchor_y)
		return;
	sheet.grid = *grid;
	struct image canvas;
	struct output out;
	if (!begin_picture(&canvas, x, &sheet))
		return;
	draw_cells(&canvas, NULL, &sheet);
	if (old_sheet_is(old, &canvas) && output_file_name(&out, x, "%s", old->name))
		write_picture(&out, &sheet);
	free(canvas.pixels);
}

void sprite_offer(struct extraction *x, struct sprite *sprite)
{
	_Static_assert((int)OLD_SHEET_MAX_FRAMES == MAX_FRAMES, "the two sets of frames are alike");
	const struct old_sheet *old;
	for (size_t left = origins_sought(&old); left > 0; left--, old++) {
		if (old->is_settled || old->frames != sprite->frames)
			continue;
		bool hidden[MAX_FRAMES];
		memcpy(hidden, sprite->hidden, sizeof hidden);
		memcpy(sprite->hidden, old->is_blank, sizeof hidden);
		try_old_sheet(x, sprite, old);
		uint64_t guests = sprite->guest_frames, shots = sprite->shot_frames;
		sprite->guest_frames = sprite->shot_frames = 0;
		if ((guests || shots) && !old->is_settled)
			try_old_sheet(x, sprite, old);
		sprite->guest_frames = guests;
		sprite->shot_frames = shots;
		memcpy(sprite->hidden, hidden, sizeof hidden);
	}
}

/* The first tag holds every frame once, so that those entries have the game's numbers. */
static json_t *describe(const struct sheet *sheet)
{
	const struct sprite *sprite = sheet->sprite;
	struct timeline t;
	timeline_begin(&t, &sheet->grid);
	timeline_start_tag(&t, json_sprintf("%s/frames", sprite->name));
	for (size_t frame = 0; frame < sprite->frames; frame++)
		timeline_add_frame(&t, (int)frame, 1, milliseconds(1));
	timeline_end_tag(&t, false, NULL);
	for (size_t a = 0; a < sprite->animations; a++) {
		const struct script *script = &sprite->animation[a].script;
		timeline_start_tag(&t, json_sprintf("%s/%s", sprite->name, sprite->animation[a].name));
		for (size_t i = 0; i < script->shows; i++) {
			const struct show *show = &script->show[i];
			if ((int)i == script->loop)
				timeline_mark_loop(&t);
			timeline_add_frame(&t, sheet->cell[show->flip][show->frame], show->ticks,
			                   milliseconds(show->ticks));
		}
		timeline_end_tag(&t, script->loop != SCRIPT_NONE,
		                 script->next == SCRIPT_NONE ? NULL
		                                             : json_pack("{si}", "animation", script->next));
	}
	return timeline_end(&t, sprite->name);
}

struct showing {
	const struct sprite *sprite;
	bool has_tails;
	struct tailed_script script;
};

static void plan_showing(struct showing *s, const struct sprite *sprite, const struct sprite_animation *a)
{
	s->sprite = sprite;
	s->has_tails = tails_combine(&s->script, sprite, a);
	if (s->has_tails)
		return;
	s->script.steps = a->script.shows;
	s->script.loop = a->script.loop == SCRIPT_NONE ? a->script.shows : (size_t)a->script.loop;
	for (size_t i = 0; i < a->script.shows; i++)
		s->script.step[i] = (struct tailed_step){ .show = a->script.show[i] };
}

static int show_frame(struct image *canvas, int x, int y, const void *showing, size_t frame)
{
	const struct showing *s = showing;
	const struct tailed_step *step = &s->script.step[frame];
	if (s->has_tails)
		sprite_draw(canvas, x, y, s->sprite->tails, step->tail, step->show.flip);
	sprite_draw(canvas, x, y, s->sprite, step->show.frame, step->show.flip);
	return milliseconds(step->show.ticks);
}

static bool is_blank(const struct script *script, const struct sprite_survey *survey)
{
	for (size_t i = 0; i < script->shows; i++)
		if (survey->has_pixels[script->show[i].frame])
			return false;
	return true;
}

static bool write_previews(struct extraction *x, const struct sheet *sheet,
                           const struct sprite_survey *survey, struct error *err)
{
	const struct sprite *sprite = sheet->sprite;
	size_t shows = 0;
	struct showing showing;
	for (size_t a = 0; a < sprite->animations; a++) {
		plan_showing(&showing, sprite, &sprite->animation[a]);
		shows += showing.script.steps;
	}
	if (!previews_fit(&sheet->grid, shows, err))
		return false;
	struct image colours = { 0 };
	set_palette(&colours, sprite);
	for (size_t a = 0; !x->stopped && a < sprite->animations; a++) {
		const struct script *script = &sprite->animation[a].script;
		if (is_blank(script, survey))
			continue;
		char name[NAME_MAX];
		snprintf(name, sizeof name, "%s-%s", sprite->name, sprite->animation[a].name);
		plan_showing(&showing, sprite, &sprite->animation[a]);
		previews_write(x,
		               &(struct preview){ &sheet->grid, &colours, showing.script.steps,
		                                  showing.script.loop, show_frame, &showing },
		               name);
	}
	return true;
}

/* The previews show them, and the sheet does not. */
static bool make_room_for_tails(struct sheet *sheet, const struct sprite_survey *survey, struct error *err)
{
	const struct sprite *sprite = sheet->sprite;
	if (!sprite->tails)
		return true;
	struct sprite_survey both;
	sprite_survey(&both, sprite->tails);
	both.left = min32(both.left, survey->left);
	both.top = min32(both.top, survey->top);
	both.right = max32(both.right, survey->right);
	both.bottom = max32(both.bottom, survey->bottom);
	*sheet = (struct sheet){ .sprite = sprite };
	return plan(sheet, &both, err);
}

void sprite_write(struct extraction *x, const struct sprite *sprite, const struct sprite_survey *survey,
                  const char *folder)
{
	struct sheet sheet = { .sprite = sprite };
	struct output out;
	struct error err;
	bool ok = plan(&sheet, survey, &err);
	if (ok && extraction_wants(x, EXTRACT_SPRITES)) {
		if (output_file_name(&out, x, "%s/%s.png", folder, sprite->name))
			write_picture(&out, &sheet);
		if (output_file_name(&out, x, "%s/%s.json", folder, sprite->name))
			output_json(&out, describe(&sheet));
	}
	if (ok && sprite->animations && previews_wanted(x))
		ok = make_room_for_tails(&sheet, survey, &err) && write_previews(x, &sheet, survey, &err);
	if (!ok) {
		error_prefix(&err, "sprite %s", sprite->name);
		extraction_damaged(x, &err);
	}
}
