/* Runs a song without sound, to find where it ends or loops and which voices it uses.
 *
 * A loop is measured in ticks, since the tempo need not divide it into whole frames. Each track's own period
 * is found by Brent's method, which keeps one earlier position of it. */
#include <string.h>

#include "md/smps/run.h"

enum {
	STALL_FRAMES = 512,        /* the slowest tempo ticks once in 256 */
	MOST_TICKS = 60 * 60 * 60, /* in which a loop is looked for */
	MOST_PERIODS_IN_LOOP = 4,
	LOOP_COUNTERS =
		4, /* the rest of a track's memory may hold return addresses that are no longer in use */
	VOICE_SEARCH_FRAMES = 60 * 60 * 20,
};

struct walk {
	const struct smps_bank *bank;
	struct smps state;
	struct smps_frame frame;
	bool is_song;
	uint32_t frames;
	struct error *damage;
};

struct loop {
	uint32_t start, period; /* in ticks; the period is 0 if there is no loop */
	uint32_t track_period[SMPS_PLACES];
};

static void begin(struct walk *walk, const struct smps_bank *bank, unsigned id, bool is_50_hz,
                  struct error *damage)
{
	walk->bank = bank;
	walk->is_song = smps_kind_of(bank, id) == SMPS_SONG;
	walk->frames = 0;
	walk->damage = damage;
	smps_reset(&walk->state, bank, is_50_hz, &walk->frame);
	smps_request(&walk->state, bank, (uint8_t)id);
}

static void step(struct walk *walk)
{
	smps_step(&walk->state, walk->bank, &walk->frame, walk->damage);
	walk->frames++;
}

static uint32_t ticks_of(const struct walk *walk)
{
	return walk->is_song ? walk->state.ticks : walk->frames;
}

/* Fails if the song has ended or stalled. */
static bool next_tick(struct walk *walk)
{
	uint32_t ticks = ticks_of(walk);
	for (unsigned waited = 0; waited < STALL_FRAMES && smps_is_playing(&walk->state, walk->bank);
	     waited++) {
		step(walk);
		if (ticks_of(walk) != ticks)
			return true;
	}
	return false;
}

static bool same_position(const struct smps_dialect *dialect, const struct smps_track *a,
                          const struct smps_track *b)
{
	if (!a->playing || !b->playing)
		return a->playing == b->playing;
	size_t top = dialect->track_memory - a->stack_used;
	return a->at == b->at && a->ticks_left == b->ticks_left && a->duration == b->duration &&
	       a->stack_used == b->stack_used && memcmp(a->memory, b->memory, LOOP_COUNTERS) == 0 &&
	       memcmp(a->memory + top, b->memory + top, a->stack_used) == 0;
}

/* Fails unless every track has either ended or come round, and one has come round. Standing still for one
 * tick does not count, since the end of the drums causes that. */
static bool find_track_periods(struct loop *loop, const struct smps_bank *bank, unsigned id)
{
	struct walk walk;
	struct smps_track earlier[SMPS_PLACES] = { 0 };
	uint32_t since = 0, span = 1;
	begin(&walk, bank, id, false, NULL);
	while (ticks_of(&walk) < MOST_TICKS && next_tick(&walk)) {
		unsigned open = 0, looping = 0;
		since++;
		for (unsigned place = 0; place < SMPS_PLACES; place++) {
			const struct smps_track *track = &walk.state.track[place];
			if (!track->playing)
				loop->track_period[place] = 0;
			else if (since > 1 && !loop->track_period[place] &&
			         same_position(bank->dialect, track, &earlier[place]))
				loop->track_period[place] = since;
			looping += loop->track_period[place] != 0;
			open += track->playing && !loop->track_period[place];
		}
		if (looping && !open)
			return true;
		if (since == span) {
			memcpy(earlier, walk.state.track, sizeof(earlier));
			since = 0;
			span *= 2;
		}
	}
	return false;
}

static bool all_divide(const struct loop *loop, uint32_t period)
{
	for (unsigned place = 0; place < SMPS_PLACES; place++)
		if (loop->track_period[place] && period % loop->track_period[place] != 0)
			return false;
	return true;
}

/* Tracks that drift apart for longer than a few passes are left to do so. */
static uint32_t song_period(const struct loop *loop)
{
	uint32_t longest = 0;
	for (unsigned place = 0; place < SMPS_PLACES; place++)
		if (loop->track_period[place] > longest)
			longest = loop->track_period[place];
	for (unsigned times = 1; times <= MOST_PERIODS_IN_LOOP; times++)
		if (all_divide(loop, times * longest))
			return times * longest;
	return longest;
}

static bool has_come_round(const struct loop *loop, const struct walk *behind, const struct walk *ahead)
{
	for (unsigned place = 0; place < SMPS_PLACES; place++) {
		const struct smps_track *track = &behind->state.track[place];
		uint32_t period = loop->track_period[place];
		if (period == 0 && track->playing)
			return false;
		if (period && loop->period % period == 0 &&
		    !same_position(behind->bank->dialect, track, &ahead->state.track[place]))
			return false;
	}
	return true;
}

static struct loop find_loop(const struct smps_bank *bank, unsigned id)
{
	struct loop loop = { 0 };
	struct walk behind, ahead;
	if (!find_track_periods(&loop, bank, id))
		return loop;
	loop.period = song_period(&loop);
	begin(&behind, bank, id, false, NULL);
	begin(&ahead, bank, id, false, NULL);
	for (uint32_t i = 0; i < loop.period; i++)
		next_tick(&ahead);
	while (ticks_of(&behind) < MOST_TICKS && next_tick(&behind) && next_tick(&ahead)) {
		if (has_come_round(&loop, &behind, &ahead)) {
			loop.start = ticks_of(&behind);
			return loop;
		}
	}
	return (struct loop){ 0 };
}

struct music_survey smps_survey(const struct smps_bank *bank, unsigned id, bool is_50_hz, unsigned loops,
                                uint32_t limit, struct error *damage)
{
	struct music_survey survey = { .fate = MUSIC_GOES_ON,
		                       .length = limit,
		                       .pass = { MUSIC_NOT_REACHED, MUSIC_NOT_REACHED, MUSIC_NOT_REACHED } };
	struct loop loop = find_loop(bank, id);
	struct walk walk;
	uint64_t passes = 0;
	uint32_t last_tick_frame = 0;
	begin(&walk, bank, id, is_50_hz, damage);
	while (walk.frames < limit && (survey.fate == MUSIC_GOES_ON || passes < COUNT_OF(survey.pass))) {
		uint32_t ticks = ticks_of(&walk), frame = walk.frames;
		step(&walk);
		if (ticks_of(&walk) != ticks)
			last_tick_frame = walk.frames;
		bool has_ended = !smps_is_playing(&walk.state, bank);
		if (has_ended || walk.frames - last_tick_frame > STALL_FRAMES) {
			survey.fate = has_ended ? MUSIC_ENDS : MUSIC_STALLS;
			survey.length = has_ended ? walk.frames : last_tick_frame;
			break;
		}
		for (; loop.period && ticks_of(&walk) >= loop.start + passes * loop.period; passes++) {
			if (passes < COUNT_OF(survey.pass))
				survey.pass[passes] = frame;
			if (loops && passes == loops) {
				survey.fate = MUSIC_LOOPS;
				survey.length = frame;
			}
		}
	}
	return survey;
}

unsigned smps_voices(const struct smps_bank *bank, unsigned id, struct smps_voice voices[SMPS_MAX_VOICES])
{
	bool is_used[SMPS_MAX_VOICES] = { false };
	uint32_t length = smps_survey(bank, id, false, 1, VOICE_SEARCH_FRAMES, NULL).length;
	struct walk walk;
	begin(&walk, bank, id, false, NULL);
	for (uint32_t frame = 0; frame <= length; frame++) {
		struct smps_run run = smps_begin(&walk.state, bank, &walk.frame, NULL);
		run.voices = voices;
		run.voice_is_used = is_used;
		smps_run_frame(&run);
	}
	unsigned count = 0;
	for (unsigned number = 0; number < SMPS_MAX_VOICES; number++)
		if (is_used[number])
			voices[count++] = voices[number];
	return count;
}
