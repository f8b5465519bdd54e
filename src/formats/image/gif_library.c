#include "formats/image/gif_library.h"

#include "formats/image/picture_codecs.h"

#if PF_HAVE_GIF

#include <errno.h>
#include <stdlib.h>

#include <gif_lib.h>

#include <pageflip/numbers.h>

#include "formats/image/gif_lzw.h"

/* ---- Reading: a GifReader is giflib's own handle ---- */

static int read_from_file(GifFileType *gif, GifByteType *out, int size) {
    const uint8_t *bytes = read_bytes(gif->UserData, (size_t)size);
    if (!bytes) {
        return 0;
    }
    memcpy(out, bytes, (size_t)size);
    return size;
}

GifReader *pf__gif_reader_open(Reader *file, pf_size *screen, pf_error *error) {
    int code = 0;
    GifFileType *gif = DGifOpen(file, read_from_file, &code);
    if (gif) {
        *screen = (pf_size){gif->SWidth, gif->SHeight};
    } else if (file->overrun) {
        FAIL(error, PF_ERROR_DAMAGED, "ends inside its header");
    } else {
        FAIL_MEMORY(error);
    }
    return (GifReader *)gif;
}

bool pf__gif_reader_start(GifReader *reader, GifImage *image) {
    GifFileType *gif = (GifFileType *)reader;
    /* DGifGetImageDesc would also keep a record of every image. */
    if (DGifGetImageHeader(gif) != GIF_OK) {
        return false;
    }
    const ColorMapObject *map = gif->Image.ColorMap ? gif->Image.ColorMap : gif->SColorMap;
    image->interlaced = gif->Image.Interlace;
    image->color_count = map ? map->ColorCount : 0;
    image->palette = (pf_palette){0};
    for (int i = 0; i < image->color_count; i++) {
        GifColorType color = map->Colors[i];
        image->palette.colors[i] = (pf_color){color.Red, color.Green, color.Blue};
    }
    return true;
}

/* giflib would walk a chain of codes for each pixel. It is only told how that went. */
size_t pf__gif_reader_pixels(GifReader *reader, uint8_t *indices, size_t count) {
    GifFileType *gif = (GifFileType *)reader;
    Reader *file = gif->UserData;
    const int bits = file->data[file->position - 1];
    Buffer codes = {0};
    for (uint8_t size = read_u8(file); size > 0; size = read_u8(file)) {
        const uint8_t *block = read_bytes(file, size);
        pf__buffer_append(&codes, block, block ? size : 0);
    }
    const size_t size = codes.size;
    if (bits > 8) { /* which not every giflib refuses */
        gif->Error = D_GIF_ERR_READ_FAILED;
        count = 0;
    } else if (pf__buffer_extend(&codes, LZW_SLACK)) {
        const LzwEnd end = pf__lzw_unpack(codes.data, size, bits, indices, &count);
        gif->Error = end == LZW_END_CODE ? D_GIF_ERR_EOF_TOO_SOON : D_GIF_ERR_IMAGE_DEFECT;
        file->overrun &= end == LZW_NO_MORE_CODES;
    } else {
        gif->Error = D_GIF_ERR_NOT_ENOUGH_MEM;
        count = 0;
    }
    pf__buffer_free(&codes);
    return count;
}

const char *pf__gif_reader_fault(const GifReader *reader) {
    switch (((const GifFileType *)reader)->Error) {
    case D_GIF_ERR_NOT_ENOUGH_MEM:
        return "out of memory";
    case D_GIF_ERR_READ_FAILED: /* also what giflib says of this, with bytes still to read */
        return "its LZW code size is over 8 bits";
    case D_GIF_ERR_EOF_TOO_SOON:
        return "its pixels stop early";
    default:
        return "its LZW codes are wrong";
    }
}

void pf__gif_reader_close(GifReader *reader) { DGifCloseFile((GifFileType *)reader, NULL); }

/* ---- Writing ---- */

struct GifWriter {
    GifFileType *gif;
    GifOutput output;
    int write_errno; /* giflib ignores the result of some writes */
    LzwTable *table;
    Buffer rows, codes;
};

static int write_to_output(GifFileType *gif, const GifByteType *bytes, int size) {
    GifWriter *writer = gif->UserData;
    if (writer->output.buffer) {
        pf__buffer_append(writer->output.buffer, bytes, (size_t)size);
    } else if (fwrite(bytes, 1, (size_t)size, writer->output.stream) != (size_t)size) {
        writer->write_errno = errno ? errno : EIO;
    }
    return size;
}

static bool check_writes(int write_errno, pf_error *error) {
    return write_errno == 0 ||
           FAIL(error, PF_ERROR_SYSTEM, "cannot write: %s", strerror(write_errno));
}

GifWriter *pf__gif_writer_open(GifOutput output, pf_error *error) {
    GifWriter *writer = calloc(1, sizeof *writer);
    LzwTable *table = pf__lzw_create();
    GifFileType *gif = writer && table ? EGifOpen(writer, write_to_output, NULL) : NULL;
    if (!gif) {
        free(writer);
        free(table);
        FAIL_MEMORY(error);
        return NULL;
    }
    writer->gif = gif;
    writer->table = table;
    writer->output = output;
    EGifSetGifVersion(gif, true);
    return writer;
}

static bool write_header(GifWriter *writer, const ColorMapObject *map, int background) {
    static const uint8_t forever[] = {1, 0, 0};
    GifFileType *gif = writer->gif;
    pf_size screen = writer->output.screen;
    if (EGifPutScreenDesc(gif, screen.width, screen.height, 8, background, map) != GIF_OK) {
        return false;
    }
    if (writer->output.loops) {
        EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE);
        EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0");
        EGifPutExtensionBlock(gif, sizeof forever, forever);
        EGifPutExtensionTrailer(gif);
    }
    return true;
}

static bool write_descriptor(GifWriter *writer, const GifImage *image) {
    GifFileType *gif = writer->gif;
    GifColorType colors[256];
    int bits = GifBitSize(image->color_count);
    ColorMapObject map = {.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = colors};
    for (int i = 0; i < map.ColorCount; i++) {
        pf_color color = image->palette.colors[i];
        colors[i] = (GifColorType){color.r, color.g, color.b};
    }
    if (!gif->SColorMap && !write_header(writer, &map, image->key < 0 ? 0 : image->key)) {
        return false;
    }
    GraphicsControlBlock control = {.DisposalMode = (int)image->disposal,
                                    .DelayTime = image->delay,
                                    .TransparentColor = image->key};
    GifByteType packed[4];
    EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, (int)EGifGCBToExtension(&control, packed),
                     packed);

    bool shared = gif->SColorMap && gif->SColorMap->ColorCount >= map.ColorCount &&
                  memcmp(gif->SColorMap->Colors, colors, sizeof *colors << bits) == 0;
    /* giflib would leak the last image's colours if this one has none. */
    GifFreeMapObject(gif->Image.ColorMap);
    gif->Image.ColorMap = NULL;
    pf_rect box = image->box;
    return EGifPutImageDesc(gif, box.x, box.y, box.width, box.height, image->interlaced,
                            shared ? NULL : &map) == GIF_OK;
}

/* In the file's order. Like giflib, it drops any bits that the colours lack. */
static bool gather_rows(Buffer *rows, const GifImage *image, const uint8_t *indices, int pitch,
                        int bits) {
    static const int starts[] = {0, 0, 4, 2, 1};
    static const int steps[] = {1, 8, 8, 4, 2};
    pf_rect box = image->box;
    pf__buffer_clear(rows);
    for (int pass = image->interlaced; pass < (image->interlaced ? PF_COUNT(steps) : 1); pass++) {
        for (int y = box.y + starts[pass]; y < box.y + box.height; y += steps[pass]) {
            pf__buffer_append(rows, indices + y * pitch + box.x, (size_t)box.width);
        }
    }
    for (size_t i = 0; bits < 8 && i < rows->size; i++) {
        rows->data[i] &= (uint8_t)((1 << bits) - 1);
    }
    return !rows->failed;
}

static bool write_pixels(GifWriter *writer, const GifImage *image, const uint8_t *indices,
                         int pitch) {
    GifFileType *gif = writer->gif;
    const ColorMapObject *map = gif->Image.ColorMap ? gif->Image.ColorMap : gif->SColorMap;
    int bits = pf_max(map->BitsPerPixel, 2);
    Buffer *codes = &writer->codes;
    if (!gather_rows(&writer->rows, image, indices, pitch, bits)) {
        return false;
    }
    pf__buffer_clear(codes);
    pf__lzw_pack(writer->table, writer->rows.data, writer->rows.size, bits, codes);
    for (size_t at = 0; at < codes->size; at += UINT8_MAX) {
        GifByteType block[1 + UINT8_MAX];
        block[0] = (GifByteType)(codes->size - at < UINT8_MAX ? codes->size - at : UINT8_MAX);
        memcpy(block + 1, codes->data + at, block[0]);
        EGifPutCodeNext(gif, block);
    }
    return EGifPutCodeNext(gif, NULL) == GIF_OK && !codes->failed;
}

bool pf__gif_writer_add(GifWriter *writer, const GifImage *image, const uint8_t *indices, int pitch,
                        pf_error *error) {
    bool done = write_descriptor(writer, image) && write_pixels(writer, image, indices, pitch);
    /* Writes never fail as far as giflib knows, which leaves only memory. */
    return done ? check_writes(writer->write_errno, error) : FAIL_MEMORY(error);
}

bool pf__gif_writer_close(GifWriter *writer, pf_error *error) {
    EGifCloseFile(writer->gif, NULL);
    int write_errno = writer->write_errno;
    free(writer->table);
    pf__buffer_free(&writer->rows);
    pf__buffer_free(&writer->codes);
    free(writer);
    return check_writes(write_errno, error);
}

#else

/* Nothing opens, so the other calls are never reached. */

GifReader *pf__gif_reader_open(Reader *file, pf_size *screen, pf_error *error) {
    (void)file, (void)screen;
    FAIL_WITHOUT(error, "GIF", "giflib");
    return NULL;
}

bool pf__gif_reader_start(GifReader *reader, GifImage *image) {
    (void)reader, (void)image;
    return false;
}

size_t pf__gif_reader_pixels(GifReader *reader, uint8_t *indices, size_t count) {
    (void)reader, (void)indices, (void)count;
    return 0;
}

const char *pf__gif_reader_fault(const GifReader *reader) {
    (void)reader;
    return "";
}

void pf__gif_reader_close(GifReader *reader) { (void)reader; }

GifWriter *pf__gif_writer_open(GifOutput output, pf_error *error) {
    (void)output;
    FAIL_WITHOUT(error, "GIF", "giflib");
    return NULL;
}

bool pf__gif_writer_add(GifWriter *writer, const GifImage *image, const uint8_t *indices, int pitch,
                        pf_error *error) {
    (void)writer, (void)image, (void)indices, (void)pitch, (void)error;
    return false;
}

bool pf__gif_writer_close(GifWriter *writer, pf_error *error) {
    (void)writer, (void)error;
    return false;
}

#endif
