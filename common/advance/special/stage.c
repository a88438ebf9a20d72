/* The course of a special stage from its start through two gates, and the tube behind it.
 * Original: CreateSpecialStage. */
#include <string.h>

#include "advance/screen/screens.h"
#include "advance/special/special.h"
#include "advance/stage/scenery.h"

extern const struct adv_kind adv_special_tube_kind;

enum { PRIORITY = 0x1000, TUBE_PRIORITY = 0x1200, TUBE = 2, SPACE = 3, COLOURS_ANIM = 832 };
enum { START_FRAMES = 240, GATE_FRAMES = 420, WHITE = 16 * 256 };
enum phase { STARTING, WAITING, RIDING, AT_GATE, WHITENING };

unsigned adv_special_stage_of(const struct game_state *g, const struct game_data *d)
{
	return d->rules.table[ADV_TABLE_SPECIAL][g->stage.level] % ADV_SPECIAL_STAGES;
}

void adv_special_sound(struct game_state *g, const struct game_data *d, unsigned song)
{
	if (!adv_special_of(g)->trick_sounds)
		adv_sound(g, d, song);
}

void adv_special_scale(struct game_state *g, const struct game_data *d, struct adv_sprite *s, int x, int y,
                       int scale)
{
	const struct adv_frame *frame = adv_frame_of(&d->sprites, s->look.anim, s->look.frame);
	uint32_t bit = 1U << s->look.matrix;
	if (!frame)
		return;
	if (!(g->shell.special.matrices_set & bit) && scale != 0)
		adv_video_set_scale(&g->video, s->look.matrix, scale, scale);
	g->shell.special.matrices_set |= bit;
	s->look.x = (int16_t)(x - frame->width / 2 - q8_to_px(scale * (frame->anchor_x - frame->width / 2)));
	s->look.y =
		(int16_t)(y - frame->height / 2 - q8_to_px(scale * (frame->anchor_y - frame->height / 2)));
}

/* One quarter of the tube is stored, and mirrored for the others. */
static void place_tube(struct game_state *g, const struct game_data *d, const struct adv_special *s)
{
	enum { LEFT = 13, WIDTH = 19, HEIGHT = 14, MIDDLE_X = 136, MIDDLE_Y = 32 };
	struct adv_plane *plane = g->shell.display.plane;
	unsigned backdrop = ADV_BACKDROP_TUBE + s->tube_frame / 4U;
	adv_backdrop_load_tiles(g, d, TUBE, backdrop);
	for (unsigned flips = 0; flips <= (ADV_FLIP_X | ADV_FLIP_Y); flips++)
		adv_backdrop_place(g, d, TUBE, backdrop,
		                   (struct adv_patch){ flips & ADV_FLIP_X ? LEFT + WIDTH : LEFT,
		                                       flips & ADV_FLIP_Y ? HEIGHT : 0, WIDTH, HEIGHT,
		                                       (uint8_t)flips });
	plane[TUBE].x = (int16_t)(MIDDLE_X - s->view_x);
	plane[TUBE].y = (int16_t)(MIDDLE_Y + s->view_y);
	plane[SPACE].x = plane[TUBE].x / 8;
	plane[SPACE].y = plane[TUBE].y / 8;
}

static void step_tube(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	enum { REACH = 32 };
	struct adv_special *s = adv_special_of(g);
	if (t->phase == 0)
		adv_end_effect(&g->video.effects);
	t->phase = 1;
	s->view_x = (int16_t)clamp32(q8_to_px(-(s->rider.at.x / 134 * REACH)), -REACH, REACH);
	s->view_y = (int16_t)clamp32(q8_to_px(-(s->rider.at.y / 94 * REACH)), -REACH, REACH);
	s->tube_frame = (uint8_t)((s->tube_frame + (s->rider.speed.z >> 9)) & 63);
	place_tube(g, d, s);
}

const struct adv_kind adv_special_tube_kind = { .name = "special tube", .step = step_tube };

static void enter(struct game_state *g, const struct game_data *d)
{
	struct adv_plane *plane = g->shell.display.plane;
	adv_screen_begin(g, PRIORITY);
	adv_screen_add_parts(g, PRIORITY, 1);
	struct adv_special *s = adv_special_of(g);
	s->number = (uint8_t)adv_special_stage_of(g, d);
	for (size_t i = 0; i < COUNT_OF(s->targets); i++)
		s->targets[i] = (uint16_t)adv_special_target(d, s->number, i);
	g->shell.special.target = s->targets[0];
	g->shell.special.rings = g->shell.special.continues = 0;
	adv_rider_add(g, d);
	adv_things_start(g);

	adv_display_show(g, 1 << TUBE | 1 << SPACE | GBA_LAYER_SPRITES);
	plane[TUBE] = (struct adv_plane){ .bank = 1, .block = 24, .priority = 2, .wide = true };
	plane[SPACE] = (struct adv_plane){ .bank = 2, .block = 28, .priority = 3 };
	adv_backdrop_load_colours(g, d, ADV_BACKDROP_TUBE);
	place_tube(g, d, s);
	adv_backdrop_load(g, d, SPACE, ADV_BACKDROP_SPACE,
	                  (struct adv_patch){ .width = ADV_MAP_SIDE, .height = ADV_MAP_SIDE });
	adv_task_add(g, &adv_special_tube_kind, TUBE_PRIORITY);
	adv_palette_cycle_create(g, COLOURS_ANIM + s->number, 0);
	adv_palette_cycle_create(g, COLOURS_ANIM + s->number, 1);
	adv_special_banner_add(g, true);
}

static void let_ride(struct game_state *g, struct adv_special *s)
{
	s->phase = RIDING;
	s->gate = ADV_GATE_NONE;
	s->rider.held = false;
	memset(g->shell.special.loaded, 0, sizeof g->shell.special.loaded);
}

static bool has_enough(const struct game_state *g, const struct adv_special *s)
{
	return g->shell.special.rings >= s->targets[s->gate == ADV_GATE_GOAL];
}

static void reach_gate(struct game_state *g, const struct game_data *d, struct adv_special *s)
{
	s->phase = AT_GATE;
	s->time = GATE_FRAMES;
	s->rider.held = true;
	s->rider.gate = s->gate;
	if (!has_enough(g, s))
		adv_things_say(g, d, ADV_SAYING_TOO_FEW);
}

static void whiten(struct game_state *g, const struct game_data *d, struct adv_special *s)
{
	struct gba_effects *effects = &g->video.effects;
	s->whiteness += 64;
	adv_fade_plainly(g, GBA_EFFECT_BRIGHTEN, GBA_LAYER_BACKGROUNDS | GBA_LAYER_SPRITES, GBA_LAYER_ALL,
	                 s->whiteness >> 8);
	effects->upper_weight = s->whiteness < WHITE ? 0 : 16;
	effects->lower_weight = 0;
	if (s->whiteness < WHITE)
		return;
	bool won = s->gate == ADV_GATE_GOAL && g->shell.special.rings >= g->shell.special.target;
	adv_screen_abandon(g, d, won ? ADV_MODE_EMERALD : ADV_MODE_SPECIAL_RESULTS, false);
}

static void step(struct game_state *g, const struct game_data *d)
{
	struct adv_special *s = adv_special_of(g);
	if (s->phase == WHITENING) {
		whiten(g, d, s);
		return;
	}
	if (s->phase == STARTING) {
		s->phase = WAITING;
		s->time = START_FRAMES;
		adv_sound(g, d, ADV_SONG_SPECIAL);
	} else if (s->phase == RIDING) {
		if (s->gate != ADV_GATE_NONE)
			reach_gate(g, d, s);
	} else if (--s->time == 0) {
		if (s->phase == WAITING || (s->gate == ADV_GATE_CHECKPOINT && has_enough(g, s))) {
			let_ride(g, s);
		} else {
			g->stage.pause_barred = true;
			s->phase = WHITENING;
		}
	}
	if (g->pressed & BUTTON_START && !g->stage.pause_barred)
		adv_pause_create(g, d);
}

const struct adv_mode adv_special_ride_mode = { .enter = enter, .step = step };
