#include "classic/extract/samples.h"

#include <stdlib.h>

#include "io/wav.h"
#include "md/console.h"

enum { BLOCK = 4096, SILENCE = 0x80 };

static bool save(const char *path, struct smps_sample sample, struct error *err)
{
	struct wav_format format = { .rate = (MD_MASTER_CLOCK + sample.period / 2) / sample.period,
		                     .channels = 1,
		                     .eight_bits = true,
		                     .frames = sample.length };
	struct wav_writer *writer = wav_open(path, &format, err);
	if (!writer)
		return false;
	bool ok = true;
	for (size_t done = 0; ok && done < sample.length; done += BLOCK) {
		int16_t wide[BLOCK];
		size_t count = sample.length - done < BLOCK ? sample.length - done : BLOCK;
		for (size_t i = 0; i < count; i++)
			wide[i] = (int16_t)((sample.bytes[done + i] - SILENCE) * 256);
		ok = wav_write(writer, wide, count, err);
	}
	return wav_close(writer, ok, err);
}

void classic_extract_samples(struct extraction *x, const struct smps_game *game,
                             const struct classic_source *source)
{
	struct error err;
	if (!extraction_wants(x, EXTRACT_SAMPLES))
		return;
	struct smps_bank *bank = smps_open(game, source->rom, source->tables, &err);
	if (!bank) {
		extraction_damaged(x, &err);
		return;
	}
	unsigned count = smps_sample_count(bank);
	for (unsigned i = 0; i < count; i++) {
		struct output out;
		bool is_wanted = i + 1 < count ? output_file_name(&out, x, "samples/%03u.wav", i)
		                               : output_file_name(&out, x, "samples/sega.wav");
		if (is_wanted && !save(out.path, smps_sample(bank, i), &err))
			extraction_failed(x, out.path, &err);
	}
	free(bank);
}
