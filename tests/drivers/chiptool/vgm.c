/* Reads VGM files by the format's specification, sharing nothing with the code that writes them. */
#include <stdio.h>
#include <stdlib.h>

#include "base/bytes.h"
#include "md/sound/ym2612.h"
#include "script.h"

enum { MOST_BYTES = 32 << 20, MOST_SAMPLES = 32 << 20, SLACK = 16 };
enum { AT_LOOP = 0x1C, AT_YM_CLOCK = 0x2C, AT_DATA = 0x34 };

struct reader {
	struct script *script;
	const uint8_t *bank, *next_byte;
	uint64_t time; /* 44,100 to a second */
	uint32_t clock;
	size_t free_cue; /* the first that has no write yet */
	uint8_t dac;
};

static void pass_time(struct reader *r, unsigned samples)
{
	r->time += samples;
	uint64_t until = r->time * r->clock / (144 * 44100);
	while (r->script->count < until && r->script->count < MOST_SAMPLES)
		r->script->cue[r->script->count++].dac = r->dac;
}

static void write_chip(struct reader *r, uint8_t part, uint8_t reg, uint8_t value)
{
	if (r->free_cue < r->script->count)
		r->free_cue = r->script->count;
	if (part == 0 && reg == YM_DAC)
		r->dac = value;
	else if (r->free_cue < MOST_SAMPLES)
		r->script->cue[r->free_cue++] = (struct cue){ part, reg, value, 0 };
}

/* Returns the command's length, or 0 for one that it does not know. */
static size_t obey(struct reader *r, const uint8_t *p)
{
	if (p[0] >> 4 == 7) {
		pass_time(r, p[0] % 16 + 1);
		return 1;
	}
	if (p[0] >> 4 == 8 && r->next_byte) {
		r->dac = *r->next_byte++;
		pass_time(r, p[0] % 16);
		return 1;
	}
	switch (p[0]) {
	case 0x50: return 2;
	case 0x52:
	case 0x53: write_chip(r, p[0] & 1, p[1], p[2]); return 3;
	case 0x61: pass_time(r, le16(p + 1)); return 3;
	case 0x62: pass_time(r, 735); return 1;
	case 0x63: pass_time(r, 882); return 1;
	case 0x67: r->bank = p + 7; return 7 + le32(p + 3);
	case 0xE0: r->next_byte = r->bank ? r->bank + le32(p + 1) : NULL; return 5;
	default: return 0;
	}
}

static bool read_commands(struct script *script, const uint8_t *file, size_t size, unsigned loops)
{
	struct reader r = { .script = script, .clock = le32(file + AT_YM_CLOCK), .dac = YM_DAC_CENTRE };
	for (size_t at = AT_DATA + le32(file + AT_DATA); at < size;) {
		if (file[at] == 0x66) {
			if (!le32(file + AT_LOOP) || --loops == 0)
				return true;
			at = AT_LOOP + le32(file + AT_LOOP);
			continue;
		}
		size_t length = obey(&r, file + at);
		if (length == 0)
			break;
		at += length;
	}
	return false;
}

bool script_from_vgm(struct script *script, const char *path, unsigned loops)
{
	FILE *in = fopen(path, "rb");
	if (!in)
		return false;
	uint8_t *file = calloc(MOST_BYTES + SLACK, 1);
	*script = (struct script){ calloc(MOST_SAMPLES, sizeof *script->cue), 0 };
	bool ok = file && script->cue && read_commands(script, file, fread(file, 1, MOST_BYTES, in), loops);
	free(file);
	fclose(in);
	return ok;
}
