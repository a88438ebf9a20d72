#include "advance/extract/studio.h"

#include <stdlib.h>
#include <string.h>

#include "advance/data/names.h"
#include "advance/draw/view.h"
#include "advance/engine/copies.h"
#include "advance/engine/registry.h"
#include "advance/engine/task.h"
#include "advance/stage/entity.h"

enum { REACH = 512 /* of a picture, each way from the screen's middle */ };
enum { SETTLING_FRAMES = 4, PATIENCE = 240, FAR_AWAY = 600, NEAR = 56, POST_FRAMES = STUDIO_FILM_FRAMES / 8 };

struct studio {
	struct extractor *x;
	struct game_data data;
	struct game_state empty, state;
	struct game_view view;
	const struct adv_entity *subject;
	unsigned frame;
	/* The kinds of the tasks that there were when the subject of a film was first seen. */
	uint16_t body[ADV_MAX_TASKS];
	size_t body_count;
};

static unsigned act_for(unsigned level)
{
	static const uint8_t hosts[ADV_LEVEL_COUNT - ADV_ACT_COUNT] = { ADV_ACT_1_2, ADV_ACT_2_1, ADV_ACT_3_1,
		                                                        ADV_ACT_6_2 };
	return level < ADV_ACT_COUNT ? level : hosts[level - ADV_ACT_COUNT];
}

/* The host's palette cycles then run on the guest's colours. */
static void lend_colours(struct adv_level *host, const struct adv_level *guest)
{
	struct adv_tilemap *to = &host->layer[ADV_LAYER_BACK];
	const struct adv_tilemap *from = &guest->layer[ADV_LAYER_BACK];
	to->palette = from->palette;
	to->first_colour = from->first_colour;
	to->colour_count = from->colour_count;
}

const struct game_state *studio_act(const struct studio *s)
{
	return &s->empty;
}

static void put_player(struct studio *s, int dx, int dy)
{
	struct adv_player *p = &s->state.player[0];
	*p = s->empty.player[0];
	p->x = q8_from_px(s->subject->x + dx);
	p->y = q8_from_px(s->subject->y + dy);
}

static void spawn(struct studio *s, enum adv_list list, const struct adv_entity *entity)
{
	struct game_state *g = &s->state;
	adv_copy(g, &s->empty);
	s->subject = entity;
	s->frame = 0;
	g->camera.x = g->video.scenery.x = (int16_t)(entity->x - GBA_WIDTH / 2);
	g->camera.y = g->video.scenery.y = (int16_t)(entity->y - GBA_HEIGHT / 2);
	s->view.picture.left = entity->x - REACH;
	s->view.picture.top = entity->y - REACH;
	put_player(s, -FAR_AWAY, 0);
	adv_spawn_entity(g, &s->data, list, entity);
	s->body_count = 0;
}

static bool has_tasks(const struct game_state *g)
{
	return g->tasks.slot[ADV_TASK_HEAD].next != ADV_TASK_TAIL;
}

/* With `only_marked`, just the tasks that would run in a pause. */
static void step(struct studio *s, bool only_marked)
{
	struct game_state *g = &s->state;
	adv_audio_begin_frame(&g->audio, &s->data.audio);
	adv_video_begin_frame(&g->video, false);
	adv_tasks_run(g, &s->data, only_marked);
	adv_copies_flush(&g->video);
	adv_video_end_frame(&g->video);
	g->frame++;
	g->stage.ticks++;
	g->stage.clock++;
	s->frame++;
}

/* A propeller loads no colours, and counts on a platform to have done so. */
static void take_platform_colours(struct studio *s, const struct adv_level *level)
{
	const struct adv_entities *list = &level->list[ADV_LIST_INTERACTABLES];
	for (const struct adv_entity *e = list->entity; e < list->entity + list->count; e++) {
		if (strcmp(adv_kind_name(ADV_LIST_INTERACTABLES, e->kind), "platform") != 0)
			continue;
		spawn(s, ADV_LIST_INTERACTABLES, e);
		step(s, false);
		memcpy(s->empty.video.sprite_colours, s->state.video.sprite_colours,
		       sizeof s->empty.video.sprite_colours);
		return;
	}
}

struct studio *studio_open(struct extractor *x, unsigned level)
{
	struct run_setup setup = { .level = (uint8_t)act_for(level), .lives = 1 };
	struct studio *s = x->game && adv_has_act(x->game, setup.level)
	                           ? extraction_allocate(&x->files, sizeof *s)
	                           : NULL;
	struct error unused;
	if (!s)
		return NULL;
	s->x = x;
	s->data = *x->game;
	s->view.data = &s->data;
	s->view.picture = (struct game_picture){ .width = 2 * REACH, .height = 2 * REACH };
	if (level >= ADV_ACT_COUNT)
		lend_colours(&s->data.level[setup.level], &x->level[level]);
	adv_start(&s->empty, &s->data, &setup, &unused);
	for (int i = 0; i < SETTLING_FRAMES; i++)
		adv_step(&s->empty, &s->data, 0);
	adv_tasks_remove_all(&s->empty);
	memset(s->empty.spawner.used, 0, sizeof s->empty.spawner.used);
	if (level >= ADV_ACT_COUNT)
		s->data.level[setup.level] = x->level[level];
	take_platform_colours(s, &s->data.level[setup.level]);
	return s;
}

/* The index of a piece's colour at a pixel of its box, or 0. */
static unsigned sample(const struct gba_sprite *piece, const struct gba_tiles *tiles, int x, int y)
{
	int u = piece->flip_x ? piece->width - 1 - x : x, v = piece->flip_y ? piece->height - 1 - y : y;
	if (piece->affine) {
		int dx = x - (piece->width << piece->doubled) / 2,
		    dy = y - (piece->height << piece->doubled) / 2;
		u = ((piece->matrix[0] * dx + piece->matrix[1] * dy) >> 8) + piece->width / 2;
		v = ((piece->matrix[2] * dx + piece->matrix[3] * dy) >> 8) + piece->height / 2;
	}
	if (u < 0 || u >= piece->width || v < 0 || v >= piece->height)
		return 0;
	uint32_t tile = tiles->offsets[(piece->tile + v / 8 * (piece->width / 8) + u / 8) % GBA_TILE_SLOTS];
	return tile ? adv_tile_pixel(tiles->bytes + tile, (unsigned)(v % 8 * 8 + u % 8), false) : 0;
}

static void note_origins(const struct cutout *c, const struct gba_sprite *piece,
                         const struct gba_tiles *tiles, const uint16_t *colours)
{
	const struct origin_map map = cutout_origins(c);
	int across = piece->width / 8, down = piece->height / 8;
	for (int i = 0; i < across * down && c->origin && !piece->affine && piece->mode != GBA_SPRITE_WINDOW;
	     i++) {
		uint32_t tile = tiles->offsets[(piece->tile + i) % GBA_TILE_SLOTS];
		int x = piece->x - c->left + 8 * (piece->flip_x ? across - 1 - i % across : i % across);
		int y = piece->y - c->top + 8 * (piece->flip_y ? down - 1 - i / across : i / across);
		if (tile)
			origins_draw_tile(&map, sheet_spot_at(x, y, piece->flip_x, piece->flip_y),
			                  tiles->bytes + tile, colours + (size_t)piece->palette * ADV_BANK,
			                  0);
	}
}

static void draw_piece(struct cutout *c, const struct gba_sprite *piece, const struct gba_tiles *tiles,
                       const uint16_t *colours)
{
	note_origins(c, piece, tiles, colours);
	for (int y = 0; y < piece->height << piece->doubled && piece->mode != GBA_SPRITE_WINDOW; y++) {
		uint16_t *row =
			c->pixels + (ptrdiff_t)(piece->y + y - c->top) * c->width + (piece->x - c->left);
		for (int x = 0; x < piece->width << piece->doubled; x++) {
			unsigned index = sample(piece, tiles, x, y);
			if (index)
				row[x] = colours[piece->palette * ADV_BANK + index] | CUTOUT_OPAQUE;
		}
	}
}

/* The Super Egg Robot's body is a turned background. */
static void draw_turned(struct cutout *c, const struct gba_affine *turned, const uint16_t *colours)
{
	const int16_t *m = turned->matrix;
	for (int y = c->top; y < c->top + c->height; y++) {
		for (int x = c->left; x < c->left + c->width; x++) {
			int u = (turned->x + m[0] * x + m[1] * y) >> 8,
			    v = (turned->y + m[2] * x + m[3] * y) >> 8;
			if (min32(u, v) < 0 || max32(u, v) >= turned->side ||
			    !turned->pixels[v * turned->side + u])
				continue;
			size_t at = (size_t)(y - c->top) * (size_t)c->width + (size_t)(x - c->left);
			c->pixels[at] = colours[turned->pixels[v * turned->side + u]] | CUTOUT_OPAQUE;
			if (c->origin)
				c->origin[at] = (struct origin){ 0 };
		}
	}
}

/* What the last step showed, anchored at the subject's place. */
static struct cutout photograph(struct studio *s)
{
	const struct adv_video *video = &s->state.video;
	struct gba_scene scene = { 0 };
	struct cutout c = { 0 };
	int left = INT_MAX, top = INT_MAX, right = INT_MIN, bottom = INT_MIN;
	adv_draw_sprites(&s->view, &s->state, &scene);
	for (const struct gba_sprite *piece = scene.sprites; piece < scene.sprites + scene.sprite_count;
	     piece++) {
		left = min32(left, piece->x);
		top = min32(top, piece->y);
		right = max32(right, piece->x + (piece->width << piece->doubled));
		bottom = max32(bottom, piece->y + (piece->height << piece->doubled));
	}
	const struct gba_background *body = &scene.backgrounds[2];
	if (scene.sprite_count > 0 && video->scenery.turned.picture) {
		adv_draw_backgrounds(&s->view, &s->state, &scene);
		left -= ADV_TURNED_SIDE / 2;
		top -= ADV_TURNED_SIDE / 2;
		right += ADV_TURNED_SIDE / 2;
		bottom += ADV_TURNED_SIDE / 2;
	}
	if (scene.sprite_count == 0 || right - left > 4 * REACH || bottom - top > 4 * REACH ||
	    !cutout_make(&c, &s->x->files, left, top, right, bottom))
		return (struct cutout){ 0 };
	for (size_t i = scene.sprite_count; i-- > 0;)
		if (body->affine && scene.sprites[i].priority > body->priority)
			draw_piece(&c, &scene.sprites[i], &scene.sprite_tiles, video->sprite_colours);
	if (body->affine)
		draw_turned(&c, body->affine, video->bg_colours);
	for (size_t i = scene.sprite_count; i-- > 0;)
		if (!body->affine || scene.sprites[i].priority <= body->priority)
			draw_piece(&c, &scene.sprites[i], &scene.sprite_tiles, video->sprite_colours);
	c.left -= REACH;
	c.top -= REACH;
	cutout_trim(&c);
	return c;
}

/* A player stands at each side of the subject in turn, and then twice as far off. */
static void walk_round(struct studio *s, unsigned post)
{
	static const int8_t posts[][2] = { { -1, 0 }, { 0, -1 }, { 1, 0 }, { 0, 1 } };
	int distance = NEAR * (int)(1 + post / COUNT_OF(posts));
	put_player(s, distance * posts[post % COUNT_OF(posts)][0],
	           distance * posts[post % COUNT_OF(posts)][1]);
}

/* The enemies and bosses that first show only a part of themselves, or more than themselves. */
static const struct poses {
	const char *name;
	uint16_t frame[STUDIO_POSES]; /* from its spawning; 0 for none */
	uint16_t on_map;              /* the frame of its portrait, if that is no pose */
	bool alone;                   /* the other tasks that it starts are its surroundings */
	bool sleeps;                  /* until the act's warning ends */
} poses[] = {
	{ "wamu", .frame = { 48 } },
	{ "mole", .on_map = 90 },
	{ "drisame", .on_map = 1, .alone = true },
	{ "egg-hammer-tank", .frame = { 161, 241 } },
	{ "egg-press", .frame = { 201 } },
	{ "egg-ball", .frame = { 241 }, .alone = true },
	{ "egg-spider", .frame = { 441 } },
	{ "egg-snake", .frame = { 81 } },
	{ "egg-wrecker", .frame = { 281, 241 } },
	{ "egg-x", .frame = { 321, 161 } },
	{ "super-egg-robot", .frame = { 201, 161 }, .sleeps = true },
};

static const struct poses *poses_of(const struct adv_entity *enemy)
{
	static const struct poses none;
	for (const struct poses *row = poses; row < poses + COUNT_OF(poses); row++)
		if (strcmp(row->name, adv_kind_name(ADV_LIST_ENEMIES, enemy->kind)) == 0)
			return row;
	return &none;
}

static void reach_frame(struct studio *s, const struct adv_entity *enemy, unsigned frame)
{
	const struct poses *row = poses_of(enemy);
	struct game_state *g = &s->state;
	struct adv_task *slot = g->tasks.slot;
	spawn(s, ADV_LIST_ENEMIES, enemy);
	/* Some bosses wait for the camera to come down into the arena. */
	if (enemy->kind >= STUDIO_FIRST_BOSS)
		g->camera.y = g->video.scenery.y = (int16_t)enemy->y;
	if (row->sleeps)
		g->boss.robot.awake = true;
	for (unsigned at = slot[ADV_TASK_HEAD].next; row->alone && at != ADV_TASK_TAIL; at = slot[at].next)
		if (adv_task_kind(&slot[at]) != adv_placed_kind(ADV_LIST_ENEMIES, enemy->kind))
			adv_task_remove(g, &slot[at]);
	while (s->frame < frame && has_tasks(g))
		step(s, false);
}

/* Empty for frame 0. */
static struct cutout photograph_at(struct studio *s, const struct adv_entity *enemy, unsigned frame)
{
	if (!frame)
		return (struct cutout){ 0 };
	reach_frame(s, enemy, frame);
	return photograph(s);
}

struct cutout studio_pose(struct studio *s, const struct adv_entity *enemy, unsigned pose)
{
	return photograph_at(s, enemy, poses_of(enemy)->frame[pose]);
}

/* Of the first sprite that the last step showed, or 0. */
static int height_shown(const struct studio *s)
{
	return s->state.video.shown_count ? s->state.video.shown[0].y : 0;
}

/* One that walks is at its place in its first frame and at a tile's edge in its second. Then it sinks to the
 * floor by a tile a frame. */
static struct cutout photograph_settled(struct studio *s, const struct adv_entity *enemy)
{
	enum { TILE = 8 };
	int before;
	reach_frame(s, enemy, 2);
	do {
		before = height_shown(s);
		step(s, false);
	} while (height_shown(s) - before == TILE && s->frame < PATIENCE);
	return photograph(s);
}

static struct cutout photograph_enemy(struct studio *s, const struct adv_entity *enemy)
{
	const struct poses *row = poses_of(enemy);
	unsigned frame = row->on_map ? row->on_map : row->frame[0];
	return frame || enemy->kind >= STUDIO_FIRST_BOSS ? photograph_at(s, enemy, frame)
	                                                 : photograph_settled(s, enemy);
}

struct cutout studio_portrait(struct studio *s, enum adv_list list, const struct adv_entity *entity)
{
	struct cutout c = list == ADV_LIST_ENEMIES ? photograph_enemy(s, entity) : (struct cutout){ 0 };
	spawn(s, list, entity);
	while (!c.pixels && s->frame < PATIENCE && has_tasks(&s->state)) {
		/* Some enemies hide until a player comes near. */
		if (list == ADV_LIST_ENEMIES && s->frame > 0)
			walk_round(s, 4 * s->frame / PATIENCE);
		step(s, false);
		c = photograph(s);
	}
	return c;
}

void studio_begin_film(struct studio *s, const struct adv_entity *enemy)
{
	reach_frame(s, enemy, poses_of(enemy)->frame[0]);
}

static bool is_body(const struct studio *s, const struct adv_task *t)
{
	for (size_t i = 0; i < s->body_count; i++)
		if (s->body[i] == t->kind)
			return true;
	return s->body_count == 0;
}

struct cutout studio_next_frame(struct studio *s)
{
	struct game_state *g = &s->state;
	struct adv_task *slot = g->tasks.slot;
	if (s->frame >= POST_FRAMES)
		walk_round(s, s->frame / POST_FRAMES - 1);
	/* What it throws is kept from running, and so from being shown. */
	for (unsigned at = slot[ADV_TASK_HEAD].next; at != ADV_TASK_TAIL; at = slot[at].next) {
		slot[at].runs_paused = true;
		if (!is_body(s, &slot[at]))
			adv_task_remove(g, &slot[at]);
	}
	step(s, true);

	struct cutout c = photograph(s);
	if (!c.pixels)
		return c;
	if (s->body_count == 0)
		for (unsigned at = slot[ADV_TASK_HEAD].next; at != ADV_TASK_TAIL; at = slot[at].next)
			s->body[s->body_count++] = slot[at].kind;
	c.left -= g->camera.x + g->video.shown[0].x - s->subject->x;
	c.top -= g->camera.y + g->video.shown[0].y - s->subject->y;
	return c;
}
