/* An object's subtype, from its properties in a map. */
#include "classic/pack/subtype.h"

/* A number stands for itself. */
static bool read_word(const struct tiled_properties *own, const struct classic_property *property, int most,
                      int *value, struct error *err)
{
	struct error is_no_number;
	int word = 0;
	if (tiled_integer(own, property->name, 0, most, value, &is_no_number))
		return true;
	if (!tiled_choice(own, property->name, property->words, most, &word, err))
		return false;
	*value = property->first_word + word * property->word_step;
	return true;
}

static bool read_property(const struct tiled_properties *own, const struct classic_property *property,
                          int *subtype, struct error *err)
{
	int unit = classic_property_unit(property), most = property->mask / unit;
	int value = (*subtype & property->mask) / unit;
	bool flag = value, ok;
	if (classic_property_is_flag(property)) {
		ok = tiled_flag(own, property->name, &flag, err);
		value = flag;
	} else if (property->words) {
		ok = read_word(own, property, most, &value, err);
	} else {
		int low = property->is_signed ? -(most + 1) / 2 : 0;
		ok = tiled_integer(own, property->name, low, low + most, &value, err);
	}
	*subtype = (*subtype & ~property->mask) | (value & most) * unit;
	return ok;
}

/* Where two properties have the same bits, the one that applies to the subtype counts. */
static bool read_named(const struct tiled_properties *own, const struct classic_property *list, int *subtype,
                       struct error *err)
{
	for (int pass = 0; pass < 2; pass++)
		for (const struct classic_property *property = list; property->name; property++)
			if ((!pass || classic_property_applies(property, (unsigned)*subtype)) &&
			    !read_property(own, property, subtype, err))
				return false;
	return true;
}

/* A map from a release that had fewer names has the rest in other_bits. */
static int unnamed_bits(const struct tiled_properties *properties, const struct classic_property *list)
{
	int bits = UINT8_MAX;
	for (; list->name; list++)
		if (tiled_has_property(properties, list->name))
			bits &= ~list->mask;
	return bits;
}

/* The object's own properties count before its template's and its icon's. Where one owner has a subtype
 * beside named ones, that was added by hand. */
bool classic_read_subtype(const struct tiled_object *object, const struct classic_property *list,
                          uint8_t *out, struct error *err)
{
	int subtype = 0, unnamed = unnamed_bits(&object->properties, list);
	for (size_t i = COUNT_OF(object->properties.owner); i-- > 0;) {
		const struct tiled_properties own = { { object->properties.owner[i] } };
		int other = subtype & unnamed;
		if (!read_named(&own, list, &subtype, err))
			return false;
		if (!tiled_integer(&own, "other_bits", 0, UINT8_MAX, &other, err))
			return false;
		if (other & ~unnamed)
			return error_set(err, "other_bits may have only the bits 0x%02X; the rest have names",
			                 (unsigned)unnamed);
		subtype = (subtype & ~unnamed) | other;
		if (!tiled_integer(&own, "subtype", 0, UINT8_MAX, &subtype, err))
			return false;
	}
	*out = (uint8_t)subtype;
	return true;
}
