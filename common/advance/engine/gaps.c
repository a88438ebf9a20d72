#include "advance/engine/gaps.h"

#include "advance/data/names.h"
#include "advance/game.h"

/* Gaps are numbered by list. Rings have no kinds, so the tables take their numbers. */
enum { GAPS_A_LIST = GAME_MAX_GAP_KINDS / ADV_LIST_COUNT, FIRST_TABLE_GAP = ADV_LIST_RINGS * GAPS_A_LIST };
enum { FULL_GAP = FIRST_TABLE_GAP + ADV_TABLE_COUNT, FIRST_SCREEN_GAP };
_Static_assert((int)ADV_TABLE_COUNT < (int)GAPS_A_LIST, "each table has a number");

static void note(struct adv_spawner *spawner, struct adv_gap gap)
{
	uint8_t *seen = &spawner->gaps_seen[gap.kind / 8];
	uint8_t bit = (uint8_t)(1U << gap.kind % 8);
	if (*seen & bit || spawner->gap_count == GAME_MAX_GAPS)
		return;
	*seen |= bit;
	spawner->gap[spawner->gap_count++] = gap;
}

void adv_note_missing_kind(struct game_state *g, enum adv_list list, const struct adv_place *place)
{
	note(&g->spawner,
	     (struct adv_gap){ (uint16_t)(list * GAPS_A_LIST + place->number), place->x, place->y });
}

void adv_note_missing_table(struct game_state *g, enum adv_table_id id)
{
	note(&g->spawner, (struct adv_gap){ .kind = (uint16_t)(FIRST_TABLE_GAP + id) });
}

void adv_note_full(struct game_state *g, enum adv_store store)
{
	note(&g->spawner, (struct adv_gap){ .kind = FULL_GAP, .x = (int16_t)store });
}

void adv_note_left_out(struct game_state *g, enum adv_left_out screen)
{
	note(&g->spawner, (struct adv_gap){ .kind = (uint16_t)(FIRST_SCREEN_GAP + screen) });
}

size_t adv_gaps(const struct game_state *state, struct game_gap gaps[GAME_MAX_GAPS])
{
	for (size_t i = 0; i < state->spawner.gap_count; i++) {
		struct adv_gap gap = state->spawner.gap[i];
		static const char *const screens[] = { "link play", "the Tiny Chao Garden" };
		if (gap.kind >= FIRST_SCREEN_GAP && gap.kind < FIRST_SCREEN_GAP + COUNT_OF(screens)) {
			gaps[i] = (struct game_gap){ .kind = gap.kind,
				                     .name = screens[gap.kind - FIRST_SCREEN_GAP],
				                     .is_screen = true };
			continue;
		}
		if (gap.kind == FULL_GAP) {
			const char *name =
				gap.x == ADV_STORE_TASKS ? "the task list" : "the pool of sprite tiles";
			gaps[i] = (struct game_gap){ .kind = gap.kind, .name = name, .is_full = true };
			continue;
		}
		enum adv_list list = gap.kind / GAPS_A_LIST;
		unsigned number = gap.kind % GAPS_A_LIST;
		gaps[i] = (struct game_gap){
			.kind = gap.kind, .is_table = list == ADV_LIST_RINGS, .x = gap.x, .y = gap.y
		};
		gaps[i].name = gaps[i].is_table ? adv_table_name(number) : adv_kind_name(list, number);
	}
	return state->spawner.gap_count;
}
