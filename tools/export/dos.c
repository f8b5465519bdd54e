/* The export for DOS: NAME.EXE, its assets as the zip NAME.DAT, and a configuration for DOSBox. */
#include <pageflip/files.h>
#include <pageflip/picture.h>

#include "assets/zip_file.h"
#include "export/export.h"
#include "lua/player/places.h"
#include "os/files.h"
#include "os/scratch.h"

#if defined(__x86_64__) || defined(__i386__)
#define TOOL(name) name
#define PACKAGE "gcc"
#else
#define TOOL(name) "i686-linux-gnu-" name
#define PACKAGE "gcc-i686-linux-gnu"
#endif

enum { NAME_LENGTH = 8, VGA_WIDTH = 320, VGA_HEIGHT = 240, VESA_WIDTH = 1024, VESA_HEIGHT = 768 };

/* DOS would take some for a device, and its prompt some for a command of its own. */
static Path name_for_dos(const char *name) {
    static const char taken[] = "aux clock$ com1 com2 com3 com4 con lpt1 lpt2 lpt3 nul prn break "
                                "call cd chcp chdir cls copy ctty date del dir echo erase exit for "
                                "goto if lh loadhigh md mkdir path pause prompt rd rem ren rename "
                                "rmdir set shift time type ver verify vol";
    char letters[NAME_LENGTH + 1] = "";
    size_t length = 0;
    for (; *name && length < NAME_LENGTH; name++) {
        char letter = ascii_lower(*name);
        if (letter >= 'a' && letter <= 'z') {
            letters[length++] = (char)(letter - 'a' + 'A');
        } else if (ascii_digit(letter) || letter == '_' || letter == '-') {
            letters[length++] = letter;
        }
    }
    bool is_taken = length == 0;
    for (Span rest = span_of(taken); rest.text;) {
        is_taken |= pf__span_is(pf__span_cut(&rest, ' '), letters);
    }
    return path_of("%.*s%s", is_taken ? NAME_LENGTH / 2 : NAME_LENGTH, letters,
                   is_taken ? "GAME" : "");
}

static Path staged(const Export *export, const char *extension) {
    return path_of("%s/%s.%s", export->stage.text, export->program.text, extension);
}

/* ---- What VGA cannot show ---- */

static void warn_of_size(Export *export) {
    pf_bytes file = pf_file_read(export_trial_picture(export).text, NULL);
    pf_picture *picture = file.data ? pf_picture_decode(file.data, file.size, NULL, NULL) : NULL;
    const pf_picture_frame *page = picture ? picture->frames : NULL;
    if (page && (page->width > VGA_WIDTH || page->height > VGA_HEIGHT)) {
        bool suits_vesa = page->width <= VESA_WIDTH && page->height <= VESA_HEIGHT;
        job_warn(export->job, export->project.given,
                 "VGA cannot show its page of %dx%d, only up to %dx%d. %s", page->width,
                 page->height, VGA_WIDTH, VGA_HEIGHT,
                 suits_vesa ? "A VESA card shows it whole; on any other, pixels are left out"
                            : "Pixels are left out, even on a VESA card");
    }
    pf_picture_destroy(picture);
    pf_bytes_free(&file);
}

static void warn_of_effects(Export *export) {
    static const char *const calls[] = {"pf_scanline_color", "pf_scanline_palette",
                                        "pf.scanline_color", "pf.scanline_palette"};
    for (int i = 0; i < PF_COUNT(calls); i++) {
        if (export_code_has(export, calls[i])) {
            job_warn(export->job, export->project.given,
                     "VGA has one palette for all rows, so %s shows the nearest colour in that",
                     calls[i]);
        }
    }
}

/* ---- The files ---- */

static bool pack(Export *export, const char *name, const char *extension) {
    pf_error *error = &export->job->error;
    Path folder = path_of("%s/%s", export->stage.text, name);
    if (pf__path_kind(folder.text) != PATH_FOLDER) {
        return true;
    }
    PackList list = {0};
    bool ok = pf__pack_list(&list, folder.text, error) &&
              pf__zip_write(staged(export, extension).text, folder.text, &list.files,
                            (ZipOptions){0}, error);
    pf__pack_list_free(&list);
    pf__remove_tree(folder.text);
    return ok;
}

static bool build_program(Export *export) {
    Job *job = export->job;
    export->build.output = path_of("%s/program.elf", export->project.scratch.text);
    words_add(&export->build.compiler, TOOL("gcc"));
    /* Nothing has asked for the stand-ins by the time that the linker meets them. */
    words_add(&export->build.link, "-Wl,--whole-archive");
    export_choose_decoders(export, true);
    words_add(&export->build.link, "-Wl,--no-whole-archive");
    if (export_decodes_in_floats(export)) {
        words_add(&export->build.link, "-Wl,--defsym=needs_coprocessor=1");
    }
    if (!export_build(export)) {
        return false;
    }
    Words words = {0};
    words_add(&words, TOOL("objcopy") " -O binary %s %s", export->build.output.text,
              staged(export, "EXE").text);
    int status = words_run(&words, NULL, &job->error);
    return status == 0 || (status > 0 && FAIL(&job->error, PF_ERROR_SYSTEM, "objcopy failed"));
}

/* DOSBox reads a file of this name in the folder that it is started in. */
static bool write_configuration(Export *export) {
    Path text = path_of("# Start DOSBox in this folder, and it plays the game.\n"
                        "[dosbox]\nmemsize=32\n\n[render]\naspect=true\n\n"
                        "[cpu]\ncore=auto\ncycles=max\n\n"
                        "[autoexec]\n@echo off\nmount c .\nc:\n%s.EXE\n"
                        "if errorlevel 1 pause\nexit\n",
                        export->program.text);
    return export_write(export, path_of("%s/dosbox.conf", export->stage.text).text, text.text,
                        strlen(text.text));
}

static bool make_files(Export *export) {
    warn_of_size(export);
    warn_of_effects(export);
    if (export_decodes_in_floats(export)) {
        job_warn(export->job, export->project.given,
                 "its Ogg or MP3 files need a maths coprocessor, and songs in them a Pentium; "
                 "modules and WAV files do not");
    }
    return pack(export, "assets", "DAT") &&
           pack(export, LUA_CODE_FOLDER, LUA_CODE_EXTENSION_ON_DOS) && write_configuration(export);
}

const Target dos_target = {
    .name = "dos",
    .limits = "players need a 386 with VGA, or DOSBox, and have no netplay",
    .programs = TOOL("gcc") " " TOOL("objcopy") " cmake ninja",
    .packages = PACKAGE " cmake ninja-build",
    .name_program = name_for_dos,
    .build = build_program,
    .finish = make_files,
    .picks_decoders = true,
    .has_compile_flags = true,
};
