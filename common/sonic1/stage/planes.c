/* The two planes hold 32 by 16 blocks, and are filled at their edges as the camera moves.
 * QUIRK(stale-blocks): a camera that moves more than a block in a frame leaves old ones in view. */
#include "sonic1/engine/ground.h"
#include "sonic1/stage/background.h"
#include "sonic1/stage/camera.h"

enum { BEFORE = -S1_BLOCK, VIEW_COLUMNS = MD_WIDTH / S1_BLOCK + 2, VIEW_ROWS = S1_PLANE_ROWS };

struct painter {
	uint16_t (*plane)[S1_PLANE_COLUMNS];
	const struct classic_terrain *terrain;
	unsigned half;
};

static struct painter painter(struct game_state *g, const struct game_data *d, bool background)
{
	return (struct painter){ g->video.planes[background], s1_terrain(g, d),
		                 background ? TERRAIN_BACKGROUND : 0 };
}

static void paint(const struct painter *p, int left, int top, int columns, int rows)
{
	for (int y = top; y < top + rows * S1_BLOCK; y += S1_BLOCK)
		for (int x = left; x < left + columns * S1_BLOCK; x += S1_BLOCK)
			p->plane[y >> 4 & (S1_PLANE_ROWS - 1)][x >> 4 & (S1_PLANE_COLUMNS - 1)] =
				(uint16_t)(classic_cell_at(p->terrain, p->half, x, y, false) &
			                   ~(CELL_SOLID_TOP | CELL_SOLID_SIDES));
}

static void paint_sides(const struct painter *p, int x, unsigned edges, int top, int rows)
{
	if (edges & EDGE_LEFT)
		paint(p, x + BEFORE, top, 1, rows);
	if (edges & EDGE_RIGHT)
		paint(p, x + MD_WIDTH, top, 1, rows);
}

static void paint_ends(const struct painter *p, const struct s1_scroll *scroll, int columns)
{
	if (scroll->edges & EDGE_TOP)
		paint(p, scroll->x + BEFORE, scroll->y + BEFORE, columns, 1);
	if (scroll->edges & EDGE_BOTTOM)
		paint(p, scroll->x + BEFORE, scroll->y + MD_HEIGHT, columns, 1);
}

static void paint_edges(const struct painter *p, const struct s1_scroll *scroll, int columns)
{
	paint_ends(p, scroll, columns);
	paint_sides(p, scroll->x, scroll->edges, scroll->y + BEFORE, VIEW_ROWS);
}

/* The first band takes all above the split, and the second all below. */
static void paint_split_edges(const struct painter *p, const struct s1_camera *camera, int split)
{
	const struct s1_scroll *upper = &camera->bands[BAND_FIRST], *lower = &camera->bands[BAND_SECOND];
	paint_ends(p, upper, S1_PLANE_COLUMNS);
	int above = (split - (upper->y & -S1_BLOCK)) / S1_BLOCK;
	paint_sides(p, upper->x, upper->edges, upper->y + BEFORE, above + 1);
	unsigned edges = (uint16_t)lower->x < S1_BLOCK ? lower->edges & ~EDGE_LEFT : lower->edges;
	paint_sides(p, lower->x, edges, split, VIEW_ROWS - 1 - above);
}

static void paint_strip_row(const struct painter *p, const struct s1_background *background,
                            const struct s1_camera *camera, int y)
{
	unsigned band = s1_band_at(background, y);
	if (band == S1_REPEATED)
		paint(p, 0, y, S1_PLANE_COLUMNS, 1);
	else
		paint(p, camera->bands[band].x + BEFORE, y, VIEW_COLUMNS, 1);
}

static void paint_strip_edges(const struct painter *p, const struct s1_background *background,
                              const struct s1_camera *camera)
{
	const struct s1_scroll *first = &camera->bands[BAND_FIRST];
	if (first->edges & (EDGE_TOP | EDGE_BOTTOM))
		paint_strip_row(p, background, camera,
		                first->y + (first->edges & EDGE_TOP ? BEFORE : MD_HEIGHT));
	for (int y = first->y + BEFORE; y <= first->y + MD_HEIGHT; y += S1_BLOCK) {
		unsigned band = s1_band_at(background, y);
		if (band != S1_REPEATED)
			paint_sides(p, camera->bands[band].x, camera->bands[band].edges, y, 1);
	}
}

static void fill_background_edges(struct game_state *g, const struct game_data *d)
{
	const struct s1_camera *camera = &g->stage.camera;
	if (!(camera->bands[0].edges | camera->bands[1].edges | camera->bands[2].edges))
		return;
	const struct s1_background *background = s1_background(d, g->zone, g->act);
	struct painter back = painter(g, d, true);
	if (d->revised && background->strips)
		paint_strip_edges(&back, background, camera);
	else if (background->split)
		paint_split_edges(&back, camera, background->split);
	else
		paint_edges(&back, &camera->bands[BAND_FIRST], d->revised ? VIEW_COLUMNS : S1_PLANE_COLUMNS);
}

void s1_fill_plane_edges(struct game_state *g, const struct game_data *d)
{
	fill_background_edges(g, d);
	struct painter front = painter(g, d, false);
	paint_edges(&front, &g->stage.camera.view, VIEW_COLUMNS);
}

void s1_fill_title_edges(struct game_state *g, const struct game_data *d)
{
	struct s1_scroll *bands = g->stage.camera.bands;
	bands[BAND_THIRD].edges = 0;
	fill_background_edges(g, d);
	bands[BAND_FIRST].edges = bands[BAND_SECOND].edges = 0;
}

static void paint_whole(struct game_state *g, const struct game_data *d, bool background,
                        const struct s1_scroll *scroll)
{
	struct painter p = painter(g, d, background);
	paint(&p, scroll->x, scroll->y + BEFORE, S1_PLANE_COLUMNS, VIEW_ROWS);
}

void s1_fill_foreground(struct game_state *g, const struct game_data *d)
{
	paint_whole(g, d, false, &g->stage.camera.view);
}

void s1_fill_title_background(struct game_state *g, const struct game_data *d)
{
	paint_whole(g, d, true, &g->stage.camera.bands[BAND_FIRST]);
}

void s1_fill_planes(struct game_state *g, const struct game_data *d)
{
	const struct s1_camera *camera = &g->stage.camera;
	const struct s1_scroll *first = &camera->bands[BAND_FIRST];
	const struct s1_background *background = s1_background(d, g->zone, g->act);
	s1_fill_foreground(g, d);
	if (!d->revised || !background->strips) {
		paint_whole(g, d, true, first);
		return;
	}
	struct painter back = painter(g, d, true);
	for (int row = 0; row < VIEW_ROWS; row++)
		paint_strip_row(&back, background, camera,
		                (background->stays_level ? 0 : first->y + BEFORE) + row * S1_BLOCK);
}
