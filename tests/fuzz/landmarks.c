/* The search for the original's routines. */
#include "fuzz.h"

#include "advance/original/landmarks.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct adv_landmarks marks;
	struct error err;
	adv_landmarks_find(&marks, &(struct rom){ data, size }, &err);
	return 0;
}
