/* Cutting a model's polygon into triangles: a convex one as a fan, and any other ear by ear. */
#include "base/i18n.h"
#include "base/number.h"
#include "model/model.h"

enum {
    CONCAVE_LIMIT = 1000, /* Corners. The work can grow with their cube. */
};

typedef struct FaceRing {
    const RondaPoint *vertices;
    const int32_t *corners;
    int32_t count;
    RondaPoint normal;
} FaceRing;

static RondaPoint corner_at(const FaceRing *ring, int32_t i) {
    return ring->vertices[ring->corners[i % ring->count]];
}

/* Above 0 where a, b and c turn as the polygon does. */
static double turn(const FaceRing *ring, RondaPoint a, RondaPoint b, RondaPoint c) {
    return rn_dot3(ring->normal, rn_cross3(rn_subtract3(b, a), rn_subtract3(c, a)));
}

static RondaPoint normal_of(const FaceRing *ring) {
    RondaPoint sum = {0}, first = corner_at(ring, 0);
    for (int32_t i = 2; i < ring->count; i++)
        sum = rn_add3(sum, rn_cross3(rn_subtract3(corner_at(ring, i - 1), first),
                                     rn_subtract3(corner_at(ring, i), first)));
    return sum;
}

/* A fan covers it exactly if none of its triangles is turned over. */
static bool is_fan(const FaceRing *ring) {
    for (int32_t i = 2; i < ring->count; i++)
        if (turn(ring, corner_at(ring, 0), corner_at(ring, i - 1), corner_at(ring, i)) < 0)
            return false;
    return true;
}

/* Whether the three corners from `first` make a triangle that holds no other. */
static bool is_ear(const FaceRing *ring, int32_t first) {
    RondaPoint a = corner_at(ring, first), b = corner_at(ring, first + 1);
    RondaPoint c = corner_at(ring, first + 2);
    if (turn(ring, a, b, c) < 0)
        return false;
    for (int32_t i = first + 3; i < first + ring->count; i++) {
        RondaPoint other = corner_at(ring, i);
        if (turn(ring, a, b, other) > 0 && turn(ring, b, c, other) > 0 &&
            turn(ring, c, a, other) >= 0)
            return false;
    }
    return true;
}

static bool add_fan(Model *model, const FaceRing *ring, RnMaterial material) {
    const int32_t *corners = ring->corners;
    for (int32_t i = 2; i < ring->count; i++)
        if (!model_add_triangle(model, corners[0], corners[i - 1], corners[i], material))
            return false;
    return true;
}

bool model_add_polygon(Model *model, const int32_t *corners, int32_t count, RnMaterial material) {
    FaceRing ring = {model->vertices.items, corners, count};
    if (count > 3)
        ring.normal = normal_of(&ring);
    if (count <= 3 || is_fan(&ring))
        return add_fan(model, &ring, material);
    if (count > CONCAVE_LIMIT)
        return model_refuse(model, 0, _("a concave face may have at most %s corners"),
                            rn_limit_text(CONCAVE_LIMIT).text);
    int32_t left[CONCAVE_LIMIT];
    ring.corners = memcpy(left, corners, sizeof *corners * count);
    /* One that crosses itself runs out of ears, and the rest of it becomes a fan. */
    for (int32_t first = 0, misses = 0; ring.count > 3 && misses < ring.count;) {
        int32_t tip = (first + 1) % ring.count;
        if (!is_ear(&ring, first)) {
            first = tip;
            misses++;
            continue;
        }
        if (!model_add_triangle(model, left[first], left[tip], left[(tip + 1) % ring.count],
                                material))
            return false;
        memmove(left + tip, left + tip + 1, sizeof *left * (--ring.count - tip));
        first = tip % ring.count;
        misses = 0;
    }
    return add_fan(model, &ring, material);
}
