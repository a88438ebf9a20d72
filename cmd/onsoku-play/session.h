/* The run on the screen: played or replayed, heard, recorded, and moved about in. */
#ifndef SESSION_H
#define SESSION_H

#include "ghost.h"
#include "recorder.h"
#include "roll.h"
#include "speaker.h"

struct session {
	struct speaker *speaker;
	struct loaded_rom *rom; /* NULL before there is one; else `run` is there too */
	struct timeline *run;
	struct game_mixer *mixer; /* NULL for a game that has no sound */
	struct recorder recorder;
	struct ghost ghost;
	struct roll roll;
	struct run_setup again; /* what a restart plays */
	bool replaying;         /* the input comes from `run`, not from the player */
	bool played;            /* the player has added to it */
	bool helped;            /* as struct record_class has it */
	bool mixer_lost;        /* frames have gone by that it has not heard */
	bool keeps_save;        /* the run began with the ROM's save, so it may write to it */
	bool has_failed;        /* to save a recording */
};

/* Takes over the ROM and the run, which is of that ROM. False if memory is short. */
bool session_insert(struct session *s, struct loaded_rom *rom, struct timeline *run, struct error *err);
/* Takes over `run`, and goes on from its present frame. Input that lies ahead is replayed. */
void session_begin(struct session *s, struct timeline *run);
bool session_start(struct session *s, const struct run_setup *setup, struct error *err);
void session_close(struct session *s);

/* One frame, or one refresh for which the game stands still to be heard; `buttons` count unless it is a
 * replay. False if the game or the replay is at its end. */
bool session_step(struct session *s, unsigned buttons, bool heard);
void session_seek(struct session *s, size_t frame);
void session_go_back(struct session *s, size_t frames);
void session_hush(struct session *s);
void session_set_volumes(struct session *s, unsigned music, unsigned effects);

/* Opens the piano roll. What has been played becomes a replay, and its recording ends. */
bool session_edit(struct session *s, struct error *err);
void session_keep_edits(struct session *s);
/* The player goes on from the present frame of a replay. */
void session_take_over(struct session *s);

/* The first line of a recording that ends at the present frame. */
struct stamp_text session_comment(const struct session *s);

bool session_slot_path(char path[PATH_MAX], const struct session *s, int slot, struct error *err);
/* A failure names the file, or says that there is none. */
bool session_save(struct session *s, int slot, struct error *err);
bool session_load(struct session *s, int slot, struct error *err);

#endif
