/* Loading scripts, and running their events. A script's fault is a mistake: the game goes on. */
#include "lua/scripts.h"

#include <stdlib.h>

#include <pageflip/assets.h>

#include "assets/load/load.h"
#include "base/error.h"

static void report(pf_app *app, const pf_error *error) {
    /* Each place in a script counts as a call of its own, so that none crowds out another. */
    char place[sizeof error->message];
    const char *cause = strstr(error->message, ": ");
    snprintf(place, sizeof place, "%.*s", cause ? (int)(cause - error->message) : 0,
             error->message);
    pf__mistake(&report_of(app)->mistakes, cause ? place : "a script", "%s",
                cause ? cause + 2 : error->message);
    pf__notice(report_of(app), "A script has a fault");
}

/* ---- Loading ---- */

static void clear_scripts(void *item) {
    Scripts *scripts = item;
    pf__scripts_free(&scripts->director.scripts);
    pf__scripts_free(&scripts->reloaded);
}

/* An event that is under way ends in the scripts that it began in. */
static void keep_running_scripts(void *item, void *old_item) {
    Scripts *scripts = item;
    Scripts *old = old_item;
    if (scripts->stage.events->running) {
        scripts->reloaded = scripts->director.scripts;
        scripts->has_reloaded = true;
        scripts->director.scripts = old->director.scripts;
        old->director.scripts = (ScriptSet){0};
    }
}

const AttachmentKind pf__scripts_kind = {sizeof(Scripts), clear_scripts, keep_running_scripts};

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

static bool check_stage(pf_app *app, const pf_scripts *stage) {
    if (!stage || !stage->events || !stage->look) {
        pf_fail(app, "pf_load_scripts needs `events` and `look`");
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

/* Lua takes any bytes, so it runs, but its accents would show as question marks. */
static void check_encoding(pf_app *app, const char *origin, Span source) {
    Lines lines;
    Span line;
    for (bool ok = pf__lines_open(&lines, source.text, source.length, NULL);
         ok && pf__lines_next(&lines, &line);) {
        while (line.length > 0) {
            const char *start = line.text;
            if (pf__utf8_next(&line) == UTF8_REPLACEMENT &&
                strncmp(start, "\xEF\xBF\xBD", 3) != 0) {
                pf_error error;
                FAIL_AT(&error, lines.number,
                        "is not UTF-8 text: it has the byte 0x%02X; save it as UTF-8",
                        (unsigned)(uint8_t)*start);
                pf__error_name(&error, origin);
                report(app, &error);
                return;
            }
        }
    }
}

static void load_script(pf_app *app, ScriptSet *set, const char *name) {
    pf_error error;
    AssetFile file;
    if (!pf__load_file(loader_of(app), name, &file, &error)) {
        pf__load_failed(loader_of(app), &error, NULL);
        return;
    }
    Span source = {(const char *)file.bytes.data, file.bytes.size};
    check_encoding(app, file.origin, source);
    if (!pf__scripts_add(set, name, file.origin, source, &error)) {
        if (PF_HAVE_LUA && error.code != PF_ERROR_MEMORY && !loader_of(app)->is_reloading) {
            report(app, &error);
        } else {
            pf__load_failed(loader_of(app), &error, NULL);
        }
    }
    pf__asset_file_free(&file);
}

static void take_up_reloaded(Scripts *scripts) {
    if (scripts->has_reloaded &&
        (!scripts->stage.events->running || scripts->director.scripts.count == 0)) {
        pf__scripts_free(&scripts->director.scripts);
        scripts->director.scripts = scripts->reloaded;
        scripts->director.key = 0;
        scripts->reloaded = (ScriptSet){0};
        scripts->has_reloaded = false;
    }
}

void pf_load_scripts(pf_app *app, const pf_scripts *scripts) {
    if (!check_stage(app, scripts) || !make_scripts(app)) {
        return;
    }
    Scripts *own = scripts_of(app);
    own->stage = *scripts;
    own->stage.folder = scripts->folder ? scripts->folder : "scripts";
    own->director.commands[0] = pf__story_commands();
    own->director.commands[1] = scripts->town ? pf__town_commands() : scripts->commands;
    own->director.commands[2] = scripts->town ? scripts->commands : NULL;
    own->player = pf_find_person(scripts->town, scripts->player);
    own->director.key = 0; /* the waiting command may have moved with the game's code */

    pf__scripts_free(&own->reloaded);
    for (const char *const *name = pf_list_assets(app, own->stage.folder); *name; name++) {
        if (pf__ends_with(*name, ".lua")) {
            load_script(app, &own->reloaded, *name);
        }
    }
    own->has_reloaded = true;
    take_up_reloaded(own);
    pf__load_triggers(app);
}

/* ---- Events ---- */

bool pf_has_event(const pf_app *app, const char *name) {
    const Scripts *scripts = scripts_of(app);
    if (!scripts || !name) {
        return false;
    }
    Span rest = span_of(name);
    return pf__scripts_find(scripts->has_reloaded ? &scripts->reloaded : &scripts->director.scripts,
                            pf__span_cut(&rest, '.'));
}

static Scripts *loaded_scripts(pf_app *app) {
    if (!scripts_of(app)) {
        pf_fail(app, "to run events, call pf_load_scripts in load");
    }
    return scripts_of(app);
}

bool pf_start_event(pf_app *app, const char *name, const char *subject) {
    pf_error error;
    if (!loaded_scripts(app)) {
        return false;
    }
    bool ok = pf__events_add(scripts_of(app)->stage.events, name ? name : "", subject, &error);
    if (!ok) {
        report(app, &error);
    }
    return ok;
}

bool pf_run_events(pf_app *app) {
    Scripts *scripts = loaded_scripts(app);
    if (!scripts || scripts->stage.events->count == 0) {
        return false;
    }
    take_up_reloaded(scripts);
    pf_error error;
    if (!pf__events_step(&scripts->director, scripts->stage.events, &sim_of(app)->now.rng,
                         &error)) {
        report(app, &error);
    }
    if (!scripts->stage.events->running) {
        pf__return_people(&scripts->stage);
    }
    return true;
}
