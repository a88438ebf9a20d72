#include "scan/cartridge.h"

#include <string.h>
#include <strings.h>

#include "base/paths.h"
#include "io/romfile.h"
#include "io/tablemap.h"

bool cartridge_read(struct cartridge *c, const char *path, struct error *err)
{
	*c = (struct cartridge){ .path = path, .name = input_name(path) };
	return rom_open_any(&c->rom, &c->console, path, err) || error_prefix(err, "%s", c->name);
}

static bool scan_as(struct cartridge *c, const struct game *game, enum table_search search, struct error *err)
{
	c->game = game;
	memset(&c->scan, 0, sizeof c->scan);
	return game->tables->find(&c->scan, &c->rom, search, err) || error_prefix(err, "%s", c->name);
}

/* Where no game knows the ROM, it is left scanned as its console's first, and `doubt` has that game's word on
 * what it is. */
static bool choose_game(struct cartridge *c, enum table_search search, struct error *doubt, struct error *err)
{
	const struct game *first = NULL;
	for (const struct game *const *game = games; *game; game++) {
		struct error refusal;
		if ((*game)->console != c->console)
			continue;
		if (!scan_as(c, *game, search, err))
			return false;
		if (!(*game)->recognises || (*game)->recognises(&c->rom, &c->scan.tables, &refusal)) {
			doubt->text[0] = '\0';
			return true;
		}
		if (!first) {
			first = *game;
			*doubt = refusal;
		}
	}
	return !first || c->game == first || scan_as(c, first, search, err);
}

static bool take_row(struct cartridge *c, const struct tablemap_row *row, struct error *err)
{
	const struct game_tables *tables = c->game->tables;
	unsigned id = 0;
	while (id < tables->count && strcasecmp(tables->names[id], row->name) != 0)
		id++;
	if (id == tables->count)
		return error_set(err, "no table is named \"%s\"; onsoku-map(5) lists them", row->name);
	struct table *table = &c->scan.tables.row[id];
	*table = (struct table){ row->at, row->count, "map" };
	return !tables->measure || tables->measure(table, id, &c->rom, err);
}

static bool read_map(struct cartridge *c, const char *path, bool *has_rows, struct error *err)
{
	struct lines in;
	struct tablemap_row row;
	enum read_result result = lines_open(&in, path, err) ? READ_OK : READ_FAILED;
	while (result == READ_OK && (result = tablemap_next(&in, c->console, &row, err)) == READ_OK) {
		*has_rows = true;
		if (!take_row(c, &row, err)) {
			error_prefix(err, "line %lu", in.number);
			result = READ_FAILED;
		}
	}
	lines_close(&in);
	return result == READ_END || error_prefix(err, "%s", input_name(path));
}

bool cartridge_identify(struct cartridge *c, const char *map_path, enum table_search search,
                        struct error *err)
{
	struct error doubt = { "" };
	bool has_rows = false;
	if (map_path && strcmp(map_path, "-") == 0 && strcmp(c->path, "-") == 0)
		return error_set(err, "standard input cannot be both the ROM and the table map");
	if (!choose_game(c, search, &doubt, err) || (map_path && !read_map(c, map_path, &has_rows, err)))
		return false;
	if (!doubt.text[0] || has_rows)
		return true;
	c->game = NULL;
	return error_set(err, "%s: %s", c->name, doubt.text);
}

bool cartridge_open(struct cartridge *c, const char *path, const char *map_path, struct error *err)
{
	return cartridge_read(c, path, err) && cartridge_identify(c, map_path, TABLES_QUICKLY, err);
}

void cartridge_guess_game(struct cartridge *c)
{
	const struct game *first = NULL;
	size_t count = 0;
	struct error ignored;
	for (const struct game *const *game = games; *game; game++)
		if ((*game)->console == c->console && count++ == 0)
			first = *game;
	if (count == 1 || !cartridge_identify(c, NULL, TABLES_QUICKLY, &ignored))
		c->game = first;
}

bool cartridge_load(struct cartridge *c, struct error *err)
{
	if (!cartridge_offers(c, c->game->rules, "rules to play by", err))
		return false;
	c->data = c->game->rules->load(&c->rom, &c->scan.tables, err);
	return c->data || error_prefix(err, "%s", c->name);
}

void cartridge_close(struct cartridge *c)
{
	if (c->data && c->game->rules->unload)
		c->game->rules->unload(c->data);
	c->data = NULL;
	rom_close(&c->rom);
}

bool cartridge_offers(const struct cartridge *c, const void *part, const char *what, struct error *err)
{
	return game_offers(c->game, part, what, err) || error_prefix(err, "%s", c->name);
}
