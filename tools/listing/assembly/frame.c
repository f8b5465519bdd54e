/* Parameters that assembly finds on the stack, as in [bp+6].
 *
 * Their places depend on the memory model, which the source does not give: a return address and
 * each pointer take 2 bytes or 4. So every layout is tried, and those that fit have to agree. */
#include "listing/assembly/assembly.h"

enum { MAX_PARAMETERS = 12, FRAME_SIZE = 64, NEAR_START = 4 };

typedef struct Frame {
    const Symbol *parameters[MAX_PARAMETERS];
    int count;
    unsigned named;   /* a bit for each parameter that the function uses by name */
    uint64_t touched; /* a bit for each N of a [bp+N] */
} Frame;

/* 0 if it is not known. */
static int stack_size(const Type *type, bool is_far) {
    static const int sizes[TYPE_RECORD + 1] = {
        [TYPE_CHAR] = 2, [TYPE_SHORT] = 2, [TYPE_INT] = 2,
        [TYPE_LONG] = 4, [TYPE_FLOAT] = 4, [TYPE_DOUBLE] = 8};
    return type->kind == TYPE_POINTER ? 2 << is_far : sizes[type->kind];
}

static bool read_frame(const Parser *parser, Frame *frame) {
    for (const Symbol *at = parser->parameters->first; at; at = at->next) {
        if (frame->count == MAX_PARAMETERS || !at->name || at->name->symbol != at ||
            !stack_size(at->type, false)) {
            return false;
        }
        frame->parameters[frame->count++] = at;
    }
    for (const Token *at = parser->body; at < parser->body_end; at++) {
        int64_t offset = 0;
        if (at + 2 < parser->body_end && pf__span_is(token_span(at), "bp") && is(at + 1, "+") &&
            read_assembly_number(at + 2, &offset)) {
            frame->touched |= UINT64_C(1) << (offset < FRAME_SIZE ? offset : 0);
        }
        for (int i = 0; i < frame->count; i++) {
            frame->named |= (unsigned)(at->name == frame->parameters[i]->name) << i;
        }
    }
    return true;
}

/* Bit 0 of a layout says that the call is far, and the others that a pointer is. It fits if all
 * that is touched is a parameter, and every parameter is used. */
static bool lay_out(const Frame *frame, unsigned layout, int starts[]) {
    uint64_t rest = frame->touched;
    starts[0] = NEAR_START + 2 * (int)(layout & 1);
    for (int i = 0; i < frame->count; i++) {
        int size = stack_size(frame->parameters[i]->type, layout >> (i + 1) & 1);
        starts[i + 1] = starts[i] + size;
        if (starts[i + 1] > FRAME_SIZE || !((rest >> starts[i] | frame->named >> i) & 1)) {
            return false;
        }
        rest &= ~(((UINT64_C(1) << size) - 1) << starts[i]);
    }
    return rest == 0;
}

void find_parameter(Assembler *assembler, Operand *operand) {
    const Parser *parser = assembler->parser;
    Frame frame = {0};
    if (operand->kind != OPERAND_MEMORY || operand->base != BP || operand->index != NONE ||
        operand->variable || operand->is_wide || parser->sets_bp || !parser->body_end ||
        (operand->segment != NONE && operand->segment != SS) ||
        assembler->program->unit->has_pascal || !read_frame(parser, &frame) ||
        operand->number < NEAR_START || operand->number >= FRAME_SIZE ||
        !(frame.touched >> operand->number & 1)) {
        return;
    }
    int found = NONE;
    int start = 0;
    for (unsigned layout = 0; layout < 2U << frame.count; layout++) {
        int starts[MAX_PARAMETERS + 1];
        bool fits = lay_out(&frame, layout, starts);
        for (int i = 0; fits && i < frame.count; i++) {
            if (operand->number >= starts[i] && operand->number < starts[i + 1]) {
                if (found != NONE && (found != i || start != starts[i])) {
                    return;
                }
                found = i;
                start = starts[i];
            }
        }
    }
    if (found != NONE) {
        const Symbol *symbol = frame.parameters[found];
        Operand parameter = variable_operand(assembler->program, symbol->spelling, symbol->type);
        parameter.number = operand->number - start;
        parameter.size = operand->size ? operand->size : 2;
        *operand = parameter;
    }
}
