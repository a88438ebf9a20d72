/* What is on the screen, as the dump's `scene` field names it. */
#ifndef ADVANCE_SCENES_H
#define ADVANCE_SCENES_H

#include <stdint.h>

enum adv_scene {
	ADV_SCENE_ACT,
	ADV_SCENE_DEMO,
	ADV_SCENE_LANGUAGE,
	ADV_SCENE_LOGO,
	ADV_SCENE_INTRO,
	ADV_SCENE_TITLE,
	ADV_SCENE_MENU,
	ADV_SCENE_SELECT,
	ADV_SCENE_COURSE,
	ADV_SCENE_OPTIONS,
	ADV_SCENE_PLAYER,
	ADV_SCENE_SOUND,
	ADV_SCENE_ATTACK,
	ADV_SCENE_RECORDS,
	ADV_SCENE_LOBBY,
	ADV_SCENE_SPECIAL,
	ADV_SCENE_ENDING,
	ADV_SCENE_CREDITS,
	ADV_SCENE_COUNT
};

enum { ADV_SPECIAL_STAGES = 7 };

/* The act that has the spring to a special stage, which counts from 1. */
static inline uint8_t adv_act_of_special(unsigned number)
{
	static const uint8_t acts[ADV_SPECIAL_STAGES] = { 0, 3, 4, 6, 7, 9, 11 };
	return acts[(number - 1) % ADV_SPECIAL_STAGES];
}

#endif
