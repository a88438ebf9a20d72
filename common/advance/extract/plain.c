/* The small tables, as numbers. */
#include "advance/data/origin.h"
#include "advance/extract/extractor.h"

static void write_numbers(struct output *out, const struct table_plain *plain, struct slice table)
{
	const uint8_t *bytes = table.bytes;
	FILE *stream = output_open(out);
	if (!stream)
		return;
	fprintf(stream, "# See onsoku-map(5).\n%s\n", plain->width == 1 ? "bytes" : "halfwords");
	size_t count = table.len / plain->width;
	for (size_t i = 0; i < count; i++)
		fprintf(stream, "%d%c", plain->width == 1 ? bytes[i] : (int16_t)le16(bytes + 2 * i),
		        (i + 1) % plain->columns && i + 1 < count ? '\t' : '\n');
	output_close(out);
}

static void write_origin(struct extractor *x)
{
	struct adv_origin origin = adv_origin_of(x->rom);
	struct output out;
	FILE *stream = origin.code[0] && output_file_name(&out, &x->files, ADV_ORIGIN_FILE)
	                       ? output_open(&out)
	                       : NULL;
	if (!stream)
		return;
	fprintf(stream, "# The release that these tables came from; see onsoku-folder(5).\n%s\n",
	        origin.code);
	output_close(&out);
}

void extract_plain_tables(struct extractor *x)
{
	write_origin(x);
	for (enum adv_table_id id = 0; id < ADV_TABLE_COUNT; id++) {
		const struct table_row *row = adv_table_row(id);
		struct slice table;
		struct output out;
		struct error err;
		if (!row->plain.width || !x->tables->row[id].how)
			continue;
		if (!adv_table_bytes(x->tables, x->rom, id, row->entry_size * row->count, &table, &err))
			extraction_damaged(&x->files, &err);
		else if (output_file_name(&out, &x->files, "tables/%s.txt", adv_table_name(id)))
			write_numbers(&out, &row->plain, table);
	}
}
