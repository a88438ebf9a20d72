/* Whole pictures of an act. Each chunk is drawn once, and a picture is put together from those row by row. */
#include <stdlib.h>
#include <string.h>

#include "classic/extract/draw.h"
#include "classic/extract/scenery.h"
#include "io/paintmap.h"

enum { BACKDROP_COLOUR = 2 * MD_LINE_COLOURS, SHEET_PX = 2048 };

static unsigned most_chunks(const struct classic_level *level)
{
	return classic_chunk_of(level, UINT8_MAX) + 1;
}

unsigned act_sheet_columns(const struct classic_level *level)
{
	return SHEET_PX / classic_chunk_px(level);
}

unsigned act_sheet_chunks(const struct classic_level *level)
{
	unsigned count = level->chunk_count < most_chunks(level) ? level->chunk_count : most_chunks(level);
	return count ? count : 1;
}

typedef void block_painter(struct image *canvas, size_t left, size_t top, const struct classic_level *level,
                           struct classic_cell cell);

/* One below the other. */
static bool draw_chunks(struct image *chunks, const struct act_files *f, block_painter *paint)
{
	const struct classic_level *level = f->level;
	size_t side = level->chunk_side, px = classic_chunk_px(level);
	if (!extraction_canvas(chunks, f->x, px, px * most_chunks(level)))
		return false;
	size_t cells = f->x->request->list ? 0 : side * side * act_sheet_chunks(level);
	for (size_t i = 0; i < cells; i++)
		paint(chunks, i % side * CLASSIC_BLOCK_PX, i / side * CLASSIC_BLOCK_PX, level,
		      classic_cell_of(level, level->chunks[i]));
	return true;
}

bool act_draw_chunks(struct image *chunks, const struct act_files *f)
{
	return draw_chunks(chunks, f, draw_block);
}

/* Fills one chunk's part of a row of the picture. */
typedef void strip_painter(uint8_t *pixels, const void *context, size_t column, size_t y);

/* `shape` has the palette, and the width of a chunk. */
static void write_strips(const struct act_files *f, const char *name, struct image shape,
                         const struct classic_layout *layout, strip_painter *paint, const void *context)
{
	struct output out;
	if (!output_file_name(&out, f->x, "%s/%s.png", f->folder, name))
		return;
	size_t px = shape.width;
	shape.width = (uint32_t)(px * layout->width);
	shape.height = (uint32_t)(px * layout->height);
	uint8_t *row = extraction_allocate(f->x, shape.width);
	if (!row)
		return;
	struct error err;
	struct image_writer *writer = image_begin(out.path, &shape, 1, &err);
	for (size_t y = 0; writer && y < shape.height; y++) {
		for (size_t x = 0; x < layout->width; x++)
			paint(row + x * px, context, x, y);
		image_put_row(writer, row);
	}
	if (!writer || !image_end(writer, &err))
		extraction_failed(f->x, out.path, &err);
	free(row);
}

struct laid_chunks {
	const struct classic_level *level;
	const struct image *chunks;
	const struct classic_layout *layout;
};

static void paint_laid_chunk(uint8_t *pixels, const void *context, size_t column, size_t y)
{
	const struct laid_chunks *laid = context;
	size_t px = laid->chunks->width;
	size_t chunk = classic_chunk_of(laid->level, laid->layout->chunk[y / px][column]);
	memcpy(pixels, laid->chunks->pixels + (chunk * px + y % px) * px, px);
}

static void write_layout(const struct act_files *f, const char *name, const struct image *chunks,
                         const struct classic_layout *layout)
{
	write_strips(f, name, *chunks, layout, paint_laid_chunk,
	             &(struct laid_chunks){ f->level, chunks, layout });
}

struct scenic_plane {
	const struct scenery *scenery;
	enum classic_plane plane;
	uint8_t first_colour[SCENERY_MAX_SCENES];
};

static void paint_scenic_chunk(uint8_t *pixels, const void *context, size_t column, size_t y)
{
	const struct scenic_plane *p = context;
	struct scenery_row row = scenery_plane(p->scenery, p->plane, column, y);
	size_t px = classic_chunk_px(p->scenery->level);
	memcpy(pixels, row.pixels, px);
	for (size_t x = 0; p->first_colour[row.setting] && x < px; x++)
		pixels[x] += pixels[x] ? p->first_colour[row.setting] : 0;
}

/* The colours of each scene that has its own follow the act's. */
static void write_plane(const struct act_files *f, const char *name, const struct scenery *scenery,
                        enum classic_plane plane)
{
	struct scenic_plane p = { scenery, plane, { 0 } };
	struct image shape = scenery->setting[scenery->count - 1].chunks;
	for (size_t i = 0; i < scenery->count - 1; i++) {
		const struct setting *setting = &scenery->setting[i];
		if (!setting->scene.area[plane].width ||
		    memcmp(setting->palette, f->level->palette, sizeof setting->palette) == 0)
			continue;
		for (size_t k = 0; setting->scene.is_tint && k < i; k++)
			if (p.first_colour[k] && memcmp(setting->palette, scenery->setting[k].palette,
			                                sizeof setting->palette) == 0)
				p.first_colour[i] = p.first_colour[k];
		if (p.first_colour[i] || shape.colours + MD_COLOURS > COUNT_OF(shape.palette))
			continue;
		p.first_colour[i] = (uint8_t)shape.colours;
		for (size_t n = 0; n < MD_COLOURS; n++)
			md_colour_rgba(shape.palette[shape.colours++], setting->palette[n]);
	}
	write_strips(f, name, shape, &f->level->layout[plane], paint_scenic_chunk, &p);
}

static void write_sheet(const struct act_files *f, const char *name, const struct image *chunks)
{
	unsigned columns = act_sheet_columns(f->level), count = act_sheet_chunks(f->level);
	struct classic_layout sheet = { .width = columns, .height = (count + columns - 1) / columns };
	for (unsigned i = 0; i < sheet.width * sheet.height; i++)
		sheet.chunk[i / columns][i % columns] = (uint8_t)i;
	write_layout(f, name, chunks, &sheet);
}

void act_write_planes(const struct act_files *f)
{
	const struct classic_level *level = f->level;
	struct scenery scenery;
	if (scenery_open(&scenery, f)) {
		struct image *chunks = &scenery.setting[scenery.count - 1].chunks;
		draw_set_palette(chunks, level->water_palette);
		if (level->has_water && extraction_wants(f->x, EXTRACT_TILES))
			write_sheet(f, "chunks-water", chunks);
		draw_set_palette(chunks, level->palette);
		write_sheet(f, "chunks", chunks);
		if (extraction_wants(f->x, EXTRACT_MAP)) {
			write_plane(f, "foreground", &scenery, CLASSIC_FOREGROUND);
			draw_set_backdrop(chunks, level->palette[BACKDROP_COLOUR]);
			write_plane(f, "background", &scenery, CLASSIC_BACKGROUND);
		}
	}
	scenery_close(&scenery);
}

/* `cell` gives the flips. A pixel's colour is its solidity. */
static void draw_heights(struct image *canvas, size_t left, size_t top, const struct classic_level *level,
                         unsigned shape, struct classic_cell cell, uint8_t solidity)
{
	enum { LAST = CLASSIC_BLOCK_PX - 1 };
	for (size_t x = 0; shape && solidity && x < CLASSIC_BLOCK_PX; x++) {
		int height = (int)level->heights[shape][cell.flip_x ? LAST - x : x];
		for (int y = 0; y < CLASSIC_BLOCK_PX; y++)
			if (height > LAST - y || -height > y)
				canvas->pixels[(top + (size_t)(cell.flip_y ? LAST - y : y)) * canvas->width +
				               left + x] = solidity;
	}
}

static void draw_shape(struct image *canvas, size_t left, size_t top, const struct classic_level *level,
                       struct classic_cell cell, size_t path)
{
	draw_heights(canvas, left, top, level, level->shape_of[path][cell.block], cell, cell.solid[path]);
}

static void draw_first_path(struct image *canvas, size_t left, size_t top, const struct classic_level *level,
                            struct classic_cell cell)
{
	draw_shape(canvas, left, top, level, cell, 0);
}

static void draw_second_path(struct image *canvas, size_t left, size_t top, const struct classic_level *level,
                             struct classic_cell cell)
{
	draw_shape(canvas, left, top, level, cell, 1);
}

/* Sonic 1 has a second path only in its loops, where the far side is the next chunk. The one
 * after 0x28 is kept at 0x51. */
static void turn_loops(struct classic_layout *layout)
{
	for (size_t y = 0; y < layout->height; y++)
		for (uint8_t *chunk = layout->chunk[y]; chunk < layout->chunk[y] + layout->width; chunk++)
			if (*chunk & CLASSIC_LOOP_BIT)
				*chunk = *chunk == (CLASSIC_LOOP_BIT | 0x28) ? 0x51 : (uint8_t)(*chunk + 1);
}

void act_write_paths(const struct act_files *f)
{
	static const uint8_t colours[][4] = {
		{ 16, 16, 24, 255 },
		[CLASSIC_SOLID_TOP] = { 255, 255, 255, 255 },
		[CLASSIC_SOLID_SIDES] = { 240, 176, 48, 255 },
		[CLASSIC_SOLID_TOP | CLASSIC_SOLID_SIDES] = { 112, 112, 120, 255 },
	};
	const struct classic_layout *layout = &f->level->layout[CLASSIC_FOREGROUND];
	for (unsigned path = 0; path < f->level->path_count; path++) {
		struct image chunks;
		if (!draw_chunks(&chunks, f, path ? draw_second_path : draw_first_path))
			return;
		memcpy(chunks.palette, colours, sizeof colours);
		chunks.colours = COUNT_OF(colours);
		write_layout(f, path ? "collision-2" : "collision-1", &chunks, layout);
		if (f->level->generation == CLASSIC_SONIC1) {
			struct classic_layout far = *layout;
			turn_loops(&far);
			if (memcmp(far.chunk, layout->chunk, sizeof far.chunk) != 0)
				write_layout(f, "collision-2", &chunks, &far);
		}
		free(chunks.pixels);
	}
}

static void write_shape_sheet(struct output *out, const struct classic_level *level,
                              const struct paintmap_form *form)
{
	static const uint8_t colours[][4] = {
		{ 0 }, { 255, 255, 255, 255 }, { 240, 176, 48, 255 }, { 112, 112, 120, 255 }
	};
	size_t columns = form->shape_columns;
	struct image sheet;
	if (!extraction_canvas(&sheet, out->x, columns * CLASSIC_BLOCK_PX,
	                       form->shapes / columns * CLASSIC_BLOCK_PX))
		return;
	memcpy(sheet.palette, colours, sizeof colours);
	sheet.colours = COUNT_OF(colours);
	for (unsigned i = 0; i < form->shapes; i++)
		draw_heights(&sheet, i % columns * CLASSIC_BLOCK_PX, i / columns * CLASSIC_BLOCK_PX, level,
		             i % CLASSIC_SHAPES, (struct classic_cell){ 0 },
		             (uint8_t)act_painted_solidity(i / CLASSIC_SHAPES));
	output_image(out, &sheet);
	free(sheet.pixels);
}

void act_write_paintable(const struct act_files *f)
{
	const struct classic_level *level = f->level;
	unsigned side = level->chunk_side, columns = act_sheet_columns(level),
		 count = act_sheet_chunks(level);
	struct paintmap_form form = { columns * side,
		                      (count + columns - 1) / columns * side,
		                      CLASSIC_BLOCK_PX,
		                      ACT_SOLIDITIES * CLASSIC_SHAPES,
		                      16,
		                      level->generation != CLASSIC_SONIC1 };
	struct output out;
	if (output_file_name(&out, f->x, "%s/shapes.png", f->zone_folder))
		write_shape_sheet(&out, level, &form);
	if (!output_file_name(&out, f->x, "%s/collision.tmj", f->zone_folder))
		return;
	struct tiled_cell *cells =
		extraction_allocate(f->x, 2 * (size_t)form.width * form.height * sizeof *cells);
	if (!cells)
		return;
	for (unsigned n = 0; n < 2 * count * side * side; n++) {
		unsigned i = n / 2, path = n % 2, chunk = i / side / side;
		struct classic_cell cell = classic_cell_of(level, level->chunks[i]);
		unsigned shape = level->shape_of[path][cell.block],
			 y = chunk / columns * side + i / side % side;
		cells[(path * form.height + y) * form.width + chunk % columns * side + i % side] =
			(struct tiled_cell){
				(uint16_t)(cell.solid[path] % ACT_SOLIDITIES * CLASSIC_SHAPES + shape),
				(cell.flip_x ? TILED_FLIP_X : 0) | (cell.flip_y ? TILED_FLIP_Y : 0),
				shape && cell.solid[path]
			};
	}
	char picture[sizeof "../..//chunks.png" + sizeof f->folder];
	snprintf(picture, sizeof picture, "../../%s/chunks.png", f->folder);
	output_json(&out, paintmap_new(&form, picture, cells));
	free(cells);
}
