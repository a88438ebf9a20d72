/* The figures of the boost's look and sound. The first three print a line for each frame of a run.
 *   trail rom keys        its segments, the shake, and the colours on black along the row of Sonic's centre
 *   sound rom keys volume the loudest sample without music
 *   jumps rom keys volume the same from a mixer that is new for each frame
 *   arctan y x
 *   fill x y x y x y ...  triangles, numbered from 1, on 12 x 8 pixels
 *   stamp angle flips     a piece of 4 x 2 with its centre at 1, 0, on 12 x 8 pixels at 6, 4
 *   blend pixel sprite alpha
 */
#include <stdlib.h>
#include <string.h>

#include "advance/draw/view.h"
#include "advance/game.h"
#include "base/cli.h"
#include "io/keys.h"
#include "scan/cartridge.h"

enum { WIDTH = 12, HEIGHT = 8, MOST_TRIANGLES = 4, TRAIL_COLOUR = 0x7CA5 };

static int number(const char *text)
{
	return (int)strtol(text, NULL, 0);
}

static void print_colour(uint32_t pixel)
{
	printf("%02x%02x%02x", pixel & 255, pixel >> 8 & 255, pixel >> 16 & 255);
}

/* Each frame is drawn in a new view, and with neither aura nor burst. */
static void print_trail(const struct game_data *data, const struct game_state *played)
{
	static struct game_state state;
	state = *played;
	memset(state.video.bg_colours, 0, sizeof state.video.bg_colours);
	memset(state.video.sprite_colours, 0, sizeof state.video.sprite_colours);
	memset(state.boost.wake.burst, 0, sizeof state.boost.wake.burst);
	state.player[0].boosting = false;
	struct game_view *view = adv_view_new(data, GBA_WIDTH, GBA_HEIGHT, false);
	if (!view)
		abort();
	const struct game_picture *picture = adv_draw(view, &state);
	int y = clamp32(adv_player_py(&state.player[0]) - picture->top, 0, GBA_HEIGHT - 1);
	const uint32_t *row = picture->pixels + (ptrdiff_t)y * GBA_WIDTH;
	printf("%d\t%d,%d\t", state.boost.wake.segments, picture->left - state.camera.x,
	       picture->top - state.camera.y);
	for (int x = GBA_WIDTH - 2; x >= 0; x--) {
		if (row[x] != row[x + 1] && row[x] & 0xFFFFFF) {
			print_colour(row[x]);
			putchar(' ');
		}
	}
	putchar('\n');
	adv_view_free(view);
}

static void hear(void *context, const struct game_sound_run *run)
{
	int *peak = context;
	for (size_t i = 0; i < 2 * run->sample_count; i++)
		*peak = max32(*peak, abs(run->samples[i]));
}

static void print_peak(struct game_mixer *mixer, const struct game_state *state, unsigned volume)
{
	int peak = 0;
	adv_mixer_set_volumes(mixer, 0, volume);
	adv_mixer_feed(mixer, state, hear, &peak);
	printf("%d\n", peak);
}

static bool play(const struct game_data *data, const struct keys *keys, const char *job, unsigned volume,
                 struct error *err)
{
	enum { FIRST_FRAME = 301 };
	struct game_state *state = malloc(sizeof *state);
	if (!state)
		return error_from_errno(err);
	struct game_mixer *mixer = NULL;
	if (!adv_start(state, data, &keys->setup, err)) {
		free(state);
		return false;
	}
	for (size_t i = 0; i < keys->count; i++) {
		adv_step(state, data, keys->frames[i]);
		if (state->frame < FIRST_FRAME)
			continue;
		if (strcmp(job, "trail") == 0) {
			print_trail(data, state);
			continue;
		}
		if (!mixer || strcmp(job, "jumps") == 0) {
			adv_mixer_destroy(mixer);
			mixer = adv_mixer_create(data);
		}
		print_peak(mixer, state, volume);
	}
	adv_mixer_destroy(mixer);
	free(state);
	return true;
}

static int run(int argc, char *argv[])
{
	static struct cartridge c;
	struct keys keys = { 0 };
	struct error err;
	bool ok = cartridge_open(&c, argv[2], NULL, &err) && cartridge_load(&c, &err) &&
	          keys_load(&keys, &adv_game, argv[3], &err);
	struct game_data *data = ok ? c.data : NULL;
	ok = data && play(data, &keys, argv[1], argc > 4 ? (unsigned)number(argv[4]) : 0, &err);
	keys_free(&keys);
	cartridge_close(&c);
	return ok ? cli_flush_stdout() : cli_fail(NULL, &err);
}

static void fill(struct adv_ds_layer *layer, char *numbers[], int count)
{
	struct adv_ds_triangle triangles[MOST_TRIANGLES];
	count = min32(count / 6, MOST_TRIANGLES);
	for (int i = 0; i < count; i++) {
		triangles[i].alpha = (uint8_t)(i + 1);
		for (int corner = 0; corner < 3; corner++, numbers += 2)
			triangles[i].corner[corner] =
				(struct adv_ds_point){ number(numbers[0]), number(numbers[1]) };
	}
	adv_ds_fill(layer, triangles, (size_t)count);
}

static void stamp(struct adv_ds_layer *layer, int angle, const char *flips)
{
	static const uint8_t pixels[] = { 1, 2, 3, 4, 5, 6, 7, 0 };
	static const uint16_t colours[16] = { 0, 1, 2, 3, 4, 5, 6, 7 };
	static const struct boost_piece piece = { .width = 4, .height = 2, .pixels = pixels };
	adv_ds_stamp(
		layer, &(struct boost_frame){ 1, 0, 1, colours, &piece, 1 },
		(struct adv_ds_pose){
			{ WIDTH / 2, HEIGHT / 2 }, (uint8_t)angle, strchr(flips, 'x'), strchr(flips, 'y') });
}

static void print_layer(const struct adv_ds_layer *layer)
{
	for (int i = 0; i < WIDTH * HEIGHT; i++) {
		int value = layer->dots[i].alpha | (layer->dots[i].sprite & 15);
		printf("%c%s", value ? '0' + value : '.', i % WIDTH == WIDTH - 1 ? "\n" : "");
	}
}

int main(int argc, char *argv[])
{
	static struct adv_ds_dot dots[WIDTH * HEIGHT];
	struct adv_ds_layer layer = { .dots = dots, .width = WIDTH, .height = HEIGHT };
	cli_init("boostlook", "job argument argument ...", "");
	if (argc < 4)
		return cli_usage();
	if (strcmp(argv[1], "arctan") == 0) {
		printf("%d\n", adv_ds_arctan(number(argv[2]), number(argv[3])));
	} else if (strcmp(argv[1], "blend") == 0 && argc == 5) {
		struct adv_ds_dot dot = { (uint16_t)number(argv[3]), (uint8_t)number(argv[4]) };
		print_colour(adv_ds_blend((uint32_t)number(argv[2]), dot, TRAIL_COLOUR));
		putchar('\n');
	} else if (strcmp(argv[1], "fill") == 0) {
		fill(&layer, argv + 2, argc - 2);
		print_layer(&layer);
	} else if (strcmp(argv[1], "stamp") == 0) {
		stamp(&layer, number(argv[2]), argv[3]);
		print_layer(&layer);
	} else {
		return run(argc, argv);
	}
	return cli_flush_stdout();
}
