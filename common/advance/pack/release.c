/* Keeps one release's tables and animations from being packed over another. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "advance/data/names.h"
#include "advance/pack/packer.h"
#include "io/nearest.h"
#include "io/sourcetext.h"

enum { USA_CRUMBLING = 904, EUROPE_CRUMBLING = 906 };
/* In bytes. The spin dash's table runs on into numbers that all releases share, and then into code addresses.
 */
enum { SPIN_DASH_SHARED_AT = 2 * 18, SPIN_DASH_ADDRESSES_AT = 2 * 30 };

static bool read_origin(struct text *text, void *context)
{
	struct packer *p = context;
	const char *word = text->word[0];
	bool is_first = !p->fits_any_release && !p->origin.code[0];
	p->fits_any_release = text_is(text, "any");
	if (!is_first || text->count != 1 || (!p->fits_any_release && strlen(word) != ROM_CODE_LENGTH))
		return error_set(text->err, "the file holds one word: a game code, such as ASOE, or \"any\"");
	for (size_t i = 0; !p->fits_any_release && i < ROM_CODE_LENGTH; i++)
		p->origin.code[i] = (char)toupper((unsigned char)word[i]);
	return true;
}

bool packer_read_origin(struct packer *p, struct error *err)
{
	char path[PATH_MAX];
	return !source_exists(path, p->dir, "/" ADV_ORIGIN_FILE) || text_read(path, read_origin, p, err);
}

/* What gives a table away, whether or not its folder says where it came from. */
static bool looks_foreign(enum adv_table_id id, const uint8_t *ours, const uint8_t *base, size_t size)
{
	if (id == ADV_TABLE_CRUMBLEANIMS)
		return (le16(ours) == USA_CRUMBLING && le16(base) == EUROPE_CRUMBLING) ||
		       (le16(ours) == EUROPE_CRUMBLING && le16(base) == USA_CRUMBLING);
	return id == ADV_TABLE_SPINDASH &&
	       memcmp(ours + SPIN_DASH_SHARED_AT, base + SPIN_DASH_SHARED_AT,
	              SPIN_DASH_ADDRESSES_AT - SPIN_DASH_SHARED_AT) == 0 &&
	       memcmp(ours + SPIN_DASH_ADDRESSES_AT, base + SPIN_DASH_ADDRESSES_AT,
	              size - SPIN_DASH_ADDRESSES_AT) != 0;
}

bool packer_table_fits_base(const struct packer *p, enum adv_table_id id, const uint8_t *ours,
                            const uint8_t *base, size_t size, struct error *err)
{
	static const char way_out[] =
		"extract the tables from the base, or write \"any\" in " ADV_ORIGIN_FILE " if they suit it";
	if (!p->base || p->fits_any_release || memcmp(ours, base, size) == 0)
		return true;
	struct adv_origin theirs = adv_origin_of(p->base);
	if (p->origin.code[0] && theirs.code[0] && strcmp(p->origin.code, theirs.code) != 0)
		return error_set(err, "is from the release %s, but the base is %s; %s", p->origin.code,
		                 theirs.code, way_out);
	return !looks_foreign(id, ours, base, size) ||
	       error_set(err, "is from another release than the base; %s", way_out);
}

static bool is_named(const char *stem, unsigned anim, size_t anim_count)
{
	return strcasecmp(name_in_path(stem), adv_anim_name(anim, anim_count).text) == 0 ||
	       strcasecmp(name_in_path(stem), adv_anim_former_name(anim, anim_count).text) == 0;
}

bool packer_animation_fits_base(const struct packer *p, unsigned anim, const char *stem, size_t anim_count,
                                struct error *err)
{
	bool is_usa = anim_count == ADV_USA_ANIMS;
	if (!p->base || p->fits_any_release || (!is_usa && anim_count != ADV_EUROPE_ANIMS))
		return true;
	if (is_named(stem, anim, anim_count) ||
	    !is_named(stem, anim, is_usa ? ADV_EUROPE_ANIMS : ADV_USA_ANIMS))
		return true;
	return error_set(err, "%s.txt: is numbered as in the %s release; in the base that is %s", stem,
	                 is_usa ? "European" : "USA", adv_anim_name(anim, anim_count).text);
}
