/* The acts run from left to right, so a state is worth its way to the goal along x. At the boss, it is worth
 * the hits that remain. */
#include "sonic1/route/search.h"

#include "sonic1/zone/green_hill/zone.h"

enum { TIME_LIMIT = 10 * 60 * 60, HIT_WORTH = 600, BOSS_HITS = 8, LOOP_WORTH = 256 };

struct route_judge {
	struct route_goal goal;
	const struct classic_terrain *terrain;
	bool has_boss;
};

static size_t judge_size(const struct game_data *d, unsigned level)
{
	(void)d;
	(void)level;
	return sizeof(struct route_judge);
}

static struct route_judge *judge_new(const struct game_data *d, unsigned level, const struct route_goal *goal,
                                     struct error *err)
{
	if (level >= S1_PLAYED_ACTS) {
		(void)error_set(err, "act: the search has no guide through a special stage");
		return NULL;
	}
	struct route_judge *judge = malloc(sizeof *judge);
	if (!judge) {
		error_write_errno(err);
		return NULL;
	}
	const struct s1_act *act = &d->acts[level];
	*judge = (struct route_judge){ *goal, &act->terrain, act->act == S1_BOSS_ACT && !goal->is_place };
	if (goal->is_place)
		return judge;
	judge->goal.x = act->bounds.right + MD_WIDTH;
	for (const struct classic_spawn *s = act->spawns.entries; s < act->spawns.entries + act->spawns.count;
	     s++) {
		if (s->kind == S1_SIGNPOST || (s->kind == S1_CAPSULE && s->subtype)) {
			judge->goal.x = s->x;
			judge->goal.y = s->y;
		}
	}
	return judge;
}

static void judge_free(struct route_judge *judge)
{
	free(judge);
}

static const struct s1_object *ship(const struct game_state *g)
{
	for (unsigned slot = SLOT_FIRST_FREE; g->stage.arena_locked && slot < g->slots_reached; slot++)
		if (g->objects[slot].kind == S1_BOSS && g->objects[slot].hits_left)
			return &g->objects[slot];
	return NULL;
}

static struct route_verdict assess(const struct route_judge *judge, const struct route_taste *taste,
                                   const struct game_state *g)
{
	const struct s1_object *s = &g->objects[SLOT_SONIC], *boss = ship(g);
	int x = s->x + s->vx * taste->foresight / 256;
	int cost = abs(judge->goal.x - x);
	unsigned hits = judge->has_boss && !g->stage.arena_locked && !g->stage.boss ? BOSS_HITS + 1 : 0;
	if (boss && judge->has_boss) {
		hits = boss->hits_left;
		cost = judge->goal.x - ARENA_X + abs(boss->x - s->x) / 2 + boss->boss.flashing;
	} else if (judge->goal.is_place || (judge->has_boss && g->stage.boss)) {
		cost = abs(judge->goal.x - s->x) + abs(judge->goal.y - s->y);
	} else if (classic_chunk_at(judge->terrain, 0, s->x, s->y) & TERRAIN_HAS_BACK &&
	           !(s->status & BODY_IN_AIR)) {
		/* The way round a loop leads back for a time. */
		int turned = (uint8_t)-s->angle;
		if (s->render & RENDER_BEHIND && turned < CLASSIC_QUARTER_TURN)
			turned = 256;
		cost = abs(judge->goal.x - s->x) - abs(s->ground_speed) * taste->foresight / 256 -
		       turned * LOOP_WORTH / 256;
	}
	cost += (int)hits * HIT_WORTH;
	if (g->rings < judge->goal.rings)
		cost += (int)(judge->goal.rings - g->rings) * taste->ring;

	uint64_t place = (uint64_t)(uint16_t)(s->x >> taste->niche_shift) << 32 |
	                 (uint64_t)(uint16_t)(s->y >> taste->niche_shift) << 16 | hits << 1 |
	                 !!(s->render & RENDER_BEHIND);
	if (judge->goal.rings)
		place ^= (uint64_t)(g->rings < judge->goal.rings ? g->rings : judge->goal.rings) << 48;
	uint64_t motion =
		(uint64_t)(uint16_t)s->vx << 48 | (uint64_t)(uint16_t)s->vy << 32 | (uint64_t)s->status << 24;
	uint64_t coarse = motion & 0xFE00FC0006000000U; /* speeds to 2 and 4 pixels, in the air, rolling */
	uint64_t fine = motion | (uint64_t)s->x_fraction << 16 | (uint64_t)s->y_fraction << 8 | g->pad.held;
	place = random_mix(place);
	return (struct route_verdict){
		.cost = cost,
		.place = (uint32_t)place,
		.niche = (uint32_t)random_mix(place ^ coarse),
		.exact = (uint32_t)random_mix(random_mix(fine) ^ ((uint64_t)(uint16_t)s->x << 24 |
		                                                  (uint64_t)(uint16_t)s->y << 8 | hits)),
	};
}

static int onward(const struct route_judge *judge, const struct game_state *g)
{
	const struct s1_object *boss = judge->has_boss ? ship(g) : NULL;
	return (boss ? boss->x : judge->goal.x) < g->objects[SLOT_SONIC].x ? -1 : 1;
}

static struct route_stride move(const struct game_state *g, int way, unsigned number, bool by_hand,
                                struct random *random)
{
	unsigned ahead = way < 0 ? MD_LEFT : MD_RIGHT, back = ahead ^ (MD_LEFT | MD_RIGHT);
	const unsigned obvious[] = { ahead, ahead | MD_C, MD_DOWN, MD_C };
	const unsigned pad[] = { ahead, ahead, ahead, back, back, 0, MD_DOWN };
	unsigned buttons, change_at = 0;
	if (number < COUNT_OF(obvious)) {
		buttons = obvious[number];
	} else {
		buttons = pad[random_below(random, COUNT_OF(pad))];
		buttons |= random_below(random, 5) < 2 ? MD_C : 0;
		change_at = by_hand ? 0 : random_below(random, ROUTE_STRIDE);
	}
	struct route_stride stride;
	for (unsigned i = 0; i < ROUTE_STRIDE; i++)
		stride.buttons[i] = (uint16_t)(i < change_at ? g->keys & ~MD_START : buttons);
	return stride;
}

const struct game_search s1_search = {
	.time_limit = TIME_LIMIT,
	.pause_button = MD_START,
	.judge_size = judge_size,
	.judge_new = judge_new,
	.judge_free = judge_free,
	.assess = assess,
	.onward = onward,
	.move = move,
};
