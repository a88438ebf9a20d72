#include "advance/zone/x_zone/vehicle.h"

#include "advance/boss/eggman.h"
#include "advance/stage/counters.h"

enum { SHORT_FIGHT_HITS = 4, FLASH_FRAMES = 32, WHITE_ABOVE = 16, POINTS = 1000 };
enum { BURST_PERIOD = 8, BOLT_BELOW = 16, BLAST_BELOW = 32, WRECK_GRAVITY = 16, FOOT = 20 };
enum { LAST_ARENA = 2048, PILOT_DESPERATE = 8, WAY_ON = ADV_LEG_DRILLSTER / 2 };

void adv_vehicle_spawn(struct game_state *g, const struct adv_kind *kind, const struct adv_place *place,
                       struct adv_vehicle *v, struct adv_vehicle_art art)
{
	struct adv_task *t = adv_task_place(g, kind, ADV_PRIORITY_OBJECT, place);
	adv_sprite_init(g, &t->sprite, art.tiles, art.anim, 0, ADV_VEHICLE_ORDER);
	adv_sprite_init(g, &v->pilot, art.pilot_tiles, art.pilot_anim, 0, ADV_VEHICLE_ORDER - 1);
}

void adv_vehicle_move(const struct adv_task *t, struct adv_vehicle *v)
{
	v->x += v->vx;
	v->y += v->vy;
	v->at_x = (int16_t)(t->place.x + q8_to_px(v->x));
	v->at_y = (int16_t)(t->place.y + q8_to_px(v->y));
}

void adv_vehicle_face(struct adv_task *t, struct adv_vehicle *v, bool right)
{
	v->faces_right = right;
	adv_face_right(t, right);
	adv_sprite_set_flag(&v->pilot, ADV_FLIP_X, right);
}

void adv_vehicle_react(struct adv_vehicle *v, unsigned variant)
{
	adv_sprite_play(&v->pilot, v->pilot.anim, variant);
	v->pilot.ended = false;
}

void adv_vehicle_animate(struct game_state *g, const struct game_data *d, struct adv_task *t,
                         struct adv_vehicle *v)
{
	if (v->fighting && !v->beaten && v->pilot.variant != ADV_DRIVER_CALM && v->pilot.ended)
		adv_vehicle_react(v, ADV_DRIVER_CALM);
	adv_sprite_place(g, &t->sprite, v->at_x, v->at_y);
	adv_sprite_step(g, d, &t->sprite);
	adv_sprite_step(g, d, &v->pilot);
	v->pilot.look.x = t->sprite.look.x;
	v->pilot.look.y = t->sprite.look.y;
}

void adv_vehicle_show(struct game_state *g, const struct adv_task *t, const struct adv_vehicle *v)
{
	adv_show(g, &t->sprite);
	adv_show(g, &v->pilot);
}

bool adv_vehicle_flashes(const struct game_state *g, struct adv_vehicle *v)
{
	v->flash_time -= v->flash_time > 0;
	return v->flash_time > WHITE_ABOVE && !(v->flash_time & 2) && !(g->player[0].flags & ADV_DEAD);
}

void adv_vehicle_take_hit(struct game_state *g, const struct game_data *d, struct adv_vehicle *v)
{
	v->hits++;
	v->flash_time = FLASH_FRAMES;
	adv_vehicle_react(v, ADV_DRIVER_HIT);
	adv_sound(g, d, ADV_SONG_BOSS_HIT);
}

void adv_vehicle_wreck(struct game_state *g, const struct game_data *d, struct adv_task *t,
                       struct adv_vehicle *v)
{
	v->beaten = true;
	v->vx = v->vy = 0;
	adv_sound(g, d, ADV_SONG_EXPLOSION);
	adv_boss_flash(g, &t->sprite, false);
	adv_add_score_quietly(g, POINTS);
}

void adv_vehicle_burst(struct game_state *g, const struct game_data *d, int x, int y)
{
	adv_bolt_add(g, d, x, y + BOLT_BELOW, ADV_BOLT_GRAVITY, ADV_VEHICLE_ORDER + 1);
	adv_blast_add(g, x, y + BLAST_BELOW);
}

int adv_vehicle_burn(struct game_state *g, const struct game_data *d, struct adv_task *t,
                     struct adv_vehicle *v)
{
	if (!v->grounded)
		v->vy += WRECK_GRAVITY;
	adv_vehicle_move(t, v);
	if (v->time-- % BURST_PERIOD == 0)
		adv_vehicle_burst(g, d, v->at_x, v->at_y);
	adv_vehicle_animate(g, d, t, v);
	adv_vehicle_show(g, t, v);
	return adv_room_below(g, d, v->at_x, v->at_y + FOOT, ADV_LAYER_BACK);
}

void adv_vehicle_abandon(struct game_state *g, int x, int y)
{
	struct adv_task *escape = adv_escape_add(g, x, y);
	if (x >= LAST_ARENA)
		ADV_STATE(struct adv_eggman, escape)->parting = PILOT_DESPERATE;
}

bool adv_vehicle_fight(struct game_state *g, const struct game_data *d, struct adv_task *t,
                       struct adv_vehicle *v, enum adv_leg leg)
{
	enum adv_outcome outcome = ADV_NO_HIT;
	if (v->flash_time == 0)
		outcome = adv_boss_meets_players(g, d, &t->sprite, v->at_x, v->at_y);
	if (outcome == ADV_BOSS_HIT)
		adv_vehicle_take_hit(g, d, v);
	else if (outcome == ADV_PLAYER_HIT)
		adv_vehicle_react(v, ADV_DRIVER_LAUGHING);
	adv_boss_set_goal(g, v->at_x, v->at_y, (int)leg + SHORT_FIGHT_HITS - v->hits);
	if (v->hits == SHORT_FIGHT_HITS) {
		adv_vehicle_wreck(g, d, t, v);
		return false;
	}
	adv_vehicle_animate(g, d, t, v);
	adv_boss_flash(g, &t->sprite, adv_vehicle_flashes(g, v));
	adv_vehicle_show(g, t, v);
	return true;
}

void adv_vehicle_leave(struct game_state *g, const struct game_data *d, struct adv_task *t, enum adv_leg leg)
{
	const struct adv_collision *size = &adv_level_of(g, d)->collision;
	g->camera.top = 0;
	g->camera.right = (int16_t)size->width;
	g->camera.bottom = (int16_t)size->height;
	adv_task_remove(g, t);
	g->boss.goal.lead = (uint8_t)(leg - WAY_ON);
}
