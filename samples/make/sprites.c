/* Animations: each cel is drawn, cropped to whole tiles and added to the animation's sheet. */
#include <stdlib.h>
#include <string.h>

#include "advance/data/rules.h"
#include "base/fixed.h"
#include "canvas.h"
#include "output.h"
#include "placeholder.h"

enum { EASEL_WIDTH = 160, EASEL_HEIGHT = 144, ANCHOR_X = 80, ANCHOR_Y = 88, MAX_FRAMES = 48 };

struct frame {
	int x, width, height, anchor_x, anchor_y; /* `x` is its place in the sheet */
};

struct box {
	int left, top, right, bottom;
};

static struct {
	int number, row, room, variant, frame_count;
	struct frame frame[MAX_FRAMES];
	struct frame fixed; /* with no width, cels are cropped */
	struct canvas sheet;
} anim;

static struct {
	int anim, variant;
	bool given;
} poses[ADV_POSE_ROWS];

static struct frame cropped(const struct canvas *easel)
{
	int left = EASEL_WIDTH;
	int top = EASEL_HEIGHT;
	int right = 0;
	int bottom = 0;
	for (int y = 0; y < EASEL_HEIGHT; y++) {
		for (int x = 0; x < EASEL_WIDTH; x++) {
			if (!*canvas_at(easel, x, y))
				continue;
			left = min32(left, x);
			top = min32(top, y);
			right = max32(right, x);
			bottom = y;
		}
	}
	if (left > right)
		return (struct frame){ .width = TILE, .height = TILE };
	return (struct frame){ 0, (right - left) / TILE * TILE + TILE, (bottom - top) / TILE * TILE + TILE,
		               ANCHOR_X - left, ANCHOR_Y - top };
}

static int sheet_width(void)
{
	return anim.frame_count ? anim.frame[anim.frame_count - 1].x + anim.frame[anim.frame_count - 1].width
	                        : 0;
}

/* Adds the frame, whose top left corner is at (x, y) of `picture`, and shows it for `delay` frames. */
static void add_cel(struct frame frame, const struct canvas *picture, int x, int y, int delay)
{
	FILE *script = output_stream();
	if (frame.width * frame.height > anim.room * TILE * TILE)
		script_fail("animation %d: a cel of %d by %d has more than %d tiles", anim.number,
		            frame.width, frame.height, anim.room);
	if (anim.frame_count == MAX_FRAMES)
		script_fail("an animation has at most %d cels", MAX_FRAMES);
	frame.x = sheet_width();
	canvas_copy(&anim.sheet, frame.x, 0, picture, x, y, frame.width, frame.height);
	fprintf(script, "show %d %d\n", anim.frame_count, delay);
	anim.frame[anim.frame_count++] = frame;
}

static void cel(const struct call *call)
{
	struct canvas easel = canvas_new(EASEL_WIDTH, EASEL_HEIGHT);
	draw_on(&easel, ANCHOR_X, ANCHOR_Y, call->body);
	struct frame frame = anim.fixed.width ? anim.fixed : cropped(&easel);
	add_cel(frame, &easel, ANCHOR_X - frame.anchor_x, ANCHOR_Y - frame.anchor_y, arg_int(call, 0));
	free(easel.pixels);
}

static struct box arg_box(const struct call *call, int i)
{
	return (struct box){ arg_int(call, i), arg_int(call, i + 1), arg_int(call, i + 2),
		             arg_int(call, i + 3) };
}

/* A frame that is one of the console's sprites, so that the game may rotate it. */
static struct frame centred_on(struct box box)
{
	struct sprite_size wanted = { box.right - box.left, box.bottom - box.top };
	struct sprite_size size = placeholder_size(wanted, anim.room);
	return (struct frame){ 0, size.width, size.height, (size.width - box.left - box.right) / 2,
		               (size.height - box.top - box.bottom) / 2 };
}

/* placeholder cels delay [hitbox 0 [hitbox 1]] */
static void placeholder(const struct call *call)
{
	enum { FIRST_BOX = 2, SIDES = 4, MAX_BOXES = 2, UNBOXED_REACH = 16 };
	int cels = arg_within(call, 0, 1, MAX_FRAMES);
	int delay = arg_int(call, 1);
	int boxes = (call->count - FIRST_BOX) / SIDES;
	if (boxes > MAX_BOXES || call->count != FIRST_BOX + boxes * SIDES)
		script_fail("placeholder takes cels, a delay and up to two hitboxes of four numbers");
	for (int slot = 0; slot < boxes; slot++) {
		struct box box = arg_box(call, FIRST_BOX + slot * SIDES);
		fprintf(output_stream(), "hitbox %d %d %d %d %d\n", slot, box.left, box.top, box.right,
		        box.bottom);
	}

	struct box around = { -UNBOXED_REACH, -UNBOXED_REACH, UNBOXED_REACH, UNBOXED_REACH };
	if (boxes)
		around = arg_box(call, FIRST_BOX);
	struct frame frame = anim.fixed.width ? anim.fixed : centred_on(around);
	struct canvas picture = canvas_new(frame.width, frame.height);
	for (int i = 0; i < cels; i++) {
		placeholder_paint(&picture, anim.number + anim.frame_count);
		add_cel(frame, &picture, 0, 0, delay);
	}
	free(picture.pixels);
}

static void fixed(const struct call *call)
{
	anim.fixed = (struct frame){ 0, arg_within(call, 0, TILE, 64), arg_within(call, 1, TILE, 64),
		                     arg_int(call, 2), arg_int(call, 3) };
}

static void variant(const struct call *call, const char *ending)
{
	FILE *script = output_stream();
	fprintf(script, "variant %d\n", anim.variant);
	if (anim.room)
		fprintf(script, "palette %d 16 %d\n", anim.row, anim.row % 16 * ROW_COLOURS);
	script_run(call->body);
	fprintf(script, "%s\n", ending);
	anim.variant++;
}

static void cycle(const struct call *call)
{
	variant(call, "repeat");
}

static void once(const struct call *call)
{
	char ending[NAME_BYTES] = "end";
	if (call->count)
		snprintf(ending, sizeof ending, "switch %d %d", anim.number, arg_int(call, 0));
	variant(call, ending);
}

/* The first to claim a pose keeps it: a shared row holds the first runner's number. */
static void pose(const struct call *call)
{
	for (int i = 0; i < call->count; i++) {
		int row = arg_within(call, i, 0, ADV_POSE_ROWS - 1);
		if (poses[row].given)
			continue;
		poses[row].anim = anim.number;
		poses[row].variant = anim.variant;
		poses[row].given = true;
	}
}

static void say_poses(const struct call *call)
{
	(void)call;
	for (int i = 0; i < ADV_POSE_ROWS; i++)
		fprintf(output_stream(), "%d %d\n", poses[i].anim, poses[i].variant);
}

static void save_animation(const char *stem, const char *scripts)
{
	struct outfile text = output_open("%s.txt", stem);
	int height = TILE;
	fprintf(text.stream, "colours %d\nbank %d\n", anim.row, anim.row % 16);
	for (int i = 0; i < anim.frame_count; i++) {
		const struct frame *f = &anim.frame[i];
		fprintf(text.stream, "frame %d  %d 0  %d %d  %d %d\n", i, f->x, f->width, f->height,
		        f->anchor_x, f->anchor_y);
		height = max32(height, f->height);
	}
	fputs(scripts, text.stream);
	output_commit(&text);
	if (!anim.frame_count)
		return;

	char path[2 * NAME_BYTES];
	struct canvas sheet = canvas_new(sheet_width(), height);
	canvas_copy(&sheet, 0, 0, &anim.sheet, 0, 0, sheet.width, height);
	snprintf(path, sizeof path, "%s.png", stem);
	canvas_save(&sheet, path, anim.row, 1);
	free(sheet.pixels);
}

static void animation(const struct call *call)
{
	char stem[NAME_BYTES];
	char *scripts = NULL;
	size_t size;
	FILE *stream = open_memstream(&scripts, &size);
	if (!stream)
		script_fail("out of memory");
	memset(&anim, 0, sizeof anim);
	anim.number = arg_int(call, 0);
	palette_use(arg_text(call, 2));
	anim.row = palette_row();
	anim.room = arg_int(call, 3);
	anim.sheet = canvas_new(MAX_FRAMES * 64, EASEL_HEIGHT);
	snprintf(stem, sizeof stem, "sprites/%03d-%s", anim.number, arg_text(call, 1));
	output_run(stream, call->body);
	if (fclose(stream) != 0)
		script_fail("out of memory");
	save_animation(stem, scripts);
	free(scripts);
	free(anim.sheet.pixels);
}

const struct command sprite_commands[] = {
	{ "anim", animation }, { "cycle", cycle }, { "once", once },           { "cel", cel },
	{ "fixed", fixed },    { "pose", pose },   { "say-poses", say_poses }, { "placeholder", placeholder },
	{ NULL, NULL },
};
