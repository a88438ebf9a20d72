#include "gba/sound/text/pack.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "gba/rom.h"
#include "gba/sound/text/packer.h"

enum { MAX_FILES = 4096 /* of one kind */, PATH_SIZE = PATH_MAX + NAME_MAX + 2 };

bool mp2k_parse_number(const struct lines *in, const char *what, const char *word, int low, int high,
                       int *out, struct error *err)
{
	int64_t value = 0;
	bool ok = lines_number(word, low, high, &value);
	*out = (int)value;
	return ok || lines_fail(in, err, "%s must be from %d to %d, not \"%s\"", what, low, high, word);
}

bool mp2k_parse_range(const struct lines *in, const char *what, char *word, int high, int range[2],
                      struct error *err)
{
	char *dash = strchr(word, '-');
	if (dash)
		*dash = '\0';
	return mp2k_parse_number(in, what, word, 0, high, &range[0], err) &&
	       mp2k_parse_number(in, what, dash ? dash + 1 : word, range[0], high, &range[1], err);
}

/* Shorter names first, so that numbers keep their order. */
static int by_name(const struct dirent **a, const struct dirent **b)
{
	int longer = (int)strlen((*a)->d_name) - (int)strlen((*b)->d_name);
	return longer ? longer : strcmp((*a)->d_name, (*b)->d_name);
}

static bool list_files(struct mp2k_files *files, const char *dir, const char *folder, const char *ending,
                       struct error *err)
{
	source_exists(files->folder, dir, folder);
	source_announce(files->folder, ending, false);
	int found = scandir(files->folder, &files->entry, NULL, by_name);
	for (int i = 0; i < found; i++) {
		struct dirent *entry = files->entry[i];
		const char *dot = strrchr(entry->d_name, '.');
		if (entry->d_name[0] != '.' && dot && strcasecmp(dot, ending) == 0)
			files->entry[files->count++] = entry;
		else
			free(entry);
	}
	if (files->count > MAX_FILES)
		return error_set(err, "%s: more than %d files that end in %s", files->folder, MAX_FILES,
		                 ending);
	if (found >= 0 || errno == ENOENT) {
		files->at = calloc(files->count + 1, sizeof *files->at);
		files->sorted = calloc(files->count + 1, sizeof *files->sorted);
	}
	if (!files->at || !files->sorted)
		return error_from_errno(err) || error_prefix(err, "%s", files->folder);
	for (size_t i = 0; i < files->count; i++)
		files->sorted[i] = (struct mp2k_file){ files->entry[i]->d_name, i };
	mp2k_sort_files(files);
	return true;
}

static void free_files(struct mp2k_files *files)
{
	for (size_t i = 0; i < files->count; i++)
		free(files->entry[i]);
	free(files->entry);
	free(files->at);
	free(files->sorted);
}

static bool has_room(const struct mp2k_packer *p, struct error *err)
{
	return !p->image->full || error_set(err, "does not fit in a ROM of %u MiB", ROM_MAX_SIZE >> 20);
}

/* A drum set inside a drum set is the one voice that the driver passes over. There is one slot more than can
 * be named, for the keys that a split leaves out. */
static uint32_t put_silent_group(struct mp2k_packer *p, uint32_t members)
{
	uint32_t at = mp2k_begin_piece(p);
	for (unsigned i = 0; i <= MP2K_GROUP_SLOTS; i++) {
		builder_put_word(p->image, MP2K_VOICE_DRUMS);
		mp2k_mark_pointer(p, p->image->size, true);
		builder_put_word(p->image, members ? members : at);
		builder_put_word(p->image, 0);
	}
	return at;
}

static bool read_samples(struct mp2k_packer *p, struct error *err)
{
	for (size_t i = 0; i < p->samples.count; i++) {
		char path[PATH_SIZE];
		snprintf(path, sizeof path, "%s/%s", p->samples.folder, p->samples.entry[i]->d_name);
		p->samples.at[i] = mp2k_begin_piece(p);
		if (!mp2k_pack_sample(p, path, err) || !has_room(p, err))
			return error_prefix(err, "%s", path);
		p->pieces.piece[p->pieces.count - 1].len =
			ROM_BASE + (uint32_t)p->image->size - p->samples.at[i];
	}
	return true;
}

static bool read_texts(struct mp2k_packer *p, const struct mp2k_files *files, struct error *err)
{
	for (size_t i = 0; i < files->count; i++) {
		char path[PATH_SIZE];
		struct lines in;
		snprintf(path, sizeof path, "%s/%s", files->folder, files->entry[i]->d_name);
		bool ok = lines_open(&in, path, err) && has_room(p, err) &&
		          (files == &p->groups
		                   ? mp2k_pack_group(p, &in, p->image->bytes + (files->at[i] - ROM_BASE), err)
		                   : mp2k_pack_songs(p, &in, err)) &&
		          has_room(p, err);
		lines_close(&in);
		if (!ok)
			return error_prefix(err, "%s", path);
	}
	return true;
}

static bool read_folder(struct mp2k_packer *p, const char *dir, struct error *err)
{
	struct mp2k_files songs = { 0 };
	bool ok = list_files(&p->samples, dir, "/samples", ".wav", err) &&
	          list_files(&p->groups, dir, "/songs", ".voices", err) &&
	          list_files(&songs, dir, "/songs", ".song", err) && read_samples(p, err);
	p->silence = put_silent_group(p, 0);
	for (size_t i = 0; ok && i < p->groups.count; i++)
		p->groups.at[i] = put_silent_group(p, p->silence);
	ok = ok && read_texts(p, &p->groups, err) && read_texts(p, &songs, err);
	free_files(&songs);
	free_files(&p->groups);
	free_files(&p->samples);
	for (size_t i = 0; i < p->slot_count; i++)
		if (!le32(p->slots + i * MP2K_SONG_ENTRY_SIZE))
			memcpy(p->slots + i * MP2K_SONG_ENTRY_SIZE, p->others, sizeof p->others);
	return ok;
}

/* The tables, and the constants by which the driver's code would lead to them. */
static void put_tables(struct mp2k_packer *p, struct mp2k_bank *bank)
{
	enum { PLAYER_MEMORY = 0x02002000, TRACK_MEMORY = 0x02000000, TRACK_SIZE = 80, PLAYER_SIZE = 64 };
	uint32_t empty_song = builder_aligned_pointer(p->image);
	builder_put_word(p->image, 0);
	bank->players_at = p->image->size;
	bank->player_count = MP2K_PLAYERS;
	for (unsigned i = 0; i < MP2K_PLAYERS; i++) {
		builder_put_word(p->image, PLAYER_MEMORY + i * PLAYER_SIZE);
		builder_put_word(p->image, TRACK_MEMORY + i * MP2K_TRACKS * TRACK_SIZE);
		builder_put_word(p->image, MP2K_TRACKS);
	}
	bank->songs_at = p->image->size;
	for (const uint8_t *slot = p->slots; slot < p->slots + p->slot_count * MP2K_SONG_ENTRY_SIZE;
	     slot += MP2K_SONG_ENTRY_SIZE) {
		builder_put_word(p->image, le32(slot) ? le32(slot) : empty_song);
		builder_put_word(p->image, le32(slot + 4));
	}
	builder_put_word(p->image, MP2K_DEFAULT_MODE);
	builder_put_word(p->image, MP2K_PLAYERS);
	builder_put_word(p->image, ROM_BASE + (uint32_t)bank->players_at);
	builder_put_word(p->image, ROM_BASE + (uint32_t)bank->songs_at);
}

bool mp2k_pack(struct builder *image, struct mp2k_bank *bank, const char *dir, struct error *err)
{
	const struct rom before = builder_rom(image);
	size_t table_size = bank->song_count * MP2K_SONG_ENTRY_SIZE;
	struct mp2k_packer p = { .image = image, .slot_count = bank->song_count };
	if (bank->songs_at && !rom_holds(&before, bank->songs_at, table_size))
		return error_set(err, "the song table lies outside the base ROM");
	p.slots = calloc(table_size + 1, 1);
	p.pieces.pointers = calloc(ROM_MAX_SIZE / CHAR_BIT, 1);
	bool ok = p.slots && p.pieces.pointers ? read_folder(&p, dir, err) : error_from_errno(err);

	if (ok && !bank->songs_at)
		put_tables(&p, bank);
	else if (ok)
		ok = mp2k_lay_over(&p, bank, before.size, err);
	mp2k_free_pieces(&p.pieces);
	free(p.slots);
	return ok && (has_room(&p, err) || error_prefix(err, "%s/songs", dir));
}
