#include "drivers.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

#include "game/game.h"

static const struct music_format sound_formats[] = {
	{ .ending = "wav", .has_stems = true },
	{ .ending = "flac", .has_stems = true },
	{ .ending = "ogg", .has_stems = true },
};

static void add_driver(struct drivers *d, const struct game_music *music)
{
	if (!music)
		return;
	for (size_t i = 0; i < d->count; i++)
		if (d->driver[i] == music->driver)
			return;
	assert(d->count < MAX_DRIVERS);
	d->driver[d->count++] = music->driver;
}

struct drivers drivers_all(void)
{
	struct drivers d = { 0 };
	for (const struct game *const *game = games; *game; game++) {
		add_driver(&d, (*game)->music);
		add_driver(&d, (*game)->console->music);
	}
	return d;
}

static const struct music_format *format_among(const struct music_format *formats, size_t count,
                                               const char *ending)
{
	for (size_t i = 0; i < count; i++)
		if (strcasecmp(ending, formats[i].ending) == 0 ||
		    (formats[i].other_ending && strcasecmp(ending, formats[i].other_ending) == 0))
			return &formats[i];
	return NULL;
}

const struct music_format *drivers_format(const struct drivers *d, const char *ending)
{
	const struct music_format *found = format_among(sound_formats, COUNT_OF(sound_formats), ending);
	for (size_t i = 0; i < d->count && !found; i++)
		found = format_among(d->driver[i]->formats, d->driver[i]->format_count, ending);
	return found;
}

const struct music_option *drivers_option(const struct drivers *d, int letter)
{
	for (size_t i = 0; i < d->count; i++)
		for (size_t k = 0; k < d->driver[i]->option_count; k++)
			if (d->driver[i]->options[k].letter == letter)
				return &d->driver[i]->options[k];
	return NULL;
}

const struct music_log *drivers_log(const struct drivers *d, int letter)
{
	for (size_t i = 0; i < d->count; i++)
		for (size_t k = 0; k < d->driver[i]->log_count; k++)
			if (d->driver[i]->logs[k].letter == letter)
				return &d->driver[i]->logs[k];
	return NULL;
}

void list_word(struct word_list *list, const char *word)
{
	for (size_t i = 0; i < list->count; i++)
		if (strcmp(list->word[i], word) == 0)
			return;
	assert(list->count < LIST_MAX_WORDS);
	snprintf(list->word[list->count++], LIST_WORD_SIZE, "%s", word);
}

void list_formats(struct word_list *list, const struct drivers *d)
{
	for (size_t i = 0; i < COUNT_OF(sound_formats); i++)
		list_word(list, sound_formats[i].ending);
	for (size_t i = 0; i < d->count; i++)
		for (size_t k = 0; k < d->driver[i]->format_count; k++)
			list_word(list, d->driver[i]->formats[k].ending);
}

void list_options(struct word_list *list, const struct drivers *d)
{
	for (size_t i = 0; i < d->count; i++)
		for (size_t k = 0; k < d->driver[i]->option_count; k++)
			list_word(list, (char[]){ '-', d->driver[i]->options[k].letter, '\0' });
}

void list_logs(struct word_list *list, const struct drivers *d)
{
	for (size_t i = 0; i < d->count; i++)
		for (size_t k = 0; k < d->driver[i]->log_count; k++)
			list_word(list, (char[]){ '-', d->driver[i]->logs[k].letter, '\0' });
}

const char *list_text(struct word_list *list, const char *last)
{
	char *end = list->text;
	*end = '\0';
	for (size_t i = 0; i < list->count; i++) {
		if (i > 0)
			end = stpcpy(end, i + 1 == list->count ? last : ", ");
		end = stpcpy(end, list->word[i]);
	}
	return list->text;
}
