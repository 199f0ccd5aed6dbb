/* The marks of patrols, links and nodes; and how the enemies of each type look. */
#include "draw/badges.h"
#include "draw/painters.h"
#include "level/elements.h"
#include "level/looks.h"
#include "level/stealth.h"
#include "page/chart.h"

enum {
    ARC_PIECES = 16,
};

/* One of the canvas's colours, by the index of its route or its node. */
static json_t *ink_of(const Charting *chart, Colour (*colour)(const Scene *, int32_t),
                      int32_t index) {
    Scene light = chart->scene;
    Scene dark = chart->scene;
    light.palette = &light_palette;
    dark.palette = &dark_palette;
    return ink_new(colour(&light, index), colour(&dark, index));
}

/* From the side, a jump has its arc. */
static json_t *add_piece(Charting *chart, int32_t link, int32_t piece) {
    const RnGraph *graph = chart->graph;
    const RnLinkPath *path = rn_graph_bends(graph, link);
    RnLink ends = graph->links[link];
    RnSegment line = rn_piece_line(graph, link, piece);
    RnPassage passage = path             ? path->points[piece].onward
                        : graph->courses ? graph->courses->passages[link]
                                         : (RnPassage){0};
    json_t *floors = floors_of_piece(chart, link, piece);
    if (!passage.ticks || !graph->scene->side) {
        const RnNode *from = &graph->nodes[ends.from];
        bool is_lead_in = from->lead_in && graph->routes[from->route].cycle != RN_NONE;
        json_t *mark = chart_mark(chart, "link", (RondaVector[]){line.from, line.to}, 2, floors);
        set_flag(mark, "dashed", is_lead_in || passage.kind == RN_JUMP);
        return mark;
    }
    if (!path)
        line = (RnSegment){rn_graph_footing(graph, ends.from), rn_graph_footing(graph, ends.to)};
    RondaVector arc[ARC_PIECES + 1];
    for (int i = 0; i <= ARC_PIECES; i++)
        arc[i] = rn_passage_point(passage, line.from, line.to, (double)i / ARC_PIECES);
    json_t *mark = chart_mark(chart, "leap", arc, ARC_PIECES + 1, floors);
    set_flag(mark, "dashed", passage.kind != RN_JUMP);
    return mark;
}

static void add_link(Charting *chart, int32_t link) {
    const RnGraph *graph = chart->graph;
    RnLink ends = graph->links[link];
    const RnNode *from = &graph->nodes[ends.from];
    json_t *ink = ink_of(chart, route_colour, from->route);
    for (int32_t i = 0; ends.from != ends.to && i < rn_piece_count(graph, link); i++)
        json_object_set(add_piece(chart, link, i), "ink", ink);
    if (ends.from == ends.to && !node_is_camera(graph, ends.from))
        json_object_set(
            chart_mark(chart, "post", &from->position, 1, floors_of_element(chart, from->element)),
            "ink", ink);
    json_decref(ink);
}

static void add_sweep(Charting *chart, int32_t index) {
    const RnNode *node = &chart->graph->nodes[index];
    CameraSweep sweep = camera_sweep(chart->graph, node->element);
    RondaVector arc[ARC_PIECES + 1];
    for (int i = 0; i <= ARC_PIECES; i++) {
        double angle = sweep.facing + sweep.look * ((double)i / ARC_PIECES - 0.5);
        arc[i] = rn_add(node->position, toward(angle, SWEEP_ARC_SHARE * sweep.range));
    }
    if (sweep.look > 0)
        json_object_set_new(chart_mark(chart, "sweep", arc, ARC_PIECES + 1,
                                       floors_of_element(chart, node->element)),
                            "ink", ink_of(chart, spawn_colour, index));
}

static void add_node(Charting *chart, int32_t index) {
    const RnNode *node = &chart->graph->nodes[index];
    const RondaElement *element = node->element;
    bool camera = node_is_camera(chart->graph, index);
    const char *look = camera ? "camera" : node->spawn ? "spawn" : node->origin ? "origin" : "node";
    json_t *mark = chart_mark(chart, look, &node->position, 1, floors_of_element(chart, element));
    set_text(mark, "name", name_of(chart->scene.names, element));
    double wait = rn_number(element, RN_WAIT);
    double longest = rn_number(element, RN_WAIT_MAX);
    if (wait > 0 || longest > wait)
        json_object_set_new(mark, "wait", json_pack("[ff]", wait, longest > wait ? longest : wait));
    if (rn_value(element, RN_FACING) && !camera)
        set_number(mark, "facing", rn_number(element, RN_FACING));
    if (node->spawn || node->origin) {
        set_text(mark, "id", id_of(element));
        set_flag(mark, "turns", looks_like_camera(chart->graph, element));
        set_flag(mark, "untyped", node->spawn && !rn_symbol(element, RN_ENEMY));
        json_object_set_new(mark, "ink", ink_of(chart, spawn_colour, index));
    }
    if (node->spawn && rn_symbol(element, RN_ENEMY)) {
        RnInheritance inheritance = rn_graph_inheritance(chart->graph, element);
        set_number(mark, "radius", rn_setting(&inheritance, RN_RADIUS));
    }
    if (camera)
        add_sweep(chart, index);
}

void chart_add_patrols(Charting *chart) {
    for (int32_t i = 0; i < chart->graph->link_count; i++)
        add_link(chart, i);
    for (int32_t i = 0; i < chart->graph->node_count; i++)
        add_node(chart, i);
}

/* For each symbol, whether some enemy is of the type that it names. */
static bool *types_in_use(const RnGraph *graph) {
    const RnAttribute references[] = {RN_ENEMY, RN_SQUAD_TYPE, RN_MINION_TYPE};
    bool *used = g_new0(bool, graph->symbol_count + 1);
    EACH_ELEMENT (element, graph->level)
        for (int i = 0; i < RN_COUNT(references); i++)
            used[rn_symbol(element, references[i])] = true;
    return used;
}

json_t *chart_types_new(Charting *chart) {
    const Scene *scene = &chart->scene;
    const RondaLevel *level = chart->graph->level;
    json_t *types = json_array();
    g_autofree bool *used = types_in_use(chart->graph);
    RN_EACH (type, level, RN_KIND_ENEMY_TYPE) {
        if (!used[rn_symbol(type, RN_ID)])
            continue;
        const Hue *hue = type_hue(level, type);
        cairo_surface_t *portrait = rn_value(type, RN_PICTURE)
                                        ? backdrops_thumbnail(scene->backdrops, scene->path, type)
                                        : NULL;
        json_t *look =
            json_pack("{so ss so}", "ink", ink_new(hue->light, hue->dark), "icon",
                      type_icon(level, type)->path, "picture", chart_picture(chart, portrait));
        g_autofree char *title = type_title(type);
        set_text(look, "id", id_of(type));
        set_text(look, "name", title);
        json_array_append_new(types, look);
    }
    return types;
}
