/* The original's LevelSizeLoad and DeformLayers, for Green Hill. */
#include "sonic1/stage/camera.h"

#include "sonic1/player/player.h"
#include "sonic1/zone/green_hill/zone.h"

enum {
	WINDOW_LEFT = 144,
	WINDOW_RIGHT = 160,
	AIR_WINDOW = 32,
	TOP_SPEED = 16,
	BLOCK = 16,
	ACT_HEIGHT = 0x800
};

/* Notes the edge at which blocks are due, if `place` has come into the half of a pair that was awaited. */
static void note_crossing(struct s1_scroll *scroll, uint8_t *half, int place, unsigned edge)
{
	if ((place & BLOCK) == *half) {
		*half ^= BLOCK;
		scroll->edges |= edge;
	}
}

static void follow_across(struct s1_camera *camera, const struct s1_object *s)
{
	/* QUIRK(camera-runs-away): with no sign, a Sonic who is left of the screen counts as far to its
	 * right. */
	int place = (uint16_t)(s->x - camera->view.x), x = camera->view.x;
	if (place < WINDOW_LEFT) {
		x += place - WINDOW_LEFT;
		x = x > camera->bounds.left ? x : camera->bounds.left;
	} else if (place >= WINDOW_RIGHT) {
		x += place - WINDOW_RIGHT < TOP_SPEED ? place - WINDOW_RIGHT : TOP_SPEED;
		x = x < camera->bounds.right ? x : camera->bounds.right;
	}
	camera->moved = (int16_t)((x - camera->view.x) * 256);
	note_crossing(&camera->view, &camera->view.x_half, x, x < camera->view.x ? EDGE_LEFT : EDGE_RIGHT);
	camera->view.x = (int16_t)x;
}

/* False if he is where the camera wants him. */
static bool wanted_move(const struct s1_camera *camera, const struct s1_object *s, int *move)
{
	enum { CURL_DROP = 5, FAST = 0x800, WALKING_SPEED = 6, LOOKING_SPEED = 2 };
	int off =
		(int16_t)(s->y - camera->view.y - (s->status & BODY_ROLLING ? CURL_DROP : 0) - camera->look);
	int most = TOP_SPEED;
	if (s->status & BODY_IN_AIR) {
		if (off >= -AIR_WINDOW && off < AIR_WINDOW)
			return false;
		off += off < 0 ? AIR_WINDOW : -AIR_WINDOW;
	} else if (!off) {
		return false;
	} else if (camera->look != S1_USUAL_LOOK) {
		most = LOOKING_SPEED;
	} else if (abs(s->ground_speed) < FAST) {
		most = WALKING_SPEED;
	}
	*move = abs(off) <= most ? off : off < 0 ? -most : most;
	return true;
}

static void follow_down(struct s1_camera *camera, struct s1_object *s)
{
	int move = 0;
	if (!wanted_move(camera, s, &move)) {
		if (!camera->bottom_moving)
			return;
		camera->bottom_moving = false;
	}
	int y = camera->view.y + move;
	bool past_edge = move < 0 ? y <= camera->bounds.top : y >= camera->bounds.bottom;
	if (past_edge && (move < 0 ? y <= -256 : (uint16_t)y >= ACT_HEIGHT)) { /* an act may wrap round */
		s->y &= ACT_HEIGHT - 1;
		y &= ACT_HEIGHT - 1;
		camera->view.y = (int16_t)(y - move);
	} else if (past_edge) {
		y = move < 0 ? camera->bounds.top : camera->bounds.bottom;
	}
	note_crossing(&camera->view, &camera->view.y_half, y, y < camera->view.y ? EDGE_TOP : EDGE_BOTTOM);
	camera->view.y = (int16_t)y;
}

static void move_bottom(struct s1_camera *camera, const struct s1_object *s)
{
	enum { SLOW = 2, FAST = 8 };
	int16_t *bottom = &camera->bounds.bottom;
	if (*bottom == camera->bottom_goal)
		return;
	if ((uint16_t)camera->bottom_goal < (uint16_t)*bottom) {
		if ((uint16_t)camera->view.y > (uint16_t)camera->bottom_goal)
			*bottom = camera->view.y & ~1;
		*bottom -= SLOW;
	} else {
		bool pressing =
			(uint16_t)(camera->view.y + FAST) >= (uint16_t)*bottom && s->status & BODY_IN_AIR;
		*bottom += pressing ? FAST : SLOW;
	}
	camera->bottom_moving = true;
}

/* `rate` is in 256ths of the camera's move. */
static void drift(struct s1_scroll *band, int moved, int rate)
{
	uint32_t place = ((uint32_t)(uint16_t)band->x << 16 | band->x_fraction) + (uint32_t)(moved * rate);
	band->x = (int16_t)(place >> 16);
	band->x_fraction = (uint16_t)place;
	note_crossing(band, &band->x_half, band->x, moved < 0 ? EDGE_LEFT : EDGE_RIGHT);
}

static void move_background(struct game_state *g, const struct game_data *d)
{
	enum { MOUNTAIN_RATE = 96, HILL_RATE = 128, FIRST_HORIZON = 38, REVISED_HORIZON = 32 };
	struct s1_camera *camera = &g->stage.camera;
	struct s1_scroll *mountains = &camera->mountains;
	drift(mountains, camera->moved, MOUNTAIN_RATE);
	drift(&camera->hills, camera->moved, HILL_RATE);

	int y = (d->revised ? REVISED_HORIZON : FIRST_HORIZON) - (camera->view.y & (ACT_HEIGHT - 1)) / 32;
	if (d->revised) {
		y = y < 0 ? 0 : y;
		camera->cloud_age++;
	} else {
		note_crossing(mountains, &mountains->y_half, mountains->y, EDGE_BOTTOM);
		note_crossing(mountains, &mountains->y_half, y, y < mountains->y ? EDGE_TOP : EDGE_BOTTOM);
		mountains->y = camera->hills.y = (int16_t)y;
	}
	g->video.parallax = (struct s1_parallax){ camera->view.x, camera->view.y,  (int16_t)y,
		                                  mountains->x,   camera->hills.x, camera->cloud_age };
}

void s1_move_camera(struct game_state *g, const struct game_data *d)
{
	struct s1_camera *camera = &g->stage.camera;
	camera->view.edges = camera->mountains.edges = camera->hills.edges = 0;
	follow_across(camera, s1_sonic(g));
	follow_down(camera, s1_sonic(g));
	s1_green_hill_events(g, d);
	move_bottom(camera, s1_sonic(g));
	move_background(g, d);
}

static void return_to_checkpoint(struct game_state *g)
{
	enum { NO_WAY_BACK = 0x80 };
	const struct s1_checkpoint *point = &g->checkpoint;
	struct s1_camera *camera = &g->stage.camera;
	s1_sonic(g)->x = point->x;
	s1_sonic(g)->y = point->y;
	g->rings = g->ring_lives = 0;
	/* The next frame ends a second, which puts the clock on the HUD. */
	g->clock = (struct s1_clock){ point->clock.minutes, (uint8_t)(point->clock.seconds - 1), 59 };
	camera->event = point->event;
	camera->bounds.bottom = camera->bottom_goal = point->bottom;
	camera->mountains.x = point->mountains_x;
	camera->hills.x = point->hills_x;
	camera->mountains.y = point->background_y;
	if (point->number & NO_WAY_BACK)
		camera->bounds.left = (int16_t)(point->x - WINDOW_RIGHT);
}

void s1_place_camera(struct game_state *g, const struct game_data *d)
{
	const struct s1_act *act = &d->acts[g->loaded_act];
	struct s1_camera *camera = &g->stage.camera;
	struct s1_object *s = s1_sonic(g);
	camera->bounds = act->bounds;
	camera->bottom_goal = act->bounds.bottom;
	camera->look = act->look;
	camera->view.x_half = camera->view.y_half = BLOCK;
	bool chosen = g->has_start && g->start_act == g->loaded_act;
	s->x = chosen ? g->start_x : act->start_x;
	s->y = chosen ? g->start_y : act->start_y;
	if (g->checkpoint.number)
		return_to_checkpoint(g);

	int x = (uint16_t)s->x < WINDOW_RIGHT ? 0 : (uint16_t)s->x - WINDOW_RIGHT;
	int y = (uint16_t)s->y < S1_USUAL_LOOK ? 0 : (int16_t)(s->y - S1_USUAL_LOOK);
	camera->view.x = (int16_t)(x < (uint16_t)camera->bounds.right ? x : camera->bounds.right);
	camera->view.y = (int16_t)(y < camera->bounds.bottom ? y : camera->bounds.bottom);
	if (!g->checkpoint.number) {
		camera->mountains.x = camera->hills.x = camera->view.x;
		camera->mountains.y = d->revised ? 0 : camera->view.y;
	}
	if (!d->revised)
		move_background(g, d);
	s1_move_camera(g, d);
	camera->view.edges |= EDGE_LEFT;
	camera->cloud_age = 0; /* loading the layout wipes it */
}
