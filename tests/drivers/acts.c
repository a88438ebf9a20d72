/* usage: acts rom
 * Prints the table of docs/acts.md: for each act, which kinds in its lists the registry has. */
#include "advance/data/names.h"
#include "advance/engine/registry.h"
#include "advance/stage/act.h"
#include "base/cli.h"
#include "scan/cartridge.h"

static void print_act(const struct adv_level *level, unsigned number)
{
	bool missing[ADV_LIST_COUNT][UINT8_MAX + 1] = { 0 };
	size_t built = 0;
	size_t placed = 0;
	for (enum adv_list list = ADV_LIST_INTERACTABLES; list < ADV_LIST_COUNT; list++) {
		for (size_t i = 0; i < level->list[list].count; i++, placed++) {
			uint8_t kind = level->list[list].entity[i].kind;
			missing[list][kind] = !adv_placed_kind(list, kind);
			built += !missing[list][kind];
		}
	}
	printf("| %s | %s | %s | %zu of %zu |", adv_level_act(number), adv_level_name(number),
	       adv_act_at(number)->plays_whole ? "whole" : "terrain", built, placed);
	const char *comma = "";
	for (enum adv_list list = ADV_LIST_INTERACTABLES; list < ADV_LIST_COUNT; list++) {
		for (unsigned kind = 0; kind <= UINT8_MAX; kind++) {
			if (!missing[list][kind])
				continue;
			printf("%s %s", comma, adv_kind_name(list, kind));
			comma = ",";
		}
	}
	puts(" |");
}

int main(int argc, char *argv[])
{
	cli_init("acts", "rom", "");
	if (argc != 2)
		return cli_usage();
	static struct cartridge c;
	struct error err;
	struct game_data *data =
		cartridge_open(&c, argv[1], NULL, &err) && cartridge_load(&c, &err) ? c.data : NULL;
	int status = data ? CLI_OK : cli_fail(NULL, &err);
	if (data) {
		puts("| Act | Name | Plays | Placed things built | Kinds not built |\n| --- | --- | --- | "
		     "--- | --- |");
		for (unsigned i = 0; i < ADV_ACT_COUNT; i++)
			if (!data->level_fault[i])
				print_act(&data->level[i], i);
		status = cli_flush_stdout();
	}
	cartridge_close(&c);
	return status;
}
