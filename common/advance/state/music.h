/* What the music's task has been asked for. */
#ifndef ADVANCE_STATE_MUSIC_H
#define ADVANCE_STATE_MUSIC_H

#include <stdbool.h>
#include <stdint.h>

enum adv_boss_music {
	ADV_BOSS_MUSIC_NONE,
	ADV_BOSS_MUSIC_START, /* the original's 0x10, with the song's index in the low bits */
	ADV_BOSS_MUSIC_ON,
	ADV_BOSS_MUSIC_END, /* 0x30 */
};

/* Other tasks ask by setting these. Original: gMusicManagerState. */
struct adv_music {
	bool left_alone; /* nothing is started any more */
	bool wants_invincible, wants_extra_life, wants_drowning;
	uint8_t boss;     /* enum adv_boss_music */
	bool act_goes_on; /* after this boss */
	uint16_t boss_song;
};

#endif
