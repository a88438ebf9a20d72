/* Sonic Rush as the tools see it. */
#include "nds/console.h"
#include "nds/sound/music.h"
#include "rush/boost.h"
#include "rush/extract.h"
#include "rush/game.h"
#include "rush/tables.h"

static bool open_album(struct music_album *album, const struct music_request *request, struct error *err)
{
	bool ok = nds_open_album(album, request, &request->tables->row[RUSH_TABLE_SOUNDS], err);
	album->artist = "Sega";
	return ok;
}

static const struct game_assets assets = { .extract = rush_extract };
static const struct game_music music = { &sdat_music_driver, open_album };
static const struct game_boost boost = { .lend = rush_lend_boost };

const struct game rush_game = {
	.id = "rush",
	.name = "Sonic Rush",
	.console = &nds_console,
	.tables = &rush_tables,
	.recognises = rush_recognises,
	.assets = &assets,
	.music = &music,
	.boost = &boost,
};
