/* The two planes hold 32 by 16 blocks, and are filled at their edges as the camera moves.
 * QUIRK(stale-blocks): a camera that moves more than a block in a frame leaves old ones in view. */
#include "sonic1/engine/object.h"
#include "sonic1/stage/camera.h"

enum { BLOCK = 16, BEFORE = -BLOCK, VIEW_COLUMNS = MD_WIDTH / BLOCK + 2, VIEW_ROWS = S1_PLANE_ROWS };
enum { MOUNTAINS_TOP = 64, HILLS_TOP = 112, BAND_ROWS = 3 };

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
	for (int y = top; y < top + rows * BLOCK; y += BLOCK)
		for (int x = left; x < left + columns * BLOCK; x += BLOCK)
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

/* In REV00 the mountains take all above the hills, and the hills all below. */
static void paint_first_background(const struct painter *p, const struct s1_camera *camera)
{
	const struct s1_scroll *mountains = &camera->mountains, *hills = &camera->hills;
	paint_ends(p, mountains, S1_PLANE_COLUMNS);
	int above = (HILLS_TOP - (mountains->y & -BLOCK)) / BLOCK;
	paint_sides(p, mountains->x, mountains->edges, mountains->y + BEFORE, above + 1);
	unsigned edges = (uint16_t)hills->x < BLOCK ? hills->edges & ~EDGE_LEFT : hills->edges;
	paint_sides(p, hills->x, edges, HILLS_TOP, VIEW_ROWS - 1 - above);
}

void s1_fill_plane_edges(struct game_state *g, const struct game_data *d)
{
	const struct s1_camera *camera = &g->stage.camera;
	if (!(camera->view.edges | camera->mountains.edges | camera->hills.edges))
		return;
	struct painter back = painter(g, d, true), front = painter(g, d, false);
	if (d->revised) {
		paint_sides(&back, camera->hills.x, camera->hills.edges, HILLS_TOP, BAND_ROWS);
		paint_sides(&back, camera->mountains.x, camera->mountains.edges, MOUNTAINS_TOP, BAND_ROWS);
	} else {
		paint_first_background(&back, camera);
	}
	paint_ends(&front, &camera->view, VIEW_COLUMNS);
	paint_sides(&front, camera->view.x, camera->view.edges, camera->view.y + BEFORE, VIEW_ROWS);
}

void s1_fill_planes(struct game_state *g, const struct game_data *d)
{
	const struct s1_camera *camera = &g->stage.camera;
	struct painter back = painter(g, d, true), front = painter(g, d, false);
	paint(&front, camera->view.x, camera->view.y + BEFORE, S1_PLANE_COLUMNS, VIEW_ROWS);
	if (!d->revised) {
		paint(&back, camera->mountains.x, camera->mountains.y + BEFORE, S1_PLANE_COLUMNS, VIEW_ROWS);
		return;
	}
	int water_top = HILLS_TOP + BAND_ROWS * BLOCK;
	paint(&back, 0, 0, S1_PLANE_COLUMNS, MOUNTAINS_TOP / BLOCK);
	paint(&back, camera->mountains.x + BEFORE, MOUNTAINS_TOP, VIEW_COLUMNS, BAND_ROWS);
	paint(&back, camera->hills.x + BEFORE, HILLS_TOP, VIEW_COLUMNS, BAND_ROWS);
	paint(&back, 0, water_top, S1_PLANE_COLUMNS, S1_PLANE_ROWS - water_top / BLOCK);
}
