#include "album.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/cli.h"
#include "io/lines.h"

enum { NAME_SIZE = 128, HEX_DIGITS = 2 };

/* The game's own, or for a game that we do not know, its console's. */
static const struct game_music *find_music(struct cartridge *c, const struct options *o, struct error *err)
{
	if (!cartridge_read(c, o->rom, err))
		return NULL;
	if (cartridge_identify(c, o->map, TABLES_QUICKLY, err))
		return cartridge_offers(c, c->game->music, "music", err) ? c->game->music : NULL;
	return c->game || o->map ? NULL : c->console->music;
}

static void note(void *options, const char *text)
{
	const struct options *o = options;
	cli_warn("%s: %s", o->rom, text);
}

bool album_open(struct album *album, struct options *o, struct error *err)
{
	struct cartridge *c = &album->cartridge;
	const struct game_music *music = find_music(c, o, err);
	if (!music)
		return false;

	struct music_request request = { .rom = &c->rom,
		                         .tables = c->game ? &c->scan.tables : NULL,
		                         .lists = o->list,
		                         .context = o,
		                         .note = note };
	album->driver = music->driver;
	options_fit(o, album->driver, request.option);
	return music->open(&album->songs, &request, err) || error_prefix(err, "%s", o->rom);
}

void album_close(struct album *album)
{
	free(album->songs.bank);
	cartridge_close(&album->cartridge);
}

const char *album_title(const struct album *album, unsigned song)
{
	const struct music_album *songs = &album->songs;
	const char *title = songs->title ? songs->title(song) : NULL;
	return title || !songs->label ? title : songs->label(songs, song);
}

struct song_label album_number(const struct album *album, unsigned song)
{
	struct song_label label;
	snprintf(label.text, sizeof label.text, album->driver->hex_numbers ? "%02x" : "%u", song);
	return label;
}

struct song_label album_file_name(const struct album *album, unsigned song)
{
	const char *title = album_title(album, song);
	struct song_label name;
	snprintf(name.text, sizeof name.text, album->driver->hex_numbers ? "%02x%s%s" : "%03u%s%s", song,
	         title ? "-" : "", title ? title : "");
	for (char *c = name.text; *c; c++)
		*c = isalnum((unsigned char)*c) ? (char)tolower((unsigned char)*c) : '-';
	return name;
}

static bool is_empty(const struct album *album, unsigned number)
{
	struct music_song song;
	struct error ignored;
	return album->driver->read_song(&album->songs, number, &song, &ignored) && !song.track_count;
}

/* A hex id is 8a, $8A or 0x8A. A longer word of hex letters, such as "fade", is a name. */
static bool find_by_number(const struct album *album, const char *word, int64_t *number)
{
	if (album->driver->hex_numbers) {
		const char *digits = word + (word[0] == '$');
		size_t len = strspn(digits, "0123456789abcdefABCDEF");
		if (len > 0 && len <= HEX_DIGITS && !digits[len]) {
			*number = strtol(digits, NULL, 16);
			return true;
		}
	}
	return lines_number(word, 0, INT32_MAX, number);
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
	for (unsigned i = 0; i < album->songs.slots && *wanted; i++) {
		if (!album_title(album, i) || is_empty(album, i) ||
		    !has_words(squeeze(title, album_title(album, i)), name))
			continue;
		*number = i;
		if (strcmp(title, wanted) == 0)
			return true;
		size_t len = strlen(matches);
		snprintf(matches + len, sizeof matches - len, "%s%s (%s)", count++ ? ", " : "",
		         album_number(album, i).text, album_title(album, i));
	}
	if (count == 0)
		return error_set(err, "no song is called \"%s\"; -l lists them", name);
	return count == 1 || error_set(err, "\"%s\" could be song %s", name, matches);
}

bool album_choose(struct album *album, const struct options *o, struct error *err)
{
	for (unsigned i = 0; i < album->songs.slots && o->song_count == 0; i++)
		album->chosen[i] = !is_empty(album, i);
	for (size_t i = 0; i < o->song_count; i++) {
		int64_t number;
		if (!find_by_number(album, o->songs[i], &number) &&
		    !find_by_name(album, o->songs[i], &number, err))
			return error_prefix(err, "%s", o->rom);
		if ((size_t)number >= album->songs.slots)
			return error_set(err, "%s: has no song %s; the last slot is %s", o->rom, o->songs[i],
			                 album_number(album, album->songs.slots - 1).text);
		if (is_empty(album, (unsigned)number) && !o->log)
			return error_set(err, "%s: song %s is an empty slot; -l lists the songs", o->rom,
			                 o->songs[i]);
		album->chosen[number] = true;
	}
	return true;
}
