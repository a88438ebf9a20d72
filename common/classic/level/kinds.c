#include "classic/level/kinds.h"

#include <strings.h>

static struct classic_kind_name numbered(unsigned kind)
{
	struct classic_kind_name name;
	snprintf(name.text, sizeof name.text, "object-0x%02X", kind);
	return name;
}

struct classic_kind_name classic_kind_name(const char *const names[CLASSIC_KINDS], unsigned kind)
{
	struct classic_kind_name name = numbered(kind);
	if (names[kind])
		snprintf(name.text, sizeof name.text, "%s", names[kind]);
	return name;
}

bool classic_kind_named(const char *const names[CLASSIC_KINDS], const char *name, unsigned *kind)
{
	for (*kind = 0; *kind < CLASSIC_KINDS; ++*kind)
		if ((names[*kind] && !strcasecmp(name, names[*kind])) ||
		    !strcasecmp(name, numbered(*kind).text))
			return true;
	return false;
}

void classic_list_kinds(FILE *out, const char *list, const char *const names[CLASSIC_KINDS])
{
	for (unsigned kind = 0; kind < CLASSIC_KINDS; kind++)
		if (names[kind])
			fprintf(out, "%s\t%u\t%s\n", list, kind, names[kind]);
}
