/* Original: Task_StageWaterTask. */
#include "advance/stage/water.h"

#include <string.h>

#include "advance/engine/task.h"

enum { PRIORITY = 0xFFFE, ANIM_SURFACE = 563, SURFACE_TILE = 307, ANIM_ALL_COLOURS = 852 };
enum { WAVE_WIDTH = 16, WAVES = GBA_WIDTH / WAVE_WIDTH + 2, FLICKER = 2 };
enum { SPARE_X = ADV_VIEW_WIDTH - GBA_WIDTH, SPARE_Y = ADV_VIEW_HEIGHT - GBA_HEIGHT };

struct surface {
	bool was_on_screen;
};

extern const struct adv_kind adv_water_kind;

void adv_water_start(struct game_state *g, const struct game_data *d, int level)
{
	struct adv_water *water = &g->water;
	water->present = level != 0;
	water->has_colours = water->filled_screen = false;
	water->level = water->target = (int16_t)level;
	if (!water->present)
		return;
	struct adv_sprite *s = &adv_task_add(g, &adv_water_kind, PRIORITY)->sprite;
	adv_sprite_init_at(s, SURFACE_TILE, ANIM_SURFACE, 0, 0);
	s->look.priority = 0;
	adv_sprite_step(g, d, s);
	s->keeps_palette = s->keeps_tiles = true;
}

void adv_water_take_colours(struct game_state *g)
{
	struct adv_water *water = &g->water;
	if (!water->present)
		return;
	memcpy(g->pools.water.bg, g->video.bg_colours, sizeof g->pools.water.bg);
	memcpy(g->pools.water.sprite, g->video.sprite_colours, sizeof g->pools.water.sprite);
	water->has_colours = true;
}

void adv_water_settle_colours(struct game_state *g, const struct game_data *d)
{
	if (!g->water.present)
		return;
	struct adv_sprite loader;
	adv_sprite_init_at(&loader, 0, ANIM_ALL_COLOURS, 0, 0);
	loader.keeps_tiles = true;
	adv_sprite_step(g, d, &loader);
	adv_water_take_colours(g);
}

/* The original shows a row of waves across its screen. The rest are for a larger view. */
static void show_waves(struct game_state *g, struct adv_sprite *s, int line, bool on_console)
{
	int first = -((g->camera.x + (int)((g->stage.ticks + 1) >> 2)) & (WAVE_WIDTH - 1));
	s->look.y = (int16_t)(line + 1);
	for (int i = -SPARE_X / WAVE_WIDTH; i < WAVES + SPARE_X / WAVE_WIDTH; i++) {
		s->look.x = (int16_t)(first + i * WAVE_WIDTH);
		adv_sprite_set_flag(s, ADV_CUT_OFF, !on_console || i < 0 || i >= WAVES);
		adv_show(g, s);
	}
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_water *water = &g->water;
	struct surface *surface = ADV_STATE(struct surface, t);
	if (g->stage.ticks & 1)
		water->level = (int16_t)(water->level + clamp32(water->target - water->level, -1, 1));

	/* QUIRK(waves-lag): the waves show if the surface was on the screen a frame ago. */
	int line = water->level - g->camera.y;
	water->last_ripple = water->ripple;
	water->ripple = (struct adv_ripple){ g->video.scenery.sky.x, g->video.scenery.sky.y,
		                             (int16_t)max32(line, 0), (uint16_t)g->stage.ticks };
	if (surface->was_on_screen)
		adv_sprite_step(g, d, &t->sprite);
	if (g->stage.ticks & FLICKER && surface->was_on_screen && line < GBA_HEIGHT)
		show_waves(g, &t->sprite, max32(line, 0), true);
	else if (g->stage.ticks & FLICKER && line > -SPARE_Y && line < GBA_HEIGHT + SPARE_Y)
		show_waves(g, &t->sprite, line, false);

	/* The original notes these in a call that it asks for a frame ahead, so not in the first frame with
	 * water. */
	bool noted = t->phase != 0 || (water->frame != 0 && water->frame + 1 >= g->frame);
	surface->was_on_screen = noted && line > 0 && line < GBA_HEIGHT;
	water->filled_screen = noted && line <= 0;
	water->frame = g->frame;
	t->phase = 1;
}

const struct adv_kind adv_water_kind = { .name = "water", .step = step };
