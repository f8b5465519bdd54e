#include "ui/ui.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/mistakes.h"
#include "gfx/text/layout.h"

enum { MARGIN = 4, GAP = 2, BOB_TICKS = 20 };

bool pf__open_dialogue(pf_dialogue *dialogue, const char *speaker, const char *text) {
    pf_dialogue opened = {.open = true, .at_top = dialogue->at_top};
    pf_open_menu(&opened.choices, &(pf_menu_desc){.must_choose = true});
    bool fits = pf__text_copy(opened.speaker, sizeof opened.speaker, speaker ? speaker : "");
    fits &= pf__text_copy(opened.text, sizeof opened.text, text);
    *dialogue = opened;
    return fits;
}

bool pf_open_dialogue(pf_dialogue *dialogue, const char *speaker, const char *format, ...) {
    char text[PF_MAX_SPEECH_BYTES + 2];
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(text, sizeof text, format, arguments) < 0) {
        text[0] = 0;
    }
    va_end(arguments);

    bool fits = pf__open_dialogue(dialogue, speaker, text);
    if (!fits) {
        pf__doubt(NULL, __func__, "'%.24s...' is cut; a speaker may have %d bytes, and the text %d",
                  text, PF_MAX_SPEAKER_BYTES, PF_MAX_SPEECH_BYTES);
    }
    return fits;
}

/* ---- Layout ---- */

static int page_lines(const Screen *screen) { return pf_max(1, screen->theme->lines); }

static pf_rect box_of(const pf_dialogue *dialogue, const Screen *screen) {
    int height = page_lines(screen) * line_height(screen) + 2 * screen->theme->padding;
    int y = dialogue->at_top ? MARGIN : screen->size.height - MARGIN - height;
    return (pf_rect){MARGIN, y, screen->size.width - 2 * MARGIN, height};
}

static Span next_line(const Screen *screen, Span *rest) {
    int width = pf_max(1, screen->size.width - 2 * (MARGIN + screen->theme->padding));
    return pf__next_line(pf__font_of(screen->gfx, screen->theme->text.font), rest, width).text;
}

/* Takes up to `*count` characters off the front, and lowers the count by as many. */
static Span first_characters(Span line, int *count) {
    Span rest = line;
    for (; rest.length > 0 && *count > 0; --*count) {
        pf__utf8_next(&rest);
    }
    return (Span){line.text, line.length - rest.length};
}

typedef struct Page {
    int characters;
    int next; /* where the next one starts; 0 if this is the last */
} Page;

static Page page_of(const pf_dialogue *dialogue, const Screen *screen) {
    int unused = PF_MAX_SPEECH_BYTES;
    Span rest = span_of(dialogue->text + dialogue->page);
    for (int line = 0; line < page_lines(screen) && rest.text; line++) {
        first_characters(next_line(screen, &rest), &unused);
    }
    /* No page starts with empty lines, or holds nothing else. */
    const char *next = rest.text ? rest.text + strspn(rest.text, "\r\n \t") : "";
    return (Page){PF_MAX_SPEECH_BYTES - unused, *next ? (int)(next - dialogue->text) : 0};
}

/* ---- Input ---- */

static int finish(pf_dialogue *dialogue, int choice) {
    if (choice != PF_WAITING) {
        *dialogue = (pf_dialogue){.at_top = dialogue->at_top};
    }
    return choice;
}

static void ask(pf_dialogue *dialogue, const Screen *screen) {
    dialogue->asking = true;
    dialogue->choices.opaque.anchor =
        dialogue->at_top ? PF_ANCHOR_TOP_RIGHT : PF_ANCHOR_BOTTOM_RIGHT;
    dialogue->choices.opaque.offset = (pf_point){
        MARGIN, MARGIN + (dialogue->text[0] ? box_of(dialogue, screen).height + GAP : 0)};
}

int pf__dialogue_step(pf_dialogue *dialogue, const Screen *screen, const UiInput *input,
                      int tick_rate) {
    if (!dialogue->open) {
        return PF_WAITING;
    }
    if (dialogue->asking) {
        dialogue->choices.cursor =
            input->requests & UI_CANCEL ? dialogue->choices.count - 1 : dialogue->choices.cursor;
        return finish(dialogue, pf__menu_step(&dialogue->choices, screen, input));
    }
    const Page page = page_of(dialogue, screen);
    const int rate = screen->theme->typing_rate;
    /* The press that opened the box must not also skip its typing. */
    const bool pressed = dialogue->ticks > 0 && input->requests & (UI_CHOOSE | UI_CANCEL);
    const bool was_typed = dialogue->typed >= page.characters;
    dialogue->ticks += dialogue->ticks < INT32_MAX;
    if (!was_typed) {
        int64_t due = (int64_t)dialogue->ticks * rate / tick_rate;
        dialogue->typed =
            pressed || rate <= 0 || due > page.characters ? page.characters : (int)due;
    }
    if (!page.next && dialogue->choices.count > 0 && dialogue->typed >= page.characters) {
        ask(dialogue, screen);
    } else if (was_typed && pressed && page.next) {
        dialogue->page = page.next;
        dialogue->typed = dialogue->ticks = 0;
    } else if (was_typed && pressed) {
        return finish(dialogue, 0);
    }
    return PF_WAITING;
}

/* ---- Drawing ---- */

static void draw_speaker(const Screen *screen, const pf_dialogue *dialogue, pf_rect box) {
    const pf_look *theme = screen->theme;
    int margin = theme->border.id ? theme->padding : theme->padding * 2 / 3;
    pf_rect tag = {box.x, 0, ui_width(screen, dialogue->speaker) + 2 * theme->padding,
                   font_height(screen) + 2 * margin};
    tag.y = dialogue->at_top ? box.y + box.height + GAP : box.y - GAP - tag.height;
    pf_draw_panel(screen->canvas, tag, theme);
    pf__ui_text(screen, inset(tag, theme->padding, margin), PF_ALIGN_LEFT, theme->accent_color,
                span_of(dialogue->speaker));
}

static void draw_speech(const Screen *screen, const pf_dialogue *dialogue) {
    const pf_look *theme = screen->theme;
    const pf_rect box = box_of(dialogue, screen);
    const int step = line_height(screen);
    pf_draw_panel(screen->canvas, box, theme);
    if (dialogue->speaker[0]) {
        draw_speaker(screen, dialogue, box);
    }
    /* Lines are broken as if all were typed, so no word jumps down as it grows. */
    int left = dialogue->typed;
    pf_rect row = {box.x + theme->padding, box.y + theme->padding, 0, font_height(screen)};
    row.y += (step - row.height) / 2;
    Span rest = span_of(dialogue->text + dialogue->page);
    for (int line = 0; line < page_lines(screen) && rest.text; line++, row.y += step) {
        pf__ui_text(screen, row, PF_ALIGN_LEFT, theme->text.color,
                    first_characters(next_line(screen, &rest), &left));
    }
    if (!dialogue->asking && dialogue->typed >= page_of(dialogue, screen).characters) {
        pf__ui_arrow(screen, box.x + box.width - theme->padding - 3,
                     box.y + box.height - theme->padding + dialogue->ticks / BOB_TICKS % 2, 1);
    }
}

void pf_draw_dialogue(pf_canvas *canvas, const pf_dialogue *dialogue, const pf_look *look) {
    if (!dialogue->open) {
        return;
    }
    pf_canvas copy = *canvas;
    const Screen screen = screen_on(&copy, look);
    if (dialogue->text[0] || dialogue->choices.count == 0) {
        draw_speech(&screen, dialogue);
    }
    if (dialogue->asking) {
        pf_draw_menu(canvas, &dialogue->choices, look);
    }
}
