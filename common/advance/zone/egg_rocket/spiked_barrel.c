/* A barrel that swings as a thin platform does, and turns by quarters. Its spikes hurt while they point up
 * and down. Original: Task_SpikedBarrel. */
#include "advance/object/object.h"
#include "advance/player/hurt.h"

enum { ANIM = 516, TILES = 30, QUARTERS = 4, SPIKED_FRAMES = 16, SAFE_FRAMES = 48 };

struct barrel {
	struct adv_swing swing;
	uint8_t sag;
	uint8_t time; /* in this quarter */
};

extern const struct adv_kind adv_spiked_barrel_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	adv_sprite_step(g, d, &adv_object_add(g, &adv_spiked_barrel_kind, place, TILES, ANIM, 0)->sprite);
}

static bool is_spiked(const struct adv_sprite *s)
{
	return s->variant % 2 == 0;
}

static bool pricks(const struct adv_sprite *s, int x, int y, const struct adv_player *p)
{
	return is_spiked(s) && s->has_hitbox[ADV_HITBOX_ATTACK] &&
	       adv_rects_touch(adv_rect_at(s->hitbox[ADV_HITBOX_ATTACK], x, y),
	                       adv_player_hitbox(p, ADV_HITBOX_BODY));
}

static void roll(struct adv_sprite *s, struct barrel *barrel)
{
	if (++barrel->time < (is_spiked(s) ? SPIKED_FRAMES : SAFE_FRAMES))
		return;
	barrel->time = 0;
	adv_sprite_play(s, ANIM, (s->variant + 1U) % QUARTERS);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct barrel *barrel = ADV_STATE(struct barrel, t);
	struct adv_swing before = barrel->swing;
	struct adv_swing now = barrel->swing = adv_swing_of(g, d, &t->place);
	/* The picture and the spikes round toward the place, and the ledge rounds down. */
	int x = t->place.x + now.x / Q8(1);
	int y = t->place.y + now.y / Q8(1);
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (adv_stands_on(t, p)) {
			p->x += now.x - before.x;
			p->y += now.y - before.y + Q8(1);
		}
		adv_solid_ledge(g, d, t, t->place.x + q8_to_px(now.x), t->place.y + q8_to_px(now.y), p);
		if (pricks(&t->sprite, x, y, p) && !(g->player[0].flags & ADV_DEAD) &&
		    adv_hurt_player(g, d, p))
			adv_sound(g, d, ADV_SONG_SPIKES);
	}
	if (adv_out_of_range(g, x, y) && adv_task_despawn_if_far(g, t))
		return;
	adv_sprite_place(g, &t->sprite, x, y + adv_object_sag(g, d, t, &barrel->sag));
	roll(&t->sprite, barrel);
	adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_spiked_barrel_kind = {
	.name = "spiked-barrel", .spawn = spawn, .step = step, .heap_size = 88
};
