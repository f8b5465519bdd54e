#include "convert/facts.h"

#include <inttypes.h>

#include "base/span.h"

enum { WORDS_PER_LINE = 8 };

/* Names come from files, so they may hold quotes, a terminal's control codes or broken UTF-8. */
static void write_text(Facts *facts, const char *text) {
    Buffer *out = &facts->out;
    const char *quote = facts->json ? "\"" : "";
    pf__buffer_printf(out, "%s", quote);
    for (Span rest = span_of(text); rest.length > 0;) {
        const char *start = rest.text;
        uint32_t code = pf__utf8_next(&rest);
        if (code < ' ' || (code >= 0x7F && code < 0xA0) || code == UTF8_REPLACEMENT) {
            pf__buffer_printf(out, facts->json ? "\\u%04x" : "?", (unsigned)code);
        } else {
            pf__buffer_append(out, "\\", facts->json && (code == '"' || code == '\\'));
            pf__buffer_append(out, start, (size_t)(rest.text - start));
        }
    }
    pf__buffer_printf(out, "%s", quote);
}

static void write_key(Facts *facts, const char *key) {
    Buffer *out = &facts->out;
    if (facts->in_item) {
        pf__buffer_printf(out, "%s", facts->needs_comma ? ", " : "");
    } else if (facts->json) {
        pf__buffer_printf(out, "%s\n  ", out->size > 0 ? "," : "{");
    } else {
        pf__buffer_printf(out, "%s", out->size > 0 ? "\n" : "");
    }
    facts->needs_comma = true;
    if (facts->json) {
        pf__buffer_printf(out, "\"%s\": ", key);
        return;
    }
    for (const char *c = key; *c; c++) {
        pf__buffer_u8(out, *c == '_' ? ' ' : (uint8_t)*c);
    }
    pf__buffer_printf(out, "%s%s", facts->in_item ? "" : ":",
                      facts->list && !facts->in_item ? "" : " ");
}

void facts_text(Facts *facts, const char *key, const char *text) {
    write_key(facts, key);
    write_text(facts, text);
}

void facts_number(Facts *facts, const char *key, int64_t number) {
    write_key(facts, key);
    pf__buffer_printf(&facts->out, "%" PRId64, number);
}

void facts_decimal(Facts *facts, const char *key, double number) {
    write_key(facts, key);
    Buffer *out = &facts->out;
    pf__buffer_printf(out, "%.3f", number);
    for (int i = 0; i < 2 && !out->failed && out->data[out->size - 1] == '0'; i++) {
        out->size--;
    }
}

void facts_box(Facts *facts, pf_rect box) {
    facts_number(facts, "x", box.x);
    facts_number(facts, "y", box.y);
    facts_number(facts, "width", box.width);
    facts_number(facts, "height", box.height);
}

void facts_flag(Facts *facts, const char *key, bool flag) {
    static const char *const words[2][2] = {{"no", "yes"}, {"false", "true"}};
    write_key(facts, key);
    pf__buffer_printf(&facts->out, "%s", words[facts->json][flag]);
}

void facts_begin_list(Facts *facts, const char *key) {
    facts->list = key;
    facts->item_count = 0;
    if (facts->json) {
        write_key(facts, key);
        pf__buffer_u8(&facts->out, '[');
    }
}

static void end_item(Facts *facts) {
    pf__buffer_append(&facts->out, "}", facts->json && facts->in_item);
    facts->in_item = false;
}

static void begin_element(Facts *facts, bool on_new_line) {
    end_item(facts);
    if (facts->json) {
        pf__buffer_append(&facts->out, ",", facts->item_count > 0);
    } else if (facts->item_count == 0) {
        write_key(facts, facts->list);
    }
    const char *new_line = facts->json ? "\n    " : "\n  ";
    pf__buffer_printf(&facts->out, "%s", on_new_line ? new_line : " ");
    facts->item_count++;
}

void facts_item(Facts *facts) {
    begin_element(facts, true);
    pf__buffer_append(&facts->out, "{", facts->json);
    facts->in_item = true;
    facts->needs_comma = false;
}

void facts_word(Facts *facts, const char *word) {
    begin_element(facts, facts->item_count % WORDS_PER_LINE == 0);
    write_text(facts, word);
}

void facts_end_list(Facts *facts) {
    end_item(facts);
    if (facts->json) {
        pf__buffer_printf(&facts->out, "%s]", facts->item_count > 0 ? "\n  " : "");
    }
    facts->list = NULL;
}

pf_bytes facts_finish(Facts *facts, pf_error *error) {
    pf__buffer_printf(&facts->out, "%s", facts->json ? "\n}\n" : "\n");
    return pf__buffer_finish(&facts->out, error);
}
