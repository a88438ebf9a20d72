/* The animals that the ending places. Each subtype is a species with a habit. */
#ifndef SONIC1_EFFECT_ENDING_ANIMAL_H
#define SONIC1_EFFECT_ENDING_ANIMAL_H

#include "sonic1/engine/object.h"

s1_behaviour s1_run_ending_animal;

#endif
