/* What XML and JSON have in common. */
#include "edit/map/markup.h"

#include <stdio.h>
#include <stdlib.h>

#include "formats/map/tiled/format.h"

Markup markup_of(Buffer *text, History *history) {
    bool is_xml = starts_like_xml((Span){(const char *)text->data, text->size});
    return (Markup){text, history, is_xml ? &xml_dialect : &json_dialect};
}

static bool is_sound(const Markup *markup, Node node) {
    return node < markup->text->size && !markup->text->failed &&
           !(markup->history && markup->history->failed);
}

void markup_replace(const Markup *markup, Range range, Buffer *with) {
    Buffer *text = markup->text;
    size_t removed = range.end - range.start;
    size_t after = text->size - range.end;
    const void *bytes = with->data ? (const void *)with->data : "";
    if (markup->history) {
        markup->history->failed |= with->failed;
        history_splice(markup->history, text, range.start, removed, bytes, with->size);
    } else if (!with->failed &&
               pf__buffer_extend(text, with->size > removed ? with->size - removed : 0)) {
        memmove(text->data + range.start + with->size, text->data + range.end, after);
        memcpy(text->data + range.start, bytes, with->size);
        text->size = range.start + with->size + after;
        text->data[text->size] = 0;
    } else {
        text->failed = true;
    }
    pf__buffer_free(with);
}

const char *markup_line_end(const Markup *markup) {
    const char *end = strpbrk(markup_at(markup, 0), "\r\n");
    return !end || *end == '\n' ? "\n" : end[1] == '\n' ? "\r\n" : "\r";
}

void markup_new_line(const Markup *markup, Buffer *out, size_t like, int deeper) {
    while (like > 0 && !strchr("\r\n", *markup_at(markup, like - 1))) {
        like--;
    }
    const char *line = markup_at(markup, like);
    pf__buffer_printf(out, "%s%.*s%*s", markup_line_end(markup), (int)strspn(line, " \t"), line,
                      deeper, "");
}

void markup_indented(const Markup *markup, Buffer *out, const char *text, size_t like, int deeper) {
    for (Span rest = span_of(text); rest.text;) {
        Span line = pf__span_cut(&rest, '\n');
        pf__buffer_append(out, line.text, line.length);
        if (rest.text) {
            markup_new_line(markup, out, like, deeper);
        }
    }
}

/* ---- Finding ---- */

Node markup_root(const Markup *markup) { return markup->dialect->root(markup); }

Node markup_child(const Markup *markup, Node parent, NodeKind kind, Node previous) {
    return is_sound(markup, parent) ? markup->dialect->child(markup, parent, kind, previous)
                                    : NOWHERE;
}

Span markup_source(const Markup *markup, Node node) {
    return is_sound(markup, node)
               ? (Span){markup_at(markup, node), markup->dialect->end(markup, node) - node}
               : span_of("");
}

Span markup_written(const Markup *markup, Node node, const char *name) {
    Range value = is_sound(markup, node) ? markup->dialect->value(markup, node, name)
                                         : (Range){NOWHERE, NOWHERE};
    return value.start == NOWHERE ? span_of("")
                                  : (Span){markup_at(markup, value.start), value.end - value.start};
}

bool markup_has(const Markup *markup, Node node, const char *name) {
    return markup_written(markup, node, name).length > 0;
}

/* To free; NULL if there is none. */
static char *text_of(const Markup *markup, Node node, const char *name) {
    Span written = markup_written(markup, node, name);
    return written.length > 0 && strchr("\"'", *written.text) ? markup->dialect->unquote(written)
                                                              : NULL;
}

Path markup_text(const Markup *markup, Node node, const char *name) {
    return path_take(text_of(markup, node, name));
}

double markup_number(const Markup *markup, Node node, const char *name, double fallback) {
    Span written = markup_written(markup, node, name);
    Span word = pf__span_word(&written, "\"'");
    double number = pf__span_is(word, "true");
    return number != 0 || pf__span_is(word, "false") || pf__span_number(word, &number) ? number
                                                                                       : fallback;
}

PictureNode markup_picture(const Markup *markup, Node owner) {
    if (markup->dialect->is_json) {
        return (PictureNode){owner, "image", "imagewidth", "imageheight"};
    }
    Node node =
        is_sound(markup, owner) ? markup->dialect->part(markup, owner, "image").start : owner;
    return (PictureNode){node, "source", "width", "height"};
}

Node markup_property(const Markup *markup, Node owner, const char *name) {
    for (Node node = NOWHERE; next_child(markup, owner, NODE_PROPERTY, &node);) {
        char *own = text_of(markup, node, "name");
        bool is_it = own && pf__same_word(own, name);
        free(own);
        if (is_it) {
            return node;
        }
    }
    return NOWHERE;
}

/* ---- Changing ---- */

static void set_value(const Markup *markup, Node node, const char *name, const char *text,
                      bool is_text) {
    Buffer written = {0};
    if (is_text || !markup->dialect->is_json) {
        markup->dialect->quote(markup, &written, text);
    } else {
        pf__buffer_printf(&written, "%s", text);
    }
    if (written.failed) {
        markup_replace(markup, (Range){0}, &written);
    } else if (is_sound(markup, node)) {
        markup->dialect->set(markup, node, name, (const char *)written.data);
    }
    pf__buffer_free(&written);
}

void markup_set_text(const Markup *markup, Node node, const char *name, const char *text) {
    set_value(markup, node, name, text, true);
}

void markup_set_number(const Markup *markup, Node node, const char *name, double number) {
    char text[32];
    snprintf(text, sizeof text, "%.12g", number);
    if (!markup_has(markup, node, name) ||
        markup_number(markup, node, name, number + 1) != number) {
        set_value(markup, node, name, text, false);
    }
}

void markup_restate(const Markup *markup, Node node, const char *name, double number) {
    if (markup_has(markup, node, name)) {
        markup_set_number(markup, node, name, number);
    }
}

void markup_set_flag(const Markup *markup, Node node, const char *name, bool flag) {
    static const char *const words[2][2] = {{"0", "1"}, {"false", "true"}};
    set_value(markup, node, name, words[markup->dialect->is_json][flag], false);
}

void markup_unset(const Markup *markup, Node node, const char *name) {
    if (markup_has(markup, node, name)) {
        markup->dialect->set(markup, node, name, NULL);
    }
}

Node markup_insert(const Markup *markup, Node parent, NodeKind kind, Node before, const char *xml,
                   const char *json) {
    Node node = is_sound(markup, parent)
                    ? markup->dialect->insert(markup, parent, kind, before,
                                              markup->dialect->is_json ? json : xml)
                    : NOWHERE;
    return is_sound(markup, node) ? node : NOWHERE;
}

void markup_remove(const Markup *markup, Node parent, NodeKind kind, Node node) {
    if (is_sound(markup, node)) {
        markup->dialect->remove(markup, parent, kind, node);
    }
}

void markup_swap(const Markup *markup, Node first, Node second) {
    if (!is_sound(markup, first) || !is_sound(markup, second)) {
        return;
    }
    size_t first_end = markup->dialect->end(markup, first);
    size_t second_end = markup->dialect->end(markup, second);
    Buffer both = {0};
    pf__buffer_append(&both, markup_at(markup, second), second_end - second);
    pf__buffer_append(&both, markup_at(markup, first_end), second - first_end);
    pf__buffer_append(&both, markup_at(markup, first), first_end - first);
    markup_replace(markup, (Range){first, second_end}, &both);
}

/* Before Tiled 1.2, and in files that people type, JSON's properties are an object of values. */
static Node bare_properties(const Markup *markup, Node owner) {
    Span list = markup_written(markup, owner, "properties");
    return markup->dialect->is_json && *list.text == '{' ? markup_place(markup, list.text)
                                                         : NOWHERE;
}

void markup_set_property(const Markup *markup, Node owner, const char *name, const char *type,
                         const char *value) {
    bool is_text = !strstr("int float bool object", type);
    Node bare = bare_properties(markup, owner);
    if (bare != NOWHERE) {
        value ? set_value(markup, bare, name, value, is_text) : markup_unset(markup, bare, name);
        return;
    }
    Node node = markup_property(markup, owner, name);
    /* XML has a text of several lines between tags, where it would outlive the attribute. */
    if (node != NOWHERE && (!value || !markup_has(markup, node, "value"))) {
        markup_remove(markup, owner, NODE_PROPERTY, node);
        node = NOWHERE;
    }
    if (value && node == NOWHERE) {
        node = markup_insert(markup, owner, NODE_PROPERTY, NOWHERE, "<property/>", "{}");
        markup_set_text(markup, node, "name", name);
    }
    if (value && (markup->dialect->is_json || strcmp(type, "string") != 0 ||
                  markup_has(markup, node, "type"))) {
        markup_set_text(markup, node, "type", type);
    }
    if (value) {
        set_value(markup, node, "value", value, is_text);
    }
}
