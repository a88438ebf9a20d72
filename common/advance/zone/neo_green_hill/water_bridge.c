/* An arch of water, half a sine wave across its zone, that sweeps a player over to the right, and the foam
 * where it comes down. Original: Task_WaterBridge, Task_WaterBridgeSplash. */
#include "advance/object/object.h"
#include "advance/player/player.h"

enum { SPRAY_ANIM = 474, SPRAY_TILES = 18, FOAM_ANIM = 473, FOAM_TILES = 49, ORDER = 15 };
enum { DEPTH = 32, CURRENT = Q8(0.25), FASTEST = Q8(8) };

extern const struct adv_kind adv_water_bridge_kind, adv_water_bridge_splash_kind;

static void bring_forward(struct adv_task *t)
{
	t->sprite.look.order = ORDER;
	t->sprite.look.priority = 1;
}

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	bring_forward(adv_object_add(g, &adv_water_bridge_kind, place, SPRAY_TILES, SPRAY_ANIM, 0));
}

static void spawn_foam(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	bring_forward(adv_object_add(g, &adv_water_bridge_splash_kind, place, FOAM_TILES, FOAM_ANIM, 0));
}

/* `slope` is the arch's fall in a pixel, times 65,536. */
static void sweep(struct game_state *g, const struct game_data *d, struct adv_player *p, int slope)
{
	if (!(p->flags & ADV_ON_HALF_PIPE))
		adv_audio_start_or_change(&g->audio, &d->audio, ADV_SONG_SPLASH);
	int speed = clamp32((p->flags & ADV_IN_AIR ? p->vx : p->speed) + CURRENT, -FASTEST, FASTEST);
	p->speed = p->vx = (int16_t)speed;
	p->vy = (int16_t)clamp32((q8_mul(slope, speed) >> 8) - ADV_GRAVITY, -FASTEST, FASTEST);
	adv_player_cancel_moves(g, d, p);
	adv_take_control(p);
	p->pose = ADV_POSE_HURT;
	p->flags &= ~ADV_CURLED;
	adv_player_resize(p, ADV_BALL);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (adv_task_despawn_if_far(g, t)) {
		g->player[0].flags &= ~ADV_ON_HALF_PIPE;
		return;
	}
	struct adv_rect zone = adv_place_offset_area(&t->place);
	int height = adv_place_length(&t->place, 3);
	zone.bottom++;
	for (int i = 0; i < g->player_count; i++) {
		struct adv_player *p = &g->player[i];
		int x = adv_player_px(p);
		int feet = adv_player_py(p) + p->half_height;
		if (adv_rect_holds(zone, x, feet)) {
			if (p->flags & ADV_DEAD)
				return;
			int turn = (x - zone.left) * (ADV_TURN / 2) / adv_place_length(&t->place, 2);
			int depth = feet - zone.bottom - q8_mul(-height, adv_sin(d, turn));
			if (depth >= 0 && depth <= DEPTH) {
				sweep(g, d, p, -height * adv_cos(d, turn));
				adv_sprite_place(g, &t->sprite, x, feet - ADV_HALF_WIDTH);
				adv_step_and_show(g, d, &t->sprite);
				continue;
			}
		}
		/* QUIRK(bridge-frees-buttons): it gives the buttons back to anyone near it, whatever took
		 * them. */
		if (p->flags & ADV_NO_CONTROL)
			adv_return_control(p);
		p->flags &= ~ADV_ON_HALF_PIPE;
	}
}

static void step_foam(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (adv_object_stays(g, t))
		adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_water_bridge_kind = {
	.name = "water-bridge", .spawn = spawn, .step = step, .area = adv_place_offset_area, .heap_size = 88
};
const struct adv_kind adv_water_bridge_splash_kind = {
	.name = "water-bridge-splash", .spawn = spawn_foam, .step = step_foam, .heap_size = 64
};
