#include <stdio.h>
#include <strings.h>
#include <unistd.h>

#include "advance/data/level.h"
#include "advance/data/names.h"
#include "advance/extract/extract.h"
#include "base/cli.h"
#include "io/romfile.h"

enum { MAX_PICKS = 1024 };

static const char help[] = "Writes a ROM's maps, sprites and sound as files that other programs open.\n"
			   "  -a act  only this act, such as 1-1; may be repeated\n"
			   "  -k  list the kinds of object that a map may hold\n"
			   "  -l  list the files, and write none\n"
			   "  -m map  take table offsets from this map\n"
			   "  -n animation  only this number, range or name, such as 4, 0-98 or sonic\n"
			   "  -o dir  write into this folder\n"
			   "what: tiles map collision objects sprites palettes tables samples songs binary\n"
			   "      (these are the default), and previews\n";

static const char *const kind_names[ADV_EXTRACT_KINDS] = {
	[ADV_EXTRACT_TILES] = "tiles",         [ADV_EXTRACT_MAP] = "map",
	[ADV_EXTRACT_COLLISION] = "collision", [ADV_EXTRACT_OBJECTS] = "objects",
	[ADV_EXTRACT_PALETTES] = "palettes",   [ADV_EXTRACT_BINARY] = "binary",
	[ADV_EXTRACT_SPRITES] = "sprites",     [ADV_EXTRACT_TABLES] = "tables",
	[ADV_EXTRACT_SAMPLES] = "samples",     [ADV_EXTRACT_SONGS] = "songs",
	[ADV_EXTRACT_PREVIEWS] = "previews",
};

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

static int list_object_kinds(void)
{
	puts("list\tkind\tname");
	for (enum adv_list list = 0; list < ADV_LIST_COUNT; list++)
		for (unsigned kind = 0; kind < adv_list_kinds(list); kind++)
			printf("%s\t%u\t%s\n", adv_list_name(list), kind, adv_kind_name(list, kind));
	return cli_flush_stdout();
}

static bool pick_act(struct adv_extract_request *request, const char *name)
{
	for (unsigned i = 0; i < ADV_LEVEL_COUNT; i++) {
		if (strcasecmp(name, adv_level_act(i)) == 0 || strcasecmp(name, adv_level_name(i)) == 0) {
			request->levels |= 1U << i;
			return true;
		}
	}
	return false;
}

static bool pick_kind(struct adv_extract_request *request, const char *name)
{
	for (unsigned i = 0; i < ADV_EXTRACT_KINDS; i++) {
		if (strcasecmp(name, kind_names[i]) == 0) {
			request->kinds |= 1U << i;
			return true;
		}
	}
	return false;
}

static unsigned default_kinds(const struct adv_extract_request *request)
{
	if (!request->levels && !request->anim_count)
		return (1U << ADV_EXTRACT_PREVIEWS) - 1;
	return (request->levels ? (2U << ADV_EXTRACT_BINARY) - 1 : 0) |
	       (request->anim_count ? 1U << ADV_EXTRACT_SPRITES : 0);
}

static int extract(const struct adv_extract_request *request, const char *path, const char *map_path)
{
	struct rom rom;
	struct table_map tables;
	struct error err;
	if (!rom_open(&rom, path, &err))
		return cli_fail(path, &err);
	int status = CLI_FAILED;
	if (!adv_tables_find(&tables, &rom, path, map_path, &err))
		cli_fail(NULL, &err);
	else if (adv_extract(&rom, &tables, request))
		status = CLI_OK;
	rom_close(&rom);
	return cli_flush_stdout() == CLI_OK ? status : CLI_FAILED;
}

int main(int argc, char *argv[])
{
	const char *anims[MAX_PICKS];
	const char *map_path = NULL;
	struct adv_extract_request request = { .anims = anims,
		                               .damaged = report_damage,
		                               .failed = report_failure };
	cli_init("romextract", "[-kl] [-m map] [-a act] [-n animation] -o dir rom [what ...]", help);
	for (int option; (option = cli_option(argc, argv, "a:klm:n:o:")) != -1;) {
		switch (option) {
		case 'a':
			if (!pick_act(&request, optarg))
				return cli_misuse("unknown act \"%s\": acts are 1-1 to 7-2, and 8-1 to 8-4",
				                  optarg);
			break;
		case 'k': return list_object_kinds();
		case 'l': request.list = list_file; break;
		case 'm': map_path = optarg; break;
		case 'n':
			if (request.anim_count == MAX_PICKS)
				return cli_misuse("-n is given more than %d times", MAX_PICKS);
			anims[request.anim_count++] = optarg;
			break;
		default: request.dir = optarg; break;
		}
	}
	if (request.list)
		request.dir = ".";
	if (optind == argc || !request.dir || !request.dir[0])
		return cli_usage();
	for (int i = optind + 1; i < argc; i++)
		if (!pick_kind(&request, argv[i]))
			return cli_misuse("unknown kind \"%s\"; -h lists them", argv[i]);
	if (!request.kinds)
		request.kinds = default_kinds(&request);
	request.context = argv[optind];
	return extract(&request, argv[optind], map_path);
}
