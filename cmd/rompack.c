#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/cli.h"
#include "base/endings.h"
#include "base/outfile.h"
#include "base/paths.h"
#include "io/edits.h"
#include "io/ledger.h"
#include "io/nearest.h"
#include "io/patch.h"
#include "io/source.h"
#include "io/strays.h"
#include "scan/cartridge.h"
#include "scan/folder_game.h"

static const char help[] =
	"Packs a folder in romextract's formats into a ROM or a patch.\n"
	"  -b base  lay the folder over this ROM, whose code then plays it\n"
	"  -m map  take the base's table offsets from this map\n"
	"  -o out  write the image here, or a patch if the name ends in .bps or .ips\n"
	"  -p  write a patch for the base, whatever the name; it is BPS unless that ends in .ips\n";

struct options {
	const char *base, *map, *out, *dir;
	bool patch, is_ips;
};

static void warn(const char *text)
{
	cli_warn("%s", text);
}

static bool save(const struct options *o, const struct rom *base, struct slice image, struct error *err)
{
	if (!base || !o->patch)
		return outfile_save(o->out, image.bytes, image.len, err);
	struct slice source = { base->bytes, base->size };
	return o->is_ips ? patch_save_ips(o->out, source, image, err)
	                 : patch_save_bps(o->out, source, image, err);
}

/* Advice for one who names the folder of a level, or levels/, in place of the whole. Else "". */
static const char *if_inner_folder(const char *dir)
{
	char path[PATH_MAX];
	bool is_inner = !source_exists(path, dir, "/" LEDGER_NAME) &&
	                (source_exists(path, dir, "/../" LEDGER_NAME) ||
	                 source_exists(path, dir, "/../../" LEDGER_NAME));
	return is_inner ? "; this lies inside an extracted folder, so name the top of that" : "";
}

/* A folder that romextract wrote may have failed for want of the right base. It names its game in game.txt,
 * unless that is the first. */
static int fail_to_pack(const char *dir, const struct game *game, bool has_base, const struct error *cause)
{
	char path[PATH_MAX];
	bool was_extracted = source_exists(path, dir, "/" LEDGER_NAME);
	if (was_extracted && !has_base && strstr(cause->text, strerror(ENOENT)))
		cli_warn("%s; a folder with only a part of the game needs its ROM, after -b", cause->text);
	else if (was_extracted && game != games[0] && !source_exists(path, dir, "/game.txt"))
		cli_warn("%s; the folder seems to be of %s, but the base is %s", cause->text, games[0]->name,
		         game->name);
	else
		cli_warn("%s%s", cause->text, if_inner_folder(dir));
	return CLI_FAILED;
}

/* `cartridge` is the base, or NULL. */
static int pack(const struct options *o, const struct cartridge *cartridge)
{
	static const struct table_map no_tables;
	const struct game *game;
	const struct rom *base = cartridge ? &cartridge->rom : NULL;
	struct error err;
	struct rom image;
	if (!game_of_folder(&game, o->dir, &err))
		return cli_fail(NULL, &err);
	if (game && cartridge && game != cartridge->game) {
		error_set(&err, "this is a folder of %s, but the base is %s", game->name,
		          cartridge->game->name);
		return cli_fail(o->dir, &err);
	}
	if (!game)
		game = cartridge ? cartridge->game : games[0];
	if (!game_offers(game, game->packing, "packer yet", &err))
		return cli_fail(cartridge ? cartridge->name : o->dir, &err);
	struct strays *strays = strays_watch(o->dir, &err);
	if (!strays)
		return cli_fail(o->dir, &err);
	bool packed = edits_begin(o->dir, warn, &err) &&
	              game->packing->pack(&image, o->dir, base,
	                                  cartridge ? &cartridge->scan.tables : &no_tables, &err);
	edits_end();
	if (packed)
		strays_report(strays, game->packing->views, warn);
	strays_free(strays);
	if (!packed)
		return fail_to_pack(o->dir, game, base, &err);
	if (base && image.size == base->size && memcmp(image.bytes, base->bytes, image.size) == 0)
		cli_warn("%s: nothing in it differs from the base%s", o->dir, if_inner_folder(o->dir));
	struct slice result = { image.bytes, image.size };
	bool ok = save(o, base, result, &err);
	rom_close(&image);
	return ok ? CLI_OK : cli_fail(output_name(o->out), &err);
}

int main(int argc, char *argv[])
{
	struct options o = { 0 };
	static const cli_long_names names = { ['b'] = "base", ['m'] = "map", ['o'] = "output" };
	cli_init("rompack", "[-p] [-b base] [-m map] -o out dir", help);
	cli_name_options(names);
	for (int option; (option = cli_option(argc, argv, "b:m:o:p")) != -1;) {
		switch (option) {
		case 'b': o.base = optarg; break;
		case 'm': o.map = optarg; break;
		case 'o': o.out = optarg; break;
		default: o.patch = true; break;
		}
	}
	if (argc - optind == 2 && !o.base)
		return cli_usage_because(
			"only the folder is named alone; its ROM goes after -b, and the result after -o");
	if (argc - optind != 1)
		return cli_usage();
	if (!o.out)
		return cli_usage_because("-o is needed: the ROM or the patch to write");
	o.dir = argv[optind];
	o.is_ips = path_has_ending(o.out, ".ips");
	o.patch |= o.is_ips || path_has_ending(o.out, ".bps");
	ending_require('o', o.out, "bps ips", "a ROM, such as .gba, or a patch as .bps or .ips");
	if (strcmp(o.out, "-") == 0 && isatty(STDOUT_FILENO))
		return cli_misuse("will not write an image to a terminal");
	if (!o.base && (o.patch || o.map))
		return cli_misuse("%s needs a base: give it with -b", o.patch ? "a patch" : "-m");
	if (!o.base)
		return pack(&o, NULL);

	static struct cartridge base;
	struct error err;
	int status = cartridge_open(&base, o.base, o.map, &err) ? pack(&o, &base) : cli_fail(NULL, &err);
	cartridge_close(&base);
	return status;
}
