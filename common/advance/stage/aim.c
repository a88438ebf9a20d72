/* Aiming, by an angle that grows evenly with the slope in each eighth of a turn. */
#include <stdlib.h>

#include "advance/stage/aim.h"

enum { EIGHTH = ADV_TURN / 8 };
/* With no distance the original's angle is -1, whose sine it reads from the upper half of a pointer. */
enum { SINE_BEFORE_TABLE = 0x800 };

int adv_angle_of(int dx, int dy)
{
	if (dx == 0 && dy == 0)
		return -1;
	int across = abs(dx);
	int down = abs(dy);
	int turn = (int16_t)(min32(across, down) * EIGHTH) / max32(across, down);
	if (down >= across)
		turn = 2 * EIGHTH - turn;
	if (dx <= 0)
		turn = 4 * EIGHTH - turn;
	return (dy <= 0 ? -turn : turn) & (ADV_TURN - 1);
}

struct adv_aim adv_aim_toward(const struct game_data *d, int dx, int dy)
{
	int turn = adv_angle_of((int16_t)dx, (int16_t)dy);
	return (struct adv_aim){ adv_fine_cos(d, turn),
		                 turn < 0 ? SINE_BEFORE_TABLE : adv_fine_sin(d, turn) };
}

struct adv_aim adv_aim_at_leader(const struct game_state *g, const struct game_data *d, int x, int y)
{
	return adv_aim_toward(d, adv_player_px(&g->player[0]) - x, adv_player_py(&g->player[0]) - y);
}
