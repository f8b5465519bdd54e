/* Which files and functions a program needs. As from a library, a file is taken only for a name
 * that it defines, so a folder may also hold old versions, tools and files that others include. */
#include "listing/program.h"
#include "os/files.h"

typedef struct Linker {
    Program *program;
    Definition *to_visit;
} Linker;

Definition *find_definition(const Name *name, const Unit *unit) {
    Definition *found = NULL;
    for (Definition *at = name->definitions; at; at = at->namesake) {
        bool is_visible = at->unit == unit || (!at->is_static && at->unit->is_needed);
        int rank = 2 * (at->unit == unit) + !at->is_tentative;
        if (is_visible && (!found || rank >= 2 * (found->unit == unit) + !found->is_tentative)) {
            found = at;
        }
    }
    return found;
}

static void reach(Linker *linker, Definition *definition) {
    if (!definition->is_reached) {
        definition->is_reached = true;
        definition->next_to_visit = linker->to_visit;
        linker->to_visit = definition;
    }
}

static void take_unit(Linker *linker, Unit *unit, bool keeps_all) {
    unit->is_needed = true;
    for (Definition *at = unit->definitions; at; at = at->next_in_unit) {
        if (keeps_all || !at->is_function) {
            reach(linker, at);
        }
    }
}

static void read_all_units(Program *program) {
    for (int i = 0; i < program->unit_count; i++) {
        if (!program->units[i].is_surveyed) {
            read_unit(program, &program->units[i]);
        }
    }
}

static bool has_main(Program *program, const Unit *unit) {
    const Definition *main = find_definition(name_of(program, span_of("main")), unit);
    return main && main->unit == unit;
}

static bool share_stem(const char *a, const char *b) {
    Span name = span_of(pf__path_base(a));
    Span other = span_of(pf__path_base(b));
    name = pf__span_cut(&name, '.');
    for (size_t i = 0; i < name.length; i++) {
        if (ascii_lower(name.text[i]) != ascii_lower(other.text[i])) {
            return false;
        }
    }
    return other.text[name.length] == '.';
}

/* Of several files that define a name, VGA.C is the one for a name that VGA.H declared. */
static Definition *find_provider(Program *program, const Use *use) {
    read_all_units(program);
    Definition *found = NULL;
    int best = 0;
    for (Definition *at = use->token->name->definitions; at; at = at->namesake) {
        int rank =
            1 + !at->is_tentative + 2 * !at->unit->source->is_included +
            4 * (use->declared_in && share_stem(at->unit->source->path, use->declared_in->path));
        if (!at->is_static && rank >= best && !has_main(program, at->unit)) {
            found = at;
            best = rank;
        }
    }
    return found;
}

static void follow(Linker *linker, Definition *user, const Use *use) {
    Program *program = linker->program;
    const Name *name = use->token->name;
    Definition *found = find_definition(name, user->unit);
    /* Another file may give a variable its value, but not take over a name of the library's. */
    bool may_look =
        use->declared_in || !(name->flags & NAME_LIBRARY) || !program->translation->starts_at_first;
    if ((!found && may_look) || (found && found->is_tentative && !found->is_static &&
                                 !program->translation->starts_at_first)) {
        Definition *provider = find_provider(program, use);
        if (provider && (!found || !provider->is_tentative) && !provider->unit->is_needed) {
            take_unit(linker, provider->unit, false);
            found = provider;
        }
    }
    if (found) {
        reach(linker, found);
    } else {
        use->token->name->flags |= NAME_ASSUMED;
        program->findings = &user->findings;
        program->unit = user->unit;
        explain_missing(program, use);
    }
}

static Unit *find_main(Program *program) {
    if (program->translation->starts_at_first) {
        read_unit(program, program->units);
        return has_main(program, program->units) ? program->units : NULL;
    }
    read_all_units(program);
    Unit *found = NULL;
    const char *others = "";
    for (Unit *unit = program->units; unit < program->units + program->unit_count; unit++) {
        if (has_main(program, unit) && !unit->source->is_included) {
            if (share_stem("main.", unit->source->path)) {
                return unit;
            }
            others = found && strlen(others) < 200
                         ? text_of(program, "%s, %s", others, pf__path_base(unit->source->path))
                         : others;
            found = found ? found : unit;
        }
    }
    if (others[0]) {
        give_up(program, &(Token){.source = found->source},
                "there is more than one program here, with a main in %s%s; name the file of one",
                pf__path_base(found->source->path), others);
    }
    return found;
}

static void forget_survey(Program *program) {
    for (Unit *unit = program->units; unit < program->units + program->unit_count; unit++) {
        for (Definition *at = unit->definitions; at; at = at->next_in_unit) {
            at->name->name->definitions = NULL;
        }
        *unit = (Unit){unit->source, unit->number};
    }
}

/* A file that was taken late may define a name for which the library's had been assumed. */
static void reach_late_definitions(Linker *linker) {
    Program *program = linker->program;
    for (Unit *unit = program->units; unit < program->units + program->unit_count; unit++) {
        for (Definition *at = unit->definitions; at && unit->is_needed; at = at->next_in_unit) {
            if (at->name->name->flags & NAME_ASSUMED && !at->is_static) {
                reach(linker, at);
            }
        }
    }
}

void link_program(Program *program) {
    forget_survey(program);
    Linker linker = {program};
    Unit *first = find_main(program);
    if (first) {
        take_unit(&linker, first, false);
        reach(&linker, find_definition(name_of(program, span_of("main")), first));
    }
    /* With no main, which the linker will miss if it is nowhere else, nothing can be left out. */
    for (int i = 0; !first && i < program->unit_count; i++) {
        if (program->units[i].is_surveyed && !program->units[i].source->is_included) {
            take_unit(&linker, &program->units[i], true);
        }
    }
    while (linker.to_visit) {
        while (linker.to_visit) {
            Definition *user = linker.to_visit;
            linker.to_visit = user->next_to_visit;
            for (const Use *use = user->uses; use; use = use->next) {
                follow(&linker, user, use);
            }
        }
        reach_late_definitions(&linker);
    }
}

void visit_findings(Program *program, void (*visit)(Program *, const Findings *, void *),
                    void *context) {
    for (const Unit *unit = program->units; unit < program->units + program->unit_count; unit++) {
        if (unit->is_needed) {
            visit(program, &unit->findings, context);
        }
        for (const Definition *at = unit->definitions; at; at = at->next_in_unit) {
            if (at->is_reached) {
                visit(program, &at->findings, context);
            }
        }
    }
}
