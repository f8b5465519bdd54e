#include "layout.h"

#include "fields.h"

enum { VERSION = 1, FAR = 1000 }; /* things may hang over the edge of the screen, within reason */

#define FONT_NAMES "small large heading"
#define COLOR_NAMES "shadow text dim accent flash grid bar danger"

static int read_offset(pf_data *data, const char *key) {
    return pf_data_int(data, key, -FAR, FAR, 0);
}

static pf_point read_step(pf_data *data) {
    return (pf_point){read_offset(data, "step_x"), read_offset(data, "step_y")};
}

static Spot read_spot(pf_data *data) {
    bool present = pf_data_kind_of(data) != PF_DATA_NONE;
    return (Spot){read_offset(data, "x"), read_offset(data, "y"),
                  pf_data_bool(data, "show", present)};
}

static const char *read_text(pf_data *data, const char *key) {
    const char *text = pf_data_text(data, key, "");
    const char *unknown = find_unknown_field(text);
    if (strlen(text) > MAX_LABEL_BYTES) {
        pf_data_fault(pf_data_get(data, key), "a text may have up to %d bytes", MAX_LABEL_BYTES);
    } else if (unknown) {
        pf_data_fault(pf_data_get(data, key), "there is no field called %.*s}",
                      (int)strcspn(unknown, "} \n"), unknown);
    }
    return text;
}

/* A label whose text the game supplies. */
static Label read_style(pf_data *data) {
    return (Label){
        .spot = read_spot(data),
        .text = "",
        .font = pf_data_choice(data, "font", FONT_NAMES, FONT_SMALL),
        .color = pf_data_choice(data, "color", COLOR_NAMES, COLOR_TEXT),
        .align = (pf_align)pf_data_choice(data, "align", "left center right", PF_ALIGN_LEFT),
        .shadow = pf_data_bool(data, "shadow", false),
        .outline = pf_data_bool(data, "outline", false),
        .blink = pf_data_bool(data, "blink", false),
    };
}

static Panel read_panel(pf_data *data) {
    return (Panel){
        .spot = read_spot(data),
        .width = pf_data_int(data, "width", 0, FAR, 0),
        .height = pf_data_int(data, "height", 0, FAR, 0),
        .frame = pf_data_choice(data, "frame", "small large none", FRAME_SMALL),
        .glass = pf_data_bool(data, "glass", true),
    };
}

static int count_up_to(pf_data *list, int limit) {
    int count = pf_data_count(list);
    if (count > limit) {
        pf_data_fault(list, "\"%s\" may have up to %d entries", pf_data_key(list), limit);
    }
    return pf_min(count, limit);
}

/* Mods may add panels and labels under any name, so a misspelt name shows only as a new entry that
 * lacks what each needs. */
static pf_data *entry_with(pf_data *entries, int index, const char *key) {
    pf_data *entry = pf_data_by_index(entries, index);
    if (pf_data_kind_of(entry) == PF_DATA_OBJECT && !pf_data_get(entry, key)) {
        pf_data_fault(entry, "\"%s\" has no \"%s\"; is it a misspelling of one of the game's %s?",
                      pf_data_key(entry), key, pf_data_key(entries));
    }
    return entry;
}

static void read_screen(pf_data *data, Screen *screen) {
    screen->origin = read_spot(data);
    screen->logo = read_spot(pf_data_get(data, "logo"));
    pf_data *panels = pf_data_get(data, "panels");
    screen->panel_count = count_up_to(panels, MAX_PANELS);
    for (int i = 0; i < screen->panel_count; i++) {
        screen->panels[i] = read_panel(entry_with(panels, i, "width"));
    }
    pf_data *labels = pf_data_get(data, "labels");
    screen->label_count = count_up_to(labels, MAX_LABELS);
    for (int i = 0; i < screen->label_count; i++) {
        pf_data *label = entry_with(labels, i, "text");
        screen->labels[i] = read_style(label);
        screen->labels[i].text = read_text(label, "text");
    }
}

/* `items` ends with NULL. */
static Menu read_menu(pf_data *data, const char *const *items) {
    pf_data *bar = pf_data_get(data, "bar");
    Menu menu = {
        .label = read_style(data),
        .step = read_step(data),
        .chosen_font = pf_data_choice(data, "chosen_font", FONT_NAMES, FONT_SMALL),
        .chosen_color = pf_data_choice(data, "chosen_color", COLOR_NAMES, COLOR_ACCENT),
        .bar = {read_offset(bar, "x"), read_offset(bar, "y"), pf_data_int(bar, "width", 0, FAR, 0),
                pf_data_int(bar, "height", 0, SCREEN_HEIGHT, 0)},
        .bar_shines = pf_data_bool(bar, "shine", true),
    };
    for (int i = 0; items[i]; i++) {
        menu.items[i] = read_text(pf_data_get(data, "items"), items[i]);
    }
    return menu;
}

static WellLayout read_well(pf_data *data, pf_data *cell) {
    pf_data *well = pf_data_get(data, "well");
    pf_data *next = pf_data_get(data, "next");
    pf_data *feat = pf_data_get(data, "feat");
    return (WellLayout){
        .cell = {pf_data_int(cell, "width", 4, SCREEN_WIDTH / COLUMNS, 10),
                 pf_data_int(cell, "height", 4, SCREEN_HEIGHT / VISIBLE_ROWS, 9)},
        .well = read_spot(well),
        .grid = pf_data_bool(well, "grid", true),
        .ghost = pf_data_bool(well, "ghost", true),
        .shake = pf_data_bool(well, "shake", true),
        .hold = read_spot(pf_data_get(data, "hold")),
        .next = read_spot(next),
        .next_count = pf_data_int(next, "count", 0, QUEUE_LENGTH, 1),
        .next_step = read_step(next),
        .feat = read_style(feat),
        .feat_step = read_offset(feat, "step_y"),
        .points = read_style(pf_data_get(data, "points")),
    };
}

static void read_screens(pf_data *root, Layout *layout) {
    static const char *const names[LAYOUT_SCREENS] = {
        "title", "scores", "name",         "play",        "ready", "pause", "game_over",
        "demo",  "versus", "versus_ready", "versus_open", "won",   "lost",  "champion"};
    static const char *const title_items[] = {"play",    "versus", "level", "scores",
                                              "options", "quit",   NULL};
    static const char *const pause_items[] = {"resume", "options", "quit", "question",
                                              "no",     "yes",     NULL};
    static const char *const name_items[] = {"space", "erase", "done", NULL};
    static const char *const columns[COLUMN_COUNT] = {"rank", "name", "score", "lines", "level"};

    pf_data *screens[LAYOUT_SCREENS];
    for (int i = 0; i < LAYOUT_SCREENS; i++) {
        screens[i] = pf_data_get(root, names[i]);
        read_screen(screens[i], &layout->screens[i]);
    }
    layout->play = read_well(screens[SCREEN_PLAY], pf_data_get(root, "cell"));
    layout->versus = read_well(screens[SIDE_PLAY], pf_data_get(screens[SIDE_PLAY], "cell"));
    layout->side_step = read_step(screens[SIDE_PLAY]);
    layout->title_menu = read_menu(pf_data_get(screens[SCREEN_TITLE], "menu"), title_items);
    layout->pause_menu = read_menu(pf_data_get(screens[SCREEN_PAUSE], "menu"), pause_items);
    layout->name_keys = read_menu(pf_data_get(screens[SCREEN_NAME], "keys"), name_items);
    pf_data *unsaved = pf_data_get(screens[SCREEN_SCORES], "unsaved");
    layout->unsaved = read_style(unsaved);
    layout->unsaved.text = read_text(unsaved, "text");
    pf_data *table = pf_data_get(screens[SCREEN_SCORES], "table");
    layout->score_step = read_offset(table, "step_y");
    for (int i = 0; i < COLUMN_COUNT; i++) {
        layout->score_columns[i] = read_style(pf_data_get(table, columns[i]));
    }
}

static void read_files(pf_data *root, Layout *layout) {
    static const char *const names[FONT_COUNT] = {"small", "large", "heading"};
    for (int i = 0; i < FONT_COUNT; i++) {
        pf_data *font = pf_data_get(pf_data_get(root, "fonts"), names[i]);
        layout->fonts[i] = (FontFile){
            .file = pf_data_text(font, "file", ""),
            .characters = pf_data_text(font, "characters", ""),
            .width = pf_data_int(font, "width", 1, 64, 8),
            .height = pf_data_int(font, "height", 1, 64, 8),
            .spacing = pf_data_int(font, "spacing", -8, 8, 0),
            .colored = pf_data_bool(font, "colored", false),
            .proportional = pf_data_bool(font, "proportional", true),
        };
    }
    for (int i = 0; i < FRAME_COUNT; i++) {
        pf_data *frame = pf_data_get(pf_data_get(root, "frames"), names[i]);
        layout->frames[i] =
            (FrameFile){pf_data_text(frame, "file", ""), pf_data_int(frame, "border", 0, 64, 0)};
    }
    layout->logo_file = pf_data_text(root, "logo", "logo.png");
    pf_data *hide = pf_data_get(root, "hide");
    layout->hidden_count = count_up_to(hide, MAX_HIDDEN);
    for (int i = 0; i < layout->hidden_count; i++) {
        layout->hidden[i] = pf_data_text(pf_data_by_index(hide, i), NULL, "");
    }
}

static void read_colors(pf_data *root, Layout *layout) {
    static const char *const names[COLOR_COUNT] = {"shadow", "text", "dim", "accent",
                                                   "flash",  "grid", "bar", "danger"};
    const pf_color black = {0};
    for (int i = 0; i < COLOR_COUNT; i++) {
        layout->colors[i] = pf_data_color(pf_data_get(root, "colors"), names[i], black);
    }
    pf_data *glass = pf_data_get(root, "glass");
    layout->glass_color = pf_data_color(glass, "color", black);
    layout->glass_opacity = pf_data_int(glass, "opacity", 0, 100, 100);
}

bool layout_load(pf_app *app, Layout *layout) {
    pf_data *root = pf_load_data(app, "layout.json", &(pf_data_options){.merge = true});
    if (!root) {
        return false;
    }
    int version = pf_data_int(root, "version", 1, INT32_MAX, VERSION);
    if (version > VERSION) {
        pf_data_fault(pf_data_get(root, "version"),
                      "this layout has version %d, but the game reads version %d", version,
                      VERSION);
    }
    read_colors(root, layout);
    read_files(root, layout);
    read_screens(root, layout);
    pf_data_reject_unread(root);
    return pf_data_check(root, NULL);
}
