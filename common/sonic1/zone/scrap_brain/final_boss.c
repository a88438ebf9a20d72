/* Eggman hides in his cylinders, and then runs for his ship: the original's BossFinal. */
#include "sonic1/boss/ship.h"
#include "sonic1/effect/explosion.h"
#include "sonic1/engine/art.h"
#include "sonic1/engine/counters.h"
#include "sonic1/zone/scrap_brain/zone.h"

enum { NEW, EGGMAN, PANEL, LEGS, COCKPIT, HULL, FLAME };
enum { ANIM_LAUGH = 1, ANIM_WINCES = 3, ANIM_RUNS, FALLING_FRAME = 6, COCKPIT_FRAME = 10, PANEL_FRAME };
enum { TILES_WRECK = 0x3A0, TILES_EGGMAN = 0x470, CYLINDERS = 4, FLASH_FRAMES = 100 };
enum { SHIP_X = ARENA_X + 656, SHIP_Y = ARENA_Y + 134, OPEN_RIGHT = ARENA_X + 688 };

static void assemble(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	static const struct {
		int16_t x, y;
		struct s1_look look;
	} parts[] = {
		[EGGMAN] = { 256, 256, { SPRITES_EGGMAN, TILES_EGGMAN, 32, 4 } },
		[PANEL] = { ARENA_X + 352, ARENA_Y + 128, { SPRITES_CYLINDER, TILES_MACHINE, 18, 1 } },
		[LEGS] = { SHIP_X, SHIP_Y, { SPRITES_SHIP_LEGS, TILES_WRECK, 0, 3 } },
		[COCKPIT] = { SHIP_X, SHIP_Y, { SPRITES_EGGMAN, TILES_EGGMAN, 0, 3 } },
		[HULL] = { SHIP_X, SHIP_Y, { SPRITES_BOSS, TILES_BOSS, 32, 3 } },
		[FLAME] = { SHIP_X, SHIP_Y, { SPRITES_BOSS, TILES_BOSS, 0, 3 } },
	};
	for (unsigned phase = EGGMAN; phase <= FLAME; phase++) {
		struct s1_object *part = phase == EGGMAN ? o : s1_spawn_child(g, o, o->kind, 0, 0);
		if (!part)
			break;
		part->phase = (uint8_t)phase;
		part->x = parts[phase].x;
		part->y = parts[phase].y;
		s1_set_level_look(part, &parts[phase].look);
		if (!d->revised) /* QUIRK(thin-eggman): REV00 gives them no width, so they vanish at the
		                    screen's edge. */
			part->half_width = 0;
	}
	o->render |= RENDER_SEEN;
	o->hits_left = S1_BOSS_HITS;
	o->eggman.may_attack = true;
	for (unsigned i = 0; i < FINAL_CYLINDERS + CYLINDERS; i++) {
		struct s1_object *part = i == FINAL_PLASMA ? s1_spawn(g, S1_PLASMA, 0, 0)
		                                           : s1_spawn_child(g, o, S1_CYLINDER, 0, 0);
		if (!part)
			break;
		part->parent = s1_slot(g, o);
		part->subtype = (uint8_t)(i - FINAL_CYLINDERS);
		s1_add_part(g, &o->eggman.parts, part);
	}
}

static struct s1_object *set_off(struct game_state *g, const struct s1_object *o, unsigned part)
{
	struct s1_object *machine = &g->objects[o->eggman.parts.slot[part] % SLOT_COUNT];
	machine->active = true;
	return machine;
}

static void go_on(struct s1_object *o, enum s1_final_stage stage)
{
	o->eggman.stage = (uint8_t)stage;
	o->eggman.may_attack = true;
	o->eggman.busy = 0;
}

/* Two that follow each other strike, and he is in one of them. */
static void choose_cylinders(struct game_state *g, struct s1_object *o)
{
	bool in_second = g->random >> 31;
	unsigned first = s1_random(g) / 4 % CYLINDERS;
	set_off(g, o, FINAL_CYLINDERS + first)->cylinder.bears_eggman = !in_second;
	set_off(g, o, FINAL_CYLINDERS + (first + 1) % CYLINDERS)->cylinder.bears_eggman = in_second;
	o->eggman.may_attack = false;
	o->eggman.busy = 1;
	o->eggman.flashing = 0;
	s1_play_effect(g, SOUND_RUMBLE);
}

static void meet_sonic(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	struct s1_object *s = s1_sonic(g);
	s1_face_sonic(g, o);
	if (s1_solid(g, d, o, 43, 20, 20) != CONTACT_SIDE)
		return;
	g->random += 7U << 16;
	if (s->anim != ANIM_ROLL)
		return;
	s->vx = (int16_t)(s1_facing(o) * 0x300);
	if (o->eggman.flashing)
		return;
	o->hits_left--;
	o->eggman.flashing = FLASH_FRAMES;
	s1_play_effect(g, SOUND_BOSS_HIT);
}

static void crush(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->eggman.may_attack)
		choose_cylinders(g, o);
	if (o->eggman.busy >= 0) {
		meet_sonic(g, d, o);
		o->anim = o->eggman.flashing && --o->eggman.flashing ? ANIM_WINCES : ANIM_LAUGH;
		s1_animate(d, o, SCRIPTS_EGGMAN);
	} else if (o->hits_left) {
		go_on(o, FINAL_SHOCKS);
	} else {
		if (d->revised)
			s1_add_score(g, 100);
		o->eggman.stage = FINAL_FALLS;
		o->x = ARENA_X + 368;
		o->y = ARENA_Y + 44;
	}
}

static void shock(struct game_state *g, struct s1_object *o)
{
	if (o->eggman.may_attack)
		set_off(g, o, FINAL_PLASMA);
	if (o->eggman.may_attack || g->vblanks % 16 == 0)
		s1_play_effect(g, SOUND_SHOCK);
	o->eggman.may_attack = false;
	if (o->eggman.busy)
		go_on(o, FINAL_CRUSHES);
}

static void fall(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	classic_fall(&o->body, 0x10);
	o->frame = FALLING_FRAME;
	if (o->y >= ARENA_Y + 140) {
		o->y = ARENA_Y + 140;
		o->eggman.stage = FINAL_RUNS;
		s1_set_speed(o, 0x100, -0x100);
		g->stage.camera.event++;
	}
	if (d->revised)
		o->half_width = o->eggman.stage == FINAL_FALLS ? 48 : 32;
}

/* The further he is ahead, the slower he goes. */
static void run(struct game_state *g, struct s1_object *o)
{
	static const int16_t paces[][2] = { { 0, 0x500 },   { 112, 0x400 }, { 120, 0x300 }, { 128, 0x200 },
		                            { 136, 0x180 }, { 144, 0x100 }, { 200, 0x80 } };
	o->anim = ANIM_RUNS;
	classic_fall(&o->body, 0x10);
	if (o->y >= ARENA_Y + 147)
		o->vy = -0x40;
	o->vx = 0;
	for (size_t i = COUNT_OF(paces); i-- > 0 && (int16_t)-s1_to_sonic_x(g, o) < paces[i][0];)
		o->vx = paces[i][1];
	if (o->x >= ARENA_X + 592) {
		o->x = ARENA_X + 592;
		s1_set_speed(o, 0x240, -0x4C0);
		o->eggman.stage = FINAL_BOARDS;
	}
}

static void board(struct s1_object *o)
{
	classic_fall(&o->body, 0x34);
	if (o->x >= SHIP_X)
		o->vx = 0;
	if (o->vy >= 0 && o->y >= SHIP_Y - 4) {
		o->y = SHIP_Y - 4;
		o->vy = 0;
	}
	if (o->vx || o->vy)
		return;
	o->eggman.stage = FINAL_TAKES_OFF;
	o->vy = -0x180;
	o->hits_left = 1;
}

static void take_off(struct s1_object *o)
{
	o->mapping = SPRITES_BOSS;
	o->tile = TILES_BOSS;
	o->anim = 0;
	classic_move(&o->body);
	if (o->y >= ARENA_Y + 52)
		return;
	s1_set_speed(o, 0x180, -0x18);
	o->hitbox = S1_SHIP_HITBOX;
	o->eggman.stage = FINAL_FLIES;
}

/* Sonic is stopped at the edge, and looks up if the ship has not been brought down. */
static void fly(struct game_state *g, struct s1_object *o)
{
	enum { STOP_X = OPEN_RIGHT + 144, EDGE_X = OPEN_RIGHT + 224, GONE_X = OPEN_RIGHT + 512 };
	struct s1_object *s = s1_sonic(g);
	classic_move(&o->body);
	if (!o->timer && !o->hitbox) {
		o->timer = 30;
		s1_play_effect(g, SOUND_BOSS_HIT);
	}
	if (o->timer && !--o->timer) {
		if (o->status & BODY_DEFEATED)
			o->vy = 0x60;
		else
			o->hitbox = S1_SHIP_HITBOX;
	}
	if (s->x >= STOP_X) {
		g->stage.input_locked = true;
		g->input = (struct s1_pad){ .held = o->vy < 0 ? MD_UP : 0 };
		s->ground_speed = 0;
	}
	if (s->x >= EDGE_X && o->vy < 0)
		s->x = EDGE_X;
	if (o->x >= GONE_X && !s1_seen(o)) {
		g->mode = MODE_ENDING;
		g->stage.cleared = true;
		s1_delete(o);
	}
}

static void flee(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	unsigned stage = o->eggman.stage;
	o->status |= BODY_FLIP_X;
	switch (stage) {
	case FINAL_FALLS: fall(g, d, o); break;
	case FINAL_RUNS: run(g, o); break;
	case FINAL_BOARDS: board(o); break;
	case FINAL_TAKES_OFF: take_off(o); break;
	default: fly(g, o);
	}
	if (!o->kind)
		return;
	if (stage != FINAL_FALLS)
		s1_animate(d, o, SCRIPTS_EGGMAN);
	if (g->stage.camera.bounds.right < OPEN_RIGHT)
		g->stage.camera.bounds.right += 2;
	if (o->eggman.stage < FINAL_TAKES_OFF)
		s1_solid(g, d, o, 27, 112, 113);
}

static void be_eggman(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->eggman.stage == FINAL_WAITS) {
		o->eggman.stage += !g->art_queue.count && (uint16_t)g->stage.camera.view.x >= ARENA_X;
		g->random++;
	} else if (o->eggman.stage == FINAL_CRUSHES) {
		crush(g, d, o);
	} else if (o->eggman.stage == FINAL_SHOCKS) {
		shock(g, o);
	} else {
		flee(g, d, o);
	}
}

/* This and the two below give false once the part is gone. */
static bool be_cockpit(struct game_state *g, const struct game_data *d, struct s1_object *o,
                       const struct s1_object *eggman)
{
	if (eggman->hits_left) {
		o->anim = FACE_PANIC;
		o->mapping = SPRITES_BOSS;
		o->tile = TILES_BOSS;
		s1_animate(d, o, SCRIPTS_BOSS);
		return true;
	}
	if (!s1_seen(o))
		return false;
	s1_scatter_blasts(g, o);
	s1_set_look(o, &(struct s1_look){ SPRITES_WRECK, TILES_WRECK, 0, 2 }, o->render);
	o->anim = 0;
	s1_animate(d, o, SCRIPTS_WRECK);
	return true;
}

/* They fold away once he is in the air. */
static bool be_legs(struct s1_object *o)
{
	if (!o->timer)
		o->timer = 20;
	o->frame += !--o->timer;
	return o->frame <= 2;
}

static bool be_part(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	const struct s1_object *eggman = s1_parent(g, o);
	bool in_ship = eggman->mapping == SPRITES_BOSS, follows = in_ship, stays = eggman->kind == o->kind;
	switch (o->phase) {
	case PANEL: o->frame = PANEL_FRAME; return s1_to_sonic_x(g, o) < 0 || s1_seen(o);
	case LEGS: stays = !in_ship || be_legs(o); break;
	case HULL: stays = !in_ship; break;
	case COCKPIT:
		if (!in_ship)
			o->frame = COCKPIT_FRAME;
		stays = stays && (!in_ship || be_cockpit(g, d, o, eggman));
		break;
	default:
		follows = eggman->eggman.stage >= FINAL_TAKES_OFF;
		o->anim = follows && eggman->vx ? FLAME_LARGE : FLAME_OUT;
		if (follows)
			s1_animate(d, o, SCRIPTS_BOSS);
	}
	if (follows) {
		o->x = eggman->x;
		o->y = eggman->y;
	}
	o->status = eggman->status;
	s1_set_flips(o, o->status);
	return stays;
}

void s1_run_final_boss(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == NEW)
		assemble(g, d, o);
	if (o->phase == EGGMAN) {
		be_eggman(g, d, o);
	} else if (!be_part(g, d, o)) {
		s1_delete(o);
		return;
	}
	s1_show(g, o);
}
