#include "advance/stage/counters.h"

#include "advance/extra/boost.h"
#include "advance/stage/act.h"

enum { RINGS_A_LIFE = 100, SCORE_A_LIFE = 50000 };

void adv_add_life(struct game_state *g)
{
	g->stage.lives++; /* QUIRK(lives-wrap): 255 lives and one more make none */
	g->music.wants_extra_life = true;
}

void adv_add_rings(struct game_state *g, int count)
{
	int before = g->stage.rings;
	adv_boost_refill(g, count * ADV_BOOST_FROM_RING);
	g->stage.rings = (uint16_t)(before + count);
	if (g->stage.rings / RINGS_A_LIFE != before / RINGS_A_LIFE && !adv_act_of(g)->own_leader)
		adv_add_life(g);
}

bool adv_add_score_quietly(struct game_state *g, int points)
{
	int32_t before = g->stage.score;
	g->stage.score = (int32_t)((uint32_t)before + (uint32_t)points);
	bool earned = g->stage.score / SCORE_A_LIFE != before / SCORE_A_LIFE;
	g->stage.lives += earned;
	return earned;
}

void adv_add_score(struct game_state *g, int points)
{
	if (adv_add_score_quietly(g, points))
		g->music.wants_extra_life = true;
}
