#include "sonic1/bake/player.h"

#include "md/assembler.h"
#include "sonic1/original/entry.h"
#include "sonic1/original/ram.h"

/* The script is events of four bytes: a number of frames, their buttons, and as a word what the frame counter
 * gains beyond one before each of them. With 0 frames an event is one of these commands instead. */
enum command {
	END,
	AWAIT_TITLE,
	STORE, /* the byte after the command, at the address in the next event's place */
};
enum { MOST_FRAMES = UINT8_MAX };

/* Every reset clears these. */
enum {
	CURSOR = S1_RAM_SPARE, /* the event under way; 0 before the first */
	PLAYED = CURSOR + 4,   /* of its frames */
	BUTTONS = PLAYED + 1,
	IS_OVER = BUTTONS + 1,
};

/* clang-format off */
static const char *const source[] = {
	/* Runs in each vertical interrupt that the game waited for. d0 holds what the game asked of it. */
	"feed:     clr.b  JOB",
	"          move.l CURSOR,d1",
	"          bne.s  begun",
	"          move.l #script,d1",
	"begun:    move.l d1,a0",
	"event:    tst.b  (a0)",
	"          beq.s  command",
	"          move.b 1(a0),BUTTONS",
	"          moveq  #0,d1",
	"          move.w 2(a0),d1",
	"          add.l  d1,VBLANKS",
	"          addq.b #1,PLAYED",
	"          move.b PLAYED,d1",
	"          cmp.b  (a0),d1",
	"          bne.s  fed",
	"          clr.b  PLAYED",
	"          addq.l #4,a0",
	"fed:      move.l a0,CURSOR",
	"          addq.l #1,VBLANKS",
	"          rts",
	"command:  cmp.b  #AWAIT_TITLE,1(a0)",
	"          beq.s  await",
	"          bgt.s  store",
	"          st     IS_OVER",
	"          bra.s  fed",
	"await:    cmp.b  #TITLE_MODE,MODE",
	"          bne.s  fed",
	"          cmp.b  #TITLE_JOB,d0",
	"          bne.s  fed",
	"          addq.l #4,a0",
	"          bra.s  event",
	"store:    move.l 4(a0),a1",
	"          move.b 3(a0),(a1)",
	"          addq.l #8,a0",
	"          bra.s  event",

	/* The controller routine: the buttons that are held, then those that are newly pressed. */
	"read:     lea    PADS,a0",
	"          tst.b  IS_OVER",
	"          bne.s  real",
	"          move.b BUTTONS,d0",
	"          move.b (a0),d1",
	"          not.b  d1",
	"          and.b  d0,d1",
	"          move.b d0,(a0)+",
	"          move.b d1,(a0)+",
	"          clr.w  (a0)",       /* the second pad is idle */
	"          rts",
	"real:     lea    $A10003,a1",
	"          jmp    read_pads+10",

	"          org    job_taken",
	"          jsr    feed",
	"          org    read_pads",
	"          jmp    read",
	"          org    count",      /* interrupts no longer raise the frame counter */
	"          nop",
	"          nop",
	NULL,
};
/* clang-format on */

static void put_event(struct builder *image, unsigned frames, unsigned buttons, unsigned word)
{
	const uint8_t bytes[] = { (uint8_t)frames, (uint8_t)buttons, (uint8_t)(word >> 8), (uint8_t)word };
	builder_put(image, bytes, sizeof bytes);
}

static void put_entry_step(struct builder *image, const struct s1_entry_step *step)
{
	if (step->action == S1_ENTRY_HOLD)
		put_event(image, step->count, step->value, 0);
	if (step->action == S1_ENTRY_AWAIT_TITLE)
		put_event(image, 0, AWAIT_TITLE, 0);
	for (uint32_t i = 0; step->action == S1_ENTRY_WRITE && i < step->count; i++) {
		put_event(image, 0, STORE, step->value >> 8 * (step->count - 1 - i) & UINT8_MAX);
		put_event(image, 0, (step->address + i) >> 16, step->address + i);
	}
}

/* A frame's lag follows its work, so the event of the next frame has it. */
static unsigned lag_before(const struct keys *run, size_t frame)
{
	return frame > 0 ? RUN_LAG(run->frames[frame - 1]) : 0;
}

static void put_script(struct builder *image, const struct keys *run)
{
	struct s1_entry entry = s1_entry_plan(&run->setup);
	for (size_t i = 0; i < entry.count; i++)
		put_entry_step(image, &entry.step[i]);
	for (size_t from = 0, to = 0; from < run->count; from = to) {
		unsigned buttons = RUN_BUTTONS(run->frames[from]);
		unsigned lag = lag_before(run, from);
		while (to < run->count && to - from < MOST_FRAMES &&
		       RUN_BUTTONS(run->frames[to]) == buttons && lag_before(run, to) == lag)
			to++;
		put_event(image, (unsigned)(to - from), buttons, lag);
	}
	put_event(image, 0, END, 0);
}

bool s1_bake_player(struct builder *image, const struct s1_landmarks *marks, const struct keys *run,
                    struct error *err)
{
	const struct m68k_symbol symbols[] = {
		{ "script", (uint32_t)builder_align(image) },
		{ "job_taken", marks->job_taken },
		{ "read_pads", marks->read_pads },
		{ "count", marks->count },
		{ "JOB", S1_RAM_VBLANK_JOB },
		{ "VBLANKS", S1_RAM_VBLANKS },
		{ "MODE", S1_RAM_MODE },
		{ "PADS", S1_RAM_PADS },
		{ "TITLE_MODE", S1_TITLE_MODE },
		{ "TITLE_JOB", S1_TITLE_JOB },
		M68K_SYMBOL(AWAIT_TITLE),
		M68K_SYMBOL(CURSOR),
		M68K_SYMBOL(PLAYED),
		M68K_SYMBOL(BUTTONS),
		M68K_SYMBOL(IS_OVER),
		{ 0 },
	};
	put_script(image, run);
	return image->full || m68k_assemble(image, source, symbols, err);
}
