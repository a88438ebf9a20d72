/* What the screens outside the acts share. Each is one task that steps its mode. The original splits some
 * into several, and idle parts stand for those, so the list keeps its length and its order. */
#ifndef ADVANCE_SHELL_SHELL_H
#define ADVANCE_SHELL_SHELL_H

#include "advance/engine/display.h"
#include "advance/engine/mode.h"
#include "advance/engine/table.h"
#include "advance/save/progress.h"
#include "advance/screen/fade.h"
#include "advance/screen/lettering.h"

/* The screen's state, as the struct that its file declares. See ADV_STATE. */
#define ADV_SCREEN(type, g)                                                                                  \
	((type *)adv_screen_state(g) + 0 * sizeof(char[sizeof(type) <= ADV_SCREEN_STATE_SIZE ? 1 : -1]))

static inline void *adv_screen_state(struct game_state *g)
{
	return g->shell.screen;
}

enum { ADV_PRIORITY_SCREEN = 0x2000, ADV_CURSOR_ANIM = 857 };
enum { ADV_NAME_COLOURS = 60 }; /* the graphic that has those of a name */

/* Adds the screen's task, and clears its state. */
void adv_screen_begin(struct game_state *g, unsigned priority);
void adv_screen_add_parts(struct game_state *g, unsigned priority, int count);
/* The oldest first. */
void adv_screen_remove_parts(struct game_state *g, unsigned priority, int count);
/* Frees the sprite tiles, and removes every task but that of the fonts. */
void adv_screen_end(struct game_state *g);
/* The same, and enters the next mode. */
void adv_screen_leave(struct game_state *g, const struct game_data *d, enum adv_mode_name next,
                      unsigned argument);
/* The same without keeping the fonts. */
void adv_screen_abandon(struct game_state *g, const struct game_data *d, enum adv_mode_name next,
                        unsigned argument);

/* How a sprite begins: on `tiles` slots from the allocator, or if that is 0, from `slot` on. */
struct adv_placing {
	unsigned anim, variant;
	int x, y;
	unsigned tiles, slot;
	unsigned order, priority, flags, palette;
	bool waits; /* its script is not run yet */
};
void adv_screen_sprite(struct game_state *g, const struct game_data *d, struct adv_sprite *s,
                       struct adv_placing placing);
void adv_show_at(struct game_state *g, struct adv_sprite *s, int x, int y);
/* Starts an animation over, and runs it for a frame. */
void adv_sprite_replay(struct game_state *g, const struct game_data *d, struct adv_sprite *s, unsigned anim,
                       unsigned variant);

/* One of a table's bytes or halfwords, by its offset; 0 if the table is missing. */
unsigned adv_byte_at(struct game_state *g, const struct game_data *d, enum adv_table_id id, size_t at);
unsigned adv_half_at(struct game_state *g, const struct game_data *d, enum adv_table_id id, size_t at);

/* A player's name from the save, in ADV_GRAPHIC_LETTERS. */
void adv_pen_name(struct game_state *g, const struct game_data *d, struct adv_pen pen, const uint8_t *name);

/* A fade of the kind that most menus have, already shown once. */
struct adv_fade adv_menu_fade_in(struct game_state *g, int speed);
void adv_fade_out(struct adv_fade *fade);
/* The same from as far as it has come in. */
void adv_fade_turn_back(struct adv_fade *fade);
/* Closes the windows and ends the effect. */
void adv_fade_end(struct game_state *g);
/* Fades the layers of `upper` with no window, and leaves those that a translucent sprite mixes with. */
void adv_fade_plainly(struct game_state *g, enum gba_effect effect, unsigned upper, unsigned lower, int fade);

/* The buttons that were pressed in this frame, whatever the options say. */
unsigned adv_pad_pressed(const struct game_state *g);
/* Moves a cursor round `count` rows with the button `first`, or else its opposite, and sounds. */
void adv_cursor_move(struct game_state *g, const struct game_data *d, uint8_t *cursor, unsigned count,
                     unsigned first);
/* Original: m4aSongNumStartOrContinue. */
void adv_song_keep(struct game_state *g, const struct game_data *d, unsigned song);
/* Writes the save, and switches the sound driver on again. */
void adv_screen_save(struct game_state *g);

#endif
