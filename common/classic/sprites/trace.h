/* Finds what an object looks like by reading its code: every path through its routine is followed, with the
 * zone, act and subtype known and all else unknown, and what it stores in its slot is noted. */
#ifndef CLASSIC_SPRITES_TRACE_H
#define CLASSIC_SPRITES_TRACE_H

#include "classic/sprites/frames.h"
#include "classic/sprites/scripts.h"

enum { TRACE_MAX_LOOKS = 48, TRACE_MAX_SCRIPTS = 32, TRACE_MAX_CHILDREN = 24, TRACE_MAX_LOADS = 32 };
enum { TRACE_MAX_PALETTES = 16, TRACE_ANY_SUBTYPE = -1 };

/* What the code has loaded on its way to a place. */
struct loaded {
	uint32_t art;    /* a bit for each of the trace's loads */
	uint8_t palette; /* one of its palettes, from 1; or 0 */
};

/* One pair of mappings and art word that the object, or a part of it, is drawn with. */
struct look {
	uint32_t mappings;
	uint16_t art;                /* without the priority bit */
	struct dynamic_cues dynamic; /* zeros if its tiles stay loaded */
	struct loaded loaded;
	struct script_lead {
		enum script_form form;
		uint32_t at;
	} script[TRACE_MAX_SCRIPTS];
	size_t scripts;
	uint64_t frames;  /* the set of those that it was seen to show */
	unsigned players; /* a bit for each enum script_form whose routine it calls */
	uint8_t depth;    /* the first that its slot had; see classic/sprites/slot.h */
};

struct art_load {
	enum load_form { LOAD_CUE, LOAD_MODULES_CUE, LOAD_MODULES, LOAD_STREAM, LOAD_PLAIN } form;
	uint32_t at;
	uint16_t tile; /* the first; the entries of a cue have their own */
	size_t count;  /* of plain tiles */
};

struct trace_object {
	unsigned id;
	int subtype;
};

struct trace {
	struct look look[TRACE_MAX_LOOKS];
	bool has_main_look; /* the first is the object's own, and not that of a part */
	struct trace_object child[TRACE_MAX_CHILDREN]; /* those that it makes by number */
	struct art_load load[TRACE_MAX_LOADS];
	struct trace_palette {
		uint16_t colour[MD_COLOURS];
		uint64_t set; /* a bit for each colour */
	} palette[TRACE_MAX_PALETTES];
	uint32_t digits; /* the tiles that it loads as the drowning countdown does, or 0 */
	size_t looks, children, loads, palettes;
};

struct tracer;

/* NULL if memory runs out. Release it with free(). */
struct tracer *tracer_make(const struct rom *rom, enum classic_generation generation);

/* Adds to `found`, as far as it has room. Returns how many instructions it read, which is bounded whatever
 * the code is. */
size_t trace_routine(struct tracer *tracer, uint32_t code, struct trace_object object, unsigned zone,
                     unsigned act, struct trace *found);

#endif
