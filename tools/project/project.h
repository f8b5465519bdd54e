/* A game's folder, or its one file, and a scratch folder to build it in. */
#ifndef PF_TOOLS_PROJECT_PROJECT_H
#define PF_TOOLS_PROJECT_PROJECT_H

#include "cli/paths.h"

#define LUA_MAIN "main.lua"

/* `run`, `test` and `export` each have a table of what they do for each. */
typedef enum Language { LANGUAGE_C, LANGUAGE_LUA } Language;

typedef struct Project {
    const char *given; /* as it was typed */
    Path folder, assets, kit, scratch;
    char name[64]; /* of the program */
    Language language;
    bool is_one_file;
    bool has_assets; /* if not, `assets` is the folder itself */
} Project;

bool project_open(Job *job, Project *project, const char *path);
/* Removes the scratch folder. */
void project_close(Project *project);
/* Adds the paths of its C or Lua files, and of its headers and .cpp files, sorted. */
bool project_list(const Project *project, NameList *sources, NameList *headers, pf_error *error);
/* Adds all three kinds from its folder alone, even if the project is one file. */
bool project_list_beside(const Project *project, NameList *files, pf_error *error);

#endif
