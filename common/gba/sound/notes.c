/* Gives notes their channels, and keeps their volume and pitch in step with their track's. */
#include "base/fixed.h"
#include "gba/rom.h"
#include "gba/sound/instrument.h"
#include "gba/sound/internal.h"
#include "gba/sound/pitch.h"

static bool plays_for(const struct mp2k_channel *c, unsigned owner)
{
	return c->owner == owner && c->phase != MP2K_OFF;
}

static void set_volume(struct mp2k_channel *c, const struct mp2k_track *track)
{
	int volume = track->volume * track->outer.volume >> 5;
	int pan = 2 * track->pan + track->outer.pan;
	if (track->lfo.target == MP2K_LFO_VOLUME)
		volume = volume * (128 + track->lfo.value) >> 7;
	if (track->lfo.target == MP2K_LFO_PAN)
		pan += track->lfo.value;
	pan = clamp32(pan, INT8_MIN, INT8_MAX);

	uint8_t right = (uint8_t)(volume * (128 + pan) >> 8), left = (uint8_t)(volume * (127 - pan) >> 8);
	c->volume[MP2K_RIGHT] = (uint8_t)min32(right * (128 + c->drum_pan) * c->velocity >> 14, UINT8_MAX);
	c->volume[MP2K_LEFT] = (uint8_t)min32(left * (127 - c->drum_pan) * c->velocity >> 14, UINT8_MAX);
	c->tone.volume_stale = true;
}

static void set_pitch(const struct mp2k *d, struct mp2k_channel *c, const struct mp2k_track *track)
{
	int offset = 4 * (track->tune + track->bend * track->bend_range) + 256 * track->transpose +
	             track->outer.pitch;
	if (track->lfo.target == MP2K_LFO_PITCH)
		offset += 16 * track->lfo.value;
	uint8_t key = (uint8_t)max32(c->key + (int8_t)(offset >> 8), 0), fine = (uint8_t)offset;

	if (!mp2k_is_tone(d, c))
		c->frequency = mp2k_sample_frequency(c->sample.pitch, key, fine);
	else if (mp2k_tone_of(d, c) == PSG_NOISE)
		c->frequency = mp2k_noise_frequency(key);
	else
		c->frequency = mp2k_tone_frequency(key, fine);
	c->tone.pitch_stale = true;
}

/* How readily a note gives way: the lower priority first, then the track that lies later in memory. */
static uint64_t weakness(const struct mp2k *d, unsigned priority, unsigned owner)
{
	uint64_t place = 0;
	if (owner != MP2K_NO_TRACK)
		place = ((uint64_t)d->player[owner / MP2K_TRACKS].setup.track_memory + 1) * MP2K_TRACKS +
		        owner % MP2K_TRACKS;
	return (uint64_t)(UINT8_MAX - priority) << 40 | place;
}

/* A free channel, else the weakest released one, else the weakest that is no stronger than the new note. */
static struct mp2k_channel *claim(struct mp2k *d, unsigned first, unsigned count, uint64_t newcomer)
{
	struct mp2k_channel *victim = NULL;
	uint64_t worst = newcomer;
	for (struct mp2k_channel *c = d->channel + first; c < d->channel + first + count; c++) {
		if (c->phase == MP2K_OFF)
			return c;
		uint64_t rank = (uint64_t)c->released << 48 | weakness(d, c->priority, c->owner);
		if (rank >= worst) {
			worst = rank;
			victim = c;
		}
	}
	return victim;
}

static bool find_sound(struct mp2k *d, const struct rom *rom, unsigned owner, struct mp2k_voice *voice,
                       struct mp2k_sample *sample)
{
	const struct mp2k_track *track = mp2k_track_of(d, owner);
	enum mp2k_fault fault = MP2K_FAULT_VOICE;
	if (mp2k_resolve_voice(rom, &track->voice, track->key, voice)) {
		unsigned tone = voice->type & MP2K_VOICE_TONE;
		uint32_t source = voice->source - ROM_BASE;
		if (tone == 1 + PSG_WAVE ? rom_holds(rom, source, MP2K_WAVE_SIZE)
		    : tone               ? tone <= PSG_CHANNELS
		                         : mp2k_read_sample(rom, source, sample))
			return true;
		fault = MP2K_FAULT_SAMPLE;
	}
	mp2k_complain(d, fault, owner);
	return false;
}

/* Original: ply_note. */
void mp2k_play_note(struct mp2k *d, const struct rom *rom, unsigned owner, unsigned gate)
{
	struct mp2k_track *track = mp2k_track_of(d, owner);
	struct mp2k_voice voice;
	struct mp2k_sample sample = { 0 };
	if (!find_sound(d, rom, owner, &voice, &sample))
		return;

	if (voice.type & MP2K_VOICE_REVERSED && !d->forwards_only)
		mp2k_reverse_sample(&sample);
	unsigned tone = voice.type & MP2K_VOICE_TONE;
	int priority = min32(d->player[owner / MP2K_TRACKS].transport.priority + track->priority, UINT8_MAX);
	uint64_t rank = weakness(d, (unsigned)priority, owner);
	struct mp2k_channel *c =
		tone ? claim(d, MP2K_MAX_CHANNELS + tone - 1, 1, rank) : claim(d, 0, d->mode.channels, rank);
	if (!c)
		return;

	bool drum = track->voice.type & MP2K_VOICE_DRUMS;
	*c = (struct mp2k_channel){
		.phase = MP2K_NEW,
		.owner = (uint8_t)owner,
		.source = (uint8_t)owner,
		.serial = ++d->notes,
		.voice = voice,
		.played_key = track->key,
		.key = drum ? voice.key : track->key,
		.velocity = track->velocity,
		.priority = (uint8_t)priority,
		.gate = (uint8_t)gate,
		.echo_volume = track->echo_volume,
		.echo_length = track->echo_length,
		.sample = sample,
	};
	if (drum && (voice.pan_or_sweep & MP2K_HAS_PAN))
		c->drum_pan = (int8_t)(2 * (voice.pan_or_sweep - MP2K_PAN_CENTRE));
	track->lfo.wait = track->lfo.delay;
	if (track->lfo.delay)
		mp2k_centre_lfo(track);
	set_volume(c, track);
	set_pitch(d, c, track);
	/* QUIRK(note-hides-change): the track's older notes never hear of a change made earlier in this
	 * frame. */
	track->volume_stale = track->pitch_stale = false;
}

void mp2k_release_key(struct mp2k *d, unsigned owner)
{
	struct mp2k_channel *newest = NULL;
	for (struct mp2k_channel *c = d->channel; c < d->channel + MP2K_CHANNELS; c++)
		if (plays_for(c, owner) && !c->released && !(mp2k_is_tone(d, c) && c->phase == MP2K_ECHO) &&
		    c->played_key == mp2k_track_of(d, owner)->key && (!newest || c->serial > newest->serial))
			newest = c;
	if (newest)
		newest->released = true;
}

void mp2k_age_notes(struct mp2k *d, unsigned owner)
{
	for (struct mp2k_channel *c = d->channel; c < d->channel + MP2K_CHANNELS; c++)
		if (c->owner == owner && c->gate && !--c->gate)
			c->released = true;
}

void mp2k_release_track(struct mp2k *d, unsigned owner)
{
	for (struct mp2k_channel *c = d->channel; c < d->channel + MP2K_CHANNELS; c++) {
		if (c->owner == owner) {
			c->released = true;
			c->owner = MP2K_NO_TRACK;
		}
	}
}

/* The newest note first, which shows in the order of the tone channels' writes. Original: TrackStop. */
void mp2k_cut_track(struct mp2k *d, unsigned owner)
{
	for (;;) {
		struct mp2k_channel *newest = NULL;
		for (struct mp2k_channel *c = d->channel; c < d->channel + MP2K_CHANNELS; c++)
			if (plays_for(c, owner) && (!newest || c->serial > newest->serial))
				newest = c;
		if (!newest)
			return;
		newest->phase = MP2K_OFF;
		if (mp2k_is_tone(d, newest))
			mp2k_silence_tone(d, mp2k_tone_of(d, newest));
	}
}

void mp2k_refresh_notes(struct mp2k *d, unsigned player)
{
	for (struct mp2k_channel *c = d->channel; c < d->channel + MP2K_CHANNELS; c++) {
		if (c->phase == MP2K_OFF || c->owner / MP2K_TRACKS != player)
			continue;
		const struct mp2k_track *track = mp2k_track_of(d, c->owner);
		if (track->volume_stale)
			set_volume(c, track);
		if (track->pitch_stale)
			set_pitch(d, c, track);
	}
	for (unsigned i = 0; i < MP2K_TRACKS; i++)
		d->player[player].track[i].volume_stale = d->player[player].track[i].pitch_stale = false;
}
