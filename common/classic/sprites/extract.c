#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "classic/sprites/extractor.h"

struct sprite *sprites_begin(struct sprite_extractor *e)
{
	sprite_clear(&e->sprite, &e->from->source);
	return &e->sprite;
}

static bool starts_with_words(const char *name, const char *words)
{
	size_t len = strlen(words);
	return len && strncasecmp(name, words, len) == 0 && (!name[len] || name[len] == '-');
}

bool sprites_picked(struct sprite_extractor *e, const char *name, bool numbered)
{
	const struct extract_request *request = e->x->request;
	bool picked = !request->anim_count;
	for (size_t i = 0; i < request->anim_count; i++)
		if (starts_with_words(name, request->anims[i]) ||
		    (numbered && starts_with_words(strchr(name, '-') + 1, request->anims[i])))
			picked = e->matched[i] = true;
	return picked;
}

void sprites_extract(struct extraction *x, const struct classic_source *source,
                     const struct classic_assets *game, const struct sprite_list *list)
{
	struct sprite_source from = { *source, game, list };
	const struct extract_request *request = x->request;
	struct sprite_extractor *e = extraction_allocate(x, sizeof *e);
	bool *matched = extraction_allocate(x, request->anim_count);
	if (e && matched) {
		e->x = x;
		e->from = &from;
		e->matched = matched;
		if (!request->levels || request->anim_count)
			sprites_extract_characters(e);
		sprites_extract_objects(e);
		for (size_t i = 0; i < request->anim_count && !x->stopped; i++) {
			struct error err;
			error_set(&err, "sprite %s: not in %s", request->anims[i],
			          request->levels ? "these acts" : "this ROM");
			if (!matched[i])
				extraction_damaged(x, &err);
		}
	}
	free(matched);
	free(e);
}
