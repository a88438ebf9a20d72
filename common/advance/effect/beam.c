#include "advance/effect/beam.h"

#include <stdlib.h>

#include "gba/bios.h"

static int tangent(const struct game_data *d, int turn)
{
	return (int16_t)gba_div(adv_sin(d, turn) * 256, adv_cos(d, turn));
}

/* `turn` is the lean toward `side`, which is -1 for the left and 1 for the right. */
static struct adv_beam_edge edge_of(const struct game_data *d, const struct adv_lamp *lamp, int turn,
                                    int side)
{
	turn &= ADV_TURN - 1;
	int slope = tangent(d, turn);
	int x = (int16_t)(lamp->x + side * q8_to_px(lamp->y * slope));
	struct adv_beam_edge edge = { .top_x = clamp32(x, 0, GBA_WIDTH),
		                      .bottom_x = (uint8_t)(lamp->x + side * q8_to_px((lamp->y - GBA_HEIGHT) *
		                                                                      slope)) };
	if (x <= 0 || x >= GBA_WIDTH) {
		int rise = tangent(d, turn < ADV_TURN / 4 ? ADV_TURN / 4 - turn : turn + ADV_TURN / 4);
		edge.top_y = clamp32((int16_t)(lamp->y - q8_to_px(abs(edge.top_x - lamp->x) * rise)), 0,
		                     GBA_HEIGHT);
	}
	return edge;
}

struct adv_beam_outline adv_beam_outline_of(const struct game_data *d, const struct adv_lamp *lamp, int angle)
{
	return (struct adv_beam_outline){ edge_of(d, lamp, lamp->spread + angle, -1),
		                          edge_of(d, lamp, lamp->spread - angle, 1) };
}

/* Both of these are Bresenham's line, and put the edge's x on each line from its top down. This one is for a
 * beam with both edges on the screen. Where an edge runs outward it gives the far end of each run. */
static void trace_paired(struct adv_beam_edge edge, int side, uint8_t xs[ADV_BEAM_LINES])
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
static int trace_single(struct adv_beam_edge edge, int side, uint8_t xs[ADV_BEAM_LINES])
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
	int end = dx > 0 ? ADV_BEAM_LINES - 1 : ADV_BEAM_LINES;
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

struct adv_beam_sides adv_beam_sides_of(struct adv_beam_outline outline)
{
	struct adv_beam_sides sides = { .end = GBA_HEIGHT };
	if (!adv_beam_edge_shows(outline.left) && !adv_beam_edge_shows(outline.right))
		return sides;
	if (!adv_beam_edge_shows(outline.left)) {
		sides.end = trace_single(outline.right, 1, sides.right);
	} else if (!adv_beam_edge_shows(outline.right)) {
		sides.end = trace_single(outline.left, -1, sides.left);
	} else {
		for (int y = outline.left.top_y; y < outline.right.top_y; y++)
			sides.right[y] = GBA_WIDTH;
		trace_paired(outline.left, -1, sides.left);
		trace_paired(outline.right, 1, sides.right);
	}
	return sides;
}

void adv_beam_shine(struct game_state *g, const struct game_data *d, int window, int x, int y, int spread,
                    int angle)
{
	const struct adv_lamp lamp = { .x = (int16_t)x, .y = (int16_t)y, .spread = (int16_t)spread };
	struct adv_beam_outline outline = adv_beam_outline_of(d, &lamp, angle);
	struct adv_beam_sides sides = adv_beam_sides_of(outline);
	g->video.effects.window[window].top =
		(int16_t)(adv_beam_leans_left(angle) ? outline.right.top_y : outline.left.top_y);
	g->video.effects.window[window].bottom = GBA_HEIGHT;
	g->shell.display.lines_use = ADV_LINES_BEAMS;
	for (int line = 0; line < GBA_HEIGHT; line++)
		g->shell.display.lines[line][window] = (int16_t)(sides.left[line] << 8 | sides.right[line]);
}
