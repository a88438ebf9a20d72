#include "md/music/import.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/fixed.h"
#include "io/edits.h"
#include "md/music/clock.h"
#include "md/music/formats.h"

/* A channel that plays chords takes several tracks. */
enum { NOISE = SCORE_TRACKS - 1, NO_TRACK = SCORE_TRACKS };
enum { BYTE_PAN = 0xE0, BYTE_FM_VOLUME = 0xE6, BYTE_TIE = 0xE7, BYTE_PSG_VOLUME = 0xEC, BYTE_VOICE = 0xEF };
enum { BYTE_STOP = 0xF2, BYTE_NOISE = 0xF3, BYTE_REST = 0x80, LONGEST = 0x7F, WHITE_NOISE = 0xE7 };
enum { EARLY_JINGLE_OVER = 0xE4, LATE_JINGLE_OVER = 0xE2FF };
enum { FM_LOW = 12, FM_HIGH = 106, PSG_HIGH = 116, HAT_TICKS = 2 };
enum { SQUARE_LEAD = 80, USUAL_LEVEL = 100, PAN_LEFT = 0x80, PAN_RIGHT = 0x40 };
enum { FIRST_DRUM_KEY = 35, DRUM_KEYS = 16 };
enum { SONIC1_TIMPANI = 0x83, SONIC1_FIRST_TOM = 0x88, SONIC1_LAST_TOM = 0x8B }; /* toms are its pitches */

/* What a driver has to play with. */
static const struct band {
	uint8_t psg_first, psg_low; /* the keys of the PSG's first note, and of the first that is in tune */
	uint8_t highest_noise;
	uint8_t drums[DRUM_KEYS]; /* for General MIDI's kicks, snares, clap and toms; 0 for its cymbals */
} bands[] = {
	[SMPS_SONIC1] = { 48,
	                  48,
	                  0xC6,
	                  { 0x81, 0x81, 0x82, 0x82, 0x82, 0x82, 0x8B, 0, 0x8B, 0, 0x8A, 0, 0x8A, 0x89, 0,
	                    0x88 } },
	[SMPS_SONIC2] = { 48,
	                  48,
	                  0xC6,
	                  { 0x81, 0x81, 0x82, 0x82, 0x83, 0x82, 0x8E, 0, 0x8E, 0, 0x8D, 0, 0x8C, 0x8C, 0,
	                    0x86 } },
	[SMPS_SONIC3] = { 36,
	                  45,
	                  0xD3,
	                  { 0x86, 0x86, 0x87, 0x81, 0x8F, 0x81, 0x85, 0, 0x85, 0, 0x84, 0, 0x83, 0x83, 0,
	                    0x82 } },
};

struct note {
	int start, end; /* in the driver's ticks */
	uint8_t track, byte, voice, attenuation, pan;
};

struct channel {
	int program, volume, expression, pan;
};

struct track {
	struct note *last; /* NULL while it has none */
	unsigned channel;
	uint32_t let_go; /* when the last note ends in the file */
};

struct importer {
	const struct midi_song *song;
	const struct smps_bank *bank;
	const struct band *band;
	struct score *score;
	bool is_jingle;
	struct midi_clock clock;
	struct channel channels[MIDI_CHANNELS];
	struct track tracks[SCORE_TRACKS];
	unsigned fm_end;
	struct note *notes;
	size_t count, moved, borrowed, dropped; /* the last three are remarked on */
	unsigned voices;
	int loop_start, end;
	struct error *err;
};

/* A tone that is shorter than the driver's tick is given one, unless the next needs it. */
static bool is_free(const struct track *track, const struct midi_happening *e, int start)
{
	return track->last->end <= start || (e->channel != MIDI_DRUM_CHANNEL && track->let_go <= e->tick);
}

/* A channel keeps to tracks of its own while there are any, as another's note may still be dying away. The
 * noise never gives its track back. */
static unsigned find_track(const struct importer *im, unsigned first, unsigned end,
                           const struct midi_happening *e, int start)
{
	unsigned lent = NO_TRACK;
	for (unsigned i = first; i < end; i++) {
		const struct track *track = &im->tracks[i];
		if (!track->last || (track->channel == e->channel && is_free(track, e, start)))
			return i;
		if (track->channel != MIDI_DRUM_CHANNEL && is_free(track, e, start) &&
		    (lent == NO_TRACK || track->let_go < im->tracks[lent].let_go))
			lent = i;
	}
	return e->channel == MIDI_DRUM_CHANNEL ? NO_TRACK : lent;
}

/* The note for the drums' track, or 0 for a key that plays noise. */
static uint8_t drum_of(const struct importer *im, const struct midi_happening *e)
{
	unsigned key = e->first, sample = key - SMPS_MIDI_FIRST_DRUM;
	if (e->is_on_dac && sample < BYTE_PAN - SMPS_FIRST_NOTE)
		return (uint8_t)(SMPS_FIRST_NOTE + sample);
	return key - FIRST_DRUM_KEY < DRUM_KEYS ? im->band->drums[key - FIRST_DRUM_KEY] : 0;
}

static bool has_sample(const struct smps_bank *bank, uint8_t drum)
{
	bool is_timpani =
		bank->dialect->version == SMPS_SONIC1 && drum >= SONIC1_FIRST_TOM && drum <= SONIC1_LAST_TOM;
	return bank->drum[(is_timpani ? SONIC1_TIMPANI : drum) - SMPS_FIRST_NOTE].period;
}

static void place_drum(struct importer *im, struct note *note, const struct midi_happening *e)
{
	uint8_t drum = drum_of(im, e);
	note->track = drum ? SCORE_DRUMS : NOISE;
	note->end = note->start + (drum ? 1 : HAT_TICKS);
	note->byte = drum ? drum : im->band->highest_noise;
	if ((drum && !has_sample(im->bank, drum)) ||
	    find_track(im, note->track, note->track + 1U, e, note->start) == NO_TRACK) {
		note->track = NO_TRACK;
		im->dropped++;
	}
}

static bool place_tone(struct importer *im, struct note *note, const struct midi_happening *e)
{
	int program = im->channels[e->channel].program, key = e->first;
	bool is_psg = program == SQUARE_LEAD;
	unsigned first = is_psg ? SCORE_FIRST_PSG : SCORE_FIRST_FM, end = is_psg ? SCORE_TRACKS : im->fm_end;
	int low = is_psg ? im->band->psg_low : FM_LOW, high = is_psg ? PSG_HIGH : FM_HIGH;
	note->track = (uint8_t)find_track(im, first, end, e, note->start);
	if (note->track == NO_TRACK)
		return error_set(im->err,
		                 "channel %d, beat %u: this note needs %s track %u, but the console has %u",
		                 e->channel + 1, e->tick / im->song->ticks_per_beat + 1,
		                 is_psg ? "PSG" : "FM", end - first + 1, end - first);
	im->moved += key < low || key > high;
	while (key < low || key > high)
		key += key < low ? 12 : -12;
	note->byte = (uint8_t)(SMPS_FIRST_NOTE + key - (is_psg ? im->band->psg_first : FM_LOW));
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
		place_drum(im, &note, e);
	else if (!place_tone(im, &note, e))
		return false;
	if (note.track == NO_TRACK)
		return true;
	/* General MIDI's loudness goes by the square. A step is 0.75 dB on FM, and 2 dB on the PSG. */
	double level = (double)c->volume / INT8_MAX * c->expression / INT8_MAX * e->second / USUAL_LEVEL;
	double decibels = -40 * log10(fmax(level, 1e-3));
	bool is_psg = note.track >= SCORE_FIRST_PSG;
	note.attenuation =
		(uint8_t)clamp32((int32_t)lround(decibels / (is_psg ? 2 : 0.75)), 0, is_psg ? 15 : 80);
	note.pan = (c->pan < 96 ? PAN_LEFT : 0) | (c->pan >= 32 ? PAN_RIGHT : 0);
	note.end = min32(note.end, im->end);
	struct track *track = &im->tracks[note.track];
	struct note *place =
		track->last && track->last->start == start ? track->last : &im->notes[im->count++];
	/* The PSG has no attack, so only a rest tells a note from the same one before it. */
	if (is_psg && track->last && track->last->byte == note.byte && track->last->end == start &&
	    track->last->start < start - 1)
		track->last->end--;
	*place = note;
	*track = (struct track){ place, e->channel, e->tick + e->amount };
	return true;
}

/* The first two drivers give the drums' channel to a song without them. The song that follows the jingle
 * would not get it back. */
static bool may_have_sixth_fm(const struct importer *im)
{
	for (const struct midi_happening *e = im->song->events; e < im->song->events + im->song->count; e++)
		if (e->kind == MIDI_NOTE_ON && e->channel == MIDI_DRUM_CHANNEL && drum_of(im, e))
			return false;
	return im->bank->dialect->version != SMPS_SONIC3 && !im->is_jingle;
}

static bool list_notes(struct importer *im)
{
	const struct midi_song *song = im->song;
	im->loop_start = song->loops && !im->is_jingle ? midi_clock_ticks(&im->clock, song->loop_start) : -1;
	im->end = max32(midi_clock_ticks(&im->clock, song->end), max32(im->loop_start + 1, 1));
	im->fm_end = may_have_sixth_fm(im) ? SCORE_FIRST_PSG : SCORE_SIXTH_FM;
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
		         !add_note(im, e, midi_clock_ticks(&im->clock, e->tick),
		                   midi_clock_ticks(&im->clock, e->tick + e->amount)))
			return false;
	}
	return true;
}

/* A track as it is written. */
struct pen {
	struct importer *im;
	unsigned track;
	int now, voice, pan, attenuation, loop_attenuation;
	uint32_t loop_label; /* 0 before the loop */
};

static void put_pair(const struct pen *pen, int first, int second)
{
	score_add(pen->im->score, first < BYTE_PAN ? STEP_NOTE : STEP_FLAG_WITH_BYTE,
	          (uint32_t)first << 8 | (uint8_t)second);
}

static void set_attenuation(struct pen *pen, int attenuation)
{
	if (attenuation != pen->attenuation && pen->track != SCORE_DRUMS)
		put_pair(pen, pen->track >= SCORE_FIRST_PSG ? BYTE_PSG_VOLUME : BYTE_FM_VOLUME,
		         attenuation - pen->attenuation);
	pen->attenuation = attenuation;
}

static void enter_loop(struct pen *pen)
{
	if (pen->loop_label || pen->now != pen->im->loop_start)
		return;
	pen->loop_label = pen->im->score->labels++;
	score_add(pen->im->score, STEP_LABEL, pen->loop_label);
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
			score_add(pen->im->score, STEP_FLAG, BYTE_TIE);
		put_pair(pen, byte, next - pen->now);
		pen->now = next;
	}
}

/* A drum's sample runs its course, so the Z80's songs, which are short of room, need no rest after it. */
static int end_of_drum(const struct importer *im, const struct note *note)
{
	const struct note *next = note + 1;
	while (next < im->notes + im->count && next->track != SCORE_DRUMS)
		next++;
	int end = min32(next < im->notes + im->count ? next->start : im->end, note->start + LONGEST);
	return note->start < im->loop_start ? min32(end, im->loop_start) : end;
}

static void put_note(struct pen *pen, const struct note *note)
{
	bool is_drum = pen->track == SCORE_DRUMS;
	sound_until(pen, BYTE_REST, note->start);
	enter_loop(pen);
	if (!is_drum && pen->track < SCORE_FIRST_PSG) {
		if (note->voice != pen->voice)
			put_pair(pen, BYTE_VOICE, pen->voice = note->voice);
		if (note->pan != pen->pan)
			put_pair(pen, BYTE_PAN, pen->pan = note->pan);
	}
	set_attenuation(pen, note->attenuation);
	sound_until(pen, note->byte,
	            is_drum && pen->im->bank->dialect->version != SMPS_SONIC1 ? end_of_drum(pen->im, note)
	                                                                      : note->end);
}

/* The song that the extra life's jingle broke into waits for a flag. */
static void end_jingle(struct pen *pen)
{
	sound_until(pen, BYTE_REST, pen->im->end + 1); /* the other tracks stop first */
	if (pen->im->bank->dialect->version == SMPS_SONIC3)
		score_add(pen->im->score, STEP_FLAG_WITH_BYTE, LATE_JINGLE_OVER);
	else
		score_add(pen->im->score, STEP_FLAG, EARLY_JINGLE_OVER);
}

static void put_track(struct importer *im, unsigned track)
{
	struct pen pen = { .im = im, .track = track, .voice = -1, .pan = -1 };
	score_add(im->score, STEP_LABEL, track);
	if (track == NOISE && im->tracks[track].last && im->tracks[track].channel == MIDI_DRUM_CHANNEL)
		put_pair(&pen, BYTE_NOISE, WHITE_NOISE);
	for (const struct note *note = im->notes; note < im->notes + im->count; note++)
		if (note->track == track)
			put_note(&pen, note);
	if (im->is_jingle && track == SCORE_DRUMS)
		end_jingle(&pen);
	else if (im->tracks[track].last)
		sound_until(&pen, BYTE_REST, im->end);
	if (pen.loop_label) {
		set_attenuation(&pen, pen.loop_attenuation);
		score_add(im->score, STEP_JUMP, pen.loop_label);
	} else {
		score_add(im->score, STEP_LAST_FLAG, BYTE_STOP);
	}
}

static bool put_song(struct importer *im, const struct smps_head *old)
{
	struct score *score = im->score;
	enum smps_version version = im->bank->dialect->version;
	score->tempo = im->clock.tempo;
	score->hurried_tempo = im->clock.hurried_tempo;
	score->labels = SCORE_TRACKS;
	score->has_sixth_fm = im->tracks[SCORE_SIXTH_FM].last;
	if (version == SMPS_SONIC3 && old->voices < Z80_WINDOW)
		score->driver_voices = (uint16_t)old->voices;
	else
		score->voices_len = (size_t)im->voices * SMPS_VOICE_SIZE;
	for (uint32_t i = 0; i < score->voices_len; i++)
		score->voices[i] = smps_byte(old->view, old->voices + i);
	for (unsigned track = 0; track < SCORE_TRACKS; track++)
		if (track != SCORE_SIXTH_FM || score->has_sixth_fm)
			put_track(im, track);
	if (version != SMPS_SONIC1)
		score_fold(score);
	return !score->lacked_memory || error_set(im->err, "%s", strerror(ENOMEM));
}

static void remark(const struct importer *im, const char *path)
{
	if (im->borrowed)
		edits_remark("%s: the song has programs 0 to %u, and %d for the PSG; %zu notes of others "
		             "take one of the first",
		             path, im->voices - 1, SQUARE_LEAD, im->borrowed);
	if (im->is_jingle && im->song->loops)
		edits_remark("%s: the extra life's jingle plays once, so its loop is left out", path);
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
		if (voices[i].number >= count && voices[i].number < SMPS_VOICE_OF_ANOTHER_SONG)
			count = voices[i].number + 1U;
	return count;
}

bool smps_import(struct score *score, const struct smps_bank *bank, unsigned id, const struct midi_song *song,
                 struct error *err)
{
	const struct smps_dialect *dialect = bank->dialect;
	struct smps_head old;
	bool is_listed =
		dialect->version != SMPS_SONIC1 ||
		rom_holds(bank->rom, bank->source.at.songs + 4 * (size_t)smps_song_index(bank, id), 4);
	if (!is_listed || !smps_read_head(bank, id, &old, err))
		return error_set(err, "the base's song %02X is damaged, so it has no voices to lend", id);
	struct importer im = { song,
		               bank,
		               &bands[dialect->version],
		               score,
		               id == dialect->jingle,
		               .voices = count_voices(bank, id),
		               .err = err };
	score->dialect = dialect;
	im.notes = calloc(song->count + 1, sizeof *im.notes);
	bool ok = (im.notes || error_from_errno(err)) &&
	          midi_clock_set(&im.clock, song, dialect->tempo, err) && list_notes(&im) &&
	          put_song(&im, &old);
	midi_clock_free(&im.clock);
	free(im.notes);
	if (ok)
		remark(&im, score->path);
	return ok;
}
