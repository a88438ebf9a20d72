#include "md/music/driver.h"

#include "md/music/formats.h"
#include "md/music/mix.h"
#include "md/music/solo.h"

enum {
	LONGEST_RING = 600, /* frames that the chips may sound on after the driver has finished */
	SETTLING = 4,       /* frames in which the filters come to rest */
};

enum { OPTION_CLEAN, OPTION_LOW_PASS, OPTION_50_HZ };

struct player {
	struct smps_solo solo;
	struct md_mixer mixer;
};

bool smps_open_album(struct music_album *album, const struct smps_game *game,
                     const struct music_request *request, struct error *err)
{
	*album = (struct music_album){ .bank = smps_open(game, request->rom, request->tables, err),
		                       .slots = SMPS_IDS,
		                       .rate = md_rate(request->option[OPTION_50_HZ]),
		                       .title = game->title,
		                       .artist = "Sega" };
	album->settings = (request->option[OPTION_CLEAN] ? SMPS_CLEAN_CHIP : 0) |
	                  (request->option[OPTION_LOW_PASS] ? SMPS_LOW_PASS : 0) |
	                  (request->option[OPTION_50_HZ] ? SMPS_50_HZ : 0);
	return album->bank;
}

static bool read_song(const struct music_album *album, unsigned number, struct music_song *song,
                      struct error *err)
{
	enum smps_kind kind = smps_kind_of(album->bank, number);
	struct smps_song head = { 0 };
	song->elsewhere = smps_song_elsewhere(album->bank, number);
	if (kind != SMPS_NOTHING && kind != SMPS_COMMAND && !song->elsewhere &&
	    !smps_read_song(album->bank, number, &head, err))
		return false;
	song->track_count = head.track_count;
	snprintf(song->group, sizeof song->group, "%s", kind == SMPS_SONG ? "music" : "effect");
	return true;
}

static void start(void *player, const struct music_take *take, unsigned rate)
{
	struct player *p = player;
	unsigned settings = take->album->settings;
	md_mixer_init(&p->mixer, &(struct md_mixer_settings){
					 .rate = rate,
					 .is_50_hz = settings & SMPS_50_HZ,
					 .model = settings & SMPS_CLEAN_CHIP ? YM_INTEGRATED : YM_DISCRETE,
					 .low_pass = settings & SMPS_LOW_PASS,
				 });
	md_mixer_hear(&p->mixer, smps_heard_in(take));
	smps_solo_start(&p->solo, take->album, take->song);
	smps_feed(&p->mixer, p->solo.bank, &p->solo.frame);
}

static size_t play(void *player, float pairs[2 * MUSIC_MAX_FRAME])
{
	struct player *p = player;
	smps_solo_step(&p->solo);
	smps_feed(&p->mixer, p->solo.bank, &p->solo.frame);
	return smps_mix(&p->mixer, p->solo.bank, pairs);
}

/* The sequencer knows where a song stops. Only the chips know how long its last notes ring. */
static uint32_t frames_until_silent(const struct music_album *album, unsigned song, uint32_t stop)
{
	struct player p;
	uint32_t frames = 0;
	start(&p, &(struct music_take){ .album = album, .song = song, .tracks = UINT16_MAX }, MUSIC_MAX_RATE);
	for (; frames < stop || (frames < stop + LONGEST_RING && !md_mixer_is_silent(&p.mixer)); frames++)
		play(&p, NULL);
	return frames + SETTLING;
}

static struct music_survey survey(const struct music_album *album, unsigned song, unsigned loops,
                                  uint32_t limit, struct error *damage)
{
	struct music_survey found =
		smps_survey(album->bank, song, album->settings & SMPS_50_HZ, loops, limit, damage);
	if (found.fate == MUSIC_ENDS)
		found.length = frames_until_silent(album, song, found.length);
	return found;
}

static void print_frame(FILE *out, uint32_t number, const struct smps_frame *frame)
{
	for (const struct smps_write *w = frame->write; w < frame->write + frame->count; w++) {
		if (w->port == SMPS_PSG)
			fprintf(out, "%u\tpsg\t-\t%02x\n", number, w->value);
		else
			fprintf(out, "%u\tfm%d\t%02x\t%02x\n", number, w->port == SMPS_YM_HIGH, w->reg,
			        w->value);
	}
	if (frame->dac.action == SMPS_DAC_PLAYS)
		fprintf(out, "%u\tdac\t%02x\t%u\n", number, frame->dac.sample, frame->dac.period);
	else if (frame->dac.action == SMPS_DAC_STOPS)
		fprintf(out, "%u\tdac\t-\t-\n", number);
}

static void log_writes(FILE *out, const struct music_take *take, uint32_t frames, struct error *damage)
{
	struct smps_solo solo;
	smps_solo_start(&solo, take->album, take->song);
	print_frame(out, 0, &solo.frame);
	for (uint32_t frame = 1; frame <= frames && !ferror(out); frame++) {
		smps_step(&solo.driver, solo.bank, &solo.frame, damage);
		print_frame(out, frame, &solo.frame);
	}
}

static const struct music_option options[] = {
	[OPTION_CLEAN] = { .letter = 'c', .help = "the later consoles' clean FM chip" },
	[OPTION_LOW_PASS] = { .letter = 'L', .help = "the first consoles' low-pass filter" },
	[OPTION_50_HZ] = { .letter = 'p', .help = "a PAL console, at 50 Hz" },
};

static const struct music_format formats[] = {
	{ .ending = "mid",
	  .other_ending = "midi",
	  .name = "MIDI",
	  .has_stems = true,
	  .write = smps_write_midi },
	{ .ending = "vgm", .name = "VGM", .has_stems = true, .write = smps_write_vgm },
	{ .ending = "vgz", .name = "VGZ", .has_stems = true, .write = smps_write_vgz },
	{ .ending = "tfi",
	  .name = "TFI",
	  .part_name = "voice",
	  .part_count = smps_count_tfi,
	  .write = smps_write_tfi },
};

static const struct music_log logs[] = {
	{ .letter = 'W',
	  .help = "print the driver's writes to the chips",
	  .is_text = true,
	  .write = log_writes },
};

const struct music_driver smps_music_driver = {
	.name = "SMPS",
	.hex_numbers = true,
	.group_heading = "kind",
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
