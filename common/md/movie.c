#include "md/movie.h"

#include <string.h>

#include "io/bk2.h"
#include "md/console.h"

/* BizHawk's .bk2, with the controls of its GPGXControlConverter. Sonic reads only the first pad. */
/* clang-format off */
static const struct bk2_control controls[] = {
	{ "#Power", BK2_POWER, 'P' }, { "Reset", BK2_POWER, 'r' },
	{ "#P1 Up", MD_UP, 'U' }, { "P1 Down", MD_DOWN, 'D' }, { "P1 Left", MD_LEFT, 'L' }, { "P1 Right", MD_RIGHT, 'R' },
	{ "P1 A", MD_A, 'A' }, { "P1 B", MD_B, 'B' }, { "P1 C", MD_C, 'C' }, { "P1 Start", MD_START, 'S' },
};
/* clang-format on */

static const struct bk2_system genesis = {
	.platform = "GEN",
	.core = "Genplus-gx",
	.console = &md_console,
	.controls = controls,
	.control_count = COUNT_OF(controls),
	.has_other_buttons = true,
	.settings = "{\"o\":{\"$type\":\"BizHawk.Emulation.Cores.Consoles.Sega.gpgx.GPGX+GPGXSyncSettings, "
		    "BizHawk.Emulation.Cores\",\"UseSixButton\":false,\"ControlTypeLeft\":1,"
		    "\"ControlTypeRight\":0}}\r\n",
};

static bool read_bk2(struct movie *movie, struct slice file, struct error *err)
{
	struct bk2_origin origin;
	return bk2_read(movie, &origin, &genesis, file, err);
}

static bool write_bk2(FILE *out, const struct keys *input, const struct rom *rom, struct error *err)
{
	return bk2_write(out, &genesis, input, rom, err);
}

/* Gens's .gmv: a header, then three bytes for each refresh, of which the first is the first pad's. */
static const char gmv_mark[] = "Gens Movie TEST";
enum { GMV_VERSION = 0x0F, GMV_PADS = 0x14, GMV_FLAGS = 0x16, GMV_HEADER_SIZE = 0x40, GMV_FRAME_SIZE = 3 };
enum { GMV_50_HZ = 0x80, GMV_FROM_STATE = 0x40 };

/* From bit 0 up. A bit is clear while its button is held. */
static const uint8_t gmv_buttons[] = { MD_UP, MD_DOWN, MD_LEFT, MD_RIGHT, MD_A, MD_B, MD_C, MD_START };

static bool is_gmv(struct slice file)
{
	return file.len >= GMV_VERSION && memcmp(file.bytes, gmv_mark, GMV_VERSION) == 0;
}

static bool read_gmv(struct movie *movie, struct slice file, struct error *err)
{
	*movie = (struct movie){ 0 };
	if (file.len < GMV_HEADER_SIZE)
		return error_set(err, "cut short: it ends at byte %zu, inside the movie's header", file.len);
	unsigned flags = file.bytes[GMV_VERSION] >= 'A' ? file.bytes[GMV_FLAGS] : 0;
	if (flags & GMV_FROM_STATE)
		return error_set(err, MOVIE_FROM_STATE);
	if (flags & GMV_50_HZ)
		return error_set(err, MOVIE_AT_50_HZ);
	for (size_t at = GMV_HEADER_SIZE; at + GMV_FRAME_SIZE <= file.len; at += GMV_FRAME_SIZE) {
		unsigned held = 0;
		for (size_t bit = 0; bit < COUNT_OF(gmv_buttons); bit++)
			held |= file.bytes[at] >> bit & 1 ? 0 : gmv_buttons[bit];
		if (!keys_append(&movie->input, held, err))
			return false;
	}
	return true;
}

static bool write_gmv(FILE *out, const struct keys *input, const struct rom *rom, struct error *err)
{
	(void)rom;
	(void)err;
	uint8_t header[GMV_HEADER_SIZE] = { [GMV_VERSION] = 'A', [GMV_PADS] = '3', [GMV_PADS + 1] = '3' };
	memcpy(header, gmv_mark, GMV_VERSION);
	fwrite(header, sizeof header, 1, out);
	for (size_t i = 0; i < input->count; i++) {
		uint8_t frame[GMV_FRAME_SIZE] = { UINT8_MAX, UINT8_MAX, UINT8_MAX };
		for (size_t bit = 0; bit < COUNT_OF(gmv_buttons); bit++)
			frame[0] ^= input->frames[i] & gmv_buttons[bit] ? 1 << bit : 0;
		fwrite(frame, sizeof frame, 1, out);
	}
	return true;
}

/* Raw events: for each controller read, how far the frame counter has moved, and the buttons. */
enum { EVENT_SIZE = 2 };

static bool read_events(struct movie *movie, struct slice file, struct error *err)
{
	*movie = (struct movie){ 0 };
	if (file.len % EVENT_SIZE != 0)
		return error_set(err, "cut short: it ends at byte %zu, inside an event", file.len);
	for (size_t at = 0; at < file.len; at += EVENT_SIZE) {
		if (at > 0 && file.bytes[at] == 0)
			return error_set(err, "event %zu: the frame counter does not move",
			                 at / EVENT_SIZE + 1);
		if (!keys_append(&movie->input,
		                 (unsigned)file.bytes[at] << RUN_LAG_SHIFT | file.bytes[at + 1], err))
			return false;
	}
	return true;
}

static bool write_events(FILE *out, const struct keys *input, const struct rom *rom, struct error *err)
{
	(void)rom;
	for (size_t i = 0; i < input->count; i++) {
		unsigned rise = RUN_LAG(input->frames[i]);
		if (rise > UINT8_MAX)
			return error_set(
				err,
				"event %zu: the frame counter moves by %u, and an event holds at most %d",
				i + 1, rise, UINT8_MAX);
		putc((int)rise, out);
		putc((int)RUN_BUTTONS(input->frames[i]), out);
	}
	return true;
}

static const struct movie_format formats[] = {
	{ .name = "bk2", .claims = bk2_claims, .read = read_bk2, .write = write_bk2 },
	{ .name = "gmv",
	  .claims = is_gmv,
	  .read = read_gmv,
	  .write = write_gmv,
	  .caveat = "this .gmv has the timing of our emulator, so in Gens it may fall out of step; a baked "
	            "run does not" },
	{ .name = "events", .read = read_events, .write = write_events, .counts_reads = true },
};

const struct console_movies md_movies = { .formats = formats,
	                                  .count = COUNT_OF(formats),
	                                  .rom_ending = "bin" };
