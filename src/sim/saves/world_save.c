#include "sim/saves/world_save.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/reader.h"

#define MAGIC "PFWD"
enum { WORLD_VERSION = 1 };

/* ---- Shapes ---- */

static int by_offset(const void *a, const void *b) {
    size_t first = ((const PlacedPart *)a)->offset;
    size_t second = ((const PlacedPart *)b)->offset;
    return (first > second) - (first < second);
}

static bool add_part(WorldShape *shape, const pf_part *part, const SavedType *type,
                     pf_error *error) {
    while (type->name && strcmp(type->name, part->type) != 0) {
        type++;
    }
    if (!type->name) {
        return FAIL(error, PF_ERROR_ARGUMENT,
                    "%s is not one of the library's types that can change; leave it out",
                    part->type);
    }
    if (part->size == 0 || part->size % type->size != 0) {
        return FAIL(error, PF_ERROR_ARGUMENT, "the member at byte %zu is not a %s", part->offset,
                    part->type);
    }
    for (size_t i = 0; i < part->repeats; i++) {
        PlacedPart *parts =
            pf__grow(shape->parts, &shape->part_capacity, shape->part_count + 1, sizeof *parts);
        if (!parts) {
            return FAIL_MEMORY(error);
        }
        shape->parts = parts;
        parts[shape->part_count++] =
            (PlacedPart){type, part->offset + i * part->stride, part->size};
    }
    return true;
}

bool pf__world_shape(WorldShape *shape, const pf_save_layout *layout, const SavedType *types,
                     pf_error *error) {
    *shape = (WorldShape){.version = layout->version, .size = layout->size};
    for (const pf_part *part = layout->parts; part && part->type; part++) {
        if (!add_part(shape, part, types, error)) {
            return false;
        }
    }
    if (!shape->parts) {
        return true;
    }
    qsort(shape->parts, (size_t)shape->part_count, sizeof *shape->parts, by_offset);
    for (int i = 0; i < shape->part_count; i++) {
        const PlacedPart *part = &shape->parts[i];
        size_t limit = i + 1 < shape->part_count ? part[1].offset : shape->size;
        if (part->offset + part->size > limit) {
            return FAIL(error, PF_ERROR_ARGUMENT,
                        "the %s at byte %zu overlaps another part or lies outside the world",
                        part->type->name, part->offset);
        }
    }
    return true;
}

void pf__world_shape_free(WorldShape *shape) {
    free(shape->parts);
    *shape = (WorldShape){0};
}

bool pf__world_is_busy(const WorldShape *shape, const void *world) {
    for (int i = 0; i < shape->part_count; i++) {
        const PlacedPart *part = &shape->parts[i];
        for (size_t at = 0; part->type->is_busy && at < part->size; at += part->type->size) {
            if (part->type->is_busy((const char *)world + part->offset + at)) {
                return true;
            }
        }
    }
    return false;
}

/* ---- Writing ---- */

static void write_block(Buffer *data, const void *bytes, size_t size) {
    pf__buffer_le32(data, (uint32_t)size);
    pf__buffer_append(data, bytes, size);
}

void pf__world_encode(Buffer *data, const WorldShape *shape, const void *world, const char *label) {
    const char *bytes = world;
    pf__buffer_append(data, MAGIC, 4);
    pf__buffer_le32(data, WORLD_VERSION);
    pf__buffer_le32(data, (uint32_t)shape->version);
    write_block(data, label, strlen(label));
    size_t at = 0;
    for (int i = 0; i < shape->part_count; i++) {
        const PlacedPart *part = &shape->parts[i];
        write_block(data, bytes + at, part->offset - at);
        write_block(data, part->type->name, strlen(part->type->name));
        pf__buffer_le32(data, part->type->version);
        write_block(data, bytes + part->offset, part->size);
        at = part->offset + part->size;
    }
    write_block(data, bytes + at, shape->size - at);
}

/* ---- Reading ---- */

static Span read_block(Reader *reader) {
    size_t size = read_le32(reader);
    const char *bytes = (const char *)read_bytes(reader, size);
    return bytes ? (Span){bytes, size} : span_of("");
}

bool pf__world_open(StoredWorld *stored, Span data, pf_error *error) {
    Reader reader = reader_of(data.text, data.length);
    *stored = (StoredWorld){.label = span_of("")};
    if (!read_match(&reader, MAGIC, 4)) {
        return FAIL(error, PF_ERROR_UNSUPPORTED, "does not hold a world");
    }
    if (read_le32(&reader) > WORLD_VERSION) {
        return FAIL(error, PF_ERROR_UNSUPPORTED, "was saved by a later Pageflip");
    }
    stored->version = (int)read_le32(&reader);
    stored->label = read_block(&reader);
    stored->pieces = (Span){data.text + reader.position, reader_left(&reader)};
    return !reader.overrun || FAIL(error, PF_ERROR_DAMAGED, "is cut off");
}

bool pf__world_join(const StoredWorld *stored, Buffer *world, pf_error *error) {
    Reader reader = reader_of(stored->pieces.text, stored->pieces.length);
    for (bool is_own = true; is_own || reader_left(&reader) > 0; is_own = !is_own) {
        if (!is_own) {
            read_block(&reader);
            read_le32(&reader);
        }
        Span piece = read_block(&reader);
        pf__buffer_append(world, piece.text, piece.length);
    }
    return (!world->failed || FAIL_MEMORY(error)) &&
           (!reader.overrun || FAIL(error, PF_ERROR_DAMAGED, "is cut off"));
}

static bool fail_rearranged(const WorldShape *shape, pf_error *error) {
    return FAIL(error, PF_ERROR_UNSUPPORTED,
                "holds a world that is laid out differently, though both are of version %d",
                shape->version);
}

static bool copy_exactly(void *to, size_t size, Span from) {
    if (from.length == size) {
        memcpy(to, from.text, size);
    }
    return from.length == size;
}

static bool read_member(Reader *reader, const WorldShape *shape, const PlacedPart *part,
                        void *member, pf_error *error) {
    const SavedType *type = part->type;
    if (!pf__span_is(read_block(reader), type->name)) {
        return fail_rearranged(shape, error);
    }
    uint32_t version = read_le32(reader);
    Span bytes = read_block(reader);
    if (version > type->version) {
        return FAIL(error, PF_ERROR_UNSUPPORTED, "holds a %s from a later Pageflip", type->name);
    }
    bool ok = version == type->version
                  ? copy_exactly(member, part->size, bytes)
                  : type->migrate && type->migrate(member, part->size, bytes, version);
    return ok || fail_rearranged(shape, error);
}

bool pf__world_decode(const StoredWorld *stored, const WorldShape *shape, void *world,
                      pf_error *error) {
    Reader reader = reader_of(stored->pieces.text, stored->pieces.length);
    char *bytes = world;
    size_t at = 0;
    for (int i = 0; i < shape->part_count; i++) {
        const PlacedPart *part = &shape->parts[i];
        if (!copy_exactly(bytes + at, part->offset - at, read_block(&reader))) {
            return fail_rearranged(shape, error);
        }
        if (!read_member(&reader, shape, part, bytes + part->offset, error)) {
            return false;
        }
        at = part->offset + part->size;
    }
    return (copy_exactly(bytes + at, shape->size - at, read_block(&reader)) && !reader.overrun &&
            reader_left(&reader) == 0) ||
           fail_rearranged(shape, error);
}
