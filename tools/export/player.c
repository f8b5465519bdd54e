/* The player: the program that runs any game in Lua. Each target's is a folder, with the program,
 * its notices, and the hash of the kit that it was built from. One that is installed beside the kit
 * is taken first. Else it is built once, as the export of a C file, and kept in the cache. */
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>

#include <pageflip/files.h>

#include "cli/trees.h"
#include "export/export.h"
#include "os/files.h"
#include "os/scratch.h"

#define PLAYER_NAME "player"
#define STAMP_NAME "kit-hash"

/* ---- Knowing a stale one ---- */

/* By content, since installing and unpacking give files new times. */
static uint64_t hash_content(const char *path, uint64_t hash) {
    pf_bytes file = pf_file_read(path, NULL);
    hash = pf_hash(file.data, file.size, hash);
    pf_bytes_free(&file);
    return hash;
}

static Path stamp_of_kit(Export *export) {
    static const char *const parts[] = {"CMakeLists.txt", "LICENSE", "cmake", "include", "src"};
    if (!export->kit_hash) {
        for (int i = 0; i < PF_COUNT(parts); i++) {
            Path part = path_of("%s/%s", export->project.kit.text, parts[i]);
            export->kit_hash = hash_tree(part.text, hash_content, export->kit_hash);
        }
    }
    return path_of("%016" PRIx64 "\n", export->kit_hash);
}

static bool is_fresh(Export *export, const Path *player) {
    pf_bytes stamp = pf_file_read(path_of("%s/" STAMP_NAME, player->text).text, NULL);
    bool answer = stamp.data && strcmp((const char *)stamp.data, stamp_of_kit(export).text) == 0;
    pf_bytes_free(&stamp);
    return answer;
}

static Path installed_player(const Export *export) {
    return path_from_file(export->project.kit.text,
                          path_of("players/%s", export->target->name).text);
}

static Path cached_player(Export *export) {
    Path folder;
    return export_find_cache(export, &folder) ? path_of("%s/" PLAYER_NAME, folder.text)
                                              : (Path){""};
}

bool player_check_tools(Export *export) {
    Path installed = installed_player(export);
    Path cached = cached_player(export);
    return is_fresh(export, &installed) ||
           (cached.text[0] && (is_fresh(export, &cached) || export_check_tools(export)));
}

/* ---- Building and copying ---- */

/* Its stamp is written last, so that one that was cut short counts as stale. */
static bool build_player(Export *export, const Path *player) {
    Job *job = export->job;
    job_tell(job, player->text, "building the player of Lua games, once");
    /* One game's flags must not reach the player of all. */
    unsetenv("CFLAGS");
    unsetenv("LDFLAGS");
    pf__remove_tree(player->text);
    Path source = path_of("%s/src/lua/player/main.c", export->project.kit.text);
    Path stamp = stamp_of_kit(export);
    Export inner = {job,
                    export->options,
                    export->target,
                    .program = {PLAYER_NAME},
                    .stage = *player,
                    .is_player = true};
    words_add(&inner.build.compile, "-I%s/src", export->project.kit.text);
    bool ok = project_open(job, &inner.project, source.text) &&
              pf__folder_make(player->text, &job->error) && export->target->build(&inner) &&
              export_write(export, path_of("%s/" STAMP_NAME, player->text).text, stamp.text,
                           strlen(stamp.text));
    build_free(&inner.build);
    project_close(&inner.project);
    return ok;
}

static bool copy_player(Export *export, const Path *player) {
    NameList names = {0};
    bool ok = pf__names_add_folder(&names, player->text, &export->job->error);
    for (int i = 0; ok && i < names.count; i++) {
        Span rest = span_of(names.names[i]);
        bool is_program = pf__span_skip(&rest, PLAYER_NAME);
        Path to = path_of("%s/%s%s", export->stage.text, is_program ? export->program.text : "",
                          rest.text);
        ok = pf__span_is(rest, STAMP_NAME) || pf__name_is_junk(names.names[i]) ||
             export_copy(export, path_of("%s/%s", player->text, names.names[i]).text, to.text);
        if (ok && is_program) {
            chmod(to.text, 0755);
        }
    }
    pf__names_free(&names);
    return ok;
}

static bool stage_from_cache(Export *export) {
    Path player = cached_player(export);
    return (is_fresh(export, &player) || build_player(export, &player)) &&
           copy_player(export, &player);
}

bool player_stage(Export *export) {
    Path installed = installed_player(export);
    if (is_fresh(export, &installed)) {
        return copy_player(export, &installed);
    }
    Path cached = cached_player(export);
    return cached.text[0] &&
           export_in_turn(export, path_of("%s.lock", cached.text).text, stage_from_cache);
}
