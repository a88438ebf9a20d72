/* Every sprite has the same two frames. Frame 0 is a red tile with a green dot in its top left corner, and
 * frame 1 is that tile mirrored above a white one. The act's spring shows them; it makes a part that shows
 * them in the palette's line 3, which is black, and one whose tiles are nowhere. */
#include "cart.h"
#include "sonic1/sprites/list.h"
#include "sonic2/sprites/list.h"
#include "sonic2/tables/tables.h"
#include "sonic3/sprites/list.h"
#include "sonic3/tables/tables.h"

enum { GREEN = 1, RED = 2, LINE_2 = 0x4000, LINE_3 = 0x6000, FIRST_TILE = 0x523, NO_TILE = 0x700 };
enum { SIDEWAYS_TILE = 0x533 }; /* Sonic 1 has other frames than these two for a spring with this tile */
enum { KIND_SPRING = 0x41, KIND_SONIC3_SPRING = 7, RTS = 0x4E75, JSR = 0x4EB9, LEA_A1 = 0x43F9 };

#define ADDRESS(at) (uint16_t)((at) >> 16), (uint16_t)(at)

static uint8_t tiles[2][MD_TILE_BYTES];

static bool is_sonic3(const struct cart *c)
{
	return c->game->generation == CLASSIC_SONIC3;
}

/* Words in the game's form of a list of pieces, each at x -4. */
static size_t add_frame(struct cart *c, size_t pieces, uint16_t line, uint16_t flip)
{
	uint16_t first = line | flip;
	if (c->game->generation == CLASSIC_SONIC1) {
		const uint8_t list[] = { (uint8_t)pieces, 0xF8, 0,   first >> 8, 0, 0xFC, 0, 0,
			                 line >> 8,       1,    0xFC };
		return cart_bytes(c, list, 1 + 5 * pieces);
	}
	size_t at = CART_WORDS(c, (uint16_t)pieces);
	for (size_t i = 0; i < pieces; i++) {
		CART_WORDS(c, i ? 0 : 0xF800, i ? line | 1 : first);
		if (!is_sonic3(c))
			CART_WORDS(c, 0x1234); /* for two players */
		CART_WORDS(c, 0xFFFC);
	}
	return at;
}

static void link_entry(struct cart *c, size_t table, size_t index, size_t target)
{
	put_be16(c->bytes + table + 2 * index, (uint16_t)(target - table));
}

/* Each of these completes the table at `table`, which is what is added next. */
static void add_mappings(struct cart *c, size_t table, uint16_t line)
{
	cart_reserve(c, 4);
	link_entry(c, table, 0, add_frame(c, 1, line, 0));
	link_entry(c, table, 1, add_frame(c, 2, line, MD_CELL_FLIP_X));
}

/* The character's tiles are stored in the other order. */
static void add_cues(struct cart *c, size_t table)
{
	static const uint8_t cue[] = { 0, 2, 0, 1, 0, 0 };
	size_t skip = c->game->generation == CLASSIC_SONIC1;
	cart_reserve(c, 4);
	size_t at = cart_bytes(c, cue + skip, sizeof cue - skip);
	link_entry(c, table, 0, at);
	link_entry(c, table, 1, at);
}

static void add_scripts(struct cart *c, size_t table)
{
	cart_reserve(c, 6);
	link_entry(c, table, 0, cart_bytes(c, (uint8_t[]){ 0xFF, 0, 1, 0xFF }, 4));
	link_entry(c, table, 1, cart_bytes(c, (uint8_t[]){ 2, 0, 1, 1, 0xFE, 2 }, 6));
	link_entry(c, table, 2, cart_bytes(c, (uint8_t[]){ 59, 1, 0xFD, 0 }, 4));
}

/* Characters share some tables. False if this one is there already, or no code leads to it. */
static bool begin_table(struct cart *c, unsigned id)
{
	if (!id || c->table[id] || !c->game->rows.row[id].lead[0].pattern)
		return false;
	cart_lead(c, id);
	return true;
}

static void add_character(struct cart *c, const struct sprite_character *who)
{
	if (begin_table(c, who->mappings))
		add_mappings(c, c->end, LINE_2);
	if (begin_table(c, who->cues))
		add_cues(c, c->end);
	if (begin_table(c, who->scripts))
		add_scripts(c, c->end);
	if (begin_table(c, who->tiles)) {
		cart_bytes(c, tiles[1], MD_TILE_BYTES);
		cart_bytes(c, tiles[0], MD_TILE_BYTES);
	}
	if (begin_table(c, who->cycle))
		cart_reserve(c, 128);
}

/* The routines that objects call, each cut down to what tells it apart. */
struct library {
	size_t animate, load_cue, set_up, allocate;
};

static struct library add_library(struct cart *c)
{
	uint16_t mappings = is_sonic3(c) ? 0x0C : 4;
	uint16_t art = is_sonic3(c) ? 0x0A : 2;
	struct library l;
	l.animate = CART_WORDS(c, 0xD2F1, 0, 0x1151, 0x1E, RTS); /* adda.w (a1,d0),a1; move.b (a1),timer */
	l.load_cue = CART_WORDS(c, 0x45F8, 0xF680, RTS);         /* lea queue,a2 */
	l.set_up = CART_WORDS(c, 0x2159, mappings, 0x3159, art, RTS); /* both from (a1)+ */
	l.allocate = CART_WORDS(c, 0x3278, 0xF700, RTS);              /* movea.w unknown,a1 */
	return l;
}

static void add_part(struct cart *c, const struct library *l, size_t mappings, uint16_t art)
{
	CART_WORDS(c, JSR, ADDRESS(l->allocate));
	CART_WORDS(c, 0x237C, ADDRESS(mappings), is_sonic3(c) ? 0x0C : 4); /* move.l #n,mappings(a1) */
	CART_WORDS(c, 0x337C, art, is_sonic3(c) ? 0x0A : 2);               /* move.w #n,art(a1) */
	CART_WORDS(c, 0x1340, is_sonic3(c) ? 0x22 : 0x1A);                 /* move.b d0,frame(a1) */
}

/* Its first routine picks its look from a table by its subtype, which is 2; its second plays scripts. */
static size_t add_spring(struct cart *c)
{
	struct library l = add_library(c);
	size_t mappings = c->end;
	add_mappings(c, mappings, 0);
	size_t scripts = c->end;
	add_scripts(c, scripts);
	size_t art = cart_encode(c, nemesis_encode, tiles, sizeof tiles);
	size_t cue = CART_WORDS(c, 0, ADDRESS(art), FIRST_TILE * MD_TILE_BYTES);
	size_t looks = CART_WORDS(c, ADDRESS(mappings), 0, 0, ADDRESS(mappings), LINE_2 | FIRST_TILE);

	/* moveq #0,d0; move.b routine(a0),d0; move.w table(pc,d0),d1; jmp table(pc,d1) */
	size_t code = CART_WORDS(c, 0x7000, 0x1028, is_sonic3(c) ? 5 : 0x24, 0x323B, 6, 0x4EFB, 0x1002);
	size_t table = cart_reserve(c, 4);
	link_entry(c, table, 0, CART_WORDS(c, LEA_A1, ADDRESS(cue), JSR, ADDRESS(l.load_cue)));
	CART_WORDS(c, 0x7200, 0x1228, is_sonic3(c) ? 0x2C : 0x28, 0xE549); /* d1 is 4 times the subtype */
	CART_WORDS(c, LEA_A1, ADDRESS(looks), 0xD2C1, JSR, ADDRESS(l.set_up));
	add_part(c, &l, mappings, LINE_3 | FIRST_TILE);
	add_part(c, &l, mappings, NO_TILE);
	add_part(c, &l, mappings, SIDEWAYS_TILE);
	CART_WORDS(c, 0x4A38, 0xF700, 0x66FA, RTS); /* a loop on an unknown flag */
	link_entry(c, table, 1, CART_WORDS(c, LEA_A1, ADDRESS(scripts), JSR, ADDRESS(l.animate), RTS));
	return code;
}

/* Sonic 2's special stages have a ring and an emerald in the palette's line 2, and a bomb in line 3. The last
 * stage asks for 12 rings alone and 34 with Tails. */
static void add_pipe_objects(struct cart *c)
{
	enum { EMERALD = 0x59, RING = 0x60, BOMB, CUE = 60, LAST_STAGE = 6 };
	static const uint16_t looks[][2] = { { EMERALD, LINE_2 }, { RING, LINE_2 }, { BOMB, LINE_3 } };
	size_t mappings = c->end;
	add_mappings(c, mappings, 0);
	size_t art = cart_encode(c, nemesis_encode, tiles, sizeof tiles);
	link_entry(c, c->table[CLASSIC_TABLE_LOADCUES], CUE,
	           CART_WORDS(c, 0, ADDRESS(art), FIRST_TILE * MD_TILE_BYTES));
	for (size_t i = 0; i < COUNT_OF(looks); i++)
		put_be32(c->bytes + c->table[CLASSIC_TABLE_OBJECTCODE] + 4 * (size_t)(looks[i][0] - 1),
		         (uint32_t)CART_WORDS(c, 0x217C, ADDRESS(mappings), 4, 0x317C,
		                              looks[i][1] | FIRST_TILE, 2, RTS));
	c->bytes[cart_table(c, S2_TABLE_LONEQUOTAS) + (size_t)4 * LAST_STAGE] = 12;
	c->bytes[cart_table(c, S2_TABLE_PAIRQUOTAS) + (size_t)4 * LAST_STAGE] = 34;
}

/* The slot machine's maze has one of the act's tiles in the first square of its second row. */
static void add_maze(struct cart *c)
{
	enum { START_SIZE = 4, SIDE = 32, GREEN_TILE = 1 };
	size_t mappings = cart_bytes(c, (uint8_t[]){ 0, 2, 1, 0xF8, 0, 0, 0, 0xFC }, 8);
	c->bytes[cart_table(c, S3_TABLE_MAZELAYOUT) + START_SIZE + SIDE] = 1;
	cart_table(c, S3_TABLE_MAZEBLOCKS);
	cart_fill_pointer(c, S3_TABLE_MAZEBLOCKS, 0, mappings);
	cart_fill_word(c, S3_TABLE_MAZEBLOCKS, 4, LINE_2 | GREEN_TILE);
}

/* Every sphere of Sonic 3's special stages shows frame 1. The floor is green and black, and in Sonic &
 * Knuckles' stages blue and black. */
static void add_spheres(struct cart *c)
{
	enum { SPHERE_TILE = 0x680, LATER_FLOORS = 0x130 };
	static const uint16_t floors[LATER_FLOORS] = { 0x00E0, [LATER_FLOORS / 2] = 0x0E00 };
	size_t mappings = c->end;
	add_mappings(c, mappings, 0);
	cart_lead(c, S3_TABLE_SPHERETILES);
	cart_encode(c, nemesis_encode, tiles, sizeof tiles);
	cart_lead(c, S3_TABLE_STAGERINGTILES);
	cart_encode(c, nemesis_encode, tiles, sizeof tiles);
	cart_table(c, S3_TABLE_SPHERELOOKS);
	cart_fill_pointer(c, S3_TABLE_SPHERELOOKS, 0, mappings);
	cart_fill_word(c, S3_TABLE_SPHERELOOKS, 4, SPHERE_TILE);
	cart_table(c, S3_TABLE_FLOORCOLOURS);
	cart_fill_pointer(c, S3_TABLE_FLOORCOLOURS, 4, cart_words(c, floors, COUNT_OF(floors)));
	put_be16(c->bytes + cart_table(c, S3_TABLE_STARCOLOURS) + (size_t)2 * RED, 0x000E);
}

void cart_add_sprites(struct cart *c)
{
	static const struct sprite_list *const lists[] = { NULL, &s1_sprites, &s2_sprites, &s3_sprites };
	const struct sprite_list *list = lists[c->game->generation];
	memset(tiles[0], RED * 0x11, MD_TILE_BYTES);
	tiles[0][0] = GREEN << 4 | RED;
	memset(tiles[1], 0x33, MD_TILE_BYTES);
	for (size_t i = 0; i < list->characters; i++)
		add_character(c, &list->character[i]);
	const unsigned art_lists[] = { list->animal_art, list->enemy_art };
	for (size_t i = 0; i < COUNT_OF(art_lists); i++) {
		if (art_lists[i]) {
			cart_table(c, art_lists[i]);
			cart_fill_offset(c, art_lists[i], 0, CART_WORDS(c, UINT16_MAX));
		}
	}
	for (size_t i = 0; i < list->extras; i++)
		if (list->extra[i].tiles)
			cart_table(c, list->extra[i].tiles);
	if (c->game->generation == CLASSIC_SONIC2)
		add_pipe_objects(c);
	if (is_sonic3(c))
		add_spheres(c);
	size_t kind = is_sonic3(c) ? KIND_SONIC3_SPRING : KIND_SPRING;
	size_t code = add_spring(c);
	put_be32(c->bytes + c->table[CLASSIC_TABLE_OBJECTCODE] + 4 * (kind - list->first_kind),
	         (uint32_t)code);
	if (classic_is_knuckles(&(struct rom){ c->bytes, CART_SIZE })) {
		put_be32(c->bytes + cart_table(c, S3_TABLE_LATEOBJECTCODE) + 4 * kind, (uint32_t)code);
		add_maze(c);
	}
}
