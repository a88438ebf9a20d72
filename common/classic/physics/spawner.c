/* The original's ObjPosLoad. */
#include "classic/physics/spawner.h"

enum { COLUMN = 128, BEHIND = COLUMN, AHEAD = 5 * COLUMN };

static void skip_right(struct classic_spawn_edge *edge, const struct classic_spawn_list *list, int x)
{
	while (edge->next < list->count && list->entries[edge->next].x < x)
		edge->memo += list->entries[edge->next++].remembered;
}

static void skip_left(struct classic_spawn_edge *edge, const struct classic_spawn_list *list, int x)
{
	while (edge->next && list->entries[edge->next - 1].x >= x)
		edge->memo -= list->entries[--edge->next].remembered;
}

/* QUIRK(lost-spawn): an object is marked as out before a slot is found for it. If none is free, it is gone
 * for the rest of the act. */
static bool offer(struct classic_spawner *s, const struct classic_spawn *spawn, uint8_t memo,
                  classic_spawn_maker *make, void *context)
{
	if (!spawn->remembered)
		return make(context, spawn, 0);
	if (s->memos[memo] & CLASSIC_MEMO_SPAWNED)
		return true;
	s->memos[memo] |= CLASSIC_MEMO_SPAWNED;
	return make(context, spawn, memo);
}

void classic_spawner_start(struct classic_spawner *s, const struct classic_spawn_list *list, int camera_x)
{
	*s = (struct classic_spawner){ .left.memo = 1, .right.memo = 1, .column = -1 };
	int from = (camera_x - BEHIND) & -COLUMN;
	skip_right(&s->right, list, from);
	skip_right(&s->left, list, from - COLUMN);
}

void classic_spawner_follow(struct classic_spawner *s, const struct classic_spawn_list *list, int camera_x,
                            classic_spawn_maker *make, void *context)
{
	int column = camera_x & -COLUMN;
	if (column > s->column) {
		while (s->right.next < list->count && list->entries[s->right.next].x < column + AHEAD) {
			const struct classic_spawn *spawn = &list->entries[s->right.next];
			uint8_t memo = s->right.memo;
			s->right.memo += spawn->remembered;
			if (!offer(s, spawn, memo, make, context))
				break;
			s->right.next++;
		}
		skip_right(&s->left, list, column - BEHIND);
	} else if (column < s->column) {
		while (column >= BEHIND && s->left.next &&
		       list->entries[s->left.next - 1].x > column - BEHIND) {
			const struct classic_spawn *spawn = &list->entries[s->left.next - 1];
			uint8_t memo = (uint8_t)(s->left.memo - spawn->remembered);
			if (!offer(s, spawn, memo, make, context))
				break;
			s->left = (struct classic_spawn_edge){ (uint16_t)(s->left.next - 1), memo };
		}
		skip_left(&s->right, list, column + AHEAD);
	}
	s->column = (int16_t)column;
}
