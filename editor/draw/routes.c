/* Routes: links as arrows, and nodes over them. */
#include "base/hash.h"
#include "draw/overview.h"
#include "draw/painters.h"
#include "draw/stripes.h"
#include "level/stealth.h"

/* Below this mark size there are only lines and dots. */
#define PLAIN_SIZE 0.4

enum {
    ARROW_SPACING = 280, /* Pixels of a long link for each further arrowhead. */
    MOST_ARROWS = 16,
    MANY_NODES = 2000, /* Fewer are soon painted by one thread. */
    SHORTEST_LINK = 4, /* Pixels. The dots at the ends of a shorter one all but touch. */
};

static double link_width(double size) {
    return size < 0.6 ? rn_min(0.6 + size * 2, 1) : 2 * size + 0.2;
}

/* Arrowheads stand along a link rather than at its end, where labels and other links crowd. */
void paint_link(Pen *pen, RnSegment line, double size, bool dashed, Colour colour) {
    (dashed ? pen_dashes : pen_line)(pen, line.from, line.to, link_width(size), colour);
    double length = rn_distance(line.from, line.to);
    double head = 11 * size;
    if (size < PLAIN_SIZE || length < 2 * head)
        return;
    RondaVector way = rn_scale(rn_subtract(line.to, line.from), 1 / length);
    int count = (int)rn_min(1 + length / ARROW_SPACING, MOST_ARROWS);
    for (int i = 0; i < count; i++) {
        double along = length * (i + 0.56) / count + head / 2;
        pen_arrowhead(pen, rn_add(line.from, rn_scale(way, along)), way, head, colour);
    }
}

/* A node is never transparent on a bare floor, or its outline would show through. */
static Colour node_colour(const Scene *scene, Colour colour, double strength) {
    return scene->view.models ? colour_mix(scene->palette->outside, colour, strength)
                              : weakened(scene, colour, strength);
}

void paint_node(const Scene *scene, Pen *pen, RondaVector at, bool spawn, double size,
                double strength) {
    const Palette *palette = scene->palette;
    Colour fill = node_colour(scene, spawn ? palette->spawn : palette->node, strength);
    double radius = (spawn ? SPAWN_RADIUS : NODE_RADIUS) * size;
    void (*shape)(Pen *, RondaVector, double, Colour) = spawn ? pen_diamond : pen_disc;
    if (radius < 2) {
        pen_disc(pen, at, radius, fill);
        return;
    }
    shape(pen, at, radius + (spawn ? 1.2 : 0.8) * size,
          node_colour(scene, palette->outline, strength));
    shape(pen, at, radius - (spawn ? 0.9 : 0.7) * size, fill);
}

static guint hash_ends(RondaVector from, RondaVector to) {
    uint64_t hash = rn_hash_number(rn_hash_number(0, from.x), from.y);
    return (guint)rn_hash_number(rn_hash_number(hash, to.x), to.y);
}

static guint segment_hash(gconstpointer data) {
    const RnSegment *segment = data;
    return hash_ends(segment->from, segment->to);
}

static gboolean segments_equal(gconstpointer first, gconstpointer second) {
    const RnSegment *a = first;
    const RnSegment *b = second;
    return rn_same(a->from, b->from) && rn_same(a->to, b->to);
}

typedef struct Arrow {
    RnSegment segment; /* On the sheet. */
    Colour colour;
    bool dashed;
} Arrow;

/* Two links that run both ways between the same places each keep to their right. */
static void paint_arrows(const Scene *scene, Pen *pen, const Arrow *arrows, guint count,
                         double size) {
    g_autoptr(GHashTable) segments = g_hash_table_new(segment_hash, segments_equal);
    for (guint i = 0; i < count; i++)
        g_hash_table_add(segments, (gpointer)&arrows[i].segment);
    for (const Arrow *arrow = arrows; arrow < arrows + count; arrow++) {
        RnSegment line = segment_to_screen(scene, arrow->segment.from, arrow->segment.to);
        RondaVector step = rn_subtract(line.to, line.from);
        if (rn_length(step) < 1)
            continue;
        if (g_hash_table_contains(segments, &(RnSegment){arrow->segment.to, arrow->segment.from})) {
            RondaVector aside = rn_scale(right_of(step), 3.5 * size / rn_length(step));
            line = (RnSegment){rn_add(line.from, aside), rn_add(line.to, aside)};
        }
        paint_link(pen, line, size, arrow->dashed, arrow->colour);
    }
}

/* A sentry post's link leads back to itself: an arrow round the node. */
static void paint_post(Pen *pen, RondaVector at, double size, Colour colour) {
    double radius = 14 * size;
    pen_arc(pen, at, radius, 1.6 * size, 110, 290, colour);
    pen_arrowhead(pen, rn_add(at, toward(72, radius)), toward(147, 1), 8 * size, colour);
}

static bool is_lead_in(const RnGraph *graph, const RnNode *node) {
    return node->lead_in && graph->routes[node->route].cycle != RN_NONE;
}

/* A piece is shown as its own layer is. Jumps have their arcs, and gaps their own mark. */
static void add_pieces(const Scene *scene, Pen *pen, GArray *arrows, int32_t link, Showing showing,
                       double size) {
    const RnGraph *graph = &scene->report->graph;
    const RnLinkPath *path = rn_graph_bends(graph, link);
    const RnNode *from = &graph->nodes[graph->links[link].from];
    RnBox part = painted_part(scene, pen, STILL_REACH);
    Colour colour = weakened(scene, route_colour(scene, from->route), strength_of(showing));
    for (int32_t i = 0; i < path->count - 1; i++) {
        RnSegment piece = rn_piece_line(graph, link, i);
        RnSegment line = piece_to_screen(scene, link, i);
        RnPassage passage = path->points[i].onward;
        if (!rn_boxes_meet(part, rn_box_of(piece.from, piece.to)) ||
            piece_showing(scene, link, i) != showing)
            continue;
        if (size < PLAIN_SIZE)
            pen_line(pen, line.from, line.to, link_width(size), colour);
        else if (passage.ticks && !scene->view.models)
            pen_line(pen, line.from, line.to, 1, colour_fade(colour, 0.3));
        else
            g_array_append_vals(arrows,
                                &(Arrow){piece_on_sheet(&scene->view, link, i), colour,
                                         is_lead_in(graph, from) || passage.kind == RN_JUMP},
                                1);
    }
}

static void paint_links(const Scene *scene, Pen *pen, Showing showing, double size) {
    const RnGraph *graph = &scene->report->graph;
    RnBox part = painted_part(scene, pen, STILL_REACH);
    double shortest = size < PLAIN_SIZE ? SHORTEST_LINK / scene->viewport.zoom : 0;
    g_autoptr(GArray) arrows = g_array_new(FALSE, FALSE, sizeof(Arrow));
    EACH_LINK_NEAR (index, scene, part) {
        const RnLink *link = &graph->links[index];
        if (rn_graph_bends(graph, index)) {
            add_pieces(scene, pen, arrows, index, showing, size);
            continue;
        }
        const RnNode *from = &graph->nodes[link->from];
        RnSegment segment = {from->position, graph->nodes[link->to].position};
        RondaVector step = rn_subtract(segment.to, segment.from);
        if (rn_dot(step, step) < shortest * shortest ||
            !rn_boxes_meet(part, rn_box_of(segment.from, segment.to)) ||
            piece_showing(scene, index, 0) != showing)
            continue;
        if (is_tilted(&scene->view.orbit))
            segment = piece_on_sheet(&scene->view, index, 0);
        Colour colour = weakened(scene, route_colour(scene, from->route), strength_of(showing));
        RnSegment line = segment_to_screen(scene, segment.from, segment.to);
        if (size < PLAIN_SIZE) {
            pen_line(pen, line.from, line.to, link_width(size), colour);
        } else if (link->from == link->to) {
            if (!node_is_camera(graph, link->from))
                paint_post(pen, line.from, size, colour);
        } else if (rn_graph_fixed_ticks(graph, index)) {
            pen_line(pen, line.from, line.to, 1, colour_fade(colour, 0.3)); /* Its arc says more. */
        } else {
            g_array_append_vals(arrows, &(Arrow){segment, colour, is_lead_in(graph, from)}, 1);
        }
    }
    if (arrows->len)
        paint_arrows(scene, pen, (const Arrow *)arrows->data, arrows->len, size);
}

/* Spawn nodes come last, so that none is lost under another node. */
static void paint_nodes(const Scene *scene, Pen *pen, Showing showing, double size) {
    const RnGraph *graph = &scene->report->graph;
    RnBox part = painted_part(scene, pen, STILL_REACH);
    g_autoptr(GPtrArray) spawns = g_ptr_array_new();
    EACH_NODE_NEAR (index, scene, part) {
        RnNode *node = &graph->nodes[index];
        if (!rn_box_holds(part, node->position) || scene_showing(scene, node->element) != showing)
            continue;
        if (size >= LEAST_CAMERA_SIZE && node_is_camera(graph, index))
            continue;
        if (node->spawn)
            g_ptr_array_add(spawns, node);
        else
            paint_node(scene, pen, node_pixel(scene, index), false, size, strength_of(showing));
    }
    for (guint i = 0; i < spawns->len; i++)
        paint_node(scene, pen,
                   node_pixel(scene, (int32_t)((RnNode *)spawns->pdata[i] - graph->nodes)), true,
                   size, strength_of(showing));
}

static void paint_graph(const void *data, Pen *pen) {
    const Scene *scene = data;
    double size = scene_mark_size(scene);
    for (int showing = has_faint(scene) ? SHOWING_FAINT : SHOWING_FULL; showing >= 0; showing--) {
        paint_links(scene, pen, showing, size);
        paint_nodes(scene, pen, showing, size);
    }
}

void paint_routes(const Scene *scene, Pen *pen) {
    overview_nodes(scene); /* So that the stripes only read it. */
    if (scene->report->graph.node_count < MANY_NODES)
        paint_graph(scene, pen);
    else
        paint_in_stripes(pen, paint_graph, scene);
}
