/* The ends of a marble run. A player who steps on the entrance sinks into it, small and then growing, and
 * the exit tosses them out again. Original: Task_MarbleTrack_Entrance, Task_MarbleTrack_Exit. */
#include "advance/object/marble.h"
#include "gba/bios.h"

enum { FRAMES, DRIFT, DEPTH, LEG };             /* the entrance's data bytes; its lengths are in pixels */
enum { EXIT_PRIORITY_BYTE = 1, MOUTH_ON_LEFT }; /* the exit's */
enum { ANIM = 488, TILES = 16, ENTRANCE_PRIORITY = 0x1900, EXIT_PRIORITY = 0x2100 };
enum { SMALLEST = 176, GROWTH = 4 };
enum { CLIMBER_BELOW = 12, CLIMBER_STOP = 23 };
enum { MOUTH = 24, TOSS_SPEED = Q8(-5) };
enum { TAILS_FRAME = 25, TAILS_ANIM = 138, TAILS_VARIANT = 1, TAILS_TILES = 64, TAILS_ORDER = 16 };

struct passage {
	q8 x, y; /* in the entrance `y` is how far the player has sunk */
	uint8_t time;
	bool on;
};

struct end {
	struct passage passage[2];
};

struct tails {
	uint8_t player;
};

extern const struct adv_kind adv_marble_entrance_kind, adv_marble_exit_kind, adv_marble_tails_kind;

static void add_tails(struct game_state *g, const struct adv_player *p)
{
	struct adv_task *t = adv_task_add(g, &adv_marble_tails_kind, ADV_PRIORITY_EFFECT);
	ADV_STATE(struct tails, t)->player = p->index;
	adv_sprite_init(g, &t->sprite, TAILS_TILES, TAILS_ANIM, TAILS_VARIANT, TAILS_ORDER);
	t->sprite.look.flags = ADV_AFFINE;
}

/* Every character gets this task, and Tails keeps it to the end of the run. */
static void step_tails(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	const struct adv_player *p = &g->player[ADV_STATE(struct tails, t)->player];
	struct adv_sprite *s = &t->sprite;
	if (p->character != CHARACTER_TAILS || p->pose != ADV_POSE_SPUN || p->leg == ADV_NO_LEG) {
		adv_task_remove(g, t);
		return;
	}
	s->look.priority = p->tails.look.priority;
	s->look.matrix = adv_next_matrix(g);
	adv_sprite_step(g, d, s);
	adv_sprite_place(g, s, adv_player_px(p), adv_player_py(p));
	adv_sprite_transform(g, d, s, (struct adv_pose_matrix){ adv_tails_turn(p), p->scale_x, p->scale_y });
	adv_show(g, s);
}

static void start(struct game_state *g, const struct game_data *d, const struct adv_kind *kind, int priority,
                  const struct adv_place *place)
{
	struct adv_task *t = adv_task_place(g, kind, (unsigned)priority, place);
	adv_sprite_init(g, &t->sprite, TILES, ANIM, 0, ADV_OBJECT_ORDER);
	adv_sprite_step(g, d, &t->sprite);
}

static void spawn_entrance(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	start(g, d, &adv_marble_entrance_kind, ENTRANCE_PRIORITY + place->data[LEG], place);
}

static void spawn_exit(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	start(g, d, &adv_marble_exit_kind, EXIT_PRIORITY + (int8_t)place->data[EXIT_PRIORITY_BYTE], place);
}

static void set_scale(struct adv_player *p, int scale)
{
	p->scale_x = p->scale_y = (int16_t)scale;
}

static void sink(struct game_state *g, const struct game_data *d, const struct adv_place *place,
                 struct passage *passage, struct adv_player *p)
{
	p->vy = (int16_t)(p->vy + ADV_GRAVITY);
	p->x = q8_from_px(place->x +
	                  gba_div((int8_t)place->data[DRIFT] * passage->time, place->data[FRAMES]));
	p->y += p->vy;
	passage->y += p->vy;
	set_scale(p, min32(p->scale_x + GROWTH, Q8(1)));
	if (passage->time == TAILS_FRAME)
		add_tails(g, p);
	passage->on = ++passage->time < place->data[FRAMES] && q8_to_px(passage->y) <= place->data[DEPTH] &&
	              (p->leg == ADV_NO_LEG || p->leg <= place->data[LEG]);
	if (passage->on)
		adv_marble_hold_posed(g, d, p, ADV_POSE_SPUN);
}

static void stop_climber(struct game_state *g, const struct game_data *d, const struct adv_task *t,
                         struct adv_player *p)
{
	if (p->y > q8_from_px(t->place.y + CLIMBER_BELOW) && adv_object_block(g, d, t, p) & ADV_MET_BOTTOM)
		p->y = q8_from_px(t->place.y + CLIMBER_STOP);
}

static void try_enter(struct game_state *g, const struct game_data *d, const struct adv_task *t,
                      struct passage *passage, struct adv_player *p)
{
	q8 x = p->x;
	if (p->leg != ADV_NO_LEG || !(adv_object_block(g, d, t, p) & ADV_MET_TOP))
		return;
	*passage = (struct passage){ .on = true };
	adv_marble_hold_posed(g, d, p, ADV_POSE_SPUN);
	adv_marble_catch(g, d, p);
	set_scale(p, SMALLEST);
	p->x = x;
	p->flags &= ~ADV_ON_OBJECT;
	p->held = p->pressed = 0;
	p->leg = (int8_t)t->place.data[LEG];
	p->powers |= ADV_ON_RAIL;
}

static void step_entrance(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct passage *passages = ADV_STATE(struct end, t)->passage;
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (p->flags & ADV_DEAD)
			continue;
		if (passages[p->index].on)
			sink(g, d, &t->place, &passages[p->index], p);
		else if (adv_leader_climbs(g) && p->pose != ADV_POSE_CLIMB_DOWN)
			stop_climber(g, d, t, p);
		else
			try_enter(g, d, t, &passages[p->index], p);
	}
	adv_sprite_place(g, &t->sprite, t->place.x, t->place.y);
	if (passages[0].on || passages[1].on || !adv_task_despawn_if_far(g, t))
		adv_step_and_show(g, d, &t->sprite);
}

static struct adv_rect exit_mouth(const struct adv_place *place)
{
	int left = place->x - (place->data[MOUTH_ON_LEFT] ? MOUTH : 0);
	return (struct adv_rect){ left, place->y - MOUTH, left + MOUTH, place->y + MOUTH };
}

static void toss(struct game_state *g, const struct game_data *d, struct passage *passage,
                 struct adv_player *p)
{
	*passage = (struct passage){ .x = p->x, .y = p->y, .on = true };
	adv_player_cancel_moves(g, d, p);
	adv_marble_catch(g, d, p);
	adv_take_control(p);
	p->flags |= ADV_ROLL_JUMP | ADV_IN_AIR;
	p->vy = TOSS_SPEED;
	p->leg = ADV_NO_LEG;
	p->powers |= ADV_ON_RAIL;
}

static void rise(struct game_state *g, const struct game_data *d, struct passage *passage,
                 struct adv_player *p)
{
	p->vy = (int16_t)(p->vy + ADV_GRAVITY);
	passage->y += p->vy;
	p->x = passage->x;
	p->y = passage->y;
	p->flags |= ADV_NO_CONTROL | ADV_HELD;
	set_scale(p, max32(p->scale_x - GROWTH, SMALLEST));
	if (p->vy <= 0)
		return;
	passage->on = false;
	adv_player_cancel_moves(g, d, p);
	adv_return_control(p);
	adv_marble_release(p);
	set_scale(p, Q8(1));
	p->pose = ADV_POSE_BALL;
}

static void step_exit(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct passage *passages = ADV_STATE(struct end, t)->passage;
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (p->flags & ADV_DEAD)
			continue;
		if (passages[p->index].on)
			rise(g, d, &passages[p->index], p);
		else if (p->leg != ADV_NO_LEG && adv_player_within(p, exit_mouth(&t->place)))
			toss(g, d, &passages[p->index], p);
		else if (!(p->flags & ADV_NO_CONTROL))
			adv_object_block(g, d, t, p);
	}
	if (adv_object_stays(g, t)) {
		adv_step_and_show(g, d, &t->sprite);
		return;
	}
	for (int i = 0; i < g->player_count; i++) {
		if (passages[i].on) {
			adv_return_control(&g->player[i]);
			g->player[i].flags &= ~ADV_HELD;
		}
	}
}

const struct adv_kind adv_marble_entrance_kind = {
	.name = "marble-entrance", .spawn = spawn_entrance, .step = step_entrance, .heap_size = 76
};
const struct adv_kind adv_marble_exit_kind = {
	.name = "marble-exit", .spawn = spawn_exit, .step = step_exit, .area = exit_mouth, .heap_size = 84
};
const struct adv_kind adv_marble_tails_kind = { .name = "marble-tails", .step = step_tails, .heap_size = 84 };
