#include "lua/events/script.h"

#include <stdlib.h>

#include "base/error.h"
#include "lua/core/tokens.h"
#include "os/files.h"

static bool compile(Script *script, Span file, pf_error *error) {
    if (file.length > MAX_SOURCE_BYTES) {
        FAIL(error, PF_ERROR_LIMIT, "is over the limit of %d MiB", MAX_SOURCE_BYTES >> 20);
        return FAIL_IN(error, script->name);
    }
    if (!pf__lua_text_of(&file, error)) {
        return FAIL_IN(error, script->name);
    }
    Buffer source = {0};
    pf__rewrite_operators(&source, file);
    bool ok = source.failed
                  ? FAIL_MEMORY(error)
                  : pf__script_compile(script, (Span){(char *)source.data, source.size}, error);
    pf__buffer_free(&source);
    return ok;
}

bool pf__scripts_add(ScriptSet *set, const char *name, const char *origin, Span source,
                     pf_error *error) {
    Script *items = pf__grow(set->items, &set->capacity, set->count + 1, sizeof *items);
    if (!items) {
        return FAIL_MEMORY(error);
    }
    set->items = items;
    Script *script = &items[set->count];
    *script = (Script){pf__span_copy(span_of(name)), pf__span_copy(span_of(origin))};
    if (!script->name || !script->origin) {
        free(script->name);
        free(script->origin);
        return FAIL_MEMORY(error);
    }
    set->count++;
    if (!compile(script, source, error)) {
        pf__buffer_free(&script->code);
        pf__scripts_locate(set, error);
        return false;
    }
    return true;
}

const Script *pf__scripts_find(const ScriptSet *set, Span file) {
    char wanted[64 + sizeof ".lua"];
    snprintf(wanted, sizeof wanted, "%.*s.lua", SPAN_ARGS(file));
    for (int i = 0; i < set->count; i++) {
        if (pf__same_word(pf__path_base(set->items[i].name), wanted)) {
            return &set->items[i];
        }
    }
    return NULL;
}

void pf__scripts_locate(const ScriptSet *set, pf_error *error) {
    for (int i = 0; i < set->count; i++) {
        Span rest = span_of(error->message);
        if (pf__span_skip(&rest, set->items[i].name) && rest.text[0] == ':') {
            pf_error located;
            FAIL(&located, error->code, "%s%s", set->items[i].origin, rest.text);
            *error = located;
            return;
        }
    }
}

void pf__scripts_free(ScriptSet *set) {
    for (int i = 0; i < set->count; i++) {
        free(set->items[i].name);
        free(set->items[i].origin);
        pf__buffer_free(&set->items[i].code);
    }
    free(set->items);
    *set = (ScriptSet){0};
}
