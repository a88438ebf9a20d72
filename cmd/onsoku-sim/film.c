/* Pictures and sound go to ffmpeg through one pipe, as an uncompressed AVI stream, so that neither can block
 * the other. It writes to a descriptor of ours, and never sees the file's name. */
#include "film.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <strings.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/bytes.h"

extern char **environ;

#define TAG(text) le32((const uint8_t *)(text))
#define HALVES(low, high) ((uint32_t)(low) | (uint32_t)(high) << 16)

enum { PIXEL_BYTES = 4, PAIR_BYTES = 4, CHUNK_PIXELS = 1024 };

static const struct container {
	const char *ending, *format;
} containers[] = { { ".mp4", "mp4" }, { ".mkv", "matroska" }, { ".mov", "mov" }, { ".webm", "webm" } };

static const char *format_of(const char *path)
{
	const char *dot = strrchr(path, '.');
	for (size_t i = 0; dot && i < COUNT_OF(containers); i++)
		if (strcasecmp(dot, containers[i].ending) == 0)
			return containers[i].format;
	return NULL;
}

bool film_is_named(const char *path)
{
	return path && format_of(path);
}

static void put_words(FILE *out, const uint32_t *words, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		uint8_t bytes[sizeof *words];
		put_le32(bytes, words[i]);
		fwrite(bytes, sizeof bytes, 1, out);
	}
}

/* The lengths of the whole and of the list of frames are 0, which says that they are not known. */
static void put_header(FILE *out, struct film_shape s)
{
	uint32_t width = (uint32_t)s.width, height = (uint32_t)s.height;
	/* clang-format off */
	const uint32_t video[] = {
		TAG("LIST"), 116, TAG("strl"),
		TAG("strh"), 56, TAG("vids"), 0, 0, 0, 0, s.rate.seconds, s.rate.refreshes, 0, 0, 0, 0, 0, 0, 0,
		TAG("strf"), 40, 40, width, -height /* rows from the top */, HALVES(1, 8 * PIXEL_BYTES), 0, 0, 0, 0, 0, 0,
	};
	const uint32_t sound[] = {
		TAG("LIST"), 92, TAG("strl"),
		TAG("strh"), 56, TAG("auds"), 0, 0, 0, 0, 1, GAME_SOUND_RATE, 0, 0, 0, 0, PAIR_BYTES, 0, 0,
		TAG("strf"), 16, HALVES(1, 2), GAME_SOUND_RATE, GAME_SOUND_RATE * PAIR_BYTES, HALVES(PAIR_BYTES, 16),
	};
	const uint32_t head[] = {
		TAG("RIFF"), 0, TAG("AVI "),
		TAG("LIST"), (uint32_t)(68 + sizeof video + s.has_sound * sizeof sound), TAG("hdrl"),
		TAG("avih"), 56, 0, 0, 0, 0, 0, 0, 1U + s.has_sound, 0, width, height, 0, 0, 0, 0,
	};
	/* clang-format on */
	const uint32_t frames[] = { TAG("LIST"), 0, TAG("movi") };
	put_words(out, head, COUNT_OF(head));
	put_words(out, video, COUNT_OF(video));
	put_words(out, sound, s.has_sound * COUNT_OF(sound));
	put_words(out, frames, COUNT_OF(frames));
}

/* Returns 0 or an error number. */
static int start_encoder(struct film *film, int scale, int input)
{
	char filters[160];
	snprintf(filters, sizeof filters,
	         "scale=iw*%d:ih*%d:flags=neighbor:out_color_matrix=bt709,format=yuv420p,pad=ceil(iw/"
	         "2)*2:ceil(ih/2)*2",
	         scale, scale);
	/* clang-format off */
	const char *const argv[] = {
		"ffmpeg", "-v", "error", "-f", "avi", "-i", "pipe:0", "-vf", filters, "-colorspace", "bt709",
		"-preset", "veryfast", "-crf", "16", "-b:a", "192k",
		"-f", format_of(film->path), "-y", "file:/dev/stdout", NULL,
	};
	/* clang-format on */
	posix_spawn_file_actions_t streams;
	posix_spawn_file_actions_init(&streams);
	posix_spawn_file_actions_adddup2(&streams, input, STDIN_FILENO);
	posix_spawn_file_actions_adddup2(&streams, fileno(film->file.stream), STDOUT_FILENO);
	posix_spawn_file_actions_adddup2(&streams, fileno(film->messages), STDERR_FILENO);
	int cause = posix_spawnp(&film->encoder, argv[0], &streams, NULL, (char *const *)argv, environ);
	posix_spawn_file_actions_destroy(&streams);
	return cause;
}

static bool connect_encoder(struct film *film, int scale, struct error *err)
{
	int ends[2];
	if (!(film->messages = tmpfile()) || pipe(ends) != 0)
		return error_from_errno(err);
	fcntl(ends[1], F_SETFD, FD_CLOEXEC);
	int cause = start_encoder(film, scale, ends[0]);
	close(ends[0]);
	if (cause == 0 && (film->feed = fdopen(ends[1], "w")))
		return true;
	close(ends[1]);
	if (cause == ENOENT)
		return error_set(err, "a video needs the program ffmpeg, which is not on the PATH; "
		                      "install it, or write raw video to a .rgb file");
	return error_set(err, "ffmpeg: %s", strerror(cause ? cause : ENOMEM));
}

bool film_open(struct film *film, const char *path, struct film_shape shape, struct error *err)
{
	*film = (struct film){ .path = path };
	if (!outfile_open(&film->file, path, err) || !connect_encoder(film, shape.scale, err))
		return error_prefix(err, "%s", path);
	signal(SIGPIPE, SIG_IGN); /* if ffmpeg gives up, we report why */
	put_header(film->feed, shape);
	return true;
}

/* Ends the feed and waits for ffmpeg. Its first message is the cause of a failure. */
static bool finish_encoder(struct film *film, struct error *err)
{
	int status = 0;
	bool fed = !ferror(film->feed);
	fed &= fclose(film->feed) == 0;
	film->feed = NULL;
	if (waitpid(film->encoder, &status, 0) == film->encoder && status == 0 && fed)
		return true;
	char line[sizeof err->text / 2];
	rewind(film->messages);
	if (!fgets(line, sizeof line, film->messages))
		return error_set(err, "%s: ffmpeg stopped without a message", film->path);
	return error_set(err, "%s: ffmpeg: %.*s", film->path, (int)strcspn(line, "\n"), line);
}

bool film_put_picture(struct film *film, const struct game_picture *picture, struct error *err)
{
	size_t count = (size_t)picture->width * (size_t)picture->height;
	const uint32_t head[] = { TAG("00db"), (uint32_t)(count * PIXEL_BYTES) };
	put_words(film->feed, head, COUNT_OF(head));
	for (size_t done = 0; done < count; done += CHUNK_PIXELS) {
		uint32_t blue_first[CHUNK_PIXELS];
		size_t len = count - done < CHUNK_PIXELS ? count - done : CHUNK_PIXELS;
		for (size_t i = 0; i < len; i++)
			blue_first[i] = __builtin_bswap32(picture->pixels[done + i]) >> 8 | 0xFF000000;
		fwrite(blue_first, PIXEL_BYTES, len, film->feed);
	}
	return !ferror(film->feed) || finish_encoder(film, err);
}

void film_put_sound(struct film *film, const int16_t *pairs, size_t count)
{
	const uint32_t head[] = { TAG("01wb"), (uint32_t)(count * PAIR_BYTES) };
	put_words(film->feed, head, COUNT_OF(head));
	fwrite(pairs, PAIR_BYTES, count, film->feed);
}

bool film_close(struct film *film, bool keep, struct error *err)
{
	struct error ignored;
	if (film->feed && !keep)
		kill(film->encoder, SIGKILL);
	bool ok = !film->feed || finish_encoder(film, keep ? err : &ignored) || !keep;
	if (film->messages)
		fclose(film->messages);
	if (film->file.stream && keep && ok)
		return outfile_commit(&film->file, err) || error_prefix(err, "%s", film->path);
	if (film->file.stream)
		outfile_discard(&film->file);
	return ok;
}
