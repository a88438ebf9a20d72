/* A tile layer's data, in each of Tiled's layer formats. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include "io/tiled_parts.h"

enum { ID_BYTES = 4, ZLIB_OR_GZIP = MAX_WBITS + 32 };

static bool from_array(const json_t *data, uint32_t *id, size_t count, struct error *err)
{
	if (json_array_size(data) != count)
		return error_set(err, "%zu tiles, but the map has %zu", json_array_size(data), count);
	for (size_t i = 0; i < count; i++) {
		const json_t *value = json_array_get(data, i);
		json_int_t number = json_integer_value(value);
		if (!json_is_integer(value) || number < 0 || number > UINT32_MAX)
			return error_set(err, "entry %zu of its data is not a tile's number", i + 1);
		id[i] = (uint32_t)number;
	}
	return true;
}

/* `out` has room for as many bytes as `text`. */
static bool from_base64(const char *text, uint8_t *out, size_t *len)
{
	static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
	uint32_t bits = 0;
	unsigned held = 0;
	for (; *text; text++) {
		if (*text == '=' || isspace((unsigned char)*text))
			continue;
		const char *digit = strchr(digits, *text);
		if (!digit)
			return false;
		bits = bits << 6 | (uint32_t)(digit - digits);
		held += 6;
		if (held >= 8) {
			held -= 8;
			out[(*len)++] = (uint8_t)(bits >> held);
		}
	}
	return true;
}

static bool inflates_to(struct slice packed, uint8_t *out, size_t size)
{
	z_stream stream = { .next_in = packed.bytes, .avail_in = (uInt)packed.len, .avail_out = (uInt)size };
	stream.next_out = out;
	if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK)
		return false;
	bool ok = inflate(&stream, Z_FINISH) == Z_STREAM_END && !stream.avail_out;
	inflateEnd(&stream);
	return ok;
}

static bool expand(const char *method, struct slice packed, uint8_t *out, size_t size, struct error *err)
{
	bool ok = packed.len == size;
	if (strcmp(method, "zlib") == 0 || strcmp(method, "gzip") == 0)
		ok = inflates_to(packed, out, size);
	else if (strcmp(method, "zstd") == 0)
		ok = ZSTD_decompress(out, size, packed.bytes, packed.len) == size;
	else if (method[0])
		return error_set(err, "the compression \"%.40s\" is none of zlib, gzip and zstd", method);
	else if (ok)
		memcpy(out, packed.bytes, size);
	return ok || error_set(err, "its %s data is damaged, or is not the map's %zu tiles",
	                       method[0] ? method : "base64", size / ID_BYTES);
}

bool tiled_layer_ids(const json_t *layer, uint32_t *id, size_t count, struct error *err)
{
	const json_t *data = json_object_get(layer, "data");
	if (!json_is_string(data))
		return from_array(data, id, count, err);
	uint8_t *packed = malloc(json_string_length(data) + 1);
	if (!packed)
		return error_from_errno(err);
	size_t len = 0;
	uint8_t *bytes = (uint8_t *)id;
	bool ok = from_base64(json_string_value(data), packed, &len) ||
	          error_set(err, "its data is not base64");
	ok = ok && expand(tiled_string(layer, "compression"), (struct slice){ packed, len }, bytes,
	                  count * ID_BYTES, err);
	for (size_t i = 0; ok && i < count; i++)
		id[i] = le32(bytes + ID_BYTES * i);
	free(packed);
	return ok;
}
