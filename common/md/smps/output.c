/* The writes that leave the driver, and what it tells the Z80 to play on the DAC. */
#include "md/console.h"
#include "md/smps/run.h"

enum { SECOND_PART = 4, REFRESH_CYCLES_50_HZ = 313 * 3420 };

void smps_put(struct smps_run *run, const struct smps_track *track, enum smps_port port, uint8_t reg,
              uint8_t value)
{
	struct smps_frame *frame = run->frame;
	if (frame->count < SMPS_MAX_WRITES)
		frame->write[frame->count++] = (struct smps_write){ (uint8_t)port, reg, value,
			                                            track ? track->number : SMPS_NO_TRACK };
}

void smps_put_psg(struct smps_run *run, const struct smps_track *track, uint8_t value)
{
	smps_put(run, track, SMPS_PSG, 0, value);
}

void smps_put_fm(struct smps_run *run, const struct smps_track *track, uint8_t reg, uint8_t value)
{
	if (run->version == SMPS_SONIC3 && (is_psg(track) || track->displaced))
		return;
	/* QUIRK(psg-track-writes-fm): an FM flag on a PSG track reaches some other register in Sonic 1, and
	 * the first FM channel in Sonic 2. */
	uint8_t offset = track->channel & (run->version == SMPS_SONIC1 ? 0xFF & ~SECOND_PART : 3);
	smps_put(run, track, track->channel & SECOND_PART ? SMPS_YM_HIGH : SMPS_YM_LOW,
	         (uint8_t)(reg + offset), value);
}

void smps_put_operators(struct smps_run *run, const struct smps_track *track, uint8_t reg, uint8_t value)
{
	for (unsigned i = 0; i < 4; i++)
		smps_put_fm(run, track, (uint8_t)(reg + 4 * i), value);
}

void smps_put_fm_pitch(struct smps_run *run, const struct smps_track *track, uint16_t pitch)
{
	if (track->displaced)
		return;
	smps_put_fm(run, track, YM_PITCH_HIGH, (uint8_t)(pitch >> 8));
	smps_put_fm(run, track, YM_PITCH_LOW, (uint8_t)pitch);
}

void smps_key_off(struct smps_run *run, const struct smps_track *track)
{
	if (!track->tied && !track->displaced && !is_psg(track))
		smps_put(run, track, SMPS_YM_LOW, YM_KEY, track->channel);
}

void smps_mute_psg(struct smps_run *run, const struct smps_track *track)
{
	if (run->version != SMPS_SONIC3 ? track->displaced : !is_psg(track))
		return;
	smps_put_psg(run, track, track->channel | PSG_VOLUME | PSG_SILENT);
	if (track->on_noise)
		smps_put_psg(run, track, PSG_MUTE_NOISE);
}

void smps_mute_all_psg(struct smps_run *run)
{
	for (unsigned channel = CHANNEL_PSG1; channel <= CHANNEL_NOISE; channel += PSG_NEXT_CHANNEL)
		smps_put_psg(run, NULL, (uint8_t)(channel | PSG_VOLUME | PSG_SILENT));
}

void smps_silence_fm(struct smps_run *run, const struct smps_track *track)
{
	smps_put_operators(run, track, YM_RELEASE, 0xFF);
	smps_put_operators(run, track, YM_LEVEL, YM_SILENT);
	/* QUIRK(psg-stop-keys-fm): a PSG channel's number is sent as well, and the chip takes it for FM 1.
	 */
	smps_put(run, track, SMPS_YM_LOW, YM_KEY, track->channel);
}

static void play(struct smps_run *run, struct smps_dac dac)
{
	uint64_t clocks = (uint64_t)run->bank->sample[dac.sample].length * dac.period;
	uint64_t frame = run->state->is_50_hz ? REFRESH_CYCLES_50_HZ : MD_REFRESH_CYCLES;
	dac.action = SMPS_DAC_PLAYS;
	run->frame->dac = dac;
	run->state->sample_left = (uint16_t)(clocks / frame + 1);
}

/* Sonic 1 has four notes that retune its timpani. QUIRK(timpani-stays-tuned): the plain note then sounds at
 * the pitch of the last of them. */
static struct smps_drum sonic1_drum(struct smps_run *run, uint8_t note)
{
	enum { TIMPANI = 0x83, FIRST_TUNED = 0x88, TUNED_BIT = 0x08 };
	if (note & TUNED_BIT) {
		struct smps_view view = { .bank = run->bank };
		run->state->timpani_delay =
			smps_byte(view, run->at->timpani_delays + (uint8_t)(note - FIRST_TUNED));
		note = TIMPANI;
	}
	struct smps_drum drum = run->bank->drum[note - SMPS_FIRST_NOTE];
	if (note == TIMPANI && drum.period && run->state->timpani_delay)
		drum.period = smps_period(run->bank->dialect->drum_cycles, run->state->timpani_delay);
	return drum;
}

void smps_play_drum(struct smps_run *run, struct smps_track *track, uint8_t note)
{
	if (note < SMPS_FIRST_NOTE)
		return;
	struct smps_drum drum = run->version == SMPS_SONIC1 ? sonic1_drum(run, note)
	                                                    : run->bank->drum[note - SMPS_FIRST_NOTE];
	if (drum.period == 0)
		smps_fault(run, track, "its drum has no sample");
	else
		play(run, (struct smps_dac){ .sample = drum.sample,
		                             .note = note,
		                             .track = track->number,
		                             .period = drum.period });
}

void smps_play_chant(struct smps_run *run)
{
	unsigned chant = run->bank->sample_count - 1;
	play(run, (struct smps_dac){ .sample = (uint8_t)chant, .period = run->bank->sample[chant].period });
	run->state->chant_left = run->state->sample_left;
	run->cut_short = true;
}
