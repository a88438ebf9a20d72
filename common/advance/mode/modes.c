/* The table of modes. */
#include "advance/engine/mode.h"

extern const struct adv_mode adv_act_mode;

static const struct {
	const struct adv_mode *mode;
	enum game_end end; /* of a run that comes to it, while it is not built */
} modes[ADV_MODE_COUNT] = {
	[ADV_MODE_ACT] = { .mode = &adv_act_mode },
	[ADV_MODE_TITLE] = { .end = GAME_END_GAME_OVER },
	[ADV_MODE_MENU] = { .end = GAME_END_NOT_BUILT },
	[ADV_MODE_SPECIAL_STAGE] = { .end = GAME_END_SPECIAL_STAGE },
	[ADV_MODE_ENDING] = { .end = GAME_END_ENDING },
};

void adv_mode_enter(struct game_state *g, const struct game_data *d, enum adv_mode_name mode)
{
	if (!modes[mode].mode) {
		g->end = (uint8_t)modes[mode].end;
		return;
	}
	g->mode = (uint8_t)mode;
	modes[mode].mode->enter(g, d);
}

void adv_mode_report(struct game_state *g, const struct game_data *d, enum adv_event event)
{
	modes[g->mode].mode->handle(g, d, event);
}
