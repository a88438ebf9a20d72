#include "advance/audio/assets.h"

#include "advance/audio/audio.h"
#include "gba/sound/text/pack.h"

enum { SONG_SLOTS = 308 };

bool adv_audio_export_samples(const struct rom *rom, const struct table_map *tables, const char *dir,
                              const struct mp2k_sink *sink, struct error *err)
{
	struct mp2k_bank bank = adv_audio_bank(rom, tables);
	return mp2k_export_samples(&bank, dir, sink, err);
}

bool adv_audio_export_songs(const struct rom *rom, const struct table_map *tables, const char *dir,
                            const struct mp2k_sink *sink, struct error *err)
{
	struct mp2k_bank bank = adv_audio_bank(rom, tables);
	return mp2k_export_songs(&bank, adv_song_title, dir, sink, err);
}

bool adv_audio_pack(struct builder *image, struct table_map *tables, const char *dir, struct error *err)
{
	struct mp2k_bank bank = adv_audio_bank(NULL, tables);
	if (bank.songs_at)
		return mp2k_pack(image, &bank, dir, err);
	bank.song_count = SONG_SLOTS;
	if (!mp2k_pack(image, &bank, dir, err))
		return false;
	tables->row[ADV_TABLE_SONGS] = (struct table){ bank.songs_at, bank.song_count, "packed" };
	tables->row[ADV_TABLE_PLAYERS] = (struct table){ bank.players_at, bank.player_count, "packed" };
	return true;
}
