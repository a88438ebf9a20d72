/* usage: views rom keys
 * Draws every frame of a run in several views, and checks them against the console's own. */
#include <stdlib.h>
#include <string.h>

#include "advance/draw/view.h"
#include "base/cli.h"
#include "io/keys.h"
#include "scan/cartridge.h"

enum { MARGIN_X = (ADV_VIEW_WIDTH - GBA_WIDTH) / 2, MARGIN_Y = (ADV_VIEW_HEIGHT - GBA_HEIGHT) / 2 };
enum { RING_EDGE = 16, SNAPSHOT_PERIOD = 61, WALL_SPEED = 4 };

struct views {
	struct game_view *console, *wide, *following;
	unsigned centred, followed, walled;
};

/* What belongs to the screen moves in a larger view, so it is left out. */
static void keep_world(struct adv_video *video)
{
	for (struct adv_look *look = video->shown; look < video->shown + video->shown_count; look++)
		if (look->pin != ADV_PIN_WORLD || look->type == ADV_SHOWN_HUD)
			*look = (struct adv_look){ .frame = ADV_NO_FRAME };
}

/* Near its edges the console leaves out some rings. */
static bool same_middle(const struct game_picture *console, const struct game_picture *wide)
{
	for (ptrdiff_t y = RING_EDGE; y < GBA_HEIGHT - RING_EDGE; y++)
		if (memcmp(console->pixels + y * GBA_WIDTH + RING_EDGE,
		           wide->pixels + (y + MARGIN_Y) * ADV_VIEW_WIDTH + MARGIN_X + RING_EDGE,
		           (GBA_WIDTH - 2 * RING_EDGE) * sizeof *wide->pixels) != 0)
			return false;
	return true;
}

static bool same_when_new(const struct game_data *data, const struct game_state *state,
                          const struct game_picture *console)
{
	struct game_view *view = adv_view_new(data, GBA_WIDTH, GBA_HEIGHT, false);
	bool same = view && memcmp(adv_draw(view, state)->pixels, console->pixels,
	                           sizeof *console->pixels * GBA_WIDTH * GBA_HEIGHT) == 0;
	adv_view_free(view);
	return same;
}

/* A player can be a frame's movement past the bounds, where no view goes. Shaking is left out. */
static bool holds_player(const struct adv_framing *view, const struct game_state *state)
{
	const struct adv_camera *c = &state->camera;
	int x = clamp32(adv_player_px(&state->player[0]), c->left, c->right) - view->left;
	int y = clamp32(adv_player_py(&state->player[0]), c->top, c->bottom) - view->top;
	return x >= 0 && x <= GBA_WIDTH && y >= 0 && y <= GBA_HEIGHT;
}

static bool is_gentle(int camera_moved, int view_moved, int start_moved, int end_moved)
{
	return max32(abs(view_moved), max32(abs(start_moved), abs(end_moved))) <=
	       abs(camera_moved) + WALL_SPEED;
}

static bool moved_gently(const struct adv_framing *a, const struct adv_framing *b)
{
	return is_gentle(b->focus_x - a->focus_x, b->left - a->left, b->visible.left - a->visible.left,
	                 b->visible.right - a->visible.right) &&
	       is_gentle(b->focus_y - a->focus_y, b->top - a->top, b->visible.top - a->visible.top,
	                 b->visible.bottom - a->visible.bottom);
}

static const char *fault(struct views *v, const struct game_data *data, const struct game_state *played)
{
	static struct game_state state;
	state = *played;
	keep_world(&state.video);
	struct adv_framing before = v->wide->framing;
	const struct game_picture *console = adv_draw(v->console, &state), *wide = adv_draw(v->wide, &state);
	const struct game_picture *following = adv_draw(v->following, &state);
	bool centred = wide->left + MARGIN_X == console->left && wide->top + MARGIN_Y == console->top;
	bool in_play = !(state.player[0].flags & (ADV_DEAD | ADV_PAST_GOAL)) && state.player[0].y >= 0;
	v->centred += centred;
	v->followed += following->left != console->left || following->top != console->top;
	v->walled += v->wide->framing.visible.right - v->wide->framing.visible.left < ADV_VIEW_WIDTH;
	if (before.known && !moved_gently(&before, &v->wide->framing))
		return "the large view or a wall outruns the camera by more than 4 pixels";
	if (centred && !same_middle(console, wide))
		return "the middle of the large view differs";
	if (state.frame % SNAPSHOT_PERIOD == 0 && !same_when_new(data, &state, console))
		return "a snapshot is drawn differently in a new view";
	return in_play && !holds_player(&v->following->framing, &state)
	               ? "the following view has lost the player"
	               : NULL;
}

static bool run(const struct game_data *data, const struct keys *keys, struct error *err)
{
	struct game_state *state = malloc(sizeof *state);
	if (!state)
		return error_from_errno(err);
	struct views v = { .console = adv_view_new(data, GBA_WIDTH, GBA_HEIGHT, false),
		           .wide = adv_view_new(data, ADV_VIEW_WIDTH, ADV_VIEW_HEIGHT, false),
		           .following = adv_view_new(data, GBA_WIDTH, GBA_HEIGHT, true) };
	bool ok = v.console && v.wide && v.following ? adv_start(state, data, &keys->setup, err)
	                                             : error_set(err, "out of memory");
	for (size_t i = 0; ok && i < keys->count && adv_step(state, data, keys->frames[i]) == GAME_GOES_ON;
	     i++) {
		const char *cause = fault(&v, data, state);
		ok = !cause || error_set(err, "frame %zu: %s", i + 1, cause);
	}
	printf("centred %u followed %u walled %u\n", v.centred, v.followed, v.walled);
	adv_view_free(v.console);
	adv_view_free(v.wide);
	adv_view_free(v.following);
	free(state);
	return ok;
}

int main(int argc, char *argv[])
{
	cli_init("views", "rom keys", "");
	if (argc != 3)
		return cli_usage();
	static struct cartridge c;
	struct keys keys = { 0 };
	struct error err;
	bool ok = cartridge_open(&c, argv[1], NULL, &err) && cartridge_load(&c, &err) &&
	          keys_load(&keys, &adv_game, argv[2], &err);
	struct game_data *data = ok ? c.data : NULL;
	ok = data && run(data, &keys, &err);
	keys_free(&keys);
	cartridge_close(&c);
	return ok ? cli_flush_stdout() : cli_fail(NULL, &err);
}
