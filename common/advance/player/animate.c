/* From a player's pose to the sprites on the screen. A pose can end with its animation, so this also plays.
 */
#include "advance/effect/effects.h"
#include "advance/player/rules.h"
#include "gba/bios.h"

/* From the character's first animation. */
enum { ANIM_BORED = 1, ANIM_RUN = 5, ANIM_BRAKE_END = 7, ANIM_GRIND = 44 };
enum { RUN_SPEED = Q8(4.5), SLOW = Q8(1.5) };
enum { WAKING_BUTTONS = ADV_SIDEWAYS | ADV_VERTICAL | ADV_JUMP | ADV_ATTACK };

void adv_kick_up_dust(struct game_state *g, const struct adv_player *p)
{
	if (g->stage.ticks % 4 == 0)
		adv_brake_dust_add(g, adv_player_px(p), adv_player_py(p) + adv_downward(p, p->half_height));
}

static void use_anim(const struct game_data *d, struct adv_player *p, unsigned anim, unsigned variant)
{
	p->anim = (uint16_t)(d->rules.first_anim[p->character] + anim);
	p->variant = (uint16_t)variant;
}

static void pace_by_speed(struct adv_player *p)
{
	p->body.speed = (uint8_t)clamp32(abs(p->speed) >> 4, ADV_ANIM_SPEED / 2, ADV_ANIM_SPEED);
}

/* The poses whose animation depends on more than the table. */
static void refine(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	switch (p->pose) {
	case ADV_POSE_IDLE:
		if (p->idle_delay != 0)
			p->idle_delay--;
		else
			use_anim(d, p, ANIM_BORED, 0);
		break;
	case ADV_POSE_WALK:
		pace_by_speed(p);
		if (abs(p->speed) >= RUN_SPEED)
			use_anim(d, p, ANIM_RUN, 0);
		break;
	case ADV_POSE_HALF_PIPE:
	case ADV_POSE_HALF_PIPE + 1:
	case ADV_POSE_HALF_PIPE_LAST: pace_by_speed(p); break;
	case ADV_POSE_SPRING:
	case ADV_POSE_AMY_JUMP:
		if (p->vy >= -SLOW)
			p->pose = ADV_POSE_FALL_START;
		break;
	case ADV_POSE_BRAKE:
		if (abs(p->speed) < SLOW)
			use_anim(d, p, ANIM_BRAKE_END, 0);
		adv_kick_up_dust(g, p);
		break;
	case ADV_POSE_GRIND:
		if (!adv_on_floor(p)) {
			use_anim(d, p, ANIM_GRIND, 1);
			p->flags &= ~ADV_FACES_LEFT;
		}
		break;
	default: break;
	}
}

static void choose(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	struct adv_sprite *s = &p->body;
	if (p->flags & ADV_PUSHING) {
		p->attack = p->next_attack = 0;
		p->pose = ADV_POSE_PUSH;
	}
	p->anim = d->rules.pose[p->pose].anim;
	p->variant = d->rules.pose[p->pose].variant;
	if (p->pose < ADV_SHARED_POSES)
		use_anim(d, p, p->anim, p->variant);
	s->speed = ADV_ANIM_SPEED;
	if (p->speed != 0 || p->held & WAKING_BUTTONS)
		p->idle_delay = ADV_IDLE_DELAY;
	refine(g, d, p);
	s->speed = (uint8_t)adv_dry_or_wet(p, s->speed, s->speed - s->speed / 2);

	if (s->anim != p->anim || s->variant != p->variant) {
		adv_sprite_play(s, p->anim, p->variant);
		s->has_hitbox[ADV_HITBOX_BODY] = s->has_hitbox[ADV_HITBOX_ATTACK] = false;
	}
	p->last_pose = p->pose;
}

static void end_pose(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	switch (p->pose) {
	case ADV_POSE_SPIN_DASH_REV: p->pose = ADV_POSE_SPIN_DASH; break;
	case ADV_POSE_CROUCH_END: adv_stand_or_walk(p); break;
	case ADV_POSE_LOOK_UP_END: p->pose = ADV_POSE_IDLE; break;
	case ADV_POSE_TURN:
	case ADV_POSE_GOAL_STOP: p->pose = ADV_POSE_WALK; break;
	case ADV_POSE_TWIRL:
	case ADV_POSE_FALL_START: p->pose = ADV_POSE_FALL; break;
	default: adv_moves_of(p)->pose_ended(g, d, p); break;
	}
}

static uint16_t seen_turn(const struct adv_player *p, int turn)
{
	return (uint16_t)(p->upside_down ? (ADV_TURN / 2 - turn) & (ADV_TURN - 1) : turn);
}

/* The art faces left. A turned sprite is mirrored by its matrix, so its hitboxes are never flipped. */
static void step_turned(struct game_state *g, const struct game_data *d, const struct adv_player *p,
                        struct adv_sprite *s, uint16_t turn)
{
	int mirror = adv_downward(p, -adv_forward(p, 1));
	s->look.flags = (uint8_t)((s->look.flags & ~(ADV_FLIP_X | ADV_FLIP_Y)) | ADV_AFFINE);
	adv_sprite_step(g, d, s);
	adv_sprite_place(g, s, adv_player_px(p) - (mirror < 0), adv_player_py(p));
	adv_sprite_transform(g, d, s,
	                     (struct adv_pose_matrix){ turn, (int16_t)(mirror * p->scale_x), p->scale_y });
}

static bool turns_with_ground(int pose)
{
	return pose == ADV_POSE_WALK || pose == ADV_POSE_TUMBLE || pose == ADV_POSE_CARRIED_TURNED;
}

/* False if the animation's end has changed the pose. */
static bool step_body(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	struct adv_sprite *s = &p->body;
	if (turns_with_ground(p->pose) || p->pose == ADV_POSE_SPUN) {
		p->turn = seen_turn(p, p->pose == ADV_POSE_SPUN ? p->turn : p->angle * 4);
		step_turned(g, d, p, s, p->turn);
		return true;
	}
	bool left = p->flags & ADV_FACES_LEFT;
	p->turn = 0;
	adv_sprite_set_flag(s, ADV_AFFINE, false);
	adv_sprite_set_flag(s, ADV_FLIP_X, !left);
	adv_sprite_set_flag(s, ADV_FLIP_Y, p->upside_down);
	adv_sprite_place(g, s, adv_player_px(p) + left, adv_player_py(p));
	if (adv_sprite_step(g, d, s))
		return true;
	int8_t ended = p->pose;
	end_pose(g, d, p);
	return p->pose == ended;
}

static void show_unless_blinking(struct game_state *g, const struct adv_player *p, const struct adv_sprite *s)
{
	bool blinks = p->blink_time != 0 && g->stage.ticks & 2;
	if (p->flags & ADV_DEAD || !(p->flags & ADV_HIDDEN || blinks))
		adv_show(g, s);
}

uint16_t adv_tails_turn(const struct adv_player *p)
{
	int motion = p->flags & ADV_FACES_LEFT ? 128 : 0;
	if (p->vx != 0 || p->vy != 0)
		motion = gba_arctan2(p->vx, p->vy) >> 8;
	return (uint8_t)(motion + 64) * 4;
}

/* In a ball, Tails' tails are a sprite that trails his motion. */
static void animate_tails(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	p->tails.speed = (uint8_t)adv_dry_or_wet(p, ADV_ANIM_SPEED, ADV_ANIM_SPEED / 2);
	p->tails.look.matrix = adv_next_matrix(g);
	step_turned(g, d, p, &p->tails, seen_turn(p, adv_tails_turn(p)));
	show_unless_blinking(g, p, &p->tails);
}

void adv_player_animate(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	do
		choose(g, d, p);
	while (!step_body(g, d, p));
	show_unless_blinking(g, p, &p->body);
	if (p->character == CHARACTER_TAILS && p->pose == ADV_POSE_BALL)
		animate_tails(g, d, p);
}
