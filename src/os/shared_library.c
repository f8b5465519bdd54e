#include "os/shared_library.h"

#include <string.h>

#if defined(_WIN32)
#include <windows.h>

void *pf__library_open(const char *name) { return LoadLibraryA(name); }

LibraryFunction pf__library_find(void *library, const char *name) {
    return (LibraryFunction)GetProcAddress(library, name);
}

#elif defined(__EMSCRIPTEN__) || defined(__MSDOS__)

void *pf__library_open(const char *name) {
    (void)name;
    return NULL;
}

LibraryFunction pf__library_find(void *library, const char *name) {
    (void)library, (void)name;
    return NULL;
}

#else
#include <dlfcn.h>

void *pf__library_open(const char *name) { return dlopen(name, RTLD_NOW | RTLD_LOCAL); }

LibraryFunction pf__library_find(void *library, const char *name) {
    /* ISO C has no cast from a pointer to data to a pointer to a function. */
    void *address = dlsym(library, name);
    LibraryFunction function = NULL;
    memcpy(&function, &address, sizeof function);
    return function;
}

#endif
