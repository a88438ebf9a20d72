#include "md/music/import.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/fixed.h"
#include "io/edits.h"
#include "md/bytes.h"
#include "md/smps/bank.h"

/* In the order of a song's head. A channel that plays chords takes several tracks. */
enum {
	DRUMS,
	FIRST_FM,
	FIRST_PSG = FIRST_FM + 5,
	TRACKS = FIRST_PSG + 3,
	NOISE = TRACKS - 1,
	NO_TRACK = TRACKS
};
enum { HEAD_SIZE = 6 + 4 * FIRST_PSG + 6 * (TRACKS - FIRST_PSG), LARGEST_SONG = INT16_MAX };
/* The driver skips one frame in so many. The first eight songs have another tempo for the speed shoes. */
enum { TEMPO = 5, HURRIED_TEMPO = 0x80, HURRIED_SONGS = 8 };
enum { BYTE_PAN = 0xE0, BYTE_FM_VOLUME = 0xE6, BYTE_TIE = 0xE7, BYTE_PSG_VOLUME = 0xEC, BYTE_VOICE = 0xEF };
enum {
	BYTE_STOP = 0xF2,
	BYTE_NOISE = 0xF3,
	BYTE_JUMP = 0xF6,
	BYTE_REST = 0x80,
	LONGEST = 0x7F,
	WHITE_NOISE = 0xE7
};
enum { FM_LOW = 12, FM_HIGH = 106, PSG_LOW = 48, PSG_HIGH = 116, HIGHEST_NOISE = 0xC6, HAT_TICKS = 2 };
enum { SQUARE_LEAD = 80, USUAL_LEVEL = 100, PAN_LEFT = 0x80, PAN_RIGHT = 0x40, USUAL_BEAT = 500000 };

static const double ticks_a_second = 59.923 * (TEMPO - 1) / TEMPO;

struct note {
	int start, end; /* in the driver's ticks */
	uint8_t track, byte, voice, attenuation, pan;
};

struct channel {
	int program, volume, expression, pan;
};

struct importer {
	const struct midi_song *song;
	const struct smps_bank *bank;
	struct builder *image;
	struct channel channels[MIDI_CHANNELS];
	struct {
		bool is_taken;
		unsigned channel;
		int free_from;
	} tracks[TRACKS];
	struct note *notes;
	size_t count, moved, borrowed, dropped; /* the last three are remarked on */
	unsigned voices;
	int loop_start, end;
	struct error *err;
};

/* A tempo, and when it begins. */
struct change {
	uint32_t tick, beat;
	double seconds;
};

static double seconds_at(const struct midi_song *song, const struct change *last, uint32_t tick)
{
	return last->seconds + (double)(tick - last->tick) * last->beat / 1e6 / song->ticks_per_beat;
}

static int ticks_at(const struct importer *im, const struct change *changes, size_t count, uint32_t tick)
{
	size_t low = 0;
	for (size_t high = count; high - low > 1;) {
		size_t middle = (low + high) / 2;
		if (changes[middle].tick <= tick)
			low = middle;
		else
			high = middle;
	}
	return (int)lround(seconds_at(im->song, &changes[low], tick) * ticks_a_second);
}

static size_t list_changes(const struct midi_song *song, struct change *changes)
{
	size_t count = 1;
	changes[0] = (struct change){ 0, USUAL_BEAT, 0 };
	for (const struct midi_happening *e = song->events; e < song->events + song->count; e++) {
		if (e->kind != MIDI_TEMPO)
			continue;
		changes[count] =
			(struct change){ e->tick, e->amount, seconds_at(song, &changes[count - 1], e->tick) };
		count++;
	}
	return count;
}

/* The drum for a key of General MIDI: the kick, the snare, or a timpani for each tom. 0 for the cymbals. */
static uint8_t drum_of(unsigned key)
{
	enum { FIRST_KEY = 35 };
	static const uint8_t drums[] = { 0x81, 0x81, 0x82, 0x82, 0x82, 0x82, 0x8B, 0,
		                         0x8B, 0,    0x8A, 0,    0x8A, 0x89, 0,    0x88 };
	return key - FIRST_KEY < COUNT_OF(drums) ? drums[key - FIRST_KEY] : 0;
}

static unsigned find_track(struct importer *im, unsigned first, unsigned end, unsigned channel, int start)
{
	for (unsigned i = first; i < end; i++)
		if (!im->tracks[i].is_taken ||
		    (im->tracks[i].channel == channel && im->tracks[i].free_from <= start))
			return i;
	return NO_TRACK;
}

static void place_drum(struct importer *im, struct note *note, unsigned key)
{
	note->byte = drum_of(key);
	note->track = note->byte ? DRUMS : NOISE;
	note->end = note->start + (note->byte ? 1 : HAT_TICKS);
	note->byte = note->byte ? note->byte : HIGHEST_NOISE;
	bool has_sample = note->track == NOISE || im->bank->drum[note->byte - SMPS_FIRST_NOTE].period;
	if (!has_sample ||
	    find_track(im, note->track, note->track + 1U, MIDI_DRUM_CHANNEL, note->start) == NO_TRACK) {
		note->track = NO_TRACK;
		im->dropped++;
	}
}

static bool place_tone(struct importer *im, struct note *note, const struct midi_happening *e)
{
	int program = im->channels[e->channel].program, key = e->first;
	bool is_psg = program == SQUARE_LEAD;
	unsigned first = is_psg ? FIRST_PSG : FIRST_FM, end = is_psg ? TRACKS : FIRST_PSG;
	int low = is_psg ? PSG_LOW : FM_LOW, high = is_psg ? PSG_HIGH : FM_HIGH;
	note->track = (uint8_t)find_track(im, first, end, e->channel, note->start);
	if (note->track == NO_TRACK)
		return error_set(im->err,
		                 "channel %d, beat %u: this note needs %s track %u, but the console has %u",
		                 e->channel + 1, e->tick / im->song->ticks_per_beat + 1,
		                 is_psg ? "PSG" : "FM", end - first + 1, end - first);
	im->moved += key < low || key > high;
	while (key < low || key > high)
		key += key < low ? 12 : -12;
	note->byte = (uint8_t)(SMPS_FIRST_NOTE + key - low);
	im->borrowed += !is_psg && (unsigned)program >= im->voices;
	note->voice = is_psg ? 0 : (uint8_t)((unsigned)program % im->voices);
	return true;
}

static bool add_note(struct importer *im, const struct midi_happening *e, int start, int end)
{
	const struct channel *c = &im->channels[e->channel];
	struct note note = { .start = start, .end = max32(end, start + 1) };
	if (start >= im->end)
		return true;
	if (e->channel == MIDI_DRUM_CHANNEL)
		place_drum(im, &note, e->first);
	else if (!place_tone(im, &note, e))
		return false;
	if (note.track == NO_TRACK)
		return true;
	/* General MIDI's loudness goes by the square. A step is 0.75 dB on FM, and 2 dB on the PSG. */
	double level = (double)c->volume / INT8_MAX * c->expression / INT8_MAX * e->second / USUAL_LEVEL;
	double decibels = -40 * log10(fmax(level, 1e-3));
	bool is_psg = note.track >= FIRST_PSG;
	note.attenuation =
		(uint8_t)clamp32((int32_t)lround(decibels / (is_psg ? 2 : 0.75)), 0, is_psg ? 15 : 80);
	note.pan = (c->pan < 96 ? PAN_LEFT : 0) | (c->pan >= 32 ? PAN_RIGHT : 0);
	note.end = min32(note.end, im->end);
	im->tracks[note.track].is_taken = true;
	im->tracks[note.track].channel = e->channel;
	im->tracks[note.track].free_from = note.end;
	im->notes[im->count++] = note;
	return true;
}

static bool list_notes(struct importer *im, struct change *changes)
{
	const struct midi_song *song = im->song;
	size_t count = list_changes(song, changes);
	im->loop_start = song->loops ? ticks_at(im, changes, count, song->loop_start) : -1;
	im->end = max32(ticks_at(im, changes, count, song->end), max32(im->loop_start + 1, 1));
	for (size_t i = 0; i < MIDI_CHANNELS; i++)
		im->channels[i] =
			(struct channel){ .volume = USUAL_LEVEL, .expression = INT8_MAX, .pan = 64 };
	for (const struct midi_happening *e = song->events; e < song->events + song->count; e++) {
		struct channel *c = &im->channels[e->channel];
		if (e->kind == MIDI_PROGRAM)
			c->program = e->first;
		else if (e->kind == MIDI_CONTROL && e->first == MIDI_CC_VOLUME)
			c->volume = e->second;
		else if (e->kind == MIDI_CONTROL && e->first == MIDI_CC_EXPRESSION)
			c->expression = e->second;
		else if (e->kind == MIDI_CONTROL && e->first == MIDI_CC_PAN)
			c->pan = e->second;
		else if (e->kind == MIDI_NOTE_ON &&
		         !add_note(im, e, ticks_at(im, changes, count, e->tick),
		                   ticks_at(im, changes, count, e->tick + e->amount)))
			return false;
	}
	return true;
}

/* A track as it is written. */
struct pen {
	struct importer *im;
	unsigned track;
	int now, voice, pan, attenuation, loop_attenuation;
	size_t loop_at; /* 0 before the loop */
};

static void put_pair(const struct pen *pen, int first, int second)
{
	builder_put(pen->im->image, (uint8_t[]){ (uint8_t)first, (uint8_t)second }, 2);
}

static void set_attenuation(struct pen *pen, int attenuation)
{
	if (attenuation != pen->attenuation && pen->track != DRUMS)
		put_pair(pen, pen->track >= FIRST_PSG ? BYTE_PSG_VOLUME : BYTE_FM_VOLUME,
		         attenuation - pen->attenuation);
	pen->attenuation = attenuation;
}

static void enter_loop(struct pen *pen)
{
	if (pen->loop_at || pen->now != pen->im->loop_start)
		return;
	pen->loop_at = pen->im->image->size;
	pen->loop_attenuation = pen->attenuation;
	pen->voice = pen->pan = -1;
}

/* A note that sounds across the loop's start is struck again there. */
static void sound_until(struct pen *pen, uint8_t byte, int end)
{
	for (int start = pen->now; pen->now < end;) {
		enter_loop(pen);
		int next = min32(end, pen->now + LONGEST);
		next = pen->now < pen->im->loop_start ? min32(next, pen->im->loop_start) : next;
		if (byte != BYTE_REST && pen->now > start && pen->now != pen->im->loop_start)
			builder_put(pen->im->image, &(uint8_t){ BYTE_TIE }, 1);
		put_pair(pen, byte, next - pen->now);
		pen->now = next;
	}
}

static void put_note(struct pen *pen, const struct note *note)
{
	sound_until(pen, BYTE_REST, note->start);
	enter_loop(pen);
	if (pen->track != DRUMS && pen->track < FIRST_PSG) {
		if (note->voice != pen->voice)
			put_pair(pen, BYTE_VOICE, pen->voice = note->voice);
		if (note->pan != pen->pan)
			put_pair(pen, BYTE_PAN, pen->pan = note->pan);
	}
	set_attenuation(pen, note->attenuation);
	sound_until(pen, note->byte, note->end);
}

static void put_track(struct importer *im, unsigned track)
{
	struct pen pen = { .im = im, .track = track, .voice = -1, .pan = -1 };
	if (track == NOISE && im->tracks[track].is_taken && im->tracks[track].channel == MIDI_DRUM_CHANNEL)
		put_pair(&pen, BYTE_NOISE, WHITE_NOISE);
	for (const struct note *note = im->notes; note < im->notes + im->count; note++)
		if (note->track == track)
			put_note(&pen, note);
	if (im->tracks[track].is_taken)
		sound_until(&pen, BYTE_REST, im->end);
	if (!pen.loop_at) {
		builder_put(im->image, &(uint8_t){ BYTE_STOP }, 1);
		return;
	}
	uint8_t jump[3] = { BYTE_JUMP };
	set_attenuation(&pen, pen.loop_attenuation);
	put_be16(jump + 1, (uint16_t)(pen.loop_at - (im->image->size + 2))); /* from its own last byte */
	builder_put(im->image, jump, sizeof jump);
}

static bool put_song(struct importer *im, const struct smps_head *old, size_t *at)
{
	uint8_t head[HEAD_SIZE] = { 0, HEAD_SIZE, FIRST_PSG, TRACKS - FIRST_PSG, 1, TEMPO },
		*entry = head + 6;
	*at = builder_append(im->image, NULL, sizeof head);
	for (uint32_t i = 0; i < im->voices * SMPS_VOICE_SIZE; i++)
		builder_put(im->image, &(uint8_t){ smps_byte(old->view, old->voices + i) }, 1);
	for (unsigned track = 0; track < TRACKS; entry += track++ < FIRST_PSG ? 4 : 6) {
		put_be16(entry, (uint16_t)(im->image->size - *at));
		put_track(im, track);
	}
	if (im->image->full || im->image->size - *at > LARGEST_SONG)
		return error_set(im->err, "the song takes %zu bytes, but the driver reaches only %d",
		                 im->image->size - *at, LARGEST_SONG);
	memcpy(im->image->bytes + *at, head, sizeof head);
	builder_align(im->image);
	return true;
}

static void remark(const struct importer *im, const char *path)
{
	if (im->borrowed)
		edits_remark("%s: the song has programs 0 to %u, and %d for the PSG; %zu notes of others "
		             "take one of the first",
		             path, im->voices - 1, SQUARE_LEAD, im->borrowed);
	if (im->moved)
		edits_remark("%s: %zu notes are out of their chip's range, and move by octaves", path,
		             im->moved);
	if (im->dropped)
		edits_remark("%s: %zu drum hits are left out, as their track is in use or the base lacks "
		             "their sample",
		             path, im->dropped);
}

/* How many the song is heard to have. */
static unsigned count_voices(const struct smps_bank *bank, unsigned id)
{
	struct smps_voice voices[SMPS_MAX_VOICES];
	unsigned count = 1;
	for (unsigned i = smps_voices(bank, id, voices); i-- > 0;)
		count = voices[i].number < count ? count : voices[i].number + 1U;
	return count;
}

bool smps_import(struct builder *image, const struct smps_bank *bank, unsigned id,
                 const struct midi_song *song, const char *path, struct error *err)
{
	const struct smps_dialect *dialect = bank->dialect;
	const struct smps_layout *layout = &bank->source.at;
	unsigned index = id - dialect->first_song;
	struct smps_head old;
	if (index >= dialect->song_count)
		return error_set(err, "its name must start with a song's number, from %02X to %02X",
		                 dialect->first_song, dialect->first_song + dialect->song_count - 1);
	if (!rom_holds(bank->rom, layout->songs + 4 * index, 4) || !smps_read_head(bank, id, &old, err))
		return error_set(err, "the base's song %02X is damaged, so it has no voices to lend", id);
	struct importer im = {
		.song = song, .bank = bank, .image = image, .voices = count_voices(bank, id), .err = err
	};
	struct change *changes = calloc(song->count + 1, sizeof *changes);
	size_t at = 0;
	im.notes = calloc(song->count + 1, sizeof *im.notes);
	bool ok = ((changes && im.notes) || error_from_errno(err)) && list_notes(&im, changes) &&
	          put_song(&im, &old, &at);
	free(changes);
	free(im.notes);
	if (!ok)
		return false;
	put_be32(image->bytes + layout->songs + (size_t)4 * index, (uint32_t)at);
	if (index < HURRIED_SONGS && rom_holds(bank->rom, layout->hurried_tempos + index, 1))
		image->bytes[layout->hurried_tempos + index] = HURRIED_TEMPO;
	remark(&im, path);
	return true;
}
