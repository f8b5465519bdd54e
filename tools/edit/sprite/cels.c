/* Where a sprite's frames lie. */
#include "edit/sprite/sprite.h"

int bitmap_count(const Sprite *sprite) { return (int)(sprite->bitmaps.size / sizeof(Bitmap)); }

Bitmap bitmap_at(const Sprite *sprite, int index) {
    return ((const Bitmap *)sprite->bitmaps.data)[index];
}

void set_bitmap(Sprite *sprite, int index, Bitmap bitmap) {
    history_splice(&sprite->document.history, &sprite->bitmaps, (size_t)index * sizeof bitmap,
                   sizeof bitmap, &bitmap, sizeof bitmap);
}

static Slicing *stated_slicing(const Sprite *sprite) { return (Slicing *)sprite->slicing.data; }

bool is_sheet(const Sprite *sprite) {
    return bitmap_count(sprite) == 1 &&
           (!sprite->keeps_frames || stated_slicing(sprite)->first.width > 0);
}

Slicing slicing_of(const Sprite *sprite) {
    Slicing slicing = *stated_slicing(sprite);
    pf_rect all = bitmap_at(sprite, 0).pixels->box;
    bool fits = slicing.first.width > 0 && slicing.spacing >= 0 &&
                same_box(pf_rect_intersection(slicing.first, all), slicing.first);
    return fits ? slicing : (Slicing){all};
}

pf_size sheet_cells(const Sprite *sprite) {
    Slicing slicing = slicing_of(sprite);
    pf_rect all = bitmap_at(sprite, 0).pixels->box;
    int gap = slicing.spacing;
    return (pf_size){(all.width - slicing.first.x + gap) / (slicing.first.width + gap),
                     (all.height - slicing.first.y + gap) / (slicing.first.height + gap)};
}

int cel_count(const Sprite *sprite) {
    pf_size cells = sheet_cells(sprite);
    return is_sheet(sprite) ? cells.width * cells.height : bitmap_count(sprite);
}

Cel cel_at(const Sprite *sprite, int index) {
    index = pf_clamp(index, 0, cel_count(sprite) - 1);
    if (!is_sheet(sprite)) {
        Bitmap bitmap = bitmap_at(sprite, index);
        return (Cel){bitmap, bitmap.pixels->box};
    }
    Slicing slicing = slicing_of(sprite);
    int columns = sheet_cells(sprite).width;
    Cel cel = {bitmap_at(sprite, 0), slicing.first};
    cel.box.x += index % columns * (cel.box.width + slicing.spacing);
    cel.box.y += index / columns * (cel.box.height + slicing.spacing);
    cel.bitmap.milliseconds = sprite->sheet_milliseconds;
    return cel;
}

/* A solid picture is erased to the second colour. */
Surface cel_surface(const Sprite *sprite, int index) {
    Cel cel = cel_at(sprite, index);
    pf_rect box = {0, 0, cel.box.width, cel.box.height};
    return (Surface){.grid = cel.bitmap.pixels,
                     .box = box,
                     .limits = box,
                     .shift = {cel.box.x, cel.box.y},
                     .blank = cel.bitmap.key == NO_CELL ? sprite->document.board.values[1]
                                                        : cel.bitmap.key,
                     .clear = cel.bitmap.key,
                     .cell = {1, 1}};
}

void sprite_focus(Document *document, Slicing slicing, int frame) {
    Sprite *sprite = sprite_of(document);
    board_finish(document, true);
    if (bitmap_count(sprite) == 1 &&
        memcmp(&slicing, stated_slicing(sprite), sizeof slicing) != 0) {
        *stated_slicing(sprite) = slicing;
        document->board.view.scale = 0;
        document->board.selection = (pf_rect){0};
        document->board.cursor = (pf_point){0};
        document->editor->ui.control_count = 0;
    }
    sprite->frame = pf_clamp(frame, 0, cel_count(sprite) - 1);
}
