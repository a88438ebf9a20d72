#include "advance/data/script.h"

enum { PALETTE_ROW_BYTES = 32, MAX_OBJECT_TILES = 1024, MAX_PRIORITY = 3, MAX_ORDER = 31 };

unsigned adv_op_words(enum adv_op op)
{
	static const uint8_t words[ADV_OP_COUNT] = {
		[ADV_OP_SHOW] = 2,    [ADV_OP_TILES] = 3,  [ADV_OP_PALETTE] = 3, [ADV_OP_JUMP] = 2,
		[ADV_OP_END] = 1,     [ADV_OP_SOUND] = 2,  [ADV_OP_HITBOX] = 3,  [ADV_OP_MOVE] = 2,
		[ADV_OP_NOTHING] = 3, [ADV_OP_SWITCH] = 2, [ADV_OP_YIELD] = 4,   [ADV_OP_PRIORITY] = 2,
		[ADV_OP_ORDER] = 2,
	};
	return words[op];
}

bool adv_script_waits(const struct adv_command *command, size_t first, size_t count)
{
	for (size_t i = first; i < count; i++)
		if (command[i].op == ADV_OP_SHOW || command[i].op == ADV_OP_YIELD ||
		    command[i].op == ADV_OP_END)
			return true;
	return false;
}

/* Addresses wrap at 32 bits, as on the console: that is what drops the top bit of a deep tile's number. */
static bool decode_tiles(struct adv_command *c, const struct adv_sprites *sprites, const struct rom *rom,
                         const uint8_t *p, struct error *err)
{
	uint32_t number = le32(p + 4);
	uint32_t count = le32(p + 8);
	bool deep = number & ADV_DEEP_TILES;
	uint32_t tile_bytes = deep ? 64 : 32;
	uint32_t at = (uint32_t)sprites->part[deep ? ADV_SPRITE_DEEP_TILES : ADV_SPRITE_TILES] +
	              number * tile_bytes;
	if (count > MAX_OBJECT_TILES || !rom_holds(rom, at, (size_t)count * tile_bytes))
		return error_set(err, "%u tiles from number %u are not in the ROM", count,
		                 number & ~ADV_DEEP_TILES);
	c->as.tiles.at = at;
	c->as.tiles.count = (uint16_t)count;
	c->as.tiles.deep = deep;
	return true;
}

static bool decode_palette(struct adv_command *c, const struct adv_sprites *sprites, const struct rom *rom,
                           const uint8_t *p, struct error *err)
{
	c->as.palette.at = (uint32_t)sprites->part[ADV_SPRITE_PALETTES] + le32(p + 4) * PALETTE_ROW_BYTES;
	c->as.palette.count = le16(p + 8);
	c->as.palette.first = le16(p + 10);
	if (c->as.palette.first + c->as.palette.count > 256)
		return error_set(err, "%u colours from number %u do not fit the palette", c->as.palette.count,
		                 c->as.palette.first);
	if (!rom_holds(rom, c->as.palette.at, 2 * (size_t)c->as.palette.count))
		return error_set(err, "palette %u is not in the ROM", le32(p + 4));
	return true;
}

static bool decode_jump(struct adv_command *script, size_t index, uint32_t words_back, struct error *err)
{
	for (size_t i = 0; i < index; i++) {
		if (script[i].word != (uint16_t)(script[index].word - words_back))
			continue;
		script[index].as.jump = (uint16_t)i;
		return adv_script_waits(script, i, index) || error_set(err, "a loop that shows no frame");
	}
	return error_set(err, "a jump that does not lead back to a command");
}

static bool decode_operands(struct adv_command *script, size_t index, const struct adv_sprites *sprites,
                            const struct rom *rom, const uint8_t *p, struct error *err)
{
	struct adv_command *c = &script[index];
	switch ((enum adv_op)c->op) {
	case ADV_OP_SHOW:
		c->as.show.delay = (int32_t)le32(p);
		c->as.show.frame = (int32_t)le32(p + 4);
		if (c->as.show.frame < ADV_NO_FRAME || c->as.show.frame >= ADV_MAX_FRAMES)
			return error_set(err, "frame %d is out of range", c->as.show.frame);
		return true;
	case ADV_OP_TILES: return decode_tiles(c, sprites, rom, p, err);
	case ADV_OP_PALETTE: return decode_palette(c, sprites, rom, p, err);
	case ADV_OP_JUMP: return decode_jump(script, index, le32(p + 4), err);
	case ADV_OP_SOUND: c->as.song = le16(p + 4); return true;
	case ADV_OP_HITBOX:
		c->as.hitbox.slot = p[4] % ADV_HITBOX_SLOTS;
		c->as.hitbox.left = (int8_t)p[8];
		c->as.hitbox.top = (int8_t)p[9];
		c->as.hitbox.right = (int8_t)p[10];
		c->as.hitbox.bottom = (int8_t)p[11];
		return true;
	case ADV_OP_MOVE:
		c->as.move.x = (int16_t)le16(p + 4);
		c->as.move.y = (int16_t)le16(p + 6);
		return true;
	case ADV_OP_SWITCH:
		c->as.to.anim = le16(p + 4);
		c->as.to.variant = p[6];
		return true;
	case ADV_OP_PRIORITY:
		c->as.priority = p[4];
		return le32(p + 4) <= MAX_PRIORITY ||
		       error_set(err, "priority %u is out of range", le32(p + 4));
	case ADV_OP_ORDER:
		c->as.order = p[4];
		return le32(p + 4) <= MAX_ORDER || error_set(err, "order %u is out of range", le32(p + 4));
	default: return true;
	}
}

bool adv_script_decode(const struct adv_sprites *sprites, const struct rom *rom, size_t at,
                       struct adv_command *out, uint16_t *count, struct error *err)
{
	size_t word = 0;
	for (size_t i = 0; i < ADV_MAX_SCRIPT; i++) {
		size_t here = at + 4 * word;
		if (!rom_holds(rom, here, 4))
			return error_set(err, "the script at 0x%06zX runs past the ROM's end", at);
		int32_t code = (int32_t)le32(rom->bytes + here);
		if (code <= -ADV_OP_COUNT)
			return error_set(err, "unknown command %d at 0x%06zX", code, here);
		enum adv_op op = code < 0 ? (enum adv_op)(-code) : ADV_OP_SHOW;
		if (!rom_holds(rom, here, 4 * (size_t)adv_op_words(op)))
			return error_set(err, "the script at 0x%06zX runs past the ROM's end", at);
		out[i] = (struct adv_command){ .op = (uint8_t)op, .word = (uint16_t)word };
		if (!decode_operands(out, i, sprites, rom, rom->bytes + here, err))
			return error_prefix(err, "command at 0x%06zX", here);
		if (op == ADV_OP_JUMP || op == ADV_OP_END || op == ADV_OP_SWITCH) {
			*count = (uint16_t)(i + 1);
			return true;
		}
		word += adv_op_words(op);
	}
	return error_set(err, "the script at 0x%06zX has more than %d commands", at, ADV_MAX_SCRIPT);
}
