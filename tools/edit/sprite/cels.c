/* Where a sprite's frames lie. */
#include "edit/sprite/sprite.h"

int plate_count(const Sprite *sprite) { return (int)(sprite->plates.size / sizeof(Plate)); }

Plate plate_at(const Sprite *sprite, int index) {
    return ((const Plate *)sprite->plates.data)[index];
}

void set_plate(Sprite *sprite, int index, Plate plate) {
    history_splice(&sprite->document.history, &sprite->plates, (size_t)index * sizeof plate,
                   sizeof plate, &plate, sizeof plate);
}

static Cutting *stated_cutting(const Sprite *sprite) { return (Cutting *)sprite->cutting.data; }

bool is_sheet(const Sprite *sprite) {
    return plate_count(sprite) == 1 &&
           (!sprite->keeps_frames || stated_cutting(sprite)->first.width > 0);
}

Cutting cutting_of(const Sprite *sprite) {
    Cutting cutting = *stated_cutting(sprite);
    pf_rect all = plate_at(sprite, 0).pixels->box;
    bool fits = cutting.first.width > 0 && cutting.spacing >= 0 &&
                same_box(pf_rect_intersection(cutting.first, all), cutting.first);
    return fits ? cutting : (Cutting){all};
}

pf_size sheet_cells(const Sprite *sprite) {
    Cutting cutting = cutting_of(sprite);
    pf_rect all = plate_at(sprite, 0).pixels->box;
    int gap = cutting.spacing;
    return (pf_size){(all.width - cutting.first.x + gap) / (cutting.first.width + gap),
                     (all.height - cutting.first.y + gap) / (cutting.first.height + gap)};
}

int cel_count(const Sprite *sprite) {
    pf_size cells = sheet_cells(sprite);
    return is_sheet(sprite) ? cells.width * cells.height : plate_count(sprite);
}

Cel cel_at(const Sprite *sprite, int index) {
    index = pf_clamp(index, 0, cel_count(sprite) - 1);
    if (!is_sheet(sprite)) {
        Plate plate = plate_at(sprite, index);
        return (Cel){plate, plate.pixels->box};
    }
    Cutting cutting = cutting_of(sprite);
    int columns = sheet_cells(sprite).width;
    Cel cel = {plate_at(sprite, 0), cutting.first};
    cel.box.x += index % columns * (cel.box.width + cutting.spacing);
    cel.box.y += index / columns * (cel.box.height + cutting.spacing);
    cel.plate.milliseconds = sprite->sheet_milliseconds;
    return cel;
}

/* A solid picture is erased to the second colour. */
Surface cel_surface(const Sprite *sprite, int index) {
    Cel cel = cel_at(sprite, index);
    pf_rect box = {0, 0, cel.box.width, cel.box.height};
    return (Surface){.grid = cel.plate.pixels,
                     .box = box,
                     .room = box,
                     .shift = {cel.box.x, cel.box.y},
                     .blank = cel.plate.key == NO_CELL ? sprite->document.board.values[1]
                                                       : cel.plate.key,
                     .clear = cel.plate.key,
                     .cell = {1, 1}};
}

void sprite_focus(Document *document, Cutting cutting, int frame) {
    Sprite *sprite = sprite_of(document);
    board_settle(document, true);
    if (plate_count(sprite) == 1 && memcmp(&cutting, stated_cutting(sprite), sizeof cutting) != 0) {
        *stated_cutting(sprite) = cutting;
        document->board.view.scale = 0;
        document->board.selection = (pf_rect){0};
        document->board.cursor = (pf_point){0};
        document->editor->ui.control_count = 0;
    }
    sprite->frame = pf_clamp(frame, 0, cel_count(sprite) - 1);
}
