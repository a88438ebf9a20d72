/* Original: CreateDemoManager, InputRecorderLoadTape. */
#include "advance/mode/demo.h"

#include "advance/screen/pair.h"
#include "advance/shell/shell.h"

extern const struct adv_kind adv_demo_kind, adv_demo_tape_kind;

enum { PRIORITY = 1, LENGTH = 30 * 60, BLINK = 32, FADE_FRAMES = 64, WHITE_FRAMES = 48, SONG_FADE = 4 };
enum { PROMPT_ANIM = 778, PROMPT_TILES = 46, SIGN_ANIM = 721, SIGN_TILES = 3, ORDER = 15 };
enum phase { PLAYING, RUN_OUT, BROKEN_OFF };

struct demo {
	struct adv_sprite sign;
	uint8_t time; /* since the fade began */
};

void adv_demo_prepare(struct game_state *g, const struct game_data *d)
{
	static const uint8_t characters[ADV_DEMOS] = { CHARACTER_SONIC, CHARACTER_TAILS, CHARACTER_AMY,
		                                       CHARACTER_KNUCKLES };
	unsigned number = g->shell.demos_shown;
	g->setup.character = characters[number];
	g->stage.level = (uint8_t)(2 * number);
	g->shell.demos_shown = (uint8_t)((number + 1) % ADV_DEMOS);
	g->setup.time_attack = false;
	g->demo = true;

	struct adv_task *t = adv_task_add(g, &adv_demo_kind, PRIORITY);
	struct adv_sprite *sign = &ADV_STATE(struct demo, t)->sign;
	adv_pair_init(g, &t->sprite, PROMPT_TILES, PROMPT_ANIM + adv_english(&g->shell.save), 0, ORDER);
	adv_pair_init(g, sign, SIGN_TILES, SIGN_ANIM, 0, ORDER);
	t->sprite.look.priority = sign->look.priority = 1;
	adv_sprite_step(g, d, &t->sprite);
	adv_sprite_step(g, d, sign);
}

void adv_demo_start_tape(struct game_state *g)
{
	g->shell.tape_at = 0;
	adv_task_add(g, &adv_demo_tape_kind, ADV_PRIORITY_OBJECT);
}

unsigned adv_demo_buttons(struct game_state *g, const struct game_data *d)
{
	const uint8_t *tape = d->screens->demo[(g->shell.demos_shown + ADV_DEMOS - 1) % ADV_DEMOS];
	return g->shell.tape_at < ADV_DEMO_FRAMES ? le16(tape + 2 * (size_t)g->shell.tape_at++) % BUTTON_BOOST
	                                          : 0;
}

static void begin_fade(struct game_state *g, struct adv_task *t, enum phase why)
{
	t->phase = (uint8_t)why;
	adv_fade_plainly(g, GBA_EFFECT_BRIGHTEN, GBA_LAYER_ALL, 0, 0);
	g->music.left_alone = true;
	for (unsigned player = 0; player < MP2K_PLAYERS; player++)
		adv_audio_fade_out(&g->audio, player, SONG_FADE);
}

static void play(struct game_state *g, struct adv_task *t, struct adv_sprite *sign)
{
	if (g->pad & BUTTON_START) {
		g->player[0].flags |= ADV_NO_CONTROL;
		g->player[0].held = 0;
		g->stage.demo_broken_off = true;
		begin_fade(g, t, BROKEN_OFF);
	} else if (g->stage.lap_clock > LENGTH) {
		begin_fade(g, t, RUN_OUT);
	}
	t->sprite.look.flags = sign->look.flags = g->video.effects.fade ? ADV_BLENDED : 0;
	if (g->stage.lap_clock & BLINK)
		adv_show_at(g, &t->sprite, GBA_WIDTH / 2, GBA_HEIGHT / 2 + 33);
	adv_show_at(g, sign, GBA_WIDTH / 2, GBA_HEIGHT / 2);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct demo *demo = ADV_STATE(struct demo, t);
	if (t->phase == PLAYING)
		play(g, t, &demo->sign);
	else if (++demo->time <= FADE_FRAMES)
		g->video.effects.fade = demo->time / 4;
	else if (demo->time == FADE_FRAMES + WHITE_FRAMES)
		adv_screen_abandon(g, d, t->phase == RUN_OUT ? ADV_MODE_LOGOS : ADV_MODE_TITLE, true);
}

/* A lost life removes the demo with every other task, and the act goes on as a game. */
static void drop(struct game_state *g, struct adv_task *t)
{
	adv_sprite_release(g, &ADV_STATE(struct demo, t)->sign);
	g->demo = g->stage.demo_broken_off = false;
}

const struct adv_kind adv_demo_kind = { .name = "demo", .step = step, .drop = drop };
const struct adv_kind adv_demo_tape_kind = { .name = "demo tape", .step = adv_task_idle };
