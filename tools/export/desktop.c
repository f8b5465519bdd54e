/* The exports for Linux and Windows: one program each, with every decoder, since mods may come. */
#include "export/export.h"

static bool build_for_linux(Export *export) {
#ifndef __linux__
    return FAIL(&export->job->error, PF_ERROR_UNSUPPORTED, "export linux works only on Linux");
#endif
    export->build.output = path_of("%s/%s", export->stage.text, export->program.text);
    build_use_own_compiler(&export->build);
    return export_build(export);
}

const Target linux_target = {
    .name = "linux",
    .limits = "players need a C library no older than this machine's",
    .programs = "cmake ninja pkg-config",
    .packages = "cmake ninja-build pkg-config libsdl2-dev",
    .build = build_for_linux,
    .runs_here = true,
};

static bool build_for_windows(Export *export) {
    export->build.output = path_of("%s/%s.exe", export->stage.text, export->program.text);
    words_add(&export->build.compiler, "x86_64-w64-mingw32-gcc");
    return export_build(export);
}

const Target windows_target = {
    .name = "windows",
    .limits = "players need 64-bit Windows",
    .programs = "x86_64-w64-mingw32-gcc x86_64-w64-mingw32-g++ cmake ninja",
    .packages = "g++-mingw-w64-x86-64 cmake ninja-build",
    .build = build_for_windows,
};
