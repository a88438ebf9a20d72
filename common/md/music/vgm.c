/* VGM 1.50: the chips' writes with waits between them. Drums lie in one data block and are sent byte by byte,
 * which every player knows. The header holds sizes, so a first run only counts. */
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "base/bytes.h"
#include "md/music/formats.h"
#include "md/music/solo.h"
#include "md/sound/mixer.h"

enum { VGM_RATE = 44100, VGM_VERSION = 0x150, GD3_VERSION = 0x100, GD3_TEXTS = 11 };
enum {
	AT_END = 0x04,
	AT_VERSION = 0x08,
	AT_PSG_CLOCK = 0x0C,
	AT_TAGS = 0x14,
	AT_LENGTH = 0x18,
	AT_LOOP = 0x1C,
	AT_LOOP_LENGTH = 0x20,
	AT_REFRESH_RATE = 0x24,
	AT_NOISE_TAPS = 0x28,
	AT_NOISE_BITS = 0x2A,
	AT_FM_CLOCK = 0x2C,
	AT_DATA = 0x34,
	HEADER_SIZE = 0x40,
};
enum {
	WRITE_PSG = 0x50,
	WRITE_FM = 0x52, /* and the next for the second part */
	WAIT = 0x61,
	END = 0x66,
	DATA_BLOCK = 0x67,
	SHORT_WAIT = 0x70,   /* plus 0 to 15, for 1 to 16 samples */
	DAC_AND_WAIT = 0x80, /* plus 0 to 15 samples */
	SEEK = 0xE0,
	LONGEST_SHORT_WAIT = 15,
};

/* The sample that the DAC is playing. */
struct drum {
	uint32_t sample, period;
	uint64_t played, duration; /* in master cycles */
};

/* What the first run finds out. */
struct layout {
	uint32_t frames, loop_frame; /* the second may be MUSIC_NOT_REACHED */
	bool uses[SMPS_MAX_SAMPLES];
	uint32_t sample_at[SMPS_MAX_SAMPLES], block_size;
	uint32_t loop_at, commands_size;
};

struct writer {
	gzFile file; /* NULL while counting */
	uint32_t size;
	const struct music_take *take;
	struct layout layout;
	unsigned heard;
	uint64_t time; /* in the file's samples */
	bool owes_dac_byte;
	uint8_t psg_latch;
};

static void put(struct writer *w, const void *bytes, size_t len)
{
	if (w->file && len)
		gzwrite(w->file, bytes, (unsigned)len);
	w->size += (uint32_t)len;
}

static void put_byte(struct writer *w, unsigned byte)
{
	if (w->file)
		gzputc(w->file, (int)(byte & 0xFF));
	w->size++;
}

static void put_word(struct writer *w, uint32_t word)
{
	uint8_t bytes[4];
	put_le32(bytes, word);
	put(w, bytes, sizeof bytes);
}

static void wait_until(struct writer *w, uint64_t time)
{
	uint64_t left = time - w->time;
	w->time = time;
	if (w->owes_dac_byte) {
		unsigned part = left < LONGEST_SHORT_WAIT ? (unsigned)left : LONGEST_SHORT_WAIT;
		put_byte(w, DAC_AND_WAIT + part);
		left -= part;
		w->owes_dac_byte = false;
	}
	while (left > LONGEST_SHORT_WAIT + 1) {
		unsigned part = left < UINT16_MAX ? (unsigned)left : UINT16_MAX;
		put(w, (uint8_t[]){ WAIT, (uint8_t)part, (uint8_t)(part >> 8) }, 3);
		left -= part;
	}
	if (left)
		put_byte(w, SHORT_WAIT + (unsigned)left - 1);
}

/* A muted FM channel is never keyed on, and a muted PSG channel stays at its quietest. */
static void put_writes(struct writer *w, const struct smps_frame *frame)
{
	for (const struct smps_write *write = frame->write; write < frame->write + frame->count; write++) {
		uint8_t value = write->value;
		if (write->port == SMPS_PSG) {
			w->psg_latch = value & PSG_LATCH ? value : w->psg_latch;
			bool heard = w->heard >> (MD_HEARS_PSG_SHIFT + psg_channel_of(w->psg_latch)) & 1;
			put_byte(w, WRITE_PSG);
			put_byte(w, !heard && w->psg_latch & PSG_VOLUME ? value | PSG_SILENT : value);
			continue;
		}
		if (write->port == SMPS_YM_LOW && write->reg == YM_KEY &&
		    !(w->heard >> ym_keyed_channel(value) & 1))
			value &= ~YM_ALL_KEYS;
		put(w, (uint8_t[]){ WRITE_FM + (write->port == SMPS_YM_HIGH), write->reg, value }, 3);
	}
}

/* Moves on to the start of the frame that the solo has just made. */
static void follow_drum(struct drum *drum, const struct smps_solo *solo, uint32_t frame_cycles)
{
	const struct smps_dac *dac = &solo->frame.dac;
	drum->played += frame_cycles;
	if (dac->action == SMPS_DAC_PLAYS)
		*drum = (struct drum){ .sample = dac->sample,
			               .period = dac->period,
			               .duration = (uint64_t)dac->period *
			                           smps_sample(solo->bank, dac->sample).length };
	else if (dac->action == SMPS_DAC_STOPS || drum->played >= drum->duration)
		*drum = (struct drum){ 0 };
}

static void put_drum(struct writer *w, const struct drum *drum, uint32_t frame)
{
	struct console_rate clock = w->take->album->rate;
	uint64_t byte = (drum->played + drum->period - 1) / drum->period;
	uint64_t began = (uint64_t)frame * clock.seconds - drum->played;

	w->layout.uses[drum->sample] = true;
	if (drum->played == 0 || frame == w->layout.loop_frame) {
		put_byte(w, SEEK);
		put_word(w, w->layout.sample_at[drum->sample] + (uint32_t)byte);
	}
	for (uint64_t at = byte * drum->period; at < drum->duration && at < drum->played + clock.seconds;
	     at += drum->period) {
		wait_until(w, (began + at) * VGM_RATE / clock.refreshes);
		w->owes_dac_byte = true;
	}
}

static void put_commands(struct writer *w)
{
	const struct music_album *album = w->take->album;
	struct smps_solo solo;
	struct drum drum = { 0 };
	uint32_t start = w->size;

	w->time = 0;
	w->psg_latch = 0;
	smps_solo_start(&solo, album, w->take->song);
	put_writes(w, &solo.frame);
	for (uint32_t frame = 0; frame < w->layout.frames; frame++) {
		smps_solo_step(&solo);
		follow_drum(&drum, &solo, album->rate.seconds);
		if (solo.frame.count || drum.duration || frame == w->layout.loop_frame)
			wait_until(w, music_samples_in(album, frame, VGM_RATE));
		if (frame == w->layout.loop_frame)
			w->layout.loop_at = w->size - start;
		put_writes(w, &solo.frame);
		if (drum.duration && w->heard & MD_HEARS_DAC)
			put_drum(w, &drum, frame);
	}
	wait_until(w, music_samples_in(album, w->layout.frames, VGM_RATE));
	put_byte(w, END);
	w->layout.commands_size = w->size - start;
}

/* The first pass may differ from the later ones for a while, as it inherits the introduction's voices and
 * notes. So the loop begins on the first frame from which a pass equals the next, and with the second pass at
 * the latest. */
static void find_loop(struct layout *layout, const struct music_take *take, const struct music_survey *found)
{
	layout->frames = found->length;
	layout->loop_frame = MUSIC_NOT_REACHED;
	if (found->fate != MUSIC_LOOPS)
		return;

	struct error ignored = { "" };
	struct music_survey twice =
		smps_survey(take->album->bank, take->song, take->album->settings & SMPS_50_HZ, 2,
	                    3 * found->length, &ignored);
	uint32_t pass =
		twice.fate == MUSIC_LOOPS ? twice.pass[2] - twice.pass[1] : found->pass[1] - found->pass[0];
	struct smps_solo early, late;
	struct drum early_drum = { 0 }, late_drum = { 0 };

	smps_solo_start(&early, take->album, take->song);
	smps_solo_start(&late, take->album, take->song);
	layout->loop_frame = found->pass[0];
	for (uint32_t frame = 0; frame < found->pass[1] + pass; frame++) {
		smps_solo_step(&late);
		follow_drum(&late_drum, &late, take->album->rate.seconds);
		if (frame < pass)
			continue;
		smps_solo_step(&early);
		follow_drum(&early_drum, &early, take->album->rate.seconds);
		bool same = early.frame.count == late.frame.count &&
		            memcmp(early.frame.write, late.frame.write,
		                   late.frame.count * sizeof *late.frame.write) == 0 &&
		            memcmp(&early_drum, &late_drum, sizeof late_drum) == 0;
		if (!same && frame - pass >= layout->loop_frame)
			layout->loop_frame = frame - pass + 1;
	}
	layout->frames = layout->loop_frame + pass;
}

static void put_data_block(struct writer *w)
{
	struct layout *layout = &w->layout;
	if (layout->block_size == 0)
		return;
	put(w, (uint8_t[]){ DATA_BLOCK, END, 0 }, 3);
	put_word(w, layout->block_size);
	for (unsigned i = 0; i < SMPS_MAX_SAMPLES; i++) {
		if (!layout->uses[i])
			continue;
		struct smps_sample sample = smps_sample(w->take->album->bank, i);
		put(w, sample.bytes, sample.length);
	}
}

/* GD3's texts are UTF-16; ours are all ASCII. Each English one but the last three has a Japanese twin. */
static void put_tags(struct writer *w)
{
	enum { TITLE = 0, GAME = 2, SYSTEM = 4, MADE_BY = 9 };
	const char *texts[GD3_TEXTS] = { [TITLE] = w->take->title,
		                         [GAME] = w->take->game,
		                         [SYSTEM] = "Sega Mega Drive",
		                         [MADE_BY] = "songrender" };
	size_t letters = 0;
	for (unsigned i = 0; i < GD3_TEXTS; i++) {
		texts[i] = texts[i] ? texts[i] : "";
		letters += strlen(texts[i]) + 1;
	}
	put(w, "Gd3 ", 4);
	put_word(w, GD3_VERSION);
	put_word(w, (uint32_t)(2 * letters));
	for (unsigned i = 0; i < GD3_TEXTS; i++)
		for (size_t k = 0, len = strlen(texts[i]); k <= len; k++)
			put(w, (uint8_t[]){ (uint8_t)texts[i][k], 0 }, 2);
}

/* Offsets count from their own place. */
static void put_header(struct writer *w, uint32_t commands_at, uint32_t file_size)
{
	const struct music_album *album = w->take->album;
	const struct layout *layout = &w->layout;
	uint32_t length = (uint32_t)music_samples_in(album, layout->frames, VGM_RATE);
	uint8_t header[HEADER_SIZE] = "Vgm ";

	put_le32(header + AT_END, file_size - AT_END);
	put_le32(header + AT_VERSION, VGM_VERSION);
	put_le32(header + AT_PSG_CLOCK, album->rate.refreshes / MD_PSG_DIVIDER);
	put_le32(header + AT_TAGS, commands_at + layout->commands_size - AT_TAGS);
	put_le32(header + AT_LENGTH, length);
	if (layout->loop_frame != MUSIC_NOT_REACHED) {
		put_le32(header + AT_LOOP, commands_at + layout->loop_at - AT_LOOP);
		put_le32(header + AT_LOOP_LENGTH,
		         length - (uint32_t)music_samples_in(album, layout->loop_frame, VGM_RATE));
	}
	put_le32(header + AT_REFRESH_RATE, album->settings & SMPS_50_HZ ? 50 : 60);
	put_le16(header + AT_NOISE_TAPS, 1 | 1 << PSG_NOISE_TAP);
	header[AT_NOISE_BITS] = PSG_NOISE_BITS;
	put_le32(header + AT_FM_CLOCK, album->rate.refreshes / MD_FM_DIVIDER);
	put_le32(header + AT_DATA, HEADER_SIZE - AT_DATA);
	put(w, header, sizeof header);
}

static bool write_file(FILE *out, const char *zlib_mode, const struct music_take *take,
                       const struct music_survey *survey, struct error *err)
{
	struct writer w = { .take = take, .heard = smps_heard_in(take), .size = HEADER_SIZE };
	find_loop(&w.layout, take, survey);
	put_commands(&w);
	for (unsigned i = 0; i < SMPS_MAX_SAMPLES; i++) {
		w.layout.sample_at[i] = w.layout.block_size;
		if (w.layout.uses[i])
			w.layout.block_size += (uint32_t)smps_sample(take->album->bank, i).length;
	}
	put_data_block(&w);
	uint32_t commands_at = w.size - w.layout.commands_size;
	put_tags(&w);

	int descriptor = dup(fileno(out));
	w.file = gzdopen(descriptor, zlib_mode);
	if (!w.file) {
		error_write_errno(err);
		if (descriptor >= 0)
			close(descriptor);
		return false;
	}
	put_header(&w, commands_at, w.size);
	put_data_block(&w);
	put_commands(&w);
	put_tags(&w);
	int status;
	gzerror(w.file, &status);
	return (gzclose(w.file) == Z_OK && status == Z_OK) || error_from_errno(err);
}

bool smps_write_vgm(FILE *out, const struct music_take *take, const struct music_survey *survey,
                    struct error *err)
{
	return write_file(out, "wT", take, survey, err); /* T is zlib's letter for no compression */
}

bool smps_write_vgz(FILE *out, const struct music_take *take, const struct music_survey *survey,
                    struct error *err)
{
	return write_file(out, "w", take, survey, err);
}
