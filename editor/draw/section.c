/* Cutting models with a level plane. Each triangle gives a line with the solid on its left, and
 * lines that lead back to where they began are loops. */
#include "draw/section.h"

#include "base/hash.h"
#include "base/memory.h"

/* Lines as a graph, whose vertices are their ends. */
typedef struct Chains {
    const RnSegment *lines;
    int32_t *heads;  /* By line: the vertex that it leads to. */
    int32_t *others; /* By line: the next unused one that leaves the same vertex, or RN_NONE. */
    int32_t *exits;  /* By vertex: the first of those. */
    int32_t *depths; /* By vertex: where on the trail the line that leaves it is, or RN_NONE. */
    int32_t *trail;
} Chains;

/* Two triangles that share an edge get the very same point. */
static RondaVector crossing(RondaPoint below, RondaPoint above, double z) {
    return rn_on_plan(rn_mix3(below, above, (z - below.z) / (above.z - below.z)));
}

static void cut_triangle(GArray *lines, const RnTriangles *models, int32_t triangle, double z) {
    RnSegment line = {0};
    for (int i = 0; i < 3; i++) {
        RondaPoint a = rn_corner(models, triangle, i);
        RondaPoint b = rn_corner(models, triangle, (i + 1) % 3);
        if (a.z <= z && b.z > z)
            line.to = crossing(a, b, z);
        else if (a.z > z && b.z <= z)
            line.from = crossing(b, a, z);
    }
    if (!rn_same(line.from, line.to))
        g_array_append_val(lines, line);
}

/* The lattice is shifted by an odd share, so that round numbers are not on the edges of cells. */
static int32_t vertex_at(GHashTable *vertices, RondaVector point, double tolerance) {
    uint64_t cell = rn_hash_number(rn_hash_number(0, floor(point.x / tolerance + 0.382)),
                                   floor(point.y / tolerance + 0.382));
    gpointer known = g_hash_table_lookup(vertices, GSIZE_TO_POINTER(cell));
    if (!known) {
        known = GUINT_TO_POINTER(g_hash_table_size(vertices) + 1);
        g_hash_table_insert(vertices, GSIZE_TO_POINTER(cell), known);
    }
    return GPOINTER_TO_INT(known) - 1;
}

static void add_loop(CrossSection *section, const Chains *chains, int32_t first, int32_t end) {
    SectionLoop loop = {section->corners->len, end - first, RN_EMPTY_BOX};
    RondaVector origin = chains->lines[chains->trail[first]].from;
    double area = 0;
    for (int32_t i = first; i < end; i++) {
        RnSegment line = chains->lines[chains->trail[i]];
        g_array_append_val(section->corners, line.from);
        loop.box = rn_box_with(loop.box, line.from);
        area += rn_cross(rn_subtract(line.from, origin), rn_subtract(line.to, origin));
    }
    loop.is_solid = area > 0;
    g_array_append_val(section->loops, loop);
}

/* Goes on until it meets its own trail, which closes a loop, or must back out of a dead end. */
static void follow_lines(CrossSection *section, Chains *chains, int32_t start) {
    for (int32_t length = 0;;) {
        int32_t vertex = length ? chains->heads[chains->trail[length - 1]] : start;
        int32_t depth = chains->depths[vertex];
        int32_t line = chains->exits[vertex];
        if (depth == RN_NONE && line != RN_NONE) {
            chains->exits[vertex] = chains->others[line];
            chains->depths[vertex] = length;
            chains->trail[length++] = line;
            continue;
        }
        if (!length)
            return;
        if (depth != RN_NONE)
            add_loop(section, chains, depth, length);
        for (int32_t kept = depth == RN_NONE ? length - 1 : depth; length > kept;) {
            length--;
            chains->depths[length ? chains->heads[chains->trail[length - 1]] : start] = RN_NONE;
        }
    }
}

static void find_loops(CrossSection *section, double tolerance) {
    int32_t count = (int32_t)section->lines->len;
    gsize room = 2 * (gsize)count;
    g_autofree int32_t *numbers = g_new(int32_t, 5 * room);
    memset(numbers, 0xFF, 5 * room * sizeof *numbers);
    Chains chains = {(RnSegment *)section->lines->data,
                     numbers,
                     numbers + room,
                     numbers + 2 * room,
                     numbers + 3 * room,
                     numbers + 4 * room};
    g_autoptr(GHashTable) vertices = g_hash_table_new(NULL, NULL);
    for (int32_t i = 0; i < count; i++) {
        int32_t tail = vertex_at(vertices, chains.lines[i].from, tolerance);
        chains.heads[i] = vertex_at(vertices, chains.lines[i].to, tolerance);
        chains.others[i] = chains.exits[tail];
        chains.exits[tail] = i;
    }
    for (guint vertex = 0; vertex < g_hash_table_size(vertices); vertex++)
        follow_lines(section, &chains, (int32_t)vertex);
}

static bool is_in_solid(const CrossSection *section, const SectionLoop *hole) {
    const SectionLoop *loops = (SectionLoop *)section->loops->data;
    const RondaVector *all = (RondaVector *)section->corners->data;
    for (const SectionLoop *loop = loops; loop < loops + section->loops->len; loop++) {
        if (!loop->is_solid || !rn_box_holds(loop->box, hole->box.least) ||
            !rn_box_holds(loop->box, hole->box.most))
            continue;
        const RondaVector *corners = all + loop->first;
        bool inside = false;
        for (guint i = 0; i < loop->count; i++)
            inside ^= rn_segment_is_right_of(
                (RnSegment){corners[i], corners[(i + 1) % loop->count]}, all[hole->first]);
        if (inside)
            return true;
    }
    return false;
}

CrossSection section_new(const RnTriangles *models, unsigned materials, double z,
                         double tolerance) {
    CrossSection section = {g_array_new(FALSE, FALSE, sizeof(RnSegment)),
                            g_array_new(FALSE, FALSE, sizeof(RondaVector)),
                            g_array_new(FALSE, FALSE, sizeof(SectionLoop))};
    if (z >= models->bounds.most.z)
        return section;
    RnVolume plane = models->bounds;
    plane.least.z = plane.most.z = z;
    RnTriangleSearch search;
    rn_search_triangles(&search, models, materials, plane);
    for (int32_t i; (i = rn_next_triangle(&search)) != RN_NONE;)
        cut_triangle(section.lines, models, i, z);
    if (section.lines->len)
        find_loops(&section, tolerance);
    /* A room that is modelled only from within is a hole in nothing. */
    for (guint i = section.loops->len; i-- > 0;) {
        const SectionLoop *loop = &g_array_index(section.loops, SectionLoop, i);
        if (!loop->is_solid && !is_in_solid(&section, loop))
            g_array_remove_index_fast(section.loops, i);
    }
    return section;
}

void section_clear(CrossSection *section) {
    g_array_unref(section->lines);
    g_array_unref(section->corners);
    g_array_unref(section->loops);
}
