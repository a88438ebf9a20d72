/* Every animation's scripts and frames, checked and decoded once. */
#ifndef ADVANCE_DATA_SPRITES_H
#define ADVANCE_DATA_SPRITES_H

#include "advance/tables/tables.h"

/* From TILES on, the ROM stores command n as the word -n. */
enum adv_op {
	ADV_OP_SHOW,
	ADV_OP_TILES,
	ADV_OP_PALETTE,
	ADV_OP_JUMP,
	ADV_OP_END,
	ADV_OP_SOUND,
	ADV_OP_HITBOX,
	ADV_OP_MOVE,
	ADV_OP_NOTHING,
	ADV_OP_SWITCH,
	ADV_OP_YIELD, /* stops the script until the next frame; the game's data has none */
	ADV_OP_PRIORITY,
	ADV_OP_ORDER,
	ADV_OP_COUNT
};

enum { ADV_NO_FRAME = -1, ADV_MAX_ANIMS = 4096, ADV_MAX_VARIANTS = 255, ADV_HITBOX_SLOTS = 16 };
enum { ADV_FRAME_BYTES = 12, ADV_PIECE_BYTES = 6, ADV_MAX_FRAME_PX = 512, ADV_MAX_FRAME_PIECES = 128 };

struct adv_command {
	uint8_t op;    /* enum adv_op */
	uint16_t word; /* the original's cursor at this command: words from the script's start */
	union {
		struct {
			int32_t delay; /* frames */
			int32_t frame; /* of this animation, or ADV_NO_FRAME */
		} show;
		struct {
			uint32_t at;    /* file offset */
			uint16_t count; /* tiles */
			bool deep;      /* 8 bits a pixel, so 64 bytes a tile */
		} tiles;
		struct {
			uint32_t at;           /* file offset */
			uint16_t count, first; /* colours; first + count is at most 256 */
		} palette;
		uint16_t jump; /* index within the script */
		uint16_t song; /* not checked against the song table */
		struct {
			uint8_t slot;                    /* below ADV_HITBOX_SLOTS */
			int8_t left, top, right, bottom; /* all zero turns the box off */
		} hitbox;
		struct {
			int16_t x, y;
		} move;
		struct {
			uint16_t anim, variant; /* it exists */
		} to;
		uint8_t priority; /* 0 to 3 */
		uint8_t order;    /* 0 to 31 */
	} as;
};

/* The last command is a jump, a switch or an end, and every loop holds a show or a yield. */
struct adv_script {
	const struct adv_command *command;
	uint16_t count;
};

struct adv_frame {
	const uint8_t *pieces; /* in the ROM: three OAM halfwords each, of a shape that exists */
	uint16_t piece_count;
	uint16_t width, height;
	int16_t anchor_x, anchor_y; /* from the top left corner */
	uint8_t flip;               /* bit 0 mirrors the pieces left to right, bit 1 top to bottom */
	uint8_t first_piece;        /* among the animation's */
};

struct adv_anim {
	const struct adv_script *variant;
	const struct adv_frame *frame;
	uint16_t variant_count, frame_count; /* both 0 if it is blank or damaged */
	char *damage;                        /* "animation N: cause", or NULL */
};

/* The order of the six pointers in the `sprites` table. */
enum adv_sprite_part {
	ADV_SPRITE_SCRIPTS,
	ADV_SPRITE_FRAMES,
	ADV_SPRITE_PIECES,
	ADV_SPRITE_PALETTES,
	ADV_SPRITE_TILES,
	ADV_SPRITE_DEEP_TILES,
	ADV_SPRITE_PARTS
};

struct adv_sprites {
	struct adv_anim *anim;
	size_t count;
	size_t part[ADV_SPRITE_PARTS]; /* file offsets */
};

/* Fails only if the tables themselves can't be read: a damaged animation is marked and left empty. */
bool adv_sprites_load(struct adv_sprites *sprites, const struct rom *rom, const struct table_map *tables,
                      struct error *err);
void adv_sprites_free(struct adv_sprites *sprites);

/* Takes any numbers: one that the ROM lacks gets a script that shows nothing, for ever. */
const struct adv_script *adv_script_of(const struct adv_sprites *sprites, unsigned anim, unsigned variant);

/* NULL for ADV_NO_FRAME, or a frame that the animation lacks. */
static inline const struct adv_frame *adv_frame_of(const struct adv_sprites *sprites, unsigned anim,
                                                   int frame)
{
	if (anim >= sprites->count || (unsigned)frame >= sprites->anim[anim].frame_count)
		return NULL;
	return &sprites->anim[anim].frame[frame];
}

/* How many words the ROM spends on a command. */
unsigned adv_op_words(enum adv_op op);

#endif
