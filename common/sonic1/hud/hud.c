/* The score, the clock, rings and lives: the original's HUD and HUD_Update. */
#include "sonic1/hud/hud.h"

#include "sonic1/engine/art.h"
#include "sonic1/player/player.h"

/* A digit is two tiles, one above the other. */
enum { GLYPH_COLON = 10, GLYPH_E = 11, BLANK = -1, GLYPHS = 12 };
enum {
	AT_E = TILES_HUD + 0x18,
	AT_SCORE = AT_E + 2,
	AT_MINUTES = AT_E + 0x10,
	AT_COLON = AT_MINUTES + 2,
	AT_SECONDS = AT_COLON + 2,
	AT_RINGS = AT_SECONDS + 4,
	AT_LIVES = TILES_LIVES + 9
};
enum { LAST_MINUTE = 9 };
enum zeros { ZEROS_SHOWN, ZEROS_BLANKED, ZEROS_SKIPPED };

static void put_glyph(struct game_state *g, const struct game_data *d, unsigned slot, int glyph)
{
	bool shown = glyph != BLANK && glyph < GLYPHS && d->tile[ART_DIGITS];
	for (int half = 0; half < 2; half++)
		g->video.tiles[slot + half] = shown ? (uint16_t)(d->tile[ART_DIGITS] + glyph * 2 + half) : 0;
}

static void put_number(struct game_state *g, const struct game_data *d, unsigned slot, unsigned number,
                       unsigned first_unit, enum zeros leading)
{
	for (unsigned unit = first_unit; unit; unit /= 10, slot += 2) {
		if (number >= unit || leading == ZEROS_SHOWN)
			put_glyph(g, d, slot, (int)(unit == first_unit ? number / unit : number / unit % 10));
		else if (leading == ZEROS_BLANKED)
			put_glyph(g, d, slot, BLANK);
	}
}

static void put_lives(struct game_state *g, const struct game_data *d)
{
	unsigned first = d->tile[ART_SMALL_DIGITS];
	g->video.tiles[AT_LIVES] = first && g->lives >= 10 ? (uint16_t)(first + g->lives / 10 % 10) : 0;
	g->video.tiles[AT_LIVES + 2] = first ? (uint16_t)(first + g->lives % 10) : 0;
}

static void put_no_rings(struct game_state *g, const struct game_data *d)
{
	put_number(g, d, AT_RINGS, 0, 100, ZEROS_BLANKED);
	put_glyph(g, d, AT_RINGS + 4, 0);
}

static void put_clock(struct game_state *g, const struct game_data *d, struct s1_clock clock)
{
	put_number(g, d, AT_MINUTES, clock.minutes, 1, ZEROS_SHOWN);
	put_number(g, d, AT_SECONDS, clock.seconds, 10, ZEROS_SHOWN);
}

void s1_reset_hud(struct game_state *g, const struct game_data *d)
{
	put_lives(g, d);
	put_glyph(g, d, AT_E, GLYPH_E);
	put_number(g, d, AT_SCORE, 0, 100000, ZEROS_BLANKED);
	put_glyph(g, d, AT_MINUTES - 2, 0); /* the score's last digit */
	put_clock(g, d, (struct s1_clock){ 0 });
	put_glyph(g, d, AT_COLON, GLYPH_COLON);
	put_no_rings(g, d);
}

void s1_show_seconds(struct game_state *g, const struct game_data *d, unsigned seconds)
{
	put_number(g, d, TILES_SECONDS, seconds, 10, ZEROS_SHOWN);
}

/* False when the time is over. */
static bool tick(struct game_state *g, const struct game_data *d)
{
	struct s1_clock *clock = &g->clock;
	if (clock->minutes == LAST_MINUTE && clock->seconds == 59 && clock->frames == 59)
		return false;
	if (++clock->frames < 60)
		return true;
	clock->frames = 0;
	if (++clock->seconds >= 60) {
		clock->seconds = 0;
		clock->minutes += clock->minutes < LAST_MINUTE;
	}
	put_clock(g, d, *clock);
	return true;
}

void s1_update_hud(struct game_state *g, const struct game_data *d)
{
	if (g->hud_changes & HUD_SCORE)
		put_number(g, d, AT_SCORE, g->score, 100000, ZEROS_SKIPPED);
	if (g->hud_changes & HUD_NO_RINGS)
		put_no_rings(g, d);
	if (g->hud_changes & HUD_RINGS)
		put_number(g, d, AT_RINGS, g->rings, 100, ZEROS_SKIPPED);
	g->hud_changes &= HUD_LIVES;

	if (g->clock_runs && !g->paused && !tick(g, d)) {
		g->clock_runs = false;
		g->time_over = true;
		s1_sonic_kill(g, NULL);
		return;
	}
	if (g->hud_changes)
		put_lives(g, d);
	g->hud_changes = 0;
	if (g->stage.bonuses_changed) {
		g->stage.bonuses_changed = false;
		put_number(g, d, TILES_BONUSES, g->stage.time_bonus, 1000, ZEROS_BLANKED);
		put_number(g, d, TILES_BONUSES + 8, g->stage.ring_bonus, 1000, ZEROS_BLANKED);
	}
}

void s1_run_hud(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { RED_RINGS = 1, RED_TIME = 2 };
	(void)d;
	if (!o->phase) {
		o->phase++;
		o->x = S1_SCREEN_ORIGIN + 16;
		o->y = S1_SCREEN_ORIGIN + 136;
		s1_set_look(o, &(struct s1_look){ SPRITES_HUD, TILES_HUD, 0, 0 }, 0);
	}
	/* QUIRK(time-warning): the clock flashes in its last minute only while he has no rings. */
	o->frame = 0;
	if (!g->rings && !(g->act_frames & 8))
		o->frame = g->clock.minutes == LAST_MINUTE ? RED_RINGS | RED_TIME : RED_RINGS;
	s1_show(g, o);
}
