/* A rock that a spin jump or an attack breaks, and its four flying pieces. Original: decoration.c. */
#include "advance/effect/effects.h"
#include "advance/extra/boost.h"
#include "advance/object/object.h"

enum { ANIM = 458, TILES = 24 };
enum { CHIP_ANIM = 459, CHIP_TILES = 1, CHUNK_ANIM = 460, CHUNK_TILES = 4, RUBBLE_ORDER = 8 };
enum { RUBBLE_FRAMES = 60, RUBBLE_SPEED = Q8(-2), RUBBLE_GRAVITY = 40, GROWTH = 8 };

struct rubble {
	struct adv_sprite chunk;    /* the task's own sprite is the chip */
	int16_t camera_x, camera_y; /* at the break */
	int16_t age, fallen;
};

static const struct {
	bool chunk;
	int8_t vx, y, spin;
} pieces[] = { { false, -2, -16, -42 }, { false, 1, -32, 42 }, { true, 2, -16, 14 }, { true, -1, -32, -14 } };

extern const struct adv_kind adv_boulder_kind, adv_rubble_kind;

static void start_piece(struct game_state *g, const struct game_data *d, struct adv_sprite *s, unsigned tiles,
                        unsigned anim)
{
	adv_sprite_init(g, s, tiles, anim, 0, RUBBLE_ORDER);
	s->look.priority = 0;
	s->look.flags = ADV_AFFINE | ADV_DOUBLE_SIZE;
	adv_sprite_step(g, d, s);
}

static void add_rubble(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_task *t = adv_task_add(g, &adv_rubble_kind, ADV_PRIORITY_OBJECT);
	struct rubble *rubble = ADV_STATE(struct rubble, t);
	rubble->camera_x = g->camera.x;
	rubble->camera_y = g->camera.y;
	g->objects.rubble_x = (int16_t)(place->x - g->camera.x);
	g->objects.rubble_y = (int16_t)(place->y - g->camera.y);
	start_piece(g, d, &t->sprite, CHIP_TILES, CHIP_ANIM);
	start_piece(g, d, &rubble->chunk, CHUNK_TILES, CHUNK_ANIM);
}

/* The pieces come toward the viewer: they grow, and so does their distance from where the rock was. */
static void step_rubble(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct rubble *rubble = ADV_STATE(struct rubble, t);
	if (rubble->age++ > RUBBLE_FRAMES) {
		adv_task_remove(g, t);
		return;
	}
	int age = rubble->age;
	rubble->fallen = (int16_t)(rubble->fallen + q8_to_px(RUBBLE_SPEED + age * RUBBLE_GRAVITY));
	int16_t scale = (int16_t)min32(Q8(1) + age * GROWTH, Q8(2));
	for (size_t i = 0; i < sizeof pieces / sizeof *pieces; i++) {
		struct adv_sprite *s = pieces[i].chunk ? &rubble->chunk : &t->sprite;
		int x = rubble->camera_x - g->camera.x + pieces[i].vx * age;
		int y = rubble->camera_y - g->camera.y + pieces[i].y + rubble->fallen;
		s->look.x = (int16_t)(g->objects.rubble_x + q8_mul(x, scale / 2));
		s->look.y = (int16_t)(g->objects.rubble_y + q8_mul(y, scale / 2));
		s->look.matrix = adv_next_matrix(g);
		adv_sprite_transform(
			g, d, s, (struct adv_pose_matrix){ (uint16_t)(pieces[i].spin * age), scale, scale });
		adv_show(g, s);
	}
}

static void drop_rubble(struct game_state *g, struct adv_task *t)
{
	adv_sprite_release(g, &ADV_STATE(struct rubble, t)->chunk);
}

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	adv_sprite_step(g, d, &adv_object_add(g, &adv_boulder_kind, place, TILES, ANIM, 0)->sprite);
}

/* A ball must come down on it; an attack must be made on foot. Original: sub_800C394. */
static bool breaks(const struct adv_task *t, struct adv_player *p)
{
	struct adv_rect rock = adv_rect_at(t->sprite.hitbox[ADV_HITBOX_BODY], t->place.x, t->place.y);
	if (p->boosting)
		return adv_attack_touches(p, rock);
	uint32_t stance = p->flags & (ADV_IN_AIR | ADV_CURLED | ADV_DEAD);
	bool hit = stance == (ADV_IN_AIR | ADV_CURLED)
	                   ? p->vy > 0 && adv_rects_touch(rock, adv_player_outline(p, ADV_SIDE_GAP, 1))
	                   : !stance && adv_attack_touches(p, rock);
	if (hit)
		adv_rebound(p);
	return hit || adv_solid_hammered(t, t->place.x, t->place.y, p);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	for (int i = 0; i < g->player_count; i++) {
		if (!breaks(t, &g->player[i]))
			continue;
		if (g->player[i].boosting)
			adv_boost_hit(g);
		adv_cloud_add(g, t->place.x, t->place.y);
		adv_solid_give_way(g, t);
		adv_sound(g, d, ADV_SONG_ENEMY_POP);
		add_rubble(g, d, &t->place);
		adv_task_remove(g, t);
		return;
	}
	for (int i = 0; i < g->player_count; i++)
		adv_object_block(g, d, t, &g->player[i]);
	if (adv_object_stays(g, t))
		adv_show(g, &t->sprite);
}

const struct adv_kind adv_boulder_kind = { .name = "boulder", .spawn = spawn, .step = step };
const struct adv_kind adv_rubble_kind = { .name = "rubble", .step = step_rubble, .drop = drop_rubble };
