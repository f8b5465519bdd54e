/* Directives. The library's headers are not read here: their macros are left to the compiler. */
#include "listing/syntax/parser.h"

enum { MAX_CONDITIONS = 200, MAX_INCLUDE_DEPTH = 60 };

typedef enum Branch { BRANCH_TAKEN, BRANCH_WAITING, BRANCH_DONE } Branch;

typedef struct Conditions {
    Branch branches[MAX_CONDITIONS];
    const Token *outermost;
    int count;
} Conditions;

static void read_tokens(Program *program, const Token *at);

static Tokens expand_line(Program *program, const Token *first) {
    const Token *end = first;
    while (end->kind != TOKEN_END) {
        end++;
    }
    Tokens tokens = {0};
    expand_macros(program, first, end, &tokens);
    return tokens;
}

/* ---- Conditions ---- */

static bool is_defined(Program *program, const Name *name) {
    note_sign(program, name->flags & NAME_COMPILER_MACRO ? SIGN_TESTS_COMPILER : 0);
    int64_t limit = 0;
    return is_macro(program, name) || name->flags & NAME_LIBRARY_MACRO ||
           find_limit(program, name, &limit);
}

static bool holds(Program *program, Token *line) {
    Tokens tested = {0};
    for (Token *at = line; at->kind != TOKEN_END; at = after(at)) {
        is_defined(program, at->name);
        if (!is(at, "defined")) {
            append_token(program, &tested, at);
            continue;
        }
        bool has_brackets = is(at + 1, "(");
        at += 1 + has_brackets;
        append_token(program, &tested,
                     scan_at(program, at, is_defined(program, at->name) ? "1" : "0").items);
        at = has_brackets ? after(at) : at;
    }
    return evaluate_condition(program, expand_line(program, first_token(program, &tested)).items);
}

static bool is_active(const Conditions *conditions) {
    return conditions->count == 0 || conditions->branches[conditions->count - 1] == BRANCH_TAKEN;
}

static bool follow_condition(Program *program, Conditions *conditions, Token *line) {
    if (is_any(line, "if ifdef ifndef")) {
        if (conditions->count == MAX_CONDITIONS) {
            give_up(program, line, "#if is nested more than %d deep", MAX_CONDITIONS);
        }
        Branch branch = is_active(conditions) ? BRANCH_WAITING : BRANCH_DONE;
        conditions->outermost = conditions->count == 0 ? line : conditions->outermost;
        conditions->branches[conditions->count++] = branch;
    } else if (!is_any(line, "elif else endif")) {
        return false;
    } else if (conditions->count == 0) {
        refuse(program, line, "#%s has no #if", line->name->text);
        return true;
    }
    Branch *branch = &conditions->branches[conditions->count - 1];
    if (is(line, "endif")) {
        conditions->count--;
    } else if (*branch != BRANCH_WAITING) {
        *branch = BRANCH_DONE;
    } else if (is_any(line, "ifdef ifndef") ? is_defined(program, line[1].name) == is(line, "ifdef")
                                            : is(line, "else") || holds(program, line + 1)) {
        *branch = BRANCH_TAKEN;
    }
    return true;
}

/* ---- Other directives ---- */

static void include(Program *program, Token *line) {
    Token *first = line[1].kind == TOKEN_WORD ? expand_line(program, line + 1).items : line + 1;
    bool is_quoted = first->kind == TOKEN_STRING;
    Token *end = after(first);
    while (end->kind != TOKEN_END && !is(end, ">")) {
        end++;
    }
    if (!is_quoted && !(is(first, "<") && is(end, ">"))) {
        refuse(program, line, "#include needs a name, in quotes or in < and >");
        return;
    }
    const char *name =
        is_quoted ? text_of(program, "%.*s", (int)first->name->length - 2, first->name->text + 1)
                  : join_tokens(program, first + 1, end);
    Source *header = is_quoted || !is_system_header(program, name)
                         ? find_header(program, line->source, name)
                         : NULL;
    if (!header && is_quoted && !is_system_header(program, name) && !strstr(name, "pageflip")) {
        header = find_lost_header(program, name);
    }
    if (!header) {
        include_system_header(program, line, name);
    } else if (program->depth > MAX_INCLUDE_DEPTH) {
        refuse(program, line, "%s includes itself without end", name);
        header->once_in = program->reading;
    } else if (header->once_in != program->reading) {
        header->is_included = true;
        read_tokens(program, header->tokens.items);
    }
}

/* The rest, such as "warn" and "inline", were for one compiler's ears. */
static void follow_pragma(Program *program, Token *words) {
    Unit *unit = program->unit;
    if (is(words, "once")) {
        words->source->once_in = program->reading;
    } else if (is_any(words, "pack aux")) {
        Pragma *pragma = NEW(program, Pragma);
        *pragma = (Pragma){expand_line(program, words + 1), unit->tokens.count};
        note_sign(program, is(words, "aux") ? SIGN_WATCOM : SIGN_PACKS);
        if (is(words, "aux")) {
            pragma->next = unit->inline_functions;
            unit->inline_functions = pragma;
        } else {
            *(unit->packs ? &unit->last_pack->next : &unit->packs) = pragma;
            unit->last_pack = pragma;
        }
    }
}

static void follow_directive(Program *program, Tokens *words) {
    Token *line = words->items;
    if (is(line, "define")) {
        define_macro(program, line + 1);
    } else if (is(line, "undef")) {
        line[1].name->macro = NULL;
    } else if (is(line, "include")) {
        include(program, line);
    } else if (is(line, "pragma")) {
        follow_pragma(program, line + 1);
    } else if (is_any(line, "error warning")) {
        add_message(program, line, is(line, "error"),
                    join_tokens(program, line + 1, line + words->count));
    } else if (line->kind == TOKEN_WORD && !is_any(line, "line ident")) {
        refuse(program, line, "#%s is not a directive", line->name->text);
    }
}

/* ---- Text ---- */

/* In DJGPP, `far` can be a variable. */
static bool is_modifier(const Token *token, const Token *kept, int count) {
    if (!(token->name->flags & NAME_MODIFIER) ||
        (count > 0 && is_any(&kept[count - 1], "= + - / return"))) {
        return false;
    }
    bool follows_pointer =
        count > 1 && is(&kept[count - 1], "*") && kept[count - 2].name->flags & NAME_TYPE_WORD;
    return token[1].kind != TOKEN_MARK || is_any(token + 1, "* (") ||
           (follows_pointer && is_any(token + 1, ") ,"));
}

static void drop_modifiers(Unit *unit, int from) {
    Tokens *tokens = &unit->tokens;
    int kept = from;
    for (int i = from; i < tokens->count; i++) {
        if (!is_modifier(&tokens->items[i], tokens->items, kept)) {
            tokens->items[kept++] = tokens->items[i];
        } else if (is_any(&tokens->items[i], "pascal _pascal __pascal _fortran")) {
            unit->has_pascal = true;
        }
    }
    tokens->items[kept] = tokens->items[tokens->count];
    tokens->count = kept;
}

static void read_tokens(Program *program, const Token *at) {
    descend(program, at);
    Conditions conditions = {0};
    while (at->kind != TOKEN_END) {
        const Token *first = at++;
        bool is_directive = first->starts_line && is(first, "#");
        while (!at->starts_line || (!is_directive && at->kind != TOKEN_END && !is(at, "#"))) {
            at++;
        }
        if (is_directive) {
            Tokens line = {0};
            for (const Token *word = first + 1; word < at; word++) {
                append_token(program, &line, word);
            }
            if (line.count > 0 && !follow_condition(program, &conditions, line.items) &&
                is_active(&conditions)) {
                follow_directive(program, &line);
            }
        } else if (is_active(&conditions)) {
            int count = program->unit->tokens.count;
            expand_macros(program, first, at, &program->unit->tokens);
            drop_modifiers(program->unit, count);
        }
    }
    if (conditions.count > 0) {
        refuse(program, conditions.outermost, "#%s has no #endif",
               conditions.outermost->name->text);
    }
    ascend(program);
}

static const char *directive_for(Program *program, const char *flag) {
    Span value = span_of(flag + 2);
    Span name = pf__span_cut(&value, '=');
    return text_of(program, "#%s %.*s %s", flag[1] == 'D' ? "define" : "undef", (int)name.length,
                   name.text, value.text ? value.text : "1");
}

void preprocess(Program *program) {
    Unit *unit = program->unit;
    const Token start = {.source = unit->source};
    read_tokens(program, scan_at(program, &start, compiler_macros(program)).items);
    for (int i = 0; i < program->translation->argument_count; i++) {
        const char *flag = program->translation->arguments[i];
        if (flag[0] == '-' && (flag[1] == 'D' || flag[1] == 'U')) {
            read_tokens(program, scan_at(program, &start, directive_for(program, flag)).items);
        }
    }
    read_tokens(program, unit->source->tokens.items);
    first_token(program, &unit->tokens);
    unit->disables_assert = is_macro(program, name_of(program, span_of("NDEBUG")));
}
