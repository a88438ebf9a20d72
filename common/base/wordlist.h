/* Lists of words for messages, such as "sonic, tails or amy". A list that is too long is cut. */
#ifndef BASE_WORDLIST_H
#define BASE_WORDLIST_H

#include <stddef.h>

struct wordlist {
	char text[512];
};

/* Adds `word`, after `joint` unless it is the first. */
void wordlist_add(struct wordlist *list, const char *joint, const char *word);
/* All of them, with commas, and "or" before the last. */
struct wordlist wordlist_either(const char *const words[], size_t count);

/* The place of `word` among `words` in any letter case, or -1. */
int word_index(const char *word, const char *const words[], size_t count);

#endif
