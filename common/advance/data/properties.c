#include "advance/data/properties.h"

#include <stdio.h>
#include <string.h>

#include "advance/data/names.h"

/* Lengths are in steps of 8 pixels. A flag's name ends in a question mark here, and a former name follows a
 * slash. */
static const struct {
	const char *kinds; /* each between spaces */
	const char *names[4];
} rows[] = {
	{ " to-front-layer to-back-layer rail-start rail-end waterfall half-pipe-start half-pipe-end kiki "
	  "buzzer"
	  " rhinotank senbon tentou hanabii slot pierrot leon mirror oct kuraa pen ",
	  { "left", "top", "width", "height" } },
	{ " corkscrew-base corkscrew-boost corkscrew-exit corkscrew-entrance hang-bar rope water-bridge "
	  "yukimaru ",
	  { "left", "top", "width", "height" } },
	{ " wall-yukimaru ", { "side/left", "top", "width", "height" } },
	{ " bush ", { NULL, NULL, "width", "height" } },
	{ " crane ", { NULL, NULL, "width" } },
	{ " long-platform ", { NULL, NULL, NULL, "height" } },
	{ " ramp gate ", { "mirrored?", NULL, "width", "height" } },
	{ " lava ", { "kills?", NULL, "width", "height" } },
	{ " gravity-switch ", { "setting_if_tall", "setting_if_wide", "width", "height" } },
	{ " gamigami kerokero ", { "left", "top", "width", "on_back_layer?" } },
	{ " wamu ", { "left", "top", "width", "speed" } },
	{ " platform square-platform moving-spring iron-ball spiked-barrel sliding-bumper ",
	  { "phase_x", "phase_y", "reach_x", "reach_y" } },
	{ " spiked-platform ", { "spikes_below?", NULL, "reach_x", "reach_y" } },
	{ " ferris-wheel circling-bumper ", { "start", "speed", "reach_x", "reach_y" } },
	{ " spring-up spring-down spring-left spring-right steep-spring-left steep-spring-right "
	  "small-spring-left"
	  " small-spring-right ",
	  { "strength", "own_speed" } },
	{ " hidden-spring ", { "plain_pose?", "speed" } },
	{ " checkpoint ", { "number" } },
	{ " goal ", { "shown?", "in_single_player?/for_races" } },
	{ " booster flag ", { NULL, "mirrored?" } },
	{ " crumbling-platform breakable-wall flat-panel ", { "mirrored?" } },
	{ " slide ", { "mirrored?", "task_order" } },
	{ " hide-player ", { "hides?", NULL, "width", "task_order" } },
	{ " updraft ", { "silent?", NULL, "width", "height" } },
	{ " moving-floor wall-bumper ", { "direction", NULL, "width", "height" } },
	{ " skating-stone ", { "landings", "reversed?" } },
	{ " rolling-boulders ", { "landings" } },
	{ " hexagon-bumper ", { "phase_x", NULL, "reach_x" } },
	{ " flipper wide-bumper tall-bumper ", { "unflipped?" } },
	{ " big-bumper ", { "unmirrored?", "upright?" } },
	{ " upright-panel ", { "mirrored?" } },
	{ " air-corner conveyor zip-line torch marker-97 ", { "variant" } },
	{ " mole ", { NULL, "appears?" } },
	{ " track marble-turn ", { "move_x", "move_y", "frames", "leg" } },
	{ " marble-pipe ", { "depth", "leg", "longest_time" } },
	{ " marble-entrance ", { "frames", "drift", "depth", "leg" } },
	{ " marble-exit ", { NULL, "task_order", "mouth_on_left?" } },
	{ " small-flipper ", { "frames", "leg", "mirrored?" } },
	{ " marker-107 ", { "layout" } },
	{ " letter ", { "letter", "pace", "delay" } },
	{ " mystery-box ", { "group" } },
	{ " balloon ", { "colour" } },
	{ " swinging-hook ", { "half_a_swing_ahead?" } },
	{ " wheel ", { "start", NULL, "reach" } },
	{ " teleporter ", { "to_x_256", "to_y_256", "to_x", "to_y" } },
	{ " pipe-entrance ", { NULL, NULL, "facing", "leg" } },
	{ " pipe-exit ", { NULL, "speed", "facing", "leg" } },
};

struct adv_property adv_property_of(enum adv_list list, unsigned kind, unsigned byte)
{
	struct adv_property property = { 0 };
	char word[64];
	snprintf(word, sizeof word, " %s ", adv_kind_name(list, kind));
	for (size_t i = 0; i < COUNT_OF(rows); i++) {
		const char *name = rows[i].names[byte];
		if (!name || !strstr(rows[i].kinds, word))
			continue;
		snprintf(property.name, sizeof property.name, "%.*s", (int)strcspn(name, "?/"), name);
		property.former = strchr(name, '/') ? strchr(name, '/') + 1 : NULL;
		property.is_flag = strchr(name, '?');
	}
	return property;
}

struct adv_property adv_raw_property(unsigned byte)
{
	return (struct adv_property){ .name = { 'd', 'a', 't', 'a', (char)('0' + byte) } };
}
