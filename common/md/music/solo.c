#include "md/music/solo.h"

#include "md/sound/mixer.h"

void smps_solo_start(struct smps_solo *solo, const struct music_album *album, unsigned song)
{
	solo->bank = album->bank;
	solo->is_song = smps_kind_of(solo->bank, song) == SMPS_SONG;
	solo->frames = 0;
	smps_reset(&solo->driver, solo->bank, album->settings & SMPS_50_HZ, &solo->frame);
	smps_request(&solo->driver, solo->bank, (uint8_t)song);
}

static unsigned outputs_of(unsigned channel)
{
	if (channel == SMPS_DAC)
		return MD_HEARS_DAC;
	if (channel < SMPS_PSG1)
		return 1u << channel;
	unsigned tone = channel - SMPS_PSG1;
	return (1u << tone | (tone == PSG_TONES - 1 ? 1u << PSG_NOISE : 0)) << MD_HEARS_PSG_SHIFT;
}

unsigned smps_heard_in(const struct music_take *take)
{
	struct smps_song song;
	struct error ignored;
	unsigned heard = 0, muted = 0;

	if (!smps_read_song(take->album->bank, take->song, &song, &ignored))
		return MD_HEARS_ALL;
	for (unsigned track = 0; track < song.track_count; track++) {
		if (take->tracks >> track & 1)
			heard |= outputs_of(song.channel[track]);
		else
			muted |= outputs_of(song.channel[track]);
	}
	return muted ? heard : MD_HEARS_ALL;
}
