#include "sonic1/original/crossing.h"

#include "base/cli.h"
#include "base/clock.h"
#include "io/keys.h"
#include "sonic1/original/entry.h"
#include "sonic1/original/monitor.h"

enum { CHANT_JOB = 0x14, MOST_REFRESHES_A_FRAME = 1200 };
enum { ACT_MODE = 0x0C, ENDING_MODE = 0x18, CREDITS_MODE = 0x1C };

/* Says which acts a movie clears, so that its owner sees where it has lost step. */
struct referee {
	const struct emulator *e;
	bool in_act, saw_credits;
	uint32_t level, clock;
};

static void report_act(const struct referee *r)
{
	cli_warn("clears act %s in %s", s1_entry_act_name(r->level), clock_text(r->clock).text);
}

static void watch_progress(struct referee *r)
{
	uint32_t mode = emulator_read(r->e, S1_RAM_MODE, 1);
	uint32_t level = emulator_read(r->e, S1_RAM_LEVEL, 2);
	bool left_act = r->in_act && level != r->level &&
	                (mode == ENDING_MODE || emulator_read(r->e, S1_RAM_LIVES, 1) > 0);
	if (left_act)
		report_act(r);
	if (mode == CREDITS_MODE && !r->saw_credits)
		cli_warn("reaches the credits");
	r->saw_credits |= mode == CREDITS_MODE;
	if (mode == ACT_MODE && !left_act && (r->in_act || !emulator_read(r->e, S1_RAM_RESTART, 2))) {
		r->in_act = true;
		r->level = level;
		r->clock = s1_read_clock(r->e);
	} else if (left_act || mode <= S1_TITLE_MODE) {
		r->in_act = false;
	}
}

/* One refresh of the untouched ROM, and whether the game took an interrupt in it that it had waited for.
 * Added code would move the lag. So a byte that only the controller routine writes, and nothing reads, is
 * marked from outside. At most one such interrupt begins in a refresh, and the counter is then as the refresh
 * found it. */
static bool refresh_untouched(const struct emulator *e, unsigned buttons, bool *waited, uint32_t *vblanks,
                              struct error *err)
{
	enum { MARKED = S1_RAM_PADS + 3, MARK = 0xFF };
	bool is_running = emulator_read(e, S1_RAM_VBLANK_JOB, 1) || emulator_read(e, S1_RAM_VBLANKS, 4);
	*waited = emulator_read(e, S1_RAM_VBLANK_JOB, 1) == CHANT_JOB;
	*vblanks = emulator_read(e, S1_RAM_VBLANKS, 4);
	emulator_write(e, MARKED, 1, MARK);
	emulator_hold(e, buttons);
	if (!emulator_refresh(e, err))
		return false;
	/* Power-on clears the mark with the rest of memory. */
	*waited |= emulator_read(e, MARKED, 1) != MARK && (is_running || emulator_read(e, S1_RAM_VBLANKS, 4));
	return true;
}

/* The counter has risen by `rise` since the last frame of `run` began. */
static bool set_lag(struct keys *run, uint32_t rise, struct error *err)
{
	if (run->count == 0)
		run->setup.vblanks = rise;
	else if (rise - 1 > RUN_MAX_LAG)
		return error_set(err, "frame %zu: the frame counter moves by %u, which no lag explains",
		                 run->count, (unsigned)rise);
	else
		run->frames[run->count - 1] |= (rise - 1) << RUN_LAG_SHIFT;
	return true;
}

static bool from_refreshes(const struct emulator *e, const struct keys *movie, struct keys *run,
                           struct error *err)
{
	struct referee referee = { .e = e };
	uint32_t last = 0;
	for (size_t i = 0; i < movie->count; i++) {
		bool waited;
		uint32_t vblanks;
		if (!refresh_untouched(e, RUN_BUTTONS(movie->frames[i]), &waited, &vblanks, err))
			return false;
		if (!waited)
			continue;
		if (!set_lag(run, vblanks - last, err) ||
		    !keys_append(run, RUN_BUTTONS(movie->frames[i]), err))
			return false;
		last = vblanks;
		watch_progress(&referee);
	}
	return run->count > 0 || error_set(err, "the movie ends before the game has started");
}

static bool to_refreshes(const struct emulator *e, const struct keys *run, struct keys *movie,
                         struct error *err)
{
	uint32_t expected = run->setup.vblanks;
	bool in_step = true;
	for (size_t frame = 0, idle = 0; frame < run->count;) {
		bool waited;
		uint32_t vblanks;
		unsigned buttons = RUN_BUTTONS(run->frames[frame]);
		if (!refresh_untouched(e, buttons, &waited, &vblanks, err) ||
		    !keys_append(movie, buttons, err))
			return false;
		idle = waited ? 0 : idle + 1;
		if (idle == MOST_REFRESHES_A_FRAME)
			return error_set(err, "frame %zu: the game has crashed or hung", frame + 1);
		if (!waited)
			continue;
		if (in_step && vblanks != expected)
			cli_warn("frame %zu: the console lags otherwise than the run says, so the movie may "
			         "fall out of step",
			         frame + 1);
		in_step &= vblanks == expected;
		expected += 1 + RUN_LAG(run->frames[frame++]);
	}
	return true;
}

static bool is_chant(const struct emulator *e)
{
	return emulator_read(e, S1_RAM_VBLANK_JOB, 1) == CHANT_JOB;
}

/* The chant's frame reads no controller, so its share of the counter goes to the next read. */
static bool to_reads(const struct emulator *e, const struct keys *run, struct keys *reads, struct error *err)
{
	uint32_t rise = run->setup.vblanks;
	for (size_t i = 0; i < run->count; i++) {
		unsigned buttons = RUN_BUTTONS(run->frames[i]);
		if (!is_chant(e)) {
			if (rise > RUN_MAX_LAG)
				return error_set(err,
				                 "frame %zu: the frame counter moves too far for an event",
				                 i + 1);
			if (!keys_append(reads, buttons | rise << RUN_LAG_SHIFT, err))
				return false;
			rise = 0;
		}
		rise += 1 + RUN_LAG(run->frames[i]);
		if (!s1_monitor_step(e, run->frames[i], err))
			return error_prefix(err, "frame %zu", i + 1);
	}
	return true;
}

static bool from_reads(const struct emulator *e, const struct keys *reads, struct keys *run,
                       struct error *err)
{
	struct referee referee = { .e = e };
	for (size_t i = 0; i < reads->count; i++) {
		uint32_t rise = RUN_LAG(reads->frames[i]);
		if (is_chant(e)) {
			rise--;
			if (!keys_append(run, 0, err) || !s1_monitor_step(e, 0, err))
				return false;
		}
		unsigned buttons = RUN_BUTTONS(reads->frames[i]);
		if (!set_lag(run, rise, err) || !keys_append(run, buttons, err))
			return false;
		uint32_t lag = run->count == 1 ? rise : rise - 1;
		emulator_write(e, S1_RAM_VBLANKS, 4, emulator_read(e, S1_RAM_VBLANKS, 4) + lag);
		if (!s1_monitor_step(e, buttons, err))
			return error_prefix(err, "event %zu", i + 1);
		watch_progress(&referee);
	}
	return true;
}

bool s1_cross(const struct emulator *e, const struct rom *rom, const struct s1_landmarks *marks,
              enum original_crossing crossing, const struct keys *from, struct keys *to, struct error *err)
{
	bool from_run = crossing == ORIGINAL_TO_REFRESHES || crossing == ORIGINAL_TO_READS;
	if (from_run && (!from->setup.from_power_on || from->setup.seed || from->setup.has_start))
		return error_set(err, "a movie starts at power-on, so the run needs the directive 'from "
		                      "power-on', and no seed or start; any run can be baked");
	*to = (struct keys){ .setup = RUN_SETUP_DEFAULT };
	to->setup.from_power_on = to->setup.through = true;
	if (crossing == ORIGINAL_FROM_REFRESHES)
		return from_refreshes(e, from, to, err);
	if (crossing == ORIGINAL_TO_REFRESHES)
		return to_refreshes(e, from, to, err);
	const struct run_setup *setup = from_run ? &from->setup : &to->setup;
	return s1_monitor_install(e, rom, marks, setup, err) && s1_monitor_enter(e, setup, err) &&
	       (from_run ? to_reads(e, from, to, err) : from_reads(e, from, to, err));
}
