#include "io/retouch.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "io/edits.h"
#include "io/nearest.h"
#include "io/oldsheet.h"
#include "io/poster.h"

enum { BANKS = SHEET_COLOURS / SHEET_BANK };

/* Each takes the sheets that those before it left. */
enum pass {
	PASS_SAME,    /* the base gives the file as it was extracted */
	PASS_SEARCH,  /* a sprite gives it on the grid of its JSON */
	PASS_BY_NAME, /* the base has a sheet of its name */
};

struct retoucher {
	const struct retouch *job;
	struct origins origins;
	uint8_t *edited[ORIGINS_MAX_STORES]; /* NULL for a store that has no paint */
	char path[2 * PATH_MAX];             /* of the sheet at hand */
	uint64_t sum;                        /* of that one as it was extracted */
	struct old_sheet *sheets, *at_hand;  /* those that were edited; the second may be NULL */
	size_t sheet_count, room;
	enum pass pass;
	bool writes_alike; /* one picture has given the very file that was extracted */
	size_t count;
	bool has_failed;
	struct error *err;
};

/* Pixels of one kind, and the first of them in the file. */
struct tally {
	size_t count;
	int x, y;
};

struct sheet_reader {
	struct retoucher *r;
	const struct image *old;
	const struct origin_map *map;
	struct tile_sheet sheet;
	uint16_t colours[SHEET_COLOURS]; /* of `old`, if it is indexed */
	unsigned row[BANKS];
	struct tally painted, homeless, beside;
	uint8_t *value; /* of each pixel, as it was painted */
	enum cell_state { CELL_AS_IT_WAS, CELL_PAINTED, CELL_PARTED } * cell;
	bool has_clash;
};

static void count_pixel(struct tally *tally, const struct tile_sheet *sheet, int x, int y)
{
	if (!tally->count++)
		*tally = (struct tally){ 1, x * (int)sheet->scale, y * (int)sheet->scale };
}

static bool store_pixel(struct sheet_reader *s, struct origin origin, uint8_t value)
{
	struct retoucher *r = s->r;
	const struct origin_store *store = &r->origins.store[origin.store - 1];
	uint8_t **edited = &r->edited[origin.store - 1];
	if (!*edited) {
		*edited = malloc(store->len);
		if (!*edited)
			return error_from_errno(r->err);
		memcpy(*edited, store->bytes, store->len);
	}
	uint8_t *byte = *edited + origin.nibble / 2;
	unsigned shift = origin.nibble % 2 * 4, so_far = *byte >> shift & 15;
	bool clashes = so_far != origin.value && so_far != value;
	s->has_clash |= clashes;
	if (clashes)
		return (origin.cell && r->job->can_part &&
		        r->job->can_part(r->job->context, r->origins.frame[origin.cell - 1].set)) ||
		       error_set(r->err,
		                 "its tile is also shown in another frame or sheet, where it was painted "
		                 "in another colour");
	*byte = (uint8_t)((*byte & ~(15U << shift)) | (unsigned)value << shift);
	return true;
}

static bool spill_pixel(const struct sheet_reader *s, size_t index)
{
	struct origin origin = s->map->origin[index];
	size_t width = s->old->width, scale = s->sheet.scale;
	const struct spill_pixel pixel = { s->r->origins.frame[origin.cell - 1],
		                           origin.x,
		                           origin.y,
		                           s->value[index],
		                           origin.store != 0,
		                           s->sheet.path,
		                           (int)(index % width * scale),
		                           (int)(index / width * scale) };
	return spills_add(s->r->job->spills, pixel, s->r->err);
}

/* Once two frames have painted a tile in two ways, each painted frame that its tiles do not show as it was
 * painted gets new ones. */
static bool part_frames(const struct sheet_reader *s)
{
	size_t count = (size_t)s->old->width * s->old->height;
	for (size_t i = 0; i < count; i++) {
		struct origin origin = s->map->origin[i];
		const uint8_t *tiles = origin.store ? s->r->edited[origin.store - 1] : NULL;
		if (tiles && origin.cell && s->cell[origin.cell] == CELL_PAINTED &&
		    (tiles[origin.nibble / 2] >> origin.nibble % 2 * 4 & 15) != s->value[i])
			s->cell[origin.cell] = CELL_PARTED;
	}
	for (size_t i = 0; i < count; i++)
		if (s->map->origin[i].store && s->cell[s->map->origin[i].cell] == CELL_PARTED &&
		    !spill_pixel(s, i))
			return false;
	return true;
}

static const uint8_t *rgb_of(const struct image *image, size_t index)
{
	const uint8_t *stored = image->pixels + index * image->format;
	return image->format == IMAGE_INDEXED ? image->palette[*stored] : stored;
}

/* On a labelled sheet, a clear pixel has the colour of its frame's box. */
static bool shows_box(const struct sheet_reader *s, const struct image *image, size_t index)
{
	return s->old->format != IMAGE_INDEXED && poster_is_box(rgb_of(image, index));
}

static bool is_as_it_was(const struct sheet_reader *s, int x, int y, size_t index)
{
	const uint8_t *was = s->old->pixels + index * s->old->format;
	if (s->old->format != IMAGE_INDEXED)
		return (tile_sheet_shows(&s->sheet, x, y, s->sheet.palette.make(was)) &&
		        poster_is_box(was) == shows_box(s, &s->sheet.image, index)) ||
		       (!s->map->origin[index].value &&
		        tile_sheet_has_drifted(&s->sheet, rgb_of(&s->sheet.image, index), was));
	if (s->sheet.in_order)
		return s->sheet.image.pixels[index] == *was;
	return *was ? tile_sheet_shows(&s->sheet, x, y, s->colours[*was])
	            : tile_sheet_is_clear(&s->sheet, x, y, 1, 1);
}

static bool read_pixel(struct sheet_reader *s, int x, int y)
{
	size_t index = (size_t)y * s->old->width + (size_t)x;
	struct origin origin = s->map->origin[index];
	if (s->old->format == IMAGE_INDEXED && origin.store && origin.value)
		s->row[s->old->pixels[index] / SHEET_BANK] = s->r->origins.bank[origin.bank - 1].row;
	s->value[index] = origin.value;
	if (is_as_it_was(s, x, y, index))
		return true;
	bool is_clear = tile_sheet_is_clear(&s->sheet, x, y, 1, 1) || shows_box(s, &s->sheet.image, index);
	if (!origin.store && !origin.cell) {
		bool is_in_frame =
			s->old->format == IMAGE_INDEXED || origin.value || shows_box(s, s->old, index);
		if (origin.value || !is_clear)
			count_pixel(is_in_frame ? &s->homeless : &s->beside, &s->sheet, x, y);
		return true;
	}
	uint8_t value = is_clear ? 0 : origin.value;
	if (!is_clear && !tile_sheet_read_pixel(&s->sheet, x, y, s->r->origins.bank[origin.bank - 1].colour,
	                                        &value, s->r->err))
		return false;
	if (value == origin.value)
		return true;
	count_pixel(&s->painted, &s->sheet, x, y);
	s->value[index] = value;
	s->cell[origin.cell] = CELL_PAINTED;
	if (!origin.store)
		return spill_pixel(s, index);
	return store_pixel(s, origin, value) ||
	       error_prefix(s->r->err, "%s: pixel (%d, %d)", s->sheet.path, x * (int)s->sheet.scale,
	                    y * (int)s->sheet.scale);
}

static bool read_sheet(struct sheet_reader *s)
{
	const struct retouch *job = s->r->job;
	const char *path = s->sheet.path;
	tile_sheet_unscale(&s->sheet, s->old->width, s->old->height);
	if (s->sheet.image.width != s->old->width || s->sheet.image.height != s->old->height) {
		edits_remark("%s: is not packed, as it is %u x %u pixels and this base's sheet is %u x %u; "
		             "extract "
		             "it again, and paint on that",
		             path, s->sheet.image.width, s->sheet.image.height, s->old->width,
		             s->old->height);
		return true;
	}
	for (int y = 0; y < (int)s->old->height; y++)
		for (int x = 0; x < (int)s->old->width; x++)
			if (!read_pixel(s, x, y))
				return false;
	if (s->has_clash && !part_frames(s))
		return false;
	if (s->homeless.count)
		return error_set(s->r->err,
		                 "%s: %zu painted pixels, from (%d, %d) on, lie outside their frame's own "
		                 "tiles; %s",
		                 path, s->homeless.count, s->homeless.x, s->homeless.y, job->advice);
	struct sheet_recolouring recolouring = { 0 };
	tile_sheet_finish(&s->sheet, &recolouring);
	if (s->sheet.recolours && !job->recolour(job->context, s->colours, s->row, &recolouring))
		return error_set(s->r->err,
		                 "%s: its changed colours are in none of the palettes that can be packed",
		                 path);
	if (s->beside.count)
		edits_remark(
			"%s: %zu changed pixels, from (%d, %d) on, lie beside the frames and are not packed",
			path, s->beside.count, s->beside.x, s->beside.y);
	if (s->painted.count)
		edits_remark("%s: %zu painted pixel%s changed, in every frame that has the same tiles", path,
		             s->painted.count, s->painted.count == 1 ? "" : "s");
	return true;
}

static void read_against(struct retoucher *r, const struct image *old, const struct origin_map *map)
{
	struct sheet_reader s = { .r = r, .old = old, .map = map };
	struct sheet_palette palette = r->job->palette;
	palette.colour = s.colours;
	palette.count = old->format == IMAGE_INDEXED ? old->colours : 0;
	for (unsigned i = 0; i < palette.count; i++)
		s.colours[i] = palette.make(old->palette[i]);
	s.value = malloc((size_t)old->width * old->height);
	s.cell = calloc(r->origins.cell_count + 1, sizeof *s.cell);
	bool ok = (map->origin && s.value && s.cell) || error_set(r->err, "%s: out of memory", r->path);
	ok = ok && tile_sheet_open(&s.sheet, r->path, palette, SHEET_OF_SPRITES, r->err);
	s.sheet.in_order &= palette.count > 0;
	r->has_failed = !(ok && read_sheet(&s));
	r->count++;
	tile_sheet_close(&s.sheet);
	free(s.value);
	free(s.cell);
}

static void take(void *retoucher, const struct image *picture, const struct origin_map *map)
{
	struct retoucher *r = retoucher;
	bool is_same = r->pass != PASS_BY_NAME && image_sum(picture) == r->sum;
	r->writes_alike |= is_same;
	if (r->at_hand && (is_same || r->pass == PASS_BY_NAME)) {
		r->at_hand->is_settled = true;
		read_against(r, picture, map);
	}
}

static void go_to(struct retoucher *r, const char *name)
{
	snprintf(r->path, sizeof r->path, "%s/%s", r->job->dir, name);
}

static bool wants(void *retoucher, const char *name)
{
	struct retoucher *r = retoucher;
	if (r->has_failed || strcmp(ending_in_path(name), ".png") != 0)
		return false;
	go_to(r, name);
	r->sum = edits_sum_of(name);
	r->at_hand = NULL;
	for (size_t i = 0; i < r->sheet_count; i++)
		if (!r->sheets[i].is_settled && strcmp(r->sheets[i].name, name) == 0)
			r->at_hand = &r->sheets[i];
	return r->at_hand || (r->pass == PASS_SEARCH && !r->writes_alike && r->sum);
}

static bool add_if_edited(struct retoucher *r, const char *folder, const char *file)
{
	char name[2 * NAME_MAX];
	snprintf(name, sizeof name, "%s/%s", folder, file);
	go_to(r, name);
	if (strcmp(ending_in_path(name), ".png") != 0 || !edits_is_changed(r->path))
		return true;
	struct old_sheet *grown = array_make_room(r->sheets, r->sheet_count, &r->room, sizeof *grown);
	if (grown)
		r->sheets = grown;
	char *copy = grown ? strdup(name) : NULL;
	if (!copy)
		return error_from_errno(r->err);
	r->sheets[r->sheet_count++] = (struct old_sheet){ .name = copy, .sum = edits_sum_of(name) };
	return true;
}

static void list_edited_sheets(struct retoucher *r)
{
	for (const char *const *folder = r->job->folders; *folder; folder++) {
		go_to(r, *folder);
		DIR *entries = opendir(r->path);
		for (const struct dirent *entry; entries && !r->has_failed && (entry = readdir(entries));)
			r->has_failed = !add_if_edited(r, *folder, entry->d_name);
		if (entries)
			closedir(entries);
	}
}

static void pass_name(const char *name)
{
	(void)name;
}

/* What is damaged was left off the sheets when they were extracted, too. */
static void pass_damage(void *retoucher, const struct error *err)
{
	(void)retoucher;
	(void)err;
}

static void fail(void *retoucher, const struct error *err)
{
	struct retoucher *r = retoucher;
	*r->err = *err;
	r->has_failed = true;
}

/* Draws the kinds of sheet of which one is still to be read. */
static void run_pass(struct retoucher *r, enum pass pass)
{
	const struct retouch *job = r->job;
	struct extract_request request = { job->dir, .list = pass_name, .context = r, .damaged = pass_damage,
		                           .failed = fail };
	for (size_t i = 0; i < r->sheet_count; i++) {
		struct old_sheet *sheet = &r->sheets[i];
		if (sheet->is_settled)
			continue;
		bool is_labelled = strncmp(sheet->name, "labelled/", strlen("labelled/")) == 0;
		request.kinds |= 1U << (is_labelled ? EXTRACT_SHEETS : EXTRACT_SPRITES);
		go_to(r, sheet->name);
		if (pass == PASS_SEARCH)
			old_sheet_describe(sheet, r->path, job->palette);
	}
	if (!request.kinds || r->has_failed)
		return;
	r->pass = pass;
	r->origins.sought = r->sheets;
	r->origins.sought_count = pass == PASS_SEARCH ? r->sheet_count : 0;
	origins_follow(&r->origins);
	origins_add_store((struct origin_store){ .bytes = job->base->bytes, .len = job->base->size });
	job->extract(job->context, &request);
	origins_follow(NULL);
}

static bool has_unread(const struct retoucher *r)
{
	for (size_t i = 0; i < r->sheet_count; i++)
		if (!r->sheets[i].is_settled)
			return true;
	return false;
}

/* A checksum also differs if the base is a hack, or if another zlib compressed the file. Where it is neither,
 * the sheet was drawn otherwise, and what differs in it cannot be told from paint. */
static void read_sheets(struct retoucher *r)
{
	const struct retouch *job = r->job;
	run_pass(r, PASS_SAME);
	run_pass(r, PASS_SEARCH);
	if (has_unread(r) && !(r->writes_alike && job->is_release && job->is_release(job->context)))
		run_pass(r, PASS_BY_NAME);
	for (size_t i = 0; i < r->sheet_count; i++) {
		struct old_sheet *sheet = &r->sheets[i];
		go_to(r, sheet->name);
		if (!sheet->is_settled && !r->has_failed) {
			edits_set_aside(r->path);
			edits_remark(
				"%s: is not packed, as another release or ROM drew it otherwise than this "
				"one does; extract it again, and paint on that",
				r->path);
		}
		free(sheet->name);
	}
	free(r->sheets);
}

bool retouch_sheets(const struct retouch *job, size_t *count, struct error *err)
{
	struct retoucher *r = calloc(1, sizeof *r);
	if (!r)
		return error_from_errno(err);
	r->job = job;
	r->err = err;
	r->edited[0] = job->image;
	r->origins.context = r;
	r->origins.wants = wants;
	r->origins.take = take;
	r->origins.high_half_first = job->high_half_first;
	list_edited_sheets(r);
	read_sheets(r);
	bool ok = !r->has_failed && spills_sort(job->spills, err);
	for (size_t i = 1; i < r->origins.store_count; i++) {
		const struct origin_store *stream = &r->origins.store[i];
		ok = ok && (!r->edited[i] || job->store(job->context, stream,
		                                        (struct slice){ r->edited[i], stream->len }, err));
		free(r->edited[i]);
	}
	*count += r->count;
	free(r);
	return ok;
}
