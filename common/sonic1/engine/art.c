/* The original's pattern load cues. Cards and results wait for this queue, so it is part of the rules. */
#include "sonic1/engine/art.h"

void s1_load_tiles(struct game_state *g, unsigned slot, unsigned first, unsigned count)
{
	for (unsigned i = 0; i < count; i++)
		g->video.tiles[(slot + i) % S1_TILE_SLOTS] = (uint16_t)(first + i);
}

void s1_clear_tiles(struct game_state *g, unsigned slot, unsigned count)
{
	memset(g->video.tiles + slot, 0, count * sizeof *g->video.tiles);
}

void s1_load_art_frame(struct game_state *g, const struct game_data *d, enum s1_asset art, unsigned slot,
                       unsigned tiles, unsigned frame)
{
	if (d->tile[art])
		s1_load_tiles(g, slot, d->tile[art] + frame * tiles, tiles);
}

void s1_load_sonic(struct game_state *g, const struct game_data *d, unsigned frame)
{
	enum { ROOM = TILES_POINTS - TILES_SONIC };
	int list = s1_word(d, TABLE_SONIC_TILES, (int)frame * 2);
	unsigned loaded = 0, runs = d->tile[ART_SONIC] ? s1_byte(d, TABLE_SONIC_TILES, list) : 0;
	for (int i = 0; i < (int)runs; i++) {
		unsigned run = (uint16_t)s1_word(d, TABLE_SONIC_TILES, list + 1 + 2 * i),
			 count = (run >> 12) + 1;
		count = count < ROOM - loaded ? count : ROOM - loaded;
		s1_load_tiles(g, TILES_SONIC + loaded, d->tile[ART_SONIC] + (run & 0xFFF), count);
		loaded += count;
	}
}

void s1_load_cue(struct game_state *g, const struct game_data *d, enum s1_cue_name cue)
{
	for (unsigned i = 0; i < d->cues[cue].count; i++) {
		const struct s1_art *art = &d->cues[cue].art[i];
		s1_load_tiles(g, art->slot, art->first, art->count);
	}
}

void s1_queue_art(struct game_state *g, const struct game_data *d, enum s1_cue_name cue)
{
	struct s1_art_queue *queue = &g->art_queue;
	for (unsigned i = 0; i < d->cues[cue].count && queue->count < S1_CUE_LENGTH; i++)
		queue->art[queue->count++] = d->cues[cue].art[i];
	/* The original repeats the last entry of a full queue for ever, and writes more over its camera. */
	if (queue->count == S1_CUE_LENGTH)
		g->end = S1_END_ART_QUEUE;
}

void s1_clear_art_queue(struct game_state *g)
{
	g->art_queue.count = 0;
	g->art_queue.begun = false;
}

void s1_decompress_art(struct game_state *g, unsigned tiles)
{
	struct s1_art_queue *queue = &g->art_queue;
	struct s1_art *art = &queue->art[0];
	if (!queue->begun)
		return;
	if (tiles > art->count)
		tiles = art->count;
	s1_load_tiles(g, art->slot, art->first, tiles);
	art->slot += tiles;
	art->first += tiles;
	art->count -= tiles;
	if (art->count)
		return;
	queue->count--;
	memmove(art, art + 1, queue->count * sizeof *art);
	queue->begun = false;
}
