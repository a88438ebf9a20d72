/* A bar, drawn by the planes, that a falling player catches and moves along hand over hand.
 * Original: hang_bar.c. */
#include "advance/object/object.h"
#include "advance/player/player.h"

enum { PRIORITY = 0x8000, POSE_HANGING = 35, POSE_MOVING = 36, SPEED = Q8(2) };
enum { CATCH_Y = 18, HANG_Y = 16, DROP_Y = 22 }; /* the player's centre, below the bar */

struct bar {
	q8 x[2]; /* of each player who hangs */
	bool holds[2];
};

extern const struct adv_kind adv_hang_bar_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	adv_task_place(g, &adv_hang_bar_kind, PRIORITY, place);
}

static struct adv_rect area(const struct adv_place *place)
{
	struct adv_rect rect = adv_place_offset_area(place);
	rect.right++;
	rect.bottom++;
	return rect;
}

/* Poses the player by the pad, and returns their speed along the bar. */
static int steer(struct adv_player *p)
{
	int speed = p->held & BUTTON_RIGHT ? SPEED : p->held & BUTTON_LEFT ? -SPEED : 0;
	p->pose = speed ? POSE_MOVING : POSE_HANGING;
	if (speed)
		adv_player_set(p, ADV_FACES_LEFT, speed < 0);
	return speed;
}

static bool try_catch(struct game_state *g, const struct game_data *d, const struct adv_place *place,
                      struct adv_player *p)
{
	if (p->vy <= 0 || !adv_player_within(p, area(place)))
		return false;
	adv_player_cancel_moves(g, d, p);
	p->angle = 0;
	p->flags = (p->flags & ~(ADV_IN_AIR | ADV_ROLL_JUMP)) | ADV_HELD;
	p->powers |= ADV_ON_RAIL;
	steer(p);
	p->y = q8_from_px(place->y + CATCH_Y);
	adv_player_resize(p, ADV_STANDING);
	return true;
}

/* False once the player has let go or passed an end. */
static bool hold(struct game_state *g, const struct game_data *d, const struct adv_place *place,
                 struct adv_player *p, q8 last_x)
{
	int speed = steer(p);
	if (speed)
		p->x = last_x + speed;
	p->y = q8_from_px(place->y + HANG_Y);
	struct adv_rect span = area(place);
	if (!(p->pressed & BUTTON_A) && adv_rect_holds(span, adv_player_px(p), span.top))
		return true;
	adv_player_cancel_moves(g, d, p);
	p->flags = (p->flags & ~(ADV_HELD | ADV_ROLL_JUMP)) | ADV_CURLED | ADV_IN_AIR;
	p->powers &= ~ADV_ON_RAIL;
	p->pose = ADV_POSE_FALL_START;
	p->y = q8_from_px(place->y + DROP_Y);
	p->speed = p->vx = (int16_t)speed;
	p->vy = 0;
	return false;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct bar *bar = ADV_STATE(struct bar, t);
	for (int i = 0; i < g->player_count; i++) {
		struct adv_player *p = &g->player[i];
		if (p->flags & ADV_DEAD)
			bar->holds[i] = false;
		else if (bar->holds[i])
			bar->holds[i] = hold(g, d, &t->place, p, bar->x[i]);
		else
			bar->holds[i] = try_catch(g, d, &t->place, p);
		bar->x[i] = p->x;
	}
	if (!bar->holds[0] && !bar->holds[1])
		adv_task_despawn_if_far(g, t);
}

const struct adv_kind adv_hang_bar_kind = {
	.name = "hang-bar", .spawn = spawn, .step = step, .area = area, .heap_size = 72
};
