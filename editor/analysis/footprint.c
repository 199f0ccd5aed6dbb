/* The cells that one guard sees from one pose, as rows of bits, with no ray cast for most. */
#include "analysis/footprint.h"

#include "base/angle.h"

/* In cells, as is all geometry here. Far above any rounding error. */
static const double hair = 1e-3;

/* The points on one side of a line. In row y the line is at x = at + slope * y. */
typedef struct Side {
    double at;
    double slope;
    double doubt; /* A hair's width, measured along a row. */
    bool is_right;
} Side;

/* The side that a unit normal points to. A level line is tilted by far less than a hair. */
static Side side_toward(RondaVector through, RondaVector normal) {
    double across = fabs(normal.x) < 1e-12 ? 1e-12 : normal.x;
    double slope = -normal.y / across;
    return (Side){through.x - slope * through.y, slope, hair / fabs(across), across > 0};
}

static RondaVector clockwise(RondaVector v) {
    return (RondaVector){-v.y, v.x};
}

static RondaVector anticlockwise(RondaVector v) {
    return (RondaVector){v.y, -v.x};
}

static RondaVector unit(RondaVector v) {
    return rn_scale(v, 1 / rn_length(v));
}

/* Sets or clears the bits of the columns between two places. */
static inline void paint(const Footprint *footprint, uint64_t *row, double from, double to,
                         bool set) {
    int32_t first = (int32_t)rn_clamp(from + 1, footprint->range.first_column, NEVER);
    int32_t last = (int32_t)rn_clamp(to + 1, 0, footprint->range.end_column) - 1;
    if (first > last)
        return;
    uint64_t mask = ~UINT64_C(0) << (first & 63);
    for (int32_t word = first >> 6; word <= last >> 6; word++, mask = ~UINT64_C(0)) {
        if (word == last >> 6)
            mask &= ~UINT64_C(0) >> (63 - (last & 63));
        row[word] = set ? row[word] | mask : row[word] & ~mask;
    }
}

static void add_disc(Footprint *footprint, uint64_t *bits, RondaVector centre, double radius) {
    for (int32_t y = footprint->range.first_row; y < footprint->range.end_row; y++) {
        double square = radius * radius - (y - centre.y) * (y - centre.y);
        if (radius > 0 && square >= 0)
            paint(footprint, bits + y * footprint->stride, centre.x - sqrt(square),
                  centre.x + sqrt(square), true);
    }
}

static void add_round(Footprint *footprint, RondaVector centre, double radius) {
    add_disc(footprint, footprint->seen, centre, radius - hair);
    add_disc(footprint, footprint->perhaps, centre, radius + hair);
}

/* Takes out what is on all of some sides, in the rows from `top` to `bottom`. */
static inline void remove_convex(Footprint *footprint, const Side *sides, int count, double top,
                                 double bottom) {
    int32_t first = (int32_t)rn_clamp(top, footprint->range.first_row, NEVER);
    int32_t end = (int32_t)rn_clamp(bottom + 2, 0, footprint->range.end_row);
    for (int32_t y = first; y < end; y++) {
        double outer[2] = {-INFINITY, INFINITY};
        double inner[2] = {-INFINITY, INFINITY};
        for (const Side *side = sides; side < sides + count; side++) {
            double x = side->at + side->slope * y;
            if (side->is_right) {
                outer[0] = rn_max(outer[0], x - side->doubt);
                inner[0] = rn_max(inner[0], x + side->doubt);
            } else {
                outer[1] = rn_min(outer[1], x + side->doubt);
                inner[1] = rn_min(inner[1], x - side->doubt);
            }
        }
        if (outer[0] > footprint->range.end_column || outer[1] < footprint->range.first_column - 1)
            continue;
        paint(footprint, footprint->seen + y * footprint->stride, outer[0], outer[1], false);
        paint(footprint, footprint->perhaps + y * footprint->stride, inner[0], inner[1], false);
    }
}

typedef struct Cone {
    RondaVector eye;
    RondaVector limits[2]; /* The directions of its two straight edges. */
    RondaVector outward[2];
    bool convex;
} Cone;

static void remove_outside(Footprint *footprint, const Cone *cone) {
    const Side sides[] = {side_toward(cone->eye, cone->outward[0]),
                          side_toward(cone->eye, cone->outward[1])};
    if (cone->convex) {
        remove_convex(footprint, &sides[0], 1, -INFINITY, INFINITY);
        remove_convex(footprint, &sides[1], 1, -INFINITY, INFINITY);
    } else {
        remove_convex(footprint, sides, 2, -INFINITY, INFINITY);
    }
}

/* An edge seen end on hides only its own line, and one that touches the eye may hide anything. */
static void doubt_line(Footprint *footprint, RondaVector eye, RondaVector a, RondaVector b) {
    if (rn_length(rn_segment_nearest((RnSegment){a, b}, (RondaVector){0, 0})) < 0.1) {
        memset(footprint->seen + footprint->range.first_row * footprint->stride, 0,
               sizeof(uint64_t) * footprint->stride *
                   (size_t)(footprint->range.end_row - footprint->range.first_row));
        return;
    }
    const Side sides[] = {side_toward(eye, clockwise(unit(a))),
                          side_toward(eye, anticlockwise(unit(a)))};
    remove_convex(footprint, sides, 2, -INFINITY, INFINITY);
}

static void remove_shadow(Footprint *footprint, const Cone *cone, RnSegment edge) {
    RondaVector eye = cone->eye;
    RondaVector a = rn_subtract(lattice_place(footprint->lattice, edge.from), eye);
    RondaVector b = rn_subtract(lattice_place(footprint->lattice, edge.to), eye);
    for (int i = 0; cone->convex && i < 2; i++)
        if (rn_dot(a, cone->outward[i]) > hair && rn_dot(b, cone->outward[i]) > hair)
            return;
    double turn = rn_cross(a, b);
    if (fabs(turn) <= 1e-10 * rn_distance(a, b) || rn_min(rn_length(a), rn_length(b)) < 1e-3) {
        doubt_line(footprint, eye, a, b);
        return;
    }
    RondaVector first = turn > 0 ? a : b;
    RondaVector second = turn > 0 ? b : a;
    const Side sides[] = {
        side_toward(eye, clockwise(unit(first))), side_toward(eye, anticlockwise(unit(second))),
        side_toward(rn_add(eye, first), anticlockwise(unit(rn_subtract(second, first))))};
    double top = rn_min(a.y, b.y);
    double bottom = rn_max(a.y, b.y);
    remove_convex(footprint, sides, 3, top > hair ? eye.y + top : -INFINITY,
                  bottom < -hair ? eye.y + bottom : INFINITY);
}

static void remove_shadows(Footprint *footprint, const Cone *cone, RnBox box, DoorSet open) {
    const Site *site = footprint->site;
    RnWallFilter filter = {site->layer, RN_STOPS_EYES};
    RnBoxSearch search = rn_search_box(&site->walls.edge_tree, box);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;)
        if (rn_wall_counts(&site->walls.walls[site->walls.edges[i].wall], filter))
            remove_shadow(footprint, cone, site->walls.edges[i].segment);
    search = rn_search_box(&site->doors.edge_tree, box);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;)
        if (site_door_stops(site, site->doors.edges[i].wall, open, RN_STOPS_EYES))
            remove_shadow(footprint, cone, site->doors.edges[i].segment);
}

static RnBox box_of_sight(const Guard *guard, const Pose *pose, const Cone *cone) {
    static const RondaVector axes[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    RnBox box = rn_box_grow(rn_box_of(pose->position, pose->position), guard->aggro_radius);
    for (int i = 0; i < 2; i++)
        box = rn_box_with(box, rn_add(pose->position, rn_scale(cone->limits[i], guard->range)));
    for (int i = 0; i < RN_COUNT(axes); i++)
        if (rn_dot(axes[i], pose->direction) >= guard->cosine - 1e-9)
            box = rn_box_with(box, rn_add(pose->position, rn_scale(axes[i], guard->range)));
    return box;
}

static void settle_doubts(Footprint *footprint, const Guard *guard, const Pose *pose,
                          DoorSet open) {
    const CellRange *range = &footprint->range;
    for (int32_t y = range->first_row; y < range->end_row; y++) {
        for (int32_t word = range->first_column >> 6; word * 64 < range->end_column; word++) {
            int32_t i = y * footprint->stride + word;
            for (uint64_t doubts = footprint->perhaps[i] & ~footprint->seen[i]; doubts;
                 doubts &= doubts - 1) {
                int bit = __builtin_ctzll(doubts);
                RondaVector centre = lattice_centre(footprint->lattice, word * 64 + bit, y);
                if (guard_sees(guard, footprint->site, pose, centre, open))
                    footprint->seen[i] |= UINT64_C(1) << bit;
            }
            footprint->perhaps[i] = 0;
        }
    }
}

void footprint_draw(Footprint *footprint, const Guard *guard, const Pose *pose, DoorSet open) {
    const CellRange *range = &footprint->range;
    memset(footprint->seen + range->first_row * footprint->stride, 0,
           sizeof(uint64_t) * footprint->stride * (size_t)(range->end_row - range->first_row));
    footprint->range = (CellRange){0};
    if (!pose->present)
        return;
    double cell = footprint->lattice->cell;
    Cone cone = {.eye = lattice_place(footprint->lattice, pose->position),
                 .limits = {rn_direction(pose->facing - guard->half_angle),
                            rn_direction(pose->facing + guard->half_angle)},
                 .convex = guard->half_angle <= 90};
    cone.outward[0] = anticlockwise(cone.limits[0]);
    cone.outward[1] = clockwise(cone.limits[1]);
    RnBox box = rn_box_grow(box_of_sight(guard, pose, &cone), hair * cell);
    footprint->range = lattice_range(footprint->lattice, box);

    add_round(footprint, cone.eye, guard->range / cell);
    if (guard->half_angle < 180)
        remove_outside(footprint, &cone);
    remove_shadows(footprint, &cone, box, open);
    if (guard->aggro_radius > 0)
        add_round(footprint, cone.eye, guard->aggro_radius / cell);
    settle_doubts(footprint, guard, pose, open);
}

Footprint footprint_new(const Site *site, const Lattice *lattice) {
    int32_t stride = (lattice->columns + 63) / 64;
    return (Footprint){.site = site,
                       .lattice = lattice,
                       .stride = stride,
                       .seen = g_new0(uint64_t, stride * lattice->rows),
                       .perhaps = g_new0(uint64_t, stride * lattice->rows)};
}

void footprint_clear(Footprint *footprint) {
    g_free(footprint->seen);
    g_free(footprint->perhaps);
}
