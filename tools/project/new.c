/* pageflip new */
#include <inttypes.h>
#include <time.h>

#include <pageflip/files.h>

#include "assets/pack.h"
#include "base/reader.h"
#include "cli/command.h"
#include "cli/options.h"
#include "cli/paths.h"
#include "input/actions.h"
#include "os/clock.h"
#include "os/files.h"
#include "project/project.h"
#include "project/words.h"

typedef struct NewOptions {
    Span template_name;
    bool lua;
} NewOptions;

#define TEMPLATES "blank|platformer|topdown|raycaster|roguelite"

/* What stands for "Untitled" and the id in a template's code, and for "untitled" in its other text.
 */
typedef struct Naming {
    Path title, id, program;
} Naming;

/* `escaped` has the characters that need a backslash in a string of its language. */
static void name_after(Naming *naming, const char *name, const char *escaped) {
    char *program = naming->program.text;
    size_t length = 0;
    for (const char *c = name; *c; c++) {
        const char *escape = strchr(escaped, *c) ? "\\" : "";
        naming->title =
            path_of("%s%s%c", naming->title.text, escape, (unsigned char)*c < ' ' ? ' ' : *c);
        char letter = ascii_lower(*c);
        bool is_plain = ascii_digit(letter) || (letter >= 'a' && letter <= 'z');
        if (is_plain || (length > 0 && program[length - 1] != '-')) {
            program[length++] = (char)(is_plain ? letter : '-');
        }
    }
    /* CMake keeps these names for itself. */
    bool is_taken =
        pf__span_is_among(span_of(program), "all clean help install package test pageflip");
    if (is_taken || length == 0 || program[length - 1] == '-') {
        naming->program = path_of("%s%sgame", program, is_taken ? "-" : "");
    }
}

/* Such as "rocks-5c1e07a2": a player may have two games called Rocks. */
static void make_id(Naming *naming, const char *folder) {
    int64_t entropy[] = {(int64_t)time(NULL), pf__clock_now(), (int64_t)(intptr_t)naming};
    uint64_t hash = pf_hash(entropy, sizeof entropy, text_hash(folder, 0));
    naming->id =
        path_of("id = \"%.*s-%08" PRIx32 "\"", MAX_IDENTIFIER_LENGTH - (int)strlen("-5c1e07a2"),
                naming->program.text, (uint32_t)hash);
}

static bool replace(Reader *rest, const char *old, const Path *fresh, Buffer *out) {
    bool is_next = read_match(rest, old, strlen(old));
    pf__buffer_append(out, fresh->text, is_next ? strlen(fresh->text) : 0);
    return is_next;
}

static bool copy_file(Job *job, const char *from, const char *to, const Naming *naming) {
    pf_bytes bytes = pf_file_read(from, &job->error);
    if (!bytes.data) {
        return false;
    }
    Buffer out = {0};
    bool is_code = path_has_extension(from, ".c .lua");
    bool is_text = pf__ends_with(from, "CMakeLists.txt") || pf__ends_with(from, ".md");
    for (Reader rest = reader_of(bytes.data, bytes.size); reader_left(&rest) > 0;) {
        if (!(is_code && (replace(&rest, "id = \"untitled\"", &naming->id, &out) ||
                          replace(&rest, "Untitled", &naming->title, &out))) &&
            !(is_text && replace(&rest, "untitled", &naming->program, &out))) {
            pf__buffer_u8(&out, read_u8(&rest));
        }
    }
    Path folder = path_of("%.*s", (int)(pf__path_base(to) - to - 1), to);
    bool ok = (!out.failed || FAIL_MEMORY(&job->error)) &&
              pf__folder_make(folder.text, &job->error) &&
              pf_file_write(to, out.data, out.size, &job->error);
    pf__buffer_free(&out);
    pf_bytes_free(&bytes);
    return ok;
}

static bool copy_folder(Job *job, Path from, const char *to, const Naming *naming) {
    PackList list = {0};
    bool ok = pf__pack_list(&list, from.text, &job->error);
    for (int i = 0; ok && i < list.files.count; i++) {
        const char *name = list.files.names[i];
        /* Under their real names, these would act on Pageflip's own tree. */
        const char *dot = pf__span_is_among(span_of(name), "gitignore luarc.json") ? "." : "";
        ok = copy_file(job, path_of("%s/%s", from.text, name).text,
                       path_of("%s/%s%s", to, dot, name).text, naming);
    }
    pf__pack_list_free(&list);
    return ok;
}

static bool copy_c_template(Job *job, const char *kit, Span name, const char *to,
                            const Naming *naming) {
    return copy_folder(job, path_of("%s/templates/common", kit), to, naming) &&
           copy_folder(job, path_of("%s/templates/%.*s", kit, SPAN_ARGS(name)), to, naming);
}

/* The replay came with the checks of the game in C, whose state is another. */
static bool renew_replay(Job *job, const char *folder) {
    Words words = {0};
    words_add(&words, "%s test --renew --monkeys=0 -- %s", path_take(pf__program_path()).text,
              folder);
    int status = words_run(&words, "/dev/null", &job->error);
    return status == 0 || (status > 0 && FAIL_FILE(job, folder, PF_ERROR_SYSTEM,
                                                   "was made, but fails; pageflip test says why"));
}

/* It has the assets and the replay of the one in C. LuaLS gets a copy of the annotations, rather
 * than the kit's path, so that the folder works on a teammate's machine too. */
static bool copy_lua_template(Job *job, const char *kit, Span name, const char *to,
                              const Naming *naming) {
    Path twin = path_of("%s/templates/%.*s", kit, SPAN_ARGS(name));
    return copy_folder(job, path_of("%s/templates/lua/common", kit), to, naming) &&
           copy_file(job, path_of("%s/templates/lua/%.*s/" LUA_MAIN, kit, SPAN_ARGS(name)).text,
                     path_of("%s/" LUA_MAIN, to).text, naming) &&
           copy_file(job, path_of("%s/src/lua/kit/pf.d.lua", kit).text,
                     path_of("%s/.luals/pf.lua", to).text, naming) &&
           copy_folder(job, path_of("%s/assets", twin.text), path_of("%s/assets", to).text,
                       naming) &&
           copy_folder(job, path_of("%s/tests", twin.text), path_of("%s/tests", to).text, naming) &&
           renew_replay(job, to);
}

/* A fresh repository counts as empty. */
static bool check_empty(Job *job, const char *folder) {
    if (pf__path_kind(folder) == PATH_MISSING) {
        return true;
    }
    if (pf__path_kind(folder) != PATH_FOLDER) {
        return FAIL_FILE(job, folder, PF_ERROR_ARGUMENT, "is there already, and is not a folder");
    }
    NameList names = {0};
    bool ok = pf__names_add_folder(&names, folder, &job->error);
    for (int i = 0; ok && i < names.count; i++) {
        ok = strcmp(names.names[i], ".git") == 0 ||
             FAIL_FILE(job, folder, PF_ERROR_ARGUMENT, "is not empty: it has %s", names.names[i]);
    }
    pf__names_free(&names);
    return ok;
}

static bool run(Job *job, const void *values) {
    const NewOptions *given = values;
    if (job->operands.count != 1) {
        return FAIL_USAGE(job, "new takes one folder to make; see pageflip new --help");
    }
    const char *folder = job->operands.names[0];
    Span choice = given->template_name;
    Path kit;
    if (!find_kit(job, &kit) || !check_empty(job, folder) ||
        !pf__folder_make(folder, &job->error)) {
        return false;
    }
    Path real = path_real(folder);
    Naming naming = {0};
    /* In C, a question mark could start a trigraph. */
    name_after(&naming, pf__path_base(real.text), given->lua ? "\"\\" : "\"\\?");
    make_id(&naming, real.text);
    bool ok =
        (given->lua ? copy_lua_template : copy_c_template)(job, kit.text, choice, folder, &naming);
    if (ok) {
        job_tell(job, folder, "a %.*s game%s; start it with pageflip run", SPAN_ARGS(choice),
                 given->lua ? " in Lua" : "");
    }
    return ok;
}

static bool take_template(const Option *option, const char *text, void *name, pf_error *error) {
    *(Span *)name = option_choose(option, TEMPLATES, text, error);
    return ((Span *)name)->text != NULL;
}

static const Option options[] = {
    {"--template", "KIND", TEMPLATES "; default blank", take_template,
     offsetof(NewOptions, template_name)},
    {"--lua", NULL, "in Lua, which needs no compiler; default C", pf__option_switch,
     offsetof(NewOptions, lua)},
    {0},
};

const Command new_command = {
    .name = "new",
    .operands = "DIR",
    .summary = "starts a game",
    .details =
        "Makes a small working game in a new or empty folder, with art and a replay test.\n"
        "One in C gets a CMakeLists.txt, and one in Lua the settings for LuaLS. The folder's\n"
        "name becomes its title. It gets an id of its own, which its saves and replays\n"
        "belong to.\n",
    .examples = "  pageflip new rocks --template platformer && pageflip run rocks\n"
                "  pageflip new rocks --lua && pageflip run rocks\n",
    .options = options,
    .values = &(NewOptions){{"blank", sizeof "blank" - 1}},
    .run = run,
};
