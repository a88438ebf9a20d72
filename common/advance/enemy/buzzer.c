/* Buzzer, the bee, flies to and fro and stings once a pass at a player below and ahead of it.
 * Original: Task_BuzzerInit. */
#include "advance/enemy/enemy.h"
#include "advance/stage/aim.h"

enum { FLYING, STINGING, TURNING }; /* phases, and the animation's variants */
enum { ANIM = 403, TILES = 20, SIGHT = 96, SHOT_FRAME = 10, STING_FRAMES = 30, TAIL_Y = 6 };
enum { CONE_OVER = 17, CONE_UNDER = 10 }; /* it sees slopes from 10/17 to 17/10 */
enum { SHOT_ANIM = 409, SHOT_TILE = 304, SHOT_PRIORITY = 0x9000, SHOT_SLOWNESS = 38, SHOT_MARGIN = 40 };

struct buzzer {
	int32_t travel;     /* pixels from its place */
	uint8_t sting_time; /* stays set until the next turn */
};

struct shot {
	q8 x, y, vx, vy;
};

extern const struct adv_kind adv_buzzer_kind, adv_buzzer_shot_kind;

static void step_shot(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct shot *shot = ADV_STATE(struct shot, t);
	shot->x += shot->vx;
	shot->y += shot->vy;
	adv_shot_meets_players(g, d, &t->sprite, q8_to_px(shot->x), q8_to_px(shot->y));
	adv_sprite_place(g, &t->sprite, q8_to_px(shot->x), q8_to_px(shot->y));
	if (adv_near_screen(&t->sprite, SHOT_MARGIN, SHOT_MARGIN, SHOT_MARGIN, SHOT_MARGIN))
		adv_step_and_show(g, d, &t->sprite);
	else
		adv_task_remove(g, t);
}

static void shoot(struct game_state *g, const struct game_data *d, int x, int y)
{
	struct adv_task *t = adv_task_add(g, &adv_buzzer_shot_kind, SHOT_PRIORITY);
	struct adv_aim aim = adv_aim_at_leader(g, d, x, y);
	*ADV_STATE(struct shot, t) =
		(struct shot){ q8_from_px(x), q8_from_px(y), aim.x / SHOT_SLOWNESS, aim.y / SHOT_SLOWNESS };
	adv_sprite_init_at(&t->sprite, SHOT_TILE, SHOT_ANIM, 0, ADV_ENEMY_ORDER);
	adv_sprite_step(g, d, &t->sprite);
}

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	if (adv_easy_spares(g, 1))
		return;
	struct adv_task *t = adv_enemy_place(g, &adv_buzzer_kind, place, ANIM, TILES);
	adv_face_right(t, adv_player_px(&g->player[0]) >= place->x);
	adv_sprite_step(g, d, &t->sprite);
}

static void begin(struct adv_task *t, uint8_t phase)
{
	t->phase = phase;
	adv_sprite_play(&t->sprite, ANIM, phase);
}

static void look_for_prey(struct adv_task *t, const struct adv_player *p, int x)
{
	int below = adv_player_py(p) - t->place.y;
	int ahead = adv_ahead(t, adv_player_px(p) - x);
	if (below < 0 || below > SIGHT)
		return;
	/* QUIRK(buzzer-in-front): the original tests which way it faces with `&=`, which clears its priority.
	 * From then on it is drawn in front of all scenery. */
	t->sprite.look.priority = 0;
	if (ahead * CONE_OVER / CONE_UNDER >= below && ahead * CONE_UNDER / CONE_OVER <= below)
		begin(t, STINGING);
}

static void decide(const struct game_state *g, struct adv_task *t, struct buzzer *bee)
{
	bool at_left = bee->travel <= adv_patrol_left(t);
	if (at_left || bee->travel >= adv_patrol_right(t)) {
		adv_face_right(t, at_left);
		bee->sting_time = 0;
		begin(t, TURNING);
	} else if (bee->sting_time == 0) {
		look_for_prey(t, &g->player[0], t->place.x + bee->travel);
	}
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct buzzer *bee = ADV_STATE(struct buzzer, t);
	uint8_t phase = t->phase;
	if (phase == FLYING)
		bee->travel += adv_ahead(t, 1);
	int x = t->place.x + bee->travel;
	int y = t->place.y;
	if (phase == STINGING && ++bee->sting_time == SHOT_FRAME)
		shoot(g, d, x, y + TAIL_Y);
	/* QUIRK(buzzer-vanishes): it goes once it is out of range itself, even if its place is not, and is
	 * then missing until the place comes into range anew. */
	if (adv_out_of_range(g, x, y)) {
		adv_task_despawn(g, t);
		return;
	}
	if (!adv_enemy_survives(g, d, t, x, y))
		return;

	if (phase == STINGING && bee->sting_time == STING_FRAMES)
		begin(t, FLYING);
	bool running = adv_step_and_show(g, d, &t->sprite);
	if (phase == FLYING)
		decide(g, t, bee);
	else if (phase == TURNING && !running)
		begin(t, FLYING);
}

const struct adv_kind adv_buzzer_kind = {
	.name = "buzzer", .spawn = spawn, .step = step, .of_enemy = true, .heap_size = 72
};
const struct adv_kind adv_buzzer_shot_kind = {
	.name = "buzzer-shot", .step = step_shot, .of_enemy = true, .heap_size = 64
};
