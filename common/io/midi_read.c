#include "io/midi_read.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/guard.h"

enum { MOST_MIB = 4, MOST_BEATS = 1 << 14, CHUNK_HEAD = 8, HEADER_SIZE = 6, SMPTE = 0x8000 };
enum { CHANNEL_PRESSURE = 0xD0, KEY_PRESSURE = 0xA0, SYSEX = 0xF0, SYSEX_ESCAPE = 0xF7, META = 0xFF };
enum { META_TEXT = 1, META_CUE = 7, META_END = 0x2F, META_TEMPO = 0x51 };
enum { CC_SUSTAIN = 64, CC_LOOP = 111, PEDAL_DOWN = 64 };

struct reader {
	struct midi_song *song;
	struct slice rest; /* of a track */
	bool is_cut;
	uint32_t tick, loop_end;
	bool has_loop_end, is_on_dac;
};

static uint8_t take(struct reader *r)
{
	r->is_cut |= !r->rest.len;
	if (r->is_cut)
		return 0;
	r->rest.len--;
	return *r->rest.bytes++;
}

static uint32_t take_number(struct reader *r)
{
	uint32_t number = 0;
	for (int i = 0; i < 4; i++) {
		uint8_t byte = take(r);
		number = number << 7 | (byte & 0x7F);
		if (byte < 0x80)
			break;
	}
	return number;
}

static struct slice take_data(struct reader *r)
{
	struct slice data = { .len = take_number(r) };
	r->is_cut |= data.len > r->rest.len;
	data = (struct slice){ r->rest.bytes, r->is_cut ? 0 : data.len };
	r->rest = (struct slice){ r->rest.bytes + data.len, r->rest.len - data.len };
	return data;
}

/* There is room, since each event takes two bytes of the file or more. */
static void add(struct reader *r, struct midi_happening event)
{
	event.tick = r->tick;
	event.is_on_dac = r->is_on_dac;
	event.order = (uint32_t)r->song->count;
	r->song->events[r->song->count++] = event;
}

/* Letter case, spaces and other signs between the words do not count. */
static bool says(struct slice text, const char *words, char sign)
{
	char letters[sizeof "loopstart" + 1];
	size_t len = 0;
	for (size_t i = 0; i < text.len && len + 1 < sizeof letters; i++)
		if (!memchr(" _-", text.bytes[i], sizeof " _-"))
			letters[len++] = (char)text.bytes[i];
	letters[len] = '\0';
	return strcasecmp(letters, words) == 0 || (len == 1 && letters[0] == sign);
}

static void start_loop(struct reader *r)
{
	r->song->loops = true;
	r->song->loop_start = r->tick;
}

static void read_meta(struct reader *r)
{
	unsigned type = take(r);
	struct slice data = take_data(r);
	bool is_text = type == META_TEXT || type == MIDI_META_MARKER || type == META_CUE;
	if (type == META_END)
		r->rest.len = 0;
	if (type == META_TEMPO && data.len == 3)
		add(r, (struct midi_happening){ .kind = MIDI_TEMPO,
		                                .amount = (uint32_t)data.bytes[0] << 16 | data.bytes[1] << 8 |
		                                          data.bytes[2] });
	if (type == MIDI_META_NAME)
		r->is_on_dac = says(data, "dac", 0);
	if (is_text && says(data, "loopstart", '['))
		start_loop(r);
	if (is_text && says(data, "loopend", ']')) {
		r->has_loop_end = true;
		r->loop_end = r->tick;
	}
}

static void read_message(struct reader *r, unsigned status, uint8_t first)
{
	struct midi_happening event = { .kind = status & 0xF0,
		                        .channel = status & 0x0F,
		                        .first = first & 0x7F };
	if (event.kind != MIDI_PROGRAM && event.kind != CHANNEL_PRESSURE)
		event.second = take(r) & 0x7F;
	if (event.kind == MIDI_NOTE_ON && !event.second)
		event.kind = MIDI_NOTE_OFF;
	if (event.kind == MIDI_CONTROL && event.first == CC_LOOP)
		start_loop(r);
	if (!r->is_cut && event.kind != CHANNEL_PRESSURE && event.kind != KEY_PRESSURE)
		add(r, event);
}

static bool read_track(struct reader *r, struct error *err)
{
	unsigned status = 0;
	r->is_on_dac = false;
	for (r->tick = 0; r->rest.len && !r->is_cut;) {
		r->tick += take_number(r);
		if (r->tick / r->song->ticks_per_beat >= MOST_BEATS)
			return error_set(err, "it is longer than %d beats", MOST_BEATS);
		uint8_t byte = take(r);
		if (byte == META)
			read_meta(r);
		else if (byte == SYSEX || byte == SYSEX_ESCAPE)
			take_data(r);
		else if (!r->is_cut && (byte > SYSEX || (byte < MIDI_NOTE_OFF && !status)))
			return error_set(err, "byte 0x%02X at tick %u begins no event", byte, r->tick);
		else if (byte >= MIDI_NOTE_OFF)
			read_message(r, status = byte, take(r));
		else
			read_message(r, status, byte);
	}
	r->song->end = r->tick > r->song->end ? r->tick : r->song->end;
	return !r->is_cut || error_set(err, "it ends inside an event");
}

static int by_time(const void *first, const void *second)
{
	const struct midi_happening *a = first, *b = second;
	return a->tick != b->tick ? (a->tick > b->tick) - (a->tick < b->tick)
	                          : (a->order > b->order) - (a->order < b->order);
}

struct channel {
	struct midi_happening *sounding[MIDI_KEYS];
	bool is_let_go[MIDI_KEYS]; /* and only the pedal holds it */
	bool has_pedal;
};

static void end_note(struct channel *c, unsigned key, uint32_t tick)
{
	if (c->sounding[key])
		c->sounding[key]->amount = tick - c->sounding[key]->tick;
	c->sounding[key] = NULL;
	c->is_let_go[key] = false;
}

/* Gives each note its length, and drops the note-offs and what lies past the end. */
static void pair_notes(struct midi_song *song)
{
	struct channel channels[MIDI_CHANNELS] = { 0 };
	size_t kept = 0;
	for (size_t i = 0; i < song->count && song->events[i].tick < song->end; i++) {
		struct midi_happening event = song->events[i];
		struct channel *c = &channels[event.channel];
		const struct midi_happening *note = c->sounding[event.first];
		if (event.kind == MIDI_NOTE_OFF) {
			/* Some programs end a note only after they have struck its key again. */
			bool ends_last = note && note->tick == event.tick && !note->order;
			c->is_let_go[event.first] = note && !ends_last;
			if (!c->has_pedal && !ends_last)
				end_note(c, event.first, event.tick);
			continue;
		}
		if (event.kind == MIDI_CONTROL && event.first == CC_SUSTAIN)
			c->has_pedal = event.second >= PEDAL_DOWN;
		for (unsigned key = 0; event.kind == MIDI_CONTROL && !c->has_pedal && key < MIDI_KEYS; key++)
			if (c->is_let_go[key])
				end_note(c, key, event.tick);
		if (event.kind == MIDI_NOTE_ON) {
			event.order = !note || c->is_let_go[event.first]; /* 0 if it cuts a held note short */
			event.amount = song->end - event.tick;
			end_note(c, event.first, event.tick);
			c->sounding[event.first] = &song->events[kept];
		}
		song->events[kept++] = event;
	}
	song->count = kept;
}

static bool read_header(struct midi_song *song, struct slice file, unsigned *tracks, struct error *err)
{
	if (file.len < CHUNK_HEAD + HEADER_SIZE || memcmp(file.bytes, "MThd", 4) != 0)
		return error_set(err, "this is not a standard MIDI file");
	const uint8_t *h = file.bytes + CHUNK_HEAD;
	*tracks = (unsigned)h[2] << 8 | h[3];
	song->ticks_per_beat = (unsigned)h[4] << 8 | h[5];
	if (h[0] || h[1] > 1)
		return error_set(err, "it is of type %d; save it as type 0 or 1", h[0] << 8 | h[1]);
	if (!song->ticks_per_beat || song->ticks_per_beat & SMPTE)
		return error_set(err, "its time is not counted in beats");
	song->events = calloc(file.len / 2, sizeof *song->events);
	return song->events || error_from_errno(err);
}

bool midi_parse(struct midi_song *song, struct slice file, struct error *err)
{
	*song = (struct midi_song){ 0 };
	struct reader r = { .song = song };
	unsigned tracks = 0;
	if (!read_header(song, file, &tracks, err))
		return false;
	for (unsigned track = 0; track < tracks;) {
		size_t len = file.len < CHUNK_HEAD ? 0 : __builtin_bswap32(le32(file.bytes + 4));
		if (file.len < CHUNK_HEAD || len > file.len - CHUNK_HEAD)
			return error_set(err, "it is cut short in track %u of %u", track + 1, tracks);
		r.rest = (struct slice){ file.bytes + CHUNK_HEAD, len };
		if (memcmp(file.bytes, "MTrk", 4) == 0 && (track++, !read_track(&r, err)))
			return error_prefix(err, "track %u", track);
		file = (struct slice){ file.bytes + CHUNK_HEAD + len, file.len - CHUNK_HEAD - len };
	}
	song->loops |= r.has_loop_end;
	song->end = r.has_loop_end ? r.loop_end : song->end;
	if (song->loops && song->loop_start >= song->end)
		return error_set(err, "its loop starts at tick %u, which is not before its end at %u",
		                 song->loop_start, song->end);
	qsort(song->events, song->count, sizeof *song->events, by_time);
	pair_notes(song);
	for (size_t i = 0; i < song->count; i++)
		if (song->events[i].kind == MIDI_NOTE_ON)
			return true;
	return error_set(err, "it has no notes");
}

bool midi_load(struct midi_song *song, const char *path, struct error *err)
{
	enum { MOST_BYTES = MOST_MIB << 20 };
	*song = (struct midi_song){ 0 };
	uint8_t *bytes = malloc(MOST_BYTES + 1);
	FILE *in = bytes || error_from_errno(err) ? infile_open(path, err) : NULL;
	size_t len = in ? fread(bytes, 1, MOST_BYTES + 1, in) : 0;
	bool ok = in && (!ferror(in) || error_from_errno(err)) &&
	          (len <= MOST_BYTES || error_set(err, "it is larger than %d MiB", MOST_MIB)) &&
	          midi_parse(song, (struct slice){ bytes, len }, err);
	if (in)
		infile_close(in);
	free(bytes);
	return ok || error_prefix(err, "%s", path);
}

void midi_song_free(struct midi_song *song)
{
	free(song->events);
	*song = (struct midi_song){ 0 };
}
