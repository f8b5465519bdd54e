/* Sheets in XML: Starling's and Sparrow's <SubTexture>, and TexturePacker's own <sprite>. They are
 * a flat list of tags, and are scanned here, since Expat would else be in every game that loads a
 * picture. */
#include "formats/sheet/sheet.h"

#include "base/utf8.h"
#include "formats/data/xml.h"

#define BLANKS " \t\r\n"
#define END_TAG "</TextureAtlas"

typedef struct Scanner {
    const char *at, *counted; /* lines are counted up to the second */
    int line;
    Arena arena;
    pf_error *error;
} Scanner;

/* The character that "amp" or "#233" stands for; else 0. */
static uint32_t entity_code(Span name) {
    static const char *const names[] = {"amp", "lt", "gt", "quot", "apos"};
    for (int i = 0; i < PF_COUNT(names); i++) {
        if (pf__span_is(name, names[i])) {
            return (uint32_t) "&<>\"'"[i];
        }
    }
    uint64_t code = 0;
    bool ok = pf__span_skip(&name, "#") &&
              (pf__span_skip(&name, "x") ? pf__span_hex : pf__span_u64)(name, &code);
    return ok && code <= 0x10FFFF ? (uint32_t)code : 0;
}

/* Exporters often leave a plain & as it is. */
static const char *unescape(Scanner *scanner, Span written) {
    char *text = pf__arena_take(&scanner->arena, written.length + 1, 1);
    for (size_t from = 0, to = 0; text && from < written.length; from++) {
        const char *at = written.text + from;
        size_t length = *at == '&' ? strcspn(at + 1, ";&\"'") : 0;
        uint32_t code = at[1 + length] == ';' ? entity_code((Span){at + 1, length}) : 0;
        text[to] = *at;
        to += code ? utf8_encode(code, text + to) : 1;
        from += code ? length + 1 : 0;
    }
    return text ? text : "";
}

static const char *take_name(Scanner *scanner) {
    Span name = {scanner->at, strcspn(scanner->at, BLANKS "=/<>")};
    scanner->at += name.length;
    scanner->at += strspn(scanner->at, BLANKS);
    return pf__arena_text(&scanner->arena, name);
}

static bool take_attribute(Scanner *scanner, Element *tag) {
    const char *name = take_name(scanner);
    const char *quote =
        *scanner->at == '=' ? scanner->at + 1 + strspn(scanner->at + 1, BLANKS) : "";
    const char *end = *quote == '"' || *quote == '\'' ? strchr(quote + 1, *quote) : NULL;
    if (!end) {
        return FAIL_AT(scanner->error, tag->line, "<%.40s> is cut off, or lacks a quote or a '>'",
                       tag->name);
    }
    pf__element_set(&scanner->arena, tag, name,
                    unescape(scanner, (Span){quote + 1, (size_t)(end - quote - 1)}));
    scanner->at = end + 1 + strspn(end + 1, BLANKS);
    return true;
}

/* The next opening tag; NULL at the root's end, or on failure, which alone makes `ok` false. */
static Element *next_tag(Scanner *scanner, bool *ok) {
    const char *at = strchr(scanner->at, '<');
    while (at && at[1] && strchr("?!/", at[1]) && strncmp(at, END_TAG, strlen(END_TAG)) != 0) {
        at = strncmp(at, "<!--", 4) == 0 ? strstr(at, "-->") : at + 1;
        at = at ? strchr(at, '<') : NULL;
    }
    for (const char *c = scanner->counted; *c && c != at; c++) {
        scanner->line += *c == '\n' || (*c == '\r' && c[1] != '\n');
    }
    if (!at || at[1] == '/') {
        *ok = at ||
              FAIL_AT(scanner->error, scanner->line, "ends before its <TextureAtlas> is closed");
        return NULL;
    }
    scanner->counted = at;
    scanner->at = at + 1;
    Element *tag = pf__element_add(&scanner->arena, NULL, take_name(scanner), scanner->line);
    *ok = tag != NULL;
    while (*ok && *scanner->at != '>' && strncmp(scanner->at, "/>", 2) != 0) {
        *ok = take_attribute(scanner, tag);
    }
    *ok = scanner->arena.failed ? FAIL_MEMORY(scanner->error) : *ok;
    return *ok ? tag : NULL;
}

enum { X, Y, WIDTH, HEIGHT, LEFT, TOP, FULL_WIDTH, FULL_HEIGHT, PIVOT_X, PIVOT_Y, FIELD_COUNT };

static const char *const starling_keys[FIELD_COUNT] = {
    "x",      "y",          "width",       "height", "frameX",
    "frameY", "frameWidth", "frameHeight", "pivotX", "pivotY"};
static const char *const generic_keys[FIELD_COUNT] = {"x",  "y",  "w",  "h",  "oX",
                                                      "oY", "oW", "oH", "pX", "pY"};

static const char *text_of(const Element *element, const char *key) {
    const char *text = pf__attribute(element, key);
    return text ? text : "";
}

static bool read_numbers(const Element *element, const char *const *keys, double *numbers,
                         pf_error *error) {
    for (int i = 0; i < FIELD_COUNT; i++) {
        Span text = pf__span_trim(span_of(text_of(element, keys[i])));
        if ((text.length > 0 || i <= HEIGHT) && !pf__span_number(text, &numbers[i])) {
            return FAIL_AT(error, element->line, "<%s> needs a number for '%s'", element->name,
                           keys[i]);
        }
    }
    return true;
}

static bool read_region(Sheet *sheet, const Element *element, const Element *root,
                        bool is_starling) {
    const char *const *keys = is_starling ? starling_keys : generic_keys;
    double given[FIELD_COUNT] = {0};
    if (!read_numbers(element, keys, given, sheet->error)) {
        return false;
    }
    Span rotated = span_of(text_of(element, is_starling ? "rotated" : "r"));
    Region region = {.line = element->line, .turns = pf__span_is_among(rotated, "true y 1")};
    /* Sizes are as on the page, but for Free Texture Packer's <sprite>, known by its "format". */
    bool swaps = region.turns && (is_starling || !pf__attribute(root, "format"));
    int sign = is_starling ? -1 : 1;
    region.box = (pf_rect){pf__sheet_round(given[X]), pf__sheet_round(given[Y]),
                           pf__sheet_round(given[swaps ? HEIGHT : WIDTH]),
                           pf__sheet_round(given[swaps ? WIDTH : HEIGHT])};
    region.offset =
        (pf_point){sign * pf__sheet_round(given[LEFT]), sign * pf__sheet_round(given[TOP])};
    region.size =
        (pf_size){pf__sheet_round(given[FULL_WIDTH]), pf__sheet_round(given[FULL_HEIGHT])};
    if (!is_starling) {
        given[PIVOT_X] *= region.size.width > 0 ? region.size.width : region.box.width;
        given[PIVOT_Y] *= region.size.height > 0 ? region.size.height : region.box.height;
    }
    region.has_pivot = pf__attribute(element, keys[PIVOT_X]) != NULL;
    region.pivot = (pf_point){pf__sheet_round(given[PIVOT_X]), pf__sheet_round(given[PIVOT_Y])};
    return pf__sheet_add_region(sheet, span_of(text_of(element, is_starling ? "name" : "n")),
                                region);
}

bool pf__sheet_read_xml(Sheet *sheet, Span text) {
    Scanner scanner = {text.text, text.text, 1, .error = sheet->error};
    bool ok = true;
    const Element *root = next_tag(&scanner, &ok);
    pf_size size = {0};
    pf__typed_int(span_of(text_of(root, "width")), 0, MAX_SHEET_NUMBER, &size.width);
    pf__typed_int(span_of(text_of(root, "height")), 0, MAX_SHEET_NUMBER, &size.height);
    ok = ok && pf__sheet_add_page(sheet, span_of(text_of(root, "imagePath")), size);
    bool has_children = root && *scanner.at == '>';
    for (const Element *tag; ok && has_children && (tag = next_tag(&scanner, &ok));) {
        bool is_starling = element_is(tag, "SubTexture");
        if (is_starling || element_is(tag, "sprite")) {
            pf__picture_describe(sheet->picture,
                                 is_starling ? "Starling XML" : "TexturePacker XML");
            ok = read_region(sheet, tag, root, is_starling);
        }
    }
    pf__arena_free(&scanner.arena);
    return ok;
}
