/* The textures of materials: shrunk to suit a small screen, each with a palette of its own. */
#include "formats/image/import/import.h"
#include "formats/image/picture_pixels.h"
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

static pf_picture *shrink_and_reduce(pf_picture *picture, int side, pf_error *error) {
    const pf_picture_frame *frame = picture->frames;
    pf_picture_frame small = {pf_min(frame->width, side), pf_min(frame->height, side)};
    const uint8_t *rgba = pf__frame_rgba(picture, frame, error);
    small.rgba = pf__picture_allocate(picture, frame_area(&small), 4, error);
    if (!rgba || !small.rgba) {
        return NULL;
    }
    for (int i = 0; i < small.width * small.height; i++) {
        int x = i % small.width;
        int y = i / small.width;
        pf_rect box = {x * frame->width / small.width, y * frame->height / small.height};
        box.width = (x + 1) * frame->width / small.width - box.x;
        box.height = (y + 1) * frame->height / small.height - box.y;
        mean_of_box(rgba, frame->width, box, small.rgba + (ptrdiff_t)i * 4);
    }
    return pf__picture_reduce(&(pf_picture){.frames = &small, .frame_count = 1}, &(Reduction){0},
                              error);
}

/* If memory runs out, the arena says so when the mesh is finished. */
static void keep_texture(Mesh *mesh, Material *material, const pf_picture_frame *frame) {
    uint8_t *indices = pf__arena_take(&mesh->arena, frame_area(frame), 1);
    pf_palette *palette = pf__arena_take(&mesh->arena, 1, sizeof *palette);
    if (indices && palette) {
        *palette = *frame->palette;
        material->texture_colors = palette->colors;
        material->texture = frame_pixels(frame, frame_box(frame));
        material->texture.data = memcpy(indices, frame->indices, frame_area(frame));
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
    pf_picture *reduced = picture ? shrink_and_reduce(picture, side, &fault) : NULL;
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
