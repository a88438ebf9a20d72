/* A screen's routines lie elsewhere in each release, but it always asks for a task of the same size. */
#include "advance/original/screens.h"

enum {
	DEMO_PRIORITY = 1,
	ACT_PRIORITY = 0xFF00,
	FLIGHT_PART_SIZE = 0xC4,
	NAME_SIZE = 0x100,
	SOUND_TEST_SIZE = 0x30,
	ENDING_PRIORITY = 0x2100,
	ENDING_SIZE = 0x48
};

static const struct {
	uint16_t priority, size;
	uint8_t scene;
} first_tasks[] = {
	{ 0x6800, 0x44, ADV_SCENE_INTRO },    { 0x2000, 0x1B4, ADV_SCENE_MENU },
	{ 0x2000, 0x5C, ADV_SCENE_COURSE },   { 0x2000, 0x344, ADV_SCENE_OPTIONS },
	{ 0x2000, 0x11C, ADV_SCENE_PLAYER },  { 0x2000, 0x78, ADV_SCENE_ATTACK },
	{ 0x2000, 0x114, ADV_SCENE_RECORDS }, { 0x2000, 0xE4, ADV_SCENE_RECORDS },
	{ 0x2000, 0x138, ADV_SCENE_LOBBY },   { 0x2120, 0xC4, ADV_SCENE_SPECIAL },
	{ 0x6200, 0x80, ADV_SCENE_CREDITS },
};

static bool has_act(const struct act *act)
{
	return emulator_read(act->emulator, act->marks->act_task, 4) != 0;
}

static void on_new_task(void *context)
{
	enum { SIZE = 1, PRIORITY = 2 };
	struct act *act = context;
	const uint32_t *arguments = emulator_argument(act->emulator);
	uint16_t priority = (uint16_t)arguments[PRIORITY];
	if (has_act(act))
		return;
	act->flight_parts = arguments[SIZE] == FLIGHT_PART_SIZE ? act->flight_parts + 1
	                    : act->scene == ADV_SCENE_SPECIAL   ? act->flight_parts
	                                                        : 0;
	act->ending_made |=
		act->scene == ADV_SCENE_ACT && arguments[SIZE] == ENDING_SIZE && priority == ENDING_PRIORITY;
	act->name_made |= act->scene == ADV_SCENE_PLAYER && arguments[SIZE] == NAME_SIZE;
	if (act->scene == ADV_SCENE_OPTIONS && arguments[SIZE] == SOUND_TEST_SIZE)
		act->scene = ADV_SCENE_SOUND;
	else if (priority == DEMO_PRIORITY)
		act->scene = ADV_SCENE_DEMO;
	else if (priority == ACT_PRIORITY)
		act->scene = act->scene == ADV_SCENE_DEMO && !act->in_demo ? ADV_SCENE_DEMO : ADV_SCENE_ACT;
	act->in_demo = priority == ACT_PRIORITY && act->scene == ADV_SCENE_DEMO;
	for (size_t i = 0; i < COUNT_OF(first_tasks); i++)
		if (first_tasks[i].priority == priority && first_tasks[i].size == (uint16_t)arguments[SIZE])
			adv_screens_note(act, first_tasks[i].scene);
}

/* The main menu starts this song as it closes. If no screen that we know follows, it is link play or the
 * garden. */
void adv_screens_hear_song(struct act *act, unsigned song)
{
	enum { SILENCER = 29 };
	if (act->scene == ADV_SCENE_MENU && song == SILENCER)
		act->in_link_play = true;
}

void adv_screens_note(struct act *act, enum adv_scene scene)
{
	act->scene = scene;
	act->in_link_play = false;
}

void adv_screens_attach(struct act *act)
{
	emulator_add_hook(act->emulator, act->marks->add_task, on_new_task, act);
}

enum adv_scene adv_screens_scene(const struct act *act)
{
	if (has_act(act))
		return act->in_demo ? ADV_SCENE_DEMO : ADV_SCENE_ACT;
	return act->scene > ADV_SCENE_DEMO ? act->scene : ADV_SCENE_ENDING;
}
