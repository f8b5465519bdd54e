#include "ui/widgets.h"

void pf__list_place(List *list, pf_rect box, int row_height, int count) {
    int rows = pf_clamp(box.height / row_height, 1, count);
    box.width -= count > rows ? SCROLL_BAR_WIDTH : 0;
    box.height = rows * row_height;
    *list = (List){count, pf_min(list->cursor, count - 1), list->top, rows, row_height, box};
    list_reveal(list);
    list->top = pf_clamp(list->top, 0, count - rows);
}

int pf__list_item_at(const List *list, pf_point at) {
    int item = list->top + (at.y - list->box.y) / list->row_height;
    return pf_rect_contains(list->box, at.x, at.y) && item < list->count ? item : -1;
}

static int rows_scrolled(const List *list, pf_rect frame, const UiInput *input) {
    pf_point at = input->mouse;
    if (input->requests & UI_CLICK && pf_rect_contains(frame, at.x, at.y)) {
        return (at.y >= list->box.y + list->box.height) - (at.y < list->box.y);
    }
    if (input->drag_to != input->drag_from && pf_rect_contains(frame, at.x, at.y)) {
        return input->drag_from / list->row_height - input->drag_to / list->row_height;
    }
    return -pf_clamp(input->wheel, -list->count, list->count);
}

/* Games' replays depend on every step of this. */
bool pf__list_step(List *list, pf_rect frame, const UiInput *input) {
    const int leap = list->count > list->rows ? ui_across(input->requests) * list->rows : 0;
    list->cursor = pf_wrap(list->cursor + ui_down(input->requests), list->count);
    list->cursor = pf_clamp(list->cursor + leap, 0, list->count - 1);
    list_reveal(list);
    list->top =
        pf_clamp(list->top + rows_scrolled(list, frame, input), 0, list->count - list->rows);
    list->cursor = pf_clamp(list->cursor, list->top, list->top + list->rows - 1);

    /* A pointer at rest must not fight the keys. */
    int pointed = pf__list_item_at(list, input->mouse);
    if (pointed >= 0 && (input->mouse_moved || input->requests & UI_CLICK || input->wheel)) {
        list->cursor = pointed;
    }
    return list->count > 0 && input->requests & (pointed >= 0 ? UI_CHOOSE : UI_CONFIRM);
}

int pf__list_draw_item(const Screen *screen, const List *list, int item, bool enabled) {
    const pf_look *theme = screen->theme;
    if (item == list->cursor) {
        pf_rect box = list_item_box(list, item);
        pf_remap_rect(screen->canvas, box.x, box.y, box.width, box.height, &theme->bar);
    }
    return !enabled               ? theme->disabled_color
           : item == list->cursor ? theme->accent_color
                                  : theme->text.color;
}
