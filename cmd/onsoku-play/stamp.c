#include "stamp.h"

#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>
#include <zlib.h>

#include "head.h"
#include "io/dump.h"

enum { WORD_VERSION = 1, WORD_ROM = 3, WORD_FRAME = 5, WORD_INPUT = 7, WORD_STATE = 9, WORDS };

uint32_t stamp_input_sum(const struct game *game, const struct keys *past)
{
	char *text = NULL;
	size_t size = 0;
	FILE *out = open_memstream(&text, &size);
	if (!out)
		return 0;
	keys_write(out, game, past, NULL);
	uint32_t sum = fclose(out) == 0 ? (uint32_t)crc32_z(0, (const Bytef *)text, size) : 0;
	free(text);
	return sum;
}

/* The dump's default columns are a released format, as the state's own bytes are not. */
static uint32_t sum_state(const struct game *game, const struct game_state *state)
{
	char text[DUMP_ROW_SIZE];
	struct dump_columns columns;
	struct dump_row row = { 0 };
	struct error unused;
	game->rules->dump(state, &row);
	dump_parse_columns(&columns, &game->dump, NULL, dump_sim_fields(&game->dump), &unused);
	return (uint32_t)crc32_z(0, (const Bytef *)text,
	                         (size_t)(dump_format_row(text, &columns, &row) - text));
}

struct stamp stamp_of(const struct game *game, const char *rom, const struct keys *past,
                      const struct game_state *state)
{
	struct stamp stamp = { ONSOKU_VERSION, "", past->count, stamp_input_sum(game, past),
		               sum_state(game, state) };
	snprintf(stamp.rom, sizeof stamp.rom, "%s", rom);
	return stamp;
}

struct stamp_text stamp_text(const char *words, const struct stamp *stamp)
{
	struct stamp_text out;
	snprintf(out.text, sizeof out.text,
	         "%.128s [version %s rom %s frame %zu input 0x%08" PRIx32 " state 0x%08" PRIx32 "]", words,
	         stamp->version, stamp->rom, stamp->frame, stamp->input, stamp->state);
	return out;
}

static void parse(struct stamp *stamp, char *text)
{
	char *word[WORDS];
	int64_t frame, input, state;
	text[strcspn(text, "]")] = '\0';
	if (lines_split(text, word, WORDS) != WORDS ||
	    !lines_number(word[WORD_FRAME], 0, KEYS_MAX_KEPT_FRAMES, &frame) ||
	    !lines_number(word[WORD_INPUT], 0, UINT32_MAX, &input) ||
	    !lines_number(word[WORD_STATE], 0, UINT32_MAX, &state))
		return;
	*stamp = (struct stamp){ .frame = (size_t)frame, .input = (uint32_t)input, .state = (uint32_t)state };
	snprintf(stamp->version, sizeof stamp->version, "%s", word[WORD_VERSION]);
	snprintf(stamp->rom, sizeof stamp->rom, "%s", word[WORD_ROM]);
}

struct head {
	struct stamp *stamp;
	const struct game *game;
};

static void read_line(void *context, char *words, char *comment)
{
	struct head *head = context;
	char *word[2], *bracket = strstr(comment, "[version ");
	if (bracket)
		parse(head->stamp, bracket);
	lines_mend_cells(words);
	if (lines_split(words, word, COUNT_OF(word)) == 2 && strcasecmp(word[0], "game") == 0)
		for (const struct game *const *named = games; *named; named++)
			if (strcasecmp((*named)->id, word[1]) == 0)
				head->game = *named;
}

const struct game *stamp_read(struct stamp *stamp, const char *path)
{
	struct head head = { stamp, games[0] };
	*stamp = (struct stamp){ 0 };
	head_read(path, read_line, &head);
	return head.game;
}
