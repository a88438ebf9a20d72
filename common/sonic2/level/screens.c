#include "sonic2/level/screens.h"

#include "classic/extract/act.h"
#include "md/codec/codec.h"
#include "sonic2/tables/tables.h"

enum { PALETTE_SEGA, PALETTE_SPECIAL = 24, PALETTE_FIRST_STAGE = 27, PALETTE_MENU = 38, CUE_SPECIAL = 60 };
enum { PHOTO_COLOURS = 0xA0 }; /* bytes into the ending's */
/* Sonic wipes the logo in twice. Each time a head of 6 bytes leads seven steps of eight colours. */
enum { WIPE_SIZE = 6 + 7 * 16 };

#define IN(id)                                                                                               \
	{                                                                                                    \
		.table = S2_TABLE_##id                                                                       \
	}
/* The title's colours are a line for Sonic, then those of the planes' last two lines. */
#define TITLE(plus)                                                                                          \
	IN(TITLETILES), CLASSIC_NEMESIS, .added = (plus), .colours = { { IN(TITLECOLOURS), 16, 48 } }
#define SPECIAL                                                                                              \
	.added = 0x700, .cue = CUE_SPECIAL, .palettes = 2, .palette = { PALETTE_SPECIAL, PALETTE_FIRST_STAGE }
#define PHOTO(number)                                                                                        \
	{                                                                                                    \
		"ending-" #number, 12, 9, { S2_TABLE_PHOTOCELLS, .pointer = (number) }, IN(PHOTOTILES),      \
			CLASSIC_NEMESIS, 0x328, 0x328, .colours = {                                          \
				{ { S2_TABLE_ENDINGCOLOURS, .offset = PHOTO_COLOURS }, 0, 16 }               \
			}                                                                                    \
	}
#define PLANE                                                                                                \
	IN(PLANETILES), CLASSIC_NEMESIS, 0x156, 0x8156, .colours = { { IN(ENDINGCOLOURS), 0, MD_COLOURS } }

static const struct classic_screen screens[] = {
	{ "sega", 40, 28, IN(SEGACELLS), IN(SEGATILES), CLASSIC_NEMESIS, .first_tile = 1, .palettes = 1,
	  .palette = { PALETTE_SEGA },
	  .colours = { { { S2_TABLE_SEGACOLOURS, .offset = WIPE_SIZE - 16 }, 8, 8 },
	               { { S2_TABLE_SEGACOLOURS, .offset = 2 * WIPE_SIZE - 16 }, 0, 8 } } },
	{ "title-sky", 40, 28, IN(SKYCELLS), TITLE(0x4000) },
	{ "title-island", 24, 28, IN(ISLANDCELLS), TITLE(0x4000) },
	{ "title", 40, 28, IN(TITLECELLS), TITLE(0xE000) },
	{ "level-select", 40, 28, IN(MENUCELLS), IN(MENUTILES), CLASSIC_NEMESIS, .first_tile = 0x10,
	  .palettes = 1, .palette = { PALETTE_MENU } },
	{ "special-sky", 32, 16, IN(STARCELLS), SPECIAL },
	{ "special-depths", 32, 16, IN(DEPTHCELLS), SPECIAL },
	PHOTO(1),
	PHOTO(2),
	PHOTO(3),
	PHOTO(4),
	{ "ending-plane-tails", 23, 15, IN(TAILSPLANECELLS), PLANE },
	{ "ending-plane-sonic", 23, 15, IN(SONICPLANECELLS), PLANE },
};

void s2_write_screens(struct extraction *x, const struct classic_source *source)
{
	classic_write_screens(x, source, screens, COUNT_OF(screens));
}

enum { STREAM_ROOM = 0x4000, MIRRORED = 0x80, END_OF_SEGMENT = 0x80, BOMB = 0x40, DISTANCE_BITS = 0x3F };
enum { MARK_EMERALD = 0xFD, MARK_CHECKPOINT = 0xFE };

/* A stage is a half pipe. One stream has a byte for each segment of the track, and another the objects of
 * each segment in turn. Each starts with the offsets of the seven stages. */
static bool read_stage(struct slice *stage, uint8_t stream[STREAM_ROOM], const struct classic_source *source,
                       unsigned table, unsigned number, struct error *err)
{
	enum { STAGES = 7 };
	struct decoded got;
	codec_decoder *decode = table == S2_TABLE_SPECIALTRACKS ? nemesis_decode : kosinski_decode;
	const char *name = source->game->rows.row[table].name;
	if (!classic_entry(source, table, 0, 1, err) ||
	    !md_decode_at(decode, source->rom, name, source->tables->row[table].at, stream, STREAM_ROOM, &got,
	                  err))
		return false;
	size_t first = be16(stream + 2 * (size_t)number),
	       end = number + 1 < STAGES ? be16(stream + 2 * (size_t)number + 2) : got.len;
	*stage = (struct slice){ stream + first % STREAM_ROOM, end - first };
	return (first <= end && end <= got.len) ||
	       error_set(err, "%s: its offsets lead outside the stream", name);
}

static const char *segment_name(unsigned segment)
{
	static const char *const names[] = { "turn-then-rise", "turn-then-drop", "turn-then-straight",
		                             "straight", "straight-then-turn" };
	return segment % MIRRORED < COUNT_OF(names) ? names[segment % MIRRORED] : "unknown";
}

static void write_objects(FILE *stream, struct slice objects)
{
	fputs("segment\tname\tdistance\tangle\n", stream);
	unsigned segment = 0;
	for (size_t i = 0; i < objects.len; i++) {
		unsigned first = objects.bytes[i];
		if (first == MARK_CHECKPOINT || first == MARK_EMERALD)
			fprintf(stream, "%u\t%s\t0\t0\n", segment,
			        first == MARK_EMERALD ? "emerald" : "checkpoint");
		if (first == MARK_EMERALD)
			return;
		if (first & END_OF_SEGMENT)
			segment++;
		else if (++i < objects.len)
			fprintf(stream, "%u\t%s\t%u\t%u\n", segment, first & BOMB ? "bomb" : "ring",
			        first & DISTANCE_BITS, objects.bytes[i]);
	}
}

void s2_write_special_stage(struct extraction *x, const struct classic_source *source, unsigned number,
                            const char *folder)
{
	uint8_t streams[2][STREAM_ROOM] = { 0 };
	struct slice track, objects;
	struct error err;
	if (!read_stage(&track, streams[0], source, S2_TABLE_SPECIALTRACKS, number, &err) ||
	    !read_stage(&objects, streams[1], source, S2_TABLE_SPECIALOBJECTS, number, &err)) {
		classic_special_damaged(x, number, &err);
		return;
	}
	struct output out;
	FILE *stream = extraction_wants(x, EXTRACT_MAP) ? act_open(&out, x, folder, "track.tsv") : NULL;
	if (stream) {
		fputs("segment\tshape\tmirrored\n", stream);
		for (size_t i = 0; i < track.len; i++)
			fprintf(stream, "%zu\t%s\t%d\n", i, segment_name(track.bytes[i]),
			        track.bytes[i] >= MIRRORED);
		output_close(&out);
	}
	stream = extraction_wants(x, EXTRACT_OBJECTS) ? act_open(&out, x, folder, "objects.tsv") : NULL;
	if (stream) {
		write_objects(stream, objects);
		output_close(&out);
	}
}
