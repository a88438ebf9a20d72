/* What romextract writes of the title and of the special stages. */
#ifndef SONIC3_LEVEL_SCREENS_H
#define SONIC3_LEVEL_SCREENS_H

#include "classic/extract/screens.h"

void s3_write_screens(struct extraction *x, const struct classic_source *source);

enum { S3_STAGE_SIDE = 32 };

struct s3_stage {
	unsigned number; /* from 0 */
	uint8_t square[S3_STAGE_SIDE * S3_STAGE_SIDE];
	uint8_t start_column, start_row;
	uint8_t heading; /* in quarter turns to the left, from up the grid */
};

bool s3_read_stage(struct s3_stage *stage, const struct classic_source *source, unsigned number,
                   struct error *err);
/* layout.txt, layout.png and objects.tsv. */
void s3_write_stage_grid(struct extraction *x, const struct s3_stage *stage, const char *folder);

#endif
