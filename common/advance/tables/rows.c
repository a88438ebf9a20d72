/* Turns tables.def into rows. */
#include "advance/tables/shapes.h"
#include "advance/tables/tables.h"
#include "gba/processor.h"
#include "gba/sound/bank.h"

_Static_assert((int)ADV_TABLE_COUNT <= (int)GAME_MAX_TABLES, "a table map has room for every table");

enum { MAX_ANIM = ADV_SHAPE_MAX_ANIM, MAX_SONG = 1023 };

/* Shorthand for the rows. An offset that is not on record is 0. */
#define KNOWN(usa, europe) .known = { [ADV_LAYOUT_USA] = (usa), [ADV_LAYOUT_EUROPE] = (europe) }
#define AFTER(id, bytes) LIES_AFTER(ADV_TABLE_##id, bytes)
#define BEFORE(id, bytes) LIES_BEFORE(ADV_TABLE_##id, bytes)
#define NEAR(id) .near = NEAR_TABLE(ADV_TABLE_##id)
#define BYTES(a_line) .plain = { .width = 1, .columns = (a_line) }
#define HALFWORDS(a_line) .plain = { .width = 2, .columns = (a_line) }

static const struct table_row rows[ADV_TABLE_COUNT] = {
#define TABLE(id, text, bytes, entries, ...)                                                                 \
	{ .name = (text), .entry_size = (bytes), .count = (entries), __VA_ARGS__ },
#include "advance/tables/tables.def"
#undef TABLE
};

const struct table_rows adv_table_rows = { &gba_processor, rows, ADV_TABLE_COUNT };
