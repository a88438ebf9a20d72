/* Sonic Advance behind its descriptor: starting a run, stepping it, and reporting on it. */
#include "advance/game.h"

#include <string.h>

#include "advance/engine/copies.h"
#include "advance/engine/display.h"
#include "advance/engine/mode.h"
#include "advance/engine/task.h"
#include "advance/fields.h"
#include "advance/menu/logos.h"
#include "advance/mode/demo.h"
#include "advance/reset.h"
#include "advance/save/progress.h"
#include "advance/stage/act.h"
#include "advance/state.h"

enum { FIRST_REPEAT = 20, NEXT_REPEAT = 8 }; /* frames between */

#define AT(member) offsetof(struct game_state, member)

static void copy_between(struct game_state *to, const struct game_state *from, size_t first, size_t end)
{
	memcpy((char *)to + first, (const char *)from + first, end - first);
}

void adv_copy(struct game_state *to, const struct game_state *from)
{
	_Static_assert(AT(tasks) - AT(video.shown) < sizeof from->video.shown + sizeof(uint32_t),
	               "nothing lies between the display list and the tasks");
	copy_between(to, from, 0, AT(video.shown) + from->video.shown_count * sizeof(struct adv_look));
	copy_between(to, from, AT(tasks), AT(tasks.slot) + from->tasks.most * sizeof(struct adv_task));
	if (from->items.lost_rings)
		memcpy(to->pools.lost_ring, from->pools.lost_ring, sizeof to->pools.lost_ring);
	if (from->effects.hearts)
		memcpy(to->pools.heart, from->pools.heart, sizeof to->pools.heart);
	if (from->objects.wamus)
		memcpy(to->pools.wamu, from->pools.wamu, sizeof to->pools.wamu);
	if (from->water.has_colours)
		to->pools.water = from->pools.water;
	if (adv_keeps_shell(from))
		memcpy(&to->shell, &from->shell, sizeof to->shell);
}

bool adv_has_act(const struct game_data *data, unsigned level)
{
	return level < ADV_ACT_COUNT && adv_act_at(level)->plays_whole && !data->level_fault[level];
}

static void start_in_act(struct game_state *state, const struct game_data *data,
                         const struct run_setup *setup)
{
	state->rng = setup->seed;
	state->player_count = setup->follower ? 2 : 1;
	state->player[0].character = setup->character;
	state->stage = (struct adv_stage){ .level = state->setup.level,
		                           .lives = setup->lives,
		                           .score = (int32_t)setup->score,
		                           .continues = (int8_t)setup->continues };
	state->screens.card.level = state->setup.level;
	memset(state->shell.repeat_wait, FIRST_REPEAT, sizeof state->shell.repeat_wait);
	adv_mode_enter(state, data, ADV_MODE_ACT);
	if (setup->rings)
		state->stage.rings = setup->rings;
	if (!setup->special)
		return;
	state->shell.return_x = state->player[0].restart_x;
	state->shell.return_y = state->player[0].restart_y;
	state->stage.pause_barred = false;
	adv_mode_enter(state, data, ADV_MODE_SPECIAL_STAGE);
}

bool adv_start(struct game_state *state, const struct game_data *data, const struct run_setup *setup,
               struct error *err)
{
	uint8_t level = setup->special ? adv_act_of_special(setup->special) : setup->level;
	if (setup->from_power_on && !adv_has_title(data->screens))
		return error_set(err,
		                 "this cartridge has no title screen, so a run cannot start at power-on");
	if (!setup->from_power_on && data->level_fault[level])
		return error_set(err, "%s", data->level_fault[level]->text);

	memset(state, 0, sizeof *state);
	state->setup = *setup;
	state->setup.level = level;
	state->setup.save = NULL;
	state->player[1] = (struct adv_player){ .index = 1, .character = CHARACTER_TAILS };
	adv_tasks_init(&state->tasks);
	adv_audio_init(&state->audio);
	bool saved = adv_progress_load(state, data, setup);
	if (setup->from_power_on) {
		state->setup.character = CHARACTER_SONIC;
		state->setup.follower = state->setup.has_start = false;
		state->video.line_list = 1; /* the first frame fills list 0 */
		adv_mode_enter_with(state, data, saved ? ADV_MODE_LOGOS : ADV_MODE_LANGUAGE, true);
	} else {
		start_in_act(state, data, setup);
	}
	adv_copies_flush(&state->video);
	return state->end == GAME_GOES_ON || error_set(err, "%s", adv_end_text(state->end));
}

/* A button that is held counts as pressed again after a wait, and then at a steady rate. */
static void repeat_buttons(struct adv_shell *shell, unsigned held, unsigned pressed)
{
	shell->repeated = (uint16_t)pressed;
	for (int i = 0; i < ADV_BUTTONS; i++) {
		if (!(held >> i & 1)) {
			shell->repeat_wait[i] = FIRST_REPEAT;
		} else if (shell->repeat_wait[i]-- == 0) {
			shell->repeat_wait[i] = NEXT_REPEAT;
			shell->repeated |= 1U << i;
		}
	}
}

static void read_pad(struct game_state *state, const struct game_data *data, unsigned buttons)
{
	unsigned held = adv_swap_buttons(state, state->demo ? adv_demo_buttons(state, data) : buttons);
	state->pressed = (uint16_t)(held & ~state->held);
	state->held = (uint16_t)held;
	if (!adv_keeps_shell(state))
		return;
	repeat_buttons(&state->shell, adv_swap_buttons(state, held), adv_swap_buttons(state, state->pressed));
	state->shell.display.lines_use = ADV_LINES_UNUSED;
}

/* The original clears only the engine and a few variables, so what the last act left stays in memory. With a
 * save, it skips the logos and the intro. Original: EngineInit, GameInit. */
static void restart(struct game_state *state, const struct game_data *data)
{
	uint32_t sound_frame = state->audio.frame;
	adv_tasks_remove_all(state);
	adv_tasks_init(&state->tasks);
	adv_audio_init(&state->audio);
	state->audio.frame = sound_frame + 1; /* a gap, at which a mixer starts afresh */
	memset(&state->video, 0, sizeof state->video);
	memset(&state->shell.display, 0, sizeof state->shell.display);
	state->paused = state->setup.follower = state->setup.time_attack = false;
	state->stage.continues = 0;
	state->shell.demos_shown = 0;
	bool saved = adv_save_reload(&state->shell.save);
	state->video.line_list =
		!saved; /* as at power-on, but loading the title takes one more turn of the main loop */
	adv_mode_enter_with(state, data, saved ? ADV_MODE_TITLE : ADV_MODE_LANGUAGE, true);
	adv_copies_flush(&state->video);
}

enum game_end adv_step(struct game_state *state, const struct game_data *data, unsigned buttons)
{
	if (state->end != GAME_GOES_ON)
		return state->end;
	state->frame++;
	if (state->frame > 1) /* the first frame also reports what the making of the act met */
		state->spawner.gap_count = 0;
	adv_audio_begin_frame(&state->audio, &data->audio);
	bool resets = adv_holds_reset(buttons) && !adv_logo_bars_reset(state);
	bool restarts = resets && state->setup.through && adv_has_title(data->screens);
	if (restarts)
		restart(state, data);
	read_pad(state, data, restarts ? 0 : buttons);
	state->pad = (uint16_t)buttons;

	adv_video_begin_frame(&state->video, state->paused);
	adv_tasks_run(state, data, state->paused);
	adv_copies_flush(&state->video);
	adv_video_end_frame(&state->video);
	if (adv_keeps_shell(state))
		adv_display_end_frame(&state->shell.display);
	if (resets && !restarts)
		state->end = GAME_END_RESET;
	return state->end;
}

unsigned adv_save_writes(const struct game_state *state)
{
	return adv_keeps_shell(state) ? state->shell.save.writes : 0;
}

void adv_update_save(const struct game_state *state, uint8_t *image)
{
	if (adv_keeps_shell(state))
		adv_save_to_flash(&state->shell.save, image);
}

const char *adv_end_text(enum game_end end)
{
	switch (end) {
	case GAME_END_SPECIAL_STAGE: return "the game leaves for a special stage";
	case GAME_END_GAME_OVER: return "the game is over and leaves for the title screen";
	case GAME_END_RESET: return "a+b+select+start resets the game";
	case GAME_END_ENDING: return "the game leaves for its ending";
	case GAME_END_DEBUG_MODE:
	case GAME_END_NOT_BUILT: return "the next act is not built";
	case GAME_GOES_ON: return "the game goes on";
	default: return adv_mode_end_text(end);
	}
}

struct game_progress adv_progress(const struct game_state *state)
{
	const struct adv_stage *stage = &state->stage;
	const struct adv_player *p = &state->player[0];
	return (struct game_progress){
		.level = stage->level,
		.clock = stage->counts_down ? stage->lap_clock : stage->clock,
		.x = adv_player_px(p),
		.y = adv_player_py(p),
		.rings = stage->rings,
		.clock_stopped = !adv_in_act(state) || (stage->clock_stopped && !stage->interlude),
		.paused = state->paused,
		.dead = adv_in_act(state) && p->flags & ADV_DEAD,
		.cleared = stage->won || (stage->clock_stopped && stage->spawning_stopped),
		.ended = state->end != GAME_GOES_ON,
	};
}

void adv_dump(const struct game_state *state, struct dump_row *row)
{
	const struct adv_player *p = &state->player[0];
	const struct adv_player *follower = &state->player[1];
	int32_t *value = row->value;
	value[DUMP_FRAME] = (int32_t)state->frame;
	value[DUMP_KEYS] = state->pad;
	value[DUMP_X] = p->x;
	value[DUMP_Y] = p->y;
	value[DUMP_VX] = p->vx;
	value[DUMP_VY] = p->vy;
	value[DUMP_SPEED] = p->speed;
	value[DUMP_ANGLE] = p->angle;
	value[DUMP_FLAGS] = (int32_t)p->flags;
	value[DUMP_STATE] = (int)p->pose;
	value[DUMP_ANIM] = p->anim;
	value[DUMP_VARIANT] = p->variant;
	value[DUMP_LAYER] = p->layer;
	value[DUMP_CAMX] = state->camera.x;
	value[DUMP_CAMY] = state->camera.y;
	value[DUMP_RINGS] = state->stage.rings;
	value[DUMP_LIVES] = state->stage.lives;
	value[DUMP_SCORE] = state->stage.score;
	value[DUMP_TIME] = (int32_t)state->stage.clock;
	value[DUMP_RNG] = (int32_t)state->rng;
	value[DUMP_TASKS] = state->tasks.count - 2;
	value[DUMP_SONGS] = (int32_t)adv_audio_started(&state->audio, row->songs, DUMP_MAX_SONGS);
	value[DUMP_ACT] = state->stage.level;
	value[DUMP_X2] = follower->x;
	value[DUMP_Y2] = follower->y;
	value[DUMP_VX2] = follower->vx;
	value[DUMP_VY2] = follower->vy;
	value[DUMP_SPEED2] = follower->speed;
	value[DUMP_FLAGS2] = (int32_t)follower->flags;
	value[DUMP_STATE2] = (int)follower->pose;
	adv_fields_set_scene(row, adv_scene_of(state));
}

/* Each kind keeps its position in a form of its own, but all put their sprite there. */
static struct game_task describe_task(const struct game_state *state, const struct adv_task *t)
{
	struct game_task task = { t->priority, adv_task_kind(t)->name, t->place.x, t->place.y, t->phase };
	if (t->sprite.look.x || t->sprite.look.y) {
		task.x = state->camera.x + t->sprite.look.x;
		task.y = state->camera.y + t->sprite.look.y;
	}
	return task;
}

size_t adv_tasks(const struct game_state *state, struct game_task tasks[GAME_MAX_TASKS])
{
	const struct adv_task *slot = state->tasks.slot;
	size_t count = 0;
	for (unsigned at = slot[ADV_TASK_HEAD].next; at != ADV_TASK_TAIL; at = slot[at].next)
		tasks[count++] = describe_task(state, &slot[at]);
	return count;
}
