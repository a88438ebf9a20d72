/* Runs the SMPS sequencer on songs in text. tests/smps/README.md describes the steps.
 *
 *	smpstool 1|2|3 songs step ... */
#include <stdlib.h>
#include <string.h>

#include "cartridge.h"
#include "md/music/import.h"
#include "md/music/store.h"
#include "output.h"

enum { SURVEY_FRAMES = 20000 };

struct session {
	uint8_t bytes[IMAGE_SIZE];
	struct smps_bank *bank;
	struct smps state;
	struct smps_frame frame;
	struct error damage;
	unsigned frames;
};

static void print_frame(struct session *s)
{
	/* The original turns the DAC off between two frames, at a time that depends on its load. */
	bool turns_dac_off = s->bank->dialect->version == SMPS_SONIC3 && s->state.sample_left == 1;
	smps_step(&s->state, s->bank, &s->frame, &s->damage);
	printf("%u", s->frames++);
	for (size_t i = turns_dac_off; i < s->frame.count; i++)
		printf(" %u:%02X=%02X", s->frame.write[i].port, s->frame.write[i].reg,
		       s->frame.write[i].value);
	if (s->frame.dac.action == SMPS_DAC_PLAYS) {
		const uint8_t *bytes = smps_sample(s->bank, s->frame.dac.sample).bytes;
		printf(" dac:%u:%02X%02X%02X", (2 * s->frame.dac.period + 1) / 15, bytes[0], bytes[1],
		       bytes[2]);
	}
	putchar('\n');
}

static void print_survey(struct session *s, unsigned id)
{
	static const char *const fates[] = { "ends", "loops", "stalls", "goes-on" };
	struct music_survey survey =
		smps_survey(s->bank, id, s->state.is_50_hz, 2, SURVEY_FRAMES, &s->damage);
	printf("%s %u", fates[survey.fate], survey.length);
	for (size_t i = 0; i < COUNT_OF(survey.pass) && survey.pass[i] != MUSIC_NOT_REACHED; i++)
		printf(" %u", survey.pass[i]);
	putchar('\n');
}

static void print_voices(const struct session *s, unsigned id)
{
	struct smps_voice voices[SMPS_MAX_VOICES];
	unsigned count = smps_voices(s->bank, id, voices);
	for (unsigned i = 0; i < count; i++) {
		const uint8_t *levels = voices[i].operators[1];
		printf("%u %02X %02X %02X %02X %02X\n", voices[i].number, voices[i].feedback_algorithm,
		       levels[0], levels[1], levels[2], levels[3]);
	}
}

/* The middle of the image is empty, so it stands for the end. */
static void import_song(struct session *s, unsigned id, const char *path)
{
	static struct score scores[SMPS_IDS];
	struct builder image = { .bytes = s->bytes, .size = IMAGE_SIZE / 2 };
	struct midi_song song;
	scores[id].path = path;
	if (midi_load(&song, path, &s->damage) && smps_import(&scores[id], s->bank, id, &song, &s->damage))
		smps_store(&image, s->bank, scores, &s->damage);
	midi_song_free(&song);
	score_free(&scores[id]);
}

static void take_step(struct session *s, const char *step)
{
	uint8_t id = (uint8_t)strtoul(step + 1, NULL, 16);
	switch (step[0]) {
	case 'm': smps_queue(&s->state, s->bank, SMPS_SLOT_MUSIC, id); break;
	case 'e': smps_queue(&s->state, s->bank, SMPS_SLOT_EFFECT, id); break;
	case 's': smps_queue(&s->state, s->bank, SMPS_SLOT_SECOND_EFFECT, id); break;
	case 'p': smps_pause(&s->state, s->bank, id); break;
	case 'h': smps_hurry(&s->state, s->bank, id); break;
	case 'r': smps_reset(&s->state, s->bank, id == 0x50, NULL); break;
	case 'l': print_survey(s, id); break;
	case 'v': print_voices(s, id); break;
	case 'o': output_write(s->bank, step + 1, &s->damage); break;
	case 'i': import_song(s, id, step + 1); break;
	case 'c':
	case 'k': cartridge_write(step + 1, s->bytes, s->bank, step[0] == 'k', &s->damage); break;
	default:
		for (unsigned long left = strtoul(step, NULL, 10); left > 0; left--)
			print_frame(s);
	}
}

int main(int argc, char *argv[])
{
	static const struct smps_dialect *const dialects[] = { &smps_sonic1, &smps_sonic2, &smps_sonic3 };
	static struct smps_source source;
	static struct session s;
	FILE *text = argc > 2 && argv[1][0] >= '1' && argv[1][0] <= '3' ? fopen(argv[2], "r") : NULL;
	if (!text) {
		fputs("usage: smpstool 1|2|3 songs step ...\n", stderr);
		return 2;
	}
	const struct smps_dialect *dialect = dialects[argv[1][0] - '1'];
	struct rom rom = { s.bytes, sizeof s.bytes };
	source.at = image_layout(dialect->version);
	if (image_write(s.bytes, &source, dialect, text, &s.damage))
		s.bank = smps_load(&source, dialect, &rom, &s.damage);
	fclose(text);
	if (s.bank) {
		smps_reset(&s.state, s.bank, false, NULL);
		for (int i = 3; i < argc; i++)
			take_step(&s, argv[i]);
	}
	free(s.bank);
	if (s.damage.text[0])
		fprintf(stderr, "smpstool: %s\n", s.damage.text);
	return s.damage.text[0] != '\0';
}
