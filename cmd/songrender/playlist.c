#include "playlist.h"

#include "base/outfile.h"

bool playlist_write(const struct album *album, const struct options *o, const struct playlist_entry *entries,
                    size_t count, struct error *err)
{
	char path[PATH_MAX + 16];
	struct outfile out;
	snprintf(path, sizeof path, "%s/album.m3u8", o->out);
	if (!outfile_open(&out, path, err))
		return error_prefix(err, "%s", path);
	fputs("#EXTM3U\n", out.stream);
	if (album->name)
		fprintf(out.stream, "#PLAYLIST:%s\n", album->name);
	for (size_t i = 0; i < count; i++)
		fprintf(out.stream, "#EXTINF:%.0f,%s%s%s\n%s.%s\n", entries[i].seconds,
		        album->artist ? album->artist : "", album->artist ? " - " : "",
		        album_full_title(album, entries[i].song).text,
		        album_file_name(album, entries[i].song, (unsigned)i + 1).text, o->format->ending);
	return outfile_commit(&out, err) || error_prefix(err, "%s", path);
}
