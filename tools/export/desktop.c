/* The exports for Linux and Windows. */
#include "export/export.h"

static bool bundle_libraries(Export *export) {
    Path warnings = path_of("%s/warnings.txt", export->project.scratch.text);
    Words words = {0};
    words_add(&words, "cmake");
    words_add(&words, "-DLIBRARY=%s/" SHARED_LIBRARY, library_folder().text);
    words_add(&words, "-DTO=%s/lib", export->stage.text);
    words_add(&words, "-DPF_NOTICES=%s/" NOTICES_NAME, export->stage.text);
    words_add(&words, "-DPF_WARNINGS=%s", warnings.text);
    words_add(&words, "-P");
    words_add(&words, "%s/cmake/export/Bundle.cmake", export->project.kit.text);
    int status = words_run(&words, NULL, &export->job->error);
    export_pass_on_warnings(export, warnings.text);
    return status == 0 || (status > 0 && FAIL(&export->job->error, PF_ERROR_SYSTEM,
                                              "the libraries could not be gathered"));
}

static bool build_for_linux(Export *export) {
#ifndef __linux__
    return FAIL(&export->job->error, PF_ERROR_UNSUPPORTED, "export linux works only on Linux");
#endif
    Build *build = &export->build;
    build->output = path_of("%s/%s", export->stage.text, export->program.text);
    build_use_own_compiler(build);
    words_add(&build->link, "-L%s", library_folder().text);
    /* The old kind of search path holds for the libraries' own needs too. */
    words_split(&build->link, "-lpageflip -s -Wl,--disable-new-dtags,-rpath,$ORIGIN/lib");
    return export_needs(export, "cmake objdump strip", "cmake binutils") &&
           build_now(export->job, build) && bundle_libraries(export);
}

const Target linux_target = {
    .name = "linux",
    .lacks = LACKS_MIDI,
    .limits = "players need SDL2, and a system no older than this one",
    .build = build_for_linux,
};

static bool build_for_windows(Export *export) {
    if (!export_needs(export, "x86_64-w64-mingw32-gcc x86_64-w64-mingw32-g++ cmake ninja",
                      "g++-mingw-w64-x86-64 libz-mingw-w64-dev cmake ninja-build dpkg-dev")) {
        return false;
    }
    Build *build = &export->build;
    build->output = path_of("%s/%s.exe", export->stage.text, export->program.text);
    words_add(&build->compiler, "x86_64-w64-mingw32-gcc");
    Words configure = {0};
    words_split(&configure, "cmake -DCMAKE_TOOLCHAIN_FILE=MinGW.cmake");
    return export_cross_build(export, &configure) &&
           export_copy(export, path_of("%s/bin/libxmp.dll", export->libraries.text).text,
                       path_of("%s/libxmp.dll", export->stage.text).text);
}

const Target windows_target = {
    .name = "windows",
    .lacks = LACKS_MIDI | LACKS_SNDFILE | LACKS_JPEG | LACKS_ZSTD,
    .limits = "its mods cannot use JPEG, MP3, FLAC, MIDI or zstd",
    .build = build_for_windows,
};
