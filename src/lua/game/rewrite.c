#include "lua/game/rewrite.h"

#include <stdlib.h>

#include "lua/core/tokens.h"

typedef struct Rewriter {
    Lexer lexer;
    Token token;     /* the next */
    Token passed[2]; /* the last, and the one before */
    const char *written;
    Buffer *out;
    Outline *outline;
    int scope, depth;
    uint64_t path;
    bool has_kept_locals;
} Rewriter;

/* ---- Copying ---- */

static bool is_at(const Rewriter *rewriter, const char *text) {
    return is_token(&rewriter->token, text);
}

static const char *end_of(Span span) { return span.text + span.length; }

static void put(Rewriter *rewriter, const char *text) {
    pf__buffer_append(rewriter->out, text, strlen(text));
}

static void copy_up_to(Rewriter *rewriter, const char *end) {
    pf__buffer_append(rewriter->out, rewriter->written, (size_t)(end - rewriter->written));
    rewriter->written = end;
}

static void advance(Rewriter *rewriter) {
    rewriter->passed[1] = rewriter->passed[0];
    rewriter->passed[0] = rewriter->token;
    rewriter->token = pf__lua_token(&rewriter->lexer);
}

static void copy(Rewriter *rewriter) {
    copy_up_to(rewriter, end_of(rewriter->token.text));
    advance(rewriter);
}

static void replace(Rewriter *rewriter, const char *text) {
    copy_up_to(rewriter, rewriter->token.text.text);
    put(rewriter, text);
    rewriter->written = end_of(rewriter->token.text);
    advance(rewriter);
}

static void insert(Rewriter *rewriter, size_t at, const char *text) {
    Buffer *out = rewriter->out;
    const size_t length = strlen(text);
    if (pf__buffer_extend(out, length)) {
        memmove(out->data + at + length, out->data + at, out->size - length - at);
        memcpy(out->data + at, text, length);
    }
}

static Token peek(const Rewriter *rewriter, int ahead) {
    Lexer lexer = rewriter->lexer;
    while (--ahead > 0) {
        pf__lua_token(&lexer);
    }
    return pf__lua_token(&lexer);
}

static bool is_ahead(const Rewriter *rewriter, int ahead, const char *text) {
    const Token token = peek(rewriter, ahead);
    return is_token(&token, text);
}

/* ---- The outline ---- */

static void declare(Rewriter *rewriter, Span name) {
    Outline *outline = rewriter->outline;
    if (!outline) {
        return;
    }
    Variable *variables = pf__grow(outline->variables, &outline->variable_capacity,
                                   outline->variable_count + 1, sizeof *variables);
    rewriter->out->failed |= !variables;
    if (variables) {
        outline->variables = variables;
        variables[outline->variable_count] =
            (Variable){name, rewriter->scope, rewriter->depth == 0};
        rewriter->scope = outline->variable_count++;
    }
}

static void define(Rewriter *rewriter, Definition definition) {
    Outline *outline = rewriter->outline;
    if (!outline) {
        return;
    }
    Definition *definitions = pf__grow(outline->definitions, &outline->definition_capacity,
                                       outline->definition_count + 1, sizeof *definitions);
    rewriter->out->failed |= !definitions;
    if (definitions) {
        outline->definitions = definitions;
        definitions[outline->definition_count++] = definition;
    }
}

void pf__outline_free(Outline *outline) {
    free(outline->definitions);
    free(outline->variables);
    *outline = (Outline){0};
}

static void copy_names(Rewriter *rewriter) {
    while (rewriter->token.kind == TOKEN_NAME) {
        declare(rewriter, rewriter->token.text);
        copy(rewriter);
        const bool is_const = is_at(rewriter, "<") && is_ahead(rewriter, 1, "const");
        for (int left = is_at(rewriter, "<") ? 3 : 0; left > 0; left--) {
            is_const ? replace(rewriter, " ") : copy(rewriter);
        }
        if (!is_at(rewriter, ",")) {
            break;
        }
        copy(rewriter);
    }
}

/* The function is never called. A `goto` may pass locals only if its label ends the block. */
static void keep_locals(Rewriter *rewriter) {
    const Outline *outline = rewriter->outline;
    if (!outline || rewriter->has_kept_locals ||
        (rewriter->token.kind == TOKEN_END && is_token(&rewriter->passed[0], "::"))) {
        return;
    }
    rewriter->has_kept_locals = true;
    put(rewriter, " ;" KEEP_LOCALS "(function() " KEEP_LOCALS "=_ENV," LENGTH_OF "," POWER_OF);
    for (int i = 0; i < outline->variable_count; i++) {
        if (outline->variables[i].is_at_top) {
            pf__buffer_printf(rewriter->out, " " KEEP_LOCALS "=%.*s",
                              SPAN_ARGS(outline->variables[i].name));
        }
    }
    put(rewriter, " end) ");
}

/* ---- The grammar, as far as it shows where operands and scopes end ---- */

static void copy_through(Rewriter *rewriter, const char *closer);

static void copy_function(Rewriter *rewriter) {
    const Token *before = &rewriter->passed[1];
    const bool is_assigned = is_token(&rewriter->passed[0], "=") && before->kind == TOKEN_NAME;
    Definition definition = {is_assigned ? before->text : span_of(""), .scope = rewriter->scope};
    copy(rewriter);
    for (const char *start = rewriter->token.text.text;
         rewriter->token.kind != TOKEN_END && !is_at(rewriter, "("); copy(rewriter)) {
        definition.name = (Span){start, (size_t)(end_of(rewriter->token.text) - start)};
        definition.is_method |= is_at(rewriter, ":");
    }
    const uint64_t outer_path = rewriter->path;
    definition.path = rewriter->path =
        pf_hash(definition.name.text, definition.name.length, outer_path);
    definition.first_line = rewriter->token.line;
    definition.text.text = end_of(rewriter->token.text);
    copy(rewriter);
    rewriter->depth++;
    if (definition.is_method) {
        declare(rewriter, span_of("self"));
    }
    copy_names(rewriter);
    copy_through(rewriter, ")");
    copy_through(rewriter, "end");
    definition.last_line = rewriter->passed[0].line;
    definition.text.length = (size_t)(rewriter->written - definition.text.text);
    define(rewriter, definition);
    rewriter->depth--;
    rewriter->scope = definition.scope;
    rewriter->path = outer_path;
}

static bool copy_brackets(Rewriter *rewriter) {
    const char *closer = is_at(rewriter, "(")   ? ")"
                         : is_at(rewriter, "[") ? "]"
                         : is_at(rewriter, "{") ? "}"
                                                : NULL;
    if (closer) {
        copy(rewriter);
        copy_through(rewriter, closer);
    }
    return closer != NULL;
}

static bool copy_suffix(Rewriter *rewriter) {
    const Token *token = &rewriter->token;
    if (is_at(rewriter, ".") || is_at(rewriter, ":")) {
        copy(rewriter);
    } else if (token->kind != TOKEN_LITERAL || !strchr("\"'[", token->text.text[0])) {
        return copy_brackets(rewriter);
    }
    copy(rewriter);
    return true;
}

static void copy_simple(Rewriter *rewriter) {
    const bool takes_suffixes = rewriter->token.kind == TOKEN_NAME || is_at(rewriter, "(");
    if (is_at(rewriter, "function")) {
        copy_function(rewriter);
    } else if (!copy_brackets(rewriter)) {
        copy(rewriter);
    }
    while (takes_suffixes && copy_suffix(rewriter)) {
    }
}

/* Gives the call the operand's text for its message, if that is a name or a path. */
static void end_length(Rewriter *rewriter, const char *start) {
    const char *at = start;
    while (at < rewriter->written &&
           (ascii_digit(*at) || *at == '_' || *at == '.' || ascii_lower(*at) != ascii_upper(*at))) {
        at++;
    }
    pf__buffer_printf(rewriter->out, ",'%.*s')", at == rewriter->written ? (int)(at - start) : 0,
                      start);
}

/* With any unary operators and exponent, which bind tighter than all the rest. */
static void copy_operand(Rewriter *rewriter) {
    while (is_at(rewriter, "-") || is_at(rewriter, "~") || is_at(rewriter, "not")) {
        copy(rewriter);
    }
    if (is_at(rewriter, "#")) {
        replace(rewriter, " " LENGTH_OF "(");
        const char *start = rewriter->token.text.text;
        copy_operand(rewriter);
        end_length(rewriter, start);
        return;
    }
    copy_up_to(rewriter, rewriter->token.text.text);
    const size_t start = rewriter->out->size;
    copy_simple(rewriter);
    /* Lua squares by multiplying. */
    if (is_at(rewriter, "^") && (!is_ahead(rewriter, 1, "2") || is_ahead(rewriter, 2, "^"))) {
        insert(rewriter, start, " " POWER_OF "(");
        replace(rewriter, ",");
        copy_operand(rewriter);
        put(rewriter, ")");
    } else if (is_at(rewriter, "^")) {
        copy(rewriter);
        copy(rewriter);
    }
}

static bool starts_operand(const Rewriter *rewriter) {
    return rewriter->token.kind != TOKEN_SYMBOL || is_at(rewriter, "(") || is_at(rewriter, "{") ||
           is_at(rewriter, "#") || is_at(rewriter, "function");
}

static void copy_block(Rewriter *rewriter) {
    const int scope = rewriter->scope;
    const bool is_loop = is_at(rewriter, "for");
    copy(rewriter);
    rewriter->depth++;
    if (is_loop) {
        copy_names(rewriter);
        copy_through(rewriter, "do");
    }
    copy_through(rewriter, "end");
    rewriter->depth--;
    rewriter->scope = scope;
}

static void copy_local(Rewriter *rewriter) {
    copy(rewriter);
    if (is_at(rewriter, "function")) {
        declare(rewriter, peek(rewriter, 1).text);
    }
    copy_names(rewriter);
}

static void copy_through(Rewriter *rewriter, const char *closer) {
    const int scope = rewriter->scope;
    while (rewriter->token.kind != TOKEN_END && !is_at(rewriter, closer)) {
        if (starts_operand(rewriter)) {
            copy_operand(rewriter);
            /* That starts a statement, and must not call what has become a call. */
            put(rewriter, is_at(rewriter, "(") ? ";" : "");
        } else if (is_at(rewriter, "local")) {
            copy_local(rewriter);
        } else if (is_at(rewriter, "do") || is_at(rewriter, "if") || is_at(rewriter, "for")) {
            copy_block(rewriter);
        } else {
            if (is_at(rewriter, "else") || is_at(rewriter, "elseif")) {
                rewriter->scope = scope;
            } else if (is_at(rewriter, "return") && rewriter->depth == 0) {
                keep_locals(rewriter);
            }
            copy(rewriter);
        }
    }
    if (rewriter->token.kind != TOKEN_END) {
        copy(rewriter);
    }
}

void pf__lua_rewrite(Buffer *out, Span code, Outline *outline) {
    Rewriter rewriter = {{code}, .written = code.text, out, outline, NO_VARIABLE};
    put(&rewriter, "local " LENGTH_OF "," POWER_OF "," KEEP_LOCALS "=... return function(...) ");
    advance(&rewriter);
    copy_through(&rewriter, "end");
    put(&rewriter, "\n");
    keep_locals(&rewriter);
    put(&rewriter, "end");
}
