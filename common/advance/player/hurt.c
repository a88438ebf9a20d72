#include "advance/player/hurt.h"

#include "advance/player/player.h"
#include "advance/player/sensors.h"
#include "advance/ring/rings.h"

enum { BLINK_FRAMES = 120, KNOCK_X = Q8(1.5), KNOCK_Y = Q8(-3) };
enum { HALF_TURN = 128, HEADROOM = 4, GROUND_PRIORITY = 2 };

void adv_knock_back(struct adv_player *p, int vx, int vy)
{
	p->blink_time = BLINK_FRAMES;
	p->vx = (int16_t)vx;
	p->vy = (int16_t)vy;
	p->flags &= ~(ADV_ON_OBJECT | ADV_PUSHING | ADV_CURLED | ADV_ROLL_JUMP | ADV_REVVING | ADV_JUMPED);
	p->flags |= ADV_IN_AIR;
	p->pose = ADV_POSE_HURT;
	adv_player_resize(p, ADV_STANDING);
	p->air_move = p->attack = 0;
}

/* A rail has a layer to itself, which the player leaves only if the other has room. */
static void fall_off_rail(const struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	p->layer ^= ADV_LAYER_BACK;
	if (adv_sense_room(g, d, p, (uint8_t)(p->angle + HALF_TURN)) < HEADROOM) {
		p->layer ^= ADV_LAYER_BACK;
		return;
	}
	p->flags &= ~ADV_GRINDING;
	p->body.look.priority = GROUND_PRIORITY;
}

static void pay_for_hit(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (p->powers & (ADV_SHIELD | ADV_MAGNET)) {
		p->powers &= ~(ADV_SHIELD | ADV_MAGNET);
		adv_sound(g, d, ADV_SONG_HURT);
	} else if (g->stage.rings == 0) {
		p->flags |= g->demo ? 0 : ADV_DEAD;
	} else if (g->setup.extras & EXTRA_KEEP_RINGS) {
		adv_sound(g, d, ADV_SONG_HURT);
	} else {
		adv_lose_rings(g, d);
	}
}

bool adv_hurt_player(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (p->invincible_time > 0 || p->blink_time > 0 || p->boosting)
		return false;
	bool going_left = p->vx != 0 ? p->vx < 0 : p->flags & ADV_FACES_LEFT;
	int drag = adv_dry_or_wet(p, 1, 2);
	adv_knock_back(p, (going_left ? KNOCK_X : -KNOCK_X) / drag, KNOCK_Y / drag);
	if (p->flags & ADV_GRINDING)
		fall_off_rail(g, d, p);
	p->powers &= ~ADV_ON_RAIL;
	if (p->index == 0)
		pay_for_hit(g, d, p);
	return true;
}

void adv_enemy_hits(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (!(g->setup.extras & EXTRA_NO_HARM))
		adv_hurt_player(g, d, p);
}
