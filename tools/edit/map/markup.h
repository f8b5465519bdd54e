/* Changing a Tiled file by cutting and pasting its text, so that all else stays to the byte.
 *
 * The text has passed a real parser before it gets here, and does again after each step. These
 * calls only find where things lie in it. XML and JSON look alike through them. */
#ifndef PF_TOOLS_EDIT_MAP_MARKUP_H
#define PF_TOOLS_EDIT_MAP_MARKUP_H

#include "cli/paths.h"
#include "edit/history.h"

/* Where an element or an object starts. A change moves those that come after it. */
typedef size_t Node;
#define NOWHERE SIZE_MAX

typedef enum NodeKind { NODE_LAYER, NODE_TILESET, NODE_OBJECT, NODE_TILE, NODE_PROPERTY } NodeKind;

typedef struct Range {
    size_t start, end; /* NOWHERE for both if there is none */
} Range;

typedef struct Markup {
    Buffer *text;
    History *history; /* NULL to change it for good */
    const struct Dialect *dialect;
} Markup;

typedef struct Dialect {
    bool is_json;
    Node (*root)(const Markup *markup);
    size_t (*end)(const Markup *markup, Node node);
    /* The first child of a kind, or the next after `previous`. */
    Node (*child)(const Markup *markup, Node parent, NodeKind kind, Node previous);
    /* A child element, or a member with its key. */
    Range (*part)(const Markup *markup, Node node, const char *name);
    /* An attribute's value as it is written, with any quotes. */
    Range (*value)(const Markup *markup, Node node, const char *name);
    /* NULL takes the attribute away. */
    void (*set)(const Markup *markup, Node node, const char *name, const char *written);
    /* With NOWHERE for `before`, it goes last. NOWHERE on failure. */
    Node (*insert)(const Markup *markup, Node parent, NodeKind kind, Node before,
                   const char *source);
    void (*remove)(const Markup *markup, Node parent, NodeKind kind, Node node);
    void (*quote)(const Markup *markup, Buffer *out, const char *text);
    char *(*unquote)(Span written);
} Dialect;

extern const Dialect xml_dialect, json_dialect;

/* Every call takes NOWHERE for a node, and then finds and changes nothing. */

Markup markup_of(Buffer *text, History *history);
Node markup_root(const Markup *markup);
Node markup_child(const Markup *markup, Node parent, NodeKind kind, Node previous);
/* The same for a loop, which starts `child` at NOWHERE. */
static inline bool next_child(const Markup *markup, Node parent, NodeKind kind, Node *child) {
    return (*child = markup_child(markup, parent, kind, *child)) != NOWHERE;
}
Span markup_source(const Markup *markup, Node node);
/* An attribute's value with any quotes or brackets; empty if there is none. */
Span markup_written(const Markup *markup, Node node, const char *name);
bool markup_has(const Markup *markup, Node node, const char *name);
/* For a name or a path; "" if there is none. */
Path markup_text(const Markup *markup, Node node, const char *name);
double markup_number(const Markup *markup, Node node, const char *name, double fallback);
/* The node that tells of an owner's picture, and in which attributes. */
typedef struct PictureNode {
    Node node;
    const char *source, *width, *height;
} PictureNode;

PictureNode markup_picture(const Markup *markup, Node owner);

void markup_set_text(const Markup *markup, Node node, const char *name, const char *text);
void markup_set_number(const Markup *markup, Node node, const char *name, double number);
/* Only if it has that attribute. */
void markup_restate(const Markup *markup, Node node, const char *name, double number);
void markup_set_flag(const Markup *markup, Node node, const char *name, bool flag);
void markup_unset(const Markup *markup, Node node, const char *name);
/* Takes the new node's text in both dialects. Its lines are indented to suit. */
Node markup_insert(const Markup *markup, Node parent, NodeKind kind, Node before, const char *xml,
                   const char *json);
void markup_remove(const Markup *markup, Node parent, NodeKind kind, Node node);
/* `first` comes before `second`. */
void markup_swap(const Markup *markup, Node first, Node second);

Node markup_property(const Markup *markup, Node owner, const char *name);
/* `type` is Tiled's word for it, and `value` is as XML has it. NULL for the value removes it. */
void markup_set_property(const Markup *markup, Node owner, const char *name, const char *type,
                         const char *value);

/* ---- For the dialects, and for cells ---- */

static inline const char *markup_at(const Markup *markup, size_t at) {
    return (const char *)markup->text->data + at;
}
static inline size_t markup_place(const Markup *markup, const char *at) {
    return (size_t)(at - markup_at(markup, 0));
}
/* Frees the buffer. */
void markup_replace(const Markup *markup, Range range, Buffer *with);
/* The file's own line end. */
const char *markup_line_end(const Markup *markup);
/* A line end, the indent of the line that holds `like`, and `deeper` more spaces. */
void markup_new_line(const Markup *markup, Buffer *out, size_t like, int deeper);
/* The same after each line end of a text. */
void markup_indented(const Markup *markup, Buffer *out, const char *text, size_t like, int deeper);

#endif
