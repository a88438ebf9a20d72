/* A song as MIDI, by listening to what the driver tells the chips. So notes are those that sound, with their
 * transposition, their cut-offs, and their vibrato as bends. */
#include <math.h>

#include "base/fixed.h"
#include "io/midi.h"
#include "md/music/formats.h"
#include "md/music/solo.h"
#include "md/sound/mixer.h"

enum {
	BEND_RANGE = 2, /* semitones; a pitch that goes further starts a new note */
	BEND_CENTRE = 0x2000,
	VELOCITY = 100,
	DRUM_CHANNEL = 9,
	FIRST_DRUM_NOTE = 0x81,
	NOISE_KEY = 42, /* the closed hi-hat */
	SQUARE_LEAD = 80,
	NONE = -1,
};

/* What a channel sounds like at the end of a frame. */
struct sound {
	bool on, struck, is_drum;
	double key, decibels;
	int program, pan;
};

struct listener {
	struct midi_track midi;
	unsigned channel; /* an smps_channel */
	double master_clock;
	struct smps_voice voices[SMPS_MAX_VOICES];
	unsigned voice_count;

	uint8_t fm[2][256];
	struct sn76489 psg;
	bool keyed, struck;
	uint8_t last_attenuation, drum_note;
	uint32_t drum_frames;
	double last_pitch;
	bool swells;

	int key, bend, volume, program, pan; /* as last sent, or NONE */
};

static double key_of(double hertz)
{
	return 69 + 12 * log2(fmax(hertz, 1) / 440);
}

static void hear_frame(struct listener *l, const struct smps_solo *solo, uint32_t frame_cycles)
{
	const struct smps_frame *frame = &solo->frame;
	l->struck = false;
	for (const struct smps_write *w = frame->write; w < frame->write + frame->count; w++) {
		if (w->port == SMPS_PSG) {
			sn76489_write(&l->psg, w->value);
			continue;
		}
		l->fm[w->port == SMPS_YM_HIGH][w->reg] = w->value;
		if (w->port == SMPS_YM_LOW && w->reg == YM_KEY && ym_keyed_channel(w->value) == l->channel) {
			l->struck |= !l->keyed;
			l->keyed = w->value & YM_ALL_KEYS;
		}
	}
	if (l->channel != SMPS_DAC)
		return;
	l->struck = frame->dac.action == SMPS_DAC_PLAYS;
	if (l->struck) {
		uint64_t cycles =
			(uint64_t)frame->dac.period * smps_sample(solo->bank, frame->dac.sample).length;
		l->drum_frames = (uint32_t)(cycles / frame_cycles) + 1;
		l->drum_note = frame->dac.note;
	} else if (l->drum_frames) {
		l->drum_frames = frame->dac.action == SMPS_DAC_STOPS ? 0 : l->drum_frames - 1;
	}
}

static int pan_of(uint8_t bits)
{
	switch (bits & (YM_PAN_LEFT | YM_PAN_RIGHT)) {
	case YM_PAN_LEFT: return 0;
	case YM_PAN_RIGHT: return 127;
	default: return 64;
	}
}

/* The carriers' levels hold the track's volume, so they are left out. */
static bool is_loaded(const struct smps_voice *voice, const uint8_t *reg)
{
	if (voice->feedback_algorithm != reg[YM_FEEDBACK_ALGORITHM])
		return false;
	for (unsigned row = 0; row < COUNT_OF(voice->operators); row++) {
		unsigned first = YM_DETUNE_MULTIPLE + 0x10 * row;
		for (unsigned op = 0; op < YM_OPERATORS; op++) {
			bool is_volume = first == YM_TOTAL_LEVEL &&
			                 ym2612_carriers(voice->feedback_algorithm) >> op & 1;
			if (!is_volume && voice->operators[row][op] != reg[first + 4 * op])
				return false;
		}
	}
	return true;
}

static struct sound fm_sound(const struct listener *l)
{
	const uint8_t *reg = l->fm[l->channel / 3] + l->channel % 3;
	unsigned number = (reg[YM_PITCH_HIGH] & 7u) << 8 | reg[YM_PITCH_LOW];
	int block = reg[YM_PITCH_HIGH] >> 3 & 7, level = INT8_MAX;
	struct sound s = { .on = l->keyed && number, .struck = l->struck, .program = l->program };

	for (unsigned op = 0; op < YM_OPERATORS; op++)
		if (ym2612_carriers(reg[YM_FEEDBACK_ALGORITHM]) >> op & 1)
			level = min32(level, reg[YM_TOTAL_LEVEL + 4 * op] & 0x7F);
	for (unsigned i = l->voice_count; s.struck && i-- > 0;)
		if (is_loaded(&l->voices[i], reg))
			s.program = l->voices[i].number;
	s.key = key_of(ldexp(number, block - 21) * l->master_clock / YM_SAMPLE_CYCLES);
	s.decibels = 0.75 * level;
	s.pan = pan_of(reg[YM_PAN_DEPTHS]);
	return s;
}

/* The PSG has no keys. Its notes fade, so a rise in volume after a fall is taken for a new one. */
static struct sound psg_sound(struct listener *l)
{
	const struct psg_registers *reg = &l->psg.reg;
	unsigned tone = l->channel - SMPS_PSG1;
	bool is_noise = tone == PSG_TONES - 1 && reg->attenuation[PSG_NOISE] != PSG_SILENT;
	uint8_t attenuation = reg->attenuation[is_noise ? PSG_NOISE : tone];
	struct sound s = { .on = attenuation != PSG_SILENT && (is_noise || reg->period[tone] > 1),
		           .struck = attenuation < l->last_attenuation && !l->swells,
		           .is_drum = is_noise,
		           .key = NOISE_KEY,
		           .decibels = 2 * attenuation,
		           .program = SQUARE_LEAD,
		           .pan = 64 };

	if (s.on && !is_noise)
		s.key = key_of(l->master_clock / MD_PSG_DIVIDER / 32 / reg->period[tone]);
	/* A note that moves by most of a semitone in one frame is a new one too. */
	s.struck |= fabs(s.key - l->last_pitch) > 0.7;
	l->last_pitch = s.key;
	if (attenuation != l->last_attenuation)
		l->swells = attenuation < l->last_attenuation && s.on && !is_noise;
	l->last_attenuation = attenuation;
	return s;
}

static struct sound sound_of(struct listener *l)
{
	if (l->channel < SMPS_PSG1)
		return fm_sound(l);
	if (l->channel != SMPS_DAC)
		return psg_sound(l);
	return (struct sound){ .on = l->drum_frames > 0,
		               .struck = l->struck,
		               .is_drum = true,
		               .key = SMPS_MIDI_FIRST_DRUM + max32(l->drum_note - FIRST_DRUM_NOTE, 0) };
}

static void send_control(struct listener *l, uint32_t tick, int controller, int *sent, int value)
{
	if (value != *sent)
		midi_add_message(&l->midi, tick, MIDI_CONTROL, controller, value);
	*sent = value;
}

static void send(struct listener *l, uint32_t tick, struct sound s)
{
	/* MIDI's volumes and velocities go by 40 log. */
	int volume = (int)lround(127 * pow(10, -s.decibels / 40));
	if (l->key != NONE && (!s.on || s.struck || fabs(s.key - l->key) >= BEND_RANGE)) {
		midi_add_message(&l->midi, tick, MIDI_NOTE_OFF, l->key, 0);
		l->key = NONE;
	}
	if (!s.on)
		return;
	bool starts = l->key == NONE;
	if (starts) {
		l->key = (int)lround(s.key);
		l->midi.channel = s.is_drum ? DRUM_CHANNEL : (uint8_t)l->channel;
	}
	if (!s.is_drum) {
		int bend = clamp32((int)lround((s.key - l->key) * BEND_CENTRE / BEND_RANGE) + BEND_CENTRE, 0,
		                   0x3FFF);
		if (s.program != l->program)
			midi_add_message(&l->midi, tick, MIDI_PROGRAM, s.program, 0);
		if (bend != l->bend)
			midi_add_message(&l->midi, tick, MIDI_BEND, bend & 0x7F, bend >> 7);
		l->program = s.program;
		l->bend = bend;
		send_control(l, tick, MIDI_CC_VOLUME, &l->volume, volume);
		send_control(l, tick, MIDI_CC_PAN, &l->pan, s.pan);
	}
	if (starts)
		midi_add_message(&l->midi, tick, MIDI_NOTE_ON, l->key,
		                 s.is_drum ? max32(volume, 1) : VELOCITY);
}

static bool put_channel(FILE *out, const struct music_take *take, unsigned channel, uint32_t frames,
                        uint32_t end, struct error *err)
{
	static const char *const names[SMPS_CHANNELS] = { "FM 1", "FM 2",  "FM 3",  "FM 4",  "FM 5",
		                                          "FM 6", "PSG 1", "PSG 2", "PSG 3", "DAC" };
	struct listener l = { .midi = { .end = end, .channel = (uint8_t)channel },
		              .channel = channel,
		              .master_clock = take->album->rate.refreshes,
		              .last_attenuation = PSG_SILENT };
	struct smps_solo solo;

	l.key = l.bend = l.volume = l.program = l.pan = NONE;
	l.voice_count = channel < SMPS_PSG1 ? smps_voices(take->album->bank, take->song, l.voices) : 0;
	sn76489_init(&l.psg);
	midi_add_text(&l.midi, 0, MIDI_META_NAME, names[channel]);
	if (channel != SMPS_DAC)
		midi_add_parameter(&l.midi, 0, MIDI_PARAMETER_BEND_RANGE, BEND_RANGE);

	smps_solo_start(&solo, take->album, take->song);
	hear_frame(&l, &solo, take->album->rate.seconds);
	for (uint32_t frame = 0; frame < frames; frame++) {
		smps_solo_step(&solo);
		hear_frame(&l, &solo, take->album->rate.seconds);
		send(&l, smps_solo_tick(&solo), sound_of(&l));
	}
	send(&l, end, (struct sound){ .on = false });
	return midi_put_track(out, &l.midi, err);
}

/* A stretch of the song at one tempo: the frames a tick that would still fit every tick so far. */
struct stretch {
	uint32_t tick, frame;
	double least, most;
};

static void add_tempo(struct midi_track *conductor, const struct music_album *album, const struct stretch *s,
                      uint32_t tick, uint32_t frame)
{
	enum { SLOWEST = 0xFFFFFF };
	double seconds_a_tick = tick > s->tick ? music_seconds_in(album, frame - s->frame) / (tick - s->tick)
	                                       : music_seconds_in(album, 1);
	midi_add_tempo(conductor, s->tick,
	               (uint32_t)fmin(round(1e6 * SMPS_MIDI_TICKS_PER_BEAT * seconds_a_tick), SLOWEST));
}

/* The driver keeps a tempo by skipping frames. A new tempo begins where no steady one explains the ticks. */
static void conduct(struct midi_track *conductor, const struct music_take *take,
                    const struct music_survey *survey)
{
	const double leeway = 1.5; /* frames */
	struct stretch s = { .most = INFINITY };
	struct smps_solo solo;
	uint32_t tick = 0, tick_frame = 0;

	smps_solo_start(&solo, take->album, take->song);
	for (uint32_t frame = 0; frame <= survey->length; frame++) {
		smps_solo_step(&solo);
		uint32_t now = smps_solo_tick(&solo);
		if (survey->fate == MUSIC_LOOPS && frame == survey->pass[0])
			midi_add_text(conductor, now, MIDI_META_MARKER, "loopStart");
		if (now <= tick)
			continue;
		double pace = (double)(frame - s.frame) / (now - s.tick);
		if (pace < s.least || pace > s.most) {
			add_tempo(conductor, take->album, &s, tick, tick_frame);
			s = (struct stretch){ .tick = tick, .frame = tick_frame, .most = INFINITY };
		}
		s.least = fmax(s.least, (frame - s.frame - leeway) / (now - s.tick));
		s.most = fmin(s.most, (frame - s.frame + leeway) / (now - s.tick));
		tick = now;
		tick_frame = frame;
	}
	add_tempo(conductor, take->album, &s, tick, tick_frame);
	conductor->end = tick;
	if (survey->fate == MUSIC_LOOPS)
		midi_add_text(conductor, tick, MIDI_META_MARKER, "loopEnd");
}

bool smps_write_midi(FILE *out, const struct music_take *take, const struct music_survey *survey,
                     struct error *err)
{
	struct smps_song song;
	if (!smps_read_song(take->album->bank, take->song, &song, err))
		return false;
	unsigned tracks = take->tracks & ((1u << song.track_count) - 1);
	struct midi_track conductor = { 0 };

	midi_put_header(out, 1 + (unsigned)__builtin_popcount(tracks), SMPS_MIDI_TICKS_PER_BEAT);
	midi_add_text(&conductor, 0, MIDI_META_NAME, take->title);
	conduct(&conductor, take, survey);
	bool ok = midi_put_track(out, &conductor, err);
	for (unsigned track = 0; ok && track < song.track_count; track++)
		if (tracks >> track & 1)
			ok = put_channel(out, take, song.channel[track], survey->length, conductor.end, err);
	return ok;
}
