#include "classic/pack/shelf.h"

#include <stdlib.h>

struct run {
	struct classic_packer *p;
	struct classic_shelved *first, *end;
	size_t start, limit;
};

bool classic_move_list(struct classic_packer *p, const struct classic_shelved *item)
{
	size_t at;
	memcpy(p->scratch[0], item->mark.bytes, item->mark.len);
	memcpy(p->scratch[0] + item->mark.len, item->list.bytes, item->list.len);
	if (!classic_store(p, (struct slice){ p->scratch[0], item->mark.len + item->list.len }, &at))
		return false;
	put_be32(p->image.bytes + item->pointer, (uint32_t)(at + item->mark.len));
	return true;
}

static size_t even(size_t len)
{
	return len + len % 2;
}

static int by_place(const void *a, const void *b)
{
	const struct classic_shelved *first = a, *second = b;
	if (first->was_at != second->was_at)
		return first->was_at < second->was_at ? -1 : 1;
	return first->pointer < second->pointer ? -1 : first->pointer > second->pointer;
}

static size_t place_of(const struct run *run, const struct classic_shelved *item)
{
	return be32(run->p->image.bytes + item->pointer);
}

static bool is_there(const struct run *run, const struct classic_shelved *item)
{
	return place_of(run, item) >= run->start && place_of(run, item) < run->limit;
}

/* Several entries may have one list. The first of them stands for all. */
static bool owns_list(const struct run *run, const struct classic_shelved *item)
{
	for (const struct classic_shelved *other = run->first; other < item; other++)
		if (other->list.bytes == item->list.bytes && is_there(run, other))
			return false;
	return is_there(run, item);
}

/* Some events name a list in their code. */
static void follow(const struct run *run, const struct classic_shelved *item, size_t at)
{
	for (const struct classic_shelved *other = item; other < run->end; other++)
		if (other->list.bytes == item->list.bytes && is_there(run, other))
			put_be32(run->p->image.bytes + other->pointer, (uint32_t)at);
	if (at != item->was_at)
		classic_repoint_code(run->p, item->was_at, at);
}

/* Returns where they end. The end of one list of objects is the mark before the next. The run's first
 * list keeps the mark that it has, before the run. */
static size_t lay_out(const struct run *run, bool writes)
{
	size_t at = run->start;
	bool follows_mark = run->first->mark.len;
	for (const struct classic_shelved *item = run->first; item < run->end; item++) {
		if (!owns_list(run, item))
			continue;
		size_t mark = follows_mark ? 0 : item->mark.len;
		if (writes) {
			memcpy(run->p->image.bytes + at, item->mark.bytes, mark);
			memcpy(run->p->image.bytes + at + mark, item->list.bytes, item->list.len);
			follow(run, item, at + mark);
		}
		at += mark + even(item->list.len);
		follows_mark = item->mark.len;
	}
	return at;
}

/* Of those below `most` bytes. */
static const struct classic_shelved *next_to_leave(const struct run *run, size_t excess, size_t most)
{
	const struct classic_shelved *best = NULL;
	for (const struct classic_shelved *item = run->first; item < run->end; item++) {
		size_t len = item->list.len;
		if (len >= most || !owns_list(run, item))
			continue;
		if (!best || classic_leaves_sooner(len, best->list.len, excess))
			best = item;
	}
	return best;
}

static bool close_up(const struct run *run)
{
	for (size_t end, most = SIZE_MAX; (end = lay_out(run, false)) > run->limit;) {
		const struct classic_shelved *item = next_to_leave(run, end - run->limit, most);
		if (!item)
			return false;
		if (classic_move_list(run->p, item))
			follow(run, item, place_of(run, item));
		else
			most = item->list.len;
	}
	lay_out(run, true);
	return true;
}

bool classic_close_up_lists(struct classic_packer *p, struct classic_shelved *items, size_t count)
{
	const struct error no_room = *p->err;
	qsort(items, count, sizeof *items, by_place);
	for (struct classic_shelved *next = items; next < items + count;) {
		struct run run = { p, next, next, next->was_at, next->was_at };
		bool some_wait = false;
		for (; next < items + count && next->was_at <= run.limit + next->mark.len; run.end = ++next) {
			size_t end = even(next->was_at + next->was_len);
			run.limit = end > run.limit ? end : run.limit;
			some_wait |= next->is_waiting;
		}
		if (some_wait && !close_up(&run)) {
			*p->err = no_room;
			return false;
		}
	}
	return true;
}
