#include "sim/saves/user_files.h"

#include <inttypes.h>
#include <stdlib.h>

#include <pageflip/files.h>

#include "base/error.h"

/* Mods are known by their names, so that a new version of one keeps its saves. */
static bool name_mod_folder(Sim *sim, pf_error *error) {
    enum { MAX_NAME_LENGTH = 40 };
    Buffer names = {0};
    for (int i = 0; i < sim->loader->options.mod_count; i++) {
        char *real = pf__path_real(sim->loader->options.mods[i]);
        const char *name = pf__path_base(real ? real : sim->loader->options.mods[i]);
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
    snprintf(sim->saves.mod_folder, sizeof sim->saves.mod_folder, "mods/%.*s-%08" PRIx32 "/",
             MAX_NAME_LENGTH, names.data ? (const char *)names.data : "", hash);
    bool ok = !names.failed || FAIL_MEMORY(error);
    pf__buffer_free(&names);
    return ok;
}

static bool choose_folder(Sim *sim, pf_error *error) {
    const SimOptions *options = &sim->options;
    if (options->user_dir) {
        PathKind kind = pf__path_kind(options->user_dir);
        if (kind != PATH_MISSING && kind != PATH_FOLDER) {
            return FAIL(error, PF_ERROR_ARGUMENT, "%s: is not a folder", options->user_dir);
        }
        sim->user_folder = pf__span_copy(span_of(options->user_dir));
        return sim->user_folder || FAIL_MEMORY(error);
    }
    /* A monkey's scores do not belong among the player's. */
    sim->keeps_no_files = options->headless || options->has_monkey;
    char *place = sim->keeps_no_files ? NULL : pf__user_data_folder();
    if (!place) {
        return true;
    }
    sim->user_folder = pf__format("%s/pageflip/%s", place, sim->id);
    free(place);
    return sim->user_folder || FAIL_MEMORY(error);
}

bool pf__user_folder_choose(Sim *sim, pf_error *error) {
    bool has_own_slots = sim->loader->options.mod_count > 0 && !sim->config.mods_share_saves;
    if (!choose_folder(sim, error) || (has_own_slots && !name_mod_folder(sim, error))) {
        return false;
    }
    char *slots = sim->user_folder && has_own_slots
                      ? pf__format("%s/%s", sim->user_folder, sim->saves.mod_folder)
                      : NULL;
    if (slots) {
        pf__folder_clear_temporaries(slots);
    }
    if (sim->user_folder) {
        pf__folder_clear_temporaries(sim->user_folder);
    }
    free(slots);
    return true;
}

/* If it cannot be moved out of harm's way, nothing more is written. */
static void keep_aside(Sim *sim, const char *path, const pf_error *why) {
    char *aside = pf__file_keep_aside(path, NULL);
    if (aside) {
        pf__warn(sim->report, "%s; kept as %s", why->message, pf__path_base(aside));
    } else {
        pf__warn(sim->report, "%s; nothing will be saved in this run", why->message);
        free(sim->user_folder);
        sim->user_folder = NULL;
    }
    free(aside);
}

bool pf__user_file_read(Sim *sim, const char *name,
                        bool (*decode)(void *context, const char *path, pf_bytes bytes,
                                       pf_error *error),
                        void *context) {
    if (!sim->user_folder) {
        return false;
    }
    pf_error error = {0};
    char *path = pf__format("%s/%s", sim->user_folder, name);
    pf_bytes bytes = path ? pf_file_read(path, &error) : (pf_bytes){0};
    bool ok = bytes.data && decode(context, path, bytes, &error);
    if (!path || (!ok && error.code == PF_ERROR_MEMORY)) {
        pf__fail(sim->report, "%s: out of memory", name);
    } else if (!ok && pf__path_kind(path) != PATH_MISSING) {
        keep_aside(sim, path, &error);
    }
    pf_bytes_free(&bytes);
    free(path);
    return ok;
}

bool pf__user_file_write(Sim *sim, const char *name, const void *bytes, size_t size) {
    if (sim->keeps_no_files) {
        return false;
    }
    pf_error error;
    char *path = sim->user_folder ? pf__format("%s/%s", sim->user_folder, name) : NULL;
    char *folder = path ? pf__path_folder(path) : NULL;
    bool ok = (sim->user_folder ||
               FAIL(&error, PF_ERROR_MISSING, "%s: there is no folder to save it in", name)) &&
              ((folder && bytes) || FAIL(&error, PF_ERROR_MEMORY, "%s: out of memory", name)) &&
              pf__folder_make(folder, &error) && pf_file_write(path, bytes, size, &error);
    if (!ok) {
        pf__warn(sim->report, "%s", error.message);
        pf__notice(sim->report, "Could not save %s", pf__path_base(name));
    }
    free(folder);
    free(path);
    return ok;
}

char *pf__capture_path(const Sim *sim, const char *extension, pf_error *error) {
    enum { MAX_CAPTURES = 9999 };
    const char *folder = sim->user_folder ? sim->user_folder : ".";
    if (!pf__folder_make(folder, error)) {
        return NULL;
    }
    for (int number = 1; number <= MAX_CAPTURES; number++) {
        char *path = pf__format("%s/%s-%04d.%s", folder, sim->id, number, extension);
        if (!path) {
            FAIL_MEMORY(error);
            return NULL;
        }
        if (pf__path_kind(path) == PATH_MISSING) {
            return path;
        }
        free(path);
    }
    FAIL(error, PF_ERROR_LIMIT, "%s: already has %d captures", folder, MAX_CAPTURES);
    return NULL;
}
