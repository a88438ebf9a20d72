/* songs/XX-name.mid: a MIDI file in place of the song with that number, which is in hexadecimal. */
#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <strings.h>

#include "classic/pack/packer.h"
#include "io/nearest.h"
#include "io/source.h"
#include "md/music/import.h"

static int is_midi(const struct dirent *entry)
{
	return entry->d_name[0] != '.' && strcasecmp(ending_in_path(entry->d_name), ".mid") == 0;
}

static bool pack_song(struct classic_packer *p, const struct smps_bank *bank, const char *path,
                      bool is_taken[SMPS_IDS])
{
	const char *name = name_in_path(path);
	bool has_number = isxdigit((unsigned char)name[0]) && isxdigit((unsigned char)name[1]) &&
	                  !isalnum((unsigned char)name[2]);
	unsigned id = has_number ? (unsigned)strtoul(name, NULL, 16) : 0;
	if (is_taken[id])
		return error_set(p->err, "%s: another file is song %02X too", path, id);
	is_taken[id] = true;
	struct midi_song song;
	bool ok = midi_load(&song, path, p->err) &&
	          (smps_import(&p->image, bank, id, &song, path, p->err) || error_prefix(p->err, "%s", path));
	midi_song_free(&song);
	return ok;
}

bool classic_pack_songs(struct classic_packer *p, const char *dir)
{
	const struct smps_game game = { &smps_sonic1, p->game->song_tables->names,
		                        p->game->song_tables->count, NULL };
	char folder[PATH_MAX], path[PATH_MAX + NAME_MAX + 1];
	struct dirent **entries = NULL;
	if (!source_exists(folder, dir, "/songs"))
		return true;
	source_announce(folder, ".mid", false);
	int count = scandir(folder, &entries, is_midi, alphasort);
	if (count < 0)
		return error_from_errno(p->err) || error_prefix(p->err, "%s", folder);
	struct smps_bank *bank = count ? smps_open(&game, p->base.rom, p->base.tables, p->err) : NULL;
	bool ok = bank || !count || error_prefix(p->err, "%s: the base", folder), is_taken[SMPS_IDS] = { 0 };
	for (int i = 0; i < count; i++) {
		snprintf(path, sizeof path, "%s/%s", folder, entries[i]->d_name);
		ok = ok && pack_song(p, bank, path, is_taken);
		free(entries[i]);
	}
	free(entries);
	free(bank);
	return ok;
}
