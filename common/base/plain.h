/* Text from a file or a ROM, made safe for a terminal. */
#ifndef BASE_PLAIN_H
#define BASE_PLAIN_H

/* Puts a ? in place of each control character, line ends and U+0080 to U+009F among them, and of each byte
 * that is not UTF-8. Returns `text`. */
char *plain_text(char *text);

#endif
