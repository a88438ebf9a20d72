#include "sonic1/original/monitor.h"

#include "md/console.h"
#include "md/opcodes.h"

/* The mailbox. */
enum {
	PHASE = S1_RAM_UNUSED,
	HOLD = PHASE + 1,
	WATER_LINE = PHASE + 2, /* on which the water's interrupt came */
	KEPT_QUEUE = PHASE + 4, /* what the sound driver had left in its queue */
};

enum phase { WORKING, WAITING, MAY_INTERRUPT, INTERRUPTED };
enum hold { NOT_HELD, HELD, HELD_WITH_WATER };

enum { LINE_COUNTER = 0xC00008, HEADER_ROM_END = 0x1A4, LARGEST_ROM = 4 << 20, MONITOR_SIZE = 256 };

/* The longest wait is the Sega chant, of about 110. */
enum { MOST_REFRESHES = 1200 };

/* Returns the address after the words. */
static uint32_t put(const struct emulator *e, uint32_t at, const uint16_t *words, size_t count)
{
	for (size_t i = 0; i < count; i++, at += 2)
		emulator_write(e, at, 2, words[i]);
	return at;
}

/* The game checks this sum at power-on. */
static void mend_checksum(const struct emulator *e, const struct rom *rom)
{
	uint32_t last = emulator_read(e, HEADER_ROM_END, 4);
	uint32_t sum = 0;
	for (uint32_t at = MD_HEADER_END; at <= last && at < rom->size + MONITOR_SIZE; at += 2)
		sum += emulator_read(e, at, 2);
	emulator_write(e, MD_HEADER_CHECKSUM, 2, sum & UINT16_MAX);
}

bool s1_monitor_install(const struct emulator *e, const struct rom *rom, const struct s1_landmarks *marks,
                        struct error *err)
{
	/* clang-format off */
	const uint16_t wait[] = {
		M68K_MOVE_B(WAITING, PHASE),
		M68K_MOVE_TO_SR(M68K_SR_INTERRUPTS_ON),
		M68K_TST_B(S1_RAM_VBLANK_JOB),
		M68K_BNE(-6),                                   /* until the interrupt has been */
		M68K_COPY_L(S1_RAM_SOUND_QUEUE, KEPT_QUEUE),    /* so that only the game's requests are seen */
		M68K_CLR_W(S1_RAM_SOUND_QUEUE),
		M68K_CLR_B(S1_RAM_SOUND_QUEUE + 2),
		M68K_MOVE_B(INTERRUPTED, PHASE),
		M68K_TST_B(HOLD),
		M68K_BNE(-6),                                   /* while the picture is drawn */
		M68K_CLR_B(PHASE),
		M68K_RTS,
	};
	const uint16_t vblank[] = {
		M68K_CMPI_B(MAY_INTERRUPT, PHASE),
		M68K_BEQ(2),
		M68K_RTE,
		M68K_CLR_B(PHASE),
		M68K_JMP(marks->vblank),
	};
	const uint16_t hblank[] = {
		M68K_CMPI_B(HELD_WITH_WATER, HOLD),
		M68K_BNE(30),                                   /* all three branches go to the end */
		M68K_CMPI_B_PORT(MD_HEIGHT, LINE_COUNTER),
		M68K_BCC(20),
		M68K_TST_W(S1_RAM_WATER_DUE),
		M68K_BEQ(14),
		M68K_MOVE_B_FROM_PORT(LINE_COUNTER, WATER_LINE),
		M68K_JMP(marks->hblank),
		M68K_RTE,
	};
	/* clang-format on */
	_Static_assert(sizeof wait + sizeof vblank + sizeof hblank < MONITOR_SIZE, "the monitor must fit");

	if (rom->size > LARGEST_ROM - MONITOR_SIZE)
		return error_set(
			err, "fills the console's %d MiB, which leaves no room for the code that follows it",
			LARGEST_ROM >> 20);
	uint32_t wait_at = (uint32_t)(rom->size + rom->size % 2);
	uint32_t vblank_at = put(e, wait_at, wait, COUNT_OF(wait));
	uint32_t hblank_at = put(e, vblank_at, vblank, COUNT_OF(vblank));
	put(e, hblank_at, hblank, COUNT_OF(hblank));

	const uint16_t to_wait[] = { M68K_JMP(wait_at) };
	put(e, marks->wait, to_wait, COUNT_OF(to_wait));
	emulator_write(e, M68K_VECTOR_LEVEL_6, 4, vblank_at);
	emulator_write(e, M68K_VECTOR_LEVEL_4, 4, hblank_at);
	emulator_write(e, marks->deferral + 2, 2, 0); /* no line is above line 0, so nothing is put off */
	mend_checksum(e, rom);
	return true;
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
