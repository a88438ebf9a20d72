/* The Egg X's drum, and two of its weapons: the bouncing bomb and the laser. Original: Task_8039264. */
#include <stdlib.h>

#include "advance/zone/x_zone/egg_x.h"

enum { DRUM_ANIM = 688, DRUM_TILES = 12, DRUM_ORDER = 20, WHITE_SHIFT = 254, CLOSE_FRAMES = 10 };
/* The variants of its front sprite. Those of the one behind follow them: by one if open, or else by three. */
enum { FIRST_SHUT = 8, FIRST_CLOSING = 14, WEAPONS = 3, NEVER = 0 };
static const uint8_t opened[WEAPONS] = {
	[ADV_ATTACK_BOMB] = 4, [ADV_ATTACK_LASER] = 2, [ADV_ATTACK_CLAW] = 6
};

enum { BOMB_VARIANT = 1, MUZZLE = Q8(20), BOMB_FOOT = 8, BOMB_RANGE = Q8(208), RANDOM_LOW = 1 << 11 };
enum { LASER_MUZZLE = 32, THICKEST = 11, BRIGHTNESS = 12, NO_EFFECT = GBA_LAYER_ALL & ~GBA_SHOW_EFFECT };

struct drum {
	struct adv_sprite back;
};

struct bomb {
	q8 x, y; /* from the Egg X's place */
	int16_t vx, vy, gravity;
};

extern const struct adv_kind adv_drum_kind, adv_egg_x_bomb_kind;

static struct adv_task *the_drum(struct game_state *g)
{
	return &g->tasks.slot[g->boss.x_zone.egg_x.drum.task];
}

void adv_drum_add(struct game_state *g)
{
	struct adv_task *t = adv_task_add(g, &adv_drum_kind, ADV_PRIORITY_OBJECT + 1);
	g->boss.x_zone.egg_x.drum = (struct adv_drum){ .y = ADV_DRUM_STOWED, .task = adv_task_slot(g, t) };
	adv_sprite_init(g, &t->sprite, DRUM_TILES, DRUM_ANIM, FIRST_SHUT, DRUM_ORDER);
	adv_sprite_init(g, &ADV_STATE(struct drum, t)->back, DRUM_TILES, DRUM_ANIM, FIRST_SHUT + WEAPONS,
	                DRUM_ORDER);
}

static void play(struct adv_task *t, unsigned variant)
{
	adv_sprite_play(&t->sprite, DRUM_ANIM, variant);
	adv_sprite_play(&ADV_STATE(struct drum, t)->back, DRUM_ANIM,
	                variant + (variant < FIRST_SHUT ? 1 : WEAPONS));
}

void adv_drum_select(struct adv_drum *drum, enum adv_attack attack)
{
	drum->wanted = (uint8_t)(attack <= ADV_ATTACK_CLAW ? FIRST_SHUT + attack : NEVER);
}

void adv_drum_open(struct game_state *g, enum adv_attack weapon)
{
	play(the_drum(g), g->boss.x_zone.egg_x.drum.wanted = opened[weapon]);
}

static void close_any(struct game_state *g, unsigned weapons)
{
	struct adv_drum *drum = &g->boss.x_zone.egg_x.drum;
	for (unsigned i = 0; i < weapons; i++) {
		if (the_drum(g)->sprite.variant == opened[i]) {
			drum->wanted = (uint8_t)(FIRST_CLOSING + i);
			play(the_drum(g), drum->wanted);
		}
	}
}

void adv_drum_close(struct game_state *g)
{
	close_any(g, WEAPONS);
	g->boss.x_zone.egg_x.drum.delay = CLOSE_FRAMES;
}

void adv_drum_jam(struct game_state *g)
{
	close_any(g, ADV_ATTACK_CLAW);
	g->boss.x_zone.egg_x.drum.vy = g->boss.x_zone.egg_x.drum.delay = 0;
}

static void turn(struct adv_task *t, struct adv_drum *drum)
{
	unsigned variant = t->sprite.variant;
	drum->ready = t->sprite.ended && variant == drum->wanted;
	if (t->sprite.ended && !drum->ready)
		play(t, variant < FIRST_SHUT ? variant : FIRST_SHUT + (variant - FIRST_SHUT + 2) % WEAPONS);
}

static void step_drum(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_egg_x *egg_x = &g->boss.x_zone.egg_x;
	struct adv_vehicle *v = &egg_x->vehicle;
	struct adv_drum *drum = &egg_x->drum;
	if (egg_x->gone) {
		adv_task_remove(g, t);
		return;
	}
	if (drum->delay && --drum->delay == 0)
		drum->vy = -ADV_DRUM_SPEED;
	drum->y = (int16_t)clamp32(drum->y + drum->vy, ADV_DRUM_STOWED, 0);
	int y = v->at_y + q8_to_px(drum->y);
	turn(t, drum);
	if (v->fighting && !v->beaten && v->flash_time == 0)
		adv_egg_x_harm(g, d, &t->sprite, v->at_x, y);

	struct adv_sprite *sprites[] = { &t->sprite, &ADV_STATE(struct drum, t)->back };
	for (size_t i = 0; i < COUNT_OF(sprites); i++) {
		adv_sprite_set_flag(sprites[i], ADV_FLIP_X, v->faces_right);
		sprites[i]->look.palette = egg_x->white ? WHITE_SHIFT : 0;
		adv_sprite_place(g, sprites[i], v->at_x, y);
		adv_step_and_show(g, d, sprites[i]);
	}
}

static void drop_drum(struct game_state *g, struct adv_task *t)
{
	adv_sprite_release(g, &ADV_STATE(struct drum, t)->back);
}

/* It is thrown low and fast, or high and slow. */
void adv_bomb_add(struct game_state *g, const struct game_data *d, const struct adv_task *body)
{
	const struct adv_vehicle *v = &g->boss.x_zone.egg_x.vehicle;
	bool low = adv_random(g) & RANDOM_LOW;
	struct adv_task *t = adv_task_add(g, &adv_egg_x_bomb_kind, ADV_PART_PRIORITY);
	t->place = body->place;
	*ADV_STATE(struct bomb, t) = (struct bomb){ .x = v->x + adv_ahead(body, MUZZLE),
		                                    .y = v->y,
		                                    .vx = (int16_t)adv_ahead(body, low ? Q8(3) : Q8(1.5)),
		                                    .vy = low ? Q8(-2) : Q8(-5),
		                                    .gravity = low ? 40 : 48 };
	adv_sprite_init(g, &t->sprite, ADV_BOMB_TILES, ADV_BOMB_ANIM, BOMB_VARIANT, ADV_WEAPON_ORDER);
	adv_sound(g, d, ADV_SONG_IMPACT);
}

static void step_bomb(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct bomb *bomb = ADV_STATE(struct bomb, t);
	bomb->vy = (int16_t)(bomb->vy + bomb->gravity);
	bomb->x += bomb->vx;
	bomb->y += bomb->vy;
	int x = t->place.x + q8_to_px(bomb->x);
	int y = t->place.y + q8_to_px(bomb->y);
	int room = adv_room_below(g, d, x, y + BOMB_FOOT, ADV_LAYER_BACK);
	if (room < 0) {
		bomb->y += q8_from_px(room);
		bomb->vy = (int16_t)(bomb->vy / 4 - bomb->vy);
	}
	if (!g->boss.x_zone.egg_x.vehicle.beaten)
		adv_egg_x_harm(g, d, &t->sprite, x, y);
	adv_sprite_place(g, &t->sprite, x, y);
	adv_step_and_show(g, d, &t->sprite);
	if (abs(bomb->x) > BOMB_RANGE)
		adv_task_remove(g, t);
}

static void set_beam(struct gba_effects *effects, struct adv_area area, unsigned shows)
{
	struct gba_window *window = &effects->window[0];
	*window = (struct gba_window){ window->on, (uint8_t)shows, area.left,
		                       area.top,   area.right,     area.bottom };
	effects->window[1].shows = (uint8_t)shows;
}

void adv_laser_prepare(struct game_state *g)
{
	struct gba_effects *effects = &g->video.effects;
	if (g->player[0].flags & ADV_DEAD)
		return;
	set_beam(effects, (struct adv_area){ 0, 0, GBA_WIDTH, GBA_HEIGHT }, NO_EFFECT);
	effects->window[0].on = true;
	effects->outside_shows = effects->sprite_window_shows = NO_EFFECT;
	effects->effect = GBA_EFFECT_BRIGHTEN;
	effects->upper = GBA_LAYER_ALL;
	effects->lower = 0;
	effects->fade = BRIGHTNESS;
}

/* The beam swells and thins again, and reaches the screen's far side. The picture is left alone once the
 * game is over. */
void adv_laser_fire(struct game_state *g, const struct game_data *d, const struct adv_task *body, int left)
{
	struct adv_vehicle *v = &g->boss.x_zone.egg_x.vehicle;
	bool draws = !(g->player[0].flags & ADV_DEAD) || g->stage.lives != 0;
	if (left == 0) {
		if (draws)
			set_beam(&g->video.effects, (struct adv_area){ 0, 0, GBA_WIDTH, GBA_HEIGHT },
			         NO_EFFECT);
		return;
	}
	int swell = ADV_LASER_FRAMES / 2 - abs(left - ADV_LASER_FRAMES / 2);
	int seen = min32(swell, THICKEST + 1);
	int felt = min32(swell, THICKEST);
	int muzzle = body->sprite.look.x + adv_ahead(body, LASER_MUZZLE);
	int y = body->sprite.look.y;
	struct adv_area area = { (int16_t)(v->faces_right ? muzzle : 0), (int16_t)(y - seen),
		                 (int16_t)(v->faces_right ? GBA_WIDTH : muzzle),
		                 (int16_t)min32(y + seen, GBA_HEIGHT) };
	if (draws)
		set_beam(&g->video.effects, area, GBA_LAYER_ALL);

	struct adv_rect beam = { g->camera.x + area.left, v->at_y - felt, g->camera.x + area.right,
		                 v->at_y + felt };
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (!(p->flags & ADV_DEAD) && adv_body_touches(p, beam)) {
			adv_enemy_hits(g, d, p);
			adv_vehicle_react(v, ADV_EGG_X_GLOATING);
		}
	}
}

const struct adv_kind adv_drum_kind = {
	.name = "drum", .step = step_drum, .drop = drop_drum, .of_enemy = true, .heap_size = 124
};
const struct adv_kind adv_egg_x_bomb_kind = {
	.name = "egg-x-bomb", .step = step_bomb, .of_enemy = true, .heap_size = 72
};
