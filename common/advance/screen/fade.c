#include "advance/screen/fade.h"

#include "base/fixed.h"
#include "gba/screen.h"

enum { FULL = 16, STEPS = ADV_FADE_DONE / 256 };

void adv_fade_show(const struct adv_fade *fade, struct gba_effects *effects)
{
	int step = fade->progress >> 8;
	effects->window[fade->window] = (struct gba_window){
		.on = true, .shows = GBA_LAYER_ALL, .right = GBA_WIDTH, .bottom = GBA_HEIGHT
	};
	effects->outside_shows |= GBA_LAYER_BACKGROUNDS | GBA_LAYER_SPRITES;
	effects->effect = fade->white ? GBA_EFFECT_BRIGHTEN : GBA_EFFECT_DARKEN;
	effects->upper = GBA_LAYER_ALL;
	effects->lower = fade->dims_translucent ? GBA_LAYER_BACKDROP : GBA_LAYER_ALL;
	if (!fade->keeps_weights) {
		effects->upper_weight = fade->dims_translucent ? 0 : FULL;
		effects->lower_weight = 0;
	}
	effects->fade = (uint8_t)((fade->from_black ? STEPS - step : step) / 2);
}

bool adv_fade_step(struct adv_fade *fade, struct gba_effects *effects)
{
	adv_fade_show(fade, effects);
	fade->progress = (int16_t)min32(fade->progress + fade->speed, ADV_FADE_DONE);
	return fade->progress == ADV_FADE_DONE;
}

void adv_close_windows(struct gba_effects *effects)
{
	effects->window[0].on = effects->window[1].on = effects->sprite_window_on = false;
}

void adv_end_effect(struct gba_effects *effects)
{
	effects->effect = GBA_EFFECT_NONE;
	effects->upper = effects->lower = effects->fade = 0;
}
