/* The game's camera still decides all that affects play. The view takes its place only while the routines run
 * that scroll the planes and fill the sprite table. */
#include "sonic1/bake/camera.h"

#include "md/assembler.h"
#include "md/console.h"
#include "sonic1/original/ram.h"

enum {
	SCROLLS = S1_VIEW_END,  /* a byte: the main loop wants the camera moved in this frame */
	BEHIND_X = SCROLLS + 2, /* the camera that the backgrounds see */
	BEHIND_Y = BEHIND_X + 2,
	NO_SPRITES = BEHIND_Y + 8, /* the end of a sprite table that is full */
};

/* The game draws at most one row or column of a background in a frame, so the backgrounds move no faster. */
enum { BACKGROUND_STEP = 16 };
enum { LABYRINTH = 1, MOST_SPRITES = 80, PRIORITIES = 8, QUEUE_STRIDE = 0x80, SURFACE_SLOT = 30 };

/* clang-format off */
static const char *const source[] = {
	/* From the main loop, once the objects have run. */
	"frame:    cmp.w  #1,ACT_FRAMES",
	"          bne.s  running",
	"          move.w CAMERA_X,d0",       /* an act begins with the plane as the game has drawn it */
	"          move.w d0,VIEW_X",
	"          move.w d0,BEHIND_X",
	"          asr.w  #4,d0",
	"          move.w d0,COLUMN",
	"          move.w CAMERA_Y,d0",
	"          move.w d0,VIEW_Y",
	"          move.w d0,BEHIND_Y",
	"          asr.w  #4,d0",
	"          subq.w #1,d0",
	"          move.w d0,ROW",
	"running:  tst.b  SCROLLS",
	"          beq.s  scrolled",
	"          jsr    scroll",
	"          clr.b  SCROLLS",
	"scrolled: move.w VIEW_Y,d1",
	"          cmp.w  CAMERA_Y,d1",
	"          bne.s  water",
	"          move.w VIEW_X,d0",
	"          cmp.w  CAMERA_X,d0",
	"          bne.s  apart",
	"          jmp    sprites",

	"water:    cmp.b  #LABYRINTH,LEVEL",
	"          bne.s  apart",
	"          clr.b  ALL_WATER",
	"          move.w WATER_Y,d0",
	"          sub.w  d1,d0",
	"          bpl.s  line",
	"          addq.b #1,ALL_WATER",
	"line:     cmp.w  #HEIGHT-1,d0",
	"          blo.s  in_sight",
	"          move.w #HEIGHT-1,d0",
	"in_sight: move.b d0,WATER_LINE",

	/* The sprites are drawn from the view. The routine empties its queues, so their lengths are kept. */
	"apart:    lea    QUEUES,a0",
	"          moveq  #PRIORITIES-1,d0",
	"keep:     move.w (a0),-(sp)",
	"          lea    QUEUE_STRIDE(a0),a0",
	"          dbf    d0,keep",
	"          move.w SURFACE_X,-(sp)",
	"          move.w SURFACE_X+SLOT_SIZE,-(sp)",
	"          move.w CAMERA_X,-(sp)",
	"          move.w CAMERA_Y,-(sp)",
	"          cmp.b  #LABYRINTH,LEVEL",
	"          bne.s  draw",
	"          move.w VIEW_X,d0",         /* the water's surface lies where the camera is, in steps of 32 */
	"          and.w  #-32,d0",
	"          move.w CAMERA_X,d1",
	"          and.w  #-32,d1",
	"          sub.w  d1,d0",
	"          add.w  d0,SURFACE_X",
	"          add.w  d0,SURFACE_X+SLOT_SIZE",
	"draw:     move.w VIEW_X,CAMERA_X",
	"          move.w VIEW_Y,CAMERA_Y",
	"          jsr    sprites",
	"          move.w (sp)+,CAMERA_Y",
	"          move.w (sp)+,CAMERA_X",
	"          move.w (sp)+,SURFACE_X+SLOT_SIZE",
	"          move.w (sp)+,SURFACE_X",
	/* A second pass from the game's camera, with the table full, sets only the on-screen bits. */
	"          lea    QUEUES_END,a0",
	"          moveq  #PRIORITIES-1,d0",
	"refill:   lea    -QUEUE_STRIDE(a0),a0",
	"          move.w (sp)+,(a0)",
	"          dbf    d0,refill",
	"          lea    NO_SPRITES,a2",
	"          moveq  #MOST_SPRITES,d5",
	"          jmp    sprites+6",

	/* From the game's scrolling, once it has moved its camera. The title and the ending come here too. */
	"moved:    tst.b  SCROLLS",
	"          bne.s  follow",
	"          move.w CAMERA_Y,SCROLL_Y",
	"          jmp    scroll_planes+6",
	"follow:   clr.w  REDRAW",
	"          st     MOVED",
	"          lea    margins_x,a0",
	"          move.w CAMERA_X,d0",
	"          move.w SONIC_X,d1",
	"          move.w BOUNDS,d4",
	"          move.w BOUNDS+2,d5",
	"          bsr    aim",
	"          move.w VIEW_X,d1",
	"          move.w d0,VIEW_X",
	"          sub.w  d1,d0",
	"          bsr    slow",
	"          add.w  d0,BEHIND_X",
	"          bpl.s  across",
	"          sub.w  d0,BEHIND_X",       /* a background has nothing left of its start */
	"          moveq  #0,d0",
	"across:   asl.w  #8,d0",
	"          move.w d0,SHIFT_X",
	"          lea    margins_y,a0",
	"          move.w CAMERA_Y,d0",
	"          move.w SONIC_Y,d1",
	"          move.w BOUNDS+4,d4",
	"          move.w BOUNDS+6,d5",
	"          bsr.s  aim",
	"          move.w d0,VIEW_Y",
	"          sub.w  BEHIND_Y,d0",
	"          tst.w  d4",
	"          bpl.s  chase",
	"          asl.w  #5,d0",             /* an act with no top wraps every 2,048 pixels */
	"          asr.w  #5,d0",
	"chase:    move.w d0,d1",
	"          bsr.s  slow",
	"          add.w  d0,BEHIND_Y",
	"          cmp.w  d0,d1",
	"          bne.s  down",
	"          move.w VIEW_Y,BEHIND_Y",
	"down:     asl.w  #8,d0",
	"          move.w d0,SHIFT_Y",
	"          move.w CAMERA_X,-(sp)",
	"          move.w CAMERA_Y,-(sp)",
	"          move.w VIEW_X,CAMERA_X",
	"          move.w BEHIND_Y,CAMERA_Y",
	"          jsr    scroll_planes+6",
	"          move.w (sp)+,CAMERA_Y",
	"          move.w (sp)+,CAMERA_X",
	"          move.w VIEW_Y,SCROLL_Y",
	"          rts",

	"slow:     moveq  #-BACKGROUND_STEP,d2",
	"          moveq  #BACKGROUND_STEP,d3",
	"          bra.s  clamp",

	/* On one axis: the view for the camera d0, Sonic at d1 and the bounds d4 and d5. It is the camera while
	 * Sonic is where the game keeps him. Otherwise it keeps him there, unless a bound is in the way. */
	"aim:      move.w d0,d6",
	"          bsr.s  near",
	"          cmp.w  d0,d6",
	"          beq.s  done",
	"          move.w d4,d2",
	"          cmp.w  d6,d2",
	"          ble.s  low",
	"          move.w d6,d2",             /* the camera may lie outside bounds that have just moved */
	"low:      move.w d5,d3",
	"          cmp.w  d6,d3",
	"          bge.s  high",
	"          move.w d6,d3",
	"high:     bsr.s  clamp",
	"near:     move.w d1,d2",
	"          sub.w  (a0)+,d2",
	"          move.w d1,d3",
	"          sub.w  (a0)+,d3",
	"clamp:    cmp.w  d2,d0",
	"          bge.s  above",
	"          move.w d2,d0",
	"above:    cmp.w  d3,d0",
	"          ble.s  done",
	"          move.w d3,d0",
	"done:     rts",

	/* The farthest and nearest that Sonic is from the screen's edge: as the game keeps him, and at all. */
	"margins_x: dc.w  160",
	"          dc.w   144",
	"          dc.w   WIDTH-1",
	"          dc.w   0",
	"margins_y: dc.w  200",
	"          dc.w   8",
	"          dc.w   HEIGHT-1",
	"          dc.w   -$1000",            /* above an act's top there is nothing to show */

	"          org    loop_scroll",
	"          st     SCROLLS",
	"          jsr    frame",
	"          org    scroll_planes",
	"          jmp    moved",
	NULL,
};
/* clang-format on */

bool s1_bake_camera(struct builder *image, const struct s1_landmarks *marks, struct error *err)
{
	const struct m68k_symbol symbols[] = {
		{ "loop_scroll", marks->loop_scroll },
		{ "scroll", marks->scroll },
		{ "scroll_planes", marks->scroll_planes },
		{ "sprites", marks->sprites },
		{ "ACT_FRAMES", S1_RAM_ACT_FRAMES },
		{ "ALL_WATER", S1_RAM_ALL_WATER },
		{ "BOUNDS", S1_RAM_BOUNDS },
		{ "CAMERA_X", S1_RAM_CAMERA_X },
		{ "CAMERA_Y", S1_RAM_CAMERA_Y },
		{ "LEVEL", S1_RAM_LEVEL },
		{ "QUEUES", S1_RAM_SPRITE_QUEUES },
		{ "QUEUES_END", S1_RAM_SPRITE_QUEUES + PRIORITIES * QUEUE_STRIDE },
		{ "REDRAW", S1_RAM_REDRAW },
		{ "SCROLL_Y", S1_RAM_SCROLL_Y },
		{ "SHIFT_X", S1_RAM_CAMERA_SHIFT },
		{ "SHIFT_Y", S1_RAM_CAMERA_SHIFT + 2 },
		{ "SLOT_SIZE", S1_RAM_SLOT_SIZE },
		{ "SONIC_X", S1_RAM_SLOTS + S1_RAM_SLOT_X },
		{ "SONIC_Y", S1_RAM_SLOTS + S1_RAM_SLOT_Y },
		{ "SURFACE_X", S1_RAM_SLOTS + SURFACE_SLOT * S1_RAM_SLOT_SIZE + S1_RAM_SLOT_X },
		{ "WATER_LINE", S1_RAM_WATER_LINE },
		{ "WATER_Y", S1_RAM_WATER_Y },
		{ "VIEW_X", S1_VIEW_X },
		{ "VIEW_Y", S1_VIEW_Y },
		{ "COLUMN", S1_VIEW_COLUMN },
		{ "ROW", S1_VIEW_ROW },
		{ "MOVED", S1_VIEW_MOVED },
		{ "WIDTH", MD_WIDTH },
		{ "HEIGHT", MD_HEIGHT },
		M68K_SYMBOL(SCROLLS),
		M68K_SYMBOL(BEHIND_X),
		M68K_SYMBOL(BEHIND_Y),
		M68K_SYMBOL(NO_SPRITES),
		M68K_SYMBOL(BACKGROUND_STEP),
		M68K_SYMBOL(LABYRINTH),
		M68K_SYMBOL(MOST_SPRITES),
		M68K_SYMBOL(PRIORITIES),
		M68K_SYMBOL(QUEUE_STRIDE),
		{ 0 },
	};
	if (!marks->scroll_planes || !marks->redraw)
		return error_set(err, "its scrolling is too far from Sonic 1's to take the following camera");
	return m68k_assemble(image, source, symbols, err);
}
