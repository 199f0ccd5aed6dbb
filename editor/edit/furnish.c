/* Making a new element into the thing that its tool stands for. */
#include "edit/furnish.h"

#include "edit/add.h"
#include "edit/ids.h"
#include "edit/parts.h"
#include "edit/types.h"
#include "edit/values.h"
#include "level/stealth.h"
#include "scene/light.h"

#define DIM 0.3
#define COVER_SHARE 0.75 /* Of the intruder's height. */

enum {
    FOOTSTEPS = 32, /* Usual units. */
    LOUD = 3,
    WARY_SECONDS = 20,
};

static void name_as(RondaDocument *document, RondaElement *element, const char *stem) {
    ronda_document_set_string(document, element, RN_ID, edit_new_name(document, stem));
}

static void set_length(RondaDocument *document, RondaElement *element, RnAttribute attribute,
                       double length) {
    int places = unit_places(rn_level_scale(ronda_document_get_level(document))) + 1;
    ronda_document_set_number(document, element, attribute, round_to_places(length, places));
}

void furnish_room(RondaDocument *document, RondaElement *wall) {
    name_as(document, wall, "room");
    edit_set_text(document, &wall, 1, RN_CLOSED, "false", NULL);
}

void furnish_ground(RondaDocument *document, RondaElement *area) {
    ronda_document_set_string(document, area, RN_TERRAIN, "ground");
    const RondaLevel *level = ronda_document_get_level(document);
    if (!level->triangles && !rn_is_side_view(level))
        ronda_document_set_number(document, area, RN_CLIFFS, true);
}

void furnish_water(RondaDocument *document, RondaElement *area) {
    ronda_document_set_string(document, area, RN_TERRAIN, "water");
}

void furnish_ladder(RondaDocument *document, RondaElement *area) {
    ronda_document_set_string(document, area, RN_TERRAIN, "ladder");
}

void furnish_light(RondaDocument *document, RondaElement *area) {
    bool is_bright = rn_number(ronda_document_get_level(document)->root, RN_LIGHT) > 0.6;
    name_as(document, area, is_bright ? "dark" : "lit");
    ronda_document_set_number(document, area, RN_AREA_LIGHT, is_bright ? DIM : 1);
}

void furnish_hiding_place(RondaDocument *document, RondaElement *area) {
    name_as(document, area, "hide");
    ronda_document_set_number(document, area, RN_HIDING, true);
}

void furnish_loud_floor(RondaDocument *document, RondaElement *area) {
    const RondaLevel *level = ronda_document_get_level(document);
    name_as(document, area, "loud");
    ronda_document_set_number(document, area, RN_LOUDNESS, LOUD);
    if (rn_number(level->root, RN_FOOTSTEPS) > 0)
        return;
    set_length(document, level->root, RN_FOOTSTEPS, FOOTSTEPS * rn_level_scale(level));
    ronda_document_notice(document,
                          _("Guards now hear footsteps. The level’s settings say how far."));
}

void furnish_cover(RondaDocument *document, RondaElement *wall) {
    const RondaLevel *level = ronda_document_get_level(document);
    name_as(document, wall, "cover");
    if (!rn_is_side_view(level))
        set_length(document, wall, RN_WALL_HEIGHT, COVER_SHARE * intruder_height(level));
}

void furnish_lamp(RondaDocument *document, RondaElement *lamp) {
    const RondaLevel *level = ronda_document_get_level(document);
    RnPlace place = {rn_position(lamp), rn_symbol(lamp, RN_LAYER), rn_number(lamp, RN_Z)};
    if (rn_value(level->root, RN_LIGHT) ||
        rn_ambient_light(ronda_document_get_graph(document)->scene, place, intruder_height(level)) <
            1)
        return;
    ronda_document_set_number(document, level->root, RN_LIGHT, DIM);
    ronda_document_notice(
        document, _("The level is now dark, so that lamps count. Its settings say how dark."));
}

void furnish_key(RondaDocument *document, RondaElement *goal) {
    name_as(document, goal, "key");
    ronda_document_set_string(document, goal, RN_ON_REACH, id_of(goal));
}

void furnish_switch(RondaDocument *document, RondaElement *area) {
    name_as(document, area, "switch");
    ronda_document_set_string(document, area, RN_ON_ENTER, id_of(area));
}

/* It hangs over heads, does no harm, and calls the guards. */
RondaElement *edit_add_camera_type(RondaDocument *document) {
    const RondaLevel *level = ronda_document_get_level(document);
    RondaElement *type = edit_add(document, RN_KIND_ENEMY_TYPE);
    if (!type)
        return NULL;
    if (!rn_level_find(level, RN_KIND_ENEMY_TYPE, "camera"))
        ronda_document_set_string(document, type, RN_ID, "camera");
    ronda_document_set_string(document, type, RN_MOVES, "none");
    ronda_document_set_string(document, type, RN_COLOUR, "grey");
    set_length(document, type, RN_RADIUS, 4 * rn_level_scale(level));
    set_length(document, type, RN_CALL_RADIUS, 320 * rn_level_scale(level));
    set_length(document, type, RN_EYE_HEIGHT, 1.25 * intruder_height(level));
    static const struct {
        RnAttribute setting;
        double value;
    } settings[] = {{RN_SIGHT_ANGLE, 40},
                    {RN_LOOK_ANGLE, 90},
                    {RN_LOOK_TIME, 8},
                    {RN_AGGRO_RADIUS, 0},
                    {RN_DAMAGE, 0}};
    for (int i = 0; i < RN_COUNT(settings); i++)
        ronda_document_set_number(document, type, settings[i].setting, settings[i].value);
    return type;
}

void furnish_camera(RondaDocument *document, RondaElement *node) {
    RondaElement *type = rn_level_first(ronda_document_get_level(document), RN_KIND_ENEMY_TYPE);
    while (type && !type_is_fixed(type))
        type = rn_element_next(type);
    type = type ? type : edit_add_camera_type(document);
    name_as(document, node, "camera");
    ronda_document_set_string(document, node, RN_NEXT, id_of(node));
    ronda_document_set_number(document, node, RN_SPAWN, true);
    ronda_document_set_string(document, node, RN_ENEMY, id_of(type));
    ronda_document_set_number(document, node, RN_FACING, 90);
}

void edit_toggle_wariness(RondaDocument *document, RondaElement *node) {
    const RnGraph *graph = ronda_document_get_graph(document);
    const RnRoute *route = &graph->routes[graph_node(graph, node)->route];
    if (!route->spawn_count || is_camera(graph, node)) {
        ronda_document_notice(document, _("This route has no guard to look into evidence."));
        return;
    }
    bool all = true;
    EACH_MEMBER (i, graph, route) {
        RnInheritance inheritance = rn_graph_inheritance(graph, graph->nodes[i].element);
        all &= !graph->nodes[i].spawn || rn_setting(&inheritance, RN_WARY_TIME) > 0;
    }
    ronda_document_begin(document, _("Evidence"));
    EACH_MEMBER (i, graph, route) {
        RondaElement *spawn = graph->nodes[i].element;
        RnInheritance inheritance = rn_graph_inheritance(graph, spawn);
        if (!graph->nodes[i].spawn || (rn_setting(&inheritance, RN_WARY_TIME) > 0) != all)
            continue;
        ronda_document_unset(document, spawn, RN_WARY_TIME);
        if ((rn_setting(&inheritance, RN_WARY_TIME) > 0) == all)
            ronda_document_set_number(document, spawn, RN_WARY_TIME, all ? 0 : WARY_SECONDS);
    }
    ronda_document_commit(document);
}
