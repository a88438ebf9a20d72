#include "base/plain.h"

#include <locale.h>
#include <stdbool.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

/* These reorder what follows them on the line. */
static bool changes_direction(wchar_t c)
{
	return (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

char *plain_text(char *text)
{
	locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
	locale_t before = uselocale(utf8);
	char *to = text;
	for (const char *from = text, *end = text + strlen(text); from < end;) {
		wchar_t c = 0;
		size_t len = mbrtowc(&c, from, (size_t)(end - from), &(mbstate_t){ 0 });
		bool valid = len <= (size_t)(end - from);
		if (valid && !iswcntrl((wint_t)c) && !changes_direction(c)) {
			memmove(to, from, len);
			to += len;
		} else {
			*to++ = '?';
		}
		from += valid ? len : 1;
	}
	*to = '\0';
	uselocale(before);
	if (utf8)
		freelocale(utf8);
	return text;
}
