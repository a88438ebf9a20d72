#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#include "base/cli.h"
#include "base/wordlist.h"
#include "io/actnames.h"
#include "io/ledger.h"
#include "scan/cartridge.h"

enum { MAX_PICKS = 1024, MAX_NAMED_EDITS = 10 };

static const char help[] = "Writes a ROM's maps, sprites and sound as files that other programs open.\n"
			   "  -a act  only this act, named ZONE-ACT; may be repeated\n"
			   "  -f  replace files that were edited since they were extracted\n"
			   "  -k  list the kinds of object that a map may hold\n"
			   "  -l  list the files, and write none\n"
			   "  -m map  take table offsets from this map\n"
			   "  -n animation  only this number, range or name, such as 4, 0-98 or sonic\n"
			   "  -o dir  write into this folder\n"
			   "what: tiles map collision objects sprites palettes tables samples songs binary\n"
			   "      (these are the default), and previews, gifs and labelled\n";

static const char *const kind_names[EXTRACT_KINDS] = {
	[EXTRACT_TILES] = "tiles",     [EXTRACT_MAP] = "map",           [EXTRACT_COLLISION] = "collision",
	[EXTRACT_OBJECTS] = "objects", [EXTRACT_PALETTES] = "palettes", [EXTRACT_BINARY] = "binary",
	[EXTRACT_SPRITES] = "sprites", [EXTRACT_TABLES] = "tables",     [EXTRACT_SAMPLES] = "samples",
	[EXTRACT_SONGS] = "songs",     [EXTRACT_PREVIEWS] = "previews", [EXTRACT_GIFS] = "gifs",
	[EXTRACT_SHEETS] = "labelled",
};

struct picks {
	const char *name[MAX_PICKS];
	size_t count;
};

static void add_pick(struct picks *picks, int letter)
{
	if (picks->count == MAX_PICKS)
		exit(cli_misuse("-%c is given more than %d times", letter, MAX_PICKS));
	picks->name[picks->count++] = optarg;
}

static void list_file(const char *path)
{
	puts(path);
}

static void report_damage(void *rom_path, const struct error *err)
{
	cli_fail(rom_path, err);
}

static void report_failure(void *rom_path, const struct error *err)
{
	(void)rom_path;
	cli_fail(NULL, err);
}

/* Those of the ROM's game, or with no ROM the default game's. */
static int list_object_kinds(const struct game *game)
{
	if (!game->assets->list_objects)
		return cli_misuse("-k: no maps are read from %s", game->name);
	game->assets->list_objects(stdout);
	return cli_flush_stdout();
}

static int pick_acts(struct extract_request *request, const struct game *game, const struct picks *acts)
{
	for (size_t i = 0; i < acts->count; i++) {
		int level = game_act_named(game, acts->name[i]);
		if (level >= 0) {
			request->levels |= UINT64_C(1) << level;
			continue;
		}
		const struct game_act *act = game->acts;
		if (game->act_count == 0)
			return cli_misuse("-a: no acts are read from %s", game->name);
		struct error err;
		if (act_is_past_zone(act, game->act_count, acts->name[i], &err))
			return cli_misuse("%s", err.text);
		if (game->run_act_count == 0 || game->run_act_count == game->act_count)
			return cli_misuse("unknown act \"%s\": acts are %s to %s", acts->name[i], act->name,
			                  act[game->act_count - 1].name);
		return cli_misuse("unknown act \"%s\": acts are %s to %s, and %s to %s", acts->name[i],
		                  act->name, act[game->run_act_count - 1].name, act[game->run_act_count].name,
		                  act[game->act_count - 1].name);
	}
	return CLI_OK;
}

static bool pick_kind(struct extract_request *request, const char *name)
{
	for (unsigned i = 0; i < EXTRACT_KINDS; i++) {
		if (strcasecmp(name, kind_names[i]) == 0) {
			request->kinds |= 1U << i;
			return true;
		}
	}
	return false;
}

static unsigned default_kinds(const struct extract_request *request)
{
	if (!request->levels && !request->anim_count)
		return (1U << EXTRACT_PREVIEWS) - 1;
	return (request->levels ? (2U << EXTRACT_BINARY) - 1 : 0) |
	       (request->anim_count ? 1U << EXTRACT_SPRITES : 0);
}

struct edits {
	const char *dir;
	size_t count;
};

static void report_edit(void *context, const char *name, bool is_listed)
{
	struct edits *edits = context;
	if (edits->count++ < MAX_NAMED_EDITS)
		cli_warn("%s/%s: %s, so it is kept; -f replaces it", edits->dir, name,
		         is_listed ? "was edited" : "differs from the ROM's and may have been edited");
}

static bool write_folder(const struct extract_request *request, const struct cartridge *c,
                         bool replaces_edits)
{
	struct edits edits = { request->dir, 0 };
	struct error err;
	struct ledger *ledger = ledger_open(request->dir, replaces_edits, &err);
	bool whole = ledger && c->game->assets->extract(&c->rom, &c->scan.tables, request);
	if (!ledger || !ledger_close(ledger, report_edit, &edits, &err)) {
		cli_fail(NULL, &err);
		return false;
	}
	if (edits.count > MAX_NAMED_EDITS)
		cli_warn("%s: %zu more files are kept", edits.dir, edits.count - MAX_NAMED_EDITS);
	return whole && edits.count == 0;
}

static int extract(struct extract_request *request, const struct cartridge *c, const struct picks *acts,
                   bool replaces_edits)
{
	int status = pick_acts(request, c->game, acts);
	if (status != CLI_OK)
		return status;
	if (!request->kinds)
		request->kinds = default_kinds(request);
	bool ok = request->list ? c->game->assets->extract(&c->rom, &c->scan.tables, request)
	                        : write_folder(request, c, replaces_edits);
	return cli_flush_stdout() == CLI_OK && ok ? CLI_OK : CLI_FAILED;
}

int main(int argc, char *argv[])
{
	static struct picks acts, anims;
	const char *map_path = NULL;
	bool lists_objects = false, replaces_edits = false;
	struct extract_request request = { .damaged = report_damage, .failed = report_failure };
	static const cli_long_names names = { ['l'] = "list", ['m'] = "map", ['o'] = "output" };
	cli_init("romextract", "[-fkl] [-m map] [-a act] [-n animation] -o dir rom [what ...]", help);
	cli_name_options(names);
	for (int option; (option = cli_option(argc, argv, "a:fklm:n:o:")) != -1;) {
		switch (option) {
		case 'a': add_pick(&acts, option); break;
		case 'f': replaces_edits = true; break;
		case 'k': lists_objects = true; break;
		case 'l': request.list = list_file; break;
		case 'm': map_path = optarg; break;
		case 'n': add_pick(&anims, option); break;
		default: request.dir = optarg; break;
		}
	}
	if (lists_objects && optind == argc)
		return list_object_kinds(games[0]);
	if (request.list || lists_objects)
		request.dir = ".";
	if (optind == argc)
		return cli_usage();
	if (!request.dir || !request.dir[0])
		return cli_usage_because("-o is needed: the folder to write into");
	for (int i = optind + 1; i < argc; i++)
		if (!pick_kind(&request, argv[i]))
			return cli_misuse("unknown kind \"%s\": after the ROM comes any of %s", argv[i],
			                  wordlist_either(kind_names, EXTRACT_KINDS).text);
	request.anims = anims.name;
	request.anim_count = anims.count;
	request.context = argv[optind];

	static struct cartridge c;
	struct error err;
	int status;
	if (!cartridge_open(&c, argv[optind], map_path, &err) ||
	    !cartridge_offers(&c, c.game->assets, "assets to extract", &err))
		status = cli_fail(NULL, &err);
	else
		status = lists_objects ? list_object_kinds(c.game)
		                       : extract(&request, &c, &acts, replaces_edits);
	cartridge_close(&c);
	return status;
}
