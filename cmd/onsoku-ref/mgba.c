#include "mgba.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* The layout of mGBA's structures depends on how it was built. */
#include <mgba/flags.h>

#include <mgba-util/vfs.h>
#include <mgba/core/blip_buf.h>
#include <mgba/core/core.h>
#include <mgba/core/log.h>
#include <mgba/gba/core.h>
#include <mgba/internal/arm/isa-inlines.h>
#include <mgba/internal/arm/isa-thumb.h>
#include <mgba/internal/gba/gba.h>
#include <mgba/internal/gba/io.h>

#include "gba/console.h"
#include "gba/rom.h"
#include "io/rgb.h"

enum { CONSOLE_PIXELS = GBA_WIDTH * GBA_HEIGHT };
enum { MAX_HOOKS = 32, BREAKPOINT = 0xBE00, AUDIO_BUFFER_PAIRS = 2048, AUDIO_BATCH_CYCLES = 1024 };

struct hook {
	uint32_t address;
	uint16_t instruction; /* the one that the breakpoint stands in for */
	emulator_hook *call;
	void *context;
};

struct machine {
	struct mCore *core;
	struct GBA *gba;
	struct ARMCore *cpu;
	uint8_t *rom;
	struct hook hooks[MAX_HOOKS];
	size_t hook_count;
	bool jumped, crashed, torn, drawing, listening;
	struct {
		int32_t cycles, period;
		uint32_t epoch;
	} spin;
	struct {
		int line, latest;
		bool running, feeding;
		uint32_t table; /* that the DMA reads, a word a line */
		uint32_t value; /* that the DMA had written for `line` */
	} stall;
	emulator_watch *watch;
	void *watch_context;
	/* mGBA's own routines, where ours stand in front of them. */
	struct GBAVideoRenderer plain_renderer;
	struct ARMMemory plain_memory;
	bool charges_breakpoints;
	uint8_t last_colours[SIZE_PALETTE_RAM]; /* as the refresh before left them */
	bool recoloured[2]; /* the backgrounds and the sprites, while the picture was drawn */
	color_t pixels[CONSOLE_PIXELS];
};

/* Most of mGBA's callbacks have no room for a context. */
static struct machine *the_console;

/* A read through the bus would make mGBA take the flash memory for SRAM, or disturb a command to it. */
static uint32_t read_save(const struct GBASavedata *save, uint32_t address, unsigned size)
{
	uint32_t value = 0;
	for (size_t at = (address & OFFSET_MASK) + size; size > 0; size--)
		value = value << 8 |
		        (--at < GBASavedataSize(save) && save->data ? save->data[at] : UINT8_MAX);
	return value;
}

static uint32_t console_read(const struct machine *console, uint32_t address, unsigned size)
{
	if (address >> BASE_OFFSET >= REGION_CART_SRAM)
		return read_save(&console->gba->memory.savedata, address, size);
	if (size == 1)
		return GBAView8(console->cpu, address);
	return size == 2 ? GBAView16(console->cpu, address) : GBAView32(console->cpu, address);
}

static struct slice console_save(const struct machine *console)
{
	const struct GBASavedata *save = &console->gba->memory.savedata;
	return (struct slice){ save->data, save->data ? GBASavedataSize(save) : 0 };
}

static void console_write(struct machine *console, uint32_t address, unsigned size, uint32_t value)
{
	struct GBAMemory *memory = &console->gba->memory;
	for (; size > 0; size--, address++, value >>= 8) {
		/* mGBA's patching would first copy the whole ROM again. */
		if (address - ROM_BASE < memory->romSize)
			((uint8_t *)memory->rom)[address - ROM_BASE] = (uint8_t)value;
		else if (address >> BASE_OFFSET == REGION_WORKING_RAM ||
		         address >> BASE_OFFSET == REGION_WORKING_IRAM)
			GBAPatch8(console->cpu, address, (int8_t)value, NULL);
		else if (address - BASE_VRAM < SIZE_VRAM)
			((uint8_t *)console->gba->video.vram)[address - BASE_VRAM] = (uint8_t)value;
		else if (address >> BASE_OFFSET == REGION_IO)
			GBAIOWrite8(console->gba, address & OFFSET_MASK, (uint8_t)value);
	}
}

static void log_nothing(struct mLogger *logger, int category, enum mLogLevel level, const char *format,
                        va_list args)
{
	(void)logger, (void)category, (void)level, (void)format, (void)args;
}

static void on_crash(void *context)
{
	((struct machine *)context)->crashed = true;
}

static void on_breakpoint(struct ARMCore *cpu, int number)
{
	struct machine *console = the_console;
	const struct hook *hook = &console->hooks[number % MAX_HOOKS];
	if (!hook->call || hook->address != (uint32_t)cpu->gprs[ARM_PC] - 2 * WORD_SIZE_THUMB)
		return;
	console->jumped = false;
	hook->call(hook->context);
	/* Takes back what mGBA charges for the breakpoint itself. */
	int32_t charge = console->charges_breakpoints ? 1 + (int32_t)cpu->memory.activeSeqCycles16 : 0;
	if (!console->jumped)
		_thumbTable[hook->instruction >> 6](cpu, hook->instruction);
	cpu->cycles -= charge;
}

static void ignore_breakpoint(struct ARMCore *cpu, int number)
{
	(void)cpu, (void)number;
}

/* Up to 0.10.2 a breakpoint takes an instruction's time, and later none. The library may be newer than the
 * headers that we were built with, so it is tried. */
static bool charges_breakpoints(void)
{
	struct ARMCore cpu = { .irqh.bkpt16 = ignore_breakpoint };
	_thumbTable[BREAKPOINT >> 6](&cpu, BREAKPOINT);
	return cpu.cycles != 0;
}

/* The line at whose start the program has asked for an interrupt, or -1. */
static int interrupted_line(const struct machine *console)
{
	GBARegisterDISPSTAT status = (uint16_t)console_read(console, BASE_IO | REG_DISPSTAT, 2);
	return GBARegisterDISPSTATIsVcounterIRQ(status) ? (int)GBARegisterDISPSTATGetVcountSetting(status)
	                                                : -1;
}

static struct machine *note_video_write(void)
{
	int line = the_console->gba->video.vcount;
	the_console->torn |= line < GBA_HEIGHT && line != interrupted_line(the_console);
	return the_console;
}

static void on_tile_write(struct GBAVideoRenderer *renderer, uint32_t address)
{
	note_video_write()->plain_renderer.writeVRAM(renderer, address);
}

static void on_sprite_write(struct GBAVideoRenderer *renderer, uint32_t index)
{
	note_video_write()->plain_renderer.writeOAM(renderer, index);
}

static void on_colour_write(struct GBAVideoRenderer *renderer, uint32_t address, uint16_t value)
{
	if (the_console->gba->video.vcount < GBA_HEIGHT)
		the_console->recoloured[address >= SIZE_PALETTE_RAM / 2] = true;
	note_video_write()->plain_renderer.writePalette(renderer, address, value);
}

static void on_line(struct GBAVideoRenderer *renderer, int y)
{
	struct machine *console = the_console;
	const struct GBADMA *dma = &console->gba->memory.dma[0];
	bool running = GBADMARegisterIsEnable(dma->reg) &&
	               GBADMARegisterGetTiming(dma->reg) == GBA_DMA_TIMING_HBLANK;
	if (running)
		console->stall.table = dma->nextSource - 4 * ((uint32_t)y + 1);
	/* A DMA that stops before the pinned line is carried on by hand. */
	console->stall.feeding = !running && y > 0 && y <= console->stall.line &&
	                         (console->stall.running || console->stall.feeding);
	if (console->stall.feeding)
		console_write(console, dma->dest, 4,
		              console_read(console, console->stall.table + 4 * (uint32_t)y, 4));
	if (running && y == console->stall.line)
		console->stall.value = console_read(console, dma->nextSource - 4, 4);
	if (!running && console->stall.running && y > console->stall.line && y <= console->stall.latest) {
		console_write(console, dma->dest, 4, console->stall.value);
		for (int again = console->stall.line; again < y; again++)
			console->plain_renderer.drawScanline(renderer, again);
	}
	console->stall.running = running;
	console->plain_renderer.drawScanline(renderer, y);
}

static void console_pin_stall(struct machine *console, int line, int latest)
{
	console->stall.line = line;
	console->stall.latest = latest;
	console->gba->video.renderer->drawScanline = on_line;
}

/* Keeps the sampling event's beat, which the sound DMA's bookkeeping refers to, without its work. */
static void sample_nothing(struct mTiming *timing, void *context, uint32_t cycles_late)
{
	mTimingSchedule(timing, &((struct GBAAudio *)context)->sampleEvent,
	                AUDIO_BATCH_CYCLES - (int32_t)cycles_late);
}

static bool load_cartridge(struct machine *console, const struct rom *rom, struct slice save)
{
	struct mCore *core = console->core;
	console->rom = malloc(rom->size);
	if (!console->rom)
		return false;
	memcpy(console->rom, rom->bytes, rom->size);
	return core->loadROM(core, VFileFromMemory(console->rom, rom->size)) &&
	       (save.len == 0 || core->loadSave(core, VFileMemChunk(save.bytes, save.len)));
}

static void intercept(struct machine *console)
{
	struct GBAVideoRenderer *renderer = console->gba->video.renderer;
	console->plain_renderer = *renderer;
	renderer->writeVRAM = on_tile_write;
	renderer->writeOAM = on_sprite_write;
	renderer->writePalette = on_colour_write;
	console->cpu->irqh.bkpt16 = on_breakpoint;
	console->charges_breakpoints = charges_breakpoints();
	console->core->addCoreCallbacks(
		console->core, &(struct mCoreCallbacks){ .context = console, .coreCrashed = on_crash });
}

static void console_close(struct machine *console)
{
	mCoreConfigDeinit(&console->core->config);
	console->core->deinit(console->core);
	free(console->rom);
	free(console);
	the_console = NULL;
}

static struct machine *console_open(const struct rom *rom, struct slice save, struct error *err)
{
	static struct mLogger silence = { .log = log_nothing };
	mLogSetDefaultLogger(&silence);

	struct machine *console = calloc(1, sizeof *console);
	struct mCore *core = console ? GBACoreCreate() : NULL;
	if (!core || !core->init(core)) {
		free(core);
		free(console);
		error_set(err, "mGBA cannot start");
		return NULL;
	}
	the_console = console;
	console->core = core;
	console->gba = core->board;
	console->cpu = core->cpu;
	mCoreInitConfig(core, NULL);
	core->setVideoBuffer(core, console->pixels, GBA_WIDTH);
	if (!load_cartridge(console, rom, save)) {
		console_close(console);
		error_set(err, "mGBA cannot load it");
		return NULL;
	}
	core->reset(core);
	console->gba->allowOpposingDirections = true;
	intercept(console);
	return console;
}

static uint32_t console_refreshes(const struct machine *console)
{
	return console->gba->video.frameCounter;
}

static bool console_refresh(struct machine *console, struct error *err)
{
	if (!console->listening)
		console->gba->audio.sampleEvent.callback = sample_nothing;
	console->gba->video.frameskipCounter = console->drawing ? 0 : 1;
	console->torn = console->recoloured[0] = console->recoloured[1] = false;
	memcpy(console->last_colours, console->gba->video.palette, SIZE_PALETTE_RAM);
	for (uint32_t before = console_refreshes(console);
	     console_refreshes(console) == before && !console->crashed;)
		console->core->runLoop(console->core);
	return !console->crashed || error_set(err, "the game has crashed");
}

static void console_hold(struct machine *console, unsigned buttons)
{
	console->core->setKeys(console->core, buttons);
}

static void console_draw(struct machine *console, bool on)
{
	console->drawing = on;
}

static const uint32_t *console_picture(const struct machine *console)
{
	return console->pixels;
}

static uint32_t console_checksum(const struct machine *console)
{
	return rgb_crc(console->pixels, CONSOLE_PIXELS);
}

/* Sonic Advance's line interrupt loads other colours, and then starts copies of a word a line. */
static bool interrupt_tore(const struct machine *console, int line)
{
	const struct GBADMA *dma = &console->gba->memory.dma[0];
	bool in_time =
		GBADMARegisterIsEnable(dma->reg) && dma->nextSource - dma->source == 4u * (GBA_HEIGHT - line);
	/* New colours may be those of the next frame, which runs while this one is drawn. */
	bool as_before = memcmp(console->last_colours, console->gba->video.palette, SIZE_PALETTE_RAM) == 0;
	/* The last interrupt's request for the first colours is lost if it came amid a change of the same
	 * flags. */
	bool were_restored = console->recoloured[0] && console->recoloured[1];
	return !(in_time && as_before && were_restored);
}

/* A game whose frame runs late may lose the address that its copies by line were to go to. */
static bool console_torn(const struct machine *console)
{
	const struct GBADMA *dma = &console->gba->memory.dma[0];
	int line = interrupted_line(console);
	return console->torn || (line >= 0 && interrupt_tore(console, line)) ||
	       (GBADMARegisterIsEnable(dma->reg) && dma->dest == 0);
}

static void console_add_hook(struct machine *console, uint32_t address, emulator_hook *hook, void *context)
{
	assert(console->hook_count < MAX_HOOKS);
	uint16_t instruction = (uint16_t)console_read(console, address, 2);
	console_write(console, address, 2, BREAKPOINT | console->hook_count);
	console->hooks[console->hook_count++] = (struct hook){ address, instruction, hook, context };
}

static uint32_t *console_argument(struct machine *console)
{
	return (uint32_t *)&console->cpu->gprs[0];
}

static uint32_t console_stack_pointer(struct machine *console)
{
	return (uint32_t)console->cpu->gprs[ARM_SP];
}

static void console_jump(struct machine *console, uint32_t address)
{
	_ARMSetMode(console->cpu, MODE_THUMB);
	console->cpu->gprs[ARM_PC] = (int32_t)address;
	console->cpu->cycles += ThumbWritePC(console->cpu);
	console->jumped = true;
}

/* What the loop polls can change only in one of mGBA's events. Once two turns in a row have taken equally
 * long with no event between them, all the whole turns that fit before the next event are added up. */
static void on_spin(void *context)
{
	struct machine *console = context;
	struct ARMCore *cpu = console->cpu;
	uint32_t epoch = (uint32_t)console->gba->timing.masterCycles;
	int32_t period = epoch == console->spin.epoch ? cpu->cycles - console->spin.cycles : 0;
	if (period > 0 && period == console->spin.period && !cpu->cpsr.z && cpu->cycles < cpu->nextEvent)
		cpu->cycles += (cpu->nextEvent - 1 - cpu->cycles) / period * period;
	console->spin.epoch = epoch;
	console->spin.cycles = cpu->cycles;
	if (period > 0)
		console->spin.period = period;
}

static void console_skip_spin(struct machine *console, uint32_t branch)
{
	console_add_hook(console, branch, on_spin, console);
}

static void report_store(uint32_t address, uint32_t value, unsigned size)
{
	if (address >> BASE_OFFSET == REGION_IO)
		for (unsigned i = 0; i < size; i++)
			the_console->watch(the_console->watch_context, (address & ~(size - 1)) + i,
			                   (uint8_t)(value >> 8 * i));
}

static void on_store8(struct ARMCore *cpu, uint32_t address, int8_t value, int *cycles)
{
	report_store(address, (uint8_t)value, 1);
	the_console->plain_memory.store8(cpu, address, value, cycles);
}

static void on_store16(struct ARMCore *cpu, uint32_t address, int16_t value, int *cycles)
{
	report_store(address, (uint16_t)value, 2);
	the_console->plain_memory.store16(cpu, address, value, cycles);
}

static void on_store32(struct ARMCore *cpu, uint32_t address, int32_t value, int *cycles)
{
	report_store(address, (uint32_t)value, 4);
	the_console->plain_memory.store32(cpu, address, value, cycles);
}

static void console_watch_registers(struct machine *console, emulator_watch *watch, void *context)
{
	console->watch = watch;
	console->watch_context = context;
	console->plain_memory = console->cpu->memory;
	console->cpu->memory.store8 = on_store8;
	console->cpu->memory.store16 = on_store16;
	console->cpu->memory.store32 = on_store32;
}

static void console_listen(struct machine *console)
{
	struct mCore *core = console->core;
	console->listening = true;
	core->setAudioBufferSize(core, AUDIO_BUFFER_PAIRS);
	for (int side = 0; side < 2; side++)
		blip_set_rates(core->getAudioChannel(core, side), core->frequency(core), EMULATOR_AUDIO_RATE);
}

static size_t console_audio(struct machine *console, int16_t *pairs, size_t max_pairs)
{
	int count = 0;
	for (int side = 0; side < 2; side++)
		count = blip_read_samples(console->core->getAudioChannel(console->core, side), pairs + side,
		                          (int)max_pairs, 1);
	return (size_t)count;
}

const struct emulator_backend mgba_backend = {
	.console = &gba_console,
	.open = console_open,
	.close = console_close,
	.refresh = console_refresh,
	.refreshes = console_refreshes,
	.hold = console_hold,
	.draw = console_draw,
	.picture = console_picture,
	.checksum = console_checksum,
	.torn = console_torn,
	.listen = console_listen,
	.audio = console_audio,
	.read = console_read,
	.write = console_write,
	.save = console_save,
	.add_hook = console_add_hook,
	.argument = console_argument,
	.stack_pointer = console_stack_pointer,
	.jump = console_jump,
	.skip_spin = console_skip_spin,
	.watch_registers = console_watch_registers,
	.pin_stall = console_pin_stall,
};
