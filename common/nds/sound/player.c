#include "nds/sound/player.h"

#include "base/fixed.h"
#include "nds/rom/fields.h"
#include "nds/sound/curves.h"
#include "nds/sound/notes.h"
#include "nds/sound/track.h"

enum { TICK = 240, FIRST_TEMPO = 120, FIRST_RANDOM = 0x12345678, TRACKS_COMMAND_SIZE = 3 };
enum { ALLOWANCE_A_FRAME = 512, MOST_ALLOWANCE = 1 << 16 };

static bool reserves_tracks(const struct sdat_sound *sound)
{
	return nds_field(sound->commands, sound->start, 1) == SSEQ_TRACKS;
}

uint16_t sseq_tracks_of(const struct sdat_sound *sound)
{
	return (uint16_t)(reserves_tracks(sound) ? nds_field(sound->commands, sound->start + 1ULL, 2) | 1
	                                         : 1);
}

void sseq_start(struct sseq_player *p, const struct sdat_sound *sound)
{
	*p = (struct sseq_player){ .sound = *sound,
		                   .gain = sdat_gain(sound->volume),
		                   .random = FIRST_RANDOM,
		                   .tempo = FIRST_TEMPO,
		                   .tempo_count = TICK,
		                   .master_volume = 127,
		                   .allowance = MOST_ALLOWANCE };
	for (int i = 0; i < SSEQ_VARIABLES; i++)
		p->variable[i] = -1;
	for (int i = 0; i < SSEQ_TRACKS_MAX; i++)
		if (sseq_tracks_of(sound) >> i & 1)
			sseq_reserve_track(&p->track[i]);
	p->track->life = SSEQ_RUNNING;
	p->track->at = sound->start + (reserves_tracks(sound) ? TRACKS_COMMAND_SIZE : 0);
}

static void run_tracks(struct sseq_player *p)
{
	struct sseq_track *end = p->track + SSEQ_TRACKS_MAX;
	p->allowance = min32(p->allowance + ALLOWANCE_A_FRAME, MOST_ALLOWANCE);
	for (; p->tempo_count >= TICK; p->tempo_count -= TICK)
		for (struct sseq_track *t = p->track; t < end; t++)
			if (t->life == SSEQ_RUNNING)
				sseq_tick_track(p, t);
	p->tempo_count += p->tempo;

	for (const struct sseq_track *t = p->track; t < end; t++) {
		sseq_steer_notes(p, t);
		for (unsigned i = 0; i < t->voice_count; i++) {
			struct sdat_voice *v = &p->voice[t->voices[i]];
			if (v->ticks_left == 0)
				sdat_voice_release(v);
		}
	}
}

size_t sseq_frame(struct sseq_player *p, unsigned tracks, int16_t pairs[2 * SSEQ_MAX_FRAME_SAMPLES])
{
	unsigned heard = 0;
	for (int i = 0; i < SPU_CHANNELS; i++) {
		sdat_voice_send(&p->voice[i], &p->channel[i]);
		heard |= (pairs && tracks >> p->voice[i].track & 1 ? 1U : 0) << i;
	}
	run_tracks(p);
	for (unsigned i = 0; i < SPU_CHANNELS; i++) {
		if (!p->voice[i].sounds)
			continue;
		sdat_voice_frame(&p->voice[i], &p->channel[i], p->gain);
		if (!p->voice[i].sounds)
			sseq_disown(p, i);
	}
	sseq_random(p);

	size_t count = (size_t)(sseq_samples_in(p->frame + 1ULL) - sseq_samples_in(p->frame));
	int32_t sums[2 * SSEQ_MAX_FRAME_SAMPLES] = { 0 };
	p->frame++;
	for (int i = 0; i < SPU_CHANNELS; i++) {
		if (heard >> i & 1)
			spu_mix(&p->channel[i], sums, count);
		else
			spu_skip(&p->channel[i], count);
	}
	for (size_t i = 0; pairs && i < 2 * count; i++)
		pairs[i] = spu_output(sums[i]);
	return count;
}
