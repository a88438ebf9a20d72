#include "nds/console.h"

#include "nds/rom/files.h"
#include "nds/sound/music.h"

enum { CODE_AT = 0x0C, LOGO_AT = 0xC0, LOGO_SUM_AT = 0x15C, HEADER_SUM_AT = 0x15E };
enum { LOGO_START = 0x51AEFF24, LOGO_SUM = 0xCF56, TITLE_LENGTH = 12, CODE_LENGTH = 4 };

/* The signs are the logo, the logo's checksum, which never varies, and a right checksum of the header. */
static enum rom_likeness likeness(struct slice head, uint64_t size)
{
	(void)size;
	if (head.len < HEADER_SUM_AT + 2)
		return ROM_UNLIKE;
	int signs = (le32(head.bytes + LOGO_AT) == LOGO_START) + (le16(head.bytes + LOGO_SUM_AT) == LOGO_SUM);
	signs += le16(head.bytes + HEADER_SUM_AT) == nds_crc16((struct slice){ head.bytes, HEADER_SUM_AT });
	return signs > 1 ? ROM_CERTAIN : signs == 1 ? ROM_LIKELY : ROM_UNLIKE;
}

static struct rom_label label(const struct rom *rom)
{
	struct rom_label text;
	rom_text(text.title, TITLE_LENGTH + 1, rom, 0);
	rom_text(text.code, CODE_LENGTH + 1, rom, CODE_AT);
	return text;
}

const struct console nds_console = {
	.name = "Nintendo DS",
	.rom_name = "a Nintendo DS ROM",
	.ending = ".nds",
	.width = 256,
	.height = 192,
	.rate = { NDS_BUS_HERTZ, 560190 },
	.header_end = NDS_HEADER_SIZE,
	.most_mib = 512,
	.likeness = likeness,
	.label = label,
	.music = &nds_music,
};
