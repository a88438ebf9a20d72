/* Relights a game's picture for a time of day and adds weather. The result depends only on the picture, the
 * state and the frame's number. See docs/light.md. */
#ifndef LIGHT_LIGHT_H
#define LIGHT_LIGHT_H

#include "game/picture.h"

#define LIGHT_TIME_NAMES "original", "dawn", "day", "dusk", "night", "cycle"
enum light_time { LIGHT_ORIGINAL, LIGHT_DAWN, LIGHT_DAY, LIGHT_DUSK, LIGHT_NIGHT, LIGHT_CYCLE };

#define LIGHT_WEATHER_NAMES "clear", "rain", "storm", "snow", "fog"
enum light_weather { LIGHT_CLEAR, LIGHT_RAIN, LIGHT_STORM, LIGHT_SNOW, LIGHT_FOG };

/* All zeros leave the picture as it is. Weather at the original time has the light of day. */
struct light_choice {
	enum light_time time;
	enum light_weather weather;
	bool no_flashes; /* a storm has no lightning */
};

static inline bool light_is_on(struct light_choice choice)
{
	return choice.time != LIGHT_ORIGINAL || choice.weather != LIGHT_CLEAR;
}

/* Reads words between commas, such as "night,storm,no-flashes", over what `choice` holds. */
bool light_parse(struct light_choice *choice, const char *text, struct error *err);

/* Working memory for the views of one game. NULL when memory runs out. */
struct light *light_new(const struct game_drawing *drawing);
void light_free(struct light *light); /* or NULL */

/* Draws as the game does, and lights the picture if it is of an act. */
struct game_picture *light_draw(struct light *light, struct game_view *view, const struct game_state *state,
                                struct light_choice choice, uint32_t frame);

#endif
