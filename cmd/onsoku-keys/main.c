/* onsoku-keys: edits and compares input files. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/bytes.h"
#include "base/cli.h"
#include "base/endings.h"
#include "base/guard.h"
#include "base/outfile.h"
#include "base/paths.h"
#include "command.h"

enum { DEFAULT_INTERVAL = 512, LEAST_INTERVAL = 8 };

static const char help[] =
	"Edits or compares input files, and reads standard input where the last is not named.\n"
	"Frames count from 1, and a range is 20, 20-30 or 20- (to the end).\n"
	"  cut range [keys]              keep only those frames\n"
	"  delete range [keys]           leave them out\n"
	"  insert frame part [keys]      put the frames of the file `part` before that one\n"
	"  splice range part [keys]      put them in place of the range\n"
	"  press range buttons [keys]    hold buttons, such as right+a, in those frames\n"
	"  release range buttons [keys]  let go of them\n"
	"  join [keys ...]               play the files one after another\n"
	"  expand [keys]                 write one line a frame\n"
	"  pack [keys]                   write one line for each change of buttons\n"
	"  length [keys]                 print the number of frames\n"
	"  diff first [second]           print the first difference, and exit 1 if there is one\n"
	"  splits rom first [second]     print where the second run gains and loses time\n"
	"Options:\n"
	"  -o out     write that file in place of standard output\n"
	"  -i pixels  splits: the distance from one to the next (512)\n"
	"  -p plot    splits: also draw them over each act's picture, as a PNG file\n"
	"  -m map     splits: take the ROM's tables from a map, as romscan prints it\n";

static const struct row {
	const char *name, *usage;
	int argument_count;
	command *run;
} commands[] = {
	{ "cut", "range [keys]", 1, command_cut },
	{ "delete", "range [keys]", 1, command_delete },
	{ "insert", "frame part [keys]", 2, command_insert },
	{ "splice", "range part [keys]", 2, command_splice },
	{ "press", "range buttons [keys]", 2, command_press },
	{ "release", "range buttons [keys]", 2, command_release },
	{ "join", "[keys ...]", 0, command_join },
	{ "expand", "[keys]", 0, command_expand },
	{ "pack", "[keys]", 0, command_pack },
	{ "length", "[keys]", 0, command_length },
	{ "diff", "first [second]", 1, command_diff },
	{ "splits", "rom first [second]", 2, command_splits },
};

static const struct row *command_named(const char *name)
{
	for (size_t i = 0; i < COUNT_OF(commands); i++)
		if (strcasecmp(name, commands[i].name) == 0)
			return &commands[i];
	exit(cli_misuse("'%s' is not a command; -h lists them", name));
}

static int count_dashes(char *const words[], int count)
{
	int dashes = 0;
	for (int i = 0; i < count; i++)
		dashes += strcmp(words[i], "-") == 0;
	return dashes;
}

static void take_operands(struct job *job, const struct row *row, char *operands[], int count)
{
	static char dash[] = "-";
	static char *standard_input[] = { dash };
	int file_count = count - row->argument_count;
	if (file_count < 0 || (file_count > 1 && row->run != command_join))
		exit(cli_misuse("%s takes %s", row->name, row->usage));
	job->arguments = operands;
	job->files = file_count ? operands + row->argument_count : standard_input;
	job->file_count = file_count ? file_count : 1;
	if (count_dashes(operands, count) + !file_count + (job->map && strcmp(job->map, "-") == 0) > 1)
		exit(cli_misuse("only one file can come from standard input"));
	if (row->run != command_splits && (job->map || job->plot || job->interval))
		exit(cli_misuse("-i, -m and -p are for splits"));
	if (!job->interval)
		job->interval = DEFAULT_INTERVAL;
}

int main(int argc, char *argv[])
{
	struct job job = { 0 };
	const char *path = "-";
	static const cli_long_names names = { ['m'] = "map", ['o'] = "output" };
	cli_init("onsoku-keys", "[-o out] [-i pixels] [-p plot] [-m map] command [arguments] [keys ...]",
	         help);
	cli_name_options(names);
	for (int opt; (opt = cli_option(argc, argv, "o:i:p:m:")) != -1;) {
		switch (opt) {
		case 'o': path = optarg; break;
		case 'i': job.interval = (int)cli_number(opt, optarg, LEAST_INTERVAL, INT16_MAX); break;
		case 'p': job.plot = optarg; break;
		case 'm': job.map = optarg; break;
		default: return cli_usage();
		}
	}
	if (optind == argc)
		return cli_usage();
	const struct row *row = command_named(argv[optind]);
	take_operands(&job, row, argv + optind + 1, argc - optind - 1);
	ending_require('o', path, "", "text; onsoku-movie makes a movie of an input file");
	ending_require('p', job.plot, "png", "a .png file");
	if (job.plot && strcmp(job.plot, "-") == 0 && (strcmp(path, "-") == 0 || isatty(STDOUT_FILENO)))
		return cli_misuse("-p - needs a pipe, and -o for the table");

	struct outfile out;
	struct error err;
	if (!outfile_open(&out, path, &err))
		return cli_fail(output_name(path), &err);
	job.out = out.stream;
	if (!row->run(&job, &err)) {
		outfile_discard(&out);
		return cli_fail(NULL, &err);
	}
	if (!outfile_commit(&out, &err))
		return cli_fail(output_name(path), &err);
	return job.differs ? CLI_FAILED : CLI_OK;
}
