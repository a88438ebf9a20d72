/* The lines of an input file that come before its frames, where onsoku-play keeps notes in comments. */
#ifndef HEAD_H
#define HEAD_H

/* `words` is the line up to its comment, and `comment` what follows the #, or "". Both may be cut up. */
typedef void head_reader(void *context, char *words, char *comment);

/* What is not a plain file is left unread, since it could not be read again. A fault ends the reading;
 * whoever loads the frames will report it. */
void head_read(const char *path, head_reader *read, void *context);

#endif
