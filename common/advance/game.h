/* Sonic Advance's descriptor, and the functions behind it. common/game/ says what each does. */
#ifndef ADVANCE_GAME_H
#define ADVANCE_GAME_H

#include "game/game.h"
#include "gba/console.h"

enum character { CHARACTER_SONIC, CHARACTER_TAILS, CHARACTER_KNUCKLES, CHARACTER_AMY, CHARACTER_COUNT };

enum { ADV_VIEW_WIDTH = 368, ADV_VIEW_HEIGHT = 208 }; /* the most */

extern const struct game adv_game;

struct game_data *adv_load(const struct rom *rom, const struct table_map *tables, struct error *err);
void adv_unload(struct game_data *data);
void adv_copy(struct game_state *to, const struct game_state *from);
bool adv_has_act(const struct game_data *data, unsigned level);
bool adv_start(struct game_state *state, const struct game_data *data, const struct run_setup *setup,
               struct error *err);
enum game_end adv_step(struct game_state *state, const struct game_data *data, unsigned buttons);
const char *adv_end_text(enum game_end end);
struct game_progress adv_progress(const struct game_state *state);
void adv_dump(const struct game_state *state, struct dump_row *row);
size_t adv_tasks(const struct game_state *state, struct game_task tasks[GAME_MAX_TASKS]);
size_t adv_gaps(const struct game_state *state, struct game_gap gaps[GAME_MAX_GAPS]);
unsigned adv_save_writes(const struct game_state *state);
void adv_update_save(const struct game_state *state, uint8_t *image);

struct game_view *adv_view_new(const struct game_data *data, int width, int height, bool follows);
void adv_view_free(struct game_view *view);
struct game_picture *adv_draw(struct game_view *view, const struct game_state *state);
void adv_draw_overlays(struct game_picture *picture, const struct game_data *data,
                       const struct game_state *state, unsigned overlays);
void adv_draw_ghost(struct game_view *view, const struct game_state *ghost);

struct game_mixer *adv_mixer_create(const struct game_data *data);
void adv_mixer_destroy(struct game_mixer *mixer);
void adv_mixer_copy(struct game_mixer *to, const struct game_mixer *from);
void adv_mixer_set_volumes(struct game_mixer *mixer, unsigned music, unsigned effects);
void adv_mixer_feed(struct game_mixer *mixer, const struct game_state *state, game_sound_listener *listen,
                    void *context);
void adv_mixer_finish(struct game_mixer *mixer, game_sound_listener *listen, void *context);
void adv_mixer_pick_up(struct game_mixer *mixer, const struct game_state *state);

#endif
