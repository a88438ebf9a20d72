/* A vent under water. It gives small bubbles, and now and then a large one that a player can breathe.
 * Original: air_bubbles.c. */
#include "advance/effect/effects.h"
#include "advance/engine/table.h"
#include "advance/object/object.h"
#include "advance/player/player.h"
#include "advance/stage/water.h"

enum { SMALL, LARGE, BREATHED }; /* a bubble's phases */
enum { ANIM_VENT = 533, VENT_TILES = 4, ANIM_LARGE = 532, LARGE_TILES = 9, LARGE_ORDER = 15 };
enum { WAITS = 8, FIRST_LARGE = 120, FIRST_SMALL = 60, MOUTH = 4, SPREAD = 16, MISTAKEN_COLUMN = 4 };
enum { RIPE_AT = 80, FADE_FRAMES = 16, POSE_GULP = 27 };

struct vent {
	uint16_t large_wait, small_wait;
	uint8_t next; /* of the table's waits */
};

/* Its place is where it started. */
struct bubble {
	uint16_t age;
	uint8_t fading_for;
	bool frees_wrongly;
};

extern const struct adv_kind adv_air_bubbles_kind, adv_vent_bubble_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	if (!adv_table(g, d, ADV_TABLE_BUBBLEWAITS))
		return;
	struct adv_task *t = adv_object_add(g, &adv_air_bubbles_kind, place, VENT_TILES, ANIM_VENT, 0);
	*ADV_STATE(struct vent, t) = (struct vent){ .large_wait = FIRST_LARGE, .small_wait = FIRST_SMALL };
}

static struct adv_task *add_bubble(struct game_state *g, const struct adv_place *vent, int dx, uint8_t phase)
{
	struct adv_task *t = adv_task_add(g, &adv_vent_bubble_kind, ADV_PRIORITY_OBJECT);
	t->place = (struct adv_place){ .x = (int16_t)(vent->x + dx), .y = (int16_t)(vent->y - MOUTH) };
	t->phase = phase;
	return t;
}

static void step_vent(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct vent *vent = ADV_STATE(struct vent, t);
	if (--vent->large_wait == 0) {
		struct adv_sprite *s = &add_bubble(g, &t->place, 0, LARGE)->sprite;
		adv_sprite_init(g, s, LARGE_TILES, ANIM_LARGE, 0, LARGE_ORDER);
		adv_sprite_step(g, d, s);
		vent->large_wait =
			(uint16_t)adv_table_number(g, d, ADV_TABLE_BUBBLEWAITS, vent->next++ % WAITS);
	}
	if (--vent->small_wait == 0) {
		int column = (int)((vent->large_wait / 8 + g->stage.ticks) % SPREAD);
		struct adv_task *bubble = add_bubble(g, &t->place, column - SPREAD / 2, SMALL);
		ADV_STATE(struct bubble, bubble)->frees_wrongly = column == MISTAKEN_COLUMN;
		adv_bubble_sprite_init(&bubble->sprite, column % 2, ADV_OBJECT_ORDER);
		vent->small_wait =
			(uint16_t)(adv_table_number(g, d, ADV_TABLE_BUBBLEWAITS, g->stage.ticks % WAITS) / 2);
	}
	adv_ornament_step(g, d, t);
}

static void gulp(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	adv_player_cancel_moves(g, d, p);
	p->pose = POSE_GULP;
	if (p->flags & ADV_CURLED) {
		p->flags &= ~(ADV_CURLED | ADV_ROLL_JUMP);
		if (p->flags & ADV_IN_AIR)
			adv_player_set_size(p, ADV_STANDING);
		else
			adv_player_resize(p, ADV_STANDING);
	}
	p->vx = p->vy = p->speed = 0;
	adv_player_breathe_in(g, d, p);
	adv_sound(g, d, ADV_SONG_AIR_BUBBLE);
}

static void step_bubble(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct bubble *bubble = ADV_STATE(struct bubble, t);
	int x = t->place.x + (adv_fine_sin(d, bubble->age * 3) >> 11);
	int y = t->place.y - bubble->age / 2;
	if (adv_out_of_range(g, x, y) || !adv_under_water(g, y) ||
	    (t->phase == BREATHED && bubble->fading_for++ == FADE_FRAMES)) {
		adv_task_remove(g, t);
		return;
	}
	if (t->phase != BREATHED)
		bubble->age++;
	adv_sprite_place(g, &t->sprite, x, y);
	adv_step_and_show(g, d, &t->sprite);
	if (t->phase != LARGE || bubble->age < RIPE_AT)
		return;
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (adv_sprite_touches(&t->sprite, x, y, p)) {
			gulp(g, d, p);
			t->phase = BREATHED;
		}
	}
}

/* QUIRK(stray-tile): a small bubble in one of the sixteen columns is taken for a large one as it goes.
 * Freeing tiles that it never had turns on an unused sprite in the screen's corner, for a frame. */
static void drop_bubble(struct game_state *g, struct adv_task *t)
{
	enum { STRAY_TILE = 512, LAST_ORDER = 31 };
	if (ADV_STATE(struct bubble, t)->frees_wrongly)
		adv_video_show_piece(
			&g->video,
			(struct adv_look){ .tile = STRAY_TILE, .order = LAST_ORDER, .pin = ADV_PIN_TOP_LEFT },
			ADV_FORM(0, 0));
}

const struct adv_kind adv_air_bubbles_kind = {
	.name = "air-bubbles", .spawn = spawn, .step = step_vent, .heap_size = 68
};
const struct adv_kind adv_vent_bubble_kind = {
	.name = "vent-bubble", .step = step_bubble, .drop = drop_bubble, .heap_size = 68
};
