/* The screen is darkened, but for two windows whose sides move from line to line. Each is a beam from a lamp
 * below the screen. Original: CreateSpotlightsManager, Task_SpotlightBeam. */
#include "advance/zone/secret_base/spotlights.h"

#include "advance/effect/beam.h"
#include "advance/screen/fade.h"

enum { DARK, LIFTING };
enum { LIFTS_AT = 1368, GONE_AT = 1488, BLACK = Q8(16), DUSK = Q8(8), FADE_SPEED = Q8(0.25) };
enum { SPILLING_LIST = 1 };

static const struct lamp {
	struct adv_lamp light;
	int16_t speed, pull; /* 8.8: how fast it starts, and how hard it is drawn back upright */
} lamps[ADV_BEAMS] = { { { 60, 200, 32 }, Q8(8), 64 }, { { 200, 240, 16 }, Q8(4), 8 } };

struct night {
	int16_t darkness;
	uint8_t beam[ADV_BEAMS]; /* slots */
};

struct beam {
	uint16_t angle;
	int16_t speed;
	uint8_t lamp;
};

extern const struct adv_kind adv_spotlights_kind, adv_spotlight_beam_kind;

/* QUIRK(beam-spills): the original keeps the sides in two lists that take turns, and the first sprite palette
 * lies right behind one of them. Lines past the screen's bottom become colours of the leader. */
static void spill(struct adv_stray_colours *strays, struct adv_beam_outline outline, int lamp)
{
	struct adv_beam_sides sides = adv_beam_sides_of(outline);
	for (int y = GBA_HEIGHT; y < sides.end; y++) {
		int i = (y - GBA_HEIGHT) * ADV_BEAMS + lamp;
		strays->colour[i] = (uint16_t)(sides.left[y] << 8 | sides.right[y]);
		strays->waiting |= 1U << i;
	}
}

/* QUIRK(beam-lingers): a beam that has left the screen is no longer drawn, but its window stays open, so its
 * last sliver stays in a corner. */
static void step_beam(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct beam *beam = ADV_STATE(struct beam, t);
	const struct lamp *lamp = &lamps[beam->lamp];
	beam->speed = (int16_t)(beam->speed + (adv_beam_leans_left(beam->angle) ? -lamp->pull : lamp->pull));
	beam->angle = (beam->angle + q8_to_px(beam->speed)) & (ADV_TURN - 1);
	if (adv_fine_cos(d, beam->angle + lamp->light.spread) == 0)
		return;
	struct adv_beam_outline outline = adv_beam_outline_of(d, &lamp->light, beam->angle);
	int top = adv_beam_leans_left(beam->angle) ? outline.right.top_y : outline.left.top_y;
	if (top >= GBA_HEIGHT)
		return;
	g->video.effects.window[beam->lamp].top = (int16_t)top;
	g->video.effects.window[beam->lamp].bottom = GBA_HEIGHT;
	g->video.spotlights.angle[beam->lamp][g->video.line_list] = beam->angle;
	if (g->video.line_list == SPILLING_LIST &&
	    adv_beam_edge_shows(outline.left) != adv_beam_edge_shows(outline.right))
		spill(&g->video.strays, outline, beam->lamp);
}

/* The console's sides are 8 bits, and may lie past the screen's. */
static void shape_beam(const struct game_data *d, int lamp, int angle, struct gba_effects lines[GBA_HEIGHT])
{
	struct adv_beam_sides sides = adv_beam_sides_of(adv_beam_outline_of(d, &lamps[lamp].light, angle));
	for (int y = 0; y < GBA_HEIGHT; y++) {
		int left = sides.left[y];
		int right = sides.right[y];
		lines[y].window[lamp].left =
			(int16_t)(left > GBA_WIDTH && left > right ? 0 : min32(left, GBA_WIDTH));
		lines[y].window[lamp].right = (int16_t)min32(right, GBA_WIDTH);
	}
}

bool adv_spotlights_shape(const struct game_state *g, const struct game_data *d,
                          struct gba_effects lines[GBA_HEIGHT])
{
	const struct adv_spotlights *lights = &g->video.spotlights;
	if (!lights->on)
		return false;
	for (int i = 0; i < ADV_BEAMS; i++)
		shape_beam(d, i, lights->angle[i][g->video.line_list], lines);
	return true;
}

void adv_spotlights_start(struct game_state *g, const struct game_data *d)
{
	(void)d;
	if (g->player[0].restart_x > LIFTS_AT)
		return;
	struct night *night =
		ADV_STATE(struct night, adv_task_add(g, &adv_spotlights_kind, ADV_PRIORITY_OBJECT));
	night->darkness = BLACK;
	for (int i = 0; i < ADV_BEAMS; i++) {
		struct adv_task *t = adv_task_add(g, &adv_spotlight_beam_kind, ADV_PRIORITY_OBJECT);
		*ADV_STATE(struct beam, t) = (struct beam){ .speed = lamps[i].speed, .lamp = (uint8_t)i };
		night->beam[i] = adv_task_slot(g, t);
	}
	struct gba_effects *effects = &g->video.effects;
	effects->effect = GBA_EFFECT_DARKEN;
	effects->upper = GBA_LAYER_BACKGROUNDS | GBA_LAYER_SPRITES;
	effects->lower = GBA_LAYER_ALL;
	effects->fade = (uint8_t)q8_to_px(BLACK);
	g->video.spotlights = (struct adv_spotlights){ .on = true };
	/* The beams show the act's first frame, in which the camera has not yet scrolled the planes. */
	g->video.scenery.x = g->video.scenery.y = 0;
	g->video.scenery.just_loaded = true;
	g->screens.card.leaves_effects = true;
}

static void open_windows(struct gba_effects *effects)
{
	for (int i = 0; i < ADV_BEAMS; i++) {
		effects->window[i].on = true;
		effects->window[i].shows = GBA_LAYER_BACKGROUNDS | GBA_LAYER_SPRITES;
	}
	effects->outside_shows = GBA_LAYER_ALL;
	effects->sprite_window_shows = 0;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	(void)d;
	struct night *night = ADV_STATE(struct night, t);
	int x = adv_player_px(&g->player[0]);
	bool over = g->player[0].flags & ADV_DEAD || g->stage.demo_broken_off;
	night->darkness -= FADE_SPEED;
	if (t->phase == LIFTING) {
		over = over || night->darkness < 0 || x > GONE_AT;
	} else {
		open_windows(&g->video.effects);
		night->darkness = (int16_t)max32(night->darkness, DUSK);
		if (x > LIFTS_AT) {
			t->phase = LIFTING;
			over = false;
		}
	}
	g->video.effects.fade = (uint8_t)q8_to_px(night->darkness);
	if (!over)
		return;
	for (int i = 0; i < ADV_BEAMS; i++)
		adv_task_remove(g, &g->tasks.slot[night->beam[i]]);
	adv_task_remove(g, t);
}

static void drop(struct game_state *g, struct adv_task *t)
{
	(void)t;
	struct gba_effects *effects = &g->video.effects;
	for (int i = 0; i < ADV_BEAMS; i++)
		effects->window[i] = (struct gba_window){ .shows = effects->window[i].shows };
	adv_end_effect(effects);
	g->video.spotlights.on = false;
}

const struct adv_kind adv_spotlights_kind = {
	.name = "spotlights", .step = step, .drop = drop, .heap_size = 12
};
const struct adv_kind adv_spotlight_beam_kind = { .name = "spotlight-beam",
	                                          .step = step_beam,
	                                          .heap_size = 12 };
