/* What every tool shares: its name in messages, -h and -V, and the exit statuses. */
#ifndef BASE_CLI_H
#define BASE_CLI_H

#include <stdint.h>

#include "base/error.h"

enum { CLI_OK = 0, CLI_FAILED = 1, CLI_USAGE = 2 };

/* `synopsis` follows the name in the usage line; `help` is what -h prints below it. */
void cli_init(const char *name, const char *synopsis, const char *help);

/* For each letter, a word that may be given after two hyphens in its place, or NULL. A thing has the same
 * word in every tool; onsoku(7) lists them. The names must outlast the options' parsing. */
enum { CLI_LETTERS = 128 };
typedef const char *cli_long_names[CLI_LETTERS];
void cli_name_options(const cli_long_names names);

/* getopt(3) that answers -h and -V itself, and exits 2 on an unknown option or a missing value. */
int cli_option(int argc, char *argv[], const char *letters);

/* An option's value as a whole number in a range, decimal or 0x; exits 2 with the cause otherwise. */
int64_t cli_number(int letter, const char *text, int64_t low, int64_t high);

/* Each prints one line on standard error. The first two return CLI_USAGE, the third CLI_FAILED. */
int cli_usage(void);
int cli_misuse(const char *format, ...) PRINTF_LIKE(1, 2);
int cli_fail(const char *file, const struct error *err);
void cli_warn(const char *format, ...) PRINTF_LIKE(1, 2);
/* As cli_usage, after a line with the cause. */
int cli_usage_because(const char *cause);

/* CLI_OK, or CLI_FAILED with a message if anything written to standard output was lost. */
int cli_flush_stdout(void);

#endif
