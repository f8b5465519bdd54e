/* pageflip edit: the command, and the editor's window. */
#include <stdlib.h>

#include "cli/command.h"
#include "cli/options.h"
#include "edit/editor.h"
#include "platform/backend.h"

typedef struct EditOptions {
    OpenOptions open;
    const char *assets, *user_dir;
} EditOptions;

#define MILLISECOND (SECOND / 1000)

enum { SLEEP_MS = 8, MAX_UNSHOWN_MS = 100, TITLE_SIZE = 300 };

typedef struct Session {
    Editor *editor;
    Backend *window;
    DisplaySettings display;
    char title[TITLE_SIZE];
    InputEvent last;
} Session;

/* The page is the window over a whole number, so that a larger window gives more space. */
static void follow_window(Session *session) {
    Screen *screen = &session->editor->ui.screen;
    pf_size pixels = pf__window_pixels(session->window);
    int scale = pf_max(pf_min(pixels.width / MIN_WIDTH, pixels.height / MIN_HEIGHT), 1);
    pf_size page = {pf_clamp(pixels.width / scale, MIN_WIDTH, PF_MAX_SCREEN_WIDTH),
                    pf_clamp(pixels.height / scale, MIN_HEIGHT, PF_MAX_SCREEN_HEIGHT)};
    bool is_resized = memcmp(&page, &screen->size, sizeof page) != 0 && screen_resize(screen, page);
    char title[TITLE_SIZE];
    editor_title(session->editor, title, sizeof title);
    if (is_resized || strcmp(title, session->title) != 0) {
        memcpy(session->title, title, sizeof title);
        session->display.screen = screen->size;
        session->window->configure(session->window, &session->display);
        session->editor->is_drawn = false;
    }
}

static void paste_text(Session *session) {
    char *text = pf__window_clipboard();
    Span kept = pf__span_trim(span_of(text ? text : ""));
    if (kept.length > 0) {
        text[kept.text + kept.length - text] = 0;
        dialog_type(session->editor->ui.dialog, &(UiInput){.typed = kept.text});
    }
    free(text);
}

static void take_events(Session *session) {
    Event event;
    while (session->window->poll(session->window, &event)) {
        session->last = input_event_of(&event, &session->last);
        if (event_is(&session->last, "Alt+Enter") && !session->last.repeats) {
            session->display.fullscreen ^= true;
            session->window->configure(session->window, &session->display);
        } else if (event_is(&session->last, "Ctrl+V") && session->editor->ui.dialog) {
            paste_text(session);
            session->editor->is_drawn = false;
        } else {
            editor_take(session->editor, &session->last);
        }
    }
}

/* An idle window is still shown now and then, since something may have covered it. */
static void run_window(Session *session) {
    Editor *editor = session->editor;
    Backend *window = session->window;
    for (int64_t shown_at = 0; editor->count > 0; take_events(session)) {
        int64_t now = window->now(window) / MILLISECOND;
        editor_advance(editor, now);
        follow_window(session);
        if (!editor->is_drawn || now - shown_at >= MAX_UNSHOWN_MS) {
            if (!editor->is_drawn) {
                editor_draw(editor);
            }
            pf__window_present_rgb(window, editor->ui.screen.art, editor->ui.screen.size);
            shown_at = now;
        }
        window->sleep(window, SLEEP_MS * MILLISECOND);
    }
}

static Editor *create_editor(Job *job, const EditOptions *given) {
    Path place = path_take(pf__user_data_folder());
    Path usual = place.text[0] ? path_of("%s/pageflip/pageflip-edit", place.text) : place;
    Editor *editor = editor_create(given->user_dir ? given->user_dir : usual.text, &job->error);
    if (editor) {
        editor->palette = given->open.palette;
        editor->assets = given->assets ? path_absolute(given->assets) : (Path){""};
    }
    return editor;
}

static bool run(Job *job, const void *values) {
    const EditOptions *given = values;
    if (job->operands.count == 0) {
        return FAIL_USAGE(job, "edit needs a FILE; see pageflip edit --help");
    }
    if (given->assets && pf__path_kind(given->assets) != PATH_FOLDER) {
        return FAIL(&job->error, PF_ERROR_MISSING, "%s: there is no such folder", given->assets);
    }
    Session session = {create_editor(job, given)};
    bool ok = session.editor != NULL;
    for (int i = 0; ok && i < job->operands.count; i++) {
        ok = editor_open(session.editor, job->operands.names[i], &given->open, &job->error) != NULL;
    }
    if (ok) {
        editor_show(session.editor, session.editor->documents[0]);
        editor_title(session.editor, session.title, sizeof session.title);
        session.display = (DisplaySettings){
            session.title, {MIN_WIDTH, MIN_HEIGHT}, PF_SCALE_WHOLE, .is_editor = true};
        session.window = pf__window_backend(&session.display, &job->error);
    }
    if (session.window) {
        run_window(&session);
        session.window->close(session.window);
    }
    editor_destroy(session.editor);
    return session.window != NULL;
}

#define FIELD(name) offsetof(EditOptions, name)

static const Option options[] = {
    {"--size", "WxH", "of a new picture or map; of a sheet's frames, or a bank's tiles",
     option_size, FIELD(open.size), 1, PF_MAX_IMAGE_SIDE},
    {"--palette", "FILE", "colours for a new picture, for one with none, or for a map",
     pf__option_text, FIELD(open.palette)},
    {"--tiles", "FILE", "the picture of a map's tiles, or a Tiled tileset", pf__option_text,
     FIELD(open.tiles)},
    {"--tile", "WxH", "the size of those tiles; default 16x16", option_size, FIELD(open.tile), 1,
     PF_MAX_IMAGE_SIDE},
    {"--legend", "TEXT", "a text map's characters, in the order of its tiles", pf__option_text,
     FIELD(open.legend)},
    {"--columns", "N", "makes FILE a raw map, a byte a cell, this many to a row", pf__option_int,
     FIELD(open.columns), 1, PF_MAX_MAP_SIDE},
    {"--assets", "DIR", "the game's, for files that a mod's map names but the mod lacks",
     pf__option_text, FIELD(assets)},
    SCREEN_OPTION(FIELD(open.screen)),
    STEP_OPTION(FIELD(open.step)),
    {"--user-dir", "DIR", "where recovery files go", pf__option_text, FIELD(user_dir)},
    {0},
};

const Command edit_command = {
    .name = "edit",
    .operands = "FILE...",
    .summary = "draws a sprite, or builds a map",
    .details =
        "Opens a picture in the sprite editor, or a Tiled, text or raw map in the map editor.\n"
        "With --size, a FILE that is not there is made: a picture by its extension, a Tiled map\n"
        "for .tmx or .tmj, a text map for .txt, and otherwise a raw map. F1 lists the keys.\n",
    .examples = "  pageflip edit hero.png --size 16x24 --palette game.pal\n"
                "  pageflip edit level.tmx --size 64x20 --tiles tiles.png\n"
                "  pageflip edit level.txt --tiles tiles.png --legend ' #=*'\n"
                "  pageflip edit deck.map --columns 100 --tiles tiles.raw --tile 30x30\n",
    .options = options,
    .values = &(EditOptions){.assets = NULL},
    .run = run,
};
