#include "advance/audio/music.h"

#include "advance/audio/audio.h"
#include "gba/sound/music.h"

/* A table map can pass any game off as this one, so the titles go only with this game's sprites. */
static bool open_album(struct music_album *album, const struct music_request *request, struct error *err)
{
	struct mp2k_known known = {
		.bank = adv_audio_bank(request->rom, request->tables),
		.title = request->tables->row[ADV_TABLE_SPRITES].how ? adv_song_title : NULL,
		.explain_missing = adv_tables_missing,
	};
	if (!mp2k_open_album(album, request, &known, err))
		return false;
	album->artist = album->title ? "Sega" : NULL;
	return true;
}

const struct game_music adv_music = { .driver = &mp2k_music_driver, .open = open_album };
