/* The leader's task: the start, the buttons, the timers of powers, and death. */
#include "advance/engine/mode.h"
#include "advance/extra/wake.h"
#include "advance/player/rules.h"
#include "advance/stage/act.h"

enum { ALIVE, FALLING, GONE };
enum { TOP_SPEED = Q8(4.5), ACCELERATION = 8, DEATH_DEPTH = 80, GONE_FRAMES = 60 };
enum { BODY_ORDER = 16, ANIM_TAILS = 107, TAILS_TILES = 16 };

struct leader {
	uint8_t wait;
};

extern const struct adv_kind adv_player_kind, adv_follower_kind;

const struct adv_moves *adv_moves_of(const struct adv_player *p)
{
	static const struct adv_moves *const moves[CHARACTER_COUNT] = { &adv_sonic_moves, &adv_tails_moves,
		                                                        &adv_knuckles_moves, &adv_amy_moves };
	return moves[p->character];
}

static void make_sprites(struct game_state *g, struct adv_player *p)
{
	if (p->index == 0)
		adv_sprite_init_at(&p->body, 0, UINT16_MAX, 0, BODY_ORDER);
	else
		adv_sprite_init(g, &p->body, ADV_BODY_TILES, UINT16_MAX, 0, BODY_ORDER);
	p->body.look.matrix = p->index;
	if (p->character == CHARACTER_TAILS)
		adv_sprite_init(g, &p->tails, TAILS_TILES, ANIM_TAILS, 1, BODY_ORDER + 1);
}

void adv_player_start(struct game_state *g, struct adv_player *p)
{
	struct adv_hitbox last_box = p->body.hitbox[ADV_HITBOX_BODY];
	*p = (struct adv_player){
		.index = p->index,
		.character = p->character,
		.restart_x = p->restart_x,
		.restart_y = p->restart_y,
		.restart_time = p->restart_time,
		.x = q8_from_px(p->restart_x),
		.y = q8_from_px(p->restart_y),
		.flags = ADV_NO_CONTROL,
		.layer = ADV_LAYER_BACK,
		.anim = UINT16_MAX,
		.variant = UINT16_MAX,
		.held = ADV_JUMP | ADV_ATTACK, /* so that a button held from before is not a press */
		/* QUIRK(born-pressing): objects that run before the player's first step see both pressed. */
		.pressed = ADV_JUMP | ADV_ATTACK,
		.look_delay = ADV_LOOK_DELAY,
		.idle_delay = ADV_IDLE_DELAY,
		.leg = ADV_NO_LEG,
		.splash_delay = ADV_SPLASH_DELAY,
		.air_seconds = ADV_FULL_AIR,
		.air_frames = ADV_AIR_SECOND,
		.scale_x = Q8(1),
		.scale_y = Q8(1),
	};
	adv_player_set_size(p, ADV_STANDING);
	adv_player_tune(p);
	const struct adv_kind *leader =
		adv_act_of(g)->own_leader ? adv_act_of(g)->own_leader : &adv_player_kind;
	adv_task_add(g, p->index == 0 ? leader : &adv_follower_kind, ADV_PRIORITY_PLAYER + p->index);
	make_sprites(g, p);
	/* QUIRK(hitbox-outlives): some enemies test it even while it is off, so the last life's counts until
	 * the first animation. */
	p->body.hitbox[ADV_HITBOX_BODY] = last_box;
}

void adv_player_cancel_moves(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	p->flags &= ~(ADV_PUSHING | ADV_JUMPED | ADV_REVVING | ADV_ON_HALF_PIPE | ADV_HAMMER_JUMPING |
	              ADV_HOPPING);
	p->air_move = p->attack = p->next_attack = 0;
	if (p->character == CHARACTER_TAILS)
		adv_sound_stop(g, d, ADV_SONG_TAILS_FLY);
}

void adv_player_tune(struct adv_player *p)
{
	int halves = adv_dry_or_wet(p, 2, 1) * (p->powers & ADV_SPEED_SHOES ? 2 : 1);
	p->top_speed = (int16_t)(halves * TOP_SPEED / 2);
	p->acceleration = (int16_t)(halves * ACCELERATION / 2);
	p->braking = (int16_t)(halves * ADV_BRAKING / 2);
}

/* Left and right shut out up and down. */
void adv_player_take_input(struct adv_player *p, unsigned held, unsigned pressed)
{
	p->held = (uint16_t)(held & ADV_SIDEWAYS ? held & ~ADV_VERTICAL : held);
	p->pressed = (uint16_t)(pressed & ADV_SIDEWAYS ? pressed & ~ADV_VERTICAL : pressed);
}

static void read_buttons(struct game_state *g, struct adv_player *p)
{
	bool in_control = !(p->flags & ADV_NO_CONTROL);
	unsigned held = in_control ? g->held : p->held;
	g->history[++g->history_at % ADV_HISTORY] = in_control ? g->held : 0;
	adv_player_take_input(p, held, held & ~p->held);
}

void adv_player_begin_dying(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	p->pose = ADV_POSE_DEAD;
	p->vx = 0;
	p->blink_time = 2;
	p->powers = 0;
	p->boosting = false;
	p->flags &= ~(ADV_PUSHING | ADV_ON_OBJECT);
	p->floor = ADV_NO_FLOOR;
	p->body.look.priority = 1;
	p->scale_x = p->scale_y = Q8(1);
	adv_sound_stop(g, d, ADV_SONG_TAILS_FLY);
	adv_sound(g, d, p->air_seconds < 0 ? ADV_SONG_DROWNED : ADV_SONG_HURT);
}

bool adv_player_fall_dead(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (p->upside_down ? p->y <= q8_from_px(g->camera.y - DEATH_DEPTH)
	                   : p->y >= q8_from_px(g->camera.y + GBA_HEIGHT + DEATH_DEPTH) - 1)
		return false;
	adv_move(p);
	adv_fall(p);
	adv_player_animate(g, d, p);
	return true;
}

void adv_player_end_frame(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	adv_player_animate(g, d, p);
	if (p->pose != ADV_POSE_HURT && p->blink_time > 0)
		p->blink_time--;
}

static void run_down_powers(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (p->powers & ADV_SPEED_SHOES && --p->shoes_time == 0) {
		p->powers &= ~ADV_SPEED_SHOES;
		adv_audio_tempo(&g->audio, ADV_AUDIO_MUSIC, Q8(1));
	}
	if (p->powers & ADV_INVINCIBLE && --p->invincible_time == 0) {
		p->powers &= ~ADV_INVINCIBLE;
		adv_sound_stop(g, d, ADV_SONG_INVINCIBLE);
	}
}

static void step_alive(struct game_state *g, const struct game_data *d, struct adv_task *t,
                       struct adv_player *p)
{
	if (p->flags & ADV_DEAD) {
		t->phase = FALLING;
		g->camera.locked_x = g->camera.locked_y = true;
		g->stage.clock_stopped = true;
		adv_sound_stop(g, d, ADV_SONG_INVINCIBLE);
		if (g->water.present)
			adv_sound_stop(g, d, ADV_SONG_DROWNING);
		adv_player_begin_dying(g, d, p);
	} else {
		read_buttons(g, p);
		adv_player_soak(g, d, p);
		adv_player_tune(p);
		if (g->setup.extras & EXTRA_BOOST)
			adv_boost_update(g, p);
		if (!(p->flags & ADV_HELD))
			adv_moves_of(p)->step(g, d, p);
	}
	adv_player_end_frame(g, d, p);
	run_down_powers(g, d, p);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_player *p = &g->player[0];
	if (t->phase == ALIVE) {
		step_alive(g, d, t, p);
	} else if (t->phase == FALLING) {
		if (!adv_player_fall_dead(g, d, p))
			t->phase = GONE;
	} else if (ADV_STATE(struct leader, t)->wait++ == GONE_FRAMES) {
		adv_task_remove(g, t);
		adv_mode_report(g, d, ADV_EVENT_LIFE_LOST);
	}
	if (g->setup.extras & EXTRA_BOOST)
		adv_wake_step(&g->boost.wake, p);
}

void adv_player_drop(struct game_state *g, struct adv_task *t)
{
	struct adv_player *p = &g->player[t->priority - ADV_PRIORITY_PLAYER];
	adv_sprite_release(g, &p->body);
	adv_sprite_release(g, &p->tails);
}

const struct adv_kind adv_player_kind = {
	.name = "player", .step = step, .drop = adv_player_drop, .heap_size = 8
};
