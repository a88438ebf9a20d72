/* The hitboxes of players, objects, enemies and rings. A box's outline is its outermost pixels. */
#include "advance/overlay/overlay.h"
#include "advance/ring/rings.h"

#define SIZE_COLOUR PAINT_RGB(255, 255, 255)
#define BODY_COLOUR PAINT_RGB(32, 128, 255)
#define ATTACK_COLOUR PAINT_RGB(255, 64, 255)
#define OBJECT_COLOUR PAINT_RGB(0, 255, 64)
#define ENEMY_COLOUR PAINT_RGB(255, 32, 32)
#define SECOND_COLOUR PAINT_RGB(255, 144, 0)
#define RING_COLOUR PAINT_RGB(255, 240, 0)
#define TRIGGER_COLOUR PAINT_RGB(0, 255, 255)
enum { INSIDE_OPACITY = 56, HALO_OPACITY = 112, RING_SIZE = 16 };

/* With a dark halo, to stand out on sky and sand alike. */
static void outline(const struct adv_sheet *sheet, struct adv_rect r, uint32_t colour)
{
	int x = r.left - sheet->left, y = r.top - sheet->top;
	int width = r.right - r.left + 1, height = r.bottom - r.top + 1;
	paint_outline(&sheet->surface, x - 1, y - 1, width + 2, height + 2,
	              PAINT_FADED(PAINT_BLACK, HALO_OPACITY));
	paint_outline(&sheet->surface, x, y, width, height, colour);
}

static void draw(const struct adv_sheet *sheet, struct adv_rect r, uint32_t colour)
{
	paint_fill(&sheet->surface, r.left - sheet->left, r.top - sheet->top, r.right - r.left + 1,
	           r.bottom - r.top + 1, PAINT_FADED(colour, INSIDE_OPACITY));
	outline(sheet, r, colour);
}

/* A sprite keeps its boxes while it is hidden, but they no longer count. */
static bool is_shown(const struct adv_video *video, const struct adv_look *look)
{
	for (const struct adv_look *shown = video->shown; shown < video->shown + video->shown_count; shown++)
		if (shown->tile == look->tile &&
		    (shown->type == ADV_SHOWN_PIECE || (shown->x == look->x && shown->y == look->y)))
			return true;
	return false;
}

/* Boxes hang on a sprite's anchor. For a turned one this undoes adv_sprite_transform. */
static void find_anchor(const struct adv_sheet *sheet, const struct adv_look *look, int *x, int *y)
{
	const struct adv_video *video = &sheet->g->video;
	const struct adv_frame *frame = adv_frame_of(&sheet->d->sprites, look->anim, look->frame);
	*x = video->scenery.x + look->x;
	*y = video->scenery.y + look->y;
	if (!(look->flags & ADV_AFFINE) || !frame)
		return;
	const int16_t *matrix = video->matrix[look->matrix % ADV_MATRICES];
	int dx = frame->anchor_x - frame->width / 2, dy = frame->anchor_y - frame->height / 2;
	*x += frame->width / 2 + q8_to_px(matrix[0] * dx - matrix[1] * dy);
	*y += frame->height / 2 + q8_to_px(matrix[1] * dx + matrix[0] * dy);
}

static void draw_sprite(const struct adv_sheet *sheet, const struct adv_kind *kind,
                        const struct adv_sprite *s)
{
	int x, y;
	find_anchor(sheet, &s->look, &x, &y);
	if (s->has_hitbox[ADV_HITBOX_BODY])
		draw(sheet, adv_rect_at(s->hitbox[ADV_HITBOX_BODY], x, y),
		     kind->of_enemy ? ENEMY_COLOUR : OBJECT_COLOUR);
	if (s->has_hitbox[ADV_HITBOX_ATTACK])
		draw(sheet, adv_rect_at(s->hitbox[ADV_HITBOX_ATTACK], x, y), SECOND_COLOUR);
}

static void draw_task(const struct adv_sheet *sheet, const struct adv_task *t)
{
	const struct adv_kind *kind = adv_task_kind(t);
	const struct adv_video *video = &sheet->g->video;
	if (kind->area)
		outline(sheet, kind->area(&t->place), TRIGGER_COLOUR);
	if (t->sprite.look.type == ADV_SHOWN_FRAME && kind != &adv_lost_rings_kind &&
	    is_shown(video, &t->sprite.look))
		draw_sprite(sheet, kind, &t->sprite);
	if (kind->second_floor_shift && is_shown(video, &adv_second_solid(t)->look))
		draw_sprite(sheet, kind, adv_second_solid(t));
	struct adv_sprite parts[ADV_MAX_PARTS];
	for (size_t i = kind->parts ? kind->parts(sheet->g, t, parts) : 0; i-- > 0;)
		draw_sprite(sheet, kind, &parts[i]);
}

static void draw_ring(const struct adv_sheet *sheet, int x, int y)
{
	outline(sheet, (struct adv_rect){ x - RING_SIZE / 2, y - RING_SIZE, x + RING_SIZE / 2, y },
	        RING_COLOUR);
}

static void draw_rings(const struct adv_sheet *sheet)
{
	const struct game_state *g = sheet->g;
	const struct adv_entities *rings = &adv_level_of(g, sheet->d)->list[ADV_LIST_RINGS];
	int right = sheet->left + sheet->surface.width + RING_SIZE,
	    bottom = sheet->top + sheet->surface.height + RING_SIZE;
	for (int y = sheet->top >> 8; y * ADV_REGION_PX < bottom && !g->stage.spawning_stopped; y++) {
		for (int x = (sheet->left - RING_SIZE) >> 8; x * ADV_REGION_PX < right; x++) {
			struct adv_region region = adv_region_at(rings, (unsigned)x, (unsigned)y);
			for (unsigned i = region.first; i < region.first + region.count; i++)
				if (!adv_ring_is_taken(&g->rings, i))
					draw_ring(sheet, rings->entity[i].x, rings->entity[i].y);
		}
	}
	for (int i = 0; i < ADV_MAX_LOST_RINGS; i++)
		if (g->items.lost_rings >> i & 1)
			draw_ring(sheet, q8_to_px(g->pools.lost_ring[i].x),
			          q8_to_px(g->pools.lost_ring[i].y));
}

static void draw_player(const struct adv_sheet *sheet, const struct adv_player *p)
{
	if (p->flags & ADV_DEAD)
		return;
	outline(sheet, adv_player_outline(p, 0, 0), SIZE_COLOUR);
	if (p->body.has_hitbox[ADV_HITBOX_BODY])
		draw(sheet, adv_player_hitbox(p, ADV_HITBOX_BODY), BODY_COLOUR);
	if (p->boosting)
		draw(sheet, adv_rect_at(ADV_BOOST_BOX, adv_player_px(p), adv_player_py(p)), ATTACK_COLOUR);
	else if (adv_is_attacking(p))
		draw(sheet, adv_player_hitbox(p, ADV_HITBOX_ATTACK), ATTACK_COLOUR);
}

void adv_overlay_boxes(const struct adv_sheet *sheet)
{
	const struct game_state *g = sheet->g;
	const struct adv_task *slot = g->tasks.slot;
	draw_rings(sheet);
	for (unsigned at = slot[ADV_TASK_HEAD].next; at != ADV_TASK_TAIL; at = slot[at].next)
		draw_task(sheet, &slot[at]);
	for (int i = g->player_count - 1; i >= 0; i--)
		draw_player(sheet, &g->player[i]);
}
