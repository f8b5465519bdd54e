/* The text, XML and JSON forms all come down to tags with keys and values. The first two share one
 * scanner, since much of that XML is not well formed: tools write letter=""" and letter="<". */
#include "formats/font/bmfont.h"

#include <stddef.h>
#include <stdlib.h>

#include <pageflip/numbers.h>

#include "base/array.h"
#include "base/reader.h"
#include "base/utf8.h"
#include "formats/data/data.h"

enum { MAX_CHARS = 1 << 17, MAX_PAIRS = 1 << 21, MAX_MEASURE = PF_MAX_IMAGE_SIDE };

typedef enum Form { NO_FORM, TEXT, XML, JSON, BINARY, FONT_BUILDER } Form;
typedef enum Tag { OTHER, INFO, COMMON, PAGE, CHARS, CHAR, KERNING, FIELD, FONT } Tag;

typedef struct Parser {
    pf_error *error;
    int line;
    /* The tag that is being read. */
    Tag tag;
    BmChar character;
    BmPair pair;
    int32_t page;
    const char *file;
    int next_page;
    int key_count, keys_before; /* of this tag, and of the one before */
    bool is_font_builders;
    BmFont head;
} Parser;

/* ---- Tags, keys and values ---- */

static Tag tag_named(Span name) {
    static const char *const names[] = {"",     "info",    "common",        "page", "chars",
                                        "char", "kerning", "distanceField", "font"};
    for (int i = PF_COUNT(names) - 1; i > 0; i--) {
        if (pf__span_is(name, names[i])) {
            return (Tag)i;
        }
    }
    return OTHER;
}

static void begin_tag(Parser *parser, Tag tag) {
    parser->keys_before = parser->key_count;
    parser->key_count = 0;
    parser->tag = tag;
    parser->character = (BmChar){.id = INT32_MIN, .line = parser->line};
    parser->pair = (BmPair){0};
    parser->page = parser->next_page;
    parser->file = NULL;
}

static bool end_tag(Parser *parser) {
    BmFont *font = &parser->head;
    if (font->char_count == MAX_CHARS || font->pair_count == MAX_PAIRS) {
        return FAIL(parser->error, PF_ERROR_LIMIT,
                    "is past the limit of %d characters or %d kerning pairs", MAX_CHARS, MAX_PAIRS);
    }
    if (parser->tag == PAGE && parser->file) {
        if (parser->page >= MAX_BMFONT_PAGES) {
            return FAIL(parser->error, PF_ERROR_LIMIT, "is past the limit of %d pages",
                        MAX_BMFONT_PAGES);
        }
        font->pages[parser->page] = parser->file;
        parser->next_page = parser->page + 1;
    } else if (parser->tag == CHAR) {
        return parser->character.id == INT32_MIN
                   ? FAIL_AT(parser->error, parser->line, "a char has no id")
                   : array_append(&font->chars, &font->char_count, &font->char_capacity,
                                  &parser->character, sizeof(BmChar), parser->error);
    } else if (parser->tag == KERNING && parser->pair.amount != 0) {
        return array_append(&font->pairs, &font->pair_count, &font->pair_capacity, &parser->pair,
                            sizeof(BmPair), parser->error);
    }
    return true;
}

typedef struct Key {
    Tag tag;
    const char *name;
    size_t offset;
    int32_t low, high;
} Key;

#define KEY(tag, name, member, low, high)                                                          \
    { tag, name, offsetof(Parser, member), low, high }

static const Key *number_key(Tag tag, Span name) {
    static const Key keys[] = {
        KEY(CHAR, "id", character.id, -1, INT32_MAX),
        KEY(CHAR, "x", character.box.x, -MAX_MEASURE, MAX_MEASURE),
        KEY(CHAR, "y", character.box.y, -MAX_MEASURE, MAX_MEASURE),
        KEY(CHAR, "width", character.box.width, -MAX_MEASURE, MAX_MEASURE),
        KEY(CHAR, "height", character.box.height, -MAX_MEASURE, MAX_MEASURE),
        KEY(CHAR, "xoffset", character.offset.x, -MAX_MEASURE, MAX_MEASURE),
        KEY(CHAR, "yoffset", character.offset.y, -MAX_MEASURE, MAX_MEASURE),
        KEY(CHAR, "xadvance", character.advance, -MAX_MEASURE, MAX_MEASURE),
        KEY(CHAR, "page", character.page, 0, MAX_BMFONT_PAGES - 1),
        KEY(CHAR, "chnl", character.channels, 0, 255),
        KEY(KERNING, "first", pair.first, -1, INT32_MAX),
        KEY(KERNING, "second", pair.second, -1, INT32_MAX),
        KEY(KERNING, "amount", pair.amount, -MAX_MEASURE, MAX_MEASURE),
        KEY(INFO, "size", head.size, -MAX_MEASURE, MAX_MEASURE),
        KEY(COMMON, "lineHeight", head.line_height, 0, MAX_MEASURE),
        KEY(COMMON, "base", head.base, -MAX_MEASURE, MAX_MEASURE),
        KEY(COMMON, "packed", head.packed, 0, 1),
        KEY(COMMON, "alphaChnl", head.alpha_holds, 0, 255),
        KEY(PAGE, "id", page, 0, INT32_MAX),
        KEY(CHARS, "count", head.promised_chars, 0, INT32_MAX),
        KEY(FIELD, "distanceRange", head.distance_range, 0, MAX_MEASURE),
    };
    for (int i = 0; i < PF_COUNT(keys); i++) {
        if (keys[i].tag == tag && pf__span_is(name, keys[i].name)) {
            return &keys[i];
        }
    }
    return NULL;
}

/* Tools that scale a font write fractions. */
static bool set_number(Parser *parser, const Key *key, double number) {
    if (!(number >= key->low && number <= key->high)) {
        return FAIL_AT(parser->error, parser->line, "%s is not a number from %d to %d", key->name,
                       key->low, key->high);
    }
    const int64_t below = (int64_t)(number + MAX_MEASURE + 0.5);
    const int32_t whole = (int32_t)(below - MAX_MEASURE);
    memcpy((char *)parser + key->offset, &whole, sizeof whole);
    return true;
}

static const char **text_place(Parser *parser, Span key) {
    return parser->tag == INFO && pf__span_is(key, "face")         ? &parser->head.face
           : parser->tag == PAGE && pf__span_is(key, "file")       ? &parser->file
           : parser->tag == FIELD && pf__span_is(key, "fieldType") ? &parser->head.field_type
                                                                   : NULL;
}

/* No entity is shorter than what it stands for. */
static void undo_entities(char *text) {
    static const char *const names[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&apos;"};
    for (Span rest = span_of(text); rest.length > 0;) {
        int named = 0;
        while (named < PF_COUNT(names) && !pf__span_skip(&rest, names[named])) {
            named++;
        }
        Span after = {rest.text, rest.length < 12 ? rest.length : 12};
        Span digits = pf__span_cut(&after, ';');
        uint64_t code = 0;
        if (named < PF_COUNT(names)) {
            *text++ = "&<>\"'"[named];
        } else if (after.text && pf__span_skip(&digits, "&#") &&
                   (pf__span_skip(&digits, "x") ? pf__span_hex(digits, &code)
                                                : pf__span_u64(digits, &code)) &&
                   code <= 0x10FFFF) {
            rest = (Span){after.text, rest.length - (size_t)(after.text - rest.text)};
            text += utf8_encode((uint32_t)code, text);
        } else {
            *text++ = *rest.text;
            rest = (Span){rest.text + 1, rest.length - 1};
        }
    }
    *text = 0;
}

static bool set_written(Parser *parser, Span name, Span value, Form form) {
    const char **place = text_place(parser, name);
    const Key *key = place ? NULL : number_key(parser->tag, name);
    if (place) {
        char *text = pf__arena_take(&parser->head.texts, value.length + 1, 1);
        if (!text) {
            return FAIL_MEMORY(parser->error);
        }
        *place = memcpy(text, value.text, value.length);
        if (form == XML) {
            undo_entities(text);
        }
    }
    double number = 0;
    if (key && !pf__span_number(pf__span_trim(value), &number)) {
        /* What is only shown, or has a default, may be "", "null" or "NaN". */
        return (parser->tag != CHAR && parser->tag != KERNING) ||
               FAIL_AT(parser->error, parser->line, "%s is '%.*s', not a number", key->name,
                       SPAN_ARGS(value));
    }
    return !key || set_number(parser, key, number);
}

/* FontBuilder's XML, which Heaps uses, says the same under other names, with characters as text. */
static bool set_font_builders(Parser *parser, Span name, Span value) {
    static const struct {
        Tag tag, as;
        const char *name, *keys;
    } renamed[] = {{FONT, INFO, "family", "face"},
                   {FONT, INFO, "size", "size"},
                   {FONT, COMMON, "height", "lineHeight"},
                   {CHAR, CHAR, "width", "xadvance"},
                   {CHAR, CHAR, "offset", "xoffset yoffset"},
                   {CHAR, CHAR, "rect", "x y width height"},
                   {KERNING, KERNING, "advance", "amount"}};
    const Tag tag = parser->tag;
    bool ok = true;
    for (int i = 0; i < PF_COUNT(renamed); i++) {
        Span keys = span_of(renamed[i].keys);
        while (ok && renamed[i].tag == tag && pf__span_is(name, renamed[i].name) &&
               keys.length > 0) {
            parser->tag = renamed[i].as;
            ok = set_written(parser, pf__span_word(&keys, ""),
                             tag == FONT ? value : pf__span_word(&value, ""), XML);
        }
    }
    parser->tag = tag;
    const BmFont *font = &parser->head;
    char text[16];
    if (pf__span_is_among(name, "code id") && value.length > 0 && value.length < sizeof text) {
        *((char *)memcpy(text, value.text, value.length) + value.length) = 0;
        undo_entities(text);
        parser->character.id = parser->pair.second =
            *text ? (int32_t)pf__utf8_next(&(Span){text, strlen(text)}) : 0;
        parser->pair.first = font->char_count > 0 ? font->chars[font->char_count - 1].id : 0;
    }
    return ok;
}

/* ---- Text and XML ---- */

static bool is_among(char c, const char *set) { return c && strchr(set, c); }

static const char *past_blanks(Parser *parser, const char *at, Form form) {
    for (; is_among(*at, form == XML ? " \t\r\n" : " \t"); at++) {
        parser->line += *at == '\n';
    }
    return at;
}

/* A quote closes a value only where a value may end, so that one may stand inside it. */
static const char *take_value(const char *at, Span *value) {
    if (*at != '"' && *at != '\'') {
        *value = (Span){at, strcspn(at, " \t\r\n>")};
        return at + value->length;
    }
    const char *end = at + 1;
    while (*end && !is_among(*end, "\r\n") &&
           (*end != *at || (end[1] && !is_among(end[1], " \t\r\n/>?")))) {
        end++;
    }
    *value = (Span){at + 1, (size_t)(end - at - 1)};
    return end + (*end == *at);
}

/* Returns where the tag ends; NULL on failure. */
static const char *read_tag(Parser *parser, const char *at, Form form) {
    const char *ends = form == XML ? "<>" : "\r\n";
    const Span name = {at, strcspn(at, " \t\r\n/<>")};
    begin_tag(parser, tag_named(name));
    at += name.length;
    while (*(at = past_blanks(parser, at, form)) && !is_among(*at, ends)) {
        const Span key = {at, 1 + strcspn(at + 1, " \t\r\n=<>")};
        at = past_blanks(parser, at + key.length, form);
        Span value;
        if (*at == '=') {
            parser->key_count++;
            /* In the text form, a blank after the sign means that there is no value. */
            const char *start = past_blanks(parser, at + 1, form);
            at = take_value(form == XML || is_among(*start, "-0123456789\"") ? start : at + 1,
                            &value);
            if (!(parser->is_font_builders ? set_font_builders(parser, key, value)
                                           : set_written(parser, key, value, form))) {
                return NULL;
            }
        }
    }
    return end_tag(parser) ? at : NULL;
}

static bool read_tags(Parser *parser, const char *at, Form form) {
    bool is_closed = form == TEXT;
    for (parser->line = 1; at && *at;) {
        if (form == XML && strncmp(at, "<!--", 4) == 0) {
            for (; *at && strncmp(at, "-->", 3) != 0; at++) {
                parser->line += *at == '\n';
            }
        } else if (form == XML ? *at == '<' : !is_among(*at, " \t\r\n")) {
            is_closed |= strncmp(at, "</font", 6) == 0 || strncmp(at, "</Font", 6) == 0;
            at = read_tag(parser, at + (form == XML), form);
        } else {
            parser->line += *at == '\n' || (*at == '\r' && at[1] != '\n');
            at++;
        }
    }
    /* Counts are often wrong, in files from Hiero and in those that were edited, so one tells only
     * of a cut if the last line is short too. */
    const BmFont *font = &parser->head;
    if (at &&
        (!is_closed || (form == TEXT && font->char_count + 2 < font->promised_chars &&
                        parser->key_count < parser->keys_before && !is_among(at[-1], "\r\n")))) {
        return FAIL_AT(parser->error, parser->line, "is cut off after %d characters",
                       font->char_count);
    }
    return at != NULL;
}

/* ---- JSON ---- */

static bool read_object(Parser *parser, const pf_data *object, Tag tag) {
    parser->line = object->line;
    begin_tag(parser, tag);
    bool ok = object->kind != PF_DATA_TEXT ||
              set_written(parser, span_of("file"), span_of(object->text), JSON);
    for (int i = 0; ok && object->kind == PF_DATA_OBJECT && i < object->count; i++) {
        const pf_data *value = object->items[i];
        /* Converters from XML mark what was an attribute. */
        const Span name = span_of(value->key + strspn(value->key, "_@-"));
        const Key *key = number_key(tag, name);
        ok = value->kind == PF_DATA_TEXT ? set_written(parser, name, span_of(value->text), JSON)
                                         : !key || set_number(parser, key, value->number);
    }
    return ok && end_tag(parser);
}

/* Lists may be wrapped, as in XML: "chars": {"char": [...]}. */
static bool read_members(Parser *parser, const pf_data *object, int depth) {
    bool ok = true;
    for (int i = 0; ok && object->kind == PF_DATA_OBJECT && i < object->count; i++) {
        const pf_data *value = object->items[i];
        Span name = span_of(value->key);
        const bool is_plural = pf__span_is_among(name, "pages chars kernings");
        const bool is_wrapper =
            value->kind == PF_DATA_OBJECT && depth < 2 && (is_plural || pf__span_is(name, "font"));
        name.length -= is_plural;
        const Tag tag = tag_named(name);
        if (is_wrapper) {
            ok = read_members(parser, value, depth + 1);
        } else if (value->kind == PF_DATA_OBJECT) {
            ok = read_object(parser, value, tag);
        }
        for (int j = 0; ok && tag && value->kind == PF_DATA_LIST && j < value->count; j++) {
            ok = read_object(parser, value->items[j], tag);
        }
    }
    return ok;
}

static bool read_json(Parser *parser, Span text) {
    pf_error failure;
    pf_data *root = pf_data_decode(text.text, text.length, "JSON", &failure);
    if (!root) {
        return FAIL(parser->error, failure.code, "%s", failure.message);
    }
    bool ok = read_members(parser, root, 0);
    pf_data_destroy(root);
    return ok;
}

/* ---- Binary ---- */

static bool read_binary_tag(Parser *parser, Reader *block, int type) {
    static const Tag tags[] = {OTHER, INFO, COMMON, PAGE, CHAR, KERNING};
    BmFont *font = &parser->head;
    BmChar *character = &parser->character;
    begin_tag(parser, type < PF_COUNT(tags) ? tags[type] : OTHER);
    if (parser->tag == CHAR) {
        character->id = (int32_t)(read_le32(block) & INT32_MAX);
        int32_t *const measures[] = {&character->box.x,     &character->box.y,
                                     &character->box.width, &character->box.height,
                                     &character->offset.x,  &character->offset.y,
                                     &character->advance};
        for (int i = 0; i < PF_COUNT(measures); i++) {
            *measures[i] = pf_clamp((int16_t)read_le16(block), -MAX_MEASURE, MAX_MEASURE);
        }
        character->page = read_u8(block);
        character->channels = read_u8(block);
    } else if (parser->tag == KERNING) {
        parser->pair.first = (int32_t)read_le32(block);
        parser->pair.second = (int32_t)read_le32(block);
        parser->pair.amount = (int16_t)read_le16(block);
    } else if (parser->tag == PAGE) {
        /* The file itself has a zero after it. */
        const char *name = (const char *)block->data + block->position;
        parser->file = *name ? pf__arena_text(&font->texts, span_of(name)) : NULL;
        reader_skip(block, strlen(name) + 1);
    } else {
        Reader whole = read_part(block, reader_left(block));
        if (parser->tag == INFO && whole.size > 14) {
            font->size = (int16_t)read_le16(&whole);
            font->face = pf__arena_text(&font->texts,
                                        (Span){(const char *)whole.data + 14, whole.size - 14});
        } else if (parser->tag == COMMON) {
            font->line_height = pf_min(read_le16(&whole), MAX_MEASURE);
            font->base = read_le16(&whole);
            reader_skip(&whole, 6);
            font->packed = read_u8(&whole) != 0; /* writers differ on which end bit 7 is at */
            font->alpha_holds = read_u8(&whole);
        }
    }
    return end_tag(parser);
}

static bool read_binary(Parser *parser, Reader file) {
    reader_skip(&file, 3);
    const int version = read_u8(&file);
    if (version != 3) {
        return FAIL(parser->error, PF_ERROR_UNSUPPORTED,
                    "is a binary BMFont of version %d, and only 3 is read; save it again", version);
    }
    while (reader_left(&file) > 0) {
        const int type = read_u8(&file);
        Reader block = read_part(&file, read_le32(&file));
        while (!file.overrun && reader_left(&block) > 0) {
            if (!read_binary_tag(parser, &block, type)) {
                return false;
            }
        }
        if (file.overrun || block.overrun) {
            return FAIL(parser->error, PF_ERROR_DAMAGED, "is cut off in block %d", type);
        }
    }
    return true;
}

/* ---- Whole files ---- */

static bool holds(Span text, const char *word) {
    const size_t length = strlen(word);
    for (size_t at = 0; at + length <= text.length; at++) {
        if (text.text[at] == *word && memcmp(text.text + at, word, length) == 0) {
            return true;
        }
    }
    return false;
}

/* Leaves the text at its first character. */
static Form form_of(Span *text) {
    if (text->length > 3 && memcmp(text->text, "BMF", 3) == 0 && (uint8_t)text->text[3] < 8) {
        return BINARY;
    }
    pf__span_skip(text, "\xEF\xBB\xBF");
    Span start = {text->text, text->length < 4096 ? text->length : 4096};
    while (start.length > 0 && is_among(*start.text, " \t\r\n")) {
        start = (Span){start.text + 1, start.length - 1};
    }
    if (start.length == 0) {
        return NO_FORM;
    }
    if (*start.text == '{') {
        return holds(*text, "xadvance\"") && holds(*text, "lineHeight\"") ? JSON : NO_FORM;
    }
    if (*start.text == '<' && holds(start, "<Font ") && holds(start, " rect=")) {
        return FONT_BUILDER;
    }
    if (*start.text == '<') {
        return holds(start, "<font") && (holds(start, "<common") || holds(start, "<info"))
                   ? XML
                   : NO_FORM;
    }
    const Span first = pf__span_word(&start, "");
    return pf__span_is_among(first, "info common") &&
                   (holds(start, "face=") || holds(start, "lineHeight="))
               ? TEXT
               : NO_FORM;
}

const char *pf__bmfont_form(const void *bytes, size_t size) {
    static const char *const names[] = {NULL,          "BMFont text",   "BMFont XML",
                                        "BMFont JSON", "BMFont binary", "FontBuilder XML"};
    return names[form_of(&(Span){bytes, size})];
}

bool pf__bmfont_parse(BmFont *font, const void *bytes, size_t size, pf_error *error) {
    Parser parser = {.error = error};
    Span text = {bytes, size};
    const Form form = form_of(&text);
    parser.is_font_builders = form == FONT_BUILDER;
    const bool ok = form == BINARY ? read_binary(&parser, reader_of(bytes, size))
                    : form == JSON ? read_json(&parser, text)
                                   : read_tags(&parser, text.text, form == TEXT ? TEXT : XML);
    *font = parser.head;
    font->is_json = form == JSON;
    return ok && (!font->texts.failed || FAIL_MEMORY(error));
}

void pf__bmfont_free(BmFont *font) {
    pf__arena_free(&font->texts);
    free(font->chars);
    free(font->pairs);
}
