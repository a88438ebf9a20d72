/* The level select and its sound test. */
#include "sonic1/engine/art.h"
#include "sonic1/mode/title.h"

enum { REPEAT_FRAMES = 11, TEST_SOUNDS = 0x50, SPECIAL_ZONE = 7, NO_LEVEL = 0x80, ZONE_BITS = 0x3F };

void s1_open_select(struct game_state *g, const struct game_data *d)
{
	s1_load_palette(g->video.colours, d, COLOURS_SELECT);
	memset(g->video.planes, UINT8_MAX, sizeof g->video.planes);
	g->video.picture = PICTURE_SELECT;
	g->menu.redrawn = false;
	s1_enter(g, SCENE_SELECT);
}

/* One step back or on in a list that wraps round. */
static uint8_t move_in(unsigned count, unsigned place, bool back, bool on)
{
	return (uint8_t)((place + count - back + on) % count);
}

static void move_cursor(struct s1_menu *menu, struct s1_pad pad)
{
	if (pad.pressed & (MD_UP | MD_DOWN) || --menu->repeat_timer < 0) {
		menu->repeat_timer = REPEAT_FRAMES;
		if (pad.held & (MD_UP | MD_DOWN)) {
			menu->item =
				move_in(S1_SELECT_ITEMS, menu->item, pad.held & MD_UP, pad.held & MD_DOWN);
			menu->redrawn = true;
			return;
		}
	}
	if (menu->item == S1_SOUND_ITEM && pad.pressed & (MD_LEFT | MD_RIGHT)) {
		menu->sound =
			move_in(TEST_SOUNDS, menu->sound, pad.pressed & MD_LEFT, pad.pressed & MD_RIGHT);
		menu->redrawn = true;
	}
}

static void choose_level(struct game_state *g, const struct game_data *d)
{
	if (s1_byte(d, TABLE_SELECT_LEVELS, g->menu.item * 2) & NO_LEVEL)
		return;
	s1_read_level(g, d, TABLE_SELECT_LEVELS, g->menu.item);
	if (g->zone == SPECIAL_ZONE && !g->act) {
		s1_new_game_in_maze(g, d);
		return;
	}
	g->zone &= ZONE_BITS;
	s1_new_game(g, d);
}

void s1_scene_select(struct game_state *g, const struct game_data *d)
{
	move_cursor(&g->menu, g->pad);
	s1_begin_next_art(g);
	if (g->art_queue.count || !(g->pad.pressed & (MD_A | MD_B | MD_C | MD_START)))
		return;
	unsigned sound = S1_FIRST_TEST_SOUND + g->menu.sound;
	if (g->menu.item != S1_SOUND_ITEM)
		choose_level(g, d);
	else if (sound <= SONG_EMERALD || sound >= SOUND_JUMP)
		s1_play_effect(g, sound);
}
