#include "render.h"

#include <stdlib.h>
#include <string.h>

enum { SEAM_HERTZ = 200 }; /* the seam is smoothed over 5 ms on each side */

/* The sound on both sides of the loop's start. */
struct seam {
	float pair[2 * (MUSIC_MAX_RATE / SEAM_HERTZ)][2];
};

/* No two passes of a loop are quite alike: notes begin on frames, and oscillators keep their phase. So
 * around the loop's end the sound glides into a copy of that around its start. */
static void smooth_seam(struct seam *seam, const struct recipe *recipe, uint64_t at, float *pairs,
                        size_t count)
{
	uint64_t reach = recipe->rate / SEAM_HERTZ;
	uint64_t from_start = at + reach - recipe->loop_start, from_end = at + reach - recipe->loop_end;
	if (from_start + count >= 2 * reach + count && from_end + count >= 2 * reach + count)
		return;
	for (size_t i = 0; i < count; i++, from_start++, from_end++) {
		if (from_start < 2 * reach)
			memcpy(seam->pair[from_start], pairs + 2 * i, sizeof *seam->pair);
		if (from_end >= 2 * reach)
			continue;
		float share = (float)(from_end < reach ? from_end + 1 : 2 * reach - from_end) / (float)reach;
		for (size_t side = 0; side < 2; side++)
			pairs[2 * i + side] =
				pairs[2 * i + side] * (1 - share) + seam->pair[from_end][side] * share;
	}
}

static void fade_out(const struct recipe *recipe, uint64_t at, float *pairs, size_t count)
{
	if (at + count + recipe->fade <= recipe->length)
		return;
	float slope = 1 / (float)recipe->fade;
	for (size_t i = 0; i < count; i++) {
		float gain = (float)(int64_t)(recipe->length - at - i) * slope;
		pairs[2 * i] *= gain < 1 ? gain : 1;
		pairs[2 * i + 1] *= gain < 1 ? gain : 1;
	}
}

bool render(render_sink *sink, void *context, const struct music_driver *driver,
            const struct music_take *take, const struct recipe *recipe, struct error *err)
{
	struct seam seam = { 0 };
	void *player = calloc(1, driver->player_size);
	if (!player)
		return error_from_errno(err);
	driver->start(player, take, recipe->rate);

	bool ok = true;
	for (uint64_t at = 0; ok && at < recipe->length;) {
		float pairs[2 * MUSIC_MAX_FRAME];
		size_t count = driver->play(player, pairs);
		count = count < recipe->length - at ? count : (size_t)(recipe->length - at);
		if (recipe->loop_start != recipe->loop_end)
			smooth_seam(&seam, recipe, at, pairs, count);
		fade_out(recipe, at, pairs, count);
		ok = sink(context, pairs, count, err);
		at += count;
	}
	free(player);
	return ok;
}
