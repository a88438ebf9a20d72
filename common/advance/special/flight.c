/* The way into a special stage, up through the sky, and the fall back onto the plane with an emerald.
 * Original: CreateSpecialStageIntro, sub_8068D0C. */
#include "advance/ending/sky.h"
#include "advance/special/special.h"

/* Rows of the table `specialanims`. There is one prize for each stage. */
enum { RISING, LEAPING, FALLING, PILOT, FIRST_PRIZE, LANDED = FIRST_PRIZE + ADV_SPECIAL_STAGES };

static void pose(struct game_state *g, const struct game_data *d, struct adv_actor *a, size_t row)
{
	adv_actor_pose(g, d, &a->sprite, ADV_TABLE_SPECIALANIMS, row);
}

static void add_posed(struct game_state *g, const struct game_data *d, struct adv_actor *a, size_t row,
                      struct adv_placing placing)
{
	placing.waits = true;
	adv_actor_add(g, d, a, placing);
	pose(g, d, a, row);
	adv_sprite_step(g, d, &a->sprite);
}

enum { RISE_FRAMES = 90, LEAP_FRAMES = 150, RISE_SPEED = Q8(3.8125), FADE_SPEED = 336, STREAK_Y = -20 };

struct way_in {
	struct adv_actor flyer;
	struct adv_sprite welcome;
	struct adv_streaks streaks;
	struct adv_fade fade;
	int16_t time;
	bool in_space;
};

static struct adv_fade fade_of(bool from_black)
{
	return (struct adv_fade){ .speed = FADE_SPEED, .window = 1, .from_black = from_black };
}

static void enter_way_in(struct game_state *g, const struct game_data *d)
{
	adv_tasks_remove_all(g);
	adv_screen_end(g);
	adv_sky_open(g, 2, ADV_SKY_BOTTOM);
	struct way_in *s = ADV_SCREEN(struct way_in, g);
	add_posed(g, d, &s->flyer, RISING,
	          (struct adv_placing){ .x = 120, .y = 180, .slot = 1, .order = 6, .palette = 1 });
	for (int i = 0; i < ADV_STREAKS; i++)
		adv_streak_renew(g, &s->streaks, i, STREAK_Y);
	adv_streaks_add(g, d, &s->streaks, 65);
	s->fade = fade_of(true);
	adv_fade_show(&s->fade, &g->video.effects);
	adv_sound(g, d, ADV_SONG_SPECIAL_INTRO);
}

static void reach_space(struct game_state *g, const struct game_data *d, struct way_in *s)
{
	enum { WELCOME_ANIM = 811 };
	s->in_space = true;
	s->time = 0;
	s->fade = fade_of(true);
	g->shell.display.plane[0].y = 0;
	adv_screen_sprite(g, d, &s->welcome,
	                  (struct adv_placing){ WELCOME_ANIM, 0, 120, 120, .slot = 100, .priority = 1 });
	pose(g, d, &s->flyer, LEAPING);
	s->flyer.x = Q8(150);
	s->flyer.y = Q8(180);
	s->flyer.vy = -RISE_SPEED - Q8(5);
}

static void step_way_in(struct game_state *g, const struct game_data *d)
{
	enum { LEAPS_AFTER = 40, BLINK = 30 };
	struct way_in *s = ADV_SCREEN(struct way_in, g);
	int length = s->in_space ? LEAP_FRAMES : RISE_FRAMES;
	if (!s->in_space)
		adv_fade_step(&s->fade, &g->video.effects);
	if (++s->time == 1 && !s->in_space)
		adv_sky_load(g, d);
	if (s->time == length - ADV_FADE_DONE / FADE_SPEED)
		s->fade = fade_of(false);
	if (s->time <= length) {
		adv_fade_step(&s->fade, &g->video.effects);
	} else if (s->in_space) {
		adv_screen_abandon(g, d, ADV_MODE_SPECIAL_RIDE, 0);
		return;
	} else {
		reach_space(g, d, s);
	}
	if (!s->in_space) {
		s->flyer.y -= RISE_SPEED;
		adv_actor_show(g, d, &s->flyer);
		adv_streaks_step(g, d, &s->streaks, ADV_STREAKS, STREAK_Y, 16);
		return;
	}
	if (s->time > LEAPS_AFTER) {
		s->flyer.x -= Q8(1);
		s->flyer.vy += Q8(0.25);
		s->flyer.y += s->flyer.vy;
		adv_actor_show(g, d, &s->flyer);
	}
	if ((s->time + 1) / BLINK % 2 == 0)
		adv_step_and_show(g, d, &s->welcome);
}

const struct adv_mode adv_special_stage_mode = { .enter = enter_way_in, .step = step_way_in };

enum { FALLS = 140, LANDS = 162, PRIZE_FADE_SPEED = 296, PLANE_Y = 100 };
enum passenger { HERO, FLYER, PLANE, PRIZE, PASSENGERS };

struct way_out {
	struct adv_actor on[PASSENGERS], clouds[ADV_CLOUDS], dust;
	struct adv_fade fade;
	int16_t time;
	uint8_t white_frames;
	bool has_dust;
};

static void enter_way_out(struct game_state *g, const struct game_data *d)
{
	adv_sky_open(g, 3 + ADV_CLOUDS, ADV_SKY_BOTTOM);
	struct way_out *s = ADV_SCREEN(struct way_out, g);
	add_posed(g, d, &s->on[HERO], FALLING,
	          (struct adv_placing){ .x = 170, .y = -32, .slot = 1, .order = 6 });
	add_posed(g, d, &s->on[FLYER], PILOT,
	          (struct adv_placing){ .x = 350, .y = PLANE_Y, .slot = 65, .order = 9 });
	adv_actor_add(g, d, &s->on[PLANE],
	              (struct adv_placing){ ADV_PLANE_ANIM, 0, 350, PLANE_Y, .slot = 149, .order = 12 });
	adv_clouds_add(g, d, s->clouds, 770, 27, Q8(1.125));
	s->fade = (struct adv_fade){
		.speed = PRIZE_FADE_SPEED, .window = 1, .from_black = true, .white = true
	};
	adv_fade_step(&s->fade, &g->video.effects);
	adv_sky_load(g, d);
}

/* The plane dips under the weight, and climbs back. */
static void carry(struct game_state *g, const struct game_data *d, struct way_out *s, int time)
{
	enum { DUST_ANIM = 765, CLIMBS_AFTER = 7 };
	int x = q8_to_px(s->on[HERO].x), y = q8_to_px(s->on[HERO].y);
	if (time == 1) {
		adv_screen_add_parts(g, ADV_ACTOR_PRIORITY, 2);
		adv_actor_add(g, d, &s->dust,
		              (struct adv_placing){ DUST_ANIM, 0, x - 8, y + 10, .slot = 449 });
		add_posed(g, d, &s->on[PRIZE], FIRST_PRIZE + adv_special_stage_of(g, d),
		          (struct adv_placing){ .x = x, .y = y, .slot = 85, .order = 6 });
		s->has_dust = true;
	}
	int32_t dip = time == 1 ? Q8(10) : time > CLIMBS_AFTER && s->on[PLANE].y >= Q8(PLANE_Y) ? Q8(-1) : 0;
	for (int i = 0; i < PASSENGERS; i++)
		s->on[i].y += dip;
}

static void fly_on(struct game_state *g, const struct game_data *d, struct adv_actor *a)
{
	a->x = max32(a->x - Q8(1), Q8(-100));
	adv_actor_show(g, d, a);
}

static void show_way_out(struct game_state *g, const struct game_data *d, struct way_out *s)
{
	struct adv_actor *hero = &s->on[HERO];
	if (s->time >= LANDS) {
		fly_on(g, d, hero);
	} else if (s->time >= FALLS) {
		hero->y = min32(hero->y + Q8(4.625), Q8(80));
		adv_actor_show(g, d, hero);
	}
	fly_on(g, d, &s->on[FLYER]);
	fly_on(g, d, &s->on[PLANE]);
	adv_clouds_drift(g, d, s->clouds);
	if (s->has_dust && adv_sprite_step(g, d, &s->dust.sprite)) {
		adv_show_mirrored(g, &s->dust.sprite);
	} else if (s->has_dust) {
		s->has_dust = false;
		adv_screen_remove_parts(g, ADV_ACTOR_PRIORITY, 1);
	}
	if (s->time > LANDS)
		fly_on(g, d, &s->on[PRIZE]);
}

static void step_way_out(struct game_state *g, const struct game_data *d)
{
	enum { CARRIED_FRAMES = 300, WHITE_FRAMES = 11 };
	struct way_out *s = ADV_SCREEN(struct way_out, g);
	int carried = ++s->time - LANDS;
	if (carried > 0)
		carry(g, d, s, carried);
	if (adv_fade_step(&s->fade, &g->video.effects) && !s->fade.from_black &&
	    s->white_frames++ == WHITE_FRAMES) {
		adv_screen_abandon(g, d, ADV_MODE_SPECIAL_RESULTS, true);
		return;
	}
	if (carried == CARRIED_FRAMES - ADV_FADE_DONE / PRIZE_FADE_SPEED)
		adv_fade_out(&s->fade);
	if (carried == 0) {
		adv_sound(g, d, ADV_SONG_EMERALD);
		pose(g, d, &s->on[HERO], LANDED);
		s->on[HERO].y += Q8(16);
	}
	show_way_out(g, d, s);
}

const struct adv_mode adv_emerald_mode = { .enter = enter_way_out, .step = step_way_out };
