/* A boss against the players, and its flash when it is hit. */
#include "advance/boss/boss.h"

enum { FULL_WHITE = 16 };

void adv_boss_whiten(struct gba_effects *effects, bool on)
{
	effects->sprite_window_on = on;
	effects->sprite_window_shows = effects->upper = on ? GBA_LAYER_ALL : 0;
	effects->outside_shows = on ? GBA_LAYER_BACKGROUNDS | GBA_LAYER_SPRITES : 0;
	effects->lower = 0;
	effects->effect = on ? GBA_EFFECT_BRIGHTEN : GBA_EFFECT_NONE;
	effects->fade = on ? FULL_WHITE : 0;
}

void adv_boss_flash(struct game_state *g, struct adv_sprite *body, bool on)
{
	bool alive = !(g->player[0].flags & ADV_DEAD);
	adv_sprite_set_flag(body, ADV_WINDOW, on && alive);
	if (alive)
		adv_boss_whiten(&g->video.effects, on);
}

void adv_boss_repel(struct adv_player *p)
{
	p->vx = (int16_t)(p->character == CHARACTER_AMY ? p->vx >> 1 : -p->vx);
	p->vy = (int16_t)-p->vy;
}

enum adv_outcome adv_boss_meets_player(struct game_state *g, const struct game_data *d,
                                       const struct adv_sprite *s, int x, int y, struct adv_player *p)
{
	struct adv_rect body = adv_rect_at(s->hitbox[ADV_HITBOX_BODY], x, y);
	if (!s->has_hitbox[ADV_HITBOX_BODY] || p->flags & ADV_DEAD)
		return ADV_NO_HIT;
	if (adv_attack_touches(p, body)) {
		adv_boss_repel(p);
		return ADV_BOSS_HIT;
	}
	if (!adv_body_touches(p, body))
		return ADV_NO_HIT;
	adv_enemy_hits(g, d, p);
	return ADV_PLAYER_HIT;
}

enum adv_outcome adv_boss_meets_players(struct game_state *g, const struct game_data *d,
                                        const struct adv_sprite *s, int x, int y)
{
	enum adv_outcome outcome = ADV_NO_HIT;
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++)
		outcome = (enum adv_outcome)max32(outcome, adv_boss_meets_player(g, d, s, x, y, p));
	return outcome;
}

static enum adv_outcome meet_jumper(struct game_state *g, const struct game_data *d,
                                    const struct adv_sprite *s, int x, int y, struct adv_player *p)
{
	if (p->flags & ADV_DEAD)
		return ADV_NO_HIT;
	if (s->has_hitbox[ADV_HITBOX_BODY] && p->flags & ADV_IN_AIR &&
	    adv_attack_touches(p, adv_rect_at(s->hitbox[ADV_HITBOX_BODY], x, y))) {
		adv_boss_repel(p);
		return ADV_BOSS_HIT;
	}
	for (int i = 0; i < ADV_HITBOX_COUNT; i++) {
		if (s->has_hitbox[i] && adv_body_touches(p, adv_rect_at(s->hitbox[i], x, y))) {
			adv_enemy_hits(g, d, p);
			return ADV_PLAYER_HIT;
		}
	}
	return ADV_NO_HIT;
}

enum adv_outcome adv_boss_meets_jumpers(struct game_state *g, const struct game_data *d,
                                        const struct adv_sprite *s, int x, int y)
{
	enum adv_outcome outcome = ADV_NO_HIT;
	for (int i = 0; i < g->player_count; i++)
		outcome = (enum adv_outcome)max32(outcome, meet_jumper(g, d, s, x, y, &g->player[i]));
	return outcome;
}
