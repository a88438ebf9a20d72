/* The ending of an output's name must not promise a format that the file does not have. */
#ifndef BASE_ENDINGS_H
#define BASE_ENDINGS_H

/* Exits 2 if `path` ends like a file of a well-known format that is not among `ours`, such as "wav flac ogg".
 * `writes` says what the option does write. Any other name passes, as do NULL and "-". */
void ending_require(int letter, const char *path, const char *ours, const char *writes);

#endif
