/* The table of modes. */
#include "advance/data/screens.h"
#include "advance/engine/mode.h"
#include "advance/engine/task.h"

#define MODE(id, name, scene, text) extern const struct adv_mode adv_##name##_mode;
#include "advance/mode/modes.def"
#undef MODE

static const struct {
	const struct adv_mode *mode;
	enum adv_scene scene;
	const char *leaving, *missing;
} modes[ADV_MODE_COUNT] = {
#define MODE(id, name, scene, text)                                                                          \
	[ADV_MODE_##id] = { &adv_##name##_mode, ADV_SCENE_##scene, "the game leaves for " text,              \
		            "the game leaves for " text ", whose data this cartridge does not have" },
#include "advance/mode/modes.def"
};

/* The screens that an act leads to are what a cartridge of acts alone does not have. */
static bool can_enter(const struct game_data *d, enum adv_mode_name mode)
{
	switch (mode) {
	case ADV_MODE_LOGOS:
	case ADV_MODE_LOBBY:
	case ADV_MODE_ENDING:
	case ADV_MODE_MOON_ENDING: return adv_has_title(d->screens);
	case ADV_MODE_SPECIAL_STAGE: return d->screens->has_special_stages;
	default: return true;
	}
}

static unsigned end_before(enum adv_mode_name mode)
{
	switch (mode) {
	case ADV_MODE_LOGOS: return GAME_END_GAME_OVER;
	case ADV_MODE_SPECIAL_STAGE: return GAME_END_SPECIAL_STAGE;
	case ADV_MODE_ENDING:
	case ADV_MODE_MOON_ENDING: return GAME_END_ENDING;
	default: return GAME_END_SCREEN + mode;
	}
}

void adv_mode_enter(struct game_state *g, const struct game_data *d, enum adv_mode_name mode)
{
	if (!g->setup.through && g->frame > 0 && modes[mode].scene != adv_scene_of(g)) {
		g->end = (uint8_t)end_before(mode);
	} else if (!can_enter(d, mode)) {
		g->end = (uint8_t)(GAME_END_SCREEN + ADV_MODE_COUNT + mode);
	} else {
		g->mode = (uint8_t)(modes[mode].scene == ADV_SCENE_ACT ? ADV_MODE_ACT : mode);
		modes[mode].mode->enter(g, d);
	}
}

void adv_mode_report(struct game_state *g, const struct game_data *d, enum adv_event event)
{
	modes[g->mode].mode->handle(g, d, event);
}

enum adv_scene adv_scene_of(const struct game_state *g)
{
	return g->demo ? ADV_SCENE_DEMO : modes[g->mode].scene;
}

const char *adv_mode_end_text(enum game_end end)
{
	unsigned number = end - GAME_END_SCREEN;
	return number < ADV_MODE_COUNT ? modes[number].leaving : modes[number % ADV_MODE_COUNT].missing;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	(void)t;
	modes[g->mode].mode->step(g, d);
}

const struct adv_kind adv_screen_kind = { .name = "screen", .step = step };
