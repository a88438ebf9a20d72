#include "nds/sound/music.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/resampler.h"
#include "nds/rom/files.h"
#include "nds/sound/player.h"
#include "nds/sound/survey.h"

_Static_assert((int)SDAT_MAX_SOUNDS <= MUSIC_MAX_SONGS && (int)SSEQ_TRACKS_MAX <= MUSIC_MAX_TRACKS,
               "an album holds any archive");

enum { OPTION_ARCHIVE, MOST_ARCHIVES = 255 };

static struct sdat_sound sound_of(const struct music_album *album, unsigned song)
{
	struct sdat_sound sound;
	struct error ignored;
	sdat_read_sound(album->bank, song, &sound, &ignored);
	return sound;
}

static bool read_song(const struct music_album *album, unsigned number, struct music_song *song,
                      struct error *err)
{
	const struct sdat *archive = album->bank;
	const struct sdat_entry *entry = &archive->entry[number];
	struct sdat_sound sound;
	if (!sdat_read_sound(archive, number, &sound, err))
		return false;
	song->track_count = 0;
	while (sound.commands.bytes && sseq_tracks_of(&sound) >> song->track_count)
		song->track_count++;
	if (entry->group == SDAT_SEQUENCE)
		snprintf(song->group, sizeof song->group, "sequence");
	else
		snprintf(song->group, sizeof song->group, "%u:%u", (uint16_t)entry->group,
		         (uint16_t)entry->index);
	return true;
}

static struct music_survey survey(const struct music_album *album, unsigned song, unsigned loops,
                                  uint32_t limit, struct error *damage)
{
	struct sdat_sound sound = sound_of(album, song);
	return sseq_survey(&sound, loops, limit, damage);
}

struct player {
	const struct music_album *album;
	unsigned tracks, rate;
	struct sseq_player driver;
	struct resampler resampler;
};

/* The console's samples to one of the listener's. */
static double ratio_at(unsigned rate)
{
	return (double)NDS_BUS_HERTZ / SPU_SAMPLE_CYCLES / rate;
}

static void start(void *player, const struct music_take *take, unsigned rate)
{
	struct player *p = player;
	struct sdat_sound sound = sound_of(take->album, take->song);
	p->album = take->album;
	p->tracks = take->tracks;
	p->rate = rate;
	sseq_start(&p->driver, &sound);
	resampler_init(&p->resampler, ratio_at(rate));
}

static size_t play(void *player, float pairs[2 * MUSIC_MAX_FRAME])
{
	const double one = (double)(1ULL << RESAMPLER_FRACTION_BITS);
	struct player *p = player;
	uint64_t frame = p->driver.frame, first = music_samples_in(p->album, frame, p->rate);
	size_t count = (size_t)(music_samples_in(p->album, frame + 1, p->rate) - first);
	double ratio = ratio_at(p->rate), position = (double)first * ratio - (double)sseq_samples_in(frame);

	int16_t own[2 * SSEQ_MAX_FRAME_SAMPLES];
	size_t own_count = sseq_frame(&p->driver, p->tracks, own);
	for (size_t i = 0; i < 2 * own_count; i++)
		p->resampler.side[i % 2][RESAMPLER_PAST + i / 2] = (float)own[i] / 32768;
	resampler_run(&p->resampler, own_count, (int64_t)(position * one), (int64_t)(ratio * one), pairs,
	              count);
	return count;
}

static void log_mix(FILE *out, const struct music_take *take, uint32_t frames, struct error *damage)
{
	struct sdat_sound sound = sound_of(take->album, take->song);
	struct sseq_player p;
	sseq_start(&p, &sound);
	while (sound.commands.bytes && p.frame < frames && !ferror(out)) {
		int16_t pairs[2 * SSEQ_MAX_FRAME_SAMPLES];
		uint8_t bytes[sizeof pairs];
		size_t count = 2 * sseq_frame(&p, take->tracks, pairs);
		for (size_t i = 0; i < count; i++)
			put_le16(bytes + 2 * i, (uint16_t)pairs[i]);
		fwrite(bytes, 2, count, out);
	}
	if (p.fault)
		error_write(damage, "track %u %s", p.faulty_track + 1, p.fault);
}

static const struct music_option options[] = {
	[OPTION_ARCHIVE] = { .letter = 'b',
	                     .value_name = "table",
	                     .help = "which sound archive, where a ROM has several",
	                     .low = 1,
	                     .high = MOST_ARCHIVES },
};

static const struct music_log logs[] = {
	{ .letter = 'x', .help = "write the console's own 16-bit mix", .write = log_mix },
};

const struct music_driver sdat_music_driver = {
	.name = "SDAT",
	.group_heading = "archive",
	.options = options,
	.option_count = COUNT_OF(options),
	.logs = logs,
	.log_count = COUNT_OF(logs),
	.read_song = read_song,
	.survey = survey,
	.player_size = sizeof(struct player),
	.start = start,
	.play = play,
};

static const char *name_of(const struct music_album *album, unsigned song)
{
	const struct sdat *archive = album->bank;
	return archive->entry[song].name[0] ? archive->entry[song].name : NULL;
}

struct choice {
	const struct music_request *request;
	int64_t wanted, count; /* from 1; none is wanted where the usual one is taken */
	struct nds_file chosen;
};

static void consider(void *context, const struct nds_file *file)
{
	struct choice *choice = context;
	const char *ending = strrchr(file->path, '.');
	if (!ending || strcasecmp(ending, ".sdat") != 0 || choice->count == MOST_ARCHIVES)
		return;
	if (++choice->count == choice->wanted) {
		choice->chosen = *file;
	} else if (choice->request->lists && !choice->request->option[OPTION_ARCHIVE] &&
	           (choice->wanted || file->at != choice->chosen.at)) {
		char text[NDS_PATH_SIZE + 64];
		snprintf(text, sizeof text, "-b %d is another sound archive, %s", (int)choice->count,
		         file->path);
		choice->request->note(choice->request->context, text);
	}
}

bool nds_open_album(struct music_album *album, const struct music_request *request, const struct table *usual,
                    struct error *err)
{
	struct choice choice = { .request = request, .wanted = request->option[OPTION_ARCHIVE] };
	if (!choice.wanted && usual && usual->how)
		choice.chosen = (struct nds_file){ "sound archive", usual->at, usual->count };
	else if (!choice.wanted)
		choice.wanted = 1;
	if ((choice.wanted || request->lists) && !nds_walk_files(request->rom, consider, &choice, err))
		return false;
	if (choice.wanted > choice.count)
		return choice.count ? error_set(err, "has no sound archive %d; the last is %d",
		                                (int)choice.wanted, (int)choice.count)
		                    : error_set(err, "has no sound archive: no file's name ends in .sdat");

	struct slice file;
	if (!rom_slice(request->rom, choice.chosen.path, choice.chosen.at, choice.chosen.size, &file, err))
		return false;
	struct sdat *archive = malloc(sizeof *archive);
	*album = (struct music_album){ .bank = archive,
		                       .rate = { NDS_BUS_HERTZ, SSEQ_FRAME_CYCLES },
		                       .label = name_of };
	if (!archive)
		return error_from_errno(err);
	if (!sdat_open(archive, file, err))
		return error_prefix(err, "%s", choice.chosen.path);
	album->slots = archive->count;
	return archive->count > 0 || error_set(err, "%s: holds no sequences", choice.chosen.path);
}

static bool open_any(struct music_album *album, const struct music_request *request, struct error *err)
{
	return nds_open_album(album, request, NULL, err);
}

const struct game_music nds_music = { &sdat_music_driver, open_any };
