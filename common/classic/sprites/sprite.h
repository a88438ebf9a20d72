/* A set of mappings with the tiles, colours and scripts that it is shown with. */
#ifndef CLASSIC_SPRITES_SPRITE_H
#define CLASSIC_SPRITES_SPRITE_H

#include "classic/level/source.h"
#include "classic/sprites/frames.h"
#include "classic/sprites/scripts.h"
#include "io/cutout.h"

enum { SPRITE_MAX_ANIMATIONS = 64, SPRITE_NAME_SIZE = 64 };
/* The console's four lines, and one for frames that are seen only when another character plays. */
enum { SPRITE_COLOURS = MD_COLOURS + MD_LINE_COLOURS };

struct sprite {
	const struct rom *rom;
	enum classic_generation generation;
	char name[SPRITE_NAME_SIZE];
	uint32_t mappings;
	uint16_t art;
	size_t frames;
	struct dynamic_cues dynamic; /* zeros if it has none */
	struct {
		size_t first;
		uint32_t tiles;
	} later;              /* the cues of the frames from `first` on count from these tiles, if not 0 */
	uint32_t digits;      /* as in its trace */
	uint8_t standing_cue; /* as in its fitting */
	const uint8_t *tile[MD_TILES]; /* video memory; NULL where nothing is loaded */
	uint8_t layer[MD_TILES];       /* which stream each tile came from; 0 for the act's own tiles */
	bool hidden[MAX_FRAMES];
	uint16_t palette[SPRITE_COLOURS];
	uint64_t guest_frames;      /* the set of those that have the fifth line in place of the first */
	uint64_t shot_frames;       /* as in its fitting */
	const struct sprite *tails; /* a character's tails; or NULL */
	struct sprite_animation {
		char name[SPRITE_NAME_SIZE / 2];
		struct script script;
		int number;
		uint8_t tail; /* the number of the script that those play behind this one, or 0 */
	} animation[SPRITE_MAX_ANIMATIONS];
	size_t animations;
};

void sprite_clear(struct sprite *sprite, const struct classic_source *source);

/* Counts the frames, up to `most`, and as far as they are sound. */
void sprite_count_frames(struct sprite *sprite, size_t most);

/* Whether a frame outside the set `shown` has a tile that is from none of the streams which that set uses. */
bool sprite_has_strangers(const struct sprite *sprite, uint64_t shown);

/* Adds the script at `at` if it is sound. `name` may be NULL. */
void sprite_add_script(struct sprite *sprite, enum script_form form, size_t at, size_t number,
                       const char *name);

/* Those that show a hidden frame. */
void sprite_drop_hidden_scripts(struct sprite *sprite);

struct sprite_survey {
	int left, top, right, bottom; /* around all frames */
	size_t tiles, missing_tiles;
	size_t whole_frames; /* of those that are not empty */
	bool incomplete[MAX_FRAMES], has_pixels[MAX_FRAMES];
	uint32_t crc; /* of what it looks like: its pieces, their tiles, and the colours that those use */
};

void sprite_survey(struct sprite_survey *survey, const struct sprite *sprite);

/* The object's position is at x, y. `flip` is as in a script. */
void sprite_draw(struct image *canvas, int x, int y, const struct sprite *sprite, size_t frame,
                 unsigned flip);

/* For a frame that is drawn so, with the object's position at the cell's zero; see io/origins.h. */
void sprite_note_origins(const struct origin_map *map, struct origin_cell cell, const struct sprite *sprite,
                         size_t frame, unsigned flip);

/* A frame by itself, in the sprite's colours. Empty after a failure, and for a frame with tiles missing. */
struct cutout sprite_cut(struct extraction *x, const struct sprite *sprite,
                         const struct sprite_survey *survey, size_t frame, unsigned flip);
/* The same for a sprite whose tiles all lie in a whole video memory. It has only its mappings, art word and
 * colours so far. If the mappings end before that frame, this gives their last. */
struct cutout sprite_cut_from_vram(struct extraction *x, struct sprite *sprite, const uint8_t *vram,
                                   size_t frame);

/* Writes `folder`/NAME.png and .json, and the previews, as far as they are asked for. */
void sprite_write(struct extraction *x, const struct sprite *sprite, const struct sprite_survey *survey,
                  const char *folder);

/* Hands it to a packer if it is on one of the older sheets that are sought; see io/oldsheet.h. */
void sprite_offer(struct extraction *x, struct sprite *sprite);

#endif
