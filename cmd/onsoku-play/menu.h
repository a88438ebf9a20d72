/* The menu as data: which pages are open, and the rows of the one on top. */
#ifndef MENU_H
#define MENU_H

#include "lesson.h"

struct app;

enum page_id {
	PAGE_WELCOME,
	PAGE_MAIN,
	PAGE_ENDED,
	PAGE_TIMES,
	PAGE_TOOLS,
	PAGE_OVERLAYS,
	PAGE_EXTRAS,
	PAGE_OUTPUT,
	PAGE_CONTROLS,
	PAGE_KEYS,
	PAGE_PAD,
	PAGE_LESSON,
};

/* Left, right and the confirming press. */
enum nudge { NUDGE_LEFT = -1, NUDGE_CONFIRM, NUDGE_RIGHT };

struct row {
	char label[32], value[sizeof(struct binding_text)];
	const char *hint; /* or NULL */
	void (*use)(struct app *app, int argument, enum nudge nudge);
	int argument;
	bool has_sides; /* left and right change it */
};

enum { PAGE_MAX_ROWS = 80, MENU_MAX_DEPTH = 6 };

struct page {
	const char *title, *heading; /* the second stands over the values, or is NULL */
	char text[256];              /* above the rows */
	struct row row[PAGE_MAX_ROWS];
	int count;
};

struct menu {
	struct {
		enum page_id id;
		int cursor;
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
/* Opens the page that teaches a controller. */
void menu_teach(struct menu *menu);

#endif
