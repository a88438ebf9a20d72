/* A note as it sounds on one channel: its envelope, its sweep and its vibrato. */
#ifndef NDS_SOUND_VOICE_H
#define NDS_SOUND_VOICE_H

#include "nds/sound/bank.h"

enum { SDAT_HELD = -1, SDAT_CENTRE = 64 };

enum sdat_vibrato_target { SDAT_ON_PITCH, SDAT_ON_VOLUME, SDAT_ON_PAN };

/* What a track lays over each of its notes until the note is released. */
struct sdat_expression {
	int gain, pitch, pan;
	struct sdat_vibrato {
		uint8_t target, depth, range, speed;
		uint16_t delay;
	} vibrato;
};

struct sdat_voice {
	bool sounds;
	bool is_new; /* the channel has yet to start it */
	uint8_t priority, track;
	struct sdat_instrument instrument;
	uint8_t key, velocity;
	int32_t ticks_left; /* or SDAT_HELD */
	struct sdat_expression expression;

	enum sdat_phase phase;
	int32_t level; /* of the envelope, in 128ths of a gain's unit */
	struct sdat_sweep {
		int16_t pitch;
		bool by_ticks; /* else by frames */
		int32_t done, length;
	} sweep;
	uint16_t vibrato_waited, vibrato_angle;

	struct spu_settings settings; /* for the next frame */
};

/* The voice among `channels` that a note of this priority may take, or -1. */
int sdat_voice_choose(const struct sdat_voice voices[SPU_CHANNELS], unsigned channels, unsigned priority);
void sdat_voice_start(struct sdat_voice *v, const struct sdat_instrument *instrument, int32_t ticks);
void sdat_voice_release(struct sdat_voice *v);

/* A frame begins by sending the channel what the last one worked out. */
void sdat_voice_send(struct sdat_voice *v, struct spu_channel *channel);
void sdat_voice_tick(struct sdat_voice *v);
/* `gain` is the whole sound's. */
void sdat_voice_frame(struct sdat_voice *v, const struct spu_channel *channel, int gain);

#endif
