/* Loading an app's scripts, and binding them to the state. */
#include "lua/events/standard.h"

#include "lua/core/tokens.h"
#include "sim/members.h"

static bool make_scripts(pf_app *app) {
    Scripts *scripts = pf__attach(&sim_of(app)->attachments, &pf__scripts_kind);
    if (!scripts) {
        return pf__fail(report_of(app), "out of memory");
    }
    scripts->director.app = app;
    scripts->director.state = sim_of(app)->state;
    return true;
}

static bool are_argument_letters(const char *letters) {
    size_t length = strspn(letters, "tnbv");
    length += letters[length] == '?' ? 1 + strspn(letters + length + 1, "tnbv") : 0;
    length += letters[length] == '*' && length > 0 && letters[length - 1] != '?';
    return letters[length] == 0;
}

/* NULL if the state has none, and after a failure. */
static void *find_member(pf_app *app, void *given, const char *type, size_t size) {
    Member found = given ? (Member){given} : pf__find_member(sim_of(app), type);
    if (found.count > 1 || (size && found.size > size)) {
        pf_fail(app, "pf_load_scripts: the state has more than one %s; say which in pf_scripts",
                type);
    }
    return found.value;
}

static void bind_members(pf_app *app, pf_scripts *stage) {
    stage->events = find_member(app, NULL, "pf_events", sizeof(pf_events));
    stage->variables = find_member(app, stage->variables, "pf_variables", 0);
    if (stage->town) {
        stage->people = find_member(app, stage->people, "pf_people", 0);
        stage->changes = find_member(app, stage->changes, "pf_changes", 0);
    }
}

static bool check_stage(pf_app *app, const pf_scripts *stage) {
    if (!stage->events || !stage->look) {
        pf_fail(app, "pf_load_scripts needs a `look`, and `events` or a pf_events in the state");
        return false;
    }
    if (stage->town && (!stage->people || pf_find_person(stage->town, stage->player) < 0)) {
        pf_fail(app, "with a `town`, pf_load_scripts needs `people`, and one's name as `player`");
    }
    for (const pf_command *command = stage->commands; command && command->name; command++) {
        if (!command->run || (command->arguments && !are_argument_letters(command->arguments))) {
            pf_fail(app, "command '%s' needs a `run`, and `arguments` such as \"tn?bv*\"",
                    command->name);
        }
    }
    return !has_failed(report_of(app));
}

static void load_script(pf_app *app, ScriptSet *set, const char *name) {
    pf_error error;
    AssetFile file;
    if (!pf__load_file(loader_of(app), name, &file, &error)) {
        pf__load_failed(loader_of(app), &error, NULL);
        return;
    }
    Span source = {(const char *)file.bytes.data, file.bytes.size};
    if (!pf__lua_check_encoding(source, &error)) {
        pf__error_name(&error, file.origin);
        pf__report_fault(app, &error);
    }
    if (!pf__scripts_add(set, name, file.origin, source, &error)) {
        if (PF_HAVE_LUA && error.code != PF_ERROR_MEMORY && !loader_of(app)->is_reloading) {
            pf__report_fault(app, &error);
        } else {
            pf__load_failed(loader_of(app), &error, NULL);
        }
    }
    pf__asset_file_free(&file);
}

void pf_load_scripts(pf_app *app, const pf_scripts *scripts) {
    pf_scripts stage = scripts ? *scripts : (pf_scripts){0};
    if (stage.look && !stage.events && pf__knows_members(sim_of(app), __func__)) {
        bind_members(app, &stage);
    }
    if (!check_stage(app, &stage) || !make_scripts(app)) {
        return;
    }
    Scripts *own = scripts_of(app);
    own->stage = stage;
    own->stage.folder = stage.folder ? stage.folder : "scripts";
    own->director.commands[0] = pf__story_commands();
    own->director.commands[1] = stage.town ? pf__town_commands() : stage.commands;
    own->director.commands[2] = stage.town ? stage.commands : NULL;
    own->player = pf_find_person(stage.town, stage.player);
    own->director.key = 0; /* the waiting command may have moved with the game's code */

    pf__scripts_free(&own->reloaded);
    for (const char *const *name = pf_list_assets(app, own->stage.folder); *name; name++) {
        if (pf__ends_with(*name, ".lua")) {
            load_script(app, &own->reloaded, *name);
        }
    }
    own->has_reloaded = true;
    pf__take_up_reloaded(own);
    pf__load_triggers(app);
}
