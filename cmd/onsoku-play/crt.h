/* The look of a television: pixels that run into each other, a fine grille, and dark between the lines. */
#ifndef CRT_H
#define CRT_H

#include <stdbool.h>
#include <stdint.h>

/* Makes each pixel of a row of struct game_picture `scale` pixels of 0x00RRGGBB. */
void crt_widen(uint32_t *to, const uint32_t *from, int width, int scale, bool has_grille);
/* Such a row as it shows between two lines. A bright beam is wider, and so fills more of the gap. */
void crt_darken(uint32_t *restrict to, const uint32_t *restrict row, int count);

#endif
