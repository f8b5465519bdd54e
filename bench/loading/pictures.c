/* Decoding and encoding one sheet of sprites, in each format that SDL2_image also reads. */
#include <stdlib.h>
#include <string.h>

#include "../screen.h"

#include <SDL_image.h>

enum { DECODINGS = 16 };

typedef struct Sheet {
    pf_bytes file;
    pf_picture *picture;
    pf_picture_format format;
    SDL_Surface *surface;
    uint8_t *written; /* what was last encoded */
    size_t room, written_size;
    uint8_t *rows; /* where both put the indices that they found */
} Sheet;

static void free_picture(void *item) { pf_picture_destroy(item); }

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
    sheet->picture = bench_keep(run, picture, free_picture);
    sheet->format = format;
    pf_size size = {picture->frames->width, picture->frames->height};
    sheet->surface = surface_over(run, picture->frames->indices, size, size.width, 8);
    set_surface_palette(sheet->surface, picture->frames->palette);
    sheet->room = 4 * run->output_size;
    sheet->written = bench_allocate(run, sheet->room);
    pf_bytes_free(&source);
}

static void keep_rows(const Sheet *sheet, const uint8_t *pixels, pf_size size, int pitch) {
    for (ptrdiff_t y = 0; y < size.height; y++) {
        memcpy(sheet->rows + y * size.width, pixels + y * pitch, (size_t)size.width);
    }
}

static void decode_bytes(const Sheet *sheet, const uint8_t *bytes, size_t size) {
    pf_error error;
    pf_picture *picture = pf_picture_decode(bytes, size, NULL, &error);
    if (!picture || !picture->frames->indices) {
        bench_fail("%s", picture ? "a picture lost its indices" : error.message);
    }
    const pf_picture_frame *frame = picture->frames;
    keep_rows(sheet, frame->indices, (pf_size){frame->width, frame->height}, frame->width);
    pf_picture_destroy(picture);
}

static void decode_written(Run *run) {
    const Sheet *sheet = run->data;
    decode_bytes(sheet, sheet->written, sheet->written_size);
}

static void encode_once(Sheet *sheet) {
    pf_bytes file = pf_picture_encode(sheet->picture, sheet->format, NULL);
    if (!file.data || file.size > sheet->room) {
        bench_fail("a picture could not be encoded");
    }
    memcpy(sheet->written, file.data, file.size);
    sheet->written_size = file.size;
    pf_bytes_free(&file);
}

static void encode_once_by_sdl(Sheet *sheet) {
    SDL_RWops *file = SDL_RWFromMem(sheet->written, (int)sheet->room);
    (sheet->format == PF_PICTURE_PNG ? IMG_SavePNG_RW : SDL_SaveBMP_RW)(sheet->surface, file, 0);
    sheet->written_size = (size_t)SDL_RWtell(file);
    SDL_RWclose(file);
}

BENCH_TURNS(decode, Sheet, decode_bytes(scene, scene->file.data, scene->file.size))
BENCH_TURNS(encode, Sheet, encode_once(scene))
BENCH_TURNS(encode_by_sdl, Sheet, encode_once_by_sdl(scene))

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
#define ENCODE(name, format, peer)                                                                 \
    {                                                                                              \
        name, "picture", 2, .sizeless = true, OPTIONS(pf_picture_format, format),                  \
                            .prepare = prepare, .ours = encode, .collect = decode_written,         \
                            .peers = {                                                             \
                                {"sdl_image", peer}                                                \
                            }                                                                      \
    }

const Scene picture_scenes[] = {
    DECODE("decode_png", PF_PICTURE_PNG),
    DECODE("decode_gif", PF_PICTURE_GIF),
    DECODE("decode_pcx", PF_PICTURE_PCX),
    DECODE("decode_bmp", PF_PICTURE_BMP),
    ENCODE("encode_png", PF_PICTURE_PNG, encode_by_sdl),
    ENCODE("encode_gif", PF_PICTURE_GIF, NULL),
    ENCODE("encode_pcx", PF_PICTURE_PCX, NULL),
    ENCODE("encode_bmp", PF_PICTURE_BMP, encode_by_sdl),
    {0},
};
