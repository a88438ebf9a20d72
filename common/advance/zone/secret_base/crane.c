/* A claw that hoists a player, hauls them to the right for as far as its third data byte says, drops them and
 * goes back. Original: CreateEntity_CraneClaw. */
#include "advance/object/object.h"
#include "advance/player/rules.h"

enum { WAITING, CLOSING, HOISTING, HAULING, PAUSING, RETURNING, LOWERING, SETTLING };
enum { OPEN, CLOSED, REOPENED, CABLE }; /* variants */
enum { ANIM = 498, TILES = 30, ORDER = 15, CABLE_TILES = 3, PULLEY_ANIM = 503, RIG_ORDER = 17 };
enum { CABLE_LENGTH = 48, HOLD_Y = 56, SPEED = 2, SHORT_FRAMES = 4, LONG_FRAMES = 31 };

struct crane {
	struct adv_look cable, pulley;
	int16_t travel;
	uint8_t time, player;
};

extern const struct adv_kind adv_crane_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_task *t = adv_object_add(g, &adv_crane_kind, place, TILES, ANIM, OPEN);
	struct crane *crane = ADV_STATE(struct crane, t);
	t->sprite.look.order = ORDER;
	crane->cable = adv_prop_add(g, d, CABLE_TILES, ANIM, CABLE, RIG_ORDER);
	crane->pulley = adv_prop_add(g, d, 1, PULLEY_ANIM, 0, RIG_ORDER);
}

static bool has_cable_out(unsigned phase)
{
	return phase < HAULING || phase > RETURNING;
}

/* How far the claw hangs below the pulley. */
static int depth(unsigned phase, int time)
{
	int to_go = (LONG_FRAMES - 1 - time) * CABLE_LENGTH / (LONG_FRAMES - 1);
	switch (phase) {
	case HOISTING: return to_go;
	case LOWERING: return CABLE_LENGTH - to_go;
	default: return has_cable_out(phase) ? CABLE_LENGTH : 0;
	}
}

/* Goes on to the next phase after so many frames; true if it did. */
static bool count_to(struct adv_task *t, int frames)
{
	struct crane *crane = ADV_STATE(struct crane, t);
	if (++crane->time < frames)
		return false;
	crane->time = 0;
	t->phase = t->phase == SETTLING ? WAITING : t->phase + 1;
	return true;
}

static void try_grab(struct game_state *g, const struct game_data *d, struct adv_task *t,
                     struct adv_player *p)
{
	if (!adv_sprite_touches(&t->sprite, t->place.x, t->place.y + CABLE_LENGTH, p))
		return;
	ADV_STATE(struct crane, t)->player = p->index;
	p->flags |= ADV_HELD;
	g->player[0].powers |= ADV_ON_RAIL; /* the leader's, whoever is grabbed */
	adv_sound(g, d, ADV_SONG_LIFT);
	t->sprite.variant = CLOSED;
	t->phase = CLOSING;
}

static void stop_in_pose(struct game_state *g, const struct game_data *d, struct adv_player *p, int pose)
{
	if (p->flags & ADV_DEAD)
		return;
	adv_halt(p);
	adv_player_cancel_moves(g, d, p);
	p->pose = (int8_t)pose;
}

static void release(struct game_state *g, const struct game_data *d, struct adv_task *t, struct adv_player *p)
{
	if (!(p->flags & ADV_DEAD))
		p->flags &= ~ADV_HELD;
	stop_in_pose(g, d, p, ADV_POSE_FALL_START);
	p->powers &= ~ADV_ON_RAIL;
	adv_sound_stop(g, d, ADV_SONG_LIFT);
	t->sprite.variant = REOPENED;
	t->phase = PAUSING;
}

static void carry(struct game_state *g, const struct game_data *d, struct adv_task *t, int x, int y)
{
	struct crane *crane = ADV_STATE(struct crane, t);
	struct adv_player *p = &g->player[crane->player];
	if (!(p->flags & ADV_DEAD)) {
		p->x = q8_from_px(x);
		p->y = q8_from_px(y + HOLD_Y);
	}
	if (t->phase != HAULING) {
		if (count_to(t, t->phase == CLOSING ? SHORT_FRAMES : LONG_FRAMES))
			stop_in_pose(g, d, p, ADV_POSE_HANG);
	} else if (crane->travel > adv_place_length(&t->place, 2)) {
		release(g, d, t, p);
	} else {
		crane->travel += SPEED;
	}
}

static void work(struct game_state *g, const struct game_data *d, struct adv_task *t, int x, int y)
{
	struct crane *crane = ADV_STATE(struct crane, t);
	switch (t->phase) {
	case WAITING:
		for (int i = 0; i < g->player_count && t->phase == WAITING; i++)
			try_grab(g, d, t, &g->player[i]);
		break;
	case CLOSING:
	case HOISTING:
	case HAULING: carry(g, d, t, x, y); break;
	case RETURNING:
		if (crane->travel)
			crane->travel -= SPEED;
		else
			t->phase = LOWERING;
		break;
	default: count_to(t, t->phase == SETTLING ? SHORT_FRAMES : LONG_FRAMES); break;
	}
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	const struct crane *crane = ADV_STATE(struct crane, t);
	bool cable_shows = has_cable_out(t->phase);
	int x = t->place.x + crane->travel;
	int y = t->place.y;
	int below = depth(t->phase, crane->time);
	work(g, d, t, x, y + below);
	if (!adv_object_stays_at(g, t, x, y + below))
		return;
	adv_step_and_show(g, d, &t->sprite);
	if (cable_shows) {
		adv_prop_show(g, crane->cable, x, y);
		adv_prop_show(g, crane->cable, x, y + below / 2);
	}
	adv_prop_show(g, crane->pulley, x, y);
}

static void drop(struct game_state *g, struct adv_task *t)
{
	adv_tiles_free(&g->video, ADV_STATE(struct crane, t)->cable.tile);
	adv_tiles_free(&g->video, ADV_STATE(struct crane, t)->pulley.tile);
}

const struct adv_kind adv_crane_kind = {
	.name = "crane", .spawn = spawn, .step = step, .drop = drop, .heap_size = 164
};
