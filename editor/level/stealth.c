/* Telling a heist's things apart. */
#include "level/stealth.h"

#include "level/elements.h"

bool is_key(const RondaElement *element) {
    return element->kind == RN_KIND_GOAL && rn_symbol(element, RN_ON_REACH) &&
           !rn_flag(element, RN_ENDS_LEVEL);
}

bool is_switch(const RondaLevel *level, const RondaElement *element) {
    if (element->kind != RN_KIND_AREA || !rn_symbol(element, RN_ON_ENTER))
        return false;
    RnBox box = element_box(element);
    return rn_max(box.most.x - box.least.x, box.most.y - box.least.y) <=
           LARGEST_SWITCH * rn_level_scale(level);
}

bool is_hiding_place(const RondaElement *element) {
    return element->kind == RN_KIND_AREA && rn_flag(element, RN_HIDING);
}

bool node_is_camera(const RnGraph *graph, int32_t node) {
    if (!graph->nodes[node].spawn || graph->nodes[node].successor != node)
        return false;
    RnInheritance inheritance = rn_graph_inheritance(graph, graph->nodes[node].element);
    return strcmp(rn_string(rn_setting_source(&inheritance, RN_MOVES), RN_MOVES), "none") == 0;
}

bool is_camera(const RnGraph *graph, const RondaElement *element) {
    int32_t node = element ? rn_graph_index(graph, element) : RN_NONE;
    return node != RN_NONE && node_is_camera(graph, node);
}

double intruder_height(const RondaLevel *level) {
    const RondaElement *intruder = rn_level_first(level, RN_KIND_INTRUDER);
    return rn_player_mover(level, rn_number_in(level, intruder, RN_INTRUDER_RADIUS)).height;
}

bool is_low_cover(const RnScene *scene, const RnWall *wall, double intruder_height) {
    return !scene->side && !isinf(wall->top) && wall->stops == (RN_STOPS_FEET | RN_STOPS_EYES) &&
           rn_number(wall->element, RN_WALL_HEIGHT) < intruder_height;
}

CameraSweep camera_sweep(const RnGraph *graph, const RondaElement *camera) {
    RnInheritance inheritance = rn_graph_inheritance(graph, camera);
    return (CameraSweep){rn_number(camera, RN_FACING), rn_setting(&inheritance, RN_LOOK_ANGLE),
                         rn_setting(&inheritance, RN_SIGHT_ANGLE),
                         rn_setting(&inheritance, RN_SIGHT_RANGE)};
}
