/* The eight springs. The first data byte is the strength, 0 to 3; from 4 up, the second is the speed in
 * sixteenths of a pixel. Original: spring.c. */
#include "advance/object/object.h"
#include "advance/player/player.h"

enum { UP = 8, DOWN, LEFT, RIGHT, BIG_LEFT, BIG_RIGHT, SMALL_LEFT, SMALL_RIGHT };
enum { ANIM = 455, TILES = 16 };
enum { STRENGTHS = 4, WEAKEST = Q8(7.5), STRENGTH_STEP = Q8(1.5) };
enum { PLAIN_POSE = 1, STRONG = 2 }; /* bits of the strength */
enum { BANK = 16, YELLOW_IN_ROM = 36, YELLOW_BANK = 8 };
enum { SLANT_MARGIN = 20 }; /* how far past its anchor a player must be to set off a slanted spring */
enum { SLANTED_HEAP_SIZE = 68 };

extern const struct adv_kind adv_spring_kind;

/* Each pair of kinds has a variant at rest, followed by the one that it plays when it fires. */
static unsigned rest_of(const struct adv_place *place)
{
	return (place->number - UP) & ~1U;
}

static int speed_of(const struct adv_place *place)
{
	if ((int8_t)place->data[0] >= STRENGTHS)
		return place->data[1] * 16;
	return WEAKEST + place->data[0] % STRENGTHS * STRENGTH_STEP;
}

/* The weaker springs that point up have colours that no script loads. */
static void paint_yellow(struct game_state *g, const struct game_data *d, struct adv_sprite *s)
{
	size_t at = d->sprites.part[ADV_SPRITE_PALETTES] + sizeof(uint16_t[YELLOW_IN_ROM][BANK]);
	for (int i = 0; i < BANK && at + 2 <= d->rom.size; i++, at += 2)
		g->video.sprite_colours[YELLOW_BANK * BANK + i] = le16(d->rom.bytes + at);
	s->keeps_palette = true;
	s->look.palette = 1;
}

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_task *t = adv_object_add(g, &adv_spring_kind, place, TILES, ANIM, rest_of(place));
	struct adv_sprite *s = &t->sprite;
	unsigned kind = place->number;
	if (kind >= BIG_LEFT)
		adv_task_resize(g, t, SLANTED_HEAP_SIZE);
	adv_sprite_set_flag(s, ADV_FLIP_X, kind == LEFT || kind == BIG_LEFT || kind == SMALL_LEFT);
	adv_sprite_set_flag(s, ADV_FLIP_Y, kind == DOWN);
	if (kind == UP && !(place->data[0] & STRONG))
		paint_yellow(g, d, s);
	adv_sprite_step(g, d, s);
}

static void throw_up(struct game_state *g, const struct game_data *d, const struct adv_task *t,
                     struct adv_player *p, bool hammered)
{
	adv_launch(g, d, p, adv_spring_speed(-speed_of(&t->place), hammered),
	           t->place.data[0] & PLAIN_POSE ? ADV_POSE_SPRING : ADV_POSE_TWIRL);
	adv_sprite_rewind(&p->body);
}

static bool fire_up(struct game_state *g, const struct game_data *d, struct adv_task *t, struct adv_player *p)
{
	if (p->flags & ADV_HELD)
		return false;
	bool trodden = adv_object_block(g, d, t, p) & ADV_MET_TOP;
	if (!trodden && !adv_solid_hammered(t, t->place.x, t->place.y, p))
		return false;
	adv_player_land(g, d, p);
	throw_up(g, d, t, p, !trodden);
	return true;
}

static bool fire_down(struct game_state *g, const struct game_data *d, struct adv_task *t,
                      struct adv_player *p)
{
	unsigned met = adv_object_block(g, d, t, p);
	if (!(met & ADV_MET_BOTTOM)) {
		if (met & (ADV_MET_TOP | ADV_MET_PUSHING))
			adv_player_land(g, d, p);
		return false;
	}
	p->flags = (p->flags & ~ADV_JUMPED) | ADV_IN_AIR;
	p->air_move = 0;
	p->vy = (int16_t)speed_of(&t->place);
	return true;
}

static bool fire_sideways(struct game_state *g, const struct game_data *d, struct adv_task *t,
                          struct adv_player *p)
{
	unsigned met = adv_solid_bumper(g, d, t, t->place.x, t->place.y, p);
	bool left = t->place.number == LEFT;
	if (met & (left ? ADV_MET_LEFT : ADV_MET_RIGHT)) {
		adv_player_cancel_moves(g, d, p);
		adv_player_set(p, ADV_FACES_LEFT, left);
		p->speed = p->vx = (int16_t)adv_forward(p, speed_of(&t->place));
		p->pose = p->flags & ADV_CURLED ? ADV_POSE_BALL : ADV_POSE_WALK;
		p->angle = 0;
		return true;
	}
	/* Its back counts as ground, even in the air. */
	if (met & (ADV_MET_LEFT | ADV_MET_RIGHT))
		adv_player_land(g, d, p);
	if (met & ADV_MET_PUSHING) {
		p->flags |= ADV_PUSHING;
		p->speed = p->vx = 0;
		adv_player_resize(p, ADV_STANDING);
	}
	return false;
}

/* A slanted spring's second box is its plate. */
static bool fire_slanted(struct game_state *g, const struct game_data *d, struct adv_task *t,
                         struct adv_player *p)
{
	if (p->flags & ADV_DEAD)
		return false;
	const struct adv_place *place = &t->place;
	bool hammered = adv_solid_hammered(t, place->x, place->y, p);
	struct adv_rect plate = adv_rect_at(t->sprite.hitbox[ADV_HITBOX_ATTACK], place->x, place->y);
	if (hammered || adv_rects_touch(plate, adv_player_outline(p, ADV_SIDE_GAP + 1, 1))) {
		/* QUIRK(slant-uncurls): touching the plate ends a roll even if it does not fire, and leaves
		 * the player the size of a ball. */
		p->flags &= ~(ADV_CURLED | ADV_ROLL_JUMP);
		int past = adv_player_px(p) - place->x;
		bool left = t->sprite.look.flags & ADV_FLIP_X && (hammered || past < -SLANT_MARGIN);
		if (left || hammered || past > SLANT_MARGIN) {
			p->vx = adv_spring_speed(left ? -speed_of(place) : speed_of(place), hammered);
			throw_up(g, d, t, p, hammered);
			p->vy = (int16_t)adv_downward(p, p->vy);
			return true;
		}
	}
	adv_object_block(g, d, t, p);
	return false;
}

static bool fire(struct game_state *g, const struct game_data *d, struct adv_task *t, struct adv_player *p)
{
	switch (t->place.number) {
	case UP:
	case DOWN:
		return (t->place.number == DOWN) == p->upside_down ? fire_up(g, d, t, p)
		                                                   : fire_down(g, d, t, p);
	case LEFT:
	case RIGHT: return fire_sideways(g, d, t, p);
	default: return fire_slanted(g, d, t, p);
	}
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	bool fired = false;
	for (int i = 0; i < g->player_count; i++) {
		if (!fire(g, d, t, &g->player[i]))
			continue;
		fired = true;
		t->sprite.variant = (uint8_t)(rest_of(&t->place) + 1);
		if (t->place.number < BIG_LEFT)
			adv_sprite_rewind(&t->sprite);
		adv_sound(g, d, ADV_SONG_SPRING);
	}
	adv_object_recoil(g, d, t, fired, rest_of(&t->place));
}

const struct adv_kind adv_spring_kind = { .name = "spring", .spawn = spawn, .step = step, .heap_size = 60 };
