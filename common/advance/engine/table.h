/* How a step reads a plain table. A table that was not found costs only what uses it: the first use reports
 * it by name, and each use leaves out what it would have made of the table. */
#ifndef ADVANCE_ENGINE_TABLE_H
#define ADVANCE_ENGINE_TABLE_H

#include "advance/engine/gaps.h"

/* The table's bytes, as many as its row says; NULL if it is missing. */
static inline const uint8_t *adv_table(struct game_state *g, const struct game_data *d, enum adv_table_id id)
{
	if (!d->rules.table[id])
		adv_note_missing_table(g, id);
	return d->rules.table[id];
}

/* One of its unsigned 16-bit numbers; -1 if it is missing. */
static inline int adv_table_number(struct game_state *g, const struct game_data *d, enum adv_table_id id,
                                   size_t index)
{
	const uint8_t *table = adv_table(g, d, id);
	return table ? le16(table + 2 * index) : -1;
}

#endif
