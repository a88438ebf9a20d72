#include "sonic1/studio.h"

#include <stdlib.h>

#include "base/fixed.h"
#include "classic/extract/tide.h"
#include "sonic1/draw/view.h"
#include "sonic1/engine/object.h"
#include "sonic1/rules.h"

enum { SETTLING_FRAMES = 200, PATIENCE = 40, FAR_AWAY = 512, REACH = 512, LOWEST = 0x800 };
enum { BAND_HEIGHT = 64 };

struct s1_studio {
	struct extraction *x;
	const struct classic_assets *game;
	const struct classic_level *level;
	struct classic_object subject;
	struct game_data *data;
	struct game_state empty, state;
	struct game_view view;
};

/* At the start of an act or a special stage, or NULL. */
static struct s1_studio *start(struct extraction *x, const struct classic_source *source, unsigned level)
{
	struct error unused;
	struct s1_studio *s = extraction_allocate(x, sizeof *s);
	if (!s)
		return NULL;
	s->x = x;
	s->view.data = s->data = s1_rules.load(source->rom, source->tables, &unused);
	if (!s->data ||
	    !s1_rules.start(&s->empty, s->data, &(struct run_setup){ .level = (uint8_t)level, .lives = 1 },
	                    &unused)) {
		s1_studio_close(s);
		return NULL;
	}
	return s;
}

struct s1_studio *s1_studio_open(const struct act_files *f, const struct classic_source *source, unsigned act)
{
	struct s1_studio *s = act < S1_PLAYED_ACTS ? start(f->x, source, act) : NULL;
	if (!s)
		return NULL;
	s->game = f->game;
	s->level = f->level;
	/* Until the title card has gone and the art is loaded. */
	for (int i = 0; i < SETTLING_FRAMES; i++)
		s1_rules.step(&s->empty, s->data, 0);
	memset(s->empty.objects, 0, sizeof s->empty.objects);
	memset(s->empty.queued_count, 0, sizeof s->empty.queued_count);
	memset(s->empty.spawner.memos, 0, sizeof s->empty.spawner.memos);
	s->empty.stage.camera.bounds.bottom = LOWEST;
	return s;
}

void s1_studio_close(struct s1_studio *studio)
{
	if (studio && studio->data)
		s1_rules.unload(studio->data);
	free(studio);
}

/* At so far from the middle of the screen. A special stage is no level. */
static const uint16_t *colours_at(const struct s1_studio *s, int x, int y)
{
	if (!s->level)
		return s->state.video.colours;
	return tide_covers(s->game, s->level, s->subject.x + x, s->subject.y + y) ? s->level->water_palette
	                                                                          : s->level->palette;
}

static void draw_piece(struct cutout *c, const struct s1_studio *s, const struct md_sprite *piece)
{
	int width = piece->columns * TILE, height = piece->rows * TILE;
	unsigned line = (unsigned)(piece->cell & MD_CELL_LINE) >> MD_CELL_LINE_SHIFT << 4;
	for (int i = 0; i < width * height; i++) {
		int u = i % width, v = i / width;
		int x = piece->x + (piece->cell & MD_CELL_FLIP_X ? width - 1 - u : u) - c->left;
		int y = piece->y + (piece->cell & MD_CELL_FLIP_Y ? height - 1 - v : v) - c->top;
		unsigned slot = (unsigned)(piece->cell + u / TILE * piece->rows + v / TILE) & MD_CELL_TILE;
		const uint8_t(*bank)[MD_TILE_BYTES] = (const uint8_t(*)[MD_TILE_BYTES])s->data->bank;
		unsigned index =
			slot < S1_TILE_SLOTS
				? bank[s->state.video.tiles[slot]][(v % TILE * TILE + u % TILE) / 2] >>
						  (u % 2 ? 0 : 4) &
					  15
				: 0;
		if (index && x >= 0 && x < c->width && y >= 0 && y < c->height)
			c->pixels[y * c->width + x] =
				(colours_at(s, c->left + x, c->top + y)[line + index] & MD_COLOUR_BITS) |
				CUTOUT_OPAQUE;
	}
}

/* What the last frame showed, anchored at the middle of the screen. */
static struct cutout photograph(struct s1_studio *s)
{
	struct game_view *view = &s->view;
	int left = REACH, top = REACH, right = -REACH, bottom = -REACH;
	view->shift_x = MD_WIDTH / 2;
	view->shift_y = MD_HEIGHT / 2;
	view->piece_count = 0;
	for (unsigned i = 0; i < s->state.video.sprite_count; i++)
		if (s->state.video.sprites[i].render & RENDER_IN_LEVEL)
			s1_add_pieces(view, &s->state.video.sprites[i], 0);
	for (const struct md_sprite *piece = view->pieces; piece < view->pieces + view->piece_count;
	     piece++) {
		left = clamp32(piece->x, -REACH, left);
		top = clamp32(piece->y, -REACH, top);
		right = clamp32(piece->x + piece->columns * TILE, right, REACH);
		bottom = clamp32(piece->y + piece->rows * TILE, bottom, REACH);
	}
	struct cutout c;
	if (!cutout_make(&c, s->x, left, top, right, bottom))
		return (struct cutout){ 0 };
	for (size_t i = view->piece_count; i-- > 0;)
		draw_piece(&c, s, &view->pieces[i]);
	cutout_trim(&c);
	return c;
}

static void run_frame(struct s1_studio *s)
{
	s1_run_objects(&s->state, s->data);
	s1_list_sprites(&s->state);
}

struct cutout s1_studio_portray(void *studio, const struct classic_object *object)
{
	struct s1_studio *s = studio;
	struct game_state *g = &s->state;
	/* A monitor starts with static, and the art of the others is loaded only at the act's end. */
	if (object->kind == S1_MONITOR || object->kind == S1_SIGNPOST || object->kind == S1_CAPSULE ||
	    object->kind == S1_GIANT_RING)
		return (struct cutout){ 0 };
	s->subject = *object;
	*g = s->empty;
	g->stage.camera.view.x = (int16_t)(object->x - MD_WIDTH / 2);
	g->stage.camera.view.y = (int16_t)(object->y - MD_HEIGHT / 2);
	s1_sonic(g)->x = (int16_t)(object->x - FAR_AWAY);
	s1_sonic(g)->y = (int16_t)object->y;
	struct s1_object *o = s1_spawn(g, object->kind, object->x, object->y);
	o->render = o->status = (uint8_t)(object->flip_x | object->flip_y << 1);
	o->subtype = object->subtype;
	o->memo = object->marked;

	/* A badnik is unseen until it has dropped to the floor, and parts follow their maker by a frame. */
	for (int frame = 0; frame < PATIENCE && (frame == 0 || !g->video.sprite_count); frame++)
		run_frame(s);
	run_frame(s);
	return photograph(s);
}

/* The middle of a special stage's square, with a border of half of one. */
static struct s1_point on_chart(int index)
{
	return (struct s1_point){ (index % S1_MAZE_SIDE + 1) * S1_SQUARE,
		                  (index / S1_MAZE_SIDE + 1) * S1_SQUARE };
}

/* No block reaches more than a square from its middle. */
static void paint_maze(const void *studio, struct cutout *band)
{
	struct s1_studio *s = *(struct s1_studio *const *)studio;
	for (int i = 0; i < band->width * band->height; i++)
		band->pixels[i] = s->state.video.colours[0] & MD_COLOUR_BITS;
	for (int i = 0; i < S1_MAZE_SIDE * S1_MAZE_SIDE; i++) {
		struct s1_point middle = on_chart(i);
		unsigned block = s->view.sent.maze.blocks[i];
		if (!block || block > BLOCK_LAST || middle.y + S1_SQUARE < band->top ||
		    middle.y - S1_SQUARE > band->top + band->height)
			continue;
		s->view.piece_count = 0;
		s1_add_block(&s->view, block, middle.x, middle.y);
		for (size_t n = s->view.piece_count; n-- > 0;)
			draw_piece(band, s, &s->view.pieces[n]);
	}
}

void s1_studio_chart_maze(struct extraction *x, const struct classic_source *source, unsigned number,
                          const char *folder)
{
	struct s1_studio *s = start(x, source, S1_PLAYED_ACTS + number);
	struct output out;
	if (s && output_file_name(&out, x, "%s/act-objects.png", folder)) {
		/* Until it has faded in. */
		for (int i = 0; i < SETTLING_FRAMES && !s->empty.maze.age; i++)
			s1_rules.step(&s->empty, s->data, 0);
		s->state = s->empty;
		memcpy(s->view.sent.maze.blocks, s->data->mazes[number].blocks,
		       sizeof s->view.sent.maze.blocks);
		int width = S1_SQUARE, height = S1_SQUARE;
		for (int i = 0; i < S1_MAZE_SIDE * S1_MAZE_SIDE; i++) {
			if (s->view.sent.maze.blocks[i]) {
				width = max32(width, on_chart(i).x + S1_SQUARE);
				height = on_chart(i).y + S1_SQUARE;
			}
		}
		cutout_write_bands(&out, width, height, BAND_HEIGHT, paint_maze, &s, md_colour_rgba);
	}
	s1_studio_close(s);
}
