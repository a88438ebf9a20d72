/* The look of the console's screen: paler colours, and a grid of pixels that are each three stripes. */
#ifndef LCD_H
#define LCD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Pixels are those of struct game_picture. */
void lcd_tint(uint32_t *to, const uint32_t *from, size_t count);

/* What multiplies the place x, y of a pixel that is `scale` places wide and high. */
uint32_t lcd_mask(int x, int y, int scale, bool stripes);

#endif
