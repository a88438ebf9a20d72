/* textforms keys FILE: reads an input file and writes it again.
 * textforms dump|printf ROWS FIELDS: writes rows of seeded values, with our writer or with printf.
 * textforms check ROWS FIELDS FILE: compares those rows with an expected dump. */
#include <inttypes.h>
#include <string.h>

#include "advance/data/level.h"
#include "advance/fields.h"
#include "advance/game.h"
#include "advance/scenes.h"
#include "base/cli.h"
#include "io/dumpcheck.h"
#include "io/keys.h"

static int copy_keys(const char *path)
{
	struct keys keys;
	struct error err;
	if (!keys_load(&keys, &adv_game, path, &err))
		return cli_fail(path, &err);
	keys_write(stdout, &adv_game, &keys, NULL);
	keys_free(&keys);
	return cli_flush_stdout();
}

/* Values of every length and sign, the extremes among them. */
static struct dump_row make_row(int32_t frame)
{
	struct dump_row row = { 0 };
	uint32_t seed = (uint32_t)frame * 2654435761u;
	for (int field = 0; field < DUMP_FIELD_COUNT; field++) {
		seed = seed * 1664525u + 1013904223u;
		row.value[field] = (int32_t)seed >> (seed >> 9 & 31);
	}
	row.value[DUMP_FRAME] = frame;
	row.value[DUMP_KEYS] &= GBA_ALL_BUTTONS;
	row.value[DUMP_X2] = frame % 2 ? INT32_MIN : INT32_MAX;
	row.value[DUMP_ACT] = frame % ADV_LEVEL_COUNT;
	row.value[DUMP_SCENE] = frame % ADV_SCENE_COUNT;
	row.value[DUMP_TORN] = frame == 3;
	row.value[DUMP_SONGS] = (frame - 1) % (DUMP_MAX_SONGS + 1);
	for (int i = 0; i < DUMP_MAX_SONGS; i++)
		row.songs[i] = (uint16_t)(UINT16_MAX >> i);
	return row;
}

static void print_row(const struct dump_columns *columns, const struct dump_row *row)
{
	for (size_t i = 0; i < columns->count; i++) {
		int field = columns->field[i];
		if (field == DUMP_SONGS ? row->value[field] == 0
		                        : adv_fields[field].optional && row->value[field] == DUMP_ABSENT)
			putchar('-');
		else if (adv_fields[field].hex_digits)
			printf("%0*" PRIx32, adv_fields[field].hex_digits, (uint32_t)row->value[field]);
		else if (adv_fields[field].word)
			printf("%s", adv_fields[field].word((unsigned)row->value[field]));
		else if (field != DUMP_SONGS)
			printf("%" PRId32, row->value[field]);
		for (int song = 0; field == DUMP_SONGS && song < row->value[field]; song++)
			printf("%s%d", song ? "+" : "", row->songs[song]);
		putchar(i + 1 < columns->count ? '\t' : '\n');
	}
}

static int check_rows(int32_t rows, uint64_t fields, const char *path)
{
	struct dump_check check;
	struct error err;
	if (!dump_check_open(&check, &adv_game.dump, path, fields & dump_sim_fields(&adv_game.dump), &err))
		return cli_fail(path, &err);
	enum check_result result = CHECK_SAME;
	for (int32_t frame = 1; frame <= rows && result == CHECK_SAME; frame++) {
		struct dump_row row = make_row(frame);
		result = dump_check_row(&check, &row, stdout, &err);
	}
	if (result == CHECK_SAME)
		result = dump_check_end(&check, stdout, &err);
	dump_check_close(&check);
	if (result == CHECK_SAME)
		printf("%" PRIu32 " frames, %" PRIu32 " pictures\n", check.frames, check.pictures);
	return result == CHECK_FAILED ? cli_fail(path, &err) : result != CHECK_SAME;
}

int main(int argc, char *argv[])
{
	struct dump_columns columns;
	struct error err;
	cli_init("textforms", "keys file | dump rows fields | printf rows fields | check rows fields file",
	         "");
	if (argc == 3 && strcmp(argv[1], "keys") == 0)
		return copy_keys(argv[2]);
	if (argc < 4)
		return cli_usage();
	int32_t rows = (int32_t)cli_number('n', argv[2], 0, INT32_MAX - 1);
	if (!dump_parse_columns(&columns, &adv_game.dump, argv[3], dump_all_fields(&adv_game.dump), &err))
		return cli_misuse("%s", err.text);
	if (argc == 5)
		return check_rows(rows, columns.set, argv[4]);

	dump_write_header(stdout, &columns);
	for (int32_t frame = 1; frame <= rows; frame++) {
		struct dump_row row = make_row(frame);
		if (strcmp(argv[1], "printf") == 0)
			print_row(&columns, &row);
		else
			dump_write_row(stdout, &columns, &row);
	}
	return cli_flush_stdout();
}
