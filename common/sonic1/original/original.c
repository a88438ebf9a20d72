#include "sonic1/original/original.h"

#include <stdlib.h>
#include <zlib.h>

#include "sonic1/fields.h"
#include "sonic1/original/crossing.h"
#include "sonic1/original/entry.h"
#include "sonic1/original/monitor.h"

enum { SEGA_MODE = 0x00 };

struct original {
	const struct rom *rom;
	struct s1_landmarks marks;
	struct original_request request;
	struct original_status status;
	unsigned input; /* of the frame under way, with its lag */
	uint32_t vblanks_before;
	struct original_frame frame;
};

static bool has_baked_mark(const struct rom *rom)
{
	return memcmp(rom->bytes + rom->size - sizeof S1_BAKED_MARK, S1_BAKED_MARK, sizeof S1_BAKED_MARK) ==
	       0;
}

/* Baking replaces some of the landmarks, and nothing that a baked ROM is used for needs them. */
static struct original *open_original(const struct rom *rom, struct error *err)
{
	struct original *o = calloc(1, sizeof *o);
	if (o ? has_baked_mark(rom) || s1_landmarks_find(&o->marks, rom, err) : error_from_errno(err)) {
		o->rom = rom;
		return o;
	}
	free(o);
	return NULL;
}

const struct s1_landmarks *s1_original_landmarks(const struct original *o)
{
	return &o->marks;
}

static void close_original(struct original *o)
{
	free(o);
}

static bool is_baked(const struct original *o)
{
	return has_baked_mark(o->rom);
}

static void list_landmarks(const struct original *o, FILE *out)
{
	s1_landmarks_print(&o->marks, out);
}

static void read_slots(const struct emulator *e, struct original_frame *frame)
{
	uint8_t ids[S1_RAM_SLOT_COUNT];
	frame->task_count = 0;
	for (unsigned slot = 0; slot < S1_RAM_SLOT_COUNT; slot++) {
		ids[slot] = (uint8_t)emulator_read(e, S1_RAM_SLOTS + slot * S1_RAM_SLOT_SIZE, 1);
		if (ids[slot])
			frame->tasks[frame->task_count++] =
				(struct original_task){ (uint16_t)slot, ids[slot] };
	}
	frame->row.value[S1_DUMP_OBJECTS] = (int32_t)frame->task_count;
	frame->row.value[S1_DUMP_SLOTS] = (int32_t)crc32_z(0, ids, sizeof ids);
}

static void read_state(const struct original *o, struct original_frame *frame)
{
	const struct emulator *e = o->request.emulator;
	int32_t *value = frame->row.value;
	value[S1_DUMP_KEYS] = (int32_t)(frame->held = RUN_BUTTONS(o->input));
	value[S1_DUMP_X] = (int32_t)emulator_read(e, S1_RAM_SLOTS + S1_RAM_SLOT_X, 4) >> 8;
	value[S1_DUMP_Y] = (int32_t)emulator_read(e, S1_RAM_SLOTS + S1_RAM_SLOT_Y, 4) >> 8;
	value[S1_DUMP_VX] = (int16_t)emulator_read(e, S1_RAM_SLOTS + S1_RAM_SLOT_VX, 2);
	value[S1_DUMP_VY] = (int16_t)emulator_read(e, S1_RAM_SLOTS + S1_RAM_SLOT_VY, 2);
	value[S1_DUMP_SPEED] = (int16_t)emulator_read(e, S1_RAM_SLOTS + S1_RAM_SLOT_SPEED, 2);
	value[S1_DUMP_ANGLE] = (int32_t)emulator_read(e, S1_RAM_SLOTS + S1_RAM_SLOT_ANGLE, 1);
	value[S1_DUMP_FLAGS] = (int32_t)emulator_read(e, S1_RAM_SLOTS + S1_RAM_SLOT_STATUS, 1);
	value[S1_DUMP_STATE] = (int32_t)emulator_read(e, S1_RAM_SLOTS + S1_RAM_SLOT_ROUTINE, 1);
	value[S1_DUMP_ANIM] = (int32_t)emulator_read(e, S1_RAM_SLOTS + S1_RAM_SLOT_ANIM, 1);
	value[S1_DUMP_CAMX] = (int16_t)emulator_read(e, S1_RAM_CAMERA_X, 2);
	value[S1_DUMP_CAMY] = (int16_t)emulator_read(e, S1_RAM_CAMERA_Y, 2);
	value[S1_DUMP_RINGS] = (int32_t)emulator_read(e, S1_RAM_RINGS, 2);
	value[S1_DUMP_LIVES] = (int32_t)emulator_read(e, S1_RAM_LIVES, 1);
	value[S1_DUMP_SCORE] = (int32_t)(emulator_read(e, S1_RAM_SCORE, 4) * 10);
	value[S1_DUMP_TIME] = (int32_t)s1_read_clock(e);
	value[S1_DUMP_RNG] = (int32_t)emulator_read(e, S1_RAM_RANDOM, 4);
	value[S1_DUMP_MODE] = (int32_t)emulator_read(e, S1_RAM_MODE, 1);
	value[S1_DUMP_LEVEL] = (int32_t)emulator_read(e, S1_RAM_LEVEL, 2);
	value[S1_DUMP_VBLANKS] = (int32_t)emulator_read(e, S1_RAM_VBLANKS, 4);
	read_slots(e, frame);
	original_read_watches(&o->request, frame);
}

static bool start(struct original *o, const struct original_request *request, struct error *err)
{
	o->request = *request;
	o->status.setup = request->setup;
	if (request->mix || request->tones || request->mode == ORIGINAL_SONG)
		return error_set(err, "this is Sonic 1, whose sound driver onsoku-ref cannot record");
	return request->mode == ORIGINAL_UNTOUCHED ||
	       s1_monitor_install(request->emulator, o->rom, &o->marks, &request->setup, err);
}

static bool cross(struct original *o, const struct emulator *e, enum original_crossing crossing,
                  const struct keys *from, struct keys *to, struct error *err)
{
	return s1_cross(e, o->rom, &o->marks, crossing, from, to, err);
}

/* Takes the next frame's buttons, while the game waits for that frame's interrupt. */
static void begin_frame(struct original *o)
{
	const struct emulator *e = o->request.emulator;
	if (o->status.end || !o->request.next_buttons(o->request.context, &o->input)) {
		o->status.over = o->status.done = true;
		return;
	}
	o->status.frames_begun++;
	o->status.held = RUN_BUTTONS(o->input);
	o->vblanks_before = emulator_read(e, S1_RAM_VBLANKS, 4);
	emulator_hold(e, o->status.held);
}

static bool finish_frame(struct original *o, struct error *err)
{
	const struct emulator *e = o->request.emulator;
	struct dump_row *row = &o->frame.row;
	uint8_t requests[S1_RAM_SOUND_QUEUE_SIZE];
	if (!s1_monitor_run(e, requests, err))
		return error_prefix(err, "frame %u", (unsigned)o->status.frames_begun);
	uint32_t vblanks = emulator_read(e, S1_RAM_VBLANKS, 4) + RUN_LAG(o->input);
	emulator_write(e, S1_RAM_VBLANKS, 4, vblanks);

	*row = (struct dump_row){ .value[DUMP_FRAME] = (int32_t)o->status.frames_begun };
	read_state(o, &o->frame);
	row->value[S1_DUMP_LAG] = (int32_t)(vblanks - o->vblanks_before - 1);
	for (size_t slot = 0; slot < COUNT_OF(requests); slot++)
		if (requests[slot])
			row->songs[row->value[S1_DUMP_SONGS]++] = requests[slot];

	int32_t mode = row->value[S1_DUMP_MODE];
	if (!o->request.setup.through && (mode == SEGA_MODE || mode == S1_TITLE_MODE))
		o->status.end = mode == SEGA_MODE ? "the game returns to the Sega screen"
		                                  : "the game returns to the title screen";
	return true;
}

/* One whole frame. Its picture is the one that the next frame's interrupt sends. */
static bool refresh(struct original *o, struct original_frame **shown, struct error *err)
{
	const struct emulator *e = o->request.emulator;
	bool draws = e->backend->is_drawing(e->machine);
	emulator_draw(e, false);
	*shown = NULL;
	if (!o->status.entered) {
		if (!s1_monitor_enter(e, &o->request.setup, err))
			return false;
		o->status.entered = true;
	} else if (finish_frame(o, err)) {
		*shown = &o->frame;
	} else {
		return false;
	}
	begin_frame(o);
	if (draws && *shown)
		return s1_monitor_interrupt_and_draw(e, err);
	s1_monitor_interrupt(e);
	return true;
}

static struct original_status status(const struct original *o)
{
	return o->status;
}

const struct game_original s1_original = {
	.open = open_original,
	.close = close_original,
	.is_baked = is_baked,
	.list_landmarks = list_landmarks,
	.start = start,
	.refresh = refresh,
	.status = status,
	.read_state = read_state,
	.cross = cross,
};
