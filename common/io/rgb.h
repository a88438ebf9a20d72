/* Pixels of four bytes (red, green, blue and a spare) as the three that files and checksums take. */
#ifndef IO_RGB_H
#define IO_RGB_H

#include <stddef.h>
#include <stdint.h>

/* `rgb` takes 3 * count bytes. */
void rgb_pack(uint8_t *rgb, const uint32_t *pixels, size_t count);

/* The `screen` field: zlib's CRC-32 of those bytes. */
uint32_t rgb_crc(const uint32_t *pixels, size_t count);

/* The same of each channel's highest `bits`, for a console that has no more levels than that. */
uint32_t rgb_crc_of_levels(const uint32_t *pixels, size_t count, int bits);

#endif
