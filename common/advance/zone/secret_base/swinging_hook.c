/* A hook that swings on a chain. A player hangs from it until they jump. If the first data byte is not 0 it
 * is half a swing ahead. Original: Task_SwingingHook. */
#include "advance/object/object.h"
#include "advance/player/rules.h"

enum { ANIM = 504, VARIANT = 1, TILES = 16, CHAIN_ANIM = 503, LINK = 1, PIVOT = 2, PIVOT_HEIGHT = 8 };
enum { MATRIX = 31, LINKS = 3, LINK_PERCENT = 90, HOOK_PERCENT = 110, CYCLE = 512, LAG = 126 };
/* What an arm is divided by, to give pixels. */
enum { DRAWN_BITS = 10, CATCH_SCALE = 950, HANG_SCALE_X = 780, HANG_SCALE_Y = 680 };
enum { REACH = 16, HANDS_RIGHT = -4, HANDS_LEFT = 6, HANDS_Y = 2 };
enum { REST_FRAMES = 20, LEAP_X = Q8(2), LEAP_Y = Q8(-5) };

struct hook {
	struct adv_look pivot, link;
	bool holds[2];
	uint8_t rest[2];
};

/* From the pivot along the chain. */
struct arm {
	int x, y;
};

extern const struct adv_kind adv_swinging_hook_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_task *t = adv_object_add(g, &adv_swinging_hook_kind, place, TILES, ANIM, VARIANT);
	struct hook *hook = ADV_STATE(struct hook, t);
	t->sprite.look.flags = ADV_AFFINE | ADV_DOUBLE_SIZE;
	t->sprite.look.matrix = MATRIX - (place->data[0] != 0);
	adv_next_matrix(g);
	hook->pivot = adv_prop_add(g, d, 1, CHAIN_ANIM, PIVOT, ADV_OBJECT_ORDER);
	hook->link = adv_prop_add(g, d, 1, CHAIN_ANIM, LINK, ADV_OBJECT_ORDER);
}

/* The chain's angle from straight down, and its direction, which is a little longer on the way back. */
static int swing(const struct game_state *g, const struct game_data *d, const struct adv_task *t,
                 struct arm *way)
{
	int time = (int)((g->stage.ticks * 8 / 3 + (t->place.data[0] ? CYCLE / 2 : 0)) % CYCLE);
	bool back = time > CYCLE / 2;
	if (back)
		time = CYCLE - time;
	int stretch = adv_fine_sin(d, 2 * time) >> 8;
	int turn = (adv_fine_sin(d, 2 * (time - LAG)) >> 7) / 2 * 2;
	*way = (struct arm){ adv_fine_sin(d, turn), adv_fine_cos(d, turn) + (back ? stretch : -stretch) };
	return turn;
}

static void extend(struct arm *arm, struct arm way, int percent)
{
	arm->x += way.x * percent / 100;
	arm->y += way.y * percent / 100;
}

static void drop_off(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	adv_player_cancel_moves(g, d, p);
	adv_halt(p);
	p->flags = (p->flags & ~(ADV_HELD | ADV_ON_OBJECT)) | ADV_IN_AIR;
	p->floor = ADV_NO_FLOOR;
	if (p->character == CHARACTER_AMY) {
		p->pose = ADV_POSE_AMY_JUMP;
		adv_player_resize(p, ADV_STANDING);
	} else {
		adv_roll_up(p);
	}
}

static void leap(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	drop_off(g, d, p);
	p->flags |= ADV_JUMPED;
	p->vy = LEAP_Y;
	if (p->held & ADV_SIDEWAYS) {
		adv_player_set(p, ADV_FACES_LEFT, p->held & BUTTON_LEFT);
		p->speed = p->vx = (int16_t)adv_forward(p, LEAP_X);
	}
}

/* False once the player has let go. */
static bool carry(struct game_state *g, const struct game_data *d, const struct adv_task *t,
                  struct adv_player *p, struct arm arm)
{
	if (p->flags & ADV_DEAD)
		return false;
	int hands = p->flags & ADV_FACES_LEFT ? HANDS_LEFT : HANDS_RIGHT;
	p->x = q8_from_px(t->place.x + arm.x / HANG_SCALE_X + hands);
	p->y = q8_from_px(t->place.y + arm.y / HANG_SCALE_Y + HANDS_Y);
	p->angle = 0;
	p->vy = 0;
	if (p->pressed & ADV_JUMP)
		leap(g, d, p);
	return !(p->pressed & ADV_JUMP);
}

static bool try_catch(struct game_state *g, const struct game_data *d, const struct adv_task *t,
                      struct adv_player *p, struct arm arm)
{
	if (!adv_player_within(p, adv_square_about(t->place.x + arm.x / CATCH_SCALE,
	                                           t->place.y + arm.y / CATCH_SCALE, REACH)))
		return false;
	adv_player_cancel_moves(g, d, p);
	adv_halt(p);
	p->flags |= ADV_HELD | ADV_ON_OBJECT;
	p->floor = adv_floor_of(t);
	p->powers |= ADV_ON_RAIL;
	p->pose = ADV_POSE_HANG;
	return true;
}

static void meet(struct game_state *g, const struct game_data *d, struct adv_task *t, struct adv_player *p,
                 struct arm arm)
{
	struct hook *hook = ADV_STATE(struct hook, t);
	int i = p->index;
	if (hook->holds[i]) {
		if (carry(g, d, t, p, arm))
			return;
		hook->holds[i] = false;
		hook->rest[i] = REST_FRAMES;
		p->flags &= ~ADV_HELD;
		p->powers &= ~ADV_ON_RAIL;
	} else if (!(p->flags & ADV_DEAD)) {
		if (hook->rest[i])
			hook->rest[i]--;
		else
			hook->holds[i] = try_catch(g, d, t, p, arm);
	}
}

static void shake_off(struct game_state *g, const struct game_data *d, const struct adv_task *t)
{
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (adv_stands_on(t, p)) {
			p->flags &= ~ADV_CURLED;
			drop_off(g, d, p);
		}
	}
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	const struct hook *hook = ADV_STATE(struct hook, t);
	int x = t->place.x;
	int y = t->place.y;
	if (adv_task_despawn_if_far(g, t)) {
		shake_off(g, d, t);
		return;
	}
	struct arm way;
	struct arm arm = { 0 };
	int turn = swing(g, d, t, &way);
	adv_prop_show(g, hook->pivot, x, y - PIVOT_HEIGHT);
	for (int i = 0; i < LINKS; i++) {
		extend(&arm, way, LINK_PERCENT);
		adv_prop_show(g, hook->link, x + (arm.x >> DRAWN_BITS), y + (arm.y >> DRAWN_BITS));
	}
	extend(&arm, way, HOOK_PERCENT);
	for (int i = 0; i < g->player_count; i++)
		meet(g, d, t, &g->player[i], arm);

	/* QUIRK(hook-priority): the original takes the number of a free matrix for the hook's priority, so
	 * whether scenery hides a hook depends on how many turned sprites came before it. */
	t->sprite.look.priority = adv_next_matrix(g) % 4;
	adv_sprite_step(g, d, &t->sprite);
	adv_sprite_place(g, &t->sprite, x + (arm.x >> DRAWN_BITS), y + (arm.y >> DRAWN_BITS));
	adv_sprite_transform(
		g, d, &t->sprite,
		(struct adv_pose_matrix){ (uint16_t)((-turn - 1) & (ADV_TURN - 1)), Q8(1), Q8(1) });
	adv_show_mirrored(g, &t->sprite);
}

static void drop(struct game_state *g, struct adv_task *t)
{
	adv_tiles_free(&g->video, ADV_STATE(struct hook, t)->link.tile);
	adv_tiles_free(&g->video, ADV_STATE(struct hook, t)->pivot.tile);
}

const struct adv_kind adv_swinging_hook_kind = {
	.name = "swinging-hook", .spawn = spawn, .step = step, .drop = drop, .heap_size = 184
};
