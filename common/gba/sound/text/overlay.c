/* Lays a folder's songs over a base's, and changes as little as it can: a song keeps the base's voices if
 * they sound the same, and the base's tracks if only some of their numbers differ. */
#include <stdlib.h>
#include <string.h>

#include "gba/rom.h"
#include "gba/sound/text/packer.h"
#include "gba/sound/timing.h"
#include "io/edits.h"

enum { MOST_RETOUCHES = 256 };

struct slot {
	struct mp2k_song old, song;
	bool has_old, differs, keeps_voices, keeps_tracks;
	uint32_t old_tracks; /* their digest */
	uint32_t header;     /* as it is stored */
};

struct overlay {
	struct mp2k_packer *p;
	struct rom rom;
	struct mp2k_bank base;
	struct mp2k_digests digests;
	struct slot *slots;
	size_t retouch_count;
	struct {
		uint32_t at;
		uint8_t was;
	} retouches[MOST_RETOUCHES];
};

static uint32_t digest(struct overlay *o, struct mp2k_song song, uint32_t voices)
{
	song.voices = voices;
	return mp2k_song_digest(&o->rom, &song, &o->digests);
}

static uint32_t digest_of_tracks(struct overlay *o, struct mp2k_song song)
{
	song.player = song.priority = song.reverb = 0;
	return digest(o, song, ROM_MAX_SIZE);
}

struct walker {
	struct mp2k_cursor cursor;
	uint8_t memory[MP2K_MEMORY_SIZE];
	struct mp2k_command command;
	uint32_t command_at, steps;
};

/* On to the next command that is no wait and no jump. */
static void walk(const struct rom *rom, struct walker *w)
{
	do {
		w->command_at = w->cursor.at;
		mp2k_decode(rom, &w->cursor, &w->command);
	} while ((mp2k_follow(&w->cursor, &w->command, w->memory) || w->command.code == MP2K_CODE_WAIT) &&
	         ++w->steps < MP2K_MAX_TRACK_COMMANDS);
}

static void retouch(struct overlay *o, uint32_t at, uint8_t value)
{
	uint8_t *byte = o->p->image->bytes + at;
	if (*byte == value || o->retouch_count == MOST_RETOUCHES)
		return;
	o->retouches[o->retouch_count].at = at;
	o->retouches[o->retouch_count++].was = *byte;
	*byte = value;
}

static void count_command(void *count, uint32_t tick, const struct mp2k_command *command)
{
	(void)tick;
	*(size_t *)count += command->code != MP2K_CODE_WAIT;
}

/* Gives the old track's commands the arguments of the new one's, for as long as they are the same commands.
 */
static void retouch_track(struct overlay *o, uint32_t old_track, uint32_t track)
{
	struct walker old = { .cursor.at = old_track }, new = { .cursor.at = track };
	size_t count = 0;
	mp2k_walk_track(&o->rom, track, count_command, &count);
	while (count--) {
		walk(&o->rom, &old);
		walk(&o->rom, &new);
		const struct mp2k_command *c = &new.command;
		if (old.command.code != c->code || old.command.arg_count != c->arg_count ||
		    c->code == MP2K_CODE_END || c->has_target)
			return;
		if (c->code == MP2K_CODE_NOTE && !old.command.implied && !c->implied)
			retouch(o, old.command_at, o->rom.bytes[new.command_at]);
		for (unsigned i = 0; i < c->arg_count; i++)
			if (old.command.arg[i] != c->arg[i])
				retouch(o, old.cursor.at - c->arg_count + i, c->arg[i]);
	}
}

/* Other songs may share the bytes, so it counts only if each still plays what it should. */
static bool retouch_song(struct overlay *o, struct slot *s, uint32_t wanted)
{
	o->retouch_count = 0;
	for (unsigned i = 0; i < s->song.track_count; i++)
		retouch_track(o, s->old.track[i], s->song.track[i]);
	bool works = digest_of_tracks(o, s->old) == wanted;
	for (const struct slot *other = o->slots; works && other < o->slots + o->p->slot_count; other++)
		works = other == s || !other->has_old || digest_of_tracks(o, other->old) == other->old_tracks;
	for (size_t i = o->retouch_count; !works && i-- > 0;)
		o->p->image->bytes[o->retouches[i].at] = o->retouches[i].was;
	if (works)
		s->old_tracks = wanted;
	return works;
}

static void compare(struct overlay *o, struct slot *s)
{
	uint32_t wanted = digest(o, s->song, s->song.voices);
	s->differs = !s->has_old || digest(o, s->old, s->old.voices) != wanted;
	if (!s->differs || !s->has_old)
		return;
	s->keeps_voices = s->old.track_count && digest(o, s->song, s->old.voices) == wanted;
	wanted = digest_of_tracks(o, s->song);
	s->keeps_tracks = s->old_tracks == wanted ||
	                  (s->old.track_count == s->song.track_count && retouch_song(o, s, wanted));
}

static size_t slots_with_header(const struct overlay *o, uint32_t header)
{
	size_t count = 0;
	for (size_t i = 0; i < o->base.song_count; i++)
		count +=
			le32(o->rom.bytes + o->base.songs_at + i * MP2K_SONG_ENTRY_SIZE) == ROM_BASE + header;
	return count;
}

static uint32_t store_header(struct overlay *o, const struct slot *s)
{
	const struct mp2k_song *song = &s->song;
	uint8_t header[MP2K_SONG_HEADER_SIZE + 4 * MP2K_TRACKS] = { song->track_count, 0, song->priority,
		                                                    song->reverb };
	size_t len = MP2K_SONG_HEADER_SIZE + (size_t)4 * song->track_count;
	if (song->track_count)
		put_le32(header + 4, s->keeps_voices ? ROM_BASE + s->old.voices
		                                     : mp2k_keep_piece(o->p, ROM_BASE + song->voices));
	for (size_t i = 0; i < song->track_count; i++)
		put_le32(header + MP2K_SONG_HEADER_SIZE + 4 * i,
		         s->keeps_tracks ? ROM_BASE + s->old.track[i]
		                         : mp2k_keep_piece(o->p, ROM_BASE + song->track[i]));
	/* A game may start a song by its header's address, as Sonic Advance does the ring's chime, so the old
	 * header is taken over where the new one fits. */
	if (!s->has_old || !s->old.track_count || s->old.track_count < song->track_count ||
	    slots_with_header(o, s->old.header) != 1)
		return (uint32_t)builder_append(o->p->image, header, len);
	memcpy(o->p->image->bytes + s->old.header, header, len);
	return s->old.header;
}

static void store(struct overlay *o, size_t number)
{
	struct slot *s = &o->slots[number];
	const struct slot *twin = o->slots;
	while (twin < s && !(twin->header && twin->song.header == s->song.header))
		twin++;
	s->header = twin < s ? twin->header : store_header(o, s);
	uint8_t *entry = o->p->image->bytes + o->base.songs_at + number * MP2K_SONG_ENTRY_SIZE;
	memcpy(entry, o->p->slots + number * MP2K_SONG_ENTRY_SIZE, MP2K_SONG_ENTRY_SIZE);
	put_le32(entry, ROM_BASE + s->header);
	unsigned room = mp2k_player_setup(&o->base, s->song.player).track_count;
	if (s->song.track_count > room)
		edits_remark("song %zu has %u tracks, but player %u of the game plays only the first %u",
		             number, s->song.track_count, s->song.player, room);
}

bool mp2k_lay_over(struct mp2k_packer *p, const struct mp2k_bank *base, size_t base_size, struct error *err)
{
	mp2k_begin_piece(p);
	size_t table_at = builder_append(p->image, p->slots, p->slot_count * MP2K_SONG_ENTRY_SIZE);
	struct overlay o = { .p = p, .rom = builder_rom(p->image), .base = *base };
	struct mp2k_bank ours = { .rom = &o.rom, .songs_at = table_at, .song_count = p->slot_count };
	struct error ignored;
	if (p->image->full)
		return true;
	o.base.rom = &o.rom;
	o.slots = calloc(p->slot_count + 1, sizeof *o.slots);
	if (!o.slots)
		return error_from_errno(err);
	for (size_t i = 0; i < p->slot_count; i++) {
		o.slots[i].has_old = mp2k_read_song(&o.base, i, &o.slots[i].old, &ignored);
		o.slots[i].old_tracks = o.slots[i].has_old ? digest_of_tracks(&o, o.slots[i].old) : 0;
	}
	for (size_t i = 0; i < p->slot_count; i++)
		if (mp2k_read_song(&ours, i, &o.slots[i].song, &ignored) && o.slots[i].song.header)
			compare(&o, &o.slots[i]);
	bool ok = mp2k_lift_pieces(p, base_size) || error_from_errno(err);
	for (size_t i = 0; ok && i < p->slot_count && !p->image->full; i++)
		if (o.slots[i].differs)
			store(&o, i);
	free(o.slots);
	return ok;
}
