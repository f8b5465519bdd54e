/* XML through expat, which reads no outside entity and bounds the expansion of inner ones. */
#include "formats/data/xml.h"

#include "base/buffer.h"
#include "base/error.h"

#if PF_HAVE_EXPAT

#include <expat.h>

typedef struct Builder {
    XML_Parser parser;
    Arena *arena;
    const struct Document *document;
    Element *root, *open;
    Buffer text;         /* since the last tag */
    XML_Index tag_end;   /* of the last tag if it was an opening one, in the bytes that expat saw */
    const char *numbers; /* the open element's text, if expat did not see it */
    int unseen_lines;
} Builder;

static int current_line(const Builder *builder) {
    return (int)XML_GetCurrentLineNumber(builder->parser) + builder->unseen_lines;
}

static const char *kept(Builder *builder, const char *text) {
    return pf__arena_text(builder->arena, span_of(text));
}

static void XMLCALL on_start(void *context, const char *name, const char **attributes) {
    Builder *builder = context;
    int line = current_line(builder);
    builder->tag_end =
        XML_GetCurrentByteIndex(builder->parser) + XML_GetCurrentByteCount(builder->parser);
    builder->open = pf__element_add(builder->arena, builder->open, kept(builder, name), line);
    if (!builder->open) {
        XML_StopParser(builder->parser, XML_FALSE);
        return;
    }
    builder->open->document = builder->document;
    builder->root = builder->root ? builder->root : builder->open;
    for (; *attributes; attributes += 2) {
        pf__element_set(builder->arena, builder->open, kept(builder, attributes[0]),
                        kept(builder, attributes[1]));
    }
    pf__buffer_clear(&builder->text);
}

static void XMLCALL on_text(void *context, const char *text, int length) {
    pf__buffer_append(&((Builder *)context)->text, text, (size_t)length);
}

static void XMLCALL on_end(void *context, const char *name) {
    (void)name;
    Builder *builder = context;
    if (builder->open && !builder->open->first) {
        Span text = {(const char *)builder->text.data, builder->text.size};
        builder->open->text =
            builder->numbers ? builder->numbers : pf__arena_text(builder->arena, text);
    }
    builder->numbers = NULL;
    builder->tag_end = 0;
    builder->arena->failed |= builder->text.failed;
    builder->open = builder->open ? builder->open->parent : NULL;
}

/* Line ends become '\n', as XML asks. */
static void keep_numbers(Builder *builder, Span text) {
    char *to = pf__arena_take(builder->arena, text.length + 1, 1);
    builder->numbers = to;
    for (const char *at = text.text; to && *at != '<';) {
        const size_t length = strcspn(at, "\r\n<");
        to = (char *)memcpy(to, at, length) + length;
        at += length;
        if (*at != '<') {
            at += 1 + (at[0] == '\r' && at[1] == '\n');
            *to++ = '\n';
            builder->unseen_lines++;
        }
    }
}

/* Most of a map is lists of numbers between two tags. They need none of expat's checks, which would
 * take longer than all the rest of loading. */
static bool parse(Builder *builder, const char *text, const char *end) {
    enum { LONG_LIST = 256 };
    XML_Index seen = 0;
    for (const char *at = text, *tag = NULL;
         at != end && (at = memchr(at, '>', (size_t)(end - at))) &&
         (tag = memchr(at, '<', (size_t)(end - at)));
         at = tag) {
        const size_t length = (size_t)(tag - ++at);
        if (length < LONG_LIST || end - tag < 2 || tag[1] != '/' || at - text < 2 || at[-2] == 0 ||
            strspn(at, "0123456789, \t\r\n") != length) {
            continue;
        }
        if (XML_Parse(builder->parser, text, (int)(at - text), XML_FALSE) != XML_STATUS_OK) {
            return false;
        }
        seen += at - text;
        text = at;
        if (builder->tag_end != seen) { /* in a comment, say */
            break;
        }
        keep_numbers(builder, (Span){at, length});
        text = tag;
    }
    return XML_Parse(builder->parser, text, (int)(end - text), XML_TRUE) == XML_STATUS_OK;
}

Element *pf__xml_decode(Arena *arena, const void *bytes, size_t size,
                        const struct Document *document, pf_error *error) {
    Builder builder = {XML_ParserCreate(NULL), arena, document};
    if (!builder.parser) {
        FAIL_MEMORY(error);
        return NULL;
    }
    XML_SetUserData(builder.parser, &builder);
    XML_SetElementHandler(builder.parser, on_start, on_end);
    XML_SetCharacterDataHandler(builder.parser, on_text);
    bool ok = parse(&builder, bytes, size > 0 ? (const char *)bytes + size : bytes);
    enum XML_Error code = XML_GetErrorCode(builder.parser);
    int line = current_line(&builder);
    if (arena->failed || code == XML_ERROR_NO_MEMORY) {
        ok = FAIL_MEMORY(error);
    } else if (code == XML_ERROR_NO_ELEMENTS && builder.open) {
        FAIL_AT(error, line, "ends before its <%s> is closed", builder.open->name);
    } else if (!ok) {
        FAIL_AT(error, line, "is not valid XML: %s", XML_ErrorString(code));
    }
    XML_ParserFree(builder.parser);
    pf__buffer_free(&builder.text);
    return ok ? builder.root : NULL;
}

#else

Element *pf__xml_decode(Arena *arena, const void *bytes, size_t size,
                        const struct Document *document, pf_error *error) {
    (void)arena, (void)bytes, (void)size, (void)document;
    FAIL(error, PF_ERROR_UNSUPPORTED, "cannot be read: this build has no expat");
    return NULL;
}

#endif
