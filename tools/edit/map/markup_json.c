/* Finding and changing things in JSON text. */
#include <stdlib.h>

#include "edit/map/markup.h"
#include "formats/data/json.h"

static const char *const list_names[] = {"layers", "tilesets", "objects", "tiles", "properties"};

/* An item of a list, or a member of an object. Past the last, `end` is NULL and `start` is at the
 * closing bracket. */
typedef struct Item {
    const char *start, *value, *end;
    Span key;
    char bracket;
} Item;

static Item item_from(const char *at, char bracket, bool is_first) {
    Json json = {at};
    JsonItem item;
    bool is_there = pf__json_next(&json, bracket, is_first, &item);
    return (Item){item.start, json.at, is_there ? pf__json_value_end(json.at) : NULL, item.key,
                  bracket};
}

static Item first_item(const Markup *markup, Node holder) {
    return item_from(markup_at(markup, holder + 1), *markup_at(markup, holder), true);
}

static Item item_after(Item item) { return item_from(item.end, item.bracket, false); }

static Item find_member(const Markup *markup, Node node, const char *name) {
    Item item = first_item(markup, node);
    while (item.end && !(item.key.text && pf__span_is(item.key, name))) {
        item = item_after(item);
    }
    return item;
}

static Range stretch_of(const Markup *markup, const char *start, const char *end) {
    return end ? (Range){markup_place(markup, start), markup_place(markup, end)}
               : (Range){NOWHERE, NOWHERE};
}

static Node root(const Markup *markup) {
    return markup_place(markup, pf__json_open(markup_at(markup, 0)).at);
}

static size_t end(const Markup *markup, Node node) {
    return markup_place(markup, pf__json_value_end(markup_at(markup, node)));
}

static Range part(const Markup *markup, Node node, const char *name) {
    Item item = find_member(markup, node, name);
    return stretch_of(markup, item.start, item.end);
}

static Range value(const Markup *markup, Node node, const char *name) {
    Item item = find_member(markup, node, name);
    return stretch_of(markup, item.value, item.end);
}

static Node list_of(const Markup *markup, Node parent, NodeKind kind) {
    Node list = value(markup, parent, list_names[kind]).start;
    return list != NOWHERE && *markup_at(markup, list) == '[' ? list : NOWHERE;
}

static Node child(const Markup *markup, Node parent, NodeKind kind, Node previous) {
    Node list = previous == NOWHERE ? list_of(markup, parent, kind) : NOWHERE;
    if (previous == NOWHERE && list == NOWHERE) {
        return NOWHERE;
    }
    Item item = previous == NOWHERE
                    ? first_item(markup, list)
                    : item_from(markup_at(markup, end(markup, previous)), '[', false);
    while (item.end && *item.value != '{') {
        item = item_after(item);
    }
    return item.end ? markup_place(markup, item.value) : NOWHERE;
}

/* The item before the one at `start`; with NULL, the last. */
static Item item_before(const Markup *markup, Node holder, const char *start) {
    Item before = {0};
    for (Item item = first_item(markup, holder); item.end && item.start != start;
         item = item_after(item)) {
        before = item;
    }
    return before;
}

/* It goes on a line of its own, unless it is a member of an object that has none. */
static size_t put_in(const Markup *markup, Node holder, Node before, const char *source) {
    Item last = item_before(markup, holder, before == NOWHERE ? NULL : markup_at(markup, before));
    size_t at = last.end ? markup_place(markup, last.end) : holder + 1;
    size_t like = last.end ? markup_place(markup, last.start) : holder;
    const char *open = markup_at(markup, holder);
    Buffer text = {0};
    pf__buffer_printf(&text, "%s", last.end ? "," : "");
    if (*open == '[' || strcspn(open, "\r\n") < strcspn(open, "\"}")) {
        markup_new_line(markup, &text, like, !last.end);
    } else {
        pf__buffer_printf(&text, "%s", last.end ? " " : "");
    }
    size_t start = at + text.size;
    markup_indented(markup, &text, source, like, !last.end);
    pf__buffer_printf(&text, "%s", !last.end && before != NOWHERE ? "," : "");
    markup_replace(markup, (Range){at, at}, &text);
    return start;
}

static void take_out(const Markup *markup, Node holder, Item item) {
    Item before = item_before(markup, holder, item.start);
    Range gone = before.end ? stretch_of(markup, before.end, item.end)
                            : stretch_of(markup, item.start, item_after(item).start);
    markup_replace(markup, gone, &(Buffer){0});
}

static void quote(const Markup *markup, Buffer *out, const char *text) {
    (void)markup;
    pf__buffer_u8(out, '"');
    for (; *text; text++) {
        if ((unsigned char)*text < ' ') {
            pf__buffer_printf(out, *text == '\n' ? "\\n" : "\\u%04x", *text);
        } else {
            pf__buffer_printf(out, *text == '"' || *text == '\\' ? "\\%c" : "%c", *text);
        }
    }
    pf__buffer_u8(out, '"');
}

static void set(const Markup *markup, Node node, const char *name, const char *written) {
    Item item = find_member(markup, node, name);
    Buffer text = {0};
    if (!written) {
        take_out(markup, node, item);
        return;
    }
    if (!item.end) {
        quote(markup, &text, name);
        pf__buffer_u8(&text, ':');
    }
    pf__buffer_printf(&text, "%s", written);
    if (item.end || text.failed) {
        markup_replace(markup, item.end ? stretch_of(markup, item.value, item.end) : (Range){0},
                       &text);
    } else {
        put_in(markup, node, NOWHERE, (const char *)text.data);
        pf__buffer_free(&text);
    }
}

static Node insert(const Markup *markup, Node parent, NodeKind kind, Node before,
                   const char *source) {
    if (!find_member(markup, parent, list_names[kind]).end) {
        set(markup, parent, list_names[kind], "[]");
    }
    Node list = list_of(markup, parent, kind);
    return list == NOWHERE ? NOWHERE : put_in(markup, list, before, source);
}

static void remove_node(const Markup *markup, Node parent, NodeKind kind, Node node) {
    take_out(markup, list_of(markup, parent, kind), item_from(markup_at(markup, node), '[', true));
}

static char *unquote(Span written) {
    Json json = {written.text};
    Span inner;
    char *text = pf__json_string(&json, &inner) ? malloc(inner.length + 1) : NULL;
    if (text && !pf__json_unescape(&json, inner, text)) {
        free(text);
        return NULL;
    }
    return text;
}

const Dialect json_dialect = {true, root,   end,         child, part,   value,
                              set,  insert, remove_node, quote, unquote};
