/* The console's processor as a scan reads it: Thumb code, which loads addresses from literal pools. */
#ifndef GBA_PROCESSOR_H
#define GBA_PROCESSOR_H

#include "scan/processor.h"

extern const struct processor gba_processor;

#endif
