/* The Nintendo DS, whose ROMs are read but not played. */
#ifndef NDS_CONSOLE_H
#define NDS_CONSOLE_H

#include "game/console.h"

extern const struct console nds_console;

#endif
