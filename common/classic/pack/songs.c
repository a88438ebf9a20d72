/* songs/XX-name.mid and songs/XX-name.tempo: a MIDI file in place of the song with that number, which is in
 * hexadecimal, or a new tempo for it. */
#include <ctype.h>
#include <dirent.h>
#include <math.h>
#include <stdlib.h>

#include "classic/pack/packer.h"
#include "io/edits.h"
#include "io/lines.h"
#include "io/nearest.h"
#include "io/source.h"
#include "md/music/import.h"
#include "md/music/store.h"
#include "md/music/tempo.h"

enum { MOST_BEATS = 1000 };

static int is_song(const struct dirent *entry)
{
	return entry->d_name[0] != '.' &&
	       (path_has_ending(entry->d_name, ".mid") || path_has_ending(entry->d_name, ".tempo"));
}

struct songs {
	struct score scores[SMPS_IDS];
	char paths[SMPS_IDS][PATH_MAX + NAME_MAX + 1];
};

static bool import_midi(struct score *score, const struct smps_bank *bank, unsigned id, const char *path,
                        struct error *err)
{
	struct midi_song song;
	score->path = path;
	bool ok = midi_load(&song, path, err) &&
	          (smps_import(score, bank, id, &song, err) || error_prefix(err, "%s", path));
	midi_song_free(&song);
	return ok;
}

static bool read_beats(const char *path, int64_t *beats, struct error *err)
{
	struct lines in;
	enum read_result got = lines_open(&in, path, err) ? READ_OK : READ_FAILED;
	*beats = 0;
	while (got == READ_OK && (got = lines_next(&in, err)) == READ_OK) {
		char *word = NULL;
		size_t count = lines_split(in.text, &word, 1);
		if (count && (count > 1 || *beats || !lines_number(word, 1, MOST_BEATS, beats))) {
			lines_fail(&in, err, "a tempo is one whole number of beats a minute, from 1 to %d",
			           MOST_BEATS);
			got = READ_FAILED;
		}
	}
	lines_close(&in);
	return got == READ_END && (*beats || error_set(err, "it has no tempo"));
}

static bool set_tempo(struct classic_packer *p, const struct smps_bank *bank, unsigned id, const char *path)
{
	int64_t asked = 0;
	bool ok = read_beats(path, &asked, p->err);
	double beats = (double)asked;
	if (!ok || !smps_set_tempo(&p->image, bank, id, &beats, p->err))
		return error_prefix(p->err, "%s", path);
	if (lround(beats) != asked)
		edits_remark("%s: the driver's nearest tempo to %d is %.1f", path, (int)asked, beats);
	return true;
}

static bool read_song(struct classic_packer *p, struct songs *songs, const struct smps_bank *bank,
                      const char *folder, const char *name)
{
	const struct smps_dialect *dialect = bank->dialect;
	bool has_number = isxdigit((unsigned char)name[0]) && isxdigit((unsigned char)name[1]) &&
	                  !isalnum((unsigned char)name[2]);
	unsigned id = has_number ? (unsigned)strtoul(name, NULL, 16) : 0;
	char *path = songs->paths[id];
	bool is_taken = *path;
	snprintf(path, sizeof songs->paths[id], "%s/%s", folder, name);
	if (is_taken)
		return error_set(p->err, "%s: another file is song %02X too", path, id);
	if (smps_kind_of(bank, id) != SMPS_SONG)
		return error_set(p->err, "%s: its name must start with a song's number, from %02X to %02X",
		                 path, dialect->first_song, dialect->first_song + dialect->song_count - 1);
	const char *elsewhere = smps_song_elsewhere(bank, id);
	if (elsewhere)
		return error_set(p->err, "%s: song %02X is %s", path, id, elsewhere);
	return path_has_ending(name, ".mid") ? import_midi(&songs->scores[id], bank, id, path, p->err)
	                                     : set_tempo(p, bank, id, path);
}

static bool pack_files(struct classic_packer *p, const char *folder, struct dirent **entries, int count)
{
	const struct smps_game game = { p->game->driver, p->game->song_tables->names,
		                        p->game->song_tables->count, NULL };
	struct smps_bank *bank = smps_open(&game, p->base.rom, p->base.tables, p->err);
	if (!bank)
		return error_prefix(p->err, "%s: the base", folder);
	struct songs *songs = calloc(1, sizeof *songs);
	bool ok = songs || error_from_errno(p->err);
	for (int i = 0; ok && i < count; i++)
		ok = read_song(p, songs, bank, folder, entries[i]->d_name);
	ok = ok && smps_store(&p->image, bank, songs->scores, p->err);
	for (size_t id = 0; songs && id < SMPS_IDS; id++)
		score_free(&songs->scores[id]);
	free(songs);
	free(bank);
	return ok;
}

bool classic_pack_songs(struct classic_packer *p, const char *dir)
{
	char folder[PATH_MAX];
	struct dirent **entries = NULL;
	if (!source_exists(folder, dir, "/songs"))
		return true;
	source_announce(folder, ".mid", false);
	source_announce(folder, ".tempo", false);
	int count = scandir(folder, &entries, is_song, alphasort);
	if (count < 0)
		return error_from_errno(p->err) || error_prefix(p->err, "%s", folder);
	bool ok = !count || pack_files(p, folder, entries, count);
	for (int i = 0; i < count; i++)
		free(entries[i]);
	free(entries);
	return ok;
}
