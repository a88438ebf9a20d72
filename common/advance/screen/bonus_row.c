#include "advance/screen/bonus_row.h"
#include "advance/engine/table.h"

enum { LABEL_CELLS = 11, CELLS = 16, CELL_WIDTH = 8, LEFT = 50, EXIT_SPEED = 28, FAR_LEFT = -160 };
enum { UNFOLD_STEPS = 12, FIRST_MATRIX = ADV_MATRICES - UNFOLD_STEPS, ROW_FRAMES = 45, MATRICES_END = 135 };

static const struct row {
	uint8_t label, y, delay, unfold_frames;
} rows[] = {
	[ADV_BONUS_RINGS] = { ADV_TEXT_RING_BONUS, 102, 90, UNFOLD_STEPS + 1 },
	[ADV_BONUS_TIME] = { ADV_TEXT_TIME_BONUS, 80, 60, UNFOLD_STEPS },
};

/* The labels' font holds only the letters that they need, and a blank. */
void adv_bonus_load_labels(struct game_state *g, const struct game_data *d, unsigned slot)
{
	enum { GLYPH_TILES = 2 };
	/* Runs of letters that follow one another, in the order of the original's copies. */
	static const struct {
		uint8_t letter, count, glyph;
	} runs[] = { { 'G', 1, 9 },  { 'M', 3, 4 },  { 'B', 1, 7 }, { 'E', 1, 8 },
		     { 'I', 1, 10 }, { 'i', 1, 11 }, { 'R', 4, 0 } };
	adv_font_load(g, d, ADV_FONT_LABELS, ADV_GRAPHIC_LETTERS, 0, slot);
	for (size_t i = 0; i < COUNT_OF(runs); i++)
		adv_graphic_load_tiles(g, d, ADV_GRAPHIC_LETTERS,
		                       (unsigned)(runs[i].letter - ' ') * GLYPH_TILES,
		                       runs[i].count * GLYPH_TILES, slot + runs[i].glyph * GLYPH_TILES);
	adv_graphic_load_colours(g, d, ADV_GRAPHIC_LETTERS, ADV_TEXT_PALETTE, 16);
}

void adv_bonus_set_matrices(struct game_state *g, int time)
{
	for (int i = 0; time < MATRICES_END && i < UNFOLD_STEPS; i++)
		adv_video_set_scale(&g->video, (unsigned)(FIRST_MATRIX + i), 256,
		                    max32(i * 256 / UNFOLD_STEPS, 1));
}

/* `age` is the frames since the cell began to unfold. */
static void show_cell(struct game_state *g, const struct row *row, struct adv_look look, bool in_label,
                      unsigned glyph, int age)
{
	if (age < row->unfold_frames) {
		look.x -= CELL_WIDTH / 2;
		look.y = (int16_t)(look.y - 8 + (256 - 21 * age) / 35);
		look.flags = ADV_AFFINE | ADV_DOUBLE_SIZE;
		look.matrix = (uint8_t)(FIRST_MATRIX + min32(age, UNFOLD_STEPS - 1));
	}
	if (look.x > FAR_LEFT)
		adv_show_glyph(g, look, in_label ? ADV_FONT_LABELS : ADV_FONT_DIGITS, glyph);
}

/* Original: Task_8057D30, Task_805803C. */
void adv_bonus_show_row(struct game_state *g, const struct game_data *d, enum adv_bonus which)
{
	const struct row *row = &rows[which];
	int time = g->screens.results.time, age = time - row->delay;
	int left = LEFT - EXIT_SPEED * max32(time - g->screens.results.leaves_after, 0);
	int32_t unit = 100000, value = g->screens.results.bonus[which] % unit;
	struct adv_look look = { .y = row->y, .palette = ADV_TEXT_PALETTE, .pin = ADV_PIN_MIDDLE };
	const uint8_t *texts = adv_table(g, d, ADV_TABLE_TITLECARD);

	for (int cell = texts ? 0 : LABEL_CELLS; cell < min32(age / 2, CELLS); cell++) {
		bool in_label = cell < LABEL_CELLS;
		unit /= in_label ? 1 : 10;
		if (in_label ? cell == LABEL_CELLS - 1 && age >= ROW_FRAMES : value < unit && unit > 1)
			continue;
		int glyph = in_label ? texts[row->label + cell] - ADV_FIRST_GLYPH : value / unit % 10;
		look.x = (int16_t)(left + cell * CELL_WIDTH);
		show_cell(g, row, look, in_label, (unsigned)glyph, age - 2 * cell);
	}
}
