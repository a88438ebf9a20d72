/* A shape is first a stencil. Painting it adds an outline, a light edge at the top left and a shadow. */
#include <stdlib.h>

#include "base/fixed.h"
#include "canvas.h"

enum { MAX_CORNERS = 16, FAR = 1 << 20 };

struct area {
	int left, top, right, bottom; /* the last two are outside it */
};

/* A point goes to origin + x * across + y * down. */
static struct pen {
	struct canvas *canvas;
	struct point origin, across, down;
	struct area clip;
	bool only_over_paint;
} pen;

static struct {
	struct canvas marks;
	struct area area;
	int depth, pixels;
} stencil;

struct shape {
	bool (*holds)(const struct shape *shape, struct point at);
	struct point corner[MAX_CORNERS];
	int count;
	number radius[2];
};

struct canvas *draw_target(void)
{
	if (!pen.canvas)
		script_fail("there is nothing to draw on");
	return pen.canvas;
}

void draw_switch(struct canvas *canvas)
{
	pen.canvas = canvas;
}

void draw_on(struct canvas *canvas, int x, int y, struct block block)
{
	struct pen outer = pen;
	pen = (struct pen){ .canvas = canvas,
		            .origin = { x * ONE, y * ONE },
		            .across = { ONE, 0 },
		            .down = { 0, ONE },
		            .clip = { 0, 0, canvas->width, canvas->height } };
	script_run(block);
	pen = outer;
}

static struct point turned(struct point p)
{
	return (struct point){ times(p.x, pen.across.x) + times(p.y, pen.down.x),
		               times(p.x, pen.across.y) + times(p.y, pen.down.y) };
}

static struct point placed(struct point p)
{
	p = turned(p);
	return (struct point){ pen.origin.x + p.x, pen.origin.y + p.y };
}

static void widen(struct area *area, int x, int y, int margin)
{
	*area = (struct area){ min32(area->left, x - margin), min32(area->top, y - margin),
		               max32(area->right, x + margin + 1), max32(area->bottom, y + margin + 1) };
}

static struct area common(struct area a, struct area b)
{
	return (struct area){ max32(a.left, b.left), max32(a.top, b.top), min32(a.right, b.right),
		              min32(a.bottom, b.bottom) };
}

static struct area whole_canvas(void)
{
	return (struct area){ 0, 0, draw_target()->width, pen.canvas->height };
}

void shape_begin(void)
{
	if (stencil.depth++)
		return;
	struct area all = whole_canvas();
	if (stencil.marks.width < all.right || stencil.marks.height < all.bottom) {
		free(stencil.marks.pixels);
		stencil.marks = canvas_new(all.right, all.bottom);
	}
	stencil.area = (struct area){ FAR, FAR, -FAR, -FAR };
	stencil.pixels = 0;
}

static void mark(const struct shape *shape)
{
	struct area area = { FAR, FAR, -FAR, -FAR };
	number reach = shape->radius[0] > shape->radius[1] ? shape->radius[0] : shape->radius[1];
	for (int i = 0; i < shape->count * 4; i++) {
		struct point corner = shape->corner[i / 4];
		corner = placed((struct point){ corner.x + (i & 1 ? reach : -reach),
		                                corner.y + (i & 2 ? reach : -reach) });
		widen(&area, rounded(corner.x), rounded(corner.y), 1);
	}
	area = common(area, whole_canvas());
	number scale = times(pen.across.x, pen.down.y) - times(pen.across.y, pen.down.x);
	for (int y = area.top; scale && y < area.bottom; y++) {
		for (int x = area.left; x < area.right; x++) {
			number dx = x * ONE + ONE / 2 - pen.origin.x;
			number dy = y * ONE + ONE / 2 - pen.origin.y;
			struct point at = { (dx * pen.down.y - dy * pen.down.x) / scale,
				            (dy * pen.across.x - dx * pen.across.y) / scale };
			if (*canvas_at(&stencil.marks, x, y) || !shape->holds(shape, at))
				continue;
			*canvas_at(&stencil.marks, x, y) = 1;
			stencil.pixels++;
			widen(&stencil.area, x, y, 1);
		}
	}
}

static bool marked(int x, int y)
{
	return x >= 0 && y >= 0 && x < stencil.marks.width && y < stencil.marks.height &&
	       *canvas_at(&stencil.marks, x, y);
}

/* -1 leaves the pixel as it is. */
static int shade_at(struct paint paint, int x, int y, int edge)
{
	if (paint.dithered && (x + y) % 2)
		return -1;
	if (!marked(x, y)) {
		bool beside = marked(x - 1, y) || marked(x + 1, y) || marked(x, y - 1) || marked(x, y + 1);
		return paint.shaded && beside ? paint.outline : -1;
	}
	if (!paint.shaded)
		return paint.middle;
	if (!marked(x + edge / 2, y + edge))
		return marked(x, y - 1) ? paint.dark : paint.middle;
	return marked(x - edge / 2, y - edge) ? paint.middle : paint.light;
}

void shape_end(struct paint paint)
{
	if (--stencil.depth)
		return;
	int edge = 1 + (stencil.pixels > 60) + (stencil.pixels > 400);
	struct area area = common(stencil.area, pen.clip);
	for (int y = area.top; y < area.bottom; y++) {
		for (int x = area.left; x < area.right; x++) {
			int shade = shade_at(paint, x, y, edge);
			uint8_t *pixel = canvas_at(pen.canvas, x, y);
			if (shade >= 0 && (*pixel || !pen.only_over_paint))
				*pixel = (uint8_t)shade;
		}
	}
	area = common(stencil.area, whole_canvas());
	for (int y = area.top; y < area.bottom; y++)
		for (int x = area.left; x < area.right; x++)
			*canvas_at(&stencil.marks, x, y) = 0;
}

static bool within(number dx, number dy, number radius)
{
	return dx * dx + dy * dy <= radius * radius;
}

static bool stroke_holds(const struct shape *s, struct point at)
{
	number dx = s->corner[1].x - s->corner[0].x;
	number dy = s->corner[1].y - s->corner[0].y;
	number x = at.x - s->corner[0].x;
	number y = at.y - s->corner[0].y;
	number length = times(dx, dx) + times(dy, dy);
	number along = length ? (x * dx + y * dy) / length : 0;
	along = along < 0 ? 0 : along > ONE ? ONE : along;
	return within(x - times(dx, along), y - times(dy, along),
	              s->radius[0] + times(s->radius[1] - s->radius[0], along));
}

static bool ball_holds(const struct shape *s, struct point at)
{
	return s->radius[0] > 0 && s->radius[1] > 0 &&
	       within((at.x - s->corner[0].x) * ONE / s->radius[0],
	              (at.y - s->corner[0].y) * ONE / s->radius[1], ONE);
}

static bool hoop_holds(const struct shape *s, struct point at)
{
	number dx = at.x - s->corner[0].x;
	number dy = at.y - s->corner[0].y;
	return within(dx, dy, s->radius[0]) && !within(dx, dy, s->radius[1]);
}

static number beyond(number at, number low, number high)
{
	return at < low ? low - at : at > high ? at - high : 0;
}

static bool box_holds(const struct shape *s, struct point at)
{
	return within(beyond(at.x, s->corner[0].x, s->corner[1].x),
	              beyond(at.y, s->corner[0].y, s->corner[1].y), s->radius[0]);
}

static bool polygon_holds(const struct shape *s, struct point at)
{
	bool inside = false;
	for (int i = 0; i < s->count; i++) {
		struct point a = s->corner[i];
		struct point b = s->corner[(i + 1) % s->count];
		if ((a.y > at.y) != (b.y > at.y) && at.x < a.x + (at.y - a.y) * (b.x - a.x) / (b.y - a.y))
			inside = !inside;
	}
	return inside;
}

void shape_stroke(struct point from, struct point to, number from_radius, number to_radius)
{
	mark(&(struct shape){ stroke_holds, { from, to }, 2, { from_radius, to_radius } });
}

static struct point arg_point(const struct call *call, int i)
{
	return (struct point){ arg_number(call, i), arg_number(call, i + 1) };
}

/* Inside a `blob`, a shape's own paint is not looked at. */
static void paint(const struct call *call, struct shape shape)
{
	shape_begin();
	mark(&shape);
	shape_end(stencil.depth > 1 ? (struct paint){ 0 } : paint_named(arg_text(call, 0)));
}

static void limb(const struct call *call)
{
	number radius = arg_number(call, 5);
	paint(call, (struct shape){ stroke_holds,
	                            { arg_point(call, 1), arg_point(call, 3) },
	                            2,
	                            { radius, arg_or(call, 6, radius) } });
}

static void ball(const struct call *call)
{
	number radius = arg_number(call, 3);
	paint(call,
	      (struct shape){ ball_holds, { arg_point(call, 1) }, 1, { radius, arg_or(call, 4, radius) } });
}

static void hoop(const struct call *call)
{
	paint(call,
	      (struct shape){
		      hoop_holds, { arg_point(call, 1) }, 1, { arg_number(call, 3), arg_number(call, 4) } });
}

static void box(const struct call *call)
{
	struct point at = arg_point(call, 1);
	struct point size = arg_point(call, 3);
	number round = arg_or(call, 5, 0);
	struct point first = { at.x + round, at.y + round };
	struct point last = { at.x + size.x - round, at.y + size.y - round };
	paint(call,
	      (struct shape){
		      box_holds, { first, last, { first.x, last.y }, { last.x, first.y } }, 4, { round } });
}

static void polygon(const struct call *call)
{
	struct shape shape = { .holds = polygon_holds, .count = min32(call->count / 2, MAX_CORNERS) };
	for (int i = 0; i < shape.count; i++)
		shape.corner[i] = arg_point(call, 1 + 2 * i);
	paint(call, shape);
}

static void blob(const struct call *call)
{
	shape_begin();
	script_run(call->body);
	shape_end(paint_named(arg_text(call, 0)));
}

static void run_with_pen(struct pen inner, struct block block)
{
	struct pen outer = pen;
	pen = inner;
	script_run(block);
	pen = outer;
}

static void at(const struct call *call)
{
	number cos = cosine(arg_or(call, 2, 0));
	number sin = sine(arg_or(call, 2, 0));
	number wide = arg_or(call, 3, ONE);
	number high = arg_or(call, 4, wide);
	struct pen inner = pen;
	inner.origin = placed(arg_point(call, 0));
	inner.across = turned((struct point){ times(cos, wide), times(sin, wide) });
	inner.down = turned((struct point){ times(-sin, high), times(cos, high) });
	run_with_pen(inner, call->body);
}

static void clip(const struct call *call)
{
	struct point corner = arg_point(call, 0);
	struct point size = arg_point(call, 2);
	struct point a = placed(corner);
	struct point b = placed((struct point){ corner.x + size.x, corner.y + size.y });
	struct pen inner = pen;
	inner.clip =
		common(pen.clip,
	               (struct area){ min32(rounded(a.x), rounded(b.x)), min32(rounded(a.y), rounded(b.y)),
	                              max32(rounded(a.x), rounded(b.x)), max32(rounded(a.y), rounded(b.y)) });
	run_with_pen(inner, call->body);
}

static void over(const struct call *call)
{
	struct pen inner = pen;
	inner.only_over_paint = true;
	run_with_pen(inner, call->body);
}

const struct command shape_commands[] = {
	{ "at", at },     { "ball", ball }, { "limb", limb }, { "box", box },   { "poly", polygon },
	{ "hoop", hoop }, { "blob", blob }, { "clip", clip }, { "over", over }, { NULL, NULL },
};
