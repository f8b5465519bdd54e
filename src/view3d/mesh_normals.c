/* Normals for corners that have none: the mean of the faces that meet there at a gentle angle. */
#include <stdlib.h>

#include "view3d/mesh.h"

/* Where more faces meet, only an even spread of them is counted. */
enum { MAX_NEIGHBOURS = 64 };

/* Corners are grouped by place, since files often repeat a point for each face. */
typedef struct Meeting {
    pf_vec3 place;
    int corner, face;
    pf_fixed angle; /* of the face there, so that the way it was cut up makes no difference */
} Meeting;

static int compare_places(pf_vec3 a, pf_vec3 b) {
    Wide gap = wide_between(b, a);
    int64_t first_gap = gap.y != 0 ? gap.y : gap.z;
    return (int)clamp64(gap.x != 0 ? gap.x : first_gap, -1, 1);
}

static int compare_meetings(const void *a, const void *b) {
    const Meeting *left = a;
    const Meeting *right = b;
    int order = compare_places(left->place, right->place);
    return order != 0 ? order : left->corner - right->corner;
}

static Meeting meeting_at(const Mesh *mesh, int face_index, int i) {
    const Face *face = &mesh->faces[face_index];
    const Corner *corners = mesh->corners + face->first;
    pf_vec3 place = mesh->points[corners[i].point];
    pf_vec3 before = mesh->points[corners[(i + face->count - 1) % face->count].point];
    pf_vec3 after = mesh->points[corners[(i + 1) % face->count].point];
    pf_vec3 back = pf__wide_unit(wide_between(place, before));
    pf_vec3 on = pf__wide_unit(wide_between(place, after));
    pf_fixed angle = pf_atan2(pf_vec3_length(pf_vec3_cross(back, on)), pf_vec3_dot(back, on));
    return (Meeting){place, face->first + i, face_index, angle + 1};
}

static void smooth_group(Mesh *mesh, const Meeting *group, int count, pf_fixed least_cosine) {
    for (const Meeting *own = group; own < group + count; own++) {
        Corner *corner = &mesh->corners[own->corner];
        if (wide_reach(widen(corner->normal)) > 0) {
            continue;
        }
        pf_vec3 own_normal = mesh->faces[own->face].normal;
        Wide sum = widen(own_normal);
        for (int i = 0; i < count; i += count / MAX_NEIGHBOURS + 1) {
            pf_vec3 normal = mesh->faces[group[i].face].normal;
            if (pf_vec3_dot(normal, own_normal) >= least_cosine) {
                sum = wide_add(sum, wide_times(widen(normal), group[i].angle * 16));
            }
        }
        corner->normal = pf__wide_unit(sum);
    }
}

bool pf__mesh_smooth(Mesh *mesh, pf_fixed crease) {
    int lacking = 0;
    while (lacking < mesh->corner_count && wide_reach(widen(mesh->corners[lacking].normal)) > 0) {
        lacking++;
    }
    if (lacking == mesh->corner_count) {
        return true;
    }
    Meeting *meetings = calloc((size_t)mesh->corner_count, sizeof *meetings);
    if (!meetings) {
        return false;
    }
    for (int face = 0; face < mesh->face_count; face++) {
        for (int i = 0; i < mesh->faces[face].count; i++) {
            meetings[mesh->faces[face].first + i] = meeting_at(mesh, face, i);
        }
    }
    qsort(meetings, (size_t)mesh->corner_count, sizeof *meetings, compare_meetings);
    pf_fixed least_cosine = pf_cos(pf_clamp(crease, 0, PF_ONE / 2));
    for (int first = 0, end = 0; first < mesh->corner_count; first = end) {
        while (end < mesh->corner_count &&
               compare_places(meetings[first].place, meetings[end].place) == 0) {
            end++;
        }
        smooth_group(mesh, meetings + first, end - first, least_cosine);
    }
    free(meetings);
    return true;
}
