/* The run and the code that plays it go after the ROM's end, which a call from the game's code cannot reach.
 * So the routine that looks for a save, which a baked ROM must not do anyway, gives its place to two jumps.
 */
#include "advance/original/bake.h"

#include <stdlib.h>
#include <string.h>

#include "advance/game.h"
#include "advance/reset.h"
#include "gba/assembler.h"
#include "gba/rom.h"

enum {
	KEY_REGISTER = 0x04000130,
	CURSOR = 0x03007FE0, /* a word that the BIOS sets aside and that neither it nor the game uses */
	NO_FLASH = 1,        /* in the second byte of the engine's flags: the game then writes no save */
	START_SIZE = 4,
};

enum label {
	NO_SAVE,
	TO_BOOT,
	TO_FEED,
	BOOT_ADDRESS,
	FEED_ADDRESS,
	BOOT,
	NEXT_STEP,
	NOT_A_STORE,
	BOOTED,
	CALL_R1,
	FEED,
	FROM_PAD,
	SCRIPT_ADDRESS,
	CURSOR_ADDRESS,
	END_ADDRESS,
	PAD_ADDRESS,
	SCRIPT,
	RUN,
	RUN_END,
};

/* From power-on the look for a save runs the script, which also returns 0. */
static void write_jumps(struct assembler *a, bool from_power_on)
{
	asm_label(a, NO_SAVE);
	asm_op(a, MOVS(R0, 0));
	asm_op(a, from_power_on ? MOVS(R0, 0) : BX(LR));
	asm_label(a, TO_BOOT);
	asm_load(a, R3, BOOT_ADDRESS);
	asm_op(a, BX(R3));
	asm_label(a, TO_FEED);
	asm_load(a, R3, FEED_ADDRESS);
	asm_op(a, BX(R3));
	asm_constant(a, BOOT_ADDRESS, a->label[BOOT] | THUMB_BIT);
	asm_constant(a, FEED_ADDRESS, a->label[FEED] | THUMB_BIT);
}

/* Stands in for the first screen. It follows a script of word pairs: an address and a byte to store there,
 * or 0 and a routine to call, or 0 and 0 for the end. */
static void write_boot(struct assembler *a)
{
	asm_label(a, BOOT);
	asm_op(a, PUSH_WITH_LR(1 << R4));
	asm_load(a, R4, SCRIPT_ADDRESS);
	asm_label(a, NEXT_STEP);
	asm_op(a, LDMIA(R4, 1 << R0 | 1 << R1));
	asm_op(a, CMP_NUMBER(R0, 0));
	asm_branch(a, IF_EQUAL, NOT_A_STORE);
	asm_op(a, STRB(R1, R0));
	asm_branch(a, ALWAYS, NEXT_STEP);
	asm_label(a, NOT_A_STORE);
	asm_op(a, CMP_NUMBER(R1, 0));
	asm_branch(a, IF_EQUAL, BOOTED);
	asm_call(a, a->label[CALL_R1]);
	asm_branch(a, ALWAYS, NEXT_STEP);
	asm_label(a, BOOTED);
	asm_op(a, POP_WITH_PC(1 << R4));
	asm_label(a, CALL_R1);
	asm_op(a, BX(R1));
}

/* Stands in for the load of the key register into r1. After the run the pad takes over. */
static void write_feed(struct assembler *a)
{
	asm_label(a, FEED);
	asm_load(a, R2, CURSOR_ADDRESS);
	asm_op(a, LDR(R0, R2));
	asm_load(a, R1, END_ADDRESS);
	asm_op(a, CMP(R0, R1));
	asm_branch(a, IF_EQUAL, FROM_PAD);
	asm_op(a, LDRH(R1, R0));
	asm_op(a, ADDS(R0, 2));
	asm_op(a, STR(R0, R2));
	asm_op(a, BX(LR));
	asm_label(a, FROM_PAD);
	asm_load(a, R0, PAD_ADDRESS);
	asm_op(a, LDRH(R1, R0));
	asm_op(a, BX(LR));

	asm_constant(a, SCRIPT_ADDRESS, a->label[SCRIPT]);
	asm_constant(a, CURSOR_ADDRESS, CURSOR);
	asm_constant(a, END_ADDRESS, a->label[RUN_END]);
	asm_constant(a, PAD_ADDRESS, KEY_REGISTER);
}

static void script_store(struct assembler *a, uint32_t address, unsigned size, uint32_t value)
{
	for (unsigned i = 0; i < size; i++) {
		asm_word(a, address + i);
		asm_word(a, value >> 8 * i & UINT8_MAX);
	}
}

static void script_call(struct assembler *a, uint32_t routine)
{
	asm_word(a, 0);
	asm_word(a, routine);
}

static void write_script(struct assembler *a, const struct adv_landmarks *m, const struct run_setup *setup)
{
	asm_label(a, SCRIPT);
	script_store(a, CURSOR, 4, a->label[RUN]);
	if (setup->from_power_on) {
		script_call(a, 0);
		return;
	}
	script_store(a, m->engine_flags + 1, 1, NO_FLASH);
	for (uint32_t at = ADV_SAVE_LANGUAGE; at < m->swap_offset - 1; at++)
		script_store(a, m->save + at, 1, ADV_LANGUAGE_ENGLISH);
	script_store(a, m->level, 1, setup->level);
	script_store(a, m->character, 1, setup->character);
	script_store(a, m->has_follower, 1, setup->follower);
	script_store(a, m->rng, 4, setup->seed);
	script_store(a, m->save + ADV_SAVE_DIFFICULTY, 1, setup->easy);
	script_store(a, adv_save_time_limit(m), 1, setup->no_time_limit);
	for (uint32_t i = 0; i < CHARACTER_COUNT && setup->unlocked; i++)
		script_store(a, m->save + ADV_SAVE_ACTS_CLEARED + 2 * i, 2, ADV_ACTS_TO_THE_MOON);
	script_store(a, adv_save_emeralds(m), 1, (1u << setup->emeralds) - 1);
	script_call(a, m->new_game | THUMB_BIT);
	if (setup->rings)
		script_store(a, m->rings, 2, setup->rings);
	script_store(a, m->lives, 1, setup->lives);
	script_store(a, m->score, 4, setup->score);
	script_store(a, m->continues, 1, setup->continues);
	/* The main loop then copies the act's graphics before it runs frame 1, as it does after the menus. */
	script_store(a, m->copies_pending, 1, 0);
	script_call(a, 0);
}

static void write_run(struct assembler *a, const struct keys *run)
{
	asm_label(a, RUN);
	for (size_t i = 0; i < run->count; i++)
		asm_op(a, ~run->frames[i] & GBA_ALL_BUTTONS); /* the register's bits are clear when held */
	asm_label(a, RUN_END);
	asm_align(a);
}

static void redirect_game(struct assembler *a, const struct adv_landmarks *m, const struct run_setup *setup)
{
	a->at = m->look_for_save;
	write_jumps(a, setup->from_power_on);
	a->at = m->key_read;
	asm_call(a, a->label[TO_FEED]);
	for (size_t i = 0; i < COUNT_OF(m->first_screen_calls) && !setup->from_power_on; i++) {
		a->at = m->first_screen_calls[i];
		asm_call(a, a->label[TO_BOOT]);
	}
	if (setup->has_start) {
		a->at = m->starts + START_SIZE * setup->level;
		asm_op(a, (uint16_t)setup->start_x);
		asm_op(a, (uint16_t)setup->start_y);
	}
}

static void assemble(struct assembler *a, const struct rom *rom, const struct adv_landmarks *m,
                     const struct keys *run)
{
	a->failed = false;
	redirect_game(a, m, &run->setup);
	a->at = ROM_BASE + (uint32_t)rom->size + rom->size % 2;
	asm_align(a);
	write_boot(a);
	write_feed(a);
	write_script(a, m, &run->setup);
	write_run(a, run);
}

bool adv_bake(struct rom *baked, const struct rom *rom, const struct adv_landmarks *marks,
              const struct keys *run, struct error *err)
{
	if (run->setup.save || run->setup.time_attack || run->setup.special)
		return error_set(err, "a run with 'save', 'mode time-attack' or 'special' cannot be baked");
	for (size_t i = 0; run->setup.through && i + 1 < run->count; i++)
		if (adv_holds_reset(run->frames[i]))
			return error_set(
				err, "frame %zu: a run that goes on after a+b+select+start cannot be baked",
				i + 1);
	/* The first pass, with nowhere to write, places the labels. */
	struct assembler a = { 0 };
	assemble(&a, rom, marks, run);
	a.size = a.at - ROM_BASE;
	if (a.size > ROM_MAX_SIZE)
		return error_set(err, "with the run it would have %zu bytes, and a cartridge holds %u",
		                 a.size, ROM_MAX_SIZE);
	a.image = calloc(a.size, 1);
	if (!a.image)
		return error_from_errno(err);
	memcpy(a.image, rom->bytes, rom->size);
	assemble(&a, rom, marks, run);
	*baked = (struct rom){ .bytes = a.image, .size = a.size };
	return !a.failed || error_set(err, "its routines lie too far apart to be patched");
}
