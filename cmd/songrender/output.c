#include "output.h"

#include <inttypes.h>
#include <math.h>

#include "base/cli.h"
#include "base/outfile.h"
#include "gba/sound/convert.h"
#include "gba/sound/instrument.h"
#include "gba/sound/solo.h"
#include "io/soundfiles.h"

static double seconds_in(uint32_t frames)
{
	return ldexp((double)frames * GBA_FRAME_CYCLES, -GBA_CLOCK_BITS);
}

static struct mp2k_survey survey(const struct album *album, const struct options *o, struct piece *piece,
                                 unsigned loops)
{
	struct mp2k_survey found =
		mp2k_survey(&album->bank, piece->number, loops, (uint32_t)(o->limit / seconds_in(1)) + 2);
	piece->trouble = found.trouble;
	return found;
}

void output_heading(void)
{
	puts("song\ttracks\tplayer\tlength\tloop_start\tloop_end\tname");
}

void output_row(const struct album *album, const struct options *o, struct piece *piece)
{
	struct mp2k_survey found = survey(album, o, piece, 1);
	const char *title = album_title(album, piece->number);

	printf("%u\t%u\t%u\t", piece->number, piece->song.track_count, piece->song.player);
	if (found.fate == MP2K_LOOPS)
		printf("%.3f\t%.3f\t%.3f", seconds_in(found.length), seconds_in(found.pass[0]),
		       seconds_in(found.pass[1]));
	else if (found.fate == MP2K_ENDS)
		printf("%.3f\t-\t-", seconds_in(found.length));
	else
		printf("-\t-\t-");
	printf("\t%s\n", title ? title : "-");
}

static struct mp2k_recipe make_recipe(const struct options *o, const struct mp2k_survey *found,
                                      uint16_t tracks)
{
	uint64_t limit = (uint64_t)llround(o->limit * o->rate), fade = (uint64_t)llround(o->fade * o->rate);
	struct mp2k_recipe recipe = { .rate = o->rate, .clean = o->clean, .tracks = tracks };

	recipe.fade = found->fate == MP2K_ENDS ? 0 : fade;
	recipe.length = steps_samples_in(found->length, o->rate) + recipe.fade;
	if (recipe.length > limit) {
		recipe.length = limit;
		recipe.fade = !o->has_fade && o->has_limit ? 0 : fade < limit ? fade : limit;
	}
	/* The second pass is the loop, so that the first one's last notes ring across the seam. */
	const uint32_t *pass = found->pass + (o->loops != 1);
	uint64_t end = steps_samples_in(pass[1], o->rate);
	if (found->fate != MP2K_ENDS && pass[1] != UINT32_MAX && end <= recipe.length - recipe.fade) {
		recipe.loop_start = steps_samples_in(pass[0], o->rate);
		recipe.loop_end = end;
	}
	return recipe;
}

static bool hear(void *writer, const int16_t *samples, size_t count, struct error *err)
{
	return wav_write(writer, samples, count, err);
}

static bool write_sound(const struct album *album, const struct options *o, struct piece *piece,
                        const char *title, const char *path, struct error *err)
{
	struct mp2k_survey found = survey(album, o, piece, o->loops);
	struct mp2k_recipe recipe = make_recipe(o, &found, piece->tracks);
	bool loops = recipe.loop_end > 0;
	struct wav_format format = {
		.rate = o->rate,
		.channels = 2,
		.frames = recipe.length,
		.title = title,
		.number = piece->number,
		.sampler = { .present = loops,
		             .loops = loops,
		             .key = MP2K_MIDDLE_C,
		             .loop_start = (uint32_t)recipe.loop_start,
		             .loop_end = (uint32_t)recipe.loop_end },
	};
	if (found.fate == MP2K_GOES_ON && !o->has_limit)
		cli_warn("%s: song %u is cut at %.0f seconds; -t sets the limit", o->rom, piece->number,
		         o->limit);
	struct wav_writer *w = wav_open(path, &format, err);
	return w && wav_close(w, mp2k_render(&album->bank, piece->number, &recipe, hear, w, err), err);
}

static void write_raw(FILE *out, const struct album *album, const struct options *o, struct piece *piece)
{
	struct mp2k d;
	struct mp2k_ring ring = { 0 };
	uint16_t volume[MP2K_SOURCES] = { 0 };

	for (unsigned i = 0; i < MP2K_TRACKS; i++)
		volume[i] = piece->tracks >> i & 1 ? MP2K_FULL_VOLUME : 0;
	mp2k_start_solo(&d, &album->bank, piece->number);
	for (uint32_t frame = 1; frame <= o->frames && !ferror(out); frame++, d.write_count = 0) {
		mp2k_frame(&d, &album->rom);
		if (o->format == FORMAT_WRITES) {
			for (unsigned i = 0; i < d.write_count; i++)
				sound_print_tone(out, frame, d.write[i].reg, d.write[i].value);
			continue;
		}
		mp2k_mix(&ring, &d, &album->rom, volume);
		for (int side = 0; side < MP2K_SIDES; side++)
			fwrite(ring.side[side] + ring.at, 1, d.mode.frame_samples, out);
	}
	piece->trouble = d.trouble;
}

bool output_file(const struct album *album, const struct options *o, struct piece *piece, const char *path,
                 struct error *err)
{
	char untitled[32];
	const char *title = album_title(album, piece->number);
	snprintf(untitled, sizeof untitled, "Song %u", piece->number);
	title = title ? title : untitled;
	if (o->format < FORMAT_MIDI)
		return write_sound(album, o, piece, title, path, err);

	struct outfile out;
	if (!outfile_open(&out, path, err))
		return false;
	bool ok = true;
	if (o->format >= FORMAT_MIX) {
		write_raw(out.stream, album, o, piece);
	} else {
		survey(album, o, piece, 1);
		ok = o->format == FORMAT_MIDI
		             ? mp2k_write_midi(out.stream, &album->rom, &piece->song, piece->tracks, title,
		                               err)
		             : mp2k_write_soundfont(out.stream, &album->bank, &piece->song, title, err);
	}
	if (!ok)
		outfile_discard(&out);
	return ok && outfile_commit(&out, err);
}
