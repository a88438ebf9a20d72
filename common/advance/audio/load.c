/* Reads each song's length and changes of tempo, once. */
#include "advance/audio/audio.h"

#include <stdlib.h>

#include "advance/audio/timing.h"
#include "base/array.h"

/* Bounds the time that a damaged ROM can cost. */
enum { MAX_COMMANDS = 1 << 24 };

struct loader {
	struct adv_audio_data *data;
	uint32_t tempo_count, commands;
	size_t tempo_room;
	bool out_of_memory;
};

static void add_tempo(struct loader *l, uint32_t tick, unsigned beats_a_minute)
{
	struct mp2k_tempo *grown =
		array_make_room(l->data->tempos, l->tempo_count, &l->tempo_room, sizeof *grown);
	l->out_of_memory |= !grown;
	if (!grown)
		return;
	l->data->tempos = grown;
	l->data->tempos[l->tempo_count] =
		(struct mp2k_tempo){ tick, (uint16_t)beats_a_minute, l->tempo_count };
	l->tempo_count++;
}

static void note_tempo(void *loader, uint32_t tick, const struct mp2k_command *command)
{
	if (command->code == MP2K_CODE_TEMPO)
		add_tempo(loader, tick, 2u * command->arg[0]);
}

static int in_playing_order(const void *left, const void *right)
{
	const struct mp2k_tempo *a = left, *b = right;
	if (a->tick != b->tick)
		return a->tick < b->tick ? -1 : 1;
	return a->order < b->order ? -1 : 1;
}

static struct adv_song_timing time_song(struct loader *l, const struct mp2k_song *song)
{
	struct adv_song_timing timing = { .header = song->header,
		                          .player = song->player % MP2K_PLAYERS,
		                          .priority = song->priority };
	uint32_t first = l->tempo_count;
	for (unsigned i = 0; i < song->track_count; i++) {
		struct mp2k_track_timing track =
			mp2k_walk_track(l->data->bank.rom, song->track[i], note_tempo, l);
		l->commands += track.commands;
		if (track.end == MP2K_NEVER) {
			timing.end_tick = MP2K_NEVER;
			l->tempo_count = first;
			break;
		}
		if (track.end >= timing.end_tick)
			timing.end_tick = track.end + 1;
	}
	if (l->tempo_count > first) {
		qsort(l->data->tempos + first, l->tempo_count - first, sizeof *l->data->tempos,
		      in_playing_order);
		add_tempo(l, MP2K_NEVER, 0);
		timing.first_tempo = first;
	}
	return timing;
}

struct mp2k_bank adv_audio_bank(const struct rom *rom, const struct table_map *tables)
{
	const struct table *songs = &tables->row[ADV_TABLE_SONGS], *players = &tables->row[ADV_TABLE_PLAYERS];
	struct mp2k_bank bank = { .rom = rom, .mode = MP2K_DEFAULT_MODE, .forwards_only = true };
	if (songs->how) {
		bank.songs_at = songs->at;
		bank.song_count = songs->count < MP2K_MAX_SONGS ? songs->count : MP2K_MAX_SONGS;
	}
	if (players->how) {
		bank.players_at = players->at;
		bank.player_count = players->count;
	}
	return bank;
}

bool adv_audio_load(struct adv_audio_data *data, const struct rom *rom, const struct table_map *tables,
                    struct error *err)
{
	*data = (struct adv_audio_data){ .bank = adv_audio_bank(rom, tables) };

	/* One more than the table has: an empty song, which stands for every number past its end. */
	data->songs = calloc(data->bank.song_count + 1, sizeof *data->songs);
	struct loader l = { .data = data, .out_of_memory = !data->songs };
	add_tempo(&l, MP2K_NEVER, 0);
	for (size_t i = 0; i < data->bank.song_count && !l.out_of_memory && l.commands <= MAX_COMMANDS; i++) {
		struct mp2k_song song;
		if (mp2k_read_song(&data->bank, i, &song, err)) /* a bad song is an empty one */
			data->songs[i] = time_song(&l, &song);
	}
	if (!l.out_of_memory && l.commands <= MAX_COMMANDS)
		return true;
	adv_audio_unload(data);
	if (l.out_of_memory)
		return error_set(err, "songs: out of memory");
	return error_set(err, "songs: more than %d commands in all", MAX_COMMANDS);
}

void adv_audio_unload(struct adv_audio_data *data)
{
	free(data->songs);
	free(data->tempos);
	*data = (struct adv_audio_data){ 0 };
}

const char *adv_song_title(unsigned song)
{
	switch (song) {
#define SONG(number, id, title)                                                                              \
	case number:                                                                                         \
		return title;
#include "advance/audio/songs.def"
#undef SONG
	default: return NULL;
	}
}
