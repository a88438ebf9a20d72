#include "sonic1/effect/debris.h"

void s1_shatter(struct game_state *g, const struct game_data *d, struct s1_object *o, enum s1_asset speeds,
                int first_speed, int count)
{
	enum { SPEED_BYTES = 4 };
	struct s1_look look = s1_look_of(o);
	for (int i = 0; i < count; i++) {
		struct s1_object *piece = i ? s1_spawn(g, o->kind, o->x, o->y) : o;
		if (!piece)
			break;
		s1_set_look(piece, &look, o->render | RENDER_ONE_PIECE);
		piece->phase = S1_SHARD;
		piece->frame = o->frame;
		piece->piece = (uint8_t)i;
		piece->vx = s1_word(d, speeds, (first_speed + i) * SPEED_BYTES);
		piece->vy = s1_word(d, speeds, (first_speed + i) * SPEED_BYTES + 2);
		/* QUIRK(light-pieces): one whose turn has passed is moved here. In place of its gravity it
		 * gets the fraction of its x, which the game's own speeds leave at 0. */
		if (piece < o) {
			classic_move(&piece->body);
			piece->vy = (int16_t)(piece->vy + piece->x_fraction * 256);
			s1_show(g, piece);
		}
	}
	s1_play_effect(g, SOUND_SMASH);
}

void s1_fly_as_shard(struct game_state *g, struct s1_object *o, int gravity)
{
	classic_fall(&o->body, gravity);
	s1_show(g, o); /* QUIRK(pieces-twice): its kind shows it again, so it takes two sprites. */
	if (!s1_seen(o))
		s1_delete(o);
}

void s1_quarter(struct game_state *g, struct s1_object *o, const int16_t speeds[4][2])
{
	enum { SIDE = 16 };
	o->phase++;
	o->half_width = o->y_radius = SIDE / 2;
	o->x -= SIDE / 2;
	o->y -= SIDE / 2;
	for (int i = 0; i < 4; i++) {
		struct s1_object *piece = i ? s1_spawn_copy(g, o) : o;
		if (!piece)
			break;
		piece->x += i % 2 * SIDE;
		piece->y += i / 2 * SIDE;
		piece->frame = (uint8_t)(i + 1);
		s1_set_speed(piece, speeds[i][0], speeds[i][1]);
	}
	s1_play_effect(g, SOUND_SMASH);
}

void s1_fall_as_quarter(struct game_state *g, struct s1_object *o)
{
	classic_fall(&o->body, CLASSIC_GRAVITY);
	s1_show_while_seen(g, o);
}
