#include "advance/extract/icons.h"

#include <stdlib.h>

#include "advance/extract/studio.h"
#include "advance/state.h"
#include "base/fixed.h"

enum { MAX_REACH = 192, CROSS_REACH = 6, MAGENTA = 0x7C1F };
enum { RING = 707, ITEM_BOX = 705, ITEM_ICON = 706, LIFE_ICONS = 4 };
enum { MYSTERY_BOX = 115, LIKELIEST_MYSTERY = 13 /* of the icons that the game draws for one */ };
enum { X = ADV_ART_FLIP_X, Y = ADV_ART_FLIP_Y };

struct look {
	uint16_t anim;
	uint8_t variant, flip;
};

/* Where zones differ, the look in the first zone that has the object. */
/* clang-format off */
static const struct look interactables[ADV_INTERACTABLE_KINDS] = {
	[0] = { 453, 0, 0 }, [1] = { 454, 2, 0 }, [2] = { 454, 2, Y }, [3] = { 454, 3, X }, [4] = { 454, 3, 0 },
	[5] = { 454, 1, 0 }, [6] = { 454, 1, Y }, [7] = { 452, 0, 0 }, [8] = { 455, 0, 0 }, [9] = { 455, 0, Y },
	[10] = { 455, 2, X }, [11] = { 455, 2, 0 }, [12] = { 455, 4, X }, [13] = { 455, 4, 0 },
	[14] = { 455, 6, X }, [15] = { 455, 6, 0 }, [16] = { 458, 0, 0 }, [21] = { 463, 0, 0 },
	[22] = { 463, 0, 0 }, [23] = { 461, 0, 0 }, [24] = { 502, 0, 0 }, [25] = { 462, 0, 0 },
	[30] = { 467, 0, 0 }, [31] = { 471, 0, 0 }, [32] = { 471, 2, 0 }, [33] = { 471, 1, 0 },
	[42] = { 469, 0, 0 }, [44] = { 468, 0, 0 }, [45] = { 468, 0, X }, [47] = { 472, 0, 0 },
	[48] = { 484, 0, 0 }, [49] = { 485, 0, 0 }, [50] = { 485, 0, 0 }, [51] = { 476, 0, 0 },
	[52] = { 477, 0, 0 }, [53] = { 475, 0, 0 }, [54] = { 478, 0, 0 }, [55] = { 494, 0, 0 },
	[57] = { 493, 0, 0 }, [59] = { 479, 0, 0 }, [60] = { 490, 0, 0 }, [61] = { 521, 0, 0 },
	[62] = { 486, 0, 0 }, [63] = { 496, 0, 0 }, [64] = { 497, 0, 0 }, [68] = { 488, 0, 0 },
	[73] = { 522, 0, 0 }, [74] = { 487, 0, 0 }, [75] = { 504, 0, 0 }, [76] = { 503, 0, 0 },
	[77] = { 534, 0, 0 }, [79] = { 501, 0, 0 }, [80] = { 500, 0, 0 }, [81] = { 526, 0, 0 },
	[82] = { 510, 0, 0 }, [84] = { 547, 0, 0 }, [85] = { 544, 0, 0 }, [86] = { 542, 0, 0 },
	[87] = { 558, 0, 0 }, [88] = { 545, 0, 0 }, [89] = { 537, 0, 0 }, [91] = { 530, 0, 0 },
	[92] = { 457, 0, 0 }, [93] = { 516, 0, 0 }, [94] = { 532, 0, 0 }, [95] = { 555, 0, 0 },
	[98] = { 561, 0, 0 }, [99] = { 508, 0, 0 }, [100] = { 570, 0, 0 }, [101] = { 571, 0, 0 },
	[102] = { 572, 0, 0 }, [103] = { 515, 0, 0 }, [104] = { 574, 0, 0 }, [108] = { 455, 0, 0 },
	[110] = { 588, 0, 0 }, [111] = { 589, 0, 0 }, [112] = { 592, 0, 0 }, [114] = { 559, 0, 0 },
	[MYSTERY_BOX] = { ITEM_BOX, 0, 0 },
};

static const uint16_t enemies[ADV_ENEMY_KINDS] = {
	401, 403, 404, 405, 406, 411, 412, 413, 415, 417, 418, 430, 432, 431, 433, 434,
	422, 423, 424, 425, 426, 607, 607, 620, 624, 626, 632, 662, 684, 682, 687, 665,
};
/* clang-format on */

unsigned icon_number(enum adv_list list, unsigned kind)
{
	for (enum adv_list i = 0; i < list; i++)
		kind += adv_list_kinds(i);
	return kind;
}

/* The kinds whose animation the ROM gives for each level. */
static struct look interactable_look(const struct extractor *x, unsigned kind, unsigned level)
{
	enum { PLATFORM = 21, FALLING_PLATFORM = 22, CRUMBLING_PLATFORM = 24, BOUNCE_BLOCK = 25 };
	struct look look = interactables[kind];
	enum adv_table_id table;
	switch (kind) {
	case PLATFORM:
	case FALLING_PLATFORM: table = ADV_TABLE_PLATFORMANIMS; break;
	case CRUMBLING_PLATFORM: table = ADV_TABLE_CRUMBLEANIMS; break;
	case BOUNCE_BLOCK: table = ADV_TABLE_BOUNCEANIMS; break;
	default: return look;
	}
	struct slice anims;
	struct error unused;
	if (adv_table_bytes(x->tables, x->rom, table, 2 * ((size_t)level + 1), &anims, &unused))
		look.anim = le16(anims.bytes + anims.len - 2);
	return look;
}

/* The first frame of a variant, turned as the look says. */
static bool find_cel(const struct extractor *x, struct look look, struct adv_cel *cel)
{
	struct adv_art art;
	struct error unused;
	if (!look.anim || look.anim >= x->sprites.count ||
	    !adv_art_from_rom(&art, x->rom, &x->sprites, look.anim, &unused))
		return false;
	int32_t variant = -1;
	bool found = false;
	for (const struct adv_step *step = art.step; !found && step < art.step + art.step_count; step++) {
		variant += step->op == ADV_STEP_VARIANT;
		found = variant == look.variant && step->op == ADV_OP_SHOW &&
		        step->arg[ADV_SHOW_CEL] != ADV_NO_FRAME;
		if (found)
			*cel = art.cel[step->arg[ADV_SHOW_CEL]];
	}
	adv_art_free(&art);
	if (found && look.flip & ADV_ART_FLIP_X)
		cel->anchor_x = (int16_t)(cel->width - cel->anchor_x);
	if (found && look.flip & ADV_ART_FLIP_Y)
		cel->anchor_y = (int16_t)(cel->height - cel->anchor_y);
	if (found)
		cel->flip ^= look.flip;
	return found;
}

static bool draw_cross(struct image *icon, struct extractor *x)
{
	const size_t side = (size_t)2 * CROSS_REACH;
	if (!extraction_canvas(icon, &x->files, side, side))
		return false;
	canvas_set_palette(icon, (const uint16_t[]){ 0, MAGENTA }, 2);
	for (size_t i = 0; i < side * side; i++)
		icon->pixels[i] =
			(i % side + 1) / 2 == CROSS_REACH / 2 || (i / side + 1) / 2 == CROSS_REACH / 2;
	return true;
}

static int reach(int so_far, int anchor, int size)
{
	return min32(max32(so_far, max32(anchor, size - anchor)), MAX_REACH);
}

/* The first that any act places, as the rules put it together. */
static struct cutout find_portrait(struct extractor *x, enum adv_list list, unsigned kind)
{
	struct cutout c = { 0 };
	for (unsigned level = 0; x->game && level < ADV_ACT_COUNT; level++) {
		const struct adv_entities *placed = &x->game->level[level].list[list];
		for (size_t i = 0; i < placed->count; i++) {
			struct studio *studio = placed->entity[i].kind == kind ? studio_open(x, level) : NULL;
			if (!studio)
				continue;
			c = studio_portrait(studio, list, &placed->entity[i]);
			free(studio);
			return c;
		}
	}
	return c;
}

static bool draw_portrait(struct image *icon, struct extractor *x, struct cutout c)
{
	int across = reach(1, -c.left, c.width), down = reach(1, -c.top, c.height);
	bool ok = extraction_canvas(icon, &x->files, 2 * (size_t)across, 2 * (size_t)down);
	if (ok) {
		canvas_set_palette(icon, (const uint16_t[]){ 0 }, 1);
		cutout_draw(icon, &c, across, down, canvas_rgba);
	}
	free(c.pixels);
	return ok;
}

/* Returns how many, of which the last is in front. */
static size_t find_cels(struct adv_cel cel[2], const struct extractor *x, enum adv_list list, unsigned kind,
                        unsigned level)
{
	struct look looks[2] = { { .anim = RING } };
	if (list == ADV_LIST_INTERACTABLES)
		looks[0] = interactable_look(x, kind, level);
	if (list == ADV_LIST_INTERACTABLES && kind == MYSTERY_BOX)
		looks[1] = (struct look){ ITEM_ICON, LIKELIEST_MYSTERY, 0 };
	if (list == ADV_LIST_ENEMIES)
		looks[0].anim = enemies[kind];
	if (list == ADV_LIST_ITEMBOXES) {
		looks[0].anim = ITEM_BOX;
		looks[1] = (struct look){ ITEM_ICON, (uint8_t)(kind ? kind + LIFE_ICONS - 1 : 0), 0 };
	}
	size_t count = 0;
	while (count < COUNT_OF(looks) && find_cel(x, looks[count], &cel[count]))
		count++;
	return count;
}

struct cutout icon_cut_variant(struct extractor *x, uint16_t anim, uint8_t variant)
{
	struct adv_cel cel;
	return find_cel(x, (struct look){ anim, variant, 0 }, &cel) ? canvas_cut_cel(x, &cel)
	                                                            : (struct cutout){ 0 };
}

struct cutout icon_cutout(struct extractor *x, enum adv_list list, unsigned kind)
{
	struct adv_cel cel[2];
	size_t count = find_cels(cel, x, list, kind, 0);
	struct cutout whole = count ? canvas_cut_cel(x, cel) : (struct cutout){ 0 };
	if (count > 1 && whole.pixels) {
		struct cutout contents = canvas_cut_cel(x, &cel[1]);
		cutout_paste(&whole, &contents, 0, 0);
		free(contents.pixels);
	}
	return whole;
}

bool icon_draw(struct image *icon, struct extractor *x, enum adv_list list, unsigned kind, unsigned level)
{
	enum { PIRATE_SHIP = 60 };
	if (list == ADV_LIST_ENEMIES ? kind < STUDIO_FIRST_BOSS
	                             : list == ADV_LIST_INTERACTABLES && kind == PIRATE_SHIP) {
		struct cutout whole = find_portrait(x, list, kind);
		if (whole.pixels)
			return draw_portrait(icon, x, whole);
	}
	struct adv_cel cel[2];
	size_t count = find_cels(cel, x, list, kind, level);
	int across = 1;
	int down = 1;
	for (size_t i = 0; i < count; i++) {
		across = reach(across, cel[i].anchor_x, cel[i].width);
		down = reach(down, cel[i].anchor_y, cel[i].height);
	}
	if (!count)
		return draw_cross(icon, x);
	if (!extraction_canvas(icon, &x->files, 2 * (size_t)across, 2 * (size_t)down))
		return false;
	struct adv_swatch swatch = { 0 };
	for (size_t i = 0; i < count; i++)
		canvas_cel(icon, across - cel[i].anchor_x, down - cel[i].anchor_y, &cel[i],
		           adv_swatch_add(&swatch, &cel[i], x->palettes));
	canvas_set_palette(icon, swatch.colour, swatch.rows * ADV_BANK);
	return true;
}

void extract_icons(struct extractor *x)
{
	for (enum adv_list list = 0; list < ADV_LIST_COUNT; list++) {
		for (unsigned kind = 0; kind < adv_list_kinds(list); kind++) {
			struct output out;
			struct image icon;
			if (!output_file_name(&out, &x->files, "icons/%s.png", adv_kind_name(list, kind)) ||
			    !icon_draw(&icon, x, list, kind, 0))
				continue;
			output_image(&out, &icon);
			free(icon.pixels);
		}
	}
}
