/* Senbon, the hedgehog, walks to and fro and raises its spines at a player ahead of it. Nothing beats it
 * while they are up. Original: CreateEntity_Senbon. */
#include "advance/enemy/enemy.h"
#include "advance/object/object.h"

enum { WALKING, BRISTLING }; /* phases, and the animation's variants */
enum { ZONE = 2, ANIM = 411, TILES = 16, SPEED = Q8(0.625), END_GAP = 8 };
enum { SIGHT = 80, BRISTLE_FRAMES = 60, CALM_FRAMES = 120 };

struct senbon {
	q8 travel;
	uint8_t wait;
};

extern const struct adv_kind adv_senbon_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	if (!adv_easy_spares(g, ZONE))
		adv_sprite_step(g, d, &adv_enemy_place(g, &adv_senbon_kind, place, ANIM, TILES)->sprite);
}

static void begin(struct adv_task *t, uint8_t phase, uint8_t wait)
{
	t->sprite.variant = t->phase = phase;
	ADV_STATE(struct senbon, t)->wait = wait;
}

static void decide(const struct game_state *g, struct adv_task *t, struct senbon *senbon, int x)
{
	int ahead = adv_ahead(t, adv_player_px(&g->player[0]) - x);
	if (q8_to_px(senbon->travel) <= adv_patrol_left(t) + END_GAP)
		adv_face_right(t, true);
	else if (q8_to_px(senbon->travel) >= adv_patrol_right(t) - END_GAP)
		adv_face_right(t, false);
	else if (senbon->wait)
		senbon->wait--;
	else if (ahead >= 0 && ahead <= SIGHT)
		begin(t, BRISTLING, BRISTLE_FRAMES);
}

/* The spines hurt only the leader. */
static void bristle(struct game_state *g, const struct game_data *d, struct adv_task *t, int x)
{
	struct adv_player *leader = &g->player[0];
	struct adv_rect spines = adv_rect_at(t->sprite.hitbox[ADV_HITBOX_BODY], x, t->place.y);
	if (t->sprite.has_hitbox[ADV_HITBOX_BODY] &&
	    adv_rects_touch(spines, adv_player_hitbox(leader, ADV_HITBOX_BODY)))
		adv_enemy_hits(g, d, leader);
	if (--ADV_STATE(struct senbon, t)->wait == 0)
		begin(t, WALKING, CALM_FRAMES);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct senbon *senbon = ADV_STATE(struct senbon, t);
	bool walking = t->phase == WALKING;
	if (walking)
		senbon->travel += adv_ahead(t, SPEED);
	int x = t->place.x + q8_to_px(senbon->travel);
	if (walking ? !adv_enemy_survives(g, d, t, x, t->place.y) : !adv_object_stays_at(g, t, x, t->place.y))
		return;
	if (walking)
		decide(g, t, senbon, x);
	else
		bristle(g, d, t, x);
	adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_senbon_kind = {
	.name = "senbon", .spawn = spawn, .step = step, .of_enemy = true, .heap_size = 76
};
