#include "sonic2/level/pipe.h"

#include <string.h>

#include "classic/extract/act.h"
#include "md/codec/codec.h"
#include "sonic2/tables/tables.h"

enum { MIRRORED = 0x80, END_OF_SEGMENT = 0x80, BOMB = 0x40, DISTANCE_BITS = 0x3F };
enum { MARK_EMERALD = 0xFD, MARK_CHECKPOINT = 0xFE };
/* In steps: how long each takes to come from afar, and the loop of pictures that makes a straight. */
enum { EMERALD_APPROACH = 25, ARCH_APPROACH = 10, STRAIGHT_LOOP = 4 };

/* One stream has a byte for each segment of the track, and another the objects of each segment in turn. Each
 * starts with the offsets of the seven stages. */
static bool read_stage(struct slice *stage, uint8_t stream[PIPE_STREAM_ROOM],
                       const struct classic_source *source, unsigned table, unsigned number,
                       struct error *err)
{
	enum { STAGES = 7 };
	struct decoded got;
	codec_decoder *decode = table == S2_TABLE_SPECIALTRACKS ? nemesis_decode : kosinski_decode;
	const char *name = source->game->rows.row[table].name;
	if (!classic_entry(source, table, 0, 1, err) ||
	    !md_decode_at(decode, source->rom, name, source->tables->row[table].at, stream, PIPE_STREAM_ROOM,
	                  &got, err))
		return false;
	size_t first = be16(stream + 2 * (size_t)number),
	       end = number + 1 < STAGES ? be16(stream + 2 * (size_t)number + 2) : got.len;
	*stage = (struct slice){ stream + first % PIPE_STREAM_ROOM, end - first };
	return (first <= end && end <= got.len) ||
	       error_set(err, "%s: its offsets lead outside the stream", name);
}

const struct pipe_shape *pipe_shape_of(const struct pipe *pipe, size_t segment)
{
	static const struct pipe_shape unknown = { .name = "unknown" }, shapes[] = {
		{ "turn-then-rise", { { PIPE_TURN, 7 }, { PIPE_RISE, 17 } } },
		{ "turn-then-drop", { { PIPE_TURN, 7 }, { PIPE_DROP, 17 } } },
		{ "turn-then-straight", { { PIPE_TURN, 12 } } },
		{ "straight", { { PIPE_STRAIGHT, 16 } } },
		{ "straight-then-turn", { { PIPE_STRAIGHT, 4 }, { PIPE_TURN, 7 } } },
	};
	size_t shape = pipe->segment[segment] % MIRRORED;
	return shape < COUNT_OF(shapes) ? &shapes[shape] : &unknown;
}

static int length_of(const struct pipe *pipe, size_t segment)
{
	const struct pipe_stretch *stretch = pipe_shape_of(pipe, segment)->stretch;
	return stretch[0].steps + stretch[1].steps;
}

/* A checkpoint's arch sets out only when a straight's loop of pictures has just ended. This is how long it
 * waits for that from a segment's start, looking no further than the game's counter of segments reaches. */
static int wait_for_straight(const struct pipe *pipe, size_t segment)
{
	const struct pipe_stretch *last = segment ? pipe_shape_of(pipe, segment - 1)->stretch : NULL;
	if (last && last[0].bend == PIPE_STRAIGHT && last[0].steps && !last[1].steps)
		return 0;
	int steps = 0;
	for (; segment < pipe->segments && segment <= UINT8_MAX; steps += length_of(pipe, segment++))
		if (pipe_shape_of(pipe, segment)->stretch->bend == PIPE_STRAIGHT)
			break;
	return steps + STRAIGHT_LOOP;
}

static void add_object(struct pipe *pipe, struct pipe_object o, int segment_start)
{
	if (o.segment >= pipe->segments)
		o.step = -1;
	else if (o.kind == PIPE_EMERALD)
		o.step = segment_start + EMERALD_APPROACH;
	else if (o.kind == PIPE_CHECKPOINT)
		o.step = segment_start + wait_for_straight(pipe, o.segment) + ARCH_APPROACH;
	else
		o.step = segment_start + length_of(pipe, o.segment) + o.distance;
	pipe->object[pipe->objects++] = o;
}

static void read_objects(struct pipe *pipe, struct slice list)
{
	unsigned segment = 0;
	int start = 0;
	for (size_t i = 0; i < list.len; i++) {
		uint8_t first = list.bytes[i];
		struct pipe_object o = { .segment = segment };
		if (first == MARK_CHECKPOINT || first == MARK_EMERALD) {
			o.kind = first == MARK_EMERALD ? PIPE_EMERALD : PIPE_CHECKPOINT;
			add_object(pipe, o, start);
		}
		if (first == MARK_EMERALD)
			return;
		if (first & END_OF_SEGMENT) {
			start += segment < pipe->segments ? length_of(pipe, segment) : 0;
			segment++;
		} else if (++i < list.len) {
			o.kind = first & BOMB ? PIPE_BOMB : PIPE_RING;
			o.distance = first & DISTANCE_BITS;
			o.angle = list.bytes[i];
			add_object(pipe, o, start);
		}
	}
}

bool pipe_read(struct pipe *pipe, const struct classic_source *source, unsigned number, struct error *err)
{
	uint8_t streams[2][PIPE_STREAM_ROOM] = { 0 };
	struct slice track, objects;
	if (!read_stage(&track, streams[0], source, S2_TABLE_SPECIALTRACKS, number, err) ||
	    !read_stage(&objects, streams[1], source, S2_TABLE_SPECIALOBJECTS, number, err))
		return false;
	pipe->number = number;
	pipe->segments = track.len;
	pipe->objects = 0;
	memcpy(pipe->segment, track.bytes, track.len);
	read_objects(pipe, objects);
	return true;
}

void pipe_write_lists(struct extraction *x, const struct pipe *pipe, const char *folder)
{
	static const char *const names[] = { "ring", "bomb", "checkpoint", "emerald" };
	struct output out;
	FILE *stream = extraction_wants(x, EXTRACT_MAP) ? act_open(&out, x, folder, "track.tsv") : NULL;
	if (stream) {
		fputs("segment\tshape\tmirrored\n", stream);
		for (size_t i = 0; i < pipe->segments; i++)
			fprintf(stream, "%zu\t%s\t%d\n", i, pipe_shape_of(pipe, i)->name,
			        pipe->segment[i] >= MIRRORED);
		output_close(&out);
	}
	stream = extraction_wants(x, EXTRACT_OBJECTS) ? act_open(&out, x, folder, "objects.tsv") : NULL;
	if (stream) {
		fputs("segment\tname\tdistance\tangle\n", stream);
		for (const struct pipe_object *o = pipe->object; o < pipe->object + pipe->objects; o++)
			fprintf(stream, "%u\t%s\t%u\t%u\n", o->segment, names[o->kind], o->distance,
			        o->angle);
		output_close(&out);
	}
}
