/* A level as the intruder meets it: the start, the goals, and what stands in the way. */
#include "analysis/site.h"

#include "analysis/triggers.h"
#include "analysis/unrest.h"
#include "base/elements.h"
#include "base/i18n.h"
#include "level/signals.h"
#include "move/mover.h"

static bool is_plain_end(const RondaElement *goal) {
    return !rn_symbol(goal, RN_ON_REACH) || rn_flag(goal, RN_ENDS_LEVEL);
}

static bool opens_door(const RondaLevel *level, RnSymbol signal) {
    RN_EACH (door, level, RN_KIND_DOOR)
        if (rn_symbol(door, RN_OPEN_ON) == signal)
            return true;
    return false;
}

static bool is_sent(const RondaLevel *level, RnSymbol signal) {
    EACH_ELEMENT (element, level) {
        if (element->kind == RN_KIND_SIGNAL && rn_symbol(element, RN_ID) == signal &&
            rn_flag(element, RN_GAME_SENDS))
            return true;
        for (const RnValue *value = element->values; value < element->values + element->value_count;
             value++)
            if (rn_signal_role(value->attribute) & RN_SENDS && value->symbol == signal)
                return true;
    }
    return false;
}

static bool lacks_key(const RondaLevel *level, const RondaElement *door) {
    if (rn_flag(door, RN_OPEN) || rn_flag(door, RN_GAME_OPENS))
        return false;
    RnSymbol signal = rn_symbol(door, RN_OPEN_ON);
    return signal ? !is_sent(level, signal) : rn_flag(door, RN_LOCKED);
}

/* A goal that sends a signal is a key, unless it says that it is an end. But where every goal sends
 * one, and just one of those signals opens no door, that must be the end's, unless it may be meant
 * for a door that lacks a key. Returns it, or 0. */
static RnSymbol ending_signal(const RondaLevel *level) {
    RnSymbol ending = 0;
    RN_EACH (goal, level, RN_KIND_GOAL) {
        RnSymbol signal = rn_symbol(goal, RN_ON_REACH);
        if (is_plain_end(goal))
            return 0;
        if (opens_door(level, signal))
            continue;
        if (ending && ending != signal)
            return 0;
        ending = signal;
    }
    RN_EACH (door, level, RN_KIND_DOOR)
        if (ending && lacks_key(level, door))
            return 0;
    return ending;
}

static bool add_goals(Site *site, Job *job) {
    bool in_order = rn_flag(site->intruder, RN_IN_ORDER);
    RnSymbol ending = ending_signal(site->level);
    int key_count = 0;
    RN_EACH (element, site->level, RN_KIND_GOAL) {
        if (rn_symbol(element, RN_LAYER) != site->layer) {
            site->goal_elsewhere = element;
            continue;
        }
        Goal goal = {element, rn_position(element), rn_number(element, RN_GOAL_RADIUS)};
        RnBox box = rn_box_grow(rn_box_of(goal.position, goal.position), goal.radius);
        Trigger *key = site_add_trigger(site, (Trigger){element, RN_ON_REACH, RN_NONE, box});
        if (key && key_count == SITE_BIT_LIMIT)
            return job_refuse(job, _("The analysis takes at most %d keys on one layer."),
                              SITE_BIT_LIMIT);
        if (key)
            key->key = (uint64_t)1 << key_count++;
        bool ends = is_plain_end(element) || rn_symbol(element, RN_ON_REACH) == ending;
        goal.leg = in_order ? site->goal_count : ends ? 0 : RN_NONE;
        site->leg_count = MAX(site->leg_count, goal.leg + 1);
        site->goals[site->goal_count++] = goal;
    }
    if (in_order && site->goal_elsewhere)
        site->leg_count = 0;
    return true;
}

static void find_tall_walls(Site *site) {
    RnWalls *tall = &site->tall_walls;
    *tall = site->scene->walls;
    tall->walls = rn_new(&site->arena, RnWall, tall->wall_count);
    for (int32_t i = 0; i < tall->wall_count; i++) {
        RnWall *wall = &tall->walls[i];
        *wall = site->scene->walls.walls[i];
        if (rn_wall_counts(wall, (RnWallFilter){site->layer, RN_STOPS_FEET}) &&
            rn_value(wall->element, RN_WALL_HEIGHT)) {
            wall->stops &= ~RN_STOPS_FEET;
            site->has_low_walls = true;
        }
    }
}

static void measure_ground(Site *site) {
    const RnWalls *areas = &site->scene->areas;
    for (const RnWall *area = areas->walls; area < areas->walls + areas->wall_count; area++) {
        if (!rn_wall_counts(area, (RnWallFilter){site->layer, RN_GROUND | RN_WATER}))
            continue;
        RnSlope slope = site->scene->slopes[area->index];
        double depth = area->stops & RN_WATER ? rn_number(area->element, RN_DEPTH) : 0;
        for (int32_t i = 0; i < area->point_count; i++) {
            double z = slope.base + rn_dot(slope.gain, area->points[i]);
            site->lowest = rn_min(site->lowest, z - depth);
            site->highest = rn_max(site->highest, z);
        }
    }
}

static double widest_enemy(const Site *site) {
    double radius = rn_number_in(site->level, site->graph.defaults, RN_RADIUS);
    RN_EACH (type, site->level, RN_KIND_ENEMY_TYPE)
        radius = rn_max(radius, rn_number(type, RN_RADIUS));
    for (int32_t i = 0; i < site->graph.node_count; i++)
        if (site->graph.nodes[i].spawn)
            radius = rn_max(radius, rn_number(site->graph.nodes[i].element, RN_RADIUS));
    return radius;
}

/* A link that leads to another layer is a stair at its end, which a player may take either way. */
static bool is_stair(const Site *site, const RnLink *link) {
    RnSymbol from = site->graph.nodes[link->from].layer;
    RnSymbol to = site->graph.nodes[link->to].layer;
    bool takes_gaps = rn_graph_bends(&site->graph, (int32_t)(link - site->graph.links));
    return !takes_gaps && (from == site->layer) != (to == site->layer);
}

static void add_gaps(Site *site) {
    const RnGraph *graph = &site->graph;
    int32_t count = 0;
    for (int32_t i = 0; i < graph->link_count; i++)
        count += 2 * is_stair(site, &graph->links[i]);
    RN_EACH (gap, site->level, RN_KIND_GAP)
        count += 2;
    site->gaps = rn_new(&site->arena, Gap, count);
    RN_EACH (element, site->level, RN_KIND_GAP) {
        const RnValue *points = rn_value(element, RN_POINTS);
        RnAttribute far_layer = rn_value(element, RN_TO_LAYER) ? RN_TO_LAYER : RN_LAYER;
        Gap gap = {{points->points[0], points->points[points->count - 1]},
                   rn_symbol(element, RN_LAYER) == site->layer,
                   rn_symbol(element, far_layer) == site->layer};
        if (!gap.starts_here && !gap.ends_here)
            continue;
        site->gaps[site->gap_count++] = gap;
        if (!rn_flag(element, RN_ONE_WAY))
            site->gaps[site->gap_count++] =
                (Gap){{gap.line.to, gap.line.from}, gap.ends_here, gap.starts_here};
    }
    for (const RnLink *link = graph->links; link < graph->links + graph->link_count; link++) {
        RondaVector end = graph->nodes[link->to].position;
        for (int leaves = 0; leaves < 2 && is_stair(site, link); leaves++)
            site->gaps[site->gap_count++] = (Gap){{end, end}, leaves, !leaves};
    }
}

bool site_build(Site *site, const RondaLevel *level, Job *job) {
    const RondaElement *intruder = rn_level_first(level, RN_KIND_INTRUDER);
    *site = (Site){.arena = {.allocator = glib_allocator},
                   .level = level,
                   .bounds = rn_level_bounds(level),
                   .intruder = intruder,
                   .start = rn_position(intruder),
                   .speed = rn_number_in(level, intruder, RN_INTRUDER_SPEED),
                   .radius = rn_number_in(level, intruder, RN_INTRUDER_RADIUS),
                   .layer = rn_symbol(intruder, RN_LAYER)};

    rn_graph_build(&site->graph, &site->arena, level);
    rn_graph_find_paths(&site->graph, &site->arena, NULL);
    site->scene = site->graph.scene;
    site->sighting = rn_new(&site->arena, DoorOverlay, 1);
    site->open_doors = rn_new(&site->arena, bool, site->scene->doors.wall_count);
    site->sighting->overlay = (RnOverlay){site->scene};
    site->height = rn_player_mover(level, site->radius).height;
    measure_ground(site);
    find_tall_walls(site);
    add_gaps(site);
    site->widest_enemy = widest_enemy(site);
    site->has_structures = rn_level_first(level, RN_KIND_STRUCTURE);
    site->unrest = has_unrest(&site->graph);
    site->roaming =
        site->unrest || rn_level_first(level, RN_KIND_ORDER) || rn_level_first(level, RN_KIND_WAVE);
    if (!doors_survey(site, job))
        return false;
    site_add_outside_signals(site);

    int32_t goal_count = 0;
    RN_EACH (goal, level, RN_KIND_GOAL)
        goal_count++;
    site->goals = rn_new(&site->arena, Goal, goal_count);
    site->triggers = rn_new(&site->arena, Trigger, goal_count + 2 * site->scene->areas.wall_count);
    for (int32_t i = 0; i < site->scene->areas.wall_count; i++) {
        const RnWall *area = &site->scene->areas.walls[i];
        site_add_trigger(site, (Trigger){area->element, RN_ON_LEAVE, i, area->box});
        site_add_trigger(site, (Trigger){area->element, RN_ON_ENTER, i, area->box});
    }
    return add_goals(site, job);
}

void site_clear(Site *site) {
    rn_arena_free(&site->arena);
}

DoorSet site_open_doors(const Site *site, const RondaWorld *world) {
    DoorSet open = 0;
    for (int32_t i = 0; i < site->scene->doors.wall_count; i++)
        if (site->door_bits[i] &&
            ronda_world_door_is_open(world, site->scene->doors.walls[i].element))
            open |= site->door_bits[i];
    return open;
}

bool site_door_stops(const Site *site, int32_t door, DoorSet open, RnBarrier barrier) {
    const RnWall *wall = &site->scene->doors.walls[door];
    DoorSet bit = site->door_bits[door];
    bool is_open = bit ? open & bit : rn_flag(wall->element, RN_OPEN);
    return !is_open && rn_wall_counts(wall, (RnWallFilter){site->layer, barrier});
}

const RondaElement *site_door_near(const Site *site, RnSegment line, double reach, DoorSet open,
                                   RnBarrier barrier) {
    if (!site->scene->doors.wall_count)
        return NULL;
    RnBoxSearch search = rn_search_segment(&site->scene->doors.edge_tree, line, reach);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnEdge *edge = &site->scene->doors.edges[i];
        double share;
        RondaVector nearest;
        if (site_door_stops(site, edge->wall, open, barrier) &&
            (rn_segments_meet(line, edge->segment, &share) ||
             rn_segments_gap(line, edge->segment, &nearest) < reach))
            return site->scene->doors.walls[edge->wall].element;
    }
    return NULL;
}

const RondaElement *site_structure_near(const Site *site, RnSegment line, double reach) {
    RN_EACH (structure, site->level, RN_KIND_STRUCTURE) {
        RondaVector centre = rn_position(structure);
        if (rn_symbol(structure, RN_LAYER) == site->layer &&
            rn_distance(rn_segment_nearest(line, centre), centre) <
                reach + rn_number(structure, RN_STRUCTURE_RADIUS))
            return structure;
    }
    return NULL;
}

RnWalls site_shut_doors(const Site *site, const bool *shut) {
    RnWalls doors = site->scene->doors;
    doors.walls = g_memdup2(doors.walls, (size_t)doors.wall_count * sizeof(RnWall));
    for (int32_t i = 0; i < doors.wall_count; i++)
        if (!shut[i])
            doors.walls[i].stops = 0;
    return doors;
}

const RondaElement *site_obstacle(const Site *site, RnSegment line, DoorSet open) {
    double reach =
        rn_max(site->radius, 1e-6 * site->scene->scale); /* Even a point may not touch a wall. */
    RnWallFilter filter = {site->layer, RN_STOPS_FEET};
    int32_t wall = rn_walls_nearest(&site->scene->walls, filter, line, reach).wall;
    if (wall != RN_NONE)
        return site->scene->walls.walls[wall].element;
    const RondaElement *door = site_door_near(site, line, reach, open, RN_STOPS_FEET);
    return door || !site->has_structures ? door : site_structure_near(site, line, reach);
}

const RnOverlay *site_overlay(const Site *site, DoorSet open) {
    DoorOverlay *known = site->sighting;
    if (known->overlay.open && known->open == open)
        return &known->overlay;
    const RnWalls *doors = &site->scene->doors;
    known->open = open;
    known->overlay.open = site->open_doors;
    for (int32_t i = 0; i < doors->wall_count; i++)
        known->overlay.open[i] = site->door_bits[i] ? open & site->door_bits[i]
                                                    : rn_flag(doors->walls[i].element, RN_OPEN);
    return &known->overlay;
}
