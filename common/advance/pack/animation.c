#include "advance/pack/animation.h"

#include <strings.h>

#include "advance/data/script.h"
#include "advance/pack/packer.h"
#include "advance/pack/pieces.h"
#include "io/sourcetext.h"

struct reader {
	struct animation_draft *draft;
	struct slice palettes;
	int32_t row, bank, depth;
	int32_t variants;
	size_t script_start;
	bool in_script, has_loop, waits /* since the place that repeat leads to */;
};

static bool read_frame(struct text *text, struct reader *r)
{
	struct adv_art *art = &r->draft->art;
	int32_t n[7];
	if (!text_numbers(text, COUNT_OF(n), INT32_MIN, INT32_MAX, n) ||
	    !text_number(text, 1, 0, ADV_MAX_CELS - 1, &n[0]))
		return false;
	for (size_t i = 0; i < 2; i++)
		if (!text_number(text, 2 + i, 0, IMAGE_MAX_SIDE, &n[1 + i]) ||
		    !text_number(text, 4 + i, 0, ADV_MAX_FRAME_PX, &n[3 + i]) ||
		    !text_number(text, 6 + i, INT16_MIN, INT16_MAX, &n[5 + i]))
			return false;
	if ((size_t)n[0] != art->cel_count)
		return error_set(text->err, "frame %zu must come next", art->cel_count);
	r->draft->source[n[0]].x = n[1];
	r->draft->source[n[0]].y = n[2];
	r->draft->source[n[0]].tiles = -1;
	art->cel[art->cel_count++] = (struct adv_cel){
		.width = (uint16_t)n[3],
		.height = (uint16_t)n[4],
		.anchor_x = (int16_t)n[5],
		.anchor_y = (int16_t)n[6],
		.row = (uint16_t)r->row,
		.bank = (uint8_t)r->bank,
		.deep = r->depth == 8,
		.with = ADV_NO_FRAME,
	};
	return true;
}

static bool read_piece(struct text *text, struct adv_cel *cel)
{
	int32_t n[6] = { 0 };
	if (!text_numbers(text, text->count == 7 ? 6 : 5, 0, ADV_MAX_TILES - 1, n) ||
	    !text_number(text, 1, 0, PIECES_MAX_X, &n[0]) || !text_number(text, 2, 0, PIECES_MAX_Y, &n[1]) ||
	    (text->count == 7 && !text_number(text, 6, 0, 7, &n[5])))
		return false;
	if (adv_shape_sized((unsigned)n[2], (unsigned)n[3]) == ADV_SHAPES)
		return error_set(text->err, "the console has no sprite of %d x %d pixels", n[2], n[3]);
	if (cel->piece_count == ADV_MAX_FRAME_PIECES)
		return error_set(text->err, "more than %d pieces", ADV_MAX_FRAME_PIECES);
	cel->piece[cel->piece_count++] = (struct adv_piece){
		(uint16_t)n[0], (uint16_t)n[1], (uint16_t)n[2],
		(uint16_t)n[3], (uint16_t)n[4], (uint16_t)n[5],
	};
	return true;
}

static bool read_frame_detail(struct text *text, struct animation_draft *d)
{
	if (!d->art.cel_count)
		return error_set(text->err, "%s must follow a frame", text->word[0]);
	size_t last = d->art.cel_count - 1;
	if (text_is(text, "piece"))
		return read_piece(text, &d->cel[last]);
	if (text_is(text, "tiles"))
		return text_numbers(text, 1, 0, ADV_MAX_TILES, &d->source[last].tiles);
	if (text_is(text, "with")) {
		int32_t other = 0;
		if (!text_numbers(text, 1, 0, ADV_MAX_CELS - 1, &other))
			return false;
		d->cel[last].with = (int16_t)other;
		return ((size_t)other < last && d->cel[other].deep == d->cel[last].deep) ||
		       error_set(text->err, "with must name an earlier frame of the same depth");
	}
	int32_t flip = 0;
	bool ok = text_numbers(text, 1, 0, ADV_ART_FLIP_X | ADV_ART_FLIP_Y, &flip);
	d->cel[last].flip = (uint8_t)flip;
	return ok;
}

static bool check_operands(struct text *text, const struct reader *r, struct adv_step *step)
{
	int32_t *arg = step->arg;
	switch (step->op) {
	case ADV_OP_TILES:
	case ADV_OP_SHOW:
		if (arg[ADV_SHOW_CEL] >= (int32_t)r->draft->art.cel_count)
			return error_set(text->err, "there is no frame %d", arg[ADV_SHOW_CEL]);
		return step->op == ADV_OP_TILES || text_number(text, 2, 0, INT32_MAX, &arg[ADV_SHOW_DELAY]);
	case ADV_OP_PALETTE:
		if (arg[1] + arg[2] > 256)
			return error_set(text->err, "%d colours from number %d do not fit", arg[1], arg[2]);
		if (2 * (size_t)(arg[0] * ADV_BANK + arg[1]) > r->palettes.len)
			return error_set(text->err, "palettes.gpl ends before the last of these colours");
		return true;
	case ADV_OP_HITBOX: return text_number(text, 1, 0, ADV_HITBOX_SLOTS - 1, &arg[0]);
	case ADV_OP_SWITCH: return text_number(text, 2, 0, ADV_MAX_VARIANTS - 1, &arg[1]);
	case ADV_OP_JUMP: return r->waits || error_set(text->err, "the loop shows no frame");
	case ADV_STEP_LOOP: return !r->has_loop || error_set(text->err, "a second loop");
	case ADV_STEP_VARIANT:
		return arg[0] == r->variants ||
		       error_set(text->err, "variant %d must come next", r->variants);
	default: return true;
	}
}

static void follow_step(struct reader *r, int32_t op)
{
	if (op == ADV_STEP_VARIANT) {
		r->variants++;
		r->script_start = r->draft->art.step_count;
	}
	if (op == ADV_STEP_VARIANT || op == ADV_STEP_LOOP) {
		r->has_loop = op == ADV_STEP_LOOP;
		r->waits = false;
	}
	r->waits |= op == ADV_OP_SHOW || op == ADV_OP_YIELD;
	r->in_script = op != ADV_OP_JUMP && op != ADV_OP_END && op != ADV_OP_SWITCH;
}

static bool read_step(struct text *text, struct reader *r)
{
	struct adv_art *art = &r->draft->art;
	struct adv_step step = { 0 };
	while (step.op < ADV_STEP_KINDS && !text_is(text, adv_step_syntax[step.op].word))
		step.op++;
	if (step.op == ADV_STEP_KINDS)
		return text_unknown(text);
	if (r->in_script == (step.op == ADV_STEP_VARIANT))
		return error_set(text->err, r->in_script
		                                    ? "the script before this lacks its repeat, end or switch"
		                                    : "a script must start with variant");
	if (step.op == ADV_OP_SHOW && text->count == 4 && strcasecmp(text->word[3], "keep") == 0) {
		step.arg[ADV_SHOW_KEEPS_TILES] = true;
		text->count--;
	}
	const struct adv_step_syntax *syntax = &adv_step_syntax[step.op];
	if (!text_numbers(text, syntax->args, syntax->low, syntax->high, step.arg) ||
	    !check_operands(text, r, &step))
		return false;
	follow_step(r, step.op);
	if (art->step_count == ANIMATION_MAX_STEPS || art->step_count - r->script_start >= ADV_MAX_SCRIPT / 2)
		return error_set(text->err, "too many commands: a script has at most %d, and an animation %d",
		                 ADV_MAX_SCRIPT / 2 - 1, ANIMATION_MAX_STEPS);
	art->step[art->step_count++] = step;
	return true;
}

static bool read_line(struct text *text, void *context)
{
	struct reader *r = context;
	if (text_is(text, "colours"))
		return text_numbers(text, 1, 0, ADV_MAX_PALETTE_ROWS - 1, &r->row);
	if (text_is(text, "bank"))
		return text_numbers(text, 1, 0, 15, &r->bank);
	if (text_is(text, "depth"))
		return text_numbers(text, 1, 4, 8, &r->depth) &&
		       (r->depth % 4 == 0 || error_set(text->err, "the depth is 4 or 8"));
	if (text_is(text, "frame"))
		return read_frame(text, r);
	if (text_is(text, "piece") || text_is(text, "tiles") || text_is(text, "flip") ||
	    text_is(text, "with"))
		return read_frame_detail(text, r->draft);
	return read_step(text, r);
}

bool animation_read(struct animation_draft *draft, const char *stem, const struct adv_art *old,
                    struct slice palettes, struct error *err)
{
	draft->art = (struct adv_art){ .cel = draft->cel, .step = draft->step };
	struct reader r = { .draft = draft, .palettes = palettes, .depth = 4 };
	char path[PATH_MAX];
	source_exists(path, stem, ".txt");
	if (!text_read(path, read_line, &r, err))
		return false;
	if (!r.variants || r.in_script)
		return error_set(err, "%s: %s", path,
		                 r.variants ? "the last script lacks its repeat, end or switch"
		                            : "no variant");
	return !draft->art.cel_count || animation_read_picture(draft, stem, old, palettes, err);
}
