#include "classic/sprites/sprite.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/fixed.h"

enum { MOST_REACH = 512 }; /* of a frame that is cut out, in pixels from the object's position */
enum { TILE_SIDE = 8 };
enum { DIGIT_TILES = 6 };

/* One tile of a frame, as the console would fetch it. */
struct placed_tile {
	const uint8_t *pixels; /* NULL if it is not loaded */
	int x, y;
	uint16_t word;
	uint8_t layer;
	bool is_guest;
};

typedef void tile_visitor(void *context, const struct placed_tile *tile);

/* From Sonic 2 on, a digit of the drowning countdown is loaded when it is shown. NULL for any other frame. */
static const uint8_t *digit_of(const struct sprite *s, size_t frame)
{
	static const struct {
		uint8_t first, count;
	} frames[] = { [CLASSIC_SONIC2] = { 8, 6 }, [CLASSIC_SONIC3] = { 9, 10 } };
	size_t digit = frame - frames[s->generation].first, count = frames[s->generation].count;
	size_t size = (size_t)DIGIT_TILES * MD_TILE_BYTES;
	return s->digits && digit < count && rom_holds(s->rom, s->digits, count * size)
	               ? s->rom->bytes + s->digits + digit * size
	               : NULL;
}

static size_t load_own_tiles(const uint8_t *loaded[MAX_FRAME_TILES], const struct sprite *s, size_t frame)
{
	struct dynamic_cues dynamic = s->dynamic;
	if (s->later.tiles && frame >= s->later.first)
		dynamic.tiles = s->later.tiles;
	return frame_dynamic_tiles(loaded, s->rom, s->generation, &dynamic, frame);
}

/* A frame with no cue of its own shows the tiles that another has left. */
static size_t load_tiles(const uint8_t *loaded[MAX_FRAME_TILES], const struct sprite *s, size_t frame)
{
	size_t count = load_own_tiles(loaded, s, frame);
	if (!count && s->standing_cue)
		return load_own_tiles(loaded, s, s->standing_cue);
	while (!count && frame-- > 0)
		count = load_own_tiles(loaded, s, frame);
	return count;
}

static unsigned art_of(const struct sprite *s, size_t frame)
{
	return s->shot_frames & frame_bit(frame) ? s->art & ~(unsigned)MD_CELL_LINE : s->art;
}

/* From the back to the front. */
static void visit_tiles(const struct sprite *s, size_t index, tile_visitor *visit, void *context)
{
	struct frame frame;
	const uint8_t *loaded[MAX_FRAME_TILES];
	if (s->hidden[index] || !frame_read(&frame, s->rom, s->generation, s->mappings, index))
		return;
	size_t count = s->dynamic.cues && frame.pieces ? load_tiles(loaded, s, index) : 0;
	const uint8_t *digit = digit_of(s, index);
	for (size_t n = frame.pieces; n-- > 0;) {
		const struct piece *piece = &frame.piece[n];
		struct placed_tile tile = { .word = (uint16_t)(art_of(s, index) + piece->word),
			                    .is_guest = s->guest_frames & frame_bit(index) };
		for (int i = 0; i < piece->width * piece->height; i++) {
			int column = i / piece->height;
			int row = i % piece->height;
			unsigned number = (tile.word + (unsigned)i) & MD_CELL_TILE;
			unsigned own = (number - s->art - s->dynamic.skipped) & MD_CELL_TILE;
			tile.pixels = own < count ? loaded[own] : s->tile[number];
			if (digit && i < DIGIT_TILES)
				tile.pixels = digit + (size_t)i * MD_TILE_BYTES;
			tile.layer = s->layer[number];
			tile.x =
				piece->x +
				TILE_SIDE * (tile.word & MD_CELL_FLIP_X ? piece->width - 1 - column : column);
			tile.y = piece->y +
			         TILE_SIDE * (tile.word & MD_CELL_FLIP_Y ? piece->height - 1 - row : row);
			visit(context, &tile);
		}
	}
}

static unsigned first_colour(const struct placed_tile *tile)
{
	unsigned line = (tile->word & MD_CELL_LINE) >> MD_CELL_LINE_SHIFT;
	return !line && tile->is_guest ? MD_COLOURS : line * MD_LINE_COLOURS;
}

void sprite_clear(struct sprite *sprite, const struct classic_source *source)
{
	memset(sprite, 0, offsetof(struct sprite, animation));
	sprite->animations = 0;
	sprite->rom = source->rom;
	sprite->generation = source->game->generation;
}

void sprite_count_frames(struct sprite *s, size_t most)
{
	struct frame frame;
	most = offsets_count(s->rom, s->mappings, most < MAX_FRAMES ? most : MAX_FRAMES);
	s->frames = 0;
	while (s->frames < most && frame_read(&frame, s->rom, s->generation, s->mappings, s->frames))
		s->frames++;
}

void sprite_add_script(struct sprite *s, enum script_form form, size_t at, size_t number, const char *name)
{
	if (s->animations == SPRITE_MAX_ANIMATIONS)
		return;
	struct sprite_animation *a = &s->animation[s->animations];
	snprintf(a->name, sizeof a->name, "%zu%s%s", number, name ? "-" : "", name ? name : "");
	a->number = (int)number;
	a->tail = 0;
	s->animations += script_read(&a->script, s->rom, s->generation, form, at, s->frames);
}

void sprite_drop_hidden_scripts(struct sprite *sprite)
{
	size_t kept = 0;
	for (size_t a = 0; a < sprite->animations; a++) {
		const struct script *script = &sprite->animation[a].script;
		bool fits = true;
		for (size_t i = 0; i < script->shows; i++)
			fits &= !sprite->hidden[script->show[i].frame];
		if (fits)
			sprite->animation[kept++] = sprite->animation[a];
	}
	sprite->animations = kept;
}

struct layer_set {
	bool has[UINT8_MAX + 1];
	bool exceeded;
};

static void add_layer(void *context, const struct placed_tile *tile)
{
	struct layer_set *set = context;
	set->has[tile->layer] = tile->layer;
}

static void check_layer(void *context, const struct placed_tile *tile)
{
	struct layer_set *set = context;
	set->exceeded |= !set->has[tile->layer];
}

bool sprite_has_strangers(const struct sprite *s, uint64_t shown)
{
	struct layer_set set = { 0 };
	for (size_t frame = 0; frame < s->frames; frame++)
		if (shown & frame_bit(frame))
			visit_tiles(s, frame, add_layer, &set);
	for (size_t frame = 0; frame < s->frames; frame++)
		if (!(shown & frame_bit(frame)))
			visit_tiles(s, frame, check_layer, &set);
	return set.exceeded;
}

struct surveyor {
	struct sprite_survey *survey;
	size_t frame;
	uint64_t colours; /* a bit for each that is used */
};

static void survey_tile(void *context, const struct placed_tile *tile)
{
	struct surveyor *by = context;
	struct sprite_survey *s = by->survey;
	s->left = min32(s->left, tile->x);
	s->top = min32(s->top, tile->y);
	s->right = max32(s->right, tile->x + TILE_SIDE);
	s->bottom = max32(s->bottom, tile->y + TILE_SIDE);
	s->tiles++;
	if (!tile->pixels) {
		s->missing_tiles++;
		s->incomplete[by->frame] = true;
		return;
	}
	uint64_t used = 0;
	for (size_t i = 0; i < MD_TILE_BYTES; i++)
		used |= 1U << (tile->pixels[i] >> 4) | 1U << (tile->pixels[i] & 0xF);
	s->has_pixels[by->frame] |= used > 1;
	by->colours |= (used & ~1U) << first_colour(tile) % MD_COLOURS;
	const uint8_t place[] = { (uint8_t)tile->x, (uint8_t)tile->y, (uint8_t)by->frame,
		                  (tile->word & (MD_CELL_LINE | MD_CELL_FLIP_X | MD_CELL_FLIP_Y)) >> 8 };
	s->crc = (uint32_t)crc32(crc32(s->crc, place, sizeof place), tile->pixels, MD_TILE_BYTES);
}

void sprite_survey(struct sprite_survey *survey, const struct sprite *sprite)
{
	*survey = (struct sprite_survey){ 0 }; /* the object's position is always inside */
	struct surveyor by = { .survey = survey };
	for (; by.frame < sprite->frames; by.frame++) {
		size_t before = survey->tiles;
		visit_tiles(sprite, by.frame, survey_tile, &by);
		survey->whole_frames += survey->tiles > before && !survey->incomplete[by.frame];
	}
	for (size_t i = 0; i < MD_COLOURS; i++) {
		uint8_t rgba[4];
		md_colour_rgba(rgba, sprite->palette[i]);
		if (by.colours >> i & 1)
			survey->crc = (uint32_t)crc32(survey->crc, rgba, sizeof rgba);
	}
}

struct brush {
	struct image *canvas;
	int x, y;
	unsigned flip;
};

static void draw_tile(void *context, const struct placed_tile *tile)
{
	const struct brush *b = context;
	for (int i = 0; tile->pixels && i < TILE_SIDE * TILE_SIDE; i++) {
		unsigned index = tile->pixels[i / 2] >> (i % 2 ? 0 : 4) & 0xF;
		int x = tile->x +
		        (tile->word & MD_CELL_FLIP_X ? TILE_SIDE - 1 - i % TILE_SIDE : i % TILE_SIDE);
		int y = tile->y +
		        (tile->word & MD_CELL_FLIP_Y ? TILE_SIDE - 1 - i / TILE_SIDE : i / TILE_SIDE);
		x = b->x + (b->flip & SCRIPT_FLIP_X ? -1 - x : x);
		y = b->y + (b->flip & SCRIPT_FLIP_Y ? -1 - y : y);
		if (index && (unsigned)x < b->canvas->width && (unsigned)y < b->canvas->height)
			b->canvas->pixels[(size_t)y * b->canvas->width + (size_t)x] =
				(uint8_t)(first_colour(tile) + index);
	}
}

void sprite_draw(struct image *canvas, int x, int y, const struct sprite *sprite, size_t frame, unsigned flip)
{
	visit_tiles(sprite, frame, draw_tile, &(struct brush){ canvas, x, y, flip });
}

struct origin_pen {
	struct brush place;
	const struct origin_map *map;
	const uint16_t *palette;
};

static void note_origins(void *context, const struct placed_tile *tile)
{
	const struct origin_pen *pen = context;
	bool flip_x = pen->place.flip & SCRIPT_FLIP_X, flip_y = pen->place.flip & SCRIPT_FLIP_Y;
	struct sheet_spot spot = sheet_spot_at(pen->place.x + (flip_x ? -TILE_SIDE - tile->x : tile->x),
	                                       pen->place.y + (flip_y ? -TILE_SIDE - tile->y : tile->y),
	                                       flip_x != !!(tile->word & MD_CELL_FLIP_X),
	                                       flip_y != !!(tile->word & MD_CELL_FLIP_Y));
	if (tile->pixels)
		origins_draw_tile(pen->map, spot, tile->pixels, pen->palette + first_colour(tile), 0);
}

void sprite_note_origins(const struct origin_map *map, struct origin_cell cell, const struct sprite *sprite,
                         size_t frame, unsigned flip)
{
	struct origin_pen pen = { { NULL, cell.zero.x, cell.zero.y, flip }, map, sprite->palette };
	struct frame pieces;
	if (!map || !map->origin || sprite->hidden[frame] ||
	    !frame_read(&pieces, sprite->rom, sprite->generation, sprite->mappings, frame))
		return;
	const struct placed_tile front = { .word = (uint16_t)(art_of(sprite, frame) +
		                                              (pieces.pieces ? pieces.piece->word : 0)),
		                           .is_guest = sprite->guest_frames & frame_bit(frame) };
	bool flip_x = flip & SCRIPT_FLIP_X, flip_y = flip & SCRIPT_FLIP_Y;
	cell.zero = (struct sheet_spot){ cell.zero.x - flip_x, cell.zero.y - flip_y, flip_x ? -1 : 1,
		                         flip_y ? -1 : 1 };
	origins_begin_frame(map, cell, sprite->rom->bytes + sprite->mappings, frame,
	                    sprite->palette + first_colour(&front));
	visit_tiles(sprite, frame, note_origins, &pen);
}

struct cutout sprite_cut(struct extraction *x, const struct sprite *sprite,
                         const struct sprite_survey *survey, size_t frame, unsigned flip)
{
	int across = max32(max32(-survey->left, survey->right), 1),
	    down = max32(max32(-survey->top, survey->bottom), 1);
	struct cutout c = { 0 };
	struct image indexed;
	if (frame >= sprite->frames || survey->incomplete[frame] || max32(across, down) > MOST_REACH ||
	    !extraction_canvas(&indexed, x, 2 * (size_t)across, 2 * (size_t)down))
		return c;
	sprite_draw(&indexed, across, down, sprite, frame, flip);
	if (cutout_make(&c, x, -across, -down, across, down))
		for (size_t i = 0; i < (size_t)indexed.width * indexed.height; i++)
			c.pixels[i] = indexed.pixels[i]
			                      ? (sprite->palette[indexed.pixels[i]] & MD_COLOUR_BITS) |
			                                CUTOUT_OPAQUE
			                      : 0;
	free(indexed.pixels);
	struct origin_map origins = cutout_origins(&c);
	sprite_note_origins(&origins,
	                    (struct origin_cell){ 0, 0, 2 * across, 2 * down, { across, down, 1, 1 } },
	                    sprite, frame, flip);
	cutout_trim(&c);
	return c;
}

struct cutout sprite_cut_from_vram(struct extraction *x, struct sprite *sprite, const uint8_t *vram,
                                   size_t frame)
{
	struct sprite_survey survey;
	for (size_t i = 0; i < MD_TILES; i++)
		sprite->tile[i] = vram + i * MD_TILE_BYTES;
	sprite_count_frames(sprite, frame + 1);
	sprite_survey(&survey, sprite);
	return sprite_cut(x, sprite, &survey, sprite->frames ? sprite->frames - 1 : 0, 0);
}
