/* The object slots: filling them, running them in order, and listing what they show. */
#include "sonic1/engine/object.h"

struct s1_object *s1_spawn_from(struct game_state *g, unsigned first, enum s1_kind kind, int x, int y)
{
	for (unsigned slot = first; slot < SLOT_COUNT; slot++) {
		struct s1_object *o = &g->objects[slot];
		if (o->kind)
			continue;
		o->kind = (uint8_t)kind;
		o->x = (int16_t)x;
		o->y = (int16_t)y;
		if (slot >= g->slots_reached)
			g->slots_reached = (uint8_t)(slot + 1);
		return o;
	}
	return NULL;
}

struct s1_object *s1_put(struct game_state *g, unsigned slot, enum s1_kind kind)
{
	slot %= SLOT_COUNT;
	g->objects[slot].kind = (uint8_t)kind;
	if (slot >= g->slots_reached)
		g->slots_reached = (uint8_t)(slot + 1);
	return &g->objects[slot];
}

struct s1_object *s1_find(struct game_state *g, unsigned first, enum s1_kind kind)
{
	for (unsigned slot = first; slot < S1_SEARCHED_SLOTS; slot++)
		if (g->objects[slot].kind == kind)
			return &g->objects[slot];
	return NULL;
}

void s1_add_part(struct game_state *g, struct s1_parts *parts, const struct s1_object *part)
{
	if (parts->count < S1_MAX_PARTS)
		parts->slot[parts->count++] = s1_slot(g, part);
}

void s1_delete_with_parts(struct game_state *g, struct s1_object *o, struct s1_parts parts)
{
	for (unsigned i = 0; i < parts.count && i < S1_MAX_PARTS; i++)
		s1_delete(&g->objects[parts.slot[i] % SLOT_COUNT]);
	s1_delete(o);
}

void s1_report_gap(struct game_state *g, unsigned kind, int x, int y)
{
	if (g->gaps_met[kind / 8] >> kind % 8 & 1 || g->gap_count == GAME_MAX_GAPS)
		return;
	g->gaps_met[kind / 8] |= 1 << kind % 8;
	g->gaps[g->gap_count++] = (struct s1_gap){ (uint16_t)kind, (int16_t)x, (int16_t)y };
}

void s1_run_unbuilt(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	(void)d;
	s1_report_gap(g, o->kind, o->x, o->y);
	s1_show_or_release(g, o);
}

void s1_run_objects(struct game_state *g, const struct game_data *d)
{
	unsigned frozen_from = s1_sonic(g)->phase >= SONIC_DYING ? SLOT_FIRST_FREE : SLOT_COUNT, slot = 0;
	for (struct s1_object *o = g->objects; slot < frozen_from && slot < g->slots_reached; slot++, o++) {
		if (!o->kind)
			continue;
		s1_behaviour *run = s1_behaviours[o->kind];
		(run ? run : s1_run_unbuilt)(g, d, o);
	}
	for (; slot < g->slots_reached; slot++)
		if (g->objects[slot].kind && s1_seen(&g->objects[slot]))
			s1_show(g, &g->objects[slot]);
	while (g->slots_reached > SLOT_FIRST_FREE && !g->objects[g->slots_reached - 1].kind)
		g->slots_reached--;
}

/* Without branches, which would often be guessed wrong. */
static inline bool in_view(const struct s1_object *o, int x, int y)
{
	int half_height = o->render & RENDER_TALL ? o->y_radius : 32;
	int margins = (x + o->half_width) | (MD_WIDTH - 1 - x + o->half_width) | (y + half_height) |
	              (MD_HEIGHT - 1 - y + half_height);
	return margins >= 0;
}

/* Marks it as seen or not. */
static inline struct s1_sprite sprite_of(struct s1_object *o, int camera_x, int camera_y)
{
	struct s1_sprite sprite = {
		0, 0, o->tile, o->mapping, o->frame, o->piece, o->render | RENDER_SEEN, 0
	};
	if (o->render & RENDER_IN_LEVEL) {
		sprite.x = (int16_t)(o->x - camera_x);
		sprite.y = (int16_t)(o->y - camera_y);
		sprite.render ^= in_view(o, sprite.x, sprite.y) ? 0 : RENDER_SEEN;
	} else {
		/* The original keeps a y on the screen where it keeps the fraction of an x in the act. */
		sprite.x = (int16_t)(o->x - S1_SCREEN_ORIGIN);
		sprite.y = (int16_t)((o->mapping ? o->y : o->x_fraction * 256) - S1_SCREEN_ORIGIN);
	}
	o->render = sprite.render;
	return sprite;
}

/* Most objects of a tall act are so far above or below the screen that no view shows any of them. */
static inline bool is_remote(const struct s1_object *o, int camera_y)
{
	enum { MARGIN = 256 };
	return (uint16_t)(o->y - camera_y + MARGIN) >= MD_HEIGHT + 2 * MARGIN &&
	       (o->render & (RENDER_IN_LEVEL | RENDER_SEEN)) == RENDER_IN_LEVEL;
}

void s1_list_sprites(struct game_state *g)
{
	int camera_x = g->stage.camera.view.x, camera_y = g->stage.camera.view.y;
	unsigned count = 0;
	for (unsigned depth = 0; depth < S1_DEPTHS; depth++) {
		const uint8_t *slot = g->queued[depth], *end = slot + g->queued_count[depth];
		for (; slot < end; slot++) {
			struct s1_object *o = &g->objects[*slot];
			if (is_remote(o, camera_y) || !o->kind)
				continue;
			struct s1_sprite sprite = sprite_of(o, camera_x, camera_y);
			if (count < S1_MAX_SPRITES)
				g->video.sprites[count++] = sprite;
		}
		g->queued_count[depth] = 0;
	}
	g->video.sprite_count = (uint8_t)count;
}

static bool make_placed(void *context, const struct classic_spawn *spawn, uint8_t memo)
{
	struct s1_object *o = s1_spawn(context, spawn->kind, spawn->x, spawn->y);
	if (!o)
		return false;
	o->render = o->status = spawn->flips;
	o->subtype = spawn->subtype;
	o->memo = memo;
	return true;
}

void s1_spawn_nearby(struct game_state *g, const struct game_data *d)
{
	classic_spawner_follow(&g->spawner, &s1_act(g, d)->spawns, g->stage.camera.view.x, make_placed, g);
}
