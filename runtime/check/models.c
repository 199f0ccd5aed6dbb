/* Rule: a level's models can be read, and it has one layer and is seen from the top. Also the words
 * for what the rule of walls finds there. */
#include "check/models.h"

#include "check/rules.h"
#include "move/floor_walk.h"
#include "scene/floor.h"

/* Nodes are not checked against walls or floors until then. */
const RnProblemType rn_missing_model = {"missing-model", RN_ERROR,
                                        N_("A model cannot be used: {1}. Mend it, or remove it.")};

const RnProblemType rn_models_need_one_layer = {
    "models-need-one-layer", RN_ERROR,
    N_("A level with models has storeys in place of layers, and no side view. Give “{0}” a height "
       "instead.")};

const RnProblemType rn_node_in_model = {
    "node-in-wall", RN_ERROR, N_("“{0}” is inside the model “{1}”. Move it into the open.")};

const RnProblemType rn_link_meets_model = {
    "link-blocked", RN_ERROR,
    N_("The link from “{0}” runs into a wall or a floor of the model “{1}”. Let it find its way, "
       "or lead it round.")};

const RnProblemType rn_link_over_drop = {
    "link-impassable", RN_ERROR,
    N_("The link from “{0}” leads over a drop. Let it find its way, or lead it round.")};

const RnProblemType rn_link_breaks_surface = {
    "link-impassable", RN_ERROR,
    N_("The link from “{0}” crosses the surface of a liquid, which no flyer does. Let it find its "
       "way, or keep the route to one side.")};

const RnProblemType rn_link_too_steep = {"link-impassable", RN_ERROR,
                                         N_("The link from “{0}” is too steep for its enemies. Let "
                                            "it find its way, or let them take steeper slopes.")};

/* If any cannot be used, whoever read them left a note for each among the shared elements: a
 * <model> with the cause, if it has one, as its content. */
static void check_files(RnReport *report) {
    const RondaElement *note = rn_element_child(report->graph.level->shared, RN_KIND_MODEL);
    RN_EACH (model, report->graph.level, RN_KIND_MODEL) {
        const char *cause = note ? rn_string(note, RN_CONTENT) : NULL;
        RnProblem *problem = cause ? rn_report_add(report, &rn_missing_model, model) : NULL;
        if (problem)
            problem->detail = cause;
        note = note ? rn_element_next(note) : NULL;
    }
}

void rn_check_models(RnReport *report) {
    const RondaLevel *level = report->graph.level;
    check_files(report);
    RondaElement *top = report->graph.scene->models ? level->root : NULL;
    if (top && strcmp(rn_string(top, RN_VIEW), "side") == 0)
        rn_report_add(report, &rn_models_need_one_layer, top);
    for (RondaElement *element = top; element; element = rn_element_following(element, top))
        if ((rn_symbol(element, RN_LAYER) || rn_symbol(element, RN_TO_LAYER)) &&
            !(rn_kinds[element->kind].traits & RN_EDITOR_ONLY))
            rn_report_add(report, &rn_models_need_one_layer, element);
}

RnFault rn_fault_among_models(const RnGraph *graph, int32_t node) {
    const RnScene *scene = graph->scene;
    const RnMover *mover = rn_graph_mover(graph, node);
    RnPlace place = graph->courses->footings[node];
    const RnWall *wall = rn_wall_around(scene, mover, place);
    if (wall)
        return (RnFault){&rn_node_in_wall, wall->element};
    /* In a closed block, its sides count however far off they are. */
    double reach = rn_top_of_block(scene, place) > place.z + mover->height / 2
                       ? rn_distance3(scene->models->bounds.least, scene->models->bounds.most)
                       : 4 * mover->height;
    int32_t triangle =
        rn_solid_around(scene, rn_point(place.position, place.z + mover->height / 2), reach);
    if (triangle != RN_NONE)
        return (RnFault){&rn_node_in_model, rn_model_of(scene, triangle)};
    if (mover->moves == RN_FLIES)
        return (RnFault){0};
    if (!rn_rest_on_floor(scene, &place, 0))
        return (RnFault){&rn_node_in_air};
    if (mover->swims || !rn_is_out_of_depth(scene, place, mover->height))
        return (RnFault){0};
    const RnWall *area = rn_terrain_at(scene, RN_WATER, place);
    return (RnFault){&rn_node_in_water,
                     area ? area->element : rn_level_first(graph->level, RN_KIND_MODEL)};
}

static RnFault explain_flight(const RnGraph *graph, RnLink link) {
    const RnPlace *footings = graph->courses->footings;
    RnFlightFault fault = rn_fly_line(graph->scene, rn_graph_mover(graph, link.from),
                                      footings[link.from], footings[link.to]);
    const RnProblemType *type = fault.wet ? &rn_link_breaks_surface
                                : fault.element && fault.element->kind == RN_KIND_MODEL
                                    ? &rn_link_meets_model
                                    : &rn_link_blocked;
    return (RnFault){type, fault.element, fault.place};
}

RnFault rn_explain_obstruction(const RnGraph *graph, RnLink link) {
    static const RnProblemType *const types[] = {[RN_WALK_BLOCKED] = &rn_link_meets_model,
                                                 [RN_WALK_DROP] = &rn_link_over_drop,
                                                 [RN_WALK_STEEP] = &rn_link_too_steep,
                                                 [RN_WALK_WET] = &rn_link_needs_swimmer};
    const RnPlace *footings = graph->courses->footings;
    if (rn_graph_mover(graph, link.from)->moves == RN_FLIES)
        return explain_flight(graph, link);
    RnWalk walk = rn_walk_line(graph->scene, rn_graph_mover(graph, link.from), footings[link.from],
                               footings[link.to]);
    bool is_drawn = walk.element && walk.element->kind == RN_KIND_WALL;
    return (RnFault){is_drawn ? &rn_link_blocked : types[walk.fault], walk.element, walk.place};
}
