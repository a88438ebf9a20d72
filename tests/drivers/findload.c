/* usage: findload rom offset|pattern
 * For an offset, prints each place where the ROM's Thumb code loads that address, with the instructions
 * around it as a pattern. For a pattern, prints each load that it matches and the offset that is loaded
 * there. */
#include <stdio.h>
#include <stdlib.h>

#include "base/cli.h"
#include "gba/processor.h"
#include "gba/rom.h"
#include "gba/thumb.h"
#include "io/romfile.h"
#include "scan/pattern.h"
#include "scan/survey.h"

enum { WORDS_AROUND = 7 };

/* Returns its length in words. */
static unsigned print_instruction(unsigned op)
{
	const struct instruction_form *form = gba_processor.forms;
	while (form->name && (op & form->mask) != form->bits)
		form++;
	fputs(form->name ? form->name : "?", stdout);
	if (form->number_mask)
		printf("#%u",
		       (op & form->number_mask) / (form->number_mask & -form->number_mask) * form->scale);
	return form->name ? form->words : 1;
}

static void print_surroundings(const struct rom *rom, uint32_t site)
{
	printf("0x%06X\t", site);
	for (int word = -WORDS_AROUND; word <= WORDS_AROUND;) {
		fputs(word == 0 ? "*" : "", stdout);
		word += (int)print_instruction(thumb_at(rom, ROM_BASE + site + (uint32_t)(2 * word)));
		putchar(word > WORDS_AROUND ? '\n' : ' ');
	}
}

static int print_loads(const struct survey *survey, const char *wanted)
{
	char *end;
	unsigned long offset = strtoul(wanted, &end, 0);
	bool is_pattern = *end != '\0';
	struct pattern pattern;
	struct error err;
	if (is_pattern && !pattern_parse(&pattern, &gba_processor, wanted, &err))
		return cli_fail(wanted, &err);
	for (size_t i = 0; i < survey->load_count; i++) {
		struct address_load load = survey->loads[i];
		if (is_pattern && pattern_matches(&pattern, survey->rom, load.site))
			printf("0x%06X\t0x%06X\n", load.site, load.target);
		else if (!is_pattern && load.target == offset)
			print_surroundings(survey->rom, load.site);
	}
	return cli_flush_stdout();
}

int main(int argc, char *argv[])
{
	static const uint32_t marks[SURVEY_MARKS] = { 1, 1, 1, 1 }; /* any will do */
	cli_init("findload", "rom offset|pattern", "");
	if (argc != 3)
		return cli_usage();
	struct rom rom;
	struct survey survey = { 0 };
	struct error err;
	if (!rom_open(&rom, argv[1], &err))
		return cli_fail(argv[1], &err);
	bool ok = survey_take(&survey, &rom, &gba_processor, marks, &err);
	if (ok)
		survey_loads(&survey);
	int status = ok ? print_loads(&survey, argv[2]) : cli_fail(argv[1], &err);
	survey_free(&survey);
	rom_close(&rom);
	return status;
}
