#include "album.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "advance/audio/audio.h"
#include "base/cli.h"
#include "io/lines.h"
#include "io/romfile.h"
#include "scan/cartridge.h"

enum { MAX_TABLES = 64, NAME_SIZE = 128 };

static void name_other_tables(const char *path, const struct mp2k_bank *banks, size_t count, size_t used)
{
	for (size_t i = 0; i < count && count > 1; i++)
		cli_warn("%s: song table at 0x%06zX, %zu slots: -b %zu%s", path, banks[i].songs_at,
		         banks[i].song_count, i + 1, banks[i].songs_at == used ? " (in use)" : "");
}

/* Sonic Advance's own table, or the one that the map names, comes first; then any game's. */
bool album_open(struct album *album, const struct options *o, struct error *err)
{
	static struct cartridge c;
	struct mp2k_bank known = { 0 }, banks[MAX_TABLES];

	if (!cartridge_read(&c, o->rom, err))
		return false;
	album->rom = c.rom;
	bool our_game = cartridge_identify(&c, o->map, TABLES_QUICKLY, err);
	struct table_map tables = c.scan.tables;
	if (our_game)
		known = adv_audio_bank(&album->rom, &tables);
	else if (o->map)
		return false;

	size_t count = !known.song_count || o->table || o->list
	                       ? mp2k_find_banks(&album->rom, banks, MAX_TABLES)
	                       : 0;
	if (!known.song_count && !count && our_game)
		return adv_tables_missing(&album->rom, "songs", err) || error_prefix(err, "%s", o->rom);
	if (!known.song_count && !count)
		return error_set(err, "%s: found no song table; the game may not use the MP2K sound driver",
		                 o->rom);
	if (o->table > count)
		return error_set(err, "%s: has no song table %u, only %zu", o->rom, o->table, count);
	if (known.song_count && !o->table) {
		album->bank = known;
		album->bank.mode = mp2k_find_mode(&album->rom, known.players_at);
	} else {
		album->bank = banks[o->table ? o->table - 1 : 0];
	}
	if (!o->table)
		name_other_tables(o->rom, banks, count, album->bank.songs_at);
	if (o->mode)
		album->bank.mode = o->mode;
	album->has_titles = album->bank.songs_at == known.songs_at && tables.row[ADV_TABLE_SPRITES].how;
	return true;
}

const char *album_title(const struct album *album, unsigned song)
{
	return album->has_titles ? adv_song_title(song) : NULL;
}

static bool is_empty(const struct album *album, unsigned number)
{
	struct mp2k_song song;
	struct error ignored;
	return mp2k_read_song(&album->bank, number, &song, &ignored) && !song.track_count;
}

/* Keeps letters and digits only, in lower case. */
static const char *squeeze(char out[NAME_SIZE], const char *text)
{
	size_t len = 0;
	for (; *text && len < NAME_SIZE - 1; text++)
		if (isalnum((unsigned char)*text))
			out[len++] = (char)tolower((unsigned char)*text);
	out[len] = '\0';
	return out;
}

/* Whether the squeezed `title` holds each word of `name`, in order. */
static bool has_words(const char *title, const char *name)
{
	char words[NAME_SIZE], word[NAME_SIZE];
	snprintf(words, sizeof words, "%s", name);
	for (char *rest = words; rest && title;) {
		title = strstr(title, squeeze(word, strsep(&rest, " -_")));
		title = title ? title + strlen(word) : NULL;
	}
	return title;
}

static bool find_by_name(const struct album *album, const char *name, int64_t *number, struct error *err)
{
	char wanted[NAME_SIZE], title[NAME_SIZE], matches[512] = "";
	unsigned count = 0;

	squeeze(wanted, name);
	for (unsigned i = 0; i < album->bank.song_count && *wanted; i++) {
		if (!album_title(album, i) || is_empty(album, i) ||
		    !has_words(squeeze(title, album_title(album, i)), name))
			continue;
		*number = i;
		if (strcmp(title, wanted) == 0)
			return true;
		size_t len = strlen(matches);
		snprintf(matches + len, sizeof matches - len, "%s%u (%s)", count++ ? ", " : "", i,
		         album_title(album, i));
	}
	if (count == 0)
		return error_set(err, "no song is called \"%s\"; -l lists them", name);
	return count == 1 || error_set(err, "\"%s\" could be song %s", name, matches);
}

bool album_choose(struct album *album, const struct options *o, struct error *err)
{
	for (unsigned i = 0; i < album->bank.song_count && o->song_count == 0; i++)
		album->chosen[i] = !is_empty(album, i);
	for (size_t i = 0; i < o->song_count; i++) {
		int64_t number;
		if (!lines_number(o->songs[i], 0, INT32_MAX, &number) &&
		    !find_by_name(album, o->songs[i], &number, err))
			return error_prefix(err, "%s", o->rom);
		if ((size_t)number >= album->bank.song_count)
			return error_set(err, "%s: has no song %s; the last slot is %zu", o->rom, o->songs[i],
			                 album->bank.song_count - 1);
		if (is_empty(album, (unsigned)number) && o->format < FORMAT_MIX)
			return error_set(err, "%s: song %s is an empty slot; -l lists the songs", o->rom,
			                 o->songs[i]);
		album->chosen[number] = true;
	}
	return true;
}
