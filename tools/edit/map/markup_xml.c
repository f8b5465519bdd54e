/* Finding and changing things in XML text. */
#include <stdlib.h>

#include "edit/map/markup.h"
#include "formats/data/xml.h"

#define BLANKS " \t\r\n"

static const char *const kind_names[] = {"layer imagelayer objectgroup group", "tileset", "object",
                                         "tile", "property"};

static const char *past(const char *at, const char *mark) {
    const char *found = strstr(at, mark);
    return found ? found + strlen(mark) : at + strlen(at);
}

/* A tag's closing bracket, or the opening one after which a DOCTYPE has more tags. */
static const char *tag_stop(const char *at) {
    while (*(at += strcspn(at, "\"'>[")) == '"' || *at == '\'') {
        at = past(at + 1, *at == '"' ? "\"" : "'");
    }
    return at;
}

static const char *past_tag(const char *at) {
    at = tag_stop(at);
    return at + (*at != 0);
}

/* The next start tag or end tag, past text, comments and the like. */
static const char *next_tag(const char *at) {
    while (*(at += strcspn(at, "<")) && (at[1] == '!' || at[1] == '?')) {
        if (at[1] == '?' || strncmp(at, "<![", 3) == 0) {
            at = past(at, at[1] == '?' ? "?>" : "]]>");
        } else {
            at = strncmp(at, "<!--", 4) == 0 ? past(at + 4, "-->") : past_tag(at);
        }
    }
    return at;
}

static bool is_empty_tag(const char *tag) { return tag_stop(tag)[-1] == '/'; }

static const char *element_end(const char *at) {
    for (int depth = 0; *at; at = next_tag(at)) {
        depth += at[1] == '/' ? -1 : !is_empty_tag(at);
        at = past_tag(at);
        if (depth == 0) {
            break;
        }
    }
    return at;
}

static Span name_of(const char *tag) { return (Span){tag + 1, strcspn(tag + 1, BLANKS "/>")}; }

/* With no `names`, any child. */
static Node named_child(const Markup *markup, Node parent, const char *names, Node previous) {
    if (parent == NOWHERE || is_empty_tag(markup_at(markup, parent))) {
        return NOWHERE;
    }
    const char *at = previous == NOWHERE ? past_tag(markup_at(markup, parent))
                                         : element_end(markup_at(markup, previous));
    for (at = next_tag(at); *at && at[1] != '/'; at = next_tag(element_end(at))) {
        if (!names || pf__span_is_exactly_among(name_of(at), names)) {
            return markup_place(markup, at);
        }
    }
    return NOWHERE;
}

static Node root(const Markup *markup) {
    return markup_place(markup, next_tag(markup_at(markup, 0)));
}

static size_t end(const Markup *markup, Node node) {
    return markup_place(markup, element_end(markup_at(markup, node)));
}

static Node holder_of(const Markup *markup, Node parent, NodeKind kind) {
    return kind == NODE_PROPERTY ? named_child(markup, parent, "properties", NOWHERE) : parent;
}

static Node child(const Markup *markup, Node parent, NodeKind kind, Node previous) {
    return named_child(markup, holder_of(markup, parent, kind), kind_names[kind], previous);
}

static Range part(const Markup *markup, Node node, const char *name) {
    Node found = named_child(markup, node, name, NOWHERE);
    return (Range){found, found == NOWHERE ? NOWHERE : end(markup, found)};
}

/* `whole` has the space before it. If there is none, that is empty, and where one would go. */
static Range find_attribute(const Markup *markup, Node node, const char *name, Range *whole) {
    const char *at = markup_at(markup, node);
    for (at += 1 + name_of(at).length;;) {
        const char *start = at + strspn(at, BLANKS);
        *whole = (Range){markup_place(markup, at), markup_place(markup, at)};
        const char *quote = start + strcspn(start, "\"'>");
        if (strchr("/>", *start) || strchr(">", *quote)) {
            return (Range){NOWHERE, NOWHERE};
        }
        at = past(quote + 1, *quote == '"' ? "\"" : "'");
        if (pf__span_is_exactly_among((Span){start, strcspn(start, BLANKS "=")}, name)) {
            whole->end = markup_place(markup, at);
            return (Range){markup_place(markup, quote), whole->end};
        }
    }
}

static Range value(const Markup *markup, Node node, const char *name) {
    return find_attribute(markup, node, name, &(Range){0});
}

static void set(const Markup *markup, Node node, const char *name, const char *written) {
    Range whole;
    Range old = find_attribute(markup, node, name, &whole);
    Buffer text = {0};
    if (written && old.start == NOWHERE) {
        pf__buffer_printf(&text, " %s=", name);
    }
    pf__buffer_printf(&text, "%s", written ? written : "");
    markup_replace(markup, written && old.start != NOWHERE ? old : whole, &text);
}

static size_t before_blanks(const Markup *markup, size_t at) {
    while (at > 0 && strchr(BLANKS, *markup_at(markup, at - 1))) {
        at--;
    }
    return at;
}

static Node put_in(const Markup *markup, Node parent, Node before, const char *source) {
    const char *tag = markup_at(markup, parent);
    Buffer text = {0};
    Range place = {0};
    bool opens = is_empty_tag(tag);
    if (opens) {
        place.end = markup_place(markup, past_tag(tag));
        place.start = before_blanks(markup, place.end - 2);
        pf__buffer_u8(&text, '>');
    } else {
        size_t next = before == NOWHERE ? end(markup, parent) - 1 : before;
        while (*markup_at(markup, next) != '<') {
            next--;
        }
        place.start = place.end = before_blanks(markup, next);
    }
    markup_new_line(markup, &text, parent, 1);
    Node node = place.start + text.size;
    markup_indented(markup, &text, source, parent, 1);
    if (opens) {
        markup_new_line(markup, &text, parent, 0);
        pf__buffer_printf(&text, "</%.*s>", SPAN_ARGS(name_of(tag)));
    }
    markup_replace(markup, place, &text);
    return node;
}

/* Tiled wants tilesets before the layers that use them, and writes properties first of all. */
static Node insert(const Markup *markup, Node parent, NodeKind kind, Node before,
                   const char *source) {
    if (kind == NODE_TILESET && before == NOWHERE) {
        before = child(markup, parent, NODE_LAYER, NOWHERE);
    } else if (kind == NODE_TILE && before == NOWHERE) {
        before = named_child(markup, parent, "wangsets", NOWHERE);
    } else if (holder_of(markup, parent, kind) == NOWHERE) {
        put_in(markup, parent, named_child(markup, parent, NULL, NOWHERE), "<properties/>");
    }
    Node holder = holder_of(markup, parent, kind);
    return holder == NOWHERE ? NOWHERE : put_in(markup, holder, before, source);
}

static void remove_node(const Markup *markup, Node parent, NodeKind kind, Node node) {
    Node holder = holder_of(markup, parent, kind);
    if (holder != parent && named_child(markup, holder, NULL, NOWHERE) == node &&
        named_child(markup, holder, NULL, node) == NOWHERE) {
        node = holder;
    }
    markup_replace(markup, (Range){before_blanks(markup, node), end(markup, node)}, &(Buffer){0});
}

static bool is_utf8(const Markup *markup) {
    const char *text = markup_at(markup, 0);
    Span prolog = {text, strncmp(text, "<?xml", 5) == 0 ? strcspn(text, ">") : 0};
    while (prolog.length > 0 && !pf__span_is(pf__span_word(&prolog, "=\"'"), "encoding")) {
    }
    return prolog.length == 0 || pf__span_is(pf__span_word(&prolog, "=\"'"), "utf-8");
}

static void quote(const Markup *markup, Buffer *out, const char *text) {
    static const char *const entities[] = {
        ['&'] = "&amp;", ['<'] = "&lt;", ['>'] = "&gt;", ['"'] = "&quot;"};
    pf__buffer_u8(out, '"');
    for (Span rest = span_of(text); rest.length > 0;) {
        const char *start = rest.text;
        uint32_t code = pf__utf8_next(&rest);
        if (code < PF_COUNT(entities) && entities[code]) {
            pf__buffer_printf(out, "%s", entities[code]);
        } else if (code < ' ' || (code > 127 && !is_utf8(markup))) {
            pf__buffer_printf(out, "&#%u;", code);
        } else {
            pf__buffer_append(out, start, (size_t)(rest.text - start));
        }
    }
    pf__buffer_u8(out, '"');
}

static char *unquote(Span written) {
    Arena arena = {0};
    char *source = pf__format("<a v=%.*s/>", (int)written.length, written.text);
    const char *text =
        source ? pf__attribute(pf__xml_decode(&arena, source, strlen(source), NULL, NULL), "v")
               : NULL;
    char *copy = text ? pf__span_copy(span_of(text)) : NULL;
    pf__arena_free(&arena);
    free(source);
    return copy;
}

const Dialect xml_dialect = {false, root,   end,         child, part,   value,
                             set,   insert, remove_node, quote, unquote};
