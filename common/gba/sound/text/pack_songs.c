/* Reads a file of songs: each one's slots, its header, and its tracks. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "gba/rom.h"
#include "gba/sound/text/assembler.h"

/* In a slot of the table, until its song's header has a place. */
#define PENDING UINT32_MAX

struct reader {
	struct assembler a;
	struct song {
		unsigned long line; /* 0 before the first */
		int player, priority, reverb, track_count, last_track;
		bool is_imported;
		uint32_t voices, track[MP2K_TRACKS];
	} song;
};

static void settle(uint8_t *slot, uint32_t header, int player)
{
	if (le32(slot) != PENDING)
		return;
	put_le32(slot, header);
	put_le32(slot + 4, (uint32_t)player << 16 | (uint32_t)player);
}

static bool finish_song(struct reader *r)
{
	struct mp2k_packer *p = r->a.p;
	const struct song *song = &r->song;
	if (!song->line)
		return true;
	assembler_close_track(&r->a);
	if (!assembler_link(&r->a))
		return false;
	if (song->track_count && !song->voices)
		return error_set(r->a.err, "line %lu: this song names no voices", song->line);

	uint32_t header = builder_aligned_pointer(p->image);
	builder_put(
		p->image,
		(uint8_t[]){ (uint8_t)song->track_count, 0, (uint8_t)song->priority, (uint8_t)song->reverb },
		4);
	builder_put_word(p->image, song->voices);
	for (int i = 0; i < song->track_count; i++) {
		if (!song->track[i])
			return error_set(r->a.err, "line %lu: this song lacks track %d", song->line, i + 1);
		builder_put_word(p->image, song->track[i]);
	}
	for (size_t i = 0; i < p->slot_count; i++)
		settle(p->slots + i * MP2K_SONG_ENTRY_SIZE, header, song->player);
	settle(p->others, header, song->player);
	return true;
}

static bool claim(struct reader *r, uint8_t *slot)
{
	if (le32(slot))
		return lines_fail(r->a.in, r->a.err, "another song already has one of these slots");
	put_le32(slot, PENDING);
	return true;
}

static bool begin_song(struct reader *r, char **slots)
{
	struct mp2k_packer *p = r->a.p;
	if (!finish_song(r))
		return false;
	mp2k_begin_piece(p);
	r->song = (struct song){ .line = r->a.in->number };
	if (!*slots)
		return lines_fail(r->a.in, r->a.err, "song takes its number");
	for (; *slots; slots++) {
		int range[2] = { 0, -1 };
		if (strcasecmp(*slots, "others") == 0
		            ? !claim(r, p->others)
		            : !mp2k_parse_range(r->a.in, "a song's number", *slots, (int)p->slot_count - 1,
		                                range, r->a.err))
			return false;
		for (int i = range[0]; i <= range[1]; i++)
			if (!claim(r, p->slots + (size_t)i * MP2K_SONG_ENTRY_SIZE))
				return false;
	}
	return true;
}

static bool begin_track(struct reader *r, char **args)
{
	struct song *song = &r->song;
	int number = song->last_track + 1;
	if (args[0] && args[1])
		return lines_fail(r->a.in, r->a.err, "track takes only its number");
	if (args[0] && !mp2k_parse_number(r->a.in, "a track", args[0], 1, MP2K_TRACKS, &number, r->a.err))
		return false;
	if (number > MP2K_TRACKS || song->track[number - 1])
		return lines_fail(r->a.in, r->a.err, "a song has tracks 1 to %d, once each", MP2K_TRACKS);
	/* Tracks named with nothing between them share their commands. */
	if (!song->last_track || song->track[song->last_track - 1] != ROM_BASE + r->a.p->image->size)
		assembler_close_track(&r->a);
	r->a.flows = true;
	song->track[number - 1] = ROM_BASE + (uint32_t)r->a.p->image->size;
	song->last_track = number;
	song->track_count = number > song->track_count ? number : song->track_count;
	return true;
}

static bool read_voices(struct reader *r, char **words, size_t count)
{
	char stem[NAME_MAX + 1];
	size_t used = count;
	r->song.voices = mp2k_find_file(&r->a.p->groups, words, &used, stem);
	return (r->song.voices && used == count) ||
	       lines_fail(r->a.in, r->a.err, "there is no songs/%s.voices", stem);
}

static bool import_channels(struct reader *r, const struct midi_import *from)
{
	unsigned used = 0;
	for (size_t i = 0; i < from->song->count; i++)
		used |= (unsigned)(from->song->events[i].kind == MIDI_NOTE_ON)
		        << from->song->events[i].channel;
	for (unsigned channel = 0; channel < MIDI_CHANNELS && !r->a.p->image->full; channel++)
		if (used >> channel & 1 &&
		    !(begin_track(r, (char *[]){ NULL }) &&
		      assembler_import(&r->a, from, channel, r->song.track_count == 1)))
			return false;
	return true;
}

static bool read_midi(struct reader *r, char **words, size_t count)
{
	char name[NAME_MAX + 2] = "", path[PATH_MAX];
	if (count == 0 || r->song.track_count || !r->song.voices)
		return lines_fail(r->a.in, r->a.err,
		                  "midi takes a file's name, after voices and in place of the tracks");
	for (size_t i = 0, len = 0; i < count; i++, len = strlen(name))
		snprintf(name + len, sizeof name - len, "%s%s", i ? " " : "/", words[i]);
	source_exists(path, r->a.p->groups.folder, name);
	struct midi_song song;
	bool ok = midi_load(&song, path, r->a.err) || error_prefix(r->a.err, "line %lu", r->a.in->number);
	ok = ok && import_channels(r, &(struct midi_import){ &song, path, r->song.voices });
	midi_song_free(&song);
	r->song.is_imported = true;
	return ok;
}

static bool read_header(struct reader *r, char **words, size_t count)
{
	enum { PLAYER, PRIORITY, REVERB, VOICES };
	static const char *const names[] = { "player", "priority", "reverb", "voices", NULL };
	struct song *song = &r->song;
	struct lines *in = r->a.in;
	struct error *err = r->a.err;

	int setting = mp2k_word_index(names, words[0]);
	switch (count == 2 || (count > 2 && setting == VOICES) ? setting : -1) {
	case PLAYER:
		return mp2k_parse_number(in, "the player", words[1], 0, MP2K_PLAYERS - 1, &song->player, err);
	case PRIORITY:
		return mp2k_parse_number(in, "the priority", words[1], 0, UINT8_MAX, &song->priority, err);
	case REVERB:
		if (!mp2k_parse_number(in, "reverb", words[1], 0, INT8_MAX, &song->reverb, err))
			return false;
		song->reverb |= MP2K_SETS_REVERB;
		return true;
	case VOICES: return read_voices(r, words + 1, count - 1);
	default:
		return lines_fail(in, err,
		                  "before its first track a song takes player, priority, reverb and voices, "
		                  "each with one value");
	}
}

static bool read_statement(struct reader *r, char **words, size_t count)
{
	if (count == 0)
		return true;
	if (strcasecmp(words[0], "song") == 0)
		return begin_song(r, words + 1);
	if (!r->song.line)
		return lines_fail(r->a.in, r->a.err, "a file of songs begins with \"song\" and a number");
	if (r->song.is_imported)
		return lines_fail(r->a.in, r->a.err,
		                  "a song that has midi has no tracks of its own; remove them");
	if (strcasecmp(words[0], "midi") == 0)
		return read_midi(r, words + 1, count - 1);
	if (strcasecmp(words[0], "track") == 0)
		return begin_track(r, words + 1);
	return r->song.track_count ? assembler_statement(&r->a, words, count) : read_header(r, words, count);
}

static bool read_line(struct reader *r, char *text)
{
	struct mp2k_statement statement;
	while (text)
		if (!mp2k_split(r->a.in, &text, true, &statement, r->a.err) ||
		    !read_statement(r, statement.word, statement.count))
			return false;
	return true;
}

bool mp2k_pack_songs(struct mp2k_packer *p, struct lines *in, struct error *err)
{
	struct reader r = { .a = { .p = p, .in = in, .err = err } };
	r.a.labels = malloc(ASSEMBLER_MAX_LABELS * sizeof *r.a.labels);
	if (!r.a.labels)
		return error_from_errno(err);
	enum read_result got = READ_OK;
	bool ok = true;
	while (ok && !p->image->full && (got = lines_next(in, err)) == READ_OK)
		ok = read_line(&r, in->text);
	ok = ok && got != READ_FAILED && (p->image->full || finish_song(&r));
	free(r.a.labels);
	return ok;
}
