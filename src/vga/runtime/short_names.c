/* DOS kept 8 letters of a name, and Windows gave a long one an alias such as SPRITE~1.H. */
#include "vga/runtime/short_names.h"

bool pf__is_same_to_dos(Span wanted, const char *name) {
    Span other = span_of(name);
    Span stem = pf__span_cut(&wanted, '.');
    Span other_stem = pf__span_cut(&other, '.');
    bool is_alias =
        stem.length == 8 && stem.text[6] == '~' && stem.text[7] == '1' && other_stem.length > 8;
    bool is_cut = stem.length > 8 && other_stem.length == 8;
    bool is_same =
        (is_alias || is_cut || stem.length == other_stem.length) && wanted.length == other.length;
    for (size_t i = 0; is_same && i < (is_alias ? 6 : other_stem.length); i++) {
        is_same = ascii_lower(stem.text[i]) == ascii_lower(other_stem.text[i]);
    }
    return is_same && (other.length == 0 || pf__span_is(wanted, other.text));
}
