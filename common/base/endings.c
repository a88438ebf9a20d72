#include "base/endings.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/bytes.h"
#include "base/cli.h"

static const char *const well_known[] = {
	"aac ac3 aif aifc aiff ape au caf flac m4a mka mp2 mp3 oga ogg opus wav wma wv",
	"gsf gym it mid midi minigsf mod nsf s3m sf2 sfz spc vgm vgz xm",
	"3gp avi flv m4v mkv mov mp4 mpeg mpg ogv webm wmv y4m",
	"apng avif bmp gif heic jpeg jpg png ppm svg tga tif tiff webp",
	"aps bdf bps bsdiff ebp ips ppf rup ups vcdiff xdelta xdelta3",
	"7z bz2 gz rar tar tgz xz zip zst",
	"bk2 bkm gmv tasproj vbm",
	"csv docx html json ods pdf xls xlsx xml",
};

static bool is_among(const char *ending, const char *words)
{
	while (*words) {
		size_t len = strcspn(words, " ");
		if (len == strlen(ending) && strncasecmp(words, ending, len) == 0)
			return true;
		words += len + (words[len] != '\0');
	}
	return false;
}

void ending_require(int letter, const char *path, const char *ours, const char *writes)
{
	const char *dot = path ? strrchr(path, '.') : NULL;
	if (!dot || is_among(dot + 1, ours))
		return;
	for (size_t i = 0; i < COUNT_OF(well_known); i++)
		if (is_among(dot + 1, well_known[i]))
			exit(cli_misuse("%s: cannot write %s; -%c writes %s", path, dot, letter, writes));
}
