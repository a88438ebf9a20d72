#include "nds/sound/survey.h"

#include "nds/sound/player.h"

static uint32_t later(uint32_t a, uint32_t b)
{
	return a > b ? a : b;
}

static bool is_endless(const struct sdat_voice *v)
{
	const struct spu_wave *wave = &v->instrument.wave;
	return v->ticks_left == SDAT_HELD && v->phase != SDAT_RELEASE &&
	       (wave->loops || wave->format >= SPU_SQUARE);
}

/* An effect that lasts until the game stops it is a track that waits for a note with no end. */
static bool waits_for_ever(const struct sseq_player *p, const struct sseq_track *t)
{
	for (unsigned i = 0; i < t->voice_count && t->hears_out; i++)
		if (is_endless(&p->voice[t->voices[i]]))
			return true;
	return t->rest < 0;
}

/* Of the tracks that move on. */
struct progress {
	bool runs, moves;
	struct sseq_loop slowest;
};

static struct progress progress_of(const struct sseq_player *p)
{
	struct progress all = { .slowest.count = UINT32_MAX };
	for (const struct sseq_track *t = p->track; t < p->track + SSEQ_TRACKS_MAX; t++) {
		all.runs |= t->life == SSEQ_RUNNING;
		if (t->life != SSEQ_RUNNING || waits_for_ever(p, t) || p->tempo == 0)
			continue;
		all.moves = true;
		all.slowest.count = t->loop.count < all.slowest.count ? t->loop.count : all.slowest.count;
		for (size_t i = 0; i < COUNT_OF(t->loop.frame); i++)
			all.slowest.frame[i] = later(all.slowest.frame[i], t->loop.frame[i]);
	}
	return all;
}

static bool is_silent(const struct sseq_player *p)
{
	for (int i = 0; i < SPU_CHANNELS; i++)
		if (p->voice[i].sounds || p->channel[i].on)
			return false;
	return true;
}

struct music_survey sseq_survey(const struct sdat_sound *sound, unsigned loops, uint32_t limit,
                                struct error *damage)
{
	struct music_survey found = { MUSIC_GOES_ON,
		                      limit,
		                      { MUSIC_NOT_REACHED, MUSIC_NOT_REACHED, MUSIC_NOT_REACHED } };
	struct sseq_player p;
	sseq_start(&p, sound);
	while (found.fate == MUSIC_GOES_ON && p.frame < limit) {
		sseq_frame(&p, 0, NULL);
		struct progress now = progress_of(&p);
		if (!now.moves && (now.runs || is_silent(&p))) {
			found.fate = now.runs ? MUSIC_STALLS : MUSIC_ENDS;
			found.length = p.frame;
		}
		/* A jump back may only lead to commands that sounds share. It is a loop once it is taken
		 * again. */
		if (!now.moves || now.slowest.count < 2)
			continue;
		uint32_t *pass = found.pass;
		pass[1] = now.slowest.frame[0];
		pass[2] = now.slowest.frame[1];
		pass[0] = pass[2] - pass[1] < pass[1] ? pass[1] - (pass[2] - pass[1]) : 0;
		if (loops != 0 && now.slowest.count >= loops) {
			found.fate = MUSIC_LOOPS;
			found.length = loops == 1 ? pass[1] : p.frame - 1;
		}
	}
	if (p.fault)
		error_write(damage, "track %u %s", p.faulty_track + 1, p.fault);
	return found;
}
