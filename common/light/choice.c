#include <strings.h>

#include "base/bytes.h"
#include "light/light.h"

static const char *const times[] = { LIGHT_TIME_NAMES }, *const weathers[] = { LIGHT_WEATHER_NAMES };
static const char *const no_flashes[] = { "no-flashes" };

static int place_of(const char *word, size_t length, const char *const *names, size_t count)
{
	for (size_t i = 0; i < count; i++)
		if (strlen(names[i]) == length && strncasecmp(word, names[i], length) == 0)
			return (int)i;
	return -1;
}

bool light_parse(struct light_choice *choice, const char *text, struct error *err)
{
	do {
		text += strspn(text, " ");
		size_t whole = strcspn(text, ","), length = whole;
		while (length && text[length - 1] == ' ')
			length--;
		int time = place_of(text, length, times, COUNT_OF(times));
		int weather = place_of(text, length, weathers, COUNT_OF(weathers));
		if (time >= 0)
			choice->time = (enum light_time)time;
		else if (weather >= 0)
			choice->weather = (enum light_weather)weather;
		else if (place_of(text, length, no_flashes, COUNT_OF(no_flashes)) >= 0)
			choice->no_flashes = true;
		else
			return error_set(
				err,
				"'%.*s' is not original, dawn, day, dusk, night, cycle, clear, rain, "
				"storm, snow, fog or no-flashes",
				(int)length, text);
		text += whole;
	} while (*text++);
	return true;
}
