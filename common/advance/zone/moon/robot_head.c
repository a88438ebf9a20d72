/* The Super Egg Robot's head: its weak spot, and its beam. The beam sweeps the ground and does no harm, but
 * eruptions follow where it has been. Original: sub_8050A88. */
#include "advance/stage/counters.h"
#include "advance/zone/moon/robot.h"
#include "gba/bios.h"

enum {
	FLASH_FRAMES = 32,
	BLINK_FRAMES = 8,
	REBOUND = Q8(-2),
	POINTS = 1000,
	REEL_VX = Q8(1.5),
	REEL_VY = Q8(-1)
};
enum { CALM, GLARING }; /* variants */
enum { SOUND_BEAM = 155, SOUND_FRAMES = 10, BEAM_FRAMES = 16, FIRST_AIM = 368, BRIGHTNESS = 14 };
enum { EYE_X = -15, EYE_Y = -16, THICKNESS = 3, LAST_X = GBA_WIDTH - 1, LAST_Y = GBA_HEIGHT - 1 };
enum { ERUPTION_PERIOD = 8, FIRST_ERUPTION = Q8(100), ERUPTION_SPEED = Q8(4) };

static void end_beam(struct game_state *g)
{
	struct gba_effects *effects = &g->video.effects;
	effects->window[0].on = g->boss.robot.beam.on = false;
	effects->effect = GBA_EFFECT_NONE;
	effects->upper = effects->lower = 0;
}

static void take_hit(struct game_state *g, struct adv_robot *robot)
{
	struct adv_player *p = &g->player[0];
	robot->flash_time = FLASH_FRAMES;
	p->attack = 0;
	p->blink_time = BLINK_FRAMES;
	p->vx = p->speed = REBOUND;
	if (--robot->hits_left != 0)
		return;
	end_beam(g);
	robot->beaten = true;
	robot->move = ADV_ROBOT_BUCKLES;
	robot->vx = REEL_VX;
	robot->vy = REEL_VY;
	robot->time = 0;
	g->stage.clock_stopped = g->stage.won = true;
	adv_add_score_quietly(g, POINTS);
}

void adv_robot_head_meet(struct game_state *g, const struct game_data *d, struct adv_sprite *head)
{
	struct adv_robot *robot = &g->boss.robot;
	const struct adv_joint *joint = &robot->joint[ADV_ROBOT_HEAD];
	if (!g->player[0].attack || !adv_super_sonic_touches(g, head, joint->x, joint->y))
		adv_super_sonic_harm(g, d, head, joint->x, joint->y);
	else if (!robot->beaten && robot->flash_time == 0)
		take_hit(g, robot);

	bool white = robot->flash_time != 0 && !(g->stage.ticks & 2);
	adv_sprite_set_flag(head, ADV_WINDOW, white);
	if (white)
		adv_boss_whiten(&g->video.effects, true);
	else if ((!robot->beaten || robot->flash_time != 0) && !(g->player[0].flags & ADV_DEAD))
		adv_boss_whiten(&g->video.effects, false);
	robot->flash_time -= robot->flash_time != 0;
}

/* The beam runs down to the left from (x, y) on the screen. Its two edges are cut to the screen; false if
 * nothing is left of them. */
static bool cut_beam(int x, int y, int slope, struct adv_beam *beam)
{
	int run = gba_div(Q8(256), slope);
	int end = y - q8_mul(x, slope);
	if (x > LAST_X) {
		y += q8_mul(slope, GBA_WIDTH - x);
		x = LAST_X;
	}
	beam->right = (int16_t)(x + 1);
	for (int i = 0; i < 2; i++) {
		int top = y + i * THICKNESS;
		int bottom = end + i * THICKNESS;
		int left = bottom > LAST_Y ? q8_mul(GBA_HEIGHT - bottom, run) : 0;
		beam->edge[i] = (struct adv_area){ .right = (int16_t)(x - q8_mul(min32(top, 0), run)),
			                           .top = (int16_t)clamp32(top, 0, LAST_Y),
			                           .left = (int16_t)clamp32(left, 0, LAST_X),
			                           .bottom = (int16_t)min32(bottom, LAST_Y) };
		if (beam->edge[i].top >= beam->edge[i].bottom || (i == 0 && (left >= LAST_X || left == x)))
			return false;
	}
	return true;
}

/* The beam is a window through which all is brighter. */
static void show_beam(struct game_state *g, const struct game_data *d, int time)
{
	const struct adv_joint *head = &g->boss.robot.joint[ADV_ROBOT_HEAD];
	struct gba_effects *effects = &g->video.effects;
	int aim = FIRST_AIM + (Q8(1) - adv_cos(d, time * ADV_TURN / 4 / BEAM_FRAMES)) / 2;
	int slope = (int16_t)gba_div(q8_from_px(adv_sin(d, aim)), adv_cos(d, aim));
	int x = q8_to_px(head->x) - g->camera.x + q8_to_px(adv_joint_dx(d, head->turn, EYE_X, EYE_Y));
	int y = q8_to_px(head->y) - g->camera.y + q8_to_px(adv_joint_dy(d, head->turn, EYE_X, EYE_Y));
	struct adv_beam *beam = &g->boss.robot.beam;
	if (!cut_beam(x, y, slope, beam))
		return;
	effects->window[0].on = beam->on = true;
	effects->window[0].top = beam->edge[0].top;
	effects->window[0].bottom = beam->edge[1].bottom;
	effects->window[0].shows = effects->window[1].shows = effects->upper = effects->lower = GBA_LAYER_ALL;
	effects->outside_shows = effects->sprite_window_shows = GBA_LAYER_ALL & ~GBA_SHOW_EFFECT;
	effects->effect = GBA_EFFECT_BRIGHTEN;
	effects->fade = BRIGHTNESS;
}

/* How far left an edge has come, after so many lines: Bresenham's line, in closed form. */
static int edge_x(const struct adv_area *edge, int lines)
{
	int width = edge->right - edge->left;
	int height = edge->bottom - edge->top;
	return edge->right - (2 * width * lines + height) / (2 * height);
}

bool adv_robot_beam_lines(const struct game_state *g, const struct game_data *d,
                          struct gba_effects lines[GBA_HEIGHT])
{
	(void)d;
	const struct adv_beam *beam = &g->boss.robot.beam;
	const struct adv_area *upper = &beam->edge[0];
	const struct adv_area *lower = &beam->edge[1];
	if (!beam->on)
		return false;
	/* A beam that leaves by the screen's left side runs on there, for a wider view. */
	int end = lower->left == 0 ? GBA_HEIGHT : lower->bottom;
	for (int y = upper->top; y < end; y++) {
		struct gba_window *window = &lines[y].window[0];
		window->bottom = (int16_t)end;
		int down = y - upper->top;
		int left = min32(edge_x(upper, down), edge_x(upper, down + 1) + 1);
		window->left = (int16_t)(y < upper->bottom ? left : min32(left, 0));
		window->right = (int16_t)(y < lower->top ? beam->right : edge_x(lower, y - lower->top));
	}
	return true;
}

static void beam(struct game_state *g, const struct game_data *d, struct adv_sprite *head, int time)
{
	g->video.effects.window[0].on = g->boss.robot.beam.on = false;
	if (time == 0) {
		adv_sprite_play(head, head->anim, GLARING);
		adv_sound(g, d, SOUND_BEAM);
	} else if (time == SOUND_FRAMES) {
		adv_sound_stop(g, d, SOUND_BEAM);
	}
	if (time == BEAM_FRAMES) {
		g->boss.robot.move_done = true;
		adv_sprite_play(head, head->anim, CALM);
		end_beam(g);
	} else if (!(g->player[0].flags & ADV_DEAD)) {
		show_beam(g, d, time);
	}
}

void adv_robot_head_attack(struct game_state *g, const struct game_data *d, struct adv_sprite *head)
{
	struct adv_robot *robot = &g->boss.robot;
	int time = robot->limb_time++;
	if (robot->move == ADV_ROBOT_BEAMS) {
		beam(g, d, head, time);
	} else if (time % ERUPTION_PERIOD == 0) {
		q8 x = robot->joint[ADV_ROBOT_HEAD].x - FIRST_ERUPTION - time * ERUPTION_SPEED;
		if (x < -ADV_MOON_MARGIN)
			robot->move_done = true;
		else
			adv_eruption_add(g, x, q8_from_px(robot->ground));
	}
}
