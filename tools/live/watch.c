/* Noticing saved files. It asks for their times, which works alike on every file system. */
#include <stdlib.h>

#include "cli/trees.h"
#include "live/live.h"
#include "os/file_times.h"

#define SHORTEST_REST (SECOND / 100)

enum { REST_FOR_EACH_LOOK = 20 };

/* A game with no assets folder may lie among anything, so then only what it has read is watched. */
static uint64_t stamp_files(const Live *live) {
    const Flags *flags = pf__app_flags(live->app);
    const NameList *read = &live->watch.files_read;
    bool is_among_others = pf__same_file(flags->assets, live->project.folder.text);
    uint64_t stamp = is_among_others ? 0 : hash_tree(flags->assets, pf__file_stamp, 0);
    for (int i = 0; i < flags->mod_count; i++) {
        stamp = hash_tree(flags->mods[i], pf__file_stamp, stamp);
    }
    for (int i = 0; i < read->count; i++) {
        stamp = pf__file_stamp(read->names[i], stamp);
    }
    return stamp;
}

/* A game may read a file at any time, and again and again. */
static void take_in_files_read(Watch *watch) {
    NameList *read = &watch->files_read;
    int count = watch->files_stamped;
    for (int i = count; i < read->count; i++) {
        char *name = read->names[i];
        int first = 0;
        while (first < count && strcmp(read->names[first], name) != 0) {
            first++;
        }
        if (first < count) {
            free(name);
        } else {
            read->names[count++] = name;
            watch->stamp = pf__file_stamp(name, watch->stamp);
        }
    }
    watch->files_stamped = read->count = count;
}

static uint64_t stamp_folders(const Live *live) {
    const Project *project = &live->project;
    uint64_t stamp = pf__file_stamp(pf__app_flags(live->app)->assets, 0);
    stamp = pf__file_stamp(project->folder.text, stamp);
    NameList code = {0};
    project_list(project, &code, &code, NULL);
    for (int i = 0; i < code.count; i++) {
        stamp = pf__file_stamp(code.names[i], stamp);
    }
    pf__names_free(&code);
    return stamp;
}

void watch_for_fix(Live *live) { live->watch.folder_stamp = stamp_folders(live); }

void watch_start(Live *live) {
    /* Again, since the first tick would else end the list of files. */
    live_probe(live, live->app, &live->code);
    live->watch.files_stamped = live->watch.files_read.count;
    live->watch.stamp = stamp_files(live);
    watch_for_fix(live);
}

static void reload_and_watch(Live *live) {
    Watch *watch = &live->watch;
    uint64_t before = stamp_files(live);
    uint64_t folders_before = stamp_folders(live);
    NameList read_before = watch->files_read;
    watch->files_read = (NameList){0};
    reload(live);
    /* A file that was saved again meanwhile, such as one that was half written, counts as new. */
    NameList read_now = watch->files_read;
    watch->files_read = read_before;
    bool is_settled = stamp_files(live) == before;
    pf__names_free(&read_before);
    watch->files_read = read_now;
    watch_start(live);
    watch->stamp = is_settled ? watch->stamp : 0;
    watch->folder_stamp = folders_before;
}

void watch_poll(Live *live) {
    Watch *watch = &live->watch;
    take_in_files_read(watch);
    if (live->wants_restart) {
        reload_and_watch(live);
        live->wants_restart = false;
    }
    int64_t began = pf__clock_now();
    if (began < watch->next_look) {
        return;
    }
    CodeNews news = live->kind->build ? live->kind->build(live) : CODE_SAME;
    if (news == CODE_BUILDING) {
        return;
    }
    /* A file that was missing may have turned up. */
    uint64_t folders = live->trouble[0] ? stamp_folders(live) : watch->folder_stamp;
    uint64_t files = stamp_files(live);
    bool is_stale = files != watch->stamp || folders != watch->folder_stamp;
    /* Half of a Lua file may well run, and lose data. So files must look the same twice. */
    bool is_settled = files + folders == watch->seen_stamp;
    watch->seen_stamp = files + folders;
    if (news == CODE_NEW || (is_stale && is_settled)) {
        reload_and_watch(live);
    } else if (!is_stale) {
        int64_t rest = (pf__clock_now() - began) * REST_FOR_EACH_LOOK;
        watch->next_look = began + (rest > SHORTEST_REST ? rest : SHORTEST_REST);
    }
}
