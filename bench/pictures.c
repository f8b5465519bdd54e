/* Decoding one sheet of sprites from each format that SDL2_image also reads. */
#include <stdlib.h>
#include <string.h>

#include "screen.h"

#include <SDL_image.h>

enum { DECODINGS = 16 };

typedef struct Sheet {
    pf_bytes file;
    uint8_t *rows; /* where both put the indices that they found */
} Sheet;

static void prepare(Run *run, pf_picture_format format) {
    pf_error error;
    pf_bytes source = pf_file_read(BLAST_ASSETS "/art/robot.png", &error);
    pf_picture *picture =
        source.data ? pf_picture_decode(source.data, source.size, NULL, &error) : NULL;
    Sheet *sheet = run->data = bench_allocate(run, sizeof *sheet);
    sheet->file = picture ? pf_picture_encode(picture, format, &error) : (pf_bytes){0};
    if (!sheet->file.data) {
        bench_fail("%s", error.message);
    }
    bench_keep(run, sheet->file.data, free);
    run->output_size = (size_t)picture->frames->width * (size_t)picture->frames->height;
    run->output = sheet->rows = bench_allocate(run, run->output_size);
    pf_picture_destroy(picture);
    pf_bytes_free(&source);
}

static void keep_rows(const Sheet *sheet, const uint8_t *pixels, pf_size size, int pitch) {
    for (ptrdiff_t y = 0; y < size.height; y++) {
        memcpy(sheet->rows + y * size.width, pixels + y * pitch, (size_t)size.width);
    }
}

static void decode(void *data, int first, int end) {
    const Sheet *sheet = data;
    for (int i = first; i < end; i++) {
        pf_error error;
        pf_picture *picture = pf_picture_decode(sheet->file.data, sheet->file.size, NULL, &error);
        if (!picture) {
            bench_fail("%s", error.message);
        }
        const pf_picture_frame *frame = picture->frames;
        keep_rows(sheet, frame->indices, (pf_size){frame->width, frame->height}, frame->width);
        pf_picture_destroy(picture);
    }
}

static void decode_by_sdl(void *data, int first, int end) {
    const Sheet *sheet = data;
    for (int i = first; i < end; i++) {
        SDL_Surface *surface =
            IMG_Load_RW(SDL_RWFromConstMem(sheet->file.data, (int)sheet->file.size), 1);
        if (!surface || surface->format->BitsPerPixel != 8) {
            bench_fail("SDL2_image gave no indices: %s", IMG_GetError());
        }
        keep_rows(sheet, surface->pixels, (pf_size){surface->w, surface->h}, surface->pitch);
        SDL_FreeSurface(surface);
    }
}

#define PICTURE_SCENE(ending, format)                                                              \
    static void prepare_##ending(Run *run) { prepare(run, format); }                               \
    const Scene ending##_scene = {.name = "decode_" #ending,                                       \
                                  .unit = "picture",                                               \
                                  .items = DECODINGS,                                              \
                                  .sizeless = true,                                                \
                                  .prepare = prepare_##ending,                                     \
                                  .ours = decode,                                                  \
                                  .peers = {{"sdl_image", decode_by_sdl}}}

PICTURE_SCENE(png, PF_PICTURE_PNG);
PICTURE_SCENE(gif, PF_PICTURE_GIF);
PICTURE_SCENE(pcx, PF_PICTURE_PCX);
PICTURE_SCENE(bmp, PF_PICTURE_BMP);
