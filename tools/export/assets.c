/* Takes the assets, each under its own name. */
#include <stdlib.h>

#include <pageflip/files.h>

#include "export/export.h"
#include "formats/audio/sound_codecs.h"
#include "os/files.h"
#include "os/program.h"

static const char backups[] = ".bak .backup .old .orig .rej .swp .tmp .temp .autosave .blend1";
static const char sources[] =
    ".psd .psb .xcf .kra .ora .clip .pdn .ai .afphoto .afdesign .procreate "
    ".pxo .pyxel .piskel .blend .aup .aup3 .flp .als .mmp .mmpz .rpp .tiled-session "
    ".c .h .cc .cpp .hpp .o .py .pyc .sh";

static bool is_soundfont(const char *name) { return path_has_extension(name, ".sf2 .sf3"); }

/* It has the name of the file that it is a copy of, so the code seems to ask for it. */
static bool is_ldtk_backup(const char *name) {
    return strstr(name, "/backups/") && path_has_extension(name, ".ldtk .ldtkl");
}

/* NULL for a file that players need. */
static const char *why_left_out(const char *name) {
    if (is_soundfont(name)) {
        return "since players need no SoundFont";
    }
    if (path_has_extension(name, backups) || pf__name_is_junk(name) || is_ldtk_backup(name)) {
        return "as a backup";
    }
    return path_has_extension(name, sources) || pf__ends_with(name, ".xcf.gz") ? "as a source file"
                                                                               : NULL;
}

/* Such a file would be missing once the export was unpacked on Windows. */
bool export_check_name(Export *export, const char *name) {
    static const char devices[] = "con prn aux nul com1 com2 com3 com4 com5 com6 com7 com8 com9 "
                                  "lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9";
    bool ok = !strpbrk(name, "<>:\"|?*");
    for (Span rest = span_of(name); ok && rest.text;) {
        Span part = pf__span_cut(&rest, '/');
        ok = !strchr(". ", part.text[part.length - 1]);
        ok = ok && !pf__span_is_among(pf__span_cut(&part, '.'), devices);
    }
    return ok || export->target != &windows_target ||
           FAIL(&export->job->error, PF_ERROR_ARGUMENT,
                "Windows cannot have a file of this name; rename it");
}

static bool take_asset(Export *export, const char *name) {
    Job *job = export->job;
    Path from = path_of("%s/%s", export->project.assets.text, name);
    pf_bytes file = pf_file_read(from.text, &job->error);
    if (!file.data) {
        return false;
    }
    Buffer out = {0};
    bool is_recorded = export->soundfont.text[0] && pf__is_midi(file.data, file.size);
    bool ok = (export_check_name(export, name) &&
               (!is_recorded || export_record_midi(export, file, &out))) ||
              FAIL_IN(&job->error, from.text);
    pf_bytes taken = is_recorded ? (pf_bytes){out.data, out.size} : file;
    export->taken++;
    export->recorded += is_recorded;
    export->decoders |= ok && export->target->picks_decoders ? export_decoders_for(taken) : 0;
    ok = ok && export_write(export, path_of("%s/assets/%s", export->stage.text, name).text,
                            taken.data, taken.size);
    pf__buffer_free(&out);
    pf_bytes_free(&file);
    return ok;
}

/* `run` finds them there, so the game may well load them long after its start. */
static bool check_no_loose_assets(Export *export) {
    Job *job = export->job;
    const char *folder = export->project.folder.text;
    NameList names = {0};
    bool ok = pf__names_add_folder(&names, folder, &job->error);
    int listed = names.count;
    for (int i = 0; ok && i < export->mentions.count; i++) {
        ok = pf__names_add(&names, pf__format("%s", export->mentions.names[i]), &job->error);
    }
    for (int i = 0; ok && !export->options->untried && i < names.count; i++) {
        const char *name = names.names[i];
        Path path = path_of("%s/%s", folder, name);
        ok = !strchr(name, '.') || why_left_out(name) || pf__path_kind(path.text) != PATH_FILE ||
             (i < listed && !export_mentions(export, name)) ||
             FAIL_FILE(job, path.text, PF_ERROR_MISSING,
                       "is named in the game's code, and would not be in its export; move the "
                       "game's files into a folder named assets");
    }
    pf__names_free(&names);
    job_warn(job, folder, "has no assets folder, so none are taken");
    return ok;
}

/* A game that names the folder of nothing but such files, say "listings", lists it. */
static bool is_in_listed_folder(const Export *export, const NameList *files, const char *name) {
    Path folder = path_of("%.*s", (int)(pf__path_base(name) - name), name);
    size_t length = strlen(folder.text);
    for (int i = pf__names_search(files, folder.text);
         i < files->count && strncmp(files->names[i], folder.text, length) == 0; i++) {
        if (!why_left_out(files->names[i])) {
            return false;
        }
    }
    return length > 0 && export_mentions(export, path_of("%.*s", (int)length - 1, name).text);
}

static bool is_needed(const Export *export, const NameList *files, const char *name) {
    bool may_be_named = !is_soundfont(name) && !is_ldtk_backup(name);
    return !why_left_out(name) || (may_be_named && export_mentions(export, name)) ||
           (path_has_extension(name, sources) && is_in_listed_folder(export, files, name));
}

static bool leave_out(Export *export, const char *name) {
    return pf__names_add(&export->left_out, pf__format("%s", name), &export->job->error);
}

/* Hidden files and those of file managers go without saying. */
static bool note_junk(Export *export, const char *name) {
    for (int i = 0; !export->options->untried && i < export->mentions.count; i++) {
        if (pf__same_word(export->mentions.names[i], name)) {
            return FAIL_FILE(export->job, path_of("%s/%s", export->project.assets.text, name).text,
                             PF_ERROR_ARGUMENT,
                             "is named in the game's code, but is hidden or a backup; rename it");
        }
    }
    return !(pf__ends_with(name, "~") || pf__ends_with(name, "#")) || leave_out(export, name);
}

/* The one that the user gives, else the game's default, else the first that its code names. */
static Path choose_soundfont(const Export *export, const NameList *files) {
    const char *own = NULL;
    for (int i = 0; i < files->count; i++) {
        const char *name = files->names[i];
        if (pf__same_word(name, "soundfont.sf2") ||
            (!own && is_soundfont(name) && export_mentions(export, name))) {
            own = name;
        }
    }
    const char *given = export->options->soundfont;
    return own && !given ? path_of("%s/%s", export->project.assets.text, own)
                         : path_of("%s", given ? given : "");
}

bool export_assets(Export *export) {
    Job *job = export->job;
    const char *folder = export->project.assets.text;
    PackList list = {0};
    if (!export->project.has_assets) {
        return check_no_loose_assets(export);
    }
    bool ok = pf__pack_list(&list, folder, &job->error) && export_read_scripts(export, &list.files);
    export->soundfont = choose_soundfont(export, &list.files);
    for (int i = 0; ok && i < list.junk.count; i++) {
        ok = note_junk(export, list.junk.names[i]);
    }
    for (int i = 0; ok && i < list.files.count; i++) {
        const char *name = list.files.names[i];
        job_progress(job, "taking assets", (double)i / list.files.count);
        ok = (is_needed(export, &list.files, name) ? take_asset : leave_out)(export, name) &&
             (!pf__interrupt_is_held() || FAIL(&job->error, PF_ERROR_SYSTEM, "interrupted"));
    }
    for (int i = 0; i < list.skipped.count; i++) {
        job_warn(job, folder, "left out %s, which is not a plain file", list.skipped.names[i]);
    }
    pf__pack_list_free(&list);
    return ok;
}

static bool says_is_missing(const char *message, const char *name) {
    Path phrase = path_of("%s: not found", name);
    for (const char *at = message; *at; at++) {
        Span rest = span_of(at);
        if ((at == message || at[-1] == ' ') && pf__span_skip(&rest, phrase.text)) {
            return true;
        }
    }
    return false;
}

bool export_take_wanted(Export *export, const char *message, bool *is_taken) {
    NameList *names = &export->left_out;
    int at = 0;
    while (at < names->count &&
           (pf__name_is_junk(names->names[at]) || !says_is_missing(message, names->names[at]))) {
        at++;
    }
    *is_taken = at < names->count;
    if (!*is_taken) {
        return true;
    }
    char *name = names->names[at];
    names->names[at] = names->names[--names->count];
    bool ok = take_asset(export, name);
    free(name);
    return ok;
}

void export_tell_assets(Export *export) {
    const char *folder = export->project.assets.text;
    pf__names_sort(&export->left_out);
    for (int i = 0; i < export->left_out.count; i++) {
        const char *name = export->left_out.names[i];
        job_tell(export->job, path_of("%s/%s", folder, name).text, "left out, %s",
                 why_left_out(name));
    }
    if (export->project.has_assets) {
        job_tell(export->job, folder, "%d file%s", export->taken, plural(export->taken));
    }
    if (export->recorded > 0) {
        job_tell(export->job, export->soundfont.text, "%d MIDI file%s recorded with it",
                 export->recorded, plural(export->recorded));
    }
}
