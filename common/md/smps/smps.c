/* The driver as its callers see it, and its clock. */
#include <string.h>

#include "md/smps/run.h"

enum { SONIC3_FIRST_COUNT_50_HZ = 5, SONIC3_HURRY = 8 };

struct smps_run smps_begin(struct smps *state, const struct smps_bank *bank, struct smps_frame *frame,
                           struct error *damage)
{
	frame->count = 0;
	frame->dac = (struct smps_dac){ .action = SMPS_DAC_GOES_ON };
	return (struct smps_run){ .state = state,
		                  .bank = bank,
		                  .version = bank->dialect->version,
		                  .at = &bank->source.at,
		                  .frame = frame,
		                  .damage = damage };
}

struct smps_view smps_view_of(const struct smps_run *run, const struct smps_track *track)
{
	bool of_song = place_of(run, track) < SMPS_SONG_PLACES;
	return (struct smps_view){ .bank = run->bank,
		                   .window = of_song ? run->state->music.window : run->at->effect_window,
		                   .unpacked = run->state->unpacked,
		                   .is_50_hz = run->state->is_50_hz };
}

void smps_fault(struct smps_run *run, struct smps_track *track, const char *cause)
{
	if (run->damage && !run->damage->text[0])
		error_write(run->damage, "track %u, at address 0x%04X: %s", track->number + 1u,
		            (unsigned)track->at, cause);
	smps_end_track(run, track);
}

/* The music is slowed by frames in which its notes last one tick longer. Vibratos and envelopes go on. */
void smps_keep_tempo(struct smps_run *run)
{
	struct smps_music *music = &run->state->music;
	enum smps_tempo mode = run->bank->dialect->tempo;
	bool waits;
	if (mode == TEMPO_SKIPS_EVERY_NTH) {
		waits = --music->tempo_count == 0;
		if (waits)
			music->tempo_count = music->tempo;
	} else {
		bool carries = music->tempo_count + music->tempo > UINT8_MAX;
		music->tempo_count += music->tempo;
		waits = carries == (mode == TEMPO_CARRY_SKIPS);
	}
	run->state->ticks += !waits;
	for (unsigned place = 0; waits && place < SMPS_SONG_PLACES; place++)
		run->state->track[place].ticks_left++;
}

void smps_reset(struct smps *driver, const struct smps_bank *bank, bool is_50_hz, struct smps_frame *setup)
{
	struct smps_frame unheard;
	struct smps_run run = smps_begin(driver, bank, setup ? setup : &unheard, NULL);
	memset(driver, 0, sizeof(*driver));
	driver->is_50_hz = is_50_hz;
	if (run.version != SMPS_SONIC3) {
		smps_early_stop_all(&run);
		driver->kept = driver->music;
		return;
	}
	smps_late_stop_all(&run);
	smps_put(&run, NULL, SMPS_YM_LOW, YM_DAC_SWITCH, 0);
	driver->count_50_hz = SONIC3_FIRST_COUNT_50_HZ;
}

void smps_queue(struct smps *driver, const struct smps_bank *bank, enum smps_slot slot, uint8_t id)
{
	/* Sonic 2's music does not queue, and its effects have the first slots. */
	if (bank->dialect->version != SMPS_SONIC2)
		driver->music.queue[slot] = id;
	else if (slot == SMPS_SLOT_MUSIC)
		driver->music.next = id;
	else
		driver->music.queue[slot - SMPS_SLOT_EFFECT] = id;
}

void smps_request(struct smps *driver, const struct smps_bank *bank, uint8_t id)
{
	enum smps_slot slot = smps_kind_of(bank, id) == SMPS_EFFECT ? SMPS_SLOT_EFFECT : SMPS_SLOT_MUSIC;
	uint8_t waiting = driver->music.queue[SMPS_SLOT_EFFECT];
	if (bank->dialect->version == SMPS_SONIC3 && slot == SMPS_SLOT_EFFECT && waiting && waiting != id)
		slot = SMPS_SLOT_SECOND_EFFECT;
	smps_queue(driver, bank, slot, id);
}

void smps_pause(struct smps *driver, const struct smps_bank *bank, bool paused)
{
	(void)bank;
	driver->pause = paused ? PAUSE_ASKED : PAUSE_ENDING;
}

void smps_hurry(struct smps *driver, const struct smps_bank *bank, bool hurried)
{
	if (bank->dialect->version == SMPS_SONIC3)
		driver->hurry = hurried ? SONIC3_HURRY : 0;
	for (unsigned id = 0; id < SMPS_IDS; id++)
		if (smps_command_of(bank, id) == (hurried ? COMMAND_HURRY : COMMAND_SLOW))
			smps_request(driver, bank, (uint8_t)id);
}

void smps_run_frame(struct smps_run *run)
{
	if (run->version == SMPS_SONIC3) {
		smps_late_frame(run);
	} else {
		if (run->state->sample_left)
			run->state->sample_left--;
		smps_early_frame(run);
	}
	if (run->frame->count == SMPS_MAX_WRITES && run->damage && !run->damage->text[0])
		error_write(run->damage, "it makes %d writes or more in one frame", SMPS_MAX_WRITES);
}

void smps_step(struct smps *driver, const struct smps_bank *bank, struct smps_frame *frame,
               struct error *damage)
{
	struct smps_run run = smps_begin(driver, bank, frame, damage);
	smps_run_frame(&run);
}

unsigned smps_taken_channels(const struct smps *driver)
{
	static const uint8_t channels[SMPS_PLACES] = {
		[SMPS_AT_EFFECT_FM3] = SMPS_FM1 + 2,    [SMPS_AT_EFFECT_FM4] = SMPS_FM1 + 3,
		[SMPS_AT_EFFECT_FM5] = SMPS_FM1 + 4,    [SMPS_AT_EFFECT_FM6] = SMPS_FM1 + 5,
		[SMPS_AT_EFFECT_PSG1] = SMPS_PSG1,      [SMPS_AT_EFFECT_PSG1 + 1] = SMPS_PSG1 + 1,
		[SMPS_AT_EFFECT_PSG3] = SMPS_PSG1 + 2,  [SMPS_AT_AMBIENT_FM4] = SMPS_FM1 + 3,
		[SMPS_AT_AMBIENT_PSG3] = SMPS_PSG1 + 2,
	};
	unsigned taken = 0;
	for (unsigned place = SMPS_SONG_PLACES; place < SMPS_PLACES; place++)
		taken |= (unsigned)driver->track[place].playing << channels[place];
	return taken;
}

bool smps_is_playing(const struct smps *driver, const struct smps_bank *bank)
{
	const struct smps_music *music = &driver->music;
	for (unsigned place = 0; place < SMPS_PLACES; place++)
		if (driver->track[place].playing && driver->track[place].at != 0)
			return true;
	return driver->sample_left || music->queue[0] || music->queue[1] || music->queue[2] ||
	       (bank->dialect->version != SMPS_SONIC3 && music->next != NOTHING_NEXT);
}
