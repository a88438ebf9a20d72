/* The Egg Snake's gun fires slow shots at the leader, in threes. Its flash is one half, which is shown twice.
 * Original: Task_8033480. */
#include "advance/stage/aim.h"
#include "advance/zone/egg_rocket/egg_snake.h"

enum { PRIORITY = 0x2200, FLASH_ANIM = 663, FLASH_TILES = 6, FLASH_ORDER = 21 };
enum { FIRST_WAIT = 600, RELOAD_FRAMES = 60, VOLLEY = 3 };
enum { SHOT_PRIORITY = 0x2300, SHOT_ANIM = 664, SHOT_TILES = 4, SHOT_ORDER = 15 };
enum { MARGIN_BEFORE = 32, MARGIN_AFTER = 16 };

struct gun {
	uint16_t wait; /* 0 while the flash plays */
	uint8_t fired;
};

struct shot {
	q8 x, y, vx, vy;
	uint8_t boss; /* its slot */
};

extern const struct adv_kind adv_snake_gun_kind, adv_snake_shot_kind;

void adv_snake_gun_add(struct game_state *g)
{
	struct adv_task *t = adv_task_add(g, &adv_snake_gun_kind, PRIORITY);
	adv_sprite_init(g, &t->sprite, FLASH_TILES, FLASH_ANIM, 0, FLASH_ORDER);
	ADV_STATE(struct gun, t)->wait = FIRST_WAIT;
}

static void add_shot(struct game_state *g, const struct game_data *d, uint8_t boss)
{
	const struct adv_snake *snake = &g->boss.snake;
	int px = adv_player_px(&g->player[0]);
	int py = adv_player_py(&g->player[0]);
	/* It aims from half way there, which loses a bit of each distance. */
	struct adv_aim aim = adv_aim_at_leader(g, d, px - (px - snake->x) / 2, py - (py - snake->y) / 2);
	struct adv_task *t = adv_task_add(g, &adv_snake_shot_kind, SHOT_PRIORITY);
	*ADV_STATE(struct shot, t) =
		(struct shot){ q8_from_px(snake->x), q8_from_px(snake->y), aim.x >> (ADV_FINE_BITS - 8),
		               aim.y >> (ADV_FINE_BITS - 8), boss };
	adv_sprite_init(g, &t->sprite, SHOT_TILES, SHOT_ANIM, 0, SHOT_ORDER);
}

static void fire(struct game_state *g, const struct game_data *d, struct adv_task *t,
                 const struct adv_sprite *body)
{
	struct gun *gun = ADV_STATE(struct gun, t);
	if (adv_snake_is_rolling(body)) {
		gun->wait = 1;
		return;
	}
	adv_sprite_set_flag(&t->sprite, ADV_FLIP_Y, body->variant == ADV_SNAKE_HANGING);
	adv_sprite_rewind(&t->sprite);
	t->sprite.ended = false;
	gun->fired++;
	add_shot(g, d, t->parent);
}

static void reload(struct game_state *g, const struct game_data *d, struct gun *gun)
{
	bool rests = gun->fired == VOLLEY;
	gun->wait = rests ? adv_snake_pace(g, d, ADV_SNAKE_GUN_RESTS, g->boss.snake.hits) : RELOAD_FRAMES;
	if (rests)
		gun->fired = 0;
}

static void show_flash(struct game_state *g, const struct game_data *d, struct adv_sprite *flash,
                       const struct adv_sprite *body)
{
	flash->look.x = body->look.x;
	flash->look.y = body->look.y;
	adv_step_and_show(g, d, flash);
	adv_sprite_set_flag(flash, ADV_FLIP_X, true);
	adv_show(g, flash);
	adv_sprite_set_flag(flash, ADV_FLIP_X, false);
}

static void step_gun(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct gun *gun = ADV_STATE(struct gun, t);
	const struct adv_sprite *body = &g->tasks.slot[t->parent].sprite;
	if (g->boss.snake.hits >= ADV_SNAKE_HITS) {
		adv_task_remove(g, t);
	} else if (gun->wait != 0) {
		if (g->boss.snake.armed && --gun->wait == 0)
			fire(g, d, t, body);
	} else if (t->sprite.ended || adv_snake_is_rolling(body)) {
		reload(g, d, gun);
	} else {
		show_flash(g, d, &t->sprite, body);
	}
}

/* Only a shot that is past a corner of the screen goes. */
static bool is_lost(const struct adv_look *look, const struct shot *shot)
{
	return (look->y < -MARGIN_BEFORE || look->y > GBA_HEIGHT + MARGIN_AFTER) &&
	       (shot->vx < 0 ? look->x < -MARGIN_BEFORE : look->x > GBA_WIDTH + MARGIN_AFTER);
}

/* QUIRK(snake-shots-linger): a shot finds the boss as the parent of its own parent, the gun, which goes with
 * the last hit. So shots fly on and hurt until a piece of the wreck takes over the gun's slot. */
static bool sees_boss(const struct game_state *g, const struct adv_task *t, const struct shot *shot)
{
	const struct adv_task *gun = &g->tasks.slot[t->parent];
	return adv_task_is_listed(gun) && gun->parent == shot->boss;
}

static void step_shot(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct shot *shot = ADV_STATE(struct shot, t);
	shot->x += shot->vx;
	shot->y += shot->vy;
	int x = (int16_t)q8_to_px(shot->x);
	int y = (int16_t)q8_to_px(shot->y);
	adv_sprite_place(g, &t->sprite, x, y);
	bool lost = is_lost(&t->sprite.look, shot);
	bool beaten = g->boss.snake.hits >= ADV_SNAKE_HITS;
	if (lost || (beaten && sees_boss(g, t, shot))) {
		if (!lost)
			adv_explosion_add(g, q8_from_px(x), q8_from_px(y));
		adv_task_remove(g, t);
		return;
	}
	if (adv_shot_meets_players(g, d, &t->sprite, x, y) && !beaten)
		adv_snake_set_mood(&g->boss.snake, &g->tasks.slot[shot->boss].sprite, ADV_SNAKE_GLOATING);
	adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_snake_gun_kind = { .name = "snake-gun", .step = step_gun, .heap_size = 116 };
const struct adv_kind adv_snake_shot_kind = {
	.name = "snake-shot", .step = step_shot, .of_enemy = true, .heap_size = 116
};
