/* What a track does to the voices. */
#ifndef NDS_SOUND_NOTES_H
#define NDS_SOUND_NOTES_H

#include "nds/sound/state.h"

/* `ticks` may be SDAT_HELD. */
void sseq_play_note(struct sseq_player *p, struct sseq_track *t, uint8_t key, uint8_t velocity,
                    int32_t ticks);
/* Passes the track's controls on to its notes that are not released. */
void sseq_steer_notes(struct sseq_player *p, const struct sseq_track *t);
void sseq_release_notes(struct sseq_player *p, const struct sseq_track *t);
/* Releases them, and leaves them to die away by themselves. */
void sseq_abandon_notes(struct sseq_player *p, struct sseq_track *t);
/* Takes a voice from the track that steers it, if any does. */
void sseq_disown(struct sseq_player *p, unsigned voice);

#endif
