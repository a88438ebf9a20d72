#include "retro.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "md/console.h"
#include "retro_core.h"

enum { RAM_START = 0xE00000, RAM_SIZE = 0x10000, ADDRESS_MASK = 0xFFFFFF, ROM_SPACE = 4 << 20 };

struct machine {
	struct retro_core core;
	uint8_t *rom; /* the core gets it at the first refresh, so that writes before then reach it */
	size_t rom_size;
	uint16_t *ram; /* the core's, in words of this computer's byte order; NULL until the game is loaded */
	bool is_loaded;
	enum retro_pixel_format format;
	unsigned buttons;
	uint32_t refreshes;
	bool draws, lacks_sound_chips;
	int kept_rows;
	uint32_t colours[UINT16_MAX + 1]; /* for each pixel of 16 bits, or 0 until one is met */
	union row {
		uint16_t narrow[MD_WIDTH];
		uint32_t wide[MD_WIDTH];
	} rows[MD_HEIGHT];                     /* as the core drew them */
	uint32_t pixels[MD_WIDTH * MD_HEIGHT]; /* made from those on demand */
};

/* libretro's callbacks have no context. */
static struct machine *the_machine;

/* A core's option is the environment variable of the same name. */
static bool answer_variable(struct retro_variable *variable)
{
	variable->value = getenv(variable->key);
	if (!variable->value && strcmp(variable->key, "genesis_plus_gx_region_detect") == 0)
		variable->value = "ntsc-u";
	return variable->value != NULL;
}

static bool answer(unsigned command, void *data)
{
	switch (command) {
	case RETRO_GET_CAN_DUPE: return *(bool *)data = true;
	case RETRO_SET_PIXEL_FORMAT:
		the_machine->format = *(const enum retro_pixel_format *)data;
		return the_machine->format <= RETRO_RGB565;
	case RETRO_GET_VARIABLE: return answer_variable(data);
	case RETRO_GET_AUDIO_VIDEO_ENABLE: /* the game's timing depends on the sound chip's */
		*(int *)data = (the_machine->lacks_sound_chips ? RETRO_NEVER_AUDIO : RETRO_ENABLE_AUDIO) |
		               (the_machine->draws ? RETRO_ENABLE_VIDEO : 0);
		return true;
	default: return false;
	}
}

/* The top three bits of each colour are the console's level. */
static uint32_t convert_pixel(uint32_t pixel, enum retro_pixel_format format)
{
	static const uint8_t shifts[][3] = { [RETRO_0RGB1555] = { 12, 7, 2 },
		                             [RETRO_XRGB8888] = { 21, 13, 5 },
		                             [RETRO_RGB565] = { 13, 8, 2 } };
	const uint8_t *shift = shifts[format];
	const uint8_t rgba[] = { md_level_byte(pixel >> shift[0] & 7), md_level_byte(pixel >> shift[1] & 7),
		                 md_level_byte(pixel >> shift[2] & 7), UINT8_MAX };
	memcpy(&pixel, rgba, sizeof rgba);
	return pixel;
}

static void convert_row(struct machine *m, uint32_t *to, const union row *from)
{
	if (m->format == RETRO_XRGB8888) {
		for (unsigned x = 0; x < MD_WIDTH; x++)
			to[x] = convert_pixel(from->wide[x], m->format);
		return;
	}
	for (unsigned x = 0; x < MD_WIDTH; x++) {
		uint32_t *colour = &m->colours[from->narrow[x]];
		if (!*colour)
			*colour = convert_pixel(from->narrow[x], m->format);
		to[x] = *colour;
	}
}

static void take_picture(const void *data, unsigned width, unsigned height, size_t pitch)
{
	struct machine *m = the_machine;
	if (!data || !m->draws)
		return;
	size_t pixel_size = m->format == RETRO_XRGB8888 ? sizeof(uint32_t) : sizeof(uint16_t);
	size_t size = pixel_size * (width < MD_WIDTH ? width : MD_WIDTH);
	for (unsigned y = (unsigned)m->kept_rows; y < MD_HEIGHT; y++) {
		if (width < MD_WIDTH || y >= height)
			memset(&m->rows[y], 0, sizeof *m->rows);
		if (y < height)
			memcpy(&m->rows[y], (const uint8_t *)data + y * pitch, size);
	}
	m->kept_rows = 0;
}

static void drop_sample(int16_t left, int16_t right)
{
	(void)left;
	(void)right;
}

static size_t drop_samples(const int16_t *data, size_t frames)
{
	(void)data;
	return frames;
}

static void poll_input(void)
{
}

static int16_t give_input(unsigned port, unsigned device, unsigned index, unsigned id)
{
	static const uint8_t buttons[RETRO_BUTTONS] = {
		[RETRO_Y] = MD_A,   [RETRO_B] = MD_B,       [RETRO_A] = MD_C,       [RETRO_START] = MD_START,
		[RETRO_UP] = MD_UP, [RETRO_DOWN] = MD_DOWN, [RETRO_LEFT] = MD_LEFT, [RETRO_RIGHT] = MD_RIGHT,
	};
	(void)index;
	return (int16_t)(port == 0 && device == RETRO_DEVICE_JOYPAD && id < RETRO_BUTTONS &&
	                 (the_machine->buttons & buttons[id]));
}

static void close_machine(struct machine *m)
{
	if (m->is_loaded)
		m->core.unload_game();
	if (m->core.library)
		m->core.deinit();
	retro_core_unload(&m->core);
	free(m->rom);
	free(m);
	the_machine = NULL;
}

static bool start_core(struct machine *m, const struct rom *rom, struct slice save, struct error *err)
{
	if (save.len)
		return error_set(err, "this is a Mega Drive ROM, for which onsoku-ref takes no save");
	m->rom = calloc(rom->size > ROM_SPACE ? rom->size : ROM_SPACE, 1);
	if (!m->rom)
		return error_from_errno(err);
	memcpy(m->rom, rom->bytes, rom->size);
	m->rom_size = rom->size;
	if (!retro_core_load(&m->core, err))
		return false;
	m->core.set_environment(answer);
	m->core.set_video_refresh(take_picture);
	m->core.set_audio_sample(drop_sample);
	m->core.set_audio_sample_batch(drop_samples);
	m->core.set_input_poll(poll_input);
	m->core.set_input_state(give_input);
	m->core.init();
	return true;
}

static struct machine *open_machine(const struct rom *rom, struct slice save, struct error *err)
{
	the_machine = calloc(1, sizeof *the_machine);
	if (!the_machine)
		error_from_errno(err);
	else if (!start_core(the_machine, rom, save, err))
		close_machine(the_machine);
	return the_machine;
}

/* A core may insist on a file, and tells the console by its name's ending. */
static bool load_game(struct machine *m, struct error *err)
{
	static const char ending[] = ".md";
	char path[PATH_MAX];
	const char *folder = getenv("TMPDIR");
	snprintf(path, sizeof path, "%s/onsoku-XXXXXX%s", folder && *folder ? folder : P_tmpdir, ending);
	int file = mkstemps(path, sizeof ending - 1);
	bool written = file >= 0 && write(file, m->rom, m->rom_size) == (ssize_t)m->rom_size;
	if (written)
		m->is_loaded = m->core.load_game(
			&(struct retro_game_info){ .path = path, .data = m->rom, .size = m->rom_size });
	else
		error_from_errno(err);
	if (file >= 0) {
		close(file);
		unlink(path);
	}
	if (!written)
		return error_prefix(err, "its copy for the core, %s", path);
	if (!m->is_loaded)
		return error_set(err, "the Mega Drive core refuses it");
	m->core.set_controller_port_device(0, RETRO_DEVICE_JOYPAD);
	if (m->core.get_memory_size(RETRO_MEMORY_SYSTEM_RAM) >= RAM_SIZE)
		m->ram = m->core.get_memory_data(RETRO_MEMORY_SYSTEM_RAM);
	return m->ram ||
	       error_set(err, "the Mega Drive core does not show its work RAM; use Genesis Plus GX");
}

static bool refresh(struct machine *m, struct error *err)
{
	if (!m->ram && !load_game(m, err))
		return false;
	m->core.run();
	m->refreshes++;
	return true;
}

static uint32_t refreshes(const struct machine *m)
{
	return m->refreshes;
}

static void hold(struct machine *m, unsigned buttons)
{
	m->buttons = buttons;
}

static void draw(struct machine *m, bool on)
{
	m->draws = on;
}

static bool is_drawing(const struct machine *m)
{
	return m->draws;
}

static void drop_sound_chips(struct machine *m)
{
	m->lacks_sound_chips = true;
}

static void keep_rows(struct machine *m, int count)
{
	m->kept_rows = count;
}

static const uint32_t *picture(const struct machine *m)
{
	for (size_t y = 0; y < MD_HEIGHT; y++)
		convert_row(the_machine, the_machine->pixels + y * MD_WIDTH, &m->rows[y]);
	return m->pixels;
}

static uint32_t checksum(const struct machine *m)
{
	return md_console.picture_sum(picture(m), COUNT_OF(m->pixels));
}

static bool torn(const struct machine *m)
{
	(void)m;
	return false;
}

static uint8_t read_byte(const struct machine *m, uint32_t address)
{
	if (address < RAM_START)
		return address < m->rom_size ? m->rom[address] : 0;
	uint16_t word = m->ram ? m->ram[address % RAM_SIZE / 2] : 0;
	return (uint8_t)(address % 2 ? word : word >> 8);
}

static void write_byte(struct machine *m, uint32_t address, uint8_t byte)
{
	if (address < ROM_SPACE) {
		m->rom[address] = byte;
		m->rom_size = address < m->rom_size ? m->rom_size : address + 1;
	} else if (address >= RAM_START && m->ram) {
		uint16_t *word = &m->ram[address % RAM_SIZE / 2];
		*word = (uint16_t)(address % 2 ? (*word & 0xFF00) | byte : (*word & 0x00FF) | byte << 8);
	}
}

static uint32_t read_memory(const struct machine *m, uint32_t address, unsigned size)
{
	uint32_t value = 0;
	for (unsigned i = 0; i < size; i++)
		value = value << 8 | read_byte(m, (address + i) & ADDRESS_MASK);
	return value;
}

static void write_memory(struct machine *m, uint32_t address, unsigned size, uint32_t value)
{
	for (unsigned i = 0; i < size; i++)
		write_byte(m, (address + i) & ADDRESS_MASK, (uint8_t)(value >> 8 * (size - 1 - i)));
}

const struct emulator_backend retro_backend = {
	.console = &md_console,
	.open = open_machine,
	.close = close_machine,
	.refresh = refresh,
	.refreshes = refreshes,
	.hold = hold,
	.draw = draw,
	.picture = picture,
	.checksum = checksum,
	.torn = torn,
	.read = read_memory,
	.write = write_memory,
	.is_drawing = is_drawing,
	.drop_sound_chips = drop_sound_chips,
	.keep_rows = keep_rows,
};
