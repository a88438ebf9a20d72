#include "advance/shell/shell.h"

#include <string.h>

extern const struct adv_kind adv_screen_kind, adv_screen_part_kind, adv_fonts_kind;

void adv_screen_begin(struct game_state *g, unsigned priority)
{
	memset(g->shell.screen, 0, sizeof g->shell.screen);
	adv_task_add(g, &adv_screen_kind, priority);
}

void adv_screen_add_parts(struct game_state *g, unsigned priority, int count)
{
	for (int i = 0; i < count; i++)
		adv_task_add(g, &adv_screen_part_kind, priority);
}

void adv_screen_remove_parts(struct game_state *g, unsigned priority, int count)
{
	for (unsigned at = g->tasks.slot[ADV_TASK_HEAD].next; at != ADV_TASK_TAIL && count > 0;
	     at = g->tasks.slot[at].next) {
		struct adv_task *t = &g->tasks.slot[at];
		if (t->priority == priority && adv_task_kind(t) == &adv_screen_part_kind) {
			adv_task_remove(g, t);
			count--;
		}
	}
}

void adv_screen_end(struct game_state *g)
{
	for (unsigned at = g->tasks.slot[ADV_TASK_HEAD].next; at != ADV_TASK_TAIL;
	     at = g->tasks.slot[at].next)
		if (adv_task_kind(&g->tasks.slot[at]) != &adv_fonts_kind)
			adv_task_remove(g, &g->tasks.slot[at]);
	memset(g->video.groups, 0, sizeof g->video.groups);
}

void adv_screen_leave(struct game_state *g, const struct game_data *d, enum adv_mode_name next,
                      unsigned argument)
{
	adv_screen_end(g);
	adv_mode_enter_with(g, d, next, argument);
}

void adv_screen_abandon(struct game_state *g, const struct game_data *d, enum adv_mode_name next,
                        unsigned argument)
{
	adv_tasks_remove_all(g);
	adv_screen_leave(g, d, next, argument);
}

void adv_screen_sprite(struct game_state *g, const struct game_data *d, struct adv_sprite *s,
                       struct adv_placing placing)
{
	adv_sprite_init_at(s, placing.tiles ? adv_tiles_alloc(g, placing.tiles) : placing.slot, placing.anim,
	                   placing.variant, placing.order);
	s->look.x = (int16_t)placing.x;
	s->look.y = (int16_t)placing.y;
	s->look.priority = (uint8_t)placing.priority;
	s->look.flags = (uint8_t)placing.flags;
	s->look.palette = (uint8_t)placing.palette;
	if (!placing.waits)
		adv_sprite_step(g, d, s);
}

void adv_show_at(struct game_state *g, struct adv_sprite *s, int x, int y)
{
	s->look.x = (int16_t)x;
	s->look.y = (int16_t)y;
	adv_show(g, s);
}

void adv_sprite_replay(struct game_state *g, const struct game_data *d, struct adv_sprite *s, unsigned anim,
                       unsigned variant)
{
	adv_sprite_play(s, anim, variant);
	adv_sprite_step(g, d, s);
}

unsigned adv_byte_at(struct game_state *g, const struct game_data *d, enum adv_table_id id, size_t at)
{
	const uint8_t *table = adv_table(g, d, id);
	return table && at < adv_table_row(id)->entry_size * adv_table_row(id)->count ? table[at] : 0;
}

unsigned adv_half_at(struct game_state *g, const struct game_data *d, enum adv_table_id id, size_t at)
{
	return adv_byte_at(g, d, id, at) | adv_byte_at(g, d, id, at + 1) << 8;
}

/* The small letters are drawn high in their cells. */
void adv_pen_name(struct game_state *g, const struct game_data *d, struct adv_pen pen, const uint8_t *name)
{
	enum { FIRST_SMALL = 80, SMALL_LETTERS = 26 };
	int line = pen.y;
	for (int i = 0; i < ADV_NAME_LENGTH; i++) {
		unsigned glyph = name[i] - (unsigned)ADV_FIRST_GLYPH;
		pen.y = glyph - FIRST_SMALL < SMALL_LETTERS ? line + 8 : line;
		adv_pen_put(g, d, &pen, glyph);
	}
}

struct adv_fade adv_menu_fade_in(struct game_state *g, int speed)
{
	struct adv_fade fade = {
		.speed = (int16_t)speed, .window = 1, .from_black = true, .dims_translucent = true
	};
	adv_fade_step(&fade, &g->video.effects);
	return fade;
}

void adv_fade_out(struct adv_fade *fade)
{
	fade->from_black = false;
	fade->progress = 0;
}

void adv_fade_turn_back(struct adv_fade *fade)
{
	fade->from_black = false;
	fade->progress = (int16_t)(ADV_FADE_DONE - fade->progress);
}

void adv_fade_end(struct game_state *g)
{
	adv_close_windows(&g->video.effects);
	adv_end_effect(&g->video.effects);
}

void adv_fade_plainly(struct game_state *g, enum gba_effect effect, unsigned upper, unsigned lower, int fade)
{
	struct gba_effects *effects = &g->video.effects;
	effects->effect = (uint8_t)effect;
	effects->upper = (uint8_t)upper;
	effects->lower = (uint8_t)lower;
	effects->fade = (uint8_t)(fade & 31);
}

unsigned adv_pad_pressed(const struct game_state *g)
{
	return adv_swap_buttons(g, g->pressed);
}

void adv_cursor_move(struct game_state *g, const struct game_data *d, uint8_t *cursor, unsigned count,
                     unsigned first)
{
	unsigned way = g->shell.repeated & first ? first : g->shell.repeated & (BUTTON_UP | BUTTON_DOWN);
	if (!way)
		return;
	*cursor = (uint8_t)((*cursor + (way == BUTTON_DOWN ? 1 : count - 1)) % count);
	adv_sound(g, d, ADV_SONG_MENU_CURSOR);
}

void adv_song_keep(struct game_state *g, const struct game_data *d, unsigned song)
{
	unsigned player = adv_audio_player_of(&d->audio, song);
	if (!adv_audio_holds(&g->audio, &d->audio, player, song) ||
	    !g->audio.player[player].transport.has_tracks)
		adv_audio_start_on(&g->audio, &d->audio, player, song);
	else if (!adv_audio_playing(&g->audio, player))
		adv_audio_continue(&g->audio, player);
}

void adv_screen_save(struct game_state *g)
{
	adv_progress_store(g);
	g->audio.off = false;
}

const struct adv_kind adv_screen_part_kind = { .name = "screen part", .step = adv_task_idle };
