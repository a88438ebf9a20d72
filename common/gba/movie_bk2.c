/* BizHawk's .bk2, as its mGBA core has it. */
#include "gba/movie.h"

#include <string.h>

#include "io/bk2.h"

/* In the order of the mGBA core's log. */
static const struct bk2_control controls[] = {
	{ "#Tilt X", BK2_AXIS, 0 },       { "Tilt Y", BK2_AXIS, 0 },      { "Tilt Z", BK2_AXIS, 0 },
	{ "Light Sensor", BK2_AXIS, 0 },  { "Up", BUTTON_UP, 'U' },       { "Down", BUTTON_DOWN, 'D' },
	{ "Left", BUTTON_LEFT, 'L' },     { "Right", BUTTON_RIGHT, 'R' }, { "Start", BUTTON_START, 'S' },
	{ "Select", BUTTON_SELECT, 's' }, { "B", BUTTON_B, 'B' },         { "A", BUTTON_A, 'A' },
	{ "L", BUTTON_L, 'l' },           { "R", BUTTON_R, 'r' },         { "Power", BK2_POWER, 'P' },
};

static const struct bk2_system mgba = {
	.platform = "GBA",
	.core = "mGBA",
	.console = &gba_console,
	.controls = controls,
	.control_count = COUNT_OF(controls),
	.settings = "{\"o\":{\"$type\":\"BizHawk.Emulation.Cores.Nintendo.GBA.MGBAHawk+SyncSettings, "
		    "BizHawk.Emulation.Cores\",\"SkipBios\":true,\"RTCUseRealTime\":false}}\r\n",
};

/* BizHawk's mGBA core heeds SkipBios only when no movie is running, so the game never saw these frames. If
 * they hold no button they may stay: the game then waits that much longer at its first screen. */
static void drop_intro(struct movie *movie)
{
	struct keys *input = &movie->input;
	bool is_pressed = false;
	for (size_t i = 0; input->count > GBA_INTRO_FRAMES && i < GBA_INTRO_FRAMES; i++)
		is_pressed |= input->frames[i] != 0;
	if (!is_pressed)
		return;
	input->count -= GBA_INTRO_FRAMES;
	memmove(input->frames, input->frames + GBA_INTRO_FRAMES, input->count * sizeof *input->frames);
}

bool movie_read_bk2(struct movie *movie, struct slice file, struct error *err)
{
	struct bk2_origin origin;
	if (!bk2_read(movie, &origin, &mgba, file, err))
		return false;
	if (origin.by_bizhawk && !origin.by_other_core)
		drop_intro(movie);
	return true;
}

bool movie_write_bk2(FILE *out, const struct keys *input, const struct rom *rom, struct error *err)
{
	return bk2_write(out, &mgba, input, rom, err);
}
