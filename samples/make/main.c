/* make-sample: draws a cartridge's sources into a folder that rompack packs, or into a Mega Drive image. */
#include <limits.h>
#include <unistd.h>

#include "base/cli.h"
#include "md/cartridge.h"
#include "output.h"
#include "palette.h"

static void make_image(const char *source, const char *base, const char *out)
{
	console_commands[0] = table_commands;
	console_commands[1] = sheet_commands;
	console_commands[2] = zone_commands;
	image_start(base);
	script_run_file(source);
	image_finish(out);
}

int main(int argc, char *argv[])
{
	bool is_mega_drive = false;
	const char *base = NULL;
	cli_init("make-sample", "[-m [-b rom]] sources out",
	         "Runs sources/cartridge.art, which writes a folder for rompack.\n"
	         "  -m      write a Mega Drive image instead\n"
	         "  -b rom  put its data over this ROM of Sonic 1\n");
	for (int option; (option = cli_option(argc, argv, "mb:")) != -1;) {
		switch (option) {
		case 'm': is_mega_drive = true; break;
		case 'b': base = optarg; break;
		default: return cli_usage();
		}
	}
	if (argc - optind != 2 || (base && !is_mega_drive))
		return cli_usage();

	char path[PATH_MAX];
	snprintf(path, sizeof path, "%s/cartridge.art", argv[optind]);
	if (is_mega_drive) {
		make_image(path, base, argv[optind + 1]);
		return CLI_OK;
	}
	output_start(argv[optind], argv[optind + 1]);
	script_run_file(path);
	palette_save("sprites/palettes.gpl", 0, SCENERY_ROW);
	return CLI_OK;
}
