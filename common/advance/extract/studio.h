/* Pictures of objects as the game's own rules put them together: one is spawned alone in an act, stepped, and
 * drawn with nothing else. */
#ifndef ADVANCE_EXTRACT_STUDIO_H
#define ADVANCE_EXTRACT_STUDIO_H

#include "advance/extract/extractor.h"
#include "io/cutout.h"

struct studio;

/* The enemies' list has the bosses from this kind on. */
enum { STUDIO_FIRST_BOSS = 21 };

/* NULL if the ROM lacks what the rules need for that level. Release it with free(). A multiplayer level is
 * played as its zone's act. */
struct studio *studio_open(struct extractor *x, unsigned level);

/* The object as it first shows itself whole, with its place as the anchor; empty if it never does. */
struct cutout studio_portrait(struct studio *s, enum adv_list list, const struct adv_entity *entity);

/* An enemy or a boss that is not whole at first, at a later moment. The first pose is its portrait. It is
 * empty for the others. */
struct cutout studio_pose(struct studio *s, const struct adv_entity *enemy, unsigned pose);
enum { STUDIO_POSES = 2 };

/* Spawns an enemy, and has a player walk round it. Each call of the second gives its next frame, without what
 * it throws, and with its first sprite's position as the anchor. */
void studio_begin_film(struct studio *s, const struct adv_entity *enemy);
struct cutout studio_next_frame(struct studio *s);
enum { STUDIO_FILM_FRAMES = 800 };

/* The act as it stands once it has begun. */
const struct game_state *studio_act(const struct studio *s);

#endif
