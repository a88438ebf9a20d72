/* The driver's rows of a table map: a scan fills them in, and opening a bank obeys them. */
#include <string.h>

#include "md/smps/bank.h"

enum row { ROW_DRIVER, ROW_SONGS, ROW_EFFECTS, ROW_CHANT, ROWS };

static const char *const row_names[ROWS] = { "sounddriver", "songs", "effects", "chant" };

/* The game's number for a row; its count of tables if it has no such row. */
static size_t id_of(const struct smps_game *game, enum row row)
{
	size_t id = 0;
	while (id < game->table_count && strcmp(game->table_names[id], row_names[row]) != 0)
		id++;
	return id;
}

/* NULL if the map does not have it. */
static const struct table *given(const struct smps_game *game, const struct table_map *tables, enum row row)
{
	size_t id = id_of(game, row);
	return tables && id < game->table_count && tables->row[id].how ? &tables->row[id] : NULL;
}

/* A row's ROM offset, or 0 for a list that lies inside compressed data. */
static size_t offset_of(const struct smps_source *source, enum smps_version version, enum row row)
{
	const struct smps_layout *at = &source->at;
	if (row == ROW_DRIVER || row == ROW_CHANT)
		return row == ROW_DRIVER ? source->driver.at : at->chant;
	uint32_t address = row == ROW_SONGS ? at->songs : at->effects;
	if (version == SMPS_SONIC1)
		return address;
	if (version == SMPS_SONIC3)
		return source->is_plain ? source->driver.at + address : 0;
	return row == ROW_SONGS ? at->song_window[1] : at->effect_window + address % Z80_WINDOW;
}

static void move_list(struct smps_source *source, enum smps_version version, enum row row, size_t offset)
{
	struct smps_layout *at = &source->at;
	uint32_t *address = row == ROW_SONGS ? &at->songs : &at->effects, to = (uint32_t)offset;
	if (version == SMPS_SONIC1) {
		*address = to;
	} else if (version == SMPS_SONIC3) {
		if (source->is_plain)
			*address = to - (uint32_t)source->driver.at;
	} else if (row == ROW_SONGS) {
		at->song_window[1] = to;
	} else {
		at->effect_window = to - to % Z80_WINDOW;
		at->effects = Z80_WINDOW + to % Z80_WINDOW;
	}
}

static bool find_source(struct smps_source *source, const struct smps_game *game, const struct rom *rom,
                        const struct table_map *tables, struct error *err)
{
	const struct table *driver = given(game, tables, ROW_DRIVER);
	memset(source, 0, sizeof(*source));
	if (driver) {
		source->driver.at = driver->at;
		source->driver.size = driver->count;
	}
	return smps_find(source, game->dialect, rom, err);
}

void smps_find_tables(const struct smps_game *game, const struct rom *rom, struct table_map *tables)
{
	struct smps_source source;
	struct error ignored; /* opening the bank names the cause */
	bool lacks_one = false;
	for (enum row row = 0; row < ROWS; row++)
		lacks_one |= !given(game, tables, row);
	if (!lacks_one || !find_source(&source, game, rom, tables, &ignored))
		return;
	const struct smps_dialect *dialect = game->dialect;
	const size_t counts[ROWS] = { source.driver.size, dialect->song_count, dialect->effect_count,
		                      source.at.chant_length };
	for (enum row row = 0; row < ROWS; row++) {
		size_t id = id_of(game, row), at = offset_of(&source, dialect->version, row);
		if (id < game->table_count && !tables->row[id].how && at != 0 && at < rom->size)
			tables->row[id] = (struct table){ at, counts[row], "routine" };
	}
}

struct smps_bank *smps_open(const struct smps_game *game, const struct rom *rom,
                            const struct table_map *tables, struct error *err)
{
	struct smps_source source;
	if (!find_source(&source, game, rom, tables, err))
		return NULL;
	for (enum row row = ROW_SONGS; row <= ROW_EFFECTS; row++) {
		const struct table *list = given(game, tables, row);
		if (list)
			move_list(&source, game->dialect->version, row, list->at);
	}
	const struct table *chant = given(game, tables, ROW_CHANT);
	if (chant) {
		source.at.chant = (uint32_t)chant->at;
		source.at.chant_length = (uint32_t)chant->count;
	}
	return smps_load(&source, game->dialect, rom, err);
}
