#include "roll_paint.h"

#include <math.h>

#include "base/fixed.h"
#include "spots.h"

enum { GRID_WIDTH = 150, NUMBER_WIDTH = 40, BAR_WIDTH = 9, HEAD_HEIGHT = 15, ROW_HEIGHT = 9 };
enum { GAP = 4, BUTTON_HEIGHT = 14, LINE = 12, ABOVE = BUTTON_HEIGHT + 2 * GAP, BELOW = 3 * LINE + ABOVE };
enum { FOLLOW_MARGIN = 3 }; /* rows */

#define DIM PAINT_FADED(COLOUR_QUIET, 110)

struct box roll_picture_room(const struct canvas *c)
{
	return (struct box){ GAP, ABOVE, fmaxf(1, c->width - GRID_WIDTH - 2 * GAP),
		             fmaxf(1, c->height - ABOVE - BELOW) };
}

size_t roll_frame_at(const struct roll *r, float y)
{
	return r->top + 1 + (size_t)clamp32((int)floorf((y - HEAD_HEIGHT) / ROW_HEIGHT), 0, r->rows - 1);
}

double roll_share_at(const struct canvas *c, float y)
{
	return fmin(1, fmax(0, (y - HEAD_HEIGHT) / (c->height - HEAD_HEIGHT - GAP)));
}

/* The rows stand still under a mouse that is pressed on them. */
static void follow(struct roll *r, size_t frame)
{
	size_t rows = (size_t)r->rows, lead = rows / 3;
	bool is_in_sight = frame > r->top + FOLLOW_MARGIN && frame + FOLLOW_MARGIN <= r->top + rows;
	bool is_step = frame + 1 == r->followed || frame == r->followed + 1;
	if (frame != r->followed && !is_in_sight && r->drag.what != SPOT_FRAME && frame != r->pointed) {
		if (is_step && r->followed > r->top && r->followed <= r->top + rows)
			lead = r->followed - r->top;
		r->top = frame > lead ? frame - lead : 0;
	}
	r->followed = frame;
}

static struct box cell_box(struct box row, int column, int count)
{
	float width = (row.w - NUMBER_WIDTH) / (float)count;
	return (struct box){ row.x + NUMBER_WIDTH + (float)column * width, row.y, width, row.h };
}

static uint32_t button_colour(char letter)
{
	return strchr("<>^v", letter) ? COLOUR_SKY : COLOUR_AMBER;
}

static void paint_row(const struct roll *r, struct canvas *c, const struct timeline *run, size_t frame,
                      struct box b)
{
	struct roll_column columns[ROLL_MAX_COLUMNS];
	int count = roll_columns(run, columns);
	bool is_inside = frame <= run->keys.count;
	char number[24];
	if (frame == run->frame)
		canvas_fill(c, b, COLOUR_BLUE);
	else if (frame == r->pointed)
		canvas_fill(c, b, PAINT_FADED(PAINT_WHITE, 44));
	else if (is_inside)
		canvas_fill(c, b, PAINT_FADED(COLOUR_BLUE, frame % 2 ? 34 : 56));
	if (markers_have(&r->edits.markers, frame))
		canvas_arrow(c, (struct box){ b.x + 1, b.y + 1, 5, b.h - 2 }, true, COLOUR_RED);
	snprintf(number, sizeof number, "%zu", frame);
	canvas_text(c, (struct box){ b.x, b.y, NUMBER_WIDTH - 3, b.h }, TEXT_SMALL, TEXT_RIGHT,
	            frame == run->frame ? PAINT_WHITE
	            : is_inside         ? COLOUR_QUIET
	                                : DIM,
	            number);
	for (int i = 0; is_inside && i < count; i++) {
		if (!(run->keys.frames[frame - 1] & columns[i].button))
			continue;
		struct box cell = box_inset(cell_box(b, i, count), 0.8F, 0.4F);
		canvas_round(c, cell, 2, button_colour(columns[i].letter));
		canvas_text(c, cell, TEXT_SMALL, TEXT_MIDDLE, COLOUR_NIGHT, (char[]){ columns[i].letter, 0 });
	}
}

static void paint_seek_bar(const struct roll *r, struct canvas *c, const struct timeline *run)
{
	struct box bar = { c->width - BAR_WIDTH, HEAD_HEIGHT, BAR_WIDTH, c->height - HEAD_HEIGHT - GAP };
	float pitch = bar.h / (float)(run->keys.count ? run->keys.count : 1);
	canvas_round(c, box_inset(bar, 3, 0), 2, DIM);
	for (int i = 0; i < r->edits.markers.count; i++)
		canvas_fill(c,
		            (struct box){ bar.x + 1, bar.y + (float)r->edits.markers.frame[i] * pitch,
		                          bar.w - 2, 1 },
		            COLOUR_RED);
	canvas_round(c, (struct box){ bar.x + 1, bar.y + (float)run->frame * pitch - 3.5F, 7, 7 }, 4,
	             PAINT_WHITE);
	canvas_spot(c, box_inset(bar, 0, -GAP), SPOT_SEEK_BAR, 0);
}

static void paint_grid(struct roll *r, struct canvas *c, const struct timeline *run)
{
	struct roll_column columns[ROLL_MAX_COLUMNS];
	int count = roll_columns(run, columns);
	struct box head = { c->width - GRID_WIDTH, 0, GRID_WIDTH - BAR_WIDTH, HEAD_HEIGHT };
	struct box body = { head.x, HEAD_HEIGHT, head.w, c->height - HEAD_HEIGHT };
	r->rows = max32(1, (int)ceilf(body.h / ROW_HEIGHT));
	follow(r, run->frame);
	canvas_fill(c, (struct box){ head.x, 0, GRID_WIDTH, HEAD_HEIGHT }, COLOUR_NAVY);
	canvas_text(c, (struct box){ head.x, 0, NUMBER_WIDTH - 3, head.h }, TEXT_SMALL, TEXT_RIGHT,
	            COLOUR_QUIET, "Frame");
	canvas_spot(c, body, SPOT_FRAME, 0);
	for (int i = 0; i < count; i++) {
		struct box column = cell_box(body, i, count);
		canvas_text(c, cell_box(head, i, count), TEXT_BODY, TEXT_MIDDLE,
		            button_colour(columns[i].letter), (char[]){ columns[i].letter, 0 });
		canvas_spot(c, column, SPOT_CELL, (int)columns[i].button);
		column.w = 1 / c->unit;
		canvas_fill(c, column, PAINT_FADED(COLOUR_QUIET, 60));
	}
	for (int i = 0; i < r->rows; i++)
		paint_row(r, c, run, r->top + 1 + (size_t)i,
		          (struct box){ body.x, body.y + (float)i * ROW_HEIGHT, body.w, ROW_HEIGHT });
	paint_seek_bar(r, c, run);
}

static void paint_dot_at(struct canvas *c, SDL_FPoint at, float radius, uint32_t colour)
{
	canvas_round(c, (struct box){ at.x - radius, at.y - radius, 2 * radius, 2 * radius }, radius, colour);
}

/* A dot for each frame: amber while a button other than a direction is held, and large under the mouse. */
static void paint_path(const struct roll *r, struct canvas *c, const struct timeline *run,
                       const struct game_picture *picture, struct box place)
{
	const struct forecast *f = r->forecast;
	struct roll_column columns[ROLL_MAX_COLUMNS];
	unsigned actions = 0, level = timeline_progress(run).level;
	float scale = place.w / (float)picture->width;
	for (int i = roll_columns(run, columns); i-- > 0;)
		actions |= button_colour(columns[i].letter) == COLOUR_AMBER ? columns[i].button : 0;
	for (size_t frame = run->frame + FORECAST_PATH; frame > run->frame; frame--) {
		if (frame < f->first || frame >= f->first + f->count || frame > run->keys.count)
			continue;
		struct forecast_place p = f->place[frame - f->first];
		int x = p.x - picture->left, y = p.y - picture->top;
		if (p.level != level || x < 0 || y < 0 || x >= picture->width || y >= picture->height)
			continue;
		SDL_FPoint at = { place.x + (float)x * scale, place.y + (float)y * scale };
		float radius = frame == r->pointed ? 3 : 1;
		paint_dot_at(c, at, radius + 0.7F, COLOUR_NIGHT);
		paint_dot_at(c, at, radius,
		             run->keys.frames[frame - 1] & actions ? COLOUR_AMBER : PAINT_WHITE);
	}
}

static void paint_button(struct canvas *c, struct box b, const char *label, uint32_t ground, uint32_t ink)
{
	canvas_round(c, box_inset(b, 0.7F, 0), 3, ground);
	canvas_text(c, b, TEXT_SMALL, TEXT_MIDDLE, ink, label);
}

static void paint_commands(const struct roll *r, struct canvas *c, float width, bool is_paused)
{
	static const char *const labels[ROLL_COMMANDS] = { "Pause", "Undo",  "Redo", "Insert", "Delete",
		                                           "Mark",  "Go to", "Save", "Close" };
	struct box b = { GAP, GAP, 0, BUTTON_HEIGHT };
	float words = 0;
	for (int i = 0; i < ROLL_COMMANDS; i++)
		words += canvas_text_width(c, TEXT_SMALL, labels[i]);
	for (int i = 0; i < ROLL_COMMANDS; i++) {
		bool is_idle = (i == ROLL_UNDO && r->edits.done == 0) ||
		               (i == ROLL_REDO && r->edits.done == r->edits.count);
		bool is_due = (i == ROLL_SAVE && roll_is_unsaved(r)) || (i == ROLL_GO_TO && r->asks_frame);
		b.x += b.w;
		b.w = canvas_text_width(c, TEXT_SMALL, labels[i]) + (width - words) / ROLL_COMMANDS;
		paint_button(c, b, i == ROLL_PLAY && is_paused ? "Play" : labels[i],
		             is_due    ? COLOUR_AMBER
		             : is_idle ? COLOUR_NAVY
		                       : COLOUR_BLUE,
		             is_due    ? COLOUR_NIGHT
		             : is_idle ? DIM
		                       : PAINT_WHITE);
		canvas_spot(c, b, SPOT_COMMAND, i);
	}
}

static void paint_below(const struct roll *r, struct canvas *c, const struct timeline *run, struct box room)
{
	struct box line = { GAP, room.y + room.h + GAP, room.w, LINE };
	char text[64];
	if (r->forecast->count)
		canvas_text(c, line, TEXT_BOLD, TEXT_LEFT,
		            r->forecast->outcome == OUTCOME_CLEARS ? COLOUR_AMBER : PAINT_WHITE,
		            forecast_text(r->forecast).text);
	line.y += LINE + 2;
	line.h = BUTTON_HEIGHT;
	if (r->asks_frame)
		snprintf(text, sizeof text, "Go to frame %.0zu_", r->typed);
	else
		snprintf(text, sizeof text, "Frame %zu of %zu", run->frame, run->keys.count);
	canvas_text(c, line, TEXT_BODY, TEXT_LEFT, r->asks_frame ? COLOUR_AMBER : COLOUR_SKY, text);
	struct box b = { line.x + line.w - ROLL_BRANCHES * BUTTON_HEIGHT, line.y, BUTTON_HEIGHT,
		         BUTTON_HEIGHT };
	canvas_text(c, (struct box){ line.x, line.y, b.x - line.x - GAP, line.h }, TEXT_SMALL, TEXT_RIGHT,
	            COLOUR_QUIET, "Branches");
	for (int i = 0; i < ROLL_BRANCHES; i++) {
		paint_button(c, b, (char[]){ (char)('1' + i), 0 },
		             r->has_branch[i] ? COLOUR_BLUE : COLOUR_NAVY,
		             r->has_branch[i] ? PAINT_WHITE : DIM);
		canvas_spot(c, b, SPOT_BRANCH, i);
		b.x += b.w;
	}
	line.y += BUTTON_HEIGHT + 2;
	canvas_paragraph(c, line, TEXT_SMALL, COLOUR_QUIET,
	                 "Click or drag to press a button, or click a number to go there. "
	                 "A right click marks a frame, or stores a branch.");
}

void roll_paint(struct roll *r, struct canvas *c, const struct timeline *run,
                const struct game_picture *picture, struct box place, bool is_paused)
{
	struct box room = roll_picture_room(c);
	paint_path(r, c, run, picture, place);
	paint_commands(r, c, room.w, is_paused);
	paint_below(r, c, run, room);
	paint_grid(r, c, run);
}
