/* The leader of another run, drawn from that run's own tiles and colours. */
#include <stdlib.h>

#include "advance/draw/view.h"
#include "advance/engine/mode.h"
#include "advance/game.h"
#include "gba/video/colour.h"
#include "io/paint.h"

enum { OPACITY = 140, POINTER = 6, REACH = 64 };

static uint16_t colour_missing_from(const uint16_t colours[GBA_COLOURS])
{
	bool used[GBA_COLOURS + 1] = { 0 };
	for (int i = 0; i < GBA_COLOURS; i++)
		used[min32(colours[i] & 0x7FFF, GBA_COLOURS)] = true;
	uint16_t colour = 0;
	while (colour < GBA_COLOURS && used[colour])
		colour++;
	return colour;
}

static void add(struct game_view *view, const struct game_state *ghost, struct adv_look look)
{
	look.flags &= ~(ADV_BLENDED | ADV_WINDOW);
	adv_place_look(view, &ghost->video, &look);
	adv_draw_frame(view, &ghost->video, &look);
}

static void draw_body(struct game_view *view, const struct game_state *ghost, const struct paint_surface *s)
{
	const struct adv_player *p = &ghost->player[0];
	uint16_t backdrop[GBA_COLOURS] = { colour_missing_from(ghost->video.sprite_colours) };
	view->piece_count = 0;
	add(view, ghost, p->body.look);
	if (p->character == CHARACTER_TAILS && p->pose == ADV_POSE_BALL)
		add(view, ghost, p->tails.look);
	struct gba_scene scene = { .background_colours = backdrop,
		                   .sprite_colours = ghost->video.sprite_colours,
		                   .sprite_tiles = { view->data->rom.bytes, ghost->video.tiles },
		                   .sprites = view->pieces,
		                   .sprite_count = view->piece_count };
	gba_compose(view->compositor, &scene, view->scratch);

	const uint32_t *pixel = view->scratch, clear = colour_from_15_bits(backdrop[0]);
	for (int y = 0; y < s->height; y++)
		for (int x = 0; x < s->width; x++, pixel++)
			if (*pixel != clear)
				paint_dot(s, x, y, PAINT_FADED(*pixel, OPACITY));
}

/* An arrowhead whose tip is on the edge nearest to (x, y), which lies outside. */
static void point_to(const struct paint_surface *s, int x, int y)
{
	int tip_x = clamp32(x, 0, s->width - 1), tip_y = clamp32(y, 0, s->height - 1);
	bool sideways = abs(x - tip_x) >= abs(y - tip_y);
	int dx = sideways ? (x < 0 ? 1 : -1) : 0, dy = sideways ? 0 : (y < 0 ? 1 : -1);
	for (int back = 0; back <= POINTER; back++)
		for (int aside = -back; aside <= back; aside++)
			paint_dot(s, tip_x + back * dx + aside * dy, tip_y + back * dy + aside * dx,
			          back == POINTER || abs(aside) == back ? PAINT_BLACK : PAINT_WHITE);
}

void adv_draw_ghost(struct game_view *view, const struct game_state *ghost)
{
	const struct game_picture *picture = &view->picture;
	const struct adv_player *p = &ghost->player[0];
	if (!view->in_act || !adv_in_act(ghost) || ghost->video.scenery.level != view->level ||
	    p->flags & ADV_HIDDEN)
		return;
	struct paint_surface s = paint_surface_of(picture->pixels, picture->width, picture->height);
	int x = adv_player_px(p) - picture->left, y = adv_player_py(p) - picture->top;
	if (x > -REACH && x < s.width + REACH && y > -REACH && y < s.height + REACH)
		draw_body(view, ghost, &s);
	if (!(p->flags & ADV_DEAD) && (x < 0 || x >= s.width || y < 0 || y >= s.height))
		point_to(&s, x, y);
}
