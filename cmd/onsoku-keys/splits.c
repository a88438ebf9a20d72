/* Where one run gains and loses time against another, as a table. */
#include "base/paths.h"
#include "command.h"
#include "plot.h"

enum { CLOCK_RATE = 60 }; /* both games count so many frames to a second */

static void print_split(FILE *out, const char *act, const struct race *race, const struct split *split,
                        long gain)
{
	fprintf(out, "%s\t", act);
	if (split->kind == SPLIT_GATE)
		fprintf(out, "%c=%d", race->axis == AXIS_X ? 'x' : 'y', split->gate);
	else
		fputs(split->kind == SPLIT_START ? "start" : "goal", out);
	fprintf(out, "\t%zu\t%zu", split->at[0] + 1, split->at[1] + 1);
	for (int i = 0; i < RUNNERS; i++)
		fprintf(out, "\t%.2f", (double)race->tracks[i].points[split->at[i]].clock / CLOCK_RATE);
	fprintf(out, "\t%ld\t%ld\n", gain, split_lead(split));
}

static bool print_table(const struct job *job, const struct game *game, const struct track tracks[RUNNERS],
                        struct error *err)
{
	struct race race = { .tracks = tracks };
	if (!race_next(&race))
		return error_set(err, "%s and %s start the clock of no act in common",
		                 input_name(job->arguments[1]), input_name(job->files[0]));
	fputs("act\tplace\tframe1\tframe2\ttime1\ttime2\tgain\tlead\n", job->out);
	long lead = 0;
	do {
		struct split split = race_start(&race);
		do {
			print_split(job->out, game->acts[race.visits[0].level].name, &race, &split,
			            split_lead(&split) - lead);
			lead = split_lead(&split);
		} while (race_next_split(&race, job->interval, &split));
	} while (race_next(&race));
	return true;
}

bool command_splits(struct job *job, struct error *err)
{
	static struct cartridge c;
	struct track tracks[RUNNERS] = { 0 };
	bool ok = cartridge_open(&c, job->arguments[0], job->map, err) && cartridge_load(&c, err) &&
	          track_load(&tracks[0], &c, job->arguments[1], err) &&
	          track_load(&tracks[1], &c, job->files[0], err) && print_table(job, c.game, tracks, err) &&
	          (!job->plot || plot_save(job->plot, &c, tracks, job->interval, err));
	for (int i = 0; i < RUNNERS; i++)
		track_free(&tracks[i]);
	cartridge_close(&c);
	return ok;
}
