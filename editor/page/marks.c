/* The marks of all but patrols: areas, walls, doors, things that stand somewhere, and signals. */
#include "analysis/goals.h"
#include "draw/painters.h"
#include "level/stealth.h"
#include "level/wires.h"
#include "page/chart.h"

enum {
    MOST_WIRES = 64, /* For one signal. */
};

static json_t *add_shape(Charting *chart, const char *look, const RondaElement *shape) {
    const RnValue *points = rn_value(shape, RN_POINTS);
    return chart_mark(chart, look, points->points, points->count, floors_of_element(chart, shape));
}

static json_t *add_marker(Charting *chart, const char *look, const RondaElement *element) {
    RondaVector at = wire_anchor(element);
    json_t *mark = chart_mark(chart, look, &at, 1, floors_of_element(chart, element));
    set_number(mark, "radius", marker_radius(element));
    set_text(mark, "name", name_of(chart->scene.names, element));
    return mark;
}

/* An area may have several looks at once. */
static void add_area(Charting *chart, const RondaElement *area) {
    unsigned terrain = rn_shape_stops(area);
    bool is_a_switch = is_switch(chart->graph->level, area);
    const RnValue *loudness = rn_value(area, RN_LOUDNESS);
    const struct {
        const char *look;
        bool applies;
    } looks[] = {
        {"water", terrain & RN_WATER},
        {"ground", terrain & RN_GROUND},
        {"ladder", terrain & RN_LADDER},
        {"shade", rn_value(area, RN_AREA_LIGHT) != NULL},
        {"loud", loudness && loudness->number > 1},
        {"quiet", loudness && loudness->number <= 1},
        {"hiding", is_hiding_place(area)},
        {"hazard", rn_number(area, RN_HAZARD) > 0},
        {"switch", is_a_switch},
    };
    bool plain = true;
    for (int i = 0; i < RN_COUNT(looks); i++) {
        if (looks[i].applies)
            add_shape(chart, looks[i].look, area);
        plain = plain && !looks[i].applies;
    }
    if (plain)
        add_shape(chart, "area", area);
}

static const char *wall_look(const RnScene *geometry, const RnWall *wall, double stature) {
    return is_low_cover(geometry, wall, stature) ? "cover"
           : wall->stops & RN_ROOF               ? "roof"
           : wall->stops & RN_PLATFORM           ? "platform"
           : !(wall->stops & RN_STOPS_EYES)      ? "glass"
           : !(wall->stops & RN_STOPS_FEET)      ? "curtain"
                                                 : "wall";
}

static void add_walls(Charting *chart) {
    const RnScene *geometry = chart->graph->scene;
    double stature = intruder_height(geometry->level);
    for (int32_t i = 0; i < geometry->walls.wall_count; i++) {
        const RnWall *wall = &geometry->walls.walls[i];
        if (rn_is_cliff(wall))
            continue;
        json_t *mark = add_shape(chart, wall_look(geometry, wall, stature), wall->element);
        set_flag(mark, "closed", wall->closed);
    }
}

/* What changes in play has its `index` among the level's elements of its kind. */
static void add_fixtures(Charting *chart) {
    const RondaLevel *level = chart->graph->level;
    RN_EACH (gap, level, RN_KIND_GAP)
        set_flag(add_shape(chart, "gap", gap), "oneWay", rn_flag(gap, RN_ONE_WAY));
    int index = 0;
    RN_EACH (door, level, RN_KIND_DOOR) {
        json_t *mark = add_shape(chart, "door", door);
        set_number(mark, "index", index++);
        set_text(mark, "name", name_of(chart->scene.names, door));
        set_flag(mark, "locked", rn_flag(door, RN_LOCKED));
    }
    index = 0;
    RN_EACH (lamp, level, RN_KIND_LAMP)
        set_number(add_marker(chart, "lamp", lamp), "index", index++);
    index = 0;
    RN_EACH (structure, level, RN_KIND_STRUCTURE)
        set_number(add_marker(chart, "structure", structure), "index", index++);
}

static void add_markers(Charting *chart) {
    const RondaLevel *level = chart->graph->level;
    RnSymbol ending = goals_ending_signal(level);
    int index = 0;
    RN_EACH (goal, level, RN_KIND_GOAL)
        set_number(add_marker(chart, goal_is_end(goal, ending) ? "goal" : "key", goal), "index",
                   index++);
    RN_EACH (start, level, RN_KIND_INTRUDER)
        add_marker(chart, "start", start);
    RN_EACH (note, level, RN_KIND_NOTE)
        set_text(add_marker(chart, "note", note), "text", rn_string(note, RN_NOTE_TEXT));
}

static void add_wire(Charting *chart, const RondaElement *from, const RondaElement *to) {
    json_t *floors = floors_of_element(chart, from);
    json_t *further = floors_of_element(chart, to);
    json_array_extend(floors, further);
    json_decref(further);
    chart_mark(chart, "wire", (RondaVector[]){wire_anchor(from), wire_anchor(to)}, 2, floors);
}

/* Each signal's ends are together, with the senders first. */
static void add_wires(Charting *chart) {
    g_autoptr(GArray) all = wire_ends_new(chart->graph);
    const WireEnd *ends = (WireEnd *)all->data;
    for (guint first = 0, last = 0; first < all->len; first = last) {
        guint hearers = first;
        for (; last < all->len && ends[last].signal == ends[first].signal; last++)
            hearers += ends[last].role == RN_SENDS;
        int count = 0;
        for (guint from = first; from < hearers; from++)
            for (guint to = hearers; ends[from].site && to < last && count < MOST_WIRES; to++)
                if (ends[to].site && ++count)
                    add_wire(chart, ends[from].site, ends[to].site);
    }
}

void chart_add_scenery(Charting *chart) {
    RN_EACH (area, chart->graph->level, RN_KIND_AREA)
        add_area(chart, area);
    add_walls(chart);
    add_fixtures(chart);
    add_markers(chart);
    add_wires(chart);
}
