#include "convert/kinds.h"
#include "formats/font/bdf.h"

static bool recognize(const Input *input) {
    return pf__is_bdf(input->bytes.data, input->bytes.size);
}

static bool describe(Job *job, const Input *input, Facts *facts) {
    BdfInfo font;
    if (!pf__bdf_describe(input->bytes.data, input->bytes.size, &font, &job->error)) {
        return FAIL_IN(&job->error, input->path);
    }
    facts_text(facts, "kind", "font");
    facts_text(facts, "format", "BDF");
    facts_text(facts, "name", font.name);
    facts_text(facts, "charset", font.charset);
    facts_number(facts, "glyph_count", font.glyph_count);
    facts_number(facts, "height", font.height);
    facts_number(facts, "ascent", font.ascent);
    facts_number(facts, "narrowest", font.narrowest);
    facts_number(facts, "widest", font.widest);
    return true;
}

const FileKind font_kind = {
    recognize, describe,
    .refusal = "is a font, which is not converted; pf_load_font takes it as it is"};
