/* Follows a song of a Z80 driver down every branch, to find the bytes of the ROM that it may read. */
#include "md/smps/run.h"

struct walk {
	struct smps_view view;
	uint8_t *marks, mark;
	bool is_walked[Z80_WINDOW];
	uint16_t waiting[Z80_WINDOW + SMPS_SONG_PLACES];
	size_t waiting_count;
	unsigned voices;
};

static void mark_bytes(const struct walk *w, uint32_t address, uint32_t len)
{
	for (uint32_t i = address; i < address + len && i <= UINT16_MAX; i++)
		if (i >= Z80_WINDOW && smps_holds_song(w->view, i))
			w->marks[w->view.window + i - Z80_WINDOW] |= w->mark;
}

static unsigned operands_of(enum smps_flag flag)
{
	switch (flag) {
	case FLAG_UNKNOWN:
	case FLAG_NOTHING:
	case FLAG_RETURN:
	case FLAG_STOP:
	case FLAG_SILENCE_AND_STOP:
	case FLAG_END_JINGLE:
	case FLAG_REV:
	case FLAG_TIE:
	case FLAG_VIBRATO_ON:
	case FLAG_VIBRATO_OFF:
	case FLAG_RELEASE_FM1:
	case FLAG_END_REV: return 0;
	case FLAG_JUMP:
	case FLAG_CALL:
	case FLAG_REPEAT_WHILE_ASKED:
	case FLAG_PITCH_ENVELOPE_BY_CHIP:
	case FLAG_FM_VOLUME_OF_TWO:
	case FLAG_FM_ENVELOPE:
	case FLAG_WRITE: return 2;
	case FLAG_LEAVE_LOOP: return 3;
	case FLAG_LOOP:
	case FLAG_VIBRATO:
	case FLAG_SSG:
	case FLAG_FM3_MODE: return 4;
	default: return 1;
	}
}

/* Returns the address after the flag at `at`, or 0 where the track does not go straight on. */
static uint32_t walk_flag(struct walk *w, uint32_t at)
{
	const struct smps_dialect *dialect = w->view.bank->dialect;
	enum smps_flag flag = dialect->flags[smps_byte(w->view, at) - FIRST_FLAG];
	uint8_t operand = smps_byte(w->view, at + 1);
	uint32_t end = at + 1 + (flag == FLAG_EXTENDED);
	flag = flag == FLAG_EXTENDED ? smps_extended_flag(operand) : flag;
	end += operands_of(flag);
	if (flag == FLAG_VOICE && dialect->version == SMPS_SONIC3 && operand >= SMPS_VOICE_OF_ANOTHER_SONG)
		end++;
	else if (flag == FLAG_VOICE && operand >= w->voices)
		w->voices = operand + 1U;
	mark_bytes(w, at, end - at);
	if (flag >= FLAG_JUMP && flag <= FLAG_REPEAT_WHILE_ASKED && flag != FLAG_RETURN)
		w->waiting[w->waiting_count++] = smps_word(w->view, end - 2);
	bool leaves = flag == FLAG_UNKNOWN || flag == FLAG_JUMP || flag == FLAG_RETURN ||
	              (flag >= FLAG_STOP && flag <= FLAG_END_JINGLE);
	return leaves ? 0 : end;
}

void smps_mark_song(const struct smps_head *head, uint8_t *marks, uint8_t mark)
{
	struct walk w = { .view = head->view, .mark = mark };
	w.marks = marks;
	if (head->view.unpacked)
		return;
	mark_bytes(&w, head->at, head->size);
	for (unsigned i = 0; i < head->track_count; i++)
		w.waiting[w.waiting_count++] = (uint16_t)head->track[i].at;
	while (w.waiting_count) {
		uint32_t at = w.waiting[--w.waiting_count];
		while (at >= Z80_WINDOW && at <= UINT16_MAX && !w.is_walked[at - Z80_WINDOW]) {
			w.is_walked[at - Z80_WINDOW] = true;
			mark_bytes(&w, at, 1);
			at = smps_byte(w.view, at) < FIRST_FLAG ? at + 1 : walk_flag(&w, at);
		}
	}
	mark_bytes(&w, head->voices, w.voices * SMPS_VOICE_SIZE);
}
