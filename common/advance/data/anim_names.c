#include <stdio.h>

#include "advance/data/names.h"

enum { FIRST_EUROPEAN_ONLY = 878, EUROPEAN_ONLY = ADV_EUROPE_ANIMS - ADV_USA_ANIMS };

const struct adv_cast adv_cast[ADV_CAST_COUNT] = {
	{ "sonic", 0, 99 },
	{ "tails", 99, 199 },
	{ "knuckles", 199, 298 },
	{ "amy", 298, 397 },
};

/* Counted from a character's first animation. */
static const char *const moves[] = {
	[0] = "idle",
	[1] = "waiting",
	[2] = "look-up",
	[3] = "crouch",
	[4] = "walk",
	[5] = "run",
	[6] = "turn",
	[8] = "roll",
	[9] = "brake",
	[10] = "spring",
	[11] = "somersault",
	[12] = "push",
	[13] = "teeter-forward",
	[14] = "teeter-back",
	[17] = "breathe",
	[18] = "spin-dash",
	[19] = "hurt",
	[21] = "dead",
	[22] = "victory-run",
	[23] = "victory",
	[39] = "marble",
	[44] = "grind",
};

/* The others are named after the pose that shows them, or where no act shows one, after its look. A folder of
 * an earlier release has these under the character's name alone. */
static const char *const more_moves[] = {
	[7] = "brake-end",    [24] = "startled",   [25] = "pirouette",     [26] = "board-mount",
	[27] = "board-ride",  [28] = "board-lean", [29] = "board-stand",   [30] = "board-roll",
	[31] = "board-trick", [32] = "board-spin", [33] = "board-side",    [34] = "board-crash",
	[35] = "dejected",    [36] = "half-pipe",  [37] = "flag",          [38] = "wall-pole",
	[40] = "swing",       [41] = "hang-bar",   [42] = "updraft",       [43] = "hang",
	[45] = "rail-leap",   [81] = "flail",      [82] = "flail-forward", [83] = "flail-back",
	[85] = "dive",        [86] = "duck",       [87] = "stance",        [88] = "rest",
	[89] = "stand",       [91] = "head",       [93] = "run-and-flip",  [96] = "big-ball",
	[97] = "flattened",   [98] = "carried",
};

/* Those that only one character has, by their own numbers. */
static const char *const own_moves[] = {
	[49] = "air-dash",      [50] = "insta-shield",   [51] = "skid-attack", [52] = "second-skid-attack",
	[53] = "slide-kick",    [55] = "back-flip",      [84] = "burst",       [145] = "paddle",
	[146] = "paddle-turn",  [147] = "paddle-tired",  [149] = "tail-swipe", [155] = "fly",
	[156] = "fly-turn",     [157] = "fly-tired",     [158] = "fly-drop",   [191] = "head-turn",
	[198] = "step-back",    [245] = "swim",          [246] = "swim-turn",  [249] = "punch",
	[250] = "uppercut",     [260] = "glide",         [261] = "glide-turn", [262] = "glide-slide",
	[263] = "glide-drop",   [264] = "cling",         [265] = "climb",      [269] = "float",
	[270] = "float-turn",   [271] = "float-look-up", [348] = "hammer",     [353] = "second-hammer",
	[373] = "hammer-jump",  [374] = "hop",           [375] = "head-slide", [376] = "air-hammer",
	[377] = "hammer-whirl", [378] = "curl",          [392] = "whirl",      [393] = "skip",
	[394] = "tumble",
};

/* The groups. Each name holds up to the next row's number. */
static const struct {
	uint16_t first;
	const char *name;
} others[] = {
	{ 397, "super-sonic" },
	{ 398, "super-sonic-transform" },
	{ 399, "super-sonic-fly" },
	{ 400, "super-sonic-dash" },
	{ 401, "kiki" },
	{ 402, "kiki-blast" },
	{ 403, "buzzer" },
	{ 404, "gamigami" },
	{ 405, "rhinotank" },
	{ 406, "kerokero" },
	{ 407, "smoke" },
	{ 408, "kiki-bomb" },
	{ 409, "buzzer-shot" },
	{ 410, "gamigami-shot" },
	{ 411, "senbon" },
	{ 412, "tentou" },
	{ 413, "fireball" },
	{ 414, "fireball-shot" },
	{ 415, "hanabii" },
	{ 416, "hanabii-firework" },
	{ 417, "slot" },
	{ 418, "pierrot" },
	{ 419, "hanabii-shot" },
	{ 420, "slot-shot" },
	{ 421, "yukimaru-shot" },
	{ 422, "yukimaru" },
	{ 424, "drisame" },
	{ 425, "kuraa" },
	{ 426, "pen" },
	{ 427, "pen-shot" },
	{ 430, "leon" },
	{ 431, "wamu" },
	{ 432, "mirror" },
	{ 433, "oct" },
	{ 434, "mole" },
	{ 435, "mirror-shot" },
	{ 436, "oct-shot" },
	{ 437, "animal" },
	{ 452, "checkpoint" },
	{ 453, "goal" },
	{ 454, "spikes" },
	{ 455, "spring" },
	{ 456, "object" },
	{ 457, "rolling-boulder" },
	{ 458, "boulder" },
	{ 459, "boulder-chips" },
	{ 461, "trampoline" },
	{ 462, "bounce-block" },
	{ 463, "platform" },
	{ 464, "splash" },
	{ 465, "object" },
	{ 467, "bush" },
	{ 468, "wall-pole" },
	{ 469, "flag" },
	{ 471, "booster" },
	{ 473, "splash" },
	{ 475, "bumper" },
	{ 478, "flipper" },
	{ 479, "balloon" },
	{ 482, "fireworks" },
	{ 484, "bumper" },
	{ 486, "bowl" },
	{ 487, "carousel" },
	{ 488, "marble-exit" },
	{ 489, "pirate-ship" },
	{ 492, "letters" },
	{ 493, "small-barrel" },
	{ 494, "platform" },
	{ 496, "panel" },
	{ 498, "crane" },
	{ 499, "bounce-block" },
	{ 500, "crane" },
	{ 501, "steam-vent" },
	{ 502, "crumbling-platform" },
	{ 503, "handles" },
	{ 504, "zip-line" },
	{ 505, "trampoline" },
	{ 506, "platform" },
	{ 507, "bounce-block" },
	{ 508, "conveyor" },
	{ 510, "iron-ball" },
	{ 511, "torch" },
	{ 513, "crumbling-platform" },
	{ 514, "object" },
	{ 515, "propeller" },
	{ 516, "spiked-barrel" },
	{ 517, "platform" },
	{ 520, "object" },
	{ 521, "spiked-platform" },
	{ 522, "small-flipper" },
	{ 523, "platform" },
	{ 526, "trampoline" },
	{ 527, "crumbling-platform" },
	{ 528, "platform" },
	{ 529, "skating-stone" },
	{ 530, "ferris-wheel" },
	{ 532, "air-bubbles" },
	{ 534, "gate" },
	{ 535, "platform" },
	{ 538, "spiked-platform" },
	{ 540, "trampoline" },
	{ 541, "iron-ball" },
	{ 542, "wheel" },
	{ 543, "bounce-block" },
	{ 544, "platform" },
	{ 545, "lift" },
	{ 546, "bowl" },
	{ 547, "skating-stone" },
	{ 550, "object" },
	{ 551, "crumbling-platform" },
	{ 552, "splash" },
	{ 553, "skating-stone" },
	{ 555, "ice-block" },
	{ 558, "torch" },
	{ 559, "breakable-wall" },
	{ 560, "lava-platform" },
	{ 562, "splash" },
	{ 563, "water-surface" },
	{ 564, "debris" },
	{ 567, "steam" },
	{ 568, "splash" },
	{ 569, "zip-line" },
	{ 570, "steep-booster" },
	{ 572, "special-spring" },
	{ 573, "drisame-ice" },
	{ 574, "falling-block" },
	{ 575, "capsule" },
	{ 579, "drisame-ice" },
	{ 581, "splash" },
	{ 582, "trampoline" },
	{ 583, "carousel" },
	{ 584, "pipe" },
	{ 592, "air-corner" },
	{ 593, "egg-ball-pipes" },
	{ 594, "breakable-wall" },
	{ 597, "object" },
	{ 598, "platform" },
	{ 601, "bounce-block" },
	{ 602, "crumbling-platform" },
	{ 603, "conveyor" },
	{ 605, "platform" },
	{ 606, "chao-counter" },
	{ 607, "egg-hammer-tank" },
	{ 617, "egg-press" },
	{ 622, "egg-ball" },
	{ 626, "egg-spider" },
	{ 631, "mecha-knuckles" },
	{ 659, "egg-snake" },
	{ 665, "super-egg-robot" },
	{ 679, "egg-drillster" },
	{ 683, "egg-wrecker" },
	{ 687, "egg-x" },
	{ 693, "egg-mobile" },
	{ 694, "eggman" },
	{ 695, "bolts" },
	{ 698, "chao" },
	{ 705, "item-box" },
	{ 706, "item-icon" },
	{ 707, "ring" },
	{ 708, "ring-glint" },
	{ 709, "points" },
	{ 710, "effect" },
	{ 714, "ring-counter" },
	{ 715, "game-over" },
	{ 716, "message" },
	{ 718, "pause" },
	{ 719, "warning" },
	{ 720, "pause" },
	{ 721, "demo" },
	{ 722, "intro" },
	{ 723, "menu" },
	{ 731, "ending" },
	{ 740, "credits" },
	{ 742, "menu" },
	{ 745, "arrow" },
	{ 746, "spin-dust" },
	{ 748, "brake-dust" },
	{ 749, "sparks" },
	{ 750, "shield" },
	{ 751, "magnet-shield" },
	{ 752, "invincibility" },
	{ 753, "bubbles" },
	{ 755, "effect" },
	{ 759, "heart" },
	{ 760, "effect" },
	{ 767, "player-marker" },
	{ 769, "intro" },
	{ 775, "super-sonic-sparkle" },
	{ 776, "effect" },
	{ 777, "tail-swipe" },
	{ 778, "title" },
	{ 781, "drowning-count" },
	{ 782, "splash" },
	{ 783, "ending" },
	{ 790, "cloud" },
	{ 794, "confusion" },
	{ 795, "special-stage" },
	{ 809, "pause" },
	{ 811, "special-stage" },
	{ 814, "palette-cycle" },
	{ 853, "sound-test" },
	{ 857, "menu" },
	{ 880, "multiplayer" },
	{ 906, "crumbling-platform" },
	{ 907, "multiplayer" },
};

static unsigned european(unsigned anim, size_t anim_count)
{
	return anim + (anim_count == ADV_USA_ANIMS && anim >= FIRST_EUROPEAN_ONLY ? EUROPEAN_ONLY : 0);
}

struct adv_name adv_anim_former_name(unsigned anim, size_t anim_count)
{
	struct adv_name name;
	for (const struct adv_cast *who = adv_cast; who < adv_cast + ADV_CAST_COUNT; who++) {
		if (anim >= who->end)
			continue;
		const char *move = anim - who->first < COUNT_OF(moves) ? moves[anim - who->first] : NULL;
		snprintf(name.text, sizeof name.text, "%03u-%s%s%s", anim, who->name, move ? "-" : "",
		         move ? move : "");
		return name;
	}
	size_t row = COUNT_OF(others) - 1;
	while (others[row].first > european(anim, anim_count))
		row--;
	snprintf(name.text, sizeof name.text, "%03u-%s", anim, others[row].name);
	return name;
}

static const char *own_name(unsigned anim)
{
	static const struct {
		uint16_t first, last;
		const char *name;
	} names[] = {
#include "advance/data/anim_names.def"
	};
	for (size_t i = 0; i < COUNT_OF(names); i++)
		if (anim >= names[i].first && anim <= names[i].last)
			return names[i].name;
	return NULL;
}

struct adv_name adv_anim_name(unsigned anim, size_t anim_count)
{
	struct adv_name name = adv_anim_former_name(anim, anim_count);
	for (const struct adv_cast *who = adv_cast; who < adv_cast + ADV_CAST_COUNT; who++) {
		const char *move = anim < COUNT_OF(own_moves) ? own_moves[anim] : NULL;
		if (anim < who->first || anim >= who->end)
			continue;
		if (!move && anim - who->first < COUNT_OF(more_moves))
			move = more_moves[anim - who->first];
		if (move)
			snprintf(name.text, sizeof name.text, "%03u-%s-%s", anim, who->name, move);
	}
	const char *own = own_name(european(anim, anim_count));
	if (own)
		snprintf(name.text, sizeof name.text, "%03u-%s", anim, own);
	return name;
}
