/* The page that walks through folders to a ROM or a run. */
#ifndef BROWSER_H
#define BROWSER_H

#include "app.h"

void browser_fill(struct page *page, struct app *app);

#endif
