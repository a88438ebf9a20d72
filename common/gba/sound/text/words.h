/* The vocabulary of onsoku-song(5), which the writer and the reader share. */
#ifndef GBA_SOUND_TEXT_WORDS_H
#define GBA_SOUND_TEXT_WORDS_H

#include "gba/sound/instrument.h"
#include "gba/sound/score.h"

/* A command that sets one value. The text has the byte times `scale`, plus `offset`; a byte of 128 or more
 * counts as negative where it `is_signed`. */
struct mp2k_setting {
	const char *name;
	uint8_t code, extension;
	uint8_t scale;
	int8_t offset;
	bool is_signed;
};

const struct mp2k_setting *mp2k_setting_named(const char *name);
const struct mp2k_setting *mp2k_setting_of(const struct mp2k_command *command);

/* Indexed by a voice's type, by a square's duty and by the noise's width; each list ends with NULL. */
extern const char *const mp2k_kind_names[], *const mp2k_duty_names[], *const mp2k_noise_names[];
/* -1 if `word` is not in the list. Letter case is ignored, as it is in all of the format. */
int mp2k_word_index(const char *const *names, const char *word);

struct mp2k_key_name {
	char text[8];
};
struct mp2k_key_name mp2k_key_name(unsigned key);
/* Takes "c4", "cs4", "db4" or a number. */
bool mp2k_parse_key(const char *word, uint8_t *key);

/* The envelope of a voice that states none: full at once, and off at once. */
struct mp2k_envelope mp2k_plain_envelope(unsigned type);

#endif
