/* Defining and expanding macros. An expansion's tokens take the place of the macro's name. */
#include "listing/program.h"

typedef struct Macro {
    const Token *body;
    Tokens parameters;
    int reading; /* it lasts only for that */
    bool takes_arguments, is_variadic, is_expanding;
} Macro;

/* Tokens still to be read: those of an expansion, and then what followed it. */
typedef struct Feed {
    const Token *at, *end;
    Macro *macro;
    struct Feed *outer;
} Feed;

typedef struct Argument {
    Tokens given, expanded;
} Argument;

bool is_macro(const Program *program, const Name *name) {
    return name->macro && name->macro->reading == program->reading;
}

void define_macro(Program *program, Token *line) {
    /* A program's own versions of these would need real segments. */
    if (line->kind != TOKEN_WORD || is_any(line, "MK_FP FP_SEG FP_OFF")) {
        return;
    }
    Macro *macro = line->name->macro = NEW(program, Macro);
    macro->reading = program->reading;
    Token *at = line + 1;
    macro->takes_arguments = is(at, "(") && !at->follows_space;
    for (; macro->takes_arguments && at->kind != TOKEN_END && !is(at, ")"); at++) {
        macro->is_variadic |= is(at, "...");
        if (at->kind == TOKEN_WORD) {
            append_token(program, &macro->parameters, at);
        } else if (is(at, "...") && at[-1].kind != TOKEN_WORD) {
            append_token(program, &macro->parameters, scan_at(program, at, "__VA_ARGS__").items);
        }
    }
    macro->body = macro->takes_arguments ? after(at) : at;
}

static const Token *peek(Feed **feed) {
    while ((*feed)->at == (*feed)->end && (*feed)->outer) {
        (*feed)->macro->is_expanding = false;
        *feed = (*feed)->outer;
    }
    return (*feed)->at == (*feed)->end ? NULL : (*feed)->at;
}

static Argument *read_arguments(Program *program, Feed **feed, const Macro *macro) {
    int count = macro->parameters.count;
    Argument *arguments = allocate(program, (size_t)count + 1, sizeof *arguments);
    (*feed)->at++;
    for (int depth = 0, index = 0; peek(feed);) {
        const Token *token = (*feed)->at++;
        depth += is(token, "(") - is(token, ")");
        if (depth < 0) {
            break;
        }
        if (depth == 0 && is(token, ",") && index < count - macro->is_variadic) {
            index++;
        } else {
            append_token(program, &arguments[index].given, token);
        }
    }
    return arguments;
}

static Argument *argument_for(const Macro *macro, Argument *arguments, const Token *token) {
    for (int i = 0; arguments && i < macro->parameters.count; i++) {
        if (macro->parameters.items[i].name == token->name) {
            return &arguments[i];
        }
    }
    return NULL;
}

static Tokens quote(Program *program, const Token *place, const char *text) {
    char *quoted = allocate(program, strlen(text) + 2, 2);
    size_t length = 0;
    quoted[length++] = '"';
    for (; *text; text++) {
        if (*text == '"' || *text == '\\') {
            quoted[length++] = '\\';
        }
        quoted[length++] = *text;
    }
    quoted[length] = '"';
    return scan_at(program, place, quoted);
}

static void append_all(Program *program, Tokens *out, Tokens tokens, int from) {
    for (int i = from; i < tokens.count; i++) {
        append_token(program, out, &tokens.items[i]);
    }
}

static void paste(Program *program, Tokens *out, Tokens right) {
    Token left = out->items[out->count - 1];
    if (right.count > 0 || is(&left, ",")) { /* GCC drops a comma before no arguments */
        out->items[out->count - 1] = out->items[out->count];
        out->count--;
    }
    if (right.count > 0) {
        const char *text = text_of(program, "%s%s", left.name->text, right.items->name->text);
        append_all(program, out, scan_at(program, &left, text), 0);
        append_all(program, out, right, 1);
    }
}

static Tokens expanded(Program *program, Argument *argument) {
    if (!argument->expanded.items) {
        const Token *first = first_token(program, &argument->given);
        expand_macros(program, first, first + argument->given.count, &argument->expanded);
    }
    return argument->expanded;
}

static Tokens substitute(Program *program, const Token *name, Argument *arguments) {
    const Macro *macro = name->name->macro;
    Tokens out = {0};
    int left_count = 0;
    for (const Token *at = macro->body; at->kind != TOKEN_END; at++) {
        bool is_pasted = is(at, "##") && at[1].kind != TOKEN_END;
        at += is_pasted;
        Token copy = *at;
        copy.source = name->source;
        copy.line = name->line;
        copy.column = name->column;
        Tokens part = {&copy, 1};
        Argument *argument = argument_for(macro, arguments, at + is(at, "#"));
        if (argument && is(at, "#")) {
            const Token *first = first_token(program, &argument->given);
            part = quote(program, name, join_tokens(program, first, first + argument->given.count));
            at++;
        } else if (argument) {
            part = is_pasted || is(at + 1, "##") ? argument->given : expanded(program, argument);
        }
        if (is_pasted && left_count > 0 && out.count > 0) {
            paste(program, &out, part);
        } else {
            append_all(program, &out, part, 0);
            left_count = part.count;
        }
    }
    return out;
}

void expand_macros(Program *program, const Token *first, const Token *end, Tokens *out) {
    descend(program, first);
    Feed whole = {first, end};
    for (Feed *feed = &whole; peek(&feed);) {
        Token token = *feed->at++;
        Macro *macro = is_macro(program, token.name) ? token.name->macro : NULL;
        token.is_spent |= macro && macro->is_expanding;
        if (!macro || token.is_spent ||
            (macro->takes_arguments && !(peek(&feed) && is(feed->at, "(")))) {
            append_token(program, out, &token);
            continue;
        }
        Argument *arguments = macro->takes_arguments ? read_arguments(program, &feed, macro) : NULL;
        Tokens expansion = substitute(program, &token, arguments);
        const Token *start = first_token(program, &expansion);
        expansion.items->follows_space = token.follows_space;
        Feed *inner = NEW(program, Feed);
        *inner = (Feed){start, start + expansion.count, macro, feed};
        macro->is_expanding = true;
        feed = inner;
    }
    first_token(program, out);
    ascend(program);
}
