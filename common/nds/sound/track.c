#include "nds/sound/track.h"

#include <stdlib.h>

#include "base/fixed.h"
#include "nds/sound/notes.h"

enum { TOP = 127, MIDDLE_C = 60 };
enum mute { UNMUTE, MUTE, MUTE_AND_RELEASE, MUTE_AND_CUT };

void sseq_reserve_track(struct sseq_track *t)
{
	*t = (struct sseq_track){ .life = SSEQ_RESERVED, .condition = true };
	SSEQ_CONTROL(t, SSEQ_PAN) = SDAT_CENTRE;
	SSEQ_CONTROL(t, SSEQ_VOLUME) = SSEQ_CONTROL(t, SSEQ_EXPRESSION) = TOP;
	SSEQ_CONTROL(t, SSEQ_BEND_RANGE) = 2;
	SSEQ_CONTROL(t, SSEQ_PRIORITY) = 64;
	SSEQ_CONTROL(t, SSEQ_NOTES_WAIT) = true;
	SSEQ_CONTROL(t, SSEQ_GLIDE_FROM) = MIDDLE_C;
	SSEQ_CONTROL(t, SSEQ_VIBRATO_SPEED) = 16;
	SSEQ_CONTROL(t, SSEQ_VIBRATO_RANGE) = 1;
	for (int phase = 0; phase < SDAT_PHASES; phase++)
		SSEQ_CONTROL(t, SSEQ_ATTACK + phase) = SSEQ_INSTRUMENTS_OWN;
}

static void end_track(struct sseq_player *p, struct sseq_track *t)
{
	sseq_abandon_notes(p, t);
	t->life = SSEQ_ABSENT;
}

static void give_up(struct sseq_player *p, struct sseq_track *t, const char *fault)
{
	sseq_note_fault(p, t, fault);
	end_track(p, t);
}

static void begin_note(struct sseq_player *p, struct sseq_track *t, const struct sseq_command *c)
{
	uint8_t key = (uint8_t)clamp32(c->code + (int8_t)SSEQ_CONTROL(t, SSEQ_TRANSPOSE), 0, TOP);
	if (!t->muted)
		sseq_play_note(p, t, key, c->first, c->value > 0 ? c->value : SDAT_HELD);
	SSEQ_CONTROL(t, SSEQ_GLIDE_FROM) = key;
	if (SSEQ_CONTROL(t, SSEQ_NOTES_WAIT) & 1) {
		t->rest = c->value;
		t->hears_out = c->value == 0;
	}
}

static int32_t shifted(int16_t value, int16_t left)
{
	if (left < 0)
		return value >> min32(-left, 15);
	return left < 16 ? value * (1 << left) : 0;
}

static void calculate(struct sseq_player *p, struct sseq_track *t, unsigned code, int16_t *variable,
                      int16_t operand)
{
	int32_t value = *variable;
	switch (code) {
	case SSEQ_SET: value = operand; break;
	case SSEQ_ADD: value += operand; break;
	case SSEQ_SUBTRACT: value -= operand; break;
	case SSEQ_MULTIPLY: value *= operand; break;
	case SSEQ_DIVIDE: value /= operand ? operand : 1; break;
	case SSEQ_SHIFT: value = shifted(*variable, operand); break;
	case SSEQ_DRAW:
		value = (int32_t)((int64_t)sseq_random(p) * (abs(operand) + 1) >> 16) *
		        (operand < 0 ? -1 : 1);
		break;
	case SSEQ_EQUAL: t->condition = value == operand; break;
	case SSEQ_AT_LEAST: t->condition = value >= operand; break;
	case SSEQ_ABOVE: t->condition = value > operand; break;
	case SSEQ_AT_MOST: t->condition = value <= operand; break;
	case SSEQ_BELOW: t->condition = value < operand; break;
	case SSEQ_UNEQUAL: t->condition = value != operand; break;
	default: break;
	}
	*variable = (int16_t)value;
}

static void jump(const struct sseq_player *p, struct sseq_track *t, uint32_t to, bool is_certain)
{
	struct sseq_loop *loop = &t->loop;
	if (is_certain && to < t->at) {
		if (loop->from != t->at)
			*loop = (struct sseq_loop){ .from = t->at };
		if (loop->count < COUNT_OF(loop->frame))
			loop->frame[loop->count] = p->frame;
		loop->count++;
	}
	t->at = to;
}

/* Calls and repeats share one stack, and one too many is ignored. */
static bool push(struct sseq_track *t)
{
	if (t->depth == SSEQ_DEPTH)
		return false;
	t->stack[t->depth++].at = t->at;
	return true;
}

static void end_repeat(const struct sseq_player *p, struct sseq_track *t, bool is_certain)
{
	if (t->depth == 0)
		return;
	struct sseq_return *top = &t->stack[t->depth - 1];
	if (top->repeats == 1) {
		t->depth--;
		return;
	}
	jump(p, t, top->at, is_certain && top->repeats == 0);
	top->repeats -= top->repeats > 0;
}

static void open_track(struct sseq_player *p, const struct sseq_track *opener, unsigned number, uint32_t at)
{
	if (number >= SSEQ_TRACKS_MAX)
		return;
	struct sseq_track *t = &p->track[number];
	if (t == opener || t->life == SSEQ_ABSENT)
		return;
	sseq_abandon_notes(p, t);
	t->life = SSEQ_RUNNING;
	t->at = at;
}

static void mute(struct sseq_player *p, struct sseq_track *t, enum mute how)
{
	if (how <= MUTE_AND_CUT)
		t->muted = how != UNMUTE;
	if (how == MUTE_AND_RELEASE)
		sseq_release_notes(p, t);
	if (how == MUTE_AND_CUT) {
		for (unsigned i = 0; i < t->voice_count; i++)
			p->voice[t->voices[i]].instrument.envelope[SDAT_RELEASE] = TOP;
		sseq_abandon_notes(p, t);
	}
}

static void obey(struct sseq_player *p, struct sseq_track *t, const struct sseq_command *c)
{
	uint8_t byte = (uint8_t)c->value;
	if (c->code >= SSEQ_PAN && c->code <= SSEQ_EXPRESSION)
		SSEQ_CONTROL(t, c->code) = byte;
	switch (c->code) {
	case SSEQ_REST: t->rest = c->value; break;
	case SSEQ_PROGRAM: t->program = c->value <= UINT16_MAX ? (uint16_t)c->value : t->program; break;
	case SSEQ_OPEN_TRACK: open_track(p, t, c->first, (uint32_t)c->value); break;
	case SSEQ_JUMP: jump(p, t, (uint32_t)c->value, !c->is_conditional); break;
	case SSEQ_CALL: t->at = push(t) ? (uint32_t)c->value : t->at; break;
	case SSEQ_RETURN: t->at = t->depth ? t->stack[--t->depth].at : t->at; break;
	case SSEQ_REPEAT:
		if (push(t))
			t->stack[t->depth - 1].repeats = byte;
		break;
	case SSEQ_REPEAT_END: end_repeat(p, t, !c->is_conditional); break;
	case SSEQ_MASTER_VOLUME: p->master_volume = byte; break;
	case SSEQ_TIE: sseq_abandon_notes(p, t); break;
	case SSEQ_GLIDE_FROM:
		SSEQ_CONTROL(t, SSEQ_GLIDE_FROM) += SSEQ_CONTROL(t, SSEQ_TRANSPOSE);
		SSEQ_CONTROL(t, SSEQ_GLIDE) = true;
		break;
	case SSEQ_MUTE: mute(p, t, byte); break;
	case SSEQ_VIBRATO_DELAY: t->vibrato_delay = (uint16_t)c->value; break;
	case SSEQ_TEMPO: p->tempo = (uint16_t)c->value; break;
	case SSEQ_SWEEP: t->sweep = (int16_t)c->value; break;
	case SSEQ_END: end_track(p, t); break;
	default: break;
	}
}

static void run_command(struct sseq_player *p, struct sseq_track *t)
{
	struct sseq_command c;
	if (!sseq_read_command(p->sound.commands, &t->at, &c)) {
		give_up(p, t, "runs past the end of its sequence");
		return;
	}
	bool calculates = c.code >= SSEQ_SET && c.code < SSEQ_PAN;
	if ((calculates && c.first >= SSEQ_VARIABLES) ||
	    (c.source == SSEQ_VARIABLE && c.value >= SSEQ_VARIABLES)) {
		give_up(p, t, "uses a variable that does not exist");
		return;
	}
	/* A command that is skipped still draws its random number. */
	if (c.source == SSEQ_BETWEEN)
		c.value += (int32_t)((uint32_t)sseq_random(p) * (uint32_t)(c.highest - c.value + 1)) >> 16;
	else if (c.source == SSEQ_VARIABLE)
		c.value = p->variable[c.value];

	if (c.is_conditional && !t->condition)
		return;
	if (c.code < SSEQ_REST)
		begin_note(p, t, &c);
	else if (calculates)
		calculate(p, t, c.code, &p->variable[c.first], (int16_t)c.value);
	else
		obey(p, t, &c);
}

void sseq_tick_track(struct sseq_player *p, struct sseq_track *t)
{
	for (unsigned i = 0; i < t->voice_count; i++)
		sdat_voice_tick(&p->voice[t->voices[i]]);
	t->hears_out &= t->voice_count > 0;
	t->rest -= !t->hears_out && t->rest > 0;
	while (--p->allowance >= 0 && t->life == SSEQ_RUNNING && t->rest == 0 && !t->hears_out)
		run_command(p, t);
	if (p->allowance < 0)
		give_up(p, t, "runs more commands than the console has time for");
}
