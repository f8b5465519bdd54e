/* The textures of materials: shrunk to suit a small screen, each with a palette of its own. */
#include <stdlib.h>

#include "base/error.h"
#include "formats/image/import/import.h"
#include "formats/model/obj.h"
#include "gfx/color/quantize.h"

enum { DEFAULT_SIDE = 256 };

/* The mean of a box's opaque pixels; see-through if most are. */
static void mean_of_box(const uint8_t *rgba, int width, pf_rect box, uint8_t *mean) {
    ColorSum sum = {0};
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            const uint8_t *pixel = rgba + ((ptrdiff_t)y * width + x) * 4;
            sum_add(&sum, rgba_color(pixel), !rgba_is_clear(pixel));
        }
    }
    pf_color color = sum_mean(&sum);
    bool is_opaque = sum.weight * 2 >= (int64_t)box.width * box.height;
    memcpy(mean, (uint8_t[]){color.r, color.g, color.b, is_opaque ? 255 : 0}, 4);
}

static pf_picture *shrink_and_reduce(const pf_picture_frame *frame, int side, pf_error *error) {
    pf_picture_frame small = {pf_min(frame->width, side), pf_min(frame->height, side)};
    uint8_t *rgba = calloc((size_t)frame->width * (size_t)frame->height, 4);
    small.rgba = calloc((size_t)small.width * (size_t)small.height, 4);
    pf_picture *reduced = NULL;
    if (rgba && small.rgba) {
        pf_picture_frame_rgba(frame, rgba);
        for (int i = 0; i < small.width * small.height; i++) {
            int x = i % small.width;
            int y = i / small.width;
            pf_rect box = {x * frame->width / small.width, y * frame->height / small.height};
            box.width = (x + 1) * frame->width / small.width - box.x;
            box.height = (y + 1) * frame->height / small.height - box.y;
            mean_of_box(rgba, frame->width, box, small.rgba + (ptrdiff_t)i * 4);
        }
        reduced = pf__picture_reduce(&(pf_picture){.frames = &small, .frame_count = 1},
                                     &(Reduction){0}, error);
    } else {
        FAIL_MEMORY(error);
    }
    free(rgba);
    free(small.rgba);
    return reduced;
}

/* If memory runs out, the arena says so when the mesh is finished. */
static void keep_texture(Mesh *mesh, Material *material, const pf_picture_frame *frame) {
    size_t size = (size_t)frame->width * (size_t)frame->height;
    uint8_t *indices = pf__arena_take(&mesh->arena, size, 1);
    pf_palette *palette = pf__arena_take(&mesh->arena, 1, sizeof *palette);
    if (indices && palette) {
        *palette = *frame->palette;
        material->texture_colors = palette->colors;
        material->texture = (pf_pixels){memcpy(indices, frame->indices, size),
                                        frame->width,
                                        frame->height,
                                        frame->width,
                                        frame->keyed,
                                        frame->key};
    }
}

static void load_texture(Mesh *mesh, Material *material, const char *name,
                         const ObjOptions *options) {
    pf_bytes bytes = options->files.read(options->files.context, name);
    if (!bytes.data) {
        return;
    }
    pf_error fault;
    int side = options->texture_side > 0 ? options->texture_side : DEFAULT_SIDE;
    pf_picture *picture = pf_picture_decode(bytes.data, bytes.size, NULL, &fault);
    pf_picture *reduced = picture ? shrink_and_reduce(picture->frames, side, &fault) : NULL;
    if (reduced) {
        keep_texture(mesh, material, reduced->frames);
    } else {
        options->files.warn(options->files.context, name, &fault);
    }
    pf_picture_destroy(reduced);
    pf_picture_destroy(picture);
    pf_bytes_free(&bytes);
}

void pf__mtl_load_textures(Mesh *mesh, const ObjMaterial *used, const ObjOptions *options) {
    for (int i = 0; i < mesh->material_count; i++) {
        if (!used[i].texture) {
            continue;
        }
        int first = 0;
        while (!used[first].texture || strcmp(used[first].texture, used[i].texture) != 0) {
            first++;
        }
        if (first == i) {
            load_texture(mesh, &mesh->materials[i], used[i].texture, options);
        }
        mesh->materials[i].texture = mesh->materials[first].texture;
        mesh->materials[i].texture_colors = mesh->materials[first].texture_colors;
    }
}
