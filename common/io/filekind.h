/* Tells what a file is from its first bytes, so that a refusal can say so. */
#ifndef IO_FILEKIND_H
#define IO_FILEKIND_H

#include "base/wordlist.h"
#include "game/console.h"

enum { FILE_HEAD_SIZE = 0x2400 }; /* it takes in both halves of an interleaved Mega Drive header */

enum file_class { FILE_OTHER, FILE_ROM, FILE_PATCH, FILE_ARCHIVE };

struct file_kind {
	enum file_class class;
	const char *name;              /* with its article; NULL if we cannot tell */
	const struct console *console; /* of a FILE_ROM */
};

/* `head` is the first FILE_HEAD_SIZE bytes, or all of a shorter file. `size` is the whole file's, or 0. */
struct file_kind file_kind_of(struct slice head, uint64_t size);

bool file_is_text(struct slice head);

/* The way out, to follow a refusal of such a file: "; do this", or "". */
const char *file_kind_advice(struct file_kind kind);

/* What to call a file of the class FILE_ROM or FILE_PATCH, without an article. */
struct wordlist file_class_name(enum file_class class);

#endif
