/* What a game says about its sprites: its characters, and the objects and art that no act's data names. */
#ifndef CLASSIC_SPRITES_LIST_H
#define CLASSIC_SPRITES_LIST_H

#include "classic/sprites/figure.h"

enum { SPRITE_TAILED_SCRIPTS = 37 };

/* Tables are given by the game's numbers for them. No table of this file is number 0, so 0 means none. */
struct sprite_character {
	const char *name;
	unsigned mappings, cues, tiles, scripts;
	const char *const *script_names; /* up to a NULL; or NULL */
	unsigned palette;                /* an entry of the palettes */
	/* Colours of a cycle that go over those: a table, and which of its steps. An entry is a step. */
	unsigned cycle, cycle_step;
	/* Sonic & Knuckles adds the frames from `first` to before `end`, which have a table of tiles to
	 * themselves. */
	struct {
		unsigned tiles;
		uint8_t first, end;
	} later;
	bool has_broken_frames; /* which lack tiles, and are left off */
	bool optional;          /* some releases do not have it */
	/* Where characters share their mappings, the frames that are this one's although no script shows
	 * them. Zeros stand for all. */
	uint8_t others_first, others_end;
	/* For each script, the one that his tails play behind it, or 0. They are the next character. */
	uint8_t tails[SPRITE_TAILED_SCRIPTS];
	bool has_tails;
	uint16_t tile;       /* where his tiles go in video memory */
	uint8_t pilot_frame; /* whose tiles the biplane shows from there, or 0 */
};

enum { SPRITE_EVERY_ZONE = 0xFE, SPRITE_ANY_SUBTYPE = -1, SPRITE_AS_PLACED = -2 };

/* An object that the game makes without the act placing it, or whose art it loads when the time comes. */
struct sprite_extra {
	uint8_t kind;
	int subtype;
	struct classic_place place;
	uint8_t cue[2], palette;    /* 0 for none */
	unsigned tiles, first_tile; /* a table of plain tiles, and where they go */
	/* For one that is in no object table, and so takes a number that no act uses: a table that is its
	 * routine. Each subtype may have its own. */
	unsigned code;
	uint8_t like; /* or the kind whose routine it has, where a subtype loads other tiles to the same place
	               */
	const char *name;
};

/* What an object's code does not tell about one of its looks. */
struct sprite_fitting {
	const char *object; /* the first words of its name; "" for any */
	uint16_t tile;      /* the look's first */
	uint64_t frames;    /* the set of those that belong with these tiles and colours; 0 for no change */
	uint8_t lines;      /* a bit for each palette line that the row is for; 0 for all */
	uint32_t zones;     /* likewise for zones */
	uint8_t acts;       /* and for acts */
	bool is_second;     /* it is only for a look whose art word an earlier one has */
	uint8_t nth;        /* or for just that one of the looks with its word, from 1 */
	unsigned cue_table; /* a table that is itself a load cue, and goes over what its code loads */
	uint8_t cue;        /* which an event has loaded by then */
	uint16_t cue_tile;  /* that of the cue's stream which lies at `tile` instead; 0 if none is moved */
	unsigned modules;   /* or a table with Kosinski moduled tiles */
	unsigned stream;    /* or one with Nemesis tiles */
	struct {
		unsigned tiles;
		uint8_t first;
	} later;              /* the cues of the frames from `first` on count from this table */
	bool has_digits;      /* it loads those of the drowning countdown */
	uint8_t standing_cue; /* the frame whose dynamic load cue serves those that have none, or 0 */
	bool is_loaded_once;  /* the dynamic load cues that its code reads are those of a part */
	bool has_runs;        /* each frame loads plain tiles that follow those of the frame before */
	unsigned colours;     /* a table with those of its palette line, where its code loads others too */
	bool skips_black;     /* where that table has black, the colour stays as it was */
	struct sprite_patch {
		unsigned table;
		uint8_t first;
	} patch[2];      /* or tables with only some of that line, from `first` on */
	uint8_t pointer; /* if not 0, `modules` and `colours` are tables of pointers, and this is the entry,
	                    from 1 */
	uint8_t palette; /* an entry of the palettes that goes over the act's, or 0 */
	uint64_t guest_frames; /* if not 0, only these frames take the first line of that entry */
	uint64_t shot_frames;  /* those of a shot, which has the first palette line */
	bool has_pose_scripts; /* its scripts count poses of many parts, and not these frames */
	bool has_pilot;        /* it shows a character's tiles */
	bool has_no_art;       /* we cannot have its tiles, and others lie in their place */
};

#define SPRITE_FRAMES(first, last) ((UINT64_C(2) << (last)) - (UINT64_C(1) << (first)))
#define SPRITE_FRAME(number) SPRITE_FRAMES(number, number)
#define SPRITE_LINE(number) (1U << (number))

/* The tables of a zone's sprites that belong to no object; see classic/sprites/rubble.h. */
struct sprite_rubble {
	unsigned zone, places[2], pieces;
};

/* The tables of a turning maze, and the place of its middle on a map, where it is upright. */
struct sprite_maze {
	unsigned zone, layout, blocks;
	struct classic_point middle;
};

/* An act that changes its colours before it shows its objects: a table with all lines but the first. */
struct sprite_tint {
	struct classic_place place;
	unsigned colours;
};

struct sprite_list {
	const struct sprite_character *character;
	size_t characters;
	const struct sprite_extra *extra;
	size_t extras;
	const struct sprite_fitting *fitting;
	size_t fittings;
	const struct sprite_tint *tint;
	size_t tints;
	const struct figure *figure;
	size_t figures;
	const uint8_t *common_cue; /* loaded in every act */
	size_t common_cues;
	/* Sonic 3's zones for two players load this one instead. */
	unsigned race_cue, first_race_zone, race_zones;
	const uint8_t *animal_cue; /* for each zone; or NULL */
	size_t animal_cues;
	unsigned animal_art; /* a table with a list of Nemesis streams for each zone */
	unsigned enemy_art;  /* one with a list of Kosinski modules for each act */
	unsigned spring_cue; /* a table that is itself a load cue, of every act */
	/* Which of the enemies' lists an act has; NULL if there are two for each zone. */
	size_t (*enemy_list)(struct classic_place place);
	/* Which object table an act has; NULL if there is only one. */
	unsigned (*object_table)(struct classic_place place);
	/* The names of their kinds, and of what enemies throw, each between spaces; or NULL. */
	const char *enemies, *bosses;
	/* Likewise those that show only the art which their own code loads. What an event loads for them is
	 * not known. */
	const char *self_loading;
	/* Likewise those whose code runs on through other scenes. Only a look that has a fitting is theirs.
	 */
	const char *only_fitted;
	/* Likewise those that throw one of their own frames, which then takes the first palette line. */
	const char *throwers;
	struct sprite_rubble rubble;
	struct sprite_maze maze;
	unsigned first_kind; /* the number of the object table's first entry */
};

static inline unsigned sprite_object_table(const struct sprite_list *list, struct classic_place place)
{
	return list->object_table ? list->object_table(place) : CLASSIC_TABLE_OBJECTCODE;
}

#endif
