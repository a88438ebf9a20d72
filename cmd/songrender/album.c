#include "album.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/cli.h"
#include "io/lines.h"

enum { NAME_SIZE = 128, MATCHES_SIZE = 512, HEX_DIGITS = 2 };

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
	if (!music->open(&album->songs, &request, err))
		return error_prefix(err, "%s", o->rom);
	if (c->console->label)
		album->label = c->console->label(&c->rom);
	album->name = o->album                ? o->album
	              : c->game               ? c->game->name
	              : album->label.title[0] ? album->label.title
	                                      : NULL;
	album->artist = o->artist ? o->artist : album->songs.artist;
	return true;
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

struct song_label album_full_title(const struct album *album, unsigned song)
{
	const char *known = album_title(album, song);
	struct song_label title;
	snprintf(title.text, sizeof title.text, "%s%.56s", known ? "" : "Song ",
	         known ? known : album_number(album, song).text);
	return title;
}

struct song_label album_file_name(const struct album *album, unsigned song, unsigned place)
{
	const char *title = album_title(album, song);
	struct song_label name;
	if (place)
		snprintf(name.text, sizeof name.text, album->chosen_count < 100 ? "%02u-%.52s" : "%03u-%.52s",
		         place, album_full_title(album, song).text);
	else
		snprintf(name.text, sizeof name.text, album->driver->hex_numbers ? "%02x%s%s" : "%03u%s%s",
		         song, title ? "-" : "", title ? title : "");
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

static bool is_here(const struct album *album, unsigned number, struct error *err)
{
	struct music_song song = { 0 };
	struct error ignored;
	if (!album->driver->read_song(&album->songs, number, &song, &ignored) || !song.elsewhere)
		return true;
	return error_set(err, "song %s (%s) is %s", album_number(album, number).text,
	                 album_full_title(album, number).text, song.elsewhere);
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

static bool has_title(const struct album *album, unsigned song)
{
	return album->songs.title && album->songs.title(song);
}

/* How many songs fit, among those with titles or those with labels; 1 if one has just that name. */
static unsigned match_name(const struct album *album, const char *name, bool titled, int64_t *number,
                           char matches[MATCHES_SIZE])
{
	char wanted[NAME_SIZE], title[NAME_SIZE];
	unsigned count = 0;

	squeeze(wanted, name);
	for (unsigned i = 0; i < album->songs.slots && *wanted; i++) {
		if (!album_title(album, i) || has_title(album, i) != titled || is_empty(album, i) ||
		    !has_words(squeeze(title, album_title(album, i)), name))
			continue;
		*number = i;
		if (strcmp(title, wanted) == 0)
			return 1;
		size_t len = strlen(matches);
		snprintf(matches + len, MATCHES_SIZE - len, "%s%s (%s)", count++ ? ", " : "",
		         album_number(album, i).text, album_title(album, i));
	}
	return count;
}

static bool find_by_name(const struct album *album, const char *name, int64_t *number, struct error *err)
{
	char matches[MATCHES_SIZE] = "";
	unsigned count = match_name(album, name, true, number, matches);
	if (count == 0)
		count = match_name(album, name, false, number, matches);
	for (unsigned i = 0; count == 0 && i < album->songs.slots; i++) {
		char title[NAME_SIZE];
		if (*squeeze(title, name) && has_title(album, i) &&
		    has_words(squeeze(title, album_title(album, i)), name) && !is_here(album, i, err))
			return false;
	}
	if (count == 0)
		return error_set(err, "no song is called \"%s\"; -l lists them", name);
	return count == 1 || error_set(err, "\"%s\" could be song %s", name, matches);
}

/* Two numbers with a hyphen between them, the lower first. */
static bool find_range(const struct album *album, const char *word, int64_t *first, int64_t *last)
{
	char copy[NAME_SIZE], *rest = copy;
	snprintf(copy, sizeof copy, "%s", word);
	const char *start = strsep(&rest, "-");
	return rest && find_by_number(album, start, first) && find_by_number(album, rest, last) &&
	       *first <= *last;
}

/* Empty slots are left out. */
static void choose_range(struct album *album, bool taken[MUSIC_MAX_SONGS], int64_t first, int64_t last)
{
	for (int64_t i = first; i <= last && i < album->songs.slots; i++) {
		if (!taken[i] && !is_empty(album, (unsigned)i))
			album->chosen[album->chosen_count++] = (uint16_t)i;
		taken[i] = true;
	}
}

static bool choose_word(struct album *album, const struct options *o, const char *word,
                        bool taken[MUSIC_MAX_SONGS], struct error *err)
{
	int64_t first, last;
	bool is_range = find_range(album, word, &first, &last);
	if (!is_range && !find_by_number(album, word, &first) && !find_by_name(album, word, &first, err))
		return false;
	if ((size_t)first >= album->songs.slots)
		return error_set(err, "has no song %s; the last slot is %s", word,
		                 album_number(album, album->songs.slots - 1).text);
	if (is_range && !o->to_folder && !o->list)
		return error_set(err, "%s is a range of songs, whose files need a folder after -o", word);
	if (!is_range && !is_here(album, (unsigned)first, err))
		return false;
	last = is_range ? last : first;
	while (first <= last && first < album->songs.slots && is_empty(album, (unsigned)first) && !o->log)
		first++;
	if (first > last || first == album->songs.slots)
		return error_set(err,
		                 is_range ? "songs %s are empty slots; -l lists the songs"
		                          : "song %s is an empty slot; -l lists the songs",
		                 word);
	if (o->log)
		album->chosen[album->chosen_count++] = (uint16_t)first;
	else
		choose_range(album, taken, first, last);
	return true;
}

static int by_number(const void *a, const void *b)
{
	return *(const uint16_t *)a - *(const uint16_t *)b;
}

bool album_choose(struct album *album, const struct options *o, struct error *err)
{
	bool taken[MUSIC_MAX_SONGS] = { 0 };
	if (o->song_count == 0)
		choose_range(album, taken, 0, album->songs.slots);
	for (size_t i = 0; i < o->song_count; i++)
		if (!choose_word(album, o, o->songs[i], taken, err))
			return error_prefix(err, "%s", o->rom);
	if (!o->is_album)
		qsort(album->chosen, album->chosen_count, sizeof *album->chosen, by_number);
	return true;
}
