/* Adding, removing, ordering and playing frames. */
#include <stdlib.h>

#include "edit/sprite/sprite.h"

enum { LONGEST_FRAME = 60000 };

static Clip clip_of_cel(const Sprite *sprite, int index) {
    Surface surface = cel_surface(sprite, index);
    return surface_clip(&surface, surface.box);
}

void put_cel(Sprite *sprite, int index, const Clip *clip) {
    Painter paint = paint_on(&sprite->document.history, cel_surface(sprite, index));
    if (clip) {
        paint_clip(paint, clip, (pf_point){0}, true);
    } else {
        paint_box(&paint, paint.limit);
    }
}

void copy_cel(Sprite *sprite, int from, int to) {
    Clip clip = clip_of_cel(sprite, from);
    put_cel(sprite, to, &clip);
    free(clip.cells);
}

bool grow_sheet(Sprite *sprite, int by) {
    Slicing slicing = slicing_of(sprite);
    Grid *pixels = bitmap_at(sprite, 0).pixels;
    pf_rect box = pixels->box;
    if (sheet_cells(sprite).height == 1) {
        box.width += by * (slicing.first.width + slicing.spacing);
    } else {
        box.height += by * (slicing.first.height + slicing.spacing);
    }
    if (pf_max(box.width, box.height) > PF_MAX_IMAGE_SIDE) {
        ui_warn(ui_of(&sprite->document), "A sheet's limit is %d pixels a side", PF_MAX_IMAGE_SIDE);
        return false;
    }
    *(Slicing *)sprite->slicing.data = slicing;
    history_reshape(&sprite->document.history, pixels, box, cel_surface(sprite, 0).blank);
    return !sprite->document.history.failed;
}

bool is_blank(const Sprite *sprite, int index) {
    Surface surface = cel_surface(sprite, index);
    for (int i = 0; i < surface.box.width * surface.box.height; i++) {
        if (grid_get(surface.grid, surface.shift.x + i % surface.box.width,
                     surface.shift.y + i / surface.box.width) != surface.blank) {
            return false;
        }
    }
    return true;
}

static bool add_to_sheet(Sprite *sprite) {
    int last = cel_count(sprite) - 1;
    bool has_spare =
        sheet_cells(sprite).height > 1 && sprite->frame < last && is_blank(sprite, last);
    if (!has_spare && !grow_sheet(sprite, 1)) {
        return false;
    }
    for (int i = last - has_spare; i >= sprite->frame; i--) {
        copy_cel(sprite, i, i + 1);
    }
    return true;
}

bool add_to_list(Sprite *sprite, int index) {
    Document *document = &sprite->document;
    Bitmap bitmap = bitmap_at(sprite, sprite->frame);
    int64_t pixels = (int64_t)area_of(bitmap.pixels->box) * (bitmap_count(sprite) + 1);
    if (pixels > PF_MAX_IMAGE_PIXELS || bitmap_count(sprite) == PF_MAX_IMAGE_FRAMES) {
        ui_warn(ui_of(document), "That would pass the limit for a picture's frames");
        return false;
    }
    Grid *copy = grid_create(&document->grids, bitmap.pixels->box, 1, 0);
    document->history.failed |= !copy;
    if (copy) {
        memcpy(copy->cells, bitmap.pixels->cells, grid_bytes(copy));
        bitmap.pixels = copy;
        history_splice(&document->history, &sprite->bitmaps, (size_t)index * sizeof bitmap, 0,
                       &bitmap, sizeof bitmap);
    }
    return !document->history.failed;
}

void add_frame(Document *document, int is_empty) {
    Sprite *sprite = sprite_of(document);
    if (!add_tile(sprite, is_empty) &&
        (is_sheet(sprite) ? add_to_sheet(sprite) : add_to_list(sprite, sprite->frame + 1))) {
        sprite->frame++;
        if (is_empty) {
            put_cel(sprite, sprite->frame, NULL);
        }
    }
}

void remove_frame(Document *document, int unused) {
    (void)unused;
    Sprite *sprite = sprite_of(document);
    int last = cel_count(sprite) - 1;
    if (last == 0) {
        ui_say(ui_of(document), "That is the only frame");
    } else if (remove_tile(sprite)) {
        return;
    } else if (!is_sheet(sprite)) {
        history_splice(&document->history, &sprite->bitmaps, (size_t)sprite->frame * sizeof(Bitmap),
                       sizeof(Bitmap), "", 0);
    } else {
        for (int i = sprite->frame; i < last; i++) {
            copy_cel(sprite, i + 1, i);
        }
        put_cel(sprite, last, NULL);
        pf_size cells = sheet_cells(sprite);
        if (cells.width == 1 || cells.height == 1) {
            grow_sheet(sprite, -1);
        }
    }
}

static void move_frame(Document *document, int step) {
    Sprite *sprite = sprite_of(document);
    int from = sprite->frame;
    int to = pf_clamp(from + step, 0, cel_count(sprite) - 1);
    pf_error error;
    if (to != from && !tiles_may_move(sprite, 0, &error)) {
        ui_warn(ui_of(document), "%s", error.message);
        return;
    }
    if (is_sheet(sprite)) {
        Clip moved = clip_of_cel(sprite, from);
        copy_cel(sprite, to, from);
        put_cel(sprite, to, &moved);
        free(moved.cells);
    } else {
        Bitmap moved = bitmap_at(sprite, from);
        set_bitmap(sprite, from, bitmap_at(sprite, to));
        set_bitmap(sprite, to, moved);
    }
    sprite->frame = to;
}

static void step_frame(Document *document, int step) {
    Sprite *sprite = sprite_of(document);
    sprite->frame = pf_wrap(sprite->frame + step, cel_count(sprite));
    sprite->plays = false;
}

static int time_of(const Sprite *sprite) {
    int milliseconds = cel_at(sprite, sprite->frame).bitmap.milliseconds;
    return milliseconds > 0 ? milliseconds : USUAL_MILLISECONDS;
}

static bool answer_time(Document *document, Dialog *dialog, int for_all) {
    Sprite *sprite = sprite_of(document);
    int milliseconds = 0;
    if (!dialog_number(dialog, 0, 10, LONGEST_FRAME, &milliseconds)) {
        return false;
    }
    sprite->sheet_milliseconds = milliseconds;
    for (int i = 0; !is_sheet(sprite) && i < bitmap_count(sprite); i++) {
        Bitmap bitmap = bitmap_at(sprite, i);
        bitmap.milliseconds = for_all || i == sprite->frame ? milliseconds : bitmap.milliseconds;
        set_bitmap(sprite, i, bitmap);
    }
    return true;
}

static void ask_for_time(Document *document, int unused) {
    (void)unused;
    const Sprite *sprite = sprite_of(document);
    dialog_open(
        ui_of(document),
        (Dialog){"Frame time", is_sheet(sprite) ? NULL : "This frame|All frames|Cancel",
                 answer_time},
        "%s",
        is_sheet(sprite)
            ? "A sheet holds no times. This one is for playing it here, and for saving it as a GIF."
            : "");
    dialog_add(ui_of(document), "Milliseconds", "%d", time_of(sprite));
}

static bool answer_slicing(Document *document, Dialog *dialog, int is_whole) {
    pf_size size = {0};
    pf_rect all = bitmap_at(sprite_of(document), 0).pixels->box;
    if (!is_whole && !dialog_size(dialog, 0, PF_MAX_IMAGE_SIDE, &size)) {
        return false;
    }
    if (size.width > all.width || size.height > all.height) {
        return dialog_refuse(dialog, 0, "The whole picture is only %dx%d.", all.width, all.height);
    }
    sprite_focus(document, (Slicing){{0, 0, size.width, size.height}}, 0);
    return true;
}

static void ask_for_slicing(Document *document, int unused) {
    (void)unused;
    const Sprite *sprite = sprite_of(document);
    if (bitmap_count(sprite) > 1) {
        ui_say(ui_of(document), "This picture has frames of its own");
        return;
    }
    dialog_open(ui_of(document),
                (Dialog){"Cut into frames", "Cut|Show it whole|Cancel", answer_slicing},
                "This changes how the sheet is shown, and not its file.");
    dialog_add(ui_of(document), "Size of a frame", "%dx%d", slicing_of(sprite).first.width,
               slicing_of(sprite).first.height);
}

void toggle_playing(Document *document, int flag) {
    Sprite *sprite = sprite_of(document);
    toggle_flag(document, flag);
    sprite->next_frame_at = ui_of(document)->now + time_of(sprite);
}

bool play_frames(Document *document, int64_t now) {
    Sprite *sprite = sprite_of(document);
    const Ui *ui = ui_of(document);
    sprite->plays &=
        !document->board.stroke.active && !document->board.floating.clip.cells && !ui->dialog;
    if (!sprite->plays || now < sprite->next_frame_at) {
        return false;
    }
    sprite->frame = pf_wrap(sprite->frame + 1, cel_count(sprite));
    bool is_late = now - sprite->next_frame_at > time_of(sprite);
    sprite->next_frame_at = (is_late ? now : sprite->next_frame_at) + time_of(sprite);
    return true;
}

const Action frame_actions[] = {
    {"Next frame", ".", step_frame, 1, REPEATS},
    {"Previous frame", ",", step_frame, -1, REPEATS},
    {"Play", "P", toggle_playing, SPRITE_FLAG(plays), 0, is_flag_set},
    {"Onion skin", "F3", toggle_flag, SPRITE_FLAG(shows_onion), KEEPS_STROKE, is_flag_set},
    {""},
    {"New frame, a copy", "N Alt+N", add_frame, false},
    {"New empty frame", "Shift+N Alt+B", add_frame, true},
    {"Remove frame", "Alt+C", remove_frame},
    {"Move frame later", ">", move_frame, 1},
    {"Move frame earlier", "<", move_frame, -1},
    {"Let tiles move", NULL, toggle_renumbering, SPRITE_FLAG(renumbers), 0, is_flag_set},
    {""},
    {"Frame time...", "Shift+P", ask_for_time},
    {"Cut into frames...", NULL, ask_for_slicing},
    {0}};
