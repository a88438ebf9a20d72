/* VisualBoyAdvance's .vbm, as tasvideos.org/EmulatorResources/VBA/VBM describes it. */
#include "gba/movie.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum {
	AT_VERSION = 0x04,
	AT_FRAMES = 0x0C,
	AT_START = 0x14,
	AT_CONTROLLERS = 0x15,
	AT_SYSTEM = 0x16,
	AT_OPTIONS = 0x17,
	AT_FLASH_SIZE = 0x1C,
	AT_TITLE = 0x24,
	AT_MINOR_VERSION = 0x30,
	AT_CHECK_BYTE = 0x31,
	AT_GAME_CODE = 0x34,
	AT_INPUT_OFFSET = 0x3C,
	AT_DESCRIPTION = 0x80,
	FIXED_SIZE = 0x40,
	HEADER_SIZE = 0x100,
};
enum { FROM_STATE = 1, FROM_SAVE = 2 };
enum { SYSTEM_GBA = 1 };
enum { USES_BIOS = 1, SKIPS_INTRO = 2, LOW_LAG = 0x10, NO_INPUT_HACK = 0x20, ECHO_RAM = 0x40 };
enum { RESET_BITS = 3 << 10, CONTROLLERS = 4, FLASH_SIZE = 64 << 10 };
enum { ROM_TITLE = 0xA0, TITLE_SIZE = 12, ROM_CODE = 0xAC, CODE_SIZE = 4, ROM_CHECK_BYTE = 0xBD };

static const uint8_t signature[] = { 'V', 'B', 'M', 0x1A };

bool movie_is_vbm(struct slice file)
{
	return file.len >= sizeof signature && memcmp(file.bytes, signature, sizeof signature) == 0;
}

static bool check_header(struct slice file, struct error *err)
{
	const uint8_t *header = file.bytes;
	if (file.len < FIXED_SIZE)
		return error_set(err, "is cut short: a .vbm header has %d bytes, and the file %zu",
		                 FIXED_SIZE, file.len);
	if (le32(header + AT_VERSION) != 1)
		return error_set(err, "is a .vbm of version %" PRIu32 ", and only 1 is known",
		                 le32(header + AT_VERSION));
	if (!(header[AT_SYSTEM] & SYSTEM_GBA))
		return error_set(err, "is a movie of a Game Boy, not of a Game Boy Advance");
	if (header[AT_START] & FROM_STATE)
		return error_set(err, MOVIE_FROM_STATE);
	if (header[AT_START] & FROM_SAVE)
		return error_set(err, MOVIE_FROM_SAVE);
	if ((header[AT_OPTIONS] & (USES_BIOS | SKIPS_INTRO)) == USES_BIOS)
		return error_set(err, MOVIE_WITH_INTRO);
	return (header[AT_CONTROLLERS] & ((1 << CONTROLLERS) - 1)) || error_set(err, "uses no controller");
}

bool movie_read_vbm(struct movie *movie, struct slice file, struct error *err)
{
	*movie = (struct movie){ 0 };
	if (!check_header(file, err))
		return false;
	for (size_t i = 0; i < CODE_SIZE && isgraph(file.bytes[AT_GAME_CODE + i]); i++)
		movie->game_code[i] = (char)file.bytes[AT_GAME_CODE + i];

	size_t stride = 0, at = le32(file.bytes + AT_INPUT_OFFSET), frames = le32(file.bytes + AT_FRAMES);
	for (int i = 0; i < CONTROLLERS; i++)
		stride += (file.bytes[AT_CONTROLLERS] >> i & 1) * sizeof(uint16_t);
	size_t held = at >= FIXED_SIZE && at <= file.len && stride ? (file.len - at) / stride : 0;
	if (held < frames)
		return error_set(err, "is cut short: its header declares %zu frames, and it holds %zu",
		                 frames, held);
	for (size_t frame = 0; frame < frames && !movie->reset_frame; frame++) {
		unsigned word = le16(file.bytes + at + frame * stride);
		if ((word & RESET_BITS) && frame > 0)
			movie->reset_frame = frame + 1;
		else if (!keys_append(&movie->input, word & GBA_ALL_BUTTONS, err))
			return false;
	}
	return true;
}

bool movie_write_vbm(FILE *out, const struct keys *input, const struct rom *rom, struct error *err)
{
	(void)err;
	static const char description[] = "Made by onsoku-movie with mGBA's timing";
	uint8_t header[HEADER_SIZE] = {
		[AT_VERSION] = 1,         [AT_CONTROLLERS] = 1,
		[AT_SYSTEM] = SYSTEM_GBA, [AT_OPTIONS] = LOW_LAG | NO_INPUT_HACK | ECHO_RAM,
		[AT_MINOR_VERSION] = 1,
	};
	memcpy(header, signature, sizeof signature);
	put_le32(header + AT_FRAMES, (uint32_t)input->count);
	put_le32(header + AT_FLASH_SIZE, FLASH_SIZE);
	put_le32(header + AT_INPUT_OFFSET, HEADER_SIZE);
	memcpy(header + AT_DESCRIPTION, description, sizeof description);
	if (rom_holds(rom, ROM_CHECK_BYTE, 1)) {
		memcpy(header + AT_TITLE, rom->bytes + ROM_TITLE, TITLE_SIZE);
		memcpy(header + AT_GAME_CODE, rom->bytes + ROM_CODE, CODE_SIZE);
		header[AT_CHECK_BYTE] = rom->bytes[ROM_CHECK_BYTE];
	}
	fwrite(header, sizeof header, 1, out);

	/* As in the files that VBA writes, one word more follows the last frame. */
	for (size_t frame = 0; frame <= input->count; frame++) {
		uint8_t word[2];
		put_le16(word, frame < input->count ? input->frames[frame] : 0);
		fwrite(word, sizeof word, 1, out);
	}
	return true;
}
