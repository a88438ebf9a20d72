/* Finds and parses a Tiled map and the files that it names. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/guard.h"
#include "io/edits.h"
#include "io/source.h"
#include "io/tiled.h"
#include "io/tiled_parts.h"

enum { MAX_MIB = 16 /* of all files together: twice the largest map with every list full */ };

static const char byte_order_mark[] = "\xEF\xBB\xBF";
static const char path_key[] = "path of this file";

static json_t *parse_json(struct slice text, struct error *err)
{
	json_error_t cause;
	json_t *root = json_loadb((const char *)text.bytes, text.len, 0, &cause);
	if (!root && (!cause.text[0] || json_error_code(&cause) == json_error_out_of_memory))
		error_write(err, "out of memory");
	else if (!root)
		error_write(err, "line %d: %s", cause.line, cause.text);
	return root;
}

/* `text` ends with a NUL. */
static json_t *parse(const char *text, size_t len, struct error *err)
{
	size_t mark_len = sizeof byte_order_mark - 1;
	size_t skip = strncmp(text, byte_order_mark, mark_len) == 0 ? mark_len : 0;
	struct slice rest = { (const uint8_t *)text + skip, len - skip };
	size_t start = skip + strspn(text + skip, " \t\r\n");
	if (start == len) {
		error_write(err, "the file is empty");
		return NULL;
	}
	return text[start] == '<' ? tiled_parse_xml(rest, err) : parse_json(rest, err);
}

static json_t *load(struct tiled_files *files, const char *path, bool is_map, struct error *err)
{
	struct stat status;
	if (stat(path, &status) != 0) {
		error_write_errno(err);
		return NULL;
	}
	if (!S_ISREG(status.st_mode) || (size_t)status.st_size > (MAX_MIB << 20) - files->bytes) {
		error_write(err, "not a file of at most %d MiB%s", MAX_MIB,
		            is_map ? "" : ", counting the map and its other files");
		return NULL;
	}
	size_t size = (size_t)status.st_size;
	files->bytes += size;
	json_t *root = NULL;
	char *text = calloc(size + 1, 1);
	FILE *in = text ? infile_open(path, err) : NULL;
	if (in) {
		root = parse(text, fread(text, 1, size, in), err);
		(void)fclose(in);
	} else if (!text) {
		error_write_errno(err);
	}
	free(text);
	return root;
}

bool tiled_find(char path[PATH_MAX], const char *folder, const char *stem)
{
	char name[NAME_MAX], xml[PATH_MAX];
	snprintf(name, sizeof name, "/%s.tmj", stem);
	bool has_json = source_exists(path, folder, name);
	snprintf(name, sizeof name, "/%s.tmx", stem);
	if (!source_exists_misnamed(xml, folder, name))
		return has_json;
	if (edits_is_untouched(path)) {
		if (has_json)
			edits_remark("%s: is packed in place of %s.tmj", xml, stem);
		memcpy(path, xml, PATH_MAX);
		return true;
	}
	edits_remark(
		"%s: is not packed, since %s.tmj may have been edited too; remove the one that is out of "
		"date",
		xml, stem);
	edits_set_aside(xml);
	return true;
}

json_t *tiled_file(struct tiled_files *files, const json_t *beside, const char *name, struct error *err)
{
	const char *other = name[0] == '/' ? "" : tiled_string(beside, path_key);
	const char *slash = strrchr(other, '/');
	char path[PATH_MAX];
	snprintf(path, sizeof path, "%.*s%s", slash ? (int)(slash + 1 - other) : 0, other, name);
	json_t *root = json_object_get(files->by_name, path);
	if (root)
		return root;
	root = load(files, path, !beside, err);
	if (root && json_object_set_new_nocheck(files->by_name, path, root) != 0) {
		error_write(err, "out of memory");
		return NULL;
	}
	json_object_set_new(root, path_key, json_string_nocheck(path));
	return root;
}
