/* The rows of each page of the menu, and what they do. */
#ifndef PAGES_H
#define PAGES_H

#include "app.h"

void pages_fill(struct page *page, enum page_id id, struct app *app);

#endif
