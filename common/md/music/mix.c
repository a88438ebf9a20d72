#include "md/music/mix.h"

void smps_feed(struct md_mixer *mixer, const struct smps_bank *bank, const struct smps_frame *frame)
{
	for (const struct smps_write *w = frame->write; w < frame->write + frame->count; w++) {
		if (w->port == SMPS_PSG)
			md_mixer_write_psg(mixer, w->value);
		else
			md_mixer_write_fm(mixer, w->port == SMPS_YM_HIGH, w->reg, w->value);
	}
	const struct smps_dac *dac = &frame->dac;
	if (dac->action == SMPS_DAC_PLAYS)
		md_mixer_start_dac(
			mixer, (struct md_dac_run){ .number = dac->sample,
		                                    .length = (uint32_t)smps_sample(bank, dac->sample).length,
		                                    .period = dac->period });
	else if (dac->action == SMPS_DAC_STOPS)
		md_mixer_start_dac(mixer, (struct md_dac_run){ 0 });
}

size_t smps_mix(struct md_mixer *mixer, const struct smps_bank *bank, float *pairs)
{
	const uint8_t *samples[SMPS_MAX_SAMPLES];
	if (mixer->dac.length)
		samples[mixer->dac.number] = smps_sample(bank, mixer->dac.number).bytes;
	if (mixer->next_dac.length)
		samples[mixer->next_dac.number] = smps_sample(bank, mixer->next_dac.number).bytes;
	return md_mixer_frame(mixer, samples, pairs);
}
