/* onsoku-movie: converts a run between .keys and emulators' movies, or bakes it into a ROM. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/cli.h"
#include "base/endings.h"
#include "base/guard.h"
#include "base/outfile.h"
#include "emulator.h"
#include "fit.h"
#include "formats.h"
#include "io/filekind.h"
#include "io/patch.h"
#include "io/unpack.h"
#include "scan/cartridge.h"
#include "scratch.h"

enum { MAX_INPUT_SIZE = 64 << 20 };

static const char help[] =
	"Converts a run between a .keys file and an emulator's movie, or bakes it into a ROM that plays it.\n"
	"  -F         bake it with a camera that follows a player who outruns the game's\n"
	"  -P         read a movie from power-on, with its menus, and not from its first act\n"
	"  -o out     the file to write; - is standard output\n"
	"  -X format  keys, bk2, vbm, gmv, events, gba, bin, bps or ips (default: by the extension of out)\n";

enum counting { BY_FRAMES, BY_REFRESHES, BY_READS };

struct job {
	const char *rom_path, *in_path, *out_path;
	struct format format;
	struct cartridge cartridge;
	struct original *original;
	struct movie run;
	enum counting counting; /* of `run` as it was read */
	bool follows, whole;
	const char *culprit; /* NULL where the error names the file */
	struct error err;
};

static bool read_file(const char *path, struct slice *file, struct error *err)
{
	FILE *stream = infile_open(path, err);
	if (!stream)
		return false;
	uint8_t *bytes = malloc(MAX_INPUT_SIZE + 1); /* only the pages that get filled take memory */
	*file = (struct slice){ bytes, bytes ? fread(bytes, 1, MAX_INPUT_SIZE + 1, stream) : 0 };
	bool ok = (bytes && !ferror(stream)) || error_from_errno(err);
	infile_close(stream);
	return ok &&
	       (file->len <= MAX_INPUT_SIZE || error_set(err, "is larger than %d MiB", MAX_INPUT_SIZE >> 20));
}

/* A .bk2 is a zip file itself, and none of its own members is such a file. */
static bool is_run(const char *name, struct slice head)
{
	struct format format;
	const char *dot = strrchr(name, '.'), *slash = strrchr(name, '/');
	if (strncmp(slash ? slash + 1 : name, "._", 2) == 0) /* macOS's note on a file */
		return false;
	if (dot)
		return format_named(&format, NULL, dot) &&
		       (format.kind == FORMAT_KEYS || format.kind == FORMAT_MOVIE);
	for (const struct console *console = NULL; (console = console_after(console));)
		if (format_of_movie(console, name, head))
			return true;
	return false;
}

/* Movies are published inside zip files. */
static bool unwrap(struct slice *file, struct error *err)
{
	struct slice inner;
	if (!unpack_chosen(&inner, *file, is_run, err))
		return false;
	if (inner.bytes) {
		free((void *)file->bytes);
		*file = inner;
	}
	return true;
}

static bool parse_keys(struct keys *keys, const struct game *game, struct slice file, struct error *err)
{
	struct scratch copy = { 0 };
	bool ok = scratch_open(&copy, file, err) && keys_load(keys, game, copy.path, err);
	scratch_close(&copy);
	if (!ok &&
	    file_kind_of((struct slice){ file.bytes, file.len < FILE_HEAD_SIZE ? file.len : FILE_HEAD_SIZE },
	                 file.len)
	                    .class
	            == FILE_ROM)
		return error_set(err, "is a ROM; the run comes after the ROM");
	if (!ok)
		return format_blame_unknown(game->console, err);
	return !keys->setup.extras ||
	       error_set(err, "uses the boost or an assist, which the original does not have");
}

/* `format` is NULL for a .keys file and a baked ROM. */
static enum counting counting_of(const struct movie_format *format)
{
	if (!format)
		return BY_FRAMES;
	return format->counts_reads ? BY_READS : BY_REFRESHES;
}

static bool open_game(struct job *job)
{
	struct cartridge *c = &job->cartridge;
	if (!cartridge_read(c, job->rom_path, &job->err))
		return false;
	cartridge_guess_game(c);
	job->culprit = job->rom_path;
	return format_named(&job->format, c->console, job->format.name) ||
	       error_set(&job->err, "is %s, whose runs are written as %s, and not as %s",
	                 c->console->rom_name, format_names(c->console).text, job->format.name);
}

static bool load_run(struct job *job)
{
	struct slice file = { 0 };
	job->culprit = job->in_path;
	bool ok = read_file(job->in_path, &file, &job->err) && unwrap(&file, &job->err);
	const struct movie_format *format =
		ok ? format_of_movie(job->cartridge.console, job->in_path, file) : NULL;
	job->counting = counting_of(format);
	if (format)
		ok = format->read(&job->run, file, &job->err) &&
		     movie_fits_rom(&job->run, &job->cartridge, &job->err);
	else if (ok)
		ok = parse_keys(&job->run.input, job->cartridge.game, file, &job->err);
	free((void *)file.bytes);
	return ok;
}

static bool offers(struct job *job, const void *part, const char *what)
{
	job->culprit = job->rom_path;
	return game_offers(job->cartridge.game, part, what, &job->err);
}

static bool find_code(struct job *job)
{
	const struct game_original *part = job->cartridge.game->original;
	if (!offers(job, part, "way to follow the original's code"))
		return false;
	if (!job->original)
		job->original = part->open(&job->cartridge.rom, &job->err);
	return job->original &&
	       (!part->is_baked(job->original) || error_set(&job->err, "already has a run baked into it"));
}

static bool cross(struct job *job, enum original_crossing crossing)
{
	job->culprit = job->in_path;
	return emulator_convert(&job->run.input, &job->cartridge, crossing, &job->err);
}

/* By way of the game's own frames. */
static bool count_as_wanted(struct job *job)
{
	enum counting wanted = counting_of(job->format.movie);
	if (wanted == job->counting)
		return true;
	if (!find_code(job))
		return false;
	if (job->counting != BY_FRAMES && job->whole) {
		job->run.input.setup = RUN_SETUP_DEFAULT;
		job->run.input.setup.from_power_on = job->run.input.setup.through = true;
	}
	if (job->counting != BY_FRAMES &&
	    !cross(job, job->counting == BY_READS ? ORIGINAL_FROM_READS : ORIGINAL_FROM_REFRESHES))
		return false;
	return wanted == BY_FRAMES ||
	       cross(job, wanted == BY_READS ? ORIGINAL_TO_READS : ORIGINAL_TO_REFRESHES);
}

/* With or without a BIOS's intro before it, a game that we know waits at its first screen. So a movie keeps
 * step either way if it starts by waiting too. */
static bool wait_out_intro(struct job *job)
{
	struct keys *input = &job->run.input;
	size_t wait = job->format.movie->intro_frames, idle = 0;
	while (idle < wait && idle < input->count && input->frames[idle] == 0)
		idle++;
	if (idle == wait || idle == input->count || !find_code(job))
		return true;
	job->culprit = job->in_path;
	size_t count = input->count;
	for (size_t i = 0; i < wait; i++)
		if (!keys_append(input, 0, &job->err))
			return false;
	memmove(input->frames + wait, input->frames, count * sizeof *input->frames);
	memset(input->frames, 0, wait * sizeof *input->frames);
	cli_warn("%zu frames with no button are put first, for the BIOS's intro", wait);
	return true;
}

typedef bool baker(struct rom *baked, const struct rom *rom, const struct original *original,
                   const struct keys *run, struct error *err);

static bool save_baked(struct job *job)
{
	const struct game_baking *baking = job->cartridge.game->baking;
	if (!offers(job, baking, "way to bake a run") || !find_code(job))
		return false;
	baker *bake = job->follows ? baking->bake_following : baking->bake;
	if (!bake)
		return offers(job, NULL, "following camera to bake");
	const struct rom *rom = &job->cartridge.rom;
	struct rom baked = { 0 };
	bool ok = bake(&baked, rom, job->original, &job->run.input, &job->err);
	if (ok) {
		struct slice before = { rom->bytes, rom->size }, after = { baked.bytes, baked.size };
		job->culprit = job->out_path;
		if (job->format.kind == FORMAT_BPS)
			ok = patch_save_bps(job->out_path, before, after, &job->err);
		else if (job->format.kind == FORMAT_IPS)
			ok = patch_save_ips(job->out_path, before, after, &job->err);
		else
			ok = outfile_save(job->out_path, after.bytes, after.len, &job->err);
	}
	rom_close(&baked);
	return ok;
}

static bool is_baking(const struct job *job)
{
	return job->format.kind != FORMAT_KEYS && job->format.kind != FORMAT_MOVIE;
}

static bool save(struct job *job)
{
	struct outfile out;
	if (is_baking(job))
		return save_baked(job);
	if (job->format.kind == FORMAT_MOVIE && !wait_out_intro(job))
		return false;
	if (job->format.kind == FORMAT_MOVIE && job->counting != BY_REFRESHES && job->format.movie->caveat)
		cli_warn("%s", job->format.movie->caveat);
	job->culprit = job->out_path;
	if (!outfile_open(&out, job->out_path, &job->err))
		return false;
	if (job->format.kind == FORMAT_KEYS) {
		keys_write(out.stream, job->cartridge.game, &job->run.input, NULL);
	} else if (!job->format.movie->write(out.stream, &job->run.input, &job->cartridge.rom, &job->err)) {
		outfile_discard(&out);
		return false;
	}
	return outfile_commit(&out, &job->err);
}

static int parse_arguments(struct job *job, int argc, char *argv[])
{
	const char *format = NULL;
	static const cli_long_names names = {
		['F'] = "follow", ['o'] = "output", ['P'] = "power-on", ['X'] = "format"
	};
	cli_init("onsoku-movie", "[-FP] [-X format] -o out rom in", help);
	cli_name_options(names);
	for (int opt; (opt = cli_option(argc, argv, "FPX:o:pt:")) != -1;) {
		switch (opt) {
		case 'F': job->follows = true; break;
		case 'o': job->out_path = optarg; break;
		case 'P':
		case 'p': job->whole = true; break;
		case 't':
		case 'X': format = optarg; break;
		default: return cli_usage();
		}
	}
	if (argc - optind != 2)
		return cli_usage();
	if (!job->out_path)
		return cli_usage_because("-o is needed: the file to write, or - for standard output");
	job->rom_path = argv[optind];
	job->in_path = argv[optind + 1];

	const char *ending = strrchr(job->out_path, '.');
	/* The name may be any console's, until the ROM is read. */
	bool known = format_named(&job->format, NULL, format ? format : ending ? ending : "");
	if (!known && format)
		return cli_misuse("--format: '%s' is not %s", format, format_names(NULL).text);
	if (!known && ending && (strcasecmp(ending, ".mp4") == 0 || strcasecmp(ending, ".mkv") == 0))
		return cli_misuse(
			"%s: a movie here is an emulator's file of input; onsoku-sim -r makes a video",
			job->out_path);
	if (!known)
		return cli_misuse("the name '%s' does not tell the format; add --format %s", job->out_path,
		                  format_names(NULL).text);
	ending_require('o', job->out_path, job->format.name, format_names(NULL).text);
	if (job->follows && !is_baking(job))
		return cli_misuse("-F is for a baked ROM or patch");
	if (strcmp(job->rom_path, "-") == 0 && strcmp(job->in_path, "-") == 0)
		return cli_misuse("only one file can come from standard input");
	if (strcmp(job->out_path, "-") == 0 && job->format.kind != FORMAT_KEYS && isatty(STDOUT_FILENO))
		return cli_misuse("a .%s is not written to a terminal: name a file or add a pipe",
		                  job->format.name);
	return CLI_OK;
}

int main(int argc, char *argv[])
{
	struct job job = { 0 };
	int status = parse_arguments(&job, argc, argv);
	if (status != CLI_OK)
		return status;

	bool ok = open_game(&job) && load_run(&job) && count_as_wanted(&job) && save(&job);
	keys_free(&job.run.input);
	if (job.original)
		job.cartridge.game->original->close(job.original);
	cartridge_close(&job.cartridge);
	if (ok)
		return CLI_OK;
	return cli_fail(job.culprit == job.out_path && strcmp(job.out_path, "-") == 0 ? "standard output"
	                                                                              : job.culprit,
	                &job.err);
}
