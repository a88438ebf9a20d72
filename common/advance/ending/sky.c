#include "advance/ending/sky.h"

#include "advance/shell/pictures.h"

void adv_sky_open(struct game_state *g, int parts, int scroll)
{
	adv_fonts_open(g);
	adv_screen_begin(g, ADV_SKY_PRIORITY);
	adv_screen_add_parts(g, ADV_ACTOR_PRIORITY, parts);
	adv_display_open(g,
	                 &(struct adv_plane){ .bank = 1,
	                                      .block = 29,
	                                      .priority = 2,
	                                      .deep = true,
	                                      .tall = true,
	                                      .y = (int16_t)scroll },
	                 1);
}

void adv_sky_load(struct game_state *g, const struct game_data *d)
{
	adv_scenic_load(g, d, 0, ADV_SCENIC_SKY);
}

void adv_actor_add(struct game_state *g, const struct game_data *d, struct adv_actor *a,
                   struct adv_placing placing)
{
	*a = (struct adv_actor){ .x = q8_from_px(placing.x), .y = q8_from_px(placing.y) };
	placing.priority = 1;
	adv_screen_sprite(g, d, &a->sprite, placing);
}

void adv_actor_pose(struct game_state *g, const struct game_data *d, struct adv_sprite *s,
                    enum adv_table_id table, size_t row)
{
	size_t at = 4 * (CHARACTER_COUNT * row + g->setup.character);
	adv_sprite_play(s, adv_half_at(g, d, table, at), adv_half_at(g, d, table, at + 2));
}

void adv_actor_show(struct game_state *g, const struct game_data *d, struct adv_actor *a)
{
	a->sprite.look.x = (int16_t)q8_to_px(a->x);
	a->sprite.look.y = (int16_t)q8_to_px(a->y);
	adv_step_and_show(g, d, &a->sprite);
}

void adv_clouds_add(struct game_state *g, const struct game_data *d, struct adv_actor *clouds, unsigned slot,
                    unsigned order, int last_speed)
{
	enum { FIRST_ANIM = 790 };
	static const struct {
		uint8_t x, y, slot;
		int16_t speed;
	} starts[ADV_CLOUDS] = {
		{ 80, 50, 0, 128 }, { 40, 100, 10, 64 }, { 120, 120, 31, 256 }, { 160, 20, 130, 0 }
	};
	for (unsigned i = 0; i < ADV_CLOUDS; i++) {
		adv_actor_add(g, d, &clouds[i],
		              (struct adv_placing){ FIRST_ANIM + i, 0, starts[i].x, starts[i].y,
		                                    .slot = slot + starts[i].slot, .order = order,
		                                    .waits = true });
		clouds[i].vx = i < ADV_CLOUDS - 1 ? starts[i].speed : last_speed;
	}
}

static int32_t wrapped(int32_t at, int32_t low, int32_t high)
{
	return at > high ? low : at < low ? high : at;
}

void adv_clouds_drift(struct game_state *g, const struct game_data *d, struct adv_actor *clouds)
{
	for (struct adv_actor *c = clouds; c < clouds + ADV_CLOUDS; c++) {
		c->x = wrapped(c->x + c->vx, Q8(-120), Q8(272));
		c->y = wrapped(c->y + c->vy, Q8(-16), Q8(172));
		adv_actor_show(g, d, c);
	}
}

void adv_streaks_add(struct game_state *g, const struct game_data *d, struct adv_streaks *s, unsigned slot)
{
	enum { ANIM = 776 };
	adv_screen_sprite(g, d, &s->sprite, (struct adv_placing){ ANIM, .slot = slot, .priority = 1 });
}

void adv_streak_renew(struct game_state *g, struct adv_streaks *s, int i, int y)
{
	s->y[i] = (int16_t)(y + (int32_t)adv_random(g) % 40);
	s->x[i] = (int16_t)(20 + (int32_t)adv_random(g) % 220);
}

void adv_streaks_step(struct game_state *g, const struct game_data *d, struct adv_streaks *s, int count,
                      int from_y, int speed)
{
	s->time++;
	adv_sprite_replay(g, d, &s->sprite, s->sprite.anim, 0);
	for (int i = 0; i < count; i++) {
		if ((s->time + i) % ADV_STREAKS == 0)
			adv_streak_renew(g, s, i, from_y);
		else
			s->y[i] = (int16_t)(s->y[i] + speed);
		adv_show_at(g, &s->sprite, s->x[i], s->y[i]);
	}
}

void adv_cheers_add(struct game_state *g, const struct game_data *d, struct adv_sprite *words,
                    const uint16_t *slots, bool waits)
{
	enum { ANIM = 785 };
	for (unsigned i = 0; i < ADV_CHEERS; i++)
		adv_screen_sprite(
			g, d, &words[i],
			(struct adv_placing){ ANIM, i, .slot = slots[i], .priority = 1, .waits = waits });
}

void adv_cheers_rise(struct game_state *g, const struct game_data *d, struct adv_sprite *words, int time)
{
	enum { STOPS = 0xE0, STARTS = 0xE6, FROM_Y = 180, SPEED = 3 };
	for (size_t i = 0; i < ADV_CHEERS; i++) {
		int risen = time - (int16_t)adv_half_at(g, d, ADV_TABLE_ENDINGS, STARTS + 2 * i);
		int stop = (int16_t)adv_half_at(g, d, ADV_TABLE_ENDINGS, STOPS + 2 * i);
		if (risen > 0) {
			adv_sprite_step(g, d, &words[i]);
			adv_show_at(g, &words[i], GBA_WIDTH / 2, max32(FROM_Y - SPEED * risen, stop));
		}
	}
}

int adv_bob(const struct game_data *d, int time)
{
	return adv_fine_sin(d, time % 256 * 4) >> 8;
}
