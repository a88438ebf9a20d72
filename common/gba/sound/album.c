/* Chooses among the song tables of a ROM. */
#include "gba/sound/music.h"

#include <stdlib.h>

#include "gba/console.h"

enum { MAX_TABLES = 64 };

static void name_tables(const struct music_request *request, const struct mp2k_bank *banks, size_t count,
                        size_t used)
{
	for (size_t i = 0; i < count; i++) {
		char text[128];
		snprintf(text, sizeof text, "song table at 0x%06zX, %zu slots: -b %zu%s", banks[i].songs_at,
		         banks[i].song_count, i + 1, banks[i].songs_at == used ? " (in use)" : "");
		request->note(request->context, text);
	}
}

static bool choose_bank(struct mp2k_bank *bank, const struct music_request *request,
                        const struct mp2k_known *known, struct error *err)
{
	struct mp2k_bank banks[MAX_TABLES];
	size_t table = (size_t)request->option[MP2K_OPTION_TABLE], count = 0;
	bool has_own = known->bank.song_count > 0;

	if (!has_own || table || request->lists)
		count = mp2k_find_banks(request->rom, banks, MAX_TABLES);
	if (!has_own && !count) {
		error_write(err, "found no song table; the game may not use the MP2K sound driver");
		if (known->explain_missing)
			known->explain_missing(request->rom, "songs", err);
		return false;
	}
	if (table > count)
		return error_set(err, "has no song table %zu, only %zu", table, count);
	if (has_own && !table) {
		*bank = known->bank;
		bank->mode = mp2k_find_mode(request->rom, bank->players_at);
	} else {
		*bank = banks[table ? table - 1 : 0];
	}
	if (!table && count > 1)
		name_tables(request, banks, count, bank->songs_at);
	return true;
}

bool mp2k_open_album(struct music_album *album, const struct music_request *request,
                     const struct mp2k_known *known, struct error *err)
{
	struct mp2k_bank bank;
	if (!choose_bank(&bank, request, known, err))
		return false;
	if (request->option[MP2K_OPTION_MODE])
		bank.mode = (uint32_t)request->option[MP2K_OPTION_MODE];

	struct mp2k_album *own = malloc(sizeof *own);
	if (!own)
		return error_from_errno(err);
	*own = (struct mp2k_album){ .bank = bank, .clean = request->option[MP2K_OPTION_CLEAN] };
	*album = (struct music_album){ .bank = own,
		                       .slots = (unsigned)bank.song_count,
		                       .rate = gba_console.rate,
		                       .title = bank.songs_at == known->bank.songs_at ? known->title : NULL };
	return true;
}

static bool open_any_game(struct music_album *album, const struct music_request *request, struct error *err)
{
	return mp2k_open_album(album, request, &(struct mp2k_known){ 0 }, err);
}

const struct game_music gba_music = { .driver = &mp2k_music_driver, .open = open_any_game };
