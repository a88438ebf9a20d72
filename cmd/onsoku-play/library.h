/* The first screen: a card for each game and each sample. */
#ifndef LIBRARY_H
#define LIBRARY_H

#include "app.h"

void library_fill(struct page *page, struct app *app);

#endif
