/* Pictures of objects as the rules put them together: one is spawned alone in its act, run, and drawn. */
#ifndef SONIC1_STUDIO_H
#define SONIC1_STUDIO_H

#include "classic/extract/act.h"
#include "io/cutout.h"

struct s1_studio;

/* NULL if the rules cannot play that act of this ROM. Closing NULL is safe. */
struct s1_studio *s1_studio_open(const struct act_files *f, const struct classic_source *source,
                                 unsigned act);
void s1_studio_close(struct s1_studio *studio);

/* As a sprite_model's `portray`. */
struct cutout s1_studio_portray(void *studio, const struct classic_object *object);

/* Writes `folder`/act-objects.png, a special stage upright, if the rules can play it. */
void s1_studio_chart_maze(struct extraction *x, const struct classic_source *source, unsigned number,
                          const char *folder);

#endif
