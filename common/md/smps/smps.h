/* SMPS, the sound driver of the Mega Drive's Sonic games, as a sequencer that turns requests for songs and
 * effects into writes to the YM2612 and the SN76489. It makes no sound itself. docs/smps.md describes it. */
#ifndef MD_SMPS_SMPS_H
#define MD_SMPS_SMPS_H

#include "game/music.h"
#include "md/smps/state.h"

enum {
	SMPS_IDS = 256,
	SMPS_MAX_WRITES = 2048, /* in a frame; a song that makes more is damaged */
	SMPS_MAX_VOICES = 256,
	SMPS_MAX_SAMPLES = 128,
	SMPS_NO_TRACK = 0xFF,
};

/* What a game's music.c tells of its driver. */
struct smps_game {
	const struct smps_dialect *dialect; /* one of those below */
	const char *const *table_names; /* of the game's table map, in which the driver's rows are found */
	size_t table_count;
	const char *(*title)(unsigned id); /* it gives NULL for an id that has none */
};

extern const struct smps_dialect smps_sonic1, smps_sonic2, smps_sonic3;

/* All that the driver reads from a ROM. It never changes once open, so threads may share it. */
struct smps_bank;

/* Returns one block, which the caller frees, or NULL. `rom` must outlive it. */
struct smps_bank *smps_open(const struct smps_game *game, const struct rom *rom,
                            const struct table_map *tables, struct error *err);

/* Finds those of the rows `sounddriver`, `songs`, `effects` and `chant` that `tables` lacks. */
void smps_find_tables(const struct smps_game *game, const struct rom *rom, struct table_map *tables);

enum smps_kind {
	SMPS_NOTHING,
	SMPS_SONG,
	SMPS_EFFECT,
	SMPS_CHANT,   /* "Sega": one sample, and no tracks but the DAC's */
	SMPS_COMMAND, /* a fade, a stop or a change of tempo */
};

enum smps_kind smps_kind_of(const struct smps_bank *bank, unsigned id);
/* Sonic & Knuckles alone lists songs that it does not hold. For those, says where they are; or NULL. */
const char *smps_song_elsewhere(const struct smps_bank *bank, unsigned id);

enum smps_channel {
	SMPS_FM1,      /* to SMPS_FM1 + 5 */
	SMPS_PSG1 = 6, /* to SMPS_PSG1 + 2; the third also drives the noise */
	SMPS_DAC = 9,
	SMPS_CHANNELS,
};

/* The head of a song, an effect or the chant. Tracks are numbered as it lists them. */
struct smps_song {
	unsigned track_count;
	uint8_t channel[SMPS_CHANNELS]; /* of each track */
};

/* Fails for a damaged head, and for an id of another kind. */
bool smps_read_song(const struct smps_bank *bank, unsigned id, struct smps_song *song, struct error *err);

enum smps_port {
	SMPS_YM_LOW,  /* the YM2612's first part: FM 1 to 3, and the registers that all share */
	SMPS_YM_HIGH, /* its second part: FM 4 to 6 */
	SMPS_PSG,     /* `reg` is 0 */
};

struct smps_write {
	uint8_t port, reg, value;
	uint8_t track; /* in its song or effect; SMPS_NO_TRACK for the driver's own, such as a reset */
};

/* What the Z80 begins to do once a frame's writes are made. It sends a sample to register 2A byte by byte,
 * and leaves the last byte there. Register 2B, which turns the DAC on and off, is among the writes. */
struct smps_dac {
	enum smps_dac_action { SMPS_DAC_GOES_ON, SMPS_DAC_PLAYS, SMPS_DAC_STOPS } action;
	uint8_t sample; /* for smps_sample */
	uint8_t note;   /* as the song has it, from 0x81; 0 for the chant */
	uint8_t track;
	uint32_t period; /* of a byte, in the console's master clocks (15 to a cycle of the Z80) */
};

struct smps_frame {
	struct smps_dac dac;
	size_t count;
	struct smps_write write[SMPS_MAX_WRITES];
};

/* The driver as the game has it after power-on. `setup` gets the writes of that, and may be NULL. At 50 Hz
 * the caller steps 50 times a second, and the driver makes up for that only as far as the original does. */
void smps_reset(struct smps *driver, const struct smps_bank *bank, bool is_50_hz, struct smps_frame *setup);

/* The places in which a game leaves an id for the next frame. */
enum smps_slot { SMPS_SLOT_MUSIC, SMPS_SLOT_EFFECT, SMPS_SLOT_SECOND_EFFECT };

void smps_queue(struct smps *driver, const struct smps_bank *bank, enum smps_slot slot, uint8_t id);
/* Queues an id in the slot that suits its kind. */
void smps_request(struct smps *driver, const struct smps_bank *bank, uint8_t id);
void smps_pause(struct smps *driver, const struct smps_bank *bank, bool paused);
/* The speed shoes' tempo. */
void smps_hurry(struct smps *driver, const struct smps_bank *bank, bool hurried);

/* Runs one frame. A damaged track stops, and the others go on. If `damage` is not NULL and its text is still
 * empty, it gets the first such fault. */
void smps_step(struct smps *driver, const struct smps_bank *bank, struct smps_frame *frame,
               struct error *damage);

/* Whether a track runs, a request waits or a sample has yet to end. */
bool smps_is_playing(const struct smps *driver, const struct smps_bank *bank);

/* A bit for each enum smps_channel on which an effect plays. */
unsigned smps_taken_channels(const struct smps *driver);

/* As `survey` of a music_driver. Frame 0 is the first step after smps_reset and smps_request. Passes have the
 * same number of ticks, so their frames may differ by one. */
struct music_survey smps_survey(const struct smps_bank *bank, unsigned id, bool is_50_hz, unsigned loops,
                                uint32_t limit, struct error *damage);

/* An FM voice as the YM2612's registers. Operators are in the order of their addresses: +0, +4, +8, +C. */
struct smps_voice {
	uint8_t number;             /* by which the song calls for it */
	uint8_t feedback_algorithm; /* B0 */
	uint8_t operators[6][4];    /* 30, 40, 50, 60, 70, 80 */
};

/* The voices that a song or effect calls for as it plays, in order of number. Returns how many. */
unsigned smps_voices(const struct smps_bank *bank, unsigned id, struct smps_voice voices[SMPS_MAX_VOICES]);

struct smps_sample {
	const uint8_t *bytes; /* unsigned, as register 2A takes them; they last as long as the bank */
	size_t length;
	uint32_t period; /* that of the first note which plays it */
};

/* The last sample is the chant. */
unsigned smps_sample_count(const struct smps_bank *bank);
struct smps_sample smps_sample(const struct smps_bank *bank, unsigned sample);

#endif
