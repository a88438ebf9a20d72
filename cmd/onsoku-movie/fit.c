#include "fit.h"

#include <ctype.h>
#include <md5.h>
#include <string.h>
#include <strings.h>

#include "base/cli.h"

/* By letters and digits, up to the bracket where a ROM's name goes on to its region and revision. */
static bool same_title(const char *name, const char *title)
{
	for (;; name++, title++) {
		while (*name && !strchr("([", *name) && !isalnum((unsigned char)*name))
			name++;
		while (*title && !isalnum((unsigned char)*title))
			title++;
		if (!isalnum((unsigned char)*name) || !*title)
			return !isalnum((unsigned char)*name) && !*title;
		if (tolower((unsigned char)*name) != tolower((unsigned char)*title))
			return false;
	}
}

bool movie_fits_rom(const struct movie *movie, const struct cartridge *cartridge, struct error *err)
{
	const struct rom *rom = &cartridge->rom;
	size_t game_letters = cartridge->console->movies->game_letters;
	struct rom_label label = cartridge->console->label(rom);
	char sha1[ROM_SHA1_TEXT_SIZE], md5[MD5_DIGEST_STRING_LENGTH];
	rom_sha1(rom, rom->size, 0, sha1);
	bool other_sha1 = *movie->sha1 && strcasecmp(movie->sha1, sha1) != 0;
	bool other_md5 = *movie->md5 && game_letters == 0 &&
	                 strcasecmp(movie->md5, MD5Data(rom->bytes, rom->size, md5)) != 0;

	if (*movie->game_code && strncmp(movie->game_code, label.code, game_letters) != 0)
		return error_set(err, "is a movie of the game %s, and the ROM is %s", movie->game_code,
		                 label.code);
	if (game_letters == 0 && (other_sha1 || other_md5) && *movie->game_name &&
	    !same_title(movie->game_name, label.title))
		return error_set(err, "is a movie of the game \"%s\", and the ROM is \"%s\"",
		                 movie->game_name, label.title);
	if (*movie->game_code && strcmp(movie->game_code, label.code) != 0)
		cli_warn("the movie was made on %s and the ROM is %s, so it may fall out of step",
		         movie->game_code, label.code);
	if (other_sha1 || other_md5)
		cli_warn("the movie was made on another ROM, with the %s %s, so it may fall out of step",
		         other_sha1 ? "SHA-1" : "MD5", other_sha1 ? movie->sha1 : movie->md5);
	if (movie->reset_frame)
		cli_warn("the movie resets the console in its frame %zu; the rest is left out",
		         movie->reset_frame);
	return true;
}
