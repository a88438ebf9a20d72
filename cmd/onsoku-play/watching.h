/* The page that chooses the watches. */
#ifndef WATCHING_H
#define WATCHING_H

#include "app.h"

void watching_fill(struct page *page, const struct app *app);

#endif
