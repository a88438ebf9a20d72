/* How far the original has come in the emulator: through the menus, and then from frame to frame. */
#ifndef ADVANCE_ORIGINAL_ACT_H
#define ADVANCE_ORIGINAL_ACT_H

#include "advance/game.h"
#include "advance/original/landmarks.h"
#include "advance/scenes.h"

enum act_phase { ACT_IN_MENUS, ACT_AT_CHARACTERS, ACT_CHOSEN, ACT_BEING_MADE, ACT_PLAYING, ACT_OVER };

/* A frame that holds the four buttons waits for the reset, and is then the first after it. */
enum act_reset { ACT_NO_RESET, ACT_RESET_AWAITED, ACT_RESET_DONE, ACT_JUST_RESET };

struct act {
	struct original_request request;
	const struct emulator *emulator;
	const struct adv_landmarks *marks;
	struct run_setup setup; /* the request's, until the menus or a movie have made the act */

	enum act_phase phase;
	uint32_t frames_begun; /* controller reads since the act was made */
	unsigned held;         /* by the last controller read */
	const char *end;       /* why the game has left the acts, or NULL */

	uint32_t menu_frames, characters_frame, last_refresh, waited;
	enum adv_scene scene;  /* outside the acts */
	unsigned flight_parts; /* tasks so far of the way into a special stage */
	uint32_t sequencer;    /* the sound driver's, while it is kept from a frame's lag; or 0 */
	bool in_frame;         /* from the controller read to the end of the tasks */
	bool in_demo, in_link_play, ending_made, name_made;
	enum act_reset reset;
	uint32_t saved_progress[2]; /* the acts cleared, which the shortcut hides from the character select */
	uint32_t checkpoint;        /* to be put back after the special stage that the run starts in; or 0 */
	/* A frame waits here until the vertical blank has sent its sprites, and then until they are drawn. */
	struct original_frame running, finished, showing;
	bool has_finished, has_showing;
};

#endif
