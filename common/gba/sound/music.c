#include "gba/sound/music.h"

#include "gba/sound/convert.h"
#include "gba/sound/instrument.h"
#include "gba/sound/solo.h"
#include "gba/sound/synth.h"
#include "io/soundfiles.h"

_Static_assert((int)MP2K_MAX_SONGS <= MUSIC_MAX_SONGS && (int)MP2K_TRACKS <= MUSIC_MAX_TRACKS,
               "an album holds any bank");
_Static_assert((int)STEPS_MIN_RATE <= MUSIC_MIN_RATE && (int)STEPS_MAX_RATE >= MUSIC_MAX_RATE &&
                       (int)STEPS_MAX_FRAME <= MUSIC_MAX_FRAME,
               "the synthesiser plays at any rate that can be asked for");

static const struct mp2k_bank *bank_of(const struct music_album *album)
{
	const struct mp2k_album *own = album->bank;
	return &own->bank;
}

static struct mp2k_song header_of(const struct music_take *take)
{
	struct mp2k_song header;
	struct error ignored;
	mp2k_read_song(bank_of(take->album), take->song, &header, &ignored);
	return header;
}

static void describe(const struct mp2k_trouble *trouble, struct error *damage)
{
	char voice[24] = "";
	if (trouble->fault == MP2K_SOUND)
		return;
	if (trouble->fault >= MP2K_FAULT_VOICE)
		snprintf(voice, sizeof voice, ": voice %u", trouble->program);
	error_write(damage, "track %u%s %s", trouble->track + 1U, voice, mp2k_fault_text(trouble->fault));
}

static void set_volumes(uint16_t volume[MP2K_SOURCES], unsigned tracks)
{
	for (unsigned i = 0; i < MP2K_TRACKS; i++)
		volume[i] = tracks >> i & 1 ? MP2K_FULL_VOLUME : 0;
}

static bool read_song(const struct music_album *album, unsigned number, struct music_song *song,
                      struct error *err)
{
	struct mp2k_song header;
	if (!mp2k_read_song(bank_of(album), number, &header, err))
		return false;
	song->track_count = header.track_count;
	snprintf(song->group, sizeof song->group, "%u", header.player);
	return true;
}

static struct music_survey survey(const struct music_album *album, unsigned song, unsigned loops,
                                  uint32_t limit, struct error *damage)
{
	struct mp2k_trouble trouble;
	struct music_survey found = mp2k_survey(bank_of(album), song, loops, limit, &trouble);
	describe(&trouble, damage);
	return found;
}

struct player {
	const struct mp2k_album *album;
	struct mp2k driver;
	struct mp2k_synth synth;
	struct mp2k_clean clean;
};

static void start(void *player, const struct music_take *take, unsigned rate)
{
	struct player *p = player;
	p->album = take->album->bank;
	mp2k_start_solo(&p->driver, &p->album->bank, take->song);
	mp2k_synth_init(&p->synth, rate);
	set_volumes(p->synth.volume, take->tracks);
}

static size_t play(void *player, float pairs[2 * MUSIC_MAX_FRAME])
{
	struct player *p = player;
	const struct rom *rom = p->album->bank.rom;
	mp2k_frame(&p->driver, rom);
	size_t count =
		mp2k_synth_frame(&p->synth, p->album->clean ? &p->clean : NULL, &p->driver, rom, pairs);
	p->driver.write_count = 0;
	return count;
}

static bool write_midi(FILE *out, const struct music_take *take, const struct music_survey *found,
                       struct error *err)
{
	struct mp2k_song header = header_of(take);
	(void)found;
	return mp2k_write_midi(out, bank_of(take->album)->rom, &header, take->tracks, take->title, err);
}

static bool write_soundfont(FILE *out, const struct music_take *take, const struct music_survey *found,
                            struct error *err)
{
	struct mp2k_song header = header_of(take);
	(void)found;
	return mp2k_write_soundfont(out, bank_of(take->album), &header, take->title, err);
}

static void log_writes(FILE *out, const struct music_take *take, uint32_t frames, struct error *damage)
{
	const struct mp2k_bank *bank = bank_of(take->album);
	struct mp2k d;

	mp2k_start_solo(&d, bank, take->song);
	for (uint32_t frame = 1; frame <= frames && !ferror(out); frame++) {
		mp2k_frame(&d, bank->rom);
		for (unsigned i = 0; i < d.write_count; i++)
			sound_print_tone(out, frame, d.write[i].reg, d.write[i].value);
		d.write_count = 0;
	}
	describe(&d.trouble, damage);
}

static void log_mix(FILE *out, const struct music_take *take, uint32_t frames, struct error *damage)
{
	const struct mp2k_bank *bank = bank_of(take->album);
	struct mp2k d;
	struct mp2k_ring ring = { 0 };
	uint16_t volume[MP2K_SOURCES] = { 0 };

	set_volumes(volume, take->tracks);
	mp2k_start_solo(&d, bank, take->song);
	for (uint32_t frame = 1; frame <= frames && !ferror(out); frame++) {
		mp2k_frame(&d, bank->rom);
		mp2k_mix(&ring, &d, bank->rom, volume);
		for (int side = 0; side < MP2K_SIDES; side++)
			fwrite(ring.side[side] + ring.at, 1, d.mode.frame_samples, out);
		d.write_count = 0;
	}
	describe(&d.trouble, damage);
}

static const struct music_option options[MP2K_OPTION_COUNT] = {
	[MP2K_OPTION_CLEAN] = { .letter = 'c', .help = "the clean sound in place of the console's" },
	[MP2K_OPTION_TABLE] = { .letter = 'b',
	                        .value_name = "table",
	                        .help = "which song table, where a ROM has several",
	                        .low = 1,
	                        .high = UINT8_MAX },
	[MP2K_OPTION_MODE] = { .letter = 'D',
	                       .value_name = "mode",
	                       .help = "the driver's mode word, in place of the ROM's",
	                       .low = 1,
	                       .high = 0xFFFFFF },
};

static const struct music_format formats[] = {
	{ .ending = "mid", .other_ending = "midi", .name = "MIDI", .has_stems = true, .write = write_midi },
	{ .ending = "sf2", .name = "a SoundFont", .write = write_soundfont },
};

static const struct music_log logs[] = {
	{ .letter = 'W',
	  .help = "print the driver's writes to the tone channels' registers",
	  .is_text = true,
	  .write = log_writes },
	{ .letter = 'x', .help = "write the driver's own 8-bit mix", .write = log_mix },
};

const struct music_driver mp2k_music_driver = {
	.name = "MP2K",
	.group_heading = "player",
	.options = options,
	.option_count = COUNT_OF(options),
	.formats = formats,
	.format_count = COUNT_OF(formats),
	.logs = logs,
	.log_count = COUNT_OF(logs),
	.read_song = read_song,
	.survey = survey,
	.player_size = sizeof(struct player),
	.start = start,
	.play = play,
};
