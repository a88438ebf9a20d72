/* The boost's trail, aura, burst and gauge. The console can't blend as they need, so they are laid over the
 * finished picture. */
#include "advance/draw/view.h"
#include "advance/extra/wake.h"
#include "gba/video/colour.h"
#include "io/paint.h"

enum { TRAIL_COLOUR = 0x7CA5, TRAIL_HALF_WIDTH = 12 };
enum { GAUGE_X = 4, GAUGE_Y = 34, GAUGE_WIDTH = 7, GAUGE_STEPS = 100, GAUGE_PARTS = 3, LOW_GAUGE = 20 };

static struct adv_ds_point in_view(const struct game_view *view, int x, int y)
{
	return (struct adv_ds_point){ x - view->picture.left, y - view->picture.top };
}

/* `side` is 1 or -1. */
static struct adv_ds_point end_of(const struct game_view *view, const struct adv_trail_node *node, int side)
{
	int turn = (node->angle * 256 + adv_ds_arctan(node->dy, node->dx)) >> 4;
	int reach = side * TRAIL_HALF_WIDTH;
	return in_view(view, node->x + (reach * adv_ds_sin(turn) >> 12),
	               node->y + (-reach * adv_ds_cos(turn) >> 12));
}

/* It swells over the newest three tenths, and then fades. */
static uint8_t alpha_of(int segment, int count)
{
	int peak = 3 * count / 10;
	if (segment > peak)
		return (uint8_t)(18 - 17 * (segment - peak) / (count - peak));
	return (uint8_t)(peak ? 6 + 12 * segment / peak : 6);
}

static void add_trail(const struct game_view *view, const struct adv_wake *wake, struct adv_ds_layer *layer)
{
	struct adv_ds_triangle triangles[2 * ADV_TRAIL_SEGMENTS];
	size_t count = 0;
	for (int i = 0; i < wake->segments; i++) {
		const struct adv_trail_node *newer = &wake->trail[i], *older = newer + 1;
		struct adv_ds_point b = end_of(view, newer, -1), c = end_of(view, older, 1);
		uint8_t alpha = alpha_of(i, wake->segments);
		triangles[count++] = (struct adv_ds_triangle){ { end_of(view, newer, 1), b, c }, alpha };
		triangles[count++] = (struct adv_ds_triangle){ { c, b, end_of(view, older, -1) }, alpha };
	}
	adv_ds_fill(layer, triangles, count);
}

static const struct boost_art *art_of(const struct game_view *view)
{
	return view->data->boost ? &view->data->boost->art : adv_boost_art();
}

/* NULL once it has ended. */
static const struct boost_frame *frame_at(const struct boost_anim *anim, unsigned time)
{
	for (size_t i = 0; i < anim->frame_count; i = i + 1 < anim->frame_count ? i + 1 : anim->loop_to) {
		if (time < anim->frames[i].duration)
			return &anim->frames[i];
		time -= anim->frames[i].duration;
	}
	return NULL;
}

static void add_burst(const struct game_view *view, const struct adv_burst *burst, struct adv_ds_layer *layer)
{
	const struct boost_frame *frame = burst->age ? frame_at(&art_of(view)->burst, burst->age - 1U) : NULL;
	for (int half = 0; frame && half < 2; half++)
		adv_ds_stamp(layer, frame,
		             (struct adv_ds_pose){ in_view(view, burst->x, burst->y), burst->angle,
		                                   !burst->faces_left, half });
}

static void add_aura(const struct game_view *view, const struct adv_wake *wake, const struct adv_player *p,
                     struct adv_ds_layer *layer)
{
	const struct boost_frame *frame = frame_at(&art_of(view)->aura, wake->burst[0].age - 1U);
	const struct adv_track *moved = &wake->moved;
	uint8_t angle = adv_pose_angle(p);
	if (moved->dx != 0 || moved->dy != 0)
		angle = (uint8_t)(adv_ds_arctan(moved->dy, moved->dx) >> 8);
	else if (angle == 0 && p->flags & ADV_FACES_LEFT)
		angle = 128;
	if (frame)
		adv_ds_stamp(layer, frame,
		             (struct adv_ds_pose){ in_view(view, q8_to_px(moved->x), q8_to_px(moved->y)),
		                                   angle, true, false });
}

/* The colours of the cover's picture. */
enum { BEHIND = 0, SONIC = 0x001F, IN_FRONT = 0x7FFF };

/* Draws the scene again into `scratch` with only Sonic and what is in front of him, each in one colour. */
static void find_cover(struct game_view *view, const struct adv_look *sonic, struct gba_scene scene)
{
	uint16_t planes[GBA_COLOURS], sprites[GBA_COLOURS];
	for (int i = 0; i < GBA_COLOURS; i++) {
		planes[i] = i == 0 ? BEHIND : IN_FRONT;
		sprites[i] = i < 16 ? IN_FRONT : SONIC;
	}
	for (int i = 0; i < GBA_BACKGROUNDS; i++)
		if (scene.backgrounds[i].priority >= sonic->priority)
			scene.backgrounds[i] = (struct gba_background){ 0 };

	/* Sonic comes last, or his clear pixels would hand their priority on. */
	scene.sprite_count = 0;
	for (uint8_t is_sonic = 0; is_sonic < 2; is_sonic++) {
		for (size_t i = 0; i < view->piece_count; i++) {
			struct gba_sprite piece = view->pieces[i];
			bool his = (unsigned)(piece.tile - sonic->tile) < ADV_BODY_TILES;
			bool in_front = piece.priority != sonic->priority ? piece.priority < sonic->priority
			                                                  : view->orders[i] < sonic->order;
			if (piece.mode == GBA_SPRITE_WINDOW || his != is_sonic || !(his || in_front))
				continue;
			piece.palette = is_sonic;
			piece.priority = sonic->priority;
			view->sorted[scene.sprite_count++] = piece;
		}
	}
	scene.background_colours = planes;
	scene.sprite_colours = sprites;
	scene.effects = (struct gba_effects){ 0 };
	scene.line_effects = NULL;
	scene.split = (struct gba_split){ 0 };
	gba_compose(view->compositor, &scene, view->scratch);
}

/* Leaves the layer empty. */
static void lay_over(struct game_view *view, struct adv_ds_layer *layer)
{
	for (int i = layer->top * layer->width; i < layer->bottom * layer->width; i++) {
		struct adv_ds_dot dot = layer->dots[i];
		if (!dot.sprite && !dot.alpha)
			continue;
		layer->dots[i] = (struct adv_ds_dot){ 0 };
		if (view->scratch[i] == colour_from_15_bits(SONIC))
			dot.alpha = 0;
		if ((dot.sprite || dot.alpha) && view->scratch[i] != colour_from_15_bits(IN_FRONT))
			view->picture.pixels[i] = adv_ds_blend(view->picture.pixels[i], dot, TRAIL_COLOUR);
	}
}

/* A bar down the left side, between the clock and the lives. */
static void draw_gauge(const struct game_view *view, const struct game_state *g)
{
	const struct game_picture *picture = &view->picture;
	const struct gba_effects *effects = &g->video.effects;
	uint32_t fade = effects->effect == GBA_EFFECT_DARKEN ? (uint32_t)min32(effects->fade, 16) : 0;
	int full = ADV_BOOST_GAUGE_FULL, level = ((full - g->boost.spent) * GAUGE_STEPS + full - 1) / full;
	uint32_t colour = level <= LOW_GAUGE      ? PAINT_RGB(255, 64, 32)
	                  : g->player[0].boosting ? PAINT_RGB(255, 240, 96)
	                                          : PAINT_RGB(255, 176, 0);
	struct paint_surface whole = paint_surface_of(picture->pixels, picture->width, picture->height);
	struct paint_surface s = paint_part(&whole, view->framing.visible.left - view->framing.left + GAUGE_X,
	                                    view->framing.visible.top - view->framing.top + GAUGE_Y,
	                                    GAUGE_WIDTH, GAUGE_STEPS + 2);
	paint_fill(&s, 0, 0, s.width, s.height, PAINT_FADED(PAINT_BLACK, 160));
	paint_outline(&s, 0, 0, s.width, s.height, PAINT_BLACK);
	paint_fill(&s, 1, 1 + GAUGE_STEPS - level, s.width - 2, level, colour_darken(colour, fade));
	for (int i = 1; i < GAUGE_PARTS; i++)
		paint_fill(&s, 1, 1 + i * GAUGE_STEPS / GAUGE_PARTS, s.width - 2, 1,
		           PAINT_FADED(PAINT_BLACK, 128));
}

void adv_draw_boost(struct game_view *view, const struct game_state *g, const struct gba_scene *scene)
{
	const struct adv_wake *wake = &g->boost.wake;
	const struct adv_player *p = &g->player[0];
	struct adv_ds_layer layer = { .dots = view->dots,
		                      .width = view->picture.width,
		                      .height = view->picture.height };
	for (int i = 0; i < ADV_BURSTS; i++)
		add_burst(view, &wake->burst[i], &layer);
	if (p->boosting)
		add_aura(view, wake, p, &layer);
	add_trail(view, wake, &layer);
	if (layer.top < layer.bottom) {
		find_cover(view, &p->body.look, *scene);
		lay_over(view, &layer);
	}
	if (g->setup.extras & EXTRA_BOOST_GAUGE && p->character == CHARACTER_SONIC && view->shows_hud)
		draw_gauge(view, g);
}
