/* What the mouse can press. A struct spot's index tells which one of its kind. */
#ifndef SPOTS_H
#define SPOTS_H

enum spot_kind {
	SPOT_NONE,
	SPOT_MENU, /* the button that opens it */
	SPOT_ROW,
	SPOT_LESS, /* a row's arrows */
	SPOT_MORE,
	SPOT_BACK,
	SPOT_FRAME, /* the piano roll's column of numbers */
	SPOT_CELL,  /* one of its other columns, by the button's bit */
	SPOT_SEEK_BAR,
	SPOT_COMMAND,
	SPOT_BRANCH,
};

#endif
