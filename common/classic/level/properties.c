#include "classic/level/properties.h"

#include <stdio.h>
#include <string.h>

struct row {
	const char *kinds; /* each between spaces; NULL after the last row */
	struct classic_property list[CLASSIC_MAX_PROPERTIES];
};

#define BITS(name, mask)                                                                                     \
	{                                                                                                    \
		name, mask, false, NULL                                                                      \
	}
#define SIGNED(name, mask)                                                                                   \
	{                                                                                                    \
		name, mask, true, NULL                                                                       \
	}
#define WORDS(name, mask, words)                                                                             \
	{                                                                                                    \
		name, mask, false, words                                                                     \
	}

static const char *const sonic1_items[] = { "nothing",       "eggman", "life", "shoes",   "shield",
	                                    "invincibility", "rings",  "s",    "goggles", NULL };
static const char *const sonic2_items[] = { "nothing",  "life",   "tails-life", "eggman",
	                                    "rings",    "shoes",  "shield",     "invincibility",
	                                    "teleport", "random", NULL };
static const char *const sonic3_items[] = {
	"nothing",          "life",          "eggman",        "rings", "shoes", "fire-shield",
	"lightning-shield", "bubble-shield", "invincibility", "super", NULL
};
static const char *const directions[] = { "up", "sideways", "down", "diagonal-up", "diagonal-down", NULL };

static const struct row sonic1[] = {
	{ " breakable-pole flapping-door ball-hog ", { BITS("seconds", 0xFF) } },
	{ " bridge spiked-log ", { BITS("length", 0xFF) } },
	{ " fireball-spout ", { BITS("motion", 0x0F), BITS("interval", 0xF0) } },
	{ " gargoyle ", { BITS("interval", 0x0F) } },
	{ " swinging-platform ", { BITS("links", 0x0F), BITS("wrecking_ball", 0x10) } },
	{ " spear ", { BITS("pose", 0xFF) } },
	{ " platform ", { BITS("motion", 0x0F), BITS("switch", 0xF0) } },
	{ " crumbling-ledge scenery breakable-wall ", { BITS("look", 0xFF) } },
	{ " ring ", { BITS("further_rings", 0x07), BITS("spacing", 0xF0) } },
	{ " monitor ", { WORDS("contents", 0xFF, sonic1_items) } },
	{ " jaws ", { BITS("range", 0xFF) } },
	{ " grassy-platform ", { BITS("motion", 0x07), BITS("reversed", 0x08), BITS("shape", 0x70) } },
	{ " glass-pillar ", { BITS("motion", 0x0F), BITS("switch", 0xF0) } },
	{ " chained-crusher ", { BITS("length", 0x0F), BITS("shape", 0x70), BITS("switched", 0x80) } },
	{ " button ",
	  { BITS("switch", 0x0F), BITS("flashes", 0x20), BITS("sets_high_bit", 0x40),
	    BITS("takes_block", 0x80) } },
	{ " pushable-block ", { BITS("long", 0x01), BITS("on_crusher", 0x80) } },
	{ " spikes ", { BITS("motion", 0x0F), BITS("shape", 0xF0) } },
	{ " capsule ", { BITS("is_button", 0x01) } },
	{ " spring ", { BITS("yellow", 0x02), BITS("sideways", 0x10), BITS("downward", 0x20) } },
	{ " newtron ", { BITS("fires", 0x01) } },
	{ " wall-edge ", { BITS("look", 0x0F), BITS("only_shown", 0x10) } },
	{ " brick ", { BITS("motion", 0x07), BITS("reversed", 0x08) } },
	{ " geyser-spout ", { BITS("pours_down", 0x01) } },
	{ " moving-block labyrinth-block ", { BITS("motion", 0x0F), BITS("shape", 0x70) } },
	{ " crumbling-floor ", { BITS("other_order", 0x01), BITS("turns_to_player", 0x80) } },
	{ " lava-hazard ", { BITS("size", 0xFF) } },
	{ " floating-block sliding-crusher ",
	  { BITS("motion_or_switch", 0x0F), BITS("shape", 0x70), BITS("switched", 0x80) } },
	{ " spiked-chain ", { BITS("links", 0x07), BITS("no_hub", 0x08), SIGNED("speed", 0xF0) } },
	{ " giant-spiked-ball ", { BITS("motion", 0x07), SIGNED("speed", 0xF0) } },
	{ " lift ", { BITS("route_or_interval", 0x7F), BITS("makes_lifts", 0x80) } },
	{ " circling-platform ",
	  { BITS("half_turn_on", 0x01), BITS("quarter_turn_on", 0x02), BITS("mirrored", 0x04) } },
	{ " staircase ", { BITS("struck_from_below", 0x02) } },
	{ " fan ", { BITS("sucks", 0x01), BITS("never_rests", 0x02) } },
	{ " seesaw ", { BITS("no_ball", 0x01) } },
	{ " orbinaut saw ", { BITS("motion", 0xFF) } },
	{ " conveyor-platforms spinning-platforms ", { BITS("route", 0x7F), BITS("makes_platforms", 0x80) } },
	{ " air-bubbles ", { BITS("small_bursts", 0x7F), BITS("is_vent", 0x80) } },
	{ " waterfall ",
	  { BITS("look", 0x0F), BITS("behind_slide", 0x20), BITS("on_water", 0x40),
	    BITS("in_front", 0x80) } },
	{ " rotating-junction ", { BITS("switch", 0x0F) } },
	{ " running-wheel ", { BITS("small", 0x01), SIGNED("speed", 0xF0) } },
	{ " conveyor-belt ", { BITS("short", 0x01), SIGNED("speed", 0xF0) } },
	{ " trapdoor ", { BITS("delay", 0x0F), BITS("interval", 0x70), BITS("spins", 0x80) } },
	{ " vanishing-platform ", { BITS("duration", 0x0F), BITS("phase", 0xF0) } },
	{ " flame-jet ", { BITS("rest", 0x0F), BITS("burn", 0xF0) } },
	{ " zapper ", { BITS("interval", 0xFF) } },
	{ " invisible-block ", { BITS("height", 0x0F), BITS("width", 0xF0) } },
	{ " transport-tube ", { BITS("route", 0x0F) } },
	{ " lamppost ", { BITS("number", 0x7F) } },
	{ " hidden-points ", { BITS("award", 0xFF) } },
	{ 0 },
};

/* These are alike in Sonic 2 and 3. */
static const struct row later[] = {
	{ " path-switcher ",
	  { BITS("size", 0x03), BITS("horizontal", 0x04), BITS("onward_second_path", 0x08),
	    BITS("back_second_path", 0x10), BITS("onward_in_front", 0x20), BITS("back_in_front", 0x40),
	    BITS("ground_only", 0x80) } },
	{ " spring ",
	  { BITS("twirl", 0x01), BITS("yellow", 0x02), BITS("path", 0x0C),
	    WORDS("direction", 0x70, directions), BITS("stops_crosswise", 0x80) } },
	{ " spikes ", { BITS("motion", 0x0F), BITS("shape", 0xF0) } },
	{ " star-post ", { BITS("number", 0x7F) } },
	{ " air-bubbles ", { BITS("small_bursts", 0x7F), BITS("is_vent", 0x80) } },
	{ " invisible-block invisible-hurt-block-horizontal invisible-hurt-block-vertical ",
	  { BITS("height", 0x0F), BITS("width", 0xF0) } },
	{ 0 },
};

static const struct row sonic2[] = {
	{ " monitor ", { WORDS("contents", 0xFF, sonic2_items) } },
	{ " bridge ", { BITS("length", 0xFF) } },
	{ " tipping-pipe ", { BITS("delay", 0x0F), BITS("duration", 0xF0) } },
	{ " swinging-platform ", { BITS("links", 0x0F) } },
	{ " zip-lift ", { BITS("range", 0xFF) } },
	{ " platform ", { BITS("motion", 0x0F), BITS("shape", 0x70), BITS("solid", 0x80) } },
	{ " moving-platform ", { BITS("motion", 0x0F), BITS("shape", 0xF0) } },
	{ " scenery animated-scenery ", { BITS("look", 0xFF) } },
	{ " speed-booster ", { BITS("weak", 0x02) } },
	{ " blue-droplets ", { BITS("droplets", 0x0F), BITS("straight", 0x10) } },
	{ " lava-hazard ", { BITS("size", 0xFF) } },
	{ " breakable-ground ", { BITS("depth", 0x1E), BITS("breaks_on_either_path", 0x80) } },
	{ " fan ", { BITS("reversed", 0x01), BITS("never_rests", 0x02), BITS("upward", 0x80) } },
	{ " springboard ", { BITS("twirl", 0x01), BITS("path", 0x0C) } },
	{ " steam-piston ", { BITS("twirl", 0x01), BITS("path", 0x0C), BITS("stops_crosswise", 0x80) } },
	{ " push-spring ",
	  { BITS("twirl", 0x01), BITS("weak", 0x02), BITS("path", 0x0C), WORDS("direction", 0x70, directions),
	    BITS("stops_crosswise", 0x80) } },
	{ " button trap-bridge vine-switch drawbridge ", { BITS("switch", 0x0F) } },
	{ " ball-launcher ", { BITS("motion", 0x03), BITS("is_last", 0x80) } },
	{ " conveyor-belt ", { BITS("width", 0x7F) } },
	{ " pipe-spring ", { BITS("weak", 0x02) } },
	{ " moving-vine ", { BITS("switch", 0x0F), BITS("starts_low", 0x10), BITS("presses_switch", 0x80) } },
	{ " pillar-platform ", { BITS("motion", 0x07), BITS("shape", 0xF0) } },
	{ " rotating-platforms ", { SIGNED("speed", 0xF0) } },
	{ " forced-roll ", { BITS("size", 0x03), BITS("horizontal", 0x04) } },
	{ 0 },
};

static const struct row sonic3[] = {
	{ " monitor hidden-monitor ", { WORDS("contents", 0xFF, sonic3_items) } },
	{ " aiz-lrz-emz-rock ", { BITS("behaviour", 0x0F), BITS("shape", 0x70) } },
	{ " aiz-ride-vine ", { BITS("range", 0x7F) } },
	{ " aiz-giant-ride-vine ", { BITS("length", 0x0F), BITS("phase", 0xF0) } },
	{ " collapsing-bridge ", { BITS("delay", 0x0F), BITS("shape", 0x70) } },
	{ " lbz-moving-platform floating-platform ", { BITS("motion", 0x0F), BITS("shape", 0x70) } },
	{ " lbz-exploding-trigger lbz-trigger-bridge mgz-head-trigger mgz-trigger-platform mgz-dash-trigger "
	  "blastoid ",
	  { BITS("switch", 0x0F) } },
	{ " lbz-flame-thrower mgz-swinging-platform bumper ", { BITS("phase", 0xFF) } },
	{ " lbz-ride-grapple ", { BITS("route", 0x7F) } },
	{ " lbz-cup-elevator ", { BITS("range", 0x0F), BITS("direction", 0x30) } },
	{ " lbz-lowering-grapple ", { BITS("length", 0x7F), BITS("reversed", 0x80) } },
	{ " mgz-lbz-smashing-pillar other-mgz-lbz-smashing-pillar ", { BITS("range", 0xFF) } },
	{ " lbz-gate-laser ", { BITS("height", 0x0F), BITS("interval", 0xF0) } },
	{ " automatic-tunnel ", { BITS("route", 0x1F), BITS("launches", 0x40), BITS("reversed", 0x80) } },
	{ " forced-roll ",
	  { BITS("size", 0x03), BITS("horizontal", 0x04), BITS("no_lock", 0x10), BITS("ground_only", 0x20),
	    BITS("snaps_to_wall", 0x40), BITS("locks_controls", 0x80) } },
	{ " aiz-disappearing-floor ", { BITS("period", 0x0F), BITS("phase", 0xF0) } },
	{ " aiz-flipping-bridge ", { BITS("delay", 0x0F), BITS("period", 0x70) } },
	{ " aiz-collapsing-log-bridge ", { BITS("burns", 0x80) } },
	{ " scenery animated-scenery ", { BITS("look", 0xFF) } },
	{ " lbz-rolling-drum sinking-mud ", { BITS("width", 0xFF) } },
	{ " button ",
	  { BITS("switch", 0x0F), BITS("stays_down", 0x10), BITS("top_only", 0x20),
	    BITS("sets_high_bit", 0x40) } },
	{ " aiz-foreground-plant ", { BITS("look", 0x0F), BITS("scroll_rate", 0xF0) } },
	{ " hcz-breakable-bar ",
	  { BITS("delay", 0x0F), BITS("length", 0x30), BITS("unbreakable", 0x40),
	    BITS("horizontal", 0x80) } },
	{ " hcz-cgz-fan ", { BITS("range", 0x0F), BITS("bubbles", 0x40) } },
	{ " hcz-conveyor-belt hcz-conveyor-spike ", { BITS("route", 0x0F) } },
	{ " cnz-balloon ", { BITS("colour", 0x07), BITS("holds_air", 0x80) } },
	{ " cnz-hover-fan ", { BITS("range", 0x0F), BITS("length", 0x70) } },
	{ " cnz-cylinder ", { BITS("motion", 0x0F), BITS("speed", 0xF0) } },
	{ " mgz-twisting-loop mgz-pulley ", { BITS("length", 0xFF) } },
	{ " hcz-snake-blocks ", { BITS("phase", 0x7F), BITS("reversed", 0x80) } },
	{ " hcz-spinning-column ", { BITS("motion", 0x03), BITS("phase", 0xF0) } },
	{ " tension-bridge ", { BITS("length", 0x7F), BITS("collapses", 0x80) } },
	{ " corkey ", { BITS("range", 0xFF) } },
	{ " giant-ring ", { BITS("number", 0x1F) } },
	{ 0 },
};

static const struct row *find(const struct row *row, const char *word)
{
	while (row->kinds && !strstr(row->kinds, word))
		row++;
	return row;
}

const struct classic_property *classic_properties_of(enum classic_generation generation, const char *kind)
{
	char word[64];
	snprintf(word, sizeof word, " %s ", kind);
	if (generation == CLASSIC_SONIC1)
		return find(sonic1, word)->list;
	const struct row *shared = find(later, word);
	return shared->kinds ? shared->list
	                     : find(generation == CLASSIC_SONIC3 ? sonic3 : sonic2, word)->list;
}

unsigned classic_unnamed_bits(const struct classic_property *list)
{
	unsigned bits = UINT8_MAX;
	for (; list->name; list++)
		bits &= ~(unsigned)list->mask;
	return bits;
}
