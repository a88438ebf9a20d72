#include "classic/sprites/index.h"

#include <string.h>

#include "classic/sprites/cast.h"

void index_object_name(char name[SPRITE_NAME_SIZE], const struct sprite_source *from, size_t act,
                       unsigned kind)
{
	const char *words = cast_name_of(from, from->game->acts[act].place, kind);
	snprintf(name, SPRITE_NAME_SIZE, "%02x-%.48s", kind & 0xFF, words ? words : "object");
}

struct index_sheet *index_sheet_for(struct sprite_index *index, const char *object,
                                    const struct sprite *sprite, const struct sprite_survey *survey)
{
	unsigned version = 1;
	for (size_t i = 0; i < index->sheets; i++) {
		if (index->sheet[i].crc == survey->crc)
			return &index->sheet[i];
		version += strcmp(index->sheet[i].object, object) == 0;
	}
	if (index->sheets == INDEX_MAX_SHEETS)
		return NULL;
	struct index_sheet *sheet = &index->sheet[index->sheets++];
	snprintf(sheet->object, sizeof sheet->object, "%s", object);
	sheet->crc = survey->crc;
	sheet->frames = sprite->frames;
	memcpy(sheet->incomplete, survey->incomplete, sizeof sheet->incomplete);
	/* A letter keeps a later sheet's name apart from the first one's previews, which end in numbers. */
	if (version > 1)
		snprintf(sheet->name, sizeof sheet->name, "%.51s-v%u", object, version);
	else
		snprintf(sheet->name, sizeof sheet->name, "%s", object);
	return sheet;
}

void index_add_row(struct sprite_index *index, struct index_row row)
{
	for (struct index_row *old = index->row; old < index->row + index->rows; old++) {
		if (old->kind == row.kind && old->mappings == row.mappings && old->art == row.art &&
		    old->sheet == row.sheet && old->table == row.table) {
			old->acts |= row.acts;
			return;
		}
	}
	if (index->rows < INDEX_MAX_ROWS)
		index->row[index->rows++] = row;
}

static void write_note(FILE *stream, const struct index_row *row)
{
	if (row->is_marker) {
		fputs("never drawn in play", stream);
		return;
	}
	if (!row->sheet) {
		fputs(row->mappings ? "tiles not found" : "no mappings found", stream);
		return;
	}
	bool any = false;
	for (size_t i = 0; i < row->sheet->frames; i++) {
		if (row->sheet->incomplete[i])
			fprintf(stream, "%s %zu", any ? "" : "tiles missing in frames", i);
		any |= row->sheet->incomplete[i];
	}
	if (!any)
		fputc('-', stream);
}

static void write_row(FILE *stream, const struct index_row *row, const struct sprite_source *from)
{
	char object[SPRITE_NAME_SIZE];
	size_t first = 0;
	while (!(row->acts >> first & 1))
		first++;
	index_object_name(object, from, first, row->kind);
	fprintf(stream, "%s\t%s\t", object, row->sheet ? row->sheet->name : "-");
	if (row->mappings)
		fprintf(stream, "0x%06X\t%04x\t", (unsigned)row->mappings, row->art);
	else
		fputs("-\t-\t", stream);
	for (size_t act = first; act < from->game->act_count; act++)
		if (row->acts >> act & 1)
			fprintf(stream, "%s%s", act == first ? "" : " ", from->game->acts[act].name);
	fputc('\t', stream);
	write_note(stream, row);
	fputc('\n', stream);
}

void index_write(struct output *out, const struct sprite_index *index, const struct sprite_source *from)
{
	FILE *stream = output_open(out);
	if (!stream)
		return;
	fputs("object\tsheet\tmappings\tart\tacts\tnote\n", stream);
	for (unsigned kind = 0; kind < OBJECT_KINDS; kind++)
		for (const struct index_row *row = index->row; row < index->row + index->rows; row++)
			if (row->kind == kind)
				write_row(stream, row, from);
	output_close(out);
}
