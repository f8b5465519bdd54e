/* The palette: choosing colours, changing them, and ramps. */

#include "edit/sprite/sprite.h"
#include "formats/image/import/import.h"
#include "formats/image/rewrite/rewrite.h"
#include "formats/palette/hex_color.h"
#include "formats/palette/palette_file.h"

enum { SWATCH = 10, SLIDER = 11 };

static Bitmap current_bitmap(const Sprite *sprite) { return cel_at(sprite, sprite->frame).bitmap; }

static void set_palette(Sprite *sprite, const pf_palette *palette) {
    history_write(&sprite->document.history, current_bitmap(sprite).colors, (pf_point){0}, palette,
                  sizeof *palette);
}

static void set_color(Sprite *sprite, pf_color color) {
    pf_palette palette = *palette_of(current_bitmap(sprite));
    palette.colors[sprite->document.board.values[0]] = color;
    set_palette(sprite, &palette);
}

static void choose(Document *document, int index, bool is_second) {
    document->board.values[is_second] = pf_wrap(index, 256);
    if (!is_second) {
        clip_replace(&document->board.stamp, (Clip){0});
    }
    follow_ramp(sprite_of(document));
}

void follow_ramp(Sprite *sprite) {
    Board *board = &sprite->document.board;
    int first = board->values[0];
    sprite->has_own_ramp &= first >= board->ramp.first && first <= board->ramp.last;
    board->ramp =
        sprite->has_own_ramp ? board->ramp : (Ramp){first / 16 * 16, first / 16 * 16 + 15};
}

static void set_ramp(Document *document, int from, int to) {
    document->board.ramp = (Ramp){pf_min(from, to), pf_max(from, to)};
    sprite_of(document)->has_own_ramp = from != to;
}

/* ---- Actions ---- */

static void step_color(Document *document, int step) {
    choose(document, document->board.values[0] + step, false);
}

static void swap_colors(Document *document, int unused) {
    (void)unused;
    int first = document->board.values[0];
    choose(document, document->board.values[1], false);
    choose(document, first, true);
}

static bool read_color(Span text, pf_color *color) {
    text = pf__span_trim(text);
    Span parts = text;
    int64_t numbers[3];
    bool is_decimal = true;
    for (int i = 0; i < 3; i++) {
        is_decimal &= pf__span_int(pf__span_word(&parts, ","), 0, 255, &numbers[i]);
    }
    if (is_decimal && parts.length == 0) {
        *color = pf_rgb((int)numbers[0], (int)numbers[1], (int)numbers[2]);
        return true;
    }
    uint32_t hex = 0;
    bool is_hex = read_hex_color(text, &hex) == 6;
    *color = (pf_color){(uint8_t)(hex >> 16), (uint8_t)(hex >> 8), (uint8_t)hex};
    return is_hex;
}

static bool answer_color(Document *document, Dialog *dialog, int button) {
    (void)button;
    pf_color color;
    if (!read_color(span_of(dialog->fields->text), &color)) {
        return dialog_refuse(dialog, 0, "A colour is typed as ff8000, or as 255 128 0.");
    }
    set_color(sprite_of(document), color);
    return true;
}

static void ask_for_color(Document *document, int unused) {
    (void)unused;
    int index = document->board.values[0];
    pf_color color = palette_of(current_bitmap(sprite_of(document)))->colors[index];
    dialog_open(ui_of(document), (Dialog){"Change colour", .on_answer = answer_color},
                "Index %d, in hex or as three numbers.", index);
    dialog_add(ui_of(document), "Colour", "%06x", packed_color(color));
}

static bool answer_index(Document *document, Dialog *dialog, int button) {
    (void)button;
    int index = 0;
    bool ok = dialog_number(dialog, 0, 0, 255, &index);
    choose(document, ok ? index : document->board.values[0], false);
    return ok;
}

static void ask_for_index(Document *document, int unused) {
    (void)unused;
    dialog_open(ui_of(document), (Dialog){"Colour by number", .on_answer = answer_index}, "%s", "");
    dialog_add(ui_of(document), "Index", "%d", document->board.values[0]);
}

static bool answer_ramp(Document *document, Dialog *dialog, int blends) {
    Sprite *sprite = sprite_of(document);
    int from = 0;
    int to = 0;
    if (!dialog_number(dialog, 0, 0, 255, &from) || !dialog_number(dialog, 1, 0, 255, &to)) {
        return false;
    }
    set_ramp(document, from, to);
    choose(document, from, false);
    if (blends) {
        pf_palette palette = *palette_of(current_bitmap(sprite));
        Ramp ramp = document->board.ramp;
        pf_palette_ramp(&palette, ramp.first, ramp.last - ramp.first + 1,
                        palette.colors[ramp.first], palette.colors[ramp.last]);
        set_palette(sprite, &palette);
    }
    return true;
}

static void ask_for_ramp(Document *document, int unused) {
    (void)unused;
    Ui *ui = ui_of(document);
    dialog_open(ui, (Dialog){"Ramp", "Shade along it|Blend its colours|Cancel", answer_ramp},
                "Shading steps along the ramp. Blending fills it evenly from one end's colour to "
                "the other's. A drag over the palette chooses one too.");
    dialog_add(ui, "From", "%d", document->board.ramp.first);
    dialog_add(ui, "To", "%d", document->board.ramp.last);
}

static bool is_key(const Document *document, int unused) {
    (void)unused;
    return current_bitmap((const Sprite *)document).key == document->board.values[0];
}

static void toggle_key(Document *document, int unused) {
    Sprite *sprite = sprite_of(document);
    int key = is_key(document, unused) ? NO_CELL : document->board.values[0];
    for (int i = 0; i < bitmap_count(sprite); i++) {
        Bitmap bitmap = bitmap_at(sprite, i);
        bitmap.key = key;
        set_bitmap(sprite, i, bitmap);
    }
}

const Action color_actions[] = {{"Next colour", "]", step_color, 1, REPEATS | KEEPS_STROKE},
                                {"Previous colour", "[", step_color, -1, REPEATS | KEEPS_STROKE},
                                {"Ten on", "}", step_color, 10, REPEATS | KEEPS_STROKE},
                                {"Ten back", "{", step_color, -10, REPEATS | KEEPS_STROKE},
                                {"Colour by number...", "Shift+C", ask_for_index},
                                {"Swap the two", "X", swap_colors, 0, KEEPS_STROKE},
                                {""},
                                {"Change colour...", "C F4", ask_for_color},
                                {"Ramp...", "Shift+D", ask_for_ramp},
                                {"See-through", "Shift+T", toggle_key, 0, 0, is_key},
                                {0}};

static bool answer_load(Document *document, Dialog *dialog, int button) {
    (void)button;
    pf_palette loaded;
    pf_palette palette = *palette_of(current_bitmap(sprite_of(document)));
    int count = pf__palette_read(dialog->fields->text, &loaded, &dialog->error);
    pf_palette_copy(&palette, 0, count, &loaded, 0);
    set_palette(sprite_of(document), &palette);
    return count > 0;
}

/* A palette that is written over keeps its kind, and its length if that will do. */
static pf_bytes encode_palette(const Sprite *sprite, const char *path, pf_palette_format format,
                               RewriteLoss *loss, pf_error *error) {
    const pf_palette *palette = palette_of(current_bitmap(sprite));
    pf_bytes file = pf_file_read(path, NULL);
    PaletteFile old = {0};
    int count = 256;
    if (file.data && pf__palette_file_decode(file.data, file.size, &old, NULL)) {
        count = pf_max(old.count, sprite->color_count > 0 ? sprite->color_count : 256);
        for (int i = count; i < 256; i++) {
            count = same_color(palette->colors[i], sprite->first_colors.colors[i]) ? count : i + 1;
        }
        if (format == PF_PALETTE_JASC && !pf__palette_is_text(file.data, file.size)) {
            format = old.six_bit ? PF_PALETTE_RAW6 : PF_PALETTE_RAW;
        }
    }
    pf_bytes bytes =
        pf__palette_rewrite(palette, count, format, reader_of(file.data, file.size), loss, error);
    pf_bytes_free(&file);
    return bytes;
}

static bool answer_export(Document *document, Dialog *dialog, int button) {
    (void)button;
    const char *path = dialog->fields->text;
    pf_palette_format format = pf__ends_with(path, ".gpl")   ? PF_PALETTE_GIMP
                               : pf__ends_with(path, ".hex") ? PF_PALETTE_HEX
                                                             : PF_PALETTE_JASC;
    if (format == PF_PALETTE_JASC && !pf__ends_with(path, ".pal")) {
        return dialog_refuse(dialog, 0, "A palette's name ends in .pal, .gpl or .hex.");
    }
    RewriteLoss loss;
    pf_bytes bytes = encode_palette(sprite_of(document), path, format, &loss, &dialog->error);
    bool ok = bytes.data != NULL;
    if (ok && pf__path_kind(path) != PATH_MISSING && strcmp(dialog->path.text, path) != 0) {
        dialog->path = path_of("%s", path);
        ok = dialog_refuse(dialog, 0,
                           "That file is there already. Write it again to replace it%s%s.",
                           loss.dropped[0] ? ", and lose " : "", loss.dropped);
    }
    ok = ok && pf_file_write(path, bytes.data, bytes.size, &dialog->error);
    pf_bytes_free(&bytes);
    return ok;
}

static void ask_for_palette(Document *document, int writes) {
    if (writes) {
        ask_for_file(document, (Dialog){"Write palette", "Write|Cancel", answer_export}, "",
                     "As .pal, .gpl or .hex.");
    } else {
        ask_for_file(document, (Dialog){"Load palette", "Load|Cancel", answer_load}, "",
                     "From a palette or a picture. Pixels keep their indices.");
    }
}

const Action palette_file_actions[] = {{"Load palette...", NULL, ask_for_palette, false},
                                       {"Write palette...", NULL, ask_for_palette, true},
                                       {0}};

/* ---- The panel ---- */

static int index_at(pf_point at) {
    return pf_clamp(at.y / SWATCH, 0, 15) * 16 + pf_clamp(at.x / SWATCH, 0, 15);
}

static void on_palette(Document *document, const PointerEvent *pointer) {
    int index = index_at(pointer->at);
    if (pointer->phase == PHASE_WHEEL) {
        step_color(document, -pointer->wheel);
    } else if (pointer->phase == PHASE_PRESS) {
        choose(document, index, pointer->button == PF_MOUSE_RIGHT);
    } else if (pointer->phase == PHASE_DRAG && index != index_at(pointer->start) &&
               pointer->button == PF_MOUSE_LEFT) {
        set_ramp(document, index_at(pointer->start), index);
    } else if (pointer->phase == PHASE_RELEASE && pointer->is_double) {
        board_finish(document, true);
        ask_for_color(document, 0);
    }
}

static uint8_t *part_of(pf_color *color, int part) {
    return part == 0 ? &color->r : part == 1 ? &color->g : &color->b;
}

static void on_slider(Document *document, const PointerEvent *pointer) {
    Sprite *sprite = sprite_of(document);
    if (pointer->phase == PHASE_HOVER) {
        return;
    }
    board_finish(document, true);
    pf_color color = palette_of(current_bitmap(sprite))->colors[document->board.values[0]];
    uint8_t *part = part_of(&color, pointer->value);
    int wanted = pointer->phase == PHASE_WHEEL ? *part + pointer->wheel
                                               : pointer->at.x * 255 / (pointer->size.width - 1);
    *part = (uint8_t)pf_clamp(wanted, 0, 255);
    history_roll_back(&document->history);
    set_color(sprite, color);
}

static void on_swap(Document *document, const PointerEvent *pointer) {
    if (pointer->phase == PHASE_PRESS) {
        swap_colors(document, 0);
    }
}

static int color_against(pf_color color) {
    return ui_brightness(color) > 128 ? COLOR_EDGE : COLOR_BRIGHT;
}

static pf_rect swatch_box(pf_rect grid, int index) {
    return (pf_rect){grid.x + index % 16 * SWATCH, grid.y + index / 16 * SWATCH, SWATCH, SWATCH};
}

static void draw_grid(Sprite *sprite, pf_rect grid) {
    Ui *ui = ui_of(&sprite->document);
    Screen *screen = &ui->screen;
    const Board *board = &sprite->document.board;
    Bitmap bitmap = current_bitmap(sprite);
    ui_fill(screen, (pf_rect){grid.x - 1, grid.y - 1, grid.width + 1, grid.height + 1}, COLOR_EDGE);
    for (int i = 0; i < 256; i++) {
        pf_rect box = swatch_box(grid, i);
        pf_color color = palette_of(bitmap)->colors[i];
        screen_swatch(screen, (pf_rect){box.x, box.y, SWATCH - 1, SWATCH - 1}, color);
        if (i == bitmap.key) {
            pf_draw_line(screen->canvas, box.x + 1, box.y + 7, box.x + 7, box.y + 1, COLOR_WARNING);
        }
        if (i == board->values[1]) {
            pf_fill_triangle(screen->canvas, box.x + 4, box.y + 9, box.x + 9, box.y + 9, box.x + 9,
                             box.y + 4, color_against(color));
        }
        if (i >= board->ramp.first && i <= board->ramp.last &&
            (sprite->has_own_ramp || board->tool == TOOL_SHADE)) {
            ui_fill(screen, (pf_rect){box.x, box.y + SWATCH - 1, SWATCH, 1}, COLOR_ACCENT);
        }
    }
    pf_rect chosen = swatch_box(grid, board->values[0]);
    chosen = (pf_rect){chosen.x - 1, chosen.y - 1, SWATCH + 1, SWATCH + 1};
    ui_outline(screen, chosen, COLOR_BRIGHT);
    ui_outline(screen, inset(chosen, 1, 1), COLOR_EDGE);
    ui_area(ui, grid, on_palette, 0,
            "Each button takes a colour. Drag for a ramp; double-click to change one.");
}

static void draw_slider(Ui *ui, pf_rect row, pf_color color, int part) {
    Screen *screen = &ui->screen;
    int value = *part_of(&color, part);
    pf__ui_label(screen, cut_left(&row, 11), PF_ALIGN_LEFT, COLOR_FAINT, "%c", "RGB"[part]);
    pf__ui_label(screen, cut_right(&row, 27), PF_ALIGN_RIGHT, COLOR_TEXT, "%d", value);
    ui_area(ui, row, on_slider, part, "Drag, or turn the wheel, to change the colour");
    for (int x = 0; x < row.width; x++) {
        *part_of(&color, part) = (uint8_t)(x * 255 / (row.width - 1));
        screen_swatch(screen, (pf_rect){row.x + x, row.y + 2, 1, row.height - 4}, color);
    }
    pf_rect knob = {row.x + value * (row.width - 1) / 255 - 1, row.y + 1, 3, row.height - 2};
    ui_fill(screen, inset(knob, -1, 0), COLOR_EDGE);
    ui_fill(screen, inset(knob, 0, 1), COLOR_BRIGHT);
}

void draw_colors(Sprite *sprite, pf_rect *panel) {
    Ui *ui = ui_of(&sprite->document);
    const Board *board = &sprite->document.board;
    const pf_color *colors = palette_of(current_bitmap(sprite))->colors;
    ui_heading(ui, panel, "Palette");
    draw_grid(sprite, inset(cut_top(panel, 16 * SWATCH + 8), (panel->width - 16 * SWATCH) / 2, 4));
    pf_rect pair = inset(cut_top(panel, 18), 4, 1);
    ui_area(ui, pair, on_swap, 0, "The colours of the two buttons. Click to swap them   X");
    for (int i = 1; i >= 0; i--) {
        pf_rect box = i ? cut_right(&pair, 44) : pair;
        pf_color color = colors[board->values[i]];
        screen_swatch(&ui->screen, box, color);
        ui_outline(&ui->screen, box, COLOR_EDGE);
        pf__ui_label(&ui->screen, box, PF_ALIGN_CENTER, color_against(color),
                     i ? "%d" : "%d  #%06x", board->values[i], packed_color(color));
        cut_right(&pair, 3);
    }
    cut_top(panel, 2);
    for (int part = 0; part < 3; part++) {
        draw_slider(ui, inset(cut_top(panel, SLIDER), 4, 0), colors[board->values[0]], part);
    }
    cut_top(panel, 4);
}
