#include "peer.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* `function` is the address of a pointer to one. */
static bool find(void *library, const char *name, void *function)
{
	void *symbol = library ? dlsym(library, name) : NULL;
	memcpy(function, &symbol, sizeof symbol);
	if (!symbol)
		fprintf(stderr, "chiptool: found no library with %s\n", name);
	return symbol;
}

enum { CYCLES = 24, DAC_CYCLE = 9, NUKED_GAIN = 3, NUKED_STATE_SIZE = 1 << 14 };

struct nuked {
	void (*reset)(void *chip);
	void (*set_type)(uint32_t type);
	void (*clock)(void *chip, int16_t *pair);
	void (*write)(void *chip, uint32_t port, uint8_t value);
	_Alignas(16) uint8_t chip[NUKED_STATE_SIZE];
};

/* The cycle in which a value must be on the bus to be in force from the start of the next sample. */
static unsigned cycle_for(unsigned reg)
{
	if (reg < YM_DETUNE_MULTIPLE)
		return 23;
	return reg < YM_PITCH_LOW ? 11 : 17;
}

static void run_sample(struct nuked *n, struct cue next, bool dac_moves, int sum[2])
{
	unsigned due = next.reg ? cycle_for(next.reg) : CYCLES + 1;
	for (unsigned cycle = 0; cycle < CYCLES; cycle++) {
		int16_t pair[2];
		if (dac_moves && cycle + 1 == DAC_CYCLE)
			n->write(n->chip, 0, YM_DAC);
		else if (dac_moves && cycle == DAC_CYCLE)
			n->write(n->chip, 1, next.dac);
		else if (cycle + 1 == due)
			n->write(n->chip, 2u * next.part, next.reg);
		else if (cycle == due)
			n->write(n->chip, 2u * next.part + 1, next.value);
		n->clock(n->chip, pair);
		sum[0] += pair[0];
		sum[1] += pair[1];
	}
}

bool peer_play_nuked(const struct script *script, enum ym_model model, int16_t *left, int16_t *right)
{
	static struct nuked n;
	const char *path = getenv("NUKED_OPN2");
	void *library = path ? dlopen(path, RTLD_NOW) : NULL;
	if (!find(library, "OPN2_Reset", &n.reset) || !find(library, "OPN2_SetChipType", &n.set_type) ||
	    !find(library, "OPN2_Clock", &n.clock) || !find(library, "OPN2_Write", &n.write))
		return false;

	n.set_type(model == YM_DISCRETE);
	n.reset(n.chip);
	for (size_t i = 0; i < script->count; i++) {
		struct cue next = i + 1 < script->count ? script->cue[i + 1] : script->cue[i];
		int sum[2] = { 0 };
		run_sample(&n, next, next.dac != script->cue[i].dac, sum);
		left[i] = (int16_t)(sum[0] / NUKED_GAIN);
		right[i] = (int16_t)(sum[1] / NUKED_GAIN);
	}
	return true;
}

enum { GME_RATE = 44100, GME_CHUNKS = 20 };

/* The start of libgme's gme_info_t. */
struct gme_facts {
	int length, intro_length, loop_length, other_numbers[13];
	const char *system, *game, *song;
};

struct gme {
	const char *(*open)(const char *path, void **player, int rate);
	const char *(*facts)(void *player, struct gme_facts **facts, int track);
	void (*free_facts)(struct gme_facts *facts);
	void (*ignore_silence)(void *player, int ignore);
	const char *(*start)(void *player, int track);
	void (*set_fade)(void *player, int milliseconds);
	const char *(*play)(void *player, int count, short *samples);
	const char *(*warning)(void *player);
	void (*close)(void *player);
};

static const char *play_gme(const struct gme *g, void *player, unsigned seconds, bool print)
{
	struct gme_facts *facts;
	const char *fault = g->facts(player, &facts, 0);
	if (fault)
		return fault;
	if (print)
		fprintf(stderr, "%s|%s|%s|%d|%d\n", facts->system, facts->game, facts->song,
		        facts->intro_length, facts->loop_length);
	g->free_facts(facts);

	g->ignore_silence(player, 1);
	fault = g->start(player, 0);
	g->set_fade(player, (int)(seconds + 1) * 1000);
	for (unsigned i = 0; i < seconds * GME_CHUNKS && !fault; i++) {
		short samples[2 * GME_RATE / GME_CHUNKS];
		fault = g->play(player, sizeof samples / sizeof *samples, samples);
		if (print)
			fwrite(samples, sizeof samples, 1, stdout);
	}
	return fault ? fault : g->warning(player);
}

bool peer_play_gme(const char *path, unsigned seconds, bool print)
{
	struct gme g;
	void *library = dlopen("libgme.so.0", RTLD_NOW), *player = NULL;
	if (!find(library, "gme_open_file", &g.open) || !find(library, "gme_track_info", &g.facts) ||
	    !find(library, "gme_free_info", &g.free_facts) || !find(library, "gme_start_track", &g.start) ||
	    !find(library, "gme_ignore_silence", &g.ignore_silence) || !find(library, "gme_play", &g.play) ||
	    !find(library, "gme_set_fade", &g.set_fade) || !find(library, "gme_warning", &g.warning) ||
	    !find(library, "gme_delete", &g.close))
		return false;

	const char *fault = g.open(path, &player, GME_RATE);
	if (!fault)
		fault = play_gme(&g, player, seconds, print);
	if (fault)
		fprintf(stderr, "chiptool: libgme: %s\n", fault);
	g.close(player);
	return !fault;
}
