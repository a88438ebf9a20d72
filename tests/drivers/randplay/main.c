/* randplay: prints an input file of random play, the same for the same ROM, options and seed. */
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "advance/scenes.h"
#include "base/cli.h"
#include "io/directives.h"
#include "randplay.h"
#include "scan/cartridge.h"

enum { DEFAULT_FRAMES = 1500, EXTRA_LIFE_SCORE = 50000, FIRST_ZONE_ACTS = 2 };

static const char help[] = "  -a act        1-1 unless given\n"
			   "  -c character  sonic unless given; `any` leaves it to the seed\n"
			   "  -F            Tails follows\n"
			   "  -b            start just before the act's boss\n"
			   "  -s stage      a special stage of Sonic Advance, in place of an act\n"
			   "  -n frames     1500 unless given\n";

static const char *const style_names[] = { "sensible", "busy", "mashing", "opposite directions", "fighting" };

/* Now and then a game that is nearly lost, or close to an extra life. */
static void choose_standing(struct run_setup *setup, struct random *dice)
{
	if (dice_percent(dice, 80))
		setup->seed = dice_roll(dice);
	if (dice_percent(dice, 10)) {
		setup->lives = 1;
		setup->continues = (uint8_t)dice_between(dice, 0, 2);
	} else if (dice_percent(dice, 6)) {
		setup->lives = (uint8_t)(dice_percent(dice, 50) ? dice_between(dice, 8, 11)
		                                                : dice_between(dice, 253, 255));
	}
	if (dice_percent(dice, 15)) {
		int lives_won = dice_between(dice, 1, 20);
		setup->score = (uint32_t)(EXTRA_LIFE_SCORE * lives_won - 100 * dice_between(dice, 1, 4));
	}
}

/* The first zone's runs go without, so that its seeds keep their inputs. */
static void choose_options(struct run_setup *setup, struct random *dice)
{
	setup->easy = dice_percent(dice, 15);
	if (dice_percent(dice, 50))
		setup->rings = (uint16_t)dice_between(dice, 1, 99);
	if (dice_percent(dice, 30))
		setup->emeralds = 7;
}

static bool advance_play(struct keys *run, struct cartridge *c, enum style style, struct random *dice,
                         struct error *err)
{
	struct adv_level level;
	if (run->setup.special) {
		choose_standing(&run->setup, dice);
		return special_play(run, c, dice, err);
	}
	if (!adv_level_load(&level, &c->rom, &c->scan.tables, run->setup.level, err))
		return false;
	choose_standing(&run->setup, dice);
	if (run->setup.level >= FIRST_ZONE_ACTS)
		choose_options(&run->setup, dice);
	unsigned heading = place_choose(&run->setup, &level, style == STYLE_FIGHTING, dice);
	moves_play(run->frames, run->count, style, heading, dice);
	adv_level_free(&level);
	return true;
}

static int print_run(struct keys *run, struct cartridge *c, bool boss, int64_t seed)
{
	static const uint8_t styles[] = { STYLE_SENSIBLE, STYLE_SENSIBLE, STYLE_SENSIBLE, STYLE_BUSY,
		                          STYLE_BUSY,     STYLE_MASHING,  STYLE_OPPOSITE };
	/* One seed gives unrelated runs in each act and for each character. */
	uint64_t group = (uint64_t)run->setup.special << 16 | (uint64_t)run->setup.level << 8 |
	                 run->setup.character << 2 | run->setup.follower << 1 | boss;
	struct random dice = { group << 32 | (uint64_t)seed };
	enum style style = boss ? STYLE_FIGHTING : styles[dice_between(&dice, 0, COUNT_OF(styles) - 1)];
	struct error err;
	if (!(c->game == &adv_game ? advance_play(run, c, style, &dice, &err)
	                           : sonic1_play(run, c, style, &dice, &err)))
		return cli_fail(c->path, &err);
	printf("# Random play from seed %" PRId64 ": %s.\n", seed,
	       run->setup.special ? "riding" : style_names[style]);
	keys_write(stdout, c->game, run, NULL);
	return cli_flush_stdout();
}

int main(int argc, char *argv[])
{
	static uint32_t frames[KEYS_MAX_KEPT_FRAMES];
	struct keys run = { .setup = RUN_SETUP_DEFAULT, .frames = frames, .count = DEFAULT_FRAMES };
	const char *character = "sonic";
	const char *act = NULL;
	bool boss = false;
	cli_init("randplay", "[-bF] [-a act] [-c character] [-s stage] [-n frames] rom seed", help);
	for (int opt; (opt = cli_option(argc, argv, "Fa:bc:n:s:")) != -1;) {
		switch (opt) {
		case 'F': run.setup.follower = true; break;
		case 'b': boss = true; break;
		case 'c': character = optarg; break;
		case 'n': run.count = (size_t)cli_number(opt, optarg, 1, KEYS_MAX_KEPT_FRAMES); break;
		case 's': run.setup.special = (uint8_t)cli_number(opt, optarg, 1, ADV_SPECIAL_STAGES); break;
		case 'a': act = optarg; break;
		default: return cli_usage();
		}
	}
	int64_t seed;
	if (argc - optind != 2 || !lines_number(argv[optind + 1], 0, UINT32_MAX, &seed))
		return cli_usage();
	if (strcmp(character, "any") == 0)
		run.setup.character = (uint8_t)(seed % CHARACTER_COUNT);
	else if (!directive_parse_character(&adv_game, character, &run.setup.character))
		return cli_misuse("-c: '%s' is not a character", character);

	static struct cartridge c;
	struct error err;
	int status;
	if (!cartridge_open(&c, argv[optind], NULL, &err) ||
	    !cartridge_offers(&c, c.game->original, "random play", &err))
		status = cli_fail(NULL, &err);
	else if (act && !directive_parse_act(c.game, act, &run.setup.level))
		status = cli_misuse("-a: '%s' is not an act", act);
	else
		status = print_run(&run, &c, boss, seed);
	cartridge_close(&c);
	return status;
}
