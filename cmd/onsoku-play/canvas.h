/* Draws the program's own parts at the window's full resolution, and notes where the mouse may press them.
 * Places and sizes are in units that grow with the window: one of 3 by 2 is 405 by 270 of them. Colours are
 * those of io/paint.h. */
#ifndef CANVAS_H
#define CANVAS_H

#include "io/paint.h"
#include "shapes.h"

#define COLOUR_NIGHT PAINT_RGB(9, 18, 48)
#define COLOUR_NAVY PAINT_RGB(18, 38, 92)
#define COLOUR_BLUE PAINT_RGB(36, 88, 204)
#define COLOUR_SKY PAINT_RGB(95, 211, 243)
#define COLOUR_AMBER PAINT_RGB(255, 184, 51)
#define COLOUR_RED PAINT_RGB(206, 44, 58)
#define COLOUR_QUIET PAINT_RGB(156, 176, 216)

struct box {
	float x, y, w, h;
};

/* `what` means something to whoever painted the spot; 0 is none. */
struct spot {
	struct box box;
	int what, index;
};

enum { CANVAS_MASKS = 1024, CANVAS_SPOTS = 512 };

struct canvas {
	SDL_Renderer *renderer;
	float unit; /* in pixels */
	float width, height;
	struct mask {
		struct shape shape;
		SDL_Texture *texture;
	} mask[CANVAS_MASKS];
	int mask_count;
	struct spot spot[CANVAS_SPOTS];
	int spot_count;
};

/* Takes the renderer's present size, and drops the spots. */
void canvas_begin(struct canvas *c, SDL_Renderer *renderer);
/* Frees the textures, before their renderer goes or after it has lost them. */
void canvas_forget(struct canvas *c);

void canvas_fill(struct canvas *c, struct box box, uint32_t colour);
void canvas_round(struct canvas *c, struct box box, float radius, uint32_t colour);
/* A bar that leans to the right. */
void canvas_slant(struct canvas *c, struct box box, uint32_t colour);
/* A triangle with its tip in the middle of the left or right side. */
void canvas_arrow(struct canvas *c, struct box box, bool points_right, uint32_t colour);
/* From the top to the bottom. */
void canvas_gradient(struct canvas *c, struct box box, uint32_t from, uint32_t to);
/* Fills the box with a picture whose pixels are red, green, blue and 255, and cuts off what is left over. */
void canvas_picture(struct canvas *c, struct box box, const uint32_t *pixels, int width, int height);

enum text_style { TEXT_SMALL, TEXT_BODY, TEXT_BOLD, TEXT_TITLE };
enum text_side { TEXT_LEFT, TEXT_MIDDLE, TEXT_RIGHT };

float canvas_text_width(const struct canvas *c, enum text_style style, const char *text);
/* One line, in the middle of the box's height. One that is too long ends in dots. */
void canvas_text(struct canvas *c, struct box box, enum text_style style, enum text_side side,
                 uint32_t colour, const char *text);
/* Lines from the box's top, broken to its width. Gives their height; a colour of 0 only measures. */
float canvas_paragraph(struct canvas *c, struct box box, enum text_style style, uint32_t colour,
                       const char *text);
/* A key's cap with its name, from x to the right, in the middle of a row. Gives the x after it. */
float canvas_key(struct canvas *c, float x, float middle, const char *name);

void canvas_spot(struct canvas *c, struct box box, int what, int index);
/* The last one that was painted there. */
struct spot canvas_spot_at(const struct canvas *c, SDL_FPoint place);

static inline struct box box_inset(struct box b, float x, float y)
{
	return (struct box){ b.x + x, b.y + y, b.w - 2 * x, b.h - 2 * y };
}

#endif
