#include "assets/map_files.h"
#include "convert/kinds.h"
#include "formats/font/font_file.h"

static FontFormat format_of(const Input *input) {
    return pf__font_format_of(input->path, input->bytes.data, input->bytes.size);
}

static bool recognize(const Input *input) { return format_of(input).reader != NO_FONT; }

/* Its colours are of no interest here. `context` is a Buffer. */
static bool import_blank(void *context, const pf_picture *picture, pf_pixels *pixels,
                         pf_error *error) {
    const pf_picture_frame *frame = picture->frames;
    *pixels =
        (pf_pixels){pf__buffer_extend(context, (size_t)frame->width), frame->width, frame->height};
    return pixels->data || FAIL_MEMORY(error);
}

static void add_count(Facts *facts, const char *key, int count, int least) {
    if (count >= least) {
        facts_number(facts, key, count);
    }
}

static bool describe(Job *job, const Input *input, Facts *facts) {
    /* A font may keep the bytes that it is given. */
    pf_bytes bytes = {
        (uint8_t *)pf__span_copy((Span){(char *)input->bytes.data, input->bytes.size}),
        input->bytes.size};
    if (!bytes.data) {
        return FAIL_MEMORY(&job->error);
    }
    Buffer blank = {0};
    const FontFile file = {input->path, &bytes, .context = &blank,
                           .read = pf__map_files_on_disk().read, .import = import_blank};
    const FontFormat format = format_of(input);
    FontInfo info;
    Font *font = pf__font_read(&file, format, &info, &job->error);
    pf__buffer_free(&blank);
    pf_bytes_free(&bytes);
    if (!font) {
        return FAIL_IN(&job->error, input->path);
    }
    facts_text(facts, "kind", "font");
    facts_text(facts, "format", format.name);
    facts_text(facts, "name", info.name);
    if (format.reader == FONT_BDF) {
        facts_text(facts, "charset", info.charset);
    } else {
        facts_text(facts, "glyphs", info.drawn);
        facts_flag(facts, "kerning", font->kern_cache != NULL);
    }
    add_count(facts, "size", info.size, 1);
    add_count(facts, "face_count", info.face_count, 2);
    add_count(facts, "page_count", info.page_count, 1);
    facts_number(facts, "glyph_count", info.glyph_count);
    facts_number(facts, "height", info.height);
    facts_number(facts, "ascent", info.ascent);
    facts_number(facts, "narrowest", info.narrowest);
    facts_number(facts, "widest", info.widest);
    pf__font_destroy(font);
    return true;
}

const FileKind font_kind = {
    recognize, describe,
    .refusal = "is a font, which is not converted; pf_load_font takes it as it is"};
