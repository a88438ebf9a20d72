#include "scan/borrow.h"

struct boost_media *borrow_boost_from(const char *path, struct error *err)
{
	struct boost_media *media = NULL;
	struct cartridge lender;
	if (cartridge_open(&lender, path, NULL, err)) {
		const struct game_boost *boost = lender.game->boost;
		if (boost && boost->lend)
			media = boost->lend(&lender.rom, &lender.scan.tables, err);
		else
			error_write(err, "this is %s, but the boost is taken from Sonic Rush",
			            lender.game->name);
		if (!media)
			error_write_prefix(err, "%s", lender.name);
	}
	cartridge_close(&lender);
	return media;
}

bool borrow_boost_for(struct cartridge *c, const struct boost_media *media)
{
	const struct game_boost *boost = c->game->boost;
	if (!boost || !boost->borrow)
		return false;
	boost->borrow(c->data, media);
	return true;
}
