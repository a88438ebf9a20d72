/* An SDAT archive: a tune, a sequence archive of effects, and one of random sounds. */
#include <math.h>
#include <string.h>

#include "base/random.h"
#include "parts.h"

#define TEXT(bytes)                                                                                          \
	{                                                                                                    \
		(const uint8_t *)(bytes), sizeof(bytes) - 1                                                  \
	}

enum { TUNE, EFFECTS, RANDOM, BANK, WAVES, FILES };
enum { SEQUENCES, GROUPS, BANKS, WAVE_ARCHIVES, PLAYERS, LISTS = 8 };
enum { SAMPLE = 1, SQUARE, NOISE, DRUM_SET = 16, KEY_SPLIT, WAVE_COUNT = 6, PROGRAMS = 11 };

/* Two tracks: a bar of 192 ticks, and then a loop of 96. */
static const struct slice tune = TEXT("\xFE\x03\0\x93\x01\x1A\0\0"
                                      "\x81\x06\x3C\x64\x81\x40"
                                      "\x40\x64\x30\x43\x64\x30\x94\x0E\0\0\0\0"
                                      "\xC0\x7F\x81\x03\x80\x81\x40"
                                      "\x30\x7F\x60\x94\x21\0\0");

static const struct effect {
	const char *name;
	struct slice commands;
} effects[] = {
	{ "SE_Left_A440", TEXT("\xC0\0\x81\x06\x45\x7F\x60\xFF") },
	{ "SE_Hum", TEXT("\x81\x01\x3C\x7F\0\xFF") },
	[10] = { "SE_Boost",
	         TEXT("\xC7\0\xD3\x6E\x81\x07\xE3\0\x06\x3C\x50\x28\x81\x05\x30\x7F\x18\x80\x28\xFF") },
};

/* A file's header, and that of its one block. */
static struct builder begin_file(const char *magic)
{
	struct builder file = file_new();
	builder_put(&file, magic, 4);
	builder_put(&file, "\xFF\xFE\0\x01\0\0\0\0\x10\0\x01\0DATA\0\0\0", 20);
	return file;
}

static struct builder end_file(struct builder file)
{
	file_point(&file, 8, 0);
	file_point(&file, 0x14, 0x10);
	return file;
}

/* A bank and a wave archive list their words at this place. */
static size_t begin_list(struct builder *file, unsigned count)
{
	builder_put(file, NULL, 32);
	file_put(file, 4, count);
	builder_put(file, NULL, 4 * (size_t)count);
	return file->size - 4 * (size_t)count;
}

/* Two of each format, of which the second loops. ADPCM gets random codes, most of them small. */
static struct builder make_waves(void)
{
	enum { RATE = 16000, WORDS = 256, LOOP_START = 64 };
	struct builder file = begin_file("SWAR");
	struct random random = random_seeded(1);
	size_t list = begin_list(&file, WAVE_COUNT);
	for (unsigned i = 0; i < WAVE_COUNT; i++) {
		unsigned format = i / 2, size = format == 1 ? 2 : 1;
		size_t end = file_point(&file, list + 4 * (size_t)i, 0) + 12 + (size_t)4 * WORDS;
		file_put(&file, 4, RATE << 16 | i % 2 << 8 | format);
		file_put(&file, 4, LOOP_START << 16 | 16756991 / RATE);
		file_put(&file, 4, WORDS - LOOP_START);
		if (format == 2)
			file_put(&file, 4, 50 << 16 | 1000);
		for (int n = 0; file.size < end; n++) {
			int level = (int)lround(sin(n * M_PI / 32) * (size == 2 ? 30000 : 120));
			file_put(&file, size,
			         format == 2 ? random_below(&random, 256) & (n % 4 ? 0xBB : 0xFF)
			                     : (uint32_t)level);
		}
	}
	return end_file(file);
}

/* Programs 0 to 5 are the waves, 6 is a square and 7 is noise. */
static unsigned kind_of(unsigned program)
{
	return program < WAVE_COUNT ? SAMPLE : program == WAVE_COUNT ? SQUARE : NOISE;
}

static void put_note(struct builder *file, unsigned program, unsigned variation)
{
	static const uint8_t settings[][6] = { { 60, 127, 127, 127, 125, 64 },
		                               { 55, 115, 100, 90, 110, 20 },
		                               { 72, 60, 40, 0, 126, 127 },
		                               { 64, 127, 126, 100, 255, 70 } };
	file_put(file, 4, program < WAVE_COUNT ? program : 3 + variation);
	builder_put(file, settings[variation % COUNT_OF(settings)], sizeof *settings);
}

/* Program 8 is a drum set, 9 is a key split and 10 is empty. */
static struct builder make_bank(void)
{
	struct builder file = begin_file("SBNK");
	size_t list = begin_list(&file, PROGRAMS);
	for (unsigned program = 0; program + 1 < PROGRAMS; program++) {
		unsigned kind = program == 8 ? DRUM_SET : program == 9 ? KEY_SPLIT : kind_of(program);
		put_le32(file.bytes + list + 4 * (size_t)program, (uint32_t)file.size << 8 | kind);
		if (kind < DRUM_SET)
			put_note(&file, program, 0);
		else if (kind == DRUM_SET)
			builder_put(&file, (const uint8_t[]){ 48, 71 }, 2);
		else
			builder_put(&file, (const uint8_t[]){ 40, 50, 55, 60, 65, 70, 80, 0 }, 8);
		for (unsigned i = 0; i < (kind == DRUM_SET ? 24U : kind == KEY_SPLIT ? 7 : 0); i++) {
			file_put(&file, 2, kind_of(i % 8));
			put_note(&file, i % 8, i % 3 + i / 8);
		}
	}
	return end_file(file);
}

/* Bank 0, a volume, two priorities and a player. */
static void put_settings(struct builder *file, unsigned volume, unsigned player)
{
	builder_put(file, (const uint8_t[]){ 0, 0, (uint8_t)volume, 64, 64, (uint8_t)player, 0, 0 }, 8);
}

static struct builder make_tune(void)
{
	struct builder file = begin_file("SSEQ");
	file_put(&file, 4, 0x1C);
	builder_put(&file, tune.bytes, tune.len);
	return end_file(file);
}

/* With no `listed`, the sounds are random. */
static struct builder make_group(const struct effect *listed, unsigned count, unsigned seed)
{
	struct builder file = begin_file("SSAR"), commands = file_new();
	file_put(&file, 4, 0x20 + 12 * count);
	file_put(&file, 4, count);
	for (unsigned i = 0; i < count; i++) {
		file_put(&file, 4, listed && !listed[i].name ? UINT32_MAX : (uint32_t)commands.size);
		put_settings(&file, listed ? 127 : 127 - i * 7 % 64, !listed && i % 4 == 3);
		if (!listed)
			put_random_sound(&commands, seed + i);
		else if (listed[i].name)
			builder_put(&commands, listed[i].commands.bytes, listed[i].commands.len);
	}
	file_take(&file, commands);
	return end_file(file);
}

/* Writes a list of so many words at the end of a block, and returns where the first lies. */
static size_t open_list(struct builder *block, size_t field, unsigned count, unsigned words)
{
	size_t at = file_point(block, field, 0);
	file_put(block, 4, count);
	builder_put(block, NULL, (size_t)4 * words);
	return at + 4;
}

/* `lists` gets the places of the lists' first words. */
static struct builder begin_block(const char *magic, size_t lists[LISTS])
{
	static const unsigned counts[LISTS] = {
		[SEQUENCES] = 2, [GROUPS] = 2, [BANKS] = 1, [WAVE_ARCHIVES] = 1, [PLAYERS] = 2
	};
	struct builder block = file_new();
	builder_put(&block, magic, 4);
	builder_put(&block, NULL, 0x3C);
	for (size_t i = 0; i < LISTS; i++)
		lists[i] = open_list(&block, 8 + 4 * i, counts[i],
		                     counts[i] * (i == GROUPS && magic[0] == 'S' ? 2 : 1));
	return block;
}

static void put_name(struct builder *block, size_t field, const char *name)
{
	file_point(block, field, 0);
	builder_put(block, name, strlen(name) + 1);
}

static struct builder make_symbols(unsigned random_count)
{
	size_t lists[LISTS];
	struct builder block = begin_block("SYMB", lists);
	put_name(&block, lists[SEQUENCES], "SEQ_Tune");
	put_name(&block, lists[GROUPS], "ARC_Effects");
	size_t names = open_list(&block, lists[GROUPS] + 4, COUNT_OF(effects), COUNT_OF(effects));
	for (size_t i = 0; i < COUNT_OF(effects); i++)
		if (effects[i].name)
			put_name(&block, names + 4 * i, effects[i].name);
	open_list(&block, lists[GROUPS] + 12, random_count, random_count);
	return block;
}

/* The second sequence is an empty slot. The second player may use only five channels. */
static struct builder make_info(void)
{
	size_t lists[LISTS];
	struct builder block = begin_block("INFO", lists);
	const struct {
		size_t field;
		uint32_t words[3];
	} records[] = { { lists[GROUPS], { EFFECTS } },
		        { lists[GROUPS] + 4, { RANDOM } },
		        { lists[BANKS], { BANK, 0xFFFF0000, UINT32_MAX } },
		        { lists[WAVE_ARCHIVES], { WAVES } },
		        { lists[PLAYERS], { 1 } },
		        { lists[PLAYERS] + 4, { 0x43300001 } } };
	for (size_t i = 0; i < COUNT_OF(records); i++) {
		file_point(&block, records[i].field, 0);
		for (size_t k = 0; k < COUNT_OF(records->words); k++)
			file_put(&block, 4, records[i].words[k]);
	}
	file_point(&block, lists[SEQUENCES], 0);
	file_put(&block, 4, TUNE);
	put_settings(&block, 100, 0);
	return block;
}

struct builder make_sounds(unsigned seed, unsigned count)
{
	struct builder files[FILES] = { make_tune(), make_group(effects, COUNT_OF(effects), 0),
		                        make_group(NULL, count, seed), make_bank(), make_waves() };
	struct builder blocks[] = { make_symbols(count), make_info(), file_new(), file_new() };
	struct builder archive = file_new(), *places = &blocks[2], *contents = &blocks[3];
	builder_put(places, "FAT \0\0\0", 8);
	file_put(places, 4, FILES);
	builder_put(contents, "FILE\0\0\0", 8);
	file_put(contents, 4, FILES);
	size_t base = 0x40 + builder_align(&blocks[0]) + builder_align(&blocks[1]) + 12 + (size_t)16 * FILES;
	for (size_t i = 0; i < FILES; i++) {
		file_put(places, 4, (uint32_t)(base + contents->size));
		file_put(places, 4, (uint32_t)files[i].size);
		builder_put(places, NULL, 8);
		file_take(contents, files[i]);
	}
	builder_put(&archive, "SDAT\xFF\xFE\0\x01\0\0\0\0\x40\0\x04", 16);
	builder_put(&archive, NULL, 0x30);
	for (size_t i = 0; i < COUNT_OF(blocks); i++) {
		file_point(&archive, 0x10 + 8 * i, 0);
		put_le32(archive.bytes + 0x14 + 8 * i, (uint32_t)file_point(&blocks[i], 4, 0));
		file_take(&archive, blocks[i]);
	}
	file_point(&archive, 8, 0);
	return archive;
}
