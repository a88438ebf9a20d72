/* Tentou, the ladybird, swoops from one end of an arc to the other. It rests at each end, and drops a shot to
 * either side if the leader is near. Its last two data bytes scale the arc.
 * Original: CreateEntity_Tentou. */
#include "advance/enemy/lob.h"
#include "advance/object/object.h"

enum { RESTING, SWOOPING, FIRING }; /* phases, and the animation's variants */
enum { ANIM = 412, TILES = 6, SWOOP_FRAMES = 64, TURN_STEP = 8, WRAP = 64 };
enum { REST_FRAMES = 60, SIGHT = 80, SHOT_FRAME = 15, FIRE_FRAMES = 33 };
enum { SHOT_ANIM = 410, SHOT_TILES = 4, SHOT_X = 6, SHOT_Y = -5 };

/* It lies from its place by how much these two waves have changed in the last frame. */
struct tentou {
	int32_t wave_x, wave_y;
	uint8_t swoop_time; /* through both swoops */
	uint8_t time;
};

extern const struct adv_kind adv_tentou_kind, adv_tentou_shot_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_task *t = adv_enemy_place(g, &adv_tentou_kind, place, ANIM, TILES);
	t->phase = SWOOPING;
	adv_sprite_step(g, d, &t->sprite);
}

static void begin(struct adv_task *t, uint8_t phase)
{
	t->sprite.variant = t->phase = phase;
	ADV_STATE(struct tentou, t)->time = 0;
}

/* Moves a wave on, and returns by how much. */
static int advance(int32_t *wave, int size, int sine)
{
	int32_t before = *wave;
	*wave = q8_mul(q8_from_px(size), sine) >> 6;
	return *wave - before;
}

/* False if it has gone. */
static bool swoop(struct game_state *g, const struct game_data *d, struct adv_task *t, struct tentou *bug)
{
	int across = adv_fine_sin(d, bug->swoop_time * TURN_STEP);
	int along = adv_fine_cos(d, bug->swoop_time % SWOOP_FRAMES * TURN_STEP);
	int x = t->place.x + (advance(&bug->wave_x, adv_place_length(&t->place, 2), across) >> 5);
	int rise = advance(&bug->wave_y, adv_place_length(&t->place, 3), along) >> 4;
	if (++bug->swoop_time % SWOOP_FRAMES == 0)
		begin(t, RESTING);
	/* `wave_y` starts over with each swoop. The original hides that leap by wrapping the sprite's height,
	 * and spares the hitbox only at one value. */
	if (rise % WRAP == WRAP - 1)
		rise = 0;
	if (adv_enemy_meets_players(g, d, &t->sprite, x, t->place.y - rise)) {
		adv_task_remove(g, t);
		return false;
	}
	return adv_object_stays_at(g, t, x, t->place.y - rise % WRAP);
}

static void shoot(struct game_state *g, const struct game_data *d, int x, int y, int side)
{
	struct adv_task *t = adv_lob_add(g, &adv_tentou_shot_kind, x + side * SHOT_X, y + SHOT_Y, side, 0);
	adv_sprite_init(g, &t->sprite, SHOT_TILES, SHOT_ANIM, 0, ADV_LOB_ORDER);
	adv_sprite_step(g, d, &t->sprite);
}

static bool sees(const struct adv_player *p, int x, int y)
{
	int64_t dx = adv_player_px(p) - x;
	int64_t dy = adv_player_py(p) - y;
	return dx * dx + dy * dy < (int64_t)SIGHT * SIGHT;
}

/* False if it has gone. */
static bool hover(struct game_state *g, const struct game_data *d, struct adv_task *t, struct tentou *bug)
{
	int x = t->place.x + (-bug->wave_x >> 5);
	int y = t->place.y;
	if (++bug->time == SHOT_FRAME && t->phase == FIRING) {
		shoot(g, d, x, y, 1);
		shoot(g, d, x, y, -1);
	}
	if (!adv_enemy_survives(g, d, t, x, y))
		return false;
	if (t->phase == RESTING && sees(&g->player[0], x, y))
		begin(t, FIRING);
	else if (bug->time == (t->phase == RESTING ? REST_FRAMES : FIRE_FRAMES))
		begin(t, SWOOPING);
	return true;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct tentou *bug = ADV_STATE(struct tentou, t);
	if (t->phase == SWOOPING ? !swoop(g, d, t, bug) : !hover(g, d, t, bug))
		return;
	adv_sprite_step(g, d, &t->sprite);
	adv_show_mirrored(g, &t->sprite);
}

const struct adv_kind adv_tentou_kind = {
	.name = "tentou", .spawn = spawn, .step = step, .of_enemy = true, .heap_size = 92
};
const struct adv_kind adv_tentou_shot_kind = {
	.name = "tentou-shot", .step = adv_lob_step, .of_enemy = true, .heap_size = 60
};
