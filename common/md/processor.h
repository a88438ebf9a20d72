/* The 68000, as far as a scan must know it. docs/mega-drive-levels.md explains the names of its forms. */
#ifndef MD_PROCESSOR_H
#define MD_PROCESSOR_H

#include "scan/processor.h"

extern const struct instruction_form md_forms[];
extern const struct processor md_processor;

/* The loads are lea, pea, jsr, jmp, add and the moves, where the source is a long address or relative to the
 * program counter, and the moves and additions of a long number. */
size_t md_find_loads(const struct rom *rom, size_t from, size_t to, struct address_load *loads);

/* The file offset that such an instruction at `site` names; 0 if there is none there. */
size_t md_load_target(const struct rom *rom, size_t site);

#endif
