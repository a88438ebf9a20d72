/* The hit boxes of players, objects and enemies. A box's outline is its outermost pixels. */
#include "advance/enemy/combat.h"
#include "advance/overlay/overlay.h"

#define BODY_COLOUR PAINT_RGB(64, 160, 255)
#define ATTACK_COLOUR PAINT_RGB(255, 32, 32)
#define THING_COLOUR PAINT_RGB(0, 255, 64)
#define SECOND_COLOUR PAINT_RGB(255, 160, 0)
#define SIZE_COLOUR PAINT_RGB(255, 255, 255)
enum { INSIDE_OPACITY = 56 };

static void outline(const struct adv_sheet *sheet, struct adv_rect r, uint32_t colour)
{
	paint_outline(&sheet->surface, r.left - sheet->left, r.top - sheet->top, r.right - r.left + 1,
	              r.bottom - r.top + 1, colour);
}

static void draw(const struct adv_sheet *sheet, struct adv_rect r, uint32_t colour)
{
	paint_fill(&sheet->surface, r.left - sheet->left, r.top - sheet->top, r.right - r.left + 1,
	           r.bottom - r.top + 1, PAINT_FADED(colour, INSIDE_OPACITY));
	outline(sheet, r, colour);
}

static void draw_task(const struct adv_sheet *sheet, const struct adv_task *t)
{
	const struct adv_video *video = &sheet->g->video;
	const struct adv_sprite *s = &t->sprite;
	int x = video->scenery.x + s->look.x, y = video->scenery.y + s->look.y;
	for (int i = 0; i < ADV_BOX_COUNT; i++)
		if (s->has_box[i])
			draw(sheet, adv_rect_at(s->box[i], x, y),
			     i == ADV_BOX_BODY ? THING_COLOUR : SECOND_COLOUR);
}

static void draw_player(const struct adv_sheet *sheet, const struct adv_player *p)
{
	if (p->flags & ADV_DEAD)
		return;
	outline(sheet, adv_player_outline(p, 0, 0), SIZE_COLOUR);
	if (p->body.has_box[ADV_BOX_BODY])
		draw(sheet, adv_hit_box(p, ADV_BOX_BODY), BODY_COLOUR);
	if (p->boosting)
		draw(sheet, adv_rect_at(ADV_BOOST_BOX, adv_player_px(p), adv_player_py(p)), ATTACK_COLOUR);
	else if (adv_is_attacking(p))
		draw(sheet, adv_hit_box(p, ADV_BOX_ATTACK), ATTACK_COLOUR);
}

void adv_overlay_boxes(const struct adv_sheet *sheet)
{
	const struct game_state *g = sheet->g;
	const struct adv_task *slot = g->tasks.slot;
	for (unsigned at = slot[ADV_TASK_HEAD].next; at != ADV_TASK_TAIL; at = slot[at].next)
		draw_task(sheet, &slot[at]);
	for (int i = g->player_count - 1; i >= 0; i--)
		draw_player(sheet, &g->player[i]);
}
