/* Chooses among the song tables of a ROM. */
#include "gba/sound/music.h"

#include <stdlib.h>
#include <string.h>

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
	*bank = has_own && !table ? known->bank : banks[table ? table - 1 : 0];
	if (!table && count > 1)
		name_tables(request, banks, count, bank->songs_at);
	return true;
}

static void name_null_slots(const struct music_request *request, const struct mp2k_bank *bank)
{
	char text[256] = "song table: skipping null slots:";
	const size_t room = sizeof text - sizeof " 4094-4095 ...";
	size_t start = strlen(text), len = start;
	for (size_t first = 0, end; first < bank->song_count; first = end + 1) {
		for (end = first; end < bank->song_count && mp2k_slot_is_null(bank, end);)
			end++;
		if (end == first)
			continue;
		if (len >= room) {
			snprintf(text + len, sizeof text - len, " ...");
			break;
		}
		len += (size_t)snprintf(text + len, sizeof text - len, " %zu", first);
		if (end > first + 1)
			len += (size_t)snprintf(text + len, sizeof text - len, "-%zu", end - 1);
	}
	if (len > start)
		request->note(request->context, text);
}

static uint32_t choose_mode(const struct music_request *request, const struct mp2k_bank *bank, bool is_known)
{
	uint32_t mode = (uint32_t)request->option[MP2K_OPTION_MODE];
	if (mode)
		return mode;
	if (is_known)
		return mp2k_find_mode(request->rom, bank->players_at);
	if (mp2k_guess_mode(request->rom, bank->players_at, &mode))
		return mode;
	const struct console_rate *frames = &gba_console.rate;
	double hertz = (double)mp2k_decode_mode(mode).frame_samples * frames->refreshes / frames->seconds;
	char text[192];
	snprintf(text, sizeof text,
	         "the driver's start-up code is not recognised, so its mode is a guess: %.0f Hz, as with "
	         "-D 0x%06X; songrender(1) lists the other rates",
	         hertz, mode);
	request->note(request->context, text);
	return mode;
}

bool mp2k_open_album(struct music_album *album, const struct music_request *request,
                     const struct mp2k_known *known, struct error *err)
{
	struct mp2k_bank bank;
	if (!choose_bank(&bank, request, known, err))
		return false;
	bool is_known = known->title != NULL;
	name_null_slots(request, &bank);
	bank.mode = choose_mode(request, &bank, is_known);
	bank.forwards_only = is_known ? known->bank.forwards_only : mp2k_mixer_is_early(request->rom);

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
