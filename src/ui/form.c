#include "ui/form.h"

#include <stdio.h>

enum { SMALLEST_WIDTH = 320, SMALLEST_HEIGHT = 200, BACKDROP_RAMP = 64, BACKDROP_SHADES = 64 };
enum { WIDTH = 312, MARGIN = 4, ROW = 12, MAX_ROWS = 11, HINT_HEIGHT = 16, MESSAGE_HEIGHT = 30 };
enum { LABEL_WIDTH = 100, CELL_WIDTH = 100, CHOICE_WIDTH = 132 };

static const uint32_t colors[THEME_COLORS] = {
    [COLOR_EDGE] = 0x04040C,        [COLOR_DESK] = 0x0C0E24,   [COLOR_PANEL] = 0x181C40,
    [COLOR_RAISED] = 0x34408C,      [COLOR_HOVER] = 0x606CB8,  [COLOR_FAINT] = 0x9098C8,
    [COLOR_TEXT] = 0xE8ECF8,        [COLOR_BRIGHT] = 0xFFFFFF, [COLOR_ACCENT] = 0xFFD458,
    [COLOR_CHOSEN] = 0x34408C,      [COLOR_VALUE] = 0x80D8F0,  [COLOR_TITLE_TOP] = 0x5460C4,
    [COLOR_TITLE_BOTTOM] = 0x242A6C};

/* A whole multiple or fraction of the screen that is about 320x200. */
pf_canvas *pf__form_canvas_create(pf_gfx *gfx, pf_size screen, pf_error *error) {
    int times =
        1 + pf_max((SMALLEST_WIDTH - 1) / screen.width, (SMALLEST_HEIGHT - 1) / screen.height);
    int over = pf_max(1, pf_min(screen.width / SMALLEST_WIDTH, screen.height / SMALLEST_HEIGHT));
    return pf_canvas_create(gfx, pf_min(screen.width * times / over, 3 * SMALLEST_WIDTH),
                            pf_min(screen.height * times / over, 4 * SMALLEST_HEIGHT), error);
}

void pf__form_show(Form *form, FormPage *page, void *context, int row) {
    *form =
        (Form){page, context, .list.cursor = row, .repeat = form->repeat, .finger = form->finger};
}

void pf__form_say(Form *form, const char *format, ...) {
    size_t used = strlen(form->notice);
    if (used > 0 && used + 1 < FORM_NOTICE_SIZE) {
        form->notice[used++] = ' ';
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(form->notice + used, FORM_NOTICE_SIZE - used, format, arguments);
    va_end(arguments);
}

/* ---- Rows ---- */

typedef struct Row {
    pf_rect box; /* right of its label; of no height unless it is to be drawn */
    bool has_cursor, is_active;
    int requests;
} Row;

static Row add_row(Form *form, bool enabled, const char *label) {
    const List *list = &form->list;
    int index = form->next_row++;
    Row row = {.has_cursor = index == list->cursor,
               .is_active = form->is_step && index == form->active_row};
    row.requests = row.is_active ? form->input.requests : 0;
    if (form->screen && index >= list->top && index < list_end(list)) {
        row.box = inset(list_item_box(list, index), MARGIN, 0);
        pf__ui_label(form->screen, row.box, PF_ALIGN_LEFT,
                     pf__list_draw_item(form->screen, list, index, enabled), "%s", label);
        cut_left(&row.box, LABEL_WIDTH - MARGIN);
    }
    return row;
}

bool pf__form_item(Form *form, bool enabled, const char *label, const char *note) {
    Row row = add_row(form, enabled, label);
    if (row.box.height > 0) {
        pf__ui_label(form->screen, row.box, PF_ALIGN_RIGHT, COLOR_VALUE, "%s", note);
    }
    return enabled && row.requests & UI_CHOOSE;
}

bool pf__form_choice(Form *form, FormChoice choice, int *value, const char *text) {
    Row row = add_row(form, true, choice.label);
    if (row.box.height > 0) {
        pf_rect box = cut_right(&row.box, CHOICE_WIDTH);
        int arrows = row.has_cursor ? COLOR_ACCENT : COLOR_RAISED;
        pf__ui_label(form->screen, box, PF_ALIGN_LEFT, arrows, "◀");
        pf__ui_label(form->screen, box, PF_ALIGN_RIGHT, arrows, "▶");
        pf__ui_label(form->screen, box, PF_ALIGN_CENTER, COLOR_VALUE, "%s", text);
    }
    int x = form->input.mouse.x - (form->list.box.x + form->list.box.width - CHOICE_WIDTH - MARGIN);
    bool on_left_arrow = row.requests & UI_CLICK && x >= -MARGIN && x < CHOICE_WIDTH / 3;
    int across = on_left_arrow ? -1 : ui_across(row.requests);
    if (!across && !(row.requests & UI_CHOOSE)) {
        return false;
    }
    int next = *value + (across < 0 ? -choice.step : choice.step);
    bool wraps = choice.wraps || (!across && *value == choice.max);
    *value = wraps ? pf_wrap(next, choice.max + choice.step) : pf_clamp(next, 0, choice.max);
    return true;
}

int pf__form_cells(Form *form, const char *label, char cells[2][FORM_TEXT_SIZE]) {
    Row row = add_row(form, true, label);
    const UiInput *input = &form->input;
    form->column = pf_clamp(form->column + ui_across(row.requests), 0, 1);
    if (row.is_active && (input->mouse_moved || row.requests & UI_CLICK) &&
        pf__list_item_at(&form->list, input->mouse) >= 0) {
        form->column = input->mouse.x >= form->list.box.x + LABEL_WIDTH + CELL_WIDTH;
    }
    for (int i = 0; row.box.height > 0 && i < 2; i++) {
        pf_rect box = {row.box.x + i * CELL_WIDTH, row.box.y, CELL_WIDTH, ROW};
        if (row.has_cursor && i == form->column) {
            pf__ui_button(form->screen, box, BUTTON_ON | BUTTON_FOCUSED, span_of(cells[i]));
        } else {
            pf__ui_label(form->screen, box, PF_ALIGN_CENTER, COLOR_VALUE, "%s", cells[i]);
        }
    }
    return row.requests;
}

bool pf__form_field(Form *form, const char *label, TextField field, const char *example) {
    Row row = add_row(form, true, label);
    int length = (int)strlen(field.text);
    form->takes_text = true;
    form->is_typing |= row.has_cursor;
    field.caret = (size_t)pf_max(length - form->after_caret, 0);
    if (row.is_active) {
        pf__text_field_step(&field, &form->input);
        form->after_caret = row.requests & UI_ENTER ? 0 : (int)strlen(field.text + field.caret);
    }
    if (row.box.height > 0) {
        bool shows_text = length > 0 || row.has_cursor;
        pf__text_field_draw(form->screen, row.box, shows_text ? COLOR_VALUE : COLOR_HOVER,
                            shows_text ? field.text : example, row.has_cursor ? &field : NULL);
    }
    return row.requests & UI_ENTER;
}

/* ---- Calling the page ---- */

static void call_page(Form *form, const Screen *screen, const UiInput *input) {
    form->screen = screen;
    form->is_step = input != NULL;
    form->input = input ? *input : (UiInput){0};
    form->next_row = 0;
    form->is_typing = false;
    form->active_row = form->list.cursor;
    form->page(form);
}

typedef struct Layout {
    Theme theme;
    Screen screen;
    pf_rect window, headings, message, hint;
} Layout;

static int text_height(const Screen *screen, const char *text) {
    return pf__ui_paragraph(screen, (pf_rect){.width = WIDTH - 4 * MARGIN}, PF_ALIGN_CENTER, 0,
                            text);
}

static void lay_out(Form *form, pf_canvas *canvas, Layout *layout) {
    pf_look *look = &layout->theme.look;
    pf__theme_build(&layout->theme, colors, THEME_COLORS);
    look->accent_color = COLOR_ACCENT;
    look->text.shadow = (pf_point){1, 1};
    look->text.shadow_color = COLOR_EDGE;
    layout->screen = (Screen){canvas->gfx, {canvas->width, canvas->height}, look, canvas};

    call_page(form, NULL, NULL);
    int headings = form->headings[0] ? ROW : 0;
    int message = form->message
                      ? pf_max(text_height(&layout->screen, form->message), MESSAGE_HEIGHT) + MARGIN
                      : 0;
    int height = TITLE_HEIGHT + headings + pf_min(form->next_row, MAX_ROWS) * ROW + message +
                 HINT_HEIGHT + 2 * MARGIN + 2;
    layout->window =
        (pf_rect){(canvas->width - WIDTH) / 2, (canvas->height - height) / 2, WIDTH, height};
    pf_rect rest = inset(layout->window, 1, 1);
    cut_top(&rest, TITLE_HEIGHT + MARGIN);
    layout->hint = cut_bottom(&rest, HINT_HEIGHT);
    layout->message = inset(cut_bottom(&rest, message), 2 * MARGIN - 1, 0);
    rest = inset(rest, 2, 0);
    layout->headings = cut_top(&rest, headings);
    pf__list_place(&form->list, rest, ROW, form->next_row);
}

void pf__form_step(Form *form, const Devices *devices, const Actions *actions,
                   const TickInput *tick, pf_canvas *canvas) {
    Layout layout;
    lay_out(form, canvas, &layout);
    int requests =
        pf__ui_requests_of_devices(devices, actions, form->is_typing, &form->repeat, FORM_RATE);
    UiInput input = {requests, tick->text, tick->mouse, tick->motion.x || tick->motion.y,
                     tick->wheel};
    gesture_step(&form->gesture, &tick->players[0], &form->finger, canvas->width);
    if (form->reads_devices) {
        input = (UiInput){0};
    } else if (has_finger(&tick->players[0], &form->finger)) {
        pf__pointer_apply(&form->gesture, &tick->players[0], &form->finger, &input);
    }
    form->finger = tick->players[0];
    /* The letter that moves the cursor to a field is not typed there. */
    input.typed = form->is_typing || !(requests & UI_ARROWS) ? input.typed : NULL;
    /* Left and right are the row's, and a click counts only on one. */
    UiInput for_list = input;
    for_list.requests &= ~(UI_LEFT | UI_RIGHT);
    int cursor = form->list.cursor;
    input.requests &= pf__list_step(&form->list, layout.window, &for_list) ? ~0 : ~UI_CLICK;
    form->after_caret = form->list.cursor == cursor ? form->after_caret : 0;
    if (input.requests) {
        form->notice[0] = 0;
    }
    call_page(form, NULL, &input);
}

static void draw_backdrop(pf_canvas *canvas, const pf_canvas *game) {
    pf_palette_ramp(&canvas->palette, BACKDROP_RAMP, BACKDROP_SHADES, pf_rgb(6, 6, 16),
                    pf_rgb(92, 100, 140));
    pf_remap shades;
    for (int i = 0; i < 256; i++) {
        shades.to[i] = (uint8_t)(BACKDROP_RAMP +
                                 ui_brightness(game->palette.colors[i]) * BACKDROP_SHADES / 256);
    }
    pf_draw_pixels(
        canvas, &(pf_pixels){game->pixels, game->width, game->height, game->pitch}, 0, 0,
        &(pf_image_style){.width = canvas->width, .height = canvas->height, .remap = &shades});
}

void pf__form_draw(Form *form, pf_canvas *canvas, const pf_canvas *game) {
    Layout layout;
    lay_out(form, canvas, &layout);
    const Screen *screen = &layout.screen;
    canvas->palette = layout.theme.palette;
    draw_backdrop(canvas, game);
    pf__ui_window(screen, layout.window, form->title);
    cut_left(&layout.headings, LABEL_WIDTH);
    for (int i = 0; i < 2 && form->headings[i]; i++) {
        pf__ui_label(screen, cut_left(&layout.headings, CELL_WIDTH), PF_ALIGN_CENTER, COLOR_FAINT,
                     "%s", form->headings[i]);
    }
    call_page(form, screen, NULL);
    pf__list_draw_scroll_bar(screen, &form->list);
    if (form->message) {
        ui_fill(screen, cut_top(&layout.message, 1), COLOR_RAISED);
        pf__ui_paragraph(screen, layout.message, PF_ALIGN_CENTER, COLOR_VALUE, form->message);
    }
    /* A notice grows down from the hint, and up only where the canvas ends, so nothing moves. */
    pf_rect foot = layout.hint;
    foot.height = pf_max(text_height(screen, form->notice) + 2, foot.height);
    foot.y = pf_min(foot.y, canvas->height - foot.height);
    ui_fill(screen, foot, form->notice[0] ? COLOR_ACCENT : COLOR_DESK);
    pf__ui_paragraph(screen, inset(foot, 2 * MARGIN - 1, 0), PF_ALIGN_CENTER,
                     form->notice[0] ? COLOR_DESK : COLOR_FAINT,
                     form->notice[0] ? form->notice : form->hint);
}
