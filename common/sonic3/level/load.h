/* The acts of Sonic 3 and of Sonic & Knuckles, as Sonic has them. */
#ifndef SONIC3_LEVEL_LOAD_H
#define SONIC3_LEVEL_LOAD_H

#include "classic/level/loader.h"

/* The ROM's numbers, as far as the loader must tell them apart. */
enum s3_zone_number {
	S3_ZONE_ANGEL_ISLAND,
	S3_ZONE_HYDROCITY,
	S3_ZONE_MARBLE_GARDEN,
	S3_ZONE_CARNIVAL_NIGHT,
	S3_ZONE_FLYING_BATTERY,
	S3_ZONE_ICECAP,
	S3_ZONE_LAUNCH_BASE,
	S3_ZONE_MUSHROOM_HILL,
	S3_ZONE_SANDOPOLIS,
	S3_ZONE_LAVA_REEF,
	S3_ZONE_SKY_SANCTUARY,
	S3_ZONE_DEATH_EGG,
	S3_ZONE_DOOMSDAY,
	S3_ZONE_AZURE_LAKE = 14,
	S3_ZONE_BALLOON_PARK,
	S3_ZONE_DESERT_PALACE,
	S3_ZONE_CHROME_GADGET,
	S3_ZONE_ENDLESS_MINE,
	S3_ZONE_GUMBALL,
	S3_ZONE_PACHINKO,
	S3_ZONE_SLOT_MACHINE,
	S3_ZONE_LAVA_REEF_3, /* its second act is Hidden Palace */
	S3_ZONE_DEATH_EGG_3, /* and this one's the shrine */
};

enum { S3_SPECIAL_STAGES = 7 /* in each cartridge */ };

/* Whether the code is that of Sonic & Knuckles. */
bool s3_runs_knuckles(const struct classic_source *source);
/* Whether an act came on the first of the two cartridges. */
bool s3_is_in_sonic3(struct classic_place place);
/* Whether the ROM has the cartridge that holds an act; if not, the error says which that is. */
bool s3_has_act(const struct classic_source *source, struct classic_place place, struct error *err);
/* Which of its two sets of objects Sonic & Knuckles gives an act. */
bool s3_has_late_objects(struct classic_place place);

classic_level_loader s3_level_load;

/* The last step of loading: animated tiles and palette cycles. */
void s3_level_add_motion(const struct classic_loader *l);

/* Loads the blocks, tiles and colours of the beach over those of Angel Island 1. */
bool s3_load_opening(struct classic_level *level, const struct classic_source *source, struct error *err);

#endif
