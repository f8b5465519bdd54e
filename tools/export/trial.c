/* The trial: the game is started with no window, on the assets that players will get. */
#include <signal.h>
#include <time.h>
#include <unistd.h>

#include <pageflip/files.h>

#include "export/export.h"
#include "lua/player/places.h"
#include "os/files.h"
#include "os/program.h"

enum { POLLS_A_SECOND = 200, PATIENCE_SECONDS = 30, CANNOT_RUN = 127 };

/* A folder of its own, since the game may write files where it runs. */
static Path trial_file(const Export *export, const char *name) {
    return path_of("%s/trial/%s", export->project.scratch.text, name);
}

Path export_trial_picture(const Export *export) { return trial_file(export, "../trial.bmp"); }

/* Its exit status. One that is still running in the end has started. */
static int play(const Export *export, const Words *command) {
    /* A program with a main of its own may ignore its flags. */
    static const char script[] = "CDPATH= cd -- \"$1\" && shift && export SDL_VIDEODRIVER=dummy "
                                 "SDL_AUDIODRIVER=dummy && exec \"$@\" >/dev/null";
    Words words = {0};
    words_add(&words, "/bin/sh -c %s /bin/sh %s", script, trial_file(export, "").text);
    words_append(&words, &command->list);
    words.failed |= command->failed;
    words_add(
        &words,
        "--headless --ticks=60 --seed=1 --hash --user-dir=../trial-user --record=../trial.replay");
    words_add(&words, "--screenshot=../trial.bmp");
    Process game = words_start(&words, trial_file(export, "../trial.log").text, NULL);
    int status = CANNOT_RUN;
    for (int polls = 0; game > 0 && !pf__process_ended(game, false, &status); polls++) {
        if (polls == POLLS_A_SECOND * PATIENCE_SECONDS || pf__interrupt_is_held()) {
            kill(game, SIGKILL);
            pf__process_ended(game, true, &status);
            return 0;
        }
        nanosleep(&(struct timespec){0, 1000000000 / POLLS_A_SECOND}, NULL);
    }
    return status;
}

/* What follows `start` in the last line that has it, of a file beside the trial's folder. */
static Path last_line_after(const Export *export, const char *name, const char *start) {
    pf_bytes text = pf_file_read(path_of("%s/%s", export->project.scratch.text, name).text, NULL);
    Path found = {""};
    for (Span rest = {(const char *)text.data, text.size}; rest.length > 0;) {
        Span line = pf__span_cut(&rest, '\n');
        if (pf__span_skip(&line, start)) {
            found = path_of("%.*s", (int)line.length, line.text);
        }
    }
    pf_bytes_free(&text);
    return found;
}

/* An error in Lua starts with a file of the staged code, or of the stand-in's copy of that. */
static Path with_own_lua_file(const Export *export, Path said) {
    const Project *project = &export->project;
    Path copy = path_of("./%s/", export->program.text);
    const char *staged = strstr(said.text, "/" LUA_CODE_FOLDER "/");
    Span rest = span_of(staged ? staged + strlen("/" LUA_CODE_FOLDER "/") : said.text);
    if (!staged && !pf__span_skip(&rest, copy.text)) {
        return said;
    }
    return project->is_one_file && pf__span_skip(&rest, LUA_MAIN)
               ? path_of("%s%s", project->given, rest.text)
               : path_of("%s/%s", project->folder.text, rest.text);
}

/* The scratch folder's name would mean nothing to the user. */
static Path last_words(const Export *export, int status) {
    Path said = last_line_after(export, "trial.log", path_of("%s: ", export->program.text).text);
    if (!said.text[0] || status > CANNOT_RUN) {
        return status > CANNOT_RUN ? path_of("it crashes: %s", strsignal(status - 128))
                                   : path_of("it ends with status %d", status);
    }
    said = export->project.language == LANGUAGE_LUA ? with_own_lua_file(export, said) : said;
    const char *scratch = pf__path_base(export->project.scratch.text);
    for (char *at = strstr(said.text, scratch); at; at = strstr(said.text, scratch)) {
        char *end = strstr(at, "/assets");
        while (at > said.text && at[-1] != ' ') {
            at--;
        }
        said = path_of("%.*s%s", (int)(at - said.text), said.text, end ? end + 1 : "the export");
    }
    return said;
}

static bool try_command(Export *export, const Words *command) {
    Job *job = export->job;
    for (int status = play(export, command); status != 0; status = play(export, command)) {
        Path said = last_words(export, status);
        bool is_taken = false;
        if (!export_take_wanted(export, said.text, &is_taken)) {
            return false;
        }
        if (!is_taken) {
            bool may_lack_files =
                !export->project.has_assets &&
                (export->project.language == LANGUAGE_C || strstr(said.text, "not found"));
            return FAIL_FILE(
                job, export->project.given, PF_ERROR_DAMAGED, "its export would not start%s: %s",
                may_lack_files ? " (only what is in a folder named assets is taken)" : "",
                said.text);
        }
    }
    pf__text_copy(export->id, sizeof export->id,
                  last_line_after(export, "trial.replay", "game ").text);
    export->is_tried = true;
    return !pf__interrupt_is_held() || FAIL(&job->error, PF_ERROR_SYSTEM, "interrupted");
}

bool export_try(Export *export) {
    Job *job = export->job;
    if (export->options->untried) {
        return true;
    }
    Path assets = trial_file(export, "assets");
    if (!pf__folder_make(trial_file(export, "").text, &job->error)) {
        return false;
    }
    if (symlink(path_of("../top/%s/assets", export->program.text).text, assets.text) != 0) {
        return pf__fail_errno(&job->error, assets.text, "cannot be made");
    }
    Words command = {0};
    if (export->target->runs_here) {
        words_add(&command, "../top/%s/%s", export->program.text, export->program.text);
    }
    bool can_run = export->target->runs_here ||
                   export->exporter->stand_in(export, trial_file(export, "").text, &command);
    bool ok = !can_run || try_command(export, &command);
    words_free(&command);
    return ok;
}
