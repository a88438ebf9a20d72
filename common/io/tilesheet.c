#include "io/tilesheet.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "io/edits.h"
#include "io/shrink.h"

enum { TILE_SIDE = 8, HALF_OPAQUE = 128, DEEP_BANK = 256, NO_COLOUR = -1 };
enum { NEAR = 40 }; /* of 255: how far each channel of a colour may be from the one that it is taken for */
enum { DRIFT = 8 }; /* how far a colour profile or a filter may move one that was not painted */

/* The colours that one tile can have. */
struct bank {
	unsigned first, count;
};

static bool has_colour(const struct tile_sheet *sheet, unsigned index, int32_t colour)
{
	const struct sheet_palette *palette = &sheet->palette;
	return index < palette->count && (palette->colour[index] & palette->used_bits) == colour;
}

/* The place in the bank of the first colour that matches, leaving out the clear one; or 0. */
static unsigned look_up(const struct tile_sheet *sheet, int32_t colour, struct bank bank)
{
	for (unsigned i = 1; i < bank.count; i++)
		if (has_colour(sheet, bank.first + i, colour))
			return i;
	return 0;
}

/* The same for the nearest colour, if that is near. */
static unsigned look_near(const struct tile_sheet *sheet, const uint8_t rgb[3], struct bank bank)
{
	static const int weights[3] = { 3, 4, 2 };
	unsigned best = 0;
	int least = INT32_MAX;
	for (unsigned i = 1; i < bank.count && bank.first + i < sheet->palette.count; i++) {
		uint8_t own[3];
		int distance = 0;
		bool is_near = true;
		sheet->palette.show(sheet->palette.colour[bank.first + i], own);
		for (int channel = 0; channel < 3; channel++) {
			int gap = own[channel] - rgb[channel];
			distance += weights[channel] * gap * gap;
			is_near &= abs(gap) <= NEAR;
		}
		if (is_near && distance < least) {
			least = distance;
			best = i;
		}
	}
	return best;
}

bool tile_sheet_has_drifted(const struct tile_sheet *sheet, const uint8_t rgb[3], const uint8_t was[3])
{
	uint8_t own[3];
	sheet->palette.show(sheet->palette.make(rgb), own);
	if (memcmp(own, rgb, sizeof own) == 0 || (rgb[0] | rgb[1] | rgb[2]) % 8 == 0)
		return false;
	return abs(rgb[0] - was[0]) <= DRIFT && abs(rgb[1] - was[1]) <= DRIFT &&
	       abs(rgb[2] - was[2]) <= DRIFT;
}

/* The same for a pixel that had this place in the bank. */
static bool has_drifted(const struct tile_sheet *sheet, const uint8_t rgb[3], struct bank bank, unsigned was)
{
	uint8_t shown[3];
	if (!was || bank.first + was >= sheet->palette.count)
		return false;
	sheet->palette.show(sheet->palette.colour[bank.first + was], shown);
	return tile_sheet_has_drifted(sheet, rgb, shown);
}

/* Editors drop and sort a palette's entries. A recoloured one differs too, but its colours have not moved. */
static bool keeps_order(const struct tile_sheet *sheet)
{
	const struct image *image = &sheet->image;
	if (image->format != IMAGE_INDEXED)
		return false;
	unsigned kept = 0;
	unsigned moved = 0;
	unsigned foreign = 0;
	for (unsigned i = 1; i < image->colours && i < sheet->palette.count; i++) {
		uint16_t colour = sheet->palette.make(image->palette[i]);
		if (has_colour(sheet, i, colour))
			kept++;
		else if (look_up(sheet, colour, (struct bank){ 0, sheet->palette.count }))
			moved++;
		else
			foreign++;
	}
	if (image->colours < sheet->palette.count)
		return !moved && !foreign && !image->palette[0][3];
	return moved <= kept || moved < foreign;
}

static const uint8_t *pixel_at(const struct image *image, int x, int y)
{
	if ((unsigned)x >= image->width || (unsigned)y >= image->height)
		return NULL;
	return image->pixels + ((size_t)y * image->width + (size_t)x) * image->format;
}

static const uint8_t *rgba_at(const struct image *image, int x, int y)
{
	const uint8_t *pixel = pixel_at(image, x, y);
	return pixel && image->format == IMAGE_INDEXED ? image->palette[*pixel] : pixel;
}

static int32_t colour_at(const struct tile_sheet *sheet, int x, int y)
{
	const uint8_t *rgba = rgba_at(&sheet->image, x, y);
	return rgba && rgba[3] >= HALF_OPAQUE ? sheet->palette.make(rgba) : NO_COLOUR;
}

/* An editor that drops alpha leaves the clear colour itself, or puts black or white behind the picture. A
 * ripper puts a colour there that the sprite has not. */
static int32_t find_backdrop(const struct tile_sheet *sheet, enum sheet_kind kind)
{
	static const uint8_t black[3] = { 0, 0, 0 };
	static const uint8_t white[3] = { UINT8_MAX, UINT8_MAX, UINT8_MAX };
	int right = (int)sheet->image.width - 1;
	int bottom = (int)sheet->image.height - 1;
	const uint8_t *corner = rgba_at(&sheet->image, 0, 0);
	int32_t key = colour_at(sheet, 0, 0);
	bool is_keyed = kind == SHEET_OF_SPRITES && sheet->palette.count &&
	                key == colour_at(sheet, right, bottom) &&
	                !look_near(sheet, corner, (struct bank){ 0, sheet->palette.count });
	if (is_keyed)
		return key;
	for (int y = 0; y <= bottom; y++)
		for (int x = 0; x <= right; x++)
			if (has_colour(sheet, 0, colour_at(sheet, x, y)))
				return colour_at(sheet, x, y);
	for (int corner = 0; kind == SHEET_OF_SPRITES && corner < 4; corner++) {
		int32_t colour = colour_at(sheet, corner % 2 * right, corner / 2 * bottom);
		if (colour == sheet->palette.make(black) || colour == sheet->palette.make(white))
			return colour;
	}
	return NO_COLOUR;
}

/* Marks the entries of an indexed picture that show somewhere and differ from the game's. */
static unsigned find_changed_entries(const struct tile_sheet *sheet, bool changed[SHEET_COLOURS],
                                     bool used[SHEET_COLOURS])
{
	const struct image *image = &sheet->image;
	unsigned count = 0;
	for (size_t i = 0; i < (size_t)image->width * image->height; i++)
		used[image->pixels[i]] = true;
	for (unsigned i = 0; i < SHEET_COLOURS; i++) {
		changed[i] = used[i] && i < image->colours && i < sheet->palette.count && i % SHEET_BANK &&
		             image->palette[i][3] >= HALF_OPAQUE &&
		             !has_colour(sheet, i, sheet->palette.make(image->palette[i]));
		count += changed[i];
	}
	return count;
}

/* Entries were only swapped if their banks have their colours already, or the palette has those of most. */
static bool is_reordered(const struct tile_sheet *sheet, const bool changed[SHEET_COLOURS],
                         const bool used[SHEET_COLOURS])
{
	enum { FEW = 2 };
	unsigned in_use = 0, moved = 0, new_to_bank = 0;
	for (unsigned i = 0; i < SHEET_COLOURS; i++) {
		uint16_t colour = sheet->palette.make(sheet->image.palette[i]);
		in_use += used[i];
		moved += changed[i] && look_up(sheet, colour, (struct bank){ 0, sheet->palette.count });
		new_to_bank += changed[i] &&
		               !look_up(sheet, colour, (struct bank){ i - i % SHEET_BANK, SHEET_BANK });
	}
	return !new_to_bank || (moved > FEW && 2 * moved > in_use);
}

/* Where the picture was edited and the palette's file was not, the picture's colours are the ones meant. */
static void weigh_palette(struct tile_sheet *sheet)
{
	bool changed[SHEET_COLOURS], used[SHEET_COLOURS] = { 0 };
	if (!find_changed_entries(sheet, changed, used) || !edits_is_changed(sheet->path))
		return;
	if (sheet->palette.is_untouched)
		sheet->in_order = sheet->recolours = !is_reordered(sheet, changed, used);
	else
		edits_remark("%s: its palette differs from the .gpl file, which was edited too and is the "
		             "one that counts",
		             sheet->path);
}

bool tile_sheet_open(struct tile_sheet *sheet, const char *path, struct sheet_palette palette,
                     enum sheet_kind kind, struct error *err)
{
	*sheet = (struct tile_sheet){ .path = path, .palette = palette, .backdrop = NO_COLOUR, .scale = 1 };
	if (!image_load(path, &sheet->image, err))
		return error_prefix(err, "%s", path);
	sheet->in_order = keeps_order(sheet);
	if (sheet->in_order)
		weigh_palette(sheet);
	if (!sheet->image.has_alpha)
		sheet->backdrop = find_backdrop(sheet, kind);
	return true;
}

void tile_sheet_unscale(struct tile_sheet *sheet, size_t width, size_t height)
{
	struct image *image = &sheet->image;
	size_t scale = width ? image->width / width : 0, uneven;
	if (scale < 2 || image->width % width || image->height % scale || image->height / scale < height ||
	    !shrink_image(image, (unsigned)scale, &uneven))
		return;
	sheet->scale = (unsigned)scale;
	edits_remark("%s: read as enlarged %zu times", sheet->path, scale);
	if (uneven)
		edits_remark(
			"%s: %zu of its large pixels are not of one colour, and take that of their middle",
			sheet->path, uneven);
}

static void remark_on_snaps(const struct tile_sheet *sheet)
{
	size_t rest = sheet->snapped;
	for (const struct sheet_snap *s = sheet->snaps; s < sheet->snaps + sheet->snap_count; s++) {
		char entry[48] = "";
		if (s->index >= 0)
			snprintf(entry, sizeof entry, " colour %d of bank %d,", s->index % SHEET_BANK,
			         s->index / SHEET_BANK);
		edits_remark("%s: #%02x%02x%02x became #%02x%02x%02x,%s in %zu pixel%s from (%d, %d) on",
		             sheet->path, s->from[0], s->from[1], s->from[2], s->to[0], s->to[1], s->to[2],
		             entry, s->pixels, s->pixels == 1 ? "" : "s", s->x, s->y);
		rest -= s->pixels;
	}
	if (rest)
		edits_remark("%s: other colours became near ones of the palette in %zu more", sheet->path,
		             rest);
}

void tile_sheet_finish(const struct tile_sheet *sheet, struct sheet_recolouring *recolouring)
{
	bool changed[SHEET_COLOURS], used[SHEET_COLOURS] = { 0 };
	remark_on_snaps(sheet);
	if (!sheet->recolours)
		return;
	edits_remark("%s: its palette changes %u of the game's colours, in all else that uses them too",
	             sheet->path, find_changed_entries(sheet, changed, used));
	for (unsigned i = 0; i < SHEET_COLOURS; i++) {
		recolouring->is_set[i] |= changed[i];
		if (changed[i])
			recolouring->colour[i] = sheet->palette.make(sheet->image.palette[i]);
	}
}

void tile_sheet_close(struct tile_sheet *sheet)
{
	image_free(&sheet->image);
}

static int x_of(struct sheet_spot spot, int pixel)
{
	return spot.x + pixel % TILE_SIDE * spot.step_x;
}

static int y_of(struct sheet_spot spot, int pixel)
{
	return spot.y + pixel / TILE_SIDE * spot.step_y;
}

/* Fails, and changes nothing, if the tile has colours of two banks or beyond the palette. */
static bool by_index(const struct tile_sheet *sheet, struct sheet_spot spot, bool deep, uint8_t *pixel)
{
	uint8_t found[SHEET_TILE_PIXELS];
	int bank = -1;
	for (int i = 0; i < SHEET_TILE_PIXELS; i++) {
		const uint8_t *stored = pixel_at(&sheet->image, x_of(spot, i), y_of(spot, i));
		uint8_t index = stored ? *stored : 0;
		if (index >= sheet->palette.count)
			return false;
		found[i] = deep ? index : index % SHEET_BANK;
		if (deep || !found[i])
			continue;
		if (bank >= 0 && bank != index / SHEET_BANK)
			return false;
		bank = index / SHEET_BANK;
	}
	memcpy(pixel, found, sizeof found);
	return true;
}

/* Whether the tile would look just so in this file. */
static bool is_unchanged(const struct tile_sheet *sheet, const int32_t *colour, struct bank bank,
                         const uint8_t *pixel)
{
	for (int i = 0; i < SHEET_TILE_PIXELS; i++) {
		bool looks_clear = colour[i] == NO_COLOUR || colour[i] == sheet->backdrop;
		if (pixel[i] ? !has_colour(sheet, bank.first + pixel[i], colour[i]) : !looks_clear)
			return false;
	}
	return true;
}

static void note_snap(struct tile_sheet *sheet, const uint8_t rgb[3], uint16_t colour, int index, int x,
                      int y)
{
	struct sheet_snap snap = { { rgb[0], rgb[1], rgb[2] }, { 0 }, index, x, y, 0 };
	sheet->palette.show(colour, snap.to);
	struct sheet_snap *s = sheet->snaps;
	sheet->snapped++;
	while (s < sheet->snaps + sheet->snap_count &&
	       (s->index != index || memcmp(s->from, rgb, sizeof s->from) != 0 ||
	        memcmp(s->to, snap.to, sizeof s->to) != 0))
		s++;
	if (s == sheet->snaps + SHEET_LISTED_SNAPS)
		return;
	if (s == sheet->snaps + sheet->snap_count) {
		*s = snap;
		sheet->snap_count++;
	}
	s->pixels++;
}

static unsigned count_colours(const struct tile_sheet *sheet, const int32_t colour[SHEET_TILE_PIXELS])
{
	unsigned count = 0;
	for (int i = 0; i < SHEET_TILE_PIXELS; i++) {
		int first = 0;
		while (colour[first] != colour[i])
			first++;
		count += first == i && colour[i] != NO_COLOUR && colour[i] != sheet->backdrop;
	}
	return count;
}

/* `index` is the colour that the pixel was found to have, if it is the backdrop's too. */
static void explain(const struct tile_sheet *sheet, const uint8_t *rgb, unsigned index, unsigned colours,
                    struct bank bank, struct error *err)
{
	if (index)
		error_write(
			err,
			"the picture has no alpha, so #%02x%02x%02x may be clear or colour %u of bank %u; "
			"save it with its clear pixels transparent",
			rgb[0], rgb[1], rgb[2], index, bank.first / SHEET_BANK);
	else if (colours >= bank.count)
		error_write(
			err,
			"the tile that holds it has %u colours, but a tile may have only the %u of its bank",
			colours, bank.count - 1);
	else
		error_write(err, "colour #%02x%02x%02x is not in bank %u of its palette%s", rgb[0], rgb[1],
		            rgb[2], bank.first / SHEET_BANK,
		            sheet->image.has_alpha ? "" : "; if it means clear, save the picture with alpha");
}

static bool by_colour(struct tile_sheet *sheet, struct sheet_spot spot, struct bank bank, uint8_t *pixel,
                      struct error *err)
{
	int32_t colour[SHEET_TILE_PIXELS];
	for (int i = 0; i < SHEET_TILE_PIXELS; i++)
		colour[i] = colour_at(sheet, x_of(spot, i), y_of(spot, i));
	if (is_unchanged(sheet, colour, bank, pixel))
		return true;
	for (int i = 0; i < SHEET_TILE_PIXELS; i++) {
		if (colour[i] == NO_COLOUR) {
			pixel[i] = 0;
			continue;
		}
		const uint8_t *rgba = rgba_at(&sheet->image, x_of(spot, i), y_of(spot, i));
		int x = x_of(spot, i) * (int)sheet->scale, y = y_of(spot, i) * (int)sheet->scale;
		bool is_same = pixel[i] && has_colour(sheet, bank.first + pixel[i], colour[i]);
		if (!is_same && colour[i] != sheet->backdrop && has_drifted(sheet, rgba, bank, pixel[i])) {
			note_snap(sheet, rgba, sheet->palette.colour[bank.first + pixel[i]],
			          (int)bank.first + pixel[i], x, y);
			continue;
		}
		if (!is_same)
			pixel[i] = (uint8_t)look_up(sheet, colour[i], bank);
		bool is_backdrop = colour[i] == sheet->backdrop;
		if (pixel[i] ? !is_backdrop : is_backdrop || has_colour(sheet, 0, colour[i]))
			continue;
		if (!is_backdrop && !sheet->is_exact && (pixel[i] = (uint8_t)look_near(sheet, rgba, bank))) {
			note_snap(sheet, rgba, sheet->palette.colour[bank.first + pixel[i]],
			          (int)bank.first + pixel[i], x, y);
			continue;
		}
		explain(sheet, rgba, pixel[i], count_colours(sheet, colour), bank, err);
		return error_prefix(err, "%s: pixel (%d, %d)", sheet->path, x, y);
	}
	return true;
}

bool tile_sheet_read(struct tile_sheet *sheet, struct sheet_spot spot, unsigned bank, bool deep,
                     uint8_t pixel[SHEET_TILE_PIXELS], struct error *err)
{
	struct bank colours = { deep ? 0 : bank * SHEET_BANK, deep ? DEEP_BANK : SHEET_BANK };
	return (sheet->in_order && by_index(sheet, spot, deep, pixel)) ||
	       by_colour(sheet, spot, colours, pixel, err);
}

bool tile_sheet_read_pixel(struct tile_sheet *sheet, int x, int y, const uint16_t colours[SHEET_BANK],
                           uint8_t *pixel, struct error *err)
{
	const struct sheet_palette own = sheet->palette;
	const struct bank bank = { 0, SHEET_BANK };
	const uint8_t *rgb = rgba_at(&sheet->image, x, y);
	unsigned index = *pixel_at(&sheet->image, x, y), was = *pixel;
	*pixel = (uint8_t)(index % SHEET_BANK);
	if (sheet->in_order && has_colour(sheet, index, colours[*pixel] & own.used_bits))
		return true;
	sheet->palette.colour = colours;
	sheet->palette.count = SHEET_BANK;
	bool stays = !has_colour(sheet, was, own.make(rgb)) && has_drifted(sheet, rgb, bank, was);
	unsigned exact = stays ? 0 : look_up(sheet, own.make(rgb), bank);
	*pixel = (uint8_t)(stays ? was : exact ? exact : look_near(sheet, rgb, bank));
	sheet->palette = own;
	x *= (int)sheet->scale;
	y *= (int)sheet->scale;
	if (!exact && *pixel)
		note_snap(sheet, rgb, colours[*pixel], -1, x, y);
	return *pixel ||
	       error_set(err,
	                 "%s: pixel (%d, %d): colour #%02x%02x%02x is near none of the %d that its frame has",
	                 sheet->path, x, y, rgb[0], rgb[1], rgb[2], SHEET_BANK - 1);
}

bool tile_sheet_shows(const struct tile_sheet *sheet, int x, int y, uint16_t colour)
{
	return colour_at(sheet, x, y) == (colour & sheet->palette.used_bits);
}

int32_t tile_sheet_shade(const struct tile_sheet *sheet, int x, int y)
{
	const uint8_t *stored = pixel_at(&sheet->image, x, y);
	if (sheet->in_order)
		return stored && *stored ? *stored : NO_COLOUR;
	int32_t colour = colour_at(sheet, x, y);
	return colour == sheet->backdrop ? NO_COLOUR : colour;
}

bool tile_sheet_is_clear(const struct tile_sheet *sheet, int left, int top, int width, int height)
{
	for (int y = top; y < top + height; y++)
		for (int x = left; x < left + width; x++)
			if (tile_sheet_shade(sheet, x, y) != NO_COLOUR)
				return false;
	return true;
}

/* How badly the bank suits the tile, or at least `limit`: 1 for a near colour, and far more for any other.
 * `was` is what the tile had in this bank, or NULL. */
static unsigned misfit(const struct tile_sheet *sheet, struct sheet_spot spot, unsigned number,
                       const uint8_t *was, unsigned limit)
{
	struct bank bank = { number * SHEET_BANK, SHEET_BANK };
	unsigned sum = 0;
	for (int i = 0; i < SHEET_TILE_PIXELS && sum < limit; i++) {
		int x = x_of(spot, i), y = y_of(spot, i);
		int32_t colour = colour_at(sheet, x, y);
		if (colour != NO_COLOUR && colour != sheet->backdrop && !look_up(sheet, colour, bank) &&
		    !(was && has_drifted(sheet, rgba_at(&sheet->image, x, y), bank, was[i])))
			sum += look_near(sheet, rgba_at(&sheet->image, x, y), bank) ? 1
			                                                            : SHEET_TILE_PIXELS + 1;
	}
	return sum;
}

bool tile_sheet_read_any(struct tile_sheet *sheet, struct sheet_spot spot, unsigned banks, unsigned *bank,
                         uint8_t pixel[SHEET_TILE_PIXELS], struct error *err)
{
	if (sheet->in_order && by_index(sheet, spot, false, pixel)) {
		for (int i = 0; i < SHEET_TILE_PIXELS; i++)
			if (pixel[i])
				*bank = *pixel_at(&sheet->image, x_of(spot, i), y_of(spot, i)) / SHEET_BANK;
		return true;
	}
	unsigned best = *bank, least = misfit(sheet, spot, best, pixel, UINT_MAX);
	for (unsigned other = SHEET_COLOURS / SHEET_BANK; least && other-- > 0;) {
		unsigned sum = banks >> other & 1 ? misfit(sheet, spot, other, NULL, least) : least;
		best = sum < least ? other : best;
		least = sum < least ? sum : least;
	}
	if (!by_colour(sheet, spot, (struct bank){ best * SHEET_BANK, SHEET_BANK }, pixel, err))
		return false;
	*bank = best;
	return true;
}
