/* Noticing saved files. It asks for their times, which works alike on every file system. */
#include "live/live.h"
#include "os/file_times.h"

#define SHORTEST_REST (SECOND / 20)

enum { DEEPEST = 16, REST_FOR_EACH_LOOK = 20 };

static uint64_t stamp_tree(const char *path, int depth, uint64_t stamp) {
    if (pf__path_kind(path) != PATH_FOLDER) {
        return pf__file_stamp(path, stamp);
    }
    NameList names = {0};
    if (depth < DEEPEST) {
        pf__names_add_folder(&names, path, NULL);
    }
    pf__names_sort(&names);
    for (int i = 0; i < names.count; i++) {
        if (!pf__name_is_junk(names.names[i])) {
            stamp = stamp_tree(path_of("%s/%s", path, names.names[i]).text, depth + 1, stamp);
        }
    }
    pf__names_free(&names);
    return stamp;
}

/* A game with no assets folder may lie among anything, so then only what it has read is watched. */
static uint64_t stamp_assets(const Live *live) {
    const Flags *flags = pf__app_flags(live->app);
    const NameList *read = &live->watch.files_read;
    bool is_among_others = pf__same_file(flags->assets, live->project.folder.text);
    uint64_t stamp = is_among_others ? 0 : stamp_tree(flags->assets, 0, 0);
    for (int i = 0; i < flags->mod_count; i++) {
        stamp = stamp_tree(flags->mods[i], 0, stamp);
    }
    for (int i = 0; i < read->count; i++) {
        stamp = pf__file_stamp(read->names[i], stamp);
    }
    return stamp;
}

void watch_start(Live *live) { live->watch.assets_stamp = stamp_assets(live); }

static void reload_and_watch(Live *live) {
    Watch *watch = &live->watch;
    uint64_t before = stamp_assets(live);
    NameList read_before = watch->files_read;
    watch->files_read = (NameList){0};
    watch->folder_stamp = pf__file_stamp(pf__app_flags(live->app)->assets, 0);
    reload(live);
    /* A file that was saved again meanwhile, such as one that was half written, counts as new. */
    NameList read_now = watch->files_read;
    watch->files_read = read_before;
    bool is_settled = stamp_assets(live) == before;
    pf__names_free(&read_before);
    watch->files_read = read_now;
    watch->assets_stamp = is_settled ? stamp_assets(live) : 0;
}

/* From the line of the first error on, with plain quotes, which the window's font has. */
static void show_messages(Live *live) {
    const Build *build = &live->build;
    const char *all = build->messages.size > 0 ? (const char *)build->messages.data : "";
    const char *first = strstr(all, "error: ");
    first = first ? first : all;
    while (first > all && first[-1] != '\n') {
        first--;
    }
    Span rest = span_of(*first ? first : build->error.message);
    size_t length = 0;
    while (rest.length > 0 && length + 1 < sizeof live->build_trouble) {
        if (pf__span_skip(&rest, "\xE2\x80\x98") || pf__span_skip(&rest, "\xE2\x80\x99")) {
            live->build_trouble[length++] = '\'';
        } else {
            live->build_trouble[length++] = *rest.text++;
            rest.length--;
        }
    }
    live->build_trouble[length] = 0;
}

static void follow_build(Live *live, BuildState state) {
    Build *build = &live->build;
    live->watch.is_building = state == BUILD_RUNNING;
    if (state == BUILD_RUNNING) {
        return;
    }
    if (build->messages.size > 0) {
        fputs((const char *)build->messages.data, stderr);
    }
    if (state == BUILD_DONE && code_keep(live, &build->error)) {
        live->build_trouble[0] = 0;
        reload_and_watch(live);
    } else {
        pf__say(report_of(live->app), "%s; the last good version plays on", build->error.message);
        show_messages(live);
    }
}

void watch_poll(Live *live) {
    if (live->wants_restart) {
        reload_and_watch(live);
        live->wants_restart = false;
    }
    Watch *watch = &live->watch;
    int64_t began = pf__clock_now();
    if (watch->is_building) {
        follow_build(live, build_continue(&live->build, false));
        return;
    }
    if (began < watch->next_look) {
        return;
    }
    bool is_code_stale = build_is_stale(&live->build);
    /* A file that was missing may have turned up. */
    bool may_be_fixed = live->trouble[0] && !live->has_crashed &&
                        pf__file_stamp(pf__app_flags(live->app)->assets, 0) != watch->folder_stamp;
    bool are_assets_stale = may_be_fixed || stamp_assets(live) != watch->assets_stamp;
    int64_t rest = (pf__clock_now() - began) * REST_FOR_EACH_LOOK;
    watch->next_look = began + (rest > SHORTEST_REST ? rest : SHORTEST_REST);
    if (is_code_stale) {
        follow_build(live, build_start(&live->build));
    } else if (are_assets_stale) {
        reload_and_watch(live);
    }
}
