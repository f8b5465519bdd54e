/* Showing a text or raw map. A tile with no picture shows its letter or its number. */
#include "edit/map/plain.h"

#include <stdlib.h>

enum { LETTER_COLUMNS = 12 };

static pf_image load_art(const Plain *plain, Stage *stage, pf_error *error) {
    const char *path = plain->tiles_path.text;
    pf_picture_options options = {.tile = plain->tile, .palette = &stage->palette};
    pf_picture *picture =
        pf__picture_from_file(read_picture_for(&plain->level, path, error), path, &options, error);
    if (!picture) {
        return (pf_image){0};
    }
    const pf_picture_frame *first = picture->frames;
    pf_size cut = picture->frame_count == 1 ? plain->tile : (pf_size){0};
    pf_import import = {
        .keyed = first->keyed, .frame_width = cut.width, .frame_height = cut.height};
    if (!plain->level.palette_path.text[0]) {
        stage->palette = first->indices ? *first->palette : stage->palette;
        import.color_use = first->indices ? PF_KEEP_INDICES : PF_ADOPT_COLORS;
    }
    pf_image art = pf_image_from_picture(stage->gfx, picture, &stage->palette, &import, error);
    SheetSource source = {.origin = path,
                          .first = {0, 0, plain->tile.width, plain->tile.height},
                          .columns = cut.width ? first->width / cut.width : 0,
                          .count = pf_min(pf_frame_count(stage->gfx, art), plain->legend_count)};
    pf__buffer_append(&stage->sources, &source, sizeof source);
    pf_picture_destroy(picture);
    if (!art.id) {
        FAIL_IN(error, path);
    }
    return art;
}

static void draw_stand_in(const Plain *plain, const Stage *stage, pf_canvas *frame, int tile) {
    static const pf_color papers[] = {{60, 80, 150},  {40, 120, 70},  {150, 70, 50}, {120, 60, 140},
                                      {30, 110, 130}, {130, 110, 40}, {90, 90, 105}};
    uint32_t code = plain->letters[tile];
    Buffer label = {0};
    if (plain->columns > 0) {
        pf__buffer_printf(&label, frame->width < 24 ? "%02X" : "%u", code);
    } else {
        put_letter(&label, code);
    }
    pf_clear(frame, pf_nearest_color(&stage->palette, papers[code % PF_COUNT(papers)]));
    pf_text_style style = {.color = pf_nearest_color(&stage->palette, pf_rgb(255, 255, 255)),
                           .align = PF_ALIGN_CENTER};
    pf_draw_text_with(frame, (frame->width + 1) / 2, (frame->height - 7) / 2, &style, "%s",
                      label.failed ? "" : (const char *)label.data);
    pf__buffer_free(&label);
}

static pf_image make_tiles(const Plain *plain, Stage *stage, pf_image art, pf_error *error) {
    pf_size cell = plain->tile;
    int rows = (plain->letter_count - 1) / LETTER_COLUMNS + 1;
    pf_image_desc desc = {
        .pixels = {.width = cell.width * LETTER_COLUMNS, .height = cell.height * rows},
        .frame_width = cell.width,
        .frame_height = cell.height};
    pf_image tiles = pf_image_create(stage->gfx, &desc, error);
    int drawn = pf_min(pf_frame_count(stage->gfx, art), plain->legend_count);
    for (int tile = 0; tiles.id && tile < plain->letter_count; tile++) {
        pf_canvas frame = pf_image_canvas(stage->gfx, pf_frame(tiles, tile));
        bool is_blank = plain->letters[tile] == (plain->columns > 0 ? 0 : ' ');
        pf_clear(&frame, stage->backdrop);
        if (tile < drawn || is_blank) {
            pf_draw_image(&frame, pf_frame(art, tile < drawn ? tile : 0), 0, 0);
        } else {
            draw_stand_in(plain, stage, &frame, tile);
        }
    }
    return tiles;
}

static void add_set(Stage *stage, TileSet set, const char *name) {
    pf__text_copy(set.name, sizeof set.name, name);
    set.columns = set.columns > 0
                      ? set.columns
                      : pf_clamp(LETTER_COLUMNS * 16 / set.cell.width, 1, LETTER_COLUMNS);
    if (set.count > 0) {
        pf__buffer_append(&stage->sets, &set, sizeof set);
    }
}

bool plain_make_stage(Level *level, Stage *stage, pf_error *error) {
    const Plain *plain = (const Plain *)level;
    if (level->palette_path.text[0] &&
        !pf__palette_read(level->palette_path.text, &stage->palette, error)) {
        return false;
    }
    bool has_art = plain->tiles_path.text[0];
    pf_image art = has_art ? load_art(plain, stage, error) : (pf_image){0};
    stage->backdrop = pf_nearest_color(&stage->palette, pf_rgb(0x14, 0x15, 0x1E));
    pf_image tiles = art.id || !has_art ? make_tiles(plain, stage, art, error) : art;
    pf_map_desc desc = {.tiles = tiles, .column_count = 1, .row_count = 1};
    stage->map = tiles.id ? map_of(stage->gfx, pf_map_create(stage->gfx, &desc, error)) : NULL;
    if (!stage->map) {
        return false;
    }
    for (int i = 0; i < plain->letter_count; i++) {
        Tile *tile = &stage->map->tiles[i];
        tile->shape = ((const pf_shape *)plain->shapes.data)[i];
        tile->has_shape = tile->shape.kind != PF_SHAPE_EMPTY;
        char name[] = {'\'', (char)plain->letters[i], '\'', 0};
        tile->class_name =
            pf__arena_text(&stage->map->arena,
                           span_of(plain->columns == 0 && plain->letters[i] < 127 ? name : ""));
    }
    stage->grids[0] = plain->cells;
    SheetSource *source = (SheetSource *)stage->sources.data;
    int drawn = source ? source->count : 0;
    if (source) {
        source->image = tiles;
        add_set(stage, (TileSet){"", 0, drawn, source->columns, plain->tile},
                pf__path_base(plain->tiles_path.text));
    }
    add_set(stage, (TileSet){"", drawn, plain->letter_count - drawn, 0, plain->tile},
            plain->columns > 0 ? "Numbers" : "Letters and markers");
    return true;
}

bool plain_mark(Level *level, const Clip *tiles, pf_shape shape, pf_error *error) {
    (void)error;
    Plain *plain = (Plain *)level;
    for (int i = 0; i < tiles->width * tiles->height; i++) {
        history_splice(&level->document.history, &plain->shapes,
                       (size_t)tiles->cells[i] * sizeof shape, sizeof shape, &shape, sizeof shape);
    }
    ui_say(ui_of(&level->document),
           "Marked for the figure. A game takes such a map's shapes from its own code.");
    return true;
}

static void close_plain(Document *document) {
    Plain *plain = (Plain *)document;
    level_close(document);
    pf__buffer_free(&plain->shapes);
    pf_bytes_free(&plain->text);
    free(plain->legend);
}

static const Menu menus[] = {
    {"File", {file_actions, size_actions, leaving_actions}},
    {"Edit", {undo_actions, selection_actions, stamp_actions}},
    {"Tools", {map_tools}},
    {"Tile", {tile_actions, shape_actions}},
    {"View", {view_actions, map_view_actions, figure_actions, window_actions}},
    {"Moving about", {moving_help}, true},
    {0}};

const DocumentKind plain_kind = {.size = sizeof(Plain),
                                 .menus = menus,
                                 LEVEL_KIND,
                                 .open = plain_open,
                                 .close = close_plain,
                                 .write = plain_write,
                                 .warning = plain_warning,
                                 .take_key = figure_take_key,
                                 .activate = level_activate};
