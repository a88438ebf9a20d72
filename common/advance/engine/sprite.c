#include "advance/engine/sprite.h"

#include <stdlib.h>
#include <string.h>

#include "advance/engine/copies.h"
#include "gba/bios.h"

enum { DEFAULT_PRIORITY = 2, COLOURS = 256, BANK = 16 };

void adv_sprite_init_at(struct adv_sprite *s, unsigned tile, unsigned anim, unsigned variant, unsigned order)
{
	*s = (struct adv_sprite){
		.look = { .frame = ADV_NO_FRAME,
		          .tile = (uint16_t)tile,
		          .priority = DEFAULT_PRIORITY,
		          .order = (uint8_t)order },
		.speed = ADV_ANIM_SPEED,
	};
	adv_sprite_play(s, anim, variant);
}

void adv_sprite_init(struct game_state *g, struct adv_sprite *s, unsigned tiles, unsigned anim,
                     unsigned variant, unsigned order)
{
	adv_sprite_init_at(s, adv_tiles_alloc(g, tiles), anim, variant, order);
	s->owns_tiles = true;
}

void adv_sprite_release(struct game_state *g, struct adv_sprite *s)
{
	if (s->owns_tiles)
		adv_tiles_free(&g->video, s->look.tile);
	s->owns_tiles = false;
}

static void set_hitbox(struct adv_sprite *s, const struct adv_command *command)
{
	unsigned slot = command->as.hitbox.slot;
	if (slot >= ADV_HITBOX_COUNT)
		return;
	struct adv_hitbox box = { command->as.hitbox.left, command->as.hitbox.top, command->as.hitbox.right,
		                  command->as.hitbox.bottom };
	if (s->look.flags & ADV_FLIP_X)
		box = (struct adv_hitbox){ (int8_t)-box.right, box.top, (int8_t)-box.left, box.bottom };
	if (s->look.flags & ADV_FLIP_Y)
		box = (struct adv_hitbox){ box.left, (int8_t)-box.bottom, box.right, (int8_t)-box.top };
	s->hitbox[slot] = box;
	s->has_hitbox[slot] = box.left || box.top || box.right || box.bottom;
}

static void load_palette(struct game_state *g, const struct game_data *d, const struct adv_sprite *s,
                         const struct adv_command *command)
{
	int first = s->look.palette * BANK + command->as.palette.first;
	int count = min32(command->as.palette.count, COLOURS - first);
	const uint8_t *colours = d->rom.bytes + command->as.palette.at;
	if (!s->colours_scenery)
		adv_video_load_colours(&g->video, (unsigned)first, colours, (unsigned)max32(count, 0));
	else if (count > 0)
		memcpy(&g->video.bg_colours[first], colours, (size_t)count * sizeof *g->video.bg_colours);
}

/* The commands that neither wait nor jump. */
static void obey(struct game_state *g, const struct game_data *d, struct adv_sprite *s,
                 const struct adv_command *command)
{
	switch (command->op) {
	case ADV_OP_TILES:
		if (!s->keeps_tiles)
			adv_tiles_load(&g->video, s->look.tile, command->as.tiles.at,
			               command->as.tiles.count << command->as.tiles.deep);
		break;
	case ADV_OP_PALETTE:
		if (!s->keeps_palette)
			load_palette(g, d, s, command);
		break;
	case ADV_OP_SOUND: adv_sound(g, d, command->as.song); break;
	case ADV_OP_HITBOX: set_hitbox(s, command); break;
	case ADV_OP_MOVE:
		s->look.x = (int16_t)(s->look.x + command->as.move.x);
		s->look.y = (int16_t)(s->look.y + command->as.move.y);
		break;
	case ADV_OP_PRIORITY: s->look.priority = command->as.priority; break;
	case ADV_OP_ORDER: s->look.order = command->as.order; break;
	default: break;
	}
}

bool adv_sprite_run_script(struct game_state *g, const struct game_data *d, struct adv_sprite *s)
{
	if (s->playing_variant != s->variant || s->playing_anim != s->anim) {
		s->playing_anim = s->anim;
		s->playing_variant = s->variant;
		s->cursor = 0;
		s->wait = 0;
		s->ended = false;
	}
	const struct adv_script *script = adv_script_of(&d->sprites, s->anim, s->variant);
	for (;;) {
		const struct adv_command *command = &script->command[s->cursor++];
		if (__builtin_expect(command->op == ADV_OP_SHOW,
		                     1)) { /* the commonest, kept out of the table of jumps */
			s->wait = (int16_t)(s->wait + (uint16_t)command->as.show.delay * 256 - s->speed * 16);
			s->look.anim = s->anim;
			s->look.frame = (int16_t)command->as.show.frame;
			return true;
		}
		switch (command->op) {
		case ADV_OP_YIELD: return true;
		case ADV_OP_END:
			s->cursor--;
			s->ended = true;
			return false;
		case ADV_OP_JUMP: s->cursor = command->as.jump; break;
		case ADV_OP_SWITCH:
			/* The animation switched to runs now, and starts over next
			 * frame. */
			adv_sprite_play(s, command->as.to.anim, command->as.to.variant);
			script = adv_script_of(&d->sprites, s->anim, s->variant);
			s->cursor = 0;
			break;
		default: obey(g, d, s, command); break;
		}
	}
}

void adv_sprite_transform(struct game_state *g, const struct game_data *d, struct adv_sprite *s,
                          struct adv_pose_matrix pose)
{
	const struct adv_frame *frame = adv_frame_of(&d->sprites, s->look.anim, s->look.frame);
	if (!frame)
		return;
	int c = adv_cos(d, pose.turn);
	int n = adv_sin(d, pose.turn);

	/* The matrix takes the screen to the art, so it holds the inverse scales. */
	int16_t shrink_x = (int16_t)gba_div(Q8(256), pose.scale_x);
	int16_t shrink_y = (int16_t)gba_div(Q8(256), pose.scale_y);
	const int16_t matrix[] = { (int16_t)q8_mul(c, shrink_x), (int16_t)q8_mul(n, shrink_x),
		                   (int16_t)q8_mul(-n, shrink_y), (int16_t)q8_mul(c, shrink_y) };
	memcpy(g->video.matrix[s->look.matrix], matrix, sizeof matrix);
	g->video.matrices_set |= 1U << s->look.matrix;

	/* The console turns a sprite about its middle, so the anchor is turned by hand. */
	int half_width = frame->width / 2;
	int half_height = frame->height / 2;
	int dx = (pose.scale_x > 0 ? frame->anchor_x : frame->width - frame->anchor_x) - half_width;
	int dy = (pose.scale_y > 0 ? frame->anchor_y : frame->height - frame->anchor_y) - half_height;
	int across = abs(pose.scale_x);
	int down = abs(pose.scale_y);
	s->look.x = (int16_t)(s->look.x - half_width -
	                      q8_to_px(q8_mul(c, across) * dx + q8_mul(-n, across) * dy));
	s->look.y =
		(int16_t)(s->look.y - half_height - q8_to_px(q8_mul(n, down) * dx + q8_mul(c, down) * dy));
}
