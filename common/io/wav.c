#include "io/wav.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <sndfile.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/bytes.h"
#include "base/guard.h"
#include "base/outfile.h"
#include "base/pcm.h"
#include "io/comments.h"

enum { HEADER_SIZE = 44, CHUNK_HEAD = 8, SAMPLER_SIZE = 36, LOOP_SIZE = 24, BUFFER_SIZE = 1 << 16 };

/* Offsets in the `smpl` chunk's data. */
enum { AT_PERIOD = 8, AT_KEY = 12, AT_KEY_FRACTION = 16, AT_LOOPS = 28, AT_START = 44, AT_END = 48 };

#define MAX_DATA_SIZE (UINT32_MAX - 256)

struct wav_writer {
	struct outfile file;
	struct wav_format format;
	SNDFILE *sound;
	bool is_wav, seekable;
	int failure;         /* the first errno */
	sf_count_t at, size; /* as libsndfile sees the file */
	char buffer[BUFFER_SIZE];
	struct comments comments;
	bool holds_head; /* back, until those are in it */
	size_t head_len;
	uint8_t head[COMMENTS_REACH];
};

static size_t sampler_size(const struct wav_sampler *sampler)
{
	return sampler->present ? CHUNK_HEAD + SAMPLER_SIZE + (sampler->loops ? LOOP_SIZE : 0) : 0;
}

static void put_now(struct wav_writer *w, const void *bytes, size_t len)
{
	if (fwrite(bytes, 1, len, w->file.stream) != len && !w->failure)
		w->failure = errno;
}

static void release_head(struct wav_writer *w)
{
	if (!w->head_len)
		return;
	comments_put_in(&w->comments, w->head, w->head_len);
	put_now(w, w->head, w->head_len);
	w->head_len = 0;
	w->holds_head = false;
}

static void put(struct wav_writer *w, const void *bytes, size_t len)
{
	if (w->holds_head && len <= sizeof w->head - w->head_len) {
		memcpy(w->head + w->head_len, bytes, len);
		w->head_len += len;
	} else {
		release_head(w);
		put_now(w, bytes, len);
	}
}

/* libsndfile knows nothing of our chunk, and learns the length too late for a pipe. */
static void put_header(struct wav_writer *w, const uint8_t *theirs)
{
	uint8_t header[HEADER_SIZE];
	memcpy(header, theirs, sizeof header);
	uint64_t size = le32(header + HEADER_SIZE - 4);
	if (!w->seekable)
		size = w->format.frames < MAX_DATA_SIZE ? w->format.frames * le16(header + 32)
		                                        : MAX_DATA_SIZE;
	size = size < MAX_DATA_SIZE ? size : MAX_DATA_SIZE;
	put_le32(header + HEADER_SIZE - 4, (uint32_t)size);
	put_le32(header + 4,
	         (uint32_t)(HEADER_SIZE - CHUNK_HEAD + size + size % 2 + sampler_size(&w->format.sampler)));
	put(w, header, sizeof header);
}

static sf_count_t sink_write(const void *bytes, sf_count_t len, void *writer)
{
	struct wav_writer *w = writer;
	if (w->seekable || w->at == w->size) { /* a pipe cannot take back what it was given */
		if (w->is_wav && w->at == 0 && len == HEADER_SIZE)
			put_header(w, bytes);
		else
			put(w, bytes, (size_t)len);
	}
	w->at += len;
	w->size = w->at > w->size ? w->at : w->size;
	return len;
}

static sf_count_t sink_seek(sf_count_t offset, int whence, void *writer)
{
	struct wav_writer *w = writer;
	release_head(w);
	w->at = offset + (whence == SEEK_CUR ? w->at : whence == SEEK_END ? w->size : 0);
	if (w->seekable && fseeko(w->file.stream, w->at, SEEK_SET) != 0 && !w->failure)
		w->failure = errno;
	return w->at;
}

static sf_count_t sink_size(void *writer)
{
	return ((struct wav_writer *)writer)->size;
}

static sf_count_t sink_tell(void *writer)
{
	return ((struct wav_writer *)writer)->at;
}

static int format_for(const char *path, const struct wav_format *format)
{
	const char *dot = strrchr(path, '.');
	int bits = format->twenty_four_bits ? SF_FORMAT_PCM_24 : SF_FORMAT_PCM_16;
	if (dot && strcasecmp(dot, ".flac") == 0)
		return SF_FORMAT_FLAC | bits;
	if (dot && strcasecmp(dot, ".ogg") == 0)
		return SF_FORMAT_OGG | SF_FORMAT_VORBIS;
	return SF_FORMAT_WAV | (format->eight_bits ? SF_FORMAT_PCM_U8 : bits);
}

static void tag_level(struct wav_writer *w, const char *of, const struct wav_level *level)
{
	if (!level)
		return;
	comments_add(&w->comments, "REPLAYGAIN_%s_GAIN=%+.2f dB", of, level->gain);
	comments_add(&w->comments, "REPLAYGAIN_%s_PEAK=%.6f", of, level->peak);
}

static void tag(struct wav_writer *w)
{
	const struct wav_sampler *sampler = &w->format.sampler;
	if (sampler->loops) {
		comments_add(&w->comments, "LOOPSTART=%u", sampler->loop_start);
		comments_add(&w->comments, "LOOPLENGTH=%u", sampler->loop_end - sampler->loop_start);
	}
	tag_level(w, "TRACK", w->format.track_level);
	tag_level(w, "ALBUM", w->format.album_level);
	w->holds_head = w->comments.count > 0;
	if (w->holds_head)
		comments_reserve(&w->comments, w->sound);
	if (w->format.album)
		sf_set_string(w->sound, SF_STR_ALBUM, w->format.album);
	if (w->format.artist)
		sf_set_string(w->sound, SF_STR_ARTIST, w->format.artist);
	if (!w->format.title)
		return;
	char number[16];
	snprintf(number, sizeof number, "%u", w->format.number);
	sf_set_string(w->sound, SF_STR_TITLE, w->format.title);
	sf_set_string(w->sound, SF_STR_TRACKNUMBER, number);
}

struct wav_writer *wav_open(const char *path, const struct wav_format *format, struct error *err)
{
	static SF_VIRTUAL_IO sink = { sink_size, sink_seek, NULL, sink_write, sink_tell };
	SF_INFO info = { .samplerate = (int)format->rate,
		         .channels = (int)format->channels,
		         .format = format_for(path, format) };
	struct wav_writer *w = calloc(1, sizeof *w);
	if (!w) {
		error_from_errno(err);
		return NULL;
	}
	if (!outfile_open(&w->file, path, err)) {
		free(w);
		return NULL;
	}
	FILE *stream = w->file.stream;
	if (stream != stdout)
		setvbuf(stream, w->buffer, _IOFBF, sizeof w->buffer);
	w->format = *format;
	w->is_wav = (info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_WAV;
	w->seekable = ftello(stream) == 0 && !(fcntl(fileno(stream), F_GETFL) & O_APPEND);
	w->sound = sf_open_virtual(&sink, SFM_WRITE, &info, w);
	if (!w->sound) {
		error_set(err, "%s", sf_strerror(NULL));
		wav_close(w, false, err);
		return NULL;
	}
	if (!w->is_wav)
		tag(w);
	return w;
}

static bool still_good(const struct wav_writer *w, struct error *err)
{
	errno = w->failure;
	return !w->failure || error_from_errno(err);
}

static bool wrote(struct wav_writer *w, sf_count_t written, size_t wanted, struct error *err)
{
	if (written != (sf_count_t)wanted)
		return error_set(err, "%s", sf_strerror(w->sound));
	if (w->is_wav && w->seekable && w->size > MAX_DATA_SIZE)
		return error_set(err, "a WAV file holds at most 4 GiB");
	return still_good(w, err);
}

bool wav_write(struct wav_writer *w, const int16_t *samples, size_t frames, struct error *err)
{
	return wrote(w, sf_writef_short(w->sound, samples, (sf_count_t)frames), frames, err);
}

enum { FLOATS_AT_ONCE = 2048 };

static sf_count_t write_rounded(struct wav_writer *w, const float *samples, size_t count)
{
	if (!w->format.twenty_four_bits) {
		int16_t rounded[FLOATS_AT_ONCE];
		pcm_to_16_bits(rounded, samples, count);
		return sf_write_short(w->sound, rounded, (sf_count_t)count);
	}
	const float full = 1 << 23;
	int rounded[FLOATS_AT_ONCE]; /* libsndfile takes the top 24 bits */
	for (size_t i = 0; i < count; i++)
		rounded[i] = (int)lrintf(fminf(fmaxf(samples[i] * full, -full), full - 1)) * 256;
	return sf_write_int(w->sound, rounded, (sf_count_t)count);
}

bool wav_write_floats(struct wav_writer *w, const float *samples, size_t frames, struct error *err)
{
	bool ok = true;
	for (size_t left = frames * w->format.channels, count; ok && left > 0;
	     left -= count, samples += count) {
		count = left < FLOATS_AT_ONCE ? left : FLOATS_AT_ONCE;
		ok = wrote(w, write_rounded(w, samples, count), count, err);
	}
	return ok;
}

/* After the data, where every reader finds it; libsndfile would put it before. */
static void put_sampler(struct wav_writer *w)
{
	const struct wav_sampler *sampler = &w->format.sampler;
	uint8_t chunk[CHUNK_HEAD + SAMPLER_SIZE + LOOP_SIZE] = "smpl", *data = chunk + CHUNK_HEAD;
	put_le32(chunk + 4, (uint32_t)sampler_size(sampler) - CHUNK_HEAD);
	put_le32(data + AT_PERIOD, 1000000000 / w->format.rate);
	put_le32(data + AT_KEY, sampler->key);
	put_le32(data + AT_KEY_FRACTION, sampler->key_fraction);
	put_le32(data + AT_LOOPS, sampler->loops);
	put_le32(data + AT_START, sampler->loop_start);
	put_le32(data + AT_END, sampler->loop_end - 1);
	sink_seek(0, SEEK_END, w);
	if (w->size % 2)
		put(w, "", 1);
	put(w, chunk, sampler_size(sampler));
}

bool wav_close(struct wav_writer *w, bool keep, struct error *err)
{
	if (w->sound)
		sf_close(w->sound);
	release_head(w);
	if (keep && w->is_wav && w->format.sampler.present)
		put_sampler(w);
	keep = keep && still_good(w, err);
	if (keep)
		keep = outfile_commit(&w->file, err);
	else
		outfile_discard(&w->file);
	free(w);
	return keep;
}

/* libsndfile's own reading of the chunk rounds the pitch to cents. */
static struct wav_sampler read_sampler(SNDFILE *sound)
{
	uint8_t data[SAMPLER_SIZE + LOOP_SIZE] = { 0 };
	SF_CHUNK_INFO chunk = { .id = "smpl", .id_size = 4, .datalen = sizeof data, .data = data };
	SF_CHUNK_ITERATOR *found = sf_get_chunk_iterator(sound, &chunk);
	if (!found || sf_get_chunk_data(found, &chunk) != SF_ERR_NO_ERROR)
		return (struct wav_sampler){ 0 };
	return (struct wav_sampler){
		.present = true,
		.loops = le32(data + AT_LOOPS) > 0,
		.key = le32(data + AT_KEY),
		.key_fraction = le32(data + AT_KEY_FRACTION),
		.loop_start = le32(data + AT_START),
		.loop_end = le32(data + AT_END) + 1,
	};
}

static float *read_mono(SNDFILE *sound, const SF_INFO *info, size_t max_frames, struct error *err)
{
	size_t frames = (size_t)info->frames, channels = (size_t)info->channels;
	if (frames > max_frames || channels > 2) {
		error_set(err, "has more than %zu frames or 2 channels", max_frames);
		return NULL;
	}
	float *samples = calloc(frames * channels + 1, sizeof *samples);
	if (!samples || sf_readf_float(sound, samples, info->frames) != info->frames) {
		error_set(err, "%s", samples ? "is cut short" : strerror(errno));
		free(samples);
		return NULL;
	}
	for (size_t i = 0; i < frames && channels == 2; i++)
		samples[i] = (samples[2 * i] + samples[2 * i + 1]) / 2;
	return samples;
}

static off_t chunk_length(const uint8_t head[CHUNK_HEAD], bool big_endian)
{
	return big_endian ? __builtin_bswap32(le32(head + 4)) : le32(head + 4);
}

/* libsndfile takes what there is of a WAV or AIFF file, so the lengths of its chunks are checked here. A file
 * that was written to a pipe gives a huge length for want of the true one, and some writers count the head of
 * the outer chunk in its own length. */
static bool is_whole(int fd, struct error *err)
{
	enum { FIRST_CHUNK = 12, UNKNOWN_LENGTH = 0x7F000000 };
	uint8_t head[CHUNK_HEAD];
	struct stat status;
	if (fstat(fd, &status) != 0 || pread(fd, head, sizeof head, 0) != sizeof head)
		return true;
	bool big_endian = memcmp(head, "FORM", 4) == 0 || memcmp(head, "RIFX", 4) == 0;
	if (!big_endian && memcmp(head, "RIFF", 4) != 0)
		return true;
	off_t length = chunk_length(head, big_endian), end = CHUNK_HEAD + length;
	off_t needed = length > status.st_size && length < UNKNOWN_LENGTH ? end : 0;
	for (off_t at = FIRST_CHUNK;
	     !needed && at < end && pread(fd, head, sizeof head, at) == sizeof head;) {
		length = chunk_length(head, big_endian);
		at += CHUNK_HEAD + length;
		bool is_sound = memcmp(head, "data", 4) == 0 || memcmp(head, "SSND", 4) == 0 ||
		                memcmp(head, "smpl", 4) == 0;
		if (is_sound && at > status.st_size && length < UNKNOWN_LENGTH)
			needed = at;
		at += length % 2;
	}
	return !needed || error_set(err, "is cut short: it has %lld bytes, but its header promises %lld",
	                            (long long)status.st_size, (long long)needed);
}

float *wav_load(const char *path, size_t max_frames, struct wav_format *format, struct error *err)
{
	SF_INFO info = { 0 };
	int fd = infile_descriptor(path, err);
	if (fd < 0)
		return NULL;
	SNDFILE *sound = sf_open_fd(fd, SFM_READ, &info, SF_TRUE);
	if (!sound) {
		error_set(err, "%s", sf_strerror(NULL));
		return NULL;
	}
	float *samples = is_whole(fd, err) ? read_mono(sound, &info, max_frames, err) : NULL;
	*format = (struct wav_format){ .rate = (unsigned)info.samplerate,
		                       .channels = 1,
		                       .frames = (uint64_t)info.frames,
		                       .sampler = read_sampler(sound) };
	sf_close(sound);
	return samples;
}
