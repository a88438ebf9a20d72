#ifndef SOUNDTOOL_H
#define SOUNDTOOL_H

#include "advance/tables/tables.h"

/* Opens any game, and gives its first bank as the two rows that it would have in Sonic Advance. */
bool open_bank(const char *path, struct rom *rom, struct table_map *tables, struct error *err);

/* Each takes the arguments after its name, with NULL after the last. */
bool write_samples(char **args, struct error *err);
bool pack_bank(char **args, struct error *err);
bool export_bank(char **args, struct error *err);
bool measure_tone(char **args, struct error *err);
bool measure_seam(char **args, struct error *err);
bool check_model(char **args, struct error *err);
bool check_mixer(char **args, struct error *err);

#endif
