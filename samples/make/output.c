#include "output.h"

#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <string.h>
#include <sys/stat.h>

#include "base/fixed.h"
#include "io/lines.h"
#include "io/wav.h"

enum { MIXER_RATE = 10512, MAX_FRAMES = 1 << 16, MIDDLE_C = 60 };

static const char *source_folder, *output_folder;
static FILE *saying;

static struct {
	int16_t frame[MAX_FRAMES];
	size_t count;
} recording;

void output_start(const char *sources, const char *folder)
{
	source_folder = sources;
	output_folder = folder;
}

const char *output_path(const char *format, ...)
{
	static char path[PATH_MAX];
	char name[2 * NAME_BYTES];
	va_list args;
	va_start(args, format);
	vsnprintf(name, sizeof name, format, args);
	va_end(args);
	if (snprintf(path, sizeof path, "%s/%s", output_folder, name) >= (int)sizeof path)
		script_fail("%s: the name is too long", output_folder);
	for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
		*slash = '\0';
		if (mkdir(path, 0777) != 0 && errno != EEXIST)
			script_fail("%s: %s", path, strerror(errno));
		*slash = '/';
	}
	return path;
}

struct outfile output_open_path(const char *path)
{
	struct outfile file;
	struct error err;
	if (!outfile_open(&file, path, &err))
		script_fail("%s: %s", path, err.text);
	return file;
}

void output_commit(struct outfile *file)
{
	struct error err;
	if (!outfile_commit(file, &err))
		script_fail("%s: %s", output_folder, err.text);
}

void output_run(FILE *stream, struct block block)
{
	FILE *outer = saying;
	saying = stream;
	script_run(block);
	saying = outer;
}

FILE *output_stream(void)
{
	if (!saying)
		script_fail("no file is being written");
	return saying;
}

static void write_file(const struct call *call)
{
	struct outfile file = output_open("%s", arg_text(call, 0));
	output_run(file.stream, call->body);
	output_commit(&file);
}

static void say(const struct call *call)
{
	for (int i = 0; i < call->count; i++) {
		if (arg_is_number(call, i))
			fprintf(output_stream(), "%d", arg_int(call, i));
		else
			fputs(arg_text(call, i), output_stream());
		fputc(i + 1 < call->count ? ' ' : '\n', output_stream());
	}
}

/* random-words count mask seed */
static void random_words(const struct call *call)
{
	enum { PER_LINE = 16 };
	int count = arg_within(call, 0, 1, 1 << 16);
	uint32_t mask = (uint32_t)arg_within(call, 1, 0, UINT16_MAX), state = (uint32_t)arg_int(call, 2);
	for (int i = 1; i <= count; i++) {
		state = state * 1664525 + 1013904223;
		fprintf(output_stream(), "%u%c", state >> 16 & mask, i % PER_LINE && i < count ? ' ' : '\n');
	}
}

static void copy(const struct call *call)
{
	char path[PATH_MAX];
	struct lines in;
	struct error err;
	snprintf(path, sizeof path, "%s/%s", source_folder, arg_text(call, 0));
	struct outfile file = output_open("%s", arg_text(call, 0));
	enum read_result result = lines_open(&in, path, &err) ? READ_OK : READ_FAILED;
	while (result == READ_OK && (result = lines_next(&in, &err)) == READ_OK)
		fprintf(file.stream, "%s\n", in.text);
	lines_close(&in);
	if (result == READ_FAILED)
		script_fail("%s: %s", path, err.text);
	output_commit(&file);
}

static void record(const struct call *call)
{
	int frames = arg_within(call, 2, 1, MAX_FRAMES);
	for (recording.count = 0; recording.count < (size_t)frames; recording.count++)
		script_run_with(call->body, "i", (number)recording.count * ONE);
	struct wav_format format = { .rate = (unsigned)arg_within(call, 1, 1, 8 * MIXER_RATE),
		                     .channels = 1,
		                     .eight_bits = true,
		                     .frames = recording.count,
		                     .sampler = {
					     .present = true, .key = MIDDLE_C, .loops = call->count > 3 } };
	if (format.sampler.loops) {
		format.sampler.loop_start = (uint32_t)arg_within(call, 3, 0, frames - 1);
		format.sampler.loop_end = (uint32_t)frames;
	}
	struct error err;
	const char *path = output_path("samples/%s.wav", arg_text(call, 0));
	struct wav_writer *wav = wav_open(path, &format, &err);
	if (!wav || !wav_close(wav, wav_write(wav, recording.frame, recording.count, &err), &err))
		script_fail("%s: %s", path, err.text);
}

static void swing(const struct call *call)
{
	int level = clamp32(rounded(arg_number(call, 0) * 127), -127, 127);
	recording.frame[recording.count % MAX_FRAMES] = (int16_t)(level * 256);
}

const struct command output_commands[] = {
	{ "file", write_file }, { "say", say },     { "copy", copy },
	{ "record", record },   { "swing", swing }, { "random-words", random_words },
	{ NULL, NULL },
};
