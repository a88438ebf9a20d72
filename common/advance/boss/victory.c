/* After the capsule: a player walks to the nearer side of the screen and strikes a pose. The results wait for
 * the leader's to end. */
#include "advance/boss/boss.h"
#include "advance/screen/screens.h"

enum { WALKING, POSING };
enum { POSE_VICTORY = 29, MARGIN = 40, FOLLOWER_GAP = 8, HOLD_FRAMES = 61, LONGEST_POSE = 241 };

struct victory {
	uint8_t player;
	uint8_t posed_for, held_for;
};

extern const struct adv_kind adv_victory_kind;

void adv_victory_add(struct game_state *g, struct adv_player *p)
{
	adv_boss_hold(p);
	ADV_STATE(struct victory, adv_task_add(g, &adv_victory_kind, ADV_PRIORITY_OBJECT))->player = p->index;
}

static void walk(const struct game_state *g, struct adv_task *t, struct adv_player *p)
{
	int x = adv_player_px(p) - g->camera.x;
	int margin = MARGIN + p->index * FOLLOWER_GAP;
	p->flags |= ADV_NO_CONTROL;
	p->held = x > GBA_WIDTH / 2 ? BUTTON_RIGHT : BUTTON_LEFT;
	if (x >= margin && x <= GBA_WIDTH - margin)
		return;
	adv_boss_hold(p);
	p->vx = 0;
	p->flags |= ADV_FACES_LEFT | ADV_POSED;
	p->pose = POSE_VICTORY;
	t->phase = POSING;
}

/* Not every character's pose has an end. */
static bool has_posed_enough(struct victory *victory, const struct adv_player *p)
{
	if (p->body.ended && victory->held_for++ == HOLD_FRAMES)
		return true;
	return victory->held_for == 0 && victory->posed_for++ == LONGEST_POSE;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct victory *victory = ADV_STATE(struct victory, t);
	struct adv_player *p = &g->player[victory->player];
	if (t->phase == WALKING) {
		walk(g, t, p);
		return;
	}
	if (!(p->flags & ADV_IN_AIR))
		p->pose = POSE_VICTORY;
	if (p->index == 0 && has_posed_enough(victory, p)) {
		adv_results_create(g, d, g->stage.rings, g->stage.clock);
		adv_task_remove(g, t);
	}
}

const struct adv_kind adv_victory_kind = { .name = "victory", .step = step, .heap_size = 8 };
