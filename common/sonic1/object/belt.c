/* Platforms that go round a loop of straight lines, in Labyrinth and Scrap Brain: the original's
 * LabyrinthConvey and SpinConvey. One placed object stands for a whole loop. */
#include "sonic1/engine/art.h"
#include "sonic1/player/solid.h"

enum { NEW, WHEEL = 3 };
enum { IS_LOOP = 0x80, WHEEL_SUBTYPE = 0x7F, REVERSING_SWITCH = 14, SPEED = 0x100, TILES_BELT = 0x3F6 };
enum { POINT_BYTES = 4 };

static bool spins(const struct s1_object *o)
{
	return o->kind == S1_SPINNER_BELT;
}

static enum s1_asset routes(const struct s1_object *o)
{
	return spins(o) ? TABLE_SPINNER_ROUTES : TABLE_BELT_ROUTES;
}

/* It becomes the first of its platforms. Their lists follow those of the acts. */
static void fill_loop(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { BELT_LISTS = 0x70, SPINNER_LISTS = 0x80, ENTRY_BYTES = 6 };
	unsigned loop = o->subtype % 8U;
	if (g->stage.belts_placed >> loop & 1) {
		s1_delete(o);
		return;
	}
	g->stage.belts_placed |= 1 << loop;
	o->belt.leads = true;
	o->belt.loop = (uint8_t)loop;
	int at = s1_word(d, TABLE_PLACEMENTS, (spins(o) ? SPINNER_LISTS : BELT_LISTS) + 2 * (int)loop);
	int last = s1_word(d, TABLE_PLACEMENTS, at);
	for (int i = 0; i <= last; i++, at += ENTRY_BYTES) {
		struct s1_object *platform = i ? s1_spawn(g, o->kind, 0, 0) : o;
		if (!platform)
			break;
		platform->x = s1_word(d, TABLE_PLACEMENTS, at + 2);
		platform->y = s1_word(d, TABLE_PLACEMENTS, at + 4);
		platform->subtype = s1_byte(d, TABLE_PLACEMENTS, at + 7);
	}
}

/* It moves a pixel a frame along the longer side. QUIRK(belt-remainder): what the division leaves becomes the
 * fraction of its place on the other. */
static void aim(int main_way, int other, int *main_speed, int *other_speed, uint8_t *other_fraction)
{
	*main_speed = main_way < 0 ? SPEED : -SPEED;
	*other_speed = other ? -(other * 256 / abs(main_way)) : 0;
	*other_fraction = other ? (uint8_t)(other * 256 % abs(main_way) >> 8) : 0;
}

static void head_for_corner(const struct game_data *d, struct s1_object *o)
{
	enum { SPINS_FROM = 0, RESTS_FROM = 2 };
	int at = o->belt.route + POINT_BYTES * (1 + o->belt.corner), vx, vy;
	o->belt.to_x = s1_word(d, routes(o), at);
	o->belt.to_y = s1_word(d, routes(o), at + 2);
	if (spins(o) && (o->belt.corner == SPINS_FROM || o->belt.corner == RESTS_FROM))
		o->anim = o->belt.corner == SPINS_FROM;
	int across = o->x - o->belt.to_x, down = o->y - o->belt.to_y;
	o->x_fraction = o->y_fraction = 0;
	if (abs(down) >= abs(across))
		aim(down, across, &vy, &vx, &o->x_fraction);
	else
		aim(across, down, &vx, &vy, &o->y_fraction);
	s1_set_speed(o, vx, vy);
}

static void choose_next_corner(struct s1_object *o)
{
	int corner = o->belt.corner + (o->belt.reversed ? -1 : 1);
	o->belt.corner = (uint8_t)(corner < 0 ? o->belt.corners - 1 : corner < o->belt.corners ? corner : 0);
}

/* The subtype's high half is its route, and the low half the corner that it heads for. */
static void join_route(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	o->phase = PLATFORM_EMPTY;
	o->belt.route = (uint16_t)s1_word(d, routes(o), o->subtype / 16 * 2);
	o->belt.corners = s1_byte(d, routes(o), o->belt.route + 1) / POINT_BYTES;
	o->home_x = s1_word(d, routes(o), o->belt.route + 2);
	o->belt.corner = o->subtype % 16;
	o->belt.reversed = g->stage.belts_reversed;
	if (o->belt.reversed)
		choose_next_corner(o);
	head_for_corner(d, o);
}

static void travel(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	bool reverses = !spins(o) && g->stage.switches[REVERSING_SWITCH] && !o->belt.reversed;
	if (reverses)
		o->belt.reversed = g->stage.belts_reversed = true;
	if (reverses || (o->x == o->belt.to_x && o->y == o->belt.to_y)) {
		choose_next_corner(o);
		head_for_corner(d, o);
	}
	classic_move(&o->body);
}

static void show_with_loop(struct game_state *g, struct s1_object *o)
{
	if (!s1_out_of_range(g, o->home_x) || (g->act == S1_BOSS_ACT && s1_column(g, o->home_x) == -1)) {
		s1_show(g, o);
		return;
	}
	if (o->belt.leads)
		g->stage.belts_placed &= ~(1 << o->belt.loop % 8);
	s1_delete(o);
}

static void be_wheel(struct game_state *g, struct s1_object *o)
{
	s1_set_placed_look(o, &(struct s1_look){ SPRITES_BELT, TILES_BELT, 16, 1 });
	o->phase = WHEEL;
	if (g->act_frames % 4 == 0)
		o->frame = (o->frame + (g->stage.belts_reversed ? 3 : 1)) % 4;
	s1_show_or_release(g, o);
}

void s1_run_belt(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { PLATFORM_FRAME = 4 };
	if (o->subtype & IS_LOOP) {
		fill_loop(g, d, o);
		return;
	}
	if (o->subtype == WHEEL_SUBTYPE) {
		be_wheel(g, o);
		return;
	}
	if (o->phase == NEW) {
		s1_set_placed_look(o, &(struct s1_look){ SPRITES_BELT, TILES_BELT | PALETTE_2, 16, 4 });
		o->frame = PLATFORM_FRAME;
		join_route(g, d, o);
	}
	int from_x = o->x;
	bool ridden = s1_begin_platform(g, o, o->half_width);
	travel(g, d, o);
	if (ridden)
		s1_carry_on_platform(g, o, from_x);
	show_with_loop(g, o);
}

void s1_run_spinner_belt(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->subtype & IS_LOOP) {
		fill_loop(g, d, o);
		return;
	}
	if (o->phase == NEW) {
		s1_set_placed_look(o, &(struct s1_look){ SPRITES_SPINNER, TILES_SPINNER, 16, 4 });
		o->y_radius = 7;
		join_route(g, d, o);
	}
	int from_x = o->x;
	s1_animate(d, o, SCRIPTS_SPINNER_BELT);
	travel(g, d, o);
	if (!o->frame)
		s1_solid_block(g, d, o, from_x);
	else if (o->status & BODY_RIDING)
		s1_end_ride(g, o);
	show_with_loop(g, o);
}
