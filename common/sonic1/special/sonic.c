/* Sonic as a ball in the maze: the original's SonicSpecial. */
#include "sonic1/engine/art.h"
#include "sonic1/player/player.h"
#include "sonic1/special/maze.h"

enum { ACCELERATION = 12, BRAKING = 64, TOP_SPEED = 0x800, JUMP_SPEED = 0x680, GRAVITY = 42 };
enum { SPIN_GAIN = 0x40, LAST_SPIN = 0x1800 };

static const struct s1_look look = { SPRITES_SONIC, TILES_SONIC, 0, 0 };

struct ball {
	struct s1_object *body;
	const struct s1_maze *maze;
	const struct classic_trig *trig;
	unsigned touched; /* QUIRK(last-block): only the last solid square that was met acts. 0 for none. */
};

/* Whether he would meet a block after a move, with 65,536 to a pixel. */
static bool is_blocked(struct ball *ball, int across, int down)
{
	const struct s1_object *s = ball->body;
	int x = s->x + ((s->x_fraction * 256 + across) >> 16),
	    y = s->y + ((s->y_fraction * 256 + down) >> 16);
	bool blocked = false;
	for (unsigned i = 0; i < 4; i++) {
		unsigned square = s1_touched_square(x, y, i);
		if (s1_block_is_solid(s1_block_at(ball->maze, square))) {
			ball->touched = square;
			blocked = true;
		}
	}
	return blocked;
}

static void jump(struct ball *ball)
{
	uint8_t up = (uint8_t)(-s1_maze_angle(ball->maze) - CLASSIC_QUARTER_TURN);
	s1_set_speed(ball->body, classic_cos(ball->trig, up) * JUMP_SPEED >> 8,
	             classic_sin(ball->trig, up) * JUMP_SPEED >> 8);
	ball->body->status |= BODY_IN_AIR;
}

static void push(struct s1_object *s, int way)
{
	int speed = s->ground_speed * way;
	speed += speed < 0 ? BRAKING : ACCELERATION;
	s->ground_speed = (int16_t)((speed < TOP_SPEED ? speed : TOP_SPEED) * way);
	s1_set_status(s, BODY_FLIP_X, way < 0);
}

static void roll(struct ball *ball, unsigned held)
{
	struct s1_object *s = ball->body;
	if (held & MD_LEFT)
		push(s, -1);
	if (held & MD_RIGHT)
		push(s, 1);
	if (!(held & (MD_LEFT | MD_RIGHT))) {
		int drag = abs(s->ground_speed) < ACCELERATION ? abs(s->ground_speed) : ACCELERATION;
		s->ground_speed += s->ground_speed < 0 ? drag : -drag;
	}
	uint8_t level = s1_maze_level(ball->maze);
	int across = classic_cos(ball->trig, level) * s->ground_speed;
	int down = classic_sin(ball->trig, level) * s->ground_speed;
	if (is_blocked(ball, across, down)) {
		s->ground_speed = 0;
		return;
	}
	classic_advance(&s->x, &s->x_fraction, across >> 8);
	classic_advance(&s->y, &s->y_fraction, down >> 8);
}

static void fall(struct ball *ball)
{
	struct s1_object *s = ball->body;
	uint8_t angle = s1_maze_angle(ball->maze);
	int across = s->vx * 256 + classic_sin(ball->trig, angle) * GRAVITY;
	int down = s->vy * 256 + classic_cos(ball->trig, angle) * GRAVITY;
	bool stopped_across = is_blocked(ball, across, 0);
	if (stopped_across)
		across = 0;
	bool stopped_down = is_blocked(ball, across, down);
	s1_set_speed(s, across >> 8, stopped_down ? 0 : down >> 8);
	s1_set_status(s, BODY_IN_AIR, !stopped_across && !stopped_down);
}

static void play(struct game_state *g, const struct game_data *d, struct s1_object *s)
{
	struct s1_maze *maze = &g->maze;
	struct ball ball = { s, maze, &d->trig, 0 };
	maze->clock += !maze->won;
	if (!(s->status & BODY_IN_AIR) && g->input.pressed & (MD_A | MD_B | MD_C)) {
		jump(&ball);
		s1_play_effect(g, SOUND_JUMP);
	}
	roll(&ball, g->input.held);
	fall(&ball);
	s1_take_maze_item(g, s1_middle_square(s->x, s->y));
	if (ball.touched) {
		s1_hit_maze_block(g, d, ball.touched);
	} else { /* QUIRK(switch-wait): a switch only recovers while he touches nothing. */
		maze->speed_wait -= maze->speed_wait > 0;
		maze->reverse_wait -= maze->reverse_wait > 0;
	}
	classic_move(&s->body);
}

static void follow(int16_t *camera, uint16_t place, int half)
{
	if (place >= half)
		*camera = (int16_t)(place - half);
}

void s1_run_maze_sonic(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == MAZE_SONIC_NEW) {
		o->phase = MAZE_SONIC_ROLLING;
		s1_set_level_look(o, &look);
		o->anim = ANIM_ROLL;
		o->status |= BODY_ROLLING | BODY_IN_AIR;
	}
	if (o->phase == MAZE_SONIC_ROLLING)
		play(g, d, o);
	else if ((g->maze.spin += SPIN_GAIN) == LAST_SPIN)
		g->mode = MODE_ACT;
	g->maze.angle += g->maze.spin;
	follow(&g->stage.camera.view.x, (uint16_t)o->x, MD_WIDTH / 2);
	follow(&g->stage.camera.view.y, (uint16_t)o->y, MD_HEIGHT / 2);
	s1_sonic_animate(g, d);
	s1_show(g, o);
}
