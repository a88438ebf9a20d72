/* Wet ground that carries a player along on their back: to the left if the first data byte is not 0. The
 * second is added to the task's priority. Original: Task_ForcedSlide. */
#include "advance/object/object.h"
#include "advance/player/player.h"
#include "advance/stage/act.h"
#include "advance/stage/terrain.h"

enum { PRIORITY = 0x1000, TILES = 18, ORDER = 3, SPEED = Q8(4), NEAR_GROUND = 3 };

struct slide {
	bool carries[2];
};

extern const struct adv_kind adv_slide_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	struct adv_task *t =
		adv_task_place(g, &adv_slide_kind, (unsigned)(PRIORITY + (int8_t)place->data[1]), place);
	adv_sprite_init(g, &t->sprite, TILES, adv_act_of(g)->objects->slide.anim, 0, ORDER);
	adv_sprite_set_flag(&t->sprite, ADV_FLIP_X, place->data[0]);
}

static void carry(struct game_state *g, const struct game_data *d, struct adv_task *t, struct adv_player *p)
{
	adv_player_cancel_moves(g, d, p);
	adv_take_control(p);
	p->flags &= ~(ADV_CURLED | ADV_ROLL_JUMP);
	adv_player_set(p, ADV_FACES_LEFT, t->place.data[0]);
	p->speed = p->vx = (int16_t)adv_forward(p, SPEED);
	p->vy = 0;
	p->pose = ADV_POSE_HURT;
	adv_player_resize(p, ADV_STANDING);
	adv_sprite_place(g, &t->sprite, adv_player_px(p), adv_player_py(p));
	adv_step_and_show(g, d, &t->sprite);
}

/* QUIRK(slide-grips-late): this looks for the ground from the player's middle, and only to the end of that
 * tile, so the slide takes hold at three heights in every eight. */
static bool is_low(const struct game_state *g, const struct game_data *d, const struct adv_player *p)
{
	return adv_terrain_sense_near(adv_level_of(g, d), adv_player_px(p), adv_player_py(p), p->layer,
	                              ADV_DOWN, NULL) <= NEAR_GROUND;
}

/* QUIRK(slide-stays): it tests its range only while two players are on it, so it keeps its task for the rest
 * of the act. */
static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	unsigned song = adv_act_of(g)->objects->slide.song;
	for (int i = 0; i < g->player_count; i++) {
		struct adv_player *p = &g->player[i];
		bool *carries = &ADV_STATE(struct slide, t)->carries[i];
		bool inside = adv_player_within(p, adv_place_area(&t->place));
		if (p->flags & ADV_DEAD || (inside && p->flags & ADV_ON_OBJECT))
			continue;
		if (inside && !(p->flags & ADV_IN_AIR) && (*carries || is_low(g, d, p))) {
			if (!*carries && song)
				adv_sound(g, d, song);
			*carries = true;
			carry(g, d, t, p);
		} else if (*carries) {
			*carries = false;
			adv_return_control(p);
			if (!inside)
				adv_audio_fade_out(&g->audio, ADV_AUDIO_EFFECTS_2, 4);
		}
	}
}

const struct adv_kind adv_slide_kind = {
	.name = "slide", .spawn = spawn, .step = step, .area = adv_place_area, .heap_size = 64
};
