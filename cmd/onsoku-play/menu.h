/* The menu as data: which pages are open, and the rows of the one on top. */
#ifndef MENU_H
#define MENU_H

#include <limits.h>

#include "lesson.h"
#include "settings.h"
#include "thumbnail.h"

struct app;

enum page_id {
	PAGE_LIBRARY,
	PAGE_FILES,
	PAGE_MAIN,
	PAGE_ENDED,
	PAGE_TIMES,
	PAGE_TOOLS,
	PAGE_SAVE,
	PAGE_LOAD,
	PAGE_REPLAYS,
	PAGE_OVERLAYS,
	PAGE_WATCHES,
	PAGE_EXTRAS,
	PAGE_OUTPUT,
	PAGE_CONTROLS,
	PAGE_KEYS,
	PAGE_PAD,
	PAGE_LESSON,
};

/* Left, right and the confirming press. */
enum nudge { NUDGE_LEFT = -1, NUDGE_CONFIRM, NUDGE_RIGHT };

typedef void row_use(struct app *app, int argument, enum nudge nudge);

struct row {
	char label[96], value[sizeof(struct binding_text)];
	char file[NAME_MAX + 1]; /* that it stands for, if any */
	const char *hint;        /* or NULL */
	row_use *use;
	/* Draws the picture that goes with the row while it is chosen; or NULL. */
	void (*preview)(const struct app *app, const struct row *row, struct thumbnail *picture);
	const struct thumbnail *card; /* of the page's first rows, if they are cards */
	int argument;
	bool has_sides; /* left and right change it */
};

enum { PAGE_MAX_ROWS = 10000, MENU_MAX_DEPTH = 6 };

struct page {
	const char *title, *heading; /* the second stands over the values, or is NULL */
	char text[256];              /* above the rows */
	struct row row[PAGE_MAX_ROWS];
	int count, card_count;
	bool is_wide; /* it takes the whole window */
};

struct menu {
	struct {
		enum page_id id;
		int cursor, first; /* the chosen row, and the first that is in sight */
	} stack[MENU_MAX_DEPTH];
	int depth;
	struct page page;   /* the one on top */
	bool needs_filling; /* and then showing */
	int age;            /* frames since it was opened */
	struct {
		bool waits, adds; /* for the input to bind; beside the old ones, or in their place */
		enum device device;
		enum action action;
	} capture;
	struct {
		struct input input; /* a controller's, which does not repeat by itself */
		int wait;           /* frames; 0 if none is held */
	} repeat;
	struct lesson lesson;
	enum device device; /* that was pressed last */
	bool has_choice;    /* of another act, character or extra, since it was opened */
	struct thumbnail preview, card[2 * SETTINGS_MAX_GAMES];
	int preview_row;       /* plus one; 0 if the preview is yet to be drawn */
	char folder[PATH_MAX]; /* that the file browser is in */
	bool shows_all_files;
};

static inline bool menu_is_open(const struct menu *menu)
{
	return menu->depth > 0;
}

static inline int menu_cursor(const struct menu *menu)
{
	return menu->stack[menu->depth - 1].cursor;
}

bool menu_is_on(const struct menu *menu, enum page_id id);

/* In place of all that is open, or on top of it. */
void menu_open(struct menu *menu, enum page_id id);
void menu_push(struct menu *menu, enum page_id id);
void menu_close(struct menu *menu);
/* Frees its pictures, which are drawn again when they are needed. */
void menu_drop_pictures(struct menu *menu);
/* Opens the page that teaches a controller. */
void menu_teach(struct menu *menu);

#endif
