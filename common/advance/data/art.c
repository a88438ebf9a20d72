#include "advance/data/art.h"

#include <stdlib.h>
#include <string.h>

enum { ROW_BYTES = 2 * ADV_BANK };

const struct adv_step_syntax adv_step_syntax[ADV_STEP_KINDS] = {
	[ADV_OP_SHOW] = { "show", 2, ADV_NO_FRAME, INT32_MAX },
	[ADV_OP_TILES] = { "load", 1, 0, ADV_MAX_CELS - 1 },
	[ADV_OP_PALETTE] = { "palette", 3, 0, ADV_MAX_PALETTE_ROWS - 1 },
	[ADV_OP_JUMP] = { "repeat", 0, 0, 0 },
	[ADV_OP_END] = { "end", 0, 0, 0 },
	[ADV_OP_SOUND] = { "sound", 1, 0, UINT16_MAX },
	[ADV_OP_HITBOX] = { "hitbox", 5, INT8_MIN, INT8_MAX },
	[ADV_OP_MOVE] = { "move", 2, INT16_MIN, INT16_MAX },
	[ADV_OP_NOTHING] = { "nothing", 0, 0, 0 },
	[ADV_OP_SWITCH] = { "switch", 2, 0, ADV_MAX_ANIMS - 1 },
	[ADV_OP_YIELD] = { "yield", 0, 0, 0 },
	[ADV_OP_PRIORITY] = { "priority", 1, 0, 3 },
	[ADV_OP_ORDER] = { "order", 1, 0, 31 },
	[ADV_STEP_VARIANT] = { "variant", 1, 0, ADV_MAX_VARIANTS - 1 },
	[ADV_STEP_LOOP] = { "loop", 0, 0, 0 },
};

const uint8_t adv_shape_px[ADV_SHAPES][2] = {
	{ 8, 8 },   { 16, 16 }, { 32, 32 }, { 64, 64 }, { 16, 8 },  { 32, 8 },
	{ 32, 16 }, { 64, 32 }, { 8, 16 },  { 8, 32 },  { 16, 32 }, { 32, 64 },
};

unsigned adv_shape_sized(unsigned width, unsigned height)
{
	unsigned shape = 0;
	while (shape < ADV_SHAPES && (adv_shape_px[shape][0] != width || adv_shape_px[shape][1] != height))
		shape++;
	return shape;
}

/* What a script has loaded when it comes to a show. */
struct lifter {
	struct adv_art *art;
	const struct rom *rom;
	const struct adv_sprites *sprites;
	size_t anim;
	const struct adv_command *tiles;
	int32_t loaded;        /* the first cel that was shown with them, or ADV_NO_FRAME */
	struct adv_step *load; /* a step that waits to learn that cel */
	int32_t row[16];       /* for each bank, or -1 */
	int32_t frame_of_cel[ADV_MAX_CELS];
};

static int32_t row_of(const struct adv_sprites *sprites, const struct adv_command *c)
{
	return (int32_t)((c->as.palette.at - (uint32_t)sprites->part[ADV_SPRITE_PALETTES]) / ROW_BYTES);
}

/* The row that a palette command puts in `bank`, or -1. */
static int32_t row_in_bank(const struct adv_sprites *sprites, const struct adv_command *c, unsigned bank)
{
	unsigned offset = bank * ADV_BANK - c->as.palette.first;
	if (c->op != ADV_OP_PALETTE || offset >= c->as.palette.count)
		return -1;
	return row_of(sprites, c) + (int32_t)(offset / ADV_BANK);
}

/* A frame shown with no palette of its own borrows one; a close neighbour most likely loaded it. */
static int32_t borrowed_row(const struct lifter *l, unsigned bank)
{
	enum { NEIGHBOURS = 16 };
	for (size_t back = 0; back <= l->anim && back < NEIGHBOURS; back++) {
		const struct adv_script *script = adv_script_of(l->sprites, (unsigned)(l->anim - back), 0);
		int32_t row = row_in_bank(l->sprites, &script->command[0], bank);
		if (row >= 0)
			return row;
	}
	return 0;
}

static uint16_t cel_row(const struct lifter *l, const struct adv_cel *cel)
{
	int32_t row = l->row[cel->bank];
	for (int bank = 0; cel->deep && row < 0 && bank < 16; bank++)
		row = l->row[bank] - bank;
	if (row < 0)
		row = borrowed_row(l, cel->bank);
	return (uint16_t)(row % ADV_MAX_PALETTE_ROWS);
}

static void lift_cel(const struct lifter *l, const struct adv_frame *frame, struct adv_cel *cel)
{
	*cel = (struct adv_cel){
		.width = frame->width,
		.height = frame->height,
		.anchor_x = frame->anchor_x,
		.anchor_y = frame->anchor_y,
		.flip = frame->flip,
		.with = (int16_t)l->loaded,
		.piece_count = frame->piece_count,
	};
	for (size_t i = 0; i < frame->piece_count; i++) {
		const uint8_t *oam = frame->pieces + i * ADV_PIECE_BYTES;
		const uint8_t *size = adv_shape_px[(le16(oam) >> 14) * 4 + (le16(oam + 2) >> 14)];
		cel->piece[i] = (struct adv_piece){
			.x = le16(oam + 2) & 0x1FF,
			.y = oam[0],
			.width = size[0],
			.height = size[1],
			.tile = le16(oam + 4) & 0x3FF,
			.flip = (le16(oam + 2) >> 12 & 3) | (oam[1] & 1 ? ADV_PIECE_TURNS : 0),
		};
		cel->bank = (uint8_t)(le16(oam + 4) >> 12);
	}
	if (l->tiles) {
		cel->tiles = l->rom->bytes + l->tiles->as.tiles.at;
		cel->tile_count = l->tiles->as.tiles.count;
		cel->deep = l->tiles->as.tiles.deep;
	}
	cel->row = cel_row(l, cel);
}

/* The cel for a frame with the tiles now loaded; -1 if there are too many. */
static int32_t find_cel(struct lifter *l, int32_t frame)
{
	struct adv_art *art = l->art;
	for (size_t i = 0; i < art->cel_count; i++)
		if (l->frame_of_cel[i] == frame &&
		    (!l->tiles || art->cel[i].tiles == l->rom->bytes + l->tiles->as.tiles.at))
			return (int32_t)i;
	if (art->cel_count == ADV_MAX_CELS)
		return -1;
	lift_cel(l, &l->sprites->anim[l->anim].frame[frame], &art->cel[art->cel_count]);
	l->frame_of_cel[art->cel_count] = frame;
	return (int32_t)art->cel_count++;
}

static struct adv_step step_of(const struct adv_sprites *sprites, const struct adv_command *c)
{
	switch (c->op) {
	case ADV_OP_SHOW: return (struct adv_step){ c->op, { ADV_NO_FRAME, c->as.show.delay } };
	case ADV_OP_PALETTE:
		return (struct adv_step){ c->op,
			                  { row_of(sprites, c), c->as.palette.count, c->as.palette.first } };
	case ADV_OP_SOUND: return (struct adv_step){ c->op, { c->as.song } };
	case ADV_OP_HITBOX:
		return (struct adv_step){ c->op,
			                  { c->as.hitbox.slot, c->as.hitbox.left, c->as.hitbox.top,
			                    c->as.hitbox.right, c->as.hitbox.bottom } };
	case ADV_OP_MOVE: return (struct adv_step){ c->op, { c->as.move.x, c->as.move.y } };
	case ADV_OP_SWITCH: return (struct adv_step){ c->op, { c->as.to.anim, c->as.to.variant } };
	case ADV_OP_PRIORITY: return (struct adv_step){ c->op, { c->as.priority } };
	case ADV_OP_ORDER: return (struct adv_step){ c->op, { c->as.order } };
	default: return (struct adv_step){ .op = c->op };
	}
}

static bool lift_show(struct lifter *l, const struct adv_command *c, bool loads, struct adv_step *step)
{
	int32_t cel = find_cel(l, c->as.show.frame);
	step->arg[ADV_SHOW_CEL] = cel;
	step->arg[ADV_SHOW_KEEPS_TILES] = !loads;
	if (l->load)
		*l->load = (struct adv_step){ ADV_OP_TILES, { cel } };
	l->load = NULL;
	if (l->tiles && l->loaded == ADV_NO_FRAME)
		l->loaded = cel;
	return cel >= 0;
}

static bool shows_frame(const struct adv_command *c)
{
	return c->op == ADV_OP_SHOW && c->as.show.frame != ADV_NO_FRAME;
}

/* Tiles that no frame is shown with are left out. */
static bool lift_script(struct lifter *l, const struct adv_script *script)
{
	struct adv_art *art = l->art;
	const struct adv_command *last = &script->command[script->count - 1];
	const struct adv_command *loop =
		last->op == ADV_OP_JUMP && last->as.jump ? &script->command[last->as.jump] : NULL;
	bool loads = false;
	for (const struct adv_command *c = script->command; c <= last; c++) {
		if (c == loop)
			art->step[art->step_count++] = (struct adv_step){ .op = ADV_STEP_LOOP };
		for (unsigned bank = 0; c->op == ADV_OP_PALETTE && bank < 16; bank++)
			if (row_in_bank(l->sprites, c, bank) >= 0)
				l->row[bank] = row_in_bank(l->sprites, c, bank);
		struct adv_step *step = &art->step[art->step_count];
		*step = step_of(l->sprites, c);
		if (shows_frame(c) && !lift_show(l, c, loads, step))
			return false;
		loads = c->op == ADV_OP_TILES && shows_frame(c + 1) && c + 1 != loop;
		if (c->op == ADV_OP_TILES) {
			l->tiles = c;
			l->loaded = ADV_NO_FRAME;
			l->load = loads ? NULL : step;
			step->op = ADV_OP_NOTHING;
		}
		art->step_count += !loads;
	}
	return true;
}

bool adv_art_from_rom(struct adv_art *art, const struct rom *rom, const struct adv_sprites *sprites,
                      size_t anim, struct error *err)
{
	const struct adv_anim *stored = &sprites->anim[anim];
	size_t steps = 1;
	for (size_t v = 0; v < stored->variant_count; v++)
		steps += stored->variant[v].count + 2U;
	*art = (struct adv_art){
		.cel = malloc((steps < ADV_MAX_CELS ? steps : ADV_MAX_CELS) * sizeof *art->cel),
		.step = malloc(steps * sizeof *art->step),
	};
	bool ok = (art->cel && art->step) || error_from_errno(err);
	struct lifter l = {
		.art = art, .rom = rom, .sprites = sprites, .anim = anim, .loaded = ADV_NO_FRAME
	};
	memset(l.row, -1, sizeof l.row);
	for (int32_t v = 0; ok && v < stored->variant_count; v++) {
		art->step[art->step_count++] = (struct adv_step){ ADV_STEP_VARIANT, { v } };

		ok = lift_script(&l, &stored->variant[v]) ||
		     error_set(err, "animation %zu: more than %d frames", anim, ADV_MAX_CELS);
	}
	if (!ok)
		adv_art_free(art);
	return ok;
}

void adv_art_free(struct adv_art *art)
{
	free(art->cel);
	free(art->step);
	*art = (struct adv_art){ 0 };
}

static bool cels_equal(const struct adv_cel *a, const struct adv_cel *b)
{
	if (a->width != b->width || a->height != b->height || a->anchor_x != b->anchor_x ||
	    a->anchor_y != b->anchor_y || a->bank != b->bank || a->flip != b->flip || a->with != b->with ||
	    a->deep != b->deep || a->tile_count != b->tile_count || a->piece_count != b->piece_count ||
	    memcmp(a->piece, b->piece, a->piece_count * sizeof *a->piece) != 0)
		return false;
	size_t size = adv_tile_bytes(a->deep);
	for (size_t i = 0; i < a->piece_count; i++) {
		size_t end = a->piece[i].tile + adv_piece_tiles(&a->piece[i]);
		for (size_t tile = a->piece[i].tile; tile < end && tile < a->tile_count; tile++)
			if (memcmp(a->tiles + tile * size, b->tiles + tile * size, size) != 0)
				return false;
	}
	return true;
}

bool adv_art_equal(const struct adv_art *a, const struct adv_art *b)
{
	if (a->cel_count != b->cel_count || a->step_count != b->step_count ||
	    memcmp(a->step, b->step, a->step_count * sizeof *a->step) != 0)
		return false;
	for (size_t i = 0; i < a->cel_count; i++)
		if (!cels_equal(&a->cel[i], &b->cel[i]))
			return false;
	return true;
}

/* Nothing stores their number. They end where the tiles begin, or else with the last one that is loaded. */
struct slice adv_sprite_palettes(const struct rom *rom, const struct adv_sprites *sprites)
{
	size_t at = sprites->part[ADV_SPRITE_PALETTES];
	size_t rows = (sprites->part[ADV_SPRITE_TILES] - at) / ROW_BYTES;
	if (rows <= ADV_MAX_PALETTE_ROWS)
		return (struct slice){ rom->bytes + at, rows * ROW_BYTES };
	size_t len = 0;
	for (size_t a = 0; a < sprites->count; a++) {
		for (size_t v = 0; v < sprites->anim[a].variant_count; v++) {
			const struct adv_script *script = &sprites->anim[a].variant[v];
			for (const struct adv_command *c = script->command;
			     c < script->command + script->count; c++) {
				size_t end = c->as.palette.at + 2 * (size_t)c->as.palette.count;
				if (c->op == ADV_OP_PALETTE && end > at + len &&
				    end <= at + (size_t)ADV_MAX_PALETTE_ROWS * ROW_BYTES)
					len = end - at;
			}
		}
	}
	return (struct slice){ rom->bytes + at, len };
}

static void add_row(struct adv_swatch *swatch, unsigned row, struct slice palettes)
{
	for (size_t i = 0; i < ADV_BANK; i++) {
		size_t at = (size_t)row * ROW_BYTES + 2 * i;
		swatch->colour[(size_t)swatch->rows * ADV_BANK + i] =
			at + 2 <= palettes.len ? le16(palettes.bytes + at) : 0;
	}
	swatch->row[swatch->rows++] = (uint16_t)row;
}

unsigned adv_swatch_add(struct adv_swatch *swatch, const struct adv_cel *cel, struct slice palettes)
{
	if (cel->deep) {
		while (swatch->rows < COUNT_OF(swatch->row))
			add_row(swatch, cel->row + swatch->rows, palettes);
		return 0;
	}
	for (unsigned bank = 0; bank < swatch->rows; bank++)
		if (swatch->row[bank] == cel->row)
			return bank;
	if (swatch->rows < COUNT_OF(swatch->row))
		add_row(swatch, cel->row, palettes);
	return swatch->rows - 1;
}

struct adv_spot adv_cel_spot(const struct adv_cel *cel, const struct adv_piece *piece, unsigned index)
{
	unsigned across = piece->width / 8U;
	struct adv_spot spot = { (int)(index % across * 8), (int)(index / across * 8), 1, 1,
		                 piece->tile + index };
	if (piece->flip & ADV_ART_FLIP_X) {
		spot.x = piece->width - 1 - spot.x;
		spot.step_x = -1;
	}
	if (piece->flip & ADV_ART_FLIP_Y) {
		spot.y = piece->height - 1 - spot.y;
		spot.step_y = -1;
	}
	spot.x += piece->x;
	spot.y += piece->y;
	if (cel->flip & ADV_ART_FLIP_X) {
		spot.x = cel->width - 1 - spot.x;
		spot.step_x = -spot.step_x;
	}
	if (cel->flip & ADV_ART_FLIP_Y) {
		spot.y = cel->height - 1 - spot.y;
		spot.step_y = -spot.step_y;
	}
	return spot;
}

unsigned adv_cel_tiles_used(const struct adv_cel *cel)
{
	unsigned used = 0;
	for (size_t i = 0; i < cel->piece_count; i++)
		if (cel->piece[i].tile + adv_piece_tiles(&cel->piece[i]) > used)
			used = cel->piece[i].tile + adv_piece_tiles(&cel->piece[i]);
	return used;
}
