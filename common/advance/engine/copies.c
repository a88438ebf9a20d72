#include "advance/engine/copies.h"

#include <string.h>

#include "base/fixed.h"

enum { TILE_BYTES = 32 };

static struct adv_copy copy_of(unsigned first, uint32_t rom_offset, unsigned count)
{
	return (struct adv_copy){ rom_offset, (uint16_t)min32((int32_t)first, ADV_TILE_SLOTS),
		                  (uint16_t)min32((int32_t)count, ADV_TILE_SLOTS) };
}

static void make(struct adv_video *video, struct adv_copy copy)
{
	typedef uint32_t four_slots __attribute__((vector_size(4 * sizeof(uint32_t))));
	uint32_t *slot = video->tiles + copy.first,
		 *end = slot + min32(copy.count, ADV_TILE_SLOTS - copy.first);
	four_slots offsets = (four_slots){ 0, 1, 2, 3 } * TILE_BYTES + copy.rom_offset;
	for (; end - slot >= 4; slot += 4, offsets += 4 * TILE_BYTES)
		memcpy(slot, &offsets, sizeof offsets);
	for (uint32_t offset = offsets[0]; slot < end; offset += TILE_BYTES)
		*slot++ = offset;
	/* The console's memory repeats, so what does not fit goes on at the first slot. */
	for (unsigned i = ADV_TILE_SLOTS - copy.first; i > 0 && i < copy.count; i++)
		video->tiles[copy.first + i - ADV_TILE_SLOTS] = copy.rom_offset + i * TILE_BYTES;
}

void adv_copies_drop(struct adv_video *video)
{
	video->copies.count = 0;
	memset(video->copies.queued_at, 0, sizeof video->copies.queued_at);
	video->scenery.plane_tiles.queued = video->scenery.veil_tiles.queued = false;
}

static void make_turn(struct adv_tile_cycle *cycle)
{
	if (cycle->queued)
		cycle->frame = cycle->turn;
}

void adv_copies_flush(struct adv_video *video)
{
	const struct adv_copies *copies = &video->copies;
	if (copies->count == 0)
		return;
	for (unsigned i = 0; i < copies->count; i++)
		make(video, copies->queue[i]);
	make_turn(&video->scenery.plane_tiles);
	make_turn(&video->scenery.veil_tiles);
	adv_copies_drop(video);
}

/* QUIRK(full-queue-is-empty): the queue is a ring, so its 32nd copy makes it look empty. None of the 32 is
 * made, and their sprites show the tiles that were in their slots before. */
static void enqueue(struct adv_video *video, struct adv_copy copy)
{
	video->copies.queue[video->copies.count++] = copy;
	if (video->copies.count == ADV_MAX_COPIES)
		adv_copies_drop(video);
}

void adv_tiles_load(struct adv_video *video, unsigned first, uint32_t rom_offset, unsigned count)
{
	enqueue(video, copy_of(first, rom_offset, count));
}

void adv_tiles_load_turn(struct adv_video *video, struct adv_tile_cycle *cycle)
{
	cycle->queued = true;
	enqueue(video, (struct adv_copy){ 0 });
}

/* QUIRK(hud-loses-its-tiles): the queue holds records, not their contents. When a second screen rewinds the
 * pool in the same frame, its copies take the places of the first screen's, which are never made. */
void adv_tiles_load_pooled(struct adv_video *video, unsigned first, uint32_t rom_offset, unsigned count)
{
	struct adv_copies *copies = &video->copies;
	if (copies->next_record == ADV_POOL_RECORDS)
		return;
	uint8_t *queued_at = &copies->queued_at[copies->next_record++];
	if (*queued_at) {
		copies->queue[*queued_at - 1] = copy_of(first, rom_offset, count);
		count = 0; /* the record takes a second place, and is found spent there */
	} else {
		*queued_at = copies->count + 1;
	}
	enqueue(video, copy_of(first, rom_offset, count));
}

void adv_copies_rewind_pool(struct adv_video *video)
{
	video->copies.next_record = 0;
}
