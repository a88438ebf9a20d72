#include "advance/data/names.h"

#include <stdio.h>
#include <strings.h>

#include "advance/data/level.h"

const struct game_act adv_level_names[] = {
	{ "1-1", "neo-green-hill-1" }, { "1-2", "neo-green-hill-2" },  { "2-1", "secret-base-1" },
	{ "2-2", "secret-base-2" },    { "3-1", "casino-paradise-1" }, { "3-2", "casino-paradise-2" },
	{ "4-1", "ice-mountain-1" },   { "4-2", "ice-mountain-2" },    { "5-1", "angel-island-1" },
	{ "5-2", "angel-island-2" },   { "6-1", "egg-rocket" },        { "6-2", "cosmic-angel" },
	{ "7-1", "x-zone" },           { "7-2", "the-moon" },          { "8-1", "chao-hunt-1" },
	{ "8-2", "chao-hunt-2" },      { "8-3", "chao-hunt-3" },       { "8-4", "chao-hunt-4" },
};

/* clang-format off */
static const char *const interactables[ADV_INTERACTABLE_KINDS] = {
	/*   0 */ "goal", "spikes-up", "spikes-down", "spikes-left",
	/*   4 */ "spikes-right", "hiding-spikes-up", "hiding-spikes-down", "checkpoint",
	/*   8 */ "spring-up", "spring-down", "spring-left", "spring-right",
	/*  12 */ "steep-spring-left", "steep-spring-right", "small-spring-left", "small-spring-right",
	/*  16 */ "boulder", "to-front-layer", "to-back-layer", "rail-start",
	/*  20 */ "rail-end", "platform", "falling-platform", "trampoline",
	/*  24 */ "crumbling-platform", "bounce-block", "ramp", "waterfall",
	/*  28 */ "half-pipe-start", "half-pipe-end", "bush", "booster",
	/*  32 */ "booster-slope-left", "booster-slope-right", "marker-34", "corkscrew-base",
	/*  36 */ "corkscrew-boost", "corkscrew-exit", "corkscrew-entrance", "marker-39",
	/*  40 */ "water-bridge", "to-be-continued", "flag", "water-bridge-splash",
	/*  44 */ "wall-pole-left", "wall-pole-right", "slide", "wall-booster",
	/*  48 */ "hexagon-bumper", "sliding-bumper", "circling-bumper", "wide-bumper",
	/*  52 */ "tall-bumper", "big-bumper", "flipper", "square-platform",
	/*  56 */ "upright-flipper", "small-barrel", "letter", "balloon",
	/*  60 */ "pirate-ship", "spiked-platform", "bowl", "upright-panel",
	/*  64 */ "flat-panel", "marble-turn", "marble-pipe", "marble-entrance",
	/*  68 */ "marble-exit", "moving-floor", "hide-player", "wall-bumper",
	/*  72 */ "teleporter", "small-flipper", "carousel", "zip-line",
	/*  76 */ "swinging-hook", "gate", "rope", "steam-vent",
	/*  80 */ "crane", "moving-spring", "iron-ball", "hang-bar",
	/*  84 */ "skating-stone", "sinking-platform", "wheel", "torch",
	/*  88 */ "lift", "long-platform", "updraft", "ferris-wheel",
	/*  92 */ "rolling-boulders", "spiked-barrel", "air-bubbles", "ice-block",
	/*  96 */ "marker-96", "marker-97", "lava-platform", "conveyor",
	/* 100 */ "steep-booster-right", "steep-booster-left", "special-spring", "propeller",
	/* 104 */ "falling-block", "lava", "track", "marker-107",
	/* 108 */ "hidden-spring", "gravity-switch", "pipe-entrance", "pipe-exit",
	/* 112 */ "air-corner", "marker-113", "breakable-wall", "mystery-box",
};

static const char *const itemboxes[ADV_ITEMBOX_KINDS] = {
	/*   0 */ "box-life", "box-shield", "box-magnet", "box-invincibility",
	/*   4 */ "box-speed", "box-random-rings", "box-5-rings", "box-10-rings",
	/*   8 */ "box-versus-1", "box-versus-2", "box-versus-3",
};

static const char *const enemies[ADV_ENEMY_KINDS] = {
	/*   0 */ "kiki", "buzzer", "gamigami", "rhinotank",
	/*   4 */ "kerokero", "senbon", "tentou", "fireball",
	/*   8 */ "hanabii", "slot", "pierrot", "leon",
	/*  12 */ "mirror", "wamu", "oct", "mole",
	/*  16 */ "yukimaru", "wall-yukimaru", "drisame", "kuraa",
	/*  20 */ "pen", "egg-hammer-tank-entry", "egg-hammer-tank", "egg-press",
	/*  24 */ "egg-ball", "egg-spider", "mecha-knuckles", "egg-snake",
	/*  28 */ "egg-wrecker", "egg-drillster", "egg-x", "super-egg-robot",
};
/* clang-format on */

const char *adv_level_act(unsigned level)
{
	return level < ADV_LEVEL_COUNT ? adv_level_names[level].name : "?";
}

const char *adv_level_name(unsigned level)
{
	return level < ADV_LEVEL_COUNT ? adv_level_names[level].title : "unknown";
}

const char *adv_list_name(enum adv_list list)
{
	static const char *const names[ADV_LIST_COUNT] = { "ring", "interactable", "itembox", "enemy" };
	return names[list];
}

const char *adv_kind_name(enum adv_list list, unsigned kind)
{
	switch (kind < adv_list_kinds(list) ? list : ADV_LIST_COUNT) {
	case ADV_LIST_RINGS: return "ring";
	case ADV_LIST_INTERACTABLES: return interactables[kind];
	case ADV_LIST_ITEMBOXES: return itemboxes[kind];
	case ADV_LIST_ENEMIES: return enemies[kind];
	default: return "unknown";
	}
}

void adv_list_objects(FILE *out)
{
	fputs("list\tkind\tname\n", out);
	for (enum adv_list list = 0; list < ADV_LIST_COUNT; list++)
		for (unsigned kind = 0; kind < adv_list_kinds(list); kind++)
			fprintf(out, "%s\t%u\t%s\n", adv_list_name(list), kind, adv_kind_name(list, kind));
}

static bool find_kind(const char *name, enum adv_list *list, unsigned *kind)
{
	for (*list = 0; *list < ADV_LIST_COUNT; ++*list)
		for (*kind = 0; *kind < adv_list_kinds(*list); ++*kind)
			if (!strcasecmp(name, adv_kind_name(*list, *kind)))
				return true;
	return false;
}

bool adv_kind_named(const char *name, enum adv_list *list, unsigned *kind)
{
	/* Names that tasks have had in earlier releases. */
	static const struct {
		const char *old, *name;
	} aliases[] = { { "shrub", "bush" }, { "foam", "water-bridge-splash" } };
	for (size_t i = 0; i < COUNT_OF(aliases); i++)
		if (!strcasecmp(name, aliases[i].old))
			name = aliases[i].name;
	return find_kind(name, list, kind);
}

/* A name holds up to the next row's number. The first row's is the lowest that is asked for. */
struct span {
	unsigned first;
	const char *name;
};

static struct adv_name name_in(const struct span *spans, size_t count, unsigned number)
{
	while (count > 1 && spans[count - 1].first > number)
		count--;
	struct adv_name name;
	snprintf(name.text, sizeof name.text, "%02u-%s", number, spans[count - 1].name);
	return name;
}

struct adv_name adv_tilemap_name(unsigned tilemap)
{
	static const struct span spans[] = {
		{ 54, "special-stage" }, { 71, "snow" }, { 72, "clouds" },      { 73, "title" },
		{ 76, "multiplayer" },   { 86, "logo" }, { 88, "multiplayer" }, { 89, "menu" },
	};
	return name_in(spans, COUNT_OF(spans), tilemap);
}

struct adv_name adv_ui_name(unsigned graphic)
{
	static const struct span spans[] = {
		{ 0, "font" },        { 1, "life-icon" },     { 5, "ring-counter" },
		{ 6, "card-zigzag" }, { 10, "card-names" },   { 11, "results-name" },
		{ 15, "act-number" }, { 16, "results-band" }, { 17, "japanese-zone-names" },
		{ 18, "card" },       { 19, "zone-name" },    { 32, "digits" },
		{ 33, "menu" },
	};
	return name_in(spans, COUNT_OF(spans), graphic);
}
