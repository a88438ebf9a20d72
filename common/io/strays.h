/* Names the files of a folder that a packer passed over, where that would lose a user's work: an edited view,
 * and a source under a name that is not quite right. It serves any packer that finds its files through
 * io/source.h. See rompack(1). */
#ifndef IO_STRAYS_H
#define IO_STRAYS_H

#include "game/assets.h"

struct strays;

/* Call before packing; one at a time. NULL with the cause. */
struct strays *strays_watch(const char *dir, struct error *err);

/* Call after packing. `warn` gets a line for each file, which starts with its path. `views` may be NULL. */
typedef void stray_warning(const char *text);
void strays_report(struct strays *strays, const struct folder_view *views, stray_warning *warn);

void strays_free(struct strays *strays);

#endif
