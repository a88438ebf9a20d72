#include "classic/sprites/posters.h"

#include <string.h>

void posters_write_character(struct extraction *x, const struct sprite *sprite,
                             const struct sprite_survey *survey)
{
	struct poster poster = { .x = x };
	bool shown[MAX_FRAMES] = { 0 };
	for (const struct sprite_animation *a = sprite->animation; a < sprite->animation + sprite->animations;
	     a++) {
		bool added[MAX_FRAMES] = { 0 };
		poster_label(&poster, "%s", a->name);
		for (const struct show *show = a->script.show; show < a->script.show + a->script.shows;
		     show++) {
			if (!added[show->frame])
				poster_add(&poster, sprite_cut(x, sprite, survey, show->frame, show->flip));
			added[show->frame] = shown[show->frame] = true;
		}
	}
	poster_label(&poster, "slopes and other frames");
	for (size_t frame = 0; frame < sprite->frames; frame++)
		if (!shown[frame])
			poster_add(&poster, sprite_cut(x, sprite, survey, frame, 0));
	poster_write(&poster, sprite->name, md_colour_rgba);
}

void posters_enter_act(struct zone_poster *z, const char *title)
{
	char zone[SPRITE_NAME_SIZE] = "", name[SPRITE_NAME_SIZE + 16];
	if (title) {
		const char *last = strrchr(title, '-');
		snprintf(zone, sizeof zone, "%.*s",
		         (int)(last && strlen(last) == 2 ? (size_t)(last - title) : strlen(title)), title);
	}
	if (strcmp(zone, z->zone) == 0)
		return;
	snprintf(name, sizeof name, "%s-enemies", z->zone);
	poster_write(&z->poster, name, md_colour_rgba);
	memcpy(z->zone, zone, sizeof zone);
	z->shown_count = 0;
}

void posters_add_enemy(struct zone_poster *z, const char *name, const struct sprite *sprite,
                       const struct sprite_survey *survey)
{
	for (size_t i = 0; i < z->shown_count; i++)
		if (z->shown[i] == survey->crc)
			return;
	if (z->shown_count == POSTERS_MAX_LOOKS)
		return;
	z->shown[z->shown_count++] = survey->crc;
	if (strcmp(z->poster.next_label, name) != 0)
		poster_label(&z->poster, "%s", name);
	for (size_t frame = 0; frame < sprite->frames; frame++)
		poster_add(&z->poster, sprite_cut(z->poster.x, sprite, survey, frame, 0));
}

bool sprite_name_is_among(const char *name, const char *words)
{
	char word[SPRITE_NAME_SIZE];
	snprintf(word, sizeof word, " %s ", name ? name : "");
	return name && words && strstr(words, word);
}
