#include "gba/sound/text/words.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "io/lines.h"

static const struct mp2k_setting settings[] = {
	{ "priority", MP2K_CODE_PRIORITY, 0, 1, 0, false },
	{ "tempo", MP2K_CODE_TEMPO, 0, 2, 0, false },
	{ "transpose", MP2K_CODE_TRANSPOSE, 0, 1, 0, true },
	{ "voice", MP2K_CODE_VOICE, 0, 1, 0, false },
	{ "volume", MP2K_CODE_VOLUME, 0, 1, 0, false },
	{ "pan", MP2K_CODE_PAN, 0, 1, -MP2K_CENTRE, false },
	{ "bend", MP2K_CODE_BEND, 0, 1, -MP2K_CENTRE, false },
	{ "bend-range", MP2K_CODE_BEND_RANGE, 0, 1, 0, false },
	{ "lfo-speed", MP2K_CODE_LFO_SPEED, 0, 1, 0, false },
	{ "lfo-delay", MP2K_CODE_LFO_DELAY, 0, 1, 0, false },
	{ "lfo-depth", MP2K_CODE_LFO_DEPTH, 0, 1, 0, false },
	{ "lfo-target", MP2K_CODE_LFO_TARGET, 0, 1, 0, false },
	{ "tune", MP2K_CODE_TUNE, 0, 1, -MP2K_CENTRE, false },
	{ "set-type", MP2K_CODE_EXTENDED, MP2K_SET_TYPE, 1, 0, false },
	{ "set-attack", MP2K_CODE_EXTENDED, MP2K_SET_ATTACK, 1, 0, false },
	{ "set-decay", MP2K_CODE_EXTENDED, MP2K_SET_DECAY, 1, 0, false },
	{ "set-sustain", MP2K_CODE_EXTENDED, MP2K_SET_SUSTAIN, 1, 0, false },
	{ "set-release", MP2K_CODE_EXTENDED, MP2K_SET_RELEASE, 1, 0, false },
	{ "set-length", MP2K_CODE_EXTENDED, MP2K_SET_LENGTH, 1, 0, false },
	{ "set-sweep", MP2K_CODE_EXTENDED, MP2K_SET_SWEEP, 1, 0, false },
	{ "echo-volume", MP2K_CODE_EXTENDED, MP2K_SET_ECHO_VOLUME, 1, 0, false },
	{ "echo-length", MP2K_CODE_EXTENDED, MP2K_SET_ECHO_LENGTH, 1, 0, false },
};

const char *const mp2k_kind_names[] = { "sample", "square1", "square2", "wave", "noise", NULL };
const char *const mp2k_duty_names[] = { "12", "25", "50", "75", NULL };
const char *const mp2k_noise_names[] = { "wide", "narrow", NULL };

const struct mp2k_setting *mp2k_setting_named(const char *name)
{
	for (size_t i = 0; i < COUNT_OF(settings); i++)
		if (strcasecmp(name, settings[i].name) == 0)
			return &settings[i];
	return NULL;
}

const struct mp2k_setting *mp2k_setting_of(const struct mp2k_command *command)
{
	for (const struct mp2k_setting *s = settings; s < settings + COUNT_OF(settings); s++)
		if (s->code == command->code && (!s->extension || s->extension == command->arg[0]))
			return s;
	return NULL;
}

int mp2k_word_index(const char *const *names, const char *word)
{
	for (int i = 0; names[i]; i++)
		if (strcasecmp(word, names[i]) == 0)
			return i;
	return -1;
}

/* A sharp is `s`, since `#` begins a comment. */
static const char scale[] = "c d ef g a b";

struct mp2k_key_name mp2k_key_name(unsigned key)
{
	struct mp2k_key_name name;
	bool sharp = scale[key % 12] == ' ';
	snprintf(name.text, sizeof name.text, "%c%s%d", scale[key % 12 - sharp], sharp ? "s" : "",
	         (uint8_t)key / 12 - 1);
	return name;
}

bool mp2k_parse_key(const char *word, uint8_t *key)
{
	int64_t value;
	if (isalpha((unsigned char)word[0])) {
		const char *letter = strchr(scale, tolower((unsigned char)word[0]));
		int sign = tolower((unsigned char)word[1]), accidental = (sign == 's') - (sign == 'b');
		if (!letter || !lines_number(word + 1 + (accidental != 0), -1, 20, &value))
			return false;
		value = 12 * (value + 1) + (letter - scale) + accidental;
	} else if (!lines_number(word, 0, UINT8_MAX, &value)) {
		return false;
	}
	*key = (uint8_t)value;
	return value >= 0 && value <= UINT8_MAX;
}

struct mp2k_envelope mp2k_plain_envelope(unsigned type)
{
	if (type & MP2K_VOICE_TONE)
		return (struct mp2k_envelope){ .sustain = 15 };
	return (struct mp2k_envelope){ .attack = UINT8_MAX, .sustain = UINT8_MAX };
}
