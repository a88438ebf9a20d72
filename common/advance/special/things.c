/* What lies in the tube. The layout's rings are drawn and taken by one task, and every other thing has its
 * own. Original: UpdateObjectsAndRender, Task_802B3E4, Task_802BEDC. */
#include "advance/special/special.h"
#include "advance/stage/aim.h"

extern const struct adv_kind adv_special_rings_kind, adv_special_spawner_kind, adv_special_thing_kind;

enum { BOARD_PRIORITY = 0x10FF, RINGS_PRIORITY = 0x1300, SPAWNER_PRIORITY = 0x1400 };
enum { PRIORITY = 0x1500, BURST_PRIORITY = 0x1510, GATE_PRIORITY = 0x1F00 };
enum { SIGHT_AHEAD = 768, SIGHT_BEHIND = 192, GONE_BEHIND = 576 };
enum { RING_ANIM = 795, OWN_TILES_ANIM = 797, VERDICT_ANIM = 812, SPEECH_ANIM = 813, BOARD_POSE = 34 };
enum { TRICK_RING_SONG = 150, CONTINUE_SONG = 151, TRICK_FRAMES = 10 };

enum phase {
	NEW,
	NEW_LOST,
	LYING,
	LOST,
	DRAWN_IN,
	FADING_NEARBY,
	FADING,
	JUDGING,
	SAYING,
	BOARD,
	GATE,
	SPENT
};

struct thing {
	struct adv_point at;
	struct adv_speed speed, push;
	int16_t across, up; /* from the tube's middle, in the screen's pixels */
	int16_t screen_x, screen_y, scale;
	int16_t row; /* of the layout; or which lost ring it is */
	int16_t grace, time;
	uint8_t is; /* enum adv_thing; for a gate, enum adv_gate */
};

static struct thing *thing_of(struct adv_task *t)
{
	return ADV_STATE(struct thing, t);
}

static struct adv_task *add(struct game_state *g, unsigned priority, enum phase phase, unsigned is,
                            struct adv_point at)
{
	struct adv_task *t = adv_task_add(g, &adv_special_thing_kind, priority);
	t->phase = (uint8_t)phase;
	*thing_of(t) = (struct thing){ .at = at, .is = (uint8_t)is };
	adv_sprite_init_at(&t->sprite, 0, 0, 0, 31);
	return t;
}

static void use_slots(const struct game_data *d, struct adv_task *t, size_t is)
{
	t->sprite.look.tile = (uint16_t)adv_special_number(d, ADV_SPECIAL_SLOTS + 2 * is);
}

static void set_animation(const struct game_data *d, struct adv_task *t, enum adv_thing is)
{
	size_t at = ADV_SPECIAL_ANIMS + 4 * (size_t)is;
	thing_of(t)->is = (uint8_t)is;
	use_slots(d, t, is);
	adv_sprite_play(&t->sprite, (uint16_t)adv_special_number(d, at),
	                (uint8_t)adv_special_number(d, at + 2));
}

/* The first matrix is the rider's. The last two are for the sixteenth depth and all
 * further ones, and are set only the first time that they are used. */
static uint8_t matrix_for(struct adv_special *s, int depth)
{
	uint8_t i = 0;
	while (i < s->depth_count && s->depth[i] != (int16_t)depth)
		i++;
	if (i == s->depth_count && i < ADV_SPECIAL_DEPTHS)
		s->depth[s->depth_count++] = (int16_t)depth;
	return i + 1;
}

/* `depth` is how far the rider has passed it. Things grow with the fourth power of their nearness. */
static void project(const struct adv_special *s, struct thing *thing, int depth)
{
	int nearness = max32((depth + SIGHT_AHEAD) >> 3, 1);
	int size = nearness * nearness * nearness * nearness / 408, spread = size / 512 + 56;
	thing->across = (int16_t)q8_to_px((int32_t)((int64_t)spread * thing->at.x) / 640);
	thing->up = (int16_t)q8_to_px((int32_t)((int64_t)spread * thing->at.y) / 640);
	thing->screen_x = (int16_t)(GBA_WIDTH / 2 + thing->across + s->view_x);
	thing->screen_y = (int16_t)(GBA_HEIGHT / 2 - thing->up - s->view_y);
	thing->scale = (int16_t)(size / 1024 + 64);
}

static void size_up(struct adv_special *s, struct adv_sprite *sprite, const struct thing *thing, int depth)
{
	sprite->look.matrix = matrix_for(s, depth);
	sprite->look.flags = ADV_AFFINE | (thing->scale > 256 ? ADV_DOUBLE_SIZE : 0);
	sprite->ended = sprite->keeps_tiles = sprite->keeps_palette = false;
}

/* False if it is out of sight, or has gone for good. */
static bool is_in_sight(struct game_state *g, struct adv_task *t)
{
	struct adv_special *s = adv_special_of(g);
	struct thing *thing = thing_of(t);
	int depth = (int16_t)q8_to_px(s->rider.at.z - thing->at.z);
	if (depth > GONE_BEHIND && thing->is != ADV_THING_PRIZE_RING)
		adv_task_remove(g, t);
	if (depth > SIGHT_BEHIND || depth < -SIGHT_AHEAD)
		return false;
	project(s, thing, depth);
	size_up(s, &t->sprite, thing, depth);
	t->sprite.look.order = (uint8_t)((SIGHT_BEHIND - depth) / 32);
	return true;
}

/* Things of one kind share their tiles, which only the first to be seen loads. */
static void share_tiles(struct game_state *g, struct adv_sprite *sprite)
{
	uint32_t *loaded = g->shell.special.loaded, name = (uint32_t)sprite->anim << 16 | sprite->variant;
	size_t i = 0;
	if (sprite->anim == OWN_TILES_ANIM && sprite->variant == 0)
		return;
	while (i < COUNT_OF(g->shell.special.loaded) && loaded[i] && loaded[i] != name)
		i++;
	if (i == COUNT_OF(g->shell.special.loaded))
		return;
	sprite->keeps_tiles = sprite->keeps_palette = loaded[i] == name;
	loaded[i] = name;
}

static bool animate(struct game_state *g, const struct game_data *d, struct adv_task *t, bool shown)
{
	const struct thing *thing = thing_of(t);
	if (t->phase != BOARD)
		share_tiles(g, &t->sprite);
	bool running = adv_sprite_step(g, d, &t->sprite);
	adv_special_scale(g, d, &t->sprite, thing->screen_x, thing->screen_y, thing->scale);
	if (shown)
		adv_show(g, &t->sprite);
	return running;
}

static void drift(struct thing *thing)
{
	thing->speed = (struct adv_speed){ (int16_t)(thing->speed.x + thing->push.x),
		                           (int16_t)(thing->speed.y + thing->push.y),
		                           (int16_t)(thing->speed.z + thing->push.z) };
	thing->at = (struct adv_point){ thing->at.x + thing->speed.x, thing->at.y + thing->speed.y,
		                        thing->at.z + thing->speed.z };
}

static void slow_down(struct thing *thing)
{
	thing->push.x = (int16_t)(-thing->speed.x / 32);
	thing->push.y = (int16_t)(-thing->speed.y / 32);
}

static void take_ring(struct game_state *g, const struct game_data *d)
{
	adv_audio_ring(&g->audio, &d->audio, ++g->shell.special.rings % 2);
}

static bool can_be_touched(const struct adv_rider *r)
{
	return !r->held && r->ride != ADV_RIDE_HURT;
}

/* Pads and bombs meet a box from the table, which is smaller in a dive. */
static bool meets_rider(struct game_state *g, const struct game_data *d, const struct adv_sprite *sprite,
                        const struct thing *thing)
{
	const struct adv_rider *r = &adv_special_of(g)->rider;
	int x = q8_to_px(r->at.x), y = q8_to_px(r->at.y);
	struct adv_rect rider = adv_rect_at(g->tasks.slot[r->slot].sprite.hitbox[ADV_HITBOX_BODY], x, y);
	size_t at = ADV_SPECIAL_BOXES + (r->fast ? 8 : 0);
	if (thing->is >= ADV_THING_BRAKE_PAD && thing->is <= ADV_THING_BOMB &&
	    thing->is != ADV_THING_CONTINUE)
		rider = (struct adv_rect){ x + adv_special_number(d, at), y + adv_special_number(d, at + 2),
			                   x + adv_special_number(d, at + 4),
			                   y + adv_special_number(d, at + 6) };
	return adv_rects_touch(adv_rect_at(sprite->hitbox[ADV_HITBOX_BODY], thing->across, thing->up), rider);
}

static void burst(struct game_state *g, const struct game_data *d, const struct thing *from)
{
	enum { SPARKS = 8, RINGS = 12, GRACE = 15 };
	for (size_t i = 0; i < SPARKS; i++) {
		int x = adv_special_number(d, ADV_SPECIAL_SPARKS + 4 * i),
		    y = adv_special_number(d, ADV_SPECIAL_SPARKS + 4 * i + 2);
		struct adv_task *t = add(g, BURST_PRIORITY, FADING, 0,
		                         (struct adv_point){ from->at.x + q8_from_px(x),
		                                             from->at.y + q8_from_px(y), from->at.z });
		thing_of(t)->speed = (struct adv_speed){ (int16_t)(8 * x), (int16_t)(8 * y), 0 };
		slow_down(thing_of(t));
		set_animation(d, t, ADV_THING_SPARK);
	}
	for (size_t i = 0; i < RINGS; i++) {
		int x = adv_special_number(d, ADV_SPECIAL_PRIZE_RINGS + 4 * i),
		    y = adv_special_number(d, ADV_SPECIAL_PRIZE_RINGS + 4 * i + 2);
		thing_of(add(g, BURST_PRIORITY, NEW, ADV_THING_PRIZE_RING,
		             (struct adv_point){ from->at.x + 64 * x, from->at.y + 64 * y, from->at.z }))
			->grace = GRACE;
	}
}

static void fade_as(const struct game_data *d, struct adv_task *t, enum adv_thing is)
{
	struct thing *thing = thing_of(t);
	t->phase = thing->is == ADV_THING_PRIZE_RING ? FADING_NEARBY : FADING;
	if (t->phase == FADING)
		thing->speed = thing->push = (struct adv_speed){ 0 };
	set_animation(d, t, is);
}

static void touch(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_rider *r = &adv_special_of(g)->rider;
	struct thing *thing = thing_of(t);
	if (thing->grace > 0) {
		thing->grace--;
		return;
	}
	if (!can_be_touched(r) || !t->sprite.has_hitbox[ADV_HITBOX_BODY] || r->at.z < thing->at.z - Q8(64) ||
	    r->at.z > thing->at.z || !meets_rider(g, d, &t->sprite, thing))
		return;
	if (thing->is == ADV_THING_RING || thing->is == ADV_THING_PRIZE_RING) {
		fade_as(d, t, ADV_THING_GLINT);
		take_ring(g, d);
	} else if (thing->is == ADV_THING_TRICK_RING) {
		adv_special_sound(g, d, TRICK_RING_SONG);
		burst(g, d, thing);
		t->phase = JUDGING;
		r->trick_time = TRICK_FRAMES;
	} else if (thing->is == ADV_THING_CONTINUE) {
		adv_task_remove(g, t);
		adv_special_sound(g, d, CONTINUE_SONG);
		g->shell.special.continues++;
	} else if (thing->is == ADV_THING_BOMB) {
		fade_as(d, t, ADV_THING_BLAST);
		r->bombed = true;
		adv_special_sound(g, d, ADV_SONG_EXPLOSION);
	} else if (thing->is >= ADV_THING_BRAKE_PAD && thing->is < ADV_THING_CONTINUE) {
		r->on_pad = true;
		r->pad = thing->row;
		r->pad_thing = thing->is;
	}
}

/* Its first frame is not shown, and it claims a matrix all the same. */
static void appear(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_special *s = adv_special_of(g);
	struct thing *thing = thing_of(t);
	bool is_lost = t->phase == NEW_LOST;
	if (is_lost) {
		size_t at = ADV_SPECIAL_LOST_RINGS + 4 * (size_t)thing->row;
		thing->speed = (struct adv_speed){ (int16_t)adv_special_number(d, at),
			                           (int16_t)adv_special_number(d, at + 2), Q8(8) };
		thing->push.z = -thing->speed.z / 64;
	}
	thing->time = is_lost ? 0 : TRICK_FRAMES + 1;
	thing->scale = is_lost ? 256 : 64;
	t->phase = is_lost ? LOST : LYING;
	set_animation(d, t, thing->is);
	size_up(s, &t->sprite, thing, q8_to_px(s->rider.at.z) - q8_to_px(thing->at.z));
	animate(g, d, t, false);
}

/* A trick ring's prizes fly to the rider after a trick, and else become plain rings. */
static void lie(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct thing *thing = thing_of(t);
	if (thing->is == ADV_THING_PRIZE_RING && thing_of(&g->tasks.slot[t->parent])->time == 0) {
		thing->is = ADV_THING_RING;
	} else if (thing->is == ADV_THING_PRIZE_RING && adv_special_of(g)->rider.ride == ADV_RIDE_TRICK) {
		t->phase = DRAWN_IN;
		thing->speed.x = Q8(-3);
	}
	drift(thing);
	if (!is_in_sight(g, t))
		return;
	touch(g, d, t);
	animate(g, d, t, true);
}

static void keep_up(const struct adv_rider *r, struct thing *thing)
{
	thing->speed.z = (int16_t)clamp32((int16_t)(thing->speed.z + q8_to_px(r->at.z - thing->at.z)),
	                                  Q8(-14), Q8(14));
	thing->at.z += thing->speed.z;
	if (thing->at.z > r->at.z + Q8(1))
		thing->at.z = r->at.z;
}

static void draw_in(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	const struct adv_rider *r = &adv_special_of(g)->rider;
	struct thing *thing = thing_of(t);
	struct adv_aim aim = adv_aim_toward(d, r->screen_x - thing->screen_x, r->screen_y - thing->screen_y);
	thing->speed.x = (int16_t)(thing->speed.x + 21);
	thing->at.x += thing->speed.x * aim.x >> 14;
	thing->at.y -= thing->speed.x * aim.y >> 14;
	keep_up(r, thing);
	if (!is_in_sight(g, t))
		return;
	touch(g, d, t);
	animate(g, d, t, true);
}

static void say(const struct game_data *d, struct adv_task *t, enum adv_thing slots, unsigned anim,
                unsigned variant, int y, int frames)
{
	t->phase = SAYING;
	thing_of(t)->time = (int16_t)frames;
	adv_sprite_init_at(&t->sprite, 0, anim, variant, 1);
	use_slots(d, t, slots);
	t->sprite.look.x = GBA_WIDTH / 2;
	t->sprite.look.y = (int16_t)y;
}

static void step_thing(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	enum { BOARD_FRAMES = 160 };
	struct adv_special *s = adv_special_of(g);
	struct thing *thing = thing_of(t);
	switch (t->phase) {
	case NEW:
	case NEW_LOST: appear(g, d, t); break;
	case LYING: lie(g, d, t); break;
	case DRAWN_IN: draw_in(g, d, t); break;
	case LOST:
		slow_down(thing);
		drift(thing);
		if (is_in_sight(g, t))
			animate(g, d, t, thing->time++ % 2);
		break;
	case FADING_NEARBY:
		if (t->sprite.ended) {
			t->phase = SPENT;
			break;
		}
		keep_up(&s->rider, thing);
		if (is_in_sight(g, t))
			animate(g, d, t, true);
		break;
	case FADING:
		drift(thing);
		if (is_in_sight(g, t) && !animate(g, d, t, true))
			t->phase = SPENT;
		break;
	case JUDGING:
		if (--thing->time == 0)
			say(d, t, ADV_THING_TRICK_RING, VERDICT_ANIM, s->rider.ride == ADV_RIDE_TRICK ? 1 : 2,
			    40, 60);
		break;
	case SAYING:
		adv_step_and_show(g, d, &t->sprite);
		t->phase = --thing->time == 0 ? SPENT : SAYING;
		break;
	case BOARD:
		if (thing->time == BOARD_FRAMES)
			break;
		thing->time++;
		drift(thing);
		if (is_in_sight(g, t)) {
			t->sprite.look.order = 5;
			animate(g, d, t, true);
		}
		break;
	case GATE:
		if (s->rider.at.z < thing->at.z)
			break;
		s->gate = thing->is;
		adv_task_remove(g, t);
		break;
	default: adv_task_remove(g, t);
	}
}

void adv_things_say(struct game_state *g, const struct game_data *d, enum adv_saying saying)
{
	struct adv_task *t = add(g, PRIORITY, SAYING, 0, (struct adv_point){ 0 });
	if (saying == ADV_SAYING_TOO_FEW)
		say(d, t, ADV_THING_TRICK_RING, VERDICT_ANIM, 0, 136, 120);
	else
		say(d, t, ADV_THING_DASH_PAD, SPEECH_ANIM, saying, 40, 180);
}

void adv_things_drop_rings(struct game_state *g)
{
	enum { MOST = 10 };
	for (int left = min32(g->shell.special.rings, MOST); left-- > 0; g->shell.special.rings--)
		thing_of(add(g, PRIORITY, NEW_LOST, ADV_THING_RING, adv_special_of(g)->rider.at))->row =
			(int16_t)left;
}

void adv_things_drop_board(struct game_state *g, const struct game_data *d)
{
	enum { SLOT = 160 };
	struct adv_special *s = adv_special_of(g);
	struct adv_task *t = add(g, BOARD_PRIORITY, BOARD, 0, s->rider.at);
	uint32_t random = adv_random(g);
	int aside = (int)(random & 15);
	thing_of(t)->at.z -= Q8(1);
	thing_of(t)->push = (struct adv_speed){ (int16_t)(random & 128 ? -aside : aside),
		                                (int16_t) - (int)(random >> 4 & 7), -16 };
	adv_sprite_init_at(&t->sprite, SLOT, d->rules.first_anim[g->setup.character] + BOARD_POSE, 1, 0);
}

static struct adv_point place_of(struct adv_special_row row)
{
	return (struct adv_point){ q8_from_px(row.at.x), q8_from_px(row.at.y), q8_from_px(row.at.z) };
}

static void spawn(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	uint16_t *next = ADV_STATE(uint16_t, t);
	for (; t->phase == 0; ++*next) {
		struct adv_special_row row = adv_special_row_at(d, adv_special_of(g)->number, *next);
		if (row.at.z >= q8_to_px(adv_special_of(g)->rider.at.z) + SIGHT_AHEAD)
			return;
		t->phase = row.is == ADV_SPECIAL_GOAL;
		if (row.is == ADV_SPECIAL_GOAL || row.is == ADV_SPECIAL_CHECKPOINT)
			add(g, GATE_PRIORITY, GATE, t->phase ? ADV_GATE_GOAL : ADV_GATE_CHECKPOINT,
			    place_of(row));
		else if (row.is != ADV_THING_RING && row.is <= ADV_THING_SPARK)
			thing_of(add(g, PRIORITY, NEW, row.is, place_of(row)))->row = (int16_t)*next;
	}
}

static bool is_on_screen(const struct adv_frame *frame, const struct adv_look *look)
{
	int twice = look->flags & ADV_DOUBLE_SIZE ? 1 : 0;
	int x = look->x - twice * (frame->width / 2), y = look->y - twice * (frame->height / 2);
	return x + (frame->width << twice) >= 0 && x <= GBA_WIDTH && y + (frame->height << twice) >= 0 &&
	       y <= GBA_HEIGHT;
}

/* After the first ring on the screen, the others are copies of its first piece, wherever they lie. Returns
 * whether there is one to copy. */
static bool show_ring(struct game_state *g, const struct game_data *d, const struct adv_sprite *ring,
                      bool copies)
{
	const struct adv_frame *frame = adv_frame_of(&d->sprites, ring->look.anim, ring->look.frame);
	struct adv_look look = ring->look;
	if (!frame || !frame->piece_count)
		return false;
	if (!copies) {
		adv_show(g, ring);
		return is_on_screen(frame, &look);
	}
	if (look.flags & ADV_DOUBLE_SIZE) {
		look.x = (int16_t)(look.x - frame->width / 2);
		look.y = (int16_t)(look.y - frame->height / 2);
	}
	look.tile += le16(frame->pieces + 4) & ADV_CELL_TILE;
	look.palette = frame->pieces[5] >> 4;
	adv_video_show_piece(&g->video, look, ADV_FORM(frame->pieces[1] >> 6, frame->pieces[3] >> 6));
	return true;
}

/* The search begins at a mark that moves on every 4,096 pixels, and then leaves
 * out the rings that have just been passed. */
static void step_rings(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	enum { SECTION = 4096, REACH = 32, CLEARED_MATRICES = 0xFFFF };
	struct adv_special *s = adv_special_of(g);
	int z = q8_to_px(s->rider.at.z),
	    first = max32(z - SIGHT_BEHIND, ((z + SIGHT_AHEAD) & -SECTION) - SIGHT_AHEAD);
	bool copies = false;
	s->depth_count = 0;
	g->shell.special.matrices_set &= ~(uint32_t)CLEARED_MATRICES;
	adv_sprite_step(g, d, &t->sprite);
	for (size_t i = 0;; i++) {
		struct adv_special_row row = adv_special_row_at(d, s->number, i);
		if (row.is == ADV_SPECIAL_GOAL || row.at.z >= z + SIGHT_AHEAD)
			return;
		if (row.is != ADV_THING_RING || row.at.z < first || s->taken[i / 8] >> i % 8 & 1)
			continue;
		struct thing ring = { .at = place_of(row) };
		int depth = z - row.at.z;
		project(s, &ring, depth);
		size_up(s, &t->sprite, &ring, depth);
		if (can_be_touched(&s->rider) && depth >= -REACH && depth <= 0 &&
		    meets_rider(g, d, &t->sprite, &ring)) {
			set_animation(d, add(g, PRIORITY, FADING, 0, ring.at), ADV_THING_GLINT);
			take_ring(g, d);
			s->taken[i / 8] |= 1U << i % 8;
			continue;
		}
		adv_special_scale(g, d, &t->sprite, ring.screen_x, ring.screen_y, ring.scale);
		copies = show_ring(g, d, &t->sprite, copies);
	}
}

void adv_things_start(struct game_state *g)
{
	adv_task_add(g, &adv_special_spawner_kind, SPAWNER_PRIORITY);
	adv_sprite_init_at(&adv_task_add(g, &adv_special_rings_kind, RINGS_PRIORITY)->sprite, 64, RING_ANIM,
	                   0, 20);
}

const struct adv_kind adv_special_rings_kind = { .name = "special rings", .step = step_rings };
const struct adv_kind adv_special_spawner_kind = { .name = "special spawner", .step = spawn };
const struct adv_kind adv_special_thing_kind = { .name = "special thing", .step = step_thing };
