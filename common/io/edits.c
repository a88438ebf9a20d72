#include "io/edits.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/guard.h"
#include "io/ledger.h"

static struct {
	const char *dir;
	struct ledger *ledger;
	void (*hear)(const char *remark);
} folder;

bool edits_begin(const char *dir, void (*hear)(const char *remark), struct error *err)
{
	folder.ledger = ledger_open(dir, false, err);
	folder.dir = dir;
	folder.hear = folder.ledger ? hear : NULL;
	return folder.ledger;
}

void edits_end(void)
{
	struct error unused; /* nothing was written, so there is nothing to lose */
	if (folder.ledger)
		(void)ledger_close(folder.ledger, NULL, NULL, &unused);
	folder.ledger = NULL;
	folder.hear = NULL;
}

static enum ledger_state state_of(const char *path)
{
	if (!folder.ledger || strncmp(path, folder.dir, strlen(folder.dir)) != 0)
		return LEDGER_UNLISTED;
	path += strlen(folder.dir);
	return ledger_state_of(folder.ledger, path + strspn(path, "/"));
}

bool edits_is_changed(const char *path)
{
	return state_of(path) == LEDGER_EDITED;
}

bool edits_is_untouched(const char *path)
{
	return access(path, F_OK) != 0 || state_of(path) == LEDGER_AS_WRITTEN;
}

uint64_t edits_sum_of(const char *name)
{
	return folder.ledger ? ledger_sum_of(folder.ledger, name) : 0;
}

void edits_set_aside(const char *path)
{
	struct error unused;
	infile_close(infile_open(path, &unused));
}

void edits_remark(const char *format, ...)
{
	char text[2 * PATH_MAX];
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(text, sizeof text, format, arguments);
	va_end(arguments);
	if (folder.hear)
		folder.hear(text);
}
