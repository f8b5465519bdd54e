/* Taking a layer's data out of the text, and writing it back in the encoding that it had. */

#include "base/base64.h"
#include "edit/map/tiled.h"
#include "formats/data/inflate.h"
#include "formats/data/zstd.h"

enum { CHUNK_SIDE = 16 };

static uint64_t hash_of(const Store *store) {
    const Grid *grid = store->grid;
    uint64_t hash =
        pf_hash(grid->cells, grid_bytes(grid), pf_hash(&grid->box, sizeof grid->box, 0));
    return store->whole ? pf_hash(store->whole->cells, grid_bytes(store->whole), hash) : hash;
}

static Encoding encoding_of(const Markup *markup, Node holder) {
    Path name = markup_text(markup, holder, "encoding");
    Encoding encoding = encoding_named(name.text, markup_text(markup, holder, "compression").text);
    /* The engine lets an empty layer name any. */
    if (encoding == AS_UNKNOWN) {
        encoding = pf__same_word(name.text, "base64") ? AS_BASE64 : AS_ELEMENTS;
    }
    return encoding == AS_ELEMENTS && (markup->dialect->is_json || holder == NOWHERE) ? AS_CSV
                                                                                      : encoding;
}

static Range find_data(const Markup *markup, Node layer) {
    Range chunks = markup->dialect->is_json ? markup->dialect->part(markup, layer, "chunks")
                                            : (Range){NOWHERE};
    return chunks.start != NOWHERE ? chunks : markup->dialect->part(markup, layer, "data");
}

/* Old versions of Tiled let a layer have its own place and size. */
pf_rect overhang_of(const TiledLevel *tiled, const Markup *markup, Node layer) {
    pf_rect map = tiled->level.extent->box;
    pf_rect own = {(int)markup_number(markup, layer, "x", 0),
                   (int)markup_number(markup, layer, "y", 0),
                   (int)markup_number(markup, layer, "width", map.width),
                   (int)markup_number(markup, layer, "height", map.height)};
    bool is_inside = tiled->level.is_infinite || area_of(own) == 0 ||
                     same_box(pf_rect_intersection(own, map), own);
    return is_inside ? (pf_rect){0} : own;
}

bool take_cells(TiledLevel *tiled, const Markup *markup, Node layer, const pf_tile *cells,
                Grid *whole, Span file) {
    bool is_json = markup->dialect->is_json;
    Store store = {
        grid_create(&tiled->level.document.grids, tiled->level.extent->box, sizeof *cells, 0)};
    if (!store.grid) {
        return false;
    }
    if (cells) {
        memcpy(store.grid->cells, cells, grid_bytes(store.grid));
    }
    size_t number = tiled->stores.size / sizeof store;
    Range data = find_data(markup, layer);
    store.encoding = encoding_of(markup, is_json ? layer : data.start);
    store.whole = whole;
    store.shown = store.grid->box;
    store.hash = hash_of(&store);
    Buffer mark = {0};
    pf__buffer_printf(
        &mark, is_json ? "\"" CELLS_MARK "\":%zu" : "<" CELLS_MARK " number=\"%zu\"/>", number);
    if (data.start != NOWHERE) {
        /* All that follows is still as it is in the file. */
        store.written = (Span){file.text + file.length - (markup->text->size - data.start),
                               data.end - data.start};
        markup_replace(markup, data, &mark);
    } else if (is_json) {
        markup_set_number(markup, layer, CELLS_MARK, (double)number);
    } else if (!mark.failed) {
        markup_insert(markup, layer, NODE_OBJECT, NOWHERE, (const char *)mark.data, NULL);
    }
    bool ok = !mark.failed;
    pf__buffer_free(&mark);
    pf__buffer_append(&tiled->stores, &store, sizeof store);
    return ok && !tiled->stores.failed && !markup->text->failed;
}

const Store *store_of(const TiledLevel *tiled, const Markup *markup, Node layer) {
    double number =
        markup->dialect->is_json
            ? markup_number(markup, layer, CELLS_MARK, -1)
            : markup_number(markup, markup->dialect->part(markup, layer, CELLS_MARK).start,
                            "number", -1);
    size_t count = tiled->stores.size / sizeof(Store);
    return number >= 0 && number < (double)count
               ? (const Store *)tiled->stores.data + (size_t)number
               : NULL;
}

/* ---- Writing ---- */

typedef struct Writing {
    Buffer out;
    const Store *store;
    bool is_json;
    const char *line_end;
    pf_error *error;
} Writing;

/* What lay past the map's edge stays, unless the map has grown and been painted there. */
static uint32_t gid_at(const Store *store, int x, int y) {
    pf_tile tile = pf_rect_contains(store->grid->box, x, y) ? grid_get(store->grid, x, y) : 0;
    bool is_hidden = !tile && store->whole && pf_rect_contains(store->whole->box, x, y) &&
                     !pf_rect_contains(store->shown, x, y);
    return gid_of(is_hidden ? grid_get(store->whole, x, y) : tile);
}

static pf_rect box_of(const Store *store) {
    pf_rect box = store->grid->box;
    pf_rect more = store->whole ? store->whole->box : box;
    pf_point low = {pf_min(box.x, more.x), pf_min(box.y, more.y)};
    return (pf_rect){low.x, low.y, pf_max(box.x + box.width, more.x + more.width) - low.x,
                     pf_max(box.y + box.height, more.y + more.height) - low.y};
}

static bool write_base64(Writing *writing, pf_rect box) {
    Buffer gids = {0};
    for (int i = 0; i < box.width * box.height; i++) {
        pf__buffer_le32(&gids,
                        gid_at(writing->store, box.x + i % box.width, box.y + i / box.width));
    }
    Encoding encoding = writing->store->encoding;
    pf_bytes bytes = pf__buffer_finish(&gids, writing->error);
    if (bytes.data && encoding != AS_BASE64) {
        pf_bytes packed =
            encoding == AS_ZSTD
                ? pf__zstd(bytes.data, bytes.size, writing->error)
                : pf__deflate_quickly(bytes.data, bytes.size, encoding == AS_GZIP, writing->error);
        pf_bytes_free(&bytes);
        bytes = packed;
    }
    pf__buffer_printf(&writing->out, writing->is_json ? "\"" : "%s   ", writing->line_end);
    pf__base64_encode(&writing->out, bytes.data, bytes.size);
    pf__buffer_printf(&writing->out, writing->is_json ? "\"" : "%s  ", writing->line_end);
    bool ok = bytes.data != NULL;
    pf_bytes_free(&bytes);
    return ok;
}

/* By hand, since printf would take seconds over a large map. */
static void put_number(Buffer *out, uint32_t number, const char *after) {
    char digits[16];
    char *start = digits + sizeof digits;
    do {
        *--start = (char)('0' + number % 10);
    } while ((number /= 10) > 0);
    pf__buffer_append(out, start, (size_t)(digits + sizeof digits - start));
    pf__buffer_append(out, after, strlen(after));
}

static void write_row(Writing *writing, pf_rect box, int y) {
    Buffer *out = &writing->out;
    for (int x = box.x; x < box.x + box.width; x++) {
        uint32_t gid = gid_at(writing->store, x, y);
        bool is_last = x == box.x + box.width - 1 && y == box.y + box.height - 1;
        if (writing->store->encoding == AS_ELEMENTS) {
            pf__buffer_printf(out, gid ? "%s   <tile gid=\"%u\"/>" : "%s   <tile/>",
                              writing->line_end, gid);
        } else {
            pf__buffer_append(out, writing->line_end, x == box.x ? strlen(writing->line_end) : 0);
            put_number(out, gid, is_last ? "" : ",");
        }
    }
}

static bool write_box(Writing *writing, pf_rect box) {
    if (writing->store->encoding >= AS_BASE64) {
        return write_base64(writing, box);
    }
    pf__buffer_printf(&writing->out, "%s", writing->is_json ? "[" : "");
    for (int y = box.y; y < box.y + box.height; y++) {
        write_row(writing, box, y);
    }
    pf__buffer_printf(&writing->out, "%s", writing->is_json ? "]" : writing->line_end);
    return true;
}

static bool write_chunks(Writing *writing) {
    const Grid *grid = writing->store->grid;
    int across = (grid->box.width + CHUNK_SIDE - 1) / CHUNK_SIDE;
    int down = (grid->box.height + CHUNK_SIDE - 1) / CHUNK_SIDE;
    bool ok = true;
    for (int i = 0, written = 0; ok && i < across * down; i++) {
        pf_rect box = {grid->box.x + i % across * CHUNK_SIDE, grid->box.y + i / across * CHUNK_SIDE,
                       CHUNK_SIDE, CHUNK_SIDE};
        uint32_t any = 0;
        for (int cell = 0; cell < CHUNK_SIDE * CHUNK_SIDE && !any; cell++) {
            any = gid_at(writing->store, box.x + cell % CHUNK_SIDE, box.y + cell / CHUNK_SIDE);
        }
        if (any) {
            pf__buffer_printf(&writing->out, "%s%s   ", writing->is_json && written++ ? "," : "",
                              writing->line_end);
            pf__buffer_printf(&writing->out,
                              writing->is_json
                                  ? "{\"x\":%d, \"y\":%d, \"width\":%d, \"height\":%d, \"data\":"
                                  : "<chunk x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\">",
                              box.x, box.y, box.width, box.height);
            ok = write_box(writing, box);
            pf__buffer_printf(&writing->out, "%s", writing->is_json ? "}" : "</chunk>");
        }
    }
    pf__buffer_printf(&writing->out, "%s  ", writing->line_end);
    return ok;
}

static bool write_data(Writing *writing, bool is_infinite) {
    Buffer *out = &writing->out;
    Encoding encoding = writing->store->encoding;
    if (writing->is_json) {
        pf__buffer_printf(out, "%s", is_infinite ? "\"chunks\":[" : "\"data\":");
    } else if (encoding == AS_ELEMENTS) {
        pf__buffer_printf(out, "<data>");
    } else {
        pf__buffer_printf(out,
                          encoding > AS_BASE64 ? "<data encoding=\"%s\" compression=\"%s\">"
                                               : "<data encoding=\"%s\">",
                          encoding == AS_CSV ? "csv" : "base64", compression_name(encoding));
    }
    bool ok = is_infinite ? write_chunks(writing) : write_box(writing, box_of(writing->store));
    pf__buffer_printf(out, "%s", !writing->is_json ? "</data>" : is_infinite ? "]" : "");
    return ok;
}

static void state_box(const Markup *markup, Node layer, pf_rect box, bool is_infinite) {
    if (!is_infinite || markup->dialect->is_json) {
        markup_set_number(markup, layer, "width", box.width);
        markup_set_number(markup, layer, "height", box.height);
    }
    markup_restate(markup, layer, is_infinite ? "startx" : "x", box.x);
    markup_restate(markup, layer, is_infinite ? "starty" : "y", box.y);
}

static bool is_as_written(const Store *store) {
    return store->written.length > 0 && store->hash == hash_of(store);
}

bool put_cells_back(const TiledLevel *tiled, const Markup *markup, Node layer, pf_error *error) {
    const Store *store = store_of(tiled, markup, layer);
    if (!store) {
        return true;
    }
    Writing writing = {{0}, store, markup->dialect->is_json, markup_line_end(markup), error};
    bool ok = true;
    if (is_as_written(store)) {
        pf__buffer_append(&writing.out, store->written.text, store->written.length);
    } else {
        state_box(markup, layer, box_of(store), tiled->level.is_infinite);
        ok = write_data(&writing, tiled->level.is_infinite);
    }
    markup_replace(markup, markup->dialect->part(markup, layer, CELLS_MARK), &writing.out);
    return ok;
}
