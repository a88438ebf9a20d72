/* One frame's work, which the files of md/smps/ share. */
#ifndef MD_SMPS_RUN_H
#define MD_SMPS_RUN_H

#include "md/smps/bank.h"

/* The coordination flags: the commands that a track holds between its notes. */
enum smps_flag {
	FLAG_UNKNOWN,
	FLAG_NOTHING,
	FLAG_SKIP_BYTE,
	/* of the order of play */
	FLAG_JUMP,
	FLAG_LOOP,
	FLAG_LEAVE_LOOP,
	FLAG_CALL,
	FLAG_RETURN,
	FLAG_REPEAT_WHILE_ASKED,
	FLAG_STOP,
	FLAG_SILENCE_AND_STOP,
	FLAG_STOP_AMBIENT,
	FLAG_END_JINGLE,
	/* of the track's notes */
	FLAG_DETUNE,
	FLAG_TRANSPOSE,
	FLAG_SET_KEY,
	FLAG_REV,
	FLAG_RAW_PITCHES,
	FLAG_DIVIDER,
	FLAG_TIE,
	FLAG_GATE,
	FLAG_VIBRATO,
	FLAG_VIBRATO_ON,
	FLAG_VIBRATO_OFF,
	FLAG_PITCH_ENVELOPE,
	FLAG_PITCH_ENVELOPE_BY_CHIP,
	/* of its sound */
	FLAG_PAN,
	FLAG_VOICE,
	FLAG_SET_VOLUME,
	FLAG_FM_VOLUME,
	FLAG_FM_VOLUME_OF_TWO,
	FLAG_PSG_VOLUME,
	FLAG_PSG_ENVELOPE,
	FLAG_FM_ENVELOPE,
	FLAG_NOISE,
	FLAG_SSG,
	FLAG_RELEASE_FM1,
	FLAG_WRITE,
	FLAG_SAMPLE,
	FLAG_FM3_MODE,
	/* of the whole driver */
	FLAG_TEMPO,
	FLAG_ALL_DIVIDERS,
	FLAG_SIGNAL,
	FLAG_END_PUSH,
	FLAG_END_REV,
	FLAG_HALT,
	FLAG_EXTENDED, /* the next byte tells which */
};

enum { FIRST_FLAG = 0xE0, REST = 0x80, VIBRATO_ON = 0x80, NOTHING_NEXT = 0x80 };
enum { PAUSE_OFF, PAUSE_ASKED, PAUSE_ON, PAUSE_ENDING };
enum { USES_SSG = 0x80 }; /* in place of an FM envelope's number */

enum ym_register {
	YM_MODE = 0x27,
	YM_KEY = 0x28,
	YM_DAC_SWITCH = 0x2B,
	YM_MULTIPLE = 0x30,
	YM_LEVEL = 0x40,
	YM_ATTACK = 0x50,
	YM_RELEASE = 0x80,
	YM_SSG = 0x90,
	YM_PITCH_LOW = 0xA0,
	YM_PITCH_HIGH = 0xA4,
	YM_ALGORITHM = 0xB0,
	YM_PAN = 0xB4,
};

enum { YM_DAC_ON = 0x80, YM_ALL_KEYS = 0xF0, YM_BOTH_SIDES = 0xC0, YM_SILENT = 0x7F };
enum { PSG_VOLUME = 0x10, PSG_SILENT = 0x0F, PSG_NEXT_CHANNEL = 0x20, PSG_MUTE_NOISE = 0xFF };

struct smps_run {
	struct smps *state;
	const struct smps_bank *bank;
	enum smps_version version;
	const struct smps_layout *at;
	struct smps_frame *frame;
	struct error *damage;
	bool cut_short; /* the tracks that have not had their turn lose it */
	/* Sonic 3: the track that the driver last pointed at, or NULL. */
	const struct smps_track *last_seen;
	/* If not NULL, each voice that a track calls for is noted, by its number. */
	struct smps_voice *voices;
	bool *voice_is_used;
};

static inline bool is_psg(const struct smps_track *track)
{
	return track->channel >= CHANNEL_PSG1;
}

static inline enum smps_place place_of(const struct smps_run *run, const struct smps_track *track)
{
	return (enum smps_place)(track - run->state->track);
}

/* smps.c */
struct smps_run smps_begin(struct smps *state, const struct smps_bank *bank, struct smps_frame *frame,
                           struct error *damage);
void smps_run_frame(struct smps_run *run);
struct smps_view smps_view_of(const struct smps_run *run, const struct smps_track *track);
/* Reports a damaged track, and stops it. */
void smps_fault(struct smps_run *run, struct smps_track *track, const char *cause);
void smps_keep_tempo(struct smps_run *run);

/* output.c: `track` may be NULL where it only tells whose write it is. */
void smps_put(struct smps_run *run, const struct smps_track *track, enum smps_port port, uint8_t reg,
              uint8_t value);
void smps_put_psg(struct smps_run *run, const struct smps_track *track, uint8_t value);
void smps_put_fm(struct smps_run *run, const struct smps_track *track, uint8_t reg, uint8_t value);
void smps_put_operators(struct smps_run *run, const struct smps_track *track, uint8_t reg, uint8_t value);
void smps_put_fm_pitch(struct smps_run *run, const struct smps_track *track, uint16_t pitch);
void smps_key_off(struct smps_run *run, const struct smps_track *track);
void smps_mute_psg(struct smps_run *run, const struct smps_track *track);
void smps_mute_all_psg(struct smps_run *run);
void smps_silence_fm(struct smps_run *run, const struct smps_track *track);
void smps_play_drum(struct smps_run *run, struct smps_track *track, uint8_t note);
void smps_play_chant(struct smps_run *run);

/* voice.c */
uint32_t smps_voice_address(const struct smps_run *run, const struct smps_track *track);
void smps_send_voice(struct smps_run *run, struct smps_track *track);
void smps_send_levels(struct smps_run *run, const struct smps_track *track);
void smps_send_ssg(struct smps_run *run, const struct smps_track *track);
void smps_note_voice(struct smps_run *run, const struct smps_track *track);

/* flags.c: runs the flags before a track's next note, and gives that byte. Fails if the track is over. */
bool smps_next_note(struct smps_run *run, struct smps_track *track, uint8_t *byte);
enum smps_flag smps_extended_flag(uint8_t byte); /* the one after FLAG_EXTENDED */
uint8_t smps_take(struct smps_run *run, struct smps_track *track);
/* Takes a note's duration if one follows it, or if `byte` is one itself, and starts counting. */
void smps_time_note(struct smps_run *run, struct smps_track *track, uint8_t byte);
void smps_start_vibrato(struct smps_run *run, struct smps_track *track);

/* channels.c: songs and effects take channels, and give them back. */
bool smps_get_head(struct smps_run *run, unsigned id, struct smps_head *head);
void smps_start_song(struct smps_run *run, const struct smps_head *head);
void smps_start_effect(struct smps_run *run, unsigned id, uint8_t transpose);
void smps_start_ambient(struct smps_run *run, unsigned id);
void smps_end_track(struct smps_run *run, struct smps_track *track);
void smps_end_ambient(struct smps_run *run, struct smps_track *track);
void smps_stop_effects(struct smps_run *run);
void smps_stop_ambient(struct smps_run *run);

/* Sonic 1 and 2 share one way of playing notes and taking requests: early_notes.c and early_control.c. */
void smps_early_tick(struct smps_run *run, struct smps_track *track);
void smps_early_psg_volume(struct smps_run *run, const struct smps_track *track, uint8_t attenuation);
void smps_early_frame(struct smps_run *run);
void smps_early_stop_all(struct smps_run *run);
void smps_early_end_jingle(struct smps_run *run);

/* Sonic 3 has another: late_notes.c and late_control.c. */
void smps_late_tick(struct smps_run *run, struct smps_track *track);
void smps_late_frame(struct smps_run *run);
void smps_late_stop_all(struct smps_run *run);

#endif
