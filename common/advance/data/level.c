#include "advance/data/level.h"

#include "advance/data/names.h"
#include "advance/data/reach.h"

static bool check_size(const struct adv_collision *c, struct error *err)
{
	if (!c->width || !c->height || c->width > ADV_MAX_LEVEL_PX || c->height > ADV_MAX_LEVEL_PX ||
	    c->width > c->map_width * ADV_METATILE_PX || c->height > c->map_height * ADV_METATILE_PX ||
	    (c->map_width - 1) * ADV_METATILE_PX > ADV_MAX_LEVEL_PX ||
	    (c->map_height - 1) * ADV_METATILE_PX > ADV_MAX_LEVEL_PX)
		return error_set(err, "a size of %u x %u pixels in %u x %u metatiles is out of range",
		                 c->width, c->height, c->map_width, c->map_height);
	return true;
}

static bool load_collision(struct adv_collision *c, const struct rom *rom, struct error *err)
{
	const uint8_t *header = rom->bytes + c->at;
	c->map_width = le16(header + 24);
	c->map_height = le16(header + 26);
	c->width = le16(header + 28);
	c->height = le16(header + 30);
	if (!check_size(c, err))
		return false;
	size_t count = (size_t)c->map_width * c->map_height;
	for (size_t layer = 0; layer < 2; layer++) {
		if (!adv_reach(rom, "map", c->at + 12 + 4 * layer, count, &c->map[layer], err))
			return false;
		uint32_t used = adv_metatiles_used(c->map[layer], count);
		if (used > c->metatile_count)
			c->metatile_count = used;
	}
	return adv_reach(rom, "heights", c->at, (size_t)8 * ADV_MAX_TILES, &c->heights, err) &&
	       adv_reach(rom, "angles", c->at + 4, ADV_MAX_TILES, &c->angles, err) &&
	       adv_reach(rom, "metatiles", c->at + 8, (size_t)c->metatile_count * 2 * ADV_METATILE_CELLS,
	                 &c->metatiles, err) &&
	       adv_reach(rom, "flags", c->at + 20, ADV_MAX_TILES / 4, &c->flags, err);
}

static void load_veil(struct adv_level *level, const struct rom *rom, const struct table_map *tables,
                      unsigned number)
{
	enum { ICE_MOUNTAIN = 3, ANGEL_ISLAND = 4, SNOW = 71, CLOUDS = 72 };
	unsigned zone = number / 2;
	struct error ignored;
	if ((zone == ICE_MOUNTAIN || zone == ANGEL_ISLAND) &&
	    !adv_tilemap_load(&level->veil, rom, tables, zone == ICE_MOUNTAIN ? SNOW : CLOUDS, &ignored))
		level->veil = (struct adv_tilemap){ 0 };
}

static bool load_parts(struct adv_level *level, const struct rom *rom, const struct table_map *tables,
                       unsigned number, struct error *err)
{
	if (adv_level_is_blank(rom, tables, number))
		return error_set(err, "not in this ROM");
	if (!adv_reach_entry(rom, tables, ADV_TABLE_COLLISION, number, ADV_COLLISION_HEADER,
	                     &level->collision.at, err))
		return false;
	if (!load_collision(&level->collision, rom, err))
		return error_prefix(err, "collision");
	for (unsigned i = 0; i < ADV_LAYER_COUNT; i++)
		if (!adv_tilemap_load(&level->layer[i], rom, tables, number * ADV_LAYER_COUNT + i, err))
			return false;
	for (enum adv_list i = 0; i < ADV_LIST_COUNT; i++)
		if (!adv_entities_load(&level->list[i], rom, tables, i, number, err))
			return false;
	load_veil(level, rom, tables, number);
	struct slice starts;
	if (!adv_table_bytes(tables, rom, ADV_TABLE_STARTS, 4 * ((size_t)number + 1), &starts, err))
		return false;
	level->start_x = (int16_t)le16(starts.bytes + starts.len - 4);
	level->start_y = (int16_t)le16(starts.bytes + starts.len - 2);
	return true;
}

bool adv_level_load(struct adv_level *level, const struct rom *rom, const struct table_map *tables,
                    unsigned number, struct error *err)
{
	*level = (struct adv_level){ 0 };
	if (load_parts(level, rom, tables, number, err))
		return true;
	adv_level_free(level);
	return error_prefix(err, "act %s", adv_level_act(number));
}

void adv_level_free(struct adv_level *level)
{
	for (int i = 0; i < ADV_LIST_COUNT; i++)
		adv_entities_free(&level->list[i]);
	*level = (struct adv_level){ 0 };
}

bool adv_level_is_blank(const struct rom *rom, const struct table_map *tables, unsigned number)
{
	return adv_entry_is_blank(rom, tables, ADV_TABLE_COLLISION, number);
}

struct adv_tilemap adv_level_planes(const struct adv_level *level)
{
	struct adv_tilemap planes = level->layer[ADV_LAYER_FRONT];
	const struct adv_tilemap *back = &level->layer[ADV_LAYER_BACK];
	if (back->cells == planes.cells && back->metatile_count > planes.metatile_count)
		planes.metatile_count = back->metatile_count;
	return planes;
}
