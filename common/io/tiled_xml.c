/* Turns a Tiled map (.tmx), tileset (.tsx) or template (.tx) into the tree that its JSON form has. */
#include <expat.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/wordlist.h"
#include "io/tiled_parts.h"

enum { MAX_DEPTH = 64 };

struct tree {
	XML_Parser parser;
	json_t *open[MAX_DEPTH]; /* the root stays after its end */
	size_t depth;
	size_t data_depth; /* of the <data> that is open, or 0 */
	FILE *data;        /* gathers its text, after a bracket */
	char *text;
	size_t text_len;
	bool has_failed;
	struct error *err;
};

/* The cause is written. Expat may still call a handler or two. */
static void stop(struct tree *tree)
{
	error_prefix(tree->err, "line %lu", (unsigned long)XML_GetCurrentLineNumber(tree->parser));
	tree->has_failed = true;
	XML_StopParser(tree->parser, false);
}

static json_t *element_of(struct tree *tree, const char **attribute)
{
	static const char *const texts[] = { "name", "type", "class", "source", "template" };
	static const char *const places[] = { "x", "y", "offsetx", "offsety", "rotation", "gid" };
	json_t *element = json_object();
	for (; attribute[0] && !tree->has_failed; attribute += 2) {
		bool is_text = word_index(attribute[0], texts, COUNT_OF(texts)) >= 0;
		json_t *value = is_text ? NULL : json_loads(attribute[1], JSON_DECODE_ANY, NULL);
		if (!json_is_number(value) && word_index(attribute[0], places, COUNT_OF(places)) >= 0) {
			error_write(tree->err, "%s is \"%.40s\", which is no number", attribute[0],
			            attribute[1]);
			stop(tree);
		}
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

static void start_data(struct tree *tree)
{
	tree->data_depth = tree->depth - 1;
	tree->data = open_memstream(&tree->text, &tree->text_len);
	if (tree->data) {
		fputc('[', tree->data);
	} else {
		error_write_errno(tree->err);
		stop(tree);
	}
}

static void add_text(void *context, const char *text, int len)
{
	const struct tree *tree = context;
	if (tree->data)
		fwrite(text, 1, (size_t)len, tree->data);
}

/* A list of numbers with commas is JSON once it has its brackets. With no encoding, the tiles were elements.
 */
static void end_data(struct tree *tree)
{
	const json_t *data = tree->open[tree->data_depth];
	json_t *layer = tree->open[tree->data_depth - 1], *ids = NULL;
	const char *encoding = tiled_string(data, "encoding");
	fputc(']', tree->data);
	bool is_whole = fclose(tree->data) == 0 && tree->text && tree->text_len >= 2;
	if (is_whole && strcmp(encoding, "csv") == 0)
		ids = json_loadb(tree->text, tree->text_len, 0, NULL);
	else if (is_whole && strcmp(encoding, "base64") == 0)
		ids = json_stringn(tree->text + 1, tree->text_len - 2);
	if (ids) {
		json_object_set_new(layer, "data", ids);
		json_object_set_new(layer, "compression", json_string(tiled_string(data, "compression")));
	} else if (encoding[0]) {
		error_write(tree->err, "layer \"%.40s\": its data is neither numbers with commas nor base64",
		            tiled_string(layer, "name"));
		stop(tree);
	}
	free(tree->text);
	tree->text = NULL;
	tree->data = NULL;
	tree->data_depth = 0;
}

static void link_element(struct tree *tree, size_t depth, const char *name)
{
	static const char *const layers[] = { "layer", "objectgroup", "imagelayer", "group" };
	json_t *element = tree->open[depth], *parent = tree->open[depth - 1];
	if (tree->data) {
		json_t *id = json_integer(tiled_whole(element, "gid"));
		append(tree->open[tree->data_depth - 1], "data", id);
		json_decref(id);
	} else if (strcmp(name, "data") == 0) {
		start_data(tree);
	} else if (depth >= 2 && strcmp(name, "property") == 0) {
		append(tree->open[depth - 2], "properties", element);
	} else if (word_index(name, layers, COUNT_OF(layers)) >= 0) {
		json_object_set_new(element, "type", json_string(strcmp(name, "layer") ? name : "tilelayer"));
		append(parent, "layers", element);
	} else if (strcmp(name, "tile") == 0) {
		append(parent, "tiles", element);
	} else if (strcmp(name, "object") == 0 || strcmp(name, "tileset") == 0) {
		append(parent, name[0] == 'o' ? "objects" : "tilesets", element);
		json_object_set(parent, name, element); /* a template has one of each */
	} else if (strcmp(name, "tileoffset") == 0) {
		json_object_set(parent, name, element);
	}
}

static void start_element(void *context, const char *name, const char **attribute)
{
	struct tree *tree = context;
	if (tree->has_failed)
		return;
	if (tree->depth == MAX_DEPTH) {
		error_write(tree->err, "elements lie more than %d deep", MAX_DEPTH);
		stop(tree);
		return;
	}
	size_t depth = tree->depth++;
	tree->open[depth] = element_of(tree, attribute);
	if (depth > 0 && !tree->has_failed)
		link_element(tree, depth, name);
}

static void end_element(void *context, const char *name)
{
	struct tree *tree = context;
	(void)name;
	if (tree->has_failed || --tree->depth == 0)
		return;
	if (tree->depth == tree->data_depth)
		end_data(tree);
	json_decref(tree->open[tree->depth]);
	tree->open[tree->depth] = NULL;
}

json_t *tiled_parse_xml(struct slice text, struct error *err)
{
	struct tree tree = { .parser = XML_ParserCreate(NULL), .err = err };
	if (!tree.parser) {
		error_write(err, "out of memory");
		return NULL;
	}
	XML_SetUserData(tree.parser, &tree);
	XML_SetElementHandler(tree.parser, start_element, end_element);
	XML_SetCharacterDataHandler(tree.parser, add_text);
	bool ok = XML_Parse(tree.parser, (const char *)text.bytes, (int)text.len, true) == XML_STATUS_OK;
	if (!tree.has_failed && (!ok || !tree.open[0]))
		error_write(err, "line %lu: %s", (unsigned long)XML_GetCurrentLineNumber(tree.parser),
		            ok ? "out of memory" : XML_ErrorString(XML_GetErrorCode(tree.parser)));
	ok &= !tree.has_failed;
	XML_ParserFree(tree.parser);
	if (tree.data)
		(void)fclose(tree.data);
	free(tree.text);
	for (size_t i = ok; i < MAX_DEPTH; i++)
		json_decref(tree.open[i]);
	return ok ? tree.open[0] : NULL;
}
