/* Tails following Sonic: he repeats the leader's buttons a little later, and flies back when left behind. */
#include "advance/player/rules.h"

enum { FOLLOWING, FALLING, RETURNING };
enum { LAG = 20, CLOSE = Q8(16), LEFT_BELOW = Q8(80), LEASH = 256, HOVER_ABOVE = 48, DROP_RANGE = 32 };

static bool is_at_ease(const struct adv_player *p)
{
	uint32_t busy =
		ADV_IN_AIR | ADV_POSED | ADV_ON_HALF_PIPE | ADV_REVVING | ADV_FORCED_ROLL | ADV_ON_OBJECT;
	return p->speed == 0 && p->attack == 0 && !(p->flags & busy) &&
	       (p->pose == ADV_POSE_WALK || p->pose == ADV_POSE_IDLE);
}

static unsigned head_for_leader(struct adv_player *p, const struct adv_player *leader, unsigned held)
{
	q8 ahead = leader->x - p->x;
	if (abs(ahead) <= CLOSE)
		held &= ~ADV_SIDEWAYS;
	else if (!(held & BUTTON_DOWN))
		held = (held & ~ADV_SIDEWAYS) | (ahead > 0 ? BUTTON_RIGHT : BUTTON_LEFT);

	if (!(held & ADV_SIDEWAYS) && is_at_ease(p) && (p->flags ^ leader->flags) & ADV_FACES_LEFT) {
		p->flags ^= ADV_FACES_LEFT;
		p->pose = ADV_POSE_FACE_ABOUT;
	}
	return held;
}

static void choose_buttons(const struct game_state *g, struct adv_player *p)
{
	const struct adv_player *leader = &g->player[0];
	if (p->flags & ADV_NO_CONTROL) {
		adv_player_take_input(p, p->held, 0);
		return;
	}
	unsigned held = adv_held_ago(g, LAG);
	if (adv_on_floor(p))
		held = head_for_leader(p, leader, held);
	unsigned pressed = held & ~p->held;

	q8 below = adv_downward(p, p->y - leader->y);
	bool in_air = p->flags & ADV_IN_AIR;
	if (in_air && p->air_move == 0 && p->vy <= 0)
		held |= below > -CLOSE ? ADV_JUMP : 0;
	else if (below > (in_air ? 0 : LEFT_BELOW))
		pressed |= ADV_JUMP;
	adv_player_take_input(p, held, pressed);
}

/* The nearest place to `at` that is within the leash of a screen's span along one axis. */
static q8 leashed(q8 at, int screen_start, int screen_size)
{
	int px = clamp32(q8_to_px(at), screen_start - LEASH, screen_start + screen_size + LEASH);
	return px == q8_to_px(at) ? at : q8_from_px(px);
}

static void start_returning(struct game_state *g, const struct game_data *d, struct adv_task *t,
                            struct adv_player *p)
{
	t->phase = RETURNING;
	adv_player_breathe_in(g, d, p);
	p->pose = (int8_t)adv_dry_or_wet(p, ADV_POSE_FLY, ADV_POSE_PADDLE);
	p->flags &= ~ADV_PUSHING;
}

static void follow(struct game_state *g, const struct game_data *d, struct adv_task *t, struct adv_player *p)
{
	if (p->flags & ADV_DEAD) {
		t->phase = FALLING;
		adv_player_begin_dying(g, d, p);
		return;
	}
	choose_buttons(g, p);
	adv_player_soak(g, d, p);
	adv_player_tune(p);
	if (leashed(p->x, g->camera.x, GBA_WIDTH) != p->x || leashed(p->y, g->camera.y, GBA_HEIGHT) != p->y) {
		start_returning(g, d, t, p);
		p->flags |= ADV_DEAD; /* which keeps objects and enemies off him */
	} else if (!(p->flags & ADV_HELD)) {
		adv_moves_of(p)->step(g, d, p);
	}
}

static void rejoin(struct game_state *g, const struct game_data *d, struct adv_task *t, struct adv_player *p)
{
	adv_player_cancel_moves(g, d, p);
	adv_halt(p);
	p->pose = ADV_POSE_FLY_DROP;
	p->flags &= ~(ADV_CURLED | ADV_ROLL_JUMP | ADV_FORCED_ROLL | ADV_HIDDEN | ADV_POSED | ADV_DEAD |
	              ADV_NO_CONTROL | ADV_HELD | ADV_ON_OBJECT);
	p->floor = ADV_NO_FLOOR;
	t->phase = FOLLOWING;
}

static void fly_back(struct game_state *g, const struct game_data *d, struct adv_task *t,
                     struct adv_player *p)
{
	const struct adv_player *leader = &g->player[0];
	adv_player_soak(g, d, p);
	p->layer = leader->layer ^ (leader->flags & ADV_GRINDING ? ADV_LAYER_BACK : 0);
	p->pose = (int8_t)adv_dry_or_wet(p, ADV_POSE_FLY, ADV_POSE_PADDLE);
	p->x = leashed(p->x, g->camera.x, GBA_WIDTH);
	p->y = leashed(p->y, g->camera.y, GBA_HEIGHT);

	int dx = adv_player_px(leader) - adv_player_px(p);
	int dy = adv_player_py(leader) - adv_downward(p, HOVER_ABOVE) - adv_player_py(p);
	if (abs(dx) < DROP_RANGE && abs(dy) < DROP_RANGE && adv_sense_room(g, d, p, 0) >= 0) {
		rejoin(g, d, t, p);
		return;
	}
	if (abs(dx) > 1) {
		adv_player_set(p, ADV_FACES_LEFT, dx < 0);
		p->x += adv_forward(p, Q8(2));
	}
	p->y += q8_from_px(clamp32(dy, -1, 1));
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_player *p = &g->player[1];
	if (t->phase != FALLING) {
		(t->phase == FOLLOWING ? follow : fly_back)(g, d, t, p);
		adv_player_end_frame(g, d, p);
	} else if (!adv_player_fall_dead(g, d, p)) {
		p->x = q8_from_px(g->camera.x - LEASH);
		p->y = q8_from_px(g->camera.y - LEASH);
		p->body.look.priority = 2;
		p->flags &= ~ADV_DEAD;
		start_returning(g, d, t, p);
	}
}

const struct adv_kind adv_follower_kind = {
	.name = "follower", .step = step, .drop = adv_player_drop, .heap_size = 8
};
