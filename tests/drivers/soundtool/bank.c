/* Cartridges that hold nothing but sound. */
#include <limits.h>
#include <string.h>

#include "advance/audio/assets.h"
#include "base/outfile.h"
#include "gba/rom.h"
#include "io/romfile.h"
#include "io/wav.h"
#include "soundtool.h"

enum { CYCLE = 40, RATE = 10465 /* middle C at 40 frames a cycle */, FRAMES = 30 * CYCLE };

/* Whole numbers only, so that every machine makes the same bytes. The "sine" is two parabolas. */
static int16_t point(unsigned shape, int i)
{
	int half = i % (CYCLE / 2), sine = half * (CYCLE / 2 - half) * (i % CYCLE < CYCLE / 2 ? 320 : -320);
	int values[] = { sine, (i % CYCLE - CYCLE / 2) * 1600, sine / FRAMES * (FRAMES - i) };
	return (int16_t)values[shape];
}

bool write_samples(char **args, struct error *err)
{
	static const char *const names[] = { "sine", "saw", "thump" };
	for (unsigned shape = 0; shape < COUNT_OF(names); shape++) {
		char path[PATH_MAX];
		int16_t frames[FRAMES];
		struct wav_format format = { .rate = RATE, .channels = 1, .frames = FRAMES };
		if (shape < 2)
			format.sampler =
				(struct wav_sampler){ true,  true, 60, 0, FRAMES - CYCLE * (shape ? 1 : 20),
				                      FRAMES };
		for (int i = 0; i < FRAMES; i++)
			frames[i] = point(shape, i);
		snprintf(path, sizeof path, "%s/%s.wav", args[0], names[shape]);
		struct wav_writer *w = wav_open(path, &format, err);
		if (!w || !wav_close(w, wav_write(w, frames, FRAMES, err), err))
			return false;
	}
	return true;
}

bool open_bank(const char *path, struct rom *rom, struct table_map *tables, struct error *err)
{
	struct mp2k_bank bank;
	*tables = (struct table_map){ 0 };
	if (!rom_open(rom, path, err))
		return false;
	if (!mp2k_find_banks(rom, &bank, 1))
		return error_set(err, "no song table");
	tables->row[ADV_TABLE_SONGS] = (struct table){ bank.songs_at, bank.song_count, "shape" };
	tables->row[ADV_TABLE_PLAYERS] = (struct table){ bank.players_at, bank.player_count, "shape" };
	return true;
}

bool pack_bank(char **args, struct error *err)
{
	static uint8_t bytes[ROM_MAX_SIZE];
	struct table_map tables = { 0 };
	struct builder image = { .bytes = bytes, .size = ROM_HEADER_SIZE };

	bytes[3] = 0xEA;
	bytes[ROM_HEADER_FIXED] = 0x96;
	if (args[2]) {
		struct rom base = { 0 };
		bool ok = open_bank(args[2], &base, &tables, err);
		if (ok)
			memcpy(bytes, base.bytes, image.size = base.size);
		rom_close(&base);
		if (!ok)
			return false;
	}
	return adv_audio_pack(&image, &tables, args[0], err) && outfile_save(args[1], bytes, image.size, err);
}

static void ignore_file(void *context, const char *path)
{
	(void)context;
	(void)path;
}

static void print_damage(void *context, const struct error *err)
{
	(void)context;
	puts(err->text);
}

bool export_bank(char **args, struct error *err)
{
	struct mp2k_sink sink = { .wrote = ignore_file, .damaged = print_damage };
	struct table_map tables;
	struct rom rom = { 0 };
	bool ok = open_bank(args[0], &rom, &tables, err) &&
	          adv_audio_export_samples(&rom, &tables, args[1], &sink, err) &&
	          adv_audio_export_songs(&rom, &tables, args[1], &sink, err);
	rom_close(&rom);
	return ok;
}
