/* The look of the console's screen: gaps between the pixels, paler colours, and three stripes to a pixel. */
#ifndef LCD_H
#define LCD_H

#include <stdbool.h>
#include <stdint.h>

enum { LCD_MAX_SCALE = 32 };

/* Makes each pixel of a row of struct game_picture `scale` pixels of 0x00RRGGBB. Without `is_coloured` it
 * adds only the gaps. */
void lcd_widen(uint32_t *to, const uint32_t *from, int width, int scale, bool is_coloured);

/* Such a row as it shows in the gap below it. */
void lcd_darken(uint32_t *restrict to, const uint32_t *restrict row, int count, int scale);

#endif
