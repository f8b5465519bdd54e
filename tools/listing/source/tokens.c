/* Names, lists of tokens, and edits. */
#include "listing/program.h"

/* How many tokens one reading of a unit may copy. */
enum { BASE_WORK = 1 << 20, WORK_PER_BYTE = 8 };

static Name **bucket_of(const NameTable *table, Span text) {
    return &table->buckets[pf_hash(text.text, text.length, 0) & (table->capacity - 1)];
}

static void grow_table(Program *program) {
    NameTable old = program->names;
    size_t capacity = old.capacity ? old.capacity * 4 : 4096;
    program->names = (NameTable){allocate(program, capacity, sizeof(Name *)), old.count, capacity};
    for (size_t i = 0; i < old.capacity; i++) {
        while (old.buckets[i]) {
            Name *name = old.buckets[i];
            Name **bucket = bucket_of(&program->names, (Span){name->text, name->length});
            old.buckets[i] = name->next;
            name->next = *bucket;
            *bucket = name;
        }
    }
}

Name *name_of(Program *program, Span text) {
    if (program->names.count == program->names.capacity) {
        grow_table(program);
    }
    Name **bucket = bucket_of(&program->names, text);
    for (Name *name = *bucket; name; name = name->next) {
        if (name->length == text.length && memcmp(name->text, text.text, text.length) == 0) {
            return name;
        }
    }
    Name *name = NEW(program, Name);
    name->text = memcpy(allocate(program, text.length + 1, 1), text.text, text.length);
    name->length = text.length;
    name->next = *bucket;
    program->names.count++;
    return *bucket = name;
}

void mark_names(Program *program, const char *words, unsigned flags) {
    for (Span rest = span_of(words); rest.length > 0;) {
        name_of(program, pf__span_word(&rest, ""))->flags |= flags;
    }
}

static void reserve(Program *program, Tokens *tokens) {
    if (tokens->count + 2 > tokens->capacity) {
        int capacity = tokens->capacity * 2 + 4;
        Token *items = allocate(program, (size_t)capacity, sizeof *items);
        if (tokens->count > 0) {
            memcpy(items, tokens->items, (size_t)tokens->count * sizeof *items);
        }
        items[tokens->count] = tokens->items
                                   ? tokens->items[tokens->count]
                                   : (Token){name_of(program, span_of("")), .starts_line = true};
        *tokens = (Tokens){items, tokens->count, capacity};
    }
}

void append_token(Program *program, Tokens *tokens, const Token *token) {
    if (++program->work > BASE_WORK + WORK_PER_BYTE * program->bytes_read) {
        give_up(program, token, "the macros or #include lines here grow without end");
    }
    reserve(program, tokens);
    Token *last = &tokens->items[tokens->count++];
    last[1] = (Token){last->name, token->source, .line = token->line, .starts_line = true};
    *last = *token;
}

Token *first_token(Program *program, Tokens *tokens) {
    reserve(program, tokens);
    return tokens->items;
}

Token *closing_bracket(Token *token) {
    for (int depth = 0; token->kind != TOKEN_END; token++) {
        if (token->kind == TOKEN_MARK) {
            char mark = token->name->text[0];
            depth += (mark == '(' || mark == '[' || mark == '{') -
                     (mark == ')' || mark == ']' || mark == '}');
        }
        if (depth <= 0) {
            break;
        }
    }
    return token;
}

const char *join_tokens(Program *program, const Token *first, const Token *end) {
    size_t length = 0;
    for (const Token *token = first; token < end; token++) {
        length += token->name->length + 1;
    }
    char *text = allocate(program, length + 1, 1);
    char *out = text;
    for (const Token *token = first; token < end; token++) {
        if (token > first && token->follows_space) {
            *out++ = ' ';
        }
        memcpy(out, token->name->text, token->name->length);
        out += token->name->length;
    }
    return text;
}

/* A survey's edits would be thrown away. */
static Edit *edit_of(Program *program, Token *token) {
    if (!token->edit && !program->is_surveying) {
        token->edit = NEW(program, Edit);
    }
    return token->edit;
}

void insert_before(Program *program, Token *token, const char *text) {
    if (edit_of(program, token)) {
        Piece *piece = NEW(program, Piece);
        *piece = (Piece){text, token->edit->before};
        token->edit->before = piece;
    }
}

void append_piece(Program *program, Edit *edit, const char *text) {
    Piece *piece = NEW(program, Piece);
    piece->text = text;
    *(edit->after ? &edit->last_after->next : &edit->after) = piece;
    edit->last_after = piece;
}

void insert_after(Program *program, Token *token, const char *text) {
    if (edit_of(program, token)) {
        append_piece(program, token->edit, text);
    }
}

void replace(Program *program, Token *token, const char *text) {
    if (edit_of(program, token)) {
        token->edit->replacement = text;
    }
}

void erase(Program *program, Token *first, const Token *end) {
    for (Token *token = first; token < end && edit_of(program, token); token++) {
        *token->edit = (Edit){.replacement = ""};
    }
}
