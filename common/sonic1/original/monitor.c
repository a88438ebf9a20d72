#include "sonic1/original/monitor.h"

#include <stdlib.h>

#include "md/assembler.h"
#include "md/console.h"
#include "sonic1/original/entry.h"
#include "sonic1/original/image.h"

/* The mailbox. */
enum {
	PHASE = S1_RAM_UNUSED,
	HOLD = PHASE + 1,
	WATER_LINE = PHASE + 2, /* on which the water's interrupt came */
	KEPT_QUEUE = PHASE + 4, /* what the sound driver had left in its queue */
};

enum { Z80_BUS = 0xA11100 };

enum phase { WORKING, WAITING, MAY_INTERRUPT, INTERRUPTED };
enum hold { NOT_HELD, HELD, HELD_WITH_WATER };

/* The longest wait is the Sega chant, of about 110. */
enum { MOST_REFRESHES = 1200, MOST_FRAMES_TO_TITLE = 3600 };

/* clang-format off */
static const char *const source[] = {
	"waits:    move.b #WAITING,PHASE",
	"blank:    bsr.s  sleep",
	"          tst.b  JOB",
	"          bne.s  blank",
	"          move.l QUEUE,KEPT_QUEUE",  /* so that only the game's requests are seen there */
	"          clr.w  QUEUE",
	"          clr.b  QUEUE+2",
	"          move.b #INTERRUPTED,PHASE",
	"held:     tst.b  HOLD",
	"          beq.s  go",
	"          bsr.s  sleep",
	"          bra.s  held",
	"go:       clr.b  PHASE",
	"          rts",

	"sleep:    move.w #$100,Z80_BUS",     /* both processors halt, which spares the emulator their loops */
	"          dc.l   $4E722300",         /* stop #$2300 */
	"          move.w #$100,Z80_BUS",
	"          rts",

	"vertical: cmp.b  #MAY_INTERRUPT,PHASE",
	"          bne.s  ignore",
	"          clr.b  PHASE",
	"          jmp    vblank",

	"water:    cmp.b  #HELD_WITH_WATER,HOLD",
	"          bne.s  ignore",
	"          cmp.b  #HEIGHT,$C00008",   /* the line that is being drawn */
	"          bhs.s  ignore",
	"          tst.w  WATER_DUE",
	"          beq.s  ignore",
	"          move.b $C00008,WATER_LINE",
	"          jmp    hblank",
	"ignore:   rte",

	"          org    wait",
	"          jmp    waits",
	"          org    $70",
	"          dc.l   water",
	"          org    $78",
	"          dc.l   vertical",
	NULL,
};
/* clang-format on */

bool s1_monitor_install(const struct emulator *e, const struct rom *rom, const struct s1_landmarks *marks,
                        const struct run_setup *setup, struct error *err)
{
	const struct m68k_symbol symbols[] = {
		{ "wait", marks->wait },
		{ "vblank", marks->vblank },
		{ "hblank", marks->hblank },
		{ "JOB", S1_RAM_VBLANK_JOB },
		{ "QUEUE", S1_RAM_SOUND_QUEUE },
		{ "WATER_DUE", S1_RAM_WATER_DUE },
		{ "HEIGHT", MD_HEIGHT },
		M68K_SYMBOL(Z80_BUS),
		M68K_SYMBOL(PHASE),
		M68K_SYMBOL(HOLD),
		M68K_SYMBOL(WATER_LINE),
		M68K_SYMBOL(KEPT_QUEUE),
		M68K_SYMBOL(WAITING),
		M68K_SYMBOL(MAY_INTERRUPT),
		M68K_SYMBOL(INTERRUPTED),
		M68K_SYMBOL(HELD_WITH_WATER),
		{ 0 },
	};
	struct builder image;
	bool ok = s1_image_begin(&image, rom, marks, setup, err) &&
	          m68k_assemble(&image, source, symbols, err) && s1_image_finish(&image, err);
	for (uint32_t at = 0; ok && at < image.size; at++)
		emulator_write(e, at, 1, image.bytes[at]);
	free(image.bytes);
	e->backend->drop_sound_chips(e->machine);
	return ok;
}

static bool run_until(const struct emulator *e, enum phase phase, struct error *err)
{
	for (int count = 0; count < MOST_REFRESHES; count++) {
		if (!emulator_refresh(e, err))
			return false;
		if (emulator_read(e, PHASE, 1) == phase)
			return true;
	}
	return error_set(
		err, "the game has crashed or hung: it has not waited for a vertical blank in %d refreshes",
		MOST_REFRESHES);
}

bool s1_monitor_run(const struct emulator *e, uint8_t requests[S1_RAM_SOUND_QUEUE_SIZE], struct error *err)
{
	if (!run_until(e, WAITING, err))
		return false;
	for (uint32_t slot = 0; slot < S1_RAM_SOUND_QUEUE_SIZE; slot++) {
		requests[slot] = (uint8_t)emulator_read(e, S1_RAM_SOUND_QUEUE + slot, 1);
		if (!requests[slot])
			emulator_write(e, S1_RAM_SOUND_QUEUE + slot, 1,
			               emulator_read(e, KEPT_QUEUE + slot, 1));
	}
	return true;
}

void s1_monitor_interrupt(const struct emulator *e)
{
	emulator_write(e, PHASE, 1, MAY_INTERRUPT);
}

bool s1_monitor_step(const struct emulator *e, unsigned input, struct error *err)
{
	uint8_t requests[S1_RAM_SOUND_QUEUE_SIZE];
	emulator_hold(e, RUN_BUTTONS(input));
	s1_monitor_interrupt(e);
	if (!s1_monitor_run(e, requests, err))
		return false;
	emulator_write(e, S1_RAM_VBLANKS, 4, emulator_read(e, S1_RAM_VBLANKS, 4) + RUN_LAG(input));
	return true;
}

static bool await_title(const struct emulator *e, struct error *err)
{
	for (int frame = 0; frame < MOST_FRAMES_TO_TITLE; frame++) {
		if (emulator_read(e, S1_RAM_MODE, 1) == S1_TITLE_MODE &&
		    emulator_read(e, S1_RAM_VBLANK_JOB, 1) == S1_TITLE_JOB)
			return true;
		if (!s1_monitor_step(e, 0, err))
			return false;
	}
	return error_set(err, "the game has not reached its title screen in %d frames", MOST_FRAMES_TO_TITLE);
}

static bool take_step(const struct emulator *e, const struct s1_entry_step *step, struct error *err)
{
	if (step->action == S1_ENTRY_AWAIT_TITLE)
		return await_title(e, err);
	if (step->action == S1_ENTRY_WRITE)
		emulator_write(e, step->address, step->count, step->value);
	for (uint32_t frame = 0; step->action == S1_ENTRY_HOLD && frame < step->count; frame++)
		if (!s1_monitor_step(e, step->value, err))
			return false;
	return true;
}

bool s1_monitor_enter(const struct emulator *e, const struct run_setup *setup, struct error *err)
{
	struct s1_entry entry = s1_entry_plan(setup);
	bool ok = run_until(e, WAITING, err);
	for (size_t i = 0; ok && i < entry.count; i++)
		ok = take_step(e, &entry.step[i], err);
	return ok;
}

/* The water's interrupt takes more than a line to send its palette. So the rows below its line come from a
 * second picture, which has that palette from the top. */
static bool draw_held(const struct emulator *e, struct error *err)
{
	emulator_write(e, WATER_LINE, 1, MD_HEIGHT);
	emulator_write(e, HOLD, 1, HELD_WITH_WATER);
	if (!emulator_refresh(e, err))
		return false;
	int dry_rows = (int)emulator_read(e, WATER_LINE, 1) + 1;
	if (dry_rows >= MD_HEIGHT)
		return true;
	e->backend->keep_rows(e->machine, dry_rows);
	return emulator_refresh(e, err);
}

bool s1_monitor_interrupt_and_draw(const struct emulator *e, struct error *err)
{
	emulator_write(e, HOLD, 1, HELD);
	s1_monitor_interrupt(e);
	if (!run_until(e, INTERRUPTED, err))
		return false;
	emulator_draw(e, true);
	bool ok = draw_held(e, err);
	emulator_draw(e, false);
	emulator_write(e, HOLD, 1, NOT_HELD);
	return ok;
}
