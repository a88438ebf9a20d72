/* Colours as a GIMP palette, and as a picture of swatches. */
#include "advance/extract/canvas.h"

static void read_colour(uint8_t rgba[4], const uint8_t *colour)
{
	canvas_rgba(rgba, le16(colour));
}

void output_palette(struct output *out, struct slice colours)
{
	output_colour_list(out, colours, read_colour);
}

void output_swatches(struct output *out, struct slice colours)
{
	output_colour_picture(out, colours, read_colour);
}
