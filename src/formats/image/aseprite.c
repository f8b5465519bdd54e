/* Reads an Aseprite file's chunks. Each frame is drawn as soon as it has been read. */
#include "formats/image/aseprite.h"

#include <stdlib.h>

#include <pageflip/numbers.h>

#include "base/array.h"
#include "formats/data/inflate.h"
#include "formats/image/flic_chunks.h"

enum { MAGIC = 0xA5E0 };
enum { HAS_LAYER_OPACITY = 1, ISOLATES_GROUPS = 2 };
enum { MAX_LAYERS = 4096, DEEPEST_GROUP = 32 }; /* tilesets count as layers do */

typedef struct Parser {
    Decoding *job;
    AseSprite sprite;
    uint32_t flags;
    int frame_count, milliseconds;
    bool has_new_palette;
    int layer_capacity;
    int open_groups[DEEPEST_GROUP + 1]; /* the layer at each level above the next one */
    int open_group_count;
    AseTileset *tilesets;
    int tileset_count, tileset_capacity;
    AseCel *cels; /* of visible layers, frame after frame */
    int cel_count, cel_capacity;
    int *first_cels;     /* for each frame */
    pf_picture *scratch; /* owns all that was unpacked */
    uint64_t unpacked_size;
    Buffer animations, slices;
} Parser;

bool pf__aseprite_recognize(Reader file) { return flic_magic(file) == MAGIC; }

static int frame_number(const Parser *parser) { return parser->job->picture->frame_count; }

static bool fail_damaged(const Parser *parser, const char *what) {
    return FAIL_DAMAGED(parser->job, "has %s in frame %d", what, frame_number(parser));
}

static bool read_header(Parser *parser) {
    static const char *const kinds[] = {
        [ASE_INDEXED] = "indexed", [ASE_GRAY] = "grey", [ASE_RGBA] = "RGBA"};
    Decoding *job = parser->job;
    AseSprite *sprite = &parser->sprite;
    Reader header = read_part(&job->file, FLIC_HEADER);
    if (job->file.overrun) {
        return FAIL_HEADER(job);
    }
    reader_skip(&header, 6);
    parser->frame_count = read_le16(&header);
    sprite->width = read_le16(&header);
    sprite->height = read_le16(&header);
    int bits = read_le16(&header);
    parser->flags = read_le32(&header);
    parser->milliseconds = read_le16(&header);
    reader_skip(&header, 8);
    sprite->key = read_u8(&header);
    reader_skip(&header, 3);
    int color_count = read_le16(&header);
    job->picture->color_count = color_count ? pf_min(color_count, 256) : 256;
    if (bits != 8 && bits != 16 && bits != 32) {
        return FAIL_DAMAGED(job, "has %d bits a pixel; Aseprite has 8, 16 or 32", bits);
    }
    sprite->depth = (AseDepth)(bits / 8);
    memset(&sprite->alphas, 255, sizeof sprite->alphas);
    sprite->work_left = (64 << 20) + (int64_t)job->file.size * 65536;
    pf__picture_describe(job->picture, "%s", kinds[sprite->depth]);
    return pf__decoding_check_canvas(job, sprite->width, sprite->height, parser->frame_count);
}

/* ---- Palettes ---- */

static void read_palette(Parser *parser, Reader *chunk) {
    enum { HAS_NAME = 1 };
    uint32_t size = read_le32(chunk);
    uint32_t first = read_le32(chunk);
    uint32_t last = read_le32(chunk);
    reader_skip(chunk, 8);
    for (uint32_t i = first; i <= last && i < 256; i++) {
        uint16_t flags = read_le16(chunk);
        pf__read_colors(chunk, &parser->sprite.palette, (int)i, 1, false);
        parser->sprite.alphas.of[i] = read_u8(chunk);
        reader_skip(chunk, flags & HAS_NAME ? read_le16(chunk) : 0);
    }
    pf_picture *picture = parser->job->picture;
    picture->color_count =
        pf_max(parser->has_new_palette ? picture->color_count : 0, size < 256 ? (int)size : 256);
    parser->has_new_palette = true;
}

/* ---- Layers, tilesets and cels ---- */

static bool read_layer(Parser *parser, Reader *chunk) {
    enum { VISIBLE = 1, BACKGROUND = 8, REFERENCE = 64 };
    enum { GROUP = 1, TILEMAP = 2 };
    AseSprite *sprite = &parser->sprite;
    int flags = read_le16(chunk);
    int kind = read_le16(chunk);
    int level = pf_min(read_le16(chunk), parser->open_group_count);
    reader_skip(chunk, 4);
    int blend = read_le16(chunk);
    uint8_t opacity = read_u8(chunk);
    reader_skip(chunk, 3);
    reader_skip(chunk, read_le16(chunk));
    if (sprite->layer_count == MAX_LAYERS || (kind == GROUP && level == DEEPEST_GROUP)) {
        return FAIL(parser->job->error, PF_ERROR_LIMIT,
                    "is past the limit of %d layers, in groups %d deep", MAX_LAYERS, DEEPEST_GROUP);
    }
    AseLayer layer = {.visible = (flags & (VISIBLE | REFERENCE)) == VISIBLE,
                      .background = flags & BACKGROUND,
                      .isolated = kind == GROUP && parser->flags & ISOLATES_GROUPS,
                      .group = ASE_NO_GROUP,
                      .opacity = 255,
                      .tileset_id = kind == TILEMAP ? read_le32(chunk) : 0};
    if (!layer.background) {
        bool by_color = blend >= ASE_HUE && blend <= ASE_LUMINOSITY;
        layer.blend = by_color && sprite->depth == ASE_GRAY ? ASE_NORMAL : (AseBlend)blend;
        layer.opacity = parser->flags & HAS_LAYER_OPACITY ? opacity : 255;
    }
    if (level > 0) {
        int parent = parser->open_groups[level - 1];
        layer.visible &= sprite->layers[parent].visible;
        layer.group = sprite->layers[parent].isolated ? parent : ASE_NO_GROUP;
    }
    parser->open_groups[level] = sprite->layer_count;
    parser->open_group_count = level + (kind == GROUP);
    return array_append(&sprite->layers, &sprite->layer_count, &parser->layer_capacity, &layer,
                        sizeof layer, parser->job->error);
}

/* Unpacks the rest of a chunk, which must give `size` bytes. */
static const uint8_t *unpack(Parser *parser, Reader *chunk, uint64_t size) {
    Reader packed = read_part(chunk, reader_left(chunk));
    pf_error *error = parser->job->error;
    if (size > PF_MAX_ASSET_BYTES - parser->unpacked_size) {
        FAIL(error, PF_ERROR_LIMIT, "unpacks to more than the limit of %d MiB",
             PF_MAX_ASSET_BYTES >> 20);
        return NULL;
    }
    if (size / DEFLATE_BEST_RATIO > packed.size) {
        fail_damaged(parser, "too few bytes for a cel or tileset");
        return NULL;
    }
    parser->unpacked_size += size;
    uint8_t *data = pf__picture_allocate(parser->scratch, (size_t)size, 1, error);
    return data && pf__inflate(packed, data, (size_t)size, error) ? data : NULL;
}

static bool read_tileset(Parser *parser, Reader *chunk) {
    enum { LINKS_TO_FILE = 1, HOLDS_TILES = 2, ZERO_IS_EMPTY = 4 };
    AseTileset set = {.id = read_le32(chunk)};
    uint32_t flags = read_le32(chunk);
    set.zero_is_empty = flags & ZERO_IS_EMPTY;
    set.count = read_le32(chunk);
    set.width = read_le16(chunk);
    set.height = read_le16(chunk);
    reader_skip(chunk, 16);
    reader_skip(chunk, read_le16(chunk));
    reader_skip(chunk, flags & LINKS_TO_FILE ? 8 : 0);
    if (parser->tileset_count == MAX_LAYERS) {
        return FAIL(parser->job->error, PF_ERROR_LIMIT, "has more tilesets than the limit of %d",
                    MAX_LAYERS);
    }
    if (!pf__picture_check_size(set.width, set.height, 1, NULL)) {
        return fail_damaged(parser, "tiles of an impossible size");
    }
    if (flags & HOLDS_TILES) {
        reader_skip(chunk, 4);
        uint64_t pixels = (uint64_t)set.width * (uint64_t)set.height * set.count;
        set.pixels = unpack(parser, chunk, pixels * parser->sprite.depth);
        if (!set.pixels) {
            return false;
        }
    }
    return array_append(&parser->tilesets, &parser->tileset_count, &parser->tileset_capacity, &set,
                        sizeof set, parser->job->error);
}

static bool read_tilemap(Parser *parser, Reader *chunk, AseCel *cel) {
    AseImage *map = &cel->image;
    map->tile_bytes = read_le16(chunk) / 8;
    map->number_mask = read_le32(chunk);
    map->x_flip_mask = read_le32(chunk);
    map->y_flip_mask = read_le32(chunk);
    map->diagonal_mask = read_le32(chunk);
    reader_skip(chunk, 10);
    for (int i = 0; i < parser->tileset_count; i++) {
        if (parser->tilesets[i].id == parser->sprite.layers[cel->layer].tileset_id) {
            map->tileset = parser->tilesets[i];
        }
    }
    if (map->tile_bytes < 1 || map->tile_bytes > 4 || map->tileset.width == 0) {
        return fail_damaged(parser, "a damaged tilemap");
    }
    if (!map->tileset.pixels) {
        return FAIL(parser->job->error, PF_ERROR_UNSUPPORTED,
                    "takes its tiles from another file, which is not read");
    }
    uint64_t cells = (uint64_t)map->width * (uint64_t)map->height;
    map->data = unpack(parser, chunk, cells * (uint64_t)map->tile_bytes);
    return map->data != NULL;
}

static bool follow_link(Parser *parser, int frame, AseCel *cel) {
    if (frame >= frame_number(parser)) {
        return fail_damaged(parser, "a link to a later cel");
    }
    /* Where the other frame has no cel, nor has this one. */
    for (int i = parser->first_cels[frame]; i < parser->first_cels[frame + 1]; i++) {
        if (parser->cels[i].layer == cel->layer) {
            cel->image = parser->cels[i].image;
        }
    }
    return true;
}

static bool read_cel_image(Parser *parser, Reader *chunk, int kind, AseCel *cel) {
    enum { PLAIN, LINKED, PACKED, TILEMAP };
    if (kind == LINKED) {
        return follow_link(parser, read_le16(chunk), cel);
    }
    AseImage *image = &cel->image;
    image->width = read_le16(chunk);
    image->height = read_le16(chunk);
    uint64_t size = (uint64_t)image->width * (uint64_t)image->height * parser->sprite.depth;
    if (size == 0) {
        return true;
    }
    switch (kind) {
    case PLAIN:
        image->data = size <= reader_left(chunk) ? read_bytes(chunk, (size_t)size) : NULL;
        return image->data || fail_damaged(parser, "too few bytes for a cel");
    case PACKED:
        image->data = unpack(parser, chunk, size);
        return image->data != NULL;
    case TILEMAP:
        return read_tilemap(parser, chunk, cel);
    default:
        return FAIL(parser->job->error, PF_ERROR_UNSUPPORTED, "has a cel of the unknown type %d",
                    kind);
    }
}

static bool read_cel(Parser *parser, Reader *chunk) {
    AseCel cel = {.layer = read_le16(chunk)};
    cel.x = (int16_t)read_le16(chunk);
    cel.y = (int16_t)read_le16(chunk);
    cel.opacity = read_u8(chunk);
    int kind = read_le16(chunk);
    cel.z = (int16_t)read_le16(chunk);
    reader_skip(chunk, 5);
    int layer_count = parser->sprite.layer_count;
    if (cel.layer >= layer_count ||
        parser->cel_count - parser->first_cels[frame_number(parser)] >= layer_count) {
        return fail_damaged(parser, "a cel with no layer");
    }
    if (!parser->sprite.layers[cel.layer].visible) {
        return true;
    }
    return read_cel_image(parser, chunk, kind, &cel) &&
           array_append(&parser->cels, &parser->cel_count, &parser->cel_capacity, &cel, sizeof cel,
                        parser->job->error);
}

/* ---- Tags and slices ---- */

static const char *read_name(Parser *parser, Reader *chunk) {
    Reader text = read_part(chunk, read_le16(chunk));
    return pf__picture_copy(parser->job->picture, text.data, text.size, parser->job->error);
}

static bool read_tags(Parser *parser, Reader *chunk) {
    int count = read_le16(chunk);
    reader_skip(chunk, 8);
    for (int i = 0; i < count && !chunk->overrun; i++) {
        pf_animation animation = {.first = read_le16(chunk)};
        animation.count = pf_min(read_le16(chunk) + 1, parser->frame_count) - animation.first;
        uint8_t direction = read_u8(chunk);
        animation.direction =
            direction <= PF_PING_PONG_REVERSE ? (pf_animation_direction)direction : PF_FORWARD;
        animation.repeats = read_le16(chunk);
        reader_skip(chunk, 10);
        animation.name = read_name(parser, chunk);
        if (!animation.name) {
            return false;
        }
        if (animation.count > 0) {
            pf__buffer_append(&parser->animations, &animation, sizeof animation);
        }
    }
    return true;
}

static bool read_slice(Parser *parser, Reader *chunk) {
    enum { HAS_CENTER = 1, HAS_PIVOT = 2 };
    uint32_t key_count = read_le32(chunk);
    uint32_t flags = read_le32(chunk);
    reader_skip(chunk, 4);
    const char *name = read_name(parser, chunk);
    for (uint32_t i = 0; name && i < key_count && !chunk->overrun; i++) {
        uint32_t frame = read_le32(chunk);
        pf_slice slice = {.name = name, .frame = (int)frame};
        slice.box.x = (int32_t)read_le32(chunk);
        slice.box.y = (int32_t)read_le32(chunk);
        slice.box.width = (int32_t)read_le32(chunk);
        slice.box.height = (int32_t)read_le32(chunk);
        reader_skip(chunk, flags & HAS_CENTER ? 16 : 0);
        if (flags & HAS_PIVOT) {
            slice.pivot.x = (int32_t)read_le32(chunk);
            slice.pivot.y = (int32_t)read_le32(chunk);
        }
        if (frame < (uint32_t)parser->frame_count) {
            pf__buffer_append(&parser->slices, &slice, sizeof slice);
        }
    }
    return name != NULL;
}

static bool keep_tags_and_slices(Parser *parser) {
    pf_picture *picture = parser->job->picture;
    pf_error *error = parser->job->error;
    Buffer animations = parser->animations;
    Buffer slices = parser->slices;
    picture->animations = pf__picture_copy(picture, animations.data, animations.size, error);
    picture->animation_count = (int)(animations.size / sizeof(pf_animation));
    picture->slices = pf__picture_copy(picture, slices.data, slices.size, error);
    picture->slice_count = (int)(slices.size / sizeof(pf_slice));
    return (picture->animations && picture->slices && !animations.failed && !slices.failed) ||
           FAIL_MEMORY(error);
}

/* ---- Frames ---- */

static bool read_chunk(Parser *parser, int kind, Reader *chunk) {
    enum {
        OLD_PALETTE = 0x0004,
        OLD_6_BIT_PALETTE = 0x0011,
        LAYER = 0x2004,
        CEL = 0x2005,
        TAGS = 0x2018,
        PALETTE = 0x2019,
        SLICE = 0x2022,
        TILESET = 0x2023
    };
    switch (kind) {
    case OLD_PALETTE:
    case OLD_6_BIT_PALETTE:
        if (!parser->has_new_palette) {
            read_flic_colors(chunk, &parser->sprite.palette, kind == OLD_6_BIT_PALETTE);
        }
        return true;
    case PALETTE:
        read_palette(parser, chunk);
        return true;
    case LAYER:
        return read_layer(parser, chunk);
    case CEL:
        return read_cel(parser, chunk);
    case TAGS:
        return read_tags(parser, chunk);
    case SLICE:
        return read_slice(parser, chunk);
    case TILESET:
        return read_tileset(parser, chunk);
    default: /* such as user data and colour profiles */
        return true;
    }
}

static bool read_frame(Parser *parser, Reader frame) {
    int number = frame_number(parser);
    uint32_t short_count = read_le16(&frame);
    int milliseconds = read_le16(&frame);
    reader_skip(&frame, 2);
    uint32_t count = read_le32(&frame);
    for (count = count ? count : short_count; count > 0; count--) {
        FlicChunk chunk;
        bool whole = read_flic_chunk(&frame, &chunk) && chunk.missing == 0;
        if (whole && !read_chunk(parser, chunk.kind, &chunk.body)) {
            return false;
        }
        if (!whole || chunk.body.overrun) {
            return fail_damaged(parser, "a chunk that is cut short");
        }
    }
    int first = parser->first_cels[number];
    parser->first_cels[number + 1] = parser->cel_count;
    if (!pf__aseprite_draw(parser->job, &parser->sprite, parser->cels ? parser->cels + first : NULL,
                           parser->cel_count - first)) {
        return false;
    }
    parser->job->picture->frames[number].duration_ms =
        milliseconds ? milliseconds : parser->milliseconds;
    return true;
}

static bool read_frames(Parser *parser) {
    Decoding *job = parser->job;
    /* All frames are found before any takes memory. */
    Reader ahead = job->file;
    FlicChunk frame;
    for (int i = 0; i < parser->frame_count; i++) {
        bool found = read_flic_chunk(&ahead, &frame);
        if (ahead.overrun) {
            return FAIL_DAMAGED(job, "ends after %d of %d frames", i, parser->frame_count);
        }
        if (!found || frame.kind != FLIC_FRAME) {
            return FAIL_DAMAGED(job, "is damaged at the start of frame %d", i);
        }
    }
    parser->first_cels = pf__picture_allocate(parser->scratch, (size_t)parser->frame_count + 1,
                                              sizeof(int), job->error);
    bool done = parser->first_cels != NULL;
    for (int i = 0; done && i < parser->frame_count; i++) {
        read_flic_chunk(&job->file, &frame);
        done = read_frame(parser, frame.body);
    }
    return done;
}

bool pf__aseprite_decode(Decoding *job) {
    Parser parser = {.job = job, .scratch = pf__picture_create(PF_PICTURE_UNKNOWN, job->error)};
    bool done = parser.scratch && read_header(&parser) && read_frames(&parser) &&
                keep_tags_and_slices(&parser);
    pf_picture_destroy(parser.scratch);
    pf__buffer_free(&parser.animations);
    pf__buffer_free(&parser.slices);
    free(parser.sprite.layers);
    free(parser.tilesets);
    free(parser.cels);
    return done;
}
