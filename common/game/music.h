/* The part of a game that plays one song by itself. A sound driver brings its own options, formats and logs,
 * so that songrender need know none of them. */
#ifndef GAME_MUSIC_H
#define GAME_MUSIC_H

#include <stdio.h>

#include "game/console.h"
#include "game/tables.h"

enum {
	MUSIC_MAX_SONGS = 4096,
	MUSIC_MAX_TRACKS = 16,
	MUSIC_MAX_PARTS = 256,
	MUSIC_MAX_OPTIONS = 16,
	MUSIC_MIN_RATE = 4000,
	MUSIC_MAX_RATE = 192000,
	MUSIC_MAX_FRAME = 4096, /* pairs of samples; a frame of 50 Hz at the highest rate fits */
};

#define MUSIC_NOT_REACHED UINT32_MAX

/* The songs of one ROM. It never changes once open, so threads may share it. */
struct music_album {
	void *bank;                          /* the driver's own; one block, which the caller frees */
	unsigned slots;                      /* songs are numbered below this, at most MUSIC_MAX_SONGS */
	unsigned settings;                   /* the driver's own, from its options */
	struct console_rate rate;            /* of the driver's frames */
	const char *(*title)(unsigned song); /* NULL, or it gives NULL, where a title is not known */
	/* The same for a song with no title: a name that says what it is for. A title is matched first. */
	const char *(*label)(const struct music_album *album, unsigned song);
	const char *artist; /* or NULL */
};

struct music_song {
	unsigned track_count;  /* 0 for an empty slot */
	char group[12];        /* for the list: its player, or whether it is music or an effect */
	const char *elsewhere; /* NULL, or where the song of an empty slot is */
};

/* How a song runs, in frames from its start. */
struct music_survey {
	enum music_fate {
		MUSIC_ENDS,    /* `length` is where it has fallen silent */
		MUSIC_LOOPS,   /* `length` is the end of the last pass asked for */
		MUSIC_STALLS,  /* `length` is where its tempo became 0 */
		MUSIC_GOES_ON, /* `length` is the limit */
	} fate;
	uint32_t length;
	uint32_t pass[3]; /* where the first three passes of its loop begin, or MUSIC_NOT_REACHED */
};

/* What to make of a song. */
struct music_take {
	const struct music_album *album;
	unsigned song;
	uint16_t tracks; /* a bit for each that is heard; the others still take their channels */
	unsigned part;   /* from 0, in a format that has parts */
	const char *title;
	const char *game; /* its name, or NULL for a game that we do not know */
};

/* An option of the driver's own. Drivers may share a letter if it takes a value in all of them or in none. */
struct music_option {
	char letter;
	const char *value_name; /* NULL if it takes no value */
	const char *help;
	const char *const *words; /* the values that it takes, then NULL; without them it takes a number */
	int64_t low, high;
};

/* A kind of file that the driver writes itself. WAV, FLAC and Ogg come with every driver. */
struct music_format {
	const char *ending, *other_ending; /* with no dot; the second may be NULL */
	const char *name;                  /* "a SoundFont" */
	bool has_stems;
	/* For a format that makes several files of a song: what each holds, such as "voice", and how many
	 * there are, at most MUSIC_MAX_PARTS. Otherwise NULL. */
	const char *part_name;
	unsigned (*part_count)(const struct music_album *album, unsigned song);
	/* `survey` is of one pass. The caller checks `out`. */
	bool (*write)(FILE *out, const struct music_take *take, const struct music_survey *survey,
	              struct error *err);
};

/* A record of the driver's own work, asked for by an option whose value is a number of frames. */
struct music_log {
	char letter;
	const char *help;
	bool is_text;
	void (*write)(FILE *out, const struct music_take *take, uint32_t frames, struct error *damage);
};

/* Where a function has `damage`, it sets that to the first fault that it meets in the song, and goes on. */
struct music_driver {
	const char *name;
	bool hex_numbers;          /* songs go by two hex digits, as the game's own ids do */
	const char *group_heading; /* of the list's column */

	const struct music_option *options;
	size_t option_count; /* at most MUSIC_MAX_OPTIONS */
	const struct music_format *formats;
	size_t format_count;
	const struct music_log *logs;
	size_t log_count;

	/* Fails for a damaged slot. The functions below are given only songs that this has read. */
	bool (*read_song)(const struct music_album *album, unsigned number, struct music_song *song,
	                  struct error *err);
	/* Runs a song without sound, for `loops` passes (0 is for ever) and at most `limit` frames. */
	struct music_survey (*survey)(const struct music_album *album, unsigned song, unsigned loops,
	                              uint32_t limit, struct error *damage);

	/* `player` is `player_size` bytes, which `start` is given as zeros. `rate` is in samples a second. */
	size_t player_size;
	void (*start)(void *player, const struct music_take *take, unsigned rate);
	/* Plays a frame as pairs of left and right, from -1 to 1, and returns how many. The counts so far add
	 * up to music_samples_in. */
	size_t (*play)(void *player, float pairs[2 * MUSIC_MAX_FRAME]);
};

struct music_request {
	const struct rom *rom;          /* it must outlive the album */
	const struct table_map *tables; /* NULL for a game that we do not know */
	/* For each of the driver's options: 0 if it was not given; else its number, its word's place from 1,
	 * or 1 if it takes no value. */
	int64_t option[MUSIC_MAX_OPTIONS];
	bool lists; /* the user asks what the ROM holds, so a longer search is welcome */
	void *context;
	void (*note)(void *context, const char *text); /* hears of what else could have been chosen */
};

struct game_music {
	const struct music_driver *driver;
	bool (*open)(struct music_album *album, const struct music_request *request, struct error *err);
};

/* The samples in a song's first `frames` frames. */
static inline uint64_t music_samples_in(const struct music_album *album, uint64_t frames, unsigned rate)
{
	return frames * album->rate.seconds * rate / album->rate.refreshes;
}

static inline double music_seconds_in(const struct music_album *album, uint32_t frames)
{
	return (double)frames * album->rate.seconds / album->rate.refreshes;
}

#endif
