#include "io/directives.h"

#include <inttypes.h>
#include <strings.h>

#include "base/wordlist.h"
#include "io/actnames.h"
#include "io/lines.h"
#include "io/savefile.h"

enum directive {
	GAME,
	ACT,
	CHARACTER,
	FOLLOWER,
	START,
	SEED,
	LIVES,
	SCORE,
	CONTINUES,
	BOOST,
	ASSIST,
	VBLANKS,
	FROM,
	THROUGH,
	RINGS,
	EMERALDS,
	DIFFICULTY,
	TIME_LIMIT,
	UNLOCKED,
	MODE,
	SPECIAL,
	SAVE,
	DIRECTIVE_COUNT
};

static const char *const names[DIRECTIVE_COUNT] = {
	[GAME] = "game",
	[ACT] = "act",
	[CHARACTER] = "character",
	[FOLLOWER] = "follower",
	[START] = "start",
	[SEED] = "seed",
	[LIVES] = "lives",
	[SCORE] = "score",
	[CONTINUES] = "continues",
	[BOOST] = "boost",
	[ASSIST] = "assist",
	[VBLANKS] = "vblanks",
	[FROM] = "from",
	[THROUGH] = "through",
	[RINGS] = "rings",
	[EMERALDS] = "emeralds",
	[DIFFICULTY] = "difficulty",
	[TIME_LIMIT] = "time-limit",
	[UNLOCKED] = "unlocked",
	[MODE] = "mode",
	[SPECIAL] = "special",
	[SAVE] = "save",
};

/* From EXTRA_NO_HARM up. */
static const char *const assist_names[] = { "no-harm", "keep-rings", "endless-lives" };
static const char *const boost_names[] = { "on", "gauge", "off" };
static const char *const from_names[] = { "power-on", "act" };
static const char *const switch_names[] = { "on", "off" };
static const char *const difficulty_names[] = { "normal", "easy" };
static const char *const mode_names[] = { "game", "time-attack" };
static const uint8_t boost_extras[] = { EXTRA_BOOST, EXTRA_BOOST | EXTRA_BOOST_GAUGE, 0 };

bool is_directive(const char *word)
{
	return word_index(word, names, DIRECTIVE_COUNT) >= 0;
}

bool directive_parse_act(const struct game *game, const char *text, uint8_t *level)
{
	for (size_t i = 0; i < game->run_act_count; i++) {
		if (strcasecmp(text, game->acts[i].name) == 0) {
			*level = (uint8_t)i;
			return true;
		}
	}
	return false;
}

bool directive_parse_character(const struct game *game, const char *text, uint8_t *character)
{
	int found = word_index(text, game->choices.characters, game->choices.character_count);
	if (found >= 0)
		*character = (uint8_t)found;
	return found >= 0;
}

static bool is_offered(const struct setup_choices *choices, enum directive which)
{
	switch (which) {
	case CHARACTER: return choices->character_count > 0;
	case FOLLOWER: return choices->follower != NULL;
	case LIVES: return choices->most_lives > 0;
	case SCORE: return choices->most_score > 0;
	case CONTINUES: return choices->most_continues > 0;
	case RINGS: return choices->most_rings > 0;
	case EMERALDS: return choices->most_emeralds > 0;
	case DIFFICULTY:
	case UNLOCKED:
	case TIME_LIMIT: return choices->has_options;
	case BOOST: return choices->extras & EXTRA_BOOST;
	case ASSIST: return choices->extras & EXTRA_ASSISTS;
	case MODE: return choices->has_time_attack;
	case SPECIAL: return choices->special_stages > 0;
	case SAVE: return choices->save_size > 0;
	case VBLANKS: return choices->has_lag;
	case FROM:
	case THROUGH: return choices->has_power_on;
	default: return true;
	}
}

/* Each reader below sets the error to what its directive takes. */
static bool read_number(const char *word, uint32_t low, uint32_t high, int64_t *value, struct error *err)
{
	return lines_number(word, low, high, value) ||
	       error_set(err,
	                 high == UINT32_MAX ? "a number from %" PRIu32 " to 0x%" PRIx32
	                                    : "a number from %" PRIu32 " to %" PRIu32,
	                 low, high);
}

static bool read_word(const char *word, const char *const words[], size_t count, int *index,
                      struct error *err)
{
	*index = word_index(word, words, count);
	return *index >= 0 || error_set(err, "%s", wordlist_either(words, count).text);
}

static bool read_start(struct run_setup *setup, const char *first, const char *second, struct error *err)
{
	int64_t x, y;
	if (!lines_number(first, 0, INT16_MAX, &x) || !lines_number(second, 0, INT16_MAX, &y))
		return error_set(err, "X and Y in pixels, each from 0 to %d", INT16_MAX);
	setup->has_start = true;
	setup->start_x = (int16_t)x;
	setup->start_y = (int16_t)y;
	return true;
}

static bool read_counter(const struct directives *in, enum directive which, const char *word,
                         struct error *err)
{
	const struct setup_choices *choices = &in->game->choices;
	int64_t value = 0;
	bool ok;
	switch (which) {
	case SEED:
		ok = read_number(word, 0, UINT32_MAX, &value, err);
		in->setup->seed = (uint32_t)value;
		return ok;
	case VBLANKS:
		ok = read_number(word, 0, UINT32_MAX, &value, err);
		in->setup->vblanks = (uint32_t)value;
		return ok;
	case LIVES:
		ok = read_number(word, 1, choices->most_lives, &value, err);
		in->setup->lives = (uint8_t)value;
		return ok;
	case RINGS:
		ok = read_number(word, 0, choices->most_rings, &value, err);
		in->setup->rings = (uint16_t)value;
		return ok;
	case EMERALDS:
		ok = read_number(word, 0, choices->most_emeralds, &value, err);
		in->setup->emeralds = (uint8_t)value;
		return ok;
	case SPECIAL:
		ok = read_number(word, 1, choices->special_stages, &value, err);
		in->setup->special = (uint8_t)value;
		return ok;
	case SCORE:
		ok = read_number(word, 0, choices->most_score, &value, err);
		in->setup->score = (uint32_t)value;
		if (ok && choices->score_step && value % choices->score_step != 0)
			return error_set(err, "a multiple of %" PRIu32, choices->score_step);
		return ok;
	default:
		ok = read_number(word, 0, choices->most_continues, &value, err);
		in->setup->continues = (uint8_t)value;
		return ok;
	}
}

static bool read_values(const struct directives *in, enum directive which, const char *first,
                        const char *second, struct error *err)
{
	const struct game *game = in->game;
	struct run_setup *setup = in->setup;
	int index;
	switch (which) {
	case ACT:
		return directive_parse_act(game, first, &setup->level) ||
		       error_set(err, "ZONE-ACT, from %s to %s", game->acts[0].name,
		                 game->acts[game->run_act_count - 1].name);
	case CHARACTER:
		return directive_parse_character(game, first, &setup->character) ||
		       error_set(
			       err, "%s",
			       wordlist_either(game->choices.characters, game->choices.character_count).text);
	case FOLLOWER: return setup->follower = read_word(first, &game->choices.follower, 1, &index, err);
	case START: return read_start(setup, first, second, err);
	case BOOST:
		if (!read_word(first, boost_names, COUNT_OF(boost_names), &index, err))
			return false;
		setup->extras |= boost_extras[index];
		return true;
	case ASSIST:
		if (!read_word(first, assist_names, COUNT_OF(assist_names), &index, err))
			return false;
		setup->extras |= EXTRA_NO_HARM << index;
		return true;
	case FROM:
		if (!read_word(first, from_names, COUNT_OF(from_names), &index, err))
			return false;
		setup->from_power_on = index == 0;
		setup->through |= setup->from_power_on;
		return true;
	case THROUGH:
		if (!read_word(first, switch_names, COUNT_OF(switch_names), &index, err))
			return false;
		setup->through |= index == 0;
		return true;
	case DIFFICULTY:
		if (!read_word(first, difficulty_names, COUNT_OF(difficulty_names), &index, err))
			return false;
		setup->easy = index == 1;
		return true;
	case TIME_LIMIT:
		if (!read_word(first, switch_names, COUNT_OF(switch_names), &index, err))
			return false;
		setup->no_time_limit = index == 1;
		return true;
	case UNLOCKED:
		if (!read_word(first, switch_names, COUNT_OF(switch_names), &index, err))
			return false;
		setup->unlocked = index == 0;
		return true;
	case MODE:
		if (!read_word(first, mode_names, COUNT_OF(mode_names), &index, err))
			return false;
		setup->time_attack = index == 1;
		return true;
	default: return read_counter(in, which, first, err);
	}
}

static bool check_game(const struct game *game, const char *id, struct error *err)
{
	struct wordlist known = { "" };
	if (strcasecmp(id, game->id) == 0)
		return true;
	for (const struct game *const *other = games; *other; other++) {
		if (strcasecmp(id, (*other)->id) == 0)
			return error_set(err, "the run is for %s, and the ROM is %s", (*other)->name,
			                 game->name);
		wordlist_add(&known, other[1] ? ", " : " or ", (*other)->id);
	}
	return error_set(err, "game takes %s", known.text);
}

/* A name with spaces has been cut into words. */
static bool read_save(const struct directives *in, char *const words[], size_t count, struct error *err)
{
	char name[LINES_MAX_LENGTH + 1] = "";
	if (count < 2 || count > DIRECTIVE_MAX_WORDS)
		return error_set(err, "save takes the name of a file");
	for (size_t i = 1, len = 0; i < count && len < sizeof name; i++)
		len += (size_t)snprintf(name + len, sizeof name - len, i > 1 ? " %s" : "%s", words[i]);
	in->setup->save = savefile_read(in->game, name, in->path, err);
	return in->setup->save != NULL;
}

static bool check_start(const struct run_setup *setup, struct error *err)
{
	return setup->from_power_on + setup->time_attack + (setup->special > 0) <= 1 ||
	       error_set(err, "a run has only one of 'from power-on', 'mode time-attack' and 'special'");
}

bool directive_read(struct directives *in, char *const words[], size_t count, struct error *err)
{
	const struct setup_choices *choices = &in->game->choices;
	int which = word_index(words[0], names, DIRECTIVE_COUNT);
	if (which < 0)
		return error_set(err, "'%.40s' is neither a directive nor a number of frames", words[0]);
	if (!is_offered(choices, which))
		return error_set(err, "%s has no directive %s", in->game->name, names[which]);
	if (which != ASSIST && (in->seen & 1u << which))
		return error_set(err, "%s is given twice", names[which]);
	in->seen |= 1u << which;

	if (which == SAVE)
		return read_save(in, words, count, err);

	/* No reader takes an empty value, so a wrong number of them gets the same message as a wrong one. */
	bool whole = count == (which == START ? 3 : 2);
	const char *first = whole ? words[1] : "";
	if (which == GAME)
		return check_game(in->game, first, err);
	uint8_t level;
	if (which == ACT && !directive_parse_act(in->game, first, &level) &&
	    act_is_past_zone(in->game->acts, in->game->run_act_count, first, err))
		return false;
	struct error takes;
	if (!read_values(in, which, first, whole ? words[count - 1] : "", &takes))
		return error_set(err, "%s takes %s", names[which], takes.text);
	if (in->setup->follower && in->setup->character != 0)
		return error_set(err, "%s follows only %s", choices->follower, choices->characters[0]);
	return check_start(in->setup, err);
}

void directives_write(FILE *out, const struct game *game, const struct run_setup *setup)
{
	if (game != games[0])
		fprintf(out, "game %s\n", game->id);
	if (setup->from_power_on)
		fputs("from power-on\n", out);
	else
		fprintf(out, "act %s\n", game->acts[setup->level].name);
	if (setup->time_attack)
		fputs("mode time-attack\n", out);
	if (setup->special)
		fprintf(out, "special %d\n", setup->special);
	if (setup->save)
		fprintf(out, "save %s\n", setup->save->name);
	if (setup->through)
		fputs("through on\n", out);
	if (game->choices.character_count)
		fprintf(out, "character %s\n", game->choices.characters[setup->character]);
	if (setup->follower)
		fprintf(out, "follower %s\n", game->choices.follower);
	if (setup->has_start)
		fprintf(out, "start %d %d\n", setup->start_x, setup->start_y);
	if (setup->seed)
		fprintf(out, "seed 0x%08" PRIx32 "\n", setup->seed);
	if (setup->vblanks)
		fprintf(out, "vblanks %" PRIu32 "\n", setup->vblanks);
	if (setup->lives != RUN_SETUP_DEFAULT.lives)
		fprintf(out, "lives %d\n", setup->lives);
	if (setup->score)
		fprintf(out, "score %" PRIu32 "\n", setup->score);
	if (setup->continues)
		fprintf(out, "continues %d\n", setup->continues);
	if (setup->rings)
		fprintf(out, "rings %d\n", setup->rings);
	if (setup->emeralds)
		fprintf(out, "emeralds %d\n", setup->emeralds);
	if (setup->easy)
		fputs("difficulty easy\n", out);
	if (setup->no_time_limit)
		fputs("time-limit off\n", out);
	if (setup->unlocked)
		fputs("unlocked on\n", out);
	if (setup->extras & EXTRA_BOOST)
		fprintf(out, "boost %s\n", setup->extras & EXTRA_BOOST_GAUGE ? "gauge" : "on");
	for (size_t i = 0; i < COUNT_OF(assist_names); i++)
		if (setup->extras & EXTRA_NO_HARM << i)
			fprintf(out, "assist %s\n", assist_names[i]);
}
