#include "gba/sound/solo.h"

#include <math.h>

#include "gba/sound/timing.h"

enum {
	SETTLING_FRAMES = 8, /* for the high-pass filter, after the last note */
	LONGEST_TAIL = 600,
};

void mp2k_start_solo(struct mp2k *d, const struct mp2k_bank *bank, unsigned song)
{
	struct mp2k_song header;
	struct error ignored;
	mp2k_init(d, bank);
	if (mp2k_read_song(bank, song, &header, &ignored))
		d->player[0].setup = mp2k_player_setup(bank, header.player);
	mp2k_start(d, bank, 0, song);
}

/* Each lap of the ring leaves reverb / 128 of the echo; it is gone below one step of 256. */
static uint32_t tail_frames(const struct mp2k_mode *mode)
{
	unsigned lap = MP2K_RING_SIZE / mode->frame_samples;
	double laps = mode->reverb ? ceil(8 / log2(128.0 / mode->reverb)) : 0;
	return SETTLING_FRAMES + (uint32_t)fmin(laps * lap, LONGEST_TAIL);
}

struct music_survey mp2k_survey(const struct mp2k_bank *bank, unsigned song, unsigned loops, uint32_t limit,
                                struct mp2k_trouble *trouble)
{
	struct music_survey survey = { MUSIC_GOES_ON,
		                       limit,
		                       { MUSIC_NOT_REACHED, MUSIC_NOT_REACHED, MUSIC_NOT_REACHED } };
	struct mp2k_song header;
	struct error ignored;
	struct mp2k d;
	const struct mp2k_transport *t = &d.player[0].transport;

	mp2k_read_song(bank, song, &header, &ignored);
	struct mp2k_track_timing timing = mp2k_time_song(bank->rom, &header);
	mp2k_start_solo(&d, bank, song);
	for (uint32_t frame = 0, heard = 0, passes = 0; frame < limit && survey.fate == MUSIC_GOES_ON;
	     frame++) {
		mp2k_frame(&d, bank->rom);
		d.write_count = 0;
		bool silent = mp2k_is_silent(&d);
		heard = silent ? heard : frame + 1;
		if (timing.loop_ticks && t->tick > timing.loop_start + (uint64_t)passes * timing.loop_ticks) {
			if (passes < COUNT_OF(survey.pass))
				survey.pass[passes] = frame;
			if (passes++ == loops && loops) {
				survey.fate = MUSIC_LOOPS;
				survey.length = frame;
			}
		} else if ((t->paused || t->rate == 0) && silent) {
			survey.fate = MUSIC_ENDS;
			survey.length = heard + tail_frames(&d.mode);
		} else if (t->rate == 0 && !t->paused) {
			survey.fate = MUSIC_STALLS;
			survey.length = frame;
		}
	}
	*trouble = d.trouble;
	return survey;
}
