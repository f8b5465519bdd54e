/* A face's normal, its default UVs, and its triangles, found by clipping ears. */
#include "view3d/mesh.h"

#include <string.h>

/* A face in its own plane, running anticlockwise, as a ring that corners can leave. */
typedef struct Ring {
    pf_point at[PF_MAX_FACE_CORNERS];
    uint16_t next[PF_MAX_FACE_CORNERS];
} Ring;

static pf_vec3 point_of(const Mesh *mesh, const Face *face, int corner) {
    return mesh->points[mesh->corners[face->first + corner].point];
}

/* From the first corner, divided by `shrink`. */
static Wide offset_of(const Mesh *mesh, const Face *face, int corner, int64_t shrink) {
    Wide offset = wide_between(point_of(mesh, face, 0), point_of(mesh, face, corner));
    return shrink > 1 ? wide_over(offset, shrink) : offset;
}

/* As seen from the side that a normal is nearest to facing, with x to the right and y up. */
static pf_point seen_from(pf_vec3 normal, Wide point) {
    int64_t largest = wide_reach(widen(normal));
    if (largest == abs64(normal.z)) {
        return (pf_point){saturate(point.x), saturate(normal.z > 0 ? point.y : -point.y)};
    }
    if (largest == abs64(normal.y)) {
        return (pf_point){saturate(normal.y > 0 ? -point.x : point.x), saturate(point.z)};
    }
    return (pf_point){saturate(normal.x > 0 ? point.y : -point.y), saturate(point.z)};
}

/* Positive for a turn to the left. */
static int64_t turn(pf_point a, pf_point b, pf_point c) {
    return (int64_t)(b.x - a.x) * (c.y - a.y) - (int64_t)(c.x - a.x) * (b.y - a.y);
}

static bool same_point(pf_point a, pf_point b) { return a.x == b.x && a.y == b.y; }

/* Whether the corner after `before` can be cut off. */
static bool is_ear(const Ring *ring, int before) {
    int after = ring->next[ring->next[before]];
    pf_point a = ring->at[before];
    pf_point b = ring->at[ring->next[before]];
    pf_point c = ring->at[after];
    if (turn(a, b, c) <= 0) {
        return same_point(a, b) || same_point(b, c);
    }
    for (int i = ring->next[after]; i != before; i = ring->next[i]) {
        pf_point p = ring->at[i];
        if (turn(c, a, p) >= 0 && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && !same_point(p, a) &&
            !same_point(p, b) && !same_point(p, c)) {
            return false;
        }
    }
    return true;
}

static void add_triangles(Mesh *mesh, int index, Ring *ring, bool reversed) {
    const Face *face = &mesh->faces[index];
    int at = 0;
    int misses = 0;
    /* A face that crosses itself may run out of ears. Then any corner will do. */
    bool is_tangled = false;
    for (int left = face->count; left >= 3;) {
        is_tangled = is_tangled || misses > left;
        if (left > 3 && !is_tangled && !is_ear(ring, at)) {
            at = ring->next[at];
            misses++;
            continue;
        }
        int tip = ring->next[at];
        int after = ring->next[tip];
        mesh->triangles[mesh->triangle_count++] =
            (Triangle){{face->first + (reversed ? after : at), face->first + tip,
                        face->first + (reversed ? at : after)},
                       index};
        ring->next[at] = (uint16_t)after;
        at = after;
        misses = 0;
        left--;
    }
}

void pf__mesh_add_face(Mesh *mesh, int index) {
    Face *face = &mesh->faces[index];
    Corner *corners = mesh->corners + face->first;
    int64_t reach = 0;
    for (int i = 0; i < face->count; i++) {
        reach = max64(reach, wide_reach(offset_of(mesh, face, i, 1)));
    }
    int64_t shrink = (reach >> 22) + 1; /* so that the areas' sum cannot overflow */
    Wide area = {0};
    for (int i = 2; i < face->count; i++) {
        area = wide_add(area, wide_cross(offset_of(mesh, face, i - 1, shrink),
                                         offset_of(mesh, face, i, shrink)));
    }
    face->normal = pf__wide_unit(area);

    Ring ring; /* too large to clear for every face */
    memset(ring.at, 0, (size_t)face->count * sizeof *ring.at);
    memset(ring.next, 0, (size_t)face->count * sizeof *ring.next);
    int64_t agreement = 0;
    for (int i = 0; i < face->count; i++) {
        ring.at[i] = seen_from(face->normal, offset_of(mesh, face, i, shrink));
        ring.next[i] = (uint16_t)((i + 1) % face->count);
        agreement += pf_vec3_dot(face->normal, corners[i].normal);
        if (!face->has_uvs) {
            pf_point flat = seen_from(face->normal, widen(point_of(mesh, face, i)));
            corners[i].uv = (pf_point){PF_ONE / 2 + flat.x / 2, PF_ONE / 2 - flat.y / 2};
        }
    }
    /* Where a file's normals and the order of its corners disagree, the normals are believed. */
    add_triangles(mesh, index, &ring, agreement < 0);
    face->normal = agreement < 0 ? pf_vec3_scale(face->normal, -PF_ONE) : face->normal;
}
