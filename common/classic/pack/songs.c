/* songs/XX-name.mid: a MIDI file in place of the song with that number, which is in hexadecimal. */
#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <strings.h>

#include "classic/pack/packer.h"
#include "io/nearest.h"
#include "io/source.h"
#include "md/music/import.h"
#include "md/music/store.h"

static int is_midi(const struct dirent *entry)
{
	return entry->d_name[0] != '.' && strcasecmp(ending_in_path(entry->d_name), ".mid") == 0;
}

struct songs {
	struct score scores[SMPS_IDS];
	char paths[SMPS_IDS][PATH_MAX + NAME_MAX + 1];
};

static bool read_song(struct songs *songs, const struct smps_bank *bank, const char *folder, const char *name,
                      struct error *err)
{
	bool has_number = isxdigit((unsigned char)name[0]) && isxdigit((unsigned char)name[1]) &&
	                  !isalnum((unsigned char)name[2]);
	unsigned id = has_number ? (unsigned)strtoul(name, NULL, 16) : 0;
	struct score *score = &songs->scores[id];
	char *path = songs->paths[id];
	snprintf(path, sizeof songs->paths[id], "%s/%s", folder, name);
	if (score->path)
		return error_set(err, "%s: another file is song %02X too", path, id);
	score->path = path;
	struct midi_song song;
	bool ok = midi_load(&song, path, err) &&
	          (smps_import(score, bank, id, &song, err) || error_prefix(err, "%s", path));
	midi_song_free(&song);
	return ok;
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
		ok = read_song(songs, bank, folder, entries[i]->d_name, p->err);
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
	int count = scandir(folder, &entries, is_midi, alphasort);
	if (count < 0)
		return error_from_errno(p->err) || error_prefix(p->err, "%s", folder);
	bool ok = !count || pack_files(p, folder, entries, count);
	for (int i = 0; i < count; i++)
		free(entries[i]);
	free(entries);
	return ok;
}
