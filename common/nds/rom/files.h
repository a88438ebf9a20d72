/* A DS cartridge's file system: a tree of names, and a table of where each file lies. */
#ifndef NDS_ROM_FILES_H
#define NDS_ROM_FILES_H

#include "base/rom.h"

enum { NDS_HEADER_SIZE = 0x200, NDS_PATH_SIZE = 512 };

struct nds_file {
	char path[NDS_PATH_SIZE]; /* from the root, with no slash in front, and ? for a byte that is not ASCII
	                             text */
	size_t at, size;          /* as listed: a ROM that is cut short may not hold it */
};

typedef void nds_file_visitor(void *context, const struct nds_file *file);

/* Visits each file that has a name, in the order of the names. */
bool nds_walk_files(const struct rom *rom, nds_file_visitor *visit, void *context, struct error *err);

/* The checksum that the header uses. */
uint16_t nds_crc16(struct slice data);

#endif
