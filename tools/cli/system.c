#define _DARWIN_C_SOURCE

#include "cli/system.h"

#include <signal.h>
#include <stdlib.h>

#ifdef _WIN32

#include <windows.h>

#include <shellapi.h>

static char *to_utf8(const wchar_t *wide) {
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = size > 0 ? malloc((size_t)size) : NULL;
    if (text) {
        WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    }
    return text;
}

/* main's arguments are in a code page that may not hold a file's name. */
bool system_start(int argc, char **argv, NameList *arguments, pf_error *error) {
    (void)argv;
    SetConsoleOutputCP(CP_UTF8);
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &argc);
    bool ok = wide || pf__names_add(arguments, NULL, error);
    for (int i = 1; ok && i < argc; i++) {
        ok = pf__names_add(arguments, to_utf8(wide[i]), error);
    }
    LocalFree(wide);
    return ok;
}

static bool find_time(const char *path, FILETIME *time) {
    wchar_t wide[4096];
    WIN32_FILE_ATTRIBUTE_DATA facts = {0};
    bool ok = MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, PF_COUNT(wide)) > 0 &&
              GetFileAttributesExW(wide, GetFileExInfoStandard, &facts);
    *time = facts.ftLastWriteTime;
    return ok;
}

bool system_is_older(const char *a, const char *b) {
    FILETIME times[2];
    return find_time(a, &times[0]) && find_time(b, &times[1]) &&
           CompareFileTime(&times[0], &times[1]) < 0;
}

#else

#include <sys/stat.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

bool system_is_older(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 &&
           (first.st_mtim.tv_sec != second.st_mtim.tv_sec
                ? first.st_mtim.tv_sec < second.st_mtim.tv_sec
                : first.st_mtim.tv_nsec < second.st_mtim.tv_nsec);
}

bool system_start(int argc, char **argv, NameList *arguments, pf_error *error) {
#ifdef SIGXFSZ
    /* A limit on the size of files then fails a write, which can be cleaned up after. */
    signal(SIGXFSZ, SIG_IGN);
#endif
    bool ok = true;
    for (int i = 1; ok && i < argc; i++) {
        ok = pf__names_add(arguments, pf__span_copy(span_of(argv[i])), error);
    }
    return ok;
}

#endif

static volatile sig_atomic_t held_signal;

static void hold(int number) { held_signal = number; }

void system_hold_interrupts(void) {
    if (signal(SIGINT, hold) == SIG_IGN) {
        signal(SIGINT, SIG_IGN);
    }
    signal(SIGTERM, hold);
}

bool system_interrupted(void) { return held_signal != 0; }

void system_finish(void) {
    if (held_signal) {
        signal(held_signal, SIG_DFL);
        raise(held_signal);
    }
}
