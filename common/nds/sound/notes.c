#include "nds/sound/notes.h"

#include <stdlib.h>
#include <string.h>

#include "nds/sound/curves.h"

void sseq_disown(struct sseq_player *p, unsigned voice)
{
	for (struct sseq_track *t = p->track; t < p->track + SSEQ_TRACKS_MAX; t++) {
		uint8_t *place = memchr(t->voices, (int)voice, t->voice_count);
		if (place)
			memmove(place, place + 1, (size_t)(t->voices + --t->voice_count - place));
	}
}

static struct sdat_voice *take_voice(struct sseq_player *p, struct sseq_track *t, uint8_t key, int32_t ticks)
{
	struct sdat_instrument instrument;
	if (!sdat_find_instrument(&p->sound, t->program, key, &instrument))
		return NULL;
	unsigned priority = p->sound.priority + SSEQ_CONTROL(t, SSEQ_PRIORITY);
	int chosen = sdat_voice_choose(p->voice, instrument.channels & p->sound.channels, priority);
	if (chosen < 0)
		return NULL;

	struct sdat_voice *v = &p->voice[chosen];
	sseq_disown(p, (unsigned)chosen);
	sdat_voice_start(v, &instrument, ticks);
	if (!v->sounds) {
		sseq_note_fault(p, t, "plays a sample that is missing or damaged");
		return NULL;
	}
	v->priority = (uint8_t)priority;
	v->track = (uint8_t)(t - p->track);
	t->voices[t->voice_count++] = (uint8_t)chosen;
	return v;
}

static void begin_sweep(struct sdat_sweep *sweep, const struct sseq_track *t, uint8_t key, int32_t ticks)
{
	int time = SSEQ_CONTROL(t, SSEQ_GLIDE_TIME);
	int glide = SSEQ_CONTROL(t, SSEQ_GLIDE) & 1 ? SSEQ_CONTROL(t, SSEQ_GLIDE_FROM) - key : 0;
	sweep->pitch = (int16_t)(t->sweep + glide * SDAT_SEMITONE);
	sweep->by_ticks |= time == 0;
	sweep->length = time == 0 ? ticks : time * time * abs(sweep->pitch) >> 11;
	sweep->done = 0;
}

void sseq_play_note(struct sseq_player *p, struct sseq_track *t, uint8_t key, uint8_t velocity, int32_t ticks)
{
	bool tied = SSEQ_CONTROL(t, SSEQ_TIE) & 1;
	struct sdat_voice *v = tied && t->voice_count ? &p->voice[t->voices[t->voice_count - 1]]
	                                              : take_voice(p, t, key, tied ? SDAT_HELD : ticks);
	if (!v)
		return;
	v->key = key;
	v->velocity = velocity;
	for (int phase = 0; phase < SDAT_PHASES; phase++)
		if (SSEQ_CONTROL(t, SSEQ_ATTACK + phase) != SSEQ_INSTRUMENTS_OWN)
			v->instrument.envelope[phase] = SSEQ_CONTROL(t, SSEQ_ATTACK + phase);
	begin_sweep(&v->sweep, t, key, ticks);
}

void sseq_steer_notes(struct sseq_player *p, const struct sseq_track *t)
{
	if (t->voice_count == 0)
		return;
	struct sdat_expression expression = {
		.gain = sdat_squared_gain(SSEQ_CONTROL(t, SSEQ_VOLUME)) +
		        sdat_squared_gain(SSEQ_CONTROL(t, SSEQ_EXPRESSION)) +
		        sdat_squared_gain(p->master_volume),
		.pitch = (int8_t)SSEQ_CONTROL(t, SSEQ_BEND) * SSEQ_CONTROL(t, SSEQ_BEND_RANGE) *
		                 SDAT_SEMITONE >>
		         7,
		.pan = (int8_t)(SSEQ_CONTROL(t, SSEQ_PAN) - SDAT_CENTRE),
		.vibrato = { .target = SSEQ_CONTROL(t, SSEQ_VIBRATO_TARGET),
		             .depth = SSEQ_CONTROL(t, SSEQ_VIBRATO_DEPTH),
		             .range = SSEQ_CONTROL(t, SSEQ_VIBRATO_RANGE),
		             .speed = SSEQ_CONTROL(t, SSEQ_VIBRATO_SPEED),
		             .delay = t->vibrato_delay },
	};
	for (unsigned i = 0; i < t->voice_count; i++)
		if (p->voice[t->voices[i]].phase != SDAT_RELEASE)
			p->voice[t->voices[i]].expression = expression;
}

void sseq_release_notes(struct sseq_player *p, const struct sseq_track *t)
{
	sseq_steer_notes(p, t);
	for (unsigned i = 0; i < t->voice_count; i++)
		sdat_voice_release(&p->voice[t->voices[i]]);
}

void sseq_abandon_notes(struct sseq_player *p, struct sseq_track *t)
{
	sseq_release_notes(p, t);
	t->voice_count = 0;
}
