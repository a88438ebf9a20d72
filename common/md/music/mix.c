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

unsigned smps_effect_channels(const struct smps *driver, const struct smps_frame *frame, unsigned before)
{
	enum { KEY_REGISTER = 0x28, KEYS_ON = 0xF0, SECOND_PART = 4, NOISE = 1 << (MD_HEARS_PSG_SHIFT + 3) };
	unsigned channels = before & YM_ALL_CHANNELS, taken = smps_taken_channels(driver);
	for (const struct smps_write *w = frame->write; w < frame->write + frame->count; w++)
		if (w->port == SMPS_YM_LOW && w->reg == KEY_REGISTER && w->value & KEYS_ON)
			channels &= ~(1U << ((w->value & 3) + (w->value & SECOND_PART ? 3 : 0)));
	channels |= (taken & YM_ALL_CHANNELS) | taken >> SMPS_PSG1 << MD_HEARS_PSG_SHIFT;
	return channels | (taken >> (SMPS_PSG1 + 2) & 1 ? NOISE : 0);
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
