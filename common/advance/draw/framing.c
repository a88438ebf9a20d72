/* Places a view in the act. It always holds the console's screen, or the one that follows the player.
 * Where a boss narrows the camera's bounds they become walls, with black beyond. */
#include <stdlib.h>

#include "advance/draw/view.h"

enum {
	WALL_SPEED = 4, /* pixels a frame, beyond what the camera moved */
	FOLLOW_MARGIN_X = 64,
	FOLLOW_MARGIN_Y = 12 /* nearer to an edge than the camera lets a player stand */
};

/* Along one axis. */
struct span {
	int start, end;
};

struct axis {
	int focus, view;
	struct span visible;
};

static int follow(int camera, int player, int screen, int margin, struct span bounds)
{
	int wanted = clamp32(camera, player + margin - screen, player - margin);
	return clamp32(wanted, min32(bounds.start, camera), max32(bounds.end - screen, camera));
}

static struct axis aim(int focus, int screen, int size, struct span walls)
{
	int room = walls.end - walls.start;
	int view = room < size ? walls.start + (room - size) / 2
	                       : clamp32(focus - (size - screen) / 2, walls.start, walls.end - size);
	return (struct axis){ focus, view, walls };
}

static int approach(int from, int to, int most)
{
	return from + clamp32(to - from, -most, most);
}

static void ease(struct axis *now, struct axis before)
{
	int most = abs(now->focus - before.focus) + WALL_SPEED;
	now->view = approach(before.view, now->view, most);
	now->visible.start = approach(before.visible.start, now->visible.start, most);
	now->visible.end = approach(before.visible.end, now->visible.end, most);
}

static void keep_screen_in_sight(struct axis *a, int screen, int size)
{
	a->view = clamp32(a->view, a->focus + screen - size, a->focus);
	a->visible.start = clamp32(a->visible.start, a->view, a->focus);
	a->visible.end = clamp32(a->visible.end, a->focus + screen, a->view + size);
}

void adv_frame_view(struct game_view *view, const struct game_state *g)
{
	const struct adv_camera *camera = &g->camera;
	const struct adv_player *player = &g->player[0];
	struct adv_framing *f = &view->framing;
	int width = view->picture.width, height = view->picture.height;
	const struct adv_scenery *scenery = &g->video.scenery;
	int focus_x = scenery->x - scenery->quake_x, focus_y = scenery->y - scenery->quake_y;
	if (view->follows && !(player->flags & (ADV_DEAD | ADV_PAST_GOAL))) {
		focus_x = follow(focus_x, adv_player_px(player), GBA_WIDTH, FOLLOW_MARGIN_X,
		                 (struct span){ camera->left, camera->right });
		focus_y = follow(focus_y, adv_player_py(player), GBA_HEIGHT, FOLLOW_MARGIN_Y,
		                 (struct span){ camera->top, camera->bottom });
	}
	if (f->known && f->frame == g->frame && f->focus_x == focus_x && f->focus_y == focus_y)
		return;

	struct adv_area walls = g->video.coming_bounds;
	if (walls.right == 0)
		walls = (struct adv_area){ camera->left, camera->top, camera->right, camera->bottom };
	struct axis x = aim(focus_x, GBA_WIDTH, width, (struct span){ walls.left, walls.right });
	struct axis y = aim(focus_y, GBA_HEIGHT, height, (struct span){ walls.top, walls.bottom });
	if (f->known && f->frame + 1 == g->frame) {
		ease(&x, (struct axis){ f->focus_x, f->left, { f->visible.left, f->visible.right } });
		ease(&y, (struct axis){ f->focus_y, f->top, { f->visible.top, f->visible.bottom } });
	}
	keep_screen_in_sight(&x, GBA_WIDTH, width);
	keep_screen_in_sight(&y, GBA_HEIGHT, height);
	struct adv_extent visible = { x.visible.start, y.visible.start, x.visible.end, y.visible.end };
	*f = (struct adv_framing){ true, g->frame, focus_x, focus_y, x.view, y.view, visible };
}
