#include "md/music/clock.h"

#include <math.h>
#include <stdlib.h>

enum { USUAL_BEAT = 500000, WHOLE = 256 };
enum { SKIPS_EVERY = 5, HURRIED_SKIPS_EVERY = 0x80 };
/* Shares of the frames that advance the music, out of WHOLE. Sonic 2's speed shoes need the last eighth. */
enum { LEAST_SHARE = 128, MOST_SHARE_BEFORE_SHOES = 224, MOST_TICKS_IN_BEAT = 96 };

static const double speed_shoes = 1.25;

static const struct midi_change *change_at(const struct midi_clock *clock, uint32_t tick)
{
	size_t low = 0;
	for (size_t high = clock->count; high - low > 1;) {
		size_t middle = (low + high) / 2;
		if (clock->changes[middle].tick <= tick)
			low = middle;
		else
			high = middle;
	}
	return &clock->changes[low];
}

static double seconds_at(const struct midi_clock *clock, uint32_t tick)
{
	const struct midi_change *last = change_at(clock, tick);
	return last->seconds + (double)(tick - last->tick) * last->beat / 1e6 / clock->ticks_per_beat;
}

int midi_clock_ticks(const struct midi_clock *clock, uint32_t tick)
{
	const double nudge =
		1e-7; /* so that a time half way between two ticks goes the same way in every bar */
	return (int)lround(seconds_at(clock, tick) * clock->ticks_a_second + nudge);
}

static double share_of(double ticks_a_second)
{
	return ticks_a_second / SMPS_FRAMES_A_SECOND * WHOLE;
}

/* The mean of the seconds by which the notes' starts would move. */
static double mean_shift(const struct midi_clock *clock, const struct midi_song *song, double ticks_a_second)
{
	double sum = 0, count = 0;
	for (const struct midi_happening *e = song->events; e < song->events + song->count; e++) {
		if (e->kind == MIDI_NOTE_ON) {
			double ticks = seconds_at(clock, e->tick) * ticks_a_second;
			sum += fabs(ticks - round(ticks));
			count++;
		}
	}
	return sum / fmax(count, 1) / ticks_a_second;
}

/* A beat gets a whole number of ticks, so that the rhythm is even and a repeated bar has the same bytes. Of
 * those numbers, the best moves the notes least, counting what the tempo's rounding does in a quarter second.
 */
static double choose_rate(const struct midi_clock *clock, const struct midi_song *song, unsigned most_share)
{
	const struct midi_happening *first = song->events;
	while (first + 1 < song->events + song->count && first->kind != MIDI_NOTE_ON)
		first++;
	double beat = fmax(change_at(clock, first->tick)->beat, 1) / 1e6;
	double best = SMPS_FRAMES_A_SECOND * most_share / WHOLE, least_cost = INFINITY;
	for (unsigned ticks = MOST_TICKS_IN_BEAT; ticks > 0; ticks--) {
		double rate = ticks / beat, share = share_of(rate);
		if (round(share) < LEAST_SHARE || round(share) > most_share)
			continue;
		double cost = mean_shift(clock, song, rate) + fabs(round(share) / share - 1) / 4;
		if (cost < least_cost) {
			least_cost = cost;
			best = rate;
		}
	}
	return best;
}

bool midi_clock_set(struct midi_clock *clock, const struct midi_song *song, enum smps_tempo mode,
                    struct error *err)
{
	*clock = (struct midi_clock){ SKIPS_EVERY,
		                      HURRIED_SKIPS_EVERY,
		                      SMPS_FRAMES_A_SECOND * (SKIPS_EVERY - 1) / SKIPS_EVERY,
		                      song->ticks_per_beat,
		                      calloc(song->count + 1, sizeof *clock->changes),
		                      1 };
	if (!clock->changes)
		return error_from_errno(err);
	clock->changes[0].beat = USUAL_BEAT;
	for (const struct midi_happening *e = song->events; e < song->events + song->count; e++) {
		if (e->kind == MIDI_TEMPO) {
			clock->changes[clock->count] =
				(struct midi_change){ e->tick, e->amount, seconds_at(clock, e->tick) };
			clock->count++;
		}
	}
	if (mode == TEMPO_SKIPS_EVERY_NTH)
		return true;
	clock->ticks_a_second =
		choose_rate(clock, song, mode == TEMPO_CARRY_PLAYS ? MOST_SHARE_BEFORE_SHOES : WHOLE);
	double share = round(share_of(clock->ticks_a_second));
	clock->tempo = (uint8_t)(mode == TEMPO_CARRY_PLAYS ? share : WHOLE - share);
	clock->hurried_tempo = (uint8_t)fmin(share * speed_shoes, UINT8_MAX);
	return true;
}

void midi_clock_free(struct midi_clock *clock)
{
	free(clock->changes);
}
