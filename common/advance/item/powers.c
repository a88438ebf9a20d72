/* The leader's powers, and the sprites that show them. The player's own task runs their timers down. */
#include "advance/engine/task.h"
#include "advance/item/items.h"

enum { ANIM_SHIELD = 750, ANIM_MAGNET = 751, ANIM_STARS = 752, TILES = 36, ORDER = 8 };
enum { POWER_FRAMES = 20 * 60, FLICKER = 2 };
enum { SPARKLE_VARIANT = 1, SPARKLE_TILES = 9, SPARKLE_PERIOD = 8, SPARKLE_REACH = 16 };

extern const struct adv_kind adv_shield_kind, adv_stars_kind, adv_sparkle_kind;

/* QUIRK(shields-stack): a shield of the kind already worn gets a second task and tiles, and both last until
 * it is lost. */
void adv_give_shield(struct game_state *g, const struct game_data *d, enum adv_power power)
{
	struct adv_player *p = &g->player[0];
	p->powers = (uint8_t)((p->powers & ~(ADV_SHIELD | ADV_MAGNET)) | power);
	struct adv_task *t = adv_task_add(g, &adv_shield_kind, ADV_PRIORITY_EFFECT);
	t->phase = (uint8_t)power;
	adv_sprite_init(g, &t->sprite, TILES, power == ADV_MAGNET ? ANIM_MAGNET : ANIM_SHIELD, 0, ORDER);
	adv_sound(g, d, ADV_SONG_SHIELD);
}

void adv_give_invincibility(struct game_state *g)
{
	struct adv_player *p = &g->player[0];
	if (!(p->powers & ADV_INVINCIBLE)) {
		struct adv_task *t = adv_task_add(g, &adv_stars_kind, ADV_PRIORITY_EFFECT);
		adv_sprite_init(g, &t->sprite, TILES, ANIM_STARS, 0, ORDER);
		g->music.wants_invincible = true;
	}
	p->powers |= ADV_INVINCIBLE;
	p->invincible_time = POWER_FRAMES;
}

void adv_give_speed_shoes(struct game_state *g)
{
	g->player[0].powers |= ADV_SPEED_SHOES;
	g->player[0].shoes_time = POWER_FRAMES;
	adv_audio_tempo(&g->audio, ADV_AUDIO_MUSIC, Q8(2));
}

static void wear(struct game_state *g, const struct game_data *d, struct adv_sprite *s, bool shown)
{
	const struct adv_player *p = &g->player[0];
	adv_sprite_place(g, s, adv_player_px(p), adv_player_py(p));
	s->look.priority = p->body.look.priority;
	adv_sprite_step(g, d, s);
	if (shown)
		adv_show(g, s);
}

/* Its phase is the power that it shows. */
static void step_shield(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	unsigned powers = g->player[0].powers;
	if (!(powers & t->phase))
		adv_task_remove(g, t);
	else if (!(powers & ADV_INVINCIBLE))
		wear(g, d, &t->sprite, g->stage.ticks & FLICKER);
}

static void add_sparkle(struct game_state *g, const struct game_data *d, const struct adv_player *p)
{
	int reach = (int)(adv_random(g) >> 8) % SPARKLE_REACH;
	int turn = (uint8_t)(adv_random(g) >> 8) * 4;
	struct adv_task *t = adv_task_add(g, &adv_sparkle_kind, ADV_PRIORITY_EFFECT);
	t->place.x = (int16_t)(adv_player_px(p) + q8_mul(adv_cos(d, turn), reach));
	t->place.y = (int16_t)(adv_player_py(p) + q8_mul(adv_sin(d, turn), reach));
	adv_sprite_init(g, &t->sprite, SPARKLE_TILES, ANIM_STARS, SPARKLE_VARIANT, ORDER);
}

static void step_stars(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (!(g->player[0].powers & ADV_INVINCIBLE)) {
		adv_task_remove(g, t);
		return;
	}
	if (g->stage.ticks % SPARKLE_PERIOD == 0)
		add_sparkle(g, d, &g->player[0]);
	wear(g, d, &t->sprite, !(g->stage.ticks & FLICKER));
}

static void step_sparkle(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (t->sprite.ended) {
		adv_task_remove(g, t);
		return;
	}
	adv_sprite_place(g, &t->sprite, t->place.x, t->place.y);
	adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_shield_kind = { .name = "shield", .step = step_shield, .heap_size = 56 };
const struct adv_kind adv_stars_kind = { .name = "stars", .step = step_stars, .heap_size = 56 };
const struct adv_kind adv_sparkle_kind = { .name = "sparkle", .step = step_sparkle, .heap_size = 84 };
