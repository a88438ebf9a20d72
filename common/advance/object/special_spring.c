/* The spring that throws the leader off the top of the screen and into a special stage.
 * Original: Task_SpecialSpringMain. */
#include "advance/engine/mode.h"
#include "advance/object/object.h"
#include "advance/player/player.h"

enum { WAITING, LIFTING };
enum { FIRING, AT_REST }; /* variants */
enum { ANIM = 572, TILES = 24, SPEED = Q8(7.5), GONE_ABOVE = 128 };

struct special_spring {
	int16_t camera_x, camera_y; /* held there during the lift */
};

extern const struct adv_kind adv_special_spring_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	if (g->setup.time_attack)
		return;
	adv_sprite_step(g, d,
	                &adv_object_add(g, &adv_special_spring_kind, place, TILES, ANIM, AT_REST)->sprite);
}

static bool fire(struct game_state *g, const struct game_data *d, struct adv_task *t, struct adv_player *p)
{
	bool trodden = adv_object_block(g, d, t, p) & ADV_MET_TOP;
	if (!trodden && (p->flags & ADV_DEAD || !adv_solid_hammered(t, t->place.x, t->place.y, p)))
		return false;
	adv_player_land(g, d, p);
	adv_launch(g, d, p, adv_spring_speed(-SPEED, !trodden), ADV_POSE_SPRING);
	adv_sprite_play(&t->sprite, ANIM, FIRING);
	adv_sound(g, d, ADV_SONG_SPRING);
	return true;
}

/* Returns whether the leader has gone. The act will be made again with the spring as its checkpoint. */
static bool lift(struct game_state *g, const struct game_data *d, struct adv_task *t, struct adv_player *p)
{
	const struct special_spring *spring = ADV_STATE(struct special_spring, t);
	g->camera.x = spring->camera_x;
	g->camera.y = spring->camera_y;
	p->y -= SPEED;
	if (adv_player_py(p) >= g->camera.y - GONE_ABOVE)
		return false;
	g->shell.return_x = p->restart_x;
	g->shell.return_y = p->restart_y;
	p->restart_x = t->place.x;
	p->restart_y = t->place.y;
	adv_mode_enter(g, d, ADV_MODE_SPECIAL_STAGE);
	return true;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct special_spring *spring = ADV_STATE(struct special_spring, t);
	struct adv_player *leader = &g->player[0];
	if (!adv_object_stays(g, t))
		return;
	if (t->phase == WAITING && t->sprite.variant == FIRING && t->sprite.ended)
		adv_sprite_play(&t->sprite, ANIM, AT_REST);
	if (g->player_count > 1)
		fire(g, d, t, &g->player[1]);
	if (t->phase == LIFTING && g->stage.special_seen) {
		if (!adv_sprite_step(g, d, &t->sprite)) {
			adv_sprite_play(&t->sprite, ANIM, AT_REST);
			adv_sprite_step(g, d, &t->sprite);
			t->phase = WAITING;
		}
		adv_show(g, &t->sprite);
		return;
	}
	if (t->phase == LIFTING) {
		if (lift(g, d, t, leader))
			return;
	} else if (fire(g, d, t, leader)) {
		t->phase = LIFTING;
		*spring = (struct special_spring){ g->camera.x, g->camera.y };
		leader->flags |= g->stage.special_seen ? 0 : ADV_HELD;
		g->stage.clock_stopped |= !g->stage.special_seen;
	}
	adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_special_spring_kind = {
	.name = "special-spring", .spawn = spawn, .step = step, .heap_size = 64
};
