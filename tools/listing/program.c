/* Memory and messages. */
#include "listing/program.h"

#include <stdio.h>

enum { MAX_DEPTH = 400 };

void print_message(Program *program, const Message *message) {
    const Token *place = &message->place;
    if (place->source && place->line > 0) {
        pf__buffer_printf(program->messages, "%s:%d:%d: ", place->source->path, place->line,
                          place->column + 1);
    } else if (place->source) {
        pf__buffer_printf(program->messages, "%s: ", place->source->path);
    }
    pf__buffer_printf(program->messages, "%s: %s\n", message->is_error ? "error" : "warning",
                      message->text);
}

void give_up(Program *program, const Token *place, const char *format, ...) {
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    print_message(program, &(Message){place ? *place : (Token){0}, text, true});
    longjmp(program->escape, 1);
}

void *allocate(Program *program, size_t count, size_t size) {
    void *memory = pf__arena_take(&program->arena, count, size);
    if (!memory) {
        give_up(program, NULL, "out of memory");
    }
    return memory;
}

static const char *format_text(Program *program, const char *format, va_list arguments) {
    Buffer *text = &program->scratch;
    pf__buffer_clear(text);
    pf__buffer_printf_va(text, format, arguments);
    if (text->failed) {
        give_up(program, NULL, "out of memory");
    }
    char *copy = allocate(program, text->size + 1, 1);
    return text->size > 0 ? memcpy(copy, text->data, text->size) : copy;
}

const char *text_of(Program *program, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = format_text(program, format, arguments);
    va_end(arguments);
    return text;
}

void add_message(Program *program, const Token *place, bool is_error, const char *text) {
    Findings *findings = program->findings;
    const Message *last = findings->last_message;
    if (last && last->is_error && last->place.source == place->source &&
        last->place.line == place->line) {
        return; /* the rest follow from the first */
    }
    Message *message = NEW(program, Message);
    *message = (Message){*place, text, is_error};
    *(last ? &findings->last_message->next : &findings->messages) = message;
    findings->last_message = message;
}

void refuse(Program *program, const Token *place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = format_text(program, format, arguments);
    va_end(arguments);
    add_message(program, place, true, text);
}

void descend(Program *program, const Token *place) {
    if (++program->depth > MAX_DEPTH) {
        give_up(program, place, "this is nested more than %d deep", MAX_DEPTH);
    }
}
