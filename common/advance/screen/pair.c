#include "advance/screen/pair.h"

void adv_pair_init(struct game_state *g, struct adv_sprite *half, unsigned tiles, unsigned anim,
                   unsigned variant, unsigned order)
{
	adv_sprite_init(g, half, tiles, anim, variant, order);
	half->look.priority = 0;
	half->look.pin = ADV_PIN_PASSING;
}

void adv_pair_place(struct adv_task *t, int x, int y, unsigned flags)
{
	struct adv_look *first = &t->sprite.look, *second = &adv_pair_second(t)->look;
	first->x = second->x = (int16_t)x;
	first->y = second->y = (int16_t)y;
	first->flags = second->flags = (uint8_t)flags;
}

void adv_pair_play(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	adv_sprite_step(g, d, &t->sprite);
	adv_video_show(&g->video, &t->sprite.look);
	adv_sprite_step(g, d, adv_pair_second(t));
	adv_video_show(&g->video, &adv_pair_second(t)->look);
}

void adv_pair_drop(struct game_state *g, struct adv_task *t)
{
	adv_sprite_release(g, adv_pair_second(t));
}
