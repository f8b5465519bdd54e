/* Decoding and encoding a sheet of sprites, a tile, a screenful and a photo. */
#include <stdlib.h>
#include <string.h>

#include "../screen.h"
#include "../waves.h"
#include "base/buffer.h"
#include "formats/data/inflate.h"

#include <SDL_image.h>

enum { DECODINGS = 16, FRAMES = 8 };
enum { SAMPLE_GAP = 61 }; /* the libraries lay true colour out differently, so a sample is kept */

typedef enum Subject { SHEET, TILE, SCREENFUL, PHOTO } Subject;

typedef struct Look {
    pf_picture_format format;
    Subject subject;
} Look;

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

static void paint_photo(Run *run, pf_picture_frame *frame) {
    *frame = (pf_picture_frame){640, 480, .rgba = random_bytes(run, 640 * 480 * 4)};
    paint_waves(frame->rgba, (pf_size){frame->width, frame->height});
}

/* Each copy of the sheet has its own colours, or the rest would be packed to nothing. */
static void cut_or_repeat(Run *run, pf_picture_frame *frame, pf_size size) {
    uint8_t *indices = bench_allocate(run, (size_t)size.width * (size_t)size.height);
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++) {
            int index =
                frame->indices[(y + 8) % frame->height * frame->width + (x + 8) % frame->width];
            indices[y * size.width + x] = (uint8_t)(index + x / frame->width * 37);
        }
    }
    *frame = (pf_picture_frame){size.width, size.height, indices, .palette = frame->palette};
}

static void append_words(Buffer *out, const int *words, size_t count, bool big_endian) {
    for (size_t i = 0; i < count; i++) {
        unsigned word = (unsigned)words[i];
        pf__buffer_le16(out, big_endian ? word << 8 | (word >> 8 & 255) : word);
    }
}

#define WORDS(out, big_endian, ...)                                                                \
    append_words(out, (int[]){__VA_ARGS__}, PF_COUNT(((int[]){__VA_ARGS__})), big_endian)
#define LOW_HIGH(number) (int)((number)&0xFFFF), (int)((number) >> 16)

/* Runs of one index, and what lies between them: as LBM has them or, negated, as FLIC does. */
static void pack_rows(Buffer *out, const pf_picture_frame *frame, bool is_flic) {
    for (int y = 0; y < frame->height; y++) {
        const uint8_t *row = frame->indices + y * frame->width;
        pf__buffer_extend(out, is_flic);
        for (int x = 0, count; x < frame->width; x += count) {
            const int longest = pf_min(frame->width - x, 127);
            const bool is_run = longest > 1 && row[x] == row[x + 1];
            for (count = 1; count < longest && (row[x + count] == row[x + count - 1]) == is_run;) {
                count++;
            }
            const int code = is_flic ? count : 1 - count;
            pf__buffer_u8(out, (unsigned)(is_run ? code : -code));
            pf__buffer_append(out, row + x, is_run ? 1 : (size_t)count);
        }
    }
    pf__buffer_extend(out, out->size % 2);
}

static void write_lbm(Buffer *out, const pf_picture_frame *frame, const Buffer *rows) {
    const size_t size = 4 + 28 + 776 + 8 + rows->size;
    pf__buffer_append(out, "FORM", 4);
    WORDS(out, true, (int)(size >> 16), (int)size);
    pf__buffer_append(out, "PBM BMHD", 8);
    WORDS(out, true, 0, 20, frame->width, frame->height, 0, 0, 0x800, 0x100, 0, 0x101, 320, 200);
    pf__buffer_append(out, "CMAP\0\0\3\0", 8);
    pf__buffer_append(out, frame->palette->colors, 768);
    pf__buffer_append(out, "BODY", 4);
    WORDS(out, true, (int)(rows->size >> 16), (int)rows->size);
    pf__buffer_append(out, rows->data, rows->size);
}

static void write_flic(Buffer *out, const pf_picture_frame *frame, const Buffer *rows) {
    WORDS(out, false, LOW_HIGH(128 + FRAMES * (22 + rows->size)), 0xAF12, FRAMES, frame->width,
          frame->height, 8, 3, 70);
    pf__buffer_extend(out, 128 - out->size);
    for (int i = 0; i < FRAMES; i++) {
        WORDS(out, false, LOW_HIGH(22 + rows->size), 0xF1FA, 1, 0, 0, 0, 0,
              LOW_HIGH(6 + rows->size), 15);
        pf__buffer_append(out, rows->data, rows->size);
    }
}

/* Indexed, with one layer. */
static void write_aseprite(Buffer *out, const pf_picture_frame *frame) {
    enum { LAYER = 24, CEL = 26, COLORS = 778 };
    pf_bytes cel = pf__deflate(frame->indices, (size_t)frame->width * (size_t)frame->height, NULL);
    WORDS(out, false, LOW_HIGH(128 + LAYER + COLORS + FRAMES * (16 + CEL + cel.size)), 0xA5E0,
          FRAMES, frame->width, frame->height, 8, 1, 0, 100);
    pf__buffer_extend(out, 128 - out->size);
    for (int i = 0; i < FRAMES; i++) {
        const size_t size = cel.size + CEL + 16 + (i ? 0U : LAYER + COLORS);
        WORDS(out, false, LOW_HIGH(size), 0xF1FA, i ? 1 : 3, 100, 0, 0, 0);
        if (i == 0) {
            WORDS(out, false, COLORS, 0, 4, 1, 0);
            pf__buffer_append(out, frame->palette->colors, 768);
            WORDS(out, false, LAYER, 0, 0x2004, 3, 0, 0, 0, 0, 0, 255, 0, 0);
        }
        WORDS(out, false, LOW_HIGH(CEL + cel.size), 0x2005, 0, 0, 0, 0x2FF, 0, 0, 0, 0,
              frame->width, frame->height);
        pf__buffer_append(out, cel.data, cel.size);
    }
    pf_bytes_free(&cel);
}

/* Also in the formats that Pageflip only reads. */
static pf_bytes make_file(const Sheet *sheet, pf_error *error) {
    const pf_picture_frame *frame = sheet->picture->frames;
    Buffer out = {0};
    if (sheet->format == PF_PICTURE_JPEG) {
        SDL_RWops *file = SDL_RWFromMem(sheet->written, (int)sheet->room);
        IMG_SaveJPG_RW(sheet->surface, file, 0, 90);
        pf__buffer_append(&out, sheet->written, (size_t)SDL_RWtell(file));
        SDL_RWclose(file);
    } else if (sheet->format == PF_PICTURE_ASEPRITE) {
        write_aseprite(&out, frame);
    } else if (sheet->format == PF_PICTURE_LBM || sheet->format == PF_PICTURE_FLIC) {
        Buffer rows = {0};
        pack_rows(&rows, frame, sheet->format == PF_PICTURE_FLIC);
        (sheet->format == PF_PICTURE_LBM ? write_lbm : write_flic)(&out, frame, &rows);
        pf__buffer_free(&rows);
    } else {
        return pf_picture_encode(sheet->picture, sheet->format, error);
    }
    return pf__buffer_finish(&out, error);
}

static void free_surface(void *item) { SDL_FreeSurface(item); }

static void prepare(Run *run) {
    const Look look = *(const Look *)run->options;
    pf_error error;
    pf_bytes source = pf_file_read(BLAST_ASSETS "/art/robot.png", &error);
    pf_picture *picture =
        source.data ? pf_picture_decode(source.data, source.size, NULL, &error) : NULL;
    if (!picture) {
        bench_fail("%s", error.message);
    }
    pf_bytes_free(&source);
    Sheet *sheet = run->data = bench_allocate(run, sizeof *sheet);
    sheet->picture = bench_keep(run, picture, free_picture);
    sheet->format = look.format;
    pf_picture_frame *frame = picture->frames;
    if (look.subject == PHOTO) {
        paint_photo(run, frame);
    } else if (look.subject != SHEET) {
        cut_or_repeat(run, frame, look.subject == TILE ? (pf_size){16, 16} : (pf_size){1920, 1080});
    }
    const pf_size size = {frame->width, frame->height};
    const size_t area = (size_t)size.width * (size_t)size.height;
    run->output_size = frame->rgba ? (area + SAMPLE_GAP - 1) / SAMPLE_GAP * 3 : area;
    run->output = sheet->rows = bench_allocate(run, run->output_size);
    if (frame->rgba) { /* with no alpha, so that both write three bytes a pixel */
        SDL_Surface *with_alpha = SDL_CreateRGBSurfaceWithFormatFrom(
            frame->rgba, size.width, size.height, 32, size.width * 4, SDL_PIXELFORMAT_RGBA32);
        sheet->surface = bench_keep(
            run, SDL_ConvertSurfaceFormat(with_alpha, SDL_PIXELFORMAT_RGB24, 0), free_surface);
        SDL_FreeSurface(with_alpha);
    } else {
        sheet->surface = surface_over(run, frame->indices, size, size.width, 8);
        set_surface_palette(sheet->surface, frame->palette);
    }
    sheet->room = 4 * area + 4096;
    sheet->written = bench_allocate(run, sheet->room);
    sheet->file = make_file(sheet, &error);
    if (!sheet->file.data) {
        bench_fail("%s", error.message);
    }
    bench_keep(run, sheet->file.data, free);
}

static void keep_rows(const Sheet *sheet, const uint8_t *pixels, pf_size size, int pitch,
                      int pixel_size) {
    if ((pixel_size == 1) != (sheet->picture->frames->rgba == NULL)) {
        bench_fail("a picture came back with %d bytes a pixel", pixel_size);
    }
    for (ptrdiff_t y = 0; pixel_size == 1 && y < size.height; y++) {
        memcpy(sheet->rows + y * size.width, pixels + y * pitch, (size_t)size.width);
    }
    for (int i = 0; pixel_size > 1 && i < size.width * size.height; i += SAMPLE_GAP) {
        memcpy(sheet->rows + i / SAMPLE_GAP * 3,
               pixels + i / size.width * pitch + i % size.width * pixel_size, 3);
    }
}

static void decode_bytes(const Sheet *sheet, const uint8_t *bytes, size_t size) {
    pf_error error;
    pf_picture *picture = pf_picture_decode(bytes, size, NULL, &error);
    if (!picture) {
        bench_fail("%s", error.message);
    }
    const pf_picture_frame *frame = picture->frames;
    const int pixel_size = frame->indices ? 1 : 4;
    keep_rows(sheet, frame->indices ? frame->indices : frame->rgba,
              (pf_size){frame->width, frame->height}, frame->width * pixel_size, pixel_size);
    pf_picture_destroy(picture);
}

/* Each frame's rows are copied into new memory, and the first's from there to the output. */
static void copy_rows(const Sheet *sheet) {
    const pf_picture_frame *frame = sheet->picture->frames;
    const bool moves = sheet->format == PF_PICTURE_FLIC || sheet->format == PF_PICTURE_ASEPRITE;
    const size_t width = (size_t)frame->width;
    const size_t rows = (size_t)frame->height * (moves ? FRAMES : 1);
    uint8_t *copy = malloc(rows * width);
    for (size_t y = 0; copy && y < rows; y += (size_t)frame->height) {
        for (size_t i = 0; i < (size_t)frame->height; i++) {
            memcpy(copy + (y + i) * width, frame->indices + i * width, width);
        }
    }
    if (copy) {
        keep_rows(sheet, copy, (pf_size){frame->width, frame->height}, frame->width, 1);
    }
    free(copy);
}

/* Pageflip writes a PNG's pixels as one chunk. */
static void inflate_png(const Sheet *sheet) {
    Reader file = reader_of(sheet->file.data, sheet->file.size);
    reader_skip(&file, 8);
    for (uint32_t size = read_be32(&file); !file.overrun; size = read_be32(&file)) {
        if (read_match(&file, "IDAT", 4)) {
            const Reader packed = read_part(&file, size);
            if (!pf__inflate_at_once(packed, sheet->written, sheet->room)) {
                pf__inflate_up_to(packed, sheet->written, sheet->room, &(size_t){0}, NULL);
            }
            return;
        }
        reader_skip(&file, size + 8);
    }
    bench_fail("a PNG has no pixels");
}

static void deflate_indices(const Sheet *sheet) {
    const pf_picture_frame *frame = sheet->picture->frames;
    free(pf__deflate_pixels(frame->indices, (size_t)frame->width * (size_t)frame->height, NULL)
             .data);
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
BENCH_TURNS(copy, Sheet, copy_rows(scene))
BENCH_TURNS(inflate_alone, Sheet, inflate_png(scene))
BENCH_TURNS(deflate_alone, Sheet, deflate_indices(scene))
BENCH_TURNS(encode, Sheet, encode_once(scene))
BENCH_TURNS(encode_by_sdl, Sheet, encode_once_by_sdl(scene))

static void decode_by_sdl(void *data, int first, int end) {
    const Sheet *sheet = data;
    for (int i = first; i < end; i++) {
        SDL_Surface *surface =
            IMG_Load_RW(SDL_RWFromConstMem(sheet->file.data, (int)sheet->file.size), 1);
        if (!surface) {
            bench_fail("SDL2_image: %s", IMG_GetError());
        }
        keep_rows(sheet, surface->pixels, (pf_size){surface->w, surface->h}, surface->pitch,
                  surface->format->BytesPerPixel);
        SDL_FreeSurface(surface);
    }
}

#define DECODE(name, format, subject, ...)                                                         \
    {                                                                                              \
        name, "picture", (subject) < SCREENFUL ? DECODINGS : 2,                                    \
            .sizeless = true, OPTIONS(Look, PF_PICTURE_##format, subject), .prepare = prepare,     \
            .ours = decode, __VA_ARGS__                                                            \
    }
#define ENCODE(name, format, subject, ...)                                                         \
    {                                                                                              \
        name, "picture", 2, .sizeless = true, OPTIONS(Look, PF_PICTURE_##format, subject),         \
                            .prepare = prepare, .ours = encode, .collect = decode_written,         \
                            __VA_ARGS__                                                            \
    }
#define READ_BY_SDL .peers = {{"sdl_image", decode_by_sdl}}
#define WRITTEN_BY_SDL .peers = {{"sdl_image", encode_by_sdl}}

const Scene picture_scenes[] = {
    DECODE("decode_png", PNG, SHEET, READ_BY_SDL),
    DECODE("decode_png_tile", PNG, TILE, READ_BY_SDL, .floor = copy),
    DECODE("decode_png_large", PNG, SCREENFUL, READ_BY_SDL),
    DECODE("decode_png_photo", PNG, PHOTO, READ_BY_SDL, .floor = inflate_alone),
    DECODE("decode_jpeg", JPEG, PHOTO, READ_BY_SDL),
    DECODE("decode_gif", GIF, SHEET, READ_BY_SDL),
    DECODE("decode_gif_tile", GIF, TILE, READ_BY_SDL, .floor = copy),
    DECODE("decode_gif_large", GIF, SCREENFUL, READ_BY_SDL),
    DECODE("decode_pcx", PCX, SHEET, READ_BY_SDL),
    DECODE("decode_bmp", BMP, SHEET, READ_BY_SDL, .floor = copy),
    DECODE("decode_lbm", LBM, SHEET, READ_BY_SDL, .floor = copy),
    DECODE("decode_flic", FLIC, SHEET, .floor = copy),
    DECODE("decode_aseprite", ASEPRITE, SHEET, .floor = copy),
    ENCODE("encode_png", PNG, SHEET, WRITTEN_BY_SDL, .floor = deflate_alone),
    ENCODE("encode_png_photo", PNG, PHOTO, WRITTEN_BY_SDL),
    ENCODE("encode_gif", GIF, SHEET, .floor = copy),
    ENCODE("encode_pcx", PCX, SHEET, .floor = copy),
    ENCODE("encode_bmp", BMP, SHEET, WRITTEN_BY_SDL, .floor = copy),
    {0},
};
