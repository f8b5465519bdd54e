/* Lets the Python tests see all that the library makes of a picture file.
 *
 *   picture_probe FILE SCREEN STEP TILE_WIDTH TILE_HEIGHT JOB
 *
 * JOB is "show" to print JSON and then try damaged copies, "confined" to print it within 50 MB of
 * memory, or the path of a file to write the picture to.
 */
#include <sys/resource.h>

#include "damage.h"
#include "formats/image/picture.h"

static void print_hex(const char *name, const void *bytes, size_t size) {
    printf("\"%s\": \"", name);
    for (size_t i = 0; bytes && i < size; i++) {
        printf("%02x", ((const uint8_t *)bytes)[i]);
    }
    printf("\", ");
}

static void print_frame(const pf_picture_frame *frame) {
    uint8_t *rgba = malloc(frame_area(frame) * 4);
    if (!rgba) {
        abort();
    }
    pf_picture_frame_rgba(frame, rgba);
    printf("{");
    print_hex("indices", frame->indices, frame_area(frame));
    print_hex("rgba", rgba, frame_area(frame) * 4);
    print_hex("palette", frame->palette, sizeof(pf_palette));
    printf("\"size\": [%d, %d], \"own_rgba\": %d, \"key\": %d, \"milliseconds\": %d}", frame->width,
           frame->height, frame->rgba != NULL, frame->keyed ? frame->key : -1, frame->duration_ms);
    free(rgba);
}

static void print_picture(const pf_picture *picture) {
    printf("{\"format\": \"%s\", \"variant\": \"%s\", \"warning\": \"%s\", \"color_count\": %d",
           pf__picture_format_name(picture->format), picture->variant, picture->warning,
           picture->color_count);
    printf(", \"frames\": [");
    for (int i = 0; i < picture->frame_count; i++) {
        printf("%s", i ? ", " : "");
        print_frame(&picture->frames[i]);
    }
    printf("], \"animations\": [");
    for (int i = 0; i < picture->animation_count; i++) {
        pf_animation a = picture->animations[i];
        printf("%s[\"%s\", %d, %d, %d, %d]", i ? ", " : "", a.name, a.first, a.count,
               (int)a.direction, a.repeats);
    }
    printf("], \"slices\": [");
    for (int i = 0; i < picture->slice_count; i++) {
        pf_slice s = picture->slices[i];
        printf("%s[\"%s\", %d, %d, %d, %d, %d, %d, %d]", i ? ", " : "", s.name, s.frame, s.box.x,
               s.box.y, s.box.width, s.box.height, s.pivot.x, s.pivot.y);
    }
    printf("], \"cycles\": [");
    for (int i = 0; i < picture->cycle_count; i++) {
        pf_color_cycle c = picture->cycles[i];
        printf("%s[%d, %d, %g]", i ? ", " : "", c.first, c.count, c.rate / 65536.0);
    }
    printf("]}\n");
}

/* AddressSanitizer reserves terabytes, so there the tests limit each allocation instead. */
static void confine(void) {
#if defined(__has_feature) && !defined(__SANITIZE_ADDRESS__)
#if __has_feature(address_sanitizer)
    return;
#endif
#endif
#ifndef __SANITIZE_ADDRESS__
    setrlimit(RLIMIT_DATA, &(struct rlimit){50000000, 50000000});
#endif
}

static int number(const char *text) { return (int)strtol(text, NULL, 10); }

static bool write_picture(const pf_picture *picture, const char *path, pf_error *error) {
    pf_bytes bytes = pf_picture_encode(picture, pf__picture_format_for_path(path), error);
    bool done = bytes.data && pf_file_write(path, bytes.data, bytes.size, error);
    pf_bytes_free(&bytes);
    return done;
}

int main(int count, char **arguments) {
    if (count != 7) {
        return 2;
    }
    pf_picture_options options = {.screen = number(arguments[2]),
                                  .step = number(arguments[3]),
                                  .tile = {number(arguments[4]), number(arguments[5])}};
    bool show = strcmp(arguments[6], "show") == 0;
    bool confined = strcmp(arguments[6], "confined") == 0;
    if (confined) {
        confine();
    }
    pf_error error = {0};
    pf_bytes file = pf_file_read(arguments[1], &error);
    pf_picture *picture =
        file.data ? pf_picture_decode(file.data, file.size, &options, &error) : NULL;
    bool done = picture && (show || confined || write_picture(picture, arguments[6], &error));
    if (done) {
        print_picture(picture);
        done = !show || survives_damage(file, &options, file.size < 2000 ? 40 : 4);
    } else {
        fprintf(stderr, "%s\n", error.message);
    }
    pf_picture_destroy(picture);
    pf_bytes_free(&file);
    return done ? 0 : 1;
}
