#include "rush/sprites.h"

#include "gba/codec/codec.h"
#include "nds/rom/fields.h"

/* Where the header has each section's offset. */
enum section { ANIMS = 4, SEQUENCES = 8, ASSEMBLIES = 12, PALETTES = 16, PIXELS = 20 };
enum block { END_FRAME, SET_PIECES, SET_PIXELS, SET_PALETTE, END_ANIM, NEXT_ANIM = 9 };

enum { BLOCK_HEADER = 4, MOST_BLOCKS = 64 * BAC_MAX_FRAMES, ENTRY_SIZE = 8, FIRST_PIECE = 16 };
enum { STORED = 0, TILE = 8, TILE_BYTES = 32, MOST_DATA = 64 * 64 };

struct reader {
	struct slice file;
	struct bac_anim *out;
	size_t piece_count, pixel_count;
	uint64_t began[BAC_MAX_FRAMES + 1]; /* where each frame's first block lies */
	/* A frame inherits these from the one before. */
	struct slice assembly, pixel_list, palette;
};

static struct slice in_section(struct slice file, enum section section, uint64_t at)
{
	return nds_rest(file, nds_field(file, section, 4) + at);
}

/* Pixels and palettes are stored as they are or in LZ77, behind the same header. */
static bool unpack(struct slice data, uint8_t room[MOST_DATA], struct slice *plain, struct error *err)
{
	if (nds_field(data, 0, 1) == STORED) {
		*plain = nds_part(data, GBA_CODEC_HEADER, nds_field(data, 1, 3));
		return plain->bytes || error_set(err, "runs past the end of the file");
	}
	struct decoded got;
	if (!lz77_decode(data, room, MOST_DATA, &got, err))
		return false;
	*plain = (struct slice){ room, got.len };
	return true;
}

static bool read_pixels(struct reader *r, struct boost_piece *piece, unsigned index, struct error *err)
{
	uint8_t room[MOST_DATA];
	struct slice tiles, entry = nds_part(r->pixel_list, (uint64_t)ENTRY_SIZE * index, ENTRY_SIZE);
	size_t width = (size_t)piece->width, count = width * (size_t)piece->height;
	if (!entry.bytes)
		return error_set(err, "has no pixels");
	if (!unpack(in_section(r->file, PIXELS, le32(entry.bytes)), room, &tiles, err))
		return false;
	if (tiles.len < count / 2)
		return error_set(err, "has %zu bytes of pixels, but needs %zu", tiles.len, count / 2);
	if (count > BAC_MAX_PIXELS - r->pixel_count)
		return error_set(err, "passes the limit of %d pixels in an animation", BAC_MAX_PIXELS);

	uint8_t *pixels = r->out->pixels + r->pixel_count;
	for (size_t i = 0; i < count; i++) {
		size_t x = i % width, y = i / width, tile = y / TILE * (width / TILE) + x / TILE;
		pixels[i] =
			tiles.bytes[tile * TILE_BYTES + (y % TILE * TILE + x % TILE) / 2] >> x % 2 * 4 & 15;
	}
	piece->pixels = pixels;
	r->pixel_count += count;
	return true;
}

/* A piece opens with the first two attributes of an OAM entry. */
static bool read_piece(struct reader *r, unsigned index, struct error *err)
{
	static const uint8_t sizes[3][4][2] = { { { 8, 8 }, { 16, 16 }, { 32, 32 }, { 64, 64 } },
		                                { { 16, 8 }, { 32, 8 }, { 32, 16 }, { 64, 32 } },
		                                { { 8, 16 }, { 8, 32 }, { 16, 32 }, { 32, 64 } } };
	struct slice entry = nds_part(r->assembly, FIRST_PIECE + (uint64_t)ENTRY_SIZE * index, ENTRY_SIZE);
	unsigned first = nds_field(entry, 0, 2), second = nds_field(entry, 2, 2);
	if (!entry.bytes || first >> 14 >= COUNT_OF(sizes))
		return error_set(err, "has no shape");
	if (r->piece_count == BAC_MAX_PIECES)
		return error_set(err, "passes the limit of %d pieces in an animation", BAC_MAX_PIECES);
	const uint8_t *size = sizes[first >> 14][second >> 14];
	struct boost_piece *piece = &r->out->pieces[r->piece_count++];
	*piece = (struct boost_piece){ .x = (int)(second & 0x1FF),
		                       .y = (int)(first & 0xFF),
		                       .width = size[0],
		                       .height = size[1],
		                       .flip_x = second >> 12 & 1,
		                       .flip_y = second >> 13 & 1 };
	return read_pixels(r, piece, index, err);
}

static bool add_frame(struct reader *r, unsigned duration, struct error *err)
{
	size_t number = r->out->anim.frame_count;
	uint8_t room[MOST_DATA];
	struct slice colours = { 0 };
	if (number == BAC_MAX_FRAMES)
		return error_set(err, "passes the limit of %d frames", BAC_MAX_FRAMES);
	if (r->assembly.len < FIRST_PIECE)
		return error_set(err, "has no list of pieces");
	struct boost_frame *frame = &r->out->frames[number];
	*frame = (struct boost_frame){ .centre_x = (int16_t)le16(r->assembly.bytes + 12),
		                       .centre_y = (int16_t)le16(r->assembly.bytes + 14),
		                       .duration = duration ? duration : 1,
		                       .colours = r->out->colours[number],
		                       .pieces = r->out->pieces + r->piece_count,
		                       .piece_count = le16(r->assembly.bytes) };
	if (frame->piece_count > 0 && !r->palette.bytes)
		return error_set(err, "has no palette");
	if (r->palette.bytes && !unpack(r->palette, room, &colours, err))
		return error_prefix(err, "palette");
	for (size_t i = 0; i < BAC_COLOURS; i++)
		r->out->colours[number][i] = nds_field(colours, 2 * i, 2) & 0x7FFF;
	for (unsigned i = 0; i < frame->piece_count; i++)
		if (!read_piece(r, i, err))
			return error_prefix(err, "piece %u", i);
	r->out->anim.frame_count++;
	return true;
}

/* The frame that holds that block, or else the first. */
static size_t frame_holding(const struct reader *r, uint64_t at)
{
	for (size_t i = 0; i < r->out->anim.frame_count; i++)
		if (at >= r->began[i] && at < r->began[i + 1])
			return i;
	return 0;
}

static bool read_blocks(struct reader *r, uint64_t at, struct error *err)
{
	struct boost_anim *anim = &r->out->anim;
	r->began[0] = at;
	for (int count = 0; count < MOST_BLOCKS; count++) {
		struct slice block = in_section(r->file, SEQUENCES, at);
		struct slice body = nds_rest(nds_part(block, 0, nds_field(block, 2, 2)), BLOCK_HEADER);
		if (!body.bytes)
			return error_set(err, "its sequence is damaged");
		at += BLOCK_HEADER + body.len;
		uint32_t word = nds_field(body, 0, 4);
		switch (le16(block.bytes)) {
		case SET_PIECES: r->assembly = in_section(r->file, ASSEMBLIES, word); break;
		case SET_PIXELS: r->pixel_list = body; break;
		case SET_PALETTE: r->palette = in_section(r->file, PALETTES, word); break;
		case END_FRAME:
			if (!add_frame(r, nds_field(body, 4, 2), err))
				return false;
			r->began[anim->frame_count] = at;
			break;
		case END_ANIM:
		case NEXT_ANIM:
			anim->loop_to =
				le16(block.bytes) == END_ANIM ? frame_holding(r, word) : anim->frame_count;
			return anim->frame_count > 0 || error_set(err, "the animation ends before it");
		default: break; /* such as a hitbox */
		}
	}
	return error_set(err, "its sequence has no end");
}

bool bac_read_anim(struct bac_anim *out, struct slice file, unsigned number, struct error *err)
{
	struct reader r = { .file = file, .out = out };
	out->anim = (struct boost_anim){ .frames = out->frames };
	if (file.len < PIXELS + 4 || memcmp(file.bytes, "BAC", 3) != 0)
		return error_set(err, "does not start with BAC");
	struct slice entry = in_section(file, ANIMS, 4 + (uint64_t)ENTRY_SIZE * number);
	if (entry.len < ENTRY_SIZE)
		return error_set(err, "has no animation %u", number);
	return read_blocks(&r, le32(entry.bytes), err) ||
	       error_prefix(err, "animation %u: frame %zu", number, out->anim.frame_count);
}
