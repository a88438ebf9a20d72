/* The original's LevelSizeLoad and DeformLayers. */
#include "sonic1/stage/camera.h"

#include "sonic1/player/player.h"
#include "sonic1/stage/background.h"

enum { WINDOW_LEFT = 144, WINDOW_RIGHT = 160, AIR_WINDOW = 32, TOP_SPEED = 16, ACT_HEIGHT = 0x800 };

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
	camera->moved_x = (int16_t)((x - camera->view.x) * 256);
	s1_note_crossing(&camera->view, &camera->view.x_half, x, x < camera->view.x ? EDGE_LEFT : EDGE_RIGHT);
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
	camera->moved_y = 0;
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
		camera->bands[BAND_FIRST].y &= ACT_HEIGHT / 2 - 1;
	} else if (past_edge) {
		y = move < 0 ? camera->bounds.top : camera->bounds.bottom;
	}
	camera->moved_y = (int16_t)((y - camera->view.y) * 256);
	s1_note_crossing(&camera->view, &camera->view.y_half, y, y < camera->view.y ? EDGE_TOP : EDGE_BOTTOM);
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

static void move_background(struct game_state *g, const struct game_data *d)
{
	struct s1_camera *camera = &g->stage.camera;
	const struct s1_background *background = s1_background(d, g->zone, g->act);
	camera->age++;
	int16_t y = background->follow(camera);
	g->video.parallax = (struct s1_parallax){
		.x = camera->view.x,
		.y = camera->view.y,
		.background_y = y,
		.band_x = { camera->bands[0].x, camera->bands[1].x, camera->bands[2].x },
		.water_y = g->water.surface,
		.age = camera->age,
		.zone = g->zone,
		.act = g->act,
		/* QUIRK(title-scroll): Green Hill holds the foreground for the title as soon as it leaves for
		   it. */
		.front_held =
			g->mode == MODE_TITLE && (g->zone == S1_ZONE_GREEN_HILL || g->zone == S1_ZONE_ENDING),
	};
}

void s1_move_camera(struct game_state *g, const struct game_data *d)
{
	struct s1_camera *camera = &g->stage.camera;
	if (camera->frozen)
		return;
	camera->view.edges = 0;
	for (unsigned band = 0; band < S1_BANDS; band++)
		camera->bands[band].edges = 0;
	follow_across(camera, s1_sonic(g));
	follow_down(camera, s1_sonic(g));
	if (s1_zone(g)->events)
		s1_zone(g)->events(g, d);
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
	for (unsigned band = 0; band < S1_BANDS; band++)
		camera->bands[band].x = point->band_x[band];
	camera->bands[BAND_FIRST].y = point->background_y;
	if (g->zone == S1_ZONE_LABYRINTH) {
		g->water.level = point->water.level;
		g->water.event = point->water.event;
		g->water.covers_screen = point->water.covers_screen;
	}
	if (point->number & NO_WAY_BACK)
		camera->bounds.left = (int16_t)(point->x - WINDOW_RIGHT);
}

void s1_place_camera(struct game_state *g, const struct game_data *d)
{
	const struct s1_act *act = s1_act(g, d);
	struct s1_camera *camera = &g->stage.camera;
	struct s1_object *s = s1_sonic(g);
	camera->bounds = act->bounds;
	camera->bottom_goal = act->bounds.bottom;
	camera->look = act->look;
	camera->view.x_half = camera->view.y_half = S1_BLOCK;
	bool chosen = g->has_start && g->start_act == g->loaded_act;
	s->x = chosen ? g->start_x : act->start_x;
	s->y = chosen ? g->start_y : act->start_y;
	if (g->demo.kind == DEMO_CREDITS) {
		s->x = s1_word(d, TABLE_CREDIT_STARTS, (g->demo.credit - 1) * 4);
		s->y = s1_word(d, TABLE_CREDIT_STARTS, (g->demo.credit - 1) * 4 + 2);
	}
	if (g->checkpoint.number)
		return_to_checkpoint(g);

	int x = (uint16_t)s->x < WINDOW_RIGHT ? 0 : (uint16_t)s->x - WINDOW_RIGHT;
	int y = (uint16_t)s->y < S1_USUAL_LOOK ? 0 : (int16_t)(s->y - S1_USUAL_LOOK);
	camera->view.x = (int16_t)(x < (uint16_t)camera->bounds.right ? x : camera->bounds.right);
	camera->view.y = (int16_t)(y < camera->bounds.bottom ? y : camera->bounds.bottom);
	for (unsigned band = 0; !g->checkpoint.number && band < S1_BANDS; band++) {
		camera->bands[band].x = camera->view.x;
		camera->bands[band].y = camera->view.y;
	}
	const struct s1_background *background = s1_background(d, g->zone, g->act);
	if (background->place)
		background->place(camera);
	s1_move_camera(g, d);
	camera->view.edges |= EDGE_LEFT;
	camera->age = 0; /* loading the layout wipes it */
}
