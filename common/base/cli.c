#include "base/cli.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/guard.h"
#include "base/paths.h"
#include "base/plain.h"
#include "base/progress.h"

static const char *tool_name = "onsoku", *tool_synopsis = "", *tool_help = "";
static const char *const *long_names;

void cli_init(const char *name, const char *synopsis, const char *help)
{
	tool_name = name;
	tool_synopsis = synopsis;
	tool_help = help;
	guard_start();
	signal(SIGXFSZ, SIG_IGN); /* a write past `ulimit -f` then fails as on a full disk */
}

/* A message stays one line of plain text whatever a file name or a ROM put into it. */
static PRINTF_LIKE(1, 0) void say(const char *format, va_list args)
{
	char line[4096];
	size_t used = (size_t)snprintf(line, sizeof line, "%s: ", tool_name);
	vsnprintf(line + used, sizeof line - used, format, args);
	progress_print(plain_text(line));
}

void cli_warn(const char *format, ...)
{
	va_list args;
	va_start(args, format);
	say(format, args);
	va_end(args);
}

int cli_misuse(const char *format, ...)
{
	va_list args;
	va_start(args, format);
	say(format, args);
	va_end(args);
	return CLI_USAGE;
}

int cli_usage(void)
{
	fprintf(stderr, "usage: %s %s\n", tool_name, tool_synopsis);
	return CLI_USAGE;
}

int cli_usage_because(const char *cause)
{
	cli_warn("%s", cause);
	return cli_usage();
}

int cli_fail(const char *file, const struct error *err)
{
	if (file)
		cli_warn("%s: %s", input_name(file), err->text);
	else
		cli_warn("%s", err->text);
	return CLI_FAILED;
}

void cli_name_options(const cli_long_names names)
{
	long_names = names;
}

static void print_help(void)
{
	enum { COLUMNS = 4, COLUMN_WIDTH = 20 };
	printf("usage: %s %s\n%s", tool_name, tool_synopsis, tool_help);
	int count = 0, width = 0;
	for (int letter = 0; long_names && letter < CLI_LETTERS; letter++) {
		if (!long_names[letter])
			continue;
		if (count % COLUMNS == 0)
			fputs(count ? "\n  " : "Long names:\n  ", stdout);
		else
			printf("%*s", COLUMN_WIDTH - width, "");
		width = printf("--%s (-%c)", long_names[letter], letter);
		count++;
	}
	if (count)
		putchar('\n');
}

int cli_option(int argc, char *argv[], const char *letters)
{
	struct option words[CLI_LETTERS] = { { "help", no_argument, NULL, 'h' },
		                             { "version", no_argument, NULL, 'V' } };
	struct option *word = words + 2;
	for (const char *l = letters; long_names && *l; l++)
		if (long_names[(unsigned char)*l])
			*word++ = (struct option){ long_names[(unsigned char)*l],
				                   l[1] == ':' ? required_argument : no_argument, NULL, *l };
	char all[128];
	snprintf(all, sizeof all, ":hV%s", letters);
	int letter = getopt_long(argc, argv, all, words, NULL);
	if (letter == '?' && optopt == 0)
		exit(cli_misuse("unknown option %s; -h prints the usage", argv[optind - 1]));
	if (letter == '?' && optopt != ':' && strchr(all, optopt))
		exit(cli_misuse("%s: this option takes no value; -h prints the usage", argv[optind - 1]));
	switch (letter) {
	case 'h': print_help(); exit(cli_flush_stdout());
	case 'V': printf("%s %s\n", tool_name, ONSOKU_VERSION); exit(cli_flush_stdout());
	case ':': exit(cli_misuse("-%c needs a value; -h prints the usage", optopt));
	case '?': exit(cli_misuse("unknown option -%c; -h prints the usage", optopt));
	default: return letter;
	}
}

int64_t cli_number(int letter, const char *text, int64_t low, int64_t high)
{
	char *end;
	errno = 0;
	int64_t value = strtoll(text, &end, strpbrk(text, "xX") ? 16 : 10);
	if (*end && strpbrk(text, "0123456789") && !text[strspn(text, "$0123456789abcdefABCDEF")] &&
	    high > INT16_MAX)
		exit(cli_misuse("-%c %s: not a whole number; one in hexadecimal starts with 0x", letter,
		                text));
	if (end == text || *end || errno || value < low || value > high)
		exit(cli_misuse("-%c %s: not a whole number from %" PRId64 " to %" PRId64, letter, text, low,
		                high));
	return value;
}

int cli_flush_stdout(void)
{
	if (fflush(stdout) == 0 && !ferror(stdout))
		return CLI_OK;
	if (errno == EPIPE) /* the reader has all that it wants */
		return CLI_OK;
	cli_warn("standard output: %s", strerror(errno));
	return CLI_FAILED;
}
