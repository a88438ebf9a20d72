/* What the five bosses in Eggman's ship share. Each is a ship, a face and a flame, and three have a weapon.
 */
#ifndef SONIC1_BOSS_SHIP_H
#define SONIC1_BOSS_SHIP_H

#include "sonic1/engine/object.h"

/* An object's phase tells which part it is. */
enum s1_ship_part { PART_NEW, PART_SHIP, PART_FACE, PART_FLAME, PART_WEAPON };

/* A ship's own actions come before these. */
enum { SHIP_BURNS = 8, SHIP_RECOVERS, SHIP_ESCAPES };

enum s1_ship_anim {
	FACE_CALM = 1,
	FACE_LAUGH = 4,
	FACE_WINCE,
	FACE_PANIC,
	FLAME_OUT,
	FLAME_SMALL,
	FACE_BEATEN = 10,
	FLAME_LARGE
};

enum { S1_SHIP_HITBOX = HITBOX_BADNIK | 0xF, S1_BOSS_HITS = 8, S1_SHIP_FLASH_FRAMES = 32 };

/* Makes `o` the ship, and adds the other parts. There is no weapon if its depth is 0. */
void s1_ship_assemble(struct game_state *g, struct s1_object *o, uint8_t depth, uint8_t weapon_depth);

/* Moves its home by its speed. */
void s1_ship_fly(struct s1_object *o);
/* Puts it at its home, or bobbing about that. */
void s1_ship_settle(struct s1_object *o);
void s1_ship_bob(const struct game_data *d, struct s1_object *o);
/* Bobs by its speed instead. */
void s1_ship_set_swell(const struct game_data *d, struct s1_object *o);

/* Flashes after a hit. True, with the points given, if it is beaten. */
bool s1_ship_take_hits(struct game_state *g, struct s1_object *o, uint8_t flash_frames);
/* The same for a ship that stops and burns for so many frames once it is beaten. */
void s1_ship_fight(struct game_state *g, struct s1_object *o, uint8_t flash_frames, int burn_frames);
/* After the blasts it will sink for `sink_frames`. True when they are over. */
bool s1_ship_burn(struct game_state *g, struct s1_object *o, int sink_frames);
/* Sets its speed as it sinks, climbs until `climb_end`, and waits until `pause_end`. */
void s1_ship_recover(struct game_state *g, struct s1_object *o, int climb_end, int pause_end);
/* Widens the arena up to `right`. After that it deletes the ship once that is out of view, and gives false.
 */
bool s1_ship_open_arena(struct game_state *g, struct s1_object *o, int right);

/* The face for a fight in which nothing else is going on. */
enum s1_ship_anim s1_ship_mood(struct game_state *g, const struct s1_object *ship);
enum s1_ship_anim s1_ship_flame(const struct s1_object *ship);

/* Puts a part where the ship is. Once that flees out of view, it deletes the part and gives false. */
bool s1_ship_follow(struct game_state *g, struct s1_object *o);
/* The same for a part that goes only when the ship has gone. */
bool s1_ship_follow_while_there(struct game_state *g, struct s1_object *o);
void s1_ship_show(struct game_state *g, const struct game_data *d, struct s1_object *o);
void s1_ship_show_weapon(struct game_state *g, struct s1_object *o, uint8_t frame);

#endif
