/* The emulated console. This is the only part of the project that knows libmgba. */
#ifndef REF_CONSOLE_H
#define REF_CONSOLE_H

#include "advance/game.h"
#include "base/rom.h"

enum { CONSOLE_PIXELS = GBA_WIDTH * GBA_HEIGHT, CONSOLE_AUDIO_RATE = 48000 };

struct machine;

/* Powers on with mGBA's built-in BIOS, on a copy of the ROM. `save` is the flash memory's contents, or
 * empty. One console can be open at a time. */
struct machine *console_open(const struct rom *rom, struct slice save, struct error *err);
void console_close(struct machine *console);

/* Runs to the start of the next vertical blank. Fails once the program has jumped out of memory. */
bool console_refresh(struct machine *console, struct error *err);
uint32_t console_refreshes(const struct machine *console);
void console_hold(struct machine *console, unsigned buttons);

/* Drawing is off at first. It changes nothing that the program can see. */
void console_draw(struct machine *console, bool on);
/* Of the last refresh: its picture as io/rgb.h takes it, and whether video memory changed while it was drawn.
 */
const uint32_t *console_picture(const struct machine *console);
bool console_torn(const struct machine *console);

/* Where the program stops the DMA that writes a word for each line, and does so between these two lines, the
 * picture is drawn as if it had stopped on the first. */
void console_pin_stall(struct machine *console, int line, int latest);

/* These take no time on the console. `size` is 1, 2 or 4; a write may go to the ROM. */
uint32_t console_read(const struct machine *console, uint32_t address, unsigned size);
void console_write(struct machine *console, uint32_t address, unsigned size, uint32_t value);

/* A hook is called before the Thumb instruction at its address, and takes no time on the console. */
typedef void console_hook(void *context);
void console_add_hook(struct machine *console, uint32_t address, console_hook *hook, void *context);
/* For hooks: the argument or result in r0, and a jump to Thumb code in place of the hooked instruction. */
uint32_t *console_r0(struct machine *console);
void console_jump(struct machine *console, uint32_t address);

/* Spares the work of a loop that only polls the hardware, given its closing branch. Timing stays exact. */
void console_skip_spin(struct machine *console, uint32_t branch);

/* Calls `watch` with each byte that the processor writes to a hardware register. */
typedef void console_watch(void *context, uint32_t address, uint8_t value);
void console_watch_registers(struct machine *console, console_watch *watch, void *context);

/* Sound is off unless this is called before the first refresh. console_audio() then takes what has been
 * made since its last call, as pairs of left and right, and returns how many pairs. */
void console_listen(struct machine *console);
size_t console_audio(struct machine *console, int16_t *pairs, size_t max_pairs);

#endif
