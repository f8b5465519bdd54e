/* The folder for a player's settings and saves. */
#include "app/app.h"

#include <inttypes.h>
#include <stdlib.h>

#include <pageflip/files.h>

#include "base/error.h"

/* Mods are known by their names, so that a new version of one keeps its saves. */
static bool name_mod_folder(pf_app *app, pf_error *error) {
    enum { MAX_NAME_LENGTH = 40 };
    Buffer names = {0};
    for (int i = 0; i < app->flags.mod_count; i++) {
        char *real = pf__path_real(app->flags.mods[i]);
        const char *name = pf__path_base(real ? real : app->flags.mods[i]);
        size_t length = strlen(name) - (pf__ends_with(name, ".zip") ? strlen(".zip") : 0);
        pf__buffer_append(&names, "+", i > 0);
        for (size_t at = 0; at < length; at++) {
            pf__buffer_u8(&names, (uint8_t)ascii_lower(name[at]));
        }
        free(real);
    }
    uint32_t hash = (uint32_t)pf_hash(names.data, names.size, 0);
    for (size_t at = 0; at < names.size; at++) {
        char letter = (char)names.data[at];
        bool is_plain = ascii_digit(letter) || (letter >= 'a' && letter <= 'z') || letter == '+';
        names.data[at] = (uint8_t)(is_plain ? letter : '-');
    }
    snprintf(app->saves.mod_folder, sizeof app->saves.mod_folder, "mods/%.*s-%08" PRIx32 "/",
             MAX_NAME_LENGTH, names.data ? (const char *)names.data : "", hash);
    bool ok = !names.failed || FAIL_MEMORY(error);
    pf__buffer_free(&names);
    return ok;
}

static bool choose_folder(pf_app *app, pf_error *error) {
    const Flags *flags = &app->flags;
    if (flags->user_dir) {
        PathKind kind = pf__path_kind(flags->user_dir);
        if (kind != PATH_MISSING && kind != PATH_FOLDER) {
            return FAIL(error, PF_ERROR_ARGUMENT, "%s: is not a folder", flags->user_dir);
        }
        app->user_folder = pf__span_copy(span_of(flags->user_dir));
        return app->user_folder || FAIL_MEMORY(error);
    }
    /* A monkey's scores do not belong among the player's. */
    app->keeps_no_files = flags->headless || flags->has_monkey;
    char *place = app->keeps_no_files ? NULL : pf__user_data_folder();
    if (!place) {
        return true;
    }
    app->user_folder = pf__format("%s/pageflip/%s", place, app->id);
    free(place);
    return app->user_folder || FAIL_MEMORY(error);
}

bool pf__user_folder_choose(pf_app *app, pf_error *error) {
    bool has_own_slots = app->flags.mod_count > 0 && !app->config.mods_share_saves;
    if (!choose_folder(app, error) || (has_own_slots && !name_mod_folder(app, error))) {
        return false;
    }
    char *slots = app->user_folder && has_own_slots
                      ? pf__format("%s/%s", app->user_folder, app->saves.mod_folder)
                      : NULL;
    if (slots) {
        pf__folder_clear_temporaries(slots);
    }
    if (app->user_folder) {
        pf__folder_clear_temporaries(app->user_folder);
    }
    free(slots);
    return true;
}

/* If it cannot be moved out of harm's way, nothing more is written. */
static void keep_aside(pf_app *app, const char *path, const pf_error *why) {
    char *aside = pf__file_keep_aside(path, NULL);
    if (aside) {
        pf__app_warn(app, "%s; kept as %s", why->message, pf__path_base(aside));
    } else {
        pf__app_warn(app, "%s; nothing will be saved in this run", why->message);
        free(app->user_folder);
        app->user_folder = NULL;
    }
    free(aside);
}

bool pf__user_file_read(pf_app *app, const char *name,
                        bool (*decode)(void *context, const char *path, pf_bytes bytes,
                                       pf_error *error),
                        void *context) {
    if (!app->user_folder) {
        return false;
    }
    pf_error error = {0};
    char *path = pf__format("%s/%s", app->user_folder, name);
    pf_bytes bytes = path ? pf_file_read(path, &error) : (pf_bytes){0};
    bool ok = bytes.data && decode(context, path, bytes, &error);
    if (!path || (!ok && error.code == PF_ERROR_MEMORY)) {
        pf_fail(app, "%s: out of memory", name);
    } else if (!ok && pf__path_kind(path) != PATH_MISSING) {
        keep_aside(app, path, &error);
    }
    pf_bytes_free(&bytes);
    free(path);
    return ok;
}

bool pf__user_file_write(pf_app *app, const char *name, const void *bytes, size_t size) {
    if (app->keeps_no_files) {
        return false;
    }
    pf_error error;
    char *path = app->user_folder ? pf__format("%s/%s", app->user_folder, name) : NULL;
    char *folder = path ? pf__path_folder(path) : NULL;
    bool ok = (app->user_folder ||
               FAIL(&error, PF_ERROR_MISSING, "%s: there is no folder to save it in", name)) &&
              ((folder && bytes) || FAIL(&error, PF_ERROR_MEMORY, "%s: out of memory", name)) &&
              pf__folder_make(folder, &error) && pf_file_write(path, bytes, size, &error);
    if (!ok) {
        pf__app_warn(app, "%s", error.message);
        pf__window_notice(app, "Could not save %s", pf__path_base(name));
    }
    free(folder);
    free(path);
    return ok;
}
