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
    Buffer text; /* since the last tag */
} Builder;

static const char *kept(Builder *builder, const char *text) {
    return pf__arena_text(builder->arena, span_of(text));
}

static void XMLCALL on_start(void *context, const char *name, const char **attributes) {
    Builder *builder = context;
    int line = (int)XML_GetCurrentLineNumber(builder->parser);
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
        builder->open->text = pf__arena_text(builder->arena, text);
    }
    builder->arena->failed |= builder->text.failed;
    builder->open = builder->open ? builder->open->parent : NULL;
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
    bool ok = XML_Parse(builder.parser, bytes, (int)size, XML_TRUE) == XML_STATUS_OK;
    enum XML_Error code = XML_GetErrorCode(builder.parser);
    int line = (int)XML_GetCurrentLineNumber(builder.parser);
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
