#include "advance/object/rubble.h"

#include "advance/engine/task.h"

enum {
	ORDER = 8,
	FRAMES = 60,
	SPEED = Q8(-2),
	GRAVITY = 40,
	GROWTH = 8,
	LINGERING_FRAMES = 80,
	LINGERING_GROWTH = 1
};

struct rubble {
	struct adv_sprite chunk; /* the task's own sprite is the chip */
	int16_t x, y;            /* where the camera would be with the start at the point of spreading */
	int16_t age, fallen, scale;
	bool lingers;
};

static const struct {
	bool chunk;
	int8_t vx, y, spin;
} pieces[] = { { false, -2, 0, -42 }, { false, 1, -16, 42 }, { true, 2, 0, 14 }, { true, -1, -16, -14 } };

const struct adv_rubble_style adv_rock_rubble = { .chip = { 459, 1 }, .chunk = { 460, 4 }, .scale = Q8(1) };

extern const struct adv_kind adv_rubble_kind;

static void start_piece(struct game_state *g, const struct game_data *d, struct adv_sprite *s, unsigned tiles,
                        unsigned anim)
{
	adv_sprite_init(g, s, tiles, anim, 0, ORDER);
	s->look.priority = 0;
	s->look.flags = ADV_AFFINE | ADV_DOUBLE_SIZE;
	adv_sprite_step(g, d, s);
}

void adv_rubble_add(struct game_state *g, const struct game_data *d, const struct adv_rubble_style *style,
                    int x, int y, int screen_x, int screen_y)
{
	struct adv_task *t = adv_task_add(g, &adv_rubble_kind, ADV_PRIORITY_OBJECT);
	struct rubble *rubble = ADV_STATE(struct rubble, t);
	rubble->x = (int16_t)(x - screen_x);
	rubble->y = (int16_t)(y - screen_y);
	rubble->scale = style->scale;
	rubble->lingers = style->lingers;
	g->objects.rubble_x = (int16_t)screen_x;
	g->objects.rubble_y = (int16_t)screen_y;
	start_piece(g, d, &t->sprite, style->chip.tiles, style->chip.anim);
	start_piece(g, d, &rubble->chunk, style->chunk.tiles, style->chunk.anim);
}

/* The pieces come toward the viewer: they grow, and so does their distance from where the stone was. */
static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct rubble *rubble = ADV_STATE(struct rubble, t);
	if (rubble->age++ > (rubble->lingers ? LINGERING_FRAMES : FRAMES)) {
		adv_task_remove(g, t);
		return;
	}
	int age = rubble->age;
	rubble->fallen = (int16_t)(rubble->fallen + q8_to_px(SPEED + age * GRAVITY));
	int16_t scale =
		(int16_t)min32(rubble->scale + age * (rubble->lingers ? LINGERING_GROWTH : GROWTH), Q8(2));
	for (size_t i = 0; i < COUNT_OF(pieces); i++) {
		struct adv_sprite *s = pieces[i].chunk ? &rubble->chunk : &t->sprite;
		int x = rubble->x - g->camera.x + pieces[i].vx * age;
		int y = rubble->y - g->camera.y + pieces[i].y + rubble->fallen;
		s->look.x = (int16_t)(g->objects.rubble_x + q8_mul(x, scale / 2));
		s->look.y = (int16_t)(g->objects.rubble_y + q8_mul(y, scale / 2));
		s->look.matrix = adv_next_matrix(g);
		adv_sprite_transform(
			g, d, s, (struct adv_pose_matrix){ (uint16_t)(pieces[i].spin * age), scale, scale });
		adv_show(g, s);
	}
}

static void drop(struct game_state *g, struct adv_task *t)
{
	adv_sprite_release(g, &ADV_STATE(struct rubble, t)->chunk);
}

const struct adv_kind adv_rubble_kind = { .name = "rubble", .step = step, .drop = drop, .heap_size = 244 };
