#include "classic/sprites/tails.h"

#include "base/fixed.h"

enum { LONGEST_MEETING = 300 }; /* in ticks */

static const struct script *script_numbered(const struct sprite *sprite, int number)
{
	for (size_t a = 0; a < sprite->animations; a++)
		if (sprite->animation[a].number == number)
			return &sprite->animation[a].script;
	return NULL;
}

const struct script *tails_script(const struct sprite *body, const struct sprite_animation *animation)
{
	return body->tails && animation->tail ? script_numbered(body->tails, animation->tail) : NULL;
}

static int ticks_before(const struct script *script, size_t show)
{
	int ticks = 0;
	for (size_t i = 0; i < show; i++)
		ticks += script->show[i].ticks;
	return ticks;
}

/* In ticks: how long a script plays before its loop, and one round of that, which is 0 if it has none. */
struct span {
	int lead, round;
};

static struct span span_of(const struct script *script)
{
	int whole = ticks_before(script, script->shows);
	int lead = script->loop == SCRIPT_NONE ? whole : ticks_before(script, (size_t)script->loop);
	return (struct span){ lead, whole - lead };
}

/* With the ticks that it has left. A script that has ended rests on its last frame. */
static struct show show_at(const struct script *script, int tick)
{
	struct span span = span_of(script);
	if (tick >= span.lead && !span.round)
		return (struct show){ script->show[script->shows - 1].frame, 0, UINT16_MAX };
	if (tick >= span.lead)
		tick = span.lead + (tick - span.lead) % span.round;
	const struct show *show = script->show;
	for (; tick >= show->ticks; show++)
		tick -= show->ticks;
	return (struct show){ show->frame, show->flip, (uint16_t)(show->ticks - tick) };
}

/* A flick of the tails leads into their swish. */
static struct script with_successor(const struct sprite *tails, const struct script *first)
{
	struct script whole = *first;
	const struct script *next = script_numbered(tails, first->next);
	if (!next || first->shows + next->shows > SCRIPT_MAX_SHOWS)
		return whole;
	whole.loop = next->loop == SCRIPT_NONE ? SCRIPT_NONE : (int)first->shows + next->loop;
	for (size_t i = 0; i < next->shows; i++)
		whole.show[whole.shows++] = next->show[i];
	return whole;
}

static struct span span_of_both(const struct script *body, const struct script *tails)
{
	struct span his = span_of(body), theirs = span_of(tails);
	if (!his.round || !theirs.round)
		return his;
	struct span both = { max32(his.lead, theirs.lead), his.round };
	if ((size_t)body->loop + 1 == body->shows) { /* he holds still */
		both.round = theirs.round;
		return both;
	}
	while (both.round % theirs.round && both.round <= LONGEST_MEETING)
		both.round += his.round;
	return both.round % theirs.round ? his : both;
}

bool tails_combine(struct tailed_script *both, const struct sprite *body,
                   const struct sprite_animation *animation)
{
	const struct script *first = tails_script(body, animation);
	if (!first)
		return false;
	struct script tails = with_successor(body->tails, first);
	struct span span = span_of_both(&animation->script, &tails);
	both->steps = both->loop = 0;
	for (int tick = 0; tick < span.lead + span.round && both->steps < TAILS_MAX_STEPS;) {
		struct show show = show_at(&animation->script, tick), tail = show_at(&tails, tick);
		int end = tick < span.lead ? span.lead : span.lead + span.round;
		show.ticks = (uint16_t)min32(min32(show.ticks, tail.ticks), end - tick);
		both->step[both->steps++] = (struct tailed_step){ show, tail.frame };
		both->loop += tick < span.lead;
		tick += show.ticks;
	}
	return true;
}
