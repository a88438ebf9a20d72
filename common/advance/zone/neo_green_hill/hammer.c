/* The tank's hammer and the five links of its arm, which bounce away when it is beaten.
 * Original: Task_EHTArm, Task_EHTHammer. */
#include "advance/zone/neo_green_hill/egg_hammer_tank.h"

enum { FIXED, LOOSE };
enum { LINKS = 5, LINK_ANIM = 608, LINK_TILES = 4, LINK_LENGTH = 16 };
enum { HEAD_ANIM = 609, HEAD_TILES = 64, HEAD_REACH = 96, ORDER = 17 };
enum { LOOSE_VX = Q8(2), LOOSE_VY = Q8(-6), HEAD_SPIN = 42, LOOSE_FRAMES = 181, EXPLOSION_PERIOD = 8 };

struct piece {
	q8 x, y;
	int16_t vx, vy, spin;
	uint16_t turn;
	uint8_t reach; /* pixels from the pivot */
	uint8_t age;
};

extern const struct adv_kind adv_hammer_kind;

void adv_hammer_add(struct game_state *g, const struct game_data *d)
{
	for (unsigned i = 0; i <= LINKS; i++) {
		struct adv_task *t = adv_task_add(g, &adv_hammer_kind, ADV_PRIORITY_OBJECT + i);
		bool head = i == LINKS;
		ADV_STATE(struct piece, t)->reach = (uint8_t)(head ? HEAD_REACH : i * LINK_LENGTH);
		adv_sprite_init(g, &t->sprite, head ? HEAD_TILES : LINK_TILES, head ? HEAD_ANIM : LINK_ANIM,
		                0, ORDER);
		/* QUIRK(arm-shares-matrix): so the links are all drawn at the head's angle. */
		t->sprite.look.matrix = ADV_BOSS_MATRIX;
		t->sprite.look.flags = ADV_AFFINE;
		adv_sprite_step(g, d, &t->sprite);
	}
}

static bool is_head(const struct piece *piece)
{
	return piece->reach == HEAD_REACH;
}

static struct adv_pose_matrix turned(int turn)
{
	return (struct adv_pose_matrix){ (uint16_t)turn, Q8(1), Q8(1) };
}

/* The head stays level while the arm dips below the pivot, so that it lands flat. */
static int head_turn(const struct adv_tank *tank)
{
	return tank->pivot.turn + clamp32(tank->swing, -ADV_TURN / 2, 0) - tank->swing;
}

static void locate(const struct game_state *g, const struct game_data *d, struct piece *piece)
{
	const struct adv_tank *tank = &g->boss.tank;
	int dx = adv_fine_cos(d, tank->pivot.turn) * piece->reach >> ADV_FINE_BITS;
	int dy = adv_fine_sin(d, tank->pivot.turn) * piece->reach >> ADV_FINE_BITS;
	piece->x = q8_from_px(g->camera.x + tank->pivot.x + dx);
	piece->y = q8_from_px(g->camera.y + tank->pivot.y + dy);
}

/* Rolling is no help against it. */
static void strike(struct game_state *g, const struct game_data *d, const struct adv_task *t,
                   const struct piece *head)
{
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (adv_sprite_touches(&t->sprite, q8_to_px(head->x), q8_to_px(head->y), p)) {
			adv_enemy_hits(g, d, p);
			g->boss.tank.pilot.variant = ADV_PILOT_GLOATING;
		}
	}
}

/* It is drawn by a coarser sine than it strikes by. */
static void follow_tank(struct game_state *g, const struct game_data *d, struct adv_task *t,
                        struct piece *piece)
{
	const struct adv_tank *tank = &g->boss.tank;
	if (is_head(piece) && tank->flash_time == 0) {
		locate(g, d, piece);
		strike(g, d, t, piece);
	}
	int x = g->camera.x + tank->pivot.x + q8_mul(adv_cos(d, tank->pivot.turn), piece->reach);
	int y = g->camera.y + tank->pivot.y + q8_mul(adv_sin(d, tank->pivot.turn), piece->reach);
	adv_show_posed(g, d, &t->sprite, x, y, turned(is_head(piece) ? head_turn(tank) : tank->pivot.turn));
}

/* The head makes for the middle of the screen, and the links go left and right by turns. */
static void come_loose(const struct game_state *g, const struct game_data *d, struct adv_task *t,
                       struct piece *piece)
{
	locate(g, d, piece);
	bool rightward = is_head(piece) ? q8_to_px(piece->x) < g->camera.x + GBA_WIDTH / 2
	                                : piece->reach / LINK_LENGTH % 2;
	piece->vx = rightward ? LOOSE_VX : -LOOSE_VX;
	piece->vy = LOOSE_VY;
	piece->turn = (uint16_t)head_turn(&g->boss.tank);
	piece->spin = HEAD_SPIN;
	adv_sprite_set_flag(&t->sprite, ADV_AFFINE, is_head(piece));
	t->phase = LOOSE;
}

static void bounce_about(struct game_state *g, const struct game_data *d, struct adv_task *t,
                         struct piece *piece)
{
	piece->vy = (int16_t)(piece->vy + ADV_ENEMY_GRAVITY);
	piece->x += piece->vx;
	piece->y += piece->vy;
	int x = q8_to_px(piece->x);
	int room = piece->vy > 0 ? adv_room_below(g, d, x, q8_to_px(piece->y), ADV_LAYER_BACK) : 0;
	if (room < 0) {
		piece->y += q8_from_px(room);
		piece->vy = adv_bounced(piece->vy);
		piece->spin = (int16_t)-piece->spin;
	}
	if (piece->age % EXPLOSION_PERIOD == 0)
		adv_explosion_add(g, piece->x, piece->y);

	if (is_head(piece)) {
		piece->turn = (uint16_t)(piece->turn + piece->spin);
		adv_show_posed(g, d, &t->sprite, x, q8_to_px(piece->y), turned(piece->turn));
		return;
	}
	if (x < g->camera.x || x > g->camera.x + GBA_WIDTH)
		piece->vx = (int16_t)-piece->vx;
	adv_sprite_place(g, &t->sprite, x, q8_to_px(piece->y));
	adv_show(g, &t->sprite);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct piece *piece = ADV_STATE(struct piece, t);
	if (t->phase == FIXED && g->boss.tank.beaten)
		come_loose(g, d, t, piece);
	if (t->phase == FIXED)
		follow_tank(g, d, t, piece);
	else if (piece->age++ < LOOSE_FRAMES)
		bounce_about(g, d, t, piece);
	else
		adv_task_remove(g, t);
}

const struct adv_kind adv_hammer_kind = { .name = "hammer", .step = step, .of_enemy = true, .heap_size = 84 };
