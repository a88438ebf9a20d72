/* The picture of the Super Egg Robot's body: a frame of 256 colours, laid into the turned background.
 * Original: sub_8003914 and sub_8003EE4. */
#include <string.h>

#include "advance/zone/moon/robot.h"

enum { TILE = 8, TILE_BYTES = TILE * TILE, MIDDLE = ADV_TURNED_SIDE / 2, PIVOT_X = 124, COLUMN = 16 };

void adv_robot_show_body(struct game_state *g, const struct game_data *d, const struct adv_sprite *body,
                         int turn)
{
	int16_t c = (int16_t)adv_cos(d, turn);
	int16_t s = (int16_t)adv_sin(d, turn);
	int16_t minus_s = (int16_t)(-adv_fine_sin(d, turn) >> 6);
	int x = body->look.x;
	int y = body->look.y;
	g->video.scenery.turned = (struct adv_turned){ .picture = (uint16_t)(body->look.frame + 1),
		                                       .priority = ADV_IN_FRONT_OF_GROUND,
		                                       .matrix = { c, s, minus_s, c },
		                                       .x = Q8(PIVOT_X) - c * x - s * y,
		                                       .y = Q8(MIDDLE) - minus_s * x - c * y };
}

/* The command that loads the tiles of a frame, or NULL. */
static const struct adv_command *tiles_of(const struct game_data *d, int frame)
{
	const struct adv_script *script = adv_script_of(&d->sprites, ADV_ROBOT_BODY_ANIM, 0);
	const struct adv_command *tiles = NULL;
	for (const struct adv_command *c = script->command; c < script->command + script->count; c++) {
		if (c->op == ADV_OP_TILES)
			tiles = c;
		else if (c->op == ADV_OP_SHOW && c->as.show.frame == frame)
			break;
	}
	return tiles;
}

static void paint_tile(const struct game_data *d, const struct adv_command *tiles, size_t number, int column,
                       int row, uint8_t *pixels)
{
	size_t loaded = (size_t)tiles->as.tiles.count * GBA_TILE_BYTES << tiles->as.tiles.deep;
	if (min32(column, row) < 0 || max32(column, row) >= ADV_TURNED_SIDE / TILE)
		return;
	for (size_t y = 0, at = number * TILE_BYTES; y < TILE && at < loaded; y++, at += TILE)
		memcpy(pixels + ((size_t)row * TILE + y) * ADV_TURNED_SIDE + (size_t)column * TILE,
		       d->rom.bytes + tiles->as.tiles.at + at, TILE);
}

void adv_robot_paint_body(const struct game_data *d, unsigned picture, uint8_t *pixels)
{
	const struct adv_frame *frame = adv_frame_of(&d->sprites, ADV_ROBOT_BODY_ANIM, (int)picture - 1);
	const struct adv_command *tiles = tiles_of(d, (int)picture - 1);
	for (size_t i = 0; frame && tiles && i < frame->piece_count; i++) {
		const uint8_t *oam = frame->pieces + i * ADV_PIECE_BYTES;
		uint8_t width, height;
		gba_sprite_size(le16(oam) >> 14, le16(oam + 2) >> 14, &width, &height);
		int left = (((MIDDLE - frame->anchor_x) & -COLUMN) + (le16(oam + 2) & 511)) >> 3;
		int top = (MIDDLE - frame->anchor_y + (le16(oam) & 255)) >> 3;
		size_t number = le16(oam + 4) % GBA_TILE_SLOTS;
		for (int row = 0; row < height / TILE; row++)
			for (int column = 0; column < width / TILE; column++)
				paint_tile(d, tiles, number++, left + column, top + row, pixels);
	}
}
