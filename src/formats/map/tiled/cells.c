/* A tile layer's data: XML, CSV or base64, compressed or not, whole or in chunks. */
#include <stdlib.h>

#include "base/base64.h"
#include "base/error.h"
#include "formats/data/inflate.h"
#include "formats/data/zstd.h"
#include "formats/map/tiled/tiled.h"
#include "gfx/view.h"

enum { GID_BYTES = 4, BATCH = 512 };

/* A box of cells in a file, and where they go. */
typedef struct Chunk {
    Tiled *tiled;
    Draft *draft;
    const Element *element;
    pf_rect box;
    pf_tile *cells;
    int64_t count; /* read so far */
    int column, row;
} Chunk;

pf_tile pf__tiled_tile(const Draft *draft, uint32_t gid, int end) {
    int number = gid_number(gid);
    if (number == 0) {
        return 0;
    }
    if (number >= end || !draft->map->tiles[number].class_name) {
        return -1;
    }
    bool is_turned = gid >> 28 & 1 && is_hexagonal(&draft->map->layout);
    return pf_flipped_tile(number, gid_flip(gid)) | (is_turned ? PF_TILE_TURN_120 : 0);
}

/* Some of a row. Cells outside the map are checked, and dropped. */
static void put_in_row(const Chunk *chunk, const uint32_t *gids, int count) {
    const Map *map = chunk->draft->map;
    const pf_rect all = map->info.cells;
    const Tile *tiles = map->tiles;
    const uint32_t end = (uint32_t)map->own_tile_count;
    const int column = chunk->box.x + chunk->column;
    const int row = chunk->box.y + chunk->row;
    const int64_t x = (int64_t)column - all.x;
    const int64_t y = (int64_t)row - all.y;
    const uint64_t width = y >= 0 && y < all.height ? (uint64_t)all.width : 0;
    pf_tile *cells = chunk->cells + (width > 0 ? y * all.width : 0);
    for (int i = 0; i < count; i++) {
        const uint32_t gid = gids[i];
        if (gid == 0) {
            continue;
        }
        const pf_tile tile = gid < end && tiles[gid].class_name
                                 ? (pf_tile)gid
                                 : pf__tiled_tile(chunk->draft, gid, (int)end);
        if (tile < 0) {
            pf__tiled_blame_tileset(chunk->tiled, chunk->draft, gid);
            pf__tiled_fail(chunk->tiled, chunk->element, PF_ERROR_DAMAGED,
                           "tile %d at column %d, row %d is out of range: no tileset has it",
                           gid_number(gid), column + i, row);
            return;
        }
        if (tile != 0 && (uint64_t)(x + i) < width) {
            cells[x + i] = tile;
        }
    }
}

static void put(Chunk *chunk, const uint32_t *gids, int count) {
    chunk->count += count;
    while (count > 0 && chunk->row < chunk->box.height && chunk->box.width > 0 &&
           !chunk->tiled->failed) {
        const int part = pf_min(count, chunk->box.width - chunk->column);
        put_in_row(chunk, gids, part);
        gids += part;
        count -= part;
        chunk->column += part;
        if (chunk->column == chunk->box.width) {
            chunk->column = 0;
            chunk->row++;
        }
    }
}

static void put_text(Chunk *chunk, Span word) {
    int64_t gid = 0;
    if (!pf__span_int(word, INT64_MIN, INT64_MAX, &gid) || !is_gid(gid)) {
        pf__tiled_fail(chunk->tiled, chunk->element, PF_ERROR_DAMAGED,
                       "\"%.*s\" at column %d, row %d is not a tile's number", SPAN_ARGS(word),
                       chunk->box.x + chunk->column, chunk->box.y + chunk->row);
    }
    put(chunk, &(uint32_t){(uint32_t)gid}, 1);
}

static bool parts_cells(char c) { return c == ',' || c == ' ' || (c >= '\t' && c <= '\r'); }

/* Reads up to a BATCH of plain numbers, since a map has millions. Returns how many. */
static int scan_gids(const char **text, uint32_t *gids) {
    const char *at = *text;
    int count = 0;
    while (count < BATCH) {
        uint64_t gid = (uint8_t)*at - (unsigned)'0';
        if (gid > 9) {
            if (!parts_cells(*at)) {
                break;
            }
            at++;
            continue;
        }
        const char *end = at + 1;
        UNROLL_FULLY
        for (int i = 0; i < 9; i++, end++) {
            const unsigned digit = (uint8_t)*end - (unsigned)'0';
            if (digit > 9) {
                break;
            }
            gid = gid * 10 + digit;
        }
        if ((*end != ',' && !parts_cells(*end)) || gid > UINT32_MAX) {
            break;
        }
        gids[count++] = (uint32_t)gid;
        at = end + 1;
    }
    *text = at;
    return count;
}

static void read_csv(Chunk *chunk) {
    for (const char *at = chunk->element->text; *at && !chunk->tiled->failed;) {
        uint32_t gids[BATCH];
        const int count = scan_gids(&at, gids);
        put(chunk, gids, count);
        const char *word = at;
        while (count < BATCH && *at && !parts_cells(*at)) {
            at++;
        }
        if (at > word && !chunk->tiled->failed) {
            put_text(chunk, (Span){word, (size_t)(at - word)});
        }
    }
}

pf_bytes pf__tiled_base64(Tiled *tiled, const Element *element) {
    Span rest = span_of(element->text);
    pf_bytes bytes = pf__base64_decode(&rest);
    tiled->arena.failed |= !bytes.data;
    if (bytes.data && rest.length > 0) {
        pf__tiled_fail(tiled, element, PF_ERROR_DAMAGED, "its base64 has a '%c' in it",
                       *rest.text > 0 ? *rest.text : '?');
        pf_bytes_free(&bytes);
    }
    return bytes;
}

/* Capacity for one byte more shows data that is too long. */
static void unpack(Chunk *chunk, Encoding encoding, size_t wanted, pf_bytes *bytes) {
    pf_bytes out = {malloc(wanted + 1), 0};
    Reader packed = {.data = bytes->data, .size = bytes->size};
    pf_error cause;
    bool ok = out.data ? (encoding == AS_ZSTD ? pf__unzstd_up_to : pf__inflate_up_to)(
                             packed, out.data, wanted + 1, &out.size, &cause)
                       : FAIL_MEMORY(&cause);
    if (!ok) {
        pf__tiled_pass_on(chunk->tiled, chunk->element, "", &cause);
    }
    pf_bytes_free(bytes);
    *bytes = out;
}

static void read_base64(Chunk *chunk, Encoding encoding) {
    size_t wanted = (size_t)chunk->box.width * (size_t)chunk->box.height * GID_BYTES;
    pf_bytes bytes = pf__tiled_base64(chunk->tiled, chunk->element);
    if (bytes.data && encoding != AS_BASE64) {
        unpack(chunk, encoding, wanted, &bytes);
    }
    if (pf__tiled_ok(chunk->tiled) && bytes.size != wanted) {
        pf__tiled_fail(chunk->tiled, chunk->element, PF_ERROR_DAMAGED,
                       "its data has %s%zu bytes, but %dx%d tiles take %zu",
                       bytes.size > wanted ? "more than " : "",
                       bytes.size > wanted ? wanted : bytes.size, chunk->box.width,
                       chunk->box.height, wanted);
    }
    for (Reader gids = {.data = bytes.data, .size = bytes.size};
         !chunk->tiled->failed && chunk->count * GID_BYTES < (int64_t)wanted;) {
        uint32_t batch[BATCH];
        const int count = (int)min64((int64_t)wanted / GID_BYTES - chunk->count, BATCH);
        for (int i = 0; i < count; i++) {
            batch[i] = read_le32(&gids);
        }
        put(chunk, batch, count);
    }
    pf_bytes_free(&bytes);
}

static void read_chunk(Chunk chunk, const Element *data) {
    const char *name = pf__tiled_text(data, "encoding", "");
    const char *compression = pf__tiled_text(data, "compression", "");
    Encoding encoding = encoding_named(name, compression);
    if (encoding >= AS_BASE64) {
        read_base64(&chunk, encoding);
    } else if (encoding == AS_CSV) {
        read_csv(&chunk);
    } else if (encoding == AS_UNKNOWN && pf__same_word(name, "base64")) {
        pf__tiled_fail(chunk.tiled, chunk.element, PF_ERROR_UNSUPPORTED,
                       "compression \"%.40s\" is not gzip, zlib or zstd", compression);
    } else if (encoding == AS_UNKNOWN) {
        pf__tiled_fail(chunk.tiled, data, PF_ERROR_UNSUPPORTED,
                       "encoding \"%.40s\" is not csv or base64", name);
    } else {
        for (const Element *tile = pf__child(chunk.element, "tile"); tile;
             tile = pf__next_like(tile)) {
            put_text(&chunk, span_of(pf__tiled_text(tile, "gid", "0")));
        }
        /* In this form alone, Tiled lets the last cells be left out. */
        if (pf__span_trim(span_of(chunk.element->text)).length == 0) {
            chunk.count = max64(chunk.count, (int64_t)chunk.box.width * chunk.box.height);
        }
    }
    if (chunk.count != (int64_t)chunk.box.width * chunk.box.height) {
        pf__tiled_fail(chunk.tiled, chunk.element, PF_ERROR_DAMAGED,
                       "its data has %lld tiles, but %dx%d needs %d", (long long)chunk.count,
                       chunk.box.width, chunk.box.height, chunk.box.width * chunk.box.height);
    }
}

pf_rect pf__tiled_cell_box(Tiled *tiled, const Element *element, pf_size fallback) {
    enum { FAR = 1 << 30 };
    return (pf_rect){pf__tiled_int(tiled, element, "x", -FAR, FAR, 0),
                     pf__tiled_int(tiled, element, "y", -FAR, FAR, 0),
                     pf__tiled_int(tiled, element, "width", 0, PF_MAX_MAP_SIDE, fallback.width),
                     pf__tiled_int(tiled, element, "height", 0, PF_MAX_MAP_SIDE, fallback.height)};
}

void pf__tiled_read_cells(Tiled *tiled, Draft *draft, const Element *element, pf_tile *cells) {
    const Element *data = pf__child(element, "data");
    const Element *part = pf__child(data, "chunk");
    Chunk chunk = {tiled, draft, data};
    chunk.cells = cells;
    bool is_blank = !data || (!data->first && pf__span_trim(span_of(data->text)).length == 0);
    if (!part && !is_blank) {
        pf_rect all = draft->map->info.cells;
        chunk.box = pf__tiled_cell_box(tiled, element, (pf_size){all.width, all.height});
        read_chunk(chunk, data);
    }
    for (; part && !tiled->failed; part = pf__next_like(part)) {
        chunk.element = part;
        chunk.box = pf__tiled_cell_box(tiled, part, (pf_size){0});
        read_chunk(chunk, data);
    }
}
