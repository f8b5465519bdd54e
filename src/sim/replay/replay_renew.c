/* New checks in an old replay. All that a person may have written stays as it is. */
#include "sim/replay/replay.h"

#include "sim/replay/replay_changes.h"

static bool is_about_checks(Span word) {
    return pf__span_is(word, "check") || pf__span_is(word, "fields") ||
           pf__span_is(word, "layout") || pf__span_is(word, "unchecked");
}

/* From the '#' that starts a word; empty if there is none. */
static Span comment_of(Span line) {
    Span rest = line;
    for (Span word; (word = pf__span_word(&rest, ";")).length > 0;) {
        if (word.text[0] == '#') {
            return (Span){word.text, (size_t)(line.text + line.length - word.text)};
        }
    }
    return span_of("");
}

static void write_line(FILE *stream, Span line, Span line_end) {
    fwrite(line.text, 1, line.length, stream);
    fwrite(line_end.text, 1, line_end.length, stream);
}

/* Whether the old replay needs a line of the new recording. Flags may have added to how it starts.
 */
static bool is_wanted(Span line, const Replay *old) {
    Span word = pf__span_word(&line, "");
    if (pf__span_is(word, "set")) {
        char name[256];
        line = pf__span_trim(line);
        pf__replay_unescape(pf__span_cut(&line, '='), name, sizeof name);
        return !pf__named_find(&old->start.params, span_of(name));
    }
    return is_about_checks(word) || (pf__span_is(word, "seed") && !old->start.has_seed) ||
           (pf__span_is(word, "version") && !old->game_version);
}

void pf__replay_renew(FILE *stream, const Replay *old, Span old_text, Span recording) {
    Span line_end = span_of("\n");
    bool has_header = false;
    while (old_text.length > 0) {
        Span line = pf__span_row(&old_text);
        Span own_end = {line.text + line.length, (size_t)(old_text.text - line.text) - line.length};
        line_end = has_header ? line_end : own_end;
        Span rest = line;
        pf__span_skip(&rest, "\xEF\xBB\xBF");
        Span word = pf__span_word(&rest, ",;");
        if (!has_header && pf__span_is(word, "pageflip-replay")) {
            has_header = true;
            fprintf(stream, "%.*s %d", (int)(word.text + word.length - line.text), line.text,
                    REPLAY_VERSION);
            pf__span_word(&rest, ",;");
            line = rest;
        }
        while (pf__span_is(word, "end") && recording.length > 0) {
            Span fresh = pf__span_row(&recording);
            if (is_wanted(fresh, old)) {
                write_line(stream, fresh, line_end);
            }
        }
        if (!is_about_checks(word)) {
            write_line(stream, line, own_end);
        } else if (comment_of(line).length > 0) {
            write_line(stream, comment_of(line), own_end);
        }
    }
}
