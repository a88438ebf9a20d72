/* The objects that can appear in one act: those that it places, those of the game's list, and those that
 * either of them makes. */
#ifndef CLASSIC_SPRITES_CAST_H
#define CLASSIC_SPRITES_CAST_H

#include "classic/sprites/extractor.h"
#include "classic/sprites/trace.h"

enum { CAST_SUBTYPES = 257 }; /* the last is any */

struct cast {
	struct cast_member {
		bool appears, only_made; /* by another object */
		enum { SUBTYPE_ABSENT, SUBTYPE_WAITING, SUBTYPE_TRACED } subtype[CAST_SUBTYPES];
		struct trace trace;
	} member[OBJECT_KINDS];
};

void cast_gather(struct cast *cast, struct tracer *tracer, const struct sprite_source *from,
                 const struct classic_level *level);

/* Where the routine of an object lies; false if it has none. */
bool cast_code_of(const struct sprite_source *from, struct classic_place place, struct trace_object object,
                  size_t *code);

/* NULL if it has none. */
const char *cast_name_of(const struct sprite_source *from, struct classic_place place, unsigned kind);

/* Where a pattern load cue lies; 0 if there is no such cue. */
uint32_t cast_cue_place(const struct classic_source *source, unsigned number);

/* Whether `name`, which may be NULL, is one of the words, each of which stands between spaces. */
bool sprite_name_is_among(const char *name, const char *words);

/* Whether the look has a character's mappings. */
bool cast_is_character(const struct sprite_source *from, const struct look *look);

/* Whether play never draws an object of this name. Its own look is a marker for the game's debug mode. */
bool cast_is_trigger(const char *name);

#endif
