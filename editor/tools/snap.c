/* Where the pointer puts things: on the grid, on the walls that are near, or just where it is. */
#include "base/angle.h"
#include "edit/parts.h"
#include "tools/private.h"

enum {
    WHOLE_UNIT_ZOOM =
        4, /* Up to this many pixels a unit, positions are whole numbers, or tenths in metres. */
};

static RondaVector round_for_zoom(RondaVector point, double zoom, double scale) {
    int places = (int)rn_max(unit_places(scale), ceil(log10(zoom / WHOLE_UNIT_ZOOM)));
    return (RondaVector){round_to_places(point.x, places), round_to_places(point.y, places)};
}

static bool is_snapping(const Tools *tools) {
    return ronda_document_get_snapping(tools->document) && !tools->pointer.control;
}

static RondaVector unsnapped(const Tools *tools, RondaVector point) {
    return round_for_zoom(point, tools->pointer.zoom,
                          rn_level_scale(ronda_document_get_level(tools->document)));
}

static RondaVector on_grid(const Tools *tools, RondaVector point) {
    return is_snapping(tools) ? ronda_document_snap(tools->document, point)
                              : unsnapped(tools, point);
}

static bool is_walled(const Tools *tools, RondaVector point) {
    const RnGraph *graph = ronda_document_get_graph(tools->document);
    const char *layer = ronda_document_get_layer(tools->document);
    RnWallFilter filter = {layer ? rn_symbols_find(&graph->level->symbols, rn_text(layer)) : 0,
                           RN_STOPS_FEET};
    return !graph->scene->side && rn_walls_at(&graph->scene->walls, filter, point) != RN_NONE;
}

/* Walls lie on the grid too. In a passage that is one cell wide, the middle of a cell is free. */
static RondaVector clear_of_walls(const Tools *tools, RondaVector point) {
    RondaVector crossing = on_grid(tools, point);
    if (!is_snapping(tools) || !is_walled(tools, crossing) || is_walled(tools, point))
        return crossing;
    double half = ronda_document_get_grid(tools->document) / 2;
    RondaVector tries[3];
    tries[0] = tries[1] = tries[2] = crossing;
    tries[0].x = tries[2].x =
        round_to_places(crossing.x + copysign(half, point.x - crossing.x), TIDY_PLACES);
    tries[1].y = tries[2].y =
        round_to_places(crossing.y + copysign(half, point.y - crossing.y), TIDY_PLACES);
    for (int i = 0; i < RN_COUNT(tries); i++)
        if (!is_walled(tools, tries[i]))
            return tries[i];
    return unsnapped(tools, point);
}

static RondaVector keep_heading(const Tools *tools, RondaVector point, RondaVector settled,
                                const RondaVector *from) {
    if (!from || !tools->pointer.shift)
        return settled;
    RondaVector heading = rn_direction(45 * round(rn_angle_of(rn_subtract(point, *from)) / 45));
    RondaVector signs = {round(heading.x), round(heading.y)};
    double run = signs.x != 0 ? fabs(settled.x - from->x) : fabs(settled.y - from->y);
    return (RondaVector){signs.x != 0 ? settled.x : from->x,
                         signs.x != 0 ? from->y + signs.y * run : settled.y};
}

RondaVector tools_settle(const Tools *tools, RondaVector point, const RondaVector *from) {
    return keep_heading(tools, point, clear_of_walls(tools, point), from);
}

RondaPoint tools_settle_on_floor(const Tools *tools, RondaVector spot, const RondaVector *from) {
    Cutaway view = tools_view(tools);
    RondaPoint ground = cutaway_ground(&view, spot);
    RondaVector position = tools_settle(tools, rn_on_plan(ground), from);
    if (is_tilted(&view.orbit)) {
        view.cut.top = ground.z + view.stature / 2;
        view.cut.floor = ground.z;
    }
    return rn_point(position, cutaway_floor(&view, position));
}

RondaVector tools_settle_on(const Tools *tools, Pick pick) {
    return on_grid(tools, pick.point);
}

/* The nearest corner and the nearest side so far. */
typedef struct Magnets {
    RondaVector point;
    RondaVector corner;
    RnSegment side;
    double corner_distance;
    double side_distance;
} Magnets;

static void try_shapes(const Tools *tools, const RnWalls *shapes, Magnets *near) {
    Cutaway view = tools_view(tools);
    RnBox reach = rn_box_around(near->point, HANDLE_REACH / tools->pointer.zoom);
    for (int32_t i = 0; i < shapes->wall_count; i++) {
        const RondaElement *shape = shapes->walls[i].element;
        if (!rn_boxes_meet(reach, shapes->walls[i].box) ||
            ronda_document_is_hidden(tools->document, shape) ||
            ronda_document_is_faint(tools->document, shape) ||
            !cutaway_shows_element(&view, shape) ||
            (tools->grip.in_step && ronda_document_is_selected(tools->document, shape)))
            continue;
        for (int32_t k = 0; k < shape_edge_count(shape); k++) {
            RnSegment side = shape_edge(shape, k);
            bool is_first = rn_distance(side.from, near->point) < rn_distance(side.to, near->point);
            RondaVector corner = is_first ? side.from : side.to;
            if (rn_distance(corner, near->point) <= near->corner_distance) {
                near->corner = corner;
                near->corner_distance = rn_distance(corner, near->point);
            }
            if (rn_segment_distance(side, near->point) <= near->side_distance) {
                near->side = side;
                near->side_distance = rn_segment_distance(side, near->point);
            }
        }
    }
}

/* An upright or level side gives its own number, whatever its digits. */
static RondaVector on_side(RnSegment side, RondaVector point) {
    RondaVector on = rn_segment_nearest(side, point);
    return (RondaVector){
        side.from.x == side.to.x ? side.from.x : round_to_places(on.x, TIDY_PLACES),
        side.from.y == side.to.y ? side.from.y : round_to_places(on.y, TIDY_PLACES)};
}

/* With snapping off, corners still draw what is being drawn, though not what is being moved. */
Snap tools_settle_corner(const Tools *tools, RondaVector point, const RondaVector *from) {
    Snap free = {keep_heading(tools, point, on_grid(tools, point), from)};
    if (tools->pointer.control ||
        (tools->grip.in_step && (!is_snapping(tools) || tools->pointer.shift)))
        return free;
    const RnScene *scene = ronda_document_get_graph(tools->document)->scene;
    Magnets near = {point, .corner_distance = INFINITY, .side_distance = INFINITY};
    try_shapes(tools, &scene->walls, &near);
    try_shapes(tools, &scene->doors, &near);
    if (near.corner_distance * tools->pointer.zoom <= HANDLE_REACH)
        return (Snap){near.corner, true};
    if (near.side_distance * tools->pointer.zoom <= HANDLE_REACH && is_snapping(tools) &&
        !(from && tools->pointer.shift))
        return (Snap){on_side(near.side, free.position), true};
    return free;
}
