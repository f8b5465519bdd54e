/* Where an export goes. It replaces only an export of the same game for the same target.
 *
 * Each export carries a label, "Pageflip export 1 TARGET ID PROGRAM": a zip as its comment, a page
 * in a comment after its end, and a folder as the first line of its manifest. The page's comment
 * starts with the hash of what is before it. */
#include <inttypes.h>
#include <sys/stat.h>

#include <pageflip/files.h>

#include "assets/zip_file.h"
#include "cli/ledger.h"
#include "convert/deflate.h"
#include "export/export.h"
#include "os/files.h"

#define LABEL_START "Pageflip export 1 "
#define MANIFEST_NAME ".pageflip-export"
#define OR_FORCE "name another output, or give --force"

enum { LABEL_PART_SIZE = 256 };

/* What an earlier export says of itself. One without a label has no id. */
typedef struct Label {
    char target[LABEL_PART_SIZE]; /* "" if it is no export */
    char id[LABEL_PART_SIZE], program[LABEL_PART_SIZE];
    bool is_edited;
} Label;

static bool is_page_name(const Export *export, const char *output) {
    return export->target->is_one_page && path_has_extension(output, ".html .htm");
}

static bool is_file_output(const Export *export, const char *output) {
    return pf__ends_with(output, ".zip") || is_page_name(export, output);
}

/* The file that has the label. */
static Path labelled_file(const Export *export, const char *output) {
    if (is_file_output(export, output)) {
        return path_of("%s", output);
    }
    return path_of("%s/%s", output, export->target->is_one_page ? "index.html" : MANIFEST_NAME);
}

static Path label_of(const Export *export) {
    return path_of(LABEL_START "%s %s %s", export->target->name, export->id[0] ? export->id : "?",
                   export->program.text);
}

/* ---- Knowing an earlier export ---- */

static void copy_part(char to[LABEL_PART_SIZE], Span text) {
    snprintf(to, LABEL_PART_SIZE, "%.*s", (int)text.length, text.text ? text.text : "");
}

static Label read_label(Span text) {
    Label label = {0};
    if (pf__span_skip(&text, LABEL_START)) {
        copy_part(label.target, pf__span_word(&text, ""));
        Span id = pf__span_word(&text, "");
        copy_part(label.id, pf__span_is(id, "?") ? span_of("") : id);
        copy_part(label.program, pf__span_trim(text));
    }
    return label;
}

static void read_title(const char *page, char title[LABEL_PART_SIZE]) {
    const char *c = strstr(page, "<title>");
    c = c ? c + strlen("<title>") : "";
    for (int length = 0; *c && *c != '<' && length < LABEL_PART_SIZE - 1; c++) {
        bool is_escaped = c[0] == '&' && c[1] == '#' && c[2] && c[3] && c[4] == ';';
        title[length++] = (char)(is_escaped ? (c[2] - '0') * 10 + c[3] - '0' : *c);
        c += is_escaped ? 4 : 0;
    }
}

/* Frees the page. */
static Label label_of_page(pf_bytes page) {
    const char *text = page.data ? (const char *)page.data : "";
    const char *start = strstr(text, "\n<!-- pageflip ");
    Label label = {0};
    if (start) {
        Span rest = span_of(start + strlen("\n<!-- pageflip "));
        uint64_t hash = 0;
        pf__span_hex(pf__span_word(&rest, "\n"), &hash);
        pf__span_row(&rest);
        label = read_label(pf__span_row(&rest));
        label.is_edited =
            hash != pf_hash(text, (size_t)(start - text), 0) || !pf__span_is(rest, "-->\n");
    } else if (strstr(text, NOTICES_START) && strstr(text, "<script id=\"pack\"")) {
        char title[LABEL_PART_SIZE] = "";
        read_title(text, title);
        copy_part(label.target, span_of(web_target.name));
        copy_part(label.program, span_of(export_program_name(title).text));
    }
    pf_bytes_free(&page);
    return label;
}

/* Frees the notices. */
static bool are_our_notices(pf_bytes notices) {
    bool answer = notices.data && strstr((const char *)notices.data, NOTICES_START);
    pf_bytes_free(&notices);
    return answer;
}

static Label label_of_unlabelled_zip(ZipFile *zip) {
    if (pf__zip_count(zip) == 1 && strcmp(pf__zip_entry(zip, 0).name, "index.html") == 0) {
        return label_of_page(pf__zip_read(zip, 0, NULL));
    }
    Label label = {0};
    bool is_export = false;
    const Target *target = &linux_target;
    for (int i = 0; i < pf__zip_count(zip); i++) {
        Span name = span_of(pf__zip_entry(zip, i).name);
        copy_part(label.program, pf__span_cut(&name, '/'));
        is_export |= pf__span_is(name, NOTICES_NAME) && are_our_notices(pf__zip_read(zip, i, NULL));
        target = pf__ends_with(pf__zip_entry(zip, i).name, ".exe") ? &windows_target : target;
    }
    copy_part(label.target, span_of(is_export ? target->name : ""));
    return label;
}

static Label label_of_zip(const char *path) {
    ZipFile *zip = pf__zip_open(path, NULL);
    Label label = {0};
    if (zip) {
        label = pf__zip_is_pack(zip) ? label_of_unlabelled_zip(zip)
                                     : read_label(span_of(pf__zip_comment(zip)));
        label.is_edited = pf__zip_is_edited(zip);
    }
    pf__zip_close(zip);
    return label;
}

static bool has_file(const char *folder, const char *name, const char *extension) {
    return pf__path_kind(path_of("%s/%s%s", folder, name, extension).text) == PATH_FILE;
}

static Label label_of_folder(const Export *export, const char *folder) {
    pf_bytes manifest = pf_file_read(path_of("%s/" MANIFEST_NAME, folder).text, NULL);
    Span rest = span_of(manifest.data ? (const char *)manifest.data : "");
    Label label = read_label(pf__span_row(&rest));
    pf_bytes_free(&manifest);
    if (label.target[0]) {
        return label;
    }
    if (!are_our_notices(pf_file_read(path_of("%s/" NOTICES_NAME, folder).text, NULL))) {
        return label_of_page(pf_file_read(path_of("%s/index.html", folder).text, NULL));
    }
    bool is_windows = has_file(folder, export->program.text, ".exe");
    copy_part(label.target, span_of(is_windows ? windows_target.name : linux_target.name));
    if (is_windows || has_file(folder, export->program.text, "")) {
        copy_part(label.program, span_of(export->program.text));
    }
    return label;
}

static Label earlier_label(const Export *export, const char *output) {
    if (pf__ends_with(output, ".zip")) {
        return label_of_zip(output);
    }
    return is_page_name(export, output) ? label_of_page(pf_file_read(output, NULL))
                                        : label_of_folder(export, output);
}

/* A game that sets no id gets another with each new title, and is then known by its folder. */
static bool is_same_game(Export *export, const Label *label, const Origin *origin) {
    bool has_ids = label->id[0] && export->id[0];
    if (origin->kind == ORIGIN_SAME) {
        return !has_ids || strcmp(label->id, export->id) == 0 ||
               !export_code_has(export,
                                path_of("%s\"%s\"", export->exporter->id_key, export->id).text);
    }
    return !origin_is_rival(origin) && (has_ids ? strcmp(label->id, export->id) == 0
                                                : !strcmp(label->program, export->program.text));
}

/* ---- Checking ---- */

/* The real path of the nearest part that exists. */
static Path real_start(Path path) {
    char *real = pf__path_real(path.text);
    for (char *slash = strrchr(path.text, '/'); !real && slash; slash = strrchr(path.text, '/')) {
        *slash = 0;
        real = pf__path_real(slash == path.text ? "/" : path.text);
    }
    return real ? path_take(real) : path_real(".");
}

static bool check_apart(Export *export, const char *output) {
    Path place = real_start(path_of("%s", output));
    Path assets = path_real(export->project.assets.text);
    bool holds_game =
        pf__path_kind(output) == PATH_FOLDER && pf__path_is_within(assets.text, place.text);
    bool is_in_assets = export->project.has_assets && pf__path_is_within(place.text, assets.text);
    return !(holds_game || is_in_assets) ||
           FAIL_FILE(export->job, output, PF_ERROR_ARGUMENT,
                     "would be among the game's own files; name another place");
}

static bool is_vacant(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISDIR(status.st_mode)) {
        return pf__path_kind(path) == PATH_MISSING || status.st_size == 0;
    }
    NameList names = {0};
    bool answer = pf__names_add_folder(&names, path, NULL) && names.count == 0;
    pf__names_free(&names);
    return answer;
}

bool export_check_place(Export *export, const char *output) {
    Job *job = export->job;
    PathKind kind = pf__path_kind(output);
    bool wants_file = is_file_output(export, output);
    if (kind != PATH_MISSING && kind != (wants_file ? PATH_FILE : PATH_FOLDER)) {
        return FAIL_FILE(job, output, PF_ERROR_ARGUMENT, "is there already, and is not a %s",
                         wants_file ? "file" : "folder");
    }
    if (!check_apart(export, output)) {
        return false;
    }
    if (export->options->force || is_vacant(output)) {
        return true;
    }
    Label label = earlier_label(export, output);
    if (!label.target[0]) {
        return FAIL_FILE(job, output, PF_ERROR_ARGUMENT, "%s; " OR_FORCE,
                         wants_file ? "is there already, and is not an earlier export"
                                    : "is neither empty nor an earlier export");
    }
    if (strcmp(label.target, export->target->name) != 0) {
        return FAIL_FILE(job, output, PF_ERROR_ARGUMENT, "is an export for %s; " OR_FORCE,
                         label.target);
    }
    return !label.is_edited ||
           origin_refuse(job, labelled_file(export, output).text, &(Origin){ORIGIN_CHANGED});
}

static bool check_game(Export *export, const char *output, Ledger *ledger) {
    if (export->options->force || is_vacant(output)) {
        return true;
    }
    Label label = earlier_label(export, output);
    Origin origin = ledger_origin(ledger, labelled_file(export, output).text);
    const char *name = origin_is_rival(&origin) ? origin.source.text : label.id;
    return is_same_game(export, &label, &origin) ||
           FAIL_FILE(export->job, output, PF_ERROR_ARGUMENT,
                     "is an export of another game%s%.160s; " OR_FORCE,
                     name[0] || label.program[0] ? ", " : "", name[0] ? name : label.program);
}

/* ---- Writing ---- */

static bool write_zip(Export *export, const char *output) {
    pf_error *error = &export->job->error;
    Path program = path_of("%s/%s", export->program.text, export->program.text);
    Path zip = path_of("%s/export.zip", export->project.scratch.text);
    Path label = label_of(export);
    PackList list = {0};
    ZipOptions options = {.program = program.text, .comment = label.text, deflater_create()};
    bool ok = pf__pack_list(&list, export->top.text, error) &&
              pf__zip_write(zip.text, export->top.text, &list.files, options, error) &&
              export_copy(export, zip.text, output);
    deflater_destroy(options.deflater);
    pf__pack_list_free(&list);
    return ok;
}

/* A program's name has no > in it, so it cannot end the comment. */
static bool label_page(Export *export) {
    pf_error *error = &export->job->error;
    Path path = path_of("%s/index.html", export->top.text);
    pf_bytes page = pf_file_read(path.text, error);
    if (!page.data) {
        return false;
    }
    uint64_t hash = pf_hash(page.data, page.size, 0);
    pf_bytes_free(&page);
    FILE *stream = fopen(path.text, "ab");
    bool ok = stream && fprintf(stream, "\n<!-- pageflip %016" PRIx64 "\n%s\n-->\n", hash,
                                label_of(export).text) > 0;
    return (stream && fclose(stream) == 0 && ok) ||
           pf__fail_errno(error, path.text, "cannot be written");
}

bool export_hand_out(Export *export, const char *output) {
    Ledger ledger = {.recipe = "export"};
    Path labelled = labelled_file(export, output);
    /* The place may have been taken while the game was built. */
    bool ok = ledger_add_source(&ledger, export->project.given, &export->job->error) &&
              export_check_place(export, output) && check_game(export, output, &ledger) &&
              (!export->target->is_one_page || label_page(export));
    if (ok && pf__ends_with(output, ".zip")) {
        ok = write_zip(export, output);
    } else if (ok && export->target->is_one_page) {
        ok = export_copy(export, path_of("%s/index.html", export->top.text).text, labelled.text);
    } else if (ok) {
        ok = export_write_folder(export, output, labelled.text, label_of(export).text);
    }
    if (ok) {
        ledger_note(&ledger, labelled.text);
    }
    ledger_close(&ledger);
    return ok;
}
