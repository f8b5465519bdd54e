/* Whatever a monkey does with keys, menus and mouse can be undone and redone exactly. */
#include "hands.h"
#include "support/support.h"

#define CAVERNS SOURCE_DIR "/games/caverns/assets/art/"

typedef struct Monkey {
    Editor *editor;
    Document *document;
    pf_rng random;
} Monkey;

static int roll(Monkey *monkey, int count) { return pf_rng_range(&monkey->random, 0, count - 1); }

static const char *copy_of(const char *name) {
    char *from = pf__format(CAVERNS "%s", name);
    pf_bytes bytes = pf_file_read(from, NULL);
    const char *path = scratch_file(name, bytes.data, bytes.size);
    pf_bytes_free(&bytes);
    free(from);
    return path;
}

/* A file beside the map counts only once it differs from the disk's. */
static uint64_t hash_of_document(Document *document, Purpose purpose) {
    Files files = {0};
    pf_error error = {0};
    if (!document->kind->write(document, document->path, purpose, &files, &error)) {
        fail_msg("%s", error.message);
    }
    uint64_t total = 0;
    for (int i = 0; i < files.count; i++) {
        const File *known = files_find(&document->known, files.items[i].path);
        uint64_t hash = hash_of_file(files.items[i].bytes);
        total ^= i < files.count - 1 && known && known->hash == hash ? 0 : hash;
    }
    files_free(&files);
    return total;
}

static bool leaves_the_document(const Action *action) {
    static const char *const starts[] = {"Open",  "Save", "Close",         "Quit",    "Edit its",
                                         "Write", "Load", "Add a tileset", "Cut into"};
    for (int i = 0; i < PF_COUNT(starts); i++) {
        if (strncmp(action->label, starts[i], strlen(starts[i])) == 0) {
            return true;
        }
    }
    return false;
}

static void choose_from_menu(Monkey *monkey) {
    Ui *ui = &monkey->editor->ui;
    int menu = roll(monkey, 7);
    int item = roll(monkey, 22);
    for (int i = 0; i <= menu; i++) {
        if (!ui->menus[i].title) {
            return;
        }
    }
    const Action *action = menu_action(&ui->menus[menu], item);
    if (action && action->run && !leaves_the_document(action)) {
        ui->shows_help = false;
        ui->open_menu = menu;
        ui->menu.cursor = item;
        tap(monkey->editor, "Enter");
        ui->open_menu = -1;
    }
}

static void fill_in_dialog(Monkey *monkey) {
    static const char *const texts[] = {"3",    "12",     "-2",  "0",         "9x7",
                                        "20x5", "ff8000", "a=1", "b=<\"&\\>", "\xC3\xA9 x",
                                        "",     "true",   "1.5"};
    Editor *editor = monkey->editor;
    for (int tries = 0; editor->ui.dialog && tries < 3; tries++) {
        for (int tabs = roll(monkey, 3) ? roll(monkey, 2) : roll(monkey, 10); tabs > 0; tabs--) {
            tap(editor, "Tab");
        }
        type_text(editor, texts[roll(monkey, PF_COUNT(texts))]);
        tap(editor, roll(monkey, 12) ? "End" : "Ctrl+Del");
        tap(editor, "Enter");
    }
    tap(editor, "Esc");
}

/* It keeps below the menus and the tabs, which could close the file. */
static void use_the_mouse(Monkey *monkey) {
    Editor *editor = monkey->editor;
    pf_rect box = monkey->document->kind->surface(monkey->document).box;
    Modifiers with = {roll(monkey, 8) == 0, roll(monkey, 12) == 0, roll(monkey, 8) == 0};
    int button = roll(monkey, 5) ? PF_MOUSE_LEFT : PF_MOUSE_RIGHT;
    bool is_anywhere = roll(monkey, 4) == 0;
    for (int i = 0, count = 2 + roll(monkey, 3); i < count && !editor->ui.dialog; i++) {
        pf_point at =
            place_of_cell(editor, (pf_point){box.x - 1 + roll(monkey, pf_min(box.width, 20) + 2),
                                             box.y - 1 + roll(monkey, pf_min(box.height, 20) + 2)});
        at = is_anywhere ? (pf_point){roll(monkey, MIN_WIDTH), roll(monkey, MIN_HEIGHT)} : at;
        at.y = pf_max(at.y, 20);
        bool lets_go = i == count - 1 && roll(monkey, 10) > 0;
        use_mouse(editor,
                  i == 0    ? INPUT_PRESS
                  : lets_go ? INPUT_RELEASE
                            : INPUT_MOVE,
                  at, button, with);
    }
}

static void act(Monkey *monkey) {
    static const char *const keys[] = {
        "Left",        "Right", "Up",  "Down",   "Shift+Right", "Alt+Left", "Alt+Down", "Space",
        "Shift+Space", "Enter", "Esc", "Ctrl+Z", "Ctrl+Y",      "Ctrl+0",   "PgDn"};
    int choice = roll(monkey, 10);
    if (choice < 5) {
        choose_from_menu(monkey);
    } else if (choice < 8) {
        use_the_mouse(monkey);
    } else {
        tap(monkey->editor, keys[roll(monkey, PF_COUNT(keys))]);
    }
    if (monkey->editor->ui.dialog) {
        fill_in_dialog(monkey);
    }
    editor_advance(monkey->editor, monkey->editor->ui.now + roll(monkey, 400));
}

static void check_it_opens_again(Document *document, OpenOptions options) {
    Files files = {0};
    pf_error error = {0};
    assert_true(document->kind->write(document, document->path, FOR_RECOVERY, &files, &error));
    Document *again = document_open(document->editor, document->path,
                                    &(OpenOptions){.palette = options.palette}, &files, &error);
    assert_string_equal(error.message, "");
    assert_non_null(again);
    Files second = {0};
    assert_true(again->kind->write(again, again->path, FOR_RECOVERY, &second, &error));
    assert_int_equal(hash_of_file(second.items[second.count - 1].bytes),
                     hash_of_file(files.items[files.count - 1].bytes));
    document_destroy(again);
    files_free(&files);
    files_free(&second);
}

/* Gives the number of steps that it made. */
static int play(const char *path, OpenOptions options, uint64_t seed) {
    pf_error error = {0};
    Monkey monkey = {editor_create(NULL, &error), .random = pf_rng_seed(seed)};
    monkey.document = editor_open(monkey.editor, path, &options, &error);
    assert_string_equal(error.message, "");
    assert_non_null(monkey.document);
    History *history = &monkey.document->history;
    uint64_t original = hash_of_document(monkey.document, FOR_SAVING);
    for (int i = 0; i < 150; i++) {
        act(&monkey);
    }
    editor_finish(monkey.editor);
    monkey.editor->ui.shows_help = false;
    uint64_t edited = hash_of_document(monkey.document, FOR_SAVING);
    check_it_opens_again(monkey.document, options);

    int steps = history->done;
    while (history->done > 0) {
        assert_non_null(history_go(history, false));
    }
    assert_true(monkey.document->kind->refresh(monkey.document, NULL));
    assert_int_equal(hash_of_document(monkey.document, FOR_SAVING), original);
    assert_false(document_is_changed(monkey.document));
    for (int i = 0; i < steps; i++) {
        tap(monkey.editor, "Ctrl+Y");
    }
    assert_int_equal(hash_of_document(monkey.document, FOR_SAVING), edited);
    editor_destroy(monkey.editor);
    return steps;
}

/* MONKEYS=N in the environment makes a longer run. */
static void play_all(const char *path, OpenOptions options) {
    int64_t count = 2;
    const char *wanted = getenv("MONKEYS");
    pf__span_int(span_of(wanted ? wanted : ""), 1, INT32_MAX, &count);
    int steps = 0;
    for (int seed = 1; seed <= count; seed++) {
        steps += play(path, options, pf_hash(pf__path_base(path), 5, (uint64_t)seed));
    }
    assert_true(steps >= 4 * count);
}

TEST(a_sheet) { play_all(copy_of("things.png"), (OpenOptions){{32, 32}}); }
TEST(an_animation) { play_all(scratch_path("frames.gif"), (OpenOptions){{12, 9}}); }

TEST(a_tiled_map_with_a_tileset_of_its_own) {
    copy_of("mine.png");
    play_all(scratch_path("outer.tmx"), (OpenOptions){{14, 10}, .tiles = copy_of("mine.tsx")});
}

TEST(a_json_map) {
    play_all(scratch_path("inner.tmj"), (OpenOptions){{14, 10}, .tiles = copy_of("mine.png")});
}

TEST(an_infinite_map_with_groups) {
    copy_of("mine.png");
    play_all(scratch_text("infinite.tmx",
                          "<map orientation='orthogonal' width='9' height='9' tilewidth='16' "
                          "tileheight='16' infinite='1'>\r\n"
                          "<!-- <layer> --><tileset firstgid='1' tilewidth='16' "
                          "tileheight='16'><image source='mine.png'/></tileset>\r\n"
                          "<group name='g'><layer name='a'><data encoding='csv'><chunk x='-2' "
                          "y='0' width='2' height='2'>1,2,3,4</chunk></data></layer>\r\n"
                          "<objectgroup><object id='1' x='8' y='8' width='32' "
                          "height='32'/></objectgroup></group><odd a='>'/></map>"),
             (OpenOptions){0});
}

TEST(a_text_map) {
    play_all(scratch_text("cave1.txt",
                          "\xEF\xBB\xBF########\r\n#  @\r\n\r\n#   ==  *#\r\n##########\r\n\r\n"),
             (OpenOptions){.tiles = copy_of("mine.png"), .legend = " #=*"});
}

TEST(a_raw_map) {
    play_all(scratch_file("deck1.map", (uint8_t[120]){1, 2, 3, 200}, 120),
             (OpenOptions){.columns = 12, .tiles = copy_of("mine.png")});
}

TEST(memory_follows_the_change_and_not_the_document) {
    Editor *editor = editor_create(NULL, NULL);
    const char *names[] = {"vast.png", "vast.tmx"};
    for (int i = 0; i < PF_COUNT(names); i++) {
        OpenOptions options = {{2000, 2000}, .tiles = i ? copy_of("mine.png") : NULL};
        Document *document = editor_open(editor, scratch_path(names[i]), &options, NULL);
        assert_non_null(document);
        for (int step = 0; step < 50; step++) {
            tap(editor, "Space");
            tap(editor, "Right");
        }
        assert_int_equal(document->history.count, 50);
        size_t bytes = 0;
        for (int step = 0; step < document->history.count; step++) {
            bytes += sizeof(Step) + document->history.steps[step].records.size;
        }
        assert_in_range(bytes, 50, 50 * 64);
    }
    editor_destroy(editor);
}

RUN_TESTS(cmocka_unit_test(a_sheet), cmocka_unit_test(an_animation),
          cmocka_unit_test(a_tiled_map_with_a_tileset_of_its_own), cmocka_unit_test(a_json_map),
          cmocka_unit_test(an_infinite_map_with_groups), cmocka_unit_test(a_text_map),
          cmocka_unit_test(a_raw_map),
          cmocka_unit_test(memory_follows_the_change_and_not_the_document))
