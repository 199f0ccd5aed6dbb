/* What is said beside nodes: names, waits and facing marks. A label goes above its node, or to
 * another side if a link or a label is there, or is left out. Selected nodes choose first, then
 * spawn nodes. Where so many would bury the routes, only those of the selected route and those near
 * the pointer are shown, and the spawns' if they are few. */
#include "base/i18n.h"
#include "draw/badges.h"
#include "draw/overview.h"
#include "draw/painters.h"
#include "level/stealth.h"

enum {
    CELL = 4,     /* Pixels. Space is claimed in squares of this size. */
    MARGIN = 120, /* Nodes this far out of view still claim theirs, so that panning is calm. */
    PADDING = 3,
    GAP = 5, /* Between an id and its wait. */
    MOST_SELECTED = 50,
    NEAR_POINTER = 70, /* Pixels. */
    MOST_NEAR = 8,
    FEW_LABELS = 30, /* So many never make a crowd. */
    FEW_SPAWNS = 12,
    LETTER_AREA = 120,  /* Square pixels, about. */
    CROWDED_SHARE = 16, /* Labels crowd where they cover more than one part in so many. */
    SMALL_LEVEL = 2000, /* Nodes. Up to here labels hold out for longer when zooming out. */
};

typedef enum LabelSide {
    ABOVE,
    BELOW,
    RIGHT,
    LEFT,
    SIDE_COUNT,
    LABELLED = 1 << SIDE_COUNT, /* Beside a node's bits for the sides: it has had its turn. */
} LabelSide;

typedef struct LabelSheet {
    const Scene *scene;
    Pen *pen;
    double size;
    double *bodies;   /* In play, for each route, its largest enemy's radius once that is known. */
    uint8_t *crossed; /* For each node, a bit for each side that a link runs through. */
    uint8_t *taken;
    Area cells;
    GHashTable *waits; /* Their text, by the number. */
} LabelSheet;

static Area cells_under(const LabelSheet *sheet, RnBox box) {
    RondaVector shift = rn_subtract((RondaVector){MARGIN, MARGIN}, sheet->pen->area.least);
    /* The squares move with the level, so that what fitted still fits after panning. */
    shift.x -= fmod(sheet->scene->viewport.origin.x, CELL);
    shift.y -= fmod(sheet->scene->viewport.origin.y, CELL);
    return area_under(sheet->cells, (RnBox){rn_scale(rn_add(box.least, shift), 1.0 / CELL),
                                            rn_scale(rn_add(box.most, shift), 1.0 / CELL)});
}

static void claim(LabelSheet *sheet, RnBox box) {
    Area area = cells_under(sheet, box);
    for (ptrdiff_t y = area.top; y < area.bottom; y++)
        memset(sheet->taken + y * sheet->cells.right + area.left, 1, area.right - area.left);
}

static bool is_free(const LabelSheet *sheet, RnBox box) {
    Area area = cells_under(sheet, box);
    for (ptrdiff_t y = area.top; y < area.bottom; y++)
        if (memchr(sheet->taken + y * sheet->cells.right + area.left, 1, area.right - area.left))
            return false;
    return true;
}

static const char *wait_text(LabelSheet *sheet, const RondaElement *node, char *room, size_t size) {
    double wait = rn_number(node, RN_WAIT);
    if (rn_number(node, RN_WAIT_MAX) > wait) {
        /* Translators: the fewest and the most seconds that an enemy waits, beside a node. */
        g_snprintf(room, size, _("%.5g–%.5g s"), wait, rn_number(node, RN_WAIT_MAX));
        return room;
    }
    char *text = wait == 0 ? "" : g_hash_table_lookup(sheet->waits, &wait);
    if (!text) {
        /* Translators: how many seconds an enemy waits, beside a node. */
        text = g_strdup_printf(_("%.5g s"), wait);
        g_hash_table_insert(sheet->waits, g_memdup2(&wait, sizeof wait), text);
    }
    return text;
}

static double radius_of(const LabelSheet *sheet, const RnNode *node) {
    const RnNode *nodes = sheet->scene->report->graph.nodes;
    bool post = node->successor == node - nodes;
    double own = node->spawn ? spawn_radius(sheet->scene, node->element) : NODE_RADIUS + 2;
    return (post ? rn_max(own, 15) : own) * sheet->size;
}

static double largest_body(const RnGraph *graph, int32_t route) {
    double largest = 0;
    for (int32_t i = graph->routes[route].first; i != RN_NONE; i = graph->nodes[i].next_member) {
        if (!graph->nodes[i].spawn)
            continue;
        RnInheritance ladder = rn_graph_inheritance(graph, graph->nodes[i].element);
        largest = rn_max(largest, rn_setting(&ladder, RN_RADIUS));
    }
    return largest;
}

/* In play, labels keep this far from where an enemy may stand, though not at any zoom. */
static double ring_of(LabelSheet *sheet, const RnNode *node) {
    const RnGraph *graph = &sheet->scene->report->graph;
    if (!sheet->bodies)
        return 0;
    double usual = rn_number_in(graph->level, graph->defaults, RN_RADIUS);
    double *body = &sheet->bodies[node->route];
    if (*body == 0)
        *body = rn_max(largest_body(graph, node->route), usual);
    double most = *body > usual ? 96 : 24;
    return rn_min(screen_radius(sheet->scene, *body, 8.5 * sheet->size), most) + 7 * sheet->size;
}

/* Labels are wide, so even a slanting link runs through one above or below. */
static unsigned side_toward(RondaVector way) {
    if (fabs(way.x) < 1.1 * fabs(way.y))
        return 1U << (way.y < 0 ? ABOVE : BELOW);
    return fabs(way.y) < 0.6 * fabs(way.x) ? 1U << (way.x < 0 ? LEFT : RIGHT) : 0;
}

/* The stops of an imported route, such as "cook.2", go by their numbers as drawn ones do. */
static const char *label_of(const LabelSheet *sheet, const RnNode *node) {
    const char *name = name_of(sheet->scene->names, node->element);
    const char *dot = name && !node->spawn ? strrchr(name, '.') : NULL;
    bool is_stop = dot && dot[1] && !dot[1 + strspn(dot + 1, G_CSET_DIGITS)];
    return is_stop ? dot + 1 : name ? name : "";
}

static void paint_label(LabelSheet *sheet, const RnNode *node) {
    const Palette *palette = sheet->scene->palette;
    Pen *pen = sheet->pen;
    int32_t index = (int32_t)(node - sheet->scene->report->graph.nodes);
    const char *id = label_of(sheet, node);
    if (sheet->crossed[index] & LABELLED)
        return;
    sheet->crossed[index] |= LABELLED;
    char range[64];
    const char *wait = wait_text(sheet, node->element, range, sizeof range);
    RondaVector name = pen_measure(pen, FONT_NAME, id);
    RondaVector size = {name.x + (*wait ? GAP + pen_measure(pen, FONT_DETAIL, wait).x : 0), name.y};

    RondaVector at = node_pixel(sheet->scene, index);
    double away = rn_max(radius_of(sheet, node) + 4,
                         *wait || node->successor == index ? ring_of(sheet, node) : 0);
    const RondaVector corners[SIDE_COUNT] = {{at.x - size.x / 2, at.y - away - size.y},
                                             {at.x - size.x / 2, at.y + away},
                                             {at.x + away + PADDING, at.y - size.y / 2},
                                             {at.x - away - PADDING - size.x, at.y - size.y / 2}};
    unsigned crossed = sheet->crossed[index];
    const RnValue *facing = rn_value(node->element, RN_FACING);
    if (sheet->bodies && facing) /* The enemy's nose is there. */
        crossed |= side_toward(screen_way(sheet->scene, facing->number));
    for (int i = 0; i < 2 * SIDE_COUNT; i++) {
        LabelSide side = i % SIDE_COUNT;
        if (i < SIDE_COUNT && crossed & 1U << side)
            continue;
        RondaVector corner = {floor(corners[side].x + 0.5), floor(corners[side].y + 0.5)};
        RnBox box = {{corner.x, corner.y + 2}, {corner.x + size.x, corner.y + size.y - 2}};
        if (!is_free(sheet, box))
            continue;
        claim(sheet,
              (RnBox){{box.least.x - PADDING, box.least.y}, {box.most.x + PADDING, box.most.y}});
        RnBox core = {{box.least.x + 1, box.least.y + 3}, {box.most.x - 1, box.most.y - 3}};
        pen_plate(pen, core, 4, palette->plate);
        pen_text(pen, corner, FONT_NAME, id, palette->text);
        pen_text(pen, (RondaVector){corner.x + name.x + GAP, corner.y}, FONT_DETAIL, wait,
                 palette->dim_text);
        return;
    }
}

static void paint_facing(LabelSheet *sheet, const RnNode *node, RondaVector at) {
    const RnValue *facing = rn_value(node->element, RN_FACING);
    if (!facing || is_camera(&sheet->scene->report->graph, node->element))
        return;
    RondaVector way = screen_way(sheet->scene, facing->number);
    RondaVector tip = rn_add(at, rn_scale(way, radius_of(sheet, node) + 9 * sheet->size));
    const Palette *palette = sheet->scene->palette;
    pen_arrowhead(sheet->pen, rn_add(tip, rn_scale(way, 2 * sheet->size)), way, 11 * sheet->size,
                  palette->outline);
    pen_arrowhead(sheet->pen, tip, way, 7.5 * sheet->size,
                  node->spawn ? palette->spawn : palette->node);
    claim(sheet, rn_box_grow(rn_box_of(at, rn_subtract(tip, rn_scale(way, 4))), 2));
}

static void find_crossings(LabelSheet *sheet, RnBox part) {
    const RnGraph *graph = &sheet->scene->report->graph;
    RnBox near = painted_part(sheet->scene, sheet->pen, MARGIN);
    EACH_LINK_NEAR (i, sheet->scene, near) {
        RnSegment first = piece_on_sheet(&sheet->scene->view, i, 0);
        RnSegment last = piece_on_sheet(&sheet->scene->view, i, rn_piece_count(graph, i) - 1);
        if (rn_box_holds(part, first.from))
            sheet->crossed[graph->links[i].from] |= side_toward(rn_subtract(first.to, first.from));
        if (rn_box_holds(part, last.to))
            sheet->crossed[graph->links[i].to] |= side_toward(rn_subtract(last.from, last.to));
    }
}

/* Finds the nodes in view, and claims the space of each. */
static GPtrArray *gather(LabelSheet *sheet) {
    const Scene *scene = sheet->scene;
    const RnGraph *graph = &scene->report->graph;
    RnBox part = painted_part(scene, sheet->pen, MARGIN);
    find_crossings(sheet, box_to_level(&scene->viewport, rn_box_grow(sheet->pen->area, MARGIN)));
    GPtrArray *nodes = g_ptr_array_new();
    EACH_NODE_NEAR (i, scene, part) {
        RnNode *node = &graph->nodes[i];
        if (!rn_box_holds(part, node->position) ||
            scene_showing(scene, node->element) != SHOWING_FULL)
            continue;
        RondaVector at = node_pixel(scene, i);
        claim(sheet, rn_box_grow((RnBox){at, at}, rn_max(radius_of(sheet, node) - CELL, 1)));
        paint_facing(sheet, node, at);
        g_ptr_array_add(nodes, node);
    }
    return nodes;
}

/* Of all the nodes in view, or of the spawns among them. */
static bool are_crowded(const LabelSheet *sheet, const GPtrArray *nodes, bool only_spawns) {
    const Scene *scene = sheet->scene;
    RnBox view = viewport_area(&scene->viewport);
    double most = (view.most.x - view.least.x) * (view.most.y - view.least.y) / CROWDED_SHARE;
    RnBox span = RN_EMPTY_BOX;
    int few = only_spawns ? FEW_SPAWNS : FEW_LABELS;
    int count = 0;
    double area = 0;
    for (guint i = 0; i < nodes->len && (area <= most || count <= few); i++) {
        const RnNode *node = nodes->pdata[i];
        RondaVector at = node_pixel(scene, (int32_t)(node - scene->report->graph.nodes));
        if ((only_spawns && !node->spawn) || !rn_box_holds(view, at))
            continue;
        area += LETTER_AREA * (double)(strlen(label_of(sheet, node)) +
                                       (rn_value(node->element, RN_WAIT) ? 4 : 0));
        span = rn_box_with(span, at);
        count++;
    }
    RondaVector size = rn_subtract(span.most, span.least);
    return count > few &&
           (area > most || area * CROWDED_SHARE > (size.x + MARGIN) * (size.y + MARGIN));
}

static void paint_label_of(LabelSheet *sheet, const RondaElement *element) {
    const RnGraph *graph = &sheet->scene->report->graph;
    int32_t index = rn_graph_index(graph, element);
    if (index != RN_NONE)
        paint_label(sheet, &graph->nodes[index]);
}

/* The nearest chooses first. */
static void paint_near_pointer(LabelSheet *sheet, const GPtrArray *nodes, RondaVector pointer) {
    const RnNode *first = sheet->scene->report->graph.nodes;
    g_autoptr(GPtrArray) near = g_ptr_array_new();
    for (guint i = 0; i < nodes->len; i++) {
        RondaVector at = node_pixel(sheet->scene, (int32_t)((RnNode *)nodes->pdata[i] - first));
        if (rn_box_holds(rn_box_around(pointer, NEAR_POINTER), at))
            g_ptr_array_add(near, nodes->pdata[i]);
    }
    for (int painted = 0; painted < MOST_NEAR; painted++) {
        const RnNode *nearest = NULL;
        double least = NEAR_POINTER;
        for (guint i = 0; i < near->len; i++) {
            int32_t index = (int32_t)((RnNode *)near->pdata[i] - first);
            double distance = rn_distance(node_pixel(sheet->scene, index), pointer);
            if (distance < least && !(sheet->crossed[index] & LABELLED)) {
                nearest = near->pdata[i];
                least = distance;
            }
        }
        if (nearest)
            paint_label(sheet, nearest);
    }
}

static void paint_those_that_matter(LabelSheet *sheet, const GPtrArray *nodes) {
    const Scene *scene = sheet->scene;
    const RnGraph *graph = &scene->report->graph;
    if (scene->overlay && scene->overlay->pointing) {
        paint_label_of(sheet, scene->overlay->hovered);
        paint_near_pointer(sheet, nodes, to_screen(&scene->viewport, scene->overlay->pointer));
    }
    int32_t selected =
        scene->selection_count ? rn_graph_index(graph, scene->selection[0]) : RN_NONE;
    for (guint i = 0; selected != RN_NONE && i < nodes->len; i++)
        if (((const RnNode *)nodes->pdata[i])->route == graph->nodes[selected].route)
            paint_label(sheet, nodes->pdata[i]);
}

void paint_labels(const Scene *scene, Pen *pen) {
    const RnGraph *graph = &scene->report->graph;
    double size = scene_mark_size(scene);
    bool small = graph->node_count <= SMALL_LEVEL;
    bool all = size >= (small ? 0.65 : 1);
    bool spawns = size >= (small ? 0.45 : 0.7);
    int selected_count = scene->selection_count <= MOST_SELECTED ? scene->selection_count : 0;

    RondaVector extent = rn_subtract(pen->area.most, pen->area.least);
    Area cells = {0, 0, ((int)extent.x + 2 * MARGIN) / CELL, ((int)extent.y + 2 * MARGIN) / CELL};
    g_autofree uint8_t *crossed = g_malloc0(graph->node_count);
    g_autofree uint8_t *taken = g_malloc0_n(cells.right, cells.bottom);
    g_autoptr(GHashTable) waits =
        g_hash_table_new_full(g_double_hash, g_double_equal, g_free, g_free);
    g_autofree double *bodies =
        scene->world && !scene->resting ? g_new0(double, graph->route_count) : NULL;
    LabelSheet sheet = {scene, pen, size, bodies, crossed, taken, cells, waits};
    g_autoptr(GPtrArray) nodes = spawns ? gather(&sheet) : g_ptr_array_new();
    if (scene->hide_labels)
        return;

    for (int i = 0; i < selected_count; i++)
        paint_label_of(&sheet, scene->selection[i]);
    all = all && !are_crowded(&sheet, nodes, false);
    if (!all)
        paint_those_that_matter(&sheet, nodes);
    if (!all && are_crowded(&sheet, nodes, true))
        return;
    for (int spawn = 1; spawn >= !all; spawn--)
        for (guint i = 0; i < nodes->len; i++)
            if (((const RnNode *)nodes->pdata[i])->spawn == spawn)
                paint_label(&sheet, nodes->pdata[i]);
}

void paint_tag(const Scene *scene, Pen *pen, RondaVector top, const char *text, Colour colour) {
    RondaVector size = pen_measure(pen, FONT_NAME, text);
    RondaVector corner = {floor(top.x - size.x / 2), floor(top.y + 1)};
    double middle = corner.y + size.y / 2;
    pen_plate(pen, (RnBox){{corner.x + 2, middle}, {corner.x + size.x - 2, middle}}, size.y / 2 + 1,
              colour);
    pen_text(pen, corner, FONT_NAME, text, scene->palette->rim);
}
