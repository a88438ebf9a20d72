#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/cli.h"
#include "base/endings.h"
#include "base/guard.h"
#include "base/outfile.h"
#include "base/paths.h"
#include "gba/codec/codec.h"
#include "io/filekind.h"
#include "io/romfile.h"
#include "md/codec/codec.h"

enum { MAX_DECODED = 16 << 20 };

static const char help[] =
	"Decompresses or compresses the data of Mega Drive and Game Boy Advance games.\n"
	"  -a offset  start here, in decimal or after 0x; a ROM may then be interleaved, zipped or patched\n"
	"  -c format  compress\n"
	"  -d format  decompress\n"
	"  -n length  read no more than this many bytes\n"
	"  -o out  write here, not to standard output\n"
	"  -q  do not report the bytes consumed and written\n"
	"Mega Drive formats: nemesis kosinski kosinski-moduled enigma saxman saxman-bare\n"
	"Game Boy Advance formats: lz77 rle huffman\n";

struct options {
	const struct codec *codec;
	const char *in, *out;
	bool compress, quiet, has_offset, has_length;
	size_t offset, length;
};

static const struct codec *codec_named(const char *name)
{
	static const struct codec *const lists[] = { md_codecs, gba_codecs };
	struct wordlist known = { "" };
	for (size_t i = 0; i < COUNT_OF(lists); i++) {
		for (const struct codec *codec = lists[i]; codec->name; codec++) {
			if (strcasecmp(name, codec->name) == 0)
				return codec;
			wordlist_add(&known, " ", codec->name);
		}
	}
	exit(cli_misuse("no format is named \"%s\"; there are %s", name, known.text));
}

static bool read_plain(struct rom *data, const char *path, struct error *err)
{
	FILE *file = infile_open(path, err);
	if (!file)
		return false;
	uint8_t *bytes = malloc(ROM_MAX_SIZE + 1);
	*data = (struct rom){ bytes, bytes ? fread(bytes, 1, ROM_MAX_SIZE + 1, file) : 0 };
	bool ok = (bytes && !ferror(file)) || error_from_errno(err);
	infile_close(file);
	if (ok && data->size > ROM_MAX_SIZE)
		return error_set(err, "larger than the limit of %u MiB", ROM_MAX_SIZE >> 20);
	return ok;
}

/* An offset counts in the image that the other tools see. A file that is no ROM stays as it is. */
static bool read_for_offset(struct rom *data, const char *path, struct error *err)
{
	struct stat status = { 0 };
	if (strcmp(path, "-") != 0 && stat(path, &status) != 0) /* it may name a member or a patch */
		return rom_open(data, path, err);
	if (!read_plain(data, path, err))
		return false;
	size_t head = data->size < FILE_HEAD_SIZE ? data->size : FILE_HEAD_SIZE;
	struct file_kind kind = file_kind_of((struct slice){ data->bytes, head }, data->size);
	if (kind.class == FILE_ARCHIVE && !S_ISREG(status.st_mode))
		return error_set(err, "this is %s; unpack it, or give its name", kind.name);
	if (kind.class == FILE_ARCHIVE) {
		rom_close(data);
		return rom_open(data, path, err);
	}
	return kind.class != FILE_ROM || !kind.console->straighten ||
	       kind.console->straighten((uint8_t *)data->bytes, &data->size, err);
}

static bool choose_part(const struct options *o, const struct rom *data, struct slice *part,
                        struct error *err)
{
	if (o->offset > data->size)
		return error_set(err, "offset 0x%06zX is past its end, at 0x%06zX", o->offset, data->size);
	*part = (struct slice){ data->bytes + o->offset, data->size - o->offset };
	if (o->has_length && o->length < part->len)
		part->len = o->length;
	return true;
}

static bool convert(const struct options *o, struct slice in, struct encoded *out, size_t *used,
                    struct error *err)
{
	struct decoded got = { .used = in.len };
	struct encoded made;
	if (o->compress) {
		if (!o->codec->encode(in, &made, err))
			return false;
		*out = made;
	} else {
		if (!codec_make_room(out, MAX_DECODED, err) ||
		    !o->codec->decode(in, out->bytes, MAX_DECODED, &got, err))
			return false;
		out->len = got.len;
	}
	*used = got.used;
	return true;
}

static int run(const struct options *o, struct rom *data, struct encoded *result)
{
	struct error err;
	struct slice part;
	size_t used;
	bool ok = o->has_offset ? read_for_offset(data, o->in, &err) : read_plain(data, o->in, &err);
	if (!ok || !choose_part(o, data, &part, &err))
		return cli_fail(input_name(o->in), &err);
	if (!convert(o, part, result, &used, &err)) {
		if (o->has_offset)
			error_prefix(&err, "%s at 0x%06zX", o->codec->name, o->offset);
		else
			error_prefix(&err, "%s", o->codec->name);
		return cli_fail(input_name(o->in), &err);
	}
	if (!outfile_save(o->out, result->bytes, result->len, &err))
		return cli_fail(output_name(o->out), &err);
	if (!o->quiet)
		cli_warn("consumed %zu bytes, wrote %zu", used, result->len);
	return CLI_OK;
}

int main(int argc, char *argv[])
{
	struct options o = { .in = "-", .out = "-" };
	static const cli_long_names names = { ['c'] = "compress", ['d'] = "decompress", ['o'] = "output" };
	cli_init("romcodec", "-d|-c format [-q] [-a offset] [-n length] [-o out] [in]", help);
	cli_name_options(names);
	for (int option; (option = cli_option(argc, argv, "a:c:d:n:o:q")) != -1;) {
		switch (option) {
		case 'a':
			o.offset = (size_t)cli_number(option, optarg, 0, ROM_MAX_SIZE);
			o.has_offset = true;
			break;
		case 'n':
			o.length = (size_t)cli_number(option, optarg, 0, ROM_MAX_SIZE);
			o.has_length = true;
			break;
		case 'o': o.out = optarg; break;
		case 'q': o.quiet = true; break;
		default:
			if (o.codec)
				return cli_misuse("takes one -d or -c; join two runs with a pipe");
			o.codec = codec_named(optarg);
			o.compress = option == 'c';
			break;
		}
	}
	if (!o.codec || argc - optind > 1)
		return cli_usage();
	if (optind < argc)
		o.in = argv[optind];
	ending_require('o', o.out, "", "bare bytes, as .bin");
	if (strcmp(o.out, "-") == 0 && isatty(STDOUT_FILENO))
		return cli_misuse("will not write binary data to a terminal; give -o, or a pipe");

	struct rom data = { 0 };
	struct encoded result = { 0 };
	int status = run(&o, &data, &result);
	free(result.bytes);
	rom_close(&data);
	return status;
}
