/* Turns a Tiled tileset (.tsx) or template (.tx) into the tree that its JSON form has. */
#include <expat.h>
#include <string.h>

#include "io/tiled_parts.h"

enum { MAX_DEPTH = 16 /* anything deeper is of no use to a game */ };

struct tree {
	json_t *open[MAX_DEPTH]; /* the root stays after its end */
	size_t depth;
};

static bool is_one_of(const char *word, const char *const *words, size_t count)
{
	for (size_t i = 0; i < count; i++)
		if (strcmp(word, words[i]) == 0)
			return true;
	return false;
}

static json_t *element_of(const char **attribute)
{
	static const char *const texts[] = { "name", "type", "class", "source" };
	json_t *element = json_object();
	for (; attribute[0]; attribute += 2) {
		bool is_text = is_one_of(attribute[0], texts, COUNT_OF(texts));
		json_t *value = is_text ? NULL : json_loads(attribute[1], JSON_DECODE_ANY, NULL);
		json_object_set_new(element, attribute[0], value ? value : json_string(attribute[1]));
	}
	return element;
}

static void append(json_t *owner, const char *list, json_t *element)
{
	if (!json_is_array(json_object_get(owner, list)))
		json_object_set_new(owner, list, json_array());
	json_array_append(json_object_get(owner, list), element);
}

static void start_element(void *context, const char *name, const char **attribute)
{
	static const char *const members[] = { "object", "tileset", "tileoffset" };
	struct tree *tree = context;
	size_t depth = tree->depth++;
	if (depth >= MAX_DEPTH)
		return;
	json_t *element = tree->open[depth] = element_of(attribute);
	if (depth >= 2 && strcmp(name, "property") == 0)
		append(tree->open[depth - 2], "properties", element);
	else if (depth == 1 && strcmp(name, "tile") == 0)
		append(tree->open[0], "tiles", element);
	else if (depth == 1 && is_one_of(name, members, COUNT_OF(members)))
		json_object_set(tree->open[0], name, element);
}

static void end_element(void *context, const char *name)
{
	struct tree *tree = context;
	(void)name;
	if (--tree->depth > 0 && tree->depth < MAX_DEPTH) {
		json_decref(tree->open[tree->depth]);
		tree->open[tree->depth] = NULL;
	}
}

json_t *tiled_parse_xml(struct slice text, struct error *err)
{
	struct tree tree = { 0 };
	XML_Parser parser = XML_ParserCreate(NULL);
	if (!parser) {
		error_write(err, "out of memory");
		return NULL;
	}
	XML_SetUserData(parser, &tree);
	XML_SetElementHandler(parser, start_element, end_element);
	bool ok = XML_Parse(parser, (const char *)text.bytes, (int)text.len, true) == XML_STATUS_OK;
	if (!ok || !tree.open[0])
		error_write(err, "line %lu: %s", (unsigned long)XML_GetCurrentLineNumber(parser),
		            ok ? "out of memory" : XML_ErrorString(XML_GetErrorCode(parser)));
	XML_ParserFree(parser);
	for (size_t i = ok; i < MAX_DEPTH; i++)
		json_decref(tree.open[i]);
	return ok ? tree.open[0] : NULL;
}
