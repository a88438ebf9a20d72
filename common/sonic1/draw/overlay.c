/* What can be drawn over the picture to show the game's workings. */
#include "sonic1/draw/view.h"
#include "sonic1/player/player.h"
#include "sonic1/special/maze.h"

enum { SPEED_SCALE = 64 }; /* a speed's line is as long as four frames' travel */

struct ink {
	uint8_t rgb[3];
};

static const struct ink white = { { 255, 255, 255 } }, grey = { { 64, 64, 64 } }, red = { { 255, 48, 48 } },
			green = { { 48, 255, 48 } }, blue = { { 64, 128, 255 } },
			yellow = { { 255, 224, 32 } };

/* At a pixel of the act. */
static void plot(struct game_picture *picture, int x, int y, struct ink ink, bool translucent)
{
	x -= picture->left;
	y -= picture->top;
	if (x < 0 || x >= picture->width || y < 0 || y >= picture->height)
		return;
	uint8_t *pixel = (uint8_t *)&picture->pixels[y * picture->width + x];
	for (size_t i = 0; i < sizeof ink.rgb; i++)
		pixel[i] = translucent ? (uint8_t)((pixel[i] + ink.rgb[i]) / 2) : ink.rgb[i];
}

static void line(struct game_picture *picture, int x, int y, int dx, int dy, struct ink ink)
{
	int steps = abs(dx) > abs(dy) ? abs(dx) : abs(dy);
	plot(picture, x, y, ink, false);
	for (int i = 1; i <= steps; i++)
		plot(picture, x + dx * i / steps, y + dy * i / steps, ink, false);
}

static void outline(struct game_picture *picture, struct s1_box box, struct ink ink)
{
	line(picture, box.left, box.top, box.right - box.left, 0, ink);
	line(picture, box.left, box.bottom, box.right - box.left, 0, ink);
	line(picture, box.left, box.top, 0, box.bottom - box.top, ink);
	line(picture, box.right, box.top, 0, box.bottom - box.top, ink);
}

bool s1_cell_covers(const struct classic_terrain *t, unsigned cell, int x, int y)
{
	int height = t->heights[t->shape_of[cell & CELL_BLOCK]][(cell & CELL_FLIP_X ? ~x : x) & 15];
	int row = (cell & CELL_FLIP_Y ? ~y : y) & 15;
	return cell & CELL_BLOCK && (height < 0 ? row < -height : row >= 16 - height);
}

/* White is solid from every side, yellow only from above, and blue from all sides but that. */
static void draw_collision(struct game_picture *picture, const struct classic_terrain *t, bool behind)
{
	for (int y = picture->top; y < picture->top + picture->height; y++) {
		for (int x = picture->left; x < picture->left + picture->width; x++) {
			unsigned cell = classic_cell_at(t, 0, x, y, behind);
			if (!(cell & (CELL_SOLID_TOP | CELL_SOLID_SIDES)) || !s1_cell_covers(t, cell, x, y))
				continue;
			struct ink ink = cell & CELL_SOLID_TOP ? white : blue;
			plot(picture, x, y, cell & CELL_SOLID_SIDES ? ink : yellow, true);
		}
	}
}

static void draw_sensors(struct game_picture *picture, const struct s1_object *s)
{
	enum { PUSH_RADIUS = 10 };
	static const int8_t down_x[] = { 0, -1, 0, 1 }, down_y[] = { 1, 0, -1, 0 };
	unsigned way = s->status & BODY_IN_AIR ? WAY_DOWN : (uint8_t)(s->angle + 0x20) >> 6;
	int dx = down_x[way], dy = down_y[way];
	for (int side = -1; side <= 1; side += 2) {
		int x = s->x + side * dy * s->x_radius, y = s->y + side * dx * s->x_radius;
		line(picture, x, y, dx * s->y_radius, dy * s->y_radius, green);
		if (s->status & BODY_IN_AIR)
			line(picture, x, y, 0, -s->y_radius, blue);
		line(picture, s->x, s->y, side * dy * PUSH_RADIUS, side * dx * PUSH_RADIUS, red);
	}
}

static void draw_boxes(struct game_picture *picture, const struct game_data *d, const struct game_state *g)
{
	for (const struct s1_object *o = g->objects + SLOT_FIRST_FREE; o < g->objects + SLOT_COUNT; o++)
		if (o->kind && o->hitbox)
			outline(picture, s1_object_hitbox(d, o), o->hitbox & HITBOX_ITEM ? yellow : red);
	if (g->objects[SLOT_SONIC].kind)
		outline(picture, s1_sonic_hitbox(&g->objects[SLOT_SONIC]), green);
}

/* A controller in the bottom right corner. */
static void draw_buttons(struct game_picture *picture, unsigned held)
{
	enum { SIDE = 5, WIDTH = 64, HEIGHT = 24 };
	/* In the order of enum md_button. */
	static const uint8_t places[8][2] = { { 6, 0 },  { 6, 12 }, { 0, 6 },  { 12, 6 },
		                              { 43, 6 }, { 51, 3 }, { 35, 9 }, { 24, 3 } };
	for (unsigned i = 0; i < COUNT_OF(places); i++)
		for (int row = 0; row < SIDE; row++)
			line(picture, picture->left + picture->width - WIDTH + places[i][0],
			     picture->top + picture->height - HEIGHT + places[i][1] + row, SIDE - 1, 0,
			     held >> i & 1 ? white : grey);
}

static void draw_over_act(struct game_picture *picture, const struct game_data *d, const struct game_state *g,
                          unsigned overlays)
{
	const struct s1_object *s = &g->objects[SLOT_SONIC];
	if (overlays & GAME_OVERLAY_BIT(GAME_OVERLAY_COLLISION) && s->kind)
		draw_collision(picture, s1_terrain(g, d), s->render & RENDER_BEHIND);
	if (overlays & GAME_OVERLAY_BIT(GAME_OVERLAY_BOXES))
		draw_boxes(picture, d, g);
	if (overlays & GAME_OVERLAY_BIT(GAME_OVERLAY_SENSORS) && s->kind)
		draw_sensors(picture, s);
	if (overlays & GAME_OVERLAY_BIT(GAME_OVERLAY_SPEEDS) && s->kind)
		line(picture, s->x, s->y, s->vx / SPEED_SCALE, s->vy / SPEED_SCALE, white);
}

/* Red ends the stage, blue does something else when it is met, and white is a plain wall. */
static struct ink ink_of_block(unsigned block)
{
	bool acts = block == BLOCK_BUMPER || (block >= BLOCK_SPEED_UP && block <= BLOCK_REVERSE) ||
	            s1_block_is_gem(block);
	return block == BLOCK_GOAL ? red : acts ? blue : white;
}

static void draw_maze_collision(struct game_picture *picture, const struct game_data *d,
                                const struct game_state *g)
{
	for (int y = 0; y < picture->height; y++) {
		for (int x = picture->left; x < picture->left + picture->width; x++) {
			struct s1_point at = s1_screen_to_maze(g, d, (struct s1_point){ x, y });
			unsigned block = s1_block_at(&g->maze, s1_middle_square(at.x, at.y));
			if (s1_block_is_solid(block))
				plot(picture, x, y, ink_of_block(block), true);
		}
	}
}

static void maze_line(struct game_picture *picture, const struct game_data *d, const struct game_state *g,
                      struct s1_point from, struct s1_point by, struct ink ink)
{
	struct s1_point a = s1_maze_to_screen(g, d, from);
	struct s1_point b = s1_maze_to_screen(g, d, (struct s1_point){ from.x + by.x, from.y + by.y });
	line(picture, a.x, a.y, b.x - a.x, b.y - a.y, ink);
}

static void outline_square(struct game_picture *picture, const struct game_data *d,
                           const struct game_state *g, struct s1_point middle, struct ink ink)
{
	for (int side = -S1_SQUARE / 2; side <= S1_SQUARE / 2; side += S1_SQUARE) {
		struct s1_point corner = { middle.x + side, middle.y + side };
		maze_line(picture, d, g, corner, (struct s1_point){ -2 * side, 0 }, ink);
		maze_line(picture, d, g, corner, (struct s1_point){ 0, -2 * side }, ink);
	}
}

static void draw_maze_items(struct game_picture *picture, const struct game_data *d,
                            const struct game_state *g)
{
	for (unsigned square = 0; square < S1_GRID_SIDE * S1_GRID_SIDE; square++) {
		unsigned block = s1_block_at(&g->maze, square);
		if (block == BLOCK_RING || block == BLOCK_EXTRA_LIFE || s1_block_is_emerald(block))
			outline_square(picture, d, g, s1_square_middle(square), yellow);
		else if (block == BLOCK_GHOST || block == BLOCK_GHOST_SWITCH)
			outline_square(picture, d, g, s1_square_middle(square), blue);
	}
}

static void draw_over_maze(struct game_picture *picture, const struct game_data *d,
                           const struct game_state *g, unsigned overlays)
{
	const struct s1_object *s = &g->objects[SLOT_SONIC];
	struct s1_point place = { s->x, s->y };
	if (overlays & GAME_OVERLAY_BIT(GAME_OVERLAY_COLLISION))
		draw_maze_collision(picture, d, g);
	if (overlays & GAME_OVERLAY_BIT(GAME_OVERLAY_BOXES)) {
		draw_maze_items(picture, d, g);
		outline_square(picture, d, g, place, green);
	}
	for (unsigned i = 0; overlays & GAME_OVERLAY_BIT(GAME_OVERLAY_SENSORS) && i < 4; i++) {
		struct s1_point corner = { (i % 2 ? S1_SQUARE : -S1_SQUARE) / 2,
			                   (i / 2 ? S1_SQUARE : -S1_SQUARE) / 2 };
		maze_line(picture, d, g, place, corner, green);
	}
	if (overlays & GAME_OVERLAY_BIT(GAME_OVERLAY_SPEEDS)) {
		uint8_t level = s1_maze_level(&g->maze);
		int vx = s->vx + (classic_cos(&d->trig, level) * s->ground_speed >> 8);
		int vy = s->vy + (classic_sin(&d->trig, level) * s->ground_speed >> 8);
		maze_line(picture, d, g, place, (struct s1_point){ vx / SPEED_SCALE, vy / SPEED_SCALE },
		          white);
	}
}

void s1_draw_overlays(struct game_picture *picture, const struct game_data *d, const struct game_state *g,
                      unsigned overlays)
{
	if (g->video.picture == PICTURE_ACT)
		draw_over_act(picture, d, g, overlays);
	else if (g->video.picture == PICTURE_MAZE && g->maze.age)
		draw_over_maze(picture, d, g, overlays);
	if (overlays & GAME_OVERLAY_BIT(GAME_OVERLAY_BUTTONS))
		draw_buttons(picture, g->keys);
}
