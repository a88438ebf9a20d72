/* The screen is darkened, but for two windows whose sides move from line to line. Each is a beam from a lamp
 * below the screen. Original: CreateSpotlightsManager, Task_SpotlightBeam. */
#include "advance/zone/secret_base/spotlights.h"

#include <stdlib.h>

#include "advance/screen/fade.h"
#include "gba/bios.h"

enum { DARK, LIFTING };
enum { LIFTS_AT = 1368, GONE_AT = 1488, BLACK = Q8(16), DUSK = Q8(8), FADE_SPEED = Q8(0.25) };
enum { LINES = GBA_HEIGHT + 2, SPILLING_LIST = 1 };

/* Angles are from straight up, and grow to the left. */
static const struct lamp {
	int16_t x, y;
	int16_t spread;      /* to each side */
	int16_t speed, pull; /* 8.8: how fast it starts, and how hard it is drawn back upright */
} lamps[ADV_BEAMS] = { { 60, 200, 32, Q8(8), 64 }, { 200, 240, 16, Q8(4), 8 } };

struct night {
	int16_t darkness;
	uint8_t beam[ADV_BEAMS]; /* slots */
};

struct beam {
	uint16_t angle;
	int16_t speed;
	uint8_t lamp;
};

/* One side of a beam, from where it enters the screen down to the screen's bottom. */
struct edge {
	int top_x, top_y, bottom_x;
};

struct outline {
	struct edge left, right;
};

/* A window's sides on each line, up to `end`. */
struct sides {
	uint8_t left[LINES], right[LINES];
	int end;
};

extern const struct adv_kind adv_spotlights_kind, adv_spotlight_beam_kind;

static int tangent(const struct game_data *d, int turn)
{
	return (int16_t)gba_div(adv_sin(d, turn) * 256, adv_cos(d, turn));
}

/* `turn` is the lean toward `side`, which is -1 for the left and 1 for the right. */
static struct edge edge_of(const struct game_data *d, const struct lamp *lamp, int turn, int side)
{
	turn &= ADV_TURN - 1;
	int slope = tangent(d, turn);
	int x = (int16_t)(lamp->x + side * q8_to_px(lamp->y * slope));
	struct edge edge = { .top_x = clamp32(x, 0, GBA_WIDTH),
		             .bottom_x =
		                     (uint8_t)(lamp->x + side * q8_to_px((lamp->y - GBA_HEIGHT) * slope)) };
	if (x <= 0 || x >= GBA_WIDTH) {
		int rise = tangent(d, turn < ADV_TURN / 4 ? ADV_TURN / 4 - turn : turn + ADV_TURN / 4);
		edge.top_y = clamp32((int16_t)(lamp->y - q8_to_px(abs(edge.top_x - lamp->x) * rise)), 0,
		                     GBA_HEIGHT);
	}
	return edge;
}

static struct outline outline_of(const struct game_data *d, const struct lamp *lamp, int angle)
{
	return (struct outline){ edge_of(d, lamp, lamp->spread + angle, -1),
		                 edge_of(d, lamp, lamp->spread - angle, 1) };
}

static bool leans_left(int angle)
{
	return angle < ADV_TURN / 2;
}

/* Both of these are Bresenham's line, and put the edge's x on each line from its top down. This one is for a
 * beam with both edges on the screen. Where an edge runs outward it gives the far end of each run. */
static void trace_paired(struct edge edge, int side, uint8_t xs[LINES])
{
	int dx = edge.bottom_x - edge.top_x;
	int dy = GBA_HEIGHT - edge.top_y;
	int way = dx > 0 ? 1 : -1;
	int x = edge.top_x;
	int error = -dy;
	for (int y = edge.top_y; y < GBA_HEIGHT; y++) {
		error += 2 * abs(dx);
		int run = error < 0 ? 0 : error / (2 * dy) + 1;
		error -= 2 * dy * run;
		xs[y] = (uint8_t)(way == side && run > 1 ? x + way * (run - 1) + (side > 0) : x);
		x += way * run;
	}
}

/* For a beam whose other edge is off the screen. It returns the line that it stopped before, which for a
 * shallow edge lies past the screen's bottom. */
static int trace_single(struct edge edge, int side, uint8_t xs[LINES])
{
	int dx = edge.bottom_x - edge.top_x;
	int dy = GBA_HEIGHT - edge.top_y;
	int way = dx > 0 ? 1 : -1;
	int x = edge.top_x;
	if (abs(dx) <= dy) {
		for (int y = 0; y < dy; y++)
			xs[edge.top_y + y] =
				(uint8_t)(x + way * ((2 * abs(dx) * y + dy) / (2 * dy)) + (side > 0));
		return GBA_HEIGHT;
	}
	int end = dx > 0 ? LINES - 1 : LINES;
	for (int y = edge.top_y, error = -dx; y < end; y++) {
		int first = x;
		while (x != edge.bottom_x && (x == first || error < 0)) {
			x += way;
			error += 2 * dy;
		}
		error -= 2 * abs(dx);
		xs[y] = (uint8_t)(way == side ? x : first);
	}
	return end;
}

static bool is_on_screen(struct edge edge)
{
	return edge.top_y < GBA_HEIGHT;
}

static struct sides sides_of(struct outline outline)
{
	struct sides sides = { .end = GBA_HEIGHT };
	if (!is_on_screen(outline.left) && !is_on_screen(outline.right))
		return sides;
	if (!is_on_screen(outline.left)) {
		sides.end = trace_single(outline.right, 1, sides.right);
	} else if (!is_on_screen(outline.right)) {
		sides.end = trace_single(outline.left, -1, sides.left);
	} else {
		for (int y = outline.left.top_y; y < outline.right.top_y; y++)
			sides.right[y] = GBA_WIDTH;
		trace_paired(outline.left, -1, sides.left);
		trace_paired(outline.right, 1, sides.right);
	}
	return sides;
}

/* QUIRK(beam-spills): the original keeps the sides in two lists that take turns, and the first sprite palette
 * lies right behind one of them. Lines past the screen's bottom become colours of the leader. */
static void spill(struct adv_stray_colours *strays, struct outline outline, int lamp)
{
	struct sides sides = sides_of(outline);
	for (int y = GBA_HEIGHT; y < sides.end; y++) {
		int i = (y - GBA_HEIGHT) * ADV_BEAMS + lamp;
		strays->colour[i] = (uint16_t)(sides.left[y] << 8 | sides.right[y]);
		strays->waiting |= 1U << i;
	}
}

/* QUIRK(beam-lingers): a beam that has left the screen is no longer drawn, but its window stays open, so its
 * last sliver stays in a corner. */
static void step_beam(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct beam *beam = ADV_STATE(struct beam, t);
	const struct lamp *lamp = &lamps[beam->lamp];
	beam->speed = (int16_t)(beam->speed + (leans_left(beam->angle) ? -lamp->pull : lamp->pull));
	beam->angle = (beam->angle + q8_to_px(beam->speed)) & (ADV_TURN - 1);
	if (adv_fine_cos(d, beam->angle + lamp->spread) == 0)
		return;
	struct outline outline = outline_of(d, lamp, beam->angle);
	int top = leans_left(beam->angle) ? outline.right.top_y : outline.left.top_y;
	if (top >= GBA_HEIGHT)
		return;
	g->video.effects.window[beam->lamp].top = (int16_t)top;
	g->video.effects.window[beam->lamp].bottom = GBA_HEIGHT;
	g->video.spotlights.angle[beam->lamp][g->video.line_list] = beam->angle;
	if (g->video.line_list == SPILLING_LIST && is_on_screen(outline.left) != is_on_screen(outline.right))
		spill(&g->video.strays, outline, beam->lamp);
}

/* The console's sides are 8 bits, and may lie past the screen's. */
static void shape_beam(const struct game_data *d, int lamp, int angle, struct gba_effects lines[GBA_HEIGHT])
{
	struct sides sides = sides_of(outline_of(d, &lamps[lamp], angle));
	for (int y = 0; y < GBA_HEIGHT; y++) {
		int left = sides.left[y];
		int right = sides.right[y];
		lines[y].window[lamp].left =
			(int16_t)(left > GBA_WIDTH && left > right ? 0 : min32(left, GBA_WIDTH));
		lines[y].window[lamp].right = (int16_t)min32(right, GBA_WIDTH);
	}
}

bool adv_spotlights_shape(const struct game_state *g, const struct game_data *d,
                          struct gba_effects lines[GBA_HEIGHT])
{
	const struct adv_spotlights *lights = &g->video.spotlights;
	if (!lights->on)
		return false;
	for (int i = 0; i < ADV_BEAMS; i++)
		shape_beam(d, i, lights->angle[i][g->video.line_list], lines);
	return true;
}

void adv_beam_shine(struct game_state *g, const struct game_data *d, int window, int x, int y, int spread,
                    int angle)
{
	const struct lamp lamp = { .x = (int16_t)x, .y = (int16_t)y, .spread = (int16_t)spread };
	struct outline outline = outline_of(d, &lamp, angle);
	struct sides sides = sides_of(outline);
	g->video.effects.window[window].top =
		(int16_t)(leans_left(angle) ? outline.right.top_y : outline.left.top_y);
	g->video.effects.window[window].bottom = GBA_HEIGHT;
	g->shell.display.lines_use = ADV_LINES_BEAMS;
	for (int line = 0; line < GBA_HEIGHT; line++)
		g->shell.display.lines[line][window] = (int16_t)(sides.left[line] << 8 | sides.right[line]);
}

void adv_spotlights_start(struct game_state *g, const struct game_data *d)
{
	(void)d;
	if (g->player[0].restart_x > LIFTS_AT)
		return;
	struct night *night =
		ADV_STATE(struct night, adv_task_add(g, &adv_spotlights_kind, ADV_PRIORITY_OBJECT));
	night->darkness = BLACK;
	for (int i = 0; i < ADV_BEAMS; i++) {
		struct adv_task *t = adv_task_add(g, &adv_spotlight_beam_kind, ADV_PRIORITY_OBJECT);
		*ADV_STATE(struct beam, t) = (struct beam){ .speed = lamps[i].speed, .lamp = (uint8_t)i };
		night->beam[i] = adv_task_slot(g, t);
	}
	struct gba_effects *effects = &g->video.effects;
	effects->effect = GBA_EFFECT_DARKEN;
	effects->upper = GBA_LAYER_BACKGROUNDS | GBA_LAYER_SPRITES;
	effects->lower = GBA_LAYER_ALL;
	effects->fade = (uint8_t)q8_to_px(BLACK);
	g->video.spotlights = (struct adv_spotlights){ .on = true };
	/* The beams show the act's first frame, in which the camera has not yet scrolled the planes. */
	g->video.scenery.x = g->video.scenery.y = 0;
	g->video.scenery.just_loaded = true;
	g->screens.card.leaves_effects = true;
}

static void open_windows(struct gba_effects *effects)
{
	for (int i = 0; i < ADV_BEAMS; i++) {
		effects->window[i].on = true;
		effects->window[i].shows = GBA_LAYER_BACKGROUNDS | GBA_LAYER_SPRITES;
	}
	effects->outside_shows = GBA_LAYER_ALL;
	effects->sprite_window_shows = 0;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	(void)d;
	struct night *night = ADV_STATE(struct night, t);
	int x = adv_player_px(&g->player[0]);
	bool over = g->player[0].flags & ADV_DEAD || g->stage.demo_broken_off;
	night->darkness -= FADE_SPEED;
	if (t->phase == LIFTING) {
		over = over || night->darkness < 0 || x > GONE_AT;
	} else {
		open_windows(&g->video.effects);
		night->darkness = (int16_t)max32(night->darkness, DUSK);
		if (x > LIFTS_AT) {
			t->phase = LIFTING;
			over = false;
		}
	}
	g->video.effects.fade = (uint8_t)q8_to_px(night->darkness);
	if (!over)
		return;
	for (int i = 0; i < ADV_BEAMS; i++)
		adv_task_remove(g, &g->tasks.slot[night->beam[i]]);
	adv_task_remove(g, t);
}

static void drop(struct game_state *g, struct adv_task *t)
{
	(void)t;
	struct gba_effects *effects = &g->video.effects;
	for (int i = 0; i < ADV_BEAMS; i++)
		effects->window[i] = (struct gba_window){ .shows = effects->window[i].shows };
	adv_end_effect(effects);
	g->video.spotlights.on = false;
}

const struct adv_kind adv_spotlights_kind = {
	.name = "spotlights", .step = step, .drop = drop, .heap_size = 12
};
const struct adv_kind adv_spotlight_beam_kind = { .name = "spotlight-beam",
	                                          .step = step_beam,
	                                          .heap_size = 12 };
