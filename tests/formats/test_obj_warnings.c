/* What an OBJ file may get wrong and still load. */
#include "support/support.h"

#include "formats/model/obj.h"

#define POINTS "v 0 0 0\nv 1 0 0\nv 1 1 0\n"

static char warning[600];

static pf_bytes read_library(void *library, const char *name) {
    (void)name;
    const char *text = *(const char **)library;
    return (pf_bytes){(uint8_t *)strdup(text), strlen(text)};
}

static bool exists(void *library, const char *name) { return library && name; }

static void note(void *library, const char *name, const pf_error *fault) {
    (void)library;
    snprintf(warning, sizeof warning, "%s: %s", name, fault->message);
}

static int faces_in(const char *text, const char *library) {
    warning[0] = 0;
    ObjOptions options = {.files = {&library, read_library, exists, note}};
    Mesh *mesh = pf__obj_decode(text, strlen(text), &options, NULL);
    assert_non_null(mesh);
    int count = mesh->face_count;
    pf__mesh_destroy(mesh);
    return count;
}

TEST(an_unknown_statement_is_passed_over) {
    assert_int_equal(faces_in(POINTS "vw 0 0 1\nf 1 2 3\n", ""), 1);
    assert_contains(warning, "line 4: \"vw\"");
}

TEST(a_face_of_two_corners_is_an_edge) {
    assert_int_equal(faces_in(POINTS "f 1 2\nf 1 2 3\n", ""), 2);
    assert_string_equal(warning, "");
}

TEST(a_material_that_no_library_has_is_named) {
    const char *model = "mtllib a.mtl\n" POINTS "usemtl None\nf 1 2 3\nusemtl red\nf 3 2 1\n";
    faces_in(model, "newmtl red\n");
    assert_string_equal(warning, "");
    faces_in(model, "");
    assert_contains(warning, "no library has the material \"red\"");
}

RUN_TESTS(cmocka_unit_test(an_unknown_statement_is_passed_over),
          cmocka_unit_test(a_face_of_two_corners_is_an_edge),
          cmocka_unit_test(a_material_that_no_library_has_is_named))
