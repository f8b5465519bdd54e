/* Calls, and what those of the library show or need. */
#include "listing/syntax/parser.h"

enum { KEPT_ARGUMENTS = 2 };

typedef struct Call {
    const Token *name; /* of the library's function; NULL for the program's own */
    const Members *parameters;
    Value arguments[KEPT_ARGUMENTS];
    int count;
    Value format;
    Argument *targets, **next_target;
} Call;

static bool calls(const Call *call, const char *names) {
    return call->name && is_any(call->name, names);
}

static void pass(Parser *parser, const Call *call, const Symbol *parameter, Value *argument) {
    const Type *type = promoted(parser->program, argument->type);
    if (!parameter || parameter->type->kind == TYPE_NUMBER) {
        tighten(parser, argument);
    } else if (call->name && parameter->type->kind == TYPE_INT && type->kind == TYPE_INT) {
        /* The library takes 32 bits, so it has to be told that a size of -1536 is 64,000. */
        argument->type = parameter->type;
        argument->is_loose = true;
        tighten(parser, argument);
    } else {
        convert(parser, argument, parameter->type);
    }
}

/* A format is the last argument with a place of its own, of a function that takes any number. */
static void note_format(Parser *parser, Call *call, const Symbol *parameter,
                        const Value *argument) {
    if (call->format.is_string) {
        *call->next_target = NEW(parser->program, Argument);
        (*call->next_target)->type = argument->type;
        call->next_target = &(*call->next_target)->next;
    } else if (parameter && !parameter->next && call->parameters->is_variadic) {
        call->format = *argument;
        call->next_target = &call->targets;
    }
}

static void parse_arguments(Parser *parser, Call *call) {
    const Symbol *parameter = call->parameters ? call->parameters->first : NULL;
    bool moves_file = calls(call, "fread fwrite read write _read _write _dos_read _dos_write");
    advance(parser);
    while (!is(parser->at, ")")) {
        if (is(parser->at, "{")) {
            refuse_cpp(parser->program, parser->at);
        }
        Value argument = starts_type(parser, parser->at) /* as in va_arg */
                             ? (Value){parse_type_name(parser), parser->at}
                             : parse_assignment(parser);
        const Type *origin = argument.origin ? argument.origin : argument.type;
        if (moves_file && is_address(origin) && depends_on_sizes(origin->target) &&
            call->count < 2) {
            note_sign(parser->program, SIGN_DOS_SIZES);
        }
        note_format(parser, call, parameter, &argument);
        pass(parser, call, parameter, &argument);
        parameter = parameter ? parameter->next : NULL;
        if (call->count < KEPT_ARGUMENTS) {
            call->arguments[call->count] = argument;
        }
        call->count++;
        if (!accept(parser, ",")) {
            break;
        }
    }
    accept(parser, ")");
    if (call->format.is_string) {
        bool is_for_input = call->name && strstr(call->name->name->text, "scanf");
        fit_format(parser, &call->format, is_for_input, is_for_input ? call->targets : NULL);
    }
}

static void note_dialect(Program *program, const Token *name) {
    const char *text = name->name->text;
    if (is_any(name, "int386 int386x")) {
        note_sign(program, SIGN_386 | SIGN_WATCOM);
    } else if (strstr(text, "dpmi_") || strstr(text, "djgpp") || strstr(text, "dosmem")) {
        note_sign(program, name->name->flags & NAME_LIBRARY ? SIGN_DJGPP : 0);
    }
    if (is_any(name, "int86 int86x _int86 int386 int386x intr geninterrupt __int__ __dpmi_int "
                     "_setvideomode _go32_dpmi_simulate_int pf_vga_set_mode")) {
        note_sign(program, SIGN_VIDEO);
    }
}

static void follow_library_call(Parser *parser, const Call *call, Value *value) {
    const Value *last = &call->arguments[call->count > 1];
    bool names_clock = call->count == 2 && last->is_constant &&
                       (last->number == 0x6C || is_clock_address(last->number));
    note_dialect(parser->program, call->name);
    parser->has_assembly |= calls(call, "geninterrupt __int__");
    if (calls(call, "MK_FP _MK_FP")) {
        value->is_clock_address = names_clock;
        if (parser->is_static) {
            replace(parser->program, value->first, "PF_DOS_FAR_ADDRESS");
        }
    } else if (calls(call, "FP_SEG FP_OFF _FP_SEG _FP_OFF")) {
        value->far_part = value->first;
    } else if (calls(call, "difftime") && call->count == 2) {
        time_subtraction(parser, &call->arguments[0], last);
    } else if (names_clock && calls(call, "peek _farpeekw _farpeekl")) {
        note_clock_read(parser, value, 0);
    }
}

Value parse_call(Parser *parser, Value function) {
    const Type *type = function.type->kind == TYPE_POINTER ? function.type->target : function.type;
    bool is_known = type->kind == TYPE_FUNCTION;
    bool is_named = function.first == function.last && function.root;
    bool is_own = function.symbol && function.symbol->level > 0;
    Call call = {is_named && !is_own ? function.first : NULL, is_known ? type->members : NULL};
    parse_arguments(parser, &call);
    Value value = {is_known ? type->target : basic_type(TYPE_UNKNOWN, false), function.first,
                   parser->at - 1};
    if (call.name) {
        follow_library_call(parser, &call, &value);
    }
    if (is_named && function.root->clock_step) {
        note_clock_read(parser, &value, function.root->clock_step);
        const Value *last = &call.arguments[call.count > 1];
        if (call.count > 0 && last->last && is(last->first, "&")) {
            time_assignment(parser, last->root, &value);
        }
    }
    return value;
}
