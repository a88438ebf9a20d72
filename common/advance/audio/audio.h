/* The game's side of sound. The game does not hold the driver: it lists what it asks of it in each frame, for
 * a mixer to act on (game_sound.h), and keeps just enough of each player to know whether its song plays. */
#ifndef ADVANCE_AUDIO_AUDIO_H
#define ADVANCE_AUDIO_AUDIO_H

#include "advance/tables/tables.h"
#include "gba/sound/bank.h"

/* Any slot's number may be passed where a song is asked for, named here or not. */
enum adv_song {
#define SONG(number, id, title) ADV_SONG_##id = (number),
#include "advance/audio/songs.def"
#undef SONG
};

/* The players. Original: gMPlayInfo_BGM, _SE1, _SE2, _SE3. */
enum { ADV_AUDIO_MUSIC, ADV_AUDIO_EFFECTS_1, ADV_AUDIO_EFFECTS_2, ADV_AUDIO_EFFECTS_3 };

enum { ADV_AUDIO_MAX_REQUESTS = 64 };

/* Requests beyond enum mp2k_op. */
enum { ADV_AUDIO_START_LISTED = MP2K_PAN + 1, ADV_AUDIO_MIX, ADV_AUDIO_MISSED_MIX, ADV_AUDIO_FLUSH };

struct adv_audio_request {
	uint8_t op : 4, player : 4;
	uint8_t tracks; /* how many, from the first, a volume, pitch or pan applies to */
	uint16_t value;
};

struct adv_audio_player {
	struct mp2k_transport transport;
	uint32_t end_tick;   /* the first with no track left */
	uint32_t next_tempo; /* index into adv_audio_data.tempos */
	uint32_t progress;   /* 256 for each frame played at the song's own tempo */
	uint16_t song;
};

struct adv_audio {
	struct adv_audio_player player[MP2K_PLAYERS];
	uint32_t frame; /* calls of adv_audio_begin_frame, by which a mixer notices a jump in time */
	uint8_t request_count;
	bool overflowed, loading, off;
	struct adv_audio_request request[ADV_AUDIO_MAX_REQUESTS];
};

struct adv_audio_data {
	struct mp2k_bank bank;
	struct adv_song_timing *songs;
	struct mp2k_tempo *tempos;
};

/* It has no songs if the table was not found. Its mode is the usual one; mp2k_find_mode has the ROM's own. */
struct mp2k_bank adv_audio_bank(const struct rom *rom, const struct table_map *tables);

/* A ROM with no song table loads, and is silent. */
bool adv_audio_load(struct adv_audio_data *data, const struct rom *rom, const struct table_map *tables,
                    struct error *err);
void adv_audio_unload(struct adv_audio_data *data);

/* Once, before the first act is made. */
void adv_audio_init(struct adv_audio *audio);
/* Empties the list, then runs the driver once, as the original does before it reads the pad. */
void adv_audio_begin_frame(struct adv_audio *audio, const struct adv_audio_data *data);
/* An act has just been made: its graphics take one more refresh to load, so the next frame begins with two
 * runs. */
void adv_audio_expect_loading(struct adv_audio *audio);
/* Stops every player and switches the driver off for a save. Making an act switches it on again; otherwise it
 * misses one run. Original: m4aMPlayAllStop, m4aSoundVSyncOff. */
void adv_audio_shut_off(struct adv_audio *audio);

/* By song, on the player that the song table gives it. Original: m4aSongNumStart, -StartOrChange
 * and -Stop. Only the first shows in the `songs` column. */
void adv_audio_start(struct adv_audio *audio, const struct adv_audio_data *data, unsigned song);
void adv_audio_start_or_change(struct adv_audio *audio, const struct adv_audio_data *data, unsigned song);
void adv_audio_stop(struct adv_audio *audio, const struct adv_audio_data *data, unsigned song);

/* By player. Original: MPlayStart, MPlayStop, m4aMPlayContinue, -AllStop, -AllContinue, -ImmInit. */
void adv_audio_start_on(struct adv_audio *audio, const struct adv_audio_data *data, unsigned player,
                        unsigned song);
void adv_audio_stop_player(struct adv_audio *audio, unsigned player);
void adv_audio_continue(struct adv_audio *audio, unsigned player);
void adv_audio_stop_all(struct adv_audio *audio);
void adv_audio_continue_all(struct adv_audio *audio);
void adv_audio_prepare(struct adv_audio *audio, unsigned player);

/* Original: m4aMPlayFadeOut, -FadeIn, -TempoControl. `period` is frames a step, of 16; `speed` 256 is normal.
 */
void adv_audio_fade_out(struct adv_audio *audio, unsigned player, unsigned period);
void adv_audio_fade_in(struct adv_audio *audio, unsigned player, unsigned period);
void adv_audio_tempo(struct adv_audio *audio, unsigned player, unsigned speed);

/* Original: m4aMPlayVolumeControl, -PitchControl, -PanpotControl. `tracks` is a count, not a mask: 8 for its
 * 0xFF, MP2K_TRACKS for its 0xFFFF. */
void adv_audio_volume(struct adv_audio *audio, unsigned player, unsigned tracks, unsigned volume);
void adv_audio_pitch(struct adv_audio *audio, unsigned player, unsigned tracks, int pitch);
void adv_audio_pan(struct adv_audio *audio, unsigned player, unsigned tracks, int pan);

/* The ring's chime, at half volume on one side; each side has its own player. */
void adv_audio_ring(struct adv_audio *audio, const struct adv_audio_data *data, bool left);

unsigned adv_audio_player_of(const struct adv_audio_data *data, unsigned song);
/* Whether `song` is the last that `player` started, playing or not. */
bool adv_audio_holds(const struct adv_audio *audio, const struct adv_audio_data *data, unsigned player,
                     unsigned song);

/* The original's "a track bit is set and the pause bit is not". False until the driver has run after a start.
 */
static inline bool adv_audio_playing(const struct adv_audio *audio, unsigned player)
{
	return mp2k_is_playing(&audio->player[player].transport);
}

/* The `songs` column: what adv_audio_start started in this frame, in order. Returns how many, at most `max`.
 */
size_t adv_audio_started(const struct adv_audio *audio, uint16_t *songs, size_t max);

/* NULL where the slot's use is not known. */
const char *adv_song_title(unsigned song);

#endif
