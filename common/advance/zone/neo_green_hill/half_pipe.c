/* The two mouths of a half-pipe. A player who runs in fast enough rides up its far wall and down again, which
 * is only a curve laid over level ground. Original: half_pipe.c. */
#include <stdlib.h>

#include "advance/object/object.h"

enum { LEFT_MOUTH = 28 };
enum { LENGTH = 672, RANGE = 800, SLOWEST = Q8(2.25), STEEPEST = Q8(6) };

struct mouth {
	q8 ground; /* under the last player to run in */
};

extern const struct adv_kind adv_half_pipe_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	adv_task_place(g, &adv_half_pipe_kind, ADV_PRIORITY_OBJECT, place);
}

/* Up to 96 pixels in the middle, at a speed of 6.25 or more. */
static q8 height_at(const struct game_data *d, int along, int vx)
{
	if (along < 0 || along >= LENGTH)
		return 0;
	int vigour = min32(adv_sin(d, min32((abs(vx) - SLOWEST) / 4, ADV_TURN / 4)), Q8(1));
	int from_mouth = along < LENGTH / 2 ? along : along - LENGTH;
	int turn = from_mouth * ADV_TURN * 64 / LENGTH >> 6;
	return q8_mul(Q8(48) + (-3 * adv_fine_cos(d, turn) >> 2), vigour);
}

static bool is_on_wall(const struct adv_player *p)
{
	return p->pose >= ADV_POSE_HALF_PIPE && p->pose <= ADV_POSE_HALF_PIPE_LAST;
}

static void ride(struct adv_player *p, q8 ground, q8 height)
{
	if (!(p->flags & ADV_CURLED) && !p->attack && (p->pose == ADV_POSE_WALK || is_on_wall(p)))
		p->pose = (int8_t)(height < Q8(8)
		                           ? ADV_POSE_WALK
		                           : ADV_POSE_HALF_PIPE + (height >= Q8(24)) + (height >= Q8(48)));
	p->flags &= ~ADV_IN_AIR;
	p->vy = 0;
	p->y += clamp32(ground - height - q8_from_px(p->half_height) - p->y, -STEEPEST, STEEPEST);
}

/* Each mouth stays for as long as the camera is over the pipe. */
static bool is_far(const struct game_state *g, const struct adv_place *place, int way)
{
	int x = place->x - g->camera.x;
	return x < (way > 0 ? -RANGE : -ADV_SPAWN_MARGIN) ||
	       x > GBA_WIDTH + (way > 0 ? ADV_SPAWN_MARGIN : RANGE) ||
	       adv_out_of_range(g, g->camera.x, place->y);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct mouth *mouth = ADV_STATE(struct mouth, t);
	int way = t->place.number == LEFT_MOUTH ? 1 : -1;
	if (is_far(g, &t->place, way)) {
		g->player[0].flags &= ~ADV_ON_HALF_PIPE;
		adv_task_despawn(g, t);
		return;
	}
	struct adv_rect zone = adv_place_offset_area(&t->place);
	for (int i = 0; i < g->player_count; i++) {
		struct adv_player *p = &g->player[i];
		if (adv_player_within(p, zone)) {
			bool enters = way * p->vx > SLOWEST && !(p->flags & ADV_IN_AIR) && !p->attack;
			adv_player_set(p, ADV_ON_HALF_PIPE, enters);
			if (enters)
				mouth->ground = p->y + q8_from_px(p->half_height);
			continue;
		}
		int along = adv_player_px(p) - (way > 0 ? zone.right + 1 : zone.left - LENGTH);
		if (!(p->flags & ADV_ON_HALF_PIPE) || (way > 0 ? along < 0 : along >= LENGTH))
			continue;
		if (p->flags & ADV_DEAD)
			return;
		if (abs(p->vx) < SLOWEST || p->pressed & BUTTON_A) {
			p->flags &= ~ADV_ON_HALF_PIPE;
			if (is_on_wall(p))
				p->pose = ADV_POSE_WALK;
		} else if (way * p->vx > 0) {
			ride(p, mouth->ground, height_at(d, along, p->vx));
		}
	}
}

const struct adv_kind adv_half_pipe_kind = {
	.name = "half-pipe", .spawn = spawn, .step = step, .area = adv_place_offset_area, .heap_size = 36
};
