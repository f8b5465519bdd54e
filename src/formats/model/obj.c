/* Wavefront OBJ. The text is read twice: for its vertices and counts, and then for its faces. */
#include "formats/model/obj.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"

enum { POINTS, UVS, NORMALS, LISTS };

typedef struct List {
    double (*items)[3];
    int count, capacity;
    int passed; /* in the second reading; negative indices count back from here */
} List;

typedef struct Reading {
    const ObjOptions *options;
    pf_error *error;
    Lines lines;
    Span rest; /* of the statement */
    List lists[LISTS];
    ObjMaterial *used; /* the first is for faces with no material */
    int used_count, used_capacity, material;
    int64_t faces, corners;
    Mesh *mesh;       /* NULL in the first reading */
    pf_error unknown; /* the first statement that was passed over */
    bool has_library, lacks_library;
} Reading;

static const char *const LIST_WORDS[LISTS] = {"v", "vt", "vn"};
static const char *const LIST_NAMES[LISTS] = {"vertex", "texture vertex", "normal"};

/* Groups, smoothing, points, curves and the settings of old renderers. */
static const char IGNORED_WORDS[] =
    "o g s mg p vp vc cstype deg bmat step curv curv2 surf parm trim hole scrv sp end con bevel "
    "c_interp d_interp lod maplib usemap shadow_obj trace_obj ctech stech";

#define FAULT(reading, ...) FAIL_AT((reading)->error, (reading)->lines.number, __VA_ARGS__)

/* Empty at the statement's end. A backslash at the end of a line carries it on. */
static Span next_word(Reading *reading) {
    Span word = pf__span_word(&reading->rest, "");
    while (reading->rest.length == 0 && word.length > 0 && word.text[word.length - 1] == '\\') {
        word.length--;
        if (pf__lines_next(&reading->lines, &reading->rest) && word.length == 0) {
            word = pf__span_word(&reading->rest, "");
        }
    }
    if (word.length > 0 && word.text[0] == '#') {
        word.length = reading->rest.length = 0;
    }
    return word;
}

static void skip_statement(Reading *reading) {
    while (next_word(reading).length > 0) {
    }
}

/* ---- Vertices ---- */

/* Exporters write such things as the normal or UV of a face with no area. */
static bool is_nan(Span word) {
    pf__span_skip(&word, "-");
    return pf__span_skip(&word, "nan") || pf__span_skip(&word, "1.#");
}

static bool read_vertex(Reading *reading, int kind) {
    List *list = &reading->lists[kind];
    if (reading->mesh) {
        list->passed++;
        skip_statement(reading);
        return true;
    }
    int limit = kind == POINTS ? PF_MAX_MODEL_POINTS : PF_MAX_MODEL_CORNERS;
    if (list->count == limit) {
        return FAIL(reading->error, PF_ERROR_LIMIT, "has more %s lines than the limit of %d",
                    LIST_WORDS[kind], limit);
    }
    double item[3] = {0};
    int count = 0;
    for (Span word = next_word(reading); word.length > 0; word = next_word(reading), count++) {
        double value = 0;
        if ((!obj_number(word, &value) || fabs(value) > 1e100) &&
            (kind == POINTS || !is_nan(word))) {
            return FAULT(reading, "\"%.*s\" is not a number such as -1.5", SPAN_ARGS(word));
        }
        if (count < 3) {
            item[count] = is_nan(word) ? 0 : value;
        }
    }
    int needed = kind == UVS ? 1 : 3;
    if (count < needed) {
        return FAULT(reading, "a %s has %d of its %d numbers", LIST_NAMES[kind], count, needed);
    }
    return array_append(&list->items, &list->count, &list->capacity, item, sizeof item,
                        reading->error);
}

static Fit fit_round(const List *points) {
    Fit fit = {0};
    for (int axis = 0; axis < 3; axis++) {
        double low = points->items[0][axis];
        double high = low;
        for (int i = 0; i < points->count; i++) {
            low = fmin(low, points->items[i][axis]);
            high = fmax(high, points->items[i][axis]);
        }
        fit.middle[axis] = (low + high) / 2;
    }
    double most = 0;
    for (int i = 0; i < points->count; i++) {
        double square = 0;
        for (int axis = 0; axis < 3; axis++) {
            double offset = points->items[i][axis] - fit.middle[axis];
            square += offset * offset;
        }
        most = fmax(most, square);
    }
    fit.scale = most > 0 ? 1 / sqrt(most) : 1;
    return fit;
}

static pf_fixed fixed_of(double value) {
    return (pf_fixed)floor(fmax(-INT32_MAX, fmin(value * PF_ONE + 0.5, INT32_MAX)));
}

/* Files have y up and z towards the front. */
static pf_vec3 vector_of(const Reading *reading, const double *v, const double *middle,
                         double scale) {
    pf_vec3 same = {fixed_of((v[0] - middle[0]) * scale), fixed_of((v[1] - middle[1]) * scale),
                    fixed_of((v[2] - middle[2]) * scale)};
    return reading->options->z_up ? same : (pf_vec3){same.x, -same.z, same.y};
}

static bool place_points(Reading *reading) {
    Mesh *mesh = reading->mesh;
    const List *points = &reading->lists[POINTS];
    mesh->fit = reading->options->fit ? *reading->options->fit : fit_round(points);
    for (int i = 0; i < points->count; i++) {
        mesh->points[i] = vector_of(reading, points->items[i], mesh->fit.middle, mesh->fit.scale);
        if (wide_reach(widen(mesh->points[i])) == INT32_MAX) {
            return FAIL(reading->error, PF_ERROR_LIMIT,
                        "vertex %d is past the limit of 32,767 units from the origin", i + 1);
        }
    }
    return true;
}

/* ---- Faces ---- */

/* Leaves `at` alone for an index that is left out. */
static bool read_index(Reading *reading, Span text, int kind, int *at) {
    const List *list = &reading->lists[kind];
    int64_t index = 0;
    if (text.length == 0 && kind != POINTS) {
        return true;
    }
    if (!pf__span_int(text, -INT32_MAX, INT32_MAX, &index)) {
        return FAULT(reading, "\"%.*s\" is not the number of a %s", SPAN_ARGS(text),
                     LIST_NAMES[kind]);
    }
    /* Some exporters number UVs and normals that they do not write. */
    if (list->count == 0) {
        return true;
    }
    if (index == 0) {
        return FAULT(reading, "there is no %s 0: they count from 1", LIST_NAMES[kind]);
    }
    *at = (int)(index < 0 ? list->passed + index : index - 1);
    return (*at >= 0 && *at < list->count) ||
           FAULT(reading, "there is no %s %d: the file has %d%s", LIST_NAMES[kind], (int)index,
                 index < 0 ? list->passed : list->count, index < 0 ? " so far" : "");
}

static bool read_corner(Reading *reading, Span word, Corner *corner, bool *has_uv) {
    int at[LISTS] = {-1, -1, -1};
    Span rest = word;
    for (int kind = 0; kind < LISTS; kind++) {
        if (!read_index(reading, pf__span_cut(&rest, '/'), kind, &at[kind])) {
            return false;
        }
    }
    *corner = (Corner){.point = at[POINTS]};
    *has_uv = *has_uv && at[UVS] >= 0;
    if (at[UVS] >= 0) {
        const double *uv = reading->lists[UVS].items[at[UVS]];
        corner->uv = (pf_point){fixed_of(uv[0]), fixed_of(uv[1])};
    }
    if (at[NORMALS] >= 0) {
        static const double origin[3] = {0};
        const double *normal = reading->lists[NORMALS].items[at[NORMALS]];
        double reach = fmax(fmax(fabs(normal[0]), fabs(normal[1])), fmax(fabs(normal[2]), 1e-30));
        corner->normal = pf_vec3_unit(vector_of(reading, normal, origin, 1 / reach));
    }
    return rest.length == 0 ||
           FAULT(reading, "\"%.*s\" has more than three parts", SPAN_ARGS(word));
}

static void add_face(Reading *reading, const Corner *corners, int count, bool has_uvs) {
    Mesh *mesh = reading->mesh;
    if (mesh) {
        mesh->faces[reading->faces] =
            (Face){(int)reading->corners, count, reading->material, has_uvs};
        memcpy(mesh->corners + reading->corners, corners, (size_t)count * sizeof *corners);
    }
    reading->faces++;
    reading->corners += count;
}

/* A line becomes a face of two corners for each of its pieces. */
static bool read_face(Reading *reading, Corner *corners, bool is_line) {
    int count = 0;
    bool has_uvs = true;
    for (Span word = next_word(reading); word.length > 0; word = next_word(reading), count++) {
        if (!is_line && count == PF_MAX_FACE_CORNERS) {
            pf__error_set(reading->error, PF_ERROR_LIMIT, reading->lines.number,
                          "a face has more corners than the limit of %d", PF_MAX_FACE_CORNERS);
            return false;
        }
        Corner *corner = &corners[is_line ? count % 2 : count];
        if (reading->mesh && !read_corner(reading, word, corner, &has_uvs)) {
            return false;
        }
        if (is_line && count > 0) {
            add_face(reading, corners, 2, false);
        }
    }
    /* Old Blenders write a loose edge as a face. At the file's end, it may have been cut off. */
    bool is_edge = count == 2 && pf__span_trim(reading->lines.rest).length > 0;
    if (count < (is_line ? 2 : 3) && !is_edge) {
        return FAULT(reading,
                     is_line ? "a line needs 2 vertices, and has %d"
                             : "a face needs 3 vertices, and has %d",
                     count);
    }
    if (!is_line) {
        add_face(reading, corners, count, has_uvs && !is_edge);
    }
    return true;
}

/* ---- Materials ---- */

static bool use_material(Reading *reading, Span name) {
    reading->material = obj_find_material(reading->used, reading->used_count, name);
    if (reading->material >= 0) {
        return true;
    }
    if (reading->used_count > MAX_MATERIALS) {
        return FAIL(reading->error, PF_ERROR_LIMIT, "has more materials than the limit of %d",
                    MAX_MATERIALS);
    }
    ObjMaterial material = {.name = name, .uv_scale = {1, 1}};
    reading->material = reading->used_count;
    return array_append(&reading->used, &reading->used_count, &reading->used_capacity, &material,
                        sizeof material, reading->error);
}

/* The standard parts names by spaces, but Blender writes one name with its spaces in it. */
static bool load_libraries(Reading *reading, Span names) {
    const ObjFiles *files = &reading->options->files;
    char *whole = pf__span_copy(names);
    if (!whole) {
        return FAIL_MEMORY(reading->error);
    }
    bool is_one = files->exists(files->context, whole);
    for (char *name = whole, *end = whole; *name; end++) {
        bool is_last = *end == 0;
        if (is_last || (!is_one && *end == ' ')) {
            *end = 0;
            if (is_last || pf__ends_with(name, ".mtl")) {
                bool is_read = pf__mtl_load(name, reading->mesh, reading->used, files);
                reading->has_library |= is_read;
                reading->lacks_library |= !is_read;
                name = is_last ? end : end + 1 + strspn(end + 1, " ");
            } else {
                *end = ' ';
            }
        }
    }
    free(whole);
    return true;
}

/* A file's v runs upwards. */
static void place_uvs(const Reading *reading) {
    const Mesh *mesh = reading->mesh;
    for (const Face *face = mesh->faces; face < mesh->faces + mesh->face_count; face++) {
        const ObjMaterial *used = &reading->used[face->material];
        for (int i = 0; i < face->count; i++) {
            pf_point *uv = &mesh->corners[face->first + i].uv;
            uv->x = fixed_of(uv->x * used->uv_scale[0] / PF_ONE + used->uv_offset[0]);
            uv->y = fixed_of(1 - uv->y * used->uv_scale[1] / PF_ONE - used->uv_offset[1]);
        }
    }
}

/* ---- The file ---- */

static bool read_statement(Reading *reading, Corner *corners) {
    Span word = next_word(reading);
    for (int kind = 0; kind < LISTS; kind++) {
        if (pf__span_is(word, LIST_WORDS[kind])) {
            return read_vertex(reading, kind);
        }
    }
    if (pf__span_is_among(word, "f fo l")) {
        return read_face(reading, corners, pf__span_is(word, "l"));
    }
    if (pf__span_is(word, "usemtl")) {
        return use_material(reading, pf__span_trim(reading->rest));
    }
    if (pf__span_is(word, "mtllib")) {
        return !reading->mesh || load_libraries(reading, pf__span_trim(reading->rest));
    }
    /* Programs add statements of their own, and the usual readers pass over them. */
    if (word.length > 0 && !pf__span_is_exactly_among(word, IGNORED_WORDS) &&
        !reading->unknown.code) {
        FAIL_AT(&reading->unknown, reading->lines.number,
                "\"%.*s\" is not a statement of OBJ files", SPAN_ARGS(word));
    }
    skip_statement(reading);
    return true;
}

static bool read_all(Reading *reading, Lines start) {
    Corner *corners = calloc(PF_MAX_FACE_CORNERS, sizeof *corners);
    bool ok = corners ? use_material(reading, span_of("")) : FAIL_MEMORY(reading->error);
    reading->lines = start;
    reading->faces = reading->corners = 0;
    while (ok && pf__lines_next(&reading->lines, &reading->rest)) {
        ok = read_statement(reading, corners);
    }
    free(corners);
    return ok;
}

/* What exporters call the material of a face that has none. */
static bool means_none(Span name) {
    return name.length == 0 || pf__span_is_among(name, "None (null) default");
}

static void warn_of_doubts(const Reading *reading) {
    const ObjFiles *files = &reading->options->files;
    pf_error doubt;
    if (reading->unknown.code) {
        FAIL(&doubt, PF_ERROR_UNSUPPORTED, "%s, and is passed over", reading->unknown.message);
        char place[24];
        snprintf(place, sizeof place, "line %d", reading->unknown.line);
        files->warn(files->context, place, &doubt);
    }
    /* A library that is missing has had its own warning. */
    for (int i = 0; reading->has_library && !reading->lacks_library && i < reading->used_count;
         i++) {
        const ObjMaterial *used = &reading->used[i];
        if (!used->is_described && !means_none(used->name)) {
            FAIL(&doubt, PF_ERROR_MISSING, "no library has the material \"%.*s\"",
                 SPAN_ARGS(used->name));
            files->warn(files->context, "usemtl", &doubt);
            break;
        }
    }
}

static bool read_model(Reading *reading, const void *bytes, size_t size) {
    Lines start;
    if (!pf__lines_open(&start, bytes, size, reading->error) || !read_all(reading, start)) {
        return false;
    }
    int points = reading->lists[POINTS].count;
    if (points == 0 && reading->unknown.code) {
        return FAIL_AT(reading->error, reading->unknown.line, "%s", reading->unknown.message);
    }
    if (points == 0 || reading->faces == 0) {
        return FAIL(reading->error, PF_ERROR_DAMAGED, "has no %s",
                    points == 0 ? "vertices" : "faces or lines; curves must be exported as meshes");
    }
    reading->mesh = pf__mesh_create(points, reading->corners, reading->faces, reading->used_count,
                                    reading->error);
    if (!reading->mesh || !place_points(reading) || !read_all(reading, start)) {
        return false;
    }
    place_uvs(reading);
    warn_of_doubts(reading);
    pf__mtl_load_textures(reading->mesh, reading->used, reading->options);
    return true;
}

Mesh *pf__obj_decode(const void *bytes, size_t size, const ObjOptions *options, pf_error *error) {
    Reading reading = {options, error};
    if (!read_model(&reading, bytes, size)) {
        pf__mesh_destroy(reading.mesh);
        reading.mesh = NULL;
    }
    for (int kind = 0; kind < LISTS; kind++) {
        free(reading.lists[kind].items);
    }
    for (int i = 0; i < reading.used_count; i++) {
        free(reading.used[i].texture);
    }
    free(reading.used);
    return reading.mesh;
}
