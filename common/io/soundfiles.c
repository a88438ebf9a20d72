#include "io/soundfiles.h"

#include "base/endings.h"

enum { FIRST_SOUND_REGISTER = 0x60 };

void sound_files_require_endings(const char *audio, const char *mix, const char *tones)
{
	ending_require('a', audio, "wav flac ogg", ".wav, .flac or .ogg; pipe -a - to an encoder for others");
	ending_require('x', mix, "", "raw samples, as .raw; -a writes .wav, .flac or .ogg");
	ending_require('W', tones, "", "text with tabs, as .tsv");
}

static bool open_file(struct outfile *file, const char *path, struct error *err)
{
	return !path || outfile_open(file, path, err) || error_prefix(err, "%s", path);
}

bool sound_files_open(struct sound_files *files, unsigned rate, struct error *err)
{
	if (files->audio_path) {
		struct wav_format format = { .rate = rate, .channels = 2, .frames = WAV_UNKNOWN_LENGTH };
		files->audio = wav_open(files->audio_path, &format, err);
		if (!files->audio)
			return error_prefix(err, "%s", files->audio_path);
	}
	return open_file(&files->mix, files->mix_path, err) &&
	       open_file(&files->tones, files->tones_path, err);
}

bool sound_files_put_audio(struct sound_files *files, const int16_t *pairs, size_t count, struct error *err)
{
	return !files->audio || wav_write(files->audio, pairs, count, err) ||
	       error_prefix(err, "%s", files->audio_path);
}

static bool close_file(struct outfile *file, const char *path, bool keep, struct error *err)
{
	if (!file->stream)
		return keep;
	if (keep)
		return outfile_commit(file, err) || error_prefix(err, "%s", path);
	outfile_discard(file);
	return false;
}

bool sound_files_close(struct sound_files *files, bool keep, struct error *err)
{
	if (files->audio && !wav_close(files->audio, keep, err) && keep)
		keep = error_prefix(err, "%s", files->audio_path);
	keep = close_file(&files->mix, files->mix_path, keep, err);
	return close_file(&files->tones, files->tones_path, keep, err);
}

void sound_print_tone(FILE *out, unsigned long run, unsigned reg, unsigned value)
{
	fprintf(out, "%lu\t%02x\t%02x\n", run, FIRST_SOUND_REGISTER + reg, value);
}
