#include "classic/sprites/cast.h"

#include <stdio.h>
#include <string.h>

/* In instructions: all that is read for one act, and what it costs to start on an object. */
enum { MAX_WORK = 10000000, START_WORK = 1000 };

uint32_t cast_cue_place(const struct classic_source *source, unsigned number)
{
	size_t at;
	struct error err;
	return classic_follow_offset(source, CLASSIC_TABLE_LOADCUES, 2 * (size_t)number, &at, &err)
	               ? (uint32_t)at
	               : 0;
}

static void invite(struct cast *cast, unsigned kind, int subtype)
{
	struct cast_member *member = &cast->member[kind];
	size_t index = subtype < 0 ? CAST_SUBTYPES - 1 : (size_t)subtype;
	member->appears = true;
	if (member->subtype[index] == SUBTYPE_ABSENT)
		member->subtype[index] = SUBTYPE_WAITING;
}

static void invite_extra(struct cast *cast, const struct classic_source *source,
                         const struct sprite_extra *extra)
{
	struct trace *trace = &cast->member[extra->kind].trace;
	if (extra->subtype != SPRITE_AS_PLACED)
		invite(cast, extra->kind, extra->subtype);
	for (size_t i = 0; i < COUNT_OF(extra->cue) && extra->cue[i] && trace->loads < TRACE_MAX_LOADS; i++)
		trace->load[trace->loads++] =
			(struct art_load){ .form = LOAD_CUE, .at = cast_cue_place(source, extra->cue[i]) };
	const struct table *tiles = &source->tables->row[extra->tiles];
	if (extra->tiles && trace->loads < TRACE_MAX_LOADS)
		trace->load[trace->loads++] =
			(struct art_load){ LOAD_PLAIN, (uint32_t)tiles->at, (uint16_t)extra->first_tile,
			                   tiles->how ? tiles->count : 0 };
	struct classic_palette palette;
	struct error err;
	if (!extra->palette || !classic_palette_read(&palette, source, extra->palette, &err))
		return;
	trace->palettes = 1;
	for (size_t i = 0; i < palette.colours.len / 2; i++) {
		trace->palette[0].colour[palette.first + i] = be16(palette.colours.bytes + 2 * i);
		trace->palette[0].set |= (uint64_t)1 << (palette.first + i);
	}
}

/* What only another object makes is drawn with the art and colours that its maker loaded. */
static void invite_children(struct cast *cast, const struct trace *parent)
{
	for (const struct trace_object *child = parent->child; child < parent->child + parent->children;
	     child++) {
		struct cast_member *member = &cast->member[child->id];
		member->only_made |= !member->appears;
		if (!member->appears && !member->trace.loads) {
			memcpy(member->trace.load, parent->load, sizeof parent->load);
			member->trace.loads = parent->loads;
			member->trace.palette[0] = parent->palette[0];
			member->trace.palettes = parent->palettes > 0;
		}
		invite(cast, child->id, child->subtype);
	}
}

static const struct sprite_extra *unlisted(const struct sprite_list *list, struct classic_place place,
                                           struct trace_object object)
{
	for (const struct sprite_extra *extra = list->extra; extra < list->extra + list->extras; extra++)
		if (extra->name && extra->kind == object.id && extra->place.zone == place.zone &&
		    extra->place.act == place.act &&
		    (object.subtype == TRACE_ANY_SUBTYPE || object.subtype == extra->subtype))
			return extra;
	return NULL;
}

const char *cast_name_of(const struct sprite_source *from, struct classic_place place, unsigned kind)
{
	const struct sprite_extra *extra =
		unlisted(from->list, place, (struct trace_object){ kind, TRACE_ANY_SUBTYPE });
	return extra ? extra->name : from->game->kind_names(&from->source, place)[kind];
}

bool cast_code_of(const struct sprite_source *from, struct classic_place place, struct trace_object object,
                  size_t *code)
{
	struct error err;
	const struct sprite_extra *extra = unlisted(from->list, place, object);
	if (extra && extra->code) {
		*code = from->source.tables->row[extra->code].at;
		return classic_entry(&from->source, extra->code, 0, 2, &err);
	}
	unsigned table = sprite_object_table(from->list, place);
	size_t index = (extra ? extra->like : object.id) - (size_t)from->list->first_kind;
	return index < from->source.tables->row[table].count &&
	       classic_follow_pointer(&from->source, table, 4 * index, code, &err);
}

/* Traces the subtypes that are waiting, and returns the work done with this added. */
static size_t trace_member(struct cast *cast, struct tracer *tracer, const struct sprite_source *from,
                           struct classic_place place, unsigned kind, size_t work)
{
	struct cast_member *member = &cast->member[kind];
	if (!member->appears)
		return work;
	for (int i = 0; i < CAST_SUBTYPES && work < MAX_WORK; i++) {
		if (member->subtype[i] != SUBTYPE_WAITING)
			continue;
		member->subtype[i] = SUBTYPE_TRACED;
		struct trace_object object = { kind, i == CAST_SUBTYPES - 1 ? TRACE_ANY_SUBTYPE : i };
		size_t code;
		if (cast_code_of(from, place, object, &code))
			work += START_WORK + trace_routine(tracer, (uint32_t)code, object, place.zone,
			                                   place.act, &member->trace);
	}
	invite_children(cast, &member->trace);
	return work;
}

/* A shot takes its look from a table that only its slot points at, where the tracer does not follow. */
static void add_thrown_look(struct trace *trace)
{
	if (trace->looks && trace->looks < TRACE_MAX_LOOKS)
		trace->look[trace->looks++] =
			(struct look){ .mappings = trace->look->mappings,
			               .art = trace->look->art & (uint16_t)~MD_CELL_LINE,
			               .loaded = trace->look->loaded };
}

void cast_gather(struct cast *cast, struct tracer *tracer, const struct sprite_source *from,
                 const struct classic_level *level)
{
	const struct sprite_list *list = from->list;
	struct classic_place place = level->place;
	memset(cast, 0, sizeof *cast);
	for (size_t i = 0; i < level->object_count; i++)
		invite(cast, level->objects[i].kind, level->objects[i].subtype);
	for (size_t i = 0; i < from->game->arrival_count; i++) {
		const struct classic_arrival *arrival = &from->game->arrivals[i];
		if (arrival->place.zone == place.zone && arrival->place.act == place.act)
			invite(cast, arrival->object.kind, arrival->object.subtype);
	}
	for (const struct sprite_extra *extra = list->extra; extra < list->extra + list->extras; extra++)
		if (extra->place.zone == SPRITE_EVERY_ZONE ||
		    (extra->place.zone == place.zone && extra->place.act == place.act))
			invite_extra(cast, &from->source, extra);
	size_t work = 0;
	for (size_t before = SIZE_MAX; work != before;) {
		before = work;
		for (unsigned kind = 0; kind < OBJECT_KINDS; kind++)
			work = trace_member(cast, tracer, from, place, kind, work);
	}
	for (unsigned kind = 0; kind < OBJECT_KINDS; kind++)
		if (cast->member[kind].appears &&
		    sprite_name_is_among(cast_name_of(from, place, kind), list->throwers))
			add_thrown_look(&cast->member[kind].trace);
}

bool sprite_name_is_among(const char *name, const char *words)
{
	char word[SPRITE_NAME_SIZE];
	snprintf(word, sizeof word, " %s ", name ? name : "");
	return name && words && strstr(words, word);
}

bool cast_is_character(const struct sprite_source *from, const struct look *look)
{
	for (size_t i = 0; i < from->list->characters; i++)
		if (from->source.tables->row[from->list->character[i].mappings].at == look->mappings)
			return true;
	return false;
}

bool cast_is_trigger(const char *name)
{
	static const char triggers[] =
		" invisible-block lava-hazard path-switcher soz-path-swap palette-switcher forced-roll "
		"invisible-hurt-block-horizontal invisible-hurt-block-vertical invisible-shock-block "
		"invisible-lava-block sprite-mask spring-wall leaves ";
	return sprite_name_is_among(name, triggers);
}
