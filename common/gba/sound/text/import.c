/* Turns each channel of a MIDI file into a track, by way of the statements of a song's text. It reads the
 * controllers that gba/sound/midi.c writes. */
#include <math.h>
#include <stdarg.h>
#include <string.h>

#include "base/fixed.h"
#include "gba/rom.h"
#include "gba/sound/driver.h"
#include "gba/sound/text/assembler.h"
#include "io/edits.h"

enum {
	LONGEST_NOTE = 223,
	LONGEST_WAIT = 1 << 16,
	USUAL_BEAT = 500000 /* microseconds */,
	USUAL_VOLUME = 100
};
enum { CC_DATA = 6, CC_LFO_SPEED = 21, CC_LFO_TARGET = 22, CC_LFO_DELAY = 26, CC_PRIORITY = 33 };
enum { CC_OTHER_PARAMETER = 98, CC_OTHER_PARAMETER_HIGH, CC_PARAMETER, CC_PARAMETER_HIGH };

struct importer {
	struct assembler *a;
	const struct midi_song *song;
	unsigned channel;
	bool ok, in_loop;
	int now, loop_start; /* in the driver's ticks */
	int volume, expression, parameter, parameter_high;
	int release_at[MIDI_KEYS]; /* of a held note, or 0 */
};

static void say(struct importer *im, const char *format, ...) PRINTF_LIKE(2, 3);

static void say(struct importer *im, const char *format, ...)
{
	char text[64], *words[5] = { 0 };
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(text, sizeof text, format, arguments);
	va_end(arguments);
	size_t count = lines_split(text, words, COUNT_OF(words) - 1);
	im->ok = im->ok && assembler_statement(im->a, words, count);
}

static int ticks_of(const struct midi_song *song, uint32_t tick)
{
	return (int)(((uint64_t)tick * MP2K_TICKS_PER_BEAT + song->ticks_per_beat / 2) /
	             song->ticks_per_beat);
}

/* Held notes end, and the loop begins, on the way. */
static void wait_until(struct importer *im, int tick)
{
	for (;;) {
		int next = min32(tick, im->now + LONGEST_WAIT);
		for (int key = 0; key < MIDI_KEYS; key++) {
			if (im->release_at[key] && im->release_at[key] <= im->now) {
				say(im, "release %d", key);
				im->release_at[key] = 0;
			}
			next = im->release_at[key] ? min32(next, im->release_at[key]) : next;
		}
		if (im->song->loops && !im->in_loop && im->now == im->loop_start) {
			say(im, "midi%u:", im->channel);
			im->in_loop = true;
		}
		if (im->now >= tick)
			return;
		next = im->song->loops && !im->in_loop ? min32(next, im->loop_start) : next;
		say(im, "wait %d", next - im->now);
		im->now = next;
	}
}

static void set_tempo(struct importer *im, uint32_t micros)
{
	/* The driver counts 60 frames as a second, but they last a little longer. */
	double slowness = 60.0 * GBA_FRAME_CYCLES / (1 << GBA_CLOCK_BITS);
	say(im, "tempo %d", 2 * clamp32((int32_t)lround(30e6 * slowness / fmax(micros, 1)), 1, UINT8_MAX));
}

static void set_parameter(struct importer *im, int value)
{
	static const char *const statements[] = { "bend-range", "tune", "transpose" };
	if (!im->parameter_high && im->parameter < (int)COUNT_OF(statements))
		say(im, "%s %d", statements[im->parameter], im->parameter ? value - MP2K_CENTRE : value);
}

static void control(struct importer *im, unsigned number, int value)
{
	switch (number) {
	case MIDI_CC_VOLUME:
	case MIDI_CC_EXPRESSION:
		*(number == MIDI_CC_VOLUME ? &im->volume : &im->expression) = value;
		say(im, "volume %d", im->volume * im->expression / INT8_MAX);
		break;
	case MIDI_CC_PAN: say(im, "pan %d", value - MP2K_CENTRE); break;
	case MIDI_CC_VIBRATO: say(im, "lfo-depth %d", value); break;
	case CC_LFO_SPEED: say(im, "lfo-speed %d", value); break;
	case CC_LFO_TARGET: say(im, "lfo-target %d", min32(value, 2)); break;
	case CC_LFO_DELAY: say(im, "lfo-delay %d", value); break;
	case CC_PRIORITY: say(im, "priority %d", value); break;
	case CC_PARAMETER: im->parameter = value; break;
	case CC_PARAMETER_HIGH: im->parameter_high = value; break;
	case CC_OTHER_PARAMETER:
	case CC_OTHER_PARAMETER_HIGH: im->parameter_high = INT8_MAX; break;
	case CC_DATA: set_parameter(im, value); break;
	default: break;
	}
}

static void play(struct importer *im, const struct midi_happening *note)
{
	int end = ticks_of(im->song, note->tick + note->amount), ticks = max32(end - im->now, 1);
	if (ticks <= LONGEST_NOTE) {
		say(im, "note %d %d %d", ticks, note->first, note->second);
		return;
	}
	say(im, "hold %d %d", note->first, note->second);
	im->release_at[note->first] = end;
}

static const uint8_t *voice_at(const struct importer *im, uint32_t voices, unsigned slot)
{
	return im->a->p->image->bytes + (voices - ROM_BASE) + (size_t)slot * MP2K_VOICE_SIZE;
}

static bool is_empty(const struct importer *im, const uint8_t *voice)
{
	return voice[0] == MP2K_VOICE_DRUMS && le32(voice + 4) == im->a->p->silence;
}

/* With no program of its own, the channel of the drums gets the group's first drum set, and any other slot 0.
 */
static unsigned first_voice(const struct importer *im, uint32_t voices)
{
	for (unsigned slot = 0; im->channel == MIDI_DRUM_CHANNEL && slot < MP2K_GROUP_SLOTS; slot++)
		if (voice_at(im, voices, slot)[0] == MP2K_VOICE_DRUMS &&
		    !is_empty(im, voice_at(im, voices, slot)))
			return slot;
	return 0;
}

bool assembler_import(struct assembler *a, const struct midi_import *from, unsigned channel, bool keeps_time)
{
	const struct midi_song *song = from->song;
	struct importer im = { .a = a,
		               .song = song,
		               .channel = channel,
		               .ok = true,
		               .loop_start = ticks_of(song, song->loop_start),
		               .volume = USUAL_VOLUME,
		               .expression = INT8_MAX,
		               .parameter_high = INT8_MAX };
	unsigned voice = first_voice(&im, from->voices);
	bool has_warned = false;
	if (keeps_time)
		set_tempo(&im, USUAL_BEAT);
	say(&im, "voice %u", voice);
	say(&im, "volume %d", im.volume);
	for (const struct midi_happening *e = song->events; im.ok && e < song->events + song->count; e++) {
		if (e->kind == MIDI_TEMPO ? !keeps_time : e->channel != channel)
			continue;
		wait_until(&im, ticks_of(song, e->tick));
		switch (e->kind) {
		case MIDI_TEMPO: set_tempo(&im, e->amount); break;
		case MIDI_PROGRAM: say(&im, "voice %u", voice = e->first); break;
		case MIDI_BEND: say(&im, "bend %d", e->second - MP2K_CENTRE); break;
		case MIDI_CONTROL: control(&im, e->first, e->second); break;
		default:
			play(&im, e);
			if (!has_warned && (has_warned = is_empty(&im, voice_at(&im, from->voices, voice))))
				edits_remark("%s: channel %u plays program %u, which the song's voices lack, "
				             "so it is silent",
				             from->path, channel + 1, voice);
		}
	}
	wait_until(&im, max32(ticks_of(song, song->end), im.loop_start + 1));
	if (song->loops)
		say(&im, "jump midi%u", channel);
	return im.ok;
}
