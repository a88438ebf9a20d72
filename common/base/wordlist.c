#include "base/wordlist.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

void wordlist_add(struct wordlist *list, const char *joint, const char *word)
{
	size_t used = strlen(list->text);
	snprintf(list->text + used, sizeof list->text - used, "%s%s", used ? joint : "", word);
}

struct wordlist wordlist_either(const char *const words[], size_t count)
{
	struct wordlist list = { "" };
	for (size_t i = 0; i < count; i++)
		wordlist_add(&list, i + 1 < count ? ", " : " or ", words[i]);
	return list;
}

int word_index(const char *word, const char *const words[], size_t count)
{
	for (size_t i = 0; i < count; i++)
		if (strcasecmp(word, words[i]) == 0)
			return (int)i;
	return -1;
}
