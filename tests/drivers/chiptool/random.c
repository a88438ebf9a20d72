#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "md/sound/ym2612.h"
#include "script.h"

enum { LFO = 1, SSG = 2, SPECIAL = 4, CSM = 8, DAC = 16, ANY = 32, SPARSE = 64 };

static const struct {
	const char *name;
	unsigned uses;
} features[] = {
	{ "plain", 0 },
	{ "lfo", LFO },
	{ "ssg", SSG },
	{ "special", SPECIAL },
	{ "csm", SPECIAL | CSM },
	{ "dac", DAC },
	{ "sparse", LFO | SSG | SPECIAL | DAC | SPARSE },
	{ "any", LFO | SSG | SPECIAL | CSM | DAC | ANY },
};

static bool is_allowed(struct cue cue, unsigned uses)
{
	enum { TEST_1 = 0x21, TEST_2 = 0x2C };
	switch (cue.reg) {
	case TEST_1:
	case TEST_2:
	case YM_DAC: return false;
	case YM_LFO: return uses & LFO;
	case YM_MODE: return uses & SPECIAL && (uses & CSM || cue.value >> 6 != 2);
	case YM_DAC_ENABLE: return uses & DAC;
	default: return (cue.reg & 0xF0) != YM_SSG_EG || uses & SSG;
	}
}

/* Even chances would leave most operators too quiet or too slow to hear. */
static struct cue draw(struct random *r, unsigned uses)
{
	static const uint8_t shared[] = { YM_LFO, YM_TIMER_A_HIGH, YM_TIMER_A_LOW, YM_MODE, YM_DAC_ENABLE };
	struct cue cue = { .part = (uint8_t)random_below(r, 2) };
	cue.value = (uint8_t)random_below(r, 256);
	cue.reg = (uint8_t)random_below(r, 256);
	unsigned kind = random_below(r, 20);

	if (uses & ANY && kind >= 10)
		return cue;
	if (kind < 4) {
		cue.part = 0;
		cue.reg = kind ? YM_KEY : shared[random_below(r, sizeof shared)];
		return cue;
	}
	cue.reg = (uint8_t)(YM_DETUNE_MULTIPLE + random_below(r, YM_PAN_DEPTHS + 4 - YM_DETUNE_MULTIPLE));
	if ((cue.reg & 0xF0) == YM_TOTAL_LEVEL && kind % 4)
		cue.value &= 0x9F;
	if ((cue.reg & 0xF0) == YM_SCALING_ATTACK && kind % 4)
		cue.value |= 0x10;
	return cue;
}

static void fill(struct script *script, unsigned uses, uint64_t seed)
{
	enum { OPENING = 600, BURST = 24 };
	struct random r = random_seeded(seed);
	unsigned burst = OPENING;
	uint8_t dac = YM_DAC_CENTRE;

	for (struct cue *cue = script->cue; cue < script->cue + script->count; cue++) {
		if (burst == 0 && random_below(&r, uses & SPARSE ? 8000 : 200) == 0)
			burst = 1 + random_below(&r, BURST);
		if (burst > 0) {
			burst--;
			do
				*cue = draw(&r, uses);
			while (!is_allowed(*cue, uses));
		}
		if (uses & DAC && random_below(&r, 3) == 0)
			dac = (uint8_t)random_below(&r, 256);
		cue->dac = dac;
	}
}

bool script_random(struct script *script, const char *feature, uint64_t seed, size_t count)
{
	for (size_t i = 0; i < sizeof features / sizeof *features; i++) {
		if (strcmp(features[i].name, feature) != 0)
			continue;
		*script = (struct script){ calloc(count + 1, sizeof *script->cue), count };
		if (script->cue)
			fill(script, features[i].uses, seed);
		return script->cue;
	}
	return false;
}
