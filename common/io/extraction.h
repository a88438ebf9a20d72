/* The files of one run of romextract, for any game. A failure is reported where it happens, and stops all
 * writing. Any thread may call these. */
#ifndef IO_EXTRACTION_H
#define IO_EXTRACTION_H

#include <jansson.h>
#include <limits.h>
#include <stdatomic.h>

#include "base/outfile.h"
#include "game/assets.h"
#include "io/png.h"

struct extraction {
	const struct extract_request *request;
	atomic_bool stopped, incomplete;
};

static inline bool extraction_wants(const struct extraction *x, enum extract_kind kind)
{
	return x->request->kinds >> kind & 1;
}

/* An entry is skipped, and the work goes on. */
void extraction_damaged(struct extraction *x, const struct error *err);
/* `path` may be NULL if the message has it. */
void extraction_failed(struct extraction *x, const char *path, struct error *err);
/* Zeroed memory, or NULL after a failure. */
void *extraction_allocate(struct extraction *x, size_t size);
/* An empty indexed picture with no palette yet. False after a failure; else free its pixels. */
bool extraction_canvas(struct image *canvas, struct extraction *x, size_t width, size_t height);

/* One file to write. Naming it makes its folders; that is false where only names are listed. */
struct output {
	struct extraction *x;
	char path[PATH_MAX];
	struct outfile file;
};
bool output_file_name(struct output *out, struct extraction *x, const char *format, ...) PRINTF_LIKE(3, 4);

/* For a named output: NULL after a failure, else close it. */
FILE *output_open(struct output *out);
void output_close(struct output *out);

void output_bytes(struct output *out, struct slice bytes);
void output_image(struct output *out, const struct image *image);
void output_json(struct output *out, json_t *root); /* takes the reference */

/* Gives red, green, blue and alpha for the two bytes of one of a console's colours. */
typedef void colour_reader(uint8_t rgba[4], const uint8_t *colour);

/* As a GIMP palette, and as a picture with 16 swatches in a row. */
void output_colour_list(struct output *out, struct slice colours, colour_reader *read);
void output_colour_picture(struct output *out, struct slice colours, colour_reader *read);

#endif
