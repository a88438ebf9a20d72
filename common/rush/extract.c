#include "rush/extract.h"

#include <stdlib.h>
#include <strings.h>

#include "base/fixed.h"
#include "gba/video/colour.h"
#include "io/previews.h"
#include "io/spritesheet.h"
#include "nds/console.h"
#include "rush/sprites.h"
#include "rush/tables.h"

enum { MOST_COLUMNS = 8, MOST_COLOURS = 256 };

static const struct effect {
	unsigned number;
	const char *name;
} effects[] = { { RUSH_SONIC_AURA, "sonic-aura" },
	        { RUSH_SONIC_BURST, "sonic-burst" },
	        { RUSH_BLAZE_AURA, "blaze-aura" },
	        { RUSH_BLAZE_BURST, "blaze-burst" } };

struct sheet {
	const struct boost_anim *anim;
	char name[32];
	struct sheet_grid grid;
	struct image colours;                     /* only its palette */
	uint8_t ink[BAC_MAX_FRAMES][BAC_COLOURS]; /* where that has each frame's colours */
};

static int milliseconds(unsigned ticks)
{
	return (int)((1000ULL * ticks * nds_console.rate.seconds + nds_console.rate.refreshes / 2) /
	             nds_console.rate.refreshes);
}

static bool gather_colours(struct sheet *s, struct error *err)
{
	uint16_t known[MOST_COLOURS];
	unsigned count = 1;
	for (size_t i = 0; i < s->anim->frame_count; i++) {
		for (int shade = 1; shade < BAC_COLOURS; shade++) {
			uint16_t colour = s->anim->frames[i].colours[shade];
			/* The first frame's palette is kept as it is. */
			unsigned at = i == 0 ? count : 1;
			while (at < count && known[at] != colour)
				at++;
			if (at == MOST_COLOURS)
				return error_set(err, "has more than the %d colours that a sheet holds",
				                 MOST_COLOURS - 1);
			known[at] = colour;
			put_le32(s->colours.palette[at], colour_from_15_bits(colour));
			count += at == count;
			s->ink[i][shade] = (uint8_t)at;
		}
	}
	s->colours.colours = count;
	return true;
}

static bool plan(struct sheet *s, struct error *err)
{
	int left = 0, top = 0, right = 0, bottom = 0;
	for (const struct boost_frame *f = s->anim->frames; f < s->anim->frames + s->anim->frame_count; f++) {
		for (const struct boost_piece *piece = f->pieces; piece < f->pieces + f->piece_count;
		     piece++) {
			left = min32(left, piece->x - f->centre_x);
			top = min32(top, piece->y - f->centre_y);
			right = max32(right, piece->x - f->centre_x + piece->width);
			bottom = max32(bottom, piece->y - f->centre_y + piece->height);
		}
	}
	s->grid = (struct sheet_grid){ max32(right - left, 1),   max32(bottom - top, 1), -left, -top, 0,
		                       (int)s->anim->frame_count };
	return sheet_grid_arrange(&s->grid, MOST_COLUMNS, err) && gather_colours(s, err);
}

/* With its centre at x, y. */
static void draw_frame(struct image *canvas, int x, int y, const void *sheet, size_t index)
{
	const struct sheet *s = sheet;
	const struct boost_frame *frame = &s->anim->frames[index];
	for (size_t n = frame->piece_count; n-- > 0;) {
		const struct boost_piece *piece = &frame->pieces[n];
		for (int i = 0; i < piece->width * piece->height; i++) {
			int u = i % piece->width, v = i / piece->width;
			int to_x =
				x - frame->centre_x + piece->x + (piece->flip_x ? piece->width - 1 - u : u);
			int to_y =
				y - frame->centre_y + piece->y + (piece->flip_y ? piece->height - 1 - v : v);
			if (piece->pixels[i])
				canvas->pixels[(size_t)to_y * canvas->width + (size_t)to_x] =
					s->ink[index][piece->pixels[i]];
		}
	}
}

static void write_picture(struct output *out, const struct sheet *s)
{
	struct image canvas;
	if (!extraction_canvas(&canvas, out->x, (size_t)sheet_grid_width(&s->grid),
	                       (size_t)sheet_grid_height(&s->grid)))
		return;
	canvas.colours = s->colours.colours;
	memcpy(canvas.palette, s->colours.palette, sizeof canvas.palette);
	for (int cell = 0, x, y; cell < s->grid.cells; cell++) {
		sheet_grid_anchor(&s->grid, cell, &x, &y);
		draw_frame(&canvas, x, y, s, (size_t)cell);
	}
	output_image(out, &canvas);
	free(canvas.pixels);
}

static json_t *describe(const struct sheet *s)
{
	struct timeline t;
	timeline_begin(&t, &s->grid);
	timeline_start_tag(&t, json_string(s->name));
	for (size_t i = 0; i < s->anim->frame_count; i++) {
		unsigned ticks = s->anim->frames[i].duration;
		if (i == s->anim->loop_to)
			timeline_mark_loop(&t);
		timeline_add_frame(&t, (int)i, (int32_t)ticks, milliseconds(ticks));
	}
	timeline_end_tag(&t, s->anim->loop_to < s->anim->frame_count, NULL);
	return timeline_end(&t, s->name);
}

static int show_frame(struct image *canvas, int x, int y, const void *sheet, size_t index)
{
	const struct sheet *s = sheet;
	draw_frame(canvas, x, y, s, index);
	return milliseconds(s->anim->frames[index].duration);
}

static bool write_effect(struct extraction *x, const struct effect *effect, const struct boost_anim *anim,
                         struct error *err)
{
	struct sheet s = { .anim = anim };
	struct output out;
	snprintf(s.name, sizeof s.name, "%03u-%s", effect->number, effect->name);
	if (!plan(&s, err))
		return error_prefix(err, "animation %u", effect->number);
	if (extraction_wants(x, EXTRACT_SPRITES) && output_file_name(&out, x, "sprites/%s.png", s.name))
		write_picture(&out, &s);
	if (extraction_wants(x, EXTRACT_SPRITES) && output_file_name(&out, x, "sprites/%s.json", s.name))
		output_json(&out, describe(&s));
	previews_write(
		x, &(struct preview){ &s.grid, &s.colours, anim->frame_count, anim->loop_to, show_frame, &s },
		s.name);
	return true;
}

/* A pick is a number, a name, or a name's first word. */
static bool pick_matches(const char *pick, const struct effect *effect)
{
	char *end;
	size_t length = strlen(pick);
	if (strtoul(pick, &end, 10) == effect->number && !*end)
		return true;
	return strncasecmp(pick, effect->name, length) == 0 &&
	       (!effect->name[length] || effect->name[length] == '-');
}

/* A bit for each effect. */
static unsigned pick_effects(struct extraction *x)
{
	unsigned picked = x->request->anim_count ? 0 : ~0U;
	for (size_t i = 0; i < x->request->anim_count; i++) {
		unsigned matches = 0;
		for (size_t k = 0; k < COUNT_OF(effects); k++)
			matches |= (unsigned)pick_matches(x->request->anims[i], &effects[k]) << k;
		struct error err;
		error_write(&err, "animation %s: not one of the boost's, which are 4, 5, 7 and 8",
		            x->request->anims[i]);
		if (!matches)
			extraction_damaged(x, &err);
		picked |= matches;
	}
	return picked;
}

static void write_effects(struct extraction *x, struct slice file)
{
	unsigned picked = pick_effects(x);
	struct bac_anim *read = extraction_allocate(x, sizeof *read);
	for (size_t i = 0; read && i < COUNT_OF(effects); i++) {
		struct error err;
		if (!(picked >> i & 1) || (bac_read_anim(read, file, effects[i].number, &err) &&
		                           write_effect(x, &effects[i], &read->anim, &err)))
			continue;
		error_prefix(&err, "%s", rush_file_name(RUSH_TABLE_BOOST_SPRITES));
		extraction_damaged(x, &err);
	}
	free(read);
}

bool rush_extract(const struct rom *rom, const struct table_map *tables,
                  const struct extract_request *request)
{
	struct extraction x = { .request = request };
	bool draws = extraction_wants(&x, EXTRACT_SPRITES) || previews_wanted(&x),
	     copies = extraction_wants(&x, EXTRACT_BINARY);
	struct slice file;
	struct output out;
	struct error err;
	if (!draws && !copies) {
		error_write(&err, "Sonic Rush gives only sprites, previews, gifs and binary; songrender "
		                  "plays its sounds");
		extraction_damaged(&x, &err);
	}
	for (unsigned id = 0; id < RUSH_TABLE_COUNT; id++) {
		bool has_sprites = draws && id == RUSH_TABLE_BOOST_SPRITES;
		if (!has_sprites && !copies)
			continue;
		if (!rush_file(rom, tables, id, &file, &err)) {
			extraction_damaged(&x, &err);
			continue;
		}
		if (has_sprites)
			write_effects(&x, file);
		if (copies && output_file_name(&out, &x, "binary/%s", rush_file_name(id)))
			output_bytes(&out, file);
	}
	return !x.incomplete;
}
