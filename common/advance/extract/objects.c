/* A level's objects as a table. */
#include "advance/extract/extractor.h"

void extract_level_objects(struct extractor *x, unsigned number)
{
	struct output out;
	FILE *stream = output_file_name(&out, &x->files, "%s/objects.tsv", x->folder[number])
	                       ? output_open(&out)
	                       : NULL;
	if (!stream)
		return;
	fputs("act\tlist\tkind\tname\tx\ty\tdata0\tdata1\tdata2\tdata3\n", stream);
	for (enum adv_list which = 0; which < ADV_LIST_COUNT; which++) {
		const struct adv_entities *list = &x->level[number].list[which];
		for (const struct adv_entity *e = list->entity; e < list->entity + list->count; e++)
			fprintf(stream, "%s\t%s\t%u\t%s\t%d\t%d\t%d\t%d\t%d\t%d\n", adv_level_act(number),
			        adv_list_name(which), e->kind, adv_kind_name(which, e->kind), e->x, e->y,
			        adv_entity_value(e, 0), adv_entity_value(e, 1), adv_entity_value(e, 2),
			        adv_entity_value(e, 3));
	}
	output_close(&out);
}
