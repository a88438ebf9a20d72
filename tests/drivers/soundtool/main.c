/* What the sound tests need beside the tools. */
#include <string.h>

#include "base/bytes.h"
#include "base/cli.h"
#include "soundtool.h"

int main(int argc, char *argv[])
{
	static const struct {
		const char *name;
		int args;
		bool (*run)(char **args, struct error *err);
	} jobs[] = {
		{ "samples", 1, write_samples }, { "pack", 2, pack_bank },    { "export", 2, export_bank },
		{ "measure", 1, measure_tone },  { "seam", 1, measure_seam }, { "model", 1, check_model },
		{ "mixer", 1, check_mixer },
	};
	struct error err;
	cli_init("soundtool",
	         "samples dir | pack dir out [base] | export rom dir | measure wav | seam wav | model rom | "
	         "mixer rom",
	         "");
	for (size_t i = 0; i < COUNT_OF(jobs); i++)
		if (argc >= 2 + jobs[i].args && strcmp(argv[1], jobs[i].name) == 0)
			return jobs[i].run(argv + 2, &err) ? cli_flush_stdout() : cli_fail(NULL, &err);
	return cli_usage();
}
