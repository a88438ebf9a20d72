/* Makes room for a zone's grown stream in a ROM that cannot grow. The zones' streams lie in runs, each right
 * after the one before. A small one leaves its run for the ROM's padding, and the others slide into the gap.
 */
#include <stdlib.h>

#include "classic/level/loader.h"
#include "classic/pack/packer.h"
#include "md/codec/codec.h"

enum { MOST_STREAMS = 512, STREAM_GRAIN = 16 /* the original pads each to a multiple of this */ };

struct stream {
	size_t was_at, was_len, at;
	struct slice bytes; /* none once it has left its run */
	const struct classic_changed_piece *waiting;
	bool was_offered; /* to the padding */
};

struct slider {
	struct classic_packer *p;
	struct classic_level level;
	struct stream stream[MOST_STREAMS];
	size_t count;
};

static void add_stream(struct slider *s, size_t at, size_t len)
{
	for (size_t i = 0; i < s->count; i++)
		if (s->stream[i].was_at == at)
			return;
	if (s->count < MOST_STREAMS)
		s->stream[s->count++] =
			(struct stream){ at, len, at, .bytes = { s->p->base.rom->bytes + at, len } };
}

/* Tiles that only an event loads, such as Angel Island's flames. */
static void add_followers(struct slider *s, size_t end)
{
	struct classic_packer *p = s->p;
	struct decoded got;
	struct error other;
	for (size_t at; (at = classic_first_loaded(p, end, end + STREAM_GRAIN)); end = at + got.used) {
		if (!md_decode_at(kosinski_moduled_decode, p->base.rom, "tiles", at, p->scratch[0],
		                  sizeof p->scratch[0], &got, &other) ||
		    !got.len || got.len != be16(p->base.rom->bytes + at))
			return;
		add_stream(s, at, got.used);
	}
}

static int by_place(const void *a, const void *b)
{
	const struct stream *first = a, *second = b;
	return (first->was_at > second->was_at) - (first->was_at < second->was_at);
}

static bool ends_run(const struct slider *s, size_t i)
{
	return i + 1 == s->count ||
	       s->stream[i + 1].was_at - (s->stream[i].was_at + s->stream[i].was_len) > STREAM_GRAIN;
}

static void find_streams(struct slider *s)
{
	const struct classic_assets *game = s->p->game->assets;
	for (const struct classic_act *act = game->acts; act < game->acts + game->act_count; act++) {
		struct error absent;
		if (act->place.zone == CLASSIC_SPECIAL ||
		    !game->load(&s->level, s->p->base.rom, s->p->base.tables, act->place, &absent))
			continue;
		for (size_t i = 0; i < s->level.part_count; i++)
			if (s->level.parts[i].form != CLASSIC_PLAIN)
				add_stream(s, s->level.parts[i].at, s->level.parts[i].len);
	}
	qsort(s->stream, s->count, sizeof *s->stream, by_place);
	for (size_t i = 0, of_acts = s->count; i < of_acts; i++)
		if (ends_run(s, i))
			add_followers(s, s->stream[i].was_at + s->stream[i].was_len);
	qsort(s->stream, s->count, sizeof *s->stream, by_place);
}

static void take_change(struct slider *s, const struct classic_changed_piece *piece)
{
	for (struct stream *t = s->stream; t < s->stream + s->count; t++) {
		if (t->was_at != piece->part.at)
			continue;
		t->bytes = (struct slice){ piece->packed.bytes,
			                   piece->place == PIECE_MOVED ? 0 : piece->packed.len };
		t->waiting = piece->place == PIECE_WAITING ? piece : NULL;
	}
}

static size_t even_len(const struct stream *t)
{
	return t->bytes.len + t->bytes.len % 2;
}

static struct stream *next_to_leave(struct stream *first, const struct stream *end, size_t excess)
{
	struct stream *best = NULL;
	for (struct stream *t = first; t < end; t++) {
		if (t->was_offered || !t->bytes.len)
			continue;
		if (!best || classic_leaves_sooner(t->bytes.len, best->bytes.len, excess))
			best = t;
	}
	return best;
}

/* Returns how many bytes are still too many. */
static size_t thin_out(struct classic_packer *p, struct stream *first, const struct stream *end, size_t room)
{
	size_t len = 0, at;
	for (const struct stream *t = first; t < end; t++)
		len += even_len(t);
	for (struct stream *t; len > room && (t = next_to_leave(first, end, len - room));) {
		t->was_offered = true;
		if (!classic_store(p, t->bytes, &at))
			continue;
		classic_repoint(p, t->was_at, at);
		len -= even_len(t);
		t->bytes.len = 0;
	}
	return len > room ? len - room : 0;
}

/* Each is pushed on as far as those before it need, and then back as far as those after it do. */
static bool slide_run(struct classic_packer *p, struct stream *first, struct stream *end)
{
	const struct stream *grown = first;
	while (grown < end && !grown->waiting)
		grown++;
	if (grown == end)
		return true;
	size_t next = first->was_at, limit = (end[-1].was_at + end[-1].was_len) & ~(size_t)1;
	size_t len = grown->bytes.len, excess = thin_out(p, first, end, limit - next);
	if (excess)
		return error_set(p->err,
		                 "the %s at 0x%06zX: they compress to %zu bytes, which is %zu more than fit; "
		                 "the ROM has no "
		                 "padding that large left, and cannot grow",
		                 classic_role_name(grown->waiting->part.role), grown->was_at, len, excess);
	for (struct stream *t = first; t < end; t++) {
		t->at = t->bytes.len && t->at > next ? t->at : next;
		next = t->at + even_len(t);
	}
	for (struct stream *t = end; t-- > first;) {
		limit = t->at + even_len(t) > limit ? limit - even_len(t) : t->at;
		if (!t->bytes.len)
			continue;
		memcpy(p->image.bytes + limit, t->bytes.bytes, t->bytes.len);
		if (limit != t->was_at)
			classic_repoint(p, t->was_at, limit);
	}
	return true;
}

bool classic_slide_streams(struct classic_packer *p)
{
	struct slider *s = calloc(1, sizeof *s);
	if (!s)
		return error_from_errno(p->err);
	s->p = p;
	find_streams(s);
	for (size_t i = 0; i < p->piece_count; i++)
		take_change(s, p->pieces[i]);
	bool ok = true;
	for (size_t first = 0, i = 0; ok && i < s->count; i++) {
		if (!ends_run(s, i))
			continue;
		ok = slide_run(p, s->stream + first, s->stream + i + 1);
		first = i + 1;
	}
	free(s);
	return ok;
}
