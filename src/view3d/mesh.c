/* Building and freeing meshes. */
#include "view3d/mesh.h"

#include <stdlib.h>

#include "base/error.h"

enum { DEFAULT_CREASE = PF_ONE * 50 / 360 };

static void *take(Mesh *mesh, int count, size_t size) {
    return pf__arena_take(&mesh->arena, (size_t)pf_max(count, 1), size);
}

static bool check_limit(int64_t count, int limit, const char *what, pf_error *error) {
    return count <= limit || FAIL(error, PF_ERROR_LIMIT, "%lld %s are past the limit of %d",
                                  (long long)count, what, limit);
}

Mesh *pf__mesh_create(int64_t points, int64_t corners, int64_t faces, int materials,
                      pf_error *error) {
    if (!check_limit(points, PF_MAX_MODEL_POINTS, "points", error) ||
        !check_limit(corners, PF_MAX_MODEL_CORNERS, "corners", error)) {
        return NULL;
    }
    Mesh *mesh = calloc(1, sizeof *mesh);
    if (mesh) {
        *mesh = (Mesh){.point_count = (int)points,
                       .corner_count = (int)corners,
                       .face_count = (int)faces,
                       .material_count = materials,
                       .fit.scale = 1};
        mesh->points = take(mesh, mesh->point_count, sizeof *mesh->points);
        mesh->corners = take(mesh, mesh->corner_count, sizeof *mesh->corners);
        mesh->faces = take(mesh, mesh->face_count, sizeof *mesh->faces);
        mesh->materials = take(mesh, materials, sizeof *mesh->materials);
    }
    if (!mesh || mesh->arena.failed) {
        pf__mesh_destroy(mesh);
        FAIL_MEMORY(error);
        return NULL;
    }
    for (int i = 0; i < materials; i++) {
        mesh->materials[i] = PLAIN_MATERIAL;
    }
    return mesh;
}

void pf__mesh_destroy(Mesh *mesh) {
    if (mesh) {
        pf__arena_free(&mesh->arena);
        free(mesh);
    }
}

static int compare_wires(const void *a, const void *b) {
    const Wire *left = a;
    const Wire *right = b;
    if (left->from != right->from) {
        return left->from - right->from;
    }
    return left->to != right->to ? left->to - right->to : left->material - right->material;
}

static void list_wires(Mesh *mesh) {
    for (const Face *face = mesh->faces; face < mesh->faces + mesh->face_count; face++) {
        mesh->has_lines |= face->count == 2;
        for (int i = 0; i < face->count; i++) {
            int a = mesh->corners[face->first + i].point;
            int b = mesh->corners[face->first + (i + 1) % face->count].point;
            mesh->wires[face->first + i] = (Wire){pf_min(a, b), pf_max(a, b), face->material};
        }
    }
    qsort(mesh->wires, (size_t)mesh->corner_count, sizeof *mesh->wires, compare_wires);
    for (int i = 0; i < mesh->corner_count; i++) {
        Wire wire = mesh->wires[i];
        if (i == 0 || wire.from != mesh->wires[i - 1].from || wire.to != mesh->wires[i - 1].to) {
            mesh->wires[mesh->wire_count++] = wire;
        }
    }
}

static void list_points(Mesh *mesh) {
    for (int i = 0; i < mesh->point_count + SPARE_POINTS; i++) {
        pf_vec3 point = mesh->points[i < mesh->point_count ? i : 0];
        mesh->coordinates[0][i] = point.x;
        mesh->coordinates[1][i] = point.y;
        mesh->coordinates[2][i] = point.z;
    }
    for (int i = 0; i < mesh->triangle_count * 3; i++) {
        Triangle *triangle = &mesh->triangles[i / 3];
        triangle->points[i % 3] = mesh->corners[triangle->corners[i % 3]].point;
    }
}

static void destroy_item(void *mesh) { pf__mesh_destroy(mesh); }

pf_model pf__mesh_finish(pf_gfx *gfx, const char *name, Mesh *mesh, pf_fixed crease,
                         pf_error *error) {
    int triangles = mesh->corner_count - 2 * mesh->face_count;
    mesh->triangles = take(mesh, triangles, sizeof *mesh->triangles);
    mesh->order = take(mesh, triangles, 2 * sizeof *mesh->order);
    mesh->wires = take(mesh, mesh->corner_count, sizeof *mesh->wires);
    int capacity = mesh->point_count + SPARE_POINTS;
    mesh->seen = (SeenPoints){
        take(mesh, capacity, sizeof(int32_t)),  take(mesh, capacity, sizeof(int32_t)),
        take(mesh, capacity, sizeof(double)),   take(mesh, capacity, sizeof(int32_t)),
        take(mesh, capacity, sizeof(uint32_t)), take(mesh, capacity, sizeof(uint32_t))};
    for (int i = 0; i < 3; i++) {
        mesh->coordinates[i] = take(mesh, capacity, sizeof(int32_t));
    }
    for (int i = 0; !mesh->arena.failed && i < mesh->face_count; i++) {
        pf__mesh_add_face(mesh, i);
    }
    if (mesh->arena.failed || !pf__mesh_smooth(mesh, crease ? crease : DEFAULT_CREASE)) {
        pf__mesh_destroy(mesh);
        FAIL_MEMORY(error);
        return (pf_model){0};
    }
    list_wires(mesh);
    list_points(mesh);
    return (pf_model){pf__handles_put(pf__asset_table(gfx, &pf__model_kind), name, mesh, error)};
}

static uint64_t hash_mesh(const void *item) {
    const Mesh *mesh = item;
    uint64_t hash = pf_hash(mesh->points, (size_t)mesh->point_count * sizeof *mesh->points, 0);
    hash = pf_hash(mesh->corners, (size_t)mesh->corner_count * sizeof *mesh->corners, hash);
    for (const Face *face = mesh->faces; face < mesh->faces + mesh->face_count; face++) {
        hash = pf_hash(&face->material, sizeof face->material, hash + (uint64_t)face->count);
    }
    return hash;
}

const AssetKind pf__model_kind = {"model", destroy_item, hash_mesh};

Making pf__begin_model(pf_gfx *gfx, const char *name) {
    return pf__begin_making(gfx, &pf__model_kind, name);
}

void pf_model_free(pf_gfx *gfx, pf_model model) {
    pf__free_asset(gfx, &pf__model_kind, __func__, model.id);
}

pf_model_info pf_describe_model(const pf_gfx *gfx, pf_model model) {
    const Mesh *mesh = mesh_of(gfx, model);
    if (!mesh) {
        return (pf_model_info){0};
    }
    pf_vec3 low = mesh->points[0];
    pf_vec3 high = low;
    for (const pf_vec3 *at = mesh->points; at < mesh->points + mesh->point_count; at++) {
        low = (pf_vec3){pf_min(low.x, at->x), pf_min(low.y, at->y), pf_min(low.z, at->z)};
        high = (pf_vec3){pf_max(high.x, at->x), pf_max(high.y, at->y), pf_max(high.z, at->z)};
    }
    return (pf_model_info){low, high, mesh->point_count, mesh->face_count, mesh->triangle_count};
}
