#include "palette.h"

#include <string.h>

#include "output.h"

static struct row {
	const char *name;
	int count;
	uint8_t colour[ROW_COLOURS][3];
	const char *label[ROW_COLOURS]; /* a ramp's is on its first shade */
	bool starts_ramp[ROW_COLOURS];
} rows[PALETTE_ROWS];

static struct row *current = rows;

int palette_row(void)
{
	return (int)(current - rows);
}

const uint8_t *palette_colour(int row, int index)
{
	return rows[row + index / ROW_COLOURS].colour[index % ROW_COLOURS];
}

void palette_use(const char *name)
{
	for (current = rows; current < rows + PALETTE_ROWS; current++)
		if (current->name && !strcmp(current->name, name))
			return;
	script_fail("no palette is named %s", name);
}

struct paint paint_named(const char *name)
{
	size_t length = strcspn(name, ".%");
	int bank = palette_row() % 16 * ROW_COLOURS;
	bool dithered = strchr(name, '%');
	if (!strcmp(name, "clear"))
		return (struct paint){ 0 };
	for (int i = 1; i < current->count; i++) {
		const char *label = current->label[i];
		if (!label || strncmp(label, name, length) != 0 || label[length])
			continue;
		if (current->starts_ramp[i] && name[length] != '.')
			return (struct paint){
				bank + i, bank + i + 1, bank + i + 2, bank + 1, true, dithered
			};
		int shade = name[length] == '.' ? name[length + 1] - '0' : 0;
		return (struct paint){ .middle = (uint8_t)(bank + i + shade), .dithered = dithered };
	}
	script_fail("palette %s has no paint named %s", current->name ? current->name : "0", name);
}

void palette_save(const char *path, int row, int count)
{
	struct outfile file = output_open("%s", path);
	fputs("GIMP Palette\n", file.stream);
	for (int i = 0; i < count * ROW_COLOURS; i++) {
		const uint8_t *rgb = palette_colour(row, i);
		fprintf(file.stream, "%3d %3d %3d\n", rgb[0], rgb[1], rgb[2]);
	}
	output_commit(&file);
}

static void palette(const struct call *call)
{
	current = &rows[arg_within(call, 1, 0, PALETTE_ROWS - 1)];
	*current = (struct row){ .name = arg_text(call, 0), .count = 1 };
	script_run(call->body);
}

static void colour(const struct call *call)
{
	if (call->count < 2 || current->count + call->count - 1 > ROW_COLOURS)
		script_fail("a palette has 1 to %d colours", ROW_COLOURS - 1);
	current->label[current->count] = arg_text(call, 0);
	current->starts_ramp[current->count] = call->count == 4;
	for (int i = 1; i < call->count; i++, current->count++) {
		int rgb = arg_within(call, i, 0, 0xFFFFFF);
		for (int channel = 0; channel < 3; channel++) {
			int level = rgb >> (19 - 8 * channel) & 31;
			current->colour[current->count][channel] = (uint8_t)(level * 8 + level / 4);
		}
	}
}

static void use(const struct call *call)
{
	palette_use(arg_text(call, 0));
}

const struct command palette_commands[] = {
	{ "palette", palette }, { "colour", colour }, { "use", use }, { NULL, NULL }
};
