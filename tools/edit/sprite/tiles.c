/* A picture whose frames are a map's tiles. A tile is known by its place: in maps and tilesets, but
 * also in a game's code and its players' saves, which no editor can put right. So a tile never
 * changes its place. New ones go at the end, and one that is removed leaves a gap. */
#include "edit/map/tile_users.h"
#include "edit/sprite/sprite.h"

/* Only the game's code may know of a text map's picture, and then its name is all there is. */
static bool is_called_tiles(const Sprite *sprite) {
    for (const char *c = document_name(&sprite->document); *c; c++) {
        Span rest = span_of(c);
        if (pf__span_skip(&rest, "tiles")) {
            return true;
        }
    }
    return false;
}

static TileUser user_of(const Sprite *sprite) {
    const Document *document = &sprite->document;
    if (sprite->renumbers) {
        return (TileUser){""};
    }
    TileUser user = find_tile_user(document->editor, document->path, -1);
    if (user.first.width == 0 && cel_count(sprite) > 1 &&
        (user.name[0] || is_called_tiles(sprite))) {
        return (TileUser){"a map", .count = cel_count(sprite), .is_sheet = true};
    }
    return user.first.width > 0 ? user : (TileUser){""};
}

/* Shows the picture as its map cuts it. False if it was cut otherwise. */
static bool cut_as(Sprite *sprite, const TileUser *user) {
    Slicing slicing = {user->first, user->spacing};
    Slicing old = slicing_of(sprite);
    if (user->first.width == 0 || bitmap_count(sprite) > 1 ||
        (is_sheet(sprite) && memcmp(&old, &slicing, sizeof old) == 0)) {
        return true;
    }
    sprite_focus(&sprite->document, slicing, 0);
    return false;
}

/* Cells that a new row left over are in no map. Other empty ones may be: as unseen walls, say. */
static int make_last_tile(Sprite *sprite) {
    int32_t *spares = (int32_t *)sprite->spares.data;
    int count = cel_count(sprite);
    int index = count - *spares;
    while (index < count && (index < 0 || !is_blank(sprite, index))) {
        index++;
    }
    if (index == count && !grow_sheet(sprite, 1)) {
        return -1;
    }
    int32_t left = cel_count(sprite) - index - 1;
    history_splice(&sprite->document.history, &sprite->spares, 0, sizeof left, &left, sizeof left);
    return index;
}

bool add_tile(Sprite *sprite, bool is_empty) {
    Ui *ui = ui_of(&sprite->document);
    TileUser user = user_of(sprite);
    if (!user.name[0]) {
        return false;
    }
    if (!user.is_sheet) {
        ui_warn(ui, "This picture is one tile of %s, so it has no frames.", user.name);
        return true;
    }
    /* A bank grows as a list, even from one tile. */
    if (sprite->format == PF_PICTURE_RAW) {
        sprite_focus(&sprite->document, (Slicing){0}, sprite->frame);
    } else {
        cut_as(sprite, &user);
    }
    int index = is_sheet(sprite) ? make_last_tile(sprite) : bitmap_count(sprite);
    if (index < 0 || (!is_sheet(sprite) && !add_to_list(sprite, index))) {
        return true;
    }
    if (is_empty) {
        put_cel(sprite, index, NULL);
    } else if (is_sheet(sprite)) {
        copy_cel(sprite, sprite->frame, index);
    }
    sprite->frame = index;
    ui_say(ui, "The new tile is at the end, so that the others keep their numbers.");
    return true;
}

bool remove_tile(Sprite *sprite) {
    Document *document = &sprite->document;
    TileUser user = user_of(sprite);
    if (!user.is_sheet) {
        return false;
    }
    if (!cut_as(sprite, &user)) {
        ui_warn(ui_of(document), "%s cuts this picture so. Choose the tile again.", user.name);
        return true;
    }
    user = find_tile_user(document->editor, document->path, sprite->frame);
    if (user.name[0]) {
        ui_warn(ui_of(document), "%s uses this tile. Replace it there first.", user.name);
    } else {
        put_cel(sprite, sprite->frame, NULL);
        ui_say(ui_of(document),
               "Its place stays empty, so that the other tiles keep their numbers.");
    }
    return true;
}

bool tiles_may_move(const Sprite *sprite, int taller_by, pf_error *error) {
    TileUser user = user_of(sprite);
    return !user.is_sheet || user.count == 1 || (taller_by > 0 && cel_count(sprite) == 1) ||
           FAIL(error, PF_ERROR_ARGUMENT,
                "That would scramble %s, which knows tiles by their places. See Frame, Let tiles "
                "move.",
                user.name);
}

void toggle_renumbering(Document *document, int flag) {
    toggle_flag(document, flag);
    if (sprite_of(document)->renumbers) {
        ui_warn(ui_of(document), "Tiles may now change places. Maps will not follow them.");
    }
}
