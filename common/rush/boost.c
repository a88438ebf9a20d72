#include "rush/boost.h"

#include <stdlib.h>

#include "game/sound.h"
#include "nds/sound/music.h"
#include "rush/sprites.h"
#include "rush/tables.h"

enum { SOUND_GROUP = 0, SOUND_INDEX = 10, MOST_SECONDS = 10 };

struct block {
	struct boost_media media; /* first, so that freeing it frees all */
	struct bac_anim aura, burst;
	float samples[2 * (MOST_SECONDS * GAME_SOUND_RATE + MUSIC_MAX_FRAME)];
};

static bool read_art(struct block *b, const struct rom *rom, const struct table_map *tables,
                     struct error *err)
{
	struct slice file;
	if (!rush_file(rom, tables, RUSH_TABLE_BOOST_SPRITES, &file, err))
		return false;
	if (!bac_read_anim(&b->aura, file, RUSH_SONIC_AURA, err) ||
	    !bac_read_anim(&b->burst, file, RUSH_SONIC_BURST, err))
		return error_prefix(err, "%s", rush_file_name(RUSH_TABLE_BOOST_SPRITES));
	b->media.art = (struct boost_art){ b->aura.anim, b->burst.anim };
	b->media.art.burst.loop_to = b->burst.anim.frame_count;
	return true;
}

static bool find_sound(const struct music_album *album, unsigned *number, struct error *err)
{
	const struct sdat *archive = album->bank;
	struct music_song song = { 0 };
	for (*number = 0; *number < archive->count; ++*number)
		if (archive->entry[*number].group == SOUND_GROUP &&
		    archive->entry[*number].index == SOUND_INDEX)
			break;
	if (*number < archive->count && !sdat_music_driver.read_song(album, *number, &song, err))
		return false;
	return song.track_count > 0 || error_set(err, "is missing");
}

/* The sound is played once, here, and every boost repeats that take. */
static bool record_sound(struct block *b, const struct music_album *album, struct error *err)
{
	const struct music_driver *driver = &sdat_music_driver;
	struct music_take take = { .album = album, .tracks = UINT16_MAX };
	if (!find_sound(album, &take.song, err))
		return false;
	err->text[0] = '\0';
	uint32_t frames = driver->survey(album, take.song, 0,
	                                 (uint32_t)(MOST_SECONDS / music_seconds_in(album, 1)), err)
	                          .length;
	if (err->text[0])
		return false;

	void *player = calloc(1, driver->player_size);
	if (!player)
		return error_from_errno(err);
	struct boost_sound *sound = &b->media.sound;
	sound->samples = b->samples;
	driver->start(player, &take, GAME_SOUND_RATE);
	for (; frames > 0; frames--)
		sound->pair_count += driver->play(player, b->samples + 2 * sound->pair_count);
	free(player);
	return true;
}

static bool read_sound(struct block *b, const struct rom *rom, const struct table_map *tables,
                       struct error *err)
{
	struct music_album album = { 0 };
	struct slice unused;
	bool ok = rush_file(rom, tables, RUSH_TABLE_SOUNDS, &unused, err) &&
	          nds_open_album(&album, &(struct music_request){ .rom = rom },
	                         &tables->row[RUSH_TABLE_SOUNDS], err) &&
	          (record_sound(b, &album, err) ||
	           error_prefix(err, "%s: sound %d:%d", rush_file_name(RUSH_TABLE_SOUNDS), SOUND_GROUP,
	                        SOUND_INDEX));
	free(album.bank);
	return ok;
}

struct boost_media *rush_lend_boost(const struct rom *rom, const struct table_map *tables, struct error *err)
{
	struct block *b = calloc(1, sizeof *b); /* only the pages in use take memory */
	if (!b)
		error_write_errno(err);
	else if (read_art(b, rom, tables, err) && read_sound(b, rom, tables, err))
		return &b->media;
	free(b);
	return NULL;
}
