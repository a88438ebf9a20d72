#include "output.h"

#include <math.h>

#include "base/cli.h"
#include "base/outfile.h"
#include "render.h"

enum { MIDDLE_C = 60 };

static struct music_survey survey(const struct album *album, const struct options *o, struct piece *piece,
                                  unsigned loops)
{
	uint32_t limit = (uint32_t)(o->limit / music_seconds_in(&album->songs, 1)) + 2;
	return album->driver->survey(&album->songs, piece->number, loops, limit, &piece->damage);
}

void output_heading(const struct album *album)
{
	printf("song\ttracks\t%s\tlength\tloop_start\tloop_end\tname\n", album->driver->group_heading);
}

void output_row(const struct album *album, const struct options *o, struct piece *piece)
{
	const struct music_album *songs = &album->songs;
	struct music_survey found = survey(album, o, piece, 1);
	const char *title = album_title(album, piece->number);
	struct music_song song;
	struct error ignored;

	album->driver->read_song(songs, piece->number, &song, &ignored);
	printf("%s\t%u\t%s\t", album_number(album, piece->number).text, song.track_count, song.group);
	if (found.fate == MUSIC_LOOPS)
		printf("%.3f\t%.3f\t%.3f", music_seconds_in(songs, found.length),
		       music_seconds_in(songs, found.pass[0]), music_seconds_in(songs, found.pass[1]));
	else if (found.fate == MUSIC_ENDS)
		printf("%.3f\t-\t-", music_seconds_in(songs, found.length));
	else
		printf("-\t-\t-");
	printf("\t%s\n", title ? title : "-");
}

static struct recipe make_recipe(const struct music_album *songs, const struct options *o,
                                 const struct music_survey *found)
{
	uint64_t limit = (uint64_t)llround(o->limit * o->rate), fade = (uint64_t)llround(o->fade * o->rate);
	struct recipe recipe = { .rate = o->rate };

	recipe.fade = found->fate == MUSIC_ENDS ? 0 : fade;
	recipe.length = music_samples_in(songs, found->length, o->rate) + recipe.fade;
	if (recipe.length > limit) {
		recipe.length = limit;
		recipe.fade = !o->has_fade && o->has_limit ? 0 : fade < limit ? fade : limit;
	}
	/* The second pass is the loop, so that the first one's last notes ring across the seam. */
	const uint32_t *pass = found->pass + (o->loops != 1);
	uint64_t end = music_samples_in(songs, pass[1], o->rate);
	if (found->fate != MUSIC_ENDS && pass[1] != MUSIC_NOT_REACHED && end <= recipe.length - recipe.fade) {
		recipe.loop_start = music_samples_in(songs, pass[0], o->rate);
		recipe.loop_end = end;
	}
	return recipe;
}

static bool to_file(void *writer, const float *pairs, size_t count, struct error *err)
{
	return wav_write_floats(writer, pairs, count, err);
}

static bool write_sound(const struct album *album, const struct options *o, struct piece *piece,
                        const struct music_take *take, const char *path, struct error *err)
{
	struct music_survey found = survey(album, o, piece, o->loops);
	struct recipe recipe = make_recipe(&album->songs, o, &found);
	bool loops = recipe.loop_end > 0;
	struct wav_format format = {
		.rate = o->rate,
		.channels = 2,
		.frames = recipe.length,
		.twenty_four_bits = o->bits == 24,
		.title = take->title,
		.album = album->name,
		.artist = album->artist,
		.number = piece->place ? piece->place : piece->number,
		.track_level = piece->level,
		.album_level = piece->album_level,
		.sampler = { .present = loops,
		             .loops = loops,
		             .key = MIDDLE_C,
		             .loop_start = (uint32_t)recipe.loop_start,
		             .loop_end = (uint32_t)recipe.loop_end },
	};
	if (found.fate == MUSIC_GOES_ON && !o->has_limit)
		cli_warn("%s: song %s is cut at %.0f seconds; -t sets the limit", o->rom,
		         album_number(album, piece->number).text, o->limit);
	struct wav_writer *w = wav_open(path, &format, err);
	return w && wav_close(w, render(to_file, w, album->driver, take, &recipe, err), err);
}

static struct music_take take_of(const struct album *album, const struct piece *piece, const char *title)
{
	const struct game *game = album->cartridge.game;
	return (struct music_take){ .album = &album->songs,
		                    .song = piece->number,
		                    .tracks = piece->tracks,
		                    .part = piece->part,
		                    .title = title,
		                    .game = game ? game->name : NULL };
}

static bool to_meter(void *meter, const float *pairs, size_t count, struct error *err)
{
	(void)err;
	meter_hear(meter, pairs, count);
	return true;
}

bool output_measure(const struct album *album, const struct options *o, struct piece *piece,
                    struct loudness *heard, double *seconds, struct error *err)
{
	struct music_take take = take_of(album, piece, "");
	struct music_survey found = survey(album, o, piece, o->loops);
	struct recipe recipe = make_recipe(&album->songs, o, &found);
	struct meter meter = meter_new(heard, o->rate);
	bool ok = render(to_meter, &meter, album->driver, &take, &recipe, err);
	meter_finish(&meter);
	*seconds = (double)recipe.length / o->rate;
	return ok;
}

bool output_file(const struct album *album, const struct options *o, struct piece *piece, const char *path,
                 struct error *err)
{
	struct song_label title = album_full_title(album, piece->number);
	struct music_take take = take_of(album, piece, title.text);
	if (!o->log && !o->format->write)
		return write_sound(album, o, piece, &take, path, err);

	struct outfile out;
	if (!outfile_open(&out, path, err))
		return false;
	bool ok = true;
	if (o->log) {
		o->log->write(out.stream, &take, o->frames, &piece->damage);
	} else {
		struct music_survey found = survey(album, o, piece, 1);
		ok = o->format->write(out.stream, &take, &found, err);
	}
	if (!ok)
		outfile_discard(&out);
	return ok && outfile_commit(&out, err);
}
