/* make-sample: draws the sample cartridge's sources into a folder that rompack packs. */
#include <limits.h>
#include <unistd.h>

#include "base/cli.h"
#include "output.h"
#include "palette.h"

int main(int argc, char *argv[])
{
	cli_init("make-sample", "sources folder", "Runs sources/cartridge.art, which writes the folder.\n");
	while (cli_option(argc, argv, "") != -1)
		;
	if (argc - optind != 2)
		return cli_usage();

	char path[PATH_MAX];
	snprintf(path, sizeof path, "%s/cartridge.art", argv[optind]);
	output_start(argv[optind], argv[optind + 1]);
	script_run_file(path);
	palette_save("sprites/palettes.gpl", 0, SCENERY_ROW);
	return CLI_OK;
}
