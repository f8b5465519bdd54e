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

static void prepare(Run *run) {
    pf_picture_format format = *(const pf_picture_format *)run->options;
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

#define DECODE(name, format)                                                                       \
    {                                                                                              \
        name, "picture", DECODINGS, .sizeless = true, OPTIONS(pf_picture_format, format),          \
                                    .prepare = prepare, .ours = decode, .peers = {                 \
                                        {"sdl_image", decode_by_sdl}                               \
                                    }                                                              \
    }

const Scene picture_scenes[] = {
    DECODE("decode_png", PF_PICTURE_PNG),
    DECODE("decode_gif", PF_PICTURE_GIF),
    DECODE("decode_pcx", PF_PICTURE_PCX),
    DECODE("decode_bmp", PF_PICTURE_BMP),
    {0},
};
