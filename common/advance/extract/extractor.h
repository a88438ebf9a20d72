/* What the parts of the extractor share. A failure is reported where it happens, and stops all writing. */
#ifndef ADVANCE_EXTRACT_EXTRACTOR_H
#define ADVANCE_EXTRACT_EXTRACTOR_H

#include <jansson.h>
#include <limits.h>
#include <stdatomic.h>

#include "advance/data/art.h"
#include "advance/data/level.h"
#include "advance/data/names.h"
#include "advance/data/ui.h"
#include "advance/extract/extract.h"
#include "base/outfile.h"
#include "io/png.h"

struct extractor {
	const struct extract_request *request;
	const struct rom *rom;
	const struct table_map *tables;
	struct adv_sprites sprites;
	struct slice palettes;
	bool anim_picked[ADV_MAX_ANIMS];
	struct adv_level level[ADV_LEVEL_COUNT]; /* zeros if it is not picked, blank or damaged */
	char folder[ADV_LEVEL_COUNT][NAME_MAX];  /* "levels/00-neo-green-hill-1" */
	atomic_bool stopped, incomplete;
};

static inline bool extract_wants(const struct extractor *x, enum extract_kind kind)
{
	return x->request->kinds >> kind & 1;
}

static inline bool extract_has_level(const struct extractor *x, unsigned number)
{
	return x->level[number].collision.heights;
}

void extract_damaged(struct extractor *x, const struct error *err);
/* `path` may be NULL if the message has it. */
void extract_failed(struct extractor *x, const char *path, struct error *err);
/* Zeroed memory, or NULL after a failure. */
void *extract_allocate(struct extractor *x, size_t size);

/* One file to write. Naming it makes its folders; that is false where only names are listed. */
struct output {
	struct extractor *x;
	char path[PATH_MAX];
	struct outfile file;
};
bool output_file_name(struct output *out, struct extractor *x, const char *format, ...) PRINTF_LIKE(3, 4);

/* For a named output: NULL after a failure, else close it. */
FILE *output_open(struct output *out);
void output_close(struct output *out);

void output_image(struct output *out, const struct image *image);
void output_json(struct output *out, json_t *root); /* takes the reference */
void output_palette(struct output *out, struct slice colours);
void output_swatches(struct output *out, struct slice colours);

/* Each level's files. */
void extract_level_tiles(struct extractor *x, unsigned number);
void extract_level_palette(struct extractor *x, unsigned number);
void extract_level_pictures(struct extractor *x, unsigned number);
void extract_level_map(struct extractor *x, unsigned number);
void extract_level_objects(struct extractor *x, unsigned number);
void extract_level_collision(struct extractor *x, unsigned number);

void extract_icons(struct extractor *x);
void extract_tilemaps(struct extractor *x);
void extract_ui(struct extractor *x);
void extract_plain_tables(struct extractor *x);
void extract_binary(struct extractor *x);
void extract_sprite_palettes(struct extractor *x);
void extract_animation(struct extractor *x, unsigned anim);
void extract_cast_sheet(struct extractor *x, const struct adv_cast *who);

/* A tilemap that is no plane, drawn in the palette of `colours`. */
void extract_picture(struct extractor *x, const char *folder, const char *name, const struct adv_tilemap *t,
                     const struct adv_tilemap *colours);
size_t extract_tilemap_count(const struct extractor *x);

#endif
