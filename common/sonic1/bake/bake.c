#include "sonic1/bake/bake.h"

#include "sonic1/bake/camera.h"
#include "sonic1/bake/player.h"
#include "sonic1/original/image.h"
#include "sonic1/original/original.h"

static bool bake_with(bool follows, struct rom *baked, const struct rom *rom, const struct original *original,
                      const struct keys *run, struct error *err)
{
	const struct s1_landmarks *marks = s1_original_landmarks(original);
	struct builder image;
	bool ok = s1_image_begin(&image, rom, marks, &run->setup, err) &&
	          (!follows || (s1_bake_camera(&image, marks, err) && s1_bake_plane(&image, marks, err))) &&
	          s1_bake_player(&image, marks, run, err);
	if (ok)
		builder_append(&image, S1_BAKED_MARK, sizeof S1_BAKED_MARK);
	ok = ok && s1_image_finish(&image, err);
	*baked = builder_rom(&image);
	return ok;
}

static bool bake(struct rom *baked, const struct rom *rom, const struct original *original,
                 const struct keys *run, struct error *err)
{
	return bake_with(false, baked, rom, original, run, err);
}

static bool bake_following(struct rom *baked, const struct rom *rom, const struct original *original,
                           const struct keys *run, struct error *err)
{
	return bake_with(true, baked, rom, original, run, err);
}

const struct game_baking s1_baking = { .bake = bake, .bake_following = bake_following };
