#include "advance/draw/ds.h"

#include <math.h>
#include <stdlib.h>

#include "base/fixed.h"
#include "gba/video/colour.h"

enum { EDGE_BITS = 18, EDGE_ONE = 1 << EDGE_BITS, TURNED_SCALE = 3898, QUARTER = 0x4000 };

int adv_ds_sin(int turn)
{
	return (int)lround(sin(2 * M_PI * (turn & (ADV_DS_TURN - 1)) / ADV_DS_TURN) * ADV_DS_ONE);
}

int adv_ds_cos(int turn)
{
	return adv_ds_sin(turn + ADV_DS_TURN / 4);
}

uint16_t adv_ds_arctan(int y, int x)
{
	int64_t across = llabs(x), down = llabs(y);
	int64_t less = across < down ? across : down, more = across + down - less;
	int64_t entry = more ? (2 * less * ADV_DS_ONE + more) / (2 * more) >> 5 : 0;
	long angle = lround(atan((double)entry / 128) * 2 * QUARTER / M_PI);
	if (down > across)
		angle = QUARTER - angle;
	if (x < 0)
		angle = 2L * QUARTER - angle;
	return (uint16_t)(y < 0 ? -angle : angle);
}

/* NULL outside the layer. */
static struct adv_ds_dot *row_of(struct adv_ds_layer *layer, int y)
{
	if (y < 0 || y >= layer->height)
		return NULL;
	layer->top = layer->top < layer->bottom ? min32(layer->top, y) : y;
	layer->bottom = max32(layer->bottom, y + 1);
	return layer->dots + (ptrdiff_t)y * layer->width;
}

static void fill_row(struct adv_ds_layer *layer, int y, int first, int last, uint8_t alpha)
{
	struct adv_ds_dot *row = row_of(layer, y);
	for (int x = max32(min32(first, last), 0); row && x <= max32(first, last) && x < layer->width; x++)
		if (!row[x].alpha)
			row[x].alpha = alpha;
}

/* A row's end pixel on the edge that runs down from `a` to `b`. Where a shallow edge crosses several pixels
 * of the row, that is the outermost. */
static int edge_at(struct adv_ds_point a, struct adv_ds_point b, int y, bool right)
{
	int across = abs(b.x - a.x), down = b.y - a.y;
	if (across == 0)
		return a.x - right;
	bool leftward = b.x < a.x;
	int64_t step = across == down ? EDGE_ONE : (int64_t)across * (EDGE_ONE / down);
	int64_t gone = step * (y - a.y);
	if (step > EDGE_ONE)
		gone += right != leftward ? step - EDGE_ONE / 2 : EDGE_ONE / 2;
	int pixels = min32((int32_t)(gone >> EDGE_BITS), across - 1);
	return leftward ? a.x - 1 - pixels : a.x + pixels;
}

/* Its corners run from the top down. */
static void fill_triangle(struct adv_ds_layer *layer, const struct adv_ds_triangle *t)
{
	struct adv_ds_point top = t->corner[0], middle = t->corner[1], bottom = t->corner[2];
	if (top.y == bottom.y)
		fill_row(layer, top.y, min32(top.x, min32(middle.x, bottom.x)),
		         max32(top.x, max32(middle.x, bottom.x)) - 1, t->alpha);
	bool bends_right = (int64_t)(middle.x - top.x) * (bottom.y - top.y) >
	                   (int64_t)(bottom.x - top.x) * (middle.y - top.y);
	for (int y = max32(top.y, 0); y < min32(bottom.y, layer->height); y++) {
		int bent = y < middle.y ? edge_at(top, middle, y, bends_right)
		                        : edge_at(middle, bottom, y, bends_right);
		fill_row(layer, y, bent, edge_at(top, bottom, y, !bends_right), t->alpha);
	}
}

static void put_higher_first(struct adv_ds_point *a, struct adv_ds_point *b)
{
	struct adv_ds_point higher = b->y < a->y ? *b : *a, lower = b->y < a->y ? *a : *b;
	*a = higher;
	*b = lower;
}

static bool comes_before(const struct adv_ds_triangle *a, const struct adv_ds_triangle *b)
{
	return a->corner[2].y != b->corner[2].y ? a->corner[2].y < b->corner[2].y
	                                        : a->corner[0].y < b->corner[0].y;
}

void adv_ds_fill(struct adv_ds_layer *layer, struct adv_ds_triangle *triangles, size_t count)
{
	/* By insertion, since ties must keep their order. */
	for (size_t i = 0; i < count; i++) {
		struct adv_ds_triangle t = triangles[i];
		put_higher_first(&t.corner[0], &t.corner[1]);
		put_higher_first(&t.corner[1], &t.corner[2]);
		put_higher_first(&t.corner[0], &t.corner[1]);
		size_t at = i;
		for (; at > 0 && comes_before(&t, &triangles[at - 1]); at--)
			triangles[at] = triangles[at - 1];
		triangles[at] = t;
	}
	for (size_t i = 0; i < count; i++)
		fill_triangle(layer, &triangles[i]);
}

/* A rectangle of the layer, and the 8.8 matrix from its middle to the piece's. */
struct placing {
	int left, top, width, height;
	int matrix[4];
};

static struct placing place(const struct boost_frame *frame, const struct boost_piece *piece,
                            struct adv_ds_pose pose)
{
	int w = piece->width, h = piece->height;
	int x = (piece->x - frame->centre_x + w / 2) * (pose.flip_x ? -1 : 1);
	int y = (piece->y - frame->centre_y + h / 2) * (pose.flip_y ? -1 : 1);
	int fx = pose.flip_x != piece->flip_x ? -1 : 1, fy = pose.flip_y != piece->flip_y ? -1 : 1;
	if (pose.angle == 0)
		return (struct placing){
			pose.at.x + x - w / 2, pose.at.y + y - h / 2, w, h, { fx * 256, 0, 0, fy * 256 }
		};

	int c = adv_ds_cos(pose.angle * 16), s = adv_ds_sin(pose.angle * 16);
	struct placing turned = { pose.at.x + ((x * c - y * s) >> 12) - w,
		                  pose.at.y + ((x * s + y * c) >> 12) - h,
		                  2 * w,
		                  2 * h,
		                  { fx * c, fx * s, -fy * s, fy * c } };
	for (int i = 0; i < 4; i++)
		turned.matrix[i] = turned.matrix[i] * TURNED_SCALE >> 16;
	return turned;
}

static void stamp_piece(struct adv_ds_layer *layer, const struct boost_frame *frame,
                        const struct boost_piece *piece, struct adv_ds_pose pose)
{
	struct placing p = place(frame, piece, pose);
	const int *m = p.matrix;
	/* A plain flip mirrors whole pixels, where a matrix mirrors about a pixel's corner. */
	int u0 = 128 * piece->width - (pose.angle == 0 && m[0] < 0);
	int v0 = 128 * piece->height - (pose.angle == 0 && m[3] < 0);
	int first = max32(p.left, 0), end = min32(p.left + p.width, layer->width);
	for (int y = p.top; y < p.top + p.height && first < end; y++) {
		struct adv_ds_dot *row = row_of(layer, y);
		for (int x = first; row && x < end; x++) {
			int i = x - p.left - p.width / 2, j = y - p.top - p.height / 2;
			int u = (i * m[0] + j * m[1] + u0) >> 8, v = (i * m[2] + j * m[3] + v0) >> 8;
			if (u < 0 || u >= piece->width || v < 0 || v >= piece->height || row[x].sprite)
				continue;
			uint8_t shade = piece->pixels[v * piece->width + u];
			row[x].sprite = shade ? frame->colours[shade] | ADV_DS_OPAQUE : 0;
		}
	}
}

void adv_ds_stamp(struct adv_ds_layer *layer, const struct boost_frame *frame, struct adv_ds_pose pose)
{
	for (size_t i = 0; i < frame->piece_count; i++)
		stamp_piece(layer, frame, &frame->pieces[i], pose);
}

/* The DS mixes channels of 6 bits. Its 3D engine gives a colour that is not black the odd value. */
uint32_t adv_ds_blend(uint32_t pixel, struct adv_ds_dot dot, uint16_t colour)
{
	uint32_t blended = COLOUR_OPAQUE;
	for (int i = 0; i < 3; i++) {
		int below = 2 * (int)(pixel >> (8 * i + 3) & 31), sprite = 2 * (dot.sprite >> 5 * i & 31);
		int ribbon = colour >> 5 * i & 31;
		ribbon = ribbon ? 2 * ribbon + 1 : 0;
		int c = dot.sprite ? min32(63, (sprite * 12 + (dot.alpha ? ribbon : below) * 14 + 8) >> 4)
		                   : (ribbon * (dot.alpha + 1) + below * (31 - dot.alpha) + 16) >> 5;
		blended |= (uint32_t)(4 * c + (c >> 4)) << 8 * i;
	}
	return blended;
}
