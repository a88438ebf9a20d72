#include "base/codec.h"

#include <stdlib.h>

bool codec_takes(struct slice plain, size_t most, struct error *err)
{
	return plain.len <= most ||
	       error_set(err, "%zu bytes are more than the format's limit of %zu", plain.len, most);
}

bool codec_make_room(struct encoded *out, size_t room, struct error *err)
{
	*out = (struct encoded){ calloc(room, 1), 0 };
	return out->bytes || error_from_errno(err);
}
