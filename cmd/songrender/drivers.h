/* The sound drivers that the program holds, and what they offer. */
#ifndef SONGRENDER_DRIVERS_H
#define SONGRENDER_DRIVERS_H

#include "game/music.h"

enum { MAX_DRIVERS = 16, LIST_MAX_WORDS = 64, LIST_WORD_SIZE = 16 };

struct drivers {
	const struct music_driver *driver[MAX_DRIVERS];
	size_t count;
};

/* Those of every game and console, each once. */
struct drivers drivers_all(void);

/* The format of the first driver that has one with this ending, in any letter case, or NULL. WAV, FLAC and
 * Ogg are formats with no `write`. */
const struct music_format *drivers_format(const struct drivers *d, const char *ending);
const struct music_option *drivers_option(const struct drivers *d, int letter);
const struct music_log *drivers_log(const struct drivers *d, int letter);

/* Words for a message, each once. */
struct word_list {
	char word[LIST_MAX_WORDS][LIST_WORD_SIZE];
	size_t count;
	char text[LIST_MAX_WORDS * (LIST_WORD_SIZE + 4)];
};

void list_word(struct word_list *list, const char *word);
void list_formats(struct word_list *list, const struct drivers *d);
void list_options(struct word_list *list, const struct drivers *d);
void list_logs(struct word_list *list, const struct drivers *d);
/* "a, b or c", where `last` is " or ". */
const char *list_text(struct word_list *list, const char *last);

#endif
