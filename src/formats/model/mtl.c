/* MTL material libraries. Only what shows in 256 colours is read: Kd, Ks, Ns, d and map_Kd. */
#include <stdlib.h>

#include "base/error.h"
#include "formats/model/obj.h"

typedef struct Library {
    Material *material; /* NULL while the model does not use the one being described */
    ObjMaterial *used;
    bool is_linear; /* Blender's colours are amounts of light, and others' are a screen's values */
} Library;

/* Takes up to `most` numbers off the front, and returns how many. */
static int take_numbers(Span *rest, double *values, int most) {
    int count = 0;
    double value = 0;
    for (Span after = *rest; count < most && obj_number(pf__span_word(&after, ""), &value);) {
        values[count++] = value;
        *rest = after;
    }
    return count;
}

static uint8_t byte_of(double value, bool is_linear) {
    value = fmax(0, fmin(value, 1));
    if (is_linear && value > 0) {
        /* The power 15/32 is close to sRGB's curve, and roots are the same on every machine. */
        double root = sqrt(value);
        value = root / sqrt(sqrt(sqrt(sqrt(root))));
    }
    return (uint8_t)floor(value * 255 + 0.5);
}

/* Options come first, and the rest is the name, which may have spaces in it. */
static void read_map(ObjMaterial *used, Span rest) {
    for (rest = pf__span_trim(rest); rest.length > 0 && rest.text[0] == '-';
         rest = pf__span_trim(rest)) {
        Span option = pf__span_word(&rest, "");
        double values[3];
        int count = take_numbers(&rest, values, 3);
        if (count == 0) {
            pf__span_word(&rest, "");
        }
        for (int i = 0; i < count && i < 2; i++) {
            double value = fmax(-INT16_MAX, fmin(values[i], INT16_MAX));
            used->uv_scale[i] = pf__span_is(option, "-s") ? value : used->uv_scale[i];
            used->uv_offset[i] = pf__span_is(option, "-o") ? value : used->uv_offset[i];
        }
    }
    if (rest.length > 1 && pf__span_skip(&rest, "\"")) {
        rest = pf__span_cut(&rest, '"');
    }
    free(used->texture);
    used->texture = rest.length > 0 ? pf__span_copy(rest) : NULL;
}

/* False if a statement that we use lacks its numbers. */
static bool read_property(const Library *library, Span word, Span rest) {
    Material *material = library->material;
    double v[3] = {0};
    if (pf__span_is(word, "map_Kd")) {
        read_map(library->used, rest);
        return true;
    }
    int count = take_numbers(&rest, v, 3);
    if (count == 1) {
        v[1] = v[2] = v[0];
    }
    bool is_whole = count == 1 || count == 3;
    if (pf__span_is(word, "Kd")) {
        bool is_linear = library->is_linear;
        pf_color color = {byte_of(v[0], is_linear), byte_of(v[1], is_linear),
                          byte_of(v[2], is_linear)};
        material->color = is_whole ? color : material->color;
    } else if (pf__span_is(word, "Ks")) {
        material->shine = byte_of((v[0] + v[1] + v[2]) / 3, false);
    } else if (pf__span_is(word, "Ns")) {
        /* The exponents of 0 to 1000 are pressed together, so that a highlight spans some pixels.
         */
        material->sharpness =
            (uint8_t)(3 + (v[0] >= 16) + (v[0] >= 64) + (v[0] >= 300) + (v[0] >= 700));
    } else if (pf__span_is(word, "d")) {
        material->clearness = (uint8_t)(is_whole ? (byte_of(1 - v[0], false) + 8) / 17 : 0);
    } else {
        return true;
    }
    return is_whole;
}

bool pf__mtl_load(const char *name, Mesh *mesh, ObjMaterial *used, const ObjFiles *files) {
    pf_bytes bytes = files->read(files->context, name);
    pf_error fault = {0};
    Lines lines = {0};
    Library library = {0};
    bool is_text = bytes.data && pf__lines_open(&lines, bytes.data, bytes.size, &fault);
    for (Span line; is_text && pf__lines_next(&lines, &line);) {
        Span word = pf__span_word(&line, "");
        if (pf__span_is(word, "#")) {
            library.is_linear |= pf__span_is(pf__span_word(&line, ""), "Blender");
        } else if (pf__span_is(word, "newmtl")) {
            int at = obj_find_material(used, mesh->material_count, pf__span_trim(line));
            library.material = at >= 0 ? &mesh->materials[at] : NULL;
            library.used = &used[pf_max(at, 0)];
            library.used->is_described = true;
        } else if (library.material && !read_property(&library, word, line) && !fault.code) {
            FAIL_AT(&fault, lines.number, "%.*s needs numbers such as 0.5", SPAN_ARGS(word));
        }
    }
    if (fault.code) {
        files->warn(files->context, name, &fault);
    }
    pf_bytes_free(&bytes);
    return is_text;
}
