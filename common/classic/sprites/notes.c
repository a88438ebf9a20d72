/* What the tracer keeps of the things that a path does. */
#include "classic/sprites/tracer.h"

static bool in_rom(const struct tracer *t, struct known address)
{
	enum { HEADER_END = 0x200 };
	return known_whole(address) && address.value >= HEADER_END && address.value < t->memory.rom->size;
}

struct look *tracer_find_look(struct tracer *t, const struct slot *slot)
{
	for (struct look *look = t->found->look; look < t->found->look + t->found->looks; look++)
		if (look->mappings == slot->field[SLOT_MAPPINGS].value &&
		    look->art == slot->field[SLOT_ART].value)
			return look;
	return NULL;
}

static struct look *note_look(struct tracer *t, const struct slot *slot)
{
	struct trace *found = t->found;
	if (!slot_has_look(slot) || !in_rom(t, slot->field[SLOT_MAPPINGS]))
		return NULL;
	struct look *look = tracer_find_look(t, slot);
	if (look || found->looks == TRACE_MAX_LOOKS)
		return look;
	found->look[found->looks] = (struct look){ .mappings = slot->field[SLOT_MAPPINGS].value,
		                                   .art = (uint16_t)slot->field[SLOT_ART].value,
		                                   .loaded = t->path.loaded };
	return &found->look[found->looks++];
}

void tracer_note_script(struct tracer *t, enum script_form form, struct known at)
{
	struct look *look = note_look(t, &t->path.own);
	if (!look)
		return;
	look->players |= 1U << form;
	if (!in_rom(t, at) || look->scripts == TRACE_MAX_SCRIPTS)
		return;
	for (size_t i = 0; i < look->scripts; i++) {
		if (look->script[i].at != at.value)
			continue;
		if (look->script[i].form == SCRIPT_UNSURE)
			look->script[i].form = form;
		return;
	}
	look->script[look->scripts++] = (struct script_lead){ form, at.value };
}

static void note_load(struct tracer *t, struct art_load load)
{
	struct trace *found = t->found;
	size_t i = 0;
	while (i < found->loads && (found->load[i].at != load.at || found->load[i].tile != load.tile))
		i++;
	if (i == TRACE_MAX_LOADS)
		return;
	if (i == found->loads)
		found->load[found->loads++] = load;
	t->path.loaded.art |= 1U << i;
}

static void note_child(struct tracer *t, const struct slot *slot)
{
	struct trace *found = t->found;
	struct known subtype = slot->field[SLOT_SUBTYPE];
	struct trace_object child = { slot->field[SLOT_KIND].value,
		                      known_whole(subtype) ? (int)subtype.value : TRACE_ANY_SUBTYPE };
	if (!child.id || (child.id == t->id && child.subtype <= 0))
		return;
	for (size_t i = 0; i < found->children; i++)
		if (found->child[i].id == child.id && found->child[i].subtype == child.subtype)
			return;
	if (found->children < TRACE_MAX_CHILDREN)
		found->child[found->children++] = child;
}

void tracer_add_entry(struct tracer *t, struct known code, const struct slot *slot)
{
	struct path probe = { .cpu.pc = ~code.value, .own = *slot };
	probe.own.field[SLOT_KIND] = (struct known){ 0 };
	if (in_rom(t, code) && t->entries < MAX_ENTRIES && tracer_first_visit(t, &probe))
		t->entry[t->entries++] = (struct entry){ code.value, probe.own, t->path.loaded };
}

void tracer_close_slot(struct tracer *t, const struct slot *slot)
{
	struct known kind = slot->field[SLOT_KIND];
	if (t->generation == CLASSIC_SONIC3)
		tracer_add_entry(t, kind, slot);
	else if (known_whole(kind))
		note_child(t, slot);
	struct look *look = note_look(t, slot);
	if (look && !look->depth)
		look->depth = slot->depth;
	bool fresh = slot != &t->path.own || !t->path.running;
	/* A part of Sonic 3's starts with its maker's look, and picks its frame when its own code runs. */
	if (t->generation == CLASSIC_SONIC3 && slot != &t->path.own && in_rom(t, kind))
		fresh = false;
	if (look)
		look->frames |= slot->frames || !fresh ? slot->frames : 1;
}

static void note_dynamic_tiles(struct tracer *t, struct known tiles, enum cue_form form)
{
	struct look *look = t->path.cues && in_rom(t, tiles) ? note_look(t, &t->path.own) : NULL;
	if (!look || look->dynamic.cues)
		return;
	look->dynamic = (struct dynamic_cues){ .cues = t->path.cues, .tiles = tiles.value, .form = form };
	/* In Sonic 3, d4 says where they go. A cannon's barrel lies past the tiles of its base. */
	struct known place = t->path.cpu.reg[4];
	if (t->generation == CLASSIC_SONIC3 && (uint16_t)place.mask == UINT16_MAX)
		look->dynamic.skipped = ((uint16_t)place.value / MD_TILE_BYTES - look->art) & MD_CELL_TILE;
}

void tracer_notice_subroutine(struct tracer *t, const uint8_t *code)
{
	struct path *p = &t->path;
	struct known a1 = p->cpu.reg[PARTIAL_A1];
	struct known a2 = p->cpu.reg[PARTIAL_A2];
	uint16_t tile = (uint16_t)p->cpu.reg[2].value / MD_TILE_BYTES;
	switch (be32(code)) {
	case 0xD2F10000: /* adda.w (a1,d0.w),a1 picks a script */
		if (be16(code + 4) == 0x1151)
			tracer_note_script(t, SCRIPT_TABLE, a1);
		break;
	case 0x72001231: /* moveq #0,d1; move.b n(a1,d0.w),d1 reads a lone script */
		if (be16(code + 4) <= 1)
			tracer_note_script(t, be16(code + 4) ? SCRIPT_LONE : SCRIPT_PAIRS, a1);
		break;
	case 0x52001231: /* addq.b #1,d0; move.b 2(a1,d0.w),d1 reads one that hastens */
		if (t->generation == CLASSIC_SONIC3 && be16(code + 4) == 2)
			tracer_note_script(t, SCRIPT_HASTENING, a1);
		break;
	case 0xD4F20000: /* adda.w (a2,d0.w),a2 picks a frame's dynamic load cue */
		p->cues = in_rom(t, a2) ? a2.value : 0;
		break;
	case 0x45F8F680: /* lea of the queue of Nemesis art */
		if (in_rom(t, a1))
			note_load(t, (struct art_load){ .form = LOAD_CUE, .at = a1.value });
		break;
	case 0x45F8FF64: /* lea of the queue of Kosinski modules */
		if (in_rom(t, a1) && tile)
			note_load(t, (struct art_load){ .form = LOAD_MODULES, .at = a1.value, .tile = tile });
		break;
	case 0x2278FBFC: /* movea.l of the free place in Sonic 3's queue of transfers */
		if (!p->cues && in_rom(t, p->cpu.reg[1]) && tile)
			note_load(t,
			          (struct art_load){ LOAD_PLAIN, p->cpu.reg[1].value, tile,
			                             (uint16_t)p->cpu.reg[3].value / (MD_TILE_BYTES / 2) });
		break;
	case 0xED490681: /* lsl.w #6,d1; addi.l #tiles,d1 picks a digit */
		if (in_rom(t, known_as(be32(code + 4))))
			t->found->digits = be32(code + 4);
		break;
	case 0x215F0034: /* move.l (sp)+,callback(a0): the caller goes on once it is on screen */
		if (p->depth)
			tracer_add_entry(t, known_as(p->back[--p->depth]), &p->own);
		break;
	default: break;
	}
	switch (be16(code)) { /* the tiles' address is added to d1: a number, d6, a3 or a field */
	case 0xD2A8: note_dynamic_tiles(t, p->shield_tiles, CUES_PLAYER); break;
	case 0x0681:
		note_dynamic_tiles(t, known_as(be32(code + 2)), CUES_PLAYER);
		/* With no cue, d1 picks one of several runs of tiles: take the first. */
		if (t->generation == CLASSIC_SONIC3 && !p->cues && !known_whole(p->cpu.reg[1]) &&
		    in_rom(t, known_as(be32(code + 2))))
			p->cpu.reg[1] = known_as(0);
		break;
	case 0xD286: note_dynamic_tiles(t, p->cpu.reg[6], CUES_PLAYER); break;
	case 0xD28B: note_dynamic_tiles(t, p->cpu.reg[PARTIAL_A3], CUES_OBJECT); break;
	default: break;
	}
}
