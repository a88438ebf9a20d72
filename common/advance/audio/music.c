#include "advance/audio/music.h"

#include "advance/audio/audio.h"
#include "gba/sound/music.h"

/* For the songs with no title whose use is known. The ten countdown voices are those of the continue screen.
 */
static const char *label_of(const struct music_album *album, unsigned song)
{
	static const char *const labels[] = {
		[6] = "VS Results Music",
		[7] = "Chao Hunt Result A",
		[8] = "Chao Hunt Result B",
		[9] = "Chao Hunt Result C",
		[47] = "Special Stage Enough Rings",
		[125] = "Climb",
		[126] = "Punch",
		[127] = "Uppercut",
		[128] = "Hammer Swing",
		[132] = "Mecha Knuckles Strike",
		[136] = "Capsule Lands",
		[137] = "Capsule Opens",
		[148] = "Special Stage Dash",
		[149] = "Special Stage Stunt",
		[150] = "Special Stage Bomb",
		[151] = "Special Stage Continue",
		[154] = "Tally Bonus",
		[155] = "Beam",
		[156] = "VS Result Jingle",
		[157] = "Chao Hunt Jingle A",
		[158] = "Chao Hunt Jingle B",
		[159] = "Chao Hunt Jingle C",
		[160] = "VS Ending Jingle",
		[179] = "Claw Shot",
		[193] = "Ice Shatters",
		[215] = "Countdown A",
		[216] = "Countdown B",
		[217] = "Countdown C",
		[218] = "Countdown D",
		[219] = "Countdown E",
		[220] = "Countdown F",
		[221] = "Countdown G",
		[222] = "Countdown H",
		[223] = "Countdown I",
		[224] = "Countdown J",
		[301] = "Link Succeeded",
		[302] = "Link Failed",
		[305] = "Best Time",
		[306] = "Slower Time",
	};
	/* No routine and no animation starts these, unless the sound test lists them. */
	static const uint8_t unused[] = { 51,  122, 123, 124, 129, 146, 147, 152, 153, 164,
		                          174, 188, 194, 195, 196, 199, 203, 204, 205 };
	(void)album;
	for (size_t i = 0; i < COUNT_OF(unused); i++)
		if (unused[i] == song)
			return "Unused";
	return song < COUNT_OF(labels) ? labels[song] : NULL;
}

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
	album->label = album->title ? label_of : NULL;
	album->artist = album->title ? "Sega" : NULL;
	return true;
}

const struct game_music adv_music = { .driver = &mp2k_music_driver, .open = open_album };
