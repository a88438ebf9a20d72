/* The pages of the save slots and of the recordings. */
#ifndef PRACTICE_H
#define PRACTICE_H

#include "app.h"

void practice_fill_slots(struct page *page, const struct app *app, bool saves);
void practice_fill_replays(struct page *page, const struct app *app);

#endif
