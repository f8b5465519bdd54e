/* The sprite editor as a kind of document, and its menus. */
#include "edit/sprite/sprite.h"

const Action sprite_tools[] = {
    {"Pencil", "B", choose_tool, TOOL_PENCIL, 0, is_tool},
    {"Eraser", "E", choose_tool, TOOL_ERASER, 0, is_tool},
    {"Line", "L", choose_tool, TOOL_LINE, 0, is_tool},
    {"Box", "U", choose_tool, TOOL_BOX, 0, is_tool},
    {"Filled box", "Shift+U", choose_tool, TOOL_FILLED_BOX, 0, is_tool},
    {"Ellipse", "O", choose_tool, TOOL_ELLIPSE, 0, is_tool},
    {"Filled ellipse", "Shift+O", choose_tool, TOOL_FILLED_ELLIPSE, 0, is_tool},
    {"Fill", "G F", choose_tool, TOOL_FILL, 0, is_tool},
    {"Shade", "D", choose_tool, TOOL_SHADE, 0, is_tool},
    {"Picker", "I", choose_tool, TOOL_PICKER, 0, is_tool},
    {"Select, move", "M", choose_tool, TOOL_SELECT, 0, is_tool},
    {""},
    {"Larger pen", ")", change_pen, 1, REPEATS | KEEPS_STROKE},
    {"Smaller pen", "(", change_pen, -1, REPEATS | KEEPS_STROKE},
    {0}};

static void toggle_tiled(Document *document, int flag) {
    toggle_flag(document, flag);
    document->board.view.scale = 0;
}

static void go_back(Document *document, int unused) {
    (void)unused;
    if (document->opener) {
        editor_show(document->editor, document->opener);
    } else {
        ui_say(ui_of(document), "This picture was not opened from a map");
    }
}

static const Action own_view_actions[] = {
    {"Tiled", "T", toggle_tiled, SPRITE_FLAG(is_tiled), 0, is_flag_set},
    {"Back to the map", "F2", go_back},
    {0}};

static const Menu menus[] = {{"File", {file_actions, palette_file_actions, leaving_actions}},
                             {"Edit", {undo_actions, selection_actions, picture_actions}},
                             {"Tools", {sprite_tools}},
                             {"Colour", {color_actions}},
                             {"Frame", {frame_actions}},
                             {"View", {view_actions, own_view_actions, window_actions}},
                             {"Moving about", {moving_help}, true},
                             {0}};

static void close_sprite(Document *document) {
    Sprite *sprite = sprite_of(document);
    pf__buffer_free(&sprite->bitmaps);
    pf__buffer_free(&sprite->slicing);
    pf__buffer_free(&sprite->spares);
    pf_bytes_free(&sprite->original);
}

static bool refresh(Document *document, pf_error *error) {
    (void)error;
    Sprite *sprite = sprite_of(document);
    sprite->frame = pf_clamp(sprite->frame, 0, cel_count(sprite) - 1);
    return true;
}

static Surface surface(Document *document) {
    const Sprite *sprite = sprite_of(document);
    Surface surface = cel_surface(sprite, sprite->frame);
    surface.wraps = sprite->is_tiled;
    surface.limits =
        surface.wraps ? inset(surface.box, -surface.box.width, -surface.box.height) : surface.box;
    return surface;
}

const DocumentKind sprite_kind = {.size = sizeof(Sprite),
                                  .menus = menus,
                                  .open = sprite_open,
                                  .close = close_sprite,
                                  .write = sprite_write,
                                  .loss = sprite_loss,
                                  .refresh = refresh,
                                  .surface = surface,
                                  .draw = sprite_draw,
                                  .describe_cursor = sprite_describe_cursor,
                                  .advance = play_frames};
