/* Compiles a project's changed files side by side, and links them, without ever having to wait. */
#ifndef PF_TOOLS_PROJECT_BUILD_H
#define PF_TOOLS_PROJECT_BUILD_H

#include "project/project.h"
#include "project/words.h"

typedef enum BuildState { BUILD_DONE, BUILD_FAILED, BUILD_RUNNING } BuildState;

/* Fill in the first part, and zero the rest. */
typedef struct Build {
    const Project *project;
    Words compiler;      /* with the flags for compiling and linking alike */
    Words compile, link; /* the flags for each alone */
    Path output;

    Buffer messages; /* the compiler's, from the latest build */
    pf_error error;  /* why that failed */
    bool has_update; /* the program is run by pf_run, not by a loop of its own */

    struct Unit *units;
    int unit_count, units_made;
    uint64_t sources_stamp;
    bool is_for_dos, failed;
    Process linker;
} Build;

/* Makes `compiler` this machine's own: CC, or cc. */
void build_use_own_compiler(Build *build);
/* Whether any file has changed, come or gone since the last build began. */
bool build_is_stale(const Build *build);
BuildState build_start(Build *build);
/* Goes on with a running build. If `wait` is set, it does so to the end. */
BuildState build_continue(Build *build, bool wait);
/* Links with the shared library that lies beside this command. */
void build_use_own_library(Build *build);
/* Builds to the end, and says whether that worked. */
bool build_whole(Build *build);
/* The same, but prints the compiler's messages. */
bool build_now(Job *job, Build *build);
void build_free(Build *build);
/* Whether a C file's text hands a game to pf_run. */
bool source_has_game(const char *text);

/* ---- listing.c ---- */

/* If the project is a DOS program, translates it, and puts the results in place of `sources`. */
bool listing_prepare(Build *build, NameList *sources);

/* ---- system_calls.c ---- */

/* Has the build link stand-ins for those calls, which note that they were made. */
bool system_calls_watch(Build *build, pf_error *error);
/* Call after a run that has passed, with its command. If it made any such call, it is run again
 * with that call's results skewed. Names each call that changes the state, and gives how many do.
 */
int system_calls_check(const Project *project, const Words *command);

#endif
