/* The kinds of row that several pages of the menu have. */
#ifndef ROWS_H
#define ROWS_H

#include "app.h"

/* The caller keeps to PAGE_MAX_ROWS. */
struct row *add_row(struct page *page, const char *label, row_use *use, int argument, const char *hint);
/* One that opens another page. */
void add_page(struct page *page, const char *label, enum page_id id, const char *hint);
struct row *add_setting(struct page *page, const struct app *app, const char *label, enum setting setting,
                        const char *hint);
/* With its key, so that the menu teaches them. */
void add_hotkey(struct page *page, const struct app *app, enum action action, const char *hint);

/* The place before or after one of `count`, going round. */
int nudged(int place, enum nudge nudge, int count);

#endif
