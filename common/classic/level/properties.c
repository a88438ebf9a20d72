#include "classic/level/properties.h"

#include <stdio.h>
#include <string.h>

struct row {
	const char *kinds; /* each between spaces; NULL after the last row */
	struct classic_property list[CLASSIC_MAX_PROPERTIES];
};

/* clang-format off */
#define BITS(name_, mask_) { .name = (name_), .mask = (mask_) }
#define SIGNED(name_, mask_) { .name = (name_), .mask = (mask_), .is_signed = true }
#define SPACED_WORDS(name_, mask_, words_, first, step) \
	{ .name = (name_), .mask = (mask_), .words = (words_), .first_word = (first), .word_step = (step) }
#define WORDS(name_, mask_, words_) SPACED_WORDS(name_, mask_, words_, 0, 1)
/* For bits whose meaning depends on the subtype's top bit. */
#define IF_CLEAR(name_, mask_) { .name = (name_), .mask = (mask_), .when_mask = 0x80 }
#define IF_SET(name_, mask_) { .name = (name_), .mask = (mask_), .when_mask = 0x80, .when_bits = 0x80 }
/* A bit that the game's acts set to no purpose. It is written only where it is set. */
#define NO_EFFECT(bit) { .name = "no_effect", .mask = (bit), .when_mask = (bit), .when_bits = (bit) }
#define FORMER(name_, mask_, words_) \
	{ .name = (name_), .mask = (mask_), .words = (words_), .word_step = 1, .when_bits = 1 }
/* clang-format on */

#define SPRING_LAUNCH BITS("twirl", 0x01), BITS("path", 0x0C), BITS("stops_crosswise", 0x80)
#define TUNNEL_ROUTE BITS("route", 0x1F), BITS("reversed", 0x80)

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
static const char *const swings[] = { "full", "left-half", "still", "right-half", "trap", NULL };
static const char *const spike_layouts[] = { "single", "pair", "offset-pair", NULL };
static const char *const platform_layouts[] = { "from-left", "pair", "wide-pair", "from-right", NULL };
static const char *const legs[] = { "first", "second", "third", "fourth", "three-crates", NULL };
static const char *const flights[] = { "sky-chase", "wing-fortress-start", "wing-fortress-end", NULL };
static const char *const cloud_speeds[] = { "fast", "medium", "slow", NULL };
static const char *const propeller_roles[] = { "blows", "only-shown", NULL };
static const char *const belt_ways[] = { "up", "down", NULL };
static const char *const knuckles_scenes[] = { "angel-island-1",    "angel-island-2",
	                                       "hydrocity-2",       "carnival-night-2a",
	                                       "carnival-night-2b", "launch-base-1",
	                                       "launch-base-2",     NULL };
static const char *const seesaw_loads[] = { "ball", "boss-spikes", NULL };
static const char *const squeek_surfaces[] = { "floor", "ceiling", "wall", NULL };
static const char *const prison_contents[] = { "animals", "rings", "enemies", "ghosts", NULL };
static const char *const quicksand_ways[] = { "spin", "spin-sideways", "twirl", "walk", NULL };
static const char *const spiked_sides[] = { "none", "top", "bottom", NULL };
static const char *const robo_roles[] = { "background", "waits", "from-side", NULL };

static const struct row sonic1[] = {
	{ " caterkiller ", { NO_EFFECT(0x10) } },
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
	{ " seesaw ", { FORMER("no_ball", 0x01, NULL), SPACED_WORDS("load", 0xFF, seesaw_loads, 0, 0xFF) } },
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
	{ " path-switcher soz-path-swap ",
	  { BITS("size", 0x03), BITS("horizontal", 0x04), BITS("onward_second_path", 0x08),
	    BITS("back_second_path", 0x10), BITS("onward_in_front", 0x20), BITS("back_in_front", 0x40),
	    BITS("ground_only", 0x80) } },
	{ " spring retracting-spring ",
	  { BITS("twirl", 0x01), BITS("yellow", 0x02), BITS("path", 0x0C),
	    WORDS("direction", 0x70, directions), BITS("stops_crosswise", 0x80) } },
	{ " spikes ", { BITS("motion", 0x0F), BITS("shape", 0xF0) } },
	{ " star-post ", { BITS("number", 0x7F) } },
	{ " air-bubbles ", { BITS("small_bursts", 0x7F), BITS("is_vent", 0x80) } },
	{ " invisible-block invisible-hurt-block-horizontal invisible-hurt-block-vertical "
	  "invisible-lava-block invisible-shock-block ",
	  { BITS("height", 0x0F), BITS("width", 0xF0) } },
	{ 0 },
};

static const struct row sonic2[] = {
	{ " monitor ", { WORDS("contents", 0xFF, sonic2_items) } },
	{ " bridge ", { BITS("length", 0xFF) } },
	{ " tipping-pipe ", { BITS("delay", 0x0F), BITS("duration", 0xF0) } },
	{ " swinging-platform ",
	  { BITS("links", 0x0F), WORDS("swing", 0x70, swings), BITS("breaks_off", 0x80) } },
	{ " zip-lift lift catapult ", { BITS("range", 0xFF) } },
	{ " platform ", { BITS("motion", 0x0F), BITS("shape", 0x70), BITS("solid", 0x80) } },
	{ " moving-platform ", { BITS("motion", 0x0F), BITS("shape", 0xF0) } },
	{ " scenery one-way-door waterfall ", { BITS("look", 0xFF) } },
	{ " animated-scenery ",
	  { FORMER("look", 0xFF, NULL), BITS("sprite", 0x0F), BITS("animation", 0xF0) } },
	{ " speed-booster ", { BITS("weak", 0x02) } },
	{ " blue-droplets ", { BITS("droplets", 0x0F), BITS("straight", 0x10) } },
	{ " lava-hazard leaves ", { BITS("size", 0xFF) } },
	{ " breakable-ground ", { BITS("depth", 0x1E), BITS("breaks_on_either_path", 0x80) } },
	{ " fan ", { BITS("reversed", 0x01), BITS("never_rests", 0x02), BITS("upward", 0x80) } },
	{ " springboard ", { BITS("twirl", 0x01), BITS("fewer_twirls", 0x02), BITS("path", 0x0C) } },
	{ " steam-piston ", { SPRING_LAUNCH } },
	{ " push-spring ",
	  { FORMER("direction", 0x70, directions), SPRING_LAUNCH, BITS("weak", 0x02), BITS("sideways", 0x10),
	    NO_EFFECT(0x20) } },
	{ " spring-wall ", { SPRING_LAUNCH, BITS("fewer_twirls", 0x02), BITS("tall", 0x10) } },
	{ " button ", { BITS("switch", 0x0F), BITS("sets_high_bit", 0x40) } },
	{ " trap-bridge vine-switch drawbridge ", { BITS("switch", 0x0F) } },
	{ " ball-launcher ", { BITS("motion", 0x03), BITS("is_last", 0x80) } },
	{ " conveyor-belt ", { BITS("width", 0x7F), BITS("tall", 0x80) } },
	{ " pipe-spring ", { SPRING_LAUNCH, BITS("weak", 0x02) } },
	{ " moving-vine ", { BITS("switch", 0x0F), BITS("starts_low", 0x10), BITS("presses_switch", 0x80) } },
	{ " pillar-platform ", { BITS("motion", 0x07), BITS("shape", 0xF0) } },
	{ " rotating-platforms ", { SIGNED("speed", 0xF0) } },
	{ " forced-roll ", { BITS("size", 0x03), BITS("horizontal", 0x04) } },
	{ " corkscrew ", { BITS("is_cylinder", 0x80) } },
	{ " seesaw ", { BITS("no_ball", 0x01) } },
	{ " spin-tube ", { BITS("size", 0x03), BITS("route", 0xFC) } },
	{ " crumbling-platform ", { BITS("other_order", 0x01) } },
	{ " rising-lava ", { BITS("shape", 0x0E) } },
	{ " burner-platform ", { BITS("waits_for_player", 0x01) } },
	{ " launcher-block ", { BITS("upward", 0x01) } },
	{ " sliding-spikes ", { SPACED_WORDS("layout", 0xFF, spike_layouts, 0, 6) } },
	{ " sliding-platform ", { SPACED_WORDS("layout", 0xFF, platform_layouts, 0, 6) } },
	{ " twin-crushers block-platform ", { BITS("motion", 0x0F), BITS("shape", 0x70) } },
	{ " long-platform ",
	  { IF_CLEAR("motion", 0x0F), IF_SET("switch", 0x0F), BITS("shape", 0x70), BITS("switched", 0x80) } },
	{ " teleport-tube ", { BITS("route", 0x0F), BITS("launches", 0x10), BITS("reversed", 0x80) } },
	{ " spear-block ", { BITS("first_side", 0x03) } },
	{ " nut ", { BITS("range", 0x7F), BITS("falls_off", 0x80) } },
	{ " step-off-platform ", { SPACED_WORDS("leg", 0xFF, legs, 0, 6) } },
	{ " pulley-platforms ",
	  { IF_CLEAR("corner", 0x0F), IF_CLEAR("route", 0x70), IF_SET("layout", 0x7F),
	    BITS("makes_platforms", 0x80) } },
	{ " floor-spear ", { BITS("phase", 0x7F) } },
	{ " circling-platform ",
	  { BITS("half_turn_on", 0x01), BITS("quarter_turn_on", 0x02), BITS("shape", 0x70) } },
	{ " spiked-chain ", { BITS("links", 0x0F), SIGNED("speed", 0xF0) } },
	{ " staircase ", { BITS("struck_from_below", 0x02), BITS("rises", 0x04) } },
	{ " plunger ", { BITS("diagonal", 0x01), BITS("launches_on_ground", 0x80) } },
	{ " flipper ", { BITS("sideways", 0x01) } },
	{ " palette-switcher ", { BITS("size", 0x03) } },
	{ " sol ", { BITS("keeps_fire", 0x02) } },
	{ " tornado ", { SPACED_WORDS("flight", 0xFF, flights, 0x50, 2) } },
	{ " cloud ", { SPACED_WORDS("speed", 0xFF, cloud_speeds, 0x5E, 2) } },
	{ " level-propeller ", { SPACED_WORDS("role", 0xFF, propeller_roles, 0x66, 2) } },
	{ " belt-platforms ", { SPACED_WORDS("direction", 0xFF, belt_ways, 0x7E, 2) } },
	{ " tilting-platform ", { BITS("motion", 0x06), BITS("phase", 0xF0) } },
	{ " retracting-platform ", { BITS("phase", 0xF0) } },
	{ " loose-plating ", { BITS("seconds", 0xFF) } },
	{ " snake-blocks ", { BITS("delay", 0xFF) } },
	{ " big-block ", { BITS("vertical", 0x02) } },
	{ " points-cage ", { BITS("slot_machine", 0x01) } },
	{ " hexagonal-bumper ", { BITS("moves", 0x01) } },
	{ " drop-target ", { BITS("group", 0x3F), BITS("slant", 0xC0) } },
	{ " wing-fortress-boss eggman death-egg-robot ", { BITS("part", 0xFF) } },
	/* An entry of the table that has these kinds' sprites, sizes and hitboxes. */
	{ " whisp grounder-in-wall grounder chop-chop spiker rexon other-rexon nebula turtloid coconuts "
	  "crawlton "
	  "shellcracker slicer flasher asteron spiny wall-spiny grabber balkiry clucker-base clucker "
	  "upright-propeller turret laser wheel ship-exhaust rivet crawl ",
	  { BITS("art_set", 0xFF) } },
	{ 0 },
};

static const struct row sonic3[] = {
	{ " monitor hidden-monitor ", { WORDS("contents", 0xFF, sonic3_items) } },
	{ " aiz-lrz-emz-rock ",
	  { FORMER("behaviour", 0x0F, NULL), BITS("breaks_from_above", 0x01), BITS("pushable", 0x02),
	    BITS("breaks_from_side", 0x04), BITS("breaks_from_below", 0x08), BITS("shape", 0x70),
	    BITS("knuckles_only", 0x80) } },
	{ " aiz-ride-vine ", { BITS("range", 0x7F), BITS("flies_off", 0x80) } },
	{ " aiz-giant-ride-vine ", { BITS("length", 0x0F), BITS("phase", 0xF0) } },
	{ " collapsing-bridge ",
	  { IF_CLEAR("delay", 0x0F), IF_SET("switch", 0x0F), BITS("shape", 0x70), BITS("switched", 0x80) } },
	{ " lbz-moving-platform ",
	  { IF_CLEAR("motion", 0x0F), IF_CLEAR("shape", 0x70), IF_SET("range", 0x7F),
	    BITS("is_lift", 0x80) } },
	{ " floating-platform ", { BITS("motion", 0x0F), BITS("shape", 0x70) } },
	{ " lbz-trigger-bridge mgz-trigger-platform ", { BITS("switch", 0x0F), BITS("shape", 0x70) } },
	{ " lbz-exploding-trigger mgz-head-trigger mgz-dash-trigger dpz-button blastoid ",
	  { BITS("switch", 0x0F) } },
	{ " lbz-flame-thrower mgz-swinging-platform bumper race-item emz-dripper ", { BITS("phase", 0xFF) } },
	{ " lbz-ride-grapple ", { BITS("route", 0x7F), BITS("holds_at_end", 0x80) } },
	{ " lbz-cup-elevator ",
	  { FORMER("direction", 0x30, NULL), BITS("range", 0x0F), BITS("starts_at_far_end", 0x10),
	    BITS("not_for_knuckles", 0x40), BITS("flings", 0x80) } },
	{ " lbz-lowering-grapple ", { BITS("length", 0x7F), BITS("reversed", 0x80) } },
	{ " mgz-lbz-smashing-pillar other-mgz-lbz-smashing-pillar ", { BITS("range", 0xFF) } },
	{ " lbz-gate-laser ", { BITS("height", 0x0F), BITS("interval", 0xF0) } },
	{ " automatic-tunnel lbz-pipe-plug ",
	  { TUNNEL_ROUTE, BITS("sprays_water", 0x20), BITS("launches", 0x40) } },
	{ " lbz-tube-elevator ", { TUNNEL_ROUTE, BITS("closed", 0x40) } },
	{ " forced-roll ",
	  { BITS("size", 0x03), BITS("horizontal", 0x04), BITS("no_lock", 0x10), BITS("ground_only", 0x20),
	    BITS("snaps_to_wall", 0x40), BITS("locks_controls", 0x80) } },
	{ " aiz-disappearing-floor aiz-falling-log ", { BITS("period", 0x0F), BITS("phase", 0xF0) } },
	{ " aiz-flipping-bridge ", { BITS("delay", 0x0F), BITS("period", 0x70), BITS("other_curve", 0x80) } },
	{ " aiz-collapsing-log-bridge ", { BITS("delay", 0x7F), BITS("burns", 0x80) } },
	{ " scenery animated-scenery ", { BITS("look", 0xFF) } },
	{ " lbz-rolling-drum sinking-mud cnz-triangle-bumpers ", { BITS("width", 0xFF) } },
	{ " button lrz-button-horizontal ",
	  { BITS("switch", 0x0F), BITS("stays_down", 0x10), BITS("top_only", 0x20),
	    BITS("sets_high_bit", 0x40) } },
	{ " aiz-foreground-plant ", { BITS("look", 0x0F), BITS("scroll_rate", 0xF0) } },
	{ " hcz-breakable-bar ",
	  { BITS("delay", 0x0F), BITS("length", 0x30), BITS("unbreakable", 0x40),
	    BITS("horizontal", 0x80) } },
	{ " hcz-cgz-fan ",
	  { BITS("range", 0x0F), IF_CLEAR("never_rests", 0x10), IF_CLEAR("switched", 0x20),
	    IF_SET("slide", 0x30), BITS("bubbles", 0x40), BITS("on_platform", 0x80) } },
	{ " hcz-conveyor-belt ", { BITS("route", 0x0F), BITS("second_of_pair", 0x10) } },
	{ " hcz-conveyor-spike ", { BITS("route", 0x0F) } },
	{ " cnz-balloon ", { BITS("colour", 0x07), BITS("holds_air", 0x80) } },
	{ " cnz-hover-fan ", { BITS("range", 0x0F), BITS("length", 0x70), BITS("shown", 0x80) } },
	{ " cnz-cylinder ", { BITS("motion", 0x0F), BITS("speed", 0xF0) } },
	{ " mgz-twisting-loop mgz-pulley ", { BITS("length", 0xFF) } },
	{ " hcz-snake-blocks ", { BITS("phase", 0x7F), BITS("reversed", 0x80) } },
	{ " hcz-spinning-column ", { BITS("motion", 0x03), BITS("phase", 0xF0) } },
	{ " tension-bridge ", { BITS("length", 0x7F), BITS("collapses", 0x80) } },
	{ " corkey monkey-dude turbo-spiker poindexter penguinator bpz-elephant-block ",
	  { BITS("range", 0xFF) } },
	{ " giant-ring ", { BITS("number", 0x1F), BITS("super_emerald", 0x80) } },
	{ " gumball-triangle-bumper ", { BITS("number", 0xFF) } },
	{ " breakable-wall ", { BITS("look", 0x0F), BITS("knuckles_only", 0x10), BITS("switched", 0x80) } },
	{ " cork-floor ",
	  { BITS("breaks_from_above", 0x01), BITS("depth", 0x0E), BITS("small", 0x10),
	    BITS("breaks_on_either_path", 0x80) } },
	{ " door ", { BITS("look", 0x7F), BITS("horizontal", 0x80) } },
	{ " lbz-player-launcher ", { BITS("weak", 0x02) } },
	{ " lbz-cup-elevator-pole ", { BITS("tall", 0x01), BITS("not_for_knuckles", 0x40) } },
	{ " lbz-alarm ", { BITS("calls_flybot_late", 0x01), BITS("from_left", 0x02) } },
	{ " hcz-water-wall ", { BITS("upward", 0x01) } },
	{ " hcz-block ", { BITS("size", 0xFF) } },
	{ " hcz-twisting-loop ", { BITS("route", 0x7F), BITS("reversed", 0x80) } },
	{ " hcz-water-splash ", { BITS("runs_on_water", 0x01) } },
	{ " water-drop ", { BITS("interval", 0xFF) } },
	{ " cnz-vacuum-tube ", { BITS("lift_time", 0xFF) } },
	{ " cnz-spiral-tube ", { BITS("route", 0xFE) } },
	{ " cnz-barber-pole-sprite ", { BITS("mirrored", 0x01) } },
	{ " cnz-wire-cage race-goal-marker ", { BITS("height", 0xFF) } },
	{ " mgz-swinging-spike-ball ", { BITS("horizontal", 0x01) } },
	{ " cgz-triangle-bumpers ", { SPRING_LAUNCH, BITS("fewer_twirls", 0x02), BITS("tall", 0x10) } },
	{ " race-retracting-spring ", { BITS("pose", 0x70), BITS("untimed", 0x80) } },
	{ " dpz-dissolving-sand-bar ", { BITS("wide", 0x01) } },
	{ " ribot ", { BITS("arms", 0x06) } },
	{ " star-pointer ", { BITS("speed", 0x06) } },
	{ " icz-crushing-column ", { BITS("motion", 0xFF) } },
	{ " icz-path-follow-platform ", { BITS("motion", 0x06) } },
	{ " icz-segment-column ", { BITS("tall", 0x02) } },
	{ " icz-swinging-platform ", { BITS("breaks_off", 0x02) } },
	{ " icz-ice-spikes ", { BITS("comes_loose", 0x02) } },
	{ " icz-harmful-ice ", { BITS("shatters", 0x02) } },
	{ " icz-snow-pile ", { BITS("behaviour", 0x18), BITS("ends_zone", 0x80) } },
	{ " cutscene-knuckles ", { SPACED_WORDS("scene", 0xFF, knuckles_scenes, 0, 4) } },
	{ " cutscene-button ", { BITS("action", 0xFE) } },
	{ " cnz-water-level-cork-floor ", { NO_EFFECT(0x01) } },

	/* Sonic & Knuckles places the rest. */
	{ " blaster skorp spikebonker fbz-elevator fbz-piston fbz-spider-crane mhz-pulley-lift "
	  "soz-rising-sand-wall soz-spawning-sand-blocks lrz-falling-spike lrz-smashing-spike-platform "
	  "dez-hang-carrier ",
	  { BITS("range", 0xFF) } },
	{ " fbz-wall-missile lrz-fireball-launcher dez-torpedo-launcher dez-lightning ",
	  { BITS("interval", 0xFF) } },
	{ " fbz-magnetic-platform fbz-spinning-pole fbz-wire-cage-stationary ", { BITS("length", 0xFF) } },
	{ " fbz-bent-pipe soz-solid-sprites lrz-turbine-sprites ", { BITS("look", 0xFF) } },
	{ " fbz-disappearing-platform dez-energy-bridge dez-energy-bridge-curved ",
	  { BITS("duration", 0x03), BITS("period", 0x0C), BITS("phase", 0xF0) } },
	{ " sprite-mask ", { BITS("priority", 0x07), BITS("height", 0xF0) } },
	{ " start-new-level ", { BITS("second_act", 0x01), BITS("zone", 0xFE) } },
	{ " icz-miniboss ", { BITS("has_block", 0x02) } },
	{ " techno-squeek ", { SPACED_WORDS("runs_on", 0xFF, squeek_surfaces, 0, 2) } },
	{ " fbz-wire-cage ", { BITS("length", 0x7F), BITS("vertical", 0x80) } },
	{ " fbz-trap-spring ", { BITS("twirl", 0x01), BITS("weak", 0x02) } },
	{ " fbz-screw-door ",
	  { BITS("switch", 0x0F), BITS("reversed", 0x10), BITS("shape", 0x60),
	    BITS("opens_for_player", 0x80) } },
	{ " fbz-flamethrower ",
	  { BITS("twirl", 0x01), BITS("yellow", 0x02), BITS("one_nozzle", 0x40), BITS("no_spring", 0x80) } },
	{ " fbz-platform-blocks ", { BITS("range", 0x0F), BITS("further_blocks", 0x30) } },
	{ " fbz-chain-link ", { BITS("links", 0x3F), BITS("drops_at_end", 0x40), BITS("horizontal", 0x80) } },
	{ " fbz-egg-prison ", { WORDS("contents", 0xFF, prison_contents) } },
	{ " fbz-magnetic-spike-ball ",
	  { IF_CLEAR("stays_put", 0x01), IF_SET("is_light", 0x01), BITS("only_shown", 0x80) } },
	{ " fbz-floating-platform ", { BITS("phase", 0x0F), BITS("motion", 0x70) } },
	{ " fbz-magnetic-pendulum ", { BITS("vertical", 0x80) } },
	{ " fbz-exit-hall ", { BITS("is_backdrop", 0x04) } },
	{ " fbz-snake-platform ", { BITS("route", 0x0F) } },
	{ " fbz-rotating-platform ", { BITS("shape", 0x0F) } },
	{ " fbz-missile-launcher ",
	  { BITS("further_missiles", 0x03), BITS("interval", 0x0C), BITS("phase", 0x70),
	    BITS("has_floor", 0x80) } },
	{ " mhz-mushroom-cap ",
	  { BITS("other_colour", 0x01), BITS("plane_priority", 0x40), BITS("sprite_priority", 0x80) } },
	{ " mhz-mushroom-platform ", { BITS("falls", 0x01) } },
	{ " cluckoid ", { BITS("leaves", 0xFF) } },
	{ " updraft ", { BITS("range", 0x7F), BITS("no_twirl", 0x80) } },
	{ " soz-floating-pillar ", { BITS("motion", 0x0F), WORDS("spikes", 0x70, spiked_sides) } },
	{ " soz-light-switch ", { BITS("links", 0x7F), BITS("ends_on_floor", 0x80) } },
	{ " soz-quicksand ", { BITS("length", 0x3F), WORDS("carries", 0xC0, quicksand_ways) } },
	{ " soz-push-switch ",
	  { BITS("switch", 0x0F), BITS("returns_fast", 0x10), BITS("takes_rock", 0x80) } },
	{ " rockn ", { BITS("range_right", 0x0F), BITS("range_left", 0xF0) } },
	{ " soz-capsule-art ", { BITS("restores_enemy_art", 0x04) } },
	{ " soz-pushable-rock ", { BITS("route", 0x1F), BITS("holds_switch", 0x80) } },
	{ " soz-door ", { BITS("switch", 0x0F), BITS("horizontal", 0x10) } },
	{ " soz-loop-fallthrough ", { BITS("range", 0x7F) } },
	{ " soz-swinging-platform ", { BITS("links", 0x0F), BITS("vertical", 0x10) } },
	{ " soz-rappel-wire ", { BITS("jumps", 0x0F), BITS("swings", 0xC0) } },
	{ " soz-sand-cork ", { BITS("range", 0x3F), BITS("other_event", 0x80) } },
	{ " lrz-flame-thrower ", { BITS("interval", 0x7F), BITS("vertical", 0x80) } },
	{ " lrz-door ", { BITS("switch", 0x0F) } },
	{ " lrz-orbiting-spike-ball-vertical lrz-orbiting-spike-ball-horizontal ", { BITS("phase", 0xFE) } },
	{ " lrz-solid-moving-platforms dez-floating-platform ",
	  { BITS("motion", 0x0F), BITS("shape", 0x70) } },
	{ " lrz-swinging-spike-ball ", { BITS("links", 0x0F), BITS("fast", 0x80) } },
	{ " lrz-spike-ball-launcher ", { BITS("speed", 0xFF) } },
	{ " lrz-chained-platforms ",
	  { IF_CLEAR("corner", 0x0F), IF_CLEAR("route", 0x70), IF_SET("layout", 0x7F),
	    BITS("makes_platforms", 0x80) } },
	{ " lrz-collapsing-bridge ", { BITS("delay", 0x0F) } },
	{ " lrz-rock-crusher ", { BITS("on_knuckles_route", 0x02) } },
	{ " lrz-dash-elevator ", { BITS("range", 0x7F), BITS("starts_off_end", 0x80) } },
	{ " lrz-shooting-trigger ", { BITS("switch", 0x0F), BITS("interval", 0xF0) } },
	{ " lrz-lava-fall ", { BITS("duration", 0xFF) } },
	{ " lrz-spike-ball ", { BITS("release_angle", 0xFF) } },
	{ " lrz3-platform ", { BITS("behaviour", 0xFF) } },
	{ " hpz-super-emerald ", { BITS("number", 0xFF) } },
	{ " ssz-hpz-teleporter ",
	  { IF_CLEAR("range", 0x7F), IF_SET("range_after_boss", 0x3F), IF_SET("second_boss", 0x40),
	    BITS("rises_after_boss", 0x80) } },
	{ " egg-robo ", { SPACED_WORDS("role", 0x0F, robo_roles, 0, 2), BITS("number", 0xF0) } },
	{ " ssz-swinging-carrier ", { BITS("links", 0x03), BITS("circles", 0x80) } },
	{ " ssz-collapsing-bridge ssz-collapsing-bridge-diagonal ", { BITS("never_collapses", 0x80) } },
	{ " ssz-rotating-platform ", { BITS("large", 0x01) } },
	{ " dez-retracting-spring ", { BITS("yellow", 0x02) } },
	{ " dez-conveyor-pad ", { BITS("range", 0x7F), BITS("rises", 0x80) } },
	{ " dez-conveyor-belt ", { BITS("width", 0x7F) } },
	{ " dez-gravity-tube ", { BITS("length", 0x3F), BITS("wide", 0x40), BITS("vertical", 0x80) } },
	{ " dez-gravity-hub ",
	  { BITS("exit_up", 0x01), BITS("exit_down", 0x02), BITS("exit_left", 0x04),
	    BITS("exit_right", 0x08) } },
	{ " dez-staircase ",
	  { BITS("automatic", 0x01), BITS("struck_from_below", 0x02), BITS("rises", 0x04) } },
	{ " dez-teleporter ", { BITS("range", 0x7F), BITS("ends_on_ceiling", 0x80) } },
	{ " dez-tunnel-launcher ", { BITS("route", 0x1F) } },
	{ " dez-lift-pad ", { BITS("links", 0x0F), BITS("reversed", 0x10), BITS("starts_upright", 0x20) } },
	{ " dez-bumper-wall ", { BITS("unseen_height", 0x7F), BITS("guards_puzzle", 0x80) } },
	{ " ddz-asteroid ", { BITS("scroll_rate", 0x0F), BITS("size", 0xF0) } },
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

const char *classic_property_word(const struct classic_property *property, int value)
{
	for (int i = 0; property->words && property->words[i]; i++)
		if (value == property->first_word + i * property->word_step)
			return property->words[i];
	return NULL;
}
