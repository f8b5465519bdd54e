/* Libraries that are loaded while the program runs. They stay loaded. */
#ifndef PF_OS_SHARED_LIBRARY_H
#define PF_OS_SHARED_LIBRARY_H

typedef void (*LibraryFunction)(void);

/* NULL if the system finds none of that name, or loads no libraries. */
void *pf__library_open(const char *name);
/* NULL for a name that it lacks. */
LibraryFunction pf__library_find(void *library, const char *name);

#endif
