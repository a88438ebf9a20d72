#include "advance/data/sprites.h"

#include <stdlib.h>
#include <string.h>

#include "advance/data/reach.h"
#include "advance/data/script.h"

/* Scripts and frames may overlap, so only a total bounds the work. The original has a fortieth of it. */
enum { MAX_WORK = 1 << 20, MAX_SWITCHES = 16 };

struct loader {
	struct adv_sprites *sprites;
	const struct rom *rom;
	size_t work;
	uint32_t lists[ADV_MAX_ANIMS]; /* where each list of variants starts, sorted */
	struct adv_command decoded[ADV_MAX_SCRIPT];
};

static uint32_t entry(const struct loader *l, enum adv_sprite_part part, size_t anim)
{
	return le32(l->rom->bytes + l->sprites->part[part] + 4 * anim);
}

static bool looks_like_row(const struct loader *l, size_t anim)
{
	int plausible = 0;
	for (enum adv_sprite_part i = 0; i <= ADV_SPRITE_PIECES; i++)
		plausible += !entry(l, i, anim) || rom_is_pointer(l->rom, entry(l, i, anim));
	return plausible >= 2;
}

/* Nothing stores the count. A table ends where the next part starts, or else where pointers stop. */
static size_t count_anims(const struct loader *l)
{
	const size_t *part = l->sprites->part;
	size_t room = ADV_MAX_ANIMS;
	bool bounded = false;
	for (int i = 0; i <= ADV_SPRITE_PIECES; i++) {
		if ((l->rom->size - part[i]) / 4 < room)
			room = (l->rom->size - part[i]) / 4;
		for (int j = 0; j < ADV_SPRITE_PARTS; j++) {
			if (part[j] > part[i] && (part[j] - part[i]) / 4 <= room) {
				room = (part[j] - part[i]) / 4;
				bounded = true;
			}
		}
	}
	size_t count = 0;
	while (count < room && (bounded || looks_like_row(l, count)))
		count++;
	return count;
}

static int compare_words(const void *a, const void *b)
{
	uint32_t x = *(const uint32_t *)a;
	uint32_t y = *(const uint32_t *)b;
	return (x > y) - (x < y);
}

static bool starts_list(const struct loader *l, uint32_t address)
{
	return bsearch(&address, l->lists, l->sprites->count, sizeof address, compare_words);
}

/* A list has no end mark. It stops at a word that leads to no script, or where another list starts. */
static uint16_t count_variants(const struct loader *l, size_t at)
{
	uint16_t count = 1;
	for (at += 4; count < ADV_MAX_VARIANTS && rom_holds(l->rom, at, 4); at += 4, count++) {
		uint32_t word = le32(l->rom->bytes + at);
		if (!rom_is_pointer(l->rom, word) || starts_list(l, word) ||
		    starts_list(l, ROM_BASE + (uint32_t)at))
			break;
	}
	return count;
}

static bool spend(struct loader *l, size_t work, struct error *err)
{
	l->work += work;
	return l->work <= MAX_WORK ||
	       error_set(err, "the animations have more than %d commands and pieces", MAX_WORK);
}

static bool load_script(struct loader *l, struct adv_anim *anim, struct adv_script *script, size_t pointer_at,
                        struct error *err)
{
	size_t at;
	if (!spend(l, 1, err) || !rom_follow(l->rom, "script", pointer_at, &at, err) ||
	    !adv_script_decode(l->sprites, l->rom, at, l->decoded, &script->count, err) ||
	    !spend(l, script->count, err))
		return false;
	struct adv_command *command = malloc(script->count * sizeof *command);
	if (!command)
		return error_from_errno(err);
	script->command = memcpy(command, l->decoded, script->count * sizeof *command);
	for (size_t i = 0; i < script->count; i++)
		if (command[i].op == ADV_OP_SHOW && command[i].as.show.frame >= anim->frame_count)
			anim->frame_count = (uint16_t)(command[i].as.show.frame + 1);
	return true;
}

static bool load_frame(struct loader *l, size_t number, const uint8_t *p, struct adv_frame *frame,
                       struct error *err)
{
	*frame = (struct adv_frame){
		.flip = p[0] & 3,
		.first_piece = p[1],
		.piece_count = le16(p + 2),
		.width = le16(p + 4),
		.height = le16(p + 6),
		.anchor_x = (int16_t)le16(p + 8),
		.anchor_y = (int16_t)le16(p + 10),
	};
	if (frame->piece_count > ADV_MAX_FRAME_PIECES || frame->width > ADV_MAX_FRAME_PX ||
	    frame->height > ADV_MAX_FRAME_PX)
		return error_set(err, "%u x %u pixels in %u pieces is out of range", frame->width,
		                 frame->height, frame->piece_count);
	size_t first = frame->first_piece;
	if (!spend(l, frame->piece_count + 1U, err) ||
	    !adv_reach(l->rom, "pieces", l->sprites->part[ADV_SPRITE_PIECES] + 4 * number,
	               (first + frame->piece_count) * ADV_PIECE_BYTES, &frame->pieces, err))
		return false;
	frame->pieces += first * ADV_PIECE_BYTES;
	for (size_t i = 0; i < frame->piece_count; i++)
		if (le16(frame->pieces + i * ADV_PIECE_BYTES) >> 14 == 3)
			return error_set(err, "piece %zu has no shape", i);
	return true;
}

static bool load_frames(struct loader *l, size_t number, struct adv_anim *anim, struct error *err)
{
	const uint8_t *stored;
	if (!adv_reach(l->rom, "frames", l->sprites->part[ADV_SPRITE_FRAMES] + 4 * number,
	               (size_t)anim->frame_count * ADV_FRAME_BYTES, &stored, err))
		return false;
	struct adv_frame *frames = malloc(anim->frame_count * sizeof *frames);
	anim->frame = frames;
	if (!frames)
		return error_from_errno(err);
	for (size_t i = 0; i < anim->frame_count; i++)
		if (!load_frame(l, number, stored + i * ADV_FRAME_BYTES, &frames[i], err))
			return error_prefix(err, "frame %zu", i);
	return true;
}

static bool load_anim(struct loader *l, size_t number, struct error *err)
{
	struct adv_anim *anim = &l->sprites->anim[number];
	size_t at;
	if (!entry(l, ADV_SPRITE_SCRIPTS, number))
		return true;
	if (!rom_follow(l->rom, "variants", l->sprites->part[ADV_SPRITE_SCRIPTS] + 4 * number, &at, err))
		return false;
	uint16_t count = count_variants(l, at);
	struct adv_script *scripts = calloc(count, sizeof *scripts);
	if (!scripts)
		return error_from_errno(err);
	anim->variant = scripts;
	anim->variant_count = count;
	for (size_t i = 0; i < count; i++)
		if (!load_script(l, anim, &scripts[i], at + 4 * i, err))
			return error_prefix(err, "variant %zu", i);
	return !anim->frame_count || load_frames(l, number, anim, err);
}

/* A switch must lead somewhere, and a chain of them must come to a frame. */
static bool check_switches(const struct adv_sprites *sprites, const struct adv_script *script,
                           struct error *err)
{
	for (int i = 0; i < MAX_SWITCHES; i++) {
		const struct adv_command *last = &script->command[script->count - 1];
		if (last->op != ADV_OP_SWITCH)
			return true;
		unsigned anim = last->as.to.anim;
		if (anim >= sprites->count ||
		    (last->as.to.variant >= sprites->anim[anim].variant_count && !sprites->anim[anim].damage))
			return error_set(err,
			                 "it goes on to variant %u of animation %u, which does not exist",
			                 last->as.to.variant, anim);
		script = adv_script_of(sprites, anim, last->as.to.variant);
		if (adv_script_waits(script->command, 0, script->count))
			return true;
	}
	return error_set(err, "a loop that shows no frame");
}

static void free_anim(struct adv_anim *anim)
{
	for (size_t i = 0; i < anim->variant_count; i++)
		free((void *)anim->variant[i].command);
	free((void *)anim->variant);
	free((void *)anim->frame);
	free(anim->damage);
	*anim = (struct adv_anim){ 0 };
}

static void mark_damaged(struct adv_sprites *sprites, size_t number, struct error *cause)
{
	free_anim(&sprites->anim[number]);
	error_prefix(cause, "animation %zu", number);
	sprites->anim[number].damage = strdup(cause->text);
}

static void load_anims(struct loader *l)
{
	struct adv_sprites *sprites = l->sprites;
	struct error cause;
	for (size_t i = 0; i < sprites->count; i++)
		l->lists[i] = entry(l, ADV_SPRITE_SCRIPTS, i);
	qsort(l->lists, sprites->count, sizeof *l->lists, compare_words);
	for (size_t i = 0; i < sprites->count; i++)
		if (!load_anim(l, i, &cause))
			mark_damaged(sprites, i, &cause);
	for (size_t i = 0; i < sprites->count; i++) {
		for (size_t v = 0; v < sprites->anim[i].variant_count; v++) {
			if (!check_switches(sprites, &sprites->anim[i].variant[v], &cause)) {
				error_prefix(&cause, "variant %zu", v);
				mark_damaged(sprites, i, &cause);
			}
		}
	}
}

bool adv_sprites_load(struct adv_sprites *sprites, const struct rom *rom, const struct table_map *tables,
                      struct error *err)
{
	*sprites = (struct adv_sprites){ 0 };
	for (size_t i = 0; i < ADV_SPRITE_PARTS; i++)
		if (!adv_reach_entry(rom, tables, ADV_TABLE_SPRITES, i, 0, &sprites->part[i], err))
			return false;
	struct loader *l = calloc(1, sizeof *l);
	if (!l)
		return error_from_errno(err);
	l->sprites = sprites;
	l->rom = rom;
	size_t count = count_anims(l);
	sprites->anim = calloc(count + 1, sizeof *sprites->anim);
	if (sprites->anim) {
		sprites->count = count;
		load_anims(l);
	}
	free(l);
	return sprites->anim || error_from_errno(err);
}

void adv_sprites_free(struct adv_sprites *sprites)
{
	for (size_t i = 0; i < sprites->count; i++)
		free_anim(&sprites->anim[i]);
	free(sprites->anim);
	*sprites = (struct adv_sprites){ 0 };
}

const struct adv_script *adv_script_of(const struct adv_sprites *sprites, unsigned anim, unsigned variant)
{
	static const struct adv_command nothing[] = {
		{ .op = ADV_OP_SHOW, .as.show = { .delay = 1, .frame = ADV_NO_FRAME } },
		{ .op = ADV_OP_JUMP, .word = 2, .as.jump = 0 },
	};
	static const struct adv_script missing = { nothing, COUNT_OF(nothing) };
	if (anim >= sprites->count || variant >= sprites->anim[anim].variant_count)
		return &missing;
	return &sprites->anim[anim].variant[variant];
}
