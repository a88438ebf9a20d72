#include "cast.h"

#include <ctype.h>
#include <stdio.h>

static bool is_pair(const struct game *game, int cast)
{
	return game->choices.follower && (size_t)cast == game->choices.character_count;
}

int cast_count(const struct game *game)
{
	const struct setup_choices *choices = &game->choices;
	return choices->character_count ? (int)choices->character_count + (choices->follower != NULL) : 1;
}

int cast_of(const struct game *game, const struct run_setup *setup)
{
	return setup->follower ? (int)game->choices.character_count : setup->character;
}

void cast_choose(const struct game *game, int cast, struct run_setup *setup)
{
	setup->follower = is_pair(game, cast);
	setup->character = setup->follower ? 0 : (uint8_t)cast;
}

struct cast_text cast_suffix(const struct game *game, int cast, const char *joint)
{
	const struct setup_choices *choices = &game->choices;
	struct cast_text out = { "" };
	if (is_pair(game, cast))
		snprintf(out.text, sizeof out.text, "%s%s+%s", joint, choices->characters[0],
		         choices->follower);
	else if (choices->character_count)
		snprintf(out.text, sizeof out.text, "%s%s", joint, choices->characters[cast]);
	return out;
}

struct cast_text cast_name(const struct game *game, int cast)
{
	return cast_suffix(game, cast, "");
}

struct cast_text cast_label(const struct game *game, const char *const *names, int cast)
{
	const struct setup_choices *choices = &game->choices;
	const char *follower = choices->follower;
	struct cast_text out = { "" };
	names = names ? names : choices->characters;
	for (size_t i = 0; choices->follower && i < choices->character_count; i++)
		if (strcmp(choices->characters[i], choices->follower) == 0)
			follower = names[i];
	if (is_pair(game, cast))
		snprintf(out.text, sizeof out.text, "%s with %c%s", names[0],
		         toupper((unsigned char)follower[0]), follower + 1);
	else if (choices->character_count)
		snprintf(out.text, sizeof out.text, "%s", names[cast]);
	out.text[0] = (char)toupper((unsigned char)out.text[0]);
	return out;
}
